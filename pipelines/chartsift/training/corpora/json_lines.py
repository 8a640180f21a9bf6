"""Read a corpus in JSON Lines."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from chartsift.errors import ChartsiftError
from chartsift.text.spans import Span
from chartsift.training.corpora.document import LabeledDocument, validate_span
from chartsift.training.corpora.lines import read_lines


def read_json_documents(path: Path) -> Iterator[LabeledDocument]:
    for location, record in read_json_objects(path):
        text, span_values = record.get("text"), record.get("spans") or []
        if not isinstance(text, str):
            raise ChartsiftError(f"{location}: `text` is missing or is not a string")
        if not isinstance(span_values, list):
            raise ChartsiftError(f"{location}: `spans` is not a list")
        spans = [_parse_span(value, text, f"{location}, span {number}") for number, value in enumerate(span_values, 1)]
        # Each lone surrogate becomes one "?", so offsets are preserved.
        yield LabeledDocument(location, text.encode(errors="replace").decode(), spans, record)


def read_documents(path: Path) -> list[dict[str, Any]]:
    """Return the objects of a JSON Lines file, which may be gzipped, without validating their fields."""
    return [record for _, record in read_json_objects(path)]


def read_json_objects(path: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    """Yield the location and the object of each non-blank line."""
    for location, text in read_lines(path, "utf-8"):
        if not text.strip():
            continue
        try:
            record = json.loads(text, strict=False, parse_float=_parse_float)
        except ValueError, RecursionError:
            record = None
        if not isinstance(record, dict):
            raise ChartsiftError(f"{location}: not a complete JSON object; JSON Lines has one object on each line")
        yield location, record


def _parse_float(literal: str) -> float:
    """Read 4.0 as 4: data frames write the integers of a nullable column as floats."""
    return int(number) if (number := float(literal)).is_integer() else number


def _parse_span(value: object, text: str, location: str) -> Span:
    if isinstance(value, dict):
        value = [value.get(key) for key in Span._fields]
    match value:
        case [int(start), int(end), str(label) | int(label)]:
            return validate_span(Span(start, end, str(label)), text, location)
    raise ChartsiftError(f"{location}: expected integers `start` and `end`, and a `label`")
