"""Decide whether the text after a mention retracts it: "The chart lists obesity, but he has never had this"."""

from collections.abc import Sequence

from chartsift.languages.meanings import FieldType
from chartsift.languages.tokens import AnnotatedToken
from chartsift.nlp.document import Document
from chartsift.nlp.lead_ins import find_status_terms, is_in_term

_MAX_RETRACTION_LENGTH = 40  # characters, in a sentence of its own
_MAX_GAP_WORDS = 2
_MAX_QUOTATION_WORDS = 3


def is_retracted(document: Document, index: int, mention: AnnotatedToken) -> bool:
    """Return whether sentence `index` or the next one retracts `mention`."""
    own_span = document.sentence_spans[index]
    next_spans = document.sentence_spans[index + 1 : index + 2]
    next_spans = [span for span in next_spans if span.end - span.start <= _MAX_RETRACTION_LENGTH]
    if any(term.meaning.is_ellipsis for span in next_spans for term in document.annotate_form_terms(*span[:2])[:1]):
        return True  # "This is incorrect."
    terms = [term for span in (own_span, *next_spans) for term in find_status_terms(document, span.start, span.end)]
    denial = next((term for term in terms if term.meaning.is_ellipsis and term.start >= mention.end), None)
    records = [term for term in terms if term.meaning.field_type is FieldType.RECORD]
    if not (denial and records):
        return False
    # Without a quoted record, "has never had this" may describe a new symptom.
    tokens = document.annotate_range(own_span.start, denial.start)
    before = [token for token in tokens if token.end <= mention.start]
    after = [token for token in tokens if token.start >= mention.end]
    return _is_quoted(before, after, records) and _is_antecedent(after, records)


def _is_quoted(
    before: Sequence[AnnotatedToken], after: Sequence[AnnotatedToken], records: Sequence[AnnotatedToken]
) -> bool:
    """Return whether one of `records` is in the clause of the mention between `before` and `after`."""
    for side in (before[::-1], after):
        word_count = 0
        for token in side:
            if is_in_term(token, records):
                return True
            word_count += token.is_plain
            is_boundary = token.text == ";" or (side is after and (token.text in ",." or token.meaning.conjunction))
            if is_boundary or word_count > _MAX_QUOTATION_WORDS:
                break
    return False


def _is_antecedent(gap: Sequence[AnnotatedToken], records: Sequence[AnnotatedToken]) -> bool:
    """Return whether the tokens between a mention and a denial name nothing else that the denial may refer to."""
    word_count = 0
    has_comma = has_conjunction = False
    for token in gap:
        if is_in_term(token, records):
            continue
        if (token.is_mention and has_comma) or (token.is_plain and has_conjunction and not has_comma):
            return False
        has_comma |= token.text in ",;."
        has_conjunction |= bool(token.meaning.conjunction)
        word_count += token.is_plain
    return word_count <= _MAX_GAP_WORDS
