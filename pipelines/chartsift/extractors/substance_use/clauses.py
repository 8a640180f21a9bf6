"""A clause: the tokens that refer to one substance."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from itertools import groupby, pairwise
from typing import NamedTuple

from chartsift.languages.meanings import NEGATIONS, Link, Meaning, Modifier, Substance, UseStatus
from chartsift.languages.tokens import AnnotatedToken
from chartsift.nlp.context import Context
from chartsift.nlp.document import Sentence
from chartsift.nlp.traversal import SIGN_BOUNDARY

SEPARATORS = frozenset({",", ";", ".", SIGN_BOUNDARY})
PHRASE_DELIMITERS = SEPARATORS | {"(", ")"}


@dataclass(frozen=True, slots=True, kw_only=True)
class SubstanceTraits:
    """How the shared rules treat one substance."""

    # Its clause continues into following sentences that name no substance: "Quit in 1998."
    spans_sentences: bool = False
    # As the object of another substance's verb or unit, it takes that over: "cups of tea".
    captures_verb: bool = False
    # Coordinated with such an object, it keeps the verb: "smokes cannabis and cigars".
    keeps_coordinated_verb: bool = False
    # In an advice section, an amount reports use, and is not a recommended limit.
    amount_in_advice_is_use: bool = False
    # A date over a year ago, with no other sign of use, does not imply current use.
    distant_date_is_past_use: bool = False
    # It is an exposure, so any factual mention counts, whatever its experiencer and tense.
    is_exposure: bool = False
    # The model is trained on its mentions. It reads those of the other products as look-alikes.
    is_scored: bool = False


class Origin(StrEnum):
    """The kind of text that a clause comes from."""

    PROSE = auto()
    STATUS_FIELD = auto()  # "Smoking status: never"
    DETAIL = auto()  # another field of a form: "Packs a day: 2"
    MODEL = auto()  # any text in which the rules read no status, and the model does


class TokenPosition(NamedTuple):
    sentence: Sentence
    token_index: int


@dataclass(slots=True)
class Clause:
    substance: Substance
    traits: SubstanceTraits
    sentence: Sentence  # contains the mentions
    mention_indexes: list[int] = field(default_factory=list)
    positions: list[TokenPosition] = field(default_factory=list)
    # A nearby phrase such as "current status unknown".
    uncertainty_phrase: list[AnnotatedToken] = field(default_factory=list)
    origin: Origin = Origin.PROSE
    # Its subject may be the person in the sentence before.
    has_ambiguous_pronoun: bool = False
    # It is in the second person or states a limit, and reports nothing about the patient.
    may_be_handout: bool = False
    # The probability that it is not about the patient's own use.
    veto_probability: float = 0

    @property
    def tokens(self) -> list[AnnotatedToken]:
        return [sentence.tokens[index] for sentence, index in self.positions]

    def get_tokens_after(self, index: int) -> list[AnnotatedToken]:
        """Return the clause's tokens that follow `index` in its own sentence."""
        return [
            sentence.tokens[other] for sentence, other in self.positions if sentence is self.sentence and other > index
        ]

    def get_context(self, index: int) -> Context:
        """Return the context of the mention at `index`. Another phrase's negation does not cover reported use."""
        context = self.sentence.get_context(index)
        if not context.is_negated or context.is_answered:
            return context
        tokens, mention = self.sentence.tokens, self.sentence.tokens[index]
        phrase = next(
            (phrase for phrase in split_phrases(self.tokens) if any(token is mention for token in phrase)), []
        )
        is_coordinated = tokens[max(0, self.positions[0].token_index - 1)].meaning.conjunction
        has_own_negation = is_coordinated or any(token.meaning.modifier in NEGATIONS for token in phrase)
        reports_use = any(
            token.meaning.is_affirmation or token.meaning.is_frequency or (count.number and token.meaning.unit)
            for count, token in pairwise(phrase)
        )
        # "Denies smoking (ex-smoker)"
        is_aside = mention.meaning.status is UseStatus.FORMER and index > 0 and tokens[index - 1].text == "("
        if is_aside or (reports_use and not has_own_negation):
            return replace(context, modifiers=context.modifiers - NEGATIONS)
        return context

    def has_link(self, link: Link) -> bool:
        return any(token.meaning.link is link for token in self.tokens)

    def has_modifier(self, modifier: Modifier) -> bool:
        return any(token.meaning.modifier is modifier for token in self.tokens)


def describes_use(meaning: Meaning) -> bool:
    """Return whether a term is a frequency or a pattern of use."""
    return meaning.is_frequency or meaning.use_pattern is not None


def asserts_use(meaning: Meaning) -> bool:
    return meaning.is_affirmation or describes_use(meaning)


def ends_phrase(meaning: Meaning) -> bool:
    """A terminator that is also a filler, as "his" is before a condition, ends only the scope of a modifier."""
    return meaning.is_terminator and not meaning.is_filler


def is_phrase_delimiter(token: AnnotatedToken) -> bool:
    return token.text in PHRASE_DELIMITERS or ends_phrase(token.meaning)


def split_phrases(tokens: Sequence[AnnotatedToken]) -> list[list[AnnotatedToken]]:
    return [list(group) for is_delimiter, group in groupby(tokens, is_phrase_delimiter) if not is_delimiter]
