"""Classify the labels of headings and fields by the terms in them."""

from dataclasses import dataclass
from functools import lru_cache

from chartsift.languages.lexicon import Lexicon
from chartsift.languages.meanings import NEGATIONS, Direction, Modifier, Position, Scope, Section
from chartsift.languages.pack import LanguagePack
from chartsift.languages.tokens import AnnotatedToken
from chartsift.text.tokenizer import fold_text

_CACHE_SIZE = 50_000
_MAX_HEADING_WORDS = 6
_MAX_OTHER_WORDS = 2


@dataclass(frozen=True, slots=True)
class Label:
    # The section that the label names, such as "Family history".
    section: Section | None
    # The section that it implies as the lead-in of a list, such as "Mother:" or "Denies:".
    implied_section: Section | None
    has_condition: bool
    has_substance: bool
    # It names a substance and says nothing of its use, such as "Tobacco use".
    is_substance_topic: bool
    names_other_person: bool
    plain_word_count: int
    # It is only a verb that needs an object, such as "Denies" or "Patient reports".
    is_list_verb: bool = False


class LabelClassifier:
    def __init__(self, pack: LanguagePack) -> None:
        self._lexicon = pack.lexicon
        heading_rules = [rule for member in pack.members for rule in member.heading_rules]
        self._headings = Lexicon(heading_rules, is_verb_final=False)
        register_rules = [rule for member in pack.members for rule in member.register_rules]
        self.register = Lexicon(register_rules, is_verb_final=False)
        self.classify = lru_cache(_CACHE_SIZE)(self._classify)
        self._person_scanners = (
            self._lexicon.build_scanner(lambda meaning: meaning.names_other_person),
            self._headings.build_scanner(lambda meaning: meaning.section is Section.FAMILY),
        )

    def names_other_person(self, text: str) -> bool:
        """Return `classify(text).names_other_person`. A sentence with no such term is not annotated."""
        return self.may_name_other_person(text) and self.classify(text).names_other_person

    def may_name_other_person(self, text: str) -> bool:
        """A fast check with false positives."""
        folded_text = fold_text(text)
        return any(True for scan in self._person_scanners for _ in scan(text, folded_text))

    def _classify(self, text: str) -> Label:
        if section := self._find_heading(text):
            return Label(section, None, False, False, False, section is Section.FAMILY, 0)
        tokens = self._lexicon.annotate(text, fold_text(text))
        mentions = [token.meaning for token in tokens if token.is_mention]
        plain_word_count = sum(token.is_plain for token in tokens)
        has_value = any(
            token.number is not None
            or token.meaning.is_affirmation
            or token.meaning.is_frequency
            or token.meaning.modifier not in {None, Modifier.HISTORICAL}
            for token in tokens
        )
        names_other_person = any(token.meaning.names_other_person for token in tokens)
        is_heading = not mentions and plain_word_count <= _MAX_OTHER_WORDS and text.count(" ") < _MAX_HEADING_WORDS
        return Label(
            section=_find_section(tokens) if is_heading else None,
            implied_section=None if mentions else _find_implied_section(tokens, plain_word_count),
            has_condition=any(meaning.condition for meaning in mentions),
            has_substance=any(not meaning.condition for meaning in mentions),
            is_substance_topic=bool(mentions)
            and all(meaning.is_topic for meaning in mentions)
            and plain_word_count <= _MAX_OTHER_WORDS
            and not (has_value or names_other_person),
            names_other_person=names_other_person,
            plain_word_count=plain_word_count,
            is_list_verb=not (mentions or plain_word_count or names_other_person) and _ends_with_list_verb(tokens),
        )

    def has_general_word(self, text: str) -> bool:
        """Return whether `text` has a word that suggests a general statement."""
        return any(term.meaning.modifier for term in self.register.find_terms(text, fold_text(text), 0, len(text)))

    def _find_heading(self, text: str) -> Section | None:
        """Return the section of the term in `headings.yaml` that is all of `text`, unless a site's rule applies."""
        tokens = self._headings.annotate(text, fold_text(text))
        words = [token for token in tokens if token.text[0].isalpha() and not token.is_only_filler]
        section = words[0].meaning.section if len(words) == 1 else None
        return None if not section or any(rule.is_site_rule for rule in self._lexicon.find_rules(text)) else section


def _find_section(tokens: list[AnnotatedToken]) -> Section | None:
    sections = [token.meaning.section for token in tokens if token.meaning.section]
    if Section.FAMILY not in sections:
        return next(iter(sections), None)
    # "Family and social history" is not only about relatives.
    is_combined = len(set(sections)) > 1 and any(token.text in "/&," or token.meaning.conjunction for token in tokens)
    return Section.OTHER if is_combined else Section.FAMILY


def _find_implied_section(tokens: list[AnnotatedToken], plain_word_count: int) -> Section | None:
    experiencers = {token.meaning.experiencer for token in tokens} - {None}
    if experiencers == {"patient"} and len(tokens) == 1:
        return Section.OTHER  # "Patient:" ends a list of relatives
    if experiencers == {"family"} and plain_word_count <= _MAX_OTHER_WORDS:
        is_bystander = any(token.meaning.bystander_position for token in tokens)
        return None if is_bystander else Section.FAMILY
    # Only a modifier at the end of the lead-in reaches the list.
    terms = [token for token in tokens if token.is_alphanumeric and not token.is_only_filler]
    for token in reversed(terms[-1 - _MAX_OTHER_WORDS :]):
        meaning = token.meaning
        if meaning.is_affirmation or meaning.is_terminator:
            break
        if meaning.modifier in NEGATIONS and (meaning.direction is not Direction.BACKWARD or len(terms) == 1):
            return Section.NEGATED
    return None


def _ends_with_list_verb(tokens: list[AnnotatedToken]) -> bool:
    words = [token.meaning for token in tokens if token.is_alphanumeric and not token.is_only_filler]
    return any(
        word.bystander_position is Position.BEFORE
        or word.is_affirmation
        or (word.modifier in NEGATIONS and word.scope is Scope.LIST)
        for word in words[-1:]
    )
