"""Interpret one field of a form about substance use."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import NamedTuple, Self

from chartsift.extractors.substance_use.clauses import SEPARATORS, Origin, describes_use
from chartsift.extractors.substance_use.evidence import Evidence, is_verb
from chartsift.extractors.substance_use.form_measures import MEASURE_TYPES, Measure, find_measure_type, read_measure
from chartsift.languages.meanings import (
    NEGATIONS,
    FieldType,
    Link,
    Meaning,
    Modifier,
    SmokingProduct,
    Substance,
    UseStatus,
)
from chartsift.languages.tokens import AnnotatedToken
from chartsift.nlp.document import Document
from chartsift.nlp.experiencer import is_bystander
from chartsift.nlp.fields import create_token_after
from chartsift.nlp.form_answers import Answer, read_answer, strip_scores
from chartsift.nlp.form_fields import FieldSplitter, FormField, is_covered

_MAX_UNKNOWN_WORDS = 2
_SELF_EXPLANATORY_STATUSES = frozenset({UseStatus.FORMER, UseStatus.NEVER, UseStatus.NONE, UseStatus.EVER})
# A question with one of these is about a wish or about advice.
_INTENTIONS = frozenset({Modifier.ATTEMPT, Modifier.HYPOTHETICAL})
_PAST_MODIFIERS = frozenset({Modifier.PAST, Modifier.STOPPED})


@dataclass(slots=True)
class FieldGroup:
    """Consecutive fields about one substance."""

    topic: AnnotatedToken
    index: int  # of the sentence that opens the group
    unrelated_count: int = 0  # sentences since the last field
    variety: str | None = None
    is_questionnaire: bool = False  # its numbered items are those of AUDIT-C


@dataclass(frozen=True, slots=True)
class FieldValue:
    """A field, rewritten as prose. With a `measure`, `tokens` holds only the mention that it describes."""

    tokens: list[AnnotatedToken] = field(default_factory=list)
    origin: Origin = Origin.PROSE
    measure: Measure | None = None

    @classmethod
    def from_prose(cls, field: FormField) -> Self:
        delimiter = [create_token_after(field.label[-1], ":")] if field.label and field.has_delimiter else []
        return cls([*field.label, *delimiter, *field.answer])


NO_VALUE = FieldValue()


class _Label(NamedTuple):
    mention: AnnotatedToken
    modifiers: set[Modifier | None]
    statuses: set[UseStatus | None]
    has_number: bool


class FieldInterpreter:
    def __init__(self, document: Document, splitter: FieldSplitter) -> None:
        self._document, self._splitter = document, splitter

    def interpret(self, field: FormField, group: FieldGroup, is_heading: bool) -> FieldValue | None:
        """Return None if `field` is not a label with an answer, and so is read as prose."""
        label, types = _describe_label(field, group), field.types
        if not field.label:
            return _build_value(group.topic, field.answer, Origin.DETAIL)
        is_statement = not field.is_question and (
            bool(label.statuses & _SELF_EXPLANATORY_STATUSES or label.modifiers & (NEGATIONS | _PAST_MODIFIERS))
            or field.unknown_word_count > _MAX_UNKNOWN_WORDS
            or label.has_number
        )
        if not field.answer:
            has_use = Modifier.CURRENT in label.modifiers or any(_reports_use(token.meaning) for token in field.label)
            # "Cigarettes per day" with no number
            is_rate = (
                label.mention is field.label[0]
                and label.mention.meaning.unit
                and not label.mention.meaning.multiplier
                and any(token.meaning.link is Link.EVERY for token in field.label)
            )
            is_title = (is_heading or is_rate or types & {FieldType.SCORE, FieldType.OTHER}) and not has_use
            return NO_VALUE if (field.has_delimiter or is_title) and not is_statement else None
        tokens = strip_scores(field.answer)
        answer, rest = read_answer(tokens, self._splitter.annotate_terms(tokens))
        rest = _assign_product(rest, group.topic.meaning)
        tokens = _assign_product(tokens, group.topic.meaning)
        if group.topic.meaning.substances == [Substance.SECOND_HAND]:
            return _read_closed_answer(label, {FieldType.RECENT}, answer, rest, Origin.PROSE) if answer else None
        if any(token.meaning.names_other_person for token in field.label):
            return NO_VALUE if field.is_question or answer else None
        if answer is Answer.UNKNOWN:
            has_value = any(token.number is not None or is_verb(token) or token.meaning.status for token in rest)
            return _build_value(group.topic, rest, Origin.DETAIL) if has_value else NO_VALUE
        measure_type = find_measure_type(field, group.is_questionnaire)
        is_prose = not field.is_question and (field.unknown_word_count > _MAX_UNKNOWN_WORDS or label.has_number)
        if (
            measure_type
            and not is_prose
            and not (is_statement and not types & MEASURE_TYPES and label.statuses - {None})
        ):
            measure = read_measure(self._document, field, measure_type, tokens, answer, group.topic, group.variety)
            if measure:
                mention = label.mention.with_meaning(measure.meaning or group.topic.meaning)
                mention.answer = measure.answer
                return FieldValue([mention], Origin.DETAIL, measure)
            if measure_type is not FieldType.FREQUENCY and measure_type is not FieldType.AMOUNT:
                return (
                    _build_value(group.topic, tokens, Origin.DETAIL)
                    if any(token.is_mention for token in tokens)
                    else NO_VALUE
                )
            types = types | {FieldType.RECENT} if measure_type is FieldType.FREQUENCY else types
        if FieldType.OTHER in types or label.modifiers & _INTENTIONS:
            if not answer and any(token.is_substance_mention for token in tokens):
                return FieldValue(tokens)
            if any(token.meaning.status or is_verb(token) for token in rest):
                return FieldValue(list(rest))  # "Counselled: yes, smokes a pack a day"
            return (
                NO_VALUE if answer or field.is_question or not (is_statement or label.mention.meaning.status) else None
            )
        if answer and field.unknown_word_count > _MAX_UNKNOWN_WORDS and (field.is_question or not rest):
            # "Do you smoke when you are ill in bed?" presupposes use, so "no" denies nothing.
            is_use = answer is Answer.YES and field.is_question
            return FieldValue([label.mention], Origin.DETAIL, Measure(Evidence.LISTED)) if is_use else NO_VALUE
        is_status = not (field.unknown_word_count or label.mention.meaning.use_pattern or FieldType.COMMENT in types)
        # "Beer: no" says nothing about wine.
        field_origin = Origin.DETAIL if label.mention.meaning.variety else Origin.STATUS_FIELD
        origin = field_origin if is_status else Origin.PROSE
        if answer and not (is_statement and (label.has_number or field.unknown_word_count > _MAX_UNKNOWN_WORDS)):
            return _read_closed_answer(label, types, answer, rest, origin)
        if is_statement or not tokens:
            return None
        if field.unknown_word_count > _MAX_UNKNOWN_WORDS and not any(
            token.is_mention or _states_status(token) for token in tokens
        ):
            return NO_VALUE
        states_use = label.mention.meaning.is_verb or label.mention.meaning.status
        if states_use and not field.is_question and not types and not any(map(_states_status, tokens[:2])):
            return None
        is_detail = FieldType.COMMENT in types or measure_type
        modifier = Modifier.HISTORICAL if Modifier.HISTORICAL in label.modifiers else None
        is_past = label.modifiers & _PAST_MODIFIERS and FieldType.LIFETIME not in types
        return _build_value(
            _to_topic(label.mention, modifier=Modifier.PAST if is_past else modifier),
            tokens,
            Origin.DETAIL if is_detail else origin,
        )


def _assign_product(tokens: list[AnnotatedToken], topic: Meaning) -> list[AnnotatedToken]:
    """In "Cannabis: smokes daily", the verb is about the label's product."""
    if topic.smoking_product is not SmokingProduct.CANNABIS:
        return tokens
    return [
        token.with_meaning(token.meaning._replace(smoking_product=topic.smoking_product))
        if token.meaning.smoking_product is SmokingProduct.TOBACCO and token.meaning.states_use
        else token
        for token in tokens
    ]


def _describe_label(field: FormField, group: FieldGroup) -> _Label:
    """Words inside a term such as "in the past year" have no meaning of their own."""
    typed_terms = [term for term in field.terms if term.meaning.field_type not in {None, FieldType.STATUS}]
    tokens = [token for token in field.label if not is_covered(token, typed_terms)]
    mention = next((token for token in field.label if token.is_substance_mention), group.topic)
    meanings = [token.meaning for token in tokens]
    return _Label(
        mention,
        {meaning.modifier for meaning in meanings},
        {meaning.status for meaning in meanings},
        any(token.number is not None for token in _strip_item_code(tokens)),
    )


def _strip_item_code(label: list[AnnotatedToken]) -> list[AnnotatedToken]:
    """Remove a leading code such as "B2"."""
    has_code = len(label) > 2 and len(label[0].text) == 1 and label[0].end == label[1].start
    return label[2:] if has_code else label


def _read_closed_answer(
    label: _Label, types: set[FieldType], answer: Answer, rest: Sequence[AnnotatedToken], origin: Origin
) -> FieldValue:
    """Combine a yes, no, never, former or current with what the label asks."""
    names_past = Modifier.PAST in label.modifiers or UseStatus.FORMER in label.statuses
    is_lifetime = FieldType.LIFETIME in types or (names_past and Modifier.CURRENT in label.modifiers)
    is_past = (
        not is_lifetime
        and FieldType.RECENT not in types
        and bool(label.modifiers & _PAST_MODIFIERS or UseStatus.FORMER in label.statuses)
    )
    is_lifetime |= UseStatus.PAST in label.statuses and not is_past and FieldType.RECENT not in types
    denial = next(iter(label.statuses & {UseStatus.NEVER, UseStatus.NONE}), None)
    is_present = Modifier.CURRENT in label.modifiers or label.mention.meaning.is_verb
    modifier = Modifier.HISTORICAL if Modifier.HISTORICAL in label.modifiers else None
    mention = _to_topic(label.mention, modifier=modifier)
    match answer:
        case Answer.UNKNOWN:
            return NO_VALUE
        case Answer.NO if is_past or denial:
            return _build_value(mention, rest, Origin.DETAIL)
        case Answer.NO | Answer.NEVER:
            is_never = (answer is Answer.NEVER or is_lifetime) and FieldType.RECENT not in types
            mention = _to_topic(mention, status=UseStatus.NEVER if is_never else None, modifier=modifier)
            mention.answer = False
        case Answer.YES if denial:
            mention = _to_topic(mention, status=denial)
        case Answer.FORMER:
            mention = _to_topic(mention, status=UseStatus.FORMER)
        case Answer.YES if is_past or is_lifetime:
            mention = _to_topic(mention, status=UseStatus.FORMER if is_past else UseStatus.EVER)
        case Answer.YES | Answer.CURRENT:
            is_current = is_present or answer is Answer.CURRENT
            mention = _to_topic(mention, modifier=Modifier.CURRENT if is_current else modifier)
            mention.answer = True
    if answer is not Answer.YES:
        # A relative is the subject in "yes (father)", and not in "no (husband does)".
        rest = list(takewhile(lambda token: not token.meaning.names_other_person, rest))
    if rest and rest[0].is_alphanumeric:
        rest = [create_token_after(mention, ","), *rest]
    return FieldValue([mention, *rest], origin)


def _build_value(topic: AnnotatedToken, tokens: Sequence[AnnotatedToken], origin: Origin) -> FieldValue:
    start = next((index for index, token in enumerate(tokens) if token.text not in {*",;.-"}), None)
    if start is None:
        return NO_VALUE
    meanings = [token.meaning for token in tokens if token.meaning.shares_substance(topic.meaning)]
    first_phrase = list(takewhile(lambda token: token.text not in SEPARATORS, tokens[start:]))
    modifiers = {token.meaning.modifier for token in first_phrase}
    has_cue = modifiers & NEGATIONS or (Modifier.HYPOTHETICAL in modifiers and origin is Origin.PROSE)
    has_cue = has_cue and any(token.is_mention for token in takewhile(lambda token: token.text != "(", tokens))
    has_other_subject = tokens[start].meaning.names_other_person and not is_bystander(tokens, start)
    is_statement = any(meaning.is_verb or meaning.status or has_cue or has_other_subject for meaning in meanings)
    if is_statement and not topic.meaning.modifier:
        return FieldValue(list(tokens[start:]), origin)  # the answer is a statement of its own
    return FieldValue([replace(topic), create_token_after(topic, ":"), *tokens[start:]], origin)


def _to_topic(
    mention: AnnotatedToken, status: UseStatus | None = None, modifier: Modifier | None = None
) -> AnnotatedToken:
    meaning: Meaning = mention.meaning.to_topic()._replace(
        use_pattern=mention.meaning.use_pattern, variety=mention.meaning.variety, status=status, modifier=modifier
    )
    return AnnotatedToken(mention.start, mention.end, mention.text, meaning)


def _states_status(token: AnnotatedToken) -> bool:
    return bool(token.meaning.modifier or token.meaning.status) or token.number == 0 or token.text == "_"


def _reports_use(meaning: Meaning) -> bool:
    return bool(meaning.is_verb or meaning.status or describes_use(meaning) or meaning.modifier is Modifier.ATTEMPT)
