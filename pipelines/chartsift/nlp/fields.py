"""Separate a form's `label: value` fields, and move their numbers before their units."""

from collections.abc import Sequence
from itertools import pairwise

from chartsift.languages.meanings import FILLER, NO_MEANING, Link, Meaning
from chartsift.languages.tokens import AnnotatedToken

_MAX_LABEL_TOKENS = 5
_MIN_COLUMN_GAP = 3


def create_token_after(previous: AnnotatedToken, text: str, meaning: Meaning = NO_MEANING) -> AnnotatedToken:
    """Create a zero-width token at the end of `previous`."""
    return AnnotatedToken(previous.end, previous.end, text, meaning)


def find_label_start(tokens: Sequence[AnnotatedToken], colon_index: int) -> int:
    """A label is one word, a measure such as "packs/day", or the few words after a gap between columns."""
    for index in range(colon_index - 1, max(0, colon_index - 1 - _MAX_LABEL_TOKENS), -1):
        if tokens[index].text in {":", ";", ","} or tokens[index].number is not None:
            break
        if tokens[index].start - tokens[index - 1].end >= _MIN_COLUMN_GAP and tokens[index - 1].text != ":":
            return index
    word_index = colon_index - 1
    while word_index > 1 and tokens[word_index].meaning.is_filler:
        word_index -= 1
    start = word_index
    if tokens[word_index].meaning.is_time_unit:
        while start > 1 and _continues_measure(tokens[start - 1]):
            start -= 1
    return start if tokens[start - 1].number is None else word_index


def split_fields(tokens: list[AnnotatedToken]) -> list[AnnotatedToken]:
    """Insert a semicolon where the next label starts: "Tobacco: no Alcohol: yes"."""
    colon_indexes = [index for index, token in enumerate(tokens) if token.text == ":"]
    for previous_colon_index, colon_index in reversed(list(pairwise(colon_indexes))):
        start = find_label_start(tokens, colon_index)
        label = tokens[start]
        if label.meaning.modifier or label.meaning.experiencer or label.number is not None:
            continue
        if start > previous_colon_index + 1 and tokens[start - 1].is_alphanumeric:
            tokens.insert(start, create_token_after(tokens[start - 1], ";"))
        elif start > previous_colon_index + 2 and tokens[start - 1].text == "/" and _is_value(tokens[start - 2]):
            tokens[start - 1] = create_token_after(tokens[start - 2], ";")
    return tokens


def move_numbers_before_units(tokens: list[AnnotatedToken]) -> list[AnnotatedToken]:
    """Rewrite "Packs/day: 0.5" as "0.5 packs/day"."""
    colon_indexes = [
        index for index, token in enumerate(tokens[:-1]) if token.text == ":" and tokens[index + 1].number is not None
    ]
    for colon_index in colon_indexes:
        start = colon_index
        while start > 0 and (_continues_measure(tokens[start - 1]) or tokens[start - 1].text in {"(", ")"}):
            start -= 1
        end = colon_index + 2
        while end < len(tokens) and _continues_number(tokens[end]):
            end += 1
        label = [token for token in tokens[start:colon_index] if token.text not in {"(", ")"}]
        precedes_time_unit = end < len(tokens) and tokens[end].meaning.is_time_unit
        if any(map(_is_measure, label)) and not precedes_time_unit:
            units = [token for token in tokens[end : end + 1] if token.meaning.unit]
            if not (units and any(token.meaning.unit for token in label)):
                reordered = [*tokens[colon_index + 1 : end], *units, *label]
                end += len(units)
                # Padding keeps the remaining colon indexes valid.
                padding = [create_token_after(reordered[-1], " ", FILLER)] * (end - start - len(reordered))
                tokens[start:end] = [*reordered, *padding]
    return tokens


def _is_measure(token: AnnotatedToken) -> bool:
    return bool(token.meaning.unit or token.meaning.is_time_unit or token.meaning.link)


def _continues_measure(token: AnnotatedToken) -> bool:
    return _is_measure(token) or token.meaning.is_filler or token.text == "/"


def _continues_number(token: AnnotatedToken) -> bool:
    return token.number is not None or token.text in {"-", "/", "~"} or token.meaning.link is Link.RANGE


def _is_value(token: AnnotatedToken) -> bool:
    meaning = token.meaning
    return token.number is not None or bool(
        meaning.modifier
        or meaning.is_affirmation
        or meaning.is_vague_frequency
        or meaning.is_time_unit
        or meaning.status
    )
