"""Remove patients, and keep them and their notes out. Only pseudonyms are recorded, also under `keep_ids`."""

from collections.abc import Collection, Iterable

import sqlalchemy as sa

from chartsift.deid.pseudonyms import Pseudonymizer
from chartsift.store import schema
from chartsift.store.batches import delete_rows, filter_in_batches, select_existing
from chartsift.store.database import Output


def find_forgotten_patients(connection: sa.Connection, pseudonyms: Iterable[str]) -> set[str]:
    return select_existing(connection, schema.forgotten_patients.c.patient_id, set(pseudonyms))


def find_forgotten_notes(connection: sa.Connection, pseudonyms: Iterable[str]) -> set[str]:
    return select_existing(connection, schema.forgotten_notes.c.note_id, pseudonyms)


def record_forgotten_notes(output: Output, connection: sa.Connection, pseudonyms: set[str]) -> None:
    """These notes stay out even if the source later moves them to another patient id."""
    new_pseudonyms = pseudonyms - find_forgotten_notes(connection, pseudonyms)
    output.insert_rows(connection, schema.forgotten_notes, ([pseudonym] for pseudonym in sorted(new_pseudonyms)))


def forget_patients(output: Output, pseudonymizer: Pseudonymizer, source_ids: Collection[str]) -> int:
    """Delete the patients from every table. Return the number of published notes removed."""
    patients = pseudonymizer.map_patients(source_ids)
    with output.write_transaction() as connection:
        new_pseudonyms = sorted(patients.keys() - find_forgotten_patients(connection, patients))
        output.insert_rows(connection, schema.forgotten_patients, ([pseudonym] for pseudonym in new_pseudonyms))
        patient_ids = [patients[pseudonym] for pseudonym in new_pseudonyms]
        note_pseudonyms = {
            pseudonymizer.to_note_pseudonym(note_id)
            for predicate in filter_in_batches(schema.ledger.c.patient_id, patient_ids)
            for note_id in connection.scalars(sa.select(schema.ledger.c.note_id).where(predicate))
        }
        record_forgotten_notes(output, connection, note_pseudonyms)
        row_counts = {
            table.name: delete_rows(connection, table.c.patient_id, patient_ids)
            for table in schema.metadata.tables.values()
            if "patient_id" in table.c and table is not schema.forgotten_patients
        }
    return row_counts["notes"]


def find_known_patients(
    connection: sa.Connection, pseudonymizer: Pseudonymizer, source_ids: Collection[str], include_forgotten: bool = True
) -> set[str]:
    """Return the `source_ids` that have a ledger entry, or that were forgotten."""
    patients = pseudonymizer.map_patients(source_ids)
    known_ids = select_existing(connection, schema.ledger.c.patient_id, patients.values())
    if include_forgotten:
        known_ids |= {patients[pseudonym] for pseudonym in find_forgotten_patients(connection, patients)}
    return {source_id for source_id in source_ids if pseudonymizer.get_patient_id(source_id) in known_ids}
