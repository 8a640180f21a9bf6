"""Time queries, commands and a quiet night over a million stored notes: `million.py NOTES.jsonl [--output URL]`.

The first 1,000 notes are processed, and their rows are copied under new ids. Patients have 5 notes, except one
who has 200. The warehouse has a million rows over a year; only those in the look-back window hold a whole note, since
no other is fetched.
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
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import date, timedelta
from itertools import islice
from pathlib import Path

from chartsift.incremental.selection import RunRequest
from chartsift.resources import SQL_DIRECTORY
from chartsift.runner.job import Job
from chartsift.runner.run import run_pipeline
from chartsift.settings import load_settings
from chartsift.sources.base import RowFilter
from chartsift.sources.factory import open_source
from chartsift.stages.extract import Extraction
from chartsift.store import schema
from chartsift.store.ledger import insert_entries

PROCESSED_COUNT, NOTES_PER_PATIENT, RECENT_DAYS = 1000, 5, 6
LONG_RECORD_ID, LONG_RECORD_COUNT = "long", 200
LAST_DATE = date.today() - timedelta(1)


def add_notes(warehouse_path: Path, notes: Iterable[tuple[int, int, str]]) -> None:
    """Each of `notes` is its index, its age in days and its text."""
    rows = (
        (f"n{index}", f"p{index // NOTES_PER_PATIENT}", str(LAST_DATE - timedelta(age)), text)
        for index, age, text in notes
    )
    with closing(sqlite3.connect(warehouse_path)) as warehouse, warehouse:
        warehouse.execute("CREATE TABLE IF NOT EXISTS notes (note_id, patient_id, note_date, updated_at, text)")
        warehouse.execute("CREATE INDEX IF NOT EXISTS by_change ON notes (updated_at)")
        warehouse.executemany("INSERT INTO notes VALUES (?1, ?2, ?3, ?3, ?4)", rows)


def copy_stored_rows(job: Job, copy_count: int) -> None:
    suffixes = (
        f"WITH RECURSIVE c (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c WHERE n < {copy_count - 1}) SELECT * FROM c"
    )
    with job.output.write_transaction() as connection:
        for table in (*schema.published.values(), schema.ledger):
            names = [f'"{column.name}"' for column in table.columns]
            values = [f"{name} || n" if name in {'"note_id"', '"patient_id"'} else name for name in names]
            connection.exec_driver_sql(
                f"INSERT INTO {table.name} ({', '.join(names)}) "
                f"SELECT {', '.join(values)} FROM {table.name}, ({suffixes}) suffixes"
            )
        note_ids = [f"{job.pseudonymizer.get_note_id(f'n{index}')}1" for index in range(LONG_RECORD_COUNT)]
        for table in schema.published.values():
            connection.execute(table.update().where(table.c.note_id.in_(note_ids)).values(patient_id=LONG_RECORD_ID))


def fill_warehouse(job: Job, warehouse_path: Path, texts: Sequence[str], note_count: int) -> None:
    """Add the remaining notes, and record the recent ones in the ledger, so that a run finds them unchanged."""
    ages = ((index, index * 365 // note_count) for index in range(PROCESSED_COUNT, note_count))
    add_notes(
        warehouse_path, ((index, age, texts[index % len(texts)] if age < RECENT_DAYS else "") for index, age in ages)
    )
    with Extraction(job.create_context(), RunRequest(), warehouse_path.parent) as extraction:
        row_filter = RowFilter(updated_since=LAST_DATE - timedelta(4))
        extraction.spool.add_rows(open_source(job.settings).read_rows(row_filter))
        entries = [change.entry for change in extraction.iter_changes()]
    with job.output.write_transaction() as connection:
        insert_entries(job.output, connection, entries)
        connection.exec_driver_sql("ANALYZE")


@contextmanager
def record_seconds(results: dict[str, float], name: str) -> Iterator[None]:
    started_at = time.monotonic()
    yield
    results[name] = round(time.monotonic() - started_at, 3)


def time_queries(job: Job) -> dict[str, float]:
    select_patient = "SELECT * FROM patient_risk_factors WHERE patient_id = '{}'".format
    queries = {
        "one_patient": select_patient(f"{job.pseudonymizer.get_patient_id('p7')}2"),
        "one_patient_with_200_notes": select_patient(LONG_RECORD_ID),
        **{path.stem: path.read_text() for path in sorted((SQL_DIRECTORY / "queries").glob("*.sql"))},
    }
    with job.output.read_transaction() as connection:
        results = {"notes": connection.exec_driver_sql("SELECT count(*) FROM notes").scalar_one()}
        for name, query in queries.items():
            with record_seconds(results, name):
                connection.connection.cursor().execute(query).fetchall()
    return results


def time_commands(directory: Path) -> dict[str, float]:
    index_path = directory / "index_dates.csv"
    lines = (f"p{index},{LAST_DATE},{index % 2}\n" for index in range(PROCESSED_COUNT // NOTES_PER_PATIENT))
    index_path.write_text("patient_id,index_date,group\n" + "".join(lines))
    results: dict[str, float] = {}
    for name, arguments in {
        "quiet_night": ["run"],
        "report": ["report", "--to", str(directory / "report.html")],
        "study": ["study", str(index_path), "--to", str(directory / "study")],
    }.items():
        with record_seconds(results, name):
            subprocess.run([sys.executable, "-m", "chartsift", *arguments], stdout=sys.stderr, check=True)
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("notes", type=Path)
    parser.add_argument("--output", help="an empty PostgreSQL database; by default a new SQLite file")
    parser.add_argument("--copies", type=int, default=1000, help="thousands of stored notes; at least 3")
    arguments = parser.parse_args()
    with arguments.notes.open(encoding="utf-8") as lines:
        texts = [json.loads(line)["text"] for line in islice(lines, PROCESSED_COUNT)]
    with tempfile.TemporaryDirectory() as directory:
        warehouse_path = Path(directory, "warehouse.db")
        os.environ.update(
            CHARTSIFT_SECRET=secrets.token_hex(32),
            CHARTSIFT_SOURCE=str(warehouse_path),
            CHARTSIFT_OUTPUT=arguments.output or f"{directory}/out.db",
        )
        add_notes(warehouse_path, ((index, index * 71 % 350, text) for index, text in enumerate(texts)))
        run_pipeline(load_settings(engine="python"), RunRequest())
        job = Job(load_settings())
        copy_stored_rows(job, arguments.copies)
        fill_warehouse(job, warehouse_path, texts, PROCESSED_COUNT * arguments.copies)
        print(json.dumps(time_queries(job) | time_commands(Path(directory))))


if __name__ == "__main__":
    main()
