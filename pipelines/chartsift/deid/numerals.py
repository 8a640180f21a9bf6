"""Numbers that are written in words, as in dictated text."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from chartsift.text.patterns import LETTER
from chartsift.text.tokenizer import fold_text, is_hangul

_MAX_RUN_LENGTH = 30


class NumeralRun(NamedTuple):
    start: int
    end: int
    values: list[int]


class Numerals:
    """Each of `entries` is `word=value`. An entry without a value, such as "and", only joins two numerals."""

    def __init__(self, entries: Iterable[str]) -> None:
        pairs = [fold_text(entry).partition("=")[::2] for entry in entries]
        self._values = {word.strip(): int(value) for word, value in pairs if word and value}
        numeral = _build_choice(self._values)
        conjunction = _build_choice(word for word, value in pairs if not value)
        # The lookahead rejects most offsets before the alternation is tried.
        initials = re.escape("".join(sorted({word[0] for word in self._values}))) or r"^\s\S"
        # Korean and Russian compounds have no separator, so a run may end inside a word.
        self._numeral = re.compile(numeral)
        self._run = re.compile(
            rf"(?=[{initials}])(?<!{LETTER}){numeral}"
            rf"(?:(?:[ -]{conjunction}[ -]|,? |-)?{numeral}){{0,{_MAX_RUN_LENGTH}}}"
        )

    def find_runs(self, folded_text: str, start: int, end: int) -> Iterator[NumeralRun]:
        """Yield each sequence of consecutive numerals in `folded_text[start:end]`."""
        for run in self._run.finditer(folded_text, start, end):
            matches = list(self._numeral.finditer(folded_text, *run.span()))
            last_match = matches[-1]
            is_word_prefix = folded_text[run.end() : run.end() + 1].isalpha() and not is_hangul(last_match[0][0])
            if is_word_prefix and len(matches) > 1 and not folded_text[last_match.start() - 1].isalpha():
                # In "ninety tender", "ten" is not a numeral.
                del matches[-1]
            yield NumeralRun(run.start(), matches[-1].end(), [self._values[match[0]] for match in matches])


def _build_choice(words: Iterable[str]) -> str:
    return f"(?:{'|'.join(map(re.escape, sorted(words, key=len, reverse=True))) or '(?!)'})"
