"""Read the fields that start in one sentence of a form, with the answers and options on later lines."""

import re
from dataclasses import replace
from itertools import pairwise, takewhile
from typing import NamedTuple

from chartsift.languages.meanings import NO_MEANING, FieldType, Link, Meaning
from chartsift.languages.tokens import AnnotatedToken
from chartsift.nlp.checkboxes import (
    BLANK_FIELD,
    count_checkboxes,
    resolve_checkboxes,
    starts_with_checkbox,
)
from chartsift.nlp.document import Document
from chartsift.nlp.fields import create_token_after
from chartsift.nlp.form_fields import (
    FIELD_SEPARATORS,
    MAX_LABEL_TOKENS,
    FieldSplitter,
    FormField,
    Tokens,
    find_delimiters,
    find_parenthesis_end,
    is_answer_word,
    is_covered,
    is_value,
    split_parenthesis,
)
from chartsift.nlp.form_tables import TableReader
from chartsift.nlp.layout import Role
from chartsift.nlp.numbered_options import match_marker, match_selection, split_legend, split_options

_FORM_MARK = re.compile(r"[:?=→>|\t]|  | - |\.\.")
_QUOTES = frozenset('"«»“”„')
_JSON_SYMBOLS = frozenset('"{}')
_PLACEHOLDER = "***"
_MAX_OPTION_LINES = 12
_MIN_INSTRUCTION_TOKENS = 12
_MIN_DEFINITION_TOKENS = 6


class FormLine(NamedTuple):
    fields: list[FormField]
    last_index: int  # of the last sentence that the fields include


class FormParser:
    def __init__(self, document: Document, splitter: FieldSplitter) -> None:
        self._document, self._text = document, document.text
        self._splitter, self._tables = splitter, TableReader(document, splitter)

    def parse(self, index: int, topic: Meaning) -> FormLine:
        """Read the fields that start in sentence `index`. `topic` is the substance of the preceding fields."""
        node = self._document.layout[index]
        if self.is_sentence(index) and not _FORM_MARK.search(self._text, node.start, node.end):
            # Ordinary prose needs no second annotation.
            tokens = self._document.get_sentence(index).tokens
            if topic is NO_MEANING or any(token.is_plain for token in tokens):
                return FormLine([FormField([], tokens, [])], index)
        if row := self._document.annotate_marked_row(index):
            return FormLine(
                self._splitter.split_fields([*_strip_list_marker(row), *self._tables.find_row_comment(index, row)]),
                index,
            )
        tokens = self._annotate(index, topic)
        if not tokens:
            return FormLine([], index)
        if _PLACEHOLDER in self._text[tokens[0].start : tokens[-1].end]:
            return FormLine([FormField([], tokens, [])], index)
        if (fields := self._tables.pair_with_header(index, topic)) is not None:
            return FormLine(fields, index)
        tokens = _strip_instruction(tokens)
        is_option = starts_with_checkbox(tokens) and any(token.meaning.status for token in tokens)
        if count_checkboxes(tokens) and not starts_with_checkbox(tokens) and find_delimiters(tokens):
            # The options may continue on the next lines.
            mentions = (token.meaning.to_topic() for token in tokens if token.is_substance_mention)
            options, index = self._collect_options(index, next(mentions, topic), is_continuation=True)
            tokens += options
        fields = self._splitter.split_fields(resolve_checkboxes(self._splitter.delimit_lines(tokens)))
        if len(fields) == 1 and not fields[0].has_delimiter and self.is_sentence(index):
            fields = [FormField([], [*fields[0].label, *fields[0].answer], [])]
        # The sentence with an answer may end with the next label.
        while fields and (field := fields[-1]).label and not field.answer and (field.has_delimiter or not is_option):
            mentions = (token.meaning for token in (*field.label, *field.terms) if token.is_substance_mention)
            topic = next((meaning.to_topic() for meaning in mentions), topic)
            answer, last_index = self._find_answer(field, index, topic)
            if not answer:
                break
            delimiter = create_token_after(field.label[-1], "?" if field.is_question else ":")
            fields[-1:], index = (
                self._splitter.split_fields(resolve_checkboxes([*field.label, delimiter, *answer])),
                last_index,
            )
        fields = [part for field in fields for part in self._splitter.split_subfields(field)]
        return self._select_options(fields, index, topic)

    def _select_options(self, fields: list[FormField], index: int, topic: Meaning) -> FormLine:
        """Replace numbered options with the one that the next field or line selects, or else with a blank."""
        options_by_field = (split_options(field.answer) for field in fields)
        position, options = next((item for item in enumerate(options_by_field) if item[1]), (0, None))
        if not options:
            return FormLine(fields, index)
        field, *following = fields[position:]
        next_index = self._document.find_neighbor(index, 1)
        if not following and next_index is not None:
            tokens = self._document.annotate_form_line(next_index, topic)
            candidate = tokens[find_delimiters(tokens)[0] + 1 :] if find_delimiters(tokens) else tokens
            is_question = any(token.text == "?" for token in tokens)
            if not is_question and (selection := match_selection(candidate)) and selection.number in options:
                following, index = [FormField([], candidate, [])], next_index
        answer = [create_token_after(field.label[-1], "_", BLANK_FIELD)]
        if following and (selection := match_selection(following[0].answer)) and selection.number in options:
            comment = following.pop(0).answer[selection.token_count :]
            answer = [*options[selection.number], create_token_after(options[selection.number][-1], ","), *comment]
        return FormLine([*fields[:position], replace(field, answer=answer), *following], index)

    def is_sentence(self, index: int) -> bool:
        return self._text[self._document.layout[index].end - 1] in ".!"

    def _annotate(self, index: int, topic: Meaning) -> Tokens:
        tokens = self._document.annotate_form_line(index)
        if any(token.text == ";" for token in tokens):
            # A term's constraints do not look across a semicolon: "Tobacco: yes; amount: 1 pack".
            topic = next((token.meaning.to_topic() for token in tokens[:1] if token.is_substance_mention), topic)
        if topic is not NO_MEANING and all(
            token.meaning.shares_substance(topic) for token in tokens if token.is_mention
        ):
            tokens = self._document.annotate_form_line(index, topic)
        tokens = self._split_across_fields(tokens)
        is_json = any(token.text == "{" and following.text == '"' for token, following in pairwise(tokens))
        ignored = _JSON_SYMBOLS if is_json else _QUOTES
        return _strip_list_marker([token for token in tokens if token.text not in ignored])

    def _split_across_fields(self, tokens: Tokens) -> Tokens:
        """Split a term that joins a field's value to the next label, as in "Alcohol: never   Smoker: yes"."""
        tokens, delimiters = list(tokens), find_delimiters(tokens)
        for index in reversed(delimiters[1:]):
            term = tokens[index - 1]
            if (gap := self._text.rfind("  ", term.start, term.end)) >= 0:
                value = self._document.annotate_range(term.start, gap)
                tokens[index - 1 : index] = [*value, *self._document.annotate_range(gap, tokens[index].end)[:-1]]
        return tokens

    def _find_answer(self, field: FormField, index: int, topic: Meaning) -> tuple[Tokens, int]:
        """Return the answer that follows `field` in later sentences, and the index of its last sentence."""
        document = self._document
        next_index = document.find_neighbor(index, 1)
        if next_index is None or document.layout[next_index].opens_section:
            return [], index
        if not field.has_delimiter and document.layout[next_index].role is Role.TABLE_HEADER:
            return [], index
        if (numbered := self._collect_numbered_options(index, topic))[0]:
            return numbered
        tokens = self._annotate(next_index, topic)
        if (
            starts_with_checkbox(tokens)
            or (count_checkboxes(tokens) > 1 and not find_delimiters(tokens))
            or _is_bare_option(tokens)
        ):
            return self._collect_options(index, topic)
        if not tokens or _is_rate_label(tokens):
            return [], index
        if not (field.is_question or field.has_delimiter) and self._starts_with_label(tokens):
            return [], index
        if field.is_question and _MIN_DEFINITION_TOKENS <= (end := find_parenthesis_end(tokens, 0)) < len(tokens):
            tokens = tokens[end:]  # a definition between the question and its answer
        is_same_line = "\n" not in self._text[document.layout[index].end : tokens[0].start]
        if (
            field.is_question
            and is_same_line
            and (tokens[0].number is not None or self._starts_with_answer(tokens, topic))
        ):
            return tokens, next_index
        if field.is_question and len(tokens) >= _MIN_INSTRUCTION_TOKENS and tokens[-1].text != "?":
            # Skip an instruction between a question and its answer.
            if is_same_line:
                instruction = FormField(tokens, [], [], True)
                return self._find_answer(instruction, next_index, topic) if field.terms else ([], index)
            if field.types and (answer_index := self._find_short_answer(next_index, topic)):
                return self._annotate(answer_index, topic), answer_index
        delimiters = find_delimiters(tokens)
        if delimiters and tokens[delimiters[0]].text != "?":
            prefix = self._splitter.create_field(tokens[: delimiters[0]], tokens[delimiters[0] + 1 :], False)
            if prefix.types == {FieldType.ANSWER} and not prefix.unknown_word_count:
                tokens, delimiters = prefix.answer, find_delimiters(prefix.answer)
        phrase = list(takewhile(lambda token: token.text not in FIELD_SEPARATORS | {"(", ":"}, tokens))
        if not phrase or any(_changes_topic(token, topic) for token in phrase):
            return [], index
        if field.is_question and not delimiters:
            return tokens, next_index
        if delimiters and (tokens[delimiters[0]].text == "?" or delimiters[0] == len(phrase) <= 2):
            return [], index
        is_answer = self._starts_with_answer(phrase, topic) or (
            not delimiters and not any(token.is_plain_or_ignored for token in phrase) and any(map(is_value, phrase))
        )
        return (tokens, next_index) if is_answer else ([], index)

    def _starts_with_label(self, tokens: Tokens) -> bool:
        """As "Frequency - twice a week" does."""
        first, *_ = self._splitter.split_fields(self._splitter.delimit_lines(tokens))
        return bool(first.answer) and bool(first.types - {FieldType.ANSWER})

    def _find_short_answer(self, index: int, topic: Meaning) -> int | None:
        """Return the index of the sentence after `index`, if it has only a value."""
        next_index = self._document.find_neighbor(index, 1)
        tokens = [] if next_index is None else self._annotate(next_index, topic)
        has_words = any(token.is_plain_or_ignored or _changes_topic(token, topic) for token in tokens)
        return next_index if any(map(is_value, tokens)) and not has_words and not find_delimiters(tokens) else None

    def _starts_with_answer(self, tokens: Tokens, topic: Meaning) -> bool:
        if tokens[0].meaning.status and tokens[0].meaning.shares_substance(topic):
            return True
        terms = [term for term in self._splitter.annotate_terms(tokens[:MAX_LABEL_TOKENS]) if not term.is_only_filler]
        if not terms or not is_answer_word(terms[0]):
            return False
        following = [token for token in tokens if token.start >= terms[0].end and not token.is_only_filler]
        return not following or not following[0].is_plain or is_covered(following[0], terms)

    def _collect_numbered_options(self, index: int, topic: Meaning) -> tuple[Tokens, int]:
        options: Tokens = []
        for _ in range(_MAX_OPTION_LINES):
            next_index = self._document.find_neighbor(index, 1)
            tokens = [] if next_index is None else self._document.annotate_form_line(next_index, topic)
            marker = match_marker(tokens)
            if next_index is None or not marker or any(token.text in {":", "?"} for token in tokens):
                break
            if (options and marker.number <= max(split_options(options), default=0)) or any(
                _changes_topic(token, topic) for token in tokens
            ):
                break
            options, index = options + tokens, next_index
        return options if split_options(options) else [], index

    def _collect_options(self, index: int, topic: Meaning, is_continuation: bool = False) -> tuple[Tokens, int]:
        options: Tokens = []
        for _ in range(_MAX_OPTION_LINES):
            next_index = self._document.find_neighbor(index, 1)
            tokens = [] if next_index is None else self._annotate(next_index, topic)
            if is_continuation or (options and not starts_with_checkbox(tokens)):
                is_option = _is_bare_option(tokens)
            else:
                is_option = count_checkboxes(tokens) > 0
            if next_index is None or not is_option or any(_changes_topic(token, topic) for token in tokens):
                break
            options, index = options + tokens, next_index
        return options, index


def _strip_list_marker(tokens: Tokens) -> Tokens:
    """Remove a leading bullet, or a number such as "4.", "(4)" or "4-1."."""
    for length in (4, 2):
        marker = tokens[:length]
        is_numbered = all(token.number is not None for token in marker[::2]) and marker[-1:] != tokens[-1:]
        if len(marker) == length and is_numbered and marker[-1].text in {".", ")"} and marker[1].text in {*"-.)"}:
            return tokens[length:]
    if len(tokens) > 3 and tokens[0].text == "(" and (option := match_marker(tokens)):
        return tokens[option.token_count :]
    is_bullet = len(tokens) > 1 and tokens[0].text in {*"-*•·▪◦>→#"} and tokens[0].end < tokens[1].start
    return tokens[1:] if is_bullet else tokens


def _is_rate_label(tokens: Tokens) -> bool:
    """As "Drinks per week" is, with no number."""
    first = tokens[0].meaning
    is_plural_unit = first.unit is not None and first.multiplier is None and not first.variety
    return is_plural_unit and len(tokens) == 3 and tokens[1].meaning.link is Link.EVERY


def _is_bare_option(tokens: Tokens) -> bool:
    """Return whether a line has check boxes and only the words of answers, and so is not the next field."""
    has_label = find_delimiters(tokens) or any(
        token.is_plain or (token.meaning.is_topic and not token.meaning.unit) for token in tokens
    )
    return count_checkboxes(tokens) > 0 and not has_label


def _strip_instruction(tokens: Tokens) -> Tokens:
    """Remove the parenthesis from a label such as "Alcohol (none / occasional / daily)" or "Pack-years (min. 20)"."""
    label_end = next(iter(find_delimiters(tokens)), len(tokens))
    label, inner = split_parenthesis(tokens[:label_end])
    separator_count = sum(token.text in "/," for token in inner)
    answer_count = sum(is_answer_word(token) or token.meaning.is_frequency for token in inner)
    has_number = any(token.number is not None for token in inner)
    is_list = answer_count > 1 and separator_count > 0 and not has_number and label_end < len(tokens)
    is_list |= sum(token.text == "/" for token in inner) > 2 and answer_count > 0
    is_limit = has_number and label_end < len(tokens) and any(token.meaning.unit for token in label)
    return [*label, *tokens[label_end:]] if (is_list or is_limit) and not split_legend(inner) else tokens


def _changes_topic(token: AnnotatedToken, topic: Meaning) -> bool:
    meaning = token.meaning
    if meaning.condition or meaning.is_other_substance or meaning.names_other_person:
        return True
    return token.is_mention and not set(meaning.substances) & set(topic.substances)
