"""Read the answer to a checklist's entry from the marks before or after its label, whatever their delimiters.

A line is divided into labels and runs of marks. Marks that also occur outside checklists, such as a dash or a zero,
count only if a neighbouring line has a run in the same position.
"""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import groupby, islice
from typing import NamedTuple

from chartsift.languages.meanings import FieldType, Position
from chartsift.languages.tokens import AnnotatedToken
from chartsift.nlp.document import Document
from chartsift.nlp.form_answers import Answer, to_answer
from chartsift.nlp.tables import MAX_TABLE_ROWS, find_line, iter_adjacent_lines
from chartsift.text.spans import Span
from chartsift.text.tokenizer import fold_text


class _Mark(Enum):
    WORD = auto()  # part of a label
    DELIMITER = auto()
    YES = auto()
    NO = auto()
    UNKNOWN = auto()
    CHECKED = auto()
    UNCHECKED = auto()
    PLUS = auto()
    MINUS = auto()
    ZERO = auto()
    POINTS = auto()


_ANSWER_MARKS = {
    Answer.YES: _Mark.YES,
    Answer.NO: _Mark.NO,
    Answer.NEVER: _Mark.NO,
    Answer.UNKNOWN: _Mark.UNKNOWN,
}
_WORD_ANSWERS = {_Mark.YES: Answer.YES, _Mark.NO: Answer.NO, _Mark.UNKNOWN: Answer.UNKNOWN}
_BOXES = (_Mark.CHECKED, _Mark.UNCHECKED)
# Matches folded text. Each group is named after a mark.
_SYMBOL = re.compile(
    r"(?P<WORD>\([-+?](?: ?/ ?[-+?])++\))"
    r"|(?P<CHECKED>[\[(] ?[xхv*✓✔] ?[\])]|[☑☒✓✔✅]|(?<!\n)(?<!^)■|(?<!\S)(?:_+[xх]_*|[xх]_+)(?!\S))"
    r"|(?P<UNCHECKED>\[ ?\]|\( ?\)|[☐□]|(?<!\S)_++(?!\S))"
    r"|(?P<NO>[✗✘❌]|[\[(] ?- ?[\])])"
    r"|(?P<ZERO>(?<![\w.,/])\+?0(?:/\d)?(?![.,]?\w|[/%])|(?<=[^\W\d],)0$)"
    r"|(?P<POINTS>(?<![\w.,/])\+?[1-9](?:/\d)?(?![.,]?\w|[/%]))"
    r"|(?P<PLUS>\+)"
    r"|(?P<MINUS>-(?=[\s|]*$))"
    r'|(?P<DELIMITER>[\t|;:=→?()\[\]"]|\.{2,}| {2,}|->|(?<= )[-/](?= )|\.$)'
)
_CIRCLE = re.compile(r"\( ?[O○] ?\)|[: ]O *$", re.MULTILINE)
_FIELD = re.compile(r"\w[^\n:]{0,60}:")
_COLUMN_DELIMITERS = tuple(map(re.compile, (r" *[\t|] *", r" *; *", r" {2,}", " / ", r", *")))
_MAX_NEIGHBOR_DISTANCE = 3
_MAX_LABEL_WORDS = 4
_MAX_LABEL_NUMBER = 12  # "in the last 12 months"


class _Item(NamedTuple):
    mark: _Mark
    start: int
    end: int


class _Run(NamedTuple):
    """Consecutive marks, with the delimiters around them."""

    items: list[_Item]
    starts_line: bool
    ends_line: bool

    @property
    def marks(self) -> list[_Mark]:
        return [item.mark for item in self.items if item.mark is not _Mark.DELIMITER]

    @property
    def has_trailing_boxes(self) -> bool:
        """True if the run is several options, each before its box: "Yes [ ] No [x]"."""
        options, boxes = self.marks[::2], self.marks[1::2]
        return len(options) == len(boxes) > 1 and {*options} <= _WORD_ANSWERS.keys() and {*boxes} <= {*_BOXES}


class ChecklistReader:
    def __init__(self, document: Document) -> None:
        self._document, self._text = document, document.text
        self._runs: dict[Span, list[_Run]] = {}

    def read_answer(self, mention: AnnotatedToken, sentence: Span) -> Answer | None:
        """Return None if `mention` is not in the label of a checklist's entry."""
        if not (line := find_line(self._text, mention.start)):
            return None
        return (
            self._read_column(mention, line)
            or self._read_trailing_run(mention, line, sentence)
            or self._read_leading_run(mention, line, sentence)
        )

    def _read_column(self, mention: AnnotatedToken, line: Span) -> Answer | None:
        """Read a row of labels above a row of answers."""
        row = next(iter_adjacent_lines(self._text, line, 1), None)
        for delimiter in _COLUMN_DELIMITERS if row else ():
            labels, values = (delimiter.split(self._text[start:end]) for start, end, _ in filter(None, (line, row)))
            if row and len(labels) == len(values) > 2 and self._get_runs(row):
                answers = [_read_cell(self._document, value) for value in values]
                if 2 * sum(map(bool, answers)) > len(answers):
                    return answers[len(delimiter.findall(self._text, line.start, mention.start))]
        return None

    def _read_trailing_run(self, mention: AnnotatedToken, line: Span, sentence: Span) -> Answer | None:
        runs = self._get_runs(line)
        run = next((run for run in runs if run.marks and run.items[0].start >= mention.end), None)
        if run is None and not self._text[sentence.end : line.end].strip():
            return self._read_option_lines(line) or self._read_empty_field(line)
        if run is None:
            return None
        last = run.items[-1]
        if not (run.ends_line or run.has_trailing_boxes):
            is_delimited = last.mark is _Mark.DELIMITER or self._text.startswith((",", "."), last.end)
            is_field = self._text[run.items[0].start] == ":"
            if not is_field and (not is_delimited or self._has_leading_runs(line) or run.marks[-1] in _BOXES):
                return None
            if self._text[last.start] == ":" or not (is_delimited or self._precedes_label(run, runs)):
                return None
        if run.items[0].start > sentence.end + 1 or self._text[run.items[0].start : run.items[0].end] == ".":
            return None
        is_checklist = run.ends_line and any(
            other.ends_line and other.marks for other in self._iter_neighbor_runs(line)
        )
        label = self._document.annotate_range(mention.start, run.items[0].start)[1:]
        is_entry = is_checklist and self._text.find(":", line.start, mention.start) < 0
        if not _is_one_label(label, is_entry):
            return None
        marks = run.marks
        if marks[-1] is _Mark.POINTS and len({*marks}) == 1:
            # The points of a criterion that is not marked as met, where others are.
            is_unmarked = any(other.marks == [*marks, _Mark.CHECKED] for other in self._iter_neighbor_runs(line))
            return Answer.UNKNOWN if is_unmarked else None
        if marks[-1] is _Mark.MINUS:
            has_contrast = any({*other.marks} - {_Mark.MINUS} for other in self._iter_neighbor_runs(line))
            return Answer.NO if is_checklist and has_contrast else None
        is_undelimited = run.items[0].mark is not _Mark.DELIMITER and marks[0] in _WORD_ANSWERS
        if is_undelimited and marks == [_Mark.YES] and (self._text[last.start] == "?" or not is_checklist):
            return None  # the verb of a question or a statement
        if any(token.is_plain for token in label) and (is_undelimited or marks[-1] is _Mark.ZERO) and not is_checklist:
            return None
        return self._read_run(run, line)

    def _has_leading_runs(self, line: Span) -> bool:
        """As in "Risks: [Y] Diabetes [N] Obesity", where each mark comes before its label."""
        runs = [run for run in self._get_runs(line) if run.marks]
        first = self._text[runs[0].items[0].start : runs[0].items[-1].end]
        is_symbol = not first.strip(": \t")[0].isalnum()
        return is_symbol and (runs[0].starts_line or first[0] == ":") and not runs[-1].ends_line

    def _precedes_label(self, run: _Run, runs: Sequence[_Run]) -> bool:
        """As "No" does in "Stroke: No Diabetes: Yes"."""
        following = (other for other in runs if other.items[0].start > run.items[-1].end)
        is_capitalized = self._text[run.items[-1].end : run.items[-1].end + 2].strip().istitle()
        return is_capitalized and any(other.marks and self._text[other.items[0].start] == ":" for other in following)

    def _read_option_lines(self, line: Span) -> Answer | None:
        """Read options that each have a line under the label."""
        items: list[_Item] = []
        for other in islice(iter_adjacent_lines(self._text, line, 1), _MAX_NEIGHBOR_DISTANCE):
            match self._get_runs(other):
                case [run] if run.starts_line and run.ends_line and not {*run.marks}.isdisjoint(_BOXES):
                    items += run.items
                case _:
                    break
        return self._read_run(_Run(items, True, True), line) if items else None

    def _read_empty_field(self, line: Span) -> Answer | None:
        """A label with no value is unanswered if the next line is another field, in a form with closed answers."""
        following = next(iter_adjacent_lines(self._text, line, 1), None)
        if self._text[line.end - 1] != ":" or (following and not _FIELD.match(self._text, following.start)):
            return None
        has_answers = any(run.ends_line and {*run.marks} & {*_WORD_ANSWERS} for run in self._iter_neighbor_runs(line))
        return Answer.UNKNOWN if has_answers else None

    def _read_leading_run(self, mention: AnnotatedToken, line: Span, sentence: Span) -> Answer | None:
        runs = [run for run in self._get_runs(line) if run.marks and run.items[-1].end <= mention.start]
        if not runs:
            return None
        run, marks = runs[-1], runs[-1].marks
        start, end = run.items[0].start, run.items[-1].end
        is_label = self._text[end - 1] == ":" and (start == sentence.start or self._text[start] in " \t;.")
        is_leading = self._has_leading_runs(line)
        if not (run.starts_line or is_label or is_leading) or end < sentence.start:
            return None
        label = self._document.annotate_range(end, mention.end)[:-1]
        if marks[-1] is _Mark.POINTS or not _is_one_label(label, is_entry=True, is_list=True):
            return None
        is_checklist = any(other.starts_line and other.marks for other in self._iter_neighbor_runs(line))
        is_delimited = run.items[-1].mark is _Mark.DELIMITER or end - start == 1
        is_marked = marks[-1] in _BOXES or is_leading or self._text[end - 1] == ":"
        answer = self._read_run(run, line) if is_marked or (is_checklist and is_delimited) else None
        if answer is Answer.YES and sum(token.is_plain for token in label) > 1:
            return None  # "[x] Telemetry to detect arrhythmia"
        # "[x] No diabetes"
        rest = self._document.annotate_range(end, min(line.end, sentence.end))
        return None if answer is Answer.YES and any(token.meaning.modifier for token in rest) else answer

    def _read_run(self, run: _Run, line: Span) -> Answer | None:
        colons = [index for index, item in enumerate(run.items[:-1]) if self._text[item.start] == ":"]
        if colons and (value := run._replace(items=run.items[colons[-1] :])).marks:
            run = value  # the label may list the options
        marks = [mark for mark in run.marks if mark is not _Mark.POINTS]
        boxes = [mark is _Mark.CHECKED for mark in marks if mark in _BOXES]
        options = [_WORD_ANSWERS[mark] for mark in marks if mark in _WORD_ANSWERS]
        if len(boxes) == 1 and not options:
            is_cross = boxes[0] and self._has_circles(run, line)
            return Answer.NO if is_cross else Answer.YES if boxes[0] else Answer.UNKNOWN
        if len(boxes) > 1:
            options = options or self._find_header_options(line)
            checked = [option for option, is_checked in zip(options, boxes, strict=False) if is_checked]
            return None if len(options) != len(boxes) else checked[0] if len(checked) == 1 else Answer.UNKNOWN
        if len({*options}) > 1:
            bracketed = (
                _WORD_ANSWERS.get(item.mark)
                for item in run.items
                if self._text[item.start - 1] + self._text[item.end : item.end + 1] in {"[]", "()"}
            )
            return next(filter(None, bracketed), None)
        if boxes or options:
            return None if boxes == [False] else options[0]
        return Answer.NO if run.marks[-1] is _Mark.ZERO else Answer.YES if marks == [_Mark.PLUS] else None

    def _has_circles(self, run: _Run, line: Span) -> bool:
        """Where a circle means yes, a cross means no."""
        is_cross = "x" in self._document.folded_text[run.items[0].start : run.items[-1].end]
        lines = (islice(iter_adjacent_lines(self._text, line, step), MAX_TABLE_ROWS) for step in (-1, 1))
        return is_cross and any(_CIRCLE.search(self._text, *other[:2]) for side in lines for other in side)

    def _find_header_options(self, line: Span) -> list[Answer]:
        for other in islice(iter_adjacent_lines(self._text, line, -1), MAX_TABLE_ROWS):
            marks = [mark for run in self._get_runs(other) for mark in run.marks]
            if _Mark.YES in marks and _Mark.NO in marks:
                return [_WORD_ANSWERS[mark] for mark in marks if mark in _WORD_ANSWERS]
        return []

    def _iter_neighbor_runs(self, line: Span) -> Iterator[_Run]:
        for step in (-1, 1):
            for other in islice(iter_adjacent_lines(self._text, line, step), _MAX_NEIGHBOR_DISTANCE):
                yield from self._get_runs(other)

    def _get_runs(self, line: Span) -> list[_Run]:
        if line not in self._runs:
            items = _find_items(self._document, line)
            groups = [[*group] for _, group in groupby(items, lambda item: item.mark is _Mark.WORD)]
            self._runs[line] = [
                _Run(group, group is groups[0], group is groups[-1])
                for group in groups
                if group[0].mark is not _Mark.WORD
            ]
        return self._runs[line]


def _find_items(document: Document, line: Span) -> list[_Item]:
    """Return no items for a line that has no marks."""
    symbols = [
        _Item(_Mark[match.lastgroup or ""], *match.span())
        for match in _SYMBOL.finditer(document.folded_text, line.start, line.end)
    ]
    terms = document.annotate_form_terms(line.start, line.end)
    has_answer = any(term.meaning.is_affirmation or term.meaning.modifier or term.text in {"x", "х"} for term in terms)
    if not has_answer and all(item.mark is _Mark.DELIMITER for item in symbols):
        return []
    offsets = {offset for _, start, end in symbols for offset in range(start, end)}
    terms = [term for term in terms if term.start not in offsets and term.text != "|"]
    items = [*symbols]
    for index, term in enumerate(terms):
        answer = to_answer(term.meaning)
        mark = _ANSWER_MARKS.get(answer, _Mark.WORD) if answer else _Mark.WORD
        if mark is _Mark.WORD and term.text in {"x", "х"}:
            mark = _Mark.CHECKED
        is_bullet = index == 0 and not term.is_alphanumeric
        is_csv_comma = term.text == "," and document.text[term.end : term.end + 1] != " "
        if is_bullet or is_csv_comma or term.meaning.field_type is FieldType.SCORE:
            mark = _Mark.DELIMITER
        items.append(_Item(mark, term.start, term.end))
    return sorted(items, key=lambda item: item.start)


def starts_statement(token: AnnotatedToken) -> bool:
    """As "has" and "reports" do, which end the scope of a list's label."""
    return token.meaning.is_affirmation or token.meaning.bystander_position is Position.BEFORE


def _is_one_label(tokens: Sequence[AnnotatedToken], is_entry: bool, is_list: bool = False) -> bool:
    """Return whether the `tokens` between a mention and a run are part of the mention's label."""
    depth = word_count = 0
    has_comma = False
    for token in tokens:
        depth += (token.text == "(") - (token.text == ")")
        if depth > 0:
            continue
        if has_comma and is_list and starts_statement(token):
            return False
        if token.text == "," or (is_list and token.text == ";"):
            has_comma, word_count = True, 0
        elif token.text in {*":;|-=."} or token.meaning.is_terminator or (token.number or 0) > _MAX_LABEL_NUMBER:
            return False
        elif token.meaning.condition:
            has_comma = has_comma and not is_entry
        word_count += token.is_plain_or_ignored
        if word_count > _MAX_LABEL_WORDS:
            return False
    return is_list or not has_comma


def _read_cell(document: Document, cell: str) -> Answer | None:
    if (text := cell.strip('" ')) in {"0", "1", "+", "-"}:
        return Answer.YES if text in "1+" else Answer.NO
    terms = document.pack.form_lexicon.annotate(text, fold_text(text))
    return to_answer(terms[0].meaning) if len(terms) == 1 else None
