"""Split a note into sentences, list items and form lines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from chartsift.text.spans import Span
from chartsift.text.tokenizer import fold_text, is_hangul

# Longer sentences are split, which bounds the time spent on each.
MAX_SENTENCE_LENGTH = 700

_BOUNDARY = re.compile(
    r"""[.!?。\n](?:(?<=\n)\s*|["')\]»”]{0,3}\s+"""
    r"|(?<=\w\w\w\.)(?=[A-ZÀ-ÞА-Я][a-zß-ÿа-я]|[가-힣])|(?<=[가-힣]\.)(?=[가-힣A-Z]))"
)
_LAST_WORD = re.compile(r"[^\W\d_]+(?:[./'’][^\W\d_]+)*$")
_BULLET = re.compile(r"[-–—*•·▪◦‣◆▶※✓✔#>□■☐☑☒○●]|\[.?\]|\(?\d{1,2}(?:-\d)?[.)]\s|[A-Za-z]\)")
_LABEL = re.compile(r"[^\W\d][^\n:.,;]{0,40}(?::(?!\d\d\b)|\t)")
_QUESTION = re.compile(r"[A-ZÀ-ÞА-Я¿][^\n.?]{10,160}\?")
_DOT_LEADERS = ("....", " ...")
_FORM_LINE = re.compile(r"[\t|☐☑☒]|\( \)|\[ \]|\? *\w+$")
_LIST_NUMBER = re.compile(r"#?\d{1,2}(?:-\d)?|[QqPp]\d{1,2}")
# Korean has no capitals, but its last syllable shows whether a line has ended.
_KOREAN_FINAL_ENDING = re.compile(r"[음함됨임짐심움다요중무]$")
_KOREAN_CONNECTIVE_ENDING = re.compile(r"[가-힣](?:[은는을를며]|이나|으나|으로|하지|우지|시지|[하있없않이]고)$")
# The rest of a sentence that ends within a few lines, none of which is a label or a short entry of a list.
_SENTENCE_REMAINDER = re.compile(r"(?:[^\n.:\t|]{10,130}+\n){0,5}+(?:[^\n.:\t|]|\.\d){1,130}+\.(?!\S)")
_MID_LINE_FULL_STOP = re.compile(r"[^\W\d]{2}\. +\w")
_LINE_END_FULL_STOP = re.compile(r"\. *\n *\w")
_WRAP_WINDOW = 300
_MIN_WRAPPED_SPACES = 3
_NAME_BEFORE_INITIAL = re.compile(r"(?:^|[A-ZÀ-ÞА-Я]\w*(?:[.,]\s?|\s)|[:(]\s?)[A-ZÀ-ÞА-Я]$")


@dataclass(frozen=True, slots=True)
class Punctuation:
    """Language-specific word lists for sentence splitting. All words are folded."""

    titles: frozenset[str] = frozenset()  # a full stop after one never ends the sentence
    abbreviations: frozenset[str] = frozenset()  # a full stop after one ends it only before a capital
    unfinished: frozenset[str] = frozenset()  # a line break after one does not end the sentence


def split_sentences(text: str, punctuation: Punctuation) -> list[Span]:
    wrap_width = _detect_wrap_width(text)
    sentences: list[Span] = []
    start = 0
    for match in _BOUNDARY.finditer(text):
        offset, next_start = match.span()
        if "\n" in match[0]:
            is_boundary = _is_line_boundary(text, start, offset, next_start, wrap_width, punctuation)
        else:
            is_boundary = _is_punctuation_boundary(text, start, offset, next_start, punctuation)
        if is_boundary:
            sentences += _split_long_sentence(text, start, next_start)
            start = next_start
    return [*sentences, *_split_long_sentence(text, start, len(text))]


def _detect_wrap_width(text: str) -> int:
    """Return the column at which `text` was hard-wrapped, or 0."""
    lengths = sorted(map(len, text.split("\n")), reverse=True)[:3]
    return lengths[0] if len(lengths) == 3 and 50 <= lengths[0] <= 132 and lengths[1] >= lengths[0] - 10 else 0


def _get_last_word(text: str, start: int, end: int) -> str:
    tail = text[max(start, end - 20) : end]
    match = _LAST_WORD.search(tail, tail.rfind(" ") + 1)
    return match[0] if match else ""


def _is_punctuation_boundary(text: str, start: int, offset: int, next_start: int, punctuation: Punctuation) -> bool:
    if text[offset] == "?":
        # " ? stroke" marks uncertainty, and "Smoker? No" is one form field.
        answer = text[next_start : next_start + 12].split(maxsplit=1)
        word = answer[0].strip(".,;") if answer else "none"
        is_answered = len(word) <= 3 and offset - start < (40 if word.isupper() else 80)
        if is_answered or text[next_start : next_start + 1] in {'"', "«", "“"}:
            return False
        ends_question = text[offset - 1 : offset].isalnum() or text[offset - 1 : offset] in {"-", ")"}
        return ends_question and not text[next_start : next_start + 1].islower()
    if text[offset] != ".":
        return True
    if _LIST_NUMBER.fullmatch(text, start, offset) or text.endswith(_DOT_LEADERS, start, offset + 1):
        return False
    word = _get_last_word(text, start, offset)
    folded_word = fold_text(word)
    if folded_word in punctuation.titles and not (
        word.isupper() and len(word) > 1 and text[next_start + 1 : next_start + 2].islower()
    ):
        return False
    if word in {"O", "X"} and is_hangul(text[next_start : next_start + 1]):
        return True  # a form's yes or no
    if not text[next_start : next_start + 1].isupper():
        return (
            not (folded_word in punctuation.abbreviations or len(word) == 1 or "." in word) or "가" <= word[-1:] <= "힣"
        )
    return (
        word in "IVX"
        or not word[-1].isupper()
        or not _NAME_BEFORE_INITIAL.search(text[max(start, offset - 20) : offset])
    )


def _is_line_boundary(
    text: str, start: int, offset: int, next_start: int, wrap_width: int, punctuation: Punctuation
) -> bool:
    if text.count("\n", offset, next_start) > 1 or next_start == len(text):
        return True
    if _BULLET.match(text, next_start) or _LABEL.match(text, next_start) or _QUESTION.match(text, next_start):
        return True
    if text[offset] != "\n":
        # A title keeps its name across a line break.
        word = _get_last_word(text, start, offset)
        return not (text[offset] == "." and word.istitle() and fold_text(word) in punctuation.titles)
    window = text[max(0, offset - 200) : offset]
    line = window[window.rfind("\n") + 1 :].rstrip()
    next_word = text[next_start : next_start + 30].split()[0]
    if not line or _FORM_LINE.search(line):
        return True
    if line.endswith((",", ":", "(", "/")) or _KOREAN_CONNECTIVE_ENDING.search(line[-3:]):
        return False
    if _KOREAN_FINAL_ENDING.match(line[-1]):
        return True
    word = _get_last_word(line, 0, len(line))
    if word == line.strip() and word.istitle() and next_word[0].isupper():
        return True  # a form's answer, such as "Never"
    if (
        fold_text(word) in punctuation.unfinished
        and (len(word) > 1 or word.islower())
        and line.strip() != word  # an answer on a line of its own
        and ":" not in line[-len(word) - 2 :]
    ):
        return False
    if wrap_width and len(line) + 1 + len(next_word) > wrap_width - 3:
        return next_word.istitle() and not text[start : start + 1].islower() and len(line) < 60
    if _is_ragged_wrap(text, start, offset, next_start, line, next_word):
        return False
    is_prose = len(line) >= 25 and line.count(" ") >= 3 and (text[start].isupper() or len(line) >= 55)
    return not (is_prose and next_word[0].islower() and "   " not in line.lstrip())


def _is_ragged_wrap(text: str, start: int, offset: int, next_start: int, line: str, next_word: str) -> bool:
    """Return whether a sentence continues on the next line, in prose that is wrapped at no fixed column."""
    starts_mid_line = offset - start < len(line.lstrip())
    is_under_way = starts_mid_line or text.count(" ", start, offset) >= _MIN_WRAPPED_SPACES - is_hangul(line[-1])
    if not is_under_way or ":" in line or "  " in line or not _SENTENCE_REMAINDER.match(text, next_start):
        return False
    if next_word[0].islower():
        return True
    if next_word.istitle() and not is_hangul(line[-1]):
        return False
    # Letter case does not show where a sentence starts. In wrapped prose, most sentences end inside a line.
    window = max(0, offset - _WRAP_WINDOW), offset + _WRAP_WINDOW
    return len(_MID_LINE_FULL_STOP.findall(text, *window)) > len(_LINE_END_FULL_STOP.findall(text, *window))


def _split_long_sentence(text: str, start: int, end: int) -> Iterator[Span]:
    while start < end:
        chunk_end = end
        if end - start > MAX_SENTENCE_LENGTH:
            limit = start + MAX_SENTENCE_LENGTH
            separator_offsets = (
                text.rfind(separator, start + MAX_SENTENCE_LENGTH // 2, limit) for separator in ("; ", "\n", ", ", " ")
            )
            chunk_end = next((offset + 1 for offset in separator_offsets if offset >= 0), limit)
        chunk = text[start:chunk_end]
        if stripped := chunk.strip():
            chunk_start = start + len(chunk) - len(chunk.lstrip())
            yield Span(chunk_start, chunk_start + len(stripped))
        start = chunk_end
