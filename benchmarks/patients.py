"""Score the patient views, through `chartsift run` with default settings. Prints a Markdown table."""

import argparse
import json
import os
import secrets
import sqlite3
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from accuracy import load_bundled_datasets, load_corpus_datasets
from metrics import Row, compute_mean
from simulated_study import SimulatedPatient
from tabulate import tabulate

from chartsift.schema.enums import Factor

STATUS_CLASSES = {"never": "none", "non_smoker": "none", "non_drinker": "none"}
EXPOSURES = ("hypertension", "diabetes", "atrial_fibrillation", "current_smoking")
CHECKPOINTS = (10, 50)


class Outcome(NamedTuple):
    """One patient's true and published `smoking`, `alcohol` and `factors`, and the factors that any note affirms."""

    expected: Row
    actual: Row
    mentioned_factors: set[str]


def run_pipeline(notes: Iterable[Row], directory: Path) -> sqlite3.Connection:
    with (directory / "notes.jsonl").open("w", encoding="utf-8") as file:
        file.writelines(json.dumps(note) + "\n" for note in notes)
    environment = {name: value for name, value in os.environ.items() if not name.startswith("CHARTSIFT_")}
    environment |= {"CHARTSIFT_SECRET": secrets.token_hex(32), "CHARTSIFT_ENGINE": "python"}
    command = [sys.executable, "-m", "chartsift", "run", "--source", "notes.jsonl", "--output", "out.db", "--keep-ids"]
    subprocess.run(command, cwd=directory, env=environment, stdout=subprocess.DEVNULL, check=True)
    return sqlite3.connect(directory / "out.db")


def read_outcome(connection: sqlite3.Connection, note: Row, expected: Row) -> Outcome:
    """Return the outcome of the patient of `note`, as of its date."""
    smoking, alcohol, *flags = connection.execute(
        f"SELECT smoking_status, alcohol_status, {', '.join(Factor)} FROM patient_history "
        "WHERE patient_id = :patient_id AND valid_from = :note_date",
        note,
    ).fetchone()
    mentions = connection.execute(
        "SELECT factor FROM stroke_risk_factors "
        "WHERE patient_id = :patient_id AND note_date <= :note_date AND holder = 'patient' AND assertion = 'present'",
        note,
    )
    factors = [factor for factor, flag in zip(Factor, flags, strict=True) if flag == 1]
    return Outcome(expected, {"smoking": smoking, "alcohol": alcohol, "factors": factors}, {row[0] for row in mentions})


def score_outcomes(outcomes: Sequence[Outcome]) -> Row:
    scores: Row = {"patients": len(outcomes)}
    for name in ("smoking", "alcohol"):
        classes = [[STATUS_CLASSES.get(row[name], row[name]) for row in outcome[:2]] for outcome in outcomes]
        scores[name] = compute_mean([expected == actual for expected, actual in classes])
    return scores | {
        "precision": compute_mean([name in o.expected["factors"] for o in outcomes for name in o.actual["factors"]]),
        "recall": compute_mean([name in o.actual["factors"] for o in outcomes for name in o.expected["factors"]]),
        "precision of any mention": compute_mean(
            [name in o.expected["factors"] for o in outcomes for name in o.mentioned_factors]
        ),
    }


def compute_odds_ratio(patients: Iterable[tuple[Row, Row]], exposure: str) -> float:
    """Each pair is a patient's true values, which give the case status, and the values that give the exposure."""
    cells = Counter(
        ("stroke" in truth["factors"], exposure in {*row["factors"], f"{row['smoking']}_smoking"})
        for truth, row in patients
    )
    # Haldane's correction.
    odds = [(cells[is_case, True] + 0.5) / (cells[is_case, False] + 0.5) for is_case in (True, False)]
    return odds[0] / odds[1]


def compute_odds_ratio_error(outcomes: Sequence[Outcome], exposure: str) -> float:
    actual = compute_odds_ratio(((outcome.expected, outcome.actual) for outcome in outcomes), exposure)
    expected = compute_odds_ratio(((outcome.expected, outcome.expected) for outcome in outcomes), exposure)
    return abs(actual / expected - 1)


def score_single_notes(arguments: argparse.Namespace, directory: Path) -> Iterator[Row]:
    datasets = [dataset for dataset in load_bundled_datasets() if dataset.table.endswith("_templated")]
    if arguments.corpora_directory:
        corpora = load_corpus_datasets(arguments.corpora_directory)
        datasets += (dataset for dataset in corpora if dataset.table.endswith("EHR layouts"))
    notes, cases = list[Row](), dict[str, list[tuple[Row, Row]]]()
    for dataset in datasets:
        name = f"{dataset.table.removeprefix('Accuracy: ')}, {'English' if dataset.name == 'English' else 'others'}"
        for document in dataset.documents:
            note = dict.fromkeys(("note_id", "patient_id"), str(len(notes)))
            note |= {"note_date": document.get("note_date") or "2025-01-01", "sex": document.get("sex")}
            notes.append(note | {"text": document["text"]})
            statuses = {key: (document["gold"][key] or {}).get("status") for key in ("smoking", "alcohol")}
            cases.setdefault(name, []).append((note, statuses | {"factors": document["gold"]["factors"]}))
    with closing(run_pipeline(notes, directory)) as connection:
        for name, pairs in cases.items():
            yield {"set": name} | score_outcomes([read_outcome(connection, *pair) for pair in pairs])


def score_study(arguments: argparse.Namespace, directory: Path) -> Iterator[Row]:
    notes, cases = list[Row](), dict[int, list[tuple[Row, Row]]]()
    for index in range(arguments.patients):
        patient = SimulatedPatient(f"p{index}", is_case=index % 2 == 1, seed=arguments.seed)
        for note_count, note in enumerate(patient.iter_notes(arguments.notes), 1):
            notes.append(note)
            if note_count in {*CHECKPOINTS, arguments.notes}:
                cases.setdefault(note_count, []).append((note, dict(patient.documented)))
    with closing(run_pipeline(notes, directory)) as connection:
        for note_count, pairs in cases.items():
            outcomes = [read_outcome(connection, *pair) for pair in pairs]
            error = max(compute_odds_ratio_error(outcomes, exposure) for exposure in EXPOSURES)
            yield {"notes a patient": note_count} | score_outcomes(outcomes) | {"largest odds ratio error": error}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--directory", type=Path, help="keep the notes and the output in this new directory")
    commands = parser.add_subparsers(required=True)
    single = commands.add_parser("single", help="each labelled note with forms and templates is one patient")
    single.add_argument("corpora_directory", type=Path, nargs="?", help="also score ehr/ in this directory")
    single.set_defaults(score=score_single_notes)
    study = commands.add_parser("study", help="a simulated case-control study, as of 10, 50 and all notes")
    study.add_argument("--patients", type=int, default=150)
    study.add_argument("--notes", type=int, default=10, help="for each patient; from 3 to 3,000")
    study.add_argument("--seed", type=int, default=0)
    study.set_defaults(score=score_study)
    arguments = parser.parse_args()
    if arguments.directory:
        arguments.directory.mkdir()
    with tempfile.TemporaryDirectory() as directory:
        rows = list(arguments.score(arguments, arguments.directory or Path(directory)))
    print(tabulate(rows, "keys", "github", floatfmt=".3f"))


if __name__ == "__main__":
    main()
