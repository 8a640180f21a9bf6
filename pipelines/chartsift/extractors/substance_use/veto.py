"""Estimate the probability that a clause is not about the patient's own use, from the model and the text around it."""

from bisect import bisect_right
from dataclasses import dataclass
from statistics import fmean

from chartsift.extractors.substance_use.clauses import Clause, Origin, asserts_use
from chartsift.extractors.substance_use.evidence import Evidence, is_verb
from chartsift.extractors.substance_use.statements import Statement
from chartsift.languages.meanings import Modifier, Scope, Section, Unit
from chartsift.nlp.document import Document
from chartsift.nlp.evidence import EvidenceCollector
from chartsift.nlp.fusion import compute_register_multiplier, is_site_cue
from chartsift.nlp.labels import LabelClassifier
from chartsift.nlp.layout import Role
from chartsift.schema.enums import Experiencer
from chartsift.schema.mentions import ContextScores


@dataclass(frozen=True, slots=True)
class VetoWeights:
    """Multipliers of the model's odds against the patient's own use, fitted on the development notes."""

    # For a general statement or a risk.
    general: float = 0.4
    register_exponent: float = 0.38  # of the multiplier that the passage's words give
    corroborated: float = 0.5
    denial: float = 0.3
    reported_denial: float = 0.03  # "denies", "never", or a field's value
    bare_mention: float = 1.75
    rate: float = 0.25
    # For another person's use.
    experiencer: float = 0.08
    supported_experiencer: float = 0.3
    ambiguous_pronoun: float = 1.0
    experiencer_of_denial: float = 0.2
    field_experiencer: float = 0.1
    look_alike: float = 0.1


WEIGHTS = VetoWeights()
_MIN_PROBABILITY = 0.01
# In the patient's history, a clause with smaller odds needs no analysis of its passage.
_MIN_CORROBORATED_ODDS = 0.25
# The words after the verb of a plain assertion that no rule matches: "Smokes in the garden".
_MAX_ASSERTION_PLAIN_WORDS = 2


class VetoEstimator:
    def __init__(self, document: Document) -> None:
        self._document, self._collector = document, EvidenceCollector(document)

    def compute_probability(self, statement: Statement) -> float:
        """Return the probability that the clause is general, advice, someone else's or a look-alike."""
        clause = statement.clause
        scores = get_clause_scores(clause, self._document)
        # The model is not trained on ellipses, such as "he does not".
        is_ellipsis = clause.sentence.tokens[clause.mention_indexes[0]].meaning.is_ellipsis
        if not scores or not clause.traits.is_scored or is_ellipsis or has_site_cue(clause):
            return 0
        mean = ContextScores(0, 0, *map(fmean, list(zip(*scores, strict=True))[2:]))
        patient_probability = mean.present + mean.absent + mean.possible + _MIN_PROBABILITY
        if clause.origin is not Origin.PROSE or self._is_answered_question(clause):
            # An answered field is a statement, even though its label reads as a heading.
            may_be_other = mean.other_person > _MIN_PROBABILITY and self._is_under_other_person(clause)
            weight = mean.other_person * WEIGHTS.field_experiencer * may_be_other
        elif is_corroborated(clause) and 1 - patient_probability < _MIN_CORROBORATED_ODDS * patient_probability:
            weight = 0
        else:
            weight = self._weigh_prose(statement, mean)
        return weight / (weight + patient_probability)

    def _weigh_prose(self, statement: Statement, scores: ContextScores) -> float:
        clause, is_denial = statement.clause, statement.evidence.is_negative
        sentence, index = clause.sentence, clause.mention_indexes[0]
        evidence = self._collector.collect(sentence, index, sentence.get_context(index))
        # The model is unreliable on a short sentence with no subject.
        is_plain = self._is_plain_assertion(clause)
        node = self._document.layout[sentence.index]
        is_answer = node.role is Role.FIELD and any(
            token.is_substance_mention and token.end <= node.label_end for token in sentence.tokens
        )
        is_reported_denial = is_denial and (
            statement.evidence is Evidence.NEVER or is_answer or _has_reporting_cue(clause)
        )
        has_rate = any(amount.period_days or amount.is_cumulative for amount in statement.use.amounts) or any(
            token.meaning.is_vague_frequency or token.meaning.unit is Unit.SESSION for token in clause.tokens
        )
        general_weight: float = (
            WEIGHTS.general
            * compute_register_multiplier(evidence, scores) ** WEIGHTS.register_exponent
            * WEIGHTS.corroborated ** is_corroborated(clause)
            * WEIGHTS.denial**is_denial
            * WEIGHTS.reported_denial**is_reported_denial
            * WEIGHTS.bare_mention ** (statement.evidence is Evidence.LISTED)
            * WEIGHTS.rate**has_rate
        )
        if clause.has_ambiguous_pronoun:
            other_weight = WEIGHTS.ambiguous_pronoun
        elif evidence.has_other_person:
            other_weight = WEIGHTS.supported_experiencer
        else:
            names_patient = any(token.meaning.experiencer is Experiencer.PATIENT for token in sentence.tokens[:index])
            other_weight = 0 if is_plain or names_patient else WEIGHTS.experiencer
        is_unambiguous = (
            is_reported_denial
            or (is_plain and not any(token.is_plain_or_ignored for token in sentence.tokens))
            or (len(clause.mention_indexes) > 1 and is_verb(sentence.tokens[index]))  # "drinks beer"
            or any(sentence.tokens[other].meaning.is_site_defined for other in clause.mention_indexes)
        )
        return (
            (scores.risk + scores.general * (not is_plain)) * general_weight
            + scores.other_person * other_weight * WEIGHTS.experiencer_of_denial**is_denial
            + scores.look_alike * WEIGHTS.look_alike * (not is_unambiguous)
        )

    def _is_answered_question(self, clause: Clause) -> bool:
        mention = clause.sentence.tokens[clause.mention_indexes[0]]
        index = bisect_right(self._document.layout, mention.start, key=lambda node: node.start) - 1
        return mention.answer is not None and self._document.layout[index].role is Role.QUESTION

    def _is_plain_assertion(self, clause: Clause) -> bool:
        """Return whether `clause` is a short statement with an implied subject, with no lead-in or advice heading."""
        document, sentence = self._document, clause.sentence
        mention = sentence.tokens[clause.mention_indexes[0]]
        plain_words = [token for token in sentence.tokens if token.is_plain_or_ignored]
        return (
            bool(
                is_verb(mention) or mention.meaning.status or any(asserts_use(token.meaning) for token in clause.tokens)
            )
            and len(plain_words) <= (_MAX_ASSERTION_PLAIN_WORDS if is_verb(mention) else 0)
            and all(token.start > mention.start for token in plain_words)
            and sentence.section not in (Section.ADVICE, Section.FAMILY)
            and all(document.layout[index].opens_section for index in document.get_ancestors(sentence.index))
        )

    def _is_under_other_person(self, clause: Clause) -> bool:
        """Return whether the clause's line, a line that contains it, or a bare label before it names another person."""
        document, index = self._document, clause.sentence.index
        node, previous = document.layout[index], document.layout[max(0, index - 1)]
        ancestors = (document.layout[other] for other in document.get_ancestors(index))
        nodes = [node, *(ancestor for ancestor in ancestors if not ancestor.opens_section)]
        if previous.role is not Role.FIELD or "\n" not in document.text[previous.end : node.start]:
            nodes.append(previous)
        labels = document.pack.get_component(LabelClassifier)
        return any(labels.names_other_person(document.text[other.start : other.end]) for other in nodes)


def is_corroborated(clause: Clause) -> bool:
    """Return whether `clause` is a form's field, or prose in the patient's own history."""
    is_field = clause.origin in (Origin.STATUS_FIELD, Origin.DETAIL)
    return is_field or clause.sentence.section in (Section.SOCIAL, Section.HISTORY)


def has_site_cue(clause: Clause) -> bool:
    return any(map(is_site_cue, clause.tokens))


def get_clause_scores(clause: Clause, document: Document) -> list[ContextScores]:
    mentions = (clause.sentence.tokens[index] for index in clause.mention_indexes)
    return [scores for mention in mentions if (scores := document.get_context_scores(mention.start, mention.end))]


def _has_reporting_cue(clause: Clause) -> bool:
    """Return whether the sentence has a word such as "denies" or "never", which general statements rarely have."""
    return any(
        token.meaning.modifier is Modifier.NEVER
        or (token.meaning.modifier is Modifier.NEGATED and token.meaning.scope is Scope.LIST)
        for token in clause.sentence.tokens
    )
