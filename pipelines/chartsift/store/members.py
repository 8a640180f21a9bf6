"""Named sets of patients: `cohort_members` for analysts, and `etl_scope_members` for watermarks."""

from collections.abc import Mapping

import sqlalchemy as sa

from chartsift.store.batches import filter_in_batches
from chartsift.store.database import Output
from chartsift.store.suppression import find_forgotten_patients


def get_members(connection: sa.Connection, table: sa.Table, name: str) -> set[str]:
    """The first column of `table` holds the set's `name`."""
    return set(connection.scalars(sa.select(table.c.patient_id).where(table.c[0] == name)))


def set_members(
    output: Output, connection: sa.Connection, table: sa.Table, name: str, patients: Mapping[str, str]
) -> None:
    """`patients` maps pseudonyms to published ids. Forgotten patients are left out."""
    stored_ids = get_members(connection, table, name)
    patient_ids = {patients[pseudonym] for pseudonym in patients.keys() - find_forgotten_patients(connection, patients)}
    for predicate in filter_in_batches(table.c.patient_id, stored_ids - patient_ids):
        connection.execute(table.delete().where(table.c[0] == name, predicate))
    output.insert_rows(connection, table, ([name, patient_id] for patient_id in sorted(patient_ids - stored_ids)))
