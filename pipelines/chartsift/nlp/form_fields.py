"""Split the tokens of a form's line into fields, each with a label and an answer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from chartsift.languages.meanings import NO_MEANING, FieldType
from chartsift.languages.tokens import AnnotatedToken
from chartsift.nlp.checkboxes import (
    CLOSING_BRACKETS,
    count_checkboxes,
    starts_with_checkbox,
)
from chartsift.nlp.document import Document
from chartsift.nlp.fields import create_token_after
from chartsift.nlp.numbered_options import split_legend

type Tokens = list[AnnotatedToken]

_DELIMITERS = frozenset({":", "?", "=", "→"})
FIELD_SEPARATORS = frozenset({",", ";", ".", "¿", "|"})
_ANSWER_PREFIXES = _DELIMITERS | {*"-|>•·*."}
_UNDELIMITED_TYPES = frozenset({FieldType.QUIT, FieldType.DURATION, FieldType.SCORE})
MAX_LABEL_TOKENS = 8
_MAX_SUBFIELD_TOKENS = 60
_MAX_TERM_RANGE = 400


@dataclass(frozen=True, slots=True)
class FormField:
    label: Tokens  # empty for text with no label
    answer: Tokens
    terms: Tokens  # the label, annotated by the pack's form lexicon
    is_question: bool = False
    has_delimiter: bool = True

    @property
    def types(self) -> set[FieldType]:
        return {term.meaning.field_type for term in self.terms if term.meaning.field_type}

    @property
    def unknown_word_count(self) -> int:
        """The number of words in the label that neither lexicon lists."""
        words = (token for token in self.label if token.is_plain and len(token.text) > 1)
        return sum(not is_covered(word, self.terms) for word in words)


def is_covered(token: AnnotatedToken, terms: Sequence[AnnotatedToken]) -> bool:
    return any(term.meaning is not NO_MEANING and term.start < token.end and token.start < term.end for term in terms)


class FieldSplitter:
    def __init__(self, document: Document) -> None:
        self._document, self._text = document, document.text

    def annotate_terms(self, tokens: Sequence[AnnotatedToken]) -> Tokens:
        """Annotate the text of `tokens` with the pack's form lexicon, leaving out text that was dropped."""
        terms: Tokens = []
        run: Tokens = []
        for token in (*(token for token in tokens if token.start < token.end), None):
            if run and (token is None or not self._is_adjacent(run[-1], token)):
                terms += self._document.annotate_form_terms(
                    run[0].start, min(run[-1].end, run[0].start + _MAX_TERM_RANGE)
                )
                run = []
            run += [token] if token else []
        return terms

    def _is_adjacent(self, left: AnnotatedToken, right: AnnotatedToken) -> bool:
        return left.end <= right.start and not self._text[left.end : right.start].strip(" \n-'’._")

    def _has_gap(self, left: AnnotatedToken, right: AnnotatedToken) -> bool:
        gap = self._text[left.end : right.start]
        return "  " in gap or "\n" in gap

    def delimit_lines(self, tokens: Tokens) -> Tokens:
        """Delimit each line separately, if a sentence joins several lines that each have a label and a value."""
        lines = [tokens[:1]]
        for previous, token in pairwise(tokens):
            lines += [[]] * ("\n" in self._text[previous.end : token.start])
            lines[-1].append(token)
        delimited = [self._insert_delimiter(line) for line in lines]
        if len(lines) == 1 or not all(map(find_delimiters, delimited)):
            return delimited[0] if len(lines) == 1 else self._insert_delimiter(tokens)
        return [token for line in delimited for token in (*line, create_token_after(line[-1], ";"))][:-1]

    def _insert_delimiter(self, tokens: Tokens) -> Tokens:
        """Separate the label from the value in a line that has only a tab, a gap, a dash or a box between them."""
        tokens = tokens[_find_label_cell(tokens) :]
        semicolons = [index for index, token in enumerate(tokens[:-1]) if token.text == ";"]
        if (
            len(semicolons) == 1
            and (index := semicolons[0])
            and tokens[index].end == tokens[index + 1].start
            and not find_delimiters(tokens)
        ):
            return [*tokens[:index], create_token_after(tokens[index - 1], ":"), *tokens[index + 1 :]]
        for index, (previous, token) in enumerate(pairwise(tokens[: MAX_LABEL_TOKENS + 1]), 1):
            if (
                token.text in _DELIMITERS
                or count_checkboxes(tokens[index : index + 3])
                or starts_with_checkbox(tokens[index - 1 : index + 2])
            ):
                break
            if _is_bracketed_value(tokens[index:]) and any(other.is_substance_mention for other in tokens[:index]):
                return [*tokens[:index], create_token_after(previous, ":"), *tokens[index + 1 : -1]]
            is_dash = token.text == "-" and self._text[token.start - 1 : token.end + 1 : 2] == "  "
            is_dash = is_dash and any(
                is_value(other) or is_answer_word(other) for other in tokens[index + 1 : index + 2]
            )
            if token.text == "|" or is_dash:
                return [*tokens[:index], create_token_after(previous, ":"), *tokens[index + 1 :]]
            gap = self._text[previous.end : token.start]
            if "  " in gap and "\n" not in gap:
                if token.meaning.is_topic or token.meaning.condition or token.meaning.is_other_substance:
                    break
                return [*tokens[:index], create_token_after(previous, ":"), *tokens[index:]]
        return tokens

    def split_fields(self, tokens: Tokens) -> list[FormField]:
        fields: list[FormField] = []
        label: Tokens = []
        start, is_question = 0, False
        for index in find_delimiters(tokens):
            segment = tokens[start:index]
            start = index + 1
            if label and not any(token.is_alphanumeric for token in segment):
                is_question |= tokens[index].text == "?"
                continue
            if label:
                label_start = self._find_label_start(segment, tokens[index].text in {"?", "→"})
                fields.append(self.create_field(label, segment[:label_start], is_question))
            elif label_start := self._find_question_start(segment) * (tokens[index].text == "?"):
                fields.append(FormField([], segment[:label_start], []))
            label, is_question = segment[label_start:], tokens[index].text == "?"
        if label:
            return [*fields, self.create_field(label, tokens[start:], is_question)]
        # A short line with no delimiter may be a label whose answer is on the next line.
        terms = self.annotate_terms(tokens) if len(tokens) <= 2 * MAX_LABEL_TOKENS else []
        numbers = (
            index for index, token in enumerate(tokens) if token.number is not None and not is_covered(token, terms)
        )
        label_end = next(numbers, len(tokens))
        field = FormField(
            tokens[:label_end],
            tokens[label_end:],
            self.annotate_terms(tokens[:label_end]) if terms else [],
            has_delimiter=False,
        )
        # "Quit date 6/1/1994"
        has_value = bool(field.types & _UNDELIMITED_TYPES) and not field.unknown_word_count
        return [field if terms and (has_value or not field.answer) else FormField([], tokens, [])]

    def split_subfields(self, field: FormField) -> list[FormField]:
        """Split an answer whose phrases each start with a label: "AUDIT-C: frequency monthly, quantity 3-4"."""
        if not field.label or len(field.answer) > _MAX_SUBFIELD_TOKENS:
            return [field]
        groups = groupby(field.answer, lambda token: token.text in {",", ";"})
        phrases = [list(group) for is_separator, group in groups if not is_separator]
        subfields = []
        for phrase in phrases if len(phrases) > 1 else ():
            terms = [
                term
                for term in self.annotate_terms(phrase)[:1]
                if term.meaning.field_type not in {None, FieldType.ANSWER}
            ]
            label = [token for token in phrase if is_covered(token, terms)]
            if not label or len(label) == len(phrase) or label[0].number is not None:
                return [field]
            subfields.append(self.create_field(label, phrase[len(label) :], False))
        return [replace(field, answer=[]), *subfields] if subfields else [field]

    def create_field(self, label: Tokens, answer: Tokens, is_question: bool) -> FormField:
        start = next((index for index, token in enumerate(answer) if token.text not in _ANSWER_PREFIXES), len(answer))
        # In "> 10 years", the sign is a bound.
        start -= 0 < start < len(answer) and answer[start - 1].meaning.is_bound
        answer = [create_token_after(token, ",") if token.text == "|" else token for token in answer[start:]]
        outer, inner = split_parenthesis(label)
        if legend := split_legend(inner):
            label, answer = outer, legend.get(answer[0].number, answer) if len(answer) == 1 else answer
        return FormField(label, answer, self.annotate_terms(label), is_question)

    def _find_question_start(self, segment: Tokens) -> int:
        """A capital letter after a comma starts a new question."""
        starts = (index for index in range(len(segment) - 1, 0, -1) if segment[index - 1].text == ",")
        return next(
            (index for index in starts if self._text[segment[index].start : segment[index].start + 2].istitle()), 0
        )

    def _find_capitalized_label(self, segment: Tokens) -> int:
        """Return the index of the only capital in a label such as "How often do you drink", after a value, or 0."""
        for index in range(len(segment) - 1, 0, -1):
            token, previous = segment[index], self._text[segment[index - 1].start : segment[index - 1].end]
            if not token.is_alphanumeric and token.text != "/":
                break
            if len(token.text) > 1 and self._text[token.start : token.start + 2].istitle():
                is_label = token.end < segment[-1].end and not token.meaning.variety
                return index if is_label and (previous[-2:].islower() or previous.isdigit()) else 0
        return 0

    def _is_status_label(self, terms: Tokens) -> bool:
        """As "current use" and "past use" are, although their first words are also answers."""
        return (
            [(bool(term.meaning.modifier), term.meaning.field_type) for term in terms]
            == [(True, None), (False, FieldType.STATUS)]
            and self._text[terms[1].start].islower()
            and not self._has_gap(*terms)
        )

    def _find_label_start(self, segment: Tokens, is_question: bool) -> int:
        """Split the tokens between two delimiters into the first one's answer and the second one's label."""
        terms = self.annotate_terms(segment)
        starts_with_answer = segment[0].number is not None or (bool(terms) and is_answer_word(terms[0]))
        if self._is_status_label(terms):
            return 0
        if is_question and not starts_with_answer:
            return next((index + 1 for index, token in enumerate(segment[:-1]) if token.text in {".", "_"}), 0)
        for index in range(len(segment) - 1, max(0, len(segment) - 1 - MAX_LABEL_TOKENS), -1):
            if self._has_gap(segment[index - 1], segment[index]) or segment[index - 1].text in {";", "|"}:
                return index
        if start := self._find_capitalized_label(segment):
            return start
        for index in range(len(segment) - 1, 0, -1):
            previous = segment[index - 1]
            if previous.text in FIELD_SEPARATORS or self._has_gap(previous, segment[index]):
                return index
            is_label_word = is_covered(previous, [term for term in terms if term.meaning.field_type])
            if not is_question and (previous.number is not None or (is_answer_word(previous) and not is_label_word)):
                break
        for index in range(len(segment) - 1, 0, -1):
            is_counted = index > 1 and segment[index - 2].number is not None and segment[index - 1].meaning.is_time_unit
            # In "15 Years smoked", the capital letter starts the label.
            is_counted = is_counted and not self._text[segment[index - 1].start].isupper()
            if not is_question and (is_counted or not _continues_label(segment[index - 1], terms)):
                return index + (segment[index].text == "/" and index + 1 < len(segment))
        return 1 if starts_with_answer and len(segment) > 1 else 0


def find_delimiters(tokens: Sequence[AnnotatedToken]) -> list[int]:
    """Return the indexes of the delimiters that are outside brackets and not inside a time of day."""
    indexes, depth = [], 0
    for index, token in enumerate(tokens):
        depth = max(0, depth + (token.text in {*"([{"}) - (token.text in {*")]}"}))
        if token.text in _DELIMITERS and index and not depth:
            neighbors = tokens[index - 1 : index + 2 : 2]
            is_between_numbers = sum(other.number is not None for other in neighbors) == 2
            if token.text == "?" or not (is_between_numbers and neighbors[1].start == token.end):
                indexes.append(index)
    return indexes


def _find_label_cell(tokens: Sequence[AnnotatedToken]) -> int:
    """Return the index at which the first cell with a mention starts. The cells before it hold ids or dates."""
    start = 0
    for index, token in enumerate(tokens):
        if token.is_mention and not any(
            other.start == token.end and other.number is not None for other in tokens[index + 1 : index + 2]
        ):
            return start
        if token.meaning.experiencer or token.meaning.modifier or token.text in _DELIMITERS:
            break
        if token.text in {"|", "^"}:
            start = index + 1
    return int(tokens[0].text == "|")


def find_parenthesis_end(tokens: Tokens, start: int) -> int:
    """Return the index after the parenthesis that opens at `start`, or `start` if there is none."""
    ends = (index + 1 for index in range(start, len(tokens)) if tokens[index].text == ")")
    return next(ends, start) if tokens[start].text == "(" else start


def _is_bracketed_value(tokens: Tokens) -> bool:
    """Return whether all of `tokens` are one pair of brackets around a value, as in "[never]"."""
    is_bracketed = len(tokens) > 2 and CLOSING_BRACKETS.get(tokens[0].text) == tokens[-1].text
    if not is_bracketed or any(token.text in {*"()[]/:"} for token in tokens[1:-1]):
        return False
    return tokens[0].text == "[" or is_answer_word(tokens[1])


def split_parenthesis(label: Tokens) -> tuple[Tokens, Tokens]:
    """Return the tokens of `label` outside its first parenthesis, and those inside it."""
    start = next((index for index, token in enumerate(label) if token.text == "("), 0)
    end = find_parenthesis_end(label, start) if start else start
    return [*label[:start], *label[end:]], label[start + 1 : end - 1] if end else []


def _continues_label(token: AnnotatedToken, terms: Sequence[AnnotatedToken]) -> bool:
    meaning = token.meaning
    if is_covered(token, [term for term in terms if term.meaning.field_type]):
        return True
    is_topic = token.is_mention and not (meaning.status or meaning.variety or meaning.unit)
    return is_topic or token.is_only_filler or token.text == "/" or (bool(meaning.link) and not meaning.modifier)


def is_answer_word(token: AnnotatedToken) -> bool:
    meaning = token.meaning
    return bool(meaning.is_affirmation or meaning.modifier or meaning.status) and not meaning.field_type


def is_value(token: AnnotatedToken) -> bool:
    meaning = token.meaning
    return token.number is not None or meaning.is_frequency or bool(meaning.modifier or meaning.status or meaning.unit)
