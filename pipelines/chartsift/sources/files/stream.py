"""Save a stream, such as standard input, as a file whose suffix matches its content."""

import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from chartsift.io.csv_files import DELIMITERS, split_line
from chartsift.io.tables import normalize_column_name
from chartsift.io.text_files import open_text
from chartsift.settings import Settings

_BINARY_SUFFIXES = {b"PAR1": ".parquet", b"PK\x03\x04": ".xlsx"}
_GZIP_MAGIC = b"\x1f\x8b"
_SAMPLE_LENGTH = 65_536
# RTF also starts with a brace, and a note may start with a bracket.
_JSON_START = re.compile(r'(?:\[\s*)?\{\s*"')


@contextmanager
def save_stream(stream: IO[bytes], stem: str, settings: Settings) -> Iterator[Path]:
    """Yield a file in a private temporary directory. Readers need a file, because some pass over it twice."""
    with TemporaryDirectory(prefix="chartsift-") as directory:
        magic = stream.read(4)
        compression_suffix = ".gz" if magic.startswith(_GZIP_MAGIC) else ""
        path = Path(directory, stem + compression_suffix)
        with path.open("wb") as file:
            file.write(magic)
            shutil.copyfileobj(stream, file)
        suffix = _BINARY_SUFFIXES.get(magic) or _detect_text_suffix(path, stem, settings)
        yield path.rename(path.with_name(stem + suffix + compression_suffix))


def _detect_text_suffix(path: Path, label: str, settings: Settings) -> str:
    with open_text(path, settings.encoding, label) as file:
        sample = file.read(_SAMPLE_LENGTH).lstrip()
    # Empty input is a file of no notes.
    if not sample or _JSON_START.match(sample):
        return ".jsonl"
    text_column, first_line = normalize_column_name(settings.columns.get("text", "text")), sample.splitlines()[0]
    names = (name for delimiter in DELIMITERS for name in split_line(first_line, delimiter))
    # The reader of `.txt` files recognises a table whose header is not on the first line.
    return ".csv" if text_column in map(normalize_column_name, names) else ".txt"
