"""Combine the rules' reading of a mention's context with the model's."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from statistics import fmean

from chartsift.languages.meanings import Modifier
from chartsift.languages.tokens import AnnotatedToken
from chartsift.nlp.context import Context
from chartsift.schema.enums import Assertion, Experiencer
from chartsift.schema.mentions import ContextScores


@dataclass(frozen=True, slots=True)
class FusionWeights:
    """Multipliers of the model's probabilities, fitted on the development notes."""

    # For the rules' class.
    answer: float = 16.0
    cue: float = 90.0
    distant_negation: float = 15.0
    presupposed_negation: float = 2.5
    distant_uncertainty: float = 18.0
    hypothesis: float = 50.0
    distant_hypothesis: float = 1.5
    # For "present", where the rules find no cue.
    detail: float = 5.0
    question: float = 0.1
    # The exponent of the model's odds of "present", where the passage supports another class.
    sharpness: float = 0.35
    # For the classes that compete with it. A class counts for more if the passage has words that support it.
    general: float = 0.2
    risk: float = 0.7  # relative to `general`
    general_word: float = 7.0
    general_word_nearby: float = 1.5
    patient_word: float = 0.1
    presupposition: float = 0.015
    enumeration: float = 2.5
    parentheses: float = 6.0
    scale: float = 8.0
    handout: float = 100.0
    opening_sentence: float = 0.3
    look_alike: float = 0.12
    polarity: float = 0.008
    supported_polarity: float = 0.2
    experiencer: float = 0.025
    supported_experiencer: float = 0.9
    ambiguous_pronoun: float = 4.0
    # How far the log-odds of a general statement or a risk move towards their mean over the passage, from 0 to 1.
    smoothing: float = 0.45


WEIGHTS = FusionWeights()
# The model is overconfident in the rare layouts that only the rules can read.
_MIN_CUE_PROBABILITY = 0.05
_MIN_CLEAR_PROBABILITY = 0.85
_MIN_PROBABILITY = 0.005
_MAX_WORD_COUNT = 3


@dataclass(frozen=True, slots=True)
class Evidence:
    """What the rules know about a mention besides its context."""

    # A site's own term, or one that is no abbreviation, is never a look-alike.
    is_unambiguous_term: bool = False
    has_detail: bool = False  # a linked value or a year
    is_in_question: bool = False
    is_presupposed: bool = False  # as in "his diabetes" and "because of diabetes"
    is_in_enumeration: bool = False  # the sentence names three conditions or more
    is_in_parentheses: bool = False
    is_in_scale: bool = False  # the sentence and its neighbours give thresholds, as a reference table does
    is_in_handout: bool = False  # in or under a title such as "About diabetes"
    is_in_opening_sentence: bool = False  # which usually introduces the patient
    has_distant_cue: bool = False  # other words come between the mention and each cue
    has_ambiguous_pronoun: bool = False  # the subject may be a person in the sentence before
    has_site_cue: bool = False
    has_polarity_word: bool = False  # a negation or an uncertainty, which need not apply to the mention
    has_other_person: bool = False
    # Counts of the terms in `register.yaml`: in the sentence and its lead-in, and in the rest of the passage.
    general_word_count: int = 0
    nearby_general_word_count: int = 0
    patient_word_count: int = 0
    neighbor_scores: Sequence[ContextScores] = ()  # of the other conditions in the passage

    @property
    def supports_other_class(self) -> bool:
        """True if the passage has any sign of a class other than "present"."""
        is_general = self.general_word_count + self.nearby_general_word_count > 0 or self.is_in_scale
        is_general |= self.is_in_handout
        is_other_person = self.has_other_person or self.has_ambiguous_pronoun
        return is_general or is_other_person or self.has_polarity_word or self.is_in_enumeration


class ContextClass(StrEnum):
    """The model's label group `context`."""

    PRESENT = auto()
    ABSENT = auto()
    POSSIBLE = auto()
    GENERAL = auto()
    RISK = auto()
    OTHER_PERSON = auto()
    LOOK_ALIKE = auto()


_ASSERTIONS = {
    ContextClass.PRESENT: Assertion.PRESENT,
    ContextClass.ABSENT: Assertion.ABSENT,
    ContextClass.POSSIBLE: Assertion.POSSIBLE,
    ContextClass.RISK: Assertion.HYPOTHETICAL,
}
_POLARITIES = frozenset({ContextClass.PRESENT, ContextClass.ABSENT, ContextClass.POSSIBLE})
_CLASSES = {assertion: context_class for context_class, assertion in _ASSERTIONS.items()}


@dataclass(frozen=True, slots=True)
class Verdict:
    assertion: Assertion
    experiencer: Experiencer
    # None if the model has no context head.
    confidence: float | None
    explanation: str


def needs_passage_evidence(context: Context, scores: ContextScores | None) -> bool:
    """Return False if the rules decide alone, or if the model clearly agrees with them."""
    if scores is None or context.has_any(Modifier.UNKNOWN):
        return False
    if _get_rule_class(context) is ContextClass.PRESENT:
        return scores.present < _MIN_CLEAR_PROBABILITY
    return scores.present >= _MIN_CUE_PROBABILITY


def _get_rule_class(context: Context) -> ContextClass:
    return _CLASSES[context.assertion] if context.experiencer is Experiencer.PATIENT else ContextClass.OTHER_PERSON


def decide_context(context: Context, scores: ContextScores | None, evidence: Evidence) -> Verdict | None:
    """Return None for a general statement, a look-alike or an unfilled field, none of which is a finding."""
    if context.has_any(Modifier.UNKNOWN):
        return None
    is_patient, rule_class = context.experiencer is Experiencer.PATIENT, _get_rule_class(context)
    explanation = f"rules: {rule_class}" + (f" ({', '.join(sorted(context.modifiers))})" if context.modifiers else "")
    if scores is None:
        return Verdict(context.assertion, context.experiencer, None, explanation)
    if rule_class is not ContextClass.PRESENT and evidence.has_site_cue:
        return Verdict(context.assertion, context.experiencer, 1.0, f"{explanation}, by a site's cue")

    weights = _weigh_classes(context, rule_class, scores, evidence)
    best_class = max(weights, key=weights.__getitem__)
    if best_class is ContextClass.PRESENT and weights[best_class] < sum(weights.values()) / 2:
        # The other classes agree that the patient is not said to have the condition.
        best_class = max(weights.keys() - {best_class}, key=lambda name: (weights[name], name))
    if best_class is ContextClass.GENERAL:
        return None
    model_class = max(ContextClass, key=lambda name: getattr(scores, name))
    explanation += f"; model: {model_class} {getattr(scores, model_class):.2f}"
    confidence = round(weights[best_class] / sum(weights.values()), 2)
    if best_class is ContextClass.OTHER_PERSON:
        return Verdict(
            context.assertion, Experiencer.FAMILY if is_patient else context.experiencer, confidence, explanation
        )
    return Verdict(_ASSERTIONS[best_class], Experiencer.PATIENT, confidence, explanation)


def _weigh_classes(
    context: Context, rule_class: ContextClass, scores: ContextScores, evidence: Evidence
) -> dict[ContextClass, float]:
    weights = {name: getattr(scores, name) for name in ContextClass}
    look_alike = weights.pop(ContextClass.LOOK_ALIKE)
    if evidence.is_unambiguous_term:
        weights[rule_class] += look_alike
    if context.is_answered:
        # An answer settles whether the condition is present. Whether it is only an example stays open.
        weights[rule_class] += sum(weights.pop(name) for name in _POLARITIES - {rule_class})
    if rule_class is not ContextClass.PRESENT:
        weights[rule_class] = max(weights[rule_class], _MIN_CUE_PROBABILITY)
        weights[rule_class] *= _get_cue_weight(context, rule_class, evidence, scores)
    elif context.is_answered:
        weights[rule_class] *= WEIGHTS.answer
    else:
        weights = {name: weight * _get_class_weight(name, evidence, scores) for name, weight in weights.items()}
    if not evidence.is_unambiguous_term:
        weights[ContextClass.GENERAL] += look_alike * WEIGHTS.look_alike  # both have the same effect
    return weights


def _get_cue_weight(context: Context, rule_class: ContextClass, evidence: Evidence, scores: ContextScores) -> float:
    is_distant = evidence.has_distant_cue
    match None if context.is_answered else rule_class:
        case ContextClass.ABSENT if is_distant:
            return WEIGHTS.presupposed_negation if evidence.is_presupposed else WEIGHTS.distant_negation
        case ContextClass.POSSIBLE if is_distant:
            return WEIGHTS.distant_uncertainty
        case ContextClass.RISK:
            weight = WEIGHTS.distant_hypothesis if is_distant else WEIGHTS.hypothesis
            return weight * compute_register_multiplier(evidence, scores)
        case _:
            return WEIGHTS.cue


def _get_class_weight(name: ContextClass, evidence: Evidence, scores: ContextScores) -> float:
    """Return the weight of a class for a mention that has no cue and no answer."""
    match name:
        case ContextClass.PRESENT:
            exponent = WEIGHTS.sharpness * evidence.supports_other_class
            sharpening = math.exp(exponent * _compute_log_odds(scores.present))
            return sharpening * WEIGHTS.detail**evidence.has_detail * WEIGHTS.question**evidence.is_in_question
        case ContextClass.ABSENT | ContextClass.POSSIBLE:
            return WEIGHTS.supported_polarity if evidence.has_polarity_word else WEIGHTS.polarity
        case ContextClass.OTHER_PERSON if evidence.has_ambiguous_pronoun:
            return WEIGHTS.ambiguous_pronoun
        case ContextClass.OTHER_PERSON:
            return WEIGHTS.supported_experiencer if evidence.has_other_person else WEIGHTS.experiencer
        case ContextClass.RISK:
            return WEIGHTS.general * WEIGHTS.risk * compute_register_multiplier(evidence, scores)
        case _:
            return WEIGHTS.general * compute_register_multiplier(evidence, scores)


def compute_register_multiplier(evidence: Evidence, scores: ContextScores) -> float:
    """Return how much the passage raises the odds of a general statement or a risk."""
    return (
        WEIGHTS.general_word ** min(evidence.general_word_count, _MAX_WORD_COUNT)
        * WEIGHTS.general_word_nearby ** min(evidence.nearby_general_word_count, _MAX_WORD_COUNT)
        * WEIGHTS.patient_word ** min(evidence.patient_word_count, _MAX_WORD_COUNT)
        * WEIGHTS.presupposition**evidence.is_presupposed
        * WEIGHTS.enumeration**evidence.is_in_enumeration
        * WEIGHTS.parentheses**evidence.is_in_parentheses
        * WEIGHTS.scale**evidence.is_in_scale
        * WEIGHTS.handout**evidence.is_in_handout
        * WEIGHTS.opening_sentence**evidence.is_in_opening_sentence
        * _compute_smoothing_multiplier(scores, evidence.neighbor_scores)
    )


def _compute_smoothing_multiplier(scores: ContextScores, neighbor_scores: Sequence[ContextScores]) -> float:
    """The mentions in one passage are usually all about the patient, or all part of a handout or a consent."""
    log_odds = [_compute_log_odds(item.general + item.risk) for item in (scores, *neighbor_scores)]
    return math.exp(WEIGHTS.smoothing * (fmean(log_odds) - log_odds[0]))


def _compute_log_odds(probability: float) -> float:
    return math.log((probability + _MIN_PROBABILITY) / (1 - probability + _MIN_PROBABILITY))


def is_site_cue(token: AnnotatedToken) -> bool:
    return token.meaning.is_site_defined and bool(token.meaning.modifier or token.meaning.experiencer)
