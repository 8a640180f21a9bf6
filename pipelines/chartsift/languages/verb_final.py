"""Rewrite the sentences of a verb-final language, such as Korean, into the order that the rules expect."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from chartsift.languages.meanings import (
    FILLER,
    IGNORED,
    NEGATIONS,
    NO_MEANING,
    Direction,
    Meaning,
    Modifier,
    Scope,
    Section,
    UseStatus,
)
from chartsift.languages.predicates import LIST_SEPARATORS, is_subject
from chartsift.languages.tokens import AnnotatedToken
from chartsift.languages.verb_final_quantities import is_particle, merge_amounts, move_cessation_dates, move_periods
from chartsift.schema.enums import Experiencer

_LETTER_SIGNS = {"o": "+", "x": "-", "y": "+", "n": "-"}
_HISTORY_PREDICATE = Meaning(modifier=Modifier.HISTORICAL, direction=Direction.BACKWARD, scope=Scope.LIST)


def reorder_tokens(tokens: list[AnnotatedToken]) -> list[AnnotatedToken]:
    for rewrite in (
        _resolve_letter_answers,
        merge_amounts,
        move_periods,
        move_cessation_dates,
        _drop_reason_clauses,
        _propagate_never,
        _propagate_tense,
        _propagate_experiencer,
        _resolve_history_headers,
        _propagate_imperative,
    ):
        tokens = rewrite(tokens)
    return [
        token.with_meaning(token.meaning._replace(is_predicate=True))
        if token.meaning.direction is Direction.BACKWARD
        else token
        for token in tokens
    ]


def _with_modifier(token: AnnotatedToken, modifier: Modifier) -> AnnotatedToken:
    return token.with_meaning(token.meaning._replace(modifier=modifier))


def _with_experiencer(token: AnnotatedToken, experiencer: Experiencer | None) -> AnnotatedToken:
    return token.with_meaning(token.meaning._replace(experiencer=experiencer))


def _is_list_separator(token: AnnotatedToken) -> bool:
    return token.text in LIST_SEPARATORS or bool(token.meaning.conjunction)


def _resolve_letter_answers(tokens: list[AnnotatedToken]) -> list[AnnotatedToken]:
    """Rewrite O and X after a label as signs. A single circle or square before a field is a bullet."""
    texts = [token.text for token in tokens]
    if texts[:1] in (["○"], ["□"]) and texts.count(texts[0]) == 1 and (texts[0] == "○" or ":" in texts):
        return _resolve_letter_answers(tokens[1:]) if not {"●", "■", "☑"} & set(texts) else tokens
    if any(pair in {("(", ")"), ("[", "]")} for pair in pairwise(texts)):
        return tokens
    resolved: list[AnnotatedToken] = []
    for index, token in enumerate(tokens):
        next_token = tokens[index + 1] if index + 1 < len(tokens) else None
        if not _is_letter_answer(resolved, token, next_token):
            resolved.append(token)
        elif resolved[-1].text == "(":
            resolved.append(AnnotatedToken(token.start, token.end, _LETTER_SIGNS[token.text]))
        elif next_token is None or next_token.is_mention or not next_token.is_alphanumeric:
            resolved += [AnnotatedToken(token.start, token.end, text) for text in ("(", _LETTER_SIGNS[token.text], ")")]
        else:
            resolved.append(token)
    # One sign after two bare substances answers both: "drinking, smoking (-)".
    for index in range(1, len(resolved) - 3):
        neighbors = resolved[index - 1], resolved[index + 1]
        if (
            _is_list_separator(resolved[index])
            and all(token.is_substance_mention and not token.meaning.states_use for token in neighbors)
            and resolved[index + 2].text + resolved[index + 3].text == "(-"
        ):
            resolved[index] = replace(resolved[index], text="/", meaning=NO_MEANING)
    return resolved


def _is_letter_answer(
    preceding: Sequence[AnnotatedToken], token: AnnotatedToken, next_token: AnnotatedToken | None
) -> bool:
    if token.text not in _LETTER_SIGNS:
        return False
    if next_token and (next_token.number is not None or (next_token.text == "/" and next_token.start == token.end)):
        return False
    label = next(
        (other for other in reversed(preceding) if other.text not in {":", "("} and not is_particle(other)), None
    )
    if label is None or label.meaning.unit:
        return False
    return label.is_mention or (label.is_plain and token.text in "ox")


def _drop_reason_clauses(tokens: list[AnnotatedToken]) -> list[AnnotatedToken]:
    """In "alcohol, because it disagrees, not-drink" the negation has no subject, so it applies to the substance."""
    dropped_indexes: set[int] = set()
    mention_index = terminator_index = None
    for index, token in enumerate(tokens):
        meaning = token.meaning
        if token.is_mention:
            is_bare = token.is_substance_mention and not (meaning.is_verb or meaning.status or meaning.modifier)
            mention_index, terminator_index = index if is_bare else None, None
        elif mention_index is None:
            continue
        elif meaning.is_terminator:
            terminator_index = index
        elif terminator_index and meaning.modifier in NEGATIONS and meaning.direction is Direction.BACKWARD:
            dropped_indexes.update(range(mention_index + 1, terminator_index + 1))
            mention_index = None
        else:
            is_dated = token.number is not None or meaning.modifier in (Modifier.STOPPED, Modifier.PAST)
            changes_subject = token.is_plain if terminator_index else meaning.is_affirmation
            if is_dated or changes_subject or not token.is_alphanumeric:
                mention_index = None
    return [token for index, token in enumerate(tokens) if index not in dropped_indexes]


def _propagate_never(tokens: list[AnnotatedToken]) -> list[AnnotatedToken]:
    """Rewrite "in-life cigarettes not-smoked" as "cigarettes never-smoked"."""
    tokens = list(tokens)
    for index in range(len(tokens) - 1):
        token = tokens[index]
        if (
            token.meaning.modifier is Modifier.NEVER
            and not token.meaning.direction
            and tokens[index + 1].is_alphanumeric
        ):
            clause_ends = (
                other_index
                for other_index, other in enumerate(tokens[index + 1 :], index + 1)
                if other.meaning.is_terminator or other.meaning.direction or other.text in ":;"
            )
            end = next(clause_ends, None)
            if end and tokens[end].meaning.modifier in NEGATIONS:
                tokens[index], tokens[end] = token.with_meaning(FILLER), _with_modifier(tokens[end], Modifier.NEVER)
    return tokens


def _propagate_tense(tokens: list[AnnotatedToken]) -> list[AnnotatedToken]:
    """Give a substance the tense that follows it: "cigarettes ... smoked", "smoking and drinking-history"."""
    tokens = list(tokens)
    for index, token in enumerate(tokens):
        if (
            index > 1
            and token.meaning.modifier is Modifier.HISTORICAL
            and token.is_substance_mention
            and _is_list_separator(tokens[index - 1])
            and _is_bare_substance(tokens[index - 2])
        ):
            tokens[index - 2] = _with_modifier(tokens[index - 2], Modifier.HISTORICAL)
        if token.meaning.status is UseStatus.PAST and not token.is_mention:
            for other_index in range(index - 1, -1, -1):
                meaning = tokens[other_index].meaning
                if meaning.is_terminator or (meaning.is_mention and not meaning.smoking_product):
                    break
                if meaning.smoking_product and not meaning.status:
                    tokens[other_index] = tokens[other_index].with_meaning(meaning._replace(status=UseStatus.PAST))
    return tokens


def _is_bare_substance(token: AnnotatedToken) -> bool:
    return token.is_mention and token.meaning._replace(smoking_product=None, is_alcohol=False) == NO_MEANING


def _propagate_experiencer(tokens: list[AnnotatedToken]) -> list[AnnotatedToken]:
    """A relative is the experiencer of the relative clause before it and, with a topic particle, of what follows."""
    tokens = list(tokens)
    topic_experiencer = None
    for index, token in enumerate(tokens):
        meaning = token.meaning
        if meaning.experiencer or token.text in {",", ";"}:
            is_topic = index + 1 < len(tokens) and tokens[index + 1].meaning.is_experiencer_link and not meaning.section
            topic_experiencer = meaning.experiencer if is_topic else None
            previous = tokens[index - 1].meaning if index else NO_MEANING
            if meaning.names_other_person and previous.is_experiencer_link and previous.is_affirmation:
                for mention_index in _find_preceding_mentions(tokens, index):
                    tokens[mention_index] = _with_experiencer(tokens[mention_index], meaning.experiencer)
        elif topic_experiencer and token.is_mention:
            tokens[index] = _with_experiencer(token, topic_experiencer)
    return tokens


def _resolve_history_headers(tokens: list[AnnotatedToken]) -> list[AnnotatedToken]:
    """A family history header applies to the list before it. A history negated as a whole applies to nothing."""
    tokens = list(tokens)
    for index, token in enumerate(tokens):
        section = token.meaning.section
        if section not in (Section.FAMILY, Section.HISTORY):
            continue
        meanings = (other.meaning for other in tokens[index + 1 :])
        following = next(
            (
                meaning
                for meaning in meanings
                if meaning.is_mention or meaning.experiencer or meaning.modifier or meaning.is_affirmation
            ),
            NO_MEANING,
        )
        has_colon = any(other.text == ":" for other in tokens[index + 1 : index + 2])
        starts_list = following.is_mention or following.experiencer or has_colon
        mention_indexes = _find_preceding_mentions(tokens, index)
        if mention_indexes and section is Section.FAMILY and not starts_list:
            tokens[index] = predicate = token.with_meaning(_HISTORY_PREDICATE)
            for mention_index in mention_indexes:
                if is_subject(tokens, mention_index, predicate):
                    tokens[mention_index] = _with_experiencer(tokens[mention_index], Experiencer.FAMILY)
        elif not mention_indexes and following.modifier is Modifier.NEGATED and following.direction:
            tokens[index] = token.with_meaning(IGNORED)
    return tokens


def _propagate_imperative(tokens: list[AnnotatedToken]) -> list[AnnotatedToken]:
    """An imperative ending makes its sentence hypothetical, except a first clause that reports an amount."""
    meanings = (token.meaning for token in reversed(tokens) if token.is_alphanumeric and not is_particle(token))
    ending = next(meanings, NO_MEANING)
    if ending.modifier is Modifier.HYPOTHETICAL and ending.direction is Direction.BOTH:
        end = next((index for index, token in enumerate(tokens) if token.meaning.is_terminator), 0)
        clause = [token.meaning for token in tokens[:end]]
        is_report = any(meaning.unit for meaning in clause) and any(meaning.is_affirmation for meaning in clause)
        start = end if is_report and not any(meaning.modifier or meaning.is_bound for meaning in clause) else 0
        return [
            _with_modifier(token, Modifier.HYPOTHETICAL) if token.is_mention and index >= start else token
            for index, token in enumerate(tokens)
        ]
    return tokens


def _find_preceding_mentions(tokens: Sequence[AnnotatedToken], end: int) -> list[int]:
    """Return the indexes of the mentions in the clause that ends before `tokens[end]`."""
    start = end
    while start > 0 and not _is_clause_boundary(tokens[start - 1]):
        start -= 1
    return [index for index in range(start, end) if tokens[index].is_mention]


def _is_clause_boundary(token: AnnotatedToken) -> bool:
    meaning = token.meaning
    return token.text == ";" or bool(meaning.is_terminator or meaning.direction or meaning.experiencer)
