"""Rewrite the amounts, periods and dates of a verb-final language into the order that the rules expect."""

from collections.abc import Sequence
from dataclasses import replace

from chartsift.languages.meanings import (
    AFFIRMATION,
    CUMULATIVE_UNITS,
    FILLER,
    NO_MEANING,
    TERMINATOR,
    Direction,
    Link,
    Meaning,
    Modifier,
    Unit,
)
from chartsift.languages.tokens import AnnotatedToken

_RANGE_MARKS = frozenset({"-", "~", "∼", "〜"})
_PERIOD_PARTICLE = Meaning(link=Link.EVERY, is_filler=True)
_MAX_PERIOD_COUNT = 12


def is_particle(token: AnnotatedToken) -> bool:
    return token.is_only_filler and token.text not in _RANGE_MARKS


def merge_amounts(tokens: list[AnnotatedToken]) -> list[AnnotatedToken]:
    """Rewrite "1 pack half" as "1.5 packs", and "1 pack ~ 2 packs" as "1-2 packs"."""
    merged: list[AnnotatedToken] = []
    for index, token in enumerate(tokens):
        follows_amount = (
            len(merged) > 1
            and merged[-2].number is not None
            and (merged[-1].meaning.unit or merged[-1].meaning.duration_days)
        )
        precedes_unit = index + 1 < len(tokens) and tokens[index + 1].meaning.unit
        if follows_amount and token.meaning.number == 0.5 and not precedes_unit:
            merged[-2] = replace(merged[-2], number=(merged[-2].number or 0) + 0.5)
        elif token.text in _RANGE_MARKS or token.meaning.link is Link.RANGE:
            upper_bound = tokens[index + 1 : index + 3]
            if (
                follows_amount
                and len(upper_bound) == 2
                and upper_bound[0].number is not None
                and upper_bound[1].meaning == merged[-1].meaning
            ):
                merged.pop()
            merged.append(token if token.text in "-~" or token.meaning is not NO_MEANING else replace(token, text="~"))
        else:
            merged.append(token)
    return merged


def move_periods(tokens: list[AnnotatedToken]) -> list[AnnotatedToken]:
    """Rewrite "2 weeks-in" as "fortnightly", and "week 2 times" as "2 times weekly"."""
    tokens = list(tokens)
    next_index = 0
    while next_index < len(tokens):
        index, next_index = next_index, next_index + 1
        token, previous = tokens[index], tokens[max(0, index - 1)]
        meaning = token.meaning
        is_denominator = (previous.text == "/" and previous.end == token.start) or previous.meaning.link is Link.EVERY
        if is_denominator or meaning.unit or meaning.link or not meaning.is_time_unit:
            continue
        following = tokens[next_index].meaning if next_index < len(tokens) else NO_MEANING
        has_particle = following.link is Link.EVERY and following.is_filler
        count_start = _skip_particles(tokens, next_index + has_particle)
        count_end = _find_number_end(tokens, count_start)
        counted = tokens[count_end].meaning if count_start < count_end < len(tokens) else NO_MEANING
        counts_sessions = counted.unit is Unit.SESSION or counted.duration_days == 1
        period_days = meaning.period_days or 0
        if meaning.duration_days:
            period_start = _find_number_start(tokens, index)
            numbers = [other.number for other in tokens[period_start:index] if other.number is not None]
            period_count = (numbers[0] + numbers[-1]) / 2 if numbers else 1
            is_rate = meaning.duration_days < 365 and counted.unit and counted.unit not in CUMULATIVE_UNITS
            is_period = has_particle or (period_count == 1 and (is_rate or counts_sessions))
            if not (is_period and 0 < period_count <= _MAX_PERIOD_COUNT):
                continue
            period_days, period_end = period_count * meaning.duration_days, next_index + has_particle
            tokens[period_start:period_end] = [
                AnnotatedToken(tokens[period_start].start, token.end, token.text, Meaning(period_days=period_days))
            ]
            next_index, count_end = period_start + 1, count_end - (period_end - period_start - 1)
        if counts_sessions and (counted.unit is Unit.SESSION or period_days >= 7):
            tokens.insert(count_end, tokens.pop(next_index - 1))
            next_index = count_end + 1
    return [token.with_meaning(FILLER) if token.meaning == _PERIOD_PARTICLE else token for token in tokens]


def move_cessation_dates(tokens: list[AnnotatedToken]) -> list[AnnotatedToken]:
    """Rewrite "5 years ago quit" as "quit 5 years ago", which separates the date from a preceding duration of use."""
    tokens = list(tokens)
    cessation_indexes = [
        index
        for index, token in enumerate(tokens)
        if token.meaning.modifier is Modifier.STOPPED and token.meaning.direction is Direction.BACKWARD
    ]
    for index in cessation_indexes:
        date_end = index
        while date_end > 0 and (
            is_particle(previous := tokens[date_end - 1]) or (previous.is_mention and not previous.meaning.unit)
        ):
            date_end -= 1
        date_start = date_end
        while date_start > 0 and (
            (previous := tokens[date_start - 1]).meaning.duration_days or previous.meaning.link or is_particle(previous)
        ):
            date_start -= 1
            if previous.meaning.duration_days:
                break
        if date_start == date_end or tokens[date_start].number is None:
            date_start = _find_number_start(tokens, date_start)
        date_tokens = tokens[date_start:date_end]
        if any(token.meaning.link or (token.number or 0) > 1900 for token in date_tokens):
            end = index + 1
            while end < len(tokens) and (is_particle(tokens[end]) or tokens[end].meaning == AFFIRMATION):
                end += 1
            # A modifier of the cessation itself ("tried", "advised") must remain adjacent to it.
            if end == len(tokens) or not tokens[end].meaning.modifier:
                tokens[date_start:end] = [*tokens[date_end:end], *date_tokens]
                if end < len(tokens) and tokens[end].text == "(":
                    tokens[end] = tokens[end].with_meaning(TERMINATOR)
    return tokens


def _find_number_end(tokens: Sequence[AnnotatedToken], start: int) -> int:
    """Return the index after the number, range or fraction at `start`, or `start` if there is none."""
    end = start
    while end < len(tokens) and tokens[end].number is not None:
        is_linked = (
            end + 2 < len(tokens)
            and tokens[end + 2].number is not None
            and (tokens[end + 1].text in {"-", "~", "/"} or tokens[end + 1].meaning.link is Link.RANGE)
        )
        if not is_linked:
            return end + 1
        end += 2
    return end


def _find_number_start(tokens: Sequence[AnnotatedToken], end: int) -> int:
    """Return the index of the number, range or fraction that ends before `end`, or `end` if there is none."""
    return next((start for start in (end - 3, end - 1) if start >= 0 and _find_number_end(tokens, start) == end), end)


def _skip_particles(tokens: Sequence[AnnotatedToken], start: int) -> int:
    return next((index for index in range(start, len(tokens)) if not is_particle(tokens[index])), len(tokens))
