"""Combine a note's statements about one substance into one status."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from chartsift.extractors.substance_use.clauses import Origin
from chartsift.extractors.substance_use.evidence import Evidence, is_verb
from chartsift.extractors.substance_use.fusion import explain_status, is_doubtful, is_vetoed, revise_statement
from chartsift.extractors.substance_use.statements import Statement
from chartsift.languages.meanings import FieldType, Modifier, Section, UsePattern, UseStatus
from chartsift.nlp.document import Document
from chartsift.nlp.numbers import CALENDAR_YEARS, DATE_TEXT, merge_numbers

_STATUS_BY_EVIDENCE = {
    Evidence.LISTED: UseStatus.CURRENT,
    Evidence.NONE: UseStatus.NONE,
    Evidence.NEVER: UseStatus.NEVER,
    Evidence.EVER: UseStatus.EVER,
    Evidence.NARRATIVE_PAST: UseStatus.CURRENT,
    Evidence.IMPLIED: UseStatus.CURRENT,
    Evidence.FORMER: UseStatus.FORMER,
    Evidence.CURRENT: UseStatus.CURRENT,
}
# A correction is at most this many sentences away from the statement that it makes.
_MAX_CORRECTION_DISTANCE = 3


@dataclass(frozen=True, slots=True)
class UseSummary:
    status: UseStatus
    decisive: Statement
    statements: Sequence[Statement]  # in text order
    confidence: float | None
    explanation: str

    @property
    def use_statements(self) -> list[Statement]:
        """The statements that report use, strongest first. Empty for a non-user."""
        if self.status in (UseStatus.NONE, UseStatus.NEVER):
            return []
        statements = (statement for statement in self.statements if not statement.evidence.is_negative)
        return sorted(statements, key=lambda statement: -statement.evidence)


def summarize_use(statements: Sequence[Statement], document: Document) -> UseSummary | None:
    """Return None if `statements` give no status."""
    statements = [statement for statement in statements if not is_vetoed(statement.clause)]
    statements = _drop_doubtful(_drop_outdated(_drop_reference_ranges(statements), document))
    statements = _apply_status_fields(_apply_never(statements, document))
    strongest = max(statements, key=lambda statement: statement.evidence, default=None)
    if strongest is None or strongest.evidence is Evidence.VALUE:
        return None
    revised = revise_statement(strongest, document)
    statements, strongest = [revised if statement is strongest else statement for statement in statements], revised
    has_stopped = strongest.evidence in (Evidence.EVER, Evidence.NARRATIVE_PAST) and any(
        statement.evidence is Evidence.NONE for statement in statements
    )
    status = UseStatus.FORMER if has_stopped else _STATUS_BY_EVIDENCE[strongest.evidence]
    return UseSummary(status, strongest, statements, *explain_status(status, strongest, document))


def _drop_reference_ranges(statements: Sequence[Statement]) -> Sequence[Statement]:
    """Drop "non-smoker < 3.8" and "smoker < 5.5", where opposite statuses each have a number with no unit."""
    entries = [statement for statement in statements if _has_unitless_number(statement)]
    if not {statement.mention.meaning.status for statement in entries} >= {UseStatus.NONE, UseStatus.CURRENT}:
        return statements
    indexes = {statement.clause.sentence.index for statement in entries}
    return [statement for statement in statements if statement.clause.sentence.index not in indexes]


def _has_unitless_number(statement: Statement) -> bool:
    use = statement.use
    has_quantity = use.amounts or use.duration_days or use.days_ago or use.years or use.ages
    following = (token for token in statement.clause.tokens if token.start >= statement.mention.end)
    return not has_quantity and any(token.number for token in following)


def _drop_doubtful(statements: Sequence[Statement]) -> Sequence[Statement]:
    """Keep a doubtful statement only if it agrees with the others, and they have no amount."""
    doubts = [is_doubtful(statement.clause) for statement in statements]
    reliable = [statement for statement, has_doubt in zip(statements, doubts, strict=True) if not has_doubt]
    evidence = max((statement.evidence for statement in reliable), default=Evidence.VALUE)
    if evidence in (Evidence.VALUE, Evidence.LISTED, Evidence.EVER):
        return statements
    has_amount = any(statement.use.amounts for statement in reliable)
    status = _STATUS_BY_EVIDENCE[evidence]
    compatible = {status} if evidence.is_negative else {status, UseStatus.EVER}
    return [
        statement
        for statement, has_doubt in zip(statements, doubts, strict=True)
        if not has_doubt or (not has_amount and _STATUS_BY_EVIDENCE.get(statement.evidence) in compatible)
    ]


def _drop_outdated(statements: Sequence[Statement], document: Document) -> Sequence[Statement]:
    """Drop the statements that a correction, or an entry with a later date, contradicts."""
    candidates = [statement for statement in statements if statement.evidence > Evidence.LISTED]
    if len({_STATUS_BY_EVIDENCE[statement.evidence] for statement in candidates}) < 2:
        return statements
    latest = (
        _find_correction(candidates, document)
        or _find_latest_entry(candidates, document)
        or _find_later_cessation(candidates, document)
    )
    if not latest:
        return statements
    evidence = max(statement.evidence for statement in candidates if statement.clause is latest.clause)
    if evidence.is_negative:
        return [statement for statement in statements if statement.evidence.is_negative]
    # A denial still shows that use with no stated end has stopped.
    keeps_denials = evidence < Evidence.IMPLIED
    return [
        statement
        for statement in statements
        if statement.evidence <= evidence and (keeps_denials or not statement.evidence.is_negative)
    ]


def _find_correction(candidates: Sequence[Statement], document: Document) -> Statement | None:
    """Return the last statement if it is in an addendum or a correction."""
    index = candidates[-1].clause.sentence.index
    first_index = min(index, max(candidates[0].clause.sentence.index + 1, index - _MAX_CORRECTION_DISTANCE))
    nodes = (document.layout[other] for other in (*document.get_ancestors(index), *range(first_index, index + 1)))
    terms = (term for node in nodes for term in document.annotate_form_terms(node.start, node.end))
    return candidates[-1] if any(term.meaning.field_type is FieldType.CORRECTION for term in terms) else None


def _find_latest_entry(candidates: Sequence[Statement], document: Document) -> Statement | None:
    """In a log whose entries all have a date, return the latest, unless it is a denial after earlier use."""
    years = list(takewhile(bool, (_find_entry_year(statement, document) for statement in candidates)))
    if len(years) < len(candidates) or len(set(years)) < 2:
        return None
    latest = candidates[years.index(max(years))]
    return None if latest.evidence.is_negative else latest


def _find_later_cessation(candidates: Sequence[Statement], document: Document) -> Statement | None:
    """Return a cessation if each report of current use has an earlier year in its label or field: "In 2019: smokes"."""
    cessations = [statement for statement in candidates if statement.evidence is Evidence.FORMER]
    latest = max(cessations, key=lambda statement: statement.cessation.years, default=None)
    if not latest or not latest.cessation.years:
        return None
    for statement in candidates:
        if statement.evidence is Evidence.CURRENT:
            node = document.layout[statement.clause.sentence.index]
            end = node.end if statement.clause.origin is Origin.STATUS_FIELD else node.label_end
            numbers = (token.number for token in document.annotate_range(node.start, end))
            if not any(CALENDAR_YEARS.start <= (number or 0) < max(latest.cessation.years) for number in numbers):
                return None
    return latest


def _find_entry_year(statement: Statement, document: Document) -> float:
    tokens = merge_numbers(document.annotate_sentence(statement.clause.sentence.index))
    return max((token.number or 0 for token in tokens if token.text == DATE_TEXT), default=0)


def _apply_never(statements: Sequence[Statement], document: Document) -> Sequence[Statement]:
    """Beside a lifelong denial, a passing mention of use is more likely a general statement or another person's."""
    denial_indexes = {
        statement.clause.sentence.index for statement in statements if statement.evidence is Evidence.NEVER
    }
    return [
        statement
        for statement in statements
        if not denial_indexes
        or statement.clause.sentence.index in denial_indexes
        or not (_is_passing(statement) or _follows_other_person(statement, document))
    ]


def _follows_other_person(statement: Statement, document: Document) -> bool:
    """Return whether `statement` is prose that omits its subject, after a sentence that starts with another person."""
    clause, index = statement.clause, statement.clause.sentence.index
    if clause.origin is not Origin.PROSE or not index or not document.pack.profile.drops_subject:
        return False
    names_subject = any(token.meaning.experiencer for token in clause.sentence.tokens)
    return not names_subject and any(
        token.meaning.names_other_person for token in document.annotate_sentence(index - 1)[:2]
    )


def _is_passing(statement: Statement) -> bool:
    """Return whether `statement` is prose outside the social history, with no amount, date or particular product."""
    clause = statement.clause
    return (
        clause.origin is Origin.PROSE
        and clause.sentence.section is not Section.SOCIAL
        and statement.mention.meaning.is_generic_substance
        and all(token.number is None for token in clause.tokens)
    )


def _apply_status_fields(statements: Sequence[Statement]) -> Sequence[Statement]:
    """A status field that denies use outranks what amounts and bare mentions imply."""
    denials = {statement.evidence for statement in statements if statement.clause.origin is Origin.STATUS_FIELD}
    if Evidence.NEVER in denials and max(denials) is Evidence.NEVER:
        return [
            statement
            for statement in statements
            if statement.clause.origin is Origin.STATUS_FIELD
            or _is_admitted_rate(statement)
            or not Evidence.NEVER < statement.evidence <= Evidence.IMPLIED
        ]
    if denials & {Evidence.NONE, Evidence.FORMER}:
        statements = [statement for statement in statements if not _is_listed_current_use(statement)]
    if Evidence.NONE in denials:
        return [
            replace(statement, evidence=Evidence.EVER) if _may_be_past_use(statement) else statement
            for statement in statements
            if _may_be_past_use(statement) or not (statement.evidence is Evidence.IMPLIED and _is_passing(statement))
        ]
    return statements


def _is_admitted_rate(statement: Statement) -> bool:
    """As in "on further questioning he admits to five cigarettes a day"."""
    clause = statement.clause
    has_rate = any(amount.period_days for amount in statement.use.amounts)
    return has_rate and any(token.meaning.is_affirmation for token in clause.tokens)


def _is_listed_current_use(statement: Statement) -> bool:
    """As in "the risk factors are age, diabetes and current smoking"."""
    tokens = statement.clause.sentence.tokens
    return (
        statement.evidence is Evidence.CURRENT
        and not is_verb(statement.mention)
        and _is_passing(statement)
        and any(token.meaning.condition for token in tokens)
    )


def _may_be_past_use(statement: Statement) -> bool:
    """After "Current smoker: no", "Packs a day: 2", "Smoking history: yes" or a diagnosis describes a former smoker."""
    meaning = statement.mention.meaning
    return statement.evidence is Evidence.IMPLIED and (
        (statement.clause.origin is Origin.DETAIL and bool(statement.use.amounts))
        or meaning.modifier is Modifier.HISTORICAL
        or (meaning.use_pattern is UsePattern.DISORDER and not statement.use.amounts)
    )
