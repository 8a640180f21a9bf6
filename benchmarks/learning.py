"""Measure the figures of docs/adapting.md.

learning.py CORPORA WORK_DIRECTORY crf bilstm-crf transformer ktas rumedtop3 smoking weak
learning.py NOTES.jsonl WORK_DIRECTORY keywords
"""

import argparse
import json
import random
import shutil
import subprocess
import sys
import time
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Any

from run import measure_command

from chartsift.io.csv_files import write_csv
from chartsift.reports.note_json import build_note_json
from chartsift.runner.in_memory import process_notes
from chartsift.schema.source_note import SourceNote
from chartsift.settings import Settings
from chartsift.training.corpora.document import LabeledDocument
from chartsift.training.corpora.normalization import normalize_documents
from chartsift.training.corpora.reader import read_corpus
from chartsift.training.evaluation.evaluator import evaluate_model, predict_classes
from chartsift.training.evaluation.metrics import Scores
from chartsift.training.evaluation.scoring import Criterion, Evaluation, score_classes, score_spans
from chartsift.training.options import Balancing, PriorityOptions, TrainingMethod, TrainingOptions
from chartsift.training.priority.inputs import get_class_name
from chartsift.training.site_model import train_site_model

type Figures = dict[str, Any]

SETTINGS = Settings()
COMMAND = [sys.executable, "-m", "chartsift"]
FOLD_COUNT = 5
SMOKING_SEEDS = ["smoker", "smoking", "smokes", "smoke", "smoked", "tobacco", "cigarettes", "nonsmoker"]
# These separate the smoking classes without meaning smoking, so they seed only the classifier's features.
STATUS_SEEDS = ["quit", "former", "never", "denies", "no", "not", "pack"]
LLM_NAME = "HuggingFaceTB/SmolLM2-135M-Instruct"
LLM_NOTE_COUNT = 60


def run_chartsift(*arguments: object) -> None:
    subprocess.run([*COMMAND, *map(str, arguments)], stdout=sys.stderr, check=True)


def get_elapsed_seconds(start_time: float) -> int:
    return round(time.monotonic() - start_time)


def summarize_spans(evaluation: Evaluation) -> Figures:
    return {
        f"{criterion}_{metric}": getattr(scores, metric)
        for criterion, scores in evaluation.scores.items()
        for metric in ("micro_f1", "macro_f1")
    }


def summarize_classes(scores: Scores) -> Figures:
    figures = {"micro_f1": scores.micro_f1, "macro_f1": scores.macro_f1, "macro_recall": scores.macro_recall}
    return figures | ({"urgent_recall": scores.labels["urgent"].recall} if "urgent" in scores.labels else {})


def cross_validate_classifier(
    documents: list[LabeledDocument], work_directory: Path, priority: PriorityOptions, renames: Mapping[str, str]
) -> Evaluation:
    documents, model_directory = random.Random(0).sample(documents, len(documents)), work_directory / "fold"
    options = TrainingOptions(TrainingMethod.PRIORITY, renames=renames, priority=priority)
    tested_documents, predicted_classes = [], []
    for fold in range(FOLD_COUNT):
        training = [document for index, document in enumerate(documents) if index % FOLD_COUNT != fold]
        held_out = documents[fold::FOLD_COUNT]
        result = train_site_model(training, model_directory, options, SETTINGS)
        tested_documents += held_out
        predicted_classes += predict_classes(normalize_documents(held_out, SETTINGS), model_directory, SETTINGS)
    expected_classes = [get_class_name(document, priority.target_field, renames) for document in tested_documents]
    return score_classes(tested_documents, expected_classes, predicted_classes, result.majority_class)


def measure_entity_model(method: TrainingMethod, corpora: Path, work_directory: Path) -> Figures:
    start_time, model_directory = time.monotonic(), work_directory / method
    training_path = corpora / "pt_clinical_ner/train.jsonl.gz"
    run_chartsift("train", training_path, "--method", method, "--holdout", 0, "--to", model_directory)
    seconds = get_elapsed_seconds(start_time)
    dev_documents = read_corpus(corpora / "pt_clinical_ner/dev.jsonl.gz", SETTINGS)
    return summarize_spans(evaluate_model(dev_documents, str(model_directory), SETTINGS)) | {"seconds": seconds}


def measure_ktas(corpora: Path, work_directory: Path) -> Figures:
    documents = read_corpus(corpora / "ktas/train.jsonl.gz", SETTINGS)
    renames, figures = {"1": "urgent", "2": "urgent", "4": "low", "5": "low"}, {}
    for balancing in Balancing:
        options = PriorityOptions(urgent_class="urgent", balancing=balancing)
        scores = cross_validate_classifier(documents, work_directory, options, renames).scores
        figures["majority"] = summarize_classes(scores[Criterion.MAJORITY])
        figures[balancing] = summarize_classes(scores[Criterion.CLASSES])
    return figures


def measure_rumedtop3(corpora: Path, work_directory: Path) -> Figures:
    training, dev = (read_corpus(corpora / f"rumedtop3/{split}.jsonl.gz", SETTINGS) for split in ("train", "dev"))
    start_time, model_directory = time.monotonic(), work_directory / "icd10"
    options = TrainingOptions(TrainingMethod.PRIORITY, priority=PriorityOptions("icd10"))
    train_site_model(training, model_directory, options, SETTINGS)
    scores = evaluate_model(dev, str(model_directory), SETTINGS).scores
    figures = {criterion: summarize_classes(scores[criterion]) for criterion in scores}
    return figures | {"seconds": get_elapsed_seconds(start_time)}


def get_smoking_class(finding: Mapping[str, Any] | None) -> str:
    status = (finding or {}).get("status") or "silent"
    return "none" if status in {"never", "non_smoker"} else status


def measure_smoking(corpora: Path, work_directory: Path) -> Figures:
    documents = [
        replace(document, fields={"priority": smoking_class, "language": "en"})
        for document in read_corpus(corpora / "factors/uw_social_history.jsonl.gz", SETTINGS)
        if "smoking" not in document.fields.get("skip", [])
        and (smoking_class := get_smoking_class(document.fields["gold"]["smoking"])) != "ever"
    ]
    keyword_directory = work_directory / "keywords"
    shutil.rmtree(keyword_directory, ignore_errors=True)
    run_chartsift(
        *("keywords", *SMOKING_SEEDS, *STATUS_SEEDS, "--means", "smoking=tobacco", "--no-output"),
        *("--source", corpora / "mtsamples/notes.jsonl.gz", "--to", keyword_directory),
    )
    extractions = process_notes((SourceNote(None, text=document.text) for document in documents), SETTINGS)
    rule_classes = [
        get_smoking_class(build_note_json(extraction, includes_text=False)["smoking"]) for extraction in extractions
    ]
    options = PriorityOptions(balancing=Balancing.WEIGHTS)
    keyword_options = replace(options, keywords_path=keyword_directory / "keywords.csv")
    evaluations = {
        "keywords": cross_validate_classifier(documents, work_directory, keyword_options, {}),
        "all words": cross_validate_classifier(documents, work_directory, options, {}),
        "rules": score_classes(
            documents, [document.fields["priority"] for document in documents], rule_classes, "none"
        ),
    }
    # The rules also predict "ever", which is not a gold class, so the macro-F1 is over the gold classes only.
    return {
        name: round(fmean(scores.f1 for scores in evaluation.primary_scores.labels.values() if scores.support), 3)
        for name, evaluation in evaluations.items()
    }


def measure_weak_labels(corpora: Path, work_directory: Path) -> Figures:
    """The dictionary holds the strings that E3C's own dictionary matched. Scores are on E3C's manual labels."""
    silver_path, examples_path = (corpora / f"e3c_fr/layer2_{name}.jsonl.gz" for name in ("silver", "validated"))
    dictionary_path, corpus_path = work_directory / "terms.csv", work_directory / "weak.jsonl"
    entries = {
        (document.text[start:end], label)
        for document in read_corpus(silver_path, SETTINGS)
        for start, end, label in document.spans
    }
    with dictionary_path.open("w", encoding="utf-8", newline="") as file:
        write_csv(file, ["term", "label"], sorted(entries))
    gold_documents = read_corpus(corpora / "e3c_fr/train.jsonl.gz", SETTINGS)
    figures = {"no spans": summarize_spans(score_spans(gold_documents, [[] for _ in gold_documents]))}
    for name, ratio in {"dictionary": 0, "model": 1, "mixed": 0.5}.items():
        start_time, model_directory = time.monotonic(), work_directory / name
        run_chartsift(
            *("label", "--source", silver_path, "--no-output", "--notes", LLM_NOTE_COUNT, "--language", "fr"),
            *("--llm", LLM_NAME, "--examples", examples_path),
            *("--instruction", "That is a disease, a sign or a symptom."),
            *("--dictionary", dictionary_path, "--ratio", ratio, "--to", corpus_path),
        )
        seconds = get_elapsed_seconds(start_time)
        train_site_model(read_corpus(corpus_path, SETTINGS), model_directory, TrainingOptions(), SETTINGS)
        evaluation = evaluate_model(gold_documents, str(model_directory), SETTINGS)
        figures[name] = summarize_spans(evaluation) | {"seconds": seconds}
    return figures


def measure_keywords(notes_path: Path, work_directory: Path) -> Figures:
    directory = work_directory / "large"
    shutil.rmtree(directory, ignore_errors=True)
    arguments = ["keywords", *SMOKING_SEEDS, "--source", str(notes_path), "--no-output", "--to", str(directory)]
    seconds, peak_bytes = measure_command([*COMMAND, *arguments])
    return {"seconds": round(seconds), "peak_gb": round(peak_bytes / 1e9, 2)}


BENCHMARKS = {
    "crf": partial(measure_entity_model, TrainingMethod.CRF),
    "bilstm-crf": partial(measure_entity_model, TrainingMethod.BILSTM_CRF),
    "transformer": partial(measure_entity_model, TrainingMethod.TRANSFORMER),
    "ktas": measure_ktas,
    "rumedtop3": measure_rumedtop3,
    "smoking": measure_smoking,
    "weak": measure_weak_labels,
    "keywords": measure_keywords,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("input_path", type=Path)
    parser.add_argument("work_directory", type=Path)
    parser.add_argument("benchmarks", nargs="+", choices=BENCHMARKS)
    arguments = parser.parse_args()
    arguments.work_directory.mkdir(parents=True, exist_ok=True)
    for name in arguments.benchmarks:
        print(name, json.dumps(BENCHMARKS[name](arguments.input_path, arguments.work_directory)), flush=True)


if __name__ == "__main__":
    main()
