import random
from pathlib import Path

import pytest

from chartsift.errors import ChartsiftError
from chartsift.settings import Settings
from chartsift.training.corpora.document import LabeledDocument
from chartsift.training.corpora.reader import read_corpus
from chartsift.training.evaluation.evaluator import evaluate_model
from chartsift.training.evaluation.scoring import Criterion
from chartsift.training.options import Balancing, PriorityOptions, TrainingMethod, TrainingOptions
from chartsift.training.site_model import train_site_model
from support import write_json_lines


def train_classifier(documents, **priority_options):
    options = TrainingOptions(TrainingMethod.PRIORITY, priority=PriorityOptions(**priority_options))
    return train_site_model(documents, Path("model"), options, Settings())


def create_referrals(seed, has_code):
    """One note in ten is urgent. Bleeding makes urgency more likely, but still less likely than not."""
    rng, documents = random.Random(seed), []
    for index in range(300):
        is_urgent = index % 10 == 0
        text = "The lesion bleeds." if rng.random() < (0.9 if is_urgent else 0.2) else "The lesion is dry."
        fields = {"priority": "urgent" if is_urgent else "routine", "code": f"C4{is_urgent:d}" if has_code else None}
        documents.append(LabeledDocument(str(index), text, [], fields))
    return documents


@pytest.mark.parametrize(
    ("balancing", "has_code", "min_recall", "max_recall"),
    [(Balancing.NONE, False, 0, 0), (Balancing.AUTO, False, 0.75, 1), (Balancing.NONE, True, 1, 1)],
)
def test_balancing_or_a_code_recovers_the_rare_urgent_class(balancing, has_code, min_recall, max_recall):
    result = train_classifier(create_referrals(0, has_code), balancing=balancing)
    scores = evaluate_model(create_referrals(1, has_code), "model", Settings()).scores
    assert (result.urgent_class, scores[Criterion.MAJORITY].micro_f1) == ("urgent", 0.9)
    assert min_recall <= scores[Criterion.CLASSES].labels["urgent"].recall <= max_recall


@pytest.mark.parametrize(("term", "is_separable"), [("Bleeds", True), ("lesion", False)])
def test_keywords_replace_all_other_word_features(term, is_separable):
    Path("keywords.csv").write_text(f"term\n{term}\n")
    documents = [LabeledDocument("", f"The lesion {word}.", [], {"priority": word}) for word in ["bleeds", "heals"] * 8]
    train_classifier(documents, keywords_path=Path("keywords.csv"))
    assert (evaluate_model(documents, "model", Settings()).primary_scores.micro_f1 == 1) == is_separable


def test_missing_class_is_reported_and_leaves_no_directory():
    documents = read_corpus(write_json_lines("a.jsonl", [{"text": "a", "priority": 1}, {"text": "b"}]), Settings())
    with pytest.raises(ChartsiftError, match=r"a\.jsonl, line 2: `priority` has no single value"):
        train_classifier(documents)
    assert list(Path().glob("*model*")) == []
