"""The syntax of terms.

A term is a sequence of words with a few operators. It is never a regular expression, so matching a site's terms
takes linear time:

    (ex|former) smoker      alternatives; an empty one makes the group optional
    hipertens*  *ologist    any suffix, any prefix
    stenosis of _ artery    any one word
    PAD                     an upper-case term matches only upper-case text
    술$                     Korean: must end the word
    -은                     Korean: a particle or ending, which must be attached to the preceding token
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from chartsift.text.tokenizer import FIRST_HANGUL, fold_text, is_hangul, tokenize

MAX_EXPANSIONS = 1000
# A shorter word never matches with a typo.
MIN_FUZZY_LENGTH = 8
WILDCARD = "_"
# Starts the key of a Korean syllable that continues a word.
CONTINUATION_PREFIX = "+"
_GROUP = re.compile(r"\(([^()]*)\)")
_MISPLACED_OPERATOR = re.compile(r"[()|\[\]{}\\^]|\$(?! *$)|\w\*\w|(?<!\w)\*(?!\w)")
# Most terms are already folded words, which need no tokeniser.
_PLAIN_LITERAL = re.compile(r" *+(?:(?:[a-z]++|[а-ик-я]++)\*?(?: ++|\Z))++")
_MIN_CONCATENATED_LENGTH = 6


class Term(NamedTuple):
    keys: tuple[str, ...]  # one for each token
    requires_upper_case: bool
    may_start_inside_word: bool
    must_end_word: bool
    must_be_attached: bool


def parse_terms(pattern: str) -> list[Term]:
    """Expand the alternatives of `pattern`. Raise ValueError if it is malformed."""
    pending, seen, terms = [pattern], {pattern}, []
    while pending:
        text = pending.pop()
        if group := _GROUP.search(text):
            expansions = (text[: group.start()] + choice + text[group.end() :] for choice in group[1].split("|"))
            unseen = [expansion for expansion in expansions if expansion not in seen]
            pending += unseen
            seen.update(unseen)
        else:
            terms.append(_parse_literal(text))
        if len(terms) > MAX_EXPANSIONS:
            raise ValueError(f"expands to more than {MAX_EXPANSIONS} terms")
    return terms


def _parse_literal(literal: str) -> Term:
    if _PLAIN_LITERAL.fullmatch(literal):
        return Term(tuple(literal.split()), False, False, False, False)
    if operator := _MISPLACED_OPERATOR.search(literal):
        raise ValueError(f"unexpected {operator[0]!r}")
    body = fold_text(literal.strip().removesuffix("$"))
    must_be_attached = body.startswith("-") and is_hangul(body[1:2])
    keys = []
    for token in tokenize(body, int(must_be_attached)):
        before, after = body[token.start - 1 : token.start], body[token.end : token.end + 1]
        if is_hangul(token.text[0]):
            keys.append(CONTINUATION_PREFIX + token.text if is_hangul(before) else token.text)
        elif token.text != "*":
            keys.append(token.text + "*" if after == "*" else "*" + token.text if before == "*" else token.text)
    if not keys or WILDCARD in (keys[0], keys[-1]):
        raise ValueError(f"must not be empty, or start or end with {WILDCARD!r}")
    return Term(tuple(keys), literal.isupper(), body.startswith("*"), literal.strip().endswith("$"), must_be_attached)


def iter_spellings(term: Term) -> Iterator[tuple[str, ...]]:
    """Yield the term's keys and, for a two-word term, their concatenation: "exsmoker", "packyears"."""
    yield term.keys
    concatenated = "".join(term.keys)
    if (
        len(term.keys) == 2
        and len(concatenated) >= _MIN_CONCATENATED_LENGTH
        and term.keys[0].isalpha()
        and concatenated.rstrip("*").isalpha()
        and max(concatenated) < FIRST_HANGUL
    ):
        yield (concatenated,)
