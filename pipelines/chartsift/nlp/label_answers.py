"""Find the answer to a mention that is the label of a field, a question or a table row."""

import re
from dataclasses import replace
from itertools import pairwise, takewhile

from chartsift.languages.meanings import NEGATIONS, FieldType, Modifier, Section
from chartsift.languages.tokens import AnnotatedToken
from chartsift.nlp.anaphora import continues_field_of_relative
from chartsift.nlp.answer_values import Reading, ValueReader
from chartsift.nlp.checklists import ChecklistReader
from chartsift.nlp.context import Context, compute_context
from chartsift.nlp.document import Document, Sentence
from chartsift.nlp.experiencer import is_bystander
from chartsift.nlp.form_answers import Answer, to_answer
from chartsift.nlp.layout import Role
from chartsift.nlp.lead_ins import build_status_lexicon, find_list_modifier, find_status_terms, is_in_denied_enumeration
from chartsift.nlp.retractions import is_retracted
from chartsift.nlp.table_answers import TableRowReader
from chartsift.nlp.tables import find_line
from chartsift.nlp.traversal import RIGHT, get_window
from chartsift.schema.enums import Experiencer, Factor
from chartsift.text.spans import Span

_MODIFIERS: dict[Answer, set[Modifier]] = {
    Answer.YES: set(),
    Answer.NO: {Modifier.NEGATED},
    Answer.NEVER: {Modifier.NEVER},
    Answer.FORMER: {Modifier.PAST},
    Answer.CURRENT: {Modifier.CURRENT},
    Answer.UNKNOWN: {Modifier.UNKNOWN},
}
_REPLACED_MODIFIERS = NEGATIONS | {Modifier.UNKNOWN}
_SPEAKER = re.compile(r"[^\W\d][^\n:.]{0,15}(?: ?:|(?<=\b[AR])[.)])|\[\w{1,15}\]")
# The points of one criterion, or the total after a list of criteria in parentheses.
_ZERO_POINTS = re.compile(r"[^,;.:()\n]{0,40}\(\+?0(?: ?[^\W\d]{1,6})?\)|[^()\n]*\) ?= ?0\b(?![.,]\d)")
# The rest of a label, a delimiter and a value. A single space delimits only directly after the mention.
_DELIMITED_VALUE = re.compile(
    r'(?:[^\n,;.:|=\t>→]{0,30}?(?:(?:[ "]*+(?:\.{2,}+|[|:=\t→>])){1,4}+[ "]*+| [-–] | {2,}+)| [/\[]? ?)'
    r'((?:(?! [-–/] |  )[^\n\t,;|}\]":?]){1,40}+)(?![:?])'
)
_RECORD_CELL = re.compile(r"(?:[^\s|;]+ ?)+")
# A template's list of choices, as in "{angina, stroke, none:1902}".
_PICK_LIST = re.compile(r'(?:: ?)?\{[^{}"\n]*:\d+\}')
# A sentence with a full stop and none of a form's delimiters, marks or zeros.
_PROSE = re.compile(r"(?:(?:[^\W_]|[,'%/\n]|[-.](?=\w))++ (?!0\b))++(?:[^\W_]|[-'%/])++\.")
# A dash or a colon, and a short phrase that is not the label of another field.
_COMMENT = re.compile(r" ?([-–—:]) ((?:(?! [-–—] )[^\n,;.:|\t?]){1,40}+)(?:[,;.]|$)")
_PROBLEM_SECTIONS = frozenset({Section.ASSESSMENT, Section.ADVICE, Section.HISTORY})
_MAX_RECORD_FIELDS = 6
_MAX_LIST_LENGTH = 12
_MAX_LABEL_LENGTH = 160


def get_label_context(document: Document, sentence: Sentence, index: int, checklists: ChecklistReader) -> Context:
    """Return the context of the mention at `index`. If the layout gives it an answer, that overrules the cues."""
    mention, context = sentence.tokens[index], sentence.get_context(index)
    node = document.layout[sentence.index]
    if (mention.end <= node.label_end and node.opens_section) or _is_specified_as_fibrillation(
        document, sentence, index
    ):
        return Context(frozenset({Modifier.UNKNOWN}), context.experiencer)  # as in the heading "Stroke risk factors"
    if is_in_denied_enumeration(sentence.tokens, index):
        return Context(frozenset({Modifier.NEGATED}), context.experiencer, is_answered=True)
    if not context.is_negated and is_retracted(document, sentence.index, mention):
        return Context(frozenset({Modifier.NEVER}), context.experiencer, is_answered=True)
    if continues_field_of_relative(document, sentence.index):
        context = replace(context, experiencer=Experiencer.FAMILY)
    if _is_problem_without_symptom(document, sentence, index):
        return Context(context.modifiers - NEGATIONS, context.experiencer, is_answered=True)
    reading = None
    if node.role is not Role.TEXT or not _PROSE.fullmatch(document.text, node.start, node.end):
        reader = _AnswerReader(document, sentence.index, mention)
        if modifier := reader.read_status():
            return Context(frozenset({modifier}), context.experiencer, is_answered=True)
        row = TableRowReader(document, sentence.index, mention)
        if experiencer := row.read_kinship():
            context = replace(context, experiencer=experiencer)
        reading = row.read_answer() or reader.read_marks(checklists)
        # The sentence's own signs, check boxes and blanks are already read.
        is_blank = context.has_any(Modifier.UNKNOWN) and node.role is not Role.FIELD
        if not (reading or context.is_answered or is_blank):
            reading = reader.read_inline_value() or reader.read_next_line()
    if _follows_family_question(document, sentence.index, bool(reading or context.is_answered)):
        context = replace(context, experiencer=Experiencer.FAMILY)
    if not reading:
        if _is_unselected_example(document, sentence, mention):
            return Context(frozenset({Modifier.UNKNOWN}), context.experiencer)
        inherited = None if context.is_answered else find_list_modifier(document, sentence, index)
        return replace(context, modifiers=context.modifiers | {inherited}) if inherited else context
    label = [token for token in sentence.tokens if token.start >= mention.end]
    label = list(takewhile(lambda token: token.is_alphanumeric, label))
    terms = document.annotate_form_terms(label[0].start, label[-1].end) if label else []
    if any(term.meaning.field_type is FieldType.OTHER for term in terms):
        # "Diabetes controlled: no" asks about something else.
        return Context(context.modifiers - NEGATIONS - {Modifier.POSSIBLE}, context.experiencer)
    # "Stroke prevention: yes" stays hypothetical and "Suspected stroke: yes" possible. A question is neither.
    is_question = node.role is Role.QUESTION or "?" in document.text[node.start : node.end]
    replaced = _REPLACED_MODIFIERS | {Modifier.HYPOTHETICAL, Modifier.POSSIBLE} if is_question else _REPLACED_MODIFIERS
    replaced |= _get_lead_in_modifiers(document, sentence, index)
    modifiers = context.modifiers - replaced | _MODIFIERS[reading.answer]
    is_certain = not any(token.is_plain for token in label)
    return Context(modifiers, reading.experiencer or context.experiencer, is_certain)


def _is_problem_without_symptom(document: Document, sentence: Sentence, index: int) -> bool:
    """Return whether a mention is a problem's label, and its comment denies only a symptom: "CAD - no angina"."""
    mention, node = sentence.tokens[index], document.layout[sentence.index]
    if not (comment := _COMMENT.match(document.text, mention.end, node.end)):
        return False
    # In a review of systems, "Stroke: no weakness" reports no stroke.
    is_problem = node.section in _PROBLEM_SECTIONS or document.text[node.start] == "#"
    if not (is_problem or (node.section is None and comment[1] != ":")):
        return False
    if not find_status_terms(document, *comment.span(2), FieldType.SYMPTOM):
        return False
    negations = [token for token in sentence.tokens if token.meaning.modifier in NEGATIONS]
    return bool(negations) and comment.start(2) <= negations[0].start < comment.end(2)


def _get_lead_in_modifiers(document: Document, sentence: Sentence, index: int) -> set[Modifier]:
    """Return the modifiers that the first entry of a list has only because it shares a sentence with the lead-in."""
    node, mention = document.layout[sentence.index], sentence.tokens[index]
    line_start = document.text.rfind("\n", node.label_end, mention.start)
    if node.label_end == node.start or line_start < 0:
        return set()
    entry = [token for token in sentence.tokens[:index] if token.start > line_start]
    own_modifiers = compute_context([*entry, *sentence.tokens[index:]], len(entry)).modifiers
    return {Modifier.HYPOTHETICAL} - own_modifiers


def _is_specified_as_fibrillation(document: Document, sentence: Sentence, index: int) -> bool:
    """As the label is in "Irregular heartbeat: yes, atrial fibrillation", on one line or on two."""
    mention, node = sentence.tokens[index], document.layout[sentence.index]
    if mention.meaning.condition != Factor.ARRHYTHMIA:
        return False
    following = get_window(sentence.tokens, index, RIGHT)
    if mention.end == node.end and sentence.index + 1 < len(document.layout):
        following = document.annotate_sentence(sentence.index + 1)
    elif mention.end > node.label_end or sum(token.text == ":" for token in following) != 1:
        return False
    words = [token.meaning for token in following if token.is_alphanumeric and not token.is_only_filler]
    return any(
        meaning.is_affirmation and other.condition == Factor.ATRIAL_FIBRILLATION
        for meaning, other in pairwise(words[:2])
    )


def _follows_family_question(document: Document, index: int, is_answered: bool) -> bool:
    """Return whether a sentence is a field or a list entry under a question about relatives.

    Above an entry that `is_answered`, a lead-in with no question mark also asks.
    """
    node, layout = document.layout[index], document.layout
    if node.role not in {Role.FIELD, Role.TABLE_ROW} and document.text[node.start].isalpha():
        return False
    ancestors = (other for other in document.get_ancestors(index)[::-1] if layout[other].role is not Role.TABLE_HEADER)
    if (parent := next(ancestors, None)) is None:
        return False
    is_lead_in = is_answered and layout[parent].role is Role.HEADING and not layout[parent].opens_section
    if not (is_lead_in or document.text[layout[parent].end - 1] == "?"):
        return False
    # Any other line, such as the question's own answer, ends the list.
    between = range(parent + 1, index)
    if len(between) > _MAX_LIST_LENGTH or not all(
        is_lead_in or any(token.meaning.condition for token in document.get_sentence(other).tokens) for other in between
    ):
        return False
    tokens = document.annotate_sentence(parent)
    experiencers = {
        token.meaning.experiencer
        for position, token in enumerate(tokens)
        if token.meaning.experiencer and not (is_lead_in and is_bystander(tokens, position))
    }
    return experiencers == {Experiencer.FAMILY} and not any(token.is_mention for token in tokens)


def _is_unselected_example(document: Document, sentence: Sentence, mention: AnnotatedToken) -> bool:
    """As angina is in "Chronic conditions (angina, diabetes): diabetes only"."""
    node = document.layout[sentence.index]
    label = document.text[node.start : mention.start]
    if mention.end > node.label_end or label.count("(") <= label.count(")"):
        return False
    examples = {token.meaning.condition for token in sentence.tokens if token.start < node.label_end} - {None}
    values = {token.meaning.condition for token in sentence.tokens if token.start >= node.label_end}
    return len(examples) > 1 and not examples.isdisjoint(values)


class _AnswerReader:
    def __init__(self, document: Document, index: int, mention: AnnotatedToken) -> None:
        self._document, self._text, self._index, self._mention = document, document.text, index, mention
        self._node, self._values = document.layout[index], ValueReader(document, mention)

    def read_status(self) -> Modifier | None:
        """Read a status such as "ruled out" from any cell of the mention's row, or from a field nested under it."""
        document, text, mention = self._document, self._text, self._mention
        if not (line := find_line(text, mention.start)):
            return None
        if any(match.start() <= mention.end < match.end() for match in _PICK_LIST.finditer(text, *line[:2])):
            return Modifier.UNKNOWN
        cells = [Span(*match.span()) for match in _RECORD_CELL.finditer(text, line.start, line.end)]
        for node in document.layout[self._index + 1 : self._index + _MAX_RECORD_FIELDS]:
            if node.parent == self._index and node.role is Role.FIELD:
                cells.append(Span(node.start, node.end))
        lexicon = document.pack.get_component(build_status_lexicon)
        for start, end, _ in cells if len(cells) > 1 else ():
            colon = text.find(":", start, end)
            value = text, document.folded_text, max(start, colon + 1), end
            terms = lexicon.annotate(*value) if lexicon.find_terms(*value) else []
            words = [term for term in terms if term.text[0].isalpha()]
            if not words or not words[0].meaning.modifier or (len(words) > 1 and text[words[0].end] != ","):
                continue
            labels = lexicon.annotate(text, document.folded_text, start, colon) if colon >= 0 else []
            conditions = {token.meaning.condition for token in document.annotate_range(*line[:2])} - {None}
            if len(conditions) == 1 and (not labels or labels[-1].meaning.field_type is FieldType.STATUS):
                return words[0].meaning.modifier
        return None

    def read_marks(self, checklists: ChecklistReader) -> Reading | None:
        if row := self._document.annotate_marked_row(self._index):
            answer = to_answer(row[-1].meaning)
        else:
            answer = checklists.read_answer(self._mention, Span(self._node.start, self._node.end))
        return Reading(answer) if answer else None

    def read_inline_value(self) -> Reading | None:
        """Read the value that follows the label on its line."""
        text, node, mention = self._text, self._node, self._mention
        if _ZERO_POINTS.match(text, mention.end, node.end):
            return Reading(Answer.NO)
        is_label = mention.end <= node.label_end < node.end and node.role in {Role.FIELD, Role.QUESTION}
        # The rules for sentences read a line with several questions.
        if is_label and not {*text[node.label_end : node.end]} & {*":?"}:
            return self._values.read_value(node.label_end, node.end)
        field = _DELIMITED_VALUE.match(text, mention.end, node.end)
        reading = self._values.read_value(*field.span(1)) if field else None
        # A tense may be part of the label.
        return reading if reading and reading.answer not in {Answer.FORMER, Answer.CURRENT} else None

    def read_next_line(self) -> Reading | None:
        """Read the next line if the label has no value on its own."""
        document, text, node = self._document, self._text, self._node
        next_index = document.find_neighbor(self._index, 1)
        if next_index is None or text[node.end - 1] in ".!" or node.end - node.start > _MAX_LABEL_LENGTH:
            return None
        following = document.layout[next_index]
        start = self._values.skip_prefix(following.start, following.end)
        is_question = text[node.end - 1] == "?"
        if (is_question or text[start : start + 1] == "[") and (speaker := _SPEAKER.match(text, start, following.end)):
            terms = document.annotate_form_terms(*speaker.span())
            if any(term.meaning.field_type is FieldType.ANSWER for term in terms):
                start, is_question = speaker.end(), True
        has_value = node.start < node.label_end < node.end or node.role is Role.TABLE_ROW
        is_lead_in = following.opens_section or (
            following.role is Role.HEADING and following.section is Section.NEGATED
        )
        is_number = text[start : start + 1].isdigit() and text[start : following.end] != "0"
        if is_lead_in or is_number or (has_value and not is_question):
            return None
        return self._values.read_value(start, following.end)
