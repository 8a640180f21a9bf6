"""Tokenisation, and case and accent folding."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

FIRST_HANGUL, LAST_HANGUL = "가", "힣"
_HOMOGLYPHS = dict.fromkeys("‐‑‒–—―−", "-") | dict.fromkeys("‘’ʼ`´", "'") | dict.fromkeys("×✕", "x") | {"⁄": "/"}
_FRACTIONS = {"½": 0.5, "¼": 0.25, "¾": 0.75}


class _FoldingTable(dict[int, str]):
    def __missing__(self, code_point: int) -> str:
        char = chr(code_point)
        base_char = char if is_hangul(char) else unicodedata.normalize("NFD", char)[0]
        self[code_point] = _HOMOGLYPHS.get(char) or base_char.lower()[0]
        return self[code_point]


_FOLDING_TABLE = _FoldingTable()

# Korean is tokenised by syllable, because its spacing varies and its particles attach to the preceding word.
_TOKEN = re.compile(
    r"(?:(?P<acronym>[a-zа-я](?=\.)(?<![^\W\d].)(?:\.[a-zа-я](?![^\W\d])){1,5}\.?)"
    r"|(?P<word>[a-zß-öø-ɏ]+|[가-힣]|[^\W\d_a-zß-öø-ɏ가-힣½¼¾]+)"
    r"(?:-(?=\w)|['_](?=[^\W\d_])|\.(?![.]))?"
    r"|(?P<number>[0-9]{1,9}(?:[.,][0-9]{1,3}(?![0-9]))?|(?<![\w.])\.[0-9]{1,2})(?:-(?=[^\W\d]))?"
    r"|(?P<symbol>_+|\S))\s*+"
)
_ACRONYM_GROUP = _TOKEN.groupindex["acronym"]


@dataclass(slots=True)
class Token:
    text: str
    start: int
    end: int


def is_hangul(char: str) -> bool:
    return FIRST_HANGUL <= char <= LAST_HANGUL


def is_same_word(left: Token, right: Token) -> bool:
    """Return whether two tokens are adjacent Korean syllables."""
    return (
        left.end == right.start
        and FIRST_HANGUL <= right.text <= LAST_HANGUL
        and FIRST_HANGUL <= left.text <= LAST_HANGUL
    )


def fold_text(text: str) -> str:
    """Return `text` in lower case without accents. The length, and so every offset, is preserved."""
    return text.lower() if text.isascii() and "`" not in text else text.translate(_FOLDING_TABLE)


def tokenize(folded_text: str, start: int = 0, end: int | None = None) -> list[Token]:
    """Split into words, numbers and symbols. Drop the punctuation that joins or ends words."""
    return list(iter_tokens(folded_text, start, end))


def iter_tokens(folded_text: str, start: int = 0, end: int | None = None) -> Iterator[Token]:
    for match in _TOKEN.finditer(folded_text, start, len(folded_text) if end is None else end):
        group = match.lastindex or 0
        token_start, token_end = match.span(group)
        yield Token(match[group].replace(".", "") if group == _ACRONYM_GROUP else match[group], token_start, token_end)


def parse_number(token_text: str) -> float | None:
    """Return the value of a number token, or None for any other token. "1,500" is 1500, and "0,500" is 0.5."""
    if not ("0" <= token_text[-1] <= "9"):
        return _FRACTIONS.get(token_text)
    integer_part, _, fraction_part = token_text.replace(",", ".").partition(".")
    has_thousands_separator = len(fraction_part) == 3 and integer_part.strip("0")
    return float(integer_part + fraction_part if has_thousands_separator else f"{integer_part}.{fraction_part}")
