import pytest

from chartsift.languages.meanings import Modifier
from chartsift.nlp.context import Context
from chartsift.nlp.fusion import Evidence, decide_context, needs_passage_evidence
from chartsift.schema.enums import Experiencer
from chartsift.schema.mentions import ContextScores

AFFIRMED = Context(frozenset(), Experiencer.PATIENT)
NEGATED = Context(frozenset({Modifier.NEGATED}), Experiencer.PATIENT)


def create_scores(**probabilities):
    return ContextScores(**dict.fromkeys(ContextScores._fields, 0) | probabilities)


def is_present(context, scores, **evidence):
    verdict = decide_context(context, scores, Evidence(**evidence))
    return verdict is not None and (verdict.assertion, verdict.experiencer) == ("present", "patient")


@pytest.mark.parametrize(
    ("probabilities", "expected"),
    [
        ({"present": 0.45, "general": 0.55}, ("present", "patient")),
        ({"present": 0.001, "general": 0.999}, None),
        ({"present": 0.001, "look_alike": 0.999}, None),
        ({"present": 0.001, "risk": 0.999}, ("hypothetical", "patient")),
        ({"present": 0.001, "other_person": 0.999}, ("present", "family")),
    ],
)
def test_only_a_confident_model_overrules_the_rules(probabilities, expected):
    verdict = decide_context(AFFIRMED, create_scores(**probabilities), Evidence())
    assert (verdict and (verdict.assertion, verdict.experiencer)) == expected


def test_model_without_a_context_head_leaves_the_rules_to_decide():
    verdict = decide_context(NEGATED, None, Evidence())
    assert (verdict.assertion, verdict.confidence) == ("absent", None)


def test_site_rules_overrule_the_model():
    assert not is_present(NEGATED, create_scores(present=1), has_site_cue=True, has_distant_cue=True)
    assert is_present(AFFIRMED, create_scores(look_alike=1), is_unambiguous_term=True)


def test_model_overrules_only_a_distant_cue():
    scores = create_scores(present=0.99, absent=0.01)
    assert not is_present(NEGATED, scores)
    assert is_present(NEGATED, scores, has_distant_cue=True)


def test_presupposed_mention_is_not_read_as_a_risk():
    scores = create_scores(present=0.02, risk=0.98)
    assert not is_present(AFFIRMED, scores)
    assert is_present(AFFIRMED, scores, is_presupposed=True)


@pytest.mark.parametrize("feature", ["is_in_enumeration", "is_in_parentheses", "is_in_scale"])
def test_lists_of_examples_lower_the_confidence(feature):
    scores = create_scores(present=0.8, general=0.2)
    plain, listed = (decide_context(AFFIRMED, scores, Evidence(**{feature: value})) for value in (False, True))
    assert listed.confidence < plain.confidence


def test_passage_is_read_only_if_the_model_doubts_the_rules():
    present, absent = create_scores(present=0.99), create_scores(absent=0.99)
    assert [needs_passage_evidence(AFFIRMED, scores) for scores in (present, absent, None)] == [False, True, False]
    assert [needs_passage_evidence(NEGATED, scores) for scores in (present, absent)] == [True, False]


def test_answer_settles_the_assertion_but_not_the_experiencer():
    answered = Context(frozenset(), Experiencer.PATIENT, is_answered=True)
    assert is_present(answered, create_scores(absent=1))
    assert decide_context(answered, create_scores(other_person=1), Evidence()).experiencer == "family"


@pytest.mark.parametrize(
    ("context_class", "probability", "evidence"),
    [
        ("other_person", 0.6, {"has_ambiguous_pronoun": True}),
        ("other_person", 0.9, {"has_other_person": True}),
        ("absent", 0.93, {"has_polarity_word": True}),
        ("general", 0.5, {"general_word_count": 3}),
    ],
)
def test_supporting_words_lower_the_threshold_for_a_class(context_class, probability, evidence):
    scores = create_scores(present=1 - probability, **{context_class: probability})
    assert is_present(AFFIRMED, scores)
    assert not is_present(AFFIRMED, scores, **evidence)


def test_general_neighbors_lower_the_confidence():
    scores, neighbor = create_scores(present=0.8, general=0.2), create_scores(present=0.01, general=0.99)
    alone, in_handout = (
        decide_context(AFFIRMED, scores, Evidence(neighbor_scores=neighbors)) for neighbors in ([], [neighbor] * 3)
    )
    assert in_handout.confidence < alone.confidence
