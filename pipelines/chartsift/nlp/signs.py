"""Assign signs such as `(-)`, `+` and `0` as answers to the adjacent labels."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from chartsift.languages.meanings import NO_MEANING, TERMINATOR, Modifier
from chartsift.languages.tokens import AnnotatedToken
from chartsift.nlp.checkboxes import CLOSING_BRACKETS
from chartsift.nlp.fields import create_token_after
from chartsift.nlp.traversal import SIGN_BOUNDARY

SIGN_ANSWERS = {"+": True, "-": False, "⊕": True, "⊖": False, "ø": False, "∅": False, "✗": False, "✘": False}


class _SignGroup(NamedTuple):
    """`(-)`, `(+/-/-)`, `+++` or `: 0`."""

    token_count: int
    answers: list[bool | None]


def resolve_signs(tokens: list[AnnotatedToken]) -> list[AnnotatedToken]:
    resolved: list[AnnotatedToken] = []
    signs_precede_labels: bool | None = None
    index = 0
    while index < len(tokens):
        group = _match_sign_group(tokens, index)
        if not group:
            resolved.append(tokens[index])
            index += 1
            continue
        sign, end = tokens[index], index + group.token_count
        target = next((token for token in tokens[end : end + 3] if not token.meaning.is_filler), None)
        is_attached_left = bool(resolved) and resolved[-1].end == sign.start and resolved[-1].text[-1].isalnum()
        if (
            target
            and target.is_alphanumeric
            and not is_attached_left
            and group.token_count == 1
            and target.start == sign.end
        ):
            signs_precede_labels = True
        if signs_precede_labels is None:
            starts_entry = not resolved or resolved[-1].text in {",", ";"} or sign.text in {"ø", "∅"}
            follows_header = (
                bool(resolved) and resolved[-1].text == ":" and not any(token.is_mention for token in resolved[-3:])
            )
            signs_precede_labels = (starts_entry or follows_header) and target is not None and target.is_alphanumeric
        if signs_precede_labels and not is_attached_left and target and target.is_alphanumeric:
            # In "(-) current smoker", the sign answers the mention after the modifier.
            label = tokens[end + 1 : end + 2] if target.meaning.modifier is Modifier.CURRENT else []
            next((token for token in label if token.is_mention), target).answer = group.answers[0]
            resolved.append(AnnotatedToken(sign.start, sign.start, SIGN_BOUNDARY, TERMINATOR))
        else:
            if _label_follows_amount(resolved):
                resolved.insert(-1, create_token_after(resolved[-2], SIGN_BOUNDARY, TERMINATOR))
            _assign_answers(resolved, group.answers)
            resolved.append(AnnotatedToken(sign.start, tokens[end - 1].end, SIGN_BOUNDARY, TERMINATOR))
        index = end
    return resolved


def _match_sign_group(tokens: Sequence[AnnotatedToken], index: int) -> _SignGroup | None:
    token = tokens[index]
    if token.text in CLOSING_BRACKETS:
        return _match_bracketed_signs(tokens, index)
    if token.text not in SIGN_ANSWERS and token.number != 0:
        return None
    is_ambiguous = token.text in {"+", "-"}
    end = index + 1
    while is_ambiguous and end < len(tokens) and tokens[end].text in {"+", "-", "/"}:
        end += 1
    previous = tokens[index - 1] if index else None
    following = tokens[end] if end < len(tokens) else None
    ends_entry = following is None or following.text in {",", ";", ".", ")"}
    if token.text not in SIGN_ANSWERS:
        follows_dash = index > 1 and tokens[index - 1].text == "-" and tokens[index - 2].is_mention
        follows_label = previous and (previous.text == ":" or previous.is_mention or follows_dash)
        precedes_label = following and following.is_mention and not following.meaning.unit
        return _SignGroup(1, [False]) if follows_label and (ends_entry or precedes_label) else None
    if is_ambiguous:
        is_suffix = previous is not None and (
            ends_entry
            or (
                previous.end == token.start
                and following is not None
                and (token.text == "+" or _has_sign_suffix(tokens, end))
                and following.start > tokens[end - 1].end
            )
        )
        is_prefix = (
            following is not None
            and following.is_mention
            and following.start == token.end
            and (previous is None or previous.end < token.start or previous.text == "/")
        )
        if not (is_suffix or (is_prefix and _has_other_sign(tokens, index)) or _is_in_signed_list(tokens, index)):
            return None
    return _SignGroup(end - index, [SIGN_ANSWERS[sign.text] for sign in tokens[index:end] if sign.text != "/"])


def _match_bracketed_signs(tokens: Sequence[AnnotatedToken], index: int) -> _SignGroup | None:
    end = index + 1
    while end < len(tokens) and (tokens[end].text in SIGN_ANSWERS or tokens[end].text in {"/", "?"}):
        end += 1
    answers = [SIGN_ANSWERS.get(sign.text) for sign in tokens[index + 1 : end] if sign.text != "/"]
    if not answers or answers == [None] or end == len(tokens):
        return None
    if tokens[end].text == CLOSING_BRACKETS[tokens[index].text]:
        return _SignGroup(end + 1 - index, answers)
    return _SignGroup(2, answers) if end == index + 2 and tokens[end].text in {",", ":", ";"} else None


def _has_other_sign(tokens: Sequence[AnnotatedToken], index: int) -> bool:
    """A dash before a label is a minus sign if the sentence has a plus sign, or another such dash: "-tob/-EtOH"."""
    return any(token.text == "+" for token in tokens) or any(
        token.text == "-" and token is not tokens[index] and token.end == following.start and following.is_mention
        for token, following in pairwise(tokens)
    )


def _is_in_signed_list(tokens: Sequence[AnnotatedToken], index: int) -> bool:
    """As each sign is in "Risk factors: - diabetes, + hypertension"."""
    if not (
        index
        and tokens[index - 1].text in {":", ","}
        and any(token.is_mention for token in tokens[index + 1 : index + 2])
    ):
        return False
    return any(token.text in {":", ","} and sign.text == "+" for token, sign in pairwise(tokens)) and any(
        token.text == "," and sign.text in {"+", "-"} for token, sign in pairwise(tokens)
    )


def _has_sign_suffix(tokens: Sequence[AnnotatedToken], index: int) -> bool:
    """A dash after a label is a minus sign if the next label also has a sign: "tobacco- alcohol+"."""
    label, sign = tokens[index], tokens[index + 1] if index + 1 < len(tokens) else None
    return sign is not None and sign.text in SIGN_ANSWERS and sign.start == label.end and label.number is None


def _label_follows_amount(preceding: Sequence[AnnotatedToken]) -> bool:
    """Return whether a label directly follows an earlier sign's amount: "alcohol (+) 2 glasses/week drugs (-)"."""
    if not any(token.text == SIGN_BOUNDARY for token in preceding[:-2]) or preceding[-1].meaning.unit:
        return False
    return _is_label_word(preceding[-1]) and bool(preceding[-2].meaning.is_time_unit or preceding[-2].meaning.unit)


def _is_label_word(token: AnnotatedToken) -> bool:
    return token.is_plain or token.meaning.is_other_substance or token.is_mention


def _assign_answers(preceding: Sequence[AnnotatedToken], answers: Sequence[bool | None]) -> None:
    """Assign the answers in "HTN/DM (+/-)" by position. A single answer applies to every label of the group."""
    labels: list[list[AnnotatedToken]] = [[]]
    for token in reversed(preceding):
        if token.text == "/":
            labels.append([])
        elif token.text in {":", "-"} and not labels[0]:
            continue
        elif not token.is_alphanumeric or any(map(_is_label_word, labels[-1])):
            break
        else:
            labels[-1].append(token)
    is_uniform = len(set(answers)) == 1
    if is_uniform or len(labels) >= len(answers):
        for label, answer in zip(labels, [answers[0]] * len(labels) if is_uniform else answers[::-1], strict=False):
            for token in label:
                token.answer = answer
    else:
        for token in labels[0]:
            token.meaning = NO_MEANING
