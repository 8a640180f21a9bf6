"""Recognise a score's criterion that is not met, which says nothing about use below its threshold."""

import re

from chartsift.extractors.substance_use.clauses import Clause
from chartsift.languages.meanings import Modifier
from chartsift.nlp.document import Document
from chartsift.nlp.traversal import SIGN_BOUNDARY

# The criterion of this score is eight drinks a week, which its label often omits.
_BLEEDING_SCORE = re.compile(r"has[- ]?bled")
_MAX_SCORE_LENGTH = 600


def has_threshold(clause: Clause) -> bool:
    tokens = clause.tokens
    return any(token.meaning.is_bound or token.text == "≥" for token in tokens) and any(
        token.meaning.unit for token in tokens
    )


def is_unmet_criterion(clause: Clause, document: Document) -> bool:
    """As in "Alcohol, 8 or more drinks a week: no" and "HAS-BLED: stroke 1, alcohol 0"."""
    tokens = clause.tokens
    words = [token for token in tokens if token.is_alphanumeric or token.text == SIGN_BOUNDARY]
    if len(words) < 2:
        return False
    answer = words[-2] if words[-1].is_plain and words[-2].number == 0 else words[-1]  # "0 points"
    is_zero = answer.number == 0 or (answer.text == SIGN_BOUNDARY and any(token.answer is False for token in tokens))
    if has_threshold(clause):
        return is_zero or answer.meaning.modifier is Modifier.NEGATED
    start = max(0, answer.start - _MAX_SCORE_LENGTH)
    is_alcohol = any(token.meaning.is_alcohol for token in tokens)
    return is_zero and is_alcohol and _BLEEDING_SCORE.search(document.folded_text, start, answer.start) is not None
