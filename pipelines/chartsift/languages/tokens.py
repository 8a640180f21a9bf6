"""The token type that the rule engine works on."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from chartsift.languages.meanings import BOUND, FILLER, NO_MEANING, Meaning


class ConceptMention(NamedTuple):
    """A match of a term in `concepts.yaml`. It may be longer or shorter than the token that carries it."""

    start: int
    end: int
    concept: str
    icd10: str | None


@dataclass(slots=True)
class AnnotatedToken:
    """A matched term, a number, a symbol or a plain word."""

    start: int
    end: int
    text: str  # folded
    meaning: Meaning = NO_MEANING
    number: float | None = None
    answer: bool | None = None  # set by a form's sign or check box
    concept_mentions: tuple[ConceptMention, ...] = ()

    @property
    def is_plain(self) -> bool:
        """True for a word that no rule matches. Distances are measured in plain words."""
        return self.meaning is NO_MEANING and self.text[0].isalpha()

    @property
    def is_plain_or_ignored(self) -> bool:
        return self.is_plain or self.meaning.is_ignored

    @property
    def is_mention(self) -> bool:
        return self.meaning is not NO_MEANING and self.meaning.is_mention

    @property
    def is_substance_mention(self) -> bool:
        return self.is_mention and not self.meaning.condition

    @property
    def is_only_filler(self) -> bool:
        return self.meaning.is_filler and self.meaning in (FILLER, BOUND)

    @property
    def is_alphanumeric(self) -> bool:
        return self.text[0].isalnum()

    def shift(self, offset: int) -> Self:
        """Return a copy that is `offset` characters later."""
        concept_mentions = self.concept_mentions and tuple(
            mention._replace(start=mention.start + offset, end=mention.end + offset)
            for mention in self.concept_mentions
        )
        return type(self)(
            self.start + offset, self.end + offset, self.text, self.meaning, self.number, self.answer, concept_mentions
        )

    def with_meaning(self, meaning: Meaning) -> Self:
        return replace(self, meaning=meaning)
