"""Separate an employer from the job title that contains or adjoins it: "UPS driver"."""

import re
from collections.abc import Iterable, Iterator

from chartsift.deid.cues import IdentifierCues
from chartsift.models.common_words import CommonWords
from chartsift.models.ngrams import WORD
from chartsift.schema.enums import IdentifierLabel
from chartsift.text.spans import Span, SpanSet
from chartsift.text.tokenizer import fold_text

_SEARCH_MARGIN = 40
# The length of a separator such as " at the " or " chez ".
_MAX_GAP = 8
_LOWER_CASE_SUFFIX = re.compile(r"(?: [a-zß-ÿа-я]{2,30}){1,3}$")
_CAPITALIZED_WORD = re.compile(r"(?<=[^\W\d] )[A-ZÀ-ÞА-Я][^\W\d]*[a-zß-ÿа-я]{2}\b")


class EmployerFinder:
    def __init__(self, cues: IdentifierCues, common_words: CommonWords) -> None:
        self._cues, self._common_words = cues, common_words
        self._employer = re.compile(cues.build_pattern("employers"))

    def trim_job_title(self, text: str, span: Span, occupations: SpanSet) -> Span:
        """Remove the lower-case words that end an organisation and start a job title: "Ford assembly" line worker."""
        match = span.label == IdentifierLabel.ORGANIZATION and _LOWER_CASE_SUFFIX.search(text, span.start, span.end)
        if match and occupations.covers(match.start() + 1, span.end + 1) and self._has_only_title_words(match[0]):
            return span if text[span.start].islower() else span._replace(end=match.start())
        return span

    def find_employers(self, text: str, titles: Iterable[Span]) -> Iterator[Span]:
        for title in titles:
            yield from self._find_listed_employers(text, title)
            yield from self._find_proper_nouns(text, title)

    def _has_only_title_words(self, text: str) -> bool:
        return self._cues.job_title_words.issuperset(WORD.findall(fold_text(text)))

    def _find_listed_employers(self, text: str, title: Span) -> Iterator[Span]:
        offset = max(0, title.start - _SEARCH_MARGIN)
        for match in self._employer.finditer(fold_text(text[offset : title.end + _SEARCH_MARGIN])):
            start, end = offset + match.start(), offset + match.end()
            gap = text[end : title.start] + text[title.end : start]
            name = text[start:end]
            is_ordinary_word = name.islower() and self._common_words.is_common_text(name)
            if len(gap) <= _MAX_GAP and not set(gap) & set(".\n") and not is_ordinary_word:
                yield Span(start, end, IdentifierLabel.ORGANIZATION)

    def _find_proper_nouns(self, text: str, title: Span) -> Iterator[Span]:
        """Yield the unknown capitalised words of `title`, unless all of it is in title case."""
        words = WORD.findall(text, title.start, title.end)
        if not any(word.islower() and fold_text(word) not in self._cues.common_words for word in words):
            return
        for match in _CAPITALIZED_WORD.finditer(text, title.start, title.end):
            word = match[0]
            is_known = self._has_only_title_words(word) or self._cues.is_kept_word(fold_text(word))
            if not is_known and not self._common_words.is_common_in_any_case(word):
                yield Span(*match.span(), IdentifierLabel.ORGANIZATION)
