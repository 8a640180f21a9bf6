"""Errors that are safe to show: they never quote a note, an identifier or a secret."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class ChartsiftError(Exception):
    """A failure with a one-line message for the user."""


def describe_error(error: BaseException) -> str:
    """Give the exception's type and location. Its message is omitted, because libraries quote values in theirs."""
    frames = traceback.extract_tb(error.__traceback__)
    package_frames = [frame for frame in frames if Path(__file__).parent in Path(frame.filename).parents]
    location = f" at {Path(package_frames[-1].filename).name}:{package_frames[-1].lineno}" if package_frames else ""
    cause = f" ({error.strerror})" if isinstance(error, OSError) and error.strerror else ""
    return f"{type(error).__name__}{cause}{location}"


def format_traceback(error: BaseException) -> str:
    """Give the frames and the types of `error` and of the exceptions behind it, without any message or variable."""
    chain: list[BaseException] = []
    current: BaseException | None = error
    # `raise ... from None` hides the context from logs, but keeps it on the exception.
    while current and current not in chain:
        chain.append(current)
        current = current.__cause__ or current.__context__
    return "\n".join(
        f"Traceback (most recent call last):\n{''.join(traceback.format_tb(item.__traceback__))}{type(item).__name__}\n"
        for item in reversed(chain)
    )


@contextmanager
def sanitize_errors(action: str) -> Iterator[None]:
    """Convert any exception to a `ChartsiftError`, with no chained exception for a log to print."""
    try:
        yield
    except ChartsiftError as error:
        raise error from None
    except Exception as error:
        raise ChartsiftError(f"{action} failed: {describe_error(error)}") from None
