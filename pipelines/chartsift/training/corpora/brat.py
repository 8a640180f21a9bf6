"""Read a document in BRAT's standoff format. Relations, events and attributes are skipped."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from chartsift.errors import ChartsiftError
from chartsift.io.text_files import open_text
from chartsift.text.spans import Span
from chartsift.training.corpora.document import LabeledDocument, validate_span
from chartsift.training.corpora.lines import BYTE_ORDER_MARK, read_lines

_TEXT_BOUND_ANNOTATION = re.compile(r"T\S*\t(?P<label>\S+) (?P<offsets>\d+ \d+(?:;\d+ \d+)*)\t(?P<text>.*)")
_OTHER_ANNOTATION = re.compile(r"[REAMN#*]\S*\t")


class _Annotation(NamedTuple):
    location: str
    fragments: list[Span]
    words: list[str]

    def shift_fragments(self, origin: int) -> list[Span]:
        return [Span(max(0, start - origin), end - origin, label) for start, end, label in self.fragments]

    def matches(self, text: str, origin: int) -> bool:
        return " ".join(text[start:end] for start, end, _ in self.shift_fragments(origin)).split() == self.words


def read_brat_document(annotation_path: Path, location: str, encoding: str) -> LabeledDocument:
    with open_text(annotation_path.with_suffix(".txt"), encoding) as file:
        saved_text = file.read().removeprefix(BYTE_ORDER_MARK)
    annotations = list(_read_annotations(annotation_path, encoding))
    text, origin = _align_text(saved_text, annotations)
    spans = [span for annotation in annotations for span in _to_spans(annotation, text, origin)]
    return LabeledDocument(location, text, spans, annotation_path=annotation_path)


def _read_annotations(path: Path, encoding: str) -> Iterator[_Annotation]:
    for location, line in read_lines(path, encoding):
        if not line.strip() or _OTHER_ANNOTATION.match(line):
            continue
        if not (match := _TEXT_BOUND_ANNOTATION.fullmatch(line)):
            raise ChartsiftError(f"{location}: expected an id such as T1, a tab, a label, two offsets, a tab and text")
        offsets = (map(int, pair.split()) for pair in match["offsets"].split(";"))
        fragments = [Span(start, end, match["label"]) for start, end in offsets]
        yield _Annotation(location, fragments, match["text"].removeprefix(BYTE_ORDER_MARK).split())


def _align_text(saved_text: str, annotations: list[_Annotation]) -> tuple[str, int]:
    """Return the text as it was annotated, and the offset of its first character.

    Tools differ in whether offsets count a byte order mark and the CR of CRLF, and editors and Git add or remove
    both. Each annotation quotes its text, which determines the convention.
    """
    lf_text = saved_text.replace("\r\n", "\n")
    candidates = [(text, origin) for text in (saved_text, lf_text, lf_text.replace("\n", "\r\n")) for origin in (0, 1)]
    return max(candidates, key=lambda candidate: sum(annotation.matches(*candidate) for annotation in annotations))


def _to_spans(annotation: _Annotation, text: str, origin: int) -> list[Span]:
    """Return a span for each fragment. BRAT splits a span at each line break, so adjacent fragments are merged."""
    if not annotation.matches(text, origin):
        raise ChartsiftError(
            f"{annotation.location}: the .txt file has different text at these offsets; was it edited after annotation?"
        )
    spans: list[Span] = []
    for fragment in annotation.shift_fragments(origin):
        span = validate_span(fragment, text, annotation.location)
        if spans and text[spans[-1].end : span.start].isspace():
            span = span._replace(start=spans.pop().start)
        spans.append(span)
    return spans
