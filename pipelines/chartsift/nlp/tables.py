"""Read the rows of tables whose columns are separated by pipes, tabs or spaces."""

import re
from collections.abc import Callable, Iterator
from itertools import islice

from chartsift.text.spans import Span

MAX_TABLE_ROWS = 40
_MAX_LINE_LENGTH = 300
_DELIMITER = re.compile(r"[\t|]")
_SPACED_CELL = re.compile(r"\S+(?: \S+)*")
_WORD = re.compile(r"\S+")
_EMPTY_BOX = r"\[ ?\]|\( ?\)|[☐□○]|(?<=  )_(?!\S)"
_MARK = re.compile(rf"(?P<empty>{_EMPTY_BOX})|[\[(] ?[xXХхv✓✔*] ?[\])]|[☑☒■●✓✔√]|(?<![^\s|])[xXХхV+](?![^\s|])")
# The marks of a row come before or after its label, and are separated from it by more than a space.
_MARKS = rf"(?:(?:{_MARK.pattern.replace('?P<empty>', '?:')})[\s|]*+){{1,8}}+"
_MARKED_ROW = re.compile(
    rf"(?:(?:{_EMPTY_BOX}|\[[xXv]\]|\([xX]\)|[☑☒])\s++){{2,8}}+(?P<trailing_label>[^\n]+)"
    rf"|(?P<label>[^\n]*?[^\s|])(?: ?[\t|]|  )[\s|]*+{_MARKS}(?:(?<=[\t| ][\t| ])(?P<comment>[^\n]+))?"
)


def split_cells(text: str, start: int, end: int) -> list[Span]:
    """Return the cells of a line, without surrounding spaces. Between pipes or tabs, a cell can be empty."""
    line = text[start:end]
    if not _DELIMITER.search(line):
        return [Span(*match.span()) for match in _SPACED_CELL.finditer(text, start, end)]
    cells = []
    for cell in _DELIMITER.split(line):
        cell_start = start + len(cell) - len(cell.lstrip())
        cells.append(Span(cell_start, cell_start + len(cell.strip())))
        start += len(cell) + 1
    return cells


def find_line(text: str, offset: int) -> Span | None:
    """Return the line that contains `offset`, or None if it is too long for a table row."""
    start = text.rfind("\n", max(0, offset - _MAX_LINE_LENGTH), offset) + 1
    end = text.find("\n", offset, offset + _MAX_LINE_LENGTH)
    end = len(text) if end < 0 else end
    return Span(start, end) if end - start <= _MAX_LINE_LENGTH else None


def iter_adjacent_lines(text: str, line: Span, step: int) -> Iterator[Span]:
    """Yield the lines above (`step` -1) or below (`step` 1) `line`, nearest first, up to a blank line."""
    while 0 <= (offset := line.start - 1 if step < 0 else line.end + 1) < len(text):
        if not (other := find_line(text, offset)) or not text[other.start : other.end].strip():
            return
        yield (line := other)


def read_marked_row(
    text: str, start: int, end: int, is_answer: Callable[[Span], bool]
) -> tuple[Span, Span | None] | None:
    """Read a row such as `Stroke | | X` under the header `| Yes | No`.

    Return the row's label and the header of its marked column, which is None if no column with an answer is marked.
    Return None if `text[start:end]` is not such a row.
    """
    if end - start > _MAX_LINE_LENGTH or not _MARK.search(text, start, end):
        return None
    row, line = _MARKED_ROW.fullmatch(text, start, end), find_line(text, start)
    if not row or not line:
        return None
    label = Span(*row.span("label" if row["label"] else "trailing_label"))
    marks = [mark for mark in _MARK.finditer(text, start, end) if not label.overlaps(*mark.span())]
    for header in islice(iter_adjacent_lines(text, line, -1), MAX_TABLE_ROWS):
        if _MARK.search(text, header.start, header.end):
            continue
        is_delimited = bool(_DELIMITER.search(text, header.start, header.end))
        words = (Span(*word.span()) for word in _WORD.finditer(text, header.start, header.end))
        cells = split_cells(text, header.start, header.end) if is_delimited else list(words)
        answers = [cell if is_answer(cell) else None for cell in cells]
        if sum(answer is not None for answer in answers) < 2:
            continue
        for position, mark in enumerate(marks):
            if mark["empty"]:
                continue
            if is_delimited:
                column = len(_DELIMITER.findall(text, line.start, mark.start()))
            elif len(marks) > 1:
                column = next(index for index, answer in enumerate(answers) if answer) + position
            else:
                offset = header.start + mark.start() - line.start
                column = min(range(len(cells)), key=lambda i: max(cells[i].start - offset, offset - cells[i].end + 1))
            return label, answers[column] if column < len(answers) else None
        return label, None
    return None
