"""The review sheet: a CSV file with one row for each item, which is read back with its verdicts."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from chartsift.errors import ChartsiftError
from chartsift.io.atomic import atomic_write
from chartsift.io.csv_files import write_csv
from chartsift.io.records import read_records
from chartsift.reports.review.items import FindingReference, ReviewItem, encode_reference, parse_patient_stratum

HEADER = (
    *("stratum", "stratum_size", "note_id", "note_date", "finding", "evidence"),
    *("patient_id", "reference", "correction", "verdict"),
)
BOOLEANS = dict.fromkeys(["y", "yes", "1", "true"], True) | dict.fromkeys(["n", "no", "0", "false"], False)
# For a patient these would be ambiguous, since the verdict answers a question and does not rate the flag.
_FINDING_VERDICTS = BOOLEANS | {"right": True, "correct": True, "wrong": False, "incorrect": False}
_ZERO_FRACTION = re.compile(r"(?<=\d)[.,]00?$")
# "1,000" could be 1 with three decimals, so a last group of zeros needs a separator that is no decimal mark.
_GROUPED_INTEGER = re.compile(r"\d{1,3}(?:[\s'’]\d{3})+|\d{1,3}(?:[.,]\d{3})+(?<!000)")
_MAX_CELL_LENGTH = 32_000  # Excel's limit is 32,767.
_OMISSION_NOTICE = "[earlier evidence omitted; an .html sample has all of it]\n"


class Verdict(NamedTuple):
    # 1-based, among the data rows.
    row_number: int
    stratum: str
    stratum_size: int
    # The finding is right, or the patient has the concept.
    is_yes: bool
    # Empty unless requested.
    reference: str = ""
    correction: str = ""


def format_cells(item: ReviewItem, evidence: str) -> list[object]:
    """Return the cells that precede `correction`."""
    return [
        *(item.stratum, item.stratum_size, item.reference.note_id, str(item.note_date or ""), item.finding, evidence),
        *(item.patient_id, encode_reference(item.reference)),
    ]


def write_sheet(path: Path, items: Iterable[ReviewItem]) -> None:
    # The byte order mark tells a spreadsheet that the file is UTF-8.
    with atomic_write(path, "utf-8-sig", 0o600) as file:
        write_csv(file, HEADER, ([*format_cells(item, _format_evidence(item)), "", ""] for item in items))


def _format_evidence(item: ReviewItem) -> str:
    if isinstance(item.reference, FindingReference):
        return item.rows[0]["evidence"] or ""
    text = "\n".join(f"{row['note_date'] or 'undated'}: {row['evidence'] or '(no text)'}" for row in item.rows)
    return text if len(text) <= _MAX_CELL_LENGTH else _OMISSION_NOTICE + text[-_MAX_CELL_LENGTH:]


def read_verdicts(path: Path, encoding: str, with_corrections: bool = False) -> list[Verdict]:
    """Return the rows that have a verdict. `with_corrections` requires the columns `reference` and `correction`."""
    extra_columns = ("reference", "correction") if with_corrections else ()
    if not (verdicts := list(_iter_verdicts(path, encoding, extra_columns))):
        raise ChartsiftError(f"{path} has no verdicts; write y or n in its last column")
    return verdicts


def _iter_verdicts(path: Path, encoding: str, extra_columns: Sequence[str]) -> Iterator[Verdict]:
    records = read_records(path, ["stratum", "stratum_size", "verdict", *extra_columns], encoding)
    for row_number, record in enumerate(records, 1):
        location, stratum = f"{path}, data row {row_number}", " ".join(record["stratum"].split())
        if not (answer := _ZERO_FRACTION.sub("", record["verdict"].lower())):
            if record.get("correction"):
                raise ChartsiftError(f"{location}: it has a correction but no verdict")
            continue
        is_yes = (BOOLEANS if parse_patient_stratum(stratum) else _FINDING_VERDICTS).get(answer)
        if is_yes is None:
            raise ChartsiftError(f"{location}: the verdict must be y, n or empty")
        if not stratum:
            raise ChartsiftError(f"{location}: the stratum is empty; it must be as it was drawn")
        size = _ZERO_FRACTION.sub("", record["stratum_size"])
        size = re.sub(r"\D", "", size) if _GROUPED_INTEGER.fullmatch(size) else size
        if not size.isdecimal() or not int(size):
            raise ChartsiftError(
                f"{location}: stratum_size must be as it was drawn, a positive integer in plain digits"
            )
        yield Verdict(row_number, stratum, int(size), is_yes, *(record[column] for column in extra_columns))
