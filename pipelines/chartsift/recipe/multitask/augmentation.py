"""Random changes to an example that keep its labels valid."""

import random
import re
import string
import unicodedata
from collections.abc import Mapping, Sequence

from chartsift.recipe.multitask.dataset import OPTIONAL_SLOT, SLOT
from chartsift.text.spans import Span
from chartsift.training.examples import Example, replace_spans

_NUMERIC_SLOTS = {"id", "postcode"}
_DIGIT = re.compile(r"\d")
_STRIP_ACCENTS = {code: unicodedata.normalize("NFD", chr(code))[0] for code in range(0xC0, 0x180)}


def fill_slots(
    example: Example,
    slot_values: Mapping[str, Sequence[str]],
    optional_probability: float,
    replacements: dict[str, str | None],
    rng: random.Random,
) -> Example:
    """Replace each SLOT span, and each OPTIONAL_SLOT span with probability `optional_probability`.

    `replacements` caches the decision for each lower-cased text, so that repeated mentions stay consistent.
    """

    def replace_group(current: Example, group: str, probability: float) -> Example:
        def get_replacement(span: Span, original: str) -> str | None:
            key = original.lower()
            if key not in replacements:
                values = slot_values.get(span.label)
                replacements[key] = rng.choice(values) if values and rng.random() < probability else None
            if (value := replacements[key]) is None:
                return None
            if span.label in _NUMERIC_SLOTS:
                return _DIGIT.sub(lambda _: rng.choice(string.digits), value)
            return value.upper() if example.text.isupper() and group != SLOT else match_case(value, original)

        return replace_spans(current, group, get_replacement)

    return replace_group(replace_group(example, SLOT, 1.0), OPTIONAL_SLOT, optional_probability)


def match_case(value: str, original: str) -> str:
    """Give `value` the initial case of `original`. Acronyms neither impose their case nor lose it."""
    if original[0].isupper() and not original.isupper():
        return value[0].upper() + value[1:]
    return value.lower() if original.islower() and value[1:].islower() else value


def change_case(text: str, draw: float) -> str:
    """For a uniform `draw` in [0, 1), sometimes return `text` in one case or without accents, at the same length."""
    if draw >= 0.16:
        return text
    changed = text.lower() if draw < 0.08 else text.upper() if draw < 0.14 else text.translate(_STRIP_ACCENTS)
    return changed if len(changed) == len(text) else text
