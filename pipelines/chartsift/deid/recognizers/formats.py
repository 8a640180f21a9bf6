"""Identifiers with a fixed format in every language: e-mail, web and IP addresses, and common number formats."""

import re
from collections.abc import Iterator

from chartsift.schema.enums import IdentifierLabel
from chartsift.text.spans import Span

# Always masked. Validation searches the output for it again before publishing.
IDENTIFIER_PATTERN = (
    r"[A-Za-z0-9]@[A-Za-z0-9-]{1,63}\.[A-Za-z]|https?://[A-Za-z0-9]"
    r"|(?<![0-9])(?:[0-9]{3}-[0-9]{2,3}-[0-9]{4}|[0-9]{6}-[0-9]{7}|[0-9]{1,2}/[0-9]{1,2}/(?:19|20)[0-9]{2})(?![0-9])"
)
_IDENTIFIER = re.compile(IDENTIFIER_PATTERN)
_EMAIL = r"(?<![\w.+%-])[\w.+%-]{1,64}+ ?@(?! \d) ?[\w-]{1,63}+(?:\.[\w-]{1,63}+)*"
_URL = r"(?:https?://|www\.)[^\s<>\"]{1,500}(?<![.,;:)])"
_DOMAIN = (
    r"(?<![\w.-])(?:[a-z\d-]{2,63}+\.){1,4}(?:com|org|net|gov|edu|example|ru|kr|br|uk)\b(?:/[\w/.?=&%-]{0,200}\w)?"
)
_IPV4 = r"(?<![\d.])(?:\d{1,3}\.){3}\d{1,3}(?!\.?\d)"
_IPV6 = r"(?<![\w:])(?:[\da-f]{1,4}::?){4,7}[\da-f]{1,4}(?![\w:])"
# Every address has a match, and most passages have none.
_ADDRESS_PUNCTUATION = re.compile(r"@|\.(?:[a-z]|(?<=www\.)|\d{1,3}\.\d)|:(?://|[\da-f]{0,4}:)")
_INTERNET_ADDRESS = re.compile(f"{_EMAIL}|{_URL}|{_DOMAIN}|{_IPV4}|{_IPV6}")


class FormatRecognizer:
    def recognize(self, text: str, folded_text: str, start: int, end: int) -> Iterator[Span]:
        if _ADDRESS_PUNCTUATION.search(folded_text, start, end):
            for match in _INTERNET_ADDRESS.finditer(folded_text, start, end):
                yield Span(*match.span(), IdentifierLabel.CONTACT)
        for match in _IDENTIFIER.finditer(text, start, end):
            yield Span(*match.span(), IdentifierLabel.ID)
