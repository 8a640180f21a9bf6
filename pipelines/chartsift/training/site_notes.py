"""Sample the notes that training may use: those that a run would read."""

import heapq
import logging
import random
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from hashlib import blake2b
from itertools import compress

import sqlalchemy as sa

from chartsift.deid.pseudonyms import Pseudonymizer
from chartsift.errors import ChartsiftError
from chartsift.incremental.selection import Selection
from chartsift.io.databases import is_database
from chartsift.runner import staging
from chartsift.runner.job import Job
from chartsift.schema.source_note import SourceNote
from chartsift.settings import Settings
from chartsift.sources.base import RowFilter
from chartsift.sources.columns import Row
from chartsift.sources.factory import open_source
from chartsift.sources.ids import generate_near_matches, parse_id
from chartsift.sources.spool import NoteSpool
from chartsift.store import schema
from chartsift.store.database import Output
from chartsift.store.suppression import find_forgotten_notes
from chartsift.training.options import SampleOptions

logger = logging.getLogger("chartsift")

# A warehouse is asked for this many times the requested notes, because some of them will be ineligible.
_OVERSAMPLING_FACTOR = 2


@dataclass(frozen=True, slots=True)
class NoteSample:
    """Can be iterated repeatedly, always in the same order."""

    spool: NoteSpool
    is_selected: list[bool]

    def __iter__(self) -> Iterator[SourceNote]:
        return compress(self.spool.iter_notes(), self.is_selected)


@dataclass(frozen=True, slots=True)
class _Candidate:
    index: int
    note_id: str
    patient_id: str


@contextmanager
def sample_site_notes(settings: Settings, options: SampleOptions) -> Iterator[NoteSample]:
    """Raise `ChartsiftError` if the source has patient ids and there is no output to list the forgotten ones."""
    has_output = bool(settings.output) and Output(settings).exists()
    requires_patient_id = bool(settings.opt_out or has_output or is_database(settings.get_required("source")))
    if requires_patient_id and not has_output:
        _check_missing_output(settings, options)
    required_fields = ["text", "patient_id"] if requires_patient_id else ["text"]
    selection = Selection.load(settings, open_source(settings, required_fields))
    with staging.locked_run_directory(settings) as directory, NoteSpool(directory / "rows", settings) as spool:
        spool.add_rows(_read_rows(selection, options))
        for warning in (*selection.warnings, *selection.source.warnings):
            logger.warning("%s", warning)
        candidates = [
            _Candidate(index, note.note_id or "", note.patient_id or "")
            for index, note in enumerate(spool.iter_notes())
            if _is_eligible(note, selection, settings) and (note.patient_id or not requires_patient_id)
        ]
        if has_output:
            candidates = _remove_forgotten(candidates, settings)
        elif any(candidate.patient_id for candidate in candidates):
            _check_missing_output(settings, options)
        is_selected = [False] * len(spool)
        for candidate in random.Random(options.seed).sample(candidates, min(options.note_count, len(candidates))):
            is_selected[candidate.index] = True
        yield NoteSample(spool, is_selected)


def _check_missing_output(settings: Settings, options: SampleOptions) -> None:
    if not options.allow_missing_output:
        cause = "the configured output does not exist" if settings.output else "no output is configured"
        raise ChartsiftError(
            f"the source has patient ids and {cause}, so forgotten patients cannot be excluded; "
            "give the site's output with --output, or --no-output if the site has none"
        )


def _read_rows(selection: Selection, options: SampleOptions) -> Iterator[Row]:
    """Read all rows of a file, but only a sample of a warehouse."""
    source = selection.source
    if source.kind == "file":
        return source.read_rows(RowFilter())

    def hash_id(note_id: str) -> bytes:
        return blake2b(f"{options.seed} {note_id}".encode()).digest()

    rows = (row for row in source.read_index() if selection.includes_patient(parse_id(row["patient_id"])))
    note_ids = filter(None, (parse_id(row["note_id"]) for row in rows))
    # Sampling by hash is repeatable even though a warehouse's row order is not.
    sampled_ids = heapq.nsmallest(_OVERSAMPLING_FACTOR * options.note_count, note_ids, key=hash_id)
    return source.read_rows_by_id(sorted(set(sampled_ids)))


def _is_eligible(note: SourceNote, selection: Selection, settings: Settings) -> bool:
    is_readable = not note.set_aside_reason and not note.is_deleted and len(note.text) <= settings.max_note_chars
    is_permitted = selection.includes_patient(note.patient_id) and note.patient_id not in selection.opted_out
    return is_readable and is_permitted and not settings.excludes_note_type(note.note_type, *note.note_type_codes)


def _remove_forgotten(candidates: list[_Candidate], settings: Settings) -> list[_Candidate]:
    """Remove the notes of forgotten patients, including those that the source has since moved to another patient."""
    job = Job.from_existing_output(settings)
    note_pseudonyms = [job.pseudonymizer.get_note_pseudonym(candidate.note_id) for candidate in candidates]
    with job.output.read_transaction() as connection:
        forgotten_notes = find_forgotten_notes(connection, note_pseudonyms)
        forgotten_patients = set(connection.scalars(sa.select(schema.forgotten_patients.c.patient_id)))
    forgotten_ids = {
        patient_id
        for patient_id in {candidate.patient_id for candidate in candidates}
        if forgotten_patients and not forgotten_patients.isdisjoint(_iter_pseudonyms(patient_id, job.pseudonymizer))
    }
    return [
        candidate
        for candidate, note_pseudonym in zip(candidates, note_pseudonyms, strict=True)
        if note_pseudonym not in forgotten_notes and candidate.patient_id not in forgotten_ids
    ]


def _iter_pseudonyms(patient_id: str, pseudonymizer: Pseudonymizer) -> Iterator[str]:
    """Include near matches: an export may have dropped leading zeros, and omitting a note from a sample is harmless."""
    return map(pseudonymizer.get_patient_pseudonym, (patient_id, *generate_near_matches(patient_id)))
