"""The layout tree of a note: nested sections, lists, fields, questions and tables.

The tree is inferred from indentation, bullets, colons and the packs' section names, so it needs no knowledge of a
vendor's templates. It has one node for each sentence or form line.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum, StrEnum, auto

from chartsift.languages.meanings import Section
from chartsift.languages.pack import LanguagePack
from chartsift.nlp.labels import Label, LabelClassifier
from chartsift.nlp.lines import Line, LineParser
from chartsift.text.spans import Span

# A parent of a wrongly nested note would otherwise make paths as long as the note.
_MAX_DEPTH = 8
_MAX_FURNITURE_LINES = 5
_MAX_ENTRY_WORDS = 7
_MAX_RELATIVE_DISTANCE = 4  # lines
_MIN_UPPER_CASE_HEADING_LENGTH = 4
_FIELD_SECTIONS = frozenset({Section.FAMILY, Section.SOCIAL, Section.HISTORY, Section.ADVICE})
# A wrong guess at the extent of these hides findings, so they end at the first line that may be outside them.
_VETO_SECTIONS = frozenset({Section.FAMILY, Section.NEGATED, Section.POSSIBLE, Section.SKIPPED})
# Their names are also column headers and the first words of statements.
_GENERIC_SECTIONS = frozenset({Section.OTHER, Section.ASSESSMENT})
_PATIENT_SECTIONS = frozenset({Section.SOCIAL, Section.OTHER})
_SENTENCE_END = re.compile(r"[.!?:。][\"')\]»”]*$")


class Role(StrEnum):
    TEXT = auto()
    # A label with no value of its own, or the lead-in of a list. It asserts nothing unless it names a condition.
    HEADING = auto()
    FIELD = auto()
    QUESTION = auto()
    TABLE_HEADER = auto()
    TABLE_ROW = auto()
    # A page header or footer, or a rule. It belongs to no section and ends none.
    FURNITURE = auto()
    # The rest of a sentence that furniture interrupts. Its parent is the first part.
    CONTINUATION = auto()


@dataclass(slots=True)
class LayoutNode:
    start: int
    end: int
    # The end of the label or question, or `start` if there is none.
    label_end: int
    role: Role = Role.TEXT
    parent: int | None = None
    section: Section | None = None
    opens_section: bool = False


class _Level(IntEnum):
    """A container ends the open containers of its own level and below, unless it is indented under them."""

    SECTION = auto()
    SUBSECTION = auto()
    TABLE = auto()
    LINE = auto()


@dataclass(slots=True)
class _Container:
    index: int
    level: _Level
    line: Line
    label: Label | None
    section: Section | None
    first_child: Line | None = None


class LayoutParser:
    def __init__(self, pack: LanguagePack) -> None:
        self._labels, self._lines = pack.get_component(LabelClassifier), pack.get_component(LineParser)

    def parse(self, text: str, sentence_spans: Sequence[Span]) -> list[LayoutNode]:
        lines = self._lines.parse(text, sentence_spans)
        return _TreeBuilder(text, lines, self._labels).build()


class _TreeBuilder:
    def __init__(self, text: str, lines: list[Line], labels: LabelClassifier) -> None:
        self._text, self._lines, self._labels = text, lines, labels
        self._nodes = [LayoutNode(line.start, line.end, line.label_end) for line in lines]
        self._stack: list[_Container] = []
        self._is_multiline = "\n" in text.strip()

    def build(self) -> list[LayoutNode]:
        self._mark_furniture()
        indexes = [index for index, node in enumerate(self._nodes) if node.role is not Role.FURNITURE]
        for previous, index, following in zip([None, *indexes], indexes, [*indexes[1:], None], strict=False):
            line = self._lines[index]
            if previous is not None and previous < index - 1 and self._crosses_page(previous, index):
                line.follows_blank_line = False
                is_first_part = self._nodes[previous].role is not Role.CONTINUATION
                if is_first_part and self._is_continuation(self._lines[previous], line):
                    node = self._nodes[index]
                    node.role, node.parent, node.section = Role.CONTINUATION, previous, self._nodes[previous].section
                    continue
            self._add_node(
                index,
                None if previous is None else self._lines[previous],
                None if following is None else self._lines[following],
            )
        parents = {node.parent for node in self._nodes}
        for index, node in enumerate(self._nodes):
            # A lone "Tobacco" is an entry of a list.
            if (
                node.role is Role.HEADING
                and index not in parents
                and not (node.opens_section or self._lines[index].has_delimiter)
            ):
                node.role, node.label_end = Role.TEXT, node.start
        return self._nodes

    def _mark_furniture(self) -> None:
        """Mark rules, and each page number with the short block between blank lines that contains it."""
        lines = self._lines
        for index, line in enumerate(lines):
            if line.is_rule or line.has_page_number:
                self._nodes[index].role = Role.FURNITURE
            if line.has_page_number:
                before = range(index, max(-1, index - _MAX_FURNITURE_LINES), -1)
                after = range(index + 1, min(len(lines), index + _MAX_FURNITURE_LINES))
                first = next((other for other in before if lines[other].follows_blank_line), None)
                stop = next((other for other in after if lines[other].follows_blank_line), None)
                if first is not None and stop is not None and stop - first <= _MAX_FURNITURE_LINES:
                    for other in range(first, stop):
                        label = self._labels.classify(self._text[lines[other].start : lines[other].end])
                        if not (label.has_condition or label.has_substance or self._names_field_section(lines[other])):
                            self._nodes[other].role = Role.FURNITURE

    def _names_field_section(self, line: Line) -> bool:
        return bool(line.label) and self._labels.classify(line.label).section in _FIELD_SECTIONS

    def _crosses_page(self, previous: int, index: int) -> bool:
        return any(line.has_page_number for line in self._lines[previous + 1 : index])

    def _is_continuation(self, previous: Line, line: Line) -> bool:
        is_unfinished = not _SENTENCE_END.search(self._text, max(previous.start, previous.end - 4), previous.end)
        first_char = self._text[line.start]
        return is_unfinished and first_char.isalpha() and not (first_char.isupper() or line.has_delimiter)

    def _add_node(self, index: int, previous: Line | None, following: Line | None) -> None:
        line, node, stack = self._lines[index], self._nodes[index], self._stack
        label = self._labels.classify(line.label) if line.label else None
        level, node.role, section = self._classify(line, label, previous, following)
        # A container that ends also ends those inside it.
        for depth, container in enumerate(stack):
            if self._ends(container, line, label, level) and not self._precedes_relative(container, index, level):
                del stack[depth:]
                break
        # A line without a label contains the lines indented under it, but not the sentences that follow on it.
        is_sibling = stack and not line.starts_line and self._nodes[stack[-1].index].role is Role.TEXT
        if ancestors := stack[:-1] if is_sibling else stack:
            node.parent, node.section = ancestors[-1].index, ancestors[-1].section
            if line.starts_line:
                for container in stack:
                    container.first_child = container.first_child or line
        is_in_family = node.section is Section.FAMILY
        if section and not (is_in_family and (section not in _PATIENT_SECTIONS or line.indent > stack[-1].line.indent)):
            node.section, node.opens_section = section, level is _Level.SECTION
        if node.role in {Role.TEXT, Role.TABLE_ROW}:
            node.label_end = node.start
        if level and len(stack) < _MAX_DEPTH:
            # In running text nothing shows where a section ends, unless the headings are in upper case.
            has_clear_extent = line.label.isupper() or (line.starts_line and self._is_multiline)
            is_inherited = has_clear_extent or not section
            stack.append(_Container(index, level, line, label, node.section if is_inherited else None))

    def _classify(
        self, line: Line, label: Label | None, previous: Line | None, following: Line | None
    ) -> tuple[_Level | None, Role, Section | None]:
        """Return the level of the container that `line` opens, its role, and the section that it names."""
        if label and label.section and self._is_section_heading(line, label):
            return _Level.SECTION, Role.FIELD if line.has_value else Role.HEADING, label.section
        if line.cells:
            return (
                (_Level.TABLE, Role.TABLE_HEADER, None)
                if self._is_table_header(line, following)
                else (None, Role.TABLE_ROW, None)
            )
        if line.is_question:
            return _Level.LINE if line.has_value else _Level.SUBSECTION, Role.QUESTION, None
        if label is None:
            return _Level.LINE if line.starts_line else None, Role.TEXT, None
        role = Role.FIELD if line.has_value else Role.HEADING
        if line.is_bare_lead_in:
            named_section = label.section if label.section is Section.SKIPPED else None
            return _Level.SUBSECTION, role, label.implied_section if label.is_list_verb else named_section
        is_ordinary = label.has_condition or label.has_substance or label.names_other_person
        if not is_ordinary and self._is_upper_case_heading(line, previous):
            return _Level.SECTION, role, label.implied_section
        if line.has_delimiter and line.opens_block:
            return _Level.SUBSECTION, role, label.implied_section
        if line.has_delimiter:
            return _Level.LINE, role, None
        if line.is_bullet or label.has_condition:
            return _Level.LINE, Role.TEXT, None
        is_relative = label.implied_section is Section.FAMILY and not label.plain_word_count
        asks_about_relative = label.names_other_person and label.plain_word_count
        starts_list = following and (_starts_list(following, line) or (asks_about_relative and following.cells))
        if label.is_substance_topic or (not label.has_substance and starts_list):
            return _Level.SUBSECTION, Role.HEADING, Section.FAMILY if is_relative else None
        if line.follows_blank_line and not label.has_substance and line.label[0].isupper():
            return _Level.SUBSECTION, Role.HEADING, None
        return _Level.LINE, Role.TEXT, None

    def _is_section_heading(self, line: Line, label: Label) -> bool:
        if line.cells and line.has_value:
            return len(line.cells) == 2 and not label.plain_word_count and label.section not in _GENERIC_SECTIONS
        if line.has_delimiter:
            return not line.is_question
        if not line.starts_line:
            return False
        if not label.plain_word_count:
            # "Diagnosis" directly under "Problem list" is a column header.
            is_empty_section = (
                bool(self._stack)
                and self._stack[-1].level is _Level.SECTION
                and not self._stack[-1].first_child
                and not self._stack[-1].line.has_value
            )
            return label.section not in _GENERIC_SECTIONS or not is_empty_section or line.follows_blank_line
        # With other words and no colon, only capitals distinguish "Pertinent Family History" from a statement.
        is_title = all(word[0].isupper() for word in line.label.split() if len(word) > 3)
        return is_title and not line.is_bullet and label.section not in _GENERIC_SECTIONS

    def _is_upper_case_heading(self, line: Line, previous: Line | None) -> bool:
        if not line.label.isupper() or len(line.label) < _MIN_UPPER_CASE_HEADING_LENGTH or line.is_bullet:
            return False
        if any(map(str.isdigit, line.label)) and previous:
            return False
        if line.has_delimiter or previous is None or line.follows_blank_line:
            return True
        return line.starts_line and " " in line.label and not self._text[previous.start : previous.end].isupper()

    def _is_table_header(self, line: Line, following: Line | None) -> bool:
        is_in_table = any(container.level is _Level.TABLE for container in self._stack) and not line.follows_blank_line
        is_after_row = line.follows_row and not line.follows_blank_line
        if is_in_table or is_after_row or not (following and following.cells) or line.is_bullet:
            return False
        labels = [self._labels.classify(cell) for cell in line.cells if cell]
        has_mentions = [label.has_condition or label.has_substance for label in labels]
        has_digit = any(map(str.isdigit, self._text[line.start : line.end]))
        return not has_digit and (sum(has_mentions) > 1 or not any(has_mentions[:1]))

    def _ends(self, container: _Container, line: Line, label: Label | None, level: _Level | None) -> bool:
        """Return whether `line`, which opens a container of `level` or none, is outside `container`."""
        opener, first_child = container.line, container.first_child
        if not line.starts_line:
            return level is not None and (level is _Level.SECTION or container.level is _Level.LINE)
        if (
            level is _Level.SECTION
            and label
            and label.section is Section.ASSESSMENT
            and self._follows_lost_paragraph_break(line)
        ):
            return True
        if (
            line.indent > opener.indent
            and opener.starts_line
            and not line.follows_blank_line
            and container.level is not _Level.TABLE
        ):
            return False
        if opener.is_bare_lead_in and not line.is_entry:
            return True
        if container.level is _Level.TABLE:
            return not line.cells or line.follows_blank_line or level is _Level.SECTION
        has_indented_value = container.level is _Level.SUBSECTION and "\n " in self._text[opener.start : opener.end]
        if container.level is _Level.LINE or has_indented_value:
            return True
        if (level and level <= container.level) or not opener.opens_block:
            return True
        if container.label and container.label.is_substance_topic and label and label.has_condition:
            return True
        is_about_relative = container.section is Section.FAMILY and self._names_relative(line)
        if first_child is None:
            return line.follows_blank_line and opener.has_value and not (is_about_relative or line.is_bullet)
        continues_list = line.is_bullet and first_child.is_bullet
        if line.follows_blank_line and container.section is Section.SOCIAL and line.has_delimiter and line.has_value:
            # In a flattened note, an indented field looks the same as one after a blank line.
            return False
        if line.follows_blank_line:
            return container.level is not _Level.SECTION or not (
                is_about_relative or continues_list or line.indent > opener.indent
            )
        if container.level is _Level.SECTION and (container.section not in _VETO_SECTIONS or is_about_relative):
            return False
        if continues_list and not opener.is_bullet:
            return False
        if (first_child.is_bullet and not line.is_bullet) or first_child.indent > max(opener.indent, line.indent):
            return True
        # In a list whose entries have full stops, a full stop does not mark prose.
        is_entry = (
            container.section not in _VETO_SECTIONS
            and self._text[first_child.end - 1] == "."
            and self._text.count(" ", line.start, line.end) < _MAX_ENTRY_WORDS
        )
        return line.is_prose and not (first_child.is_prose or is_entry)

    def _follows_lost_paragraph_break(self, line: Line) -> bool:
        """In a flattened note, a blank line after a full stop looks the same as an indent."""
        return self._text.endswith(". \n  ", 0, line.start)

    def _precedes_relative(self, container: _Container, index: int, level: _Level | None) -> bool:
        """Return whether a family section has more entries after line `index`, as in a flattened table."""
        if container.section is not Section.FAMILY or container.level is not _Level.SECTION:
            return False
        for line in self._lines[index : index + _MAX_RELATIVE_DISTANCE]:
            label = self._labels.classify(line.label)
            is_patient_section = label.section and (line.follows_blank_line or not line.has_value)
            if line.is_prose or is_patient_section or label.has_substance or label.implied_section is Section.OTHER:
                break
            if label.implied_section is Section.FAMILY:
                return level is not _Level.SECTION or self._lines[index].has_value
        return False

    def _names_relative(self, line: Line) -> bool:
        return self._labels.names_other_person(self._text[line.start : line.end])


def _starts_list(line: Line, lead_in: Line) -> bool:
    return line.starts_line and (line.indent > lead_in.indent or line.is_bullet)
