"""A study's covariates: one row for each patient, from the notes before that patient's index date."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from fnmatch import fnmatchcase
from itertools import batched
from typing import Any, NamedTuple

import sqlalchemy as sa

from chartsift.deid.pseudonyms import Pseudonymizer
from chartsift.errors import ChartsiftError
from chartsift.schema.enums import Factor
from chartsift.sources.ids import NEAR_MATCH_CAUSE, generate_near_matches
from chartsift.sources.index_dates import StudyPatient
from chartsift.store.database import Output
from chartsift.store.suppression import find_forgotten_patients, find_known_patients
from chartsift.store.views import NoteScope, list_patient_columns, render_query

type Row = dict[str, Any]

_PATIENT_BATCH_SIZE = 500
# A shifted date would reveal the shift to whoever knows the index date, so no date is included.
_VALUE_COLUMNS = [
    column.name
    for column in list_patient_columns(list(Factor))
    if column.type is not date and not column.name.endswith("_note_id")
]
_SCORE_COLUMNS = ["cha2ds2_vasc", "lung_screening_eligible"]


@dataclass(frozen=True, slots=True)
class StudyDesign:
    # Patterns in which `*` is any text and case is ignored. If empty, every note counts.
    note_types: Sequence[str] = ()
    look_back_days: int | None = None


class Covariates(NamedTuple):
    rows: list[Row]
    # The site's concepts, each of which is a column.
    concepts: list[str]
    note_types: list[str]
    fingerprints: list[str]
    unknown_count: int
    forgotten_count: int


def compute_covariates(
    output: Output,
    pseudonymizer: Pseudonymizer,
    patients: Sequence[StudyPatient],
    design: StudyDesign,
    defined_concepts: Collection[str],
) -> Covariates:
    """A patient without notes gets a row of nulls. A forgotten patient gets none."""
    with output.read_transaction() as connection:
        unknown_ids, forgotten_ids = _check_ids(connection, pseudonymizer, {patient.source_id for patient in patients})
        note_types = _match_note_types(connection, design.note_types)
        concepts = _list_concepts(connection, defined_concepts)
        rows: list[Row] = []
        included = (patient for patient in patients if patient.source_id not in forgotten_ids)
        for batch in batched(included, _PATIENT_BATCH_SIZE):
            groups = {pseudonymizer.get_patient_id(patient.source_id): patient.group for patient in batch}
            query = _build_query(output, pseudonymizer, batch, design.look_back_days, note_types, concepts)
            rows += (_rename_columns(row, groups, concepts) for row in connection.execute(query).mappings())
        fingerprints = list(connection.exec_driver_sql("SELECT DISTINCT fingerprint FROM notes ORDER BY 1").scalars())
    # The order of the input file would link each pseudonym to its source id.
    rows.sort(key=lambda row: row["patient_id"])
    return Covariates(rows, concepts, note_types, fingerprints, len(unknown_ids), len(forgotten_ids))


def _check_ids(
    connection: sa.Connection, pseudonymizer: Pseudonymizer, source_ids: set[str]
) -> tuple[set[str], set[str]]:
    """Return the unknown and the forgotten ids."""
    unknown_ids = source_ids - find_known_patients(connection, pseudonymizer, source_ids)
    variants = {variant for source_id in unknown_ids for variant in generate_near_matches(source_id)} - source_ids
    if near_matches := find_known_patients(connection, pseudonymizer, variants):
        raise ChartsiftError(
            f"{len(near_matches):,} of the study's ids differ from a patient in the output {NEAR_MATCH_CAUSE}; "
            "write them exactly as the source does"
        )
    if unknown_ids == source_ids:
        raise ChartsiftError("none of the study's patients is in the output; give the source's ids, not pseudonyms")
    pseudonyms = {pseudonymizer.get_patient_pseudonym(source_id): source_id for source_id in source_ids}
    return unknown_ids, {pseudonyms[pseudonym] for pseudonym in find_forgotten_patients(connection, pseudonyms)}


def _match_note_types(connection: sa.Connection, patterns: Sequence[str]) -> list[str]:
    if not patterns:
        return []
    query = "SELECT DISTINCT note_type FROM notes WHERE note_type IS NOT NULL"
    stored_types = list(connection.exec_driver_sql(query).scalars())
    note_types = set[str]()
    for pattern in patterns:
        glob = pattern.strip().casefold().replace("[", "[[]")
        if not (matches := [note_type for note_type in stored_types if fnmatchcase(note_type.casefold(), glob)]):
            raise ChartsiftError(f"--note-type {pattern!r} matches no value of notes.note_type")
        note_types.update(matches)
    return sorted(note_types)


def _list_concepts(connection: sa.Connection, defined_concepts: Collection[str]) -> list[str]:
    stored_concepts = connection.exec_driver_sql("SELECT DISTINCT concept FROM concept_mentions").scalars()
    concepts = sorted({*defined_concepts, *stored_concepts} - {"systemic_thromboembolism"})
    names = ["patient_id", "group", *_VALUE_COLUMNS, *_SCORE_COLUMNS, *(f"{concept}_conflict" for concept in concepts)]
    if collisions := set(concepts).intersection(names):
        raise ChartsiftError(f"the concept {min(collisions)} has the name of another column of a study; rename it")
    return concepts


def _build_query(
    output: Output,
    pseudonymizer: Pseudonymizer,
    patients: Sequence[StudyPatient],
    look_back_days: int | None,
    note_types: Sequence[str],
    concepts: Sequence[str],
) -> sa.TextClause:
    parameters: list[sa.BindParameter[Any]] = []
    parameters += [sa.bindparam(f"concept_{index}", concept, sa.Text) for index, concept in enumerate(concepts)]
    parameters += [sa.bindparam("note_types", note_types, expanding=True)] if note_types else []
    for index, patient in enumerate(patients):
        index_date = patient.index_date + timedelta(pseudonymizer.get_date_shift(patient.source_id))
        parameters += [
            sa.bindparam(f"patient_id_{index}", pseudonymizer.get_patient_id(patient.source_id), sa.Text),
            sa.bindparam(f"since_{index}", index_date - timedelta(look_back_days or 0), sa.Date),
            sa.bindparam(f"as_of_{index}", index_date - timedelta(1), sa.Date),
        ]
    scope = NoteScope(as_of=True, since=look_back_days is not None, note_types=bool(note_types), projects_age=True)
    concept_columns = [f"concept_{index}{suffix}" for index in range(len(concepts)) for suffix in ("", "_conflict")]
    query = render_query(
        "study",
        output.is_sqlite,
        scope,
        patient_count=len(patients),
        concept_count=len(concepts),
        columns=["patient_id", *_VALUE_COLUMNS, *concept_columns],
    )
    return sa.text(query).bindparams(*parameters)


def _rename_columns(row: sa.RowMapping, groups: dict[str, str], concepts: Sequence[str]) -> Row:
    return {
        "patient_id": row["patient_id"],
        "group": groups[row["patient_id"]],
        **{name: row[name] for name in (*_VALUE_COLUMNS, *_SCORE_COLUMNS)},
        **{
            concept + suffix: row[f"concept_{index}{suffix}"]
            for index, concept in enumerate(concepts)
            for suffix in ("", "_conflict")
        },
    }
