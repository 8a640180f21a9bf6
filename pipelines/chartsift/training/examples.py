"""A labelled text, and its conversion to per-token training targets."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from chartsift.models.labels import OUTSIDE, LabelGroup
from chartsift.text.spans import Span

IGNORE_INDEX = -100


@dataclass(frozen=True, slots=True)
class Example:
    """A text with its spans by label group. A group that is missing from `spans` is unlabelled."""

    text: str
    spans: Mapping[str, Sequence[Span]]

    @property
    def has_spans(self) -> bool:
        return any(self.spans.values())


def slice_example(example: Example, start: int, end: int) -> Example:
    """Return `example.text[start:end]` with its spans, clipped to that range."""
    return Example(
        example.text[start:end],
        {
            group: [
                Span(max(span.start, start) - start, min(span.end, end) - start, span.label)
                for span in spans
                if span.overlaps(start, end)
            ]
            for group, spans in example.spans.items()
        },
    )


def replace_spans(example: Example, group: str, get_replacement: Callable[[Span, str], str | None]) -> Example:
    """Replace the text of spans in `group`, and shift the offsets in all groups.

    `get_replacement` receives a span and its text, and returns None to keep it. A span that partly overlaps another
    one is kept.
    """
    text, spans_by_group = example.text, example.spans
    for target in sorted(spans_by_group.get(group, ()), reverse=True):
        if any(
            span.overlaps(target.start, target.end) and span[:2] != target[:2]
            for spans in spans_by_group.values()
            for span in spans
        ):
            continue
        if replacement := get_replacement(target, text[target.start : target.end]):
            shift = len(replacement) - (target.end - target.start)
            text = text[: target.start] + replacement + text[target.end :]
            spans_by_group = {
                name: [
                    Span(start + shift * (start >= target.end), end + shift * (end >= target.end), label)
                    for start, end, label in spans
                ]
                for name, spans in spans_by_group.items()
            }
    return Example(text, spans_by_group)


def find_token_indexes(span: Span, offsets: Sequence[tuple[int, int]]) -> list[int]:
    """Return the indexes of the tokens that overlap `span`."""
    return [index for index, (start, end) in enumerate(offsets) if start < span.end and span.start < end]


def encode_tags(example: Example, group: LabelGroup, offsets: Sequence[tuple[int, int]]) -> list[int]:
    """Return each token's index into `group.tags`.

    Special tokens, whose offsets are (0, 0), and tokens in a span whose label is not in `group` get IGNORE_INDEX.
    """
    if group.name not in example.spans:
        return [IGNORE_INDEX] * len(offsets)
    outside_index = group.tags.index(OUTSIDE) if OUTSIDE in group.tags else IGNORE_INDEX
    targets = [outside_index if end else IGNORE_INDEX for _, end in offsets]
    for span in example.spans[group.name]:
        token_indexes = find_token_indexes(span, offsets)
        for index in token_indexes:
            is_first, is_last = index == token_indexes[0], index == token_indexes[-1]
            prefixes = "SB" if is_first and is_last else "B" if is_first else "EI" if is_last else "I"
            candidates = (*(f"{prefix}-{span.label}" for prefix in prefixes), span.label)
            targets[index] = next((group.tags.index(tag) for tag in candidates if tag in group.tags), IGNORE_INDEX)
    return targets
