"""Read a study's file of source patient ids, index dates and groups."""

from datetime import date
from pathlib import Path
from typing import NamedTuple

from chartsift.errors import ChartsiftError
from chartsift.io.records import read_records
from chartsift.settings import Settings
from chartsift.sources.dates import DateParser
from chartsift.sources.ids import parse_id

_COLUMNS = ("patient_id", "index_date", "group")


class StudyPatient(NamedTuple):
    source_id: str
    index_date: date
    group: str


def read_study_patients(path: Path, settings: Settings) -> list[StudyPatient]:
    """Raise `ChartsiftError` for a row that is incomplete or contradicts an earlier one. Errors quote no value."""
    rows = list(read_records(path, _COLUMNS, settings.encoding))
    dates = DateParser(settings.date_order, settings.timezone)
    for row in rows:
        dates.observe(row["index_date"])
    patients: dict[str, StudyPatient] = {}
    for row_number, row in enumerate(rows, 1):
        location = f"{path}, row {row_number} below the header"
        if not (source_id := parse_id(row["patient_id"])):
            raise ChartsiftError(f"{location}: patient_id is empty, or was saved as a floating-point number")
        try:
            index_date = dates.parse_date(row["index_date"])
        except ValueError:
            index_date = None
        if not index_date:
            raise ChartsiftError(f"{location}: index_date is not a complete date; write it as YYYY-MM-DD")
        if not row["group"]:
            raise ChartsiftError(f"{location}: group is empty")
        patient = StudyPatient(source_id, index_date, row["group"])
        if patients.setdefault(source_id, patient) != patient:
            raise ChartsiftError(f"{location}: an earlier row has this patient with another index date or group")
    if not patients:
        raise ChartsiftError(f"{path} has no patients")
    return list(patients.values())
