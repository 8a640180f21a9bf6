"""Find the handouts whose only heading is a title such as "About atrial fibrillation"."""

from collections.abc import Iterator

from chartsift.languages.meanings import FieldType
from chartsift.nlp.document import Document
from chartsift.nlp.labels import LabelClassifier
from chartsift.nlp.lead_ins import find_status_terms, is_in_term

_MAX_TITLE_LENGTH = 60
_MAX_HANDOUT_SENTENCES = 12


def iter_handout_indexes(document: Document) -> Iterator[int]:
    """Yield the indexes of each title and of the sentences in the paragraph after it."""
    layout = document.layout
    for sentence in document.mention_sentences:
        if _is_title(document, sentence.index):
            yield sentence.index
            for index in range(sentence.index + 1, min(len(layout), sentence.index + _MAX_HANDOUT_SENTENCES)):
                has_blank_line = document.text.count("\n", layout[index - 1].end, layout[index].start) > 1
                if layout[index].opens_section or (has_blank_line and index > sentence.index + 1):
                    break
                yield index


def _is_title(document: Document, index: int) -> bool:
    text, folded_text, pack = document.text, document.folded_text, document.pack
    start, end, _ = document.sentence_spans[index]
    if end - start > _MAX_TITLE_LENGTH or text[end - 1] == "." or index + 1 == len(document.sentence_spans):
        return False
    if not (terms := find_status_terms(document, start, end, FieldType.HANDOUT)):
        return False
    tokens = document.annotate_range(start, end)
    meanings = (token.meaning for token in tokens if token.is_alphanumeric and not is_in_term(token, terms))
    if not all(meaning.condition or meaning.is_filler or meaning.conjunction for meaning in meanings):
        return False
    # A letter may have the same title above a paragraph about the patient.
    following = document.sentence_spans[index + 1]
    register_terms = pack.get_component(LabelClassifier).register.find_terms(text, folded_text, *following[:2])
    return not any(term.meaning.is_affirmation for term in register_terms)
