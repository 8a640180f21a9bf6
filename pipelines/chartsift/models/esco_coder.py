"""Refine an ISCO-08 code with ESCO's list of occupations, which a site names in `esco_files`."""

from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

from chartsift.text.tokenizer import fold_text

_MIN_SIMILARITY = 0.7
_TITLE_CACHE_SIZE = 50_000


class EscoCoder:
    def __init__(self, titles: Iterable[tuple[str, str]]) -> None:
        """`titles` are pairs of a title and its ESCO code. A title that repeats keeps its first code."""
        self._codes_by_unit_group: dict[str, dict[str, str]] = {}
        for title, esco_code in titles:
            unit_group = esco_code.partition(".")[0]
            self._codes_by_unit_group.setdefault(unit_group, {}).setdefault(fold_text(title), esco_code)
        self.find_code = lru_cache(_TITLE_CACHE_SIZE)(self._find_code)

    def _find_code(self, title: str, isco_code: str) -> str | None:
        """Return the ESCO code of the most similar title in the unit group `isco_code`, or None."""
        codes = self._codes_by_unit_group.get(isco_code, {})
        matches = get_close_matches(fold_text(title), codes, 1, _MIN_SIMILARITY)
        return codes[matches[0]] if matches else None
