"""Write a file or a directory so that it appears complete or not at all."""

import secrets
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from chartsift.errors import ChartsiftError


@contextmanager
def atomic_path(path: Path, mode: int = 0o666) -> Iterator[Path]:
    """Yield an empty temporary file with permissions `mode`, which replaces `path` if the block succeeds."""
    # The random suffix lets concurrent runs write the same path.
    temporary_path = path.with_name(f".{path.name}.{secrets.token_hex(4)}")
    try:
        temporary_path.touch(mode)
        yield temporary_path
        temporary_path.replace(path)
    finally:
        temporary_path.unlink(missing_ok=True)


@contextmanager
def atomic_write(path: Path, encoding: str = "utf-8", mode: int = 0o666) -> Iterator[IO[str]]:
    """Open `path` for atomic text output, creating its directory. An `OSError` becomes a `ChartsiftError`."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with atomic_path(path, mode) as temporary_path, temporary_path.open("w", encoding=encoding, newline="") as file:
            yield file
    except OSError as error:
        raise ChartsiftError(f"{path}: {error.strerror}") from None


@contextmanager
def atomic_directory(path: Path, resume_key: str, is_resumable: Callable[[Path], bool]) -> Iterator[Path]:
    """Yield a private temporary directory, which replaces `path` if the block succeeds.

    After a failure it is deleted, unless `is_resumable` accepts it: the next call with the same `resume_key` then
    yields it with its contents.
    """
    temporary_path = path.with_name(f".{path.name}.{resume_key}")
    temporary_path.mkdir(0o700, parents=True, exist_ok=True)
    try:
        yield temporary_path
    except BaseException:
        if not is_resumable(temporary_path):
            shutil.rmtree(temporary_path)
        raise
    # A rename cannot replace a non-empty directory, and deleting it in place could leave half of it.
    with TemporaryDirectory(prefix=f".{path.name}.", dir=path.parent) as trash_directory:
        if path.exists():
            path.rename(Path(trash_directory, path.name))
        temporary_path.rename(path)
