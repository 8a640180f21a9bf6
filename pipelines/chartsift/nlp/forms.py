"""Rewrite the layout of forms (check boxes, signs, table cells, blanks) as the equivalent prose tokens."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, takewhile

from chartsift.languages.meanings import AFFIRMATION, NEGATIONS, NO_MEANING, Direction, Meaning, Modifier, Scope
from chartsift.languages.tokens import AnnotatedToken
from chartsift.nlp.checkboxes import (
    BLANK_FIELD,
    CHECKED_BOXES,
    UNCHECKED_BOXES,
    count_checkboxes,
    resolve_checkboxes,
    starts_with_checkbox,
)
from chartsift.nlp.fields import create_token_after, move_numbers_before_units, split_fields
from chartsift.nlp.signs import SIGN_ANSWERS, resolve_signs
from chartsift.nlp.traversal import RIGHT, iter_phrase

_UNCERTAINTY = Meaning(modifier=Modifier.POSSIBLE, scope=Scope.WORD)
_ANSWER_MODIFIERS = NEGATIONS | {Modifier.UNKNOWN, Modifier.STOPPED}
_QUOTES = frozenset('"«»“”„')
_FORM_SYMBOLS = frozenset({*"([|?:=/0", *SIGN_ANSWERS, *UNCHECKED_BOXES, *CHECKED_BOXES})
_FILLED_LINE = re.compile(r"_+[^\s_](?:[^\n_]{0,40}[^\s_])?_+")
_CHECKED_LINE = re.compile(r"(?<!_)_++[xX✓✔]_+")
_MAX_LABEL_TOKENS = 3
_MIN_LEADER_DOTS = 4
_MAX_GRADE = 4  # as in "edema 3+"


def resolve_forms(tokens: list[AnnotatedToken], text: str) -> list[AnnotatedToken]:
    if not any(token.text in _FORM_SYMBOLS or token.text[0] in "_*" for token in tokens):
        return tokens
    tokens = _move_label_before_options(_resolve_symbols(tokens, text))
    for rewrite in (_pair_slashed_answers, resolve_checkboxes, resolve_signs, split_fields, move_numbers_before_units):
        tokens = rewrite(tokens)
    return tokens


def merge_symbols(tokens: list[AnnotatedToken]) -> list[AnnotatedToken]:
    """Make one token of the arrows "->" and "=>", and drop the plural of "year(s)" and the "_" of "quit_year"."""
    resolved: list[AnnotatedToken] = []
    for token in tokens:
        if token.text == ">" and resolved and resolved[-1].text in {"-", "="} and resolved[-1].end == token.start:
            token = AnnotatedToken(resolved.pop().start, token.end, "→")
        elif token.text == ")" and [other.text for other in resolved[-2:]] == ["(", "s"]:
            del resolved[-2:]
            continue
        elif _follows_inner_underscore(token, resolved):
            resolved.pop()
        resolved.append(token)
    return resolved


def _follows_inner_underscore(token: AnnotatedToken, preceding: Sequence[AnnotatedToken]) -> bool:
    """As the second word of the key "quit_year" does."""
    if len(preceding) < 2 or preceding[-1].text != "_":
        return False
    word, underscore = preceding[-2:]
    return word.end == underscore.start == token.start - 1 and word.text[0].isalpha() and token.text[0].isalpha()


def delimit_answers(tokens: list[AnnotatedToken], answers: Sequence[AnnotatedToken]) -> list[AnnotatedToken]:
    """Restore the fields of a form that lost its line breaks: "Smoker No Alcohol Yes Drugs No"."""
    starts = {answer.start for answer in answers}
    delimited: list[AnnotatedToken] = []
    for token in tokens:
        if token.start in starts and delimited:
            delimited += [create_token_after(delimited[-1], ":"), token, create_token_after(token, ";")]
        else:
            delimited.append(token)
    return delimited


def resolve_fill_lines(tokens: list[AnnotatedToken], text: str) -> list[AnnotatedToken]:
    """Rewrite dot leaders as a colon or a blank, "_x_" as a check box, and "__yes__" as its answer."""
    line = text[tokens[0].start : tokens[-1].end + 1] if tokens else ""
    if "_" not in line and "..." not in line:
        return tokens
    has_checked_line = _CHECKED_LINE.search(line) is not None
    resolved: list[AnnotatedToken] = []
    for is_dots, group in groupby(tokens, lambda token: token.text == "."):
        run = list(group)
        if is_dots and len(run) >= _MIN_LEADER_DOTS:
            separates_value = bool(resolved) and run[-1] is not tokens[-1] and resolved[-1].text != ":"
            run = [AnnotatedToken(run[0].start, run[-1].end, ":" if separates_value else "_")]
        resolved += run
    tokens, resolved, index = resolved, [], 0
    while index < len(tokens):
        token, length = tokens[index], 1
        entry = _FILLED_LINE.match(text, token.start) if token.text[0] == "_" else None
        if entry:
            while index + length < len(tokens) and token.start <= tokens[index + length].start < entry.end():
                length += 1
            is_checked = _CHECKED_LINE.fullmatch(entry[0])
            resolved += [AnnotatedToken(*entry.span(), "☒")] if is_checked else tokens[index + 1 : index + length - 1]
        else:
            resolved.append(replace(token, text="☐") if has_checked_line and token.text[0] in "_…" else token)
        index += length
    return resolved


def pair_table_rows(header: list[AnnotatedToken], row: list[AnnotatedToken]) -> list[AnnotatedToken] | None:
    """Rewrite a row of labels and a row of values as `label: value` fields. Return None for other rows."""
    labels, values = _split_cells(header, "|"), _split_cells(row, "|")
    if not _can_pair(labels, values) or sum(cell[0].is_mention for cell in labels) < 2:
        return None
    return None if any(cell[0].is_mention and _is_label(cell) for cell in values) else _build_fields(labels, values)


def is_answer_to(question: Sequence[AnnotatedToken], answer: Sequence[AnnotatedToken]) -> bool:
    """A question mark after a condition usually marks uncertainty, so only a bare yes or no answers one."""
    mentions = [token for token in question if token.is_mention]
    if (
        not mentions
        or not answer
        or not _is_answer(answer[0])
        or any(token.text in {":", "?", "["} for token in answer)
    ):
        return False
    if any(mention.meaning.condition for mention in mentions):
        return answer[0].number is None and all(token.text == "." for token in answer[1:])
    first_phrase = takewhile(lambda token: token.text != ",", answer)
    return not any(token.is_mention for token in answer) and not any(map(_changes_topic, first_phrase))


def _changes_topic(token: AnnotatedToken) -> bool:
    meaning = token.meaning
    return bool(token.is_plain_or_ignored or meaning.is_other_substance or meaning.experiencer or meaning.is_work)


def _move_label_before_options(tokens: list[AnnotatedToken]) -> list[AnnotatedToken]:
    """Rewrite "[x] Yes [ ] No Diabetes" as "Diabetes: [x] Yes [ ] No"."""
    if not starts_with_checkbox(tokens) or count_checkboxes(tokens) != 2:
        return tokens
    indexes = [index for index, token in enumerate(tokens) if token.text[0].isalpha() and token.text != "x"]
    if len(indexes) < 3:
        return tokens
    options, meanings = tokens[: indexes[1] + 1], [tokens[index].meaning for index in indexes[:2]]
    has_yes_and_no = AFFIRMATION in meanings and any(meaning.modifier is Modifier.NEGATED for meaning in meanings)
    if has_yes_and_no and count_checkboxes(options) == 2 and tokens[indexes[2]].is_mention:
        return [*tokens[indexes[2] :], create_token_after(tokens[-1], ":"), *options]
    return tokens


def _pair_slashed_answers(tokens: list[AnnotatedToken]) -> list[AnnotatedToken]:
    """Pair labels and answers by position: "Tobacco/alcohol: never/social"."""
    colon_index = next((index for index, token in enumerate(tokens) if token.text == ":"), 0)
    labels, values = _split_cells(tokens[:colon_index], "/"), _split_cells(tokens[colon_index + 1 :], "/")
    if _can_pair(labels, values) and all(
        token.meaning.modifier or token.meaning.is_affirmation or token.meaning.is_vague_frequency or token.number == 0
        for token, *_ in values
    ):
        return _build_fields(labels, values)
    return tokens


def _can_pair(labels: Sequence[Sequence[AnnotatedToken]], values: Sequence[Sequence[AnnotatedToken]]) -> bool:
    return len(labels) == len(values) >= 2 and all(map(_is_label, labels))


def _build_fields(
    labels: Sequence[Sequence[AnnotatedToken]], values: Sequence[Sequence[AnnotatedToken]]
) -> list[AnnotatedToken]:
    fields = (
        [*label, create_token_after(label[-1], ":"), *value, create_token_after(value[-1], ";")]
        for label, value in zip(labels, values, strict=True)
    )
    return [token for field in fields for token in field]


def _is_label(cell: Sequence[AnnotatedToken]) -> bool:
    return len(cell) <= _MAX_LABEL_TOKENS and not any(
        token.number is not None or token.meaning.modifier or token.meaning.is_affirmation for token in cell
    )


def _split_cells(tokens: Sequence[AnnotatedToken], separator: str) -> list[list[AnnotatedToken]]:
    cells: list[list[AnnotatedToken]] = [[]]
    for token in tokens:
        if token.text == separator:
            cells.append([])
        else:
            cells[-1].append(token)
    return [cell for cell in cells if cell]


def _resolve_symbols(tokens: list[AnnotatedToken], text: str) -> list[AnnotatedToken]:
    """Rewrite blanks, question marks, equals signs and cell separators."""
    tokens = [
        token
        for index, token in enumerate(tokens)
        if token.text not in _QUOTES and not (token.text in {"-", "|"} and _separates_answer(tokens, index))
    ]
    resolved: list[AnnotatedToken] = []
    for index, token in enumerate(tokens):
        following = tokens[index + 1] if index + 1 < len(tokens) else None
        if token.text[0] == "_" or text.startswith("***", token.start):
            token.text, token.meaning = "_", BLANK_FIELD
        elif _is_bracketed_answer(tokens, index):
            token.text, token.meaning = "+" if token.meaning.is_affirmation else "-", NO_MEANING
        elif token.text == "+" and _marks_lower_bound(tokens, index):
            continue
        elif token.text == "=" or (token.text == "?" and following and resolved and _is_answered(tokens, index)):
            token.text = ":"
        elif token.text == "?" and token.meaning is NO_MEANING:
            is_prefix = (
                following is not None
                and (not resolved or not text[token.start - 1].isalnum())
                and (following.start == token.end or not resolved or not resolved[-1].is_mention)
            )
            token.meaning = _UNCERTAINTY._replace(direction=Direction.FORWARD if is_prefix else Direction.BACKWARD)
        elif token.text == "|" and resolved:
            if resolved[-1].text in {":", ";"}:
                continue
            ends_field = following is None or _is_in_field_value(resolved) or following.is_mention
            token.text = ";" if ends_field else ":"
        resolved.append(token)
    return resolved


def _is_bracketed_answer(tokens: Sequence[AnnotatedToken], index: int) -> bool:
    """As in "tobacco (yes) alcohol (no)"."""
    if not 1 < index < len(tokens) - 1 or (tokens[index - 1].text, tokens[index + 1].text) != ("(", ")"):
        return False
    meaning = tokens[index].meaning
    is_yes_or_no = meaning == AFFIRMATION or meaning.modifier is Modifier.NEGATED
    return is_yes_or_no and tokens[index - 2].is_mention and not meaning.is_mention


def _marks_lower_bound(tokens: Sequence[AnnotatedToken], index: int) -> bool:
    """As the signs in "4+ units" and "BMI 30+" do."""
    previous = tokens[index - 1]
    if not index or previous.number is None or previous.end != tokens[index].start:
        return False
    has_unit = any(token.meaning.unit or token.meaning.is_time_unit for token in tokens[index + 1 : index + 2])
    return has_unit or previous.number > _MAX_GRADE


def _is_answered(tokens: Sequence[AnnotatedToken], index: int) -> bool:
    """In "stroke? no lesion on the scan" the question mark is uncertainty, and the negation has its own object."""
    following = tokens[index + 1]
    negates_object = following.meaning.modifier is Modifier.NEGATED and any(
        token.is_plain for token in iter_phrase(tokens, index, RIGHT)
    )
    return _is_answer(following) and not (negates_object and tokens[index - 1].meaning.condition)


def _separates_answer(tokens: Sequence[AnnotatedToken], index: int) -> bool:
    return 0 < index < len(tokens) - 1 and tokens[index - 1].text == "?" and _is_answer(tokens[index + 1])


def _is_answer(token: AnnotatedToken) -> bool:
    return (
        token.meaning.is_affirmation
        or token.meaning.modifier in _ANSWER_MODIFIERS
        or token.meaning.is_frequency
        or token.text in {":", "["}
        or token.number is not None
    )


def _is_in_field_value(preceding: Sequence[AnnotatedToken]) -> bool:
    return next((token.text for token in reversed(preceding) if token.text in {":", ";"}), ";") == ":"
