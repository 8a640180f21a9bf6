"""Read cohorts and opt-out lists: a file of ids, a query, or a cohort in OMOP's table."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

import sqlalchemy as sa

from chartsift.errors import ChartsiftError
from chartsift.settings import Settings
from chartsift.sources.base import NoteSource
from chartsift.sources.columns import find_patient_column, format_cell
from chartsift.sources.ids import NEAR_MATCH_CAUSE, canonicalize_id, has_lost_digits, parse_text
from chartsift.sources.patient_list_files import read_patient_list_file
from chartsift.sources.queries import is_query, load_query, to_text_clause
from chartsift.sources.warehouse import Warehouse

_OMOP_COHORT = re.compile(r"omop:(?:(\w+)\.)?(\d+)")


def read_patient_list(definition: str, label: str, settings: Settings, source: NoteSource) -> set[str]:
    """`label` names the list in errors."""
    if not is_query(definition) and not _OMOP_COHORT.fullmatch(definition):
        return parse_patient_ids(read_patient_list_file(Path(definition).expanduser(), settings), label)
    if not isinstance(source, Warehouse):
        raise ChartsiftError(
            f"{label} is a query, which needs a database as the source; with files, give a file of ids"
        )
    return parse_patient_ids(_query_patient_ids(definition, label, settings, source), label)


def parse_patient_ids(values: Iterable[str | None], label: str) -> set[str]:
    patient_ids = set(filter(None, map(parse_text, values)))
    if damaged_count := sum(map(has_lost_digits, patient_ids)):
        raise ChartsiftError(
            f"{label}: {damaged_count:,} ids are in scientific notation, so a spreadsheet has dropped their last "
            "digits; export the ids again as text"
        )
    return patient_ids


def _query_patient_ids(definition: str, label: str, settings: Settings, warehouse: Warehouse) -> Iterator[str | None]:
    statement: sa.Executable
    if omop := _OMOP_COHORT.fullmatch(definition):
        table = sa.table("cohort", sa.column("subject_id"), sa.column("cohort_definition_id"), schema=omop[1])
        statement = sa.select(table.c.subject_id).where(table.c.cohort_definition_id == int(omop[2]))
    else:
        statement = to_text_clause(load_query(definition, settings))
    column_index = None
    for row in warehouse.stream(statement):
        if column_index is None:
            column_index = find_patient_column(row._fields, settings, label)
        yield format_cell(row[column_index])


def match_patient_lists(patient_lists: Mapping[str, set[str]], source: NoteSource) -> list[str]:
    """Compare labelled lists with the source's patients, and return a warning for each that has unmatched ids.

    Raise `ChartsiftError` if an id has a near match and no exact one.
    """
    listed_ids = set[str]().union(*patient_lists.values())
    listed_keys = set(map(canonicalize_id, listed_ids))
    source_ids = source.read_patient_ids() if listed_ids else ()
    similar_ids = {source_id for source_id in source_ids if canonicalize_id(source_id) in listed_keys}
    warnings = []
    for label, patient_ids in patient_lists.items():
        unmatched_ids = patient_ids - similar_ids
        # A list may name one patient in two spellings, of which one is exact.
        unresolved_keys = set(map(canonicalize_id, similar_ids - patient_ids))
        if near_count := sum(canonicalize_id(value) in unresolved_keys for value in unmatched_ids):
            raise ChartsiftError(
                f"{label}: {near_count:,} of {len(patient_ids):,} ids differ from a patient id in the source "
                f"{NEAR_MATCH_CAUSE}; write them exactly as the source does"
            )
        if unmatched_ids:
            warnings.append(
                f"{label}: {len(unmatched_ids):,} of {len(patient_ids):,} ids match no patient in the source"
            )
    return warnings
