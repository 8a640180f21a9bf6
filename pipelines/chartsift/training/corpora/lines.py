"""Read a text file's lines with their locations."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from chartsift.io.text_files import open_text

BYTE_ORDER_MARK = "\ufeff"


class Line(NamedTuple):
    location: str
    text: str


def read_lines(path: Path, encoding: str) -> Iterator[Line]:
    with open_text(path, encoding) as file:
        for line_number, text in enumerate(file, 1):
            # Concatenated files have a byte order mark at each join.
            yield Line(f"{path}, line {line_number}", text.rstrip("\r\n").lstrip(BYTE_ORDER_MARK))
