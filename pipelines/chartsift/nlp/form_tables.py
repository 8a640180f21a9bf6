"""Read a row of a table as fields, with its column headers as their labels."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice, takewhile

from chartsift.languages.meanings import NO_MEANING, FieldType, Meaning, Modifier
from chartsift.nlp.document import Document
from chartsift.nlp.fields import create_token_after
from chartsift.nlp.form_fields import (
    FieldSplitter,
    FormField,
    Tokens,
    is_answer_word,
)
from chartsift.nlp.layout import Role
from chartsift.nlp.tables import MAX_TABLE_ROWS, find_line, iter_adjacent_lines, split_cells
from chartsift.text.spans import Span

_DATE_HEADER = re.compile(r"(?P<year>20\d\d)\b|(?:\d\d?[-/.]){1,2}(?P<last>20\d\d|(?<=[-/.]\d\d[-/.])\d\d)\b")
_COLUMN_TYPES = frozenset(FieldType) - {FieldType.ANSWER, FieldType.STATUS}


class TableReader:
    def __init__(self, document: Document, splitter: FieldSplitter) -> None:
        self._document, self._text = document, document.text
        self._splitter = splitter
        self._header_indexes: set[int] = set()

    def find_row_comment(self, index: int, row: Tokens) -> Tokens:
        """Return the last cell of a row with marks under "Yes" and "No", if it has an amount or a date."""
        node = self._document.layout[index]
        start, end, _ = split_cells(self._text, node.start, node.end)[-1]
        topic = next((token.meaning.to_topic() for token in row if token.is_substance_mention), NO_MEANING)
        tokens = self._document.annotate_range(start, end, node.section, topic)
        is_comment = start > row[0].start and any(token.number is not None for token in tokens)
        return [create_token_after(row[-1], ","), *tokens] if is_comment else []

    def pair_with_header(self, index: int, topic: Meaning) -> list[FormField] | None:
        """Label each cell of a table row with its column header. Return no fields for the header itself."""
        node = self._document.layout[index]
        line = find_line(self._text, node.start)
        # A row whose last cells are empty may have only one.
        is_row = node.role in {Role.TABLE_HEADER, Role.TABLE_ROW} or index - 1 in self._header_indexes
        if not is_row or not line:
            return None
        cells = split_cells(self._text, line.start, line.end)
        if (latest := self._find_latest_cell(line, cells)) and (row_label := self._annotate_cell(cells[0], topic)):
            topic = next((token.meaning.to_topic() for token in row_label if token.is_substance_mention), topic)
            return [self._splitter.create_field(row_label, self._annotate_cell(latest, topic), False)]
        if any(
            token.meaning.names_other_person for token in self._document.annotate_range(cells[0].start, cells[0].end)
        ):
            return None
        if header := self._read_header(cells):
            following = find_line(self._text, line.end + 1)
            has_row = following and len(split_cells(self._text, following.start, following.end)) > 1
            if not has_row and not any(label.types & _COLUMN_TYPES for label in header):
                return None
            self._header_indexes.add(index)
            return []
        rows = (split_cells(self._text, row.start, row.end) for row in iter_adjacent_lines(self._text, line, -1))
        table_rows = takewhile(lambda row: len(row) > 1, islice(rows, MAX_TABLE_ROWS))
        labels = next(filter(None, map(self._read_header, table_rows)), None)
        if not labels or len(cells) > len(labels):
            return None
        fields: list[FormField] = []
        for label, cell in zip(labels, cells, strict=False):
            topic = next((token.meaning.to_topic() for token in label.label if token.is_substance_mention), topic)
            tokens = self._document.annotate_range(cell.start, cell.end, node.section, topic if fields else NO_MEANING)
            is_goal = bool(fields) and label.types == {FieldType.OTHER}
            if is_goal or any(token.meaning.names_other_person for token in label.label):
                continue
            is_row_label = not fields and any(token.is_mention or token.meaning.is_other_substance for token in tokens)
            topic = next((token.meaning.to_topic() for token in tokens if token.is_substance_mention), topic)
            if tokens and (is_row_label or any(token.text == ":" for token in tokens)):
                fields += self._splitter.split_fields(tokens)
            elif tokens and fields and not fields[-1].answer and not _is_measure_column(label):
                fields[-1] = replace(fields[-1], answer=tokens, has_delimiter=True)
            elif tokens and label.label:
                fields.append(FormField(label.label, tokens, label.terms))
        return fields

    def _annotate_cell(self, cell: Span, topic: Meaning) -> Tokens:
        return self._document.annotate_range(cell.start, cell.end, None, topic)

    def _find_latest_cell(self, line: Span, cells: Sequence[Span]) -> Span | None:
        """In a flowsheet, whose columns are dates, return the row's filled cell with the latest date."""
        values = cells[1:]
        for row in islice(iter_adjacent_lines(self._text, line, -1), MAX_TABLE_ROWS) if len(values) > 1 else ():
            headers = split_cells(self._text, row.start, row.end)[-len(values) :]
            matches = [_DATE_HEADER.match(self._text, header.start, header.end) for header in headers]
            if len(matches) == len(values) and all(matches):
                years = [int(match["year"] or match["last"]) % 100 for match in matches if match]
                # Within one year, the order of day and month is unknown, so the rightmost column applies.
                filled = [
                    (year, cell)
                    for year, cell in zip(years, values, strict=True)
                    if any(map(str.isalnum, self._text[cell.start : cell.end]))
                ]
                return max(filled)[1] if filled else None
        return None

    def _read_header(self, cells: Sequence[Span]) -> list[FormField] | None:
        """Return a label for each cell, if none of them holds a value and one names a field."""
        labels: list[FormField] = []
        if self._text[cells[0].start - 2 : cells[0].start] == "  " and len(cells) == 2:
            cells = [Span(cells[0].start, cells[0].start), *cells]  # the column of row labels has no header
        for cell in cells:
            tokens = self._document.annotate_range(cell.start, cell.end)
            label = FormField(tokens, [], self._splitter.annotate_terms(tokens))
            is_value = any(token.number is not None or token.text == ":" for token in tokens)
            is_answer = any(
                (is_answer_word(token) and token.meaning.modifier is not Modifier.HISTORICAL)
                or token.meaning.is_vague_frequency
                for token in (*tokens, *label.terms)
            )
            is_quit_column = any(other.types & _COLUMN_TYPES for other in labels) and any(
                token.meaning.modifier is Modifier.STOPPED for token in tokens
            )
            is_present_column = any(FieldType.LIFETIME in other.types for other in labels) and any(
                token.meaning.modifier is Modifier.CURRENT for token in tokens
            )
            if is_value or (is_answer and not (label.types or is_quit_column or is_present_column)):
                return None
            labels.append(label)
        known_count = sum(
            bool(label.types) or any(token.is_mention or token.meaning.experiencer for token in label.label)
            for label in labels[1:]
        )
        has_conditions = any(token.meaning.condition for label in labels for token in label.label)
        are_mentions = all(any(token.is_mention for token in label.label) for label in labels)
        column_count = len(labels) - (not labels[-1].label) * (2 - bool(labels[0].label))  # without outer pipes
        return labels if known_count and column_count > 2 and (are_mentions or not has_conditions) else None


def _is_measure_column(header: FormField) -> bool:
    """Return whether a column holds more than the row's status: an amount, a date, or use at a given time."""
    return bool(header.types & _COLUMN_TYPES) or any(
        token.meaning.unit or token.meaning.modifier in (Modifier.CURRENT, Modifier.PAST) for token in header.label
    )
