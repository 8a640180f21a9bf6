"""Recognise the closed answers of a form: yes, no, never, former, current and unknown."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise

from chartsift.languages.meanings import NEGATIONS, FieldType, Meaning, Modifier, Unit
from chartsift.languages.tokens import AnnotatedToken
from chartsift.nlp.checkboxes import CLOSING_BRACKETS
from chartsift.nlp.signs import SIGN_ANSWERS

_MAX_SCORE = 5


class Answer(Enum):
    YES = auto()
    NO = auto()
    NEVER = auto()
    FORMER = auto()
    CURRENT = auto()
    UNKNOWN = auto()


_ANSWER_BY_MODIFIER: dict[Modifier | None, Answer] = {
    Modifier.NEGATED: Answer.NO,
    Modifier.NEVER: Answer.NEVER,
    Modifier.PAST: Answer.FORMER,
    Modifier.CURRENT: Answer.CURRENT,
    Modifier.UNKNOWN: Answer.UNKNOWN,
}


def to_answer(term: Meaning) -> Answer | None:
    """`term` comes from a pack's form lexicon."""
    return Answer.YES if term.is_affirmation else _ANSWER_BY_MODIFIER.get(term.modifier)


def read_answer(
    tokens: Sequence[AnnotatedToken], terms: Sequence[AnnotatedToken]
) -> tuple[Answer | None, list[AnnotatedToken]]:
    """Return the closed answer that `tokens` start with, if any, and the tokens after it.

    `terms` is the same text, annotated by the form lexicon. "No" is closed in "No, quit in 1990" and not in "No more".
    """
    words = [token for token in tokens if token.text not in {*"()[].,;"}]
    if len(words) == 1 and words[0].text in SIGN_ANSWERS and (words[0].text != "-" or len(tokens) > 2):
        return Answer.YES if SIGN_ANSWERS[words[0].text] else Answer.NO, []
    is_blank = bool(words) and words[0].text in {"_", "-", "?"} and not any(token.is_alphanumeric for token in words)
    is_placeholder = len(words) > 2 and words[0].text == "{" and any(token.text == "}" for token in words)
    if is_blank or is_placeholder or _lists_options(tokens) or _has_only_units(words):
        return Answer.UNKNOWN, []
    if len(words) == 1 and words[0].text in {"0", "1"}:
        return Answer.YES if words[0].number else Answer.NO, []
    start = next(
        (index for index, term in enumerate(terms) if term.text not in CLOSING_BRACKETS and not term.is_only_filler),
        None,
    )
    if start is None or not (answer := to_answer(terms[start].meaning)):
        return None, list(tokens)
    if answer is Answer.UNKNOWN:
        return answer, [token for token in tokens if token.start >= terms[start].end]
    # "Never used", "Former user"
    end = start + 1
    link_starts = {token.start for token in tokens if token.meaning.link}
    while (
        end < len(terms)
        and (terms[end].is_only_filler or terms[end].meaning.field_type is FieldType.STATUS)
        and terms[end].start not in link_starts
    ):
        end += 1
    rest = [token for token in tokens if token.start >= terms[end - 1].end]
    is_cut = any(token.start < terms[end - 1].end < token.end for token in tokens)
    continues = bool(rest) and (rest[0].text[0].isalpha() or rest[0].text == "/") and answer is not Answer.YES
    if (
        rest
        and rest[0].text in {"/", ","}
        and len(terms) > end + 1
        and {answer, to_answer(terms[end + 1].meaning)} == {Answer.YES, Answer.NO}
        and not (terms[end + 2 :] and terms[end + 2].is_alphanumeric)
    ):
        return Answer.UNKNOWN, []  # the options of an unfilled field
    if is_cut or (continues and rest[0].start - terms[end - 1].end < 2):
        return None, list(tokens)
    return answer, rest[1:] if rest and rest[0].text in CLOSING_BRACKETS.values() else rest


def _has_only_units(words: Sequence[AnnotatedToken]) -> bool:
    """As the unfilled field "packs/day" has."""
    meanings = [token.meaning for token in words if token.text not in {"/", "_"}]
    return (
        any(token.text == "/" for token in words)
        and all((meaning.unit or meaning.is_time_unit) and not meaning.variety for meaning in meanings)
        and any(meaning.is_time_unit or meaning.unit is Unit.SESSION for meaning in meanings)
    )


def _lists_options(tokens: Sequence[AnnotatedToken]) -> bool:
    """As in "Never (0), Monthly (1), Weekly (2)" and "never / sometimes / daily"."""
    score_count = sum(
        bracket.text in CLOSING_BRACKETS
        and score.number in range(_MAX_SCORE)
        and closing.text in CLOSING_BRACKETS.values()
        for bracket, score, closing in zip(tokens, tokens[1:], tokens[2:], strict=False)
    )
    slash_count = sum(token.text == "/" and previous.end < token.start for previous, token in pairwise(tokens))
    return score_count > 1 or (slash_count > 1 and tokens[0].meaning.modifier in NEGATIONS)


def strip_scores(tokens: list[AnnotatedToken]) -> list[AnnotatedToken]:
    """Return the answer without its points or its code: "Weekly (3 points)", "2 - No"."""
    if _lists_options(tokens):
        return tokens
    for index in range(len(tokens) - 2 if len(tokens) > 3 else 0):
        if tokens[index].text in CLOSING_BRACKETS and tokens[index + 1].number in range(_MAX_SCORE):
            length = 4 if tokens[index + 2].is_plain else 3
            if [token.text for token in tokens[index + length - 1 : index + length]] == [
                CLOSING_BRACKETS[tokens[index].text]
            ]:
                tokens = [*tokens[:index], *tokens[index + length :]]
                break
    if len(tokens) > 1 and tokens[0].number in range(10):
        rest = (
            tokens[2:]
            if tokens[1].text in {"-", ")", "=", "."}
            else tokens[1:]
            if tokens[1].start == tokens[0].end + 1
            else []
        )
        meaning = rest[0].meaning if rest else None
        if meaning and (meaning.modifier or meaning.is_affirmation or meaning.status) and not meaning.link:
            return rest
        if meaning and tokens[0].number in range(_MAX_SCORE) and len(rest) == len(tokens) - 2 and _is_option(rest):
            return rest if tokens[1].end < rest[0].start else tokens
    return tokens


def _is_option(tokens: Sequence[AnnotatedToken]) -> bool:
    """Return whether `tokens` cannot be the end of a range: "5 or 6", "four times a week", "weekly", "10 or more"."""
    first = tokens[0]
    if first.number is None or first.meaning.number is not None:
        return first.is_alphanumeric
    return (any(token.number is not None for token in tokens[2:3]) and not tokens[1].meaning.unit) or any(
        token.meaning.is_bound for token in tokens[1:2]
    )
