"""The multi-task dataset, and its xz-compressed file format."""

import json
import lzma
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any

from chartsift.io.atomic import atomic_path
from chartsift.text.spans import Span
from chartsift.training.examples import Example

CONTEXTS = ("present", "absent", "possible", "general", "risk", "other_person", "look_alike")
STATUSES = ("current", "former", "never", "denied", "ever")

# Span groups that are not training targets. The label of a SLOT or OPTIONAL_SLOT span names a list of replacement
# values; augmentation replaces the first kind always, and the second sometimes. CONCEPT holds a mention's concept.
SLOT, OPTIONAL_SLOT, CONCEPT = "slot", "optional_slot", "concept"
# The slot of condition terms.
CONDITION_SLOT = "condition_term"


class Split(StrEnum):
    """TEST examples are never trained on. A training phase chooses which of LAYOUT, FILE and DOCUMENT to hold out."""

    TRAIN = "train"
    LAYOUT = "held_out_layout"
    FILE = "held_out_file"
    DOCUMENT = "held_out_document"
    TEST = "test"


@dataclass(frozen=True, slots=True)
class ModelExample:
    """One model input, `prefix.text + sentence.text + suffix`. Only the sentence's tokens have targets.

    `percentile` is a hash of the source document, from 0 to 99, which selects the subsets of a learning curve.
    """

    source: str
    language: str
    split: Split
    percentile: int
    prefix: Example
    sentence: Example
    suffix: str

    @property
    def text(self) -> str:
        return self.prefix.text + self.sentence.text + self.suffix


@dataclass(frozen=True, slots=True)
class MultitaskDataset:
    """`slot_values` holds the replacement values by language and slot."""

    examples: list[ModelExample]
    slot_values: dict[str, dict[str, list[str]]]


def write_dataset(dataset: MultitaskDataset, path: Path) -> None:
    def encode_example(example: ModelExample) -> list[Any]:
        parts = [[part.text, part.spans] for part in (example.prefix, example.sentence)]
        return [example.suffix, example.source, example.language, example.split, example.percentile, *parts]

    content = {"slot_values": dataset.slot_values, "examples": [*map(encode_example, dataset.examples)]}
    with atomic_path(path) as temporary_path, lzma.open(temporary_path, "wt", encoding="utf-8") as file:
        file.write(json.dumps(content, ensure_ascii=False, separators=(",", ":")))


def read_dataset(path: Path) -> MultitaskDataset:
    def decode_part(text: str, spans: dict[str, list[Any]]) -> Example:
        return Example(text, {group: [Span(*span) for span in members] for group, members in spans.items()})

    content = json.loads(lzma.decompress(path.read_bytes()))
    examples = [
        ModelExample(source, language, Split(split), percentile, decode_part(*prefix), decode_part(*sentence), suffix)
        for suffix, source, language, split, percentile, prefix, sentence in content["examples"]
    ]
    return MultitaskDataset(examples, content["slot_values"])
