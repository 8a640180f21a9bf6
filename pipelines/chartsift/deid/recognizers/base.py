"""The interface of a recognizer."""

from collections.abc import Iterator
from typing import Protocol

from chartsift.text.spans import Span


class Recognizer(Protocol):
    def recognize(self, text: str, folded_text: str, start: int, end: int) -> Iterator[Span]:
        """Yield the identifiers that begin in `text[start:end]`, each with an `IdentifierLabel`. They may overlap."""
