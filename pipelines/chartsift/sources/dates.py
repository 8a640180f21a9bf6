"""Parse a source's dates and times, in the one format that it uses throughout."""

import re
import warnings
from datetime import date, datetime
from zoneinfo import ZoneInfo

from dateutil import parser

from chartsift.errors import ChartsiftError
from chartsift.sources.ids import parse_text

ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d(?:$|[T ])")
VALID_YEARS = range(1850, 2300)
# The minimum and maximum dates of SQL Server, .NET and Oracle, which stand for "unknown".
_PLACEHOLDER_YEARS = frozenset({1, 1753, 4712, 9999})
_AMBIGUOUS_ORDER = "the source's dates could be day first or month first: set `date_order` to dmy or mdy"
_ZERO_DATE = "0000-00-00"
_NUMERIC_DATE = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?(?:\d{4}|\d\d)(?!\d)")
_KOREAN_DATE = re.compile(r"(\d{4}) ?[년.] ?(\d\d?) ?[월.] ?(\d\d?)[일.]?")


class DateParser:
    """Call `observe` on every date first, so that one such as 25/03/2024 decides the field order for all."""

    def __init__(self, date_order: str | None, timezone: str) -> None:
        self._configured_order, self._timezone = date_order, ZoneInfo(timezone)
        self._observed_orders: set[str] = set()
        self._needs_order = False

    def observe(self, value: str | None) -> None:
        if value and (match := _NUMERIC_DATE.match(value.strip())):
            first, second = int(match[1]), int(match[3])
            self._needs_order |= first != second
            if min(first, second) <= 12 < max(first, second) or match[2] == ".":
                self._observed_orders.add("mdy" if second > 12 else "dmy")

    def get_order(self) -> str | None:
        return self._configured_order or (
            next(iter(self._observed_orders)) if len(self._observed_orders) == 1 else None
        )

    def check_order(self) -> None:
        if self._needs_order and not self.get_order():
            raise ChartsiftError(_AMBIGUOUS_ORDER)

    def parse_datetime(self, value: str | None) -> datetime | None:
        """Return the local time, or None for a null or a placeholder. Raise `ValueError` for an incomplete date."""
        value = parse_text(value)
        if value is None or value.startswith(_ZERO_DATE):
            return None
        try:
            timestamp = datetime.fromisoformat(value)
        except ValueError:
            timestamp = self._parse_non_iso(value)
        if timestamp.year in _PLACEHOLDER_YEARS:
            return None
        if timestamp.year not in VALID_YEARS:
            raise ValueError
        return timestamp.astimezone(self._timezone) if timestamp.tzinfo else timestamp.replace(tzinfo=self._timezone)

    def parse_date(self, value: str | None) -> date | None:
        timestamp = self.parse_datetime(value)
        return timestamp.date() if timestamp else None

    def _parse_non_iso(self, value: str) -> datetime:
        match = _NUMERIC_DATE.match(value)
        order = self.get_order()
        if match and not order and int(match[1]) != int(match[3]):
            raise ChartsiftError(_AMBIGUOUS_ORDER)
        if match and int(match[3 if order == "dmy" else 1]) > 12:
            raise ValueError
        value = _KOREAN_DATE.sub(r"\1-\2-\3", value)
        try:
            # The warning about an unknown time zone would quote the cell.
            with warnings.catch_warnings(action="ignore", category=parser.UnknownTimezoneWarning):
                # A missing part comes from `default`, so an incomplete date gives two different results.
                first_result, second_result = (
                    parser.parse(value, dayfirst=bool(match) and order == "dmy", default=datetime(part, part, part))
                    for part in (1, 3)
                )
        except ValueError, OverflowError:
            raise ValueError from None
        if first_result != second_result:
            raise ValueError
        return first_result
