"""Mark the literal mentions that augmentation may replace, and build the lists of replacement values.

A mention that is the same in every epoch is memorised, and teaches the model nothing about its context.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from chartsift.models.labels import EXPERIENCER, IDENTIFIER, KIND
from chartsift.recipe.multitask.dataset import OPTIONAL_SLOT, SLOT
from chartsift.recipe.templates import TemplateGenerator
from chartsift.text.spans import Span
from chartsift.training.examples import Example

_OCCUPATION_SLOT_PREFIX = "occupation/"
_SINGULAR_WORD = re.compile(r"\S*[^s\s]")
_DEFAULT_VALUE_COUNT = 500
_VALUE_COUNTS = {
    "name": 4000,
    "first": 2000,
    "first_or_last": 2000,
    "last": 3000,
    "town": 3000,
    "job": 4000,
    "title": 1500,
    "date": 1000,
}


def mark_identifier_slots(example: Example, language: str) -> Example:
    """Add an OPTIONAL_SLOT span for each literal name, one-word town and organisation."""

    def select_slot(label: str, text: str) -> str | None:
        if label == "name" and language == "ko":
            return {1: None, 2: "first"}.get(len(text), "name")
        if label == "name":
            return "name" if not text.isalpha() else None if text.isupper() and len(text) < 4 else "first_or_last"
        if label == "organization":
            return "hospital" if " " in text else "company"
        return "town" if label == "location" and text.isalpha() else None

    filled_starts = {span.start for span in example.spans.get(SLOT, ())}
    return add_optional_slots(
        example,
        (
            Span(start, end, slot)
            for start, end, label in example.spans.get(IDENTIFIER, ())
            if start not in filled_starts and (slot := select_slot(label, example.text[start:end]))
        ),
    )


def mark_occupation_slots(example: Example) -> Example:
    """Add an OPTIONAL_SLOT span for each occupation.

    Mentions share a slot if they agree in kind, in being a clinician's, and in the ending of their first word.
    """

    def get_slot(span: Span) -> str:
        is_clinician = Span(span.start, span.end, "clinician") in example.spans[EXPERIENCER]
        ending = example.text[span.start : span.end].lower().partition(" ")[0][-3:]
        return f"{_OCCUPATION_SLOT_PREFIX}{span.label}/{is_clinician:d}/{ending}"

    return add_optional_slots(example, (Span(span.start, span.end, get_slot(span)) for span in example.spans[KIND]))


def mark_job_slots(example: Example) -> Example:
    """Add an OPTIONAL_SLOT span for each singular, one-word profession that is not a clinician's."""
    clinician_starts = {span.start for span in example.spans.get(EXPERIENCER, ()) if span.label == "clinician"}
    return add_optional_slots(
        example,
        (
            Span(start, end, "job")
            for start, end, kind in example.spans.get(KIND, ())
            if kind == "profession"
            and start not in clinician_starts
            and _SINGULAR_WORD.fullmatch(example.text, start, end)
        ),
    )


def add_optional_slots(example: Example, slots: Iterable[Span]) -> Example:
    spans = [*example.spans.get(OPTIONAL_SLOT, ()), *slots]
    return Example(example.text, {**example.spans, OPTIONAL_SLOT: spans}) if spans else example


def build_slot_values(examples: Iterable[Example], generator: TemplateGenerator) -> dict[str, list[str]]:
    """Return values for the slots in `examples`: the occupations' own texts, and generated values for the rest."""
    values: dict[str, set[str]] = defaultdict(set)
    for slot, text in _iterate_slots(examples):
        if slot.startswith(_OCCUPATION_SLOT_PREFIX):
            values[slot].add(text)
        elif slot not in values:
            values[slot] = {
                generator.generate_value(slot) for _ in range(_VALUE_COUNTS.get(slot, _DEFAULT_VALUE_COUNT))
            }
    return {slot: sorted(texts) for slot, texts in values.items()}


def _iterate_slots(examples: Iterable[Example]) -> Iterator[tuple[str, str]]:
    for example in examples:
        for group in (SLOT, OPTIONAL_SLOT):
            yield from ((slot, example.text[start:end]) for start, end, slot in example.spans.get(group, ()))
