"""The crosswalk from pseudonyms to source ids, which is rebuilt from the source for the honest broker."""

from collections.abc import Iterator
from itertools import batched
from pathlib import Path
from typing import IO, NamedTuple

import sqlalchemy as sa

from chartsift.deid.pseudonyms import Pseudonymizer
from chartsift.errors import ChartsiftError
from chartsift.io.csv_files import write_csv
from chartsift.io.records import read_records
from chartsift.schema.ledger import Outcome
from chartsift.sources.base import NoteSource
from chartsift.sources.ids import parse_id
from chartsift.store import ledger, schema
from chartsift.store.database import Output

_LINK_BATCH_SIZE = 2000


class Link(NamedTuple):
    """One published note. The field names are the header of a crosswalk file."""

    note_id: str
    patient_id: str
    source_note_id: str
    source_patient_id: str
    date_shift_days: int


def iter_source_links(output: Output, source: NoteSource, pseudonymizer: Pseudonymizer) -> Iterator[Link]:
    """Yield a link for each published note of a pseudonymised output that is still in `source`."""
    id_pairs = ((parse_id(row.get("note_id")), parse_id(row.get("patient_id"))) for row in source.read_index())
    for batch in batched(id_pairs, _LINK_BATCH_SIZE):
        links = {
            Link(
                pseudonymizer.get_note_id(note_id),
                pseudonymizer.get_patient_id(patient_id),
                note_id,
                patient_id,
                pseudonymizer.key.derive_date_shift(patient_id),
            )
            for note_id, patient_id in batch
            if note_id and patient_id
        }
        with output.read_transaction() as connection:
            entries = ledger.get_entries(connection, (link.note_id for link in links))
        for link in sorted(links):
            entry = entries.get(link.note_id)
            if entry and entry.outcome == Outcome.READ and entry.patient_id == link.patient_id:
                yield link


def iter_identity_links(output: Output) -> Iterator[Link]:
    """Yield a link for each note of an output that keeps the source's ids."""
    columns = schema.published["notes"].c
    with output.read_transaction() as connection:
        query = sa.select(columns.note_id, columns.patient_id).execution_options(yield_per=_LINK_BATCH_SIZE)
        for note_id, patient_id in connection.execute(query):
            yield Link(note_id, patient_id, note_id, patient_id, 0)


def write_crosswalk(output: Output, source: NoteSource, pseudonymizer: Pseudonymizer, file: IO[str]) -> None:
    if output.keeps_ids():
        raise ChartsiftError("this output keeps the source's ids, so it needs no crosswalk")
    write_csv(file, Link._fields, iter_source_links(output, source, pseudonymizer))


def read_crosswalk(path: Path, encoding: str) -> Iterator[Link]:
    for row in read_records(path, Link._fields, encoding):
        # `write_csv` puts an apostrophe before an id that looks like a formula.
        note_id, patient_id, source_note_id, source_patient_id, shift = (value.lstrip("'") for value in row.values())
        if not shift.removeprefix("-").isdecimal():
            raise ChartsiftError(f"{path}: a date shift is not an integer; write the file again with `chartsift link`")
        yield Link(note_id, patient_id, source_note_id, source_patient_id, int(shift))
