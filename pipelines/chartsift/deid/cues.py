"""A language's cue words for identifiers, as sets and patterns over folded text."""

import re

from chartsift.deid.numerals import Numerals
from chartsift.languages.pack import LanguagePack
from chartsift.languages.pack_files import BUILT_IN_DIRECTORY
from chartsift.models.ngrams import WORD
from chartsift.text.patterns import build_alternation
from chartsift.text.tokenizer import fold_text, is_hangul

_EPONYM_CONTEXT_LENGTH = 24


class IdentifierCues:
    """The `key` parameters name a list in `identifiers.yaml`."""

    def __init__(self, pack: LanguagePack) -> None:
        self.pack = pack
        self.month_numbers = {
            fold_text(name): month_number
            for member in pack.members
            for month_number, names in enumerate(member.cues.months, 1)
            for name in names.split()
        }
        self.name_particles = self.get_words("name_particles")
        self.allowed_words = self.get_words("kept")
        self.areas = self.get_words("areas")
        self.eponyms = self.get_words("eponyms")
        self.honorifics = self.get_words("titles")
        self.number_labels = self.get_words("id_labels") | self.get_words("contact_labels")
        self.numerals = Numerals(pack.get_cue_words("numerals"))
        self.common_words = pack.common_words
        forms = (form for member in pack.members for title in member.titles for form in title.forms)
        self.job_title_words = frozenset(WORD.findall(fold_text(" ".join(forms)))) | self.get_words("job_words")
        # The model was trained on the built-in languages. Another needs its own cues for names and for addresses.
        self.are_sufficient = BUILT_IN_DIRECTORY / pack.code in pack.directories or bool(
            (pack.cues.titles or pack.cues.name_labels) and (pack.cues.streets or pack.cues.address_labels)
        )
        self._eponym_head = re.compile(self.build_pattern("eponym_heads"))

    def is_clinical_term(self, folded_word: str) -> bool:
        """Return whether `folded_word` is exactly a term of the pack's rules."""
        return bool(self.pack.lexicon.matcher.get_exact_values(folded_word))

    def is_kept_word(self, folded_word: str) -> bool:
        """Return whether `folded_word` is in `kept` or `areas`, or is a clinical term."""
        return folded_word in self.allowed_words or folded_word in self.areas or self.is_clinical_term(folded_word)

    def has_eponym_head_nearby(self, text: str, start: int, end: int) -> bool:
        """Return whether a word such as "syndrome" or "catheter" is close to `text[start:end]`."""
        context = text[max(0, start - _EPONYM_CONTEXT_LENGTH) : end + _EPONYM_CONTEXT_LENGTH]
        return bool(self._eponym_head.search(fold_text(context)))

    def trim_area(self, text: str, start: int, end: int) -> tuple[int, int]:
        """Exclude a country or a province that is the whole location, or its first or last part."""
        location = fold_text(text[start:end])
        separator = " " if is_hangul(location[:1]) else ", "
        first_part, _, after_first_part = location.partition(separator)
        if first_part.rstrip(".") in self.areas:
            return end - len(after_first_part), end
        before_last_part, _, last_part = location.rpartition(separator)
        return start, start + len(before_last_part) if last_part.rstrip(".") in self.areas else end

    def get_words(self, key: str) -> frozenset[str]:
        return frozenset(map(fold_text, self.pack.get_cue_words(key)))

    def build_pattern(self, key: str) -> str:
        return build_alternation(self.pack.get_cue_words(key))


def get_identifier_cues(pack: LanguagePack) -> IdentifierCues:
    return pack.get_component(IdentifierCues)
