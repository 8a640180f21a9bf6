"""Find labelled strings in de-identified text."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from ahocorasick_rs import AhoCorasick

from chartsift.errors import ChartsiftError
from chartsift.io.records import read_records
from chartsift.schema.enums import IdentifierLabel
from chartsift.text.spans import Span
from chartsift.text.tokenizer import fold_text
from chartsift.training.corpora.document import remove_overlaps

_PLACEHOLDER = re.compile(rf"\[(?:{'|'.join(IdentifierLabel).upper()})\]")
_KOREAN_PARTICLES = re.compile(
    r"(?:[은는이가을를의에도만과와로인임나]|으로|에서|에게|부터|까지|이[다며고나]|[이였]었?[다음고으]|입니다){1,3}(?!\w)"
)


class LabeledString(NamedTuple):
    text: str
    label: str


class LiteralMatcher:
    """Matches literal strings as whole words, ignoring case, accents and spacing. The leftmost longest match wins.

    The packs' term matcher does not fit: it would interpret a model's answer as term syntax.
    """

    def __init__(self, strings: Iterable[tuple[str, str]]) -> None:
        labels = {" ".join(fold_text(text).split()): label for text, label in strings if any(map(str.isalnum, text))}
        self._labels, self._automaton = list(labels.values()), AhoCorasick(list(labels))

    def find_spans(self, text: str) -> list[Span]:
        source_offsets = [match.start() for match in re.finditer(r"\S|\s+", text)]
        # The letters of a placeholder such as [NAME] are not words of the note.
        folded_text = re.sub(r"\s+", " ", fold_text(_PLACEHOLDER.sub(lambda match: "#" * len(match[0]), text)))

        def is_boundary(offset: int) -> bool:
            return not (0 < offset < len(folded_text) and folded_text[offset - 1 : offset + 1].isalnum())

        return remove_overlaps(
            Span(source_offsets[start], source_offsets[end - 1] + 1, self._labels[index])
            for index, start, end in self._automaton.find_matches_as_indexes(folded_text, overlapping=True)
            if is_boundary(start) and (is_boundary(end) or _KOREAN_PARTICLES.match(folded_text, end))
        )


def read_dictionary(path: Path, encoding: str) -> list[LabeledString]:
    entries = [LabeledString(row["term"], row["label"]) for row in read_records(path, ["term", "label"], encoding)]
    if not entries:
        raise ChartsiftError(f"{path} has no entries")
    for entry_number, entry in enumerate(entries, 1):
        if not all(entry):
            raise ChartsiftError(f"{path}, entry {entry_number}: `term` or `label` is empty")
    return entries
