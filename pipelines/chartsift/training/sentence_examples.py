"""Split a labelled text into sentence-level examples, and encode their words' tags."""

from collections.abc import Iterator, Mapping, Sequence

from chartsift.models.labels import LabelGroup
from chartsift.models.site.features import find_word_offsets
from chartsift.text.sentences import Punctuation, split_sentences
from chartsift.text.spans import Span
from chartsift.training.examples import Example, encode_tags, slice_example


def split_into_examples(text: str, spans: Mapping[str, Sequence[Span]], punctuation: Punctuation) -> Iterator[Example]:
    """Yield one example per sentence. A span that crosses a sentence boundary is split at it."""
    document = Example(text, spans)
    return (slice_example(document, start, end) for start, end, _ in split_sentences(text, punctuation))


def encode_word_tags(example: Example, group: LabelGroup) -> tuple[list[str], list[int]]:
    """Return the words of `example`, and each word's index into `group.tags`."""
    offsets = find_word_offsets(example.text)
    return [example.text[start:end] for start, end in offsets], encode_tags(example, group, offsets)
