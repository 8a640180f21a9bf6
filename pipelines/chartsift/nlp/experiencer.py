"""Determine the experiencer of a mention: the patient, a relative or another person."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from chartsift.languages.meanings import NO_MEANING, Position, UseStatus
from chartsift.languages.tokens import AnnotatedToken
from chartsift.nlp.traversal import LEFT, MAX_ENTRY_WORDS, MAX_TOKEN_DISTANCE, RIGHT, get_window, iter_phrase
from chartsift.schema.enums import Experiencer

_MAX_EXPERIENCER_WORDS = 14


def find_experiencer(tokens: Sequence[AnnotatedToken], index: int) -> Experiencer | None:
    """Return the experiencer that the sentence names for `tokens[index]`, or None."""
    return (
        tokens[index].meaning.experiencer
        or _find_following_experiencer(tokens, index)
        or _find_preceding_experiencer(tokens, index)
    )


def is_bystander(tokens: Sequence[AnnotatedToken], index: int) -> bool:
    """Return whether the person at `index` only accompanies or reports: "lives with his wife", "daughter says"."""
    following = next(
        (token for token in get_window(tokens, index, RIGHT) if not token.is_only_filler and token.text != ","), None
    )
    if tokens[index].meaning.section:
        # Part of a combined header, such as "Family and social history".
        follows_header = index > 1 and tokens[index - 2].meaning.section and _is_coordinator(tokens[index - 1])
        if follows_header or (following and _is_coordinator(following)):
            return True
    following_meaning = following.meaning if following else NO_MEANING
    is_subject = following_meaning.is_experiencer_link and not following_meaning.bystander_position
    if is_subject or _is_subject_with_apposition(tokens, index):
        return False
    preceding_meanings = (
        token.meaning
        for token in iter_phrase(tokens, index, LEFT)
        if not (token.meaning.experiencer or token.meaning.conjunction) and token.number is None
    )
    preceding_meaning = next(
        (meaning for meaning in preceding_meanings if meaning.bystander_position or not meaning.is_filler), NO_MEANING
    )
    return (
        preceding_meaning.bystander_position is Position.AFTER
        or following_meaning.bystander_position is Position.BEFORE
    )


def _is_coordinator(token: AnnotatedToken) -> bool:
    return token.text == "/" or bool(token.meaning.conjunction)


def _is_subject_with_apposition(tokens: Sequence[AnnotatedToken], index: int) -> bool:
    """Return whether an apposition and a relative clause follow a person: "her son, a builder who smokes"."""
    if index + 2 >= len(tokens) or tokens[index + 1].text != "," or not tokens[index + 2].is_only_filler:
        return False
    for token, following in pairwise(iter_phrase(tokens, index + 1, RIGHT)):
        meaning = token.meaning
        starts_clause = meaning.experiencer or meaning.is_affirmation or meaning.modifier or meaning.conjunction
        if starts_clause or token.is_mention or token.number is not None:
            break
        if meaning.is_experiencer_link:
            return following.meaning.is_verb or following.meaning.is_affirmation
    return False


def _find_preceding_experiencer(tokens: Sequence[AnnotatedToken], target_index: int) -> Experiencer | None:
    if not any(token.meaning.experiencer for token in get_window(tokens, target_index, LEFT)):
        return None
    target = tokens[target_index]
    word_count = depth = 0
    has_boundary = has_terminator = has_similar_mention = False
    for index in range(target_index - 1, max(-1, target_index - MAX_TOKEN_DISTANCE), -1):
        token = tokens[index]
        meaning = token.meaning
        depth = max(0, depth + (token.text == ")") - (token.text == "("))
        if depth:
            continue
        if meaning.experiencer and not token.is_mention and not is_bystander(tokens, index):
            if _governs_rest_of_sentence(tokens, index):
                return meaning.experiencer
            if _is_linked_to_preceding_mention(tokens, index):
                return None
            if not has_boundary or has_similar_mention or _extends_across_commas(tokens, index, target, has_terminator):
                return meaning.experiencer
        word_count += token.is_plain
        if token.text == ";" or word_count > _MAX_EXPERIENCER_WORDS:
            break
        # A possessive ends the scope of a modifier, but not that of a subject: "Father fell after his stroke".
        if token.text == "," or (meaning.is_terminator and not meaning.is_filler):
            has_boundary, has_terminator, has_similar_mention = True, has_terminator or token.text != ",", False
        if token.is_mention and not has_similar_mention:
            has_similar_mention = (
                bool(meaning.condition) if target.meaning.condition else meaning.is_same_concept(target.meaning)
            )
    return None


def _extends_across_commas(
    tokens: Sequence[AnnotatedToken], index: int, target: AnnotatedToken, has_terminator: bool
) -> bool:
    """As in "Father a driver, smokes" and "Her husband, a plumber, had a stroke"."""
    preceding = list(takewhile(lambda token: token.text != ";", get_window(tokens, index, LEFT)))
    starts_clause = all(token.meaning.is_filler or token.meaning.experiencer for token in preceding)
    has_description = not all(token.is_only_filler for token in iter_phrase(tokens, index, RIGHT))
    if preceding and tokens[index + 1].text == ",":
        apposition = list(iter_phrase(tokens, index + 1, RIGHT))
        if not has_description and starts_clause:
            has_description = any(token.is_plain or token.meaning.is_work for token in apposition)
        if preceding[0].meaning.is_filler and not has_terminator:
            is_in_list = any(token.text == ":" or token.number or token.meaning.is_affirmation for token in preceding)
            ends_with_comma = any(token.text == "," for token in tokens[index + 2 + len(apposition) :][:1])
            is_parenthetical = ends_with_comma and not is_in_list and any(token.is_plain for token in preceding)
            is_adjective = any(token.meaning.status is UseStatus.CURRENT for token in apposition)
            if is_adjective and (starts_clause or is_parenthetical) and any(token is target for token in apposition):
                return True
    if target.meaning.condition:
        return has_description and not any(token.is_plain or token.number for token in iter_phrase(tokens, index, LEFT))
    # A substance's noun is an entry in the patient's own list; only a verb or an adjective needs a subject.
    needs_subject = target.meaning.is_verb or target.meaning.status is not None
    return has_description and starts_clause and not has_terminator and needs_subject


def _governs_rest_of_sentence(tokens: Sequence[AnnotatedToken], index: int) -> bool:
    """As in "Father:" and "his wife, who"."""
    is_label = tokens[index + 1].text == ":" and not _is_linked_to_preceding_mention(tokens, index)
    has_relative_clause = tokens[index + 1].text == "," and tokens[index + 2].meaning.is_experiencer_link
    return is_label or has_relative_clause or _is_subject_with_apposition(tokens, index)


def _is_linked_to_preceding_mention(tokens: Sequence[AnnotatedToken], index: int) -> bool:
    """As the person in "diabetes in her mother" is."""
    window = get_window(tokens, index, LEFT)
    match [token for token in window if token.meaning.is_experiencer_link or not token.meaning.is_filler]:
        case [link, mention, *_]:
            return (link.meaning.is_experiencer_link or link.text == "(") and mention.is_mention
    return False


def _find_following_experiencer(tokens: Sequence[AnnotatedToken], target_index: int) -> Experiencer | None:
    word_count, follows_link = 0, False
    for index in range(target_index + 1, min(len(tokens), target_index + MAX_TOKEN_DISTANCE)):
        token = tokens[index]
        meaning = token.meaning
        if meaning.experiencer and not token.is_mention:
            rest = [other.meaning for other in iter_phrase(tokens, index, RIGHT)]
            ends_phrase = all(other.is_filler or other.experiencer or other.conjunction for other in rest)
            is_annotation = ends_phrase and not word_count and tokens[index - 1].text in {"(", "-", ":"}
            has_link = follows_link or (meaning.is_experiencer_link and not word_count)
            is_linked = (has_link or is_annotation) and not any(other.is_mention for other in rest)
            return meaning.experiencer if is_linked and not is_bystander(tokens, index) else None
        follows_link = meaning.is_experiencer_link or (follows_link and (meaning.is_filler or token.number is not None))
        word_count += token.is_plain
        if (
            word_count > MAX_ENTRY_WORDS
            or token.text in {";", ",", ")"}
            or meaning.is_terminator
            or meaning.is_affirmation
        ):
            break
    return None
