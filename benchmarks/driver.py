"""Time the driver alone, with the NLP stages replayed: `driver.py NOTES.jsonl [--notes COUNT] [--output URL]`.

The warehouse repeats the first notes of the file under new ids. They are processed once, before the timing, and the
engine then returns those results for every partition, as an infinitely fast cluster would. A cluster also validates,
so that result is replayed too, unless `--validate` is given. Everything else runs on the driver and is timed, as is
the replay itself. Publishing overlaps extraction, so `stage_seconds` may sum to more than the elapsed time.
"""

import argparse
import json
import os
import secrets
import sqlite3
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import closing, nullcontext
from itertools import cycle, islice
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pyarrow as pa

from chartsift.incremental.selection import RunRequest
from chartsift.runner import partitions, run, staging
from chartsift.runner.engines import InProcessEngine
from chartsift.runner.in_memory import derive_batches
from chartsift.schema.metrics import RunMetrics
from chartsift.schema.records import DERIVED
from chartsift.schema.source_note import SourceNote
from chartsift.schema.tables import NOTE_KEY_COLUMNS
from chartsift.settings import Settings, load_settings
from chartsift.stages.validate import ValidationResult, import_suites

SAMPLE_NOTE_COUNT, NOTES_PER_PATIENT = 250, 5
KEY_SCHEMA = pa.schema(DERIVED.schema.field(column.name) for column in NOTE_KEY_COLUMNS)


class ReplayEngine(InProcessEngine):
    """Gives each staged note, in turn, the results of one of `texts`."""

    def __init__(self, settings: Settings, texts: Sequence[str], can_offload: bool = True) -> None:
        super().__init__(settings.nlp)
        self.can_offload = can_offload
        self._sample = pa.Table.from_batches(derive_batches((SourceNote(None, text=text) for text in texts), settings))

    def process_files(
        self,
        input_directory: Path,
        output_directory: Path,
        stages: Sequence[str],
        final_task: Callable[[], object] | None = None,
    ) -> None:
        keys = staging.read_table(input_directory, KEY_SCHEMA)
        derived = self._sample.take(np.arange(len(keys)) % len(self._sample))
        for name in KEY_SCHEMA.names:
            derived = derived.set_column(DERIVED.schema.get_field_index(name), name, keys[name])
        staging.write_file(derived, output_directory / "replayed.parquet")
        if final_task:
            partitions.save_validation(input_directory.parent, ValidationResult(0, [], [], []), seconds=0)


def replay_run(settings: Settings, engine: ReplayEngine, note_count: int) -> RunMetrics:
    with patch.object(run, "open_engine", return_value=nullcontext(engine)):
        metrics = run.run_pipeline(settings, RunRequest())
    if metrics.read != note_count:
        raise SystemExit(f"only {metrics.read:,} of {note_count:,} notes were published: {metrics.failures}")
    return metrics


def create_warehouse(path: Path, texts: Sequence[str], note_count: int) -> None:
    rows = (
        (f"n{index}", f"p{index // NOTES_PER_PATIENT}", "2026-01-01", text)
        for index, text in enumerate(islice(cycle(texts), note_count))
    )
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("CREATE TABLE notes (note_id, patient_id, note_date, text)")
        connection.executemany("INSERT INTO notes VALUES (?, ?, ?, ?)", rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("notes_path", type=Path)
    parser.add_argument("--notes", type=int, default=100_000)
    parser.add_argument("--output", help="an empty PostgreSQL database; by default a new SQLite file")
    parser.add_argument("--validate", action="store_true", help="validate on the driver, as on a small machine")
    arguments = parser.parse_args()
    os.environ["CHARTSIFT_SECRET"] = secrets.token_hex(32)
    with arguments.notes_path.open(encoding="utf-8") as lines:
        texts = [json.loads(line)["text"] for line in islice(lines, SAMPLE_NOTE_COUNT)]
    with tempfile.TemporaryDirectory() as directory:
        warehouse_path = Path(directory, "warehouse.db")
        create_warehouse(warehouse_path, texts, arguments.notes)
        settings = load_settings(source=str(warehouse_path), output=arguments.output or f"{directory}/out.db")
        engine = ReplayEngine(settings, texts, can_offload=not arguments.validate)
        # A sustained rate excludes this import.
        import_suites()
        start_time, start_cpu_time = time.monotonic(), time.process_time()
        metrics = replay_run(settings, engine, arguments.notes)
        seconds, cpu_seconds = time.monotonic() - start_time, time.process_time() - start_cpu_time
    figures = {
        "notes_per_second": round(metrics.read / seconds),
        "notes_per_cpu_second": round(metrics.read / cpu_seconds),
        "stage_seconds": {stage_name: round(value, 1) for stage_name, value in metrics.seconds.items()},
    }
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
