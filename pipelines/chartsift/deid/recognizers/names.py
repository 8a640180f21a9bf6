"""Names that an honorific, a field label or their own format identifies."""

import re
from collections.abc import Iterator

from chartsift.deid.cues import IdentifierCues
from chartsift.models.common_words import CommonWords
from chartsift.schema.enums import IdentifierLabel
from chartsift.text.patterns import LETTER
from chartsift.text.spans import Span
from chartsift.text.tokenizer import fold_text, is_hangul

_NEXT_WORD = re.compile(
    rf"(?P<separator>,? {{0,2}}|\. ?)(?P<word>{LETTER}{{1,30}}+(?:['’-](?![sS]\b){LETTER}{{1,30}}+){{0,3}}+)"
)
_MAX_NAME_WORDS = 7
# Without this bound, a run of honorifics would take quadratic time.
_MAX_SKIPPED_HONORIFICS = 3
_KOREAN_NAME_LENGTHS = range(2, 5)
_SURNAME_FIRST = re.compile(r"\b([A-ZÀ-Þ]{4,25}),? ([A-ZÀ-Þ][a-zß-ÿ]{2,20})\b")
# A surname with initials, or a given name with a patronymic.
_RUSSIAN_NAME = re.compile(
    r"[А-ЯЁ][а-яё]{1,20}(?:-[А-ЯЁ][а-яё]{1,20})? [А-ЯЁ]\. ?[А-ЯЁ]\.|\b[А-ЯЁ]\. ?[А-ЯЁ]\. ?[А-ЯЁ][а-яё]{2,20}"
    r"|[А-ЯЁ][а-яё]{1,20} [А-ЯЁ][а-яё]{1,20}(?:[оеь][в]?ич(?:а|у|ем|е)?|[ое]вн(?:а|ы|е|у|ой))\b"
)


class IntroducedNameRecognizer:
    """Names after an honorific ("Dr.") or a field label ("Patient:")."""

    def __init__(self, cues: IdentifierCues) -> None:
        self._cues = cues
        honorific, label = cues.build_pattern("titles"), cues.build_pattern("name_labels")
        # The lookbehind rejects most offsets at once.
        self._introduction = re.compile(
            rf"(?<![a-zа-я])(?:(?P<honorific>{honorific})(?:\.? ?\n|\. ?| )|{label} ?: ?)(?= ?{LETTER})"
        )

    def recognize(self, text: str, folded_text: str, start: int, end: int) -> Iterator[Span]:
        for match in self._introduction.finditer(folded_text, start, end):
            follows_label = not match["honorific"]
            if match[0].endswith("\n") and not text[match.start() : match.end()].istitle():
                # At the end of a line, "ms" is a unit and "MR" a finding.
                continue
            if (follows_label or not _is_acronym(text, *match.span())) and (
                name := self._parse_name(text, match.end(), follows_label)
            ):
                yield name

    def _parse_name(self, text: str, offset: int, follows_label: bool) -> Span | None:
        words: list[re.Match[str]] = []
        name_end = 0
        offset = self._skip_honorifics(text, offset)
        while len(words) < _MAX_NAME_WORDS and (match := _NEXT_WORD.match(text, offset)):
            folded_word, offset = fold_text(match["word"]), match.end()
            if not words and folded_word in self._cues.honorifics:
                # The last honorifics of a longer run are introductions of their own.
                return None
            if is_hangul(folded_word[0]):
                is_name = follows_label and not words and len(folded_word) in _KOREAN_NAME_LENGTHS
                is_name = is_name and not self._cues.is_clinical_term(folded_word)
                return Span(*match.span("word"), IdentifierLabel.NAME) if is_name else None
            if words and _is_name_boundary(match["separator"], words, follows_label):
                break
            # Directly after an honorific, even a common word is a name: "Dr. Day".
            is_after_honorific = not words and not follows_label
            is_initial = self._is_initial(match, is_after_honorific)
            if is_initial or folded_word not in self._cues.name_particles:
                is_degree = name_end and _is_short_acronym(match["word"]) and not words[0]["word"].isupper()
                is_next_label = text[offset : offset + 2].lstrip(" ")[:1] == ":"
                if (
                    is_degree
                    or is_next_label
                    or not (is_initial or self._is_name_word(match["word"], is_after_honorific))
                ):
                    break
                name_end = offset
            words.append(match)
        # After a label, one capitalised word followed by lower case starts a sentence.
        is_sentence = follows_label and len(words) == 1 and text[name_end : name_end + 1] == " "
        if not name_end or (is_sentence and text[name_end + 1 : name_end + 2].islower()):
            return None
        return Span(words[0].start("word"), name_end, IdentifierLabel.NAME)

    def _skip_honorifics(self, text: str, offset: int) -> int:
        for _ in range(_MAX_SKIPPED_HONORIFICS):
            match = _NEXT_WORD.match(text, offset)
            if not match or fold_text(match["word"]) not in self._cues.honorifics:
                break
            offset = match.end()
        return offset

    def _is_initial(self, match: re.Match[str], is_after_honorific: bool) -> bool:
        """A letter that is also a word, such as "A", needs an honorific before it or a dot after it."""
        word = match["word"]
        if len(word) > 1 or not word.isupper():
            return False
        return (
            is_after_honorific
            or match.string.startswith(".", match.end())
            or fold_text(word) not in self._cues.common_words
        )

    def _is_name_word(self, word: str, is_after_honorific: bool) -> bool:
        cues, folded_word = self._cues, fold_text(word)
        if not word[0].isupper() or folded_word in cues.allowed_words:
            return False
        if folded_word in cues.common_words or folded_word in cues.number_labels:
            return is_after_honorific and not word.isupper()
        return is_after_honorific or not cues.is_clinical_term(folded_word)


class RussianNameRecognizer:
    def recognize(self, text: str, folded_text: str, start: int, end: int) -> Iterator[Span]:
        if not text.isascii():
            yield from (Span(*match.span(), IdentifierLabel.NAME) for match in _RUSSIAN_NAME.finditer(text, start, end))


class SurnameFirstRecognizer:
    """An upper-case surname and a given name with no cue word, as in a page footer: "VENNICK Orla"."""

    def __init__(self, cues: IdentifierCues, common_words: CommonWords) -> None:
        self._cues, self._common_words = cues, common_words

    def recognize(self, text: str, folded_text: str, start: int, end: int) -> Iterator[Span]:
        for match in _SURNAME_FIRST.finditer(text, start, end):
            if not any(map(self._is_ordinary_word, match.groups())):
                yield Span(*match.span(), IdentifierLabel.NAME)

    def _is_ordinary_word(self, word: str) -> bool:
        return self._common_words.is_common_in_any_case(word) or self._cues.is_kept_word(fold_text(word))


def _is_acronym(text: str, start: int, end: int) -> bool:
    """In mixed-case text, "MS" and "DR" are diseases and not honorifics."""
    honorific = text[start:end].strip(". ")
    return honorific.isupper() and len(honorific) > 1 and not text[end : end + 3].isupper()


def _is_short_acronym(word: str) -> bool:
    return word.isupper() and len(word) in {2, 3}


def _is_name_boundary(separator: str, words: list[re.Match[str]], follows_label: bool) -> bool:
    """A name continues past a dot after an initial, and past the comma of "Patient: Surname, Given"."""
    if "." in separator:
        return len(words[-1]["word"]) > 1
    if "," in separator:
        return not (follows_label and len(words) == 1)
    return separator == "  "
