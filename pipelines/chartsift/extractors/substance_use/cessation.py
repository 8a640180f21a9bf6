"""Detect cessation and relapse in a clause, and separate the cessation date from the quantities of use."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, groupby, takewhile
from typing import NamedTuple

from chartsift.extractors.substance_use.clauses import (
    SEPARATORS,
    Clause,
    describes_use,
    ends_phrase,
    is_phrase_delimiter,
)
from chartsift.languages.meanings import NEGATIONS, Direction, Link, Modifier, Scope, UseStatus
from chartsift.languages.tokens import AnnotatedToken
from chartsift.nlp.context import Context, compute_context
from chartsift.nlp.document import Sentence
from chartsift.nlp.quantities import Quantities, parse_quantities

# A more recent cessation still counts as current use.
MIN_CESSATION_DAYS = 7
_MAX_MODIFIERS = 16
_MAX_COUNT = 1000  # a larger number is a year


class StatusChange(NamedTuple):
    modifier: Modifier | None  # the last of STOPPED, ATTEMPT and CURRENT in the clause
    resumption_index: int | None  # of the last word, such as "now" or "again", that introduces use


class ClauseQuantities(NamedTuple):
    use: Quantities  # amount and duration
    cessation: Quantities  # date


def find_cessation_index(tokens: Sequence[AnnotatedToken]) -> int | None:
    """Return the index of the first word for a cessation, or of the first one after a relapse."""
    explicit_indexes = [
        index
        for index, token in enumerate(tokens)
        if token.meaning.modifier is Modifier.STOPPED or token.meaning.status is UseStatus.FORMER
    ]
    relapse_indexes = (
        index
        for index, token in enumerate(tokens)
        if token.meaning.modifier is Modifier.CURRENT and token.meaning.scope is Scope.LIST
    )
    relapse_index = max(relapse_indexes, default=-1)
    final_indexes = (index for index in explicit_indexes if index > relapse_index)
    until_indexes = (index for index, token in enumerate(tokens) if token.meaning.link is Link.UNTIL)
    return next(chain(final_indexes, explicit_indexes, until_indexes), None)


def find_last_status_change(clause: Clause) -> StatusChange:
    change: Modifier | None = None
    resumption_index = None
    modifier_indexes = [index for index, token in enumerate(clause.tokens) if token.meaning.modifier]
    for clause_index in modifier_indexes[-_MAX_MODIFIERS:]:
        sentence, index = clause.positions[clause_index]
        meaning = sentence.tokens[index].meaning
        if meaning.modifier is Modifier.ATTEMPT and not sentence.get_context(index).is_non_factual:
            change = Modifier.ATTEMPT
        elif meaning.modifier is Modifier.STOPPED and not _has_other_object(sentence.tokens, index):
            context = _get_cessation_context(sentence, index)
            # "Resumed after ten years of abstinence"
            is_interruption = (
                change is Modifier.CURRENT
                and meaning.scope is not Scope.LIST
                and _follows_duration(sentence.tokens, index)
            )
            if not context.is_non_factual and not is_interruption:
                has_failed = context.is_negated or context.has_any(Modifier.ATTEMPT)
                change = Modifier.ATTEMPT if has_failed else Modifier.STOPPED
        elif meaning.modifier is Modifier.CURRENT and _introduces_use(sentence, index):
            change, resumption_index = Modifier.CURRENT, clause_index
    return StatusChange(change, None if change is Modifier.STOPPED else resumption_index)


def split_at_cessation(
    tokens: Sequence[AnnotatedToken], cessation_index: int | None, resumption_index: int | None
) -> ClauseQuantities:
    """A time next to the cessation word dates the cessation. Amounts after "now" replace the earlier ones."""
    cessation, use_tokens = Quantities(), tokens
    if cessation_index is not None:
        start, end = _find_cessation_phrase(tokens, cessation_index)
        cessation = parse_quantities(tokens[start:end])
        if cessation.days_ago or cessation.years or cessation.ages or cessation.duration_days:
            use_tokens = [*tokens[:start], *(token for token in tokens[start:end] if token.is_mention), *tokens[end:]]
        elif tokens[0].meaning.link is Link.SINCE and not any(token.is_mention for token in tokens[:start]):
            cessation, use_tokens = parse_quantities(tokens[:start]), tokens[start:]  # "Since 2010, abstinent"
        else:
            cessation = replace(parse_quantities(tokens), duration_days=None)
    use = parse_quantities(_select_reported(use_tokens))
    if cessation.duration_days and cessation.days_ago:
        # "Quit 5 years ago after 30 years"
        use.duration_days, cessation.duration_days = use.duration_days or cessation.duration_days, None
    if cessation_index is not None and resumption_index is not None and resumption_index > cessation_index:
        use.years, use.ages, use.since_year = [], [], None
    if resumption_index is not None and (latest := parse_quantities(tokens[resumption_index:])).amounts:
        use.amounts = latest.amounts + [amount for amount in use.amounts if amount.is_cumulative]
        use.period_days, use.sessions_per_week = latest.period_days, latest.sessions_per_week
        use.duration_days = latest.duration_days or (use.duration_days if cessation_index is None else None)
    return ClauseQuantities(use, cessation)


def split_at_negation(tokens: Sequence[AnnotatedToken], mention: AnnotatedToken, use: Quantities) -> ClauseQuantities:
    """A time in the negated mention's phrase dates the cessation. A time in another phrase is the duration of use."""
    cessation_tokens: list[AnnotatedToken] = []
    use_tokens: list[AnnotatedToken] = []
    for _, group in groupby(tokens, is_phrase_delimiter):
        phrase = list(group)
        is_date = any(token.meaning.link in (Link.SINCE, Link.AGO) for token in phrase) and not any(
            token.is_mention for token in phrase
        )
        (cessation_tokens if is_date or any(token is mention for token in phrase) else use_tokens).extend(phrase)
    times = parse_quantities(use_tokens)
    use = replace(use, duration_days=times.duration_days, years=times.years, ages=times.ages, since_year=None)
    return ClauseQuantities(use, parse_quantities(cessation_tokens))


def _select_reported(tokens: Sequence[AnnotatedToken]) -> Sequence[AnnotatedToken]:
    """Drop the days with no use and the limits, as in "6 beers on Saturdays, none on weekdays, advised 2 a day"."""
    selected: list[AnnotatedToken] = []
    for _, group in groupby(tokens, _ends_predicate):
        phrase = list(group)
        is_denial = any(
            token.meaning.modifier in NEGATIONS or token.meaning.status is UseStatus.NONE for token in phrase
        )
        has_days = any(token.meaning.sessions_per_week or token.meaning.period_days for token in phrase)
        if not (is_denial and has_days and all(token.number is None for token in phrase)):
            selected += takewhile(lambda token: token.meaning.modifier is not Modifier.HYPOTHETICAL, phrase)
    return selected if any(token.meaning.unit for token in selected) else tokens


def _find_cessation_phrase(tokens: Sequence[AnnotatedToken], cessation_index: int) -> tuple[int, int]:
    start, end = cessation_index, cessation_index + 1
    while end < len(tokens) and not _ends_cessation_phrase(tokens[end]) and not _is_counted_unit(tokens, end):
        end += 1
    is_backward = tokens[cessation_index].meaning.direction is Direction.BACKWARD
    if is_backward and all(token.number is None for token in tokens[start:end]):
        while start > 0 and not _ends_cessation_phrase(tokens[start - 1]) and not _ends_use_phrase(tokens[start - 1]):
            start -= 1
    # A trailing count belongs to the unit or period after it.
    while end < len(tokens) and tokens[end].text not in SEPARATORS and _is_count(tokens[end - 1]):
        end -= 1
    return start, end


def _follows_duration(tokens: Sequence[AnnotatedToken], index: int) -> bool:
    words = [token for token in tokens[max(0, index - 2) : index] if not token.meaning.is_filler]
    return bool(words) and bool(words[-1].meaning.duration_days) and not tokens[index].meaning.is_predicate


def _get_cessation_context(sentence: Sentence, index: int) -> Context:
    """A negation in another phrase denies something else: "quit 2004 drugs none", "no tobacco (quit 2004)"."""
    tokens = sentence.tokens
    context = sentence.get_context(index)
    ends = (end for end in range(index + 1, len(tokens)) if tokens[end].number or _ends_predicate(tokens[end]))
    start = index if index and tokens[index - 1].text == "(" else 0
    if context.is_negated and not compute_context(tokens[start : next(ends, len(tokens))], index - start).is_negated:
        return replace(context, modifiers=context.modifiers - NEGATIONS)
    return context


def _introduces_use(sentence: Sentence, index: int) -> bool:
    """Return whether a word such as "now" or "again" is followed by use, and not by a negation or another topic."""
    tokens, context = sentence.tokens, sentence.get_context(index)
    if context.is_negated or context.is_non_factual:
        return False
    if tokens[index].meaning.scope is Scope.LIST:
        return index == 0 or tokens[index - 1].meaning.modifier not in NEGATIONS
    for token in tokens[index + 1 :]:
        meaning = token.meaning
        if meaning.modifier in (*NEGATIONS, Modifier.STOPPED) or meaning.status in (UseStatus.NONE, UseStatus.FORMER):
            return False
        if meaning.unit or describes_use(meaning) or meaning.link is Link.EVERY or token.text == "/":
            return True
        if token.is_plain or token.text in SEPARATORS:
            return False
    return False


def _has_other_object(tokens: Sequence[AnnotatedToken], index: int) -> bool:
    """As in "stopped aspirin". A cessation word with list scope applies only to substances, and needs no object."""
    meaning = tokens[index].meaning
    if meaning.scope is Scope.LIST or meaning.is_mention or (index and tokens[index - 1].text == ":"):
        return False
    candidates = tokens[index + 1 :] if meaning.direction in (None, Direction.FORWARD) else tokens[:index][::-1]
    return next((token.is_plain for token in candidates if not token.meaning.is_filler), False)


def _ends_predicate(token: AnnotatedToken) -> bool:
    return is_phrase_delimiter(token) or bool(token.meaning.conjunction)


def _ends_cessation_phrase(token: AnnotatedToken) -> bool:
    meaning = token.meaning
    if token.text in SEPARATORS or token.text in {")", "/"} or meaning.link is Link.EVERY:
        return True
    return bool(meaning.period_days or ends_phrase(meaning) or (meaning.unit and not meaning.is_topic))


def _ends_use_phrase(token: AnnotatedToken) -> bool:
    """As the conjunction in "for 20 years and then quit" does."""
    return bool(token.meaning.conjunction) or token.meaning.is_predicate or token.meaning.link is Link.UNTIL


def _is_count(token: AnnotatedToken) -> bool:
    return 0 < (token.number or 0) < _MAX_COUNT


def _is_counted_unit(tokens: Sequence[AnnotatedToken], index: int) -> bool:
    return bool(tokens[index].meaning.unit) and _is_count(tokens[index - 1])
