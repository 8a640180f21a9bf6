"""The typographic features of each sentence or form line, from which the layout tree is built."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from chartsift.languages.pack import LanguagePack
from chartsift.nlp.labels import LabelClassifier
from chartsift.text.cache import BoundedCache
from chartsift.text.spans import Span
from chartsift.text.tokenizer import fold_text

_BULLET = re.compile(r"(?:[-–—*•·▪◦‣#>■□○●◆◇▶▷※☐☑☒✓✔]|\[[ xXvV]?\]|\(?\d{1,2}(?:-\d)?[.)](?!\d)|[a-zа-я]\))[ \t]*")
# "Label:", "[Label]", "Label >>", or "Plan)" as in Korean notes.
_DELIMITED_LABEL = re.compile(
    r"[\[<【]([^\W\d][^\n\]>】]{0,40}+)[\]>】] ?:?|([^\W\d](?:[^\n:\t;(]|\([^\n()]{0,60}\)){0,100}+):(?!//)"
    r"|([^\W\d][\w/]{1,12})\)|([^\W\d][\w/ ]{1,40}+)>>(?= )"
)
_PARENTHESIS = re.compile(r" ?\([^()]*\)")
_COLUMN_GAP = re.compile(r" {2,}")
_ANSWER_AFTER_LEADER = re.compile(r"(?:\.\.\. ?|  )\w")
_CELL_DELIMITER = re.compile(r"[\t|]")
_RULE = re.compile(r"[-=_*~─═|+: ]{3,}")
_PAGE_COUNT = r"\d{1,3} ?(?:/|[^\W\d]{2,3}) ?\d{1,3}"
# The lookbehind follows the first letter, because `re` scans quickly only for a pattern that starts with a character.
_UPPER_CASE_RUN = re.compile(r"[A-ZÀ-ÞА-Я](?<!\S.)[A-ZÀ-ÞА-Я]{3,19}+(?: [A-ZÀ-ÞА-Я]{2,20}+(?!\w)){0,5}+(?=[ :])")
_WORD = re.compile(r"\S+")
_MIN_RUN_ON_LENGTH = 100
_MAX_HEADING_SUFFIX_LENGTH = 20
_MIN_INLINE_HEADING_LENGTH = 4
_MAX_BARE_LABEL_LENGTH = 60
_MAX_FIELD_LABEL_SPACES = 6
_MAX_LEAD_IN_LENGTH = 80
_MAX_FURNITURE_LENGTH = 160
_MAX_LOOKAHEAD_LINES = 3
_MIN_PROSE_SPACES = 4
_MIN_SPACE_ALIGNED_CELLS = 3


@dataclass(slots=True)
class Line:
    start: int
    end: int
    label_end: int
    # False for a sentence that follows another on the same line.
    starts_line: bool
    follows_blank_line: bool
    follows_row: bool
    indent: int
    # The text before a colon, the end of a lead-in, or the whole of a short line.
    label: str = ""
    has_delimiter: bool = False
    has_value: bool = False
    # Nothing follows the label on its own line.
    opens_block: bool = False
    # It has no delimiter, but its words and the entries under it show that it introduces a list.
    is_bare_lead_in: bool = False
    is_bullet: bool = False
    is_question: bool = False
    is_prose: bool = False
    is_rule: bool = False
    has_page_number: bool = False
    cells: Sequence[str] = ()

    @property
    def is_entry(self) -> bool:
        """True for a short line with no delimiter, which may be an entry of a list."""
        return bool(self.label) and not (self.has_delimiter or self.is_question or self.cells)


class LineParser:
    def __init__(self, pack: LanguagePack) -> None:
        self._labels = pack.get_component(LabelClassifier)
        self._headings_by_run = BoundedCache(self._find_heading)
        label = "|".join(map(re.escape, fold_text(pack.profile.page_labels).split())) or "(?!)"
        self._page_number = re.compile(
            rf"\b(?:{label})[.:]? ?(?:{_PAGE_COUNT}|\d{{1,3}}$)|{_PAGE_COUNT} ?(?:{label})\b|^- ?\d{{1,3}} ?-$"
            # "--- continued on next page ---", and a count of pages such as "2쪽 / 총 3쪽".
            rf"|^[-=*(\[].{{0,40}}\b(?:{label}).{{0,30}}[-=*)\]]$|\d(?:{label}) ?/.{{0,4}}\d(?:{label})"
        )

    def split_at_headings(self, text: str, sentence_spans: Sequence[Span]) -> list[Span]:
        """Start a sentence at each upper-case section name, in text whose line breaks became single spaces."""
        spans = []
        for span in sentence_spans:
            start, end, _ = span
            if end - start >= _MIN_RUN_ON_LENGTH and not text[start:end].isupper():
                for run in _UPPER_CASE_RUN.finditer(text, start, end):
                    if (heading := self._headings_by_run[run[0]]) and (offset := run.start() + heading.start) > start:
                        spans.append(Span(start, start + len(text[start:offset].rstrip())))
                        start = offset
            spans.append(span if start == span.start else Span(start, end))
        return spans

    def _find_heading(self, run: str) -> Span | None:
        """Return the first and longest section name in a run of upper-case words."""
        words = list(_WORD.finditer(run))
        for index, first in enumerate(words):
            for last in reversed(words[index:]):
                name = run[first.start() : last.end()]
                label = self._labels.classify(name)
                if label.section and not label.plain_word_count and len(name) >= _MIN_INLINE_HEADING_LENGTH:
                    return Span(first.start(), last.end())
        return None

    def parse(self, text: str, sentence_spans: Sequence[Span]) -> list[Line]:
        lines: list[Line] = []
        previous_end = indent = 0
        is_flattened = " \n" in text
        for start, end, _ in sentence_spans:
            gap = text[previous_end:start]
            newline_count = gap.count("\n")
            # The normaliser restores no line break after a full stop.
            follows_lost_break = is_flattened and gap == "  " and text[end - 1] not in ".!"
            starts_line = bool(newline_count) or not lines or follows_lost_break
            if starts_line:
                indent = 0 if follows_lost_break else len(gap.rpartition("\n")[2].expandtabs(4))
            line = Line(start, end, start, starts_line, newline_count > 1, bool(lines and lines[-1].cells), indent)
            self._add_features(line, text[start:end])
            lines.append(line)
            previous_end = end
        for index, line in enumerate(lines):
            if line.is_entry and not line.is_bullet:
                self._mark_bare_lead_in(text, lines, index)
        return lines

    def _mark_bare_lead_in(self, text: str, lines: Sequence[Line], index: int) -> None:
        """Mark a line such as "Denies" or "Exclusion criteria" above a list of conditions with no bullets."""
        line = lines[index]
        # The sentence splitter joins an unfinished lead-in to its first entry.
        head, _, first_entry = line.label.partition("\n")
        label = self._labels.classify(head.strip())
        if label.has_condition or label.has_substance or _ANSWER_AFTER_LEADER.search(head):
            return
        next_lines = lines[index + 1 : index + 1 + _MAX_LOOKAHEAD_LINES]
        following = takewhile(lambda other: other.is_entry and not other.follows_blank_line, next_lines)
        names = filter(None, (first_entry.strip(), *(other.label for other in following)))
        entries = [self._labels.classify(name) for name in names]
        if not any(entry.has_condition for entry in entries[:2]):
            return
        if not label.is_list_verb:
            line.is_bare_lead_in = len(entries) > 1 and " " in head.strip() and self._labels.has_general_word(head)
        elif not any(entry.is_list_verb or entry.implied_section for entry in entries[:2]):
            previous = lines[index - 1] if index and not (line.follows_blank_line or first_entry) else None
            is_list = label.implied_section is None or sum(entry.has_condition for entry in entries) > 1
            line.is_bare_lead_in = not (previous and self._expects_answer(previous, is_list))
        if line.is_bare_lead_in and first_entry:
            line.label, line.label_end, line.has_value = head.strip(), line.start + len(head.rstrip()), True

    def _expects_answer(self, line: Line, precedes_list: bool) -> bool:
        """Return whether `line` is a label whose answer may be on the next line."""
        label = self._labels.classify(line.label)
        is_label = line.is_question or label.has_substance or (label.has_condition and not precedes_list)
        return is_label and not line.has_value

    def _add_features(self, line: Line, sentence: str) -> None:
        line.is_prose = sentence[-1] in ".!" and sentence.count(" ") >= _MIN_PROSE_SPACES
        run = _UPPER_CASE_RUN.match(sentence)
        if run and not sentence.isupper() and (heading := self._headings_by_run[run[0]]) and not heading.start:
            value = sentence[heading.end :]
            if value[1:2].isalnum() and value[0] == " " and ":" not in value[:_MAX_HEADING_SUFFIX_LENGTH]:
                line.label, line.label_end = sentence[: heading.end], line.start + heading.end
                line.has_delimiter = line.has_value = True
                return
        if line.is_prose and not line.starts_line and ":" not in sentence:
            return
        line.is_rule = _RULE.fullmatch(sentence) is not None
        if not line.is_prose and len(sentence) <= _MAX_FURNITURE_LENGTH:
            line.has_page_number = self._page_number.search(fold_text(sentence)) is not None
        bullet = _BULLET.match(sentence) if line.starts_line else None
        offset = bullet.end() if bullet else 0
        line.is_bullet, body = bool(bullet), sentence[offset:]
        line.cells = _split_cells(body)
        if label_length := _add_label(line, body):
            line.label_end = line.start + offset + label_length


def _split_cells(body: str) -> Sequence[str]:
    if "\t" in body or "|" in body:
        cells = [cell.strip() for cell in _CELL_DELIMITER.split(body.strip("|"))]
        return cells if len(cells) > 1 else ()
    cells = _COLUMN_GAP.split(body) if "  " in body and "\n" not in body and ":" not in body else []
    return cells if len(cells) >= _MIN_SPACE_ALIGNED_CELLS else ()


def _add_label(line: Line, body: str) -> int:
    """Set the label's features. Return its length in `body`, including its delimiter, or 0."""
    question_end = body.find("?") + 1
    # A question mark before a word, as in "?TIA", marks uncertainty.
    line.is_question = question_end > 1 and not body[question_end : question_end + 1].isalpha() and not line.cells
    match = _DELIMITED_LABEL.match(body)
    if line.is_question:
        label, length = match[match.lastindex or 0] if match and match.end() < question_end else "", question_end
    elif match and not (body[match.end() - 2].isdigit() and body[match.end() : match.end() + 1].isdigit()):
        label, length, line.has_delimiter = match[match.lastindex or 0], match.end(), True
    elif lead_in_end := body.find(":\n") + 1 or body.endswith(":") * len(body):
        label, length, line.has_delimiter = body[: lead_in_end - 1], lead_in_end, True
    elif line.cells:
        label, length = line.cells[0], len(line.cells[0])
    elif line.starts_line and not line.is_prose and len(label := _PARENTHESIS.sub("", body)) <= _MAX_BARE_LABEL_LENGTH:
        length = len(body)
    else:
        return 0
    value = body[length:]
    line.has_value, line.opens_block = bool(value.strip()), not value.partition("\n")[0].strip()
    label = (_PARENTHESIS.sub("", label) if "(" in label else label).strip()
    if line.has_delimiter and not line.opens_block and label.count(" ") > _MAX_FIELD_LABEL_SPACES:
        line.has_delimiter = False
        return 0
    line.label = label[-_MAX_LEAD_IN_LENGTH:]
    return length
