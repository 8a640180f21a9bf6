"""Test helpers: the command line, and a site with a warehouse and an output."""

import json
import os
import random
import re
import socket
import subprocess
import sys
import tempfile
from datetime import date, datetime
from pathlib import Path

import pytest
import sqlalchemy as sa

from chartsift.incremental.selection import RunRequest
from chartsift.reports.note_json import build_note_json
from chartsift.runner.in_memory import process_notes
from chartsift.runner.pipeline import get_process_pipeline
from chartsift.runner.run import run_pipeline
from chartsift.schema.source_note import SourceNote
from chartsift.schema.tables import TABLES
from chartsift.settings import NlpSettings, load_settings
from fork_server import run_forked

ROOT = Path(__file__).parents[1]
SECRET = "6f1d0c9b52a8e7433b1f90d2c4a6e8f1"
# A pack compiles its rules on first use, so all tests share the packs of the in-process runs.
PACKS = get_process_pipeline(NlpSettings()).packs
NOTES = sa.Table(
    "notes",
    sa.MetaData(),
    *(
        sa.Column(name, sa.Text)
        for name in ("note_id", "patient_id", "text", "note_type", "sex", "patient_name", "language")
    ),
    *(sa.Column(name, sa.Date) for name in ("note_date", "birth_date")),
    sa.Column("updated_at", sa.DateTime),
    sa.Column("deleted", sa.Boolean),
)
TEXTS = [
    "Smokes {n} cigarettes a day. Works as a welder. Known hypertension.",
    "Ex-smoker, {n} pack-years. Drinks 2 beers a day. No diabetes.",
    "Paciente con HTA y diabetes tipo 2. Fuma {n} cigarrillos al día.",
    "Knee pain for {n} days.",
]


def require_program(path, name):
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return path


def find_free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def run_cli(*arguments, exit_code=0, **variables):
    """Run the command line in a forked process. For Spark or the interpreter's start-up, use `run_cli_subprocess`."""
    process = run_forked("import chartsift.__main__", *arguments, **variables)
    assert process.returncode == exit_code, process.stderr
    return process


def run_cli_subprocess(*arguments, exit_code=0, **variables):
    """Run the command line in a new interpreter."""
    command = [sys.executable, "-m", "chartsift", *map(str, arguments)]
    process = subprocess.run(
        command, capture_output=True, encoding="utf-8", env={**os.environ, **variables}, check=False
    )
    assert process.returncode == exit_code, process.stderr
    return process


def extract_findings(text, settings=None, **fields):
    settings = load_settings(**settings or {})
    [note] = process_notes([SourceNote("n", text=text, **fields)], settings)
    return build_note_json(note, settings.store_text)


def read_all_bytes(*directories):
    return b"".join(
        path.read_bytes() for directory in directories for path in Path(directory).rglob("*") if path.is_file()
    )


def execute_sql(url, statement, **values):
    with sa.create_engine(url, poolclass=sa.NullPool).begin() as connection:
        result = connection.execute(sa.text(statement), values)
        return [tuple(row) for row in result] if result.returns_rows else None


class Site:
    def __init__(self, source, output):
        self.source, self.output = source, output
        self.warehouse = sa.create_engine(source, poolclass=sa.NullPool)
        NOTES.create(self.warehouse)
        self.flags = ["--source", source, "--output", output]

    def add_note(self, note_id, text, patient="P-10001", day="2026-03-01", updated=None, **columns):
        row = {"note_id": note_id, "patient_id": patient, "text": text, "note_date": day and date.fromisoformat(day)}
        with self.warehouse.begin() as connection:
            connection.execute(
                NOTES.insert(), {**row, "updated_at": datetime.fromisoformat(updated or day or "2026-03-01"), **columns}
            )

    def add_sample_notes(self, count):
        for number in range(count):
            text = TEXTS[number % len(TEXTS)].format(n=number + 2)
            self.add_note(f"N-{number:05}", text, f"P-{10001 + number // 3}", f"2026-03-{1 + number % 7:02}")

    def update_note(self, note_id, updated="2026-03-20T12:00", **values):
        with self.warehouse.begin() as connection:
            connection.execute(
                NOTES.update().filter_by(note_id=note_id), {"updated_at": datetime.fromisoformat(updated), **values}
            )

    def create_settings(self, **overrides):
        return load_settings(**{"source": self.source, "output": self.output, "engine": "python", **overrides})

    def run(self, request=None, **overrides):
        return run_pipeline(self.create_settings(**overrides), request or RunRequest())

    def query_output(self, statement, **values):
        return execute_sql(self.output, statement, **values)

    def read_tables(self, url=None):
        """Every published row, in a form that is the same for SQLite and PostgreSQL."""
        with sa.create_engine(url or self.output, poolclass=sa.NullPool).connect() as connection:
            rows = {}
            for table in TABLES:
                stored = sa.Table(table.name, sa.MetaData(), autoload_with=connection)
                # A migration appends its columns, so the stored order differs from the schema's.
                query = sa.select(*(stored.c[column.name] for column in table.columns))
                rows[table.name] = sorted(map(tuple, connection.execute(query)), key=repr)
            return rows

    def build_clean_tables(self, **overrides):
        """Return the tables of one run into an empty output."""
        with tempfile.TemporaryDirectory() as directory:
            assert not self.run(output=f"{directory}/clean.db", **overrides).failures
            return self.read_tables(f"sqlite:///{directory}/clean.db")


def parse_marked_text(marked, **fields):
    """Build a corpus document from text in which each span is written `[words|label]`."""
    text, spans = "", []
    for plain, words, label in re.findall(r"([^\[]*)(?:\[([^|]*)\|([^\]]*)\])?", marked):
        spans += [(len(text + plain), len(text + plain + words), label)] if label else []
        text += plain + words
    return {"text": text, "spans": spans, **fields}


def generate_skin_corpus(count, seed):
    choose = random.Random(seed).choice

    def generate_document():
        lesion, site = choose(["nodule", "plaque", "ulcer", "mole"]), choose(["scalp", "left forearm", "shin", "chest"])
        subject = choose(["There is a", "She noticed a", "Her mother has a", "Referred with a"])
        ending = choose(["It is not painful.", "Review in clinic.", f"It measures [{choose('3579')} mm|size]."])
        marked = f"{subject} [{lesion}|lesion] on the [{site}|body/site]. {ending}"
        return parse_marked_text(marked, priority="urgent" if lesion == "ulcer" else "routine", language="en")

    return [generate_document() for _ in range(count)]


def write_json_lines(path, records):
    Path(path).write_text("".join(json.dumps(record) + "\n" for record in records))
    return Path(path)
