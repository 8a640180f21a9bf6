"""`chartsift export omop`: NOTE_NLP, OBSERVATION and CONDITION_OCCURRENCE for CDM 5.4."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from datetime import date, timedelta
from importlib.metadata import version
from itertools import groupby
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from chartsift.errors import ChartsiftError
from chartsift.exports.crosswalk import Link
from chartsift.exports.omop_concepts import (
    HISTORY_OF_EVENT,
    NLP_TYPE,
    PAST_QUALIFIER,
    find_mention_concept,
    load_concept_ids,
)
from chartsift.io.atomic import atomic_write
from chartsift.io.csv_files import write_csv
from chartsift.schema.enums import AlcoholStatus, Assertion, Experiencer, Factor, SmokingStatus
from chartsift.schema.tables import FINDING_TABLES
from chartsift.store import schema
from chartsift.store.database import Output

type Row = dict[str, Any]

NOTE_NLP_COLUMNS = (
    *("note_nlp_id", "note_id", "section_concept_id", "snippet", "offset", "lexical_variant", "note_nlp_concept_id"),
    *("note_nlp_source_concept_id", "nlp_system", "nlp_date", "nlp_datetime", "term_exists", "term_temporal"),
    "term_modifiers",
)
OBSERVATION_COLUMNS = (
    *("observation_id", "person_id", "observation_concept_id", "observation_date", "observation_datetime"),
    *("observation_type_concept_id", "value_as_number", "value_as_string", "value_as_concept_id"),
    *("qualifier_concept_id", "unit_concept_id", "provider_id", "visit_occurrence_id", "visit_detail_id"),
    *("observation_source_value", "observation_source_concept_id", "unit_source_value", "qualifier_source_value"),
    *("value_source_value", "observation_event_id", "obs_event_field_concept_id"),
)
CONDITION_OCCURRENCE_COLUMNS = (
    *("condition_occurrence_id", "person_id", "condition_concept_id", "condition_start_date"),
    *("condition_start_datetime", "condition_end_date", "condition_end_datetime", "condition_type_concept_id"),
    *("condition_status_concept_id", "stop_reason", "provider_id", "visit_occurrence_id", "visit_detail_id"),
    *("condition_source_value", "condition_source_concept_id", "condition_status_source_value"),
)
_OBSERVED_COLUMNS = {
    "smoking": ("status", "cigarettes_per_day", "years_smoked", "pack_years", "quit_year"),
    "alcohol": ("status", "drinks_per_week", "grams_per_week"),
    "occupations": ("isco_code", "employment_status"),
}
_RATE_COLUMNS = frozenset({"cigarettes_per_day", "drinks_per_week", "grams_per_week"})
_CONCEPT_COLUMNS = {"stroke_risk_factors": "factor", "concept_mentions": "concept"}
# A historical mention of these is a past event. As a condition on the note's date, it would count as a new one.
_EVENT_NAMES = frozenset({Factor.STROKE, Factor.TIA, Factor.DIZZINESS, "systemic_thromboembolism"})
_MYOCARDIAL_INFARCTION = "I21"
_NON_MODIFIER_COLUMNS = {"note_id", "patient_id", "note_date", "start_offset", "end_offset", "evidence", "text"}
_DENIAL_STATUSES = {SmokingStatus.NEVER, SmokingStatus.NON_SMOKER, AlcoholStatus.NON_DRINKER, None}
_FETCH_SIZE = 5000


def export_omop(
    output: Output, directory: Path, links: Iterable[Link] | None, vocabulary: str | None, first_id: int
) -> None:
    """`links` is required unless the output keeps the source's ids."""
    keeps_ids = output.keeps_ids()
    if links is None and not keeps_ids:
        raise ChartsiftError(
            "OMOP's ids must be the site's own: give --crosswalk, from `chartsift link`, or run with --keep-ids"
        )
    concept_ids = load_concept_ids(vocabulary)
    # An unnamed database is a private file, which SQLite removes when it closes.
    with output.read_transaction() as connection, closing(sqlite3.connect("")) as crosswalk, ExitStack() as files:
        crosswalk.execute(f"CREATE TABLE links ({', '.join(Link._fields)}, PRIMARY KEY (note_id))")
        crosswalk.executemany("INSERT OR REPLACE INTO links VALUES (?, ?, ?, ?, ?)", links or ())
        exporter = _Exporter(connection, None if keeps_ids else crosswalk, concept_ids)
        for name, columns, rows in (
            ("NOTE_NLP", NOTE_NLP_COLUMNS, exporter.iter_note_nlp()),
            ("OBSERVATION", OBSERVATION_COLUMNS, exporter.iter_observations()),
            ("CONDITION_OCCURRENCE", CONDITION_OCCURRENCE_COLUMNS, exporter.iter_condition_occurrences()),
        ):
            file = files.enter_context(atomic_write(directory / f"{name}.csv", mode=0o600))
            write_csv(file, columns, _number_rows(rows, columns, first_id))


def _number_rows(rows: Iterable[Row], columns: Sequence[str], first_id: int) -> Iterator[list[Any]]:
    return ([row_id, *map(row.get, columns[1:])] for row_id, row in enumerate(rows, first_id))


def _get_name(row: Row) -> str | None:
    return row.get("factor") or row.get("concept")


def _is_past_event(row: Row) -> bool:
    return row["historical"] and (_get_name(row) in _EVENT_NAMES or row["icd10"] == _MYOCARDIAL_INFARCTION)


def _is_condition(row: Row) -> bool:
    """ICD-10's chapter Z, and a concept without a code, may be a treatment or a circumstance."""
    return bool(row["icd10"]) and not row["icd10"].startswith("Z") and not _is_past_event(row)


class _Exporter:
    def __init__(
        self, connection: sa.Connection, crosswalk: sqlite3.Connection | None, concept_ids: dict[str, int]
    ) -> None:
        self._connection, self._crosswalk, self._concept_ids = connection, crosswalk, concept_ids

    def iter_note_nlp(self) -> Iterator[Row]:
        constants = {"nlp_system": f"chartsift {version('chartsift')}", "nlp_date": date.today()}
        for table in FINDING_TABLES:
            for row in self._read_rows(table.name):
                exists = (
                    row.get("assertion", Assertion.PRESENT) == Assertion.PRESENT
                    and row.get("holder", Experiencer.PATIENT) == Experiencer.PATIENT
                    and row.get("status", "") not in _DENIAL_STATUSES
                )
                modifiers = (
                    item for item in row.items() if item[1] is not None and item[0] not in _NON_MODIFIER_COLUMNS
                )
                yield {
                    **constants,
                    "note_id": row["note_id"],
                    "snippet": row["evidence"],
                    # A row that a correction added has no span in the text.
                    "offset": row["start_offset"] if row["start_offset"] >= 0 else None,
                    "lexical_variant": row.get("text") or _get_name(row) or table.name,
                    "note_nlp_concept_id": find_mention_concept(table.name, row, self._concept_ids),
                    "term_exists": "Y" if exists else "N",
                    "term_temporal": "past" if row.get("historical") or row.get("status") == "former" else None,
                    "term_modifiers": ";".join(f"{name}={value}" for name, value in modifiers),
                }

    def iter_observations(self) -> Iterator[Row]:
        """OBSERVATION requires a date, so an undated note gives no row."""
        for table_name, columns in _OBSERVED_COLUMNS.items():
            for row in self._read_rows(table_name):
                if row["note_date"] and row.get("holder", Experiencer.PATIENT) == Experiencer.PATIENT:
                    yield from (self._observe_value(table_name, name, row) for name in columns if row[name] is not None)
        for row, concept_id in self._iter_confirmed_mentions():
            if not _is_condition(row):
                is_history = _is_past_event(row)
                yield {
                    **self._build_observation(row, is_past=row["historical"]),
                    "observation_concept_id": HISTORY_OF_EVENT if is_history else concept_id,
                    "value_as_concept_id": concept_id if is_history else None,
                    "observation_source_value": _get_name(row),
                }

    def iter_condition_occurrences(self) -> Iterator[Row]:
        for row, concept_id in self._iter_confirmed_mentions():
            if _is_condition(row):
                yield {
                    "person_id": row["patient_id"],
                    "condition_concept_id": concept_id,
                    "condition_start_date": row["note_date"],
                    "condition_type_concept_id": NLP_TYPE,
                    "condition_source_value": row["icd10"],
                    "condition_status_source_value": "past" if row["historical"] else None,
                }

    def _build_observation(self, row: Row, is_past: bool) -> Row:
        return {
            "person_id": row["patient_id"],
            "observation_date": row["note_date"],
            "observation_type_concept_id": NLP_TYPE,
            "qualifier_concept_id": PAST_QUALIFIER if is_past else None,
            "qualifier_source_value": "past" if is_past else None,
            "observation_event_id": row["note_id"],
            "obs_event_field_concept_id": self._concept_ids.get("note.note_id"),
        }

    def _observe_value(self, table_name: str, column: str, row: Row) -> Row:
        """A value with no concept of its own gets the broader one of its table."""
        name, value, status = f"{table_name} {column}", row[column], row.get("status")
        is_past = bool(row.get("historical")) or (status in {"former", "ever"} and column in _RATE_COLUMNS)
        return {
            **self._build_observation(row, is_past),
            "observation_concept_id": self._concept_ids.get(name) or self._concept_ids[table_name],
            "observation_source_value": name,
            "value_source_value": value,
            **(
                {"value_as_string": value, "value_as_concept_id": self._concept_ids.get(f"{name} {value}", 0)}
                if isinstance(value, str)
                else {"value_as_number": value, "unit_source_value": column}
            ),
        }

    def _iter_confirmed_mentions(self) -> Iterator[tuple[Row, int]]:
        """Yield a dated note's distinct mentions of what `patient_concepts` has as present, with their concept ids."""
        view = sa.table("patient_concepts", *map(sa.column, ("patient_id", "concept", "present")))
        for table_name, concept_column in _CONCEPT_COLUMNS.items():
            columns = schema.published[table_name].c
            confirmed = sa.select(view.c.patient_id, view.c.concept).where(view.c.present == 1)
            rows = self._read_rows(
                table_name,
                sa.tuple_(columns.patient_id, columns[concept_column]).in_(confirmed),
                columns.assertion == Assertion.PRESENT.value,
                columns.holder == Experiencer.PATIENT.value,
                columns.note_date.is_not(None),
            )
            for _, note_rows in groupby(rows, lambda row: row["note_id"]):
                mentions = ((row, find_mention_concept(table_name, row, self._concept_ids)) for row in note_rows)
                yield from {
                    (_get_name(row), row["icd10"], _is_condition(row), concept_id): (row, concept_id)
                    for row, concept_id in mentions
                }.values()

    def _read_rows(self, table_name: str, *predicates: sa.ColumnElement[bool]) -> Iterator[Row]:
        """Yield rows with the site's own ids and dates, ordered by their stored note id."""
        table = schema.published[table_name]
        query = sa.select(table).where(*predicates).order_by(*table.primary_key)
        for stored_row in self._connection.execute(query.execution_options(yield_per=_FETCH_SIZE)):
            row = self._restore_source_values(stored_row._asdict())
            if not all(row[name].removeprefix("-").isdecimal() for name in ("note_id", "patient_id")):
                raise ChartsiftError(
                    "OMOP's ids are integers, and the source's are not; read notes from its NOTE table"
                )
            yield {**row, "note_id": int(row["note_id"]), "patient_id": int(row["patient_id"])}

    def _restore_source_values(self, row: Row) -> Row:
        if not self._crosswalk:
            return row
        values = self._crosswalk.execute("SELECT * FROM links WHERE note_id = ?", [row["note_id"]]).fetchone()
        if not values or (link := Link(*values)).patient_id != row["patient_id"]:
            raise ChartsiftError(
                "the crosswalk lacks a published note. If the source has deleted or moved notes since the last run, "
                "run `chartsift run --reconcile`; then write the crosswalk again with `chartsift link`"
            )
        note_date = row["note_date"] and row["note_date"] - timedelta(link.date_shift_days)
        return {**row, "note_id": link.source_note_id, "patient_id": link.source_patient_id, "note_date": note_date}
