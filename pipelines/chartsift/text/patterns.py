"""Build regular expressions from word lists, for use inside larger patterns over folded text."""

import re
from collections.abc import Iterable

from chartsift.text.tokenizer import fold_text

LETTER = r"[^\W\d_]"
# Korean spacing does not mark word boundaries reliably, so only other letters prevent a match.
_NON_HANGUL_LETTER = r"[^\W\d_가-힣]"
_CHARACTER_PATTERNS = {" ": r"\ ?", ".": r"\.?"}
_MAX_SUFFIX_LENGTH = 24


def build_alternation(words: Iterable[str]) -> str:
    """Return a pattern for whole words. A trailing `*` allows any suffix; inner full stops and spaces are optional."""
    tails_by_initial: dict[str, list[str]] = {}
    for word in sorted({fold_text(word) for word in words}, key=lambda word: (-len(word), word)):
        initial, *rest = [_CHARACTER_PATTERNS.get(char) or re.escape(char) for char in word.rstrip("*")] or [""]
        suffix = rf"{LETTER}{{0,{_MAX_SUFFIX_LENGTH}}}+" if word.endswith("*") else ""
        tails_by_initial.setdefault(initial, []).append("".join(rest) + suffix)
    # `re` tries alternatives one by one, and is slow to compile the Hangul range, so it appears only twice.
    branches = "|".join(f"{initial}(?:{'|'.join(tails)})" for initial, tails in tails_by_initial.items()) or "(?!)"
    return rf"(?<!{_NON_HANGUL_LETTER})(?:{branches})(?!(?<={LETTER}){_NON_HANGUL_LETTER})"
