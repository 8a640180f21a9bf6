"""Time every command, every source format and the Python API on COUNT notes, repeating the file's if needed.

commands.py NOTES.jsonl COUNT [POSTGRESQL_URL] [--replay]

A source's time is that of a run with no new notes: every note is fetched and compared, and none is processed.
`--replay` fills the output as `driver.py` does, and times only the commands that process no note.
"""

import argparse
import base64
import csv
import json
import os
import secrets
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping
from contextlib import chdir
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
from driver import SAMPLE_NOTE_COUNT, ReplayEngine, replay_run
from run import FIELDS, load_warehouse

from chartsift.settings import load_settings

type Note = dict[str, Any]

DAGS_DIRECTORY = str(Path(__file__).resolve().parents[1] / "dags")
DAG_TEST_SCRIPT = f"""
import sys
sys.path.insert(0, {DAGS_DIRECTORY!r})
import chartsift_nightly
dag = chartsift_nightly.chartsift_nightly()
# `dag.test()` runs one task at a time, so the sensor's interval would add to the total.
dag.get_task("wait_for_gpu_slot").poke_interval = 1
assert dag.test().state == "success"
"""
API_SCRIPT = "import chartsift, pyarrow.parquet as pq; chartsift.extract_notes(pq.read_table('notes.parquet'))"
SOURCE_NAMES = ("warehouse.db", "notes.csv", "notes.jsonl", "notes.parquet", "fhir")
NOTES_PER_PATIENT = 5
# chartsift's arguments by the name of their figure. These need a filled output, and the results of earlier ones.
OUTPUT_COMMANDS = {
    **{name: f"run --source {name}" for name in SOURCE_NAMES},
    "check": "check",
    "status": "status",
    "report": "report --to report.html",
    "review": "review --to review.csv",
    "link": "link --to links.csv",
    "export omop": "export omop --to omop --crosswalk links.csv",
    "export parquet": "export parquet --to release --new-ids --keep-recent",
    "forget": "forget 1",
}


def read_notes(path: Path, count: int) -> list[Note]:
    """Replace the ids with integers, which the OMOP export requires."""
    with path.open(encoding="utf-8") as lines:
        return [
            {
                "note_id": str(index),
                "patient_id": str(index // NOTES_PER_PATIENT),
                "note_date": note["note_date"],
                "text": note["text"],
            }
            for index, note in enumerate(map(json.loads, islice(cycle(lines), count)))
        ]


def write_sources(notes: list[Note]) -> None:
    """Write `SOURCE_NAMES` into the current directory."""
    Path("notes.jsonl").write_text("".join(json.dumps(note) + "\n" for note in notes))
    load_warehouse(Path("notes.jsonl"), Path("warehouse.db"))
    pq.write_table(pa.Table.from_pylist(notes), "notes.parquet")
    with Path("notes.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([FIELDS, *([note[field] for field in FIELDS] for note in notes)])
    Path("fhir").mkdir()
    with Path("fhir/DocumentReference.ndjson").open("w") as file:
        for note in notes:
            resource = {
                "resourceType": "DocumentReference",
                "id": note["note_id"],
                "subject": {"reference": f"Patient/{note['patient_id']}"},
                "date": note["note_date"],
                "content": [{"attachment": {"data": base64.b64encode(note["text"].encode()).decode()}}],
            }
            print(json.dumps(resource), file=file)


def build_processing_commands(notes: list[Note], postgresql_url: str | None) -> dict[str, str]:
    """Return chartsift's arguments by the name of their figure, for the commands that run the NLP stages."""
    note_dates = [note["note_date"] for note in notes]
    return {
        "run": "run",
        "backfill": f"backfill --since {min(note_dates)} --until {max(note_dates)} --output backfill.db",
        **({"run into PostgreSQL": f"run --output {postgresql_url}"} if postgresql_url else {}),
        "extract": "extract notes.csv",
    }


def replay_notes(notes: list[Note]) -> None:
    settings = load_settings()
    replay_run(settings, ReplayEngine(settings, [note["text"] for note in notes[:SAMPLE_NOTE_COUNT]]), len(notes))


def time_python(arguments: list[str], environment: Mapping[str, str] = os.environ) -> float:
    """Run Python with `arguments`, and return the elapsed seconds."""
    start_time = time.monotonic()
    subprocess.run([sys.executable, *arguments], env=environment, check=True, stdout=subprocess.DEVNULL)
    return round(time.monotonic() - start_time, 1)


def time_commands(commands: Mapping[str, str]) -> dict[str, float]:
    figures = {}
    for name, command in commands.items():
        figures[name] = time_python(["-m", "chartsift", *command.split()])
        print(f"{name}: {figures[name]} s", file=sys.stderr)
    return figures


def time_dag(directory: str) -> float:
    environment = os.environ | {
        "AIRFLOW_HOME": directory,
        "AIRFLOW__CORE__DAGS_FOLDER": DAGS_DIRECTORY,
        "AIRFLOW__CORE__LOAD_EXAMPLES": "false",
        "CHARTSIFT_OUTPUT": f"{directory}/dag.db",
    }
    time_python(["-m", "airflow", "db", "migrate"], environment)
    return time_python(["-c", DAG_TEST_SCRIPT], environment)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("notes_path", type=Path)
    parser.add_argument("count", type=int)
    parser.add_argument("postgresql_url", nargs="?", help="an empty database")
    parser.add_argument("--replay", action="store_true", help="skip the commands that run the NLP stages")
    arguments = parser.parse_args()
    notes = read_notes(arguments.notes_path, arguments.count)
    with tempfile.TemporaryDirectory() as directory, chdir(directory):
        write_sources(notes)
        os.environ.update(
            CHARTSIFT_SECRET=secrets.token_hex(32),
            CHARTSIFT_SOURCE=f"{directory}/warehouse.db",
            CHARTSIFT_OUTPUT=f"{directory}/out.db",
        )
        figures = {}
        if arguments.replay:
            replay_notes(notes)
        else:
            figures |= time_commands(build_processing_commands(notes, arguments.postgresql_url))
            figures |= {"extract_notes": time_python(["-c", API_SCRIPT]), "DAG": time_dag(directory)}
        figures |= time_commands(OUTPUT_COMMANDS)
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
