"""Parse a date in a note, so that it can be shifted."""

import re
from datetime import date

from chartsift.deid.cues import IdentifierCues
from chartsift.schema.enums import DateOrder

# The lookbehind follows the first digit, so that the search can skip to digits.
_NUMERIC_DATE = re.compile(r"(\d(?<![\d./-]\d)\d?)([-/.]) ?(\d\d?)\2 ?((?:19|20)?\d\d)(?![\d%]|[-/.,]\d)")
_MAX_MONTH, _MAX_DAY = 12, 31


def infer_date_order(
    text: str, cues: IdentifierCues, configured_order: str | None, note_date: date | None
) -> DateOrder | None:
    """Return the order of day and month in the note's numeric dates, or None if it is unknown or contradictory.

    Dates that are valid in only one order decide. Without any, `configured_order` and the language must not disagree.
    """
    orders = set()
    for first, _, second, year in _NUMERIC_DATE.findall(text):
        # With a two-digit year, only a recent one tells a date from a dose schedule such as 14/10/12.
        is_recent = note_date and not cues.pack.profile.year_first and (note_date.year - int(year)) % 100 <= 1
        if len(year) == 4 or is_recent:
            orders.add(_get_forced_order(int(first), int(second)))
    orders.discard(None)
    if not orders:
        # A pack without `day_first` is for a language, such as English, that uses both orders.
        orders = {DateOrder.DAY_FIRST} if cues.pack.profile.day_first else set()
        orders |= {DateOrder(configured_order)} if configured_order else set()
    return orders.pop() if len(orders) == 1 else None


def parse_date(folded_text: str, cues: IdentifierCues, date_order: DateOrder | None, note_year: int) -> date | None:
    """Return the date in `folded_text`, or None if it is incomplete, invalid, or ambiguous without a `date_order`."""
    numbers = re.findall(r"\d+", folded_text)
    words = re.findall(r"[^\W\d]+", folded_text)
    named_months = [cues.month_numbers[word] for word in words if word in cues.month_numbers]
    if len(numbers) + len(named_months) != 3 or len(named_months) > 1:
        return None
    if any(len(number) not in {1, 2, 4} for number in numbers):
        return None
    if len(numbers[0]) == 4 or (cues.pack.profile.year_first and len(numbers[-1]) < 4 and not named_months):
        year, *other_numbers = numbers
        month, day = [*named_months, *map(int, other_numbers)]
    else:
        *other_numbers, year = numbers
        first, second = [*map(int, other_numbers), *named_months]
        order = (
            DateOrder.DAY_FIRST if named_months or first == second else _get_forced_order(first, second) or date_order
        )
        if order is None:
            return None
        day, month = (first, second) if order is DateOrder.DAY_FIRST else (second, first)
    if len(year) == 1:
        return None
    try:
        return date(int(year) if len(year) == 4 else _expand_year(int(year), note_year + 1), month, day)
    except ValueError:
        return None


def _get_forced_order(first: int, second: int) -> DateOrder | None:
    """Return the order if exactly one makes the two numbers a day and a month."""
    if not 0 < min(first, second) <= _MAX_MONTH < max(first, second) <= _MAX_DAY:
        return None
    return DateOrder.DAY_FIRST if first > second else DateOrder.MONTH_FIRST


def _expand_year(two_digit_year: int, max_year: int) -> int:
    return max_year - (max_year - two_digit_year) % 100
