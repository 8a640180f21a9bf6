"""The Aho-Corasick search behind `TermMatcher.build_scanner`. Each term is indexed by its longest word."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from ahocorasick_rs import AhoCorasick

from chartsift.text.terms import CONTINUATION_PREFIX, MIN_FUZZY_LENGTH, WILDCARD, Term, iter_spellings
from chartsift.text.tokenizer import FIRST_HANGUL, is_hangul, iter_tokens, tokenize

# A keyword of at least this length is also found without the space before it.
_MIN_UNSPACED_LENGTH = 5
_NEIGHBOR_WINDOW = 40
# The usual neighbours, which need no tokenisation.
_NEXT_PLAIN_WORD = re.compile(r" ([a-z]{2,}+(?![ß-ɏ])|[а-я]{2,}+(?![^\W\d])|[가-힣])")
_PLAIN_WORD = re.compile(r"[a-z]+|[а-я]+")


class _NonLettersToSpaces(dict[int, str]):
    def __missing__(self, code_point: int) -> str:
        char = chr(code_point)
        self[code_point] = char if char.isalpha() and not is_hangul(char) else " "
        return self[code_point]


_NON_LETTERS_TO_SPACES = _NonLettersToSpaces()


class _Neighbors(NamedTuple):
    """What the words before and after a keyword must start with. Either may be empty."""

    previous_stem: str
    next_stem: str


@dataclass(slots=True)
class _Trigger:
    """The conditions under which a keyword's occurrence is reported. Any one of them suffices."""

    is_unconditional: bool = False
    if_upper_case: bool = False
    # Each term is indexed by the prefix of one of its neighbours.
    by_previous_prefix: dict[str, set[_Neighbors]] = field(default_factory=dict)
    by_next_prefix: dict[str, set[_Neighbors]] = field(default_factory=dict)


class Prefilter:
    def __init__(self, terms: Iterable[Term], corrections: Mapping[str, str], allow_missing_space: bool) -> None:
        triggers: dict[str, _Trigger] = {}
        for term in terms:
            for keys in iter_spellings(term):
                _add_trigger(triggers, _join_syllables(keys), term.requires_upper_case)
        triggers |= {
            typo: triggers[key] for typo, key in corrections.items() if key in triggers and typo not in triggers
        }
        # A hard wrap can break a Korean word after any syllable.
        triggers |= {
            f"{keyword[:index]}\n{keyword[index:]}": trigger
            for keyword, trigger in triggers.items()
            if is_hangul(keyword[0])
            for index in range(1, len(keyword))
        }
        # Most keywords are searched with surrounding spaces, in a copy of the text with spaces for all non-letters.
        # The automaton then checks their word boundaries, so matches inside other words never reach Python.
        self._word_triggers: list[tuple[str, _Trigger]] = []
        self._substring_triggers: list[tuple[str, _Trigger]] = []
        for keyword, trigger in triggers.items():
            stem = keyword.rstrip("*")
            is_substring = (
                not stem.replace(".", "").isalpha()
                or is_hangul(max(keyword))
                or (allow_missing_space and trigger.is_unconditional and len(stem) >= _MIN_UNSPACED_LENGTH)
            )
            (self._substring_triggers if is_substring else self._word_triggers).append((keyword, trigger))
        self._word_automaton = _build_automaton(
            f" {keyword.replace('.', ' ')} ".replace("* ", "") for keyword, _ in self._word_triggers
        )
        self._substring_automaton = _build_automaton(keyword.strip("*") for keyword, _ in self._substring_triggers)

    def find_offsets(self, text: str, folded_text: str) -> Iterator[int]:
        for trigger, start, end in self._find_keywords(folded_text):
            if (
                trigger.is_unconditional
                or (trigger.if_upper_case and text[start:end].isupper())
                or _has_required_neighbor(trigger, folded_text, start, end)
            ):
                yield start

    def _find_keywords(self, folded_text: str) -> Iterator[tuple[_Trigger, int, int]]:
        letters = f" {folded_text.translate(_NON_LETTERS_TO_SPACES)} "
        for index, start, _ in self._word_automaton.find_matches_as_indexes(letters, overlapping=True):
            keyword, trigger = self._word_triggers[index]
            yield trigger, start, start + len(keyword.rstrip("*"))
        if not self._substring_triggers:
            return
        for index, start, end in self._substring_automaton.find_matches_as_indexes(folded_text, overlapping=True):
            keyword, trigger = self._substring_triggers[index]
            if keyword[-1] == "*" or not _is_inside_word(keyword[-1], folded_text[end : end + 1]):
                yield trigger, start, end


def _build_automaton(patterns: Iterable[str]) -> AhoCorasick:
    return AhoCorasick([*patterns], store_patterns=False)


def _join_syllables(keys: tuple[str, ...]) -> list[str]:
    """Join the keys of Korean syllables into words."""
    words = [keys[0]]
    for key in keys[1:]:
        if key[0] == CONTINUATION_PREFIX and len(key) > 1:
            words[-1] += key[1:]
        else:
            words.append(key)
    return words


def _add_trigger(triggers: dict[str, _Trigger], words: list[str], requires_upper_case: bool) -> None:
    index = max(range(len(words)), key=lambda index: (_rank_keyword(words[index]), index))
    word = words[index]
    may_be_acronym = word.isalpha() and 2 <= len(word) <= 4 and word < FIRST_HANGUL
    previous_word = words[index - 1] if index else WILDCARD
    next_word = words[index + 1] if index + 1 < len(words) else WILDCARD
    # A Korean neighbour may be part of a longer word, so only its adjacent syllable is compared.
    is_korean = any(is_hangul(word[-1]) or is_hangul(word[0]) for word in words)
    neighbors = _Neighbors("", "") if is_korean else _Neighbors(_get_stem(previous_word), _get_stem(next_word))
    for keyword in (word, ".".join(word)) if may_be_acronym else (word,):
        trigger = triggers.setdefault(keyword, _Trigger())
        if _has_fixed_prefix(next_word) and (
            len(next_word) >= len(previous_word) or not _has_fixed_prefix(previous_word)
        ):
            trigger.by_next_prefix.setdefault(_get_prefix(next_word), set()).add(neighbors)
        elif _has_fixed_prefix(previous_word):
            last_char = previous_word[-1]
            prefix = _get_prefix(last_char if is_hangul(last_char) else previous_word)
            trigger.by_previous_prefix.setdefault(prefix, set()).add(neighbors)
        elif requires_upper_case:
            trigger.if_upper_case = True
        else:
            trigger.is_unconditional = True


def _rank_keyword(word: str) -> tuple[bool, int]:
    """Prefer alphabetic words, then long ones. A Korean syllable counts as three letters.

    One letter with a wildcard, as in "g & t*", matches many words of every note, so it ranks lowest.
    """
    stem = word.strip("*")
    length = len(stem) * (3 if stem >= FIRST_HANGUL else 1)
    return stem.isalpha() and (length > 1 or stem == word), length


def _has_fixed_prefix(word: str) -> bool:
    return word != WILDCARD and word[0] != "*" and word[1:2] != "*"


def _get_prefix(word: str) -> str:
    """Return the part of any word that neither a suffix nor an allowed typo changes."""
    return word[:1] if is_hangul(word[:1]) else word[:2]


def _get_stem(key: str) -> str:
    """Return what every word that matches `key` starts with."""
    if not _has_fixed_prefix(key):
        return ""
    stem = key.rstrip("*")
    return stem if len(stem) < MIN_FUZZY_LENGTH else _get_prefix(stem)


def _has_required_neighbor(trigger: _Trigger, folded_text: str, start: int, end: int) -> bool:
    next_word = _find_next_word(folded_text, start, end) if trigger.by_next_prefix else ""
    previous_word = _find_previous_word(folded_text, start, end) if trigger.by_previous_prefix else ""
    candidates = [
        *trigger.by_next_prefix.get(_get_prefix(next_word), ()),
        *trigger.by_previous_prefix.get(_get_prefix(previous_word), ()),
    ]
    if not candidates:
        return False
    next_word = next_word or _find_next_word(folded_text, start, end)
    previous_word = previous_word or _find_previous_word(folded_text, start, end)
    return any(
        previous_word.startswith(previous_stem) and next_word.startswith(next_stem)
        for previous_stem, next_stem in candidates
    )


def _find_next_word(folded_text: str, start: int, end: int) -> str:
    """Return the token after `folded_text[start:end]`, or an empty string."""
    if match := _NEXT_PLAIN_WORD.match(folded_text, end):
        return match[1]
    tokens = iter_tokens(folded_text, start, end + _NEIGHBOR_WINDOW)
    return next((token.text for token in tokens if token.start >= end), "")


def _find_previous_word(folded_text: str, start: int, end: int) -> str:
    """Return the token before `folded_text[start:end]`, or an empty string."""
    window_start = max(0, start - _NEIGHBOR_WINDOW)
    previous_end = window_start + len(folded_text[window_start:start].rstrip())
    previous_start = max(window_start, folded_text.rfind(" ", window_start, previous_end) + 1)
    if previous_end < start and (match := _PLAIN_WORD.fullmatch(folded_text, previous_start, previous_end)):
        return match[0]
    tokens = [token for token in tokenize(folded_text, previous_start, end) if token.end <= start]
    return tokens[-1].text if tokens else ""


def _is_inside_word(left_char: str, right_char: str) -> bool:
    return right_char.isalpha() and left_char.isalpha() and not is_hangul(right_char) and not is_hangul(left_char)
