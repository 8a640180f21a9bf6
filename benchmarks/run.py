"""Time a whole `chartsift run` on notes in JSON Lines, and then each NLP stage.

run.py NOTES.jsonl [--output URL] [--peers PYTHON]
run.py NOTES.jsonl --stages-only
"""

import argparse
import json
import os
import secrets
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from functools import partial
from itertools import islice
from pathlib import Path
from unittest.mock import patch

import psutil

FIELDS = ("note_id", "patient_id", "note_date", "text")
STAGE_NOTE_COUNT, WARM_UP_NOTE_COUNT = 1000, 200
MEMORY_SAMPLE_SECONDS = 2


def load_warehouse(notes_path: Path, warehouse_path: Path) -> tuple[int, int, int]:
    """Copy the notes into a SQLite table. Return the number of notes, of bytes and of characters."""
    with notes_path.open(encoding="utf-8") as lines, closing(sqlite3.connect(warehouse_path)) as connection, connection:
        connection.execute(f"CREATE TABLE notes ({', '.join(FIELDS)})")
        rows = ([note[field] for field in FIELDS] for note in map(json.loads, lines))
        connection.executemany("INSERT INTO notes VALUES (?, ?, ?, ?)", rows)
        return connection.execute(
            "SELECT count(*), sum(length(CAST(text AS BLOB))), sum(length(text)) FROM notes"
        ).fetchone()


def measure_command(command: list[str]) -> tuple[float, int]:
    """Return the elapsed seconds, and the peak memory in bytes of the process and its descendants."""
    start_time, peak_bytes = time.monotonic(), 0
    process = psutil.Popen(command, stdout=sys.stderr)
    while True:
        try:
            if exit_code := process.wait(MEMORY_SAMPLE_SECONDS):
                sys.exit(f"the measured command exited with status {exit_code}")
            return time.monotonic() - start_time, peak_bytes
        except psutil.TimeoutExpired:
            peak_bytes = max(peak_bytes, sum(map(get_memory_bytes, [process, *process.children(recursive=True)])))


def get_memory_bytes(process: psutil.Process) -> int:
    """Return the proportional set size, which counts a shared page once, or 0 if `process` has exited."""
    try:
        return process.memory_full_info().pss
    except psutil.Error:
        return 0


def measure_stages(notes_path: Path) -> dict[str, float]:
    """Return each NLP stage's CPU milliseconds per note, on one thread and after the models are loaded."""
    # The libraries read these variables when they are imported.
    os.environ.update(OMP_NUM_THREADS="1", TOKENIZERS_PARALLELISM="false")
    from chartsift.memory import pause_garbage_collection
    from chartsift.runner.pipeline import STAGES, Pipeline
    from chartsift.schema.records import ExtractedNote, batch_notes, create_extracted_note
    from chartsift.schema.source_note import SourceNote
    from chartsift.settings import load_settings

    pipeline = Pipeline(load_settings().nlp)

    def time_stages(notes: list[ExtractedNote]) -> dict[str, float]:
        seconds = dict.fromkeys(STAGES, 0.0)
        for batch in batch_notes(notes):
            with pause_garbage_collection():
                for stage_name in STAGES:
                    start_time = time.process_time()
                    batch = getattr(pipeline, stage_name)(batch)
                    seconds[stage_name] += time.process_time() - start_time
        return {stage_name: round(1000 * total / len(notes), 2) for stage_name, total in seconds.items()}

    warm_up_notes, timed_notes = (
        [
            create_extracted_note(SourceNote(str(note["note_id"]), str(note["patient_id"]), note["text"]))
            for note in notes
        ]
        for notes in read_stage_notes(notes_path)
    )
    time_stages(warm_up_notes)
    return time_stages(timed_notes)


def read_stage_notes(notes_path: Path) -> tuple[list[dict], list[dict]]:
    """Return the notes for the warm-up, and the notes to time."""
    with notes_path.open(encoding="utf-8") as lines:
        notes = list(map(json.loads, islice(lines, WARM_UP_NOTE_COUNT + STAGE_NOTE_COUNT)))
    warm_up_count = min(WARM_UP_NOTE_COUNT, len(notes) // 2)
    return notes[:warm_up_count], notes[warm_up_count:]


def compare_stages(notes_path: Path) -> dict[str, object]:
    """Time the NLP stages with and without the cache of predictions between batches."""
    milliseconds = measure_stages(notes_path)
    from chartsift.runner import pipeline

    with patch.object(pipeline, "CachedTagger", partial(pipeline.CachedTagger, max_size=0)):
        uncached_milliseconds = measure_stages(notes_path)
    _, notes = read_stage_notes(notes_path)
    bytes_per_note = sum(len(note["text"].encode()) for note in notes) / len(notes)
    return {
        "stage_ms_per_note": milliseconds,
        "uncached_stage_ms_per_note": uncached_milliseconds,
        "kb_per_core_second": round(bytes_per_note / sum(milliseconds.values()), 1),
    }


def get_driver_seconds(output_url: str) -> dict[str, float]:
    """Return the times that the latest run recorded. `read` is the time spent waiting for the NLP stages."""
    from chartsift.settings import load_settings
    from chartsift.store import runs
    from chartsift.store.database import Output

    with Output(load_settings(output=output_url)).read_transaction() as connection:
        [run] = runs.list_runs(connection, limit=1)
    return {stage_name: round(seconds, 1) for stage_name, seconds in runs.parse_metrics(run).seconds.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("notes_path", type=Path)
    parser.add_argument("--output", help="an empty PostgreSQL database; by default a new SQLite file")
    parser.add_argument("--peers", help="the Python of an environment that can run peers.py")
    parser.add_argument("--stages-only", action="store_true", help="time only the NLP stages, without Spark")
    arguments = parser.parse_args()
    if arguments.stages_only:
        print(json.dumps(compare_stages(arguments.notes_path)))
        return
    core_count = len(os.sched_getaffinity(0))
    os.environ["CHARTSIFT_SECRET"] = secrets.token_hex(32)
    with tempfile.TemporaryDirectory() as directory:
        warehouse_path, output_url = Path(directory, "warehouse.db"), arguments.output or f"{directory}/out.db"
        note_count, byte_count, character_count = load_warehouse(arguments.notes_path, warehouse_path)
        seconds, peak_bytes = measure_command(
            [sys.executable, "-m", "chartsift", "run", "--source", str(warehouse_path), "--output", output_url]
        )
        stage_milliseconds = measure_stages(arguments.notes_path)
        driver_seconds = get_driver_seconds(output_url)
    kb_per_core_second = byte_count / 1000 / seconds / core_count
    figures = {
        "notes": note_count,
        "cores": core_count,
        "seconds": round(seconds, 1),
        "kb_per_core_second": round(kb_per_core_second, 1),
        "thousand_characters_per_core_second": round(character_count / 1000 / seconds / core_count, 1),
        "peak_gb": round(peak_bytes / 1e9, 2),
        "driver_seconds": driver_seconds,
        "stage_ms_per_note": stage_milliseconds,
    }
    if arguments.peers:
        command = [arguments.peers, Path(__file__).with_name("peers.py"), arguments.notes_path]
        peer_figures = json.loads(subprocess.check_output(command))
        figures |= {**peer_figures, "speedup": round(kb_per_core_second / peer_figures["peers_kb_per_core_second"], 1)}
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
