"""Annotate text with the meanings of a pack's terms."""

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache

from chartsift.languages.concepts import ConceptMatch, attach_concept_mentions, find_host, select_concept_matches
from chartsift.languages.constraints import ConstraintEvaluator
from chartsift.languages.meanings import (
    FILLER,
    IGNORED,
    MENTION_ATTRIBUTES,
    NO_MEANING,
    Meaning,
    Section,
    merge_meanings,
)
from chartsift.languages.rules import Rule
from chartsift.languages.tokens import AnnotatedToken
from chartsift.text.cache import BoundedCache
from chartsift.text.matcher import Scanner, TermMatch, TermMatcher
from chartsift.text.terms import iter_spellings
from chartsift.text.tokenizer import FIRST_HANGUL, Token, fold_text, is_same_word, parse_number, tokenize

_CONCATENATED_WORD_LENGTHS = range(7, 30)
# Enough for the sentences of a batch to stay cached from `prepare` to `derive`.
_ANNOTATION_CACHE_SIZE = 8192


class Lexicon:
    def __init__(self, rules: Sequence[Rule], is_verb_final: bool, concept_rules: Sequence[Rule] = ()) -> None:
        self._first_concept_index = len(rules)
        rules = [*rules, *concept_rules]
        self._rules, self._is_verb_final = rules, is_verb_final
        self._concept_rule_indexes = frozenset(
            index
            for index, rule in enumerate(rules)
            if index >= self._first_concept_index or (rule.is_site_rule and rule.meaning.is_ignored)
        )
        self.matcher = TermMatcher(
            ((term, rule_index) for rule_index, rule in enumerate(rules) for term in rule.terms),
            is_fuzzy=lambda rule_index: rules[rule_index].meaning.is_mention,
        )
        self._get_annotation = lru_cache(_ANNOTATION_CACHE_SIZE)(self._annotate_excerpt)
        self._get_matches = lru_cache(1)(self._match_excerpt)
        self._may_have_mention = lru_cache(_ANNOTATION_CACHE_SIZE)(self._check_excerpt)
        self._mention_rule_indexes = frozenset(index for index, rule in enumerate(rules) if rule.meaning.is_mention)
        self._missing_spaces = BoundedCache(self._find_missing_space)
        self._merged_meanings = BoundedCache(self._merge_rules)
        # Any other rule applies wherever its term matches.
        self._conditional_rule_indexes = frozenset(
            index
            for index, rule in enumerate(rules)
            if rule.required or rule.excluded or index >= self._first_concept_index
        )

    @cached_property
    def scan_mentions(self) -> Scanner:
        """Finds an offset in every sentence that may contain a mention."""
        return self.matcher.build_scanner(lambda index: self._is_scanned(self._rules[index]), allow_typos=True)

    @cached_property
    def scan_occupation_cues(self) -> Scanner:
        return self.matcher.build_scanner(lambda index: self._rules[index].meaning.is_occupation_cue, allow_typos=False)

    @cached_property
    def _mention_words(self) -> frozenset[str]:
        """The words that are a mention alone and in any context."""
        terms = (term for rule in self._rules if _is_unambiguous_mention(rule) for term in rule.terms)
        return frozenset(
            keys[0] for term in terms if not term.requires_upper_case for keys in iter_spellings(term) if len(keys) == 1
        )

    @cached_property
    def _scan_terms(self) -> Scanner:
        return self.build_scanner(lambda _: True)

    def build_scanner(self, is_selected: Callable[[Meaning], bool]) -> Scanner:
        """Build a search for the terms with a selected meaning, which ignores their constraints."""
        # Only mentions have typos and missing spaces.
        allow_typos = bool(self._mention_rule_indexes)
        return self.matcher.build_scanner(
            lambda index: is_selected(self._rules[index].meaning), allow_typos=allow_typos
        )

    def annotate(
        self,
        text: str,
        folded_text: str,
        start: int = 0,
        end: int | None = None,
        section: Section | None = None,
        topic: Meaning = NO_MEANING,
    ) -> list[AnnotatedToken]:
        """Tokenise `text[start:end]`, and merge each leftmost, longest match of an applicable rule into one token.

        `topic` is what the enclosing heading or label names. It satisfies constraints as a nearby term would.
        """
        offset = _get_excerpt_start(text, start)
        tokens = self._get_annotation(text[offset:end], folded_text[offset:end], start - offset, section, topic)
        return [token.shift(offset) for token in tokens]

    def may_have_mention(self, text: str, folded_text: str, start: int, end: int) -> bool:
        """Return False if `annotate` finds no mention in any part of the range, in any section and with no topic."""
        offset = _get_excerpt_start(text, start)
        return self._may_have_mention(text[offset:end], folded_text[offset:end], start - offset)

    def find_terms(self, text: str, folded_text: str, start: int, end: int) -> list[AnnotatedToken]:
        """Return the tokens of `annotate` that have a meaning. It is faster where most ranges contain no term."""
        if next(self._scan_terms(text[start:end], folded_text[start:end]), None) is None:
            return []
        return [token for token in self.annotate(text, folded_text, start, end) if token.meaning is not NO_MEANING]

    def _match_excerpt(
        self, text: str, folded_text: str, start: int
    ) -> tuple[Sequence[Token], Sequence[Sequence[TermMatch[int]]]]:
        tokens = tokenize(folded_text, start)
        if self._mention_words and any([self._missing_spaces[token.text] for token in tokens]):  # noqa: C419 (faster)
            tokens = [part for token in tokens for part in self._split_concatenated(token)]
        matches = self.matcher.match_all(text, tokens)
        if self._is_verb_final:
            _drop_partial_word_matches(tokens, matches)
        return tokens, matches

    def _check_excerpt(self, text: str, folded_text: str, start: int) -> bool:
        tokens, matches = self._get_matches(text, folded_text, start)
        evaluator = ConstraintEvaluator(text, tokens, matches, self._rules, None, NO_MEANING)
        return any(
            evaluator.may_be_applicable(self._rules[rule_index], index, match.end)
            for index, token_matches in enumerate(matches)
            for match in token_matches
            for rule_index in match.values
            if rule_index in self._mention_rule_indexes
        )

    def _annotate_excerpt(
        self, text: str, folded_text: str, start: int, section: Section | None, topic: Meaning
    ) -> list[AnnotatedToken]:
        tokens, matches = self._get_matches(text, folded_text, start)
        evaluator = ConstraintEvaluator(text, tokens, matches, self._rules, section, topic)
        has_tabs = "\t" in text
        annotated = self._merge_terms(text, folded_text, tokens, matches, evaluator, has_tabs, {})
        if self._concept_rule_indexes and (concepts := self._match_concepts(matches, evaluator)):
            # A concept never displaces a built-in mention. It shares the token of one that it overlaps.
            forced = {match.start: match for match in concepts[::-1] if not find_host(match, tokens, annotated)}
            annotated = self._merge_terms(text, folded_text, tokens, matches, evaluator, has_tabs, forced)
            attach_concept_mentions(concepts, tokens, annotated)
        return annotated

    def _match_concepts(
        self, matches: Sequence[Sequence[TermMatch[int]]], evaluator: ConstraintEvaluator
    ) -> list[ConceptMatch]:
        """Consider the concepts' own rules, and the site's `ignore` rules."""
        candidates = [
            ConceptMatch(index, match.end, rule.meaning)
            for index, token_matches in enumerate(matches)
            for match in token_matches
            for rule_index in match.values
            if rule_index in self._concept_rule_indexes
            and evaluator.is_applicable(rule := self._rules[rule_index], index, match.end)
        ]
        return select_concept_matches(candidates) if candidates else []

    def _merge_terms(
        self,
        text: str,
        folded_text: str,
        tokens: Sequence[Token],
        matches: Sequence[Sequence[TermMatch[int]]],
        evaluator: ConstraintEvaluator,
        has_tabs: bool,
        forced: dict[int, ConceptMatch],
    ) -> list[AnnotatedToken]:
        """`forced` maps token indexes to the concepts that start there. No other term may cross such an index."""
        annotated: list[AnnotatedToken] = []
        next_index, follows_term = 0, False
        for index, token in enumerate(tokens):
            if index < next_index:
                continue
            candidates = matches[index]
            if not (candidates or has_tabs or forced) and "a" <= token.text < FIRST_HANGUL and token.text.isalpha():
                # Most tokens are words that start no term.
                annotated.append(AnnotatedToken(token.start, token.end, token.text))
                follows_term = False
                continue
            continues_word = token.text >= FIRST_HANGUL and index > 0 and is_same_word(tokens[index - 1], token)
            is_inside_word = continues_word and not follows_term
            if is_inside_word and candidates:
                ends = {match.end for match in candidates}
                candidates = [match for match in self.matcher.match(text, tokens, index, True) if match.end in ends]
            if forced and candidates:
                candidates = [match for match in candidates if forced.keys().isdisjoint(range(index, match.end))]
            next_index, meaning = (
                self._select_match(candidates, index, evaluator) if candidates else (index + 1, NO_MEANING)
            )
            if index in forced:
                _, next_index, meaning = forced[index]
            follows_term = meaning is not NO_MEANING
            if has_tabs and annotated and "\t" in text[annotated[-1].end : token.start]:
                annotated.append(AnnotatedToken(token.start, token.start, "|"))
            if is_inside_word and not follows_term:
                annotated[-1].end = token.end
            elif next_index > index + 1:
                term_end = tokens[next_index - 1].end
                term_text = folded_text[token.start : term_end]
                annotated.append(AnnotatedToken(token.start, term_end, term_text, meaning, meaning.number))
            else:
                number = parse_number(token.text) if meaning.number is None else meaning.number
                is_particle = continues_word and not follows_term
                annotated.append(
                    AnnotatedToken(token.start, token.end, token.text, FILLER if is_particle else meaning, number)
                )
        return annotated

    def find_rules(self, phrase: str) -> list[Rule]:
        """Return the rules with a term in `phrase`, ignoring their constraints. The longest terms come first."""
        tokens = tokenize(fold_text(phrase))
        matches = [
            (index - match.end, match)
            for index in range(len(tokens))
            for match in self.matcher.match(phrase.upper(), tokens, index)
        ]
        return [self._rules[rule_index] for _, match in sorted(matches) for rule_index in match.values]

    def _select_match(
        self, matches: Sequence[TermMatch[int]], start: int, evaluator: ConstraintEvaluator
    ) -> tuple[int, Meaning]:
        """Return the end and the meaning of the longest match that has an applicable rule."""
        for match in matches:
            rule_indexes = match.values
            if not self._conditional_rule_indexes.isdisjoint(rule_indexes):
                rule_indexes = tuple(
                    index
                    for index in rule_indexes
                    if index < self._first_concept_index
                    and evaluator.is_applicable(self._rules[index], start, match.end)
                )
            if rule_indexes:
                return match.end, self._merged_meanings[rule_indexes]
        return start + 1, NO_MEANING

    def _merge_rules(self, rule_indexes: tuple[int, ...]) -> Meaning:
        rules = [self._rules[index] for index in rule_indexes]
        meanings = [rule.meaning for rule in [rule for rule in rules if rule.is_site_rule] or rules]
        merged = merge_meanings(meanings)
        if any(rule.is_site_rule for rule in rules) and (merged.is_mention or merged.modifier or merged.experiencer):
            merged = merged._replace(is_site_defined=True)
        return IGNORED if merged.is_ignored and len(meanings) > 1 else merged

    def _get_exact_rules(self, word: str) -> list[Rule]:
        return [self._rules[index] for index in self.matcher.get_exact_values(word)]

    def _is_scanned(self, rule: Rule) -> bool:
        """A mention that requires another mention, as "joint" requires "smokes", is found through that one."""
        if rule.required and rule.meaning.is_mention and not _is_independent_mention(rule):
            return not all(
                any(_is_independent_mention(other) for key in term.keys for other in self._get_exact_rules(key))
                for term in rule.required.matcher.terms
            )
        return _is_independent_mention(rule)

    def _split_concatenated(self, token: Token) -> Sequence[Token]:
        if not (length := self._missing_spaces[token.text]):
            return (token,)
        middle = token.start + length
        return Token(token.text[:length], token.start, middle), Token(token.text[length:], middle, token.end)

    def _find_missing_space(self, word: str) -> int:
        """Return the index at which a mention follows a modifier or a mention, as in "deniessmoking", or 0."""
        if len(word) in _CONCATENATED_WORD_LENGTHS and not self.matcher.has_word(word):
            for index in range(2, len(word) - 2):
                if word[index:] in self._mention_words and (
                    word[:index] in self._mention_words
                    or any(rule.meaning.modifier for rule in self._get_exact_rules(word[:index]))
                ):
                    return index
        return 0


def _get_excerpt_start(text: str, start: int) -> int:
    """The tokeniser looks one character back."""
    return start - 1 if text[start - 1 : start].strip() else start


def _is_unambiguous_mention(rule: Rule) -> bool:
    return rule.meaning.is_mention and not rule.required


def _is_independent_mention(rule: Rule) -> bool:
    """Return whether `rule` can produce the only mention in a sentence."""
    return rule.meaning.is_mention and (
        not rule.required
        or rule.required.matches_clause_end
        or any(pattern.attribute not in MENTION_ATTRIBUTES for pattern in rule.required.patterns)
    )


def _drop_partial_word_matches(tokens: Sequence[Token], matches: list[Sequence[TermMatch[int]]]) -> None:
    """A one-syllable term starts many unrelated words, so it matches only at the end of a word or before a term."""
    for index in range(len(tokens) - 2, -1, -1):
        if matches[index] and not matches[index + 1] and is_same_word(tokens[index], tokens[index + 1]):
            matches[index] = [match for match in matches[index] if match.end > index + 1]
