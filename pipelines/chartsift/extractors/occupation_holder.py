"""Decide whose occupation a mention is, from the model's prediction, the cues beside it and the note's layout."""

from collections.abc import Sequence
from itertools import takewhile

from chartsift.extractors.occupation_context import find_job_cue
from chartsift.languages.meanings import Section
from chartsift.languages.pack import LanguagePack
from chartsift.languages.tokens import AnnotatedToken
from chartsift.models.occupation_coder import lookup_title_code
from chartsift.nlp.anaphora import AnaphoraResolver
from chartsift.nlp.context import Context
from chartsift.nlp.document import Document, find_sentence_indexes
from chartsift.nlp.labels import LabelClassifier
from chartsift.nlp.span_context import get_span_context
from chartsift.schema.enums import Experiencer, OccupationKind
from chartsift.schema.mentions import Mention

_MIN_OTHER_PERSON_PROBABILITY = 0.8
_AMBIGUOUS_PRONOUN_WEIGHT = 6.0
_MAX_RELATIVE_LABEL_LENGTH = 40  # characters


def resolve_holder(document: Document, resolver: AnaphoraResolver, mention: Mention) -> Experiencer:
    """Attributing a relative's job to the patient is the worse error, so the model or the rules may say `family`."""
    start, end, predicted = mention.start, mention.end, Experiencer(mention.experiencer or Experiencer.PATIENT)
    if predicted not in {Experiencer.PATIENT, Experiencer.FAMILY}:
        return predicted
    if cued := find_job_cue(document, start, end).experiencer:
        return Experiencer.CLINICIAN if cued is Experiencer.OTHER else cued
    [index] = find_sentence_indexes(document.sentence_spans, [start]) or [0]
    if predicted is Experiencer.FAMILY and not _is_in_patient_clause(
        document.annotate_sentence(index), start, document.pack
    ):
        return predicted
    if _is_about_relative(document, index, mention):
        return Experiencer.FAMILY
    context, has_ambiguous_pronoun = resolver.apply(index, Context(frozenset(), Experiencer.PATIENT))
    if scores := document.get_context_scores(start, end):
        if has_ambiguous_pronoun and scores.other_person * _AMBIGUOUS_PRONOUN_WEIGHT > scores.present:
            return Experiencer.FAMILY
        is_vetoed = mention.label == OccupationKind.PROFESSION and scores.other_person >= _MIN_OTHER_PERSON_PROBABILITY
        if is_vetoed and context.experiencer is Experiencer.PATIENT:
            return Experiencer.FAMILY
    return context.experiencer


def _is_about_relative(document: Document, sentence_index: int, mention: Mention) -> bool:
    """In running text nothing shows where a section ends, so only a sentence that starts a line inherits a relative."""
    node, labels = document.layout[sentence_index], document.pack.get_component(LabelClassifier)
    starts_line = not sentence_index or "\n" in document.text[document.layout[sentence_index - 1].end : node.start]
    is_inherited = node.section is Section.FAMILY and not node.opens_section
    if get_span_context(document, mention.start, mention.end).experiencer is Experiencer.FAMILY:
        return starts_line or not is_inherited or labels.names_other_person(document.text[node.start : node.end])
    # A label such as "Wife, 71:" names the holder, and so does an ancestor that is only a label.
    label_texts = [document.text[node.start : node.label_end]]
    for index in reversed(document.get_ancestors(sentence_index) if starts_line else []):
        ancestor = document.layout[index]
        label_end = ancestor.label_end if ancestor.label_end > ancestor.start else ancestor.end
        label_texts.append(document.text[ancestor.start : label_end])
    sections = (
        labels.classify(text).implied_section for text in label_texts if 0 < len(text) <= _MAX_RELATIVE_LABEL_LENGTH
    )
    return next((section for section in sections if section in {Section.FAMILY, Section.OTHER}), None) is Section.FAMILY


def _is_in_patient_clause(tokens: Sequence[AnnotatedToken], offset: int, pack: LanguagePack) -> bool:
    """Return whether a relative's job and then a new subject precede `offset`: "Wife is a nurse; he is a miner"."""
    semicolon_indexes = [index for index, token in enumerate(tokens) if token.text == ";" and token.start < offset]
    if not semicolon_indexes or not any(
        lookup_title_code(token.text, pack) for token in tokens[: semicolon_indexes[-1]]
    ):
        return False
    clause = [
        token.meaning for token in takewhile(lambda token: token.text != ";", tokens[semicolon_indexes[-1] + 1 :])
    ]
    has_subject = any(meaning.is_filler or meaning.experiencer for meaning in clause[:1])
    return has_subject and not any(meaning.names_other_person for meaning in clause)
