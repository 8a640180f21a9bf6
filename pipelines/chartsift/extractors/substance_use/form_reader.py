"""Group the fields of a form by the substance that they describe."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from chartsift.extractors.substance_use.clauses import SEPARATORS
from chartsift.extractors.substance_use.form_measures import asks_cessation_date
from chartsift.extractors.substance_use.form_values import FieldGroup, FieldInterpreter, FieldValue
from chartsift.languages.meanings import NO_MEANING, FieldType, Meaning, Modifier, Substance
from chartsift.languages.tokens import AnnotatedToken
from chartsift.nlp.document import Document
from chartsift.nlp.form_fields import FieldSplitter, FormField
from chartsift.nlp.form_parser import FormParser
from chartsift.nlp.layout import Role

# Labels of these types are rare outside substance use, so they still belong to it after an unrelated field.
_SPECIFIC_TYPES = frozenset({FieldType.QUIT, FieldType.BINGE, FieldType.OCCASION})
_STATUS_MODIFIERS = frozenset({Modifier.CURRENT, Modifier.PAST, Modifier.NEVER})
_MAX_UNRELATED_LINES = 2
_MAX_UNKNOWN_WORDS = 3
_MAX_INDENT = 16


class FormSentence(NamedTuple):
    """The sentences `first_index` to `last_index`, which `values` replace."""

    first_index: int
    last_index: int
    values: list[FieldValue]

    @property
    def is_blank(self) -> bool:
        """True for a heading, and for fields that are unfilled or whose answer is unknown."""
        return not any(value.tokens for value in self.values)


class FormReader:
    """A field belongs to the substance in its label, or else to the one that the preceding fields describe."""

    def __init__(self, document: Document) -> None:
        splitter = FieldSplitter(document)
        self._document, self._parser = document, FormParser(document, splitter)
        self._interpreter = FieldInterpreter(document, splitter)
        self._group: FieldGroup | None = None

    def read(self, mention_indexes: list[int]) -> Iterator[FormSentence]:
        """`mention_indexes` are the sorted indexes of the sentences that mention a substance."""
        index: int | None = -1
        for mention_index in mention_indexes:
            if index is not None and mention_index >= index:
                index, is_pending = mention_index, True
                while index is not None and (is_pending or self._group):
                    if sentence := self._read_sentence(index):
                        yield sentence
                    is_pending = sentence is not None and not sentence.values  # a table's header
                    index = self._document.find_neighbor(sentence.last_index if sentence else index, 1)

    def _read_sentence(self, index: int) -> FormSentence | None:
        """Return None for a sentence that is read as prose."""
        node, group = self._document.layout[index], self._group
        if node.opens_section:
            self._group = group = None
        fields, last_index = self._parser.parse(index, group.topic.meaning if group else NO_MEANING)
        if not fields:
            return FormSentence(index, last_index, [])
        values: list[FieldValue] = []
        # A question about several substances is read as prose, together with the answer that follows it.
        is_rewritten, names_other_person = last_index > index, False
        for field in fields:
            group = self._assign_group(field, index)
            # A relative's label does not cover the next line of a JSON object.
            names_other_person &= not (field.label and self._starts_line(field.label[0]))
            value = None
            if group and not names_other_person:
                is_heading = not field.answer and (field is not fields[-1] or self._introduces_field(last_index))
                value = self._interpreter.interpret(field, group, is_heading)
            elif _names_own_substances(field) and not names_other_person:
                value = FieldValue(field.answer)
            names_other_person |= any(token.meaning.names_other_person for token in field.label)
            is_rewritten |= value is not None
            values.append(value or FieldValue.from_prose(field))
            self._follow_mentions(field, index)
        return FormSentence(index, last_index, values) if is_rewritten else None

    def _starts_line(self, token: AnnotatedToken) -> bool:
        preceding = self._document.text[max(0, token.start - _MAX_INDENT) : token.start]
        return preceding.endswith('"') and preceding.rstrip(' "').endswith("\n")

    def _assign_group(self, field: FormField, index: int) -> FieldGroup | None:
        group, types = self._group, field.types
        mentions = [token for token in field.label if token.is_mention or token.meaning.is_other_substance]
        if not mentions and (group or field.is_question or FieldType.SCORE in types):
            mentions = [term for term in field.terms if term.is_mention]
        if mentions:
            return self._open_group(field, mentions, index)
        if not group:
            return None
        is_near = (
            not group.unrelated_count or group.is_questionnaire or self._document.layout[index].parent == group.index
        )
        if not field.label:
            is_child = self._document.layout[index].parent == group.index
            if (is_near and _is_comment(field.answer, group.topic.meaning)) or (
                is_child and _is_status_entry(field.answer)
            ):
                return group
        elif (
            is_near and (types or _names_tense(field)) and not field.unknown_word_count and not _is_other_topic(field)
        ) or (
            (types & _SPECIFIC_TYPES or _counts_units(field) or (is_near and asks_cessation_date(field)))
            and field.unknown_word_count <= _MAX_UNKNOWN_WORDS
        ):
            group.unrelated_count = 0
            return group
        group.unrelated_count += 1
        if group.unrelated_count > _MAX_UNRELATED_LINES or self._document.layout[index].role is Role.HEADING:
            self._group = None
        return None

    def _open_group(self, field: FormField, mentions: list[AnnotatedToken], index: int) -> FieldGroup | None:
        substances = {tuple(mention.meaning.substances) for mention in mentions}
        mention, group = mentions[0], self._group
        if substances == {(Substance.SECOND_HAND,)}:
            return FieldGroup(mention, index)
        if len(substances) > 1 or len(mention.meaning.substances) != 1:
            self._group = None
        elif group and group.topic.meaning.substances == mention.meaning.substances:
            group.topic, group.unrelated_count = _to_topic(mention), 0
        else:
            self._group = FieldGroup(_to_topic(mention), index)
        if self._group and FieldType.SCORE in field.types and mention.meaning.is_alcohol:
            self._group.is_questionnaire = True
        return self._group

    def _follow_mentions(self, field: FormField, index: int) -> None:
        """A mention in a value or in prose also sets the topic of the fields that follow."""
        for token in field.answer:
            meaning, group = token.meaning, self._group
            if meaning.condition or meaning.is_other_substance or len(meaning.substances) > 1:
                self._group = group if field.label and group and not group.unrelated_count else None
            elif token.is_mention and meaning.substances != [Substance.SECOND_HAND]:
                if not group or (not meaning.shares_substance(group.topic.meaning.to_topic()) and not meaning.variety):
                    self._group = group = FieldGroup(_to_topic(token), index)
                group.is_questionnaire |= meaning.field_type is FieldType.SCORE
                group.variety = meaning.variety or group.variety
                # After a full sentence, a label such as "Frequency" may be about anything.
                group.unrelated_count = int(not field.label and self._parser.is_sentence(index))

    def _introduces_field(self, index: int) -> bool:
        """Return whether the next sentence is a field or a heading about the current substance, or its products."""
        next_index, group = self._document.find_neighbor(index, 1), self._group
        if next_index is None or not group:
            return False
        fields = self._parser.parse(next_index, group.topic.meaning).fields
        if not fields:
            return True
        field = fields[0]
        mentions = [
            token.meaning
            for token in (*field.label, *field.terms)
            if token.is_mention or token.meaning.is_other_substance
        ]
        is_related = any(meaning.shares_substance(group.topic.meaning) for meaning in mentions) or (
            not mentions and (bool(field.types) or _names_tense(field)) and not field.unknown_word_count
        )
        return is_related and (field.has_delimiter or bool(field.types))


def _to_topic(mention: AnnotatedToken) -> AnnotatedToken:
    return AnnotatedToken(mention.start, mention.end, mention.text, mention.meaning.to_topic())


def _names_own_substances(field: FormField) -> bool:
    """As the answer does in "Tobacco/alcohol: quit smoking, no alcohol", whose label is only a heading."""
    mentions = [token for token in field.label if token.is_substance_mention]
    is_heading = not any(
        token.meaning.modifier or token.meaning.experiencer or token.meaning.states_use for token in field.label
    )
    first_phrase = takewhile(lambda token: token.text not in SEPARATORS, field.answer)
    return len(mentions) > 1 and is_heading and any(token.is_substance_mention for token in first_phrase)


def _is_other_topic(field: FormField) -> bool:
    """Return whether a generic label has an answer about something else: "Current status: walks with a frame"."""
    word_count = sum(token.is_plain for token in field.answer)
    has_term = any(token.is_substance_mention for token in field.answer)
    return field.types == {FieldType.STATUS} and word_count > _MAX_UNKNOWN_WORDS and not has_term


def _names_tense(field: FormField) -> bool:
    """As the labels do in "Tobacco. Now: no. In the past: yes"."""
    words = [token for token in field.label if token.is_alphanumeric and not token.is_only_filler]
    is_answered = field.has_delimiter and (
        len(field.answer) == 1 or any(not token.is_plain for token in field.answer[:1])
    )
    return is_answered and len(words) == 1 and words[0].meaning.modifier in (Modifier.CURRENT, Modifier.PAST)


def _counts_units(field: FormField) -> bool:
    return any(token.meaning.unit for token in field.label) and any(token.number is not None for token in field.answer)


def _is_status_entry(tokens: list[AnnotatedToken]) -> bool:
    """As in "Current, cigarettes"."""
    return [token.text for token in tokens[1:2]] == [","] and tokens[0].meaning.modifier in _STATUS_MODIFIERS


def _is_comment(tokens: list[AnnotatedToken], topic: Meaning) -> bool:
    """Return whether text with no label only adds a time or an amount: "20 years in total"."""
    return (
        not any(token.meaning.is_other_substance or token.meaning.names_other_person for token in tokens)
        and all(
            token.meaning.unit and token.meaning.substances == topic.substances for token in tokens if token.is_mention
        )
        and not any(token.is_plain_or_ignored for token in tokens)
        and any(token.number is not None for token in tokens)
        and any(
            token.meaning.is_time_unit or token.meaning.unit or token.meaning.modifier is Modifier.STOPPED
            for token in tokens
        )
    )
