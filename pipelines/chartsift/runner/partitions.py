"""Write changes as partitions, and run the validate and publish stages on a partition's files."""

import shutil
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
from pydantic import TypeAdapter

from chartsift.errors import ChartsiftError, sanitize_errors
from chartsift.incremental.changes import Change
from chartsift.incremental.context import ExtractionContext
from chartsift.io.atomic import atomic_write
from chartsift.runner import staging
from chartsift.runner.spark_engine import count_local_slots
from chartsift.schema.ledger import LEDGER_SCHEMA, Outcome, from_ledger_table, to_ledger_table
from chartsift.schema.metrics import RunMetrics
from chartsift.schema.records import DERIVED, EXTRACTED
from chartsift.settings import Settings
from chartsift.stages.publish import publish
from chartsift.stages.validate import ValidationResult, validate
from chartsift.store.database import Output

_VALIDATION_FILE = "validation.json"
_VALIDATION_ADAPTER = TypeAdapter(tuple[ValidationResult, float])
_MIN_NOTES_PER_FILE, _MAX_NOTES_PER_FILE = 100, 1250
_MAX_CHARACTERS_PER_FILE = 2_000_000
# A partition of longer notes than this average holds fewer than `partition_notes`.
_MAX_CHARACTERS_PER_NOTE = 20_000
# Files are written before Spark starts, so a cluster's size is unknown and is taken to be large.
_ASSUMED_CLUSTER_SLOTS = 4096


def get_file_size(change_count: int, settings: Settings) -> int:
    """Return the number of changes for a file, which is one Spark task: half of one slot's part of `change_count`."""
    slot_count = count_local_slots(settings) or _ASSUMED_CLUSTER_SLOTS
    return min(_MAX_NOTES_PER_FILE, max(_MIN_NOTES_PER_FILE, change_count // (2 * slot_count)))


def write_partitions(
    changes: Iterable[Change],
    directory: Path,
    context: ExtractionContext,
    on_staged: Callable[[Path], None],
    count_remaining_notes: Callable[[], int],
) -> dict[str, int]:
    """Return the number of changes in each partition. `on_staged` is called as soon as one is complete.

    Files start small, since any of the remaining notes may be unchanged. They also end small, so that the slots
    finish together.
    """
    settings, remaining_changes = context.settings, iter(changes)
    change_counts = Counter[str]()
    name, staged_count, free_count, free_characters = "", 0, 0, 0
    while True:
        file_size = get_file_size(min(staged_count, count_remaining_notes()), settings)
        batch = _take_changes(remaining_changes, min(file_size, free_count or settings.partition_notes))
        if not batch:
            break
        if not free_count:
            name, free_count = f"partition-{len(change_counts) + 1:06}", settings.partition_notes
            free_characters = free_count * _MAX_CHARACTERS_PER_NOTE
            for subdirectory in ("extract", staging.LEDGER_DIRECTORY):
                (directory / name / subdirectory).mkdir(parents=True)
        file_name = f"{staged_count:012}.parquet"
        staging.write_file(
            to_ledger_table([change.entry for change in batch]), directory / name / staging.LEDGER_DIRECTORY / file_name
        )
        if notes := [change.note for change in batch if change.note]:
            records = [context.pseudonymizer.pseudonymize_note(note) for note in notes]
            staging.write_file(EXTRACTED.encode(records), directory / name / "extract" / file_name)
        change_counts[name] += len(batch)
        staged_count += len(batch)
        free_characters -= sum(len(note.text) for note in notes)
        free_count = free_count - len(batch) if free_characters > 0 else 0
        if not free_count:
            on_staged(directory / name)
    if free_count:
        on_staged(directory / name)
    return dict(change_counts)


def _take_changes(changes: Iterator[Change], max_count: int) -> list[Change]:
    batch: list[Change] = []
    character_count = 0
    for change in islice(changes, max_count):
        batch.append(change)
        character_count += len(change.note.text) if change.note else 0
        if character_count >= _MAX_CHARACTERS_PER_FILE:
            break
    return batch


def _read_partition(partition: Path) -> tuple[pa.Table, pa.Table]:
    """Return the ledger entries, and the derived notes with the fingerprint of the run."""
    ledger = staging.read_table(partition / staging.LEDGER_DIRECTORY, LEDGER_SCHEMA)
    derived = staging.read_table(partition / "derive", DERIVED.schema)
    return ledger, set_fingerprint(derived, ledger["fingerprint"][0].as_py() if len(ledger) else "")


def set_fingerprint(derived: pa.Table, fingerprint: str) -> pa.Table:
    return derived.append_column("fingerprint", pa.repeat(fingerprint, len(derived)))


@sanitize_errors("validate")
def validate_partition(partition: Path) -> ValidationResult:
    """Also save the result in the partition, for `publish_partition`."""
    started_at = time.monotonic()
    ledger, derived = _read_partition(partition)
    result = validate(derived, ledger["note_id"].filter(pc.equal(ledger["outcome"], Outcome.READ.value)).to_pylist())
    save_validation(partition, result, time.monotonic() - started_at)
    return result


def save_validation(partition: Path, result: ValidationResult, seconds: float) -> None:
    with atomic_write(partition / _VALIDATION_FILE) as file:
        file.write(_VALIDATION_ADAPTER.dump_json((result, seconds)).decode())


def load_validation(partition: Path) -> ValidationResult | None:
    path = partition / _VALIDATION_FILE
    return _VALIDATION_ADAPTER.validate_json(path.read_bytes())[0] if path.exists() else None


def get_metrics_path(partition: Path) -> Path:
    return partition.with_suffix(".json")


def publish_partition(partition: Path, output: Output) -> RunMetrics:
    """Publish what passed validation, save the metrics beside the partition, and remove the partition."""
    if not (partition / _VALIDATION_FILE).exists():
        raise ChartsiftError(f"{partition.name} has not been validated, and so is not published")
    started_at = time.monotonic()
    result, validation_seconds = _VALIDATION_ADAPTER.validate_json((partition / _VALIDATION_FILE).read_bytes())
    ledger, derived = _read_partition(partition)
    metrics = publish(output, from_ledger_table(ledger), derived, result)
    metrics.seconds = {"validate": validation_seconds, "publish": time.monotonic() - started_at}
    with atomic_write(get_metrics_path(partition)) as file:
        file.write(metrics.model_dump_json())
    shutil.rmtree(partition)
    return metrics
