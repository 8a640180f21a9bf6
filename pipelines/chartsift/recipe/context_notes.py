"""Read the context labels: inline ones in `text/<language>/context`, and offsets in `text/corpus_mentions.tsv`.

A context file holds notes, each after a line `=== layout_family`. A mention is written `{words|concept code}`.
"""

import csv
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass

from chartsift.models.labels import CONTEXT, STATUS
from chartsift.recipe.multitask.dataset import CONCEPT, CONDITION_SLOT
from chartsift.recipe.slots import add_optional_slots
from chartsift.recipe.templates import TEXT_DIRECTORY
from chartsift.text.spans import Span
from chartsift.training.examples import Example

# Each code's label in the context group, and in the status group.
CODES: dict[str, tuple[str, str | None]] = {
    "y": ("present", None),
    "n": ("absent", None),
    "p": ("possible", None),
    "g": ("general", None),
    "r": ("risk", None),
    "f": ("other_person", None),
    "x": ("look_alike", None),
    "cur": ("present", "current"),
    "for": ("present", "former"),
    "ever": ("present", "ever"),
    "nev": ("absent", "never"),
    "non": ("absent", "denied"),
}
_SUBSTANCE_CONCEPTS = {"smk", "alc"}
_JOB_CONCEPT = "job"
_MENTION = re.compile(r"\{([^{}|]+)\|(\w+) (\w+)\}")
_NOTE_HEADER = re.compile(r"^=== *(\S+).*\n", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class ContextNote:
    file_name: str
    layout_family: str
    example: Example


def read_context_notes(language: str) -> Iterator[ContextNote]:
    for path in sorted((TEXT_DIRECTORY / language / "context").glob("*.txt")):
        _, *parts = _NOTE_HEADER.split(path.read_text(encoding="utf-8"))
        for layout_family, markup in zip(parts[::2], parts[1::2], strict=True):
            yield ContextNote(path.name, layout_family, parse_markup(markup.rstrip()))


def parse_markup(markup: str) -> Example:
    text, markup_offset, mentions = "", 0, []
    for match in _MENTION.finditer(markup):
        words, concept, code = match.groups()
        text += markup[markup_offset : match.start()]
        mentions.append((len(text), len(text) + len(words), concept, code))
        text += words
        markup_offset = match.end()
    return build_context_example(text + markup[markup_offset:], mentions)


def read_corpus_mentions() -> dict[tuple[str, str], dict[str, list[tuple[int, int, str, str]]]]:
    """Return (start, end, concept, code) tuples by (corpus, language) and document id."""
    mentions: dict[tuple[str, str], dict[str, list[tuple[int, int, str, str]]]] = defaultdict(lambda: defaultdict(list))
    with (TEXT_DIRECTORY / "corpus_mentions.tsv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            mention = int(row["start"]), int(row["end"]), row["concept"], row["context"]
            mentions[row["corpus"], row["language"]][row["id"]].append(mention)
    return mentions


def build_context_example(text: str, mentions: Iterable[tuple[int, int, str, str]]) -> Example:
    spans: dict[str, list[Span]] = {CONCEPT: [], CONTEXT: [], STATUS: []}
    for start, end, concept, code in mentions:
        context, status = CODES[code]
        spans[CONCEPT].append(Span(start, end, concept))
        spans[CONTEXT].append(Span(start, end, context))
        if status:
            spans[STATUS].append(Span(start, end, status))
    return Example(text, spans)


def find_neutral_terms(examples: Iterable[Example]) -> set[str]:
    """Return the lower-cased texts that are labelled present somewhere, which excludes words such as "normotensive"."""
    return {
        example.text[start:end].lower()
        for example in examples
        for start, end, context in example.spans[CONTEXT]
        if context == "present"
    }


def mark_concept_slots(example: Example, neutral_terms: Set[str], job_titles: Set[str]) -> Example:
    """Mark the mentions whose label stays valid for any other condition, or for any other job title."""
    slots = []
    for (start, end, concept), context in zip(example.spans[CONCEPT], example.spans[CONTEXT], strict=True):
        if context.label == "look_alike" or concept in _SUBSTANCE_CONCEPTS:
            continue
        slot, terms = ("job", job_titles) if concept == _JOB_CONCEPT else (CONDITION_SLOT, neutral_terms)
        if example.text[start:end].lower() in terms:
            slots.append(Span(start, end, slot))
    return add_optional_slots(example, slots)
