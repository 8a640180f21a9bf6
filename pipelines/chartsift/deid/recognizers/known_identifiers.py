"""Occurrences of given values: the patient's identifiers from the source, and names found elsewhere in the note."""

import re
from collections.abc import Iterable, Iterator

from ahocorasick_rs import AhoCorasick

from chartsift.deid.cues import IdentifierCues
from chartsift.models.common_words import CommonWords
from chartsift.schema.enums import IdentifierLabel
from chartsift.text.patterns import LETTER
from chartsift.text.spans import Span
from chartsift.text.tokenizer import fold_text, is_hangul

_WORD = re.compile(rf"{LETTER}+")
_SEPARATORS = " .,@()/_-"
_DELETE_SEPARATORS = str.maketrans("", "", _SEPARATORS)
_RUSSIAN_ENDING = re.compile(r"(?<=\w{3})(?:[оеы]го|[оеы]му|[оеыи][мию]|ая|ую|[аяуюеыиоь])$")
_MAX_ENDING_LENGTH = 3
# The upper bound also limits the number of overlapping matches at one offset.
_NAME_WORD_LENGTHS = range(2, 41)
_CASE_CONTEXT_LENGTH = 80
_MIN_VALUE_LENGTH, _MAX_VALUE_LENGTH = 4, 80


class KnownIdentifierRecognizer:
    """Matches the words of `values` as names, and their numbers and e-mail addresses with any separators."""

    def __init__(self, values: Iterable[str], cues: IdentifierCues) -> None:
        folded_values = [fold_text(value) for value in values]
        self._cues = cues
        self._codes = [value for value in folded_values if "@" in value or _has_digit(value)]
        names = (value for value in folded_values if "@" not in value and (" " in value or not _has_digit(value)))
        self._name_stems = _get_name_stems(names, cues) - cues.allowed_words

    def recognize(self, text: str, folded_text: str, start: int, end: int) -> Iterator[Span]:
        compact_text = folded_text[start:end].translate(_DELETE_SEPARATORS) if self._codes else ""
        for code in self._codes:
            chars = [char for char in code[:_MAX_VALUE_LENGTH] if char.isalnum()]
            # The substring test is far cheaper than compiling the pattern.
            if len(chars) >= _MIN_VALUE_LENGTH and "".join(chars) in compact_text:
                pattern = re.compile(rf"(?<![a-z\d]){f'[{_SEPARATORS}]{{0,2}}'.join(chars)}(?![a-z\d])")
                label = IdentifierLabel.CONTACT if "@" in code else IdentifierLabel.ID
                yield from (Span(*match.span(), label) for match in pattern.finditer(folded_text, start, end))
        yield from _find_name_words(text, folded_text, start, end, self._name_stems, self._cues)


class RepeatedNameRecognizer:
    """Matches the words of `names`, except where one is used as an ordinary word: "Rose's pressure rose"."""

    def __init__(self, names: Iterable[str], cues: IdentifierCues, common_words: CommonWords) -> None:
        self._cues, self._common_words = cues, common_words
        self._name_stems = _get_name_stems(names, cues) - cues.allowed_words - cues.common_words

    def recognize(self, text: str, folded_text: str, start: int, end: int) -> Iterator[Span]:
        for span in _find_name_words(text, folded_text, start, end, self._name_stems, self._cues):
            context = text[max(0, span.start - _CASE_CONTEXT_LENGTH) : span.end + _CASE_CONTEXT_LENGTH]
            if context.islower() or not self._common_words.is_frequent_lowercase_word(text[span.start : span.end]):
                yield span


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def _get_name_stems(names: Iterable[str], cues: IdentifierCues) -> set[str]:
    """Return the folded words of `names`, without Russian case endings, and the given name within a Korean name."""
    words = {word for name in names for word in _WORD.findall(fold_text(name)) if len(word) in _NAME_WORD_LENGTHS}
    korean_given_names = {word[-2:] for word in words if is_hangul(word[0]) and len(word) == 3}
    words = (words | korean_given_names) - cues.name_particles - cues.honorifics
    return {_RUSSIAN_ENDING.sub("", word) for word in words}


def _find_name_words(
    text: str, folded_text: str, range_start: int, range_end: int, stems: set[str], cues: IdentifierCues
) -> Iterator[Span]:
    """Yield each word with one of `stems`, in any case. A common word or a clinical term must be capitalised."""
    if not stems:
        return
    matches = AhoCorasick(sorted(stems)).find_matches_as_indexes(folded_text[range_start:range_end], overlapping=True)
    for _, match_start, match_end in matches:
        start, end = range_start + match_start, range_start + match_end
        previous_char, is_korean = folded_text[start - 1 : start], is_hangul(folded_text[start])
        if previous_char.isalpha() and (is_korean or not is_hangul(previous_char)):
            continue
        word_match = _WORD.match(folded_text, start, end + _MAX_ENDING_LENGTH + 1)
        if word_match and not is_korean and not is_hangul(folded_text[end : end + 1]):
            if folded_text[start:end] not in (word_match[0], _RUSSIAN_ENDING.sub("", word_match[0])):
                continue
            end = word_match.end()
        word = folded_text[start:end]
        is_ordinary_word = word in cues.common_words or len(word) < 3 or cues.is_clinical_term(word)
        if is_korean or text[start:end].istitle() or not is_ordinary_word:
            yield Span(start, end, IdentifierLabel.NAME)
