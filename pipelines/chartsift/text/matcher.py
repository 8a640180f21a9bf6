"""Match terms against tokens. `text.terms` describes their syntax."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from chartsift.text._prefilter import Prefilter
from chartsift.text.cache import BoundedCache
from chartsift.text.terms import CONTINUATION_PREFIX, MIN_FUZZY_LENGTH, WILDCARD, Term, iter_spellings
from chartsift.text.tokenizer import Token, is_same_word

# Takes a text and its folded form. Yields, in no particular order, an offset inside every match, and some others.
type Scanner = Callable[[str, str], Iterator[int]]
# One sequence of keys that matches a term, and the term's entry.
type _Spelling[Value] = tuple[tuple[str, ...], tuple[Term, Value]]

_MIN_SUFFIX_LENGTH, _MAX_AFFIX_LENGTH = 3, 30
_CONFUSABLE_LETTERS = ("aeiouy", "cstz", "аоеияы")


class _TrieNode[Value]:
    """The spellings that share their first `depth` keys. A node is expanded on first use, and most never are."""

    def __init__(self, spellings: list[_Spelling[Value]], depth: int) -> None:
        self._spellings, self._depth = spellings, depth

    @cached_property
    def entries(self) -> list[tuple[Term, Value]]:
        return [entry for keys, entry in self._spellings if len(keys) == self._depth]

    @cached_property
    def children(self) -> dict[str, _TrieNode[Value]]:
        groups: dict[str, list[_Spelling[Value]]] = {}
        for spelling in self._spellings:
            if len(keys := spelling[0]) > self._depth:
                groups.setdefault(keys[self._depth], []).append(spelling)
        return {key: _TrieNode(group, self._depth + 1) for key, group in groups.items()}


class _State[Value]:
    """The trie nodes that a sequence of words reaches. A word can match several keys, so there can be several."""

    __slots__ = ("_nodes", "_transitions", "entries", "has_conditions", "has_operator_keys", "next_keys", "values")

    def __init__(self, nodes: Sequence[_TrieNode[Value]]) -> None:
        self._nodes = nodes
        self._transitions: dict[tuple[str, ...], _State[Value]] = {}
        self.entries = [entry for node in nodes for entry in node.entries]
        self.values = tuple(value for _, value in self.entries)
        self.has_conditions = any(
            term.requires_upper_case or term.must_end_word or term.must_be_attached for term, _ in self.entries
        )
        self.next_keys = {key for node in nodes for key in node.children}
        self.has_operator_keys = any(key[0] in (WILDCARD, CONTINUATION_PREFIX) for key in self.next_keys)

    def advance(self, keys: tuple[str, ...]) -> _State[Value] | None:
        """Return the state after a word that matches `keys`, or None if no term continues with it."""
        if self.next_keys.isdisjoint(keys):
            return None
        keys = tuple(filter(self.next_keys.__contains__, keys))
        if keys not in self._transitions:
            children = [node.children[key] for node in self._nodes for key in keys if key in node.children]
            self._transitions[keys] = _State(children)
        return self._transitions[keys]


@dataclass(slots=True, order=True)
class TermMatch[Value]:
    """The values of the terms that match up to the token index `end`, exclusive."""

    end: int
    values: tuple[Value, ...]


class TermMatcher[Value]:
    """A trie from terms to values. Where `is_fuzzy(value)` is true, a term's long words also match with one typo."""

    def __init__(self, entries: Iterable[tuple[Term, Value]], is_fuzzy: Callable[[Value], bool] | None = None) -> None:
        self._entries = list(entries)
        spellings = [(keys, entry) for entry in self._entries for keys in iter_spellings(entry[0])]
        self._root = _TrieNode(spellings, 0)
        self.keys = {key for keys, _ in spellings for key in keys}
        fuzzy_keys = {key for term, value in self._entries if is_fuzzy and is_fuzzy(value) for key in term.keys}
        self._corrections = {
            typo: key
            for key in sorted(fuzzy_keys)
            if len(key.strip("*")) >= MIN_FUZZY_LENGTH and key[0] != "*"
            for typo in _generate_typos(key)
            if typo not in self.keys
        }
        affixes = [key for key in (*self.keys, *self._corrections) if "*" in key and len(key) <= _MAX_AFFIX_LENGTH + 1]
        self._prefix_lengths = sorted({len(key) - 1 for key in affixes if key[-1] == "*"} - {0}, reverse=True)
        self._suffix_lengths = sorted(
            {len(key) - 1 for key in affixes if key[0] == "*" and len(key) > _MIN_SUFFIX_LENGTH}, reverse=True
        )
        self._keys_by_word = BoundedCache(self._find_keys)
        self._start_states = BoundedCache(self._find_start_state)

    @cached_property
    def _root_state(self) -> _State[Value]:
        return _State([self._root])

    @property
    def terms(self) -> list[Term]:
        return [term for term, _ in self._entries]

    def has_word(self, word: str) -> bool:
        """Return whether the folded `word` matches a word of any term."""
        return bool(self._keys_by_word[word])

    def get_exact_values(self, word: str) -> list[Value]:
        """Return the values of the case-insensitive terms that consist of exactly the folded `word`."""
        node = self._root.children.get(word)
        return [value for term, value in node.entries if not term.requires_upper_case] if node else []

    def match_all(self, text: str, tokens: Sequence[Token]) -> list[Sequence[TermMatch[Value]]]:
        """Return the result of `match` for each token."""
        states = self._start_states
        return [
            self._match_from(state, text, tokens, index, False) if (state := states[token.text]) else ()
            for index, token in enumerate(tokens)
        ]

    def match(
        self, text: str, tokens: Sequence[Token], start: int, is_inside_word: bool = False
    ) -> Sequence[TermMatch[Value]]:
        """Return the matches that begin at `tokens[start]`, longest first."""
        state = self._start_states[tokens[start].text]
        return self._match_from(state, text, tokens, start, is_inside_word) if state else ()

    def _match_from(
        self, state: _State[Value] | None, text: str, tokens: Sequence[Token], start: int, is_inside_word: bool
    ) -> list[TermMatch[Value]]:
        """`state` is the one after `tokens[start]`."""
        matches: list[TermMatch[Value]] = []
        end = start
        while state:
            end += 1
            values = state.values
            if values and (state.has_conditions or is_inside_word):
                values = _filter_values(state.entries, text, tokens, start, end, is_inside_word)
            if values:
                matches.insert(0, TermMatch(end, values))
            if not state.next_keys or end == len(tokens):
                break
            token = tokens[end]
            keys = self._keys_by_word[token.text]
            if state.has_operator_keys:
                previous = tokens[end - 1]
                if is_same_word(previous, token) or text[previous.end : token.start] == "\n":
                    keys += (CONTINUATION_PREFIX + token.text,)
                if token.text[0].isalnum():
                    keys += (WILDCARD,)
            state = state.advance(keys) if keys else None
        return matches

    def build_scanner(self, is_selected: Callable[[Value], bool], *, allow_typos: bool) -> Scanner:
        """Build a fast search of a whole text for the terms with a selected value, which needs no tokenisation.

        With `allow_typos`, it also finds fuzzy matches, and words that lack the space before them.
        """
        terms = (term for term, value in self._entries if is_selected(value))
        return Prefilter(terms, self._corrections if allow_typos else {}, allow_missing_space=allow_typos).find_offsets

    def _find_keys(self, word: str) -> tuple[str, ...]:
        prefix_forms = [word, *[word[:length] + "*" for length in self._prefix_lengths if length <= len(word)]]
        suffix_forms = ["*" + word[-length:] for length in self._suffix_lengths if length <= len(word)]
        keys = [key for key in (*prefix_forms, *suffix_forms) if key in self.keys]
        if self._corrections and not any(len(key) >= MIN_FUZZY_LENGTH for key in keys):
            keys += dict.fromkeys(self._corrections[form] for form in prefix_forms if form in self._corrections)
        return tuple(keys)

    def _find_start_state(self, word: str) -> _State[Value] | None:
        return self._root_state.advance(self._find_keys(word))


def _filter_values[Value](
    entries: Iterable[tuple[Term, Value]],
    text: str,
    tokens: Sequence[Token],
    start: int,
    end: int,
    is_inside_word: bool,
) -> tuple[Value, ...]:
    """Return the values of the terms whose conditions on case and position `tokens[start:end]` meets."""
    word_continues = end < len(tokens) and is_same_word(tokens[end - 1], tokens[end])
    values = [
        value
        for term, value in entries
        if (term.may_start_inside_word or not is_inside_word)
        and not (term.must_end_word and word_continues)
        and (not term.must_be_attached or (start > 0 and tokens[start - 1].end == tokens[start].start))
        and (not term.requires_upper_case or text[tokens[start].start : tokens[end - 1].end].isupper())
    ]
    return tuple(values)


def _generate_typos(key: str) -> Iterator[str]:
    """Delete, double, transpose or substitute one letter, other than the first two and the last."""
    for index in range(2, len(key.rstrip("*")) - 1):
        head, letter, tail = key[:index], key[index], key[index + 1 :]
        yield from (head + tail, head + letter + letter + tail, head + tail[0] + letter + tail[1:])
        yield from (head + other + tail for group in _CONFUSABLE_LETTERS if letter in group for other in group)
