"""Turn a labelled document into the inputs that the pipeline would give the model for its sentences."""

from bisect import bisect_left
from collections.abc import Iterator

from chartsift.languages.pack import LanguagePack
from chartsift.nlp.document import Document
from chartsift.nlp.model_input import build_model_input
from chartsift.recipe.multitask.dataset import CONCEPT, OPTIONAL_SLOT, SLOT
from chartsift.text.normalizer import normalize_text
from chartsift.text.spans import Span
from chartsift.training.examples import Example, slice_example


def normalize_example(example: Example) -> Example:
    text, offset_map = normalize_text(example.text)
    if text == example.text:
        return example

    def to_normalized(source_offset: int) -> int:
        return bisect_left(range(len(text)), source_offset, key=lambda index: offset_map.to_source(index, index + 1)[0])

    return Example(
        text,
        {
            group: [Span(to_normalized(start), to_normalized(end), label) for start, end, label in spans]
            for group, spans in example.spans.items()
        },
    )


def build_inputs(example: Example, pack: LanguagePack) -> Iterator[tuple[Example, Example, str]]:
    """Yield each sentence's prefix, the sentence, and its suffix. Of a context document, only those with a mention."""
    example = normalize_example(example)
    document = Document(example.text, pack)
    slots = Example(example.text, {group: example.spans.get(group, ()) for group in (SLOT, OPTIONAL_SLOT)})
    for index, (start, end, _) in enumerate(document.sentence_spans):
        if CONCEPT in example.spans and not any(span.overlaps(start, end) for span in example.spans[CONCEPT]):
            continue
        text, offset = build_model_input(document, index)
        previous_sentence = slice_example(slots, document.sentence_spans[max(0, index - 1)].start, start)
        sentence_end = offset + end - start
        sentence = Example(text[offset:sentence_end], slice_example(example, start, end).spans)
        yield (
            _copy_slots(previous_sentence, text[:offset]),
            _remove_empty_slot_groups(sentence),
            text[sentence_end:],
        )


def _copy_slots(previous_sentence: Example, prefix: str) -> Example:
    """Locate the previous sentence's slots in `prefix`, so that augmentation varies it too."""
    spans = {
        group: sorted(
            {
                Span(offset, offset + end - start, slot)
                for start, end, slot in slots
                if (offset := prefix.rfind(previous_sentence.text[start:end])) >= 0 and start < end
            }
        )
        for group, slots in previous_sentence.spans.items()
    }
    return _remove_empty_slot_groups(Example(prefix, spans))


def _remove_empty_slot_groups(example: Example) -> Example:
    spans = {group: spans for group, spans in example.spans.items() if spans or group not in {SLOT, OPTIONAL_SLOT}}
    return Example(example.text, spans)
