"""Count the stored strings that contain an identifier, through `chartsift run` with default settings.

Prints a Markdown table. A string leaks if it has a word that occurs in its note only as part of an identifier.
"""

import argparse
import csv
import gzip
import json
import os
import re
import secrets
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from accuracy import LANGUAGES, NOTES_DIRECTORY, format_score
from metrics import HONORIFICS, Row
from notes import read_documents
from tabulate import tabulate

from chartsift.schema.tables import TABLES

_WORD = re.compile(r"\d+|[^\W\d_]+")
# A placeholder, a shifted date, or a capped age.
_REPLACEMENT = re.compile(r"\[(?:[A-Z]+|\d{4}-\d\d-\d\d)\]|90\+")


class StoredString(NamedTuple):
    document: Row
    column: str
    text: str


def load_document_sets(corpora_directory: Path | None) -> dict[str, list[Row]]:
    document_sets = {
        f"benchmarks/notes, {split}": [
            document
            for path in sorted(NOTES_DIRECTORY.glob(f"{split}*/*.identifiers.txt"))
            for document in read_documents(path)
        ]
        for split in ("test", "dev")
    }
    if corpora_directory is None:
        return document_sets
    for name in ("identifiers", "evidence"):
        paths = (corpora_directory / name / f"{language}.jsonl.gz" for language in LANGUAGES)
        lines = (line for path in paths for line in gzip.decompress(path.read_bytes()).splitlines())
        document_sets[f"corpora, {name}"] = list(map(json.loads, lines))
    return document_sets


def get_identifier_words(document: Row) -> set[str]:
    """Return the words that occur only in the identifiers of `document`, which has `spans` or `removed` strings."""
    text = document["text"]
    ranges = [(span["start"], span["end"]) for span in document.get("spans", ()) if span["label"] != "optional"]
    ranges += [match.span() for value in document.get("removed", ()) for match in re.finditer(re.escape(value), text)]
    identifier_words, other_words = set[str](), set[str]()
    for match in _WORD.finditer(text):
        is_identifier = any(start < match.end() and match.start() < end for start, end in ranges)
        (identifier_words if is_identifier else other_words).add(match[0])
    return {word for word in identifier_words - other_words if word.lower() not in HONORIFICS}


def find_leaked_words(stored_string: StoredString) -> set[str]:
    words = _WORD.findall(_REPLACEMENT.sub(" ", stored_string.text))
    return get_identifier_words(stored_string.document).intersection(words)


def run_pipeline(documents: Sequence[Row], directory: Path, engine: str) -> None:
    """Write `output.db` and the crosswalk `links.csv` into `directory`. A note's id is its index in `documents`."""
    with (directory / "notes.jsonl").open("w", encoding="utf-8") as file:
        for index, document in enumerate(documents):
            note = {"note_id": str(index), "patient_id": str(index), "note_date": "2025-01-01"}
            print(json.dumps(note | {"text": document["text"]}), file=file)
    environment = {name: value for name, value in os.environ.items() if not name.startswith("CHARTSIFT_")}
    environment |= {
        "CHARTSIFT_SECRET": secrets.token_hex(32),
        "CHARTSIFT_SOURCE": str(directory / "notes.jsonl"),
        "CHARTSIFT_OUTPUT": str(directory / "output.db"),
        "CHARTSIFT_ENGINE": engine,
    }
    for arguments in (["run"], ["link", "--to", "links.csv"]):
        command = [sys.executable, "-m", "chartsift", *arguments]
        subprocess.run(command, cwd=directory, env=environment, stdout=subprocess.DEVNULL, check=True)


def read_stored_strings(documents: Sequence[Row], directory: Path) -> Iterator[StoredString]:
    """Yield each non-empty value of the columns that hold note text."""
    with (directory / "links.csv").open(encoding="utf-8-sig", newline="") as file:
        documents_by_id = {link["note_id"]: documents[int(link["source_note_id"])] for link in csv.DictReader(file)}
    columns = [(table.name, column.name) for table in TABLES for column in table.columns if column.is_note_text]
    with closing(sqlite3.connect(directory / "output.db")) as connection:
        for table, column in columns:
            for note_id, text in connection.execute(f"SELECT note_id, {column} FROM {table} WHERE {column} != ''"):
                yield StoredString(documents_by_id[note_id], f"{table}.{column}", text)


def build_table_row(name: str, documents: Sequence[Row], stored_strings: Sequence[StoredString]) -> dict[str, object]:
    leaks = [stored_string for stored_string in stored_strings if find_leaked_words(stored_string)]
    return {
        "set": name,
        "notes": len(documents),
        "stored strings": len(stored_strings),
        "with a leak": len(leaks),
        "clean strings": format_score("clean_notes", 1 - len(leaks) / len(stored_strings) if stored_strings else None),
        "notes with a leak": len({leak.document["id"] for leak in leaks}),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora_directory", type=Path, nargs="?", help="also measure the corpora in this directory")
    parser.add_argument("--engine", choices=("auto", "spark", "python"), default="auto")
    parser.add_argument("--errors", action="store_true", help="print the development sets' leaks to standard error")
    arguments = parser.parse_args()
    try:
        document_sets = load_document_sets(arguments.corpora_directory)
    except OSError as error:
        parser.error(f"cannot read corpora_directory: {error}")
    all_documents = [{**document, "set": name} for name, documents in document_sets.items() for document in documents]
    with tempfile.TemporaryDirectory() as directory:
        run_pipeline(all_documents, Path(directory), arguments.engine)
        all_strings = list(read_stored_strings(all_documents, Path(directory)))
    rows = [
        build_table_row(name, documents, [string for string in all_strings if string.document["set"] == name])
        for name, documents in document_sets.items()
    ]
    print(tabulate(rows, "keys", "github", disable_numparse=True))
    for string in all_strings if arguments.errors else ():
        if not string.document["set"].endswith("test") and (words := find_leaked_words(string)):
            print(f"{string.document['id']} {string.column}: {sorted(words)} in {string.text!r}", file=sys.stderr)


if __name__ == "__main__":
    main()
