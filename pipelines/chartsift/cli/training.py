"""Run `train`, `evaluate`, `label` and `keywords`, and print their results."""

import json
import logging
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from chartsift.cli.printing import print_table
from chartsift.errors import ChartsiftError
from chartsift.io.atomic import atomic_write
from chartsift.io.csv_files import write_csv
from chartsift.models.site.storage import read_card
from chartsift.models.token_classifier import select_device
from chartsift.settings import Settings
from chartsift.training.corpora.reader import read_corpus
from chartsift.training.corpora.splitting import CorpusSplit, find_near_duplicates, split_by_patient
from chartsift.training.evaluation.evaluator import evaluate_model
from chartsift.training.evaluation.scoring import Criterion, Evaluation, PredictionError
from chartsift.training.keywords.expansion import expand_keywords
from chartsift.training.options import KeywordOptions, LabelOptions, TrainingMethod, TrainingOptions
from chartsift.training.site_model import train_site_model
from chartsift.training.weak_labels.labeling import label_notes
from chartsift.training.weak_labels.llm import LanguageModel
from chartsift.training.weak_labels.server_llm import ServerModel

logger = logging.getLogger("chartsift")

_CRITERION_TITLES = {
    Criterion.EXACT: "exact span",
    Criterion.PARTIAL: "overlapping span",
    Criterion.IOB: "IOB tag",
    Criterion.CLASSES: "class",
    Criterion.MAJORITY: "majority class baseline",
}
_SUMMARY_METRICS = ("precision", "recall", "micro_f1", "macro_f1", "macro_recall")
# The keys of an error in `--json` and `--errors`, in the order of `_format_error`.
_ERROR_COLUMNS = ("place", "kind", "start", "end", "wanted", "found")
_MAX_PRINTED_ERRORS = 10


def run_training(
    corpus_path: Path,
    dev_path: Path | None,
    held_out_ratio: float,
    directory: Path,
    options: TrainingOptions,
    settings: Settings,
) -> None:
    documents = read_corpus(corpus_path, settings, options.renames)
    if dev_path:
        split = CorpusSplit(documents, read_corpus(dev_path, settings, options.renames))
    else:
        split = split_by_patient(documents, held_out_ratio, options.seed)
    if duplicates := find_near_duplicates(split):
        logger.warning(
            "%d of %d held-out documents are near-duplicates of training documents, so the scores are optimistic. "
            "The first pair: %s and %s.",
            len(duplicates),
            len(split.held_out),
            *(document.location for document in duplicates[0]),
        )
    result = train_site_model(split.training, directory, options, settings)
    print(f"Trained on {len(split.training):,} documents, into {directory}.")
    if result and result.urgent_class:
        print(f"Urgent class: {result.urgent_class}. Balancing: {result.balancing}. By cross-validation:")
        rows = ([balancing, round(urgent, 3), round(macro, 3)] for balancing, (urgent, macro) in result.recalls.items())
        print_table(["balancing", "urgent recall", "macro recall"], rows)
    if any(options.method == TrainingMethod.PRIORITY or document.spans for document in split.held_out):
        print(f"\nOn {len(split.held_out):,} held-out documents:")
        _print_scores(evaluate_model(split.held_out, str(directory), settings, options.renames))
    else:
        print("No labelled document was held out; score the model with `chartsift evaluate`.")


def run_evaluation(
    corpus_path: Path,
    model: str,
    renames: Mapping[str, str],
    settings: Settings,
    as_json: bool,
    errors_path: Path | None,
) -> None:
    if errors_path and errors_path.suffix.lower() != ".csv":
        raise ChartsiftError("--errors must name a .csv file")
    renames = {**read_card(model).get("renames", {}), **renames}
    evaluation = evaluate_model(read_corpus(corpus_path, settings, renames), model, settings, renames)
    if errors_path:
        _write_errors(errors_path, evaluation.errors)
    if as_json:
        print(json.dumps(_to_json_object(evaluation)))
        return
    _print_scores(evaluation)
    if evaluation.errors:
        kind_counts = Counter(error.kind for error in evaluation.errors)
        hint = f"All are in {errors_path}" if errors_path else "--errors FILE lists all of them, with their text"
        print(f"\nErrors: {', '.join(f'{count:,} {kind}' for kind, count in kind_counts.items())}. {hint}.")
        print_table(_ERROR_COLUMNS, map(_format_error, evaluation.errors[:_MAX_PRINTED_ERRORS]))


def run_labeling(
    settings: Settings, model_name: str | None, server_url: str | None, options: LabelOptions, corpus_path: Path
) -> None:
    model = _create_language_model(model_name, server_url, settings) if model_name else None
    summary = label_notes(settings, model, options, corpus_path)
    rows = [("notes", summary.note_count), ("sentences", summary.sentence_count)]
    for labeler, sentence_count in summary.sentence_counts.items():
        rows.append((f"sentences labelled by the {labeler}", sentence_count))
        rows.append((f"spans from the {labeler}", summary.span_counts[labeler]))
    if model:
        rows.append(("answer strings not found in their sentence", summary.unmatched_string_count))
    rows += [(f"sentences omitted: {cause}", count) for cause, count in summary.omitted_counts.items()]
    print_table([str(corpus_path), "count"], rows)


def run_keyword_expansion(settings: Settings, options: KeywordOptions, directory: Path) -> None:
    result = expand_keywords(settings, options, directory)
    print(f"Wrote {len(result.keywords):,} keywords to {result.table_path}, and new rules to {result.overlay_path}.")
    print(f'{result.enabled_rule_count:,} rules are enabled. Review the file, then set rules = "{directory}".')


def _create_language_model(model_name: str, server_url: str | None, settings: Settings) -> LanguageModel:
    if server_url:
        return ServerModel(server_url, model_name, settings.llm_key.get_secret_value() if settings.llm_key else None)
    # Imported on demand, because torch takes seconds to load.
    from chartsift.training.weak_labels.local_llm import LocalModel

    return LocalModel(model_name, select_device(settings.device))


def _format_error(error: PredictionError) -> list[object]:
    return [error.document.location, error.kind, error.start, error.end, error.expected, error.predicted]


def _write_errors(path: Path, errors: Sequence[PredictionError]) -> None:
    """Note text and file names go only to this file, which is private to its owner."""
    rows = ([*_format_error(error), error.excerpt, error.document.annotation_path] for error in errors)
    with atomic_write(path, "utf-8-sig", 0o600) as file:
        write_csv(file, [*_ERROR_COLUMNS, "words", "file"], rows)


def _to_json_object(evaluation: Evaluation) -> dict[str, Any]:
    primary_scores = evaluation.primary_scores
    return {
        "documents": evaluation.document_count,
        "micro_f1": primary_scores.micro_f1,
        "macro_f1": primary_scores.macro_f1,
        **({"accuracy": primary_scores.micro_f1} if Criterion.CLASSES in evaluation.scores else {}),
        **{criterion.value: asdict(scores) for criterion, scores in evaluation.scores.items()},
        "errors": [dict(zip(_ERROR_COLUMNS, _format_error(error), strict=True)) for error in evaluation.errors],
    }


def _print_scores(evaluation: Evaluation) -> None:
    summary_rows = (
        [_CRITERION_TITLES[criterion], *(f"{getattr(scores, metric):.3f}" for metric in _SUMMARY_METRICS)]
        for criterion, scores in evaluation.scores.items()
    )
    print_table(["by", *_SUMMARY_METRICS], summary_rows)
    for criterion, scores in evaluation.scores.items():
        if criterion in {Criterion.EXACT, Criterion.IOB, Criterion.CLASSES}:
            label_rows = (
                [label, *(round(value, 3) for value in asdict(label_scores).values())]
                for label, label_scores in scores.labels.items()
            )
            print()
            print_table([_CRITERION_TITLES[criterion], "precision", "recall", "f1", "support"], label_rows)
