"""The context of a mention: its modifiers and its experiencer. All extractors share this logic."""

from collections.abc import Sequence
from dataclasses import dataclass

from chartsift.languages.meanings import NEGATIONS, Modifier, Section
from chartsift.languages.tokens import AnnotatedToken
from chartsift.nlp.experiencer import find_experiencer
from chartsift.nlp.scope import find_modifiers, is_self_asserting
from chartsift.nlp.traversal import LEFT, RIGHT, iter_phrase
from chartsift.schema.enums import Assertion, Experiencer

NON_FACTUAL_MODIFIERS = frozenset({Modifier.HYPOTHETICAL, Modifier.UNKNOWN})
_HISTORICAL_MODIFIERS = frozenset({Modifier.HISTORICAL, Modifier.PAST, Modifier.STOPPED, Modifier.NEVER})
_SECTION_MODIFIERS = {Section.NEGATED: Modifier.NEGATED, Section.POSSIBLE: Modifier.POSSIBLE}


@dataclass(frozen=True, slots=True)
class Context:
    modifiers: frozenset[Modifier]
    experiencer: Experiencer
    is_answered: bool = False  # a form's answer, and no cue in prose, decided

    def has_any(self, *modifiers: Modifier) -> bool:
        return not self.modifiers.isdisjoint(modifiers)

    @property
    def is_negated(self) -> bool:
        return not NEGATIONS.isdisjoint(self.modifiers)

    @property
    def is_non_factual(self) -> bool:
        """True for advice, hypotheses and unfilled fields, which assert nothing."""
        return not NON_FACTUAL_MODIFIERS.isdisjoint(self.modifiers)

    @property
    def is_historical(self) -> bool:
        return Modifier.CURRENT not in self.modifiers and not _HISTORICAL_MODIFIERS.isdisjoint(self.modifiers)

    @property
    def assertion(self) -> Assertion:
        if Modifier.HYPOTHETICAL in self.modifiers:
            return Assertion.HYPOTHETICAL
        if self.is_negated:
            return Assertion.ABSENT
        return Assertion.POSSIBLE if Modifier.POSSIBLE in self.modifiers else Assertion.PRESENT


def compute_context(tokens: Sequence[AnnotatedToken], index: int, section: Section | None = None) -> Context:
    target = tokens[index]
    modifiers = {*find_modifiers(tokens, index, LEFT), *find_modifiers(tokens, index, RIGHT)}
    if target.is_mention and target.meaning.modifier:
        modifiers.add(target.meaning.modifier)
    if target.answer is not None:
        modifiers -= NEGATIONS | NON_FACTUAL_MODIFIERS
        if not target.answer:
            modifiers.add(Modifier.NEGATED)
    elif section and section in _SECTION_MODIFIERS and not _contradicts_section(tokens, index):
        modifiers.add(_SECTION_MODIFIERS[section])
    if section is Section.HISTORY:
        modifiers.add(Modifier.HISTORY_SECTION)
    default_experiencer = Experiencer.FAMILY if section is Section.FAMILY else Experiencer.PATIENT
    return Context(
        frozenset(modifiers), find_experiencer(tokens, index) or default_experiencer, target.answer is not None
    )


def _contradicts_section(tokens: Sequence[AnnotatedToken], index: int) -> bool:
    """A condition's date or subtype does not affirm it in a list of denied or suspected ones. An amount affirms use."""
    if not tokens[index].meaning.condition:
        return is_self_asserting(tokens, index)
    neighbors = (token for step in (LEFT, RIGHT) for token in iter_phrase(tokens, index, step))
    return any(token.meaning.is_affirmation or token.meaning.is_time_unit for token in neighbors)
