"""Read a sentence that contrasts the patient with the person before it: "Her husband smokes. She does not"."""

from dataclasses import replace

from chartsift.languages.meanings import NEGATIONS, merge_meanings
from chartsift.languages.tokens import AnnotatedToken
from chartsift.nlp.document import Document, Sentence
from chartsift.nlp.layout import Role
from chartsift.schema.enums import Experiencer


def resolve_contrast(document: Document, sentence: Sentence) -> Sentence | None:
    """Return the next sentence as a denial of the use that `sentence` gives to another person, or None.

    The denial has the offsets of a mention in `sentence`, because evidence must lie in text that the model has read.
    """
    tokens, index = sentence.tokens, sentence.index + 1
    if index == len(document.layout) or not any(token.meaning.names_other_person for token in tokens):
        return None
    if document.layout[sentence.index].role is Role.QUESTION or document.layout[index].role is not Role.TEXT:
        return None
    following = document.get_sentence(index)
    meanings = [token.meaning for token in following.tokens]
    modifiers = {meaning.modifier for meaning in meanings if meaning.modifier}
    if (
        not any(meaning.experiencer is Experiencer.PATIENT for meaning in meanings)
        or not (modifiers and modifiers <= NEGATIONS)
        or any(token.is_plain_or_ignored or token.is_mention or token.number for token in following.tokens)
        or any(meaning.is_other_substance or meaning.is_occupation_cue for meaning in meanings)
    ):
        return None
    mentions = [
        token
        for position, token in enumerate(tokens)
        if token.is_substance_mention and sentence.get_context(position).experiencer is not Experiencer.PATIENT
    ]
    if not mentions:
        return None
    meaning = merge_meanings([mention.meaning.to_topic() for mention in mentions])._replace(
        modifier=max(modifiers), experiencer=Experiencer.PATIENT, is_ellipsis=True
    )
    return replace(following, tokens=[AnnotatedToken(mentions[0].start, mentions[0].end, mentions[0].text, meaning)])
