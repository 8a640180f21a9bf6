"""The context of an arbitrary span, such as a model's prediction that matches no term."""

from chartsift.languages.meanings import UNLISTED_CONDITION, Meaning, Modifier
from chartsift.languages.tokens import AnnotatedToken
from chartsift.nlp.context import Context, compute_context
from chartsift.nlp.document import Document, find_sentence_indexes
from chartsift.schema.enums import Experiencer

_TARGET_TEXT = "span"
_TARGET_MEANING = Meaning(condition=UNLISTED_CONDITION)


def get_span_context(document: Document, start: int, end: int) -> Context:
    [sentence_index] = find_sentence_indexes(document.sentence_spans, [start]) or [0]
    tokens = document.annotate_sentence(sentence_index)
    # A modifier may overlap the span's start, as "no evidence of" does if the span starts at "evidence".
    preceding = [token for token in tokens if token.end <= start or (token.start < start and token.meaning.modifier)]
    following = [token for token in tokens if token.start >= end]
    rewritten = document.rewrite_tokens(
        [*preceding, AnnotatedToken(start, end, _TARGET_TEXT, _TARGET_MEANING), *following]
    )
    for index, token in enumerate(rewritten):
        if (token.start, token.end, token.text) == (start, end, _TARGET_TEXT):
            context = compute_context(rewritten, index, document.layout[sentence_index].section)
            inner_modifiers = {other.meaning.modifier for other in tokens if start < other.end and other.start < end}
            tenses = {modifier for modifier in (Modifier.PAST, Modifier.HISTORICAL) if modifier in inner_modifiers}
            return Context(context.modifiers | tenses, context.experiencer)
    return Context(frozenset({Modifier.UNKNOWN}), Experiencer.PATIENT)
