"""Drop the mentions of a condition that another statement in the same note supersedes."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from chartsift.languages.meanings import NEGATIONS, Conjunction, FieldType, Modifier
from chartsift.nlp.context import Context
from chartsift.nlp.document import Document, Sentence
from chartsift.schema.enums import Assertion, Experiencer, Factor
from chartsift.schema.findings import ConceptFinding, ConditionFinding

# The number of sentences before a statement in which a word such as "addendum" marks it as a correction.
_MAX_CORRECTION_DISTANCE = 2
_MIN_CONTRADICTED_CONFIDENCE = 0.8
# Scores and forms ask about these two together, so "yes" affirms only one of them.
_ALTERNATIVES = frozenset({Factor.STROKE, Factor.TIA})


class Statement(NamedTuple):
    condition: str  # a factor or a concept
    finding: ConditionFinding | ConceptFinding
    sentence: Sentence
    context: Context

    @property
    def is_present(self) -> bool:
        return self.finding.assertion is Assertion.PRESENT and self.finding.holder is Experiencer.PATIENT


def resolve_conflicts(
    document: Document, statements: Sequence[Statement]
) -> Iterator[ConditionFinding | ConceptFinding]:
    statements = _drop_doubtful(_drop_corrected(document, statements))
    events = [statement for statement in statements if statement.condition in _ALTERNATIVES]
    alternatives = {
        id(statement) for pair in pairwise(events) if _are_alternatives(document, *pair) for statement in pair
    }
    named = {event.condition for event in events if event.is_present and id(event) not in alternatives}
    for statement in statements:
        is_other_alternative = id(statement) in alternatives and named and statement.condition not in named
        if not (is_other_alternative and statement.is_present):
            yield statement.finding


def _are_alternatives(document: Document, first: Statement, second: Statement) -> bool:
    start, end = first.finding.end, second.finding.start
    if first.condition == second.condition or not 0 < end - start <= 8:
        return False
    tokens = document.annotate_range(start, end)
    return any(token.text == "/" or token.meaning.conjunction is Conjunction.OR for token in tokens)


def _drop_corrected(document: Document, statements: Sequence[Statement]) -> list[Statement]:
    """A correction supersedes the earlier statements about the patient that contradict it."""
    last_statements: dict[str, Statement] = {}
    for statement in statements:
        if _may_correct(statement):
            last_statements[statement.condition] = statement
    contradicted = [
        statement
        for statement in statements
        if (last := last_statements.get(statement.condition))
        and statement.finding.holder is Experiencer.PATIENT
        and statement.finding.start < last.finding.start
        and statement.is_present != last.is_present
        and statement.finding.assertion in (Assertion.PRESENT, Assertion.ABSENT)
    ]
    corrected = {
        condition
        for condition in {statement.condition for statement in contradicted}
        if _is_correction(document, last_statements[condition].sentence.index)
    }
    dropped = {id(statement) for statement in contradicted if statement.condition in corrected}
    return [statement for statement in statements if id(statement) not in dropped]


def _drop_doubtful(statements: Sequence[Statement]) -> list[Statement]:
    """A note that denies a condition seldom also asserts it, so such an assertion needs a higher confidence."""
    denied = {statement.condition for statement in statements if _is_denial(statement)}
    return [
        statement
        for statement in statements
        if not (statement.is_present and statement.condition in denied)
        or (statement.finding.confidence or 1) >= _MIN_CONTRADICTED_CONFIDENCE
    ]


def _is_denial(statement: Statement) -> bool:
    """A statement such as "no dizziness now" does not deny that there was any."""
    is_absent = statement.finding.assertion is Assertion.ABSENT and statement.finding.holder is Experiencer.PATIENT
    return is_absent and not statement.context.has_any(Modifier.CURRENT, Modifier.STOPPED)


def _may_correct(statement: Statement) -> bool:
    finding = statement.finding
    if finding.holder is not Experiencer.PATIENT:
        # "The diabetes is her mother's, not hers"
        return any(token.meaning.modifier in NEGATIONS for token in statement.sentence.tokens)
    return statement.is_present or _is_denial(statement)


def _is_correction(document: Document, index: int) -> bool:
    indexes = {*range(max(0, index - _MAX_CORRECTION_DISTANCE), index + 1), *document.get_ancestors(index)}
    terms = (term for other in indexes for term in document.annotate_form_terms(*document.sentence_spans[other][:2]))
    return any(term.meaning.field_type is FieldType.CORRECTION for term in terms)
