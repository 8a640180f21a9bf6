"""Preview a run without publishing: its size and duration, and what reprocessing would change."""

import math
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import pyarrow as pa
import sqlalchemy as sa

from chartsift.incremental.selection import RunRequest
from chartsift.incremental.versions import digest_note
from chartsift.runner import staging
from chartsift.runner.engines import open_engine, uses_spark
from chartsift.runner.job import Job
from chartsift.runner.partitions import get_file_size, set_fingerprint
from chartsift.runner.pipeline import run_stages
from chartsift.runner.run import split_request
from chartsift.schema.metrics import RunMetrics
from chartsift.schema.records import DERIVED, EXTRACTED, batch_notes, split_tables
from chartsift.schema.source_note import SourceNote
from chartsift.schema.tables import RESULT_TABLES, Table
from chartsift.sources.ids import parse_id
from chartsift.sources.spool import NoteSpool
from chartsift.stages.extract import Extraction
from chartsift.store import schema
from chartsift.store.corrections import preview_corrections
from chartsift.store.ledger import select_stale_notes
from chartsift.store.setup import open_existing_output

_TIMED_NOTE_COUNT = 100


class Estimate(NamedTuple):
    metrics: RunMetrics
    change_count: int
    seconds: float


def _derive_notes(job: Job, notes: Sequence[SourceNote]) -> pa.Table:
    batches = map(EXTRACTED.encode, batch_notes(map(job.pseudonymizer.pseudonymize_note, notes)))
    return pa.Table.from_batches(run_stages(batches, job.settings.nlp), DERIVED.schema)


def estimate_backfill(job: Job, request: RunRequest) -> Estimate:
    """Count the changes, and time a sample of them on this machine."""
    context, metrics, sample, change_count = job.create_context(), RunMetrics(), list[SourceNote](), 0
    if job.output.exists():
        open_existing_output(job.settings)
        job.check_key()
    else:
        context = replace(context, output=None)
    started_at = time.monotonic()
    with staging.locked_run_directory(job.settings) as directory:
        for window in split_request(request, context.selection.source):
            with Extraction(context, window, directory) as extraction:
                extraction.load()
                for change in extraction.iter_changes():
                    change_count += 1
                    if change.note and len(sample) < _TIMED_NOTE_COUNT:
                        sample.append(change.note)
            metrics.merge(extraction.detector.metrics)
    seconds = time.monotonic() - started_at
    if sample_characters := sum(len(note.text) for note in sample):
        seconds += _time_nlp_stages(job, sample, change_count) * metrics.characters / sample_characters
    return Estimate(metrics, change_count, seconds)


def _time_nlp_stages(job: Job, notes: Sequence[SourceNote], change_count: int) -> float:
    # The first pass loads the model.
    _derive_notes(job, notes)
    started_at, cpu_started_at = time.monotonic(), time.process_time()
    _derive_notes(job, notes)
    if uses_spark(job.settings):
        cpu_seconds = time.process_time() - cpu_started_at
        # Each staged file is one task, and files grow only once there are more of them than slots.
        file_count = math.ceil(change_count / get_file_size(0, job.settings))
        with staging.locked_run_directory(job.settings) as directory, open_engine(job.settings, directory) as engine:
            return cpu_seconds / min(file_count, engine.count_slots())
    return time.monotonic() - started_at


def compare_stale_notes(job: Job, sample_size: int) -> tuple[int, dict[str, dict[str, str]]]:
    """Reprocess a sample of the stale notes. Return its size, and for each kind of change, an example by note id."""
    context = job.create_context()
    source, get_note_id = context.selection.source, job.pseudonymizer.get_note_id
    with job.output.read_transaction() as connection:
        query = select_stale_notes(context.fingerprint).order_by(sa.func.random()).limit(sample_size)
        sampled_ids = set(connection.scalars(query))
    all_ids = filter(None, (parse_id(row.get("note_id")) for row in (source.read_index() if sampled_ids else ())))
    source_ids = {source_id for source_id in all_ids if get_note_id(source_id) in sampled_ids}
    stored = context.get_entries(source_ids)
    with staging.locked_run_directory(job.settings) as directory, NoteSpool(directory / "rows", job.settings) as spool:
        spool.add_rows(source.read_rows_by_id(source_ids))
        spool.sex_codes |= source.sample_sex_codes()
        # An amended note would differ under any fingerprint.
        notes = [note for note in spool.iter_notes() if stored[note.note_id or ""].digest == digest_note(note, job.key)]
    derived = _derive_notes(job, notes)
    new_tables = split_tables(set_fingerprint(derived, context.fingerprint))
    note_ids = derived["note_id"].to_pylist()
    changes: dict[str, dict[str, str]] = {}
    with job.output.read_transaction() as connection:
        for table in RESULT_TABLES:
            stored_table = schema.published[table.name]
            old_rows = connection.execute(stored_table.select().where(stored_table.c.note_id.in_(note_ids)))
            new_rows = preview_corrections(connection, table.name, note_ids, new_tables[table.name].to_pylist())
            for kind, note_id, example in _describe_changes(table, list(map(dict, old_rows.mappings())), new_rows):
                changes.setdefault(kind, {}).setdefault(note_id, example)
    return len(notes), changes


def _describe_changes(
    table: Table, old_rows: list[dict[str, Any]], new_rows: list[dict[str, Any]]
) -> Iterator[tuple[str, str, str]]:
    """Yield the kind, the note id and a description of each change. Rows hold only de-identified text."""
    old, new = ({tuple(row[name] for name in table.key): row for row in rows} for rows in (old_rows, new_rows))
    categories = [column.name for column in table.value_columns if column.values or column.name == "concept"]
    for key, row in sorted((old | new).items()):
        evidence = f" in {row['evidence']!r}" if row.get("evidence") else ""
        if key in old and key in new:
            for column in table.value_columns:
                if (old_value := old[key][column.name]) != row[column.name]:
                    description = (
                        f"{old_value!r} -> {row[column.name]!r}{'' if column.name == 'evidence' else evidence}"
                    )
                    yield f"{table.name}.{column.name}", row["note_id"], description
        else:
            values = ", ".join(row[name] for name in categories if row[name])
            yield f"{table.name}: rows {'added' if key in new else 'removed'}", row["note_id"], values + evidence
