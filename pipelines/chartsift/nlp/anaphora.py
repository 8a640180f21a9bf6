"""Decide whether a sentence is about a person, other than the patient, who is named before it."""

import re
from dataclasses import replace

from chartsift.languages.lexicon import Lexicon
from chartsift.languages.meanings import NO_MEANING, Meaning, Position, Section
from chartsift.languages.pack import LanguagePack
from chartsift.nlp.context import Context
from chartsift.nlp.document import Document
from chartsift.nlp.labels import LabelClassifier
from chartsift.nlp.layout import Role
from chartsift.schema.enums import Experiencer, Sex
from chartsift.text.matcher import Scanner

# The number of sentences over which a subject carries on, unstated or as a pronoun.
_MAX_CHAIN_LENGTH = 3
_MAX_PRONOUN_INDEX = 1
_PHONE_NUMBER = re.compile(r"\d(?:[ .-]?\d){6}(?<!\d{4}-\d{3})")
_FIRST_CELL = re.compile(r"\W{0,3}[^\n:|\t]{1,40}?(?:[:|\t]|  | - |$)")


class AnaphoraResolver:
    def __init__(self, document: Document, patient_sex: Sex | None) -> None:
        self._document, self._patient_sex = document, patient_sex
        self._meanings: dict[int, list[Meaning]] = {}

    def apply(self, index: int, context: Context) -> tuple[Context, bool]:
        """Return the context of a mention in sentence `index`, with the experiencer that a pronoun gives it.

        The second value is true if the pronoun may refer to either the patient or another person.
        """
        if context.experiencer is not Experiencer.PATIENT or not (resolved := self._resolve(index)):
            return context, False
        pronoun, antecedent = resolved
        # A demonstrative never means the topic of the note, which is the patient.
        is_certain = pronoun.is_ellipsis or (self._patient_sex and pronoun.sex is not self._patient_sex)
        if is_certain and antecedent.experiencer:
            return replace(context, experiencer=antecedent.experiencer), False
        return context, True

    def has_subject_of_other_sex(self, index: int) -> bool:
        """Return whether sentence `index` starts with a pronoun that does not fit the patient's known sex."""
        subject = self._get_meanings(index)[0]
        return bool(self._patient_sex) and _is_pronoun(subject) and subject.sex != self._patient_sex

    def contrasts_with_previous(self, index: int) -> bool:
        """Return whether the subject is a pronoun that fits nobody in the sentence before, which names a relative."""
        subject = next(filter(_is_pronoun, self._get_meanings(index)[: _MAX_PRONOUN_INDEX + 1]), None)
        if not (index and subject):
            return False
        sexes = {meaning.sex for meaning in self._get_meanings(index - 1) if meaning.names_other_person}
        return bool(sexes) and subject.sex not in sexes

    def _resolve(self, index: int) -> tuple[Meaning, Meaning] | None:
        """Return the pronoun that is the subject of sentence `index`, and the person whom it may refer to."""
        document = self._document
        pronoun = None
        for current in range(index, max(0, index - _MAX_CHAIN_LENGTH), -1):
            node, previous = document.layout[current], document.layout[current - 1]
            is_same_paragraph = document.text.count("\n", previous.end, node.start) < 2
            if not is_same_paragraph or document.text[previous.end - 1] != "." or node.label_end > node.start:
                return None
            if not self._may_name_other_person(max(0, index - _MAX_CHAIN_LENGTH), current):
                return None
            meanings = self._get_meanings(current)
            if any(meaning.experiencer is Experiencer.PATIENT for meaning in meanings):
                return None
            subject = next(filter(_is_pronoun, meanings[: _MAX_PRONOUN_INDEX + 1]), None)
            if pronoun and subject and subject.sex is not pronoun.sex:
                return None
            if not subject and (not document.pack.profile.drops_subject or any(map(_is_pronoun, meanings))):
                return None
            pronoun = subject or pronoun
            if subject and (antecedent := self._find_antecedent(current - 1, subject.sex)):
                return subject, antecedent
        return None

    def _may_name_other_person(self, first_index: int, end_index: int) -> bool:
        """A fast check of a range of sentences, with false positives."""
        document = self._document
        start, end = document.sentence_spans[first_index].start, document.sentence_spans[end_index].start
        scan = document.pack.get_component(_build_person_scanner)
        return any(True for _ in scan(document.text[start:end], document.folded_text[start:end]))

    def _find_antecedent(self, index: int, sex: Sex | None) -> Meaning | None:
        meanings = reversed(self._get_meanings(index))
        return next((meaning for meaning in meanings if meaning.names_other_person and meaning.sex is sex), None)

    def _get_meanings(self, index: int) -> list[Meaning]:
        if index not in self._meanings:
            document = self._document
            start, end, _ = document.sentence_spans[index]
            lexicon = document.pack.get_component(_build_lexicon)
            tokens = lexicon.annotate(document.text, document.folded_text, start, end)
            self._meanings[index] = [token.meaning for token in tokens] or [NO_MEANING]
        return self._meanings[index]


def is_in_entry_of_relative(document: Document, index: int) -> bool:
    """Return whether a sentence belongs to a relative's entry, such as "Son, 44: driver; smokes"."""
    if any(token.meaning.experiencer is Experiencer.PATIENT for token in document.get_sentence(index).tokens):
        return False
    labels = document.pack.get_component(LabelClassifier)
    for other in (*document.get_ancestors(index), index):
        node = document.layout[other]
        if node.opens_section or node.role is Role.QUESTION:
            continue
        is_entry = node.section is Section.FAMILY and other != index and node.role is Role.TEXT
        if is_entry and labels.classify(document.text[node.start : node.end]).names_other_person:
            return True
        label = _FIRST_CELL.match(document.text, node.start, node.end)
        if label and labels.classify(label[0]).implied_section is Section.FAMILY:
            return True
    return False


def continues_field_of_relative(document: Document, index: int) -> bool:
    """Return whether a sentence with no subject continues a relative's line: "PGF: deceased. Had a stroke"."""
    parent, text = document.layout[index].parent, document.text
    if parent is None or index - parent > _MAX_CHAIN_LENGTH:
        return False
    field, end = document.layout[parent], document.layout[index].end
    if field.role is not Role.FIELD or field.opens_section or text.find("\n", field.start, end) >= 0:
        return False
    labels = document.pack.get_component(LabelClassifier)
    label = labels.classify(text[field.start : field.label_end])
    if label.implied_section is not Section.FAMILY or label.plain_word_count > 1:
        return False
    # A relative may also be an informant or a contact, and the rest of the line is then about the patient.
    terms = labels.register.find_terms(text, document.folded_text, field.label_end, end)
    return (
        not any(term.meaning.is_affirmation for term in terms)
        and not any(
            token.meaning.experiencer is Experiencer.PATIENT or token.meaning.bystander_position is Position.BEFORE
            for token in document.annotate_range(field.label_end, end)
        )
        and not _PHONE_NUMBER.search(text, field.label_end, end)
    )


def _is_pronoun(meaning: Meaning) -> bool:
    return bool(meaning.sex and not meaning.experiencer)


def _build_lexicon(pack: LanguagePack) -> Lexicon:
    return Lexicon(pack.pronoun_rules, is_verb_final=False)


def _build_person_scanner(pack: LanguagePack) -> Scanner:
    return pack.get_component(_build_lexicon).build_scanner(lambda meaning: meaning.names_other_person)
