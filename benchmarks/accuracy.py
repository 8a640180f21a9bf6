"""Print the tables of docs/accuracy.md and docs/privacy.md as Markdown, measured through `chartsift extract`."""

import argparse
import gzip
import json
import math
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import metrics
from metrics import Comparator, Prediction, Row, Scores
from notes import read_documents
from tabulate import tabulate

NOTES_DIRECTORY = Path(__file__).with_name("notes")
LANGUAGES = {"en": "English", "es": "Spanish", "pt": "Portuguese", "fr": "French", "ru": "Russian", "ko": "Korean"}
FINDING_CORPORA = {
    "UW social history, English": "uw_social_history",
    "French social determinants": "fr_sdoh",
    "NUBes, Spanish sentences": "nubes",
    "MedCalc, English cases": "medcalc",
    "RuCCoD, Russian diagnoses": "ruccod",
}
IDENTIFIER_CORPORA = {
    "MEDDOCAN dev, Spanish": "meddocan",
    "ASQ-PHI, English": "asq_phi",
    "eds-pseudo, French": "eds_pseudo",
}
# Rounded down, so that a table never overstates de-identification.
ROUNDED_DOWN_METRICS = {"recall", "clean_notes", *metrics.IDENTIFIER_LABELS}


@dataclass(frozen=True)
class Task:
    compare: Comparator
    score: Callable[[Sequence[Prediction]], Scores]


TASKS = {
    "factors": Task(metrics.compare_findings, metrics.score_findings),
    "identifiers": Task(metrics.compare_identifiers, metrics.score_identifiers),
    "occupations": Task(metrics.compare_occupations, metrics.score_occupations),
}


@dataclass(frozen=True, eq=False)
class Dataset:
    """One row of the table titled `table`. `settings` holds (name, value) pairs that override the defaults."""

    table: str
    name: str
    task: str
    documents: list[Row]
    is_held_out: bool = False
    settings: tuple[tuple[str, str], ...] = ()


def load_bundled_datasets() -> Iterator[Dataset]:
    for task, title in (("factors", "Accuracy"), ("identifiers", "Privacy")):
        for split in ("test", "dev"):
            for language, name in LANGUAGES.items():
                paths = sorted(NOTES_DIRECTORY.glob(f"{split}*/{language}.{task}.txt"))
                documents = [document for path in paths for document in read_documents(path)]
                yield Dataset(f"{title}: benchmarks/notes, {split}", name, task, documents, is_held_out=split == "test")
    for split in ("test_templated", "dev_templated"):
        for language, name in LANGUAGES.items():
            lines = (NOTES_DIRECTORY / split / f"{language}.jsonl").read_text(encoding="utf-8").splitlines()
            documents, is_held_out = list(map(json.loads, lines)), split.startswith("test")
            yield Dataset(f"Accuracy: benchmarks/notes, {split}", name, "factors", documents, is_held_out)


def load_corpus_datasets(corpora_directory: Path) -> Iterator[Dataset]:
    def read_corpus(name: str) -> list[Row]:
        with gzip.open(corpora_directory / f"{name}.jsonl.gz", "rt", encoding="utf-8") as file:
            return [json.loads(line) for line in file]

    languages = {name: language for language, name in LANGUAGES.items()}
    for table, task, directory, corpora in (
        ("Accuracy: development corpora", "factors", "factors", languages | FINDING_CORPORA),
        ("Accuracy: EHR layouts", "factors", "ehr", languages),
        ("Privacy: development corpora", "identifiers", "identifiers", languages | IDENTIFIER_CORPORA),
    ):
        for name, stem in corpora.items():
            yield Dataset(table, name, task, read_corpus(f"{directory}/{stem}"))
    table, documents = "Occupations: MEDDOPROF dev", read_corpus("meddoprof/dev")
    yield Dataset(table, "shipped", "occupations", documents)
    for setting in ("quantize", "gate"):
        name = f"shipped, with `{setting} = false`"
        yield Dataset(table, name, "occupations", documents, settings=((setting, "false"),))


def run_extract(documents: Sequence[Row], settings: Iterable[tuple[str, str]] = ()) -> list[Row]:
    """Return each document's result from one `chartsift extract --text` call, which sees no labels and no language.

    The caller's CHARTSIFT_* variables and chartsift.toml are ignored, so that the scores are those of the defaults.
    """
    environment = {name: value for name, value in os.environ.items() if not name.startswith("CHARTSIFT_")}
    environment |= {f"CHARTSIFT_{name.upper()}": value for name, value in settings}
    with tempfile.TemporaryDirectory() as directory:
        input_path, config_path = Path(directory, "notes.jsonl"), Path(directory, "chartsift.toml")
        config_path.touch()
        with input_path.open("w", encoding="utf-8") as file:
            for index, document in enumerate(documents):
                note = {field: document.get(field) for field in ("text", "sex", "note_date")}
                print(json.dumps({"note_id": str(index), **note}), file=file)
        command = [sys.executable, "-m", "chartsift", "extract", "--text", "--device", "cpu", "--config", config_path]
        process = subprocess.run([*command, input_path], env=environment, stdout=subprocess.PIPE, check=True)
    results = {result["note_id"]: result for result in map(json.loads, process.stdout.splitlines())}
    return [results[str(index)] for index in range(len(documents))]


def predict_datasets(datasets: Sequence[Dataset]) -> dict[Dataset, list[Prediction]]:
    """Run one `extract` call per distinct `settings` value."""
    results_by_settings = {}
    for settings in dict.fromkeys(dataset.settings for dataset in datasets):
        documents = [document for dataset in datasets if dataset.settings == settings for document in dataset.documents]
        results_by_settings[settings] = iter(run_extract(documents, settings))
    return {
        dataset: [Prediction(document, next(results_by_settings[dataset.settings])) for document in dataset.documents]
        for dataset in datasets
    }


def format_score(metric: str, score: float | None) -> str:
    if score is None:
        return ""
    return f"{math.floor(round(score * 1000, 6)) / 1000 if metric in ROUNDED_DOWN_METRICS else score:.3f}"


def format_tables(predictions_by_dataset: dict[Dataset, list[Prediction]]) -> str:
    """Format one Markdown table per `Dataset.table`, omitting the columns that have no score."""
    rows_by_table: dict[str, list[dict[str, str]]] = {}
    for dataset, predictions in predictions_by_dataset.items():
        row = {"set": dataset.name, "notes": f"{len(predictions):,}"}
        for metric, score in TASKS[dataset.task].score(predictions).items():
            row["ISCO" if metric == "isco" else metric.replace("_", " ")] = format_score(metric, score)
        rows_by_table.setdefault(dataset.table, []).append(row)
    sections = []
    for title, rows in rows_by_table.items():
        columns = {header: [row[header] for row in rows] for header in rows[0] if any(row[header] for row in rows)}
        sections.append(f"## {title}\n\n{tabulate(columns, 'keys', 'github', disable_numparse=True)}")
    return "\n\n".join(sections)


def format_errors(predictions_by_dataset: dict[Dataset, list[Prediction]]) -> Iterator[str]:
    """Yield one line per mismatch. Held-out datasets are excluded, so that nothing is tuned on them."""
    for dataset, predictions in predictions_by_dataset.items():
        if dataset.is_held_out or dataset.settings:
            continue
        for document, result in predictions:
            for metric, expected, actual in TASKS[dataset.task].compare(document, result):
                if expected != actual:
                    yield f"{document['id']} {metric}: expected {expected!r}, got {actual!r}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora_directory", type=Path, nargs="?", help="also score the corpora in this directory")
    parser.add_argument("--errors", action="store_true", help="print the development sets' errors to standard error")
    arguments = parser.parse_args()
    datasets = list(load_bundled_datasets())
    if arguments.corpora_directory:
        try:
            datasets += load_corpus_datasets(arguments.corpora_directory)
        except OSError as error:
            parser.error(f"cannot read corpora_directory: {error}")
    predictions_by_dataset = predict_datasets(datasets)
    print(format_tables(predictions_by_dataset))
    if arguments.errors:
        for line in format_errors(predictions_by_dataset):
            print(line, file=sys.stderr)


if __name__ == "__main__":
    main()
