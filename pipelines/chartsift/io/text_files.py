"""Read text files, which may be gzipped, with errors that name the cause and quote no content."""

import codecs
import gzip
import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from chartsift.errors import ChartsiftError

BYTE_ORDER_MARK = "\ufeff"
_SYSTEM_FILE_NAMES = frozenset({"thumbs.db", "desktop.ini"})


def get_format_suffix(path: Path) -> str:
    """Return the lower-case suffix that precedes any `.gz`."""
    return Path(path.name.lower().removesuffix(".gz")).suffix


def is_hidden(relative_path: Path) -> bool:
    """Whether this is a dot file, Spark or Hadoop metadata, an Office lock file or a Windows system file."""
    has_hidden_part = any(part.startswith((".", "_", "~$")) for part in relative_path.parts)
    return has_hidden_part or relative_path.name.lower() in _SYSTEM_FILE_NAMES


def list_visible_files(directory: Path) -> list[Path]:
    paths = directory.rglob("*")
    return sorted(path for path in paths if path.is_file() and not is_hidden(path.relative_to(directory)))


@contextmanager
def open_text(path: Path, encoding: str = "utf-8", label: str | None = None) -> Iterator[IO[str]]:
    """Open `path` without newline translation. Errors show `label`, if given, instead of `path`."""
    label = label or str(path)
    try:
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as binary_file:
            prefix = binary_file.peek(4)[:4]
            codec = "utf-8-sig" if prefix.startswith(codecs.BOM_UTF8) else encoding
            # UTF-16 decodes without error as UTF-8 or cp1252, with a NUL beside each ASCII character.
            if "\0" in prefix.decode(codec, "ignore"):
                raise UnicodeError
            with io.TextIOWrapper(binary_file, codec, newline="") as file:
                yield file
    except UnicodeError:
        raise ChartsiftError(
            f"{label} is not {encoding} text; save it as {encoding}, or set `encoding`, such as to cp1252 or utf-16"
        ) from None
    except EOFError, zlib.error, gzip.BadGzipFile:
        raise ChartsiftError(f"{label} is a truncated or corrupt gzip file") from None
    except OSError as error:
        raise ChartsiftError(f"{label}: {error.strerror}") from None
