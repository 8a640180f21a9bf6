"""Find the subjects of a predicate in a verb-final language."""

from collections.abc import Sequence

from chartsift.languages.meanings import Modifier, Scope
from chartsift.languages.tokens import AnnotatedToken
from chartsift.schema.enums import Experiencer

LIST_SEPARATORS = frozenset({",", "/", "·", "ㆍ", "‧", "・"})
# The maximum number of plain words between a subject and its predicate.
_MAX_SUBJECT_DISTANCE = {Scope.WORD: 1, Scope.CLAUSE: 3, Scope.LIST: 2}
_MAX_ENTRY_WORDS = 3


def is_subject(tokens: Sequence[AnnotatedToken], index: int, predicate: AnnotatedToken) -> bool:
    """Return whether `tokens[index]` is the subject of `predicate`, or a bare entry in a list of its subjects."""
    target, modifier, scope = tokens[index], predicate.meaning.modifier, predicate.meaning.scope or Scope.CLAUSE
    predicate_index = next(other for other in range(index, len(tokens)) if tokens[other] is predicate)
    between = tokens[index:predicate_index]
    entries = _split_entries(between)
    target_entry, last_entry = entries[0][1:], entries[-1]
    clause_end = next((other for other, token in enumerate(last_entry) if _ends_clause(token)), len(last_entry))
    if _count_words(last_entry[clause_end:]):
        return False
    if len(entries) == 1:
        return _count_words(target_entry) <= _MAX_SUBJECT_DISTANCE[scope]
    if target.answer is not None or target.meaning.states_use or _count_words(target_entry) > 1:
        return False
    has_comma = any(token.text == "," for token in between)
    is_qualified = index > 0 and modifier is not Modifier.HYPOTHETICAL and _is_qualifier(tokens[index - 1])
    has_measurement = between[1].text == "(" and any(token.number is not None for token in between[2:5])
    if has_comma and (is_qualified or has_measurement or any(token.text == ":" for token in last_entry)):
        return False
    inner_tokens = [*target_entry, *(token for entry in entries[1:-1] for token in entry)]
    if any(_is_description(token) or _ends_clause(token) or token.text == ":" for token in inner_tokens):
        return False
    if any(_count_words(entry) > _MAX_ENTRY_WORDS for entry in entries):
        return False
    subject = next((token for token in last_entry if token.is_mention or token.is_plain_or_ignored), None)
    if subject is None:
        return not any(token.meaning.modifier is Modifier.CURRENT for token in last_entry)
    condition, subject_condition = target.meaning.condition, subject.meaning.condition
    is_coordinated = not has_comma and any(token.meaning.conjunction or token.text == "/" for token in between)
    if scope is Scope.WORD or modifier is Modifier.POSSIBLE:
        return is_coordinated or (not has_comma and condition is not None and subject_condition == condition)
    is_same_category = (subject.is_mention or subject.meaning.is_other_substance) and (
        bool(subject_condition) == bool(condition)
    )
    is_advice = modifier is Modifier.HYPOTHETICAL and (is_coordinated or not condition)
    return scope is Scope.LIST or is_same_category or is_advice


def _split_entries(tokens: Sequence[AnnotatedToken]) -> list[list[AnnotatedToken]]:
    """Split a list into entries, dropping parenthesised text. A second mention starts a new entry."""
    entries = [[tokens[0]]]
    open_parentheses: list[tuple[int, int]] = []
    for token in tokens[1:]:
        if token.text == "(":
            open_parentheses.append((len(entries), len(entries[-1])))
        elif token.text == ")" and open_parentheses:
            entry_count, entry_length = open_parentheses.pop()
            del entries[entry_count:], entries[-1][entry_length:]
        elif token.text in LIST_SEPARATORS or token.meaning.conjunction:
            entries.append([])
        elif token.is_mention and not token.meaning.unit and any(other.is_mention for other in entries[-1]):
            entries.append([token])
        else:
            entries[-1].append(token)
    return entries


def _is_qualifier(token: AnnotatedToken) -> bool:
    meaning = token.meaning
    return bool(meaning.is_vague_frequency or meaning.marker or meaning.duration_days or meaning.link)


def _is_description(token: AnnotatedToken) -> bool:
    meaning = token.meaning
    return token.number is not None or meaning.is_frequency or meaning.is_time_unit or meaning.states_use


def _ends_clause(token: AnnotatedToken) -> bool:
    meaning = token.meaning
    is_main_predicate = meaning.is_predicate and not token.is_mention and meaning.modifier is not Modifier.HISTORICAL
    return is_main_predicate or meaning.is_affirmation or meaning.experiencer is Experiencer.PATIENT


def _count_words(tokens: Sequence[AnnotatedToken]) -> int:
    return sum(token.is_plain_or_ignored for token in tokens)
