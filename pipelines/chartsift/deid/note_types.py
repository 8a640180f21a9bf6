"""De-identify a note type by its vocabulary. Without a sentence around it, the model cannot tell a title from a name.

A listed word stays, and an unknown word is masked. The model decides only for the ordinary words that no list has.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property

from chartsift.deid.cues import IdentifierCues
from chartsift.deid.recognizers.korean import SURNAMES
from chartsift.languages.pack import LanguagePack
from chartsift.models.common_words import CommonWords
from chartsift.schema.enums import IdentifierLabel
from chartsift.text.patterns import LETTER, build_alternation
from chartsift.text.spans import Span
from chartsift.text.tokenizer import fold_text, is_hangul

_PROPER_NAME_LABELS = frozenset({IdentifierLabel.NAME, IdentifierLabel.ORGANIZATION, IdentifierLabel.LOCATION})
_WORD = re.compile(r"[^\W_]+")
# A shorter word in upper case is an acronym.
_MIN_WORD_LENGTH, _MIN_UPPER_CASE_LENGTH = 3, 5
_KOREAN_NAME_LENGTHS = range(3, 5)


class NoteTypeFilter:
    """Uses the `note_types` lists of all `packs`, because a site's note types do not follow each note's language."""

    def __init__(self, common_words: CommonWords, *packs: LanguagePack) -> None:
        self._common_words, self._packs = common_words, packs

    def trim_spans(self, spans: Iterable[Span], text: str, body_end: int, cues: IdentifierCues) -> Iterator[Span]:
        """Remove generic terms from the proper names in the note type, `text[body_end:]`. Other spans are unchanged."""
        for span in spans:
            if span.start < body_end or span.label not in _PROPER_NAME_LABELS:
                yield span
                continue
            for start, end in self._find_unlisted_ranges(text, body_end):
                matches = _WORD.finditer(text, max(start, span.start), min(end, span.end))
                if words := [match for match in matches if not _is_non_name_word(match[0], cues)]:
                    yield Span(words[0].start(), words[-1].end(), span.label)

    def find_names(self, text: str, body_end: int, cues: IdentifierCues) -> Iterator[Span]:
        """Yield each word of the note type that is in no vocabulary."""
        for start, end in self._find_unlisted_ranges(text, body_end):
            for match in _WORD.finditer(text, start, end):
                if self._is_unknown_word(match, cues):
                    yield Span(*match.span(), IdentifierLabel.NAME)

    def _is_unknown_word(self, match: re.Match[str], cues: IdentifierCues) -> bool:
        word, folded_word = match[0], fold_text(match[0])
        if is_hangul(word[0]):
            is_whole_word = not match.string[match.start() - 1].isalpha()
            has_name_shape = is_whole_word and len(word) in _KOREAN_NAME_LENGTHS and word[0] in SURNAMES
        else:
            has_name_shape = len(word) >= (_MIN_UPPER_CASE_LENGTH if word.isupper() else _MIN_WORD_LENGTH)
        return (
            has_name_shape
            and word.isalpha()
            and not _is_non_name_word(word, cues)
            and not cues.is_kept_word(folded_word)
            and folded_word not in cues.month_numbers
            and not (folded_word in cues.eponyms and cues.has_eponym_head_nearby(match.string, *match.span()))
            and not self._common_words.is_common_in_any_case(word)
        )

    def _find_unlisted_ranges(self, text: str, body_end: int) -> Iterator[tuple[int, int]]:
        terms = self._generic_term.finditer(fold_text(text[body_end:])) if body_end < len(text) else ()
        boundaries = [body_end, *(body_end + offset for term in terms for offset in term.span()), len(text)]
        return zip(boundaries[::2], boundaries[1::2], strict=True)

    @cached_property
    def _generic_term(self) -> re.Pattern[str]:
        terms = [term for pack in self._packs for term in pack.get_cue_words("note_types")]
        endings = "|".join(re.escape(fold_text(term[1:])) for term in terms if term.startswith("*")) or "(?!)"
        words = build_alternation(term for term in terms if not term.startswith("*"))
        return re.compile(rf"(?<!{LETTER}){LETTER}{{1,30}}(?:{endings})s?(?!{LETTER})|{words}")


def _is_non_name_word(word: str, cues: IdentifierCues) -> bool:
    folded_word = fold_text(word)
    is_function_word = word.islower() and (folded_word in cues.common_words or folded_word in cues.name_particles)
    return is_function_word or folded_word in cues.honorifics or folded_word in cues.allowed_words
