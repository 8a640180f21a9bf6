"""Evaluate the `needs` and `unless` constraints of rules in one sentence."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, pairwise

from chartsift.languages.meanings import NO_MEANING, Meaning, MeaningPattern, Section
from chartsift.languages.rules import Constraint, Rule
from chartsift.text.matcher import TermMatch
from chartsift.text.tokenizer import FIRST_HANGUL, Token, is_same_word, parse_number

_ANY_NUMBER = MeaningPattern("number", None)
_CLAUSE_END_MARKS = frozenset(".,;!)")
_MAX_WORD_SYLLABLES = 8


class ConstraintEvaluator:
    """`matches[index]` holds the matches that begin at `tokens[index]`. Their values are indexes into `rules`."""

    def __init__(
        self,
        text: str,
        tokens: Sequence[Token],
        matches: Sequence[Sequence[TermMatch[int]]],
        rules: Sequence[Rule],
        section: Section | None,
        topic: Meaning,
    ) -> None:
        self._text, self._tokens, self._matches, self._rules, self._section = text, tokens, matches, rules, section
        self._topic = topic

    def is_applicable(self, rule: Rule, start: int, end: int) -> bool:
        """Return whether `rule` applies to its match on `tokens[start:end]`."""
        if rule.required and not self._is_satisfied(rule.required, rule, start, end):
            return False
        return not (rule.excluded and self._is_satisfied(rule.excluded, rule, start, end))

    def may_be_applicable(self, rule: Rule, start: int, end: int) -> bool:
        """Return False if `rule` applies in no section, and in no range within the sentence."""
        return (
            not (required := rule.required)
            or required.matches_clause_end
            or any(pattern.attribute == "section" for pattern in required.patterns)
            or self._is_satisfied(required, rule, start, end)
        )

    def _is_satisfied(self, constraint: Constraint, rule: Rule, start: int, end: int) -> bool:
        tokens, patterns = self._tokens, constraint.patterns
        if self._section and ("section", self._section) in patterns:
            return True
        if self._topic is not NO_MEANING and any(pattern.matches(self._topic) for pattern in patterns):
            return True
        if constraint.matches_clause_end and (end == len(tokens) or tokens[end].text in _CLAUSE_END_MARKS):
            return True
        accepts_number, matcher = _ANY_NUMBER in patterns, constraint.matcher
        for window in self._iter_windows(rule, start, end):
            for index in window:
                word = tokens[index].text
                if accepts_number and parse_number(word) is not None:
                    return True
                is_inside_word = word >= FIRST_HANGUL and self._is_inside_word(index)
                for match in matcher.match(self._text, tokens, index, is_inside_word) if matcher.keys else ():
                    if match.end <= start or index >= end:
                        return True
                may_have_meaning = patterns and self._matches[index] and not is_inside_word
                if may_have_meaning and self._has_meaning(index, patterns, range(start, end)):
                    return True
        return False

    def _is_inside_word(self, index: int) -> bool:
        """Return whether a Korean syllable continues a word, and no term ends just before it."""
        if index == 0 or not is_same_word(self._tokens[index - 1], self._tokens[index]):
            return False
        preceding = self._matches[max(0, index - _MAX_WORD_SYLLABLES) : index]
        return not any(match.end == index for matches in preceding for match in matches)

    def _has_meaning(self, index: int, patterns: Sequence[MeaningPattern], excluded_range: range) -> bool:
        """Consider only rules without `needs`, so that two ambiguous terms cannot satisfy each other."""
        for match in self._matches[index]:
            meanings = [rule.meaning for rule in map(self._rules.__getitem__, match.values) if not rule.required]
            if meanings and match.end - 1 not in excluded_range:
                if any(meaning.is_ignored for meaning in meanings):
                    return False
                return any(pattern.matches(meaning) for meaning in meanings for pattern in patterns)
        return False

    @cached_property
    def _word_indexes(self) -> Sequence[int]:
        """The index of the word that each token belongs to."""
        if self._text.isascii() or max([token.text for token in self._tokens]) < FIRST_HANGUL:
            return range(len(self._tokens))
        return list(accumulate((int(not is_same_word(*pair)) for pair in pairwise(self._tokens)), initial=0))

    def _iter_windows(self, rule: Rule, start: int, end: int) -> Iterator[range]:
        tokens, words, size = self._tokens, self._word_indexes, rule.window_size
        # Unspaced Korean text is a single word of any length, so the window also has a limit in tokens.
        max_tokens = size * _MAX_WORD_SYLLABLES
        if rule.window_side != "after":
            first, limit = start, max(0, start - max_tokens)
            while first > limit and words[start] - words[first - 1] <= size and tokens[first - 1].text != ";":
                first -= 1
            yield range(first, start)
        if rule.window_side != "before":
            last, limit = end, min(len(tokens), end + max_tokens)
            while last < limit and words[last] - words[end - 1] <= size and tokens[last].text != ";":
                last += 1
            yield range(end, last)
