"""Find the answer to a mention in a table row, from the names of the columns."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice, takewhile

from chartsift.languages.meanings import FieldType
from chartsift.languages.tokens import AnnotatedToken
from chartsift.nlp.answer_values import Reading, ValueReader
from chartsift.nlp.document import Document
from chartsift.nlp.form_answers import Answer
from chartsift.nlp.labels import LabelClassifier
from chartsift.nlp.layout import Role
from chartsift.nlp.lead_ins import find_status_terms
from chartsift.nlp.tables import MAX_TABLE_ROWS, find_line, iter_adjacent_lines, split_cells
from chartsift.schema.enums import Experiencer
from chartsift.text.spans import Span

_EMPTY_CELL = re.compile(r"[-–—☐□]?|\[ ?\]|\( ?\)")
_ABBREVIATION = re.compile(r"[A-Z]{1,4}|(?:[^\W\d]{1,5}\. ?)+[^\W\d]*")
_MAX_ENTRY_LENGTH = 30


class TableRowReader:
    def __init__(self, document: Document, index: int, mention: AnnotatedToken) -> None:
        self._document, self._text, self._mention = document, document.text, mention
        self._node, self._values = document.layout[index], ValueReader(document, mention)

    @cached_property
    def _columns(self) -> list[tuple[Span, Span | None]]:
        """The name and the cell of each column of the mention's row, except its own."""
        node = self._node
        is_row = node.role is Role.TABLE_ROW or self._text.find("   ", node.start, node.end) >= 0
        line = find_line(self._text, self._mention.start) if is_row else None
        cells = split_cells(self._text, line.start, line.end) if line else []
        if not line or len(cells) < 2:
            return []
        start, end = self._mention.start, self._mention.end
        rows = list(self._iter_rows_above(line))
        header = rows[-1] if rows and len(rows[-1]) > 1 and not any(map(self._has_condition, rows[-1])) else []
        header_start = self._text.rfind("\n", 0, header[0].start) + 1 if header else 0
        columns = [
            (header_cell, self._find_cell(cells, line.start, header, header_start, column))
            for column, header_cell in enumerate(header)
        ]
        return [(name, cell) for name, cell in columns if not (cell and cell.overlaps(start, end))]

    def read_kinship(self) -> Experiencer | None:
        """Return the experiencer in the row's cell under a name such as "Relation"."""
        document = self._document
        for name, cell in self._columns:
            if cell and find_status_terms(document, name.start, name.end, FieldType.KINSHIP):
                experiencers = (token.meaning.experiencer for token in document.annotate_range(cell.start, cell.end))
                if experiencer := next(filter(None, experiencers), None):
                    return experiencer
                is_abbreviation = _ABBREVIATION.fullmatch(self._text, cell.start, cell.end)
                if is_abbreviation and not self._values.read_value(cell.start, cell.end):
                    return Experiencer.FAMILY
        return None

    def read_answer(self) -> Reading | None:
        """Read a row whose columns name people, or ask about something other than the condition."""
        if reading := self._read_person_columns(self._columns):
            return reading
        for name, cell in self._columns:
            is_other_question = any(
                term.meaning.field_type is FieldType.OTHER for term in self._document.annotate_form_terms(*name[:2])
            )
            if is_other_question and cell and self._values.read_value(cell.start, cell.end):
                return Reading(Answer.YES)  # "No" under "Chronic" does not deny the problem
        return None

    def _read_person_columns(self, columns: Sequence[tuple[Span, Span | None]]) -> Reading | None:
        answers: dict[Experiencer, Answer] = {}
        for name, cell in columns:
            tokens = (
                *self._document.annotate_range(name.start, name.end),
                *self._document.annotate_form_terms(name.start, name.end),
            )
            experiencers = (token.meaning.experiencer for token in tokens)
            if experiencer := next(filter(None, experiencers), None):
                answer = self._read_cell(cell)
                answers[experiencer] = answer if answers.get(experiencer) is not Answer.YES else Answer.YES
        others = [experiencer for experiencer in answers if experiencer is not Experiencer.PATIENT]
        if not others:
            return None
        patient_answer = answers.get(Experiencer.PATIENT, Answer.UNKNOWN)
        if patient_answer is not Answer.UNKNOWN:
            return Reading(patient_answer, Experiencer.PATIENT)
        return Reading(answers[others[0]], others[0])

    def _read_cell(self, cell: Span | None) -> Answer:
        """Any entry other than a closed answer, such as a mark or an age, affirms."""
        if not cell or _EMPTY_CELL.fullmatch(self._text, cell.start, cell.end):
            return Answer.UNKNOWN
        return (self._values.read_value(cell.start, cell.end) or Reading(Answer.YES)).answer

    def _iter_rows_above(self, line: Span) -> Iterator[list[Span]]:
        lines = islice(iter_adjacent_lines(self._text, line, -1), MAX_TABLE_ROWS)
        rows = (split_cells(self._text, other.start, other.end) for other in lines)
        for row in takewhile(lambda row: len(row) > 1 or self._is_entry(row[0]), rows):
            if len(row) > 1 and any(char.isalpha() for char in self._text[row[0].start : row[-1].end]):
                yield row

    def _is_entry(self, cell: Span) -> bool:
        """Return whether a line with one cell may be a row with no marks, and not the table's title."""
        text = self._text[cell.start : cell.end]
        is_short = len(text) <= _MAX_ENTRY_LENGTH and text[-1] not in ":."
        return is_short and not self._document.pack.get_component(LabelClassifier).classify(text).section

    def _find_cell(
        self, cells: Sequence[Span], line_start: int, header: Sequence[Span], header_start: int, column: int
    ) -> Span | None:
        """Match cells to columns by their order or, where spaces leave some of them out, by their offsets."""
        is_delimited = any(char in self._text[cells[0].start : cells[-1].end] for char in "|\t")
        shift = header_start - line_start
        if is_delimited or (len(cells) == len(header) and header[0].start < cells[0].end + shift):
            return cells[column] if column < len(cells) else None
        if len(cells) == len(header) + 1 and header[0].start < cells[0].end + shift:
            return cells[column + 1]  # the labels have no header
        for cell in cells[1:]:
            distances = [max(name.start - cell.end - shift, cell.start + shift - name.end) for name in header]
            if distances.index(min(distances)) == column:
                return cell
        return None

    def _has_condition(self, cell: Span) -> bool:
        return any(token.meaning.condition for token in self._document.annotate_range(cell.start, cell.end))
