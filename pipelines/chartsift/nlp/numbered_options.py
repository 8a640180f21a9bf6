"""Read a list of numbered options, such as "1) never 2) former 3) current", and the number that selects one."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from chartsift.languages.tokens import AnnotatedToken

_CIRCLED_DIGITS = "⓪①②③④⑤⑥⑦⑧⑨"


class OptionMarker(NamedTuple):
    number: int
    token_count: int


def match_marker(tokens: Sequence[AnnotatedToken], index: int = 0) -> OptionMarker | None:
    """Match "②", "(2)", "2)", "2." or "2 =" at `index`."""
    texts = [token.text for token in tokens[index : index + 3]] + ["", "", ""]
    if len(texts[0]) == 1 and texts[0] in _CIRCLED_DIGITS:
        return OptionMarker(_CIRCLED_DIGITS.index(texts[0]), 1)
    offset = int(texts[0] == "(")
    digit, suffix = texts[offset : offset + 2]
    is_marker = len(digit) == 1 and digit in "0123456789" and suffix in {")", ".", "="}
    return OptionMarker(int(digit), offset + 2) if is_marker else None


def split_options(tokens: Sequence[AnnotatedToken]) -> dict[int, list[AnnotatedToken]]:
    """Map each option's number to its tokens. The result is empty unless `tokens` are two or more options."""
    first = match_marker(tokens)
    if not first or first.number > 1:
        return {}
    options: dict[int, list[AnnotatedToken]] = {}
    index, number = 0, first.number - 1
    while index < len(tokens):
        marker = match_marker(tokens, index)
        if marker and marker.number == number + 1:
            index, number = index + marker.token_count, marker.number
            options[number] = []
        else:
            options[number].append(tokens[index])
            index += 1
    return options if len(options) > 1 and all(options.values()) else {}


def match_selection(tokens: Sequence[AnnotatedToken]) -> OptionMarker | None:
    """Match an answer that starts with an option's marker, or is only a number."""
    is_number = len(tokens) == 1 and tokens[0].number in range(len(_CIRCLED_DIGITS))
    return OptionMarker(int(tokens[0].number or 0), 1) if is_number else match_marker(tokens)


def split_legend(tokens: Sequence[AnnotatedToken]) -> dict[float | None, list[AnnotatedToken]]:
    """Map each code in "0 = never, 1 = former" to its tokens. The result is empty if `tokens` are no legend."""
    entries = [
        list(group) for is_separator, group in groupby(tokens, lambda token: token.text in ",;/") if not is_separator
    ]
    legend = {code.number: [token for token in rest if token.text not in "=-:"] for code, *rest in entries}
    return legend if len(legend) > 1 and None not in legend and all(legend.values()) else {}
