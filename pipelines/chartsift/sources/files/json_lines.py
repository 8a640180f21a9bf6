"""Read JSON Lines: notes with one object on each line, and the resources of a FHIR export."""

import json
from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

from chartsift.errors import ChartsiftError
from chartsift.io.tables import normalize_column_name
from chartsift.io.text_files import BYTE_ORDER_MARK, open_text
from chartsift.sources.columns import ColumnMap, Row
from chartsift.sources.files.scan import FileScan, SourceFile

JSON_SUFFIXES = frozenset({".jsonl", ".ndjson", ".json"})


class JsonLine(NamedTuple):
    location: str
    # None if the line is too long, or is not a JSON object.
    record: dict[str, Any] | None
    is_too_long: bool = False

    def set_aside(self, scan: FileScan) -> Row:
        if self.is_too_long:
            return scan.set_aside({}, f"more than {scan.max_row_length:,} characters", self.location)
        return scan.set_aside({}, "not a JSON object", self.location)


def parse_json_object(text: str) -> dict[str, Any] | None:
    try:
        record = json.loads(text, strict=False)
    except ValueError, RecursionError:
        return None
    return record if isinstance(record, dict) else None


def read_json_lines(file: SourceFile, scan: FileScan) -> Iterator[JsonLine]:
    with open_text(file.path, scan.settings.encoding, file.label) as text_file:
        read_line = partial(text_file.readline, scan.max_row_length)
        is_first_record = True
        for line_number, line in enumerate(iter(read_line, ""), 1):
            location, content = f"{file.label}, line {line_number}", line.lstrip(BYTE_ORDER_MARK).strip()
            if is_first_record and (content.startswith("[") or content == "{"):
                raise ChartsiftError(
                    f"{file.label} is one JSON document; save it as JSON Lines, with one object on each line"
                )
            is_first_record &= not content
            if len(line) == scan.max_row_length and line[-1] not in "\r\n":
                while (remainder := read_line()) and remainder[-1] not in "\r\n":
                    pass
                yield JsonLine(location, None, is_too_long=True)
            elif content:
                yield JsonLine(location, parse_json_object(content))


def read_json_rows(file: SourceFile, scan: FileScan) -> Iterator[Row]:
    column_maps: dict[tuple[str, ...], ColumnMap] = {}
    has_notes = False
    for line in read_json_lines(file, scan):
        if line.record is None:
            yield line.set_aside(scan)
            continue
        keys = tuple(line.record)
        if keys not in column_maps:
            column_maps[keys] = ColumnMap(keys, scan.settings)
        row = column_maps[keys].map_row(line.record)
        has_notes = has_notes or not scan.is_deletion(row)
        yield row
    # Writers omit null values, so a column is missing only if no line has it.
    if has_notes:
        names = {normalize_column_name(key) for keys in column_maps for key in keys}
        ColumnMap(names, scan.settings).require_fields(scan.required_fields, file.label)
