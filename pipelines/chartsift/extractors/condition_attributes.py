"""Link a condition's mention to its stage, grade, risk class, subtype, course and side."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import Any

from chartsift.extractors.icd10 import SUBTYPE_ICD10
from chartsift.languages.meanings import NO_MEANING, Marker, Meaning
from chartsift.languages.tokens import AnnotatedToken
from chartsift.nlp.document import Document, Sentence
from chartsift.nlp.numbers import merge_numbers
from chartsift.schema.enums import Factor

# The attributes of `Meaning` that apply to each condition. `stenosis_sites` links those of a stenosis.
_ATTRIBUTE_NAMES: dict[str | None, tuple[str, ...]] = {
    Factor.HYPERTENSION: ("stage", "grade", "risk"),
    Factor.DIABETES: ("subtype",),
    Factor.ARRHYTHMIA: ("grade",),
    Factor.ENCEPHALOPATHY: ("stage",),
    Factor.STROKE: ("subtype", "side", "course"),
    Factor.OBESITY: ("grade",),
    Factor.HEART_FAILURE: ("stage",),
}
_ROMAN_NUMERALS = {"i": 1, "ii": 2, "iii": 3, "iv": 4, "iia": 2, "iib": 2, "ll": 2, "lll": 3}
_MAX_WORDS_BEFORE, _MAX_WORDS_AFTER, _MAX_TOKENS_AFTER = 3, 6, 40
_MAX_ATTRIBUTE_SENTENCES = 4
_MAX_DIAGNOSIS_SENTENCES = 8
_MAX_ATTRIBUTE_SENTENCE_LENGTH = 80
_MAX_LABEL_WORDS = 2


def link_attributes(document: Document, sentence: Sentence, index: int) -> Meaning:
    """Return the attributes of the mention at `index`."""
    mention = sentence.tokens[index]
    condition = mention.meaning.condition
    if condition not in _ATTRIBUTE_NAMES:
        return NO_MEANING
    preceding = _get_preceding_tokens(sentence.tokens, index)
    following, *later_phrases = _get_following_phrases(sentence.tokens, index)
    if condition == Factor.STROKE:
        # The side in "with right weakness" is the deficit's, which is opposite to the lesion's.
        deficit = following[len(list(takewhile(lambda token: not token.meaning.bystander_position, following))) :]
        if not any(token.meaning.vessel for token in deficit):
            following = [token for token in following if not token.meaning.side or token not in deficit]
    adjacent = takewhile(lambda token: not (token.is_plain or token.meaning.bystander_position), reversed(preceding))
    candidates = [
        mention.meaning,
        *(Meaning(side=token.meaning.side) for token in adjacent if token.meaning.side),
        *_parse_attributes(following, mention),
        *_parse_attributes(preceding, mention),
    ]
    for phrase in later_phrases:
        is_other_level = _names_other_subject(phrase, document.pack.profile.head_first)
        phrase_candidates = _parse_attributes(phrase, mention)
        candidates += (item._replace(stage=None, grade=None) if is_other_level else item for item in phrase_candidates)
    if condition == Factor.HYPERTENSION and (other := _find_next_condition(sentence.tokens, index)):
        # A Russian diagnosis names the disease with its stage, and then the blood pressure with its grade.
        for phrase in _get_following_phrases(sentence.tokens, other):
            candidates += _parse_attributes(phrase, sentence.tokens[other])
    if all(token.meaning.condition in (None, condition) for token in sentence.tokens[index + 1 :]):
        for tokens in _iter_attribute_sentences(document, sentence.index):
            candidates += (candidate._replace(side=None) for candidate in _parse_attributes(tokens, mention))
    if condition == Factor.HYPERTENSION and any(candidate.stage or candidate.grade for candidate in candidates):
        candidates += _iter_later_levels(document, sentence.index, mention)
    return Meaning(**{name: _select_value(candidates, name, condition) for name in _ATTRIBUTE_NAMES[condition]})


def _iter_later_levels(document: Document, sentence_index: int, mention: AnnotatedToken) -> Iterator[Meaning]:
    """Yield the grade and the risk class that a diagnosis gives in later sentences, among other conditions."""
    for index in range(sentence_index + 1, len(document.layout))[:_MAX_DIAGNOSIS_SENTENCES]:
        node = document.layout[index]
        if node.end - node.start > _MAX_ATTRIBUTE_SENTENCE_LENGTH or node.opens_section:
            return
        tokens = document.annotate_sentence(index)
        if any(token.meaning.names_other_person for token in tokens):
            return
        mentions = [token for token in tokens if token.is_mention]
        if any(not token.meaning.is_same_concept(mention.meaning) for token in mentions):
            continue
        phrase = list(takewhile(lambda token: not token.is_plain, (token for token in tokens if not token.is_mention)))
        for candidate in _parse_attributes(phrase, mentions[0] if mentions else mention):
            yield Meaning(grade=candidate.grade if mentions else None, risk=candidate.risk)


def _find_next_condition(tokens: Sequence[AnnotatedToken], index: int) -> int | None:
    """Return the index of the next condition, if it is the same as the one at `index`."""
    indexes = range(index + 1, min(len(tokens), index + _MAX_TOKENS_AFTER))
    other = next((other for other in indexes if tokens[other].meaning.condition), None)
    return other if other and tokens[other].meaning.is_same_concept(tokens[index].meaning) else None


def _names_other_subject(phrase: Sequence[AnnotatedToken], is_head_first: bool) -> bool:
    """As in "CKD stage 3" and, where a noun follows its attributes, in "stage 3 CKD"."""
    index = next((index for index, token in enumerate(phrase) if _is_attribute(token)), 0)
    neighbors = [*phrase[:index], *(() if is_head_first else phrase[index + 1 : index + 3])]
    return any(token.is_plain_or_ignored and token.text not in _ROMAN_NUMERALS for token in neighbors)


def _select_value(candidates: Iterable[Meaning], name: str, condition: str | None) -> Any:
    values = (value for candidate in candidates if (value := getattr(candidate, name)) is not None)
    return next((value for value in values if name != "subtype" or value in SUBTYPE_ICD10[condition]), None)


def _iter_attribute_sentences(document: Document, sentence_index: int) -> Iterator[list[AnnotatedToken]]:
    """Yield the following sentences that start with an attribute, or with a short label and an attribute.

    Examples are "Risk 4.", "Yes - type 2, on insulin" and "Subtype: ischemic". Fields nested under the sentence may
    come between.
    """
    for index in range(sentence_index + 1, len(document.layout))[:_MAX_ATTRIBUTE_SENTENCES]:
        node = document.layout[index]
        if node.end - node.start > _MAX_ATTRIBUTE_SENTENCE_LENGTH or node.opens_section:
            return
        tokens = document.annotate_sentence(index)
        if any(token.is_mention or token.meaning.names_other_person for token in tokens):
            return
        label = [token for token in tokens if token.end <= node.label_end < node.end and token.is_plain]
        words = (token for token in tokens if token.is_plain and token.text not in _ROMAN_NUMERALS)
        phrase = next((tokens[: tokens.index(word)] for word in words if word not in label), tokens)
        # In "Stage 3 kidney disease" the attribute belongs to the words after it.
        is_complete = len(phrase) == len(tokens) or any(token.text in {",", "(", ";"} for token in phrase[-4:])
        has_subtype = any(token.meaning.subtype or token.meaning.marker is Marker.TYPE for token in phrase)
        is_own_label = not label or (len(label) <= _MAX_LABEL_WORDS and has_subtype)
        if (is_complete or (label and has_subtype)) and is_own_label and any(map(_is_attribute, phrase)):
            yield phrase
        elif node.parent != sentence_index and any(token.is_plain for token in tokens):
            return


def _is_attribute(token: AnnotatedToken) -> bool:
    meaning = token.meaning
    return bool(meaning.marker or meaning.stage or meaning.grade or meaning.risk or meaning.subtype)


def _get_preceding_tokens(tokens: Sequence[AnnotatedToken], index: int) -> Sequence[AnnotatedToken]:
    start, word_count = index, 0
    while start > 0:
        previous = tokens[start - 1]
        word_count += previous.is_plain
        if previous.meaning.condition:
            # Attributes belong to that mention, unless another word separates them from it.
            plain_indexes = [
                other for other in range(start, index) if tokens[other].is_plain or tokens[other].meaning.section
            ]
            return tokens[plain_indexes[-1] + 1 : index] if plain_indexes else []
        if _is_boundary(previous) or _starts_phrase(previous) or word_count > _MAX_WORDS_BEFORE:
            break
        start -= 1
    return tokens[start:index]


def _get_following_phrases(tokens: Sequence[AnnotatedToken], index: int) -> list[list[AnnotatedToken]]:
    phrases: list[list[AnnotatedToken]] = [[]]
    word_count = 0
    for other, token in enumerate(tokens[index + 1 : index + _MAX_TOKENS_AFTER], index + 1):
        word_count += token.is_plain
        if token.text == ";" and any(map(_is_attribute, tokens[other + 1 : other + 3])):
            phrases.append([])
            continue
        if _is_boundary(token) or word_count > _MAX_WORDS_AFTER:
            if token.meaning.condition and len(phrases) > 1:
                phrases.pop()
            break
        if _starts_phrase(token):
            phrases.append([])
        phrases[-1].append(token)
    return phrases


def _is_boundary(token: AnnotatedToken) -> bool:
    return bool(token.meaning.condition) or token.text == ";" or token.meaning.is_terminator


def _starts_phrase(token: AnnotatedToken) -> bool:
    return token.text == "," or bool(token.meaning.conjunction)


def _parse_attributes(phrase: Sequence[AnnotatedToken], mention: AnnotatedToken) -> Iterator[Meaning]:
    """Yield candidate attributes in text order. A bare number directly after the mention comes last."""
    tokens = [
        token for token in merge_numbers(phrase) if not token.is_only_filler and token.text not in {":", "-", "(", "="}
    ]
    numbers = [_ROMAN_NUMERALS.get(token.text, 0) if token.number is None else token.number for token in tokens]
    used_indexes: set[int] = set()
    for index, token in enumerate(tokens):
        yield token.meaning
        if (marker := token.meaning.marker) and marker is not Marker.PERCENT:
            for number_index in (index - 1, index + 1):
                if (
                    0 <= number_index < len(tokens)
                    and number_index not in used_indexes
                    and 0 < numbers[number_index] < 5
                ):
                    used_indexes.add(number_index)
                    yield _build_level(marker, round(numbers[number_index]), mention.meaning)
                    break
    if tokens and 0 <= tokens[0].start - mention.end <= 2 and 0 not in used_indexes and numbers[0] in {1, 2, 3, 4}:
        is_quantity = any(
            token.is_plain or token.meaning.duration_days or token.meaning.unit or token.text in "/%"
            for token in tokens[1:2]
        )
        if not is_quantity:
            marker = Marker.TYPE if mention.meaning.condition in SUBTYPE_ICD10 else Marker.LEVEL
            yield _build_level(marker, int(numbers[0]), mention.meaning)


def _build_level(marker: Marker, level: int, mention: Meaning) -> Meaning:
    """If `marker` is ambiguous, or does not apply to the condition, the mention decides between stage and grade."""
    names = _ATTRIBUTE_NAMES[mention.condition]
    # "Type II" is a class of obesity in Spanish.
    if marker is Marker.TYPE and mention.condition != Factor.OBESITY:
        return Meaning(subtype=str(level))
    if marker is Marker.RISK:
        return Meaning(risk=level)
    if marker not in names:
        marker = mention.default_marker or (Marker.GRADE if Marker.GRADE in names else Marker.STAGE)
    return Meaning(grade=level) if marker is Marker.GRADE else Meaning(stage=level)
