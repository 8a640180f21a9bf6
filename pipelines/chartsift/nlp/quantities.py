"""Parse amounts, frequencies, durations and dates from the tokens of one clause."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import NamedTuple

from chartsift.languages.meanings import (
    CONTAINED_UNITS,
    CUMULATIVE_UNITS,
    NO_MEANING,
    PRODUCT_UNITS,
    Conjunction,
    Link,
    Meaning,
    Modifier,
    Unit,
)
from chartsift.languages.tokens import AnnotatedToken
from chartsift.nlp.numbers import CALENDAR_YEARS, DATE_TEXT, merge_numbers

DAYS_PER_YEAR = 365.0
_MAX_LINK_DISTANCE = 3
_MAX_VARIETY_DISTANCE = 40  # characters from an amount to the variety after it


@dataclass(slots=True)
class Amount:
    value: float
    meaning: Meaning  # of its unit; NO_MEANING for a number with only a period
    start: int
    is_restatement: bool  # in parentheses or after "that is"
    is_implicit: bool = False  # a singular unit with no number: "a pack a day", but also "cigarette smoker"
    period_days: float | None = None
    variety: str | None = None
    starts_range: bool = False  # "from a pack to 5 cigarettes"
    sessions_per_week: float | None = None  # set where each amount has its own days of the week

    @property
    def unit(self) -> Unit | None:
        return self.meaning.unit

    @property
    def is_cumulative(self) -> bool:
        return self.meaning.unit in CUMULATIVE_UNITS


@dataclass(slots=True)
class Quantities:
    amounts: list[Amount] = field(default_factory=list)
    period_days: float | None = None  # the first period, for amounts that have none: "drinks daily, 2 beers"
    sessions_per_week: float | None = None
    duration_days: float | None = None
    days_ago: float | None = None
    since_year: int | None = None
    years: list[int] = field(default_factory=list)
    ages: list[float] = field(default_factory=list)
    is_closed_range: bool = False  # the years or ages include both ends of a range
    is_time_bounded: bool = False  # the duration is a limit: "more than 30 days"
    occasion_amounts: list[Amount] = field(default_factory=list)  # stated to be for a single occasion


class _Period(NamedTuple):
    end: int
    days: float


def parse_quantities(clause_tokens: Sequence[AnnotatedToken]) -> Quantities:
    tokens: list[AnnotatedToken] = []
    bound_indexes = set()
    for token in merge_numbers(clause_tokens):
        if token.meaning.is_bound:
            bound_indexes.add(len(tokens))
        if not token.is_only_filler or token.number is not None:
            tokens.append(token)
    return _QuantityParser(tokens, bound_indexes).parse()


class _QuantityParser:
    def __init__(self, tokens: Sequence[AnnotatedToken], bound_indexes: set[int]) -> None:
        """`bound_indexes` are the indexes of the tokens that followed a word such as "over"."""
        self._tokens, self._bound_indexes, self._cursor, self._result = tokens, bound_indexes, 0, Quantities()
        self._restatement_depth = 0
        self._weekday_sessions: list[float] = []
        self._variety: str | None = None
        self._amounts_without_period: list[Amount] = []
        self._leading_period_days: float | None = None  # a period that precedes its amount

    def parse(self) -> Quantities:
        while self._cursor < len(self._tokens):
            self._parse_next_token()
        result = self._result
        if len(self._weekday_sessions) == len(result.amounts) > 1:
            result.sessions_per_week = min(7, sum(self._weekday_sessions))
            for amount, sessions in zip(result.amounts, self._weekday_sessions, strict=True):
                amount.sessions_per_week = sessions
        elif len(result.amounts) == 1 and len(self._weekday_sessions) > 1:
            result.sessions_per_week = min(7, sum(self._weekday_sessions))
        result.occasion_amounts = [amount for amount in result.occasion_amounts if (amount.period_days or 1) <= 1]
        if longest_period := max((amount.period_days or 0 for amount in result.amounts), default=0):
            # In "12 a week, up to 6 at a time" the second amount is part of the first.
            peaks = [
                amount
                for amount in result.occasion_amounts
                if (amount.period_days or 0) < longest_period and not amount.sessions_per_week
            ]
            result.amounts = [amount for amount in result.amounts if amount not in peaks]
        has_explicit_amount = any(not amount.is_implicit and not amount.is_cumulative for amount in result.amounts)
        result.amounts = [
            amount
            for amount in result.amounts
            if not (amount.is_implicit and amount.unit in PRODUCT_UNITS)
            or (amount.period_days and not has_explicit_amount)
        ]
        return result

    def _get_meaning(self, index: int) -> Meaning:
        return self._tokens[index].meaning if 0 <= index < len(self._tokens) else NO_MEANING

    def _get_number(self, index: int) -> float | None:
        return self._tokens[index].number if 0 <= index < len(self._tokens) else None

    def _match_period(self, index: int) -> _Period | None:
        """Match "daily", "per week" or "every 2 days" at `index`."""
        meaning = self._get_meaning(index)
        if meaning.period_days and not meaning.unit:
            return _Period(index + 1, meaning.period_days)
        if index + 1 < len(self._tokens) and (meaning.link is Link.EVERY or self._tokens[index].text == "/"):
            count = self._tokens[index + 1].number
            unit_index = index + (2 if count else 1)
            time_unit = self._get_meaning(unit_index)
            days = time_unit.duration_days or (None if time_unit.unit else time_unit.period_days)
            if days and time_unit.link is not Link.AGO:
                return _Period(unit_index + 1, days * (count or 1))
        return None

    def _parse_next_token(self) -> None:
        index, result = self._cursor, self._result
        token = self._tokens[index]
        meaning = token.meaning
        self._cursor += 1
        self._restatement_depth += (token.text == "(" or meaning.link is Link.EQUALS) - (token.text == ")")
        if meaning.variety:
            self._variety = meaning.variety
            for amount in result.amounts[-1:]:
                if token.start - amount.start <= _MAX_VARIETY_DISTANCE and not self._has_adjacent_variety(amount):
                    amount.variety = meaning.variety
        if meaning.link is Link.RANGE and result.amounts and self._follows_amount(index):
            result.amounts[-1].starts_range = True
        elif period := self._match_period(index):
            self._cursor = period.end
            self._set_period(period.days)
        elif meaning.sessions_per_week is not None:
            self._weekday_sessions.append(meaning.sessions_per_week)
            result.sessions_per_week = result.sessions_per_week or meaning.sessions_per_week
        elif token.text == DATE_TEXT and not self._is_dated_event(index):
            return  # the date on which the entry was recorded
        elif token.number is not None:
            amount_count = len(result.amounts)
            self._parse_number(token.number, index)
            if result.amounts and self._is_per_occasion(index):
                # A bare number has the unit of the amount before it.
                is_bare = len(result.amounts) == amount_count
                amount = result.amounts[-1]
                if not is_bare and amount_count and not self._match_period(self._cursor):
                    amount.period_days = None  # the period before an earlier amount does not apply
                result.occasion_amounts.append(
                    replace(amount, value=token.number, period_days=None) if is_bare else amount
                )
        elif meaning.multiplier is not None and meaning.unit:
            self._parse_unit(1, index)
        elif meaning.multiplier is not None and meaning.duration_days:
            self._parse_duration(meaning.multiplier * meaning.duration_days, index, index)

    def _follows_amount(self, index: int) -> bool:
        previous = self._get_meaning(index - 1)
        is_period = previous.period_days or self._match_period(index - 2)
        return bool(previous.unit or is_period)

    def _is_dated_event(self, index: int) -> bool:
        meanings = [self._get_meaning(other) for other in range(index - _MAX_LINK_DISTANCE, index)]
        return any(
            meaning.modifier is Modifier.STOPPED or meaning.link in (Link.SINCE, Link.UNTIL) for meaning in meanings
        )

    def _is_per_occasion(self, number_index: int) -> bool:
        if self._get_meaning(number_index + 1).is_time_unit or self._get_meaning(number_index + 1).unit is Unit.SESSION:
            return False
        following = self._tokens[number_index + 1 : number_index + 1 + _MAX_LINK_DISTANCE]
        nearby = takewhile(lambda token: token.number is None and token.text not in ",;", following)
        previous = self._get_meaning(number_index - 1 - bool(self._get_meaning(number_index - 1).variety))
        return Link.OCCASION in (previous.link, *(token.meaning.link for token in nearby))

    def _has_adjacent_variety(self, amount: Amount) -> bool:
        """Return whether a variety is named in or directly before `amount`, and not just earlier in the clause."""
        preceding = [token for token in self._tokens if token.start < amount.start]
        # A variety that is not itself a unit also applies across a number: "soju 2 bottles beer 1 bottle".
        words = [token for token in preceding if token.number is None and not token.meaning.period_days]
        candidates = [*preceding[-1:], *(token for token in words[-1:] if not token.meaning.unit)]
        return bool(amount.meaning.variety) or any(token.meaning.variety for token in candidates)

    def _set_period(self, days: float) -> None:
        for amount in self._amounts_without_period:
            amount.period_days = days
        if not self._amounts_without_period:
            self._leading_period_days = days
        self._result.period_days = self._result.period_days or days
        self._amounts_without_period = []

    def _parse_number(self, value: float, index: int) -> None:
        tokens, result = self._tokens, self._result
        token, unit_index = tokens[index], self._find_unit_index(index)
        unit, previous = self._get_meaning(unit_index), self._get_meaning(index - 1)
        is_restatement = self._restatement_depth > 0
        if unit.unit is Unit.SESSION or (unit.duration_days == 1 and self._get_period_days(unit_index + 1) >= 7):
            self._cursor = unit_index + 1
            self._parse_sessions(value)
        elif unit.unit and not (value in CALENDAR_YEARS and unit.unit in PRODUCT_UNITS):
            self._cursor = unit_index + 1
            self._parse_unit(value, unit_index)
        elif int(value) in CALENDAR_YEARS and value.is_integer():
            self._detect_closed_range(result.years, index)
            result.years.append(int(value))
            if Link.SINCE in (previous.link, self._get_meaning(index + 1).link, self._get_meaning(index + 2).link):
                result.since_year = int(value)
            self._cursor += bool(unit.duration_days)
        elif Link.AGE in (previous.link, unit.link, unit.duration_days and self._get_meaning(unit_index + 1).link) or (
            self._get_meaning(index - 3).link is Link.AGE
            and (previous.link is Link.RANGE or tokens[index - 1].text == "-")
        ):
            self._detect_closed_range(result.ages, index)
            result.ages.append(value)
            self._cursor += bool(unit.duration_days)
        elif unit.duration_days:
            self._cursor = unit_index + 1
            self._parse_duration(value * unit.duration_days, index, unit_index)
        elif cumulative_unit := self._find_preceding_cumulative_unit(index):
            if not any(amount.is_cumulative for amount in result.amounts):
                result.amounts.append(Amount(value, Meaning(unit=cumulative_unit), token.start, False))
        elif result.amounts and (unit.sessions_per_week is not None or result.amounts[-1].starts_range):
            self._add_amount(Amount(value, result.amounts[-1].meaning, token.start, is_restatement))
        elif self._match_period(unit_index) and not (index and tokens[index - 1].is_plain):
            self._add_amount(Amount(value, NO_MEANING, token.start, is_restatement))
        elif result.amounts and result.amounts[-1].is_implicit and self._is_count_of(result.amounts[-1], index):
            result.amounts[-1].value, result.amounts[-1].is_implicit = value, False

    def _is_count_of(self, amount: Amount, number_index: int) -> bool:
        """As the number in "daily cigarette count is 15" is."""
        preceding = self._tokens[max(0, number_index - 2) : number_index]
        is_near = any(token.start == amount.start for token in preceding)
        return is_near and bool(amount.period_days) and amount.unit in PRODUCT_UNITS

    def _find_unit_index(self, number_index: int) -> int:
        """Return the index at which a number's unit would be. One plain word or sign may precede it."""
        meaning = self._tokens[number_index].meaning
        index = number_index if meaning.unit or meaning.duration_days else number_index + 1
        if index + 1 < len(self._tokens):
            token = self._tokens[index]
            if token.text == "+" or ((token.is_plain or token.text == "-") and self._get_meaning(index + 1).unit):
                return index + 1
        return index

    def _find_preceding_cumulative_unit(self, number_index: int) -> Unit | None:
        """As in "pack years: 30"."""
        for distance in (1, 2):
            unit = self._get_meaning(number_index - distance).unit
            if unit in CUMULATIVE_UNITS and not self._tokens[number_index - 1].is_plain:
                return unit
        return None

    def _get_period_days(self, index: int) -> float:
        period = self._match_period(index)
        return period.days if period else self._leading_period_days or 0

    def _detect_closed_range(self, earlier_values: Sequence[float], index: int) -> None:
        if earlier_values and index > 1 and earlier_values[-1] < (self._tokens[index].number or 0):
            numbers = [
                token.number
                for token in self._tokens[max(0, index - 3) : index]
                if not (token.meaning.duration_days or token.meaning.link or token.text in {"-", "~"})
            ]
            self._result.is_closed_range |= numbers[-1:] == [earlier_values[-1]]

    def _parse_sessions(self, count: float) -> None:
        self._cursor, days = self._match_period(self._cursor) or (self._cursor, self._leading_period_days or 0)
        self._leading_period_days = None
        if days and not self._result.sessions_per_week:
            self._result.sessions_per_week = count * 7 / days

    def _parse_unit(self, value: float, index: int) -> None:
        token, following = self._tokens[index], self._get_meaning(index + 1)
        meaning = token.meaning
        multiplier = 1.0 if meaning.multiplier is None else meaning.multiplier
        if meaning.unit is Unit.SESSION:
            self._parse_sessions(value * multiplier)
            return
        self._variety = meaning.variety or self._variety
        amount = Amount(value * multiplier, meaning, token.start, self._restatement_depth > 0)
        if half_index := self._find_trailing_half(index):
            amount.value, self._cursor = amount.value + 0.5 * multiplier, half_index + 1
        # "A beer or two"
        precedes_or_two = following.conjunction is Conjunction.OR and self._get_number(index + 2) == 2
        if value == 1 and precedes_or_two and not self._get_meaning(index + 3).unit:
            amount.value, self._cursor = amount.value * 1.5, index + 3
        # In "a glass of beer", the second unit is not a second amount.
        previous, amounts = self._tokens[index - 1], self._result.amounts
        if index and amounts and amounts[-1].start == previous.start and previous.number is None:
            return
        amount.is_implicit = all(other.number is None for other in self._tokens[max(0, index - 2) : index + 1])
        amount.period_days = meaning.period_days
        self._add_amount(amount)

    def _find_trailing_half(self, unit_index: int) -> int | None:
        """Return the index of the half in "2 packs and a half" or "2 packs 1/2", or None."""
        token = self._tokens[unit_index]
        has_conjunction = self._get_meaning(unit_index + 1).conjunction is Conjunction.AND
        half_index = unit_index + 1 + has_conjunction
        is_counted = has_conjunction or token.number is not None or self._get_number(unit_index - 1) is not None
        if self._get_number(half_index) != 0.5 or not is_counted:
            return None
        following = self._get_meaning(half_index + 1)
        names_contents = (token.meaning.unit, following.unit) in CONTAINED_UNITS.items()
        return half_index if names_contents or not (following.unit or following.duration_days) else None

    def _add_amount(self, amount: Amount) -> None:
        amount.variety = self._variety
        if not amount.period_days and not self._match_period(self._cursor):
            amount.period_days = self._leading_period_days
        self._result.amounts.append(amount)
        if not amount.period_days and not amount.is_cumulative:
            self._amounts_without_period.append(amount)

    def _parse_duration(self, days: float, number_index: int, unit_index: int) -> None:
        if not (self._result.days_ago or self._result.duration_days):
            self._result.is_time_bounded = not self._bound_indexes.isdisjoint(range(number_index, unit_index + 2))
        links = {self._get_meaning(index).link for index in (number_index - 1, unit_index, unit_index + 1)}
        if Link.AGO in links and Link.SINCE not in {*links, self._get_meaning(number_index - 2).link}:
            self._result.days_ago = self._result.days_ago or days
        else:
            self._result.duration_days = self._result.duration_days or days
