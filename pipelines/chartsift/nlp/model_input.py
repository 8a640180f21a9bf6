"""Build the text that the token classifier reads for one sentence. The shipped weights are trained on this format."""

import re

from chartsift.nlp.document import Document
from chartsift.nlp.labels import LabelClassifier
from chartsift.nlp.layout import LayoutNode, Role
from chartsift.schema.mentions import ModelInput

_MAX_ANCESTORS = 3
_MAX_ANCESTOR_LENGTH = 90
_MAX_SUBJECT_LENGTH = 120
_MAX_PREVIOUS_LENGTH = 50
_MAX_FOLLOWING_LENGTH = 30
_PATH_SEPARATOR, _SENTENCE_SEPARATOR = " > ", " § "
# The vocabulary has one symbol for each state of a check box, and none for white space.
_SYMBOLS = str.maketrans(
    dict.fromkeys("☐○◯⬜❑", "□") | dict.fromkeys("☑☒⊠✓✔✅●◉√", "■") | {"\t": "|", "\n": " ", "▪": "•"}
)
_COLUMN_GAP = re.compile(r" {2,}")


def build_model_input(document: Document, sentence_index: int) -> ModelInput:
    """Return "section > lead-in > sentence before § sentence § start of the next", without the parts that add nothing.

    Neighbours cost as much as the sentence itself, so a complete sentence gets the one before it only if that names
    another person, to whom a pronoun may refer.
    """
    node = document.layout[sentence_index]
    ancestors = document.get_ancestors(sentence_index)[-_MAX_ANCESTORS:]
    is_fragment = document.text[node.end - 1] not in ".!"
    previous_index = document.find_neighbor(sentence_index, -1)
    prefix = "".join(
        _shorten(_render(document, document.layout[index], label_only=True), _MAX_ANCESTOR_LENGTH) + _PATH_SEPARATOR
        for index in ancestors
    )
    if (
        previous_index is not None
        and not node.opens_section
        and (previous := _render_previous(document, previous_index, ancestors))
    ):
        if document.pack.get_component(LabelClassifier).names_other_person(previous):
            prefix += _shorten(previous, _MAX_SUBJECT_LENGTH) + _SENTENCE_SEPARATOR
        elif is_fragment or previous[-1] not in ".!":
            prefix += _shorten(previous, _MAX_PREVIOUS_LENGTH) + _SENTENCE_SEPARATOR
    suffix = ""
    following_index = document.find_neighbor(sentence_index, 1)
    if is_fragment and following_index is not None and _may_be_completed(document, sentence_index, following_index):
        suffix = _SENTENCE_SEPARATOR + _render(document, document.layout[following_index])[:_MAX_FOLLOWING_LENGTH]
    return ModelInput(prefix + _render(document, node) + suffix, len(prefix))


def _render_previous(document: Document, index: int, ancestors: list[int]) -> str:
    """Omit what the path already has: an ancestor's label, or all of an ancestor that has none."""
    node = document.layout[index]
    text = _render(document, node)
    return text[len(_render(document, node, label_only=True)) :].strip() if index in ancestors else text


def _may_be_completed(document: Document, index: int, following_index: int) -> bool:
    """Whether the next line may be this one's answer, or the rest of its sentence."""
    node, following = document.layout[index], document.layout[following_index]
    has_value = node.start < node.label_end < node.end
    return not following.opens_section and (following.parent == index or not has_value)


def _render(document: Document, node: LayoutNode, label_only: bool = False) -> str:
    end = (
        node.label_end
        if label_only and node.label_end > node.start and node.role is not Role.TABLE_HEADER
        else node.end
    )
    text = document.text[node.start : end].translate(_SYMBOLS)
    if node.role in {Role.TABLE_HEADER, Role.TABLE_ROW} and "|" not in text:
        return _COLUMN_GAP.sub(lambda gap: " |".ljust(len(gap[0])), text)
    return text


def _shorten(text: str, max_length: int) -> str:
    """Keep the start, which has the subject, and the end, which leads to what follows."""
    text = " ".join(text.split())
    if len(text) <= max_length:
        return text
    head, tail = text[: max_length // 2].rpartition(" ")[0], text[-max_length // 2 :].partition(" ")[2]
    return f"{head} … {tail}"
