"""Iterate over the tokens on one side of a token, up to a fixed distance."""

from collections.abc import Iterator, Sequence
from typing import Final, Literal

from chartsift.languages.meanings import Modifier
from chartsift.languages.tokens import AnnotatedToken

type Step = Literal[-1, 1]

LEFT: Final = -1
RIGHT: Final = 1
# The text of the token that replaces a form's sign, such as "(-)", once its answer is assigned.
SIGN_BOUNDARY = "¦"
PHRASE_BOUNDARIES = frozenset({",", ";", "(", ")", ".", "!", SIGN_BOUNDARY})
MAX_ENTRY_WORDS = 3  # plain words in one entry of a list
MAX_TOKEN_DISTANCE = 80


def get_window(tokens: Sequence[AnnotatedToken], index: int, step: Step) -> Sequence[AnnotatedToken]:
    """Return the tokens on one side of `tokens[index]`, nearest first."""
    if step == RIGHT:
        return tokens[index + 1 : index + MAX_TOKEN_DISTANCE]
    return tokens[max(0, index - MAX_TOKEN_DISTANCE) : index][::-1]


def iter_phrase(tokens: Sequence[AnnotatedToken], index: int, step: Step) -> Iterator[AnnotatedToken]:
    """Yield the tokens on one side of `tokens[index]`, nearest first, up to punctuation or a terminator."""
    for token in get_window(tokens, index, step):
        if token.text in PHRASE_BOUNDARIES or token.meaning.is_terminator:
            return
        yield token


def find_neighbor(tokens: Sequence[AnnotatedToken], index: int, step: Step) -> AnnotatedToken | None:
    """Return the nearest token on one side, skipping fillers and modifiers other than a cessation."""
    for token in get_window(tokens, index, step):
        meaning = token.meaning
        is_skipped = meaning.is_filler or meaning.modifier
        if not is_skipped or token.is_mention or meaning.is_terminator or meaning.modifier is Modifier.STOPPED:
            return token
    return None
