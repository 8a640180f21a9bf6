"""Resolve ellipses: "same for alcohol", "his wife smokes, he does not"."""

from collections.abc import Callable, Sequence

from chartsift.languages.meanings import Modifier, UseStatus, merge_meanings
from chartsift.languages.tokens import AnnotatedToken
from chartsift.nlp.context import compute_context
from chartsift.nlp.traversal import LEFT, RIGHT, iter_phrase
from chartsift.schema.enums import Experiencer

type _TokenLoader = Callable[[], Sequence[AnnotatedToken]]

_STATUS_MODIFIERS: dict[UseStatus | None, Modifier] = {
    UseStatus.NONE: Modifier.NEGATED,
    UseStatus.NEVER: Modifier.NEVER,
    UseStatus.FORMER: Modifier.STOPPED,
}
# In order of precedence.
_COPIED_MODIFIERS = (Modifier.HYPOTHETICAL, Modifier.UNKNOWN, Modifier.NEVER, Modifier.NEGATED, Modifier.STOPPED)


def resolve_ellipses(tokens: list[AnnotatedToken], load_previous_sentence: _TokenLoader) -> None:
    """Update `tokens` in place. `load_previous_sentence` is called only if an antecedent is needed from it."""
    for index, token in enumerate(tokens):
        if token.meaning.is_ellipsis and token.meaning.experiencer:
            _copy_topic(tokens, index)
        elif token.meaning.is_ellipsis:
            _copy_modifier(tokens, index, load_previous_sentence)


def _find_last_mention(tokens: Sequence[AnnotatedToken], end: int) -> int | None:
    return next((index for index in range(end - 1, -1, -1) if tokens[index].is_mention), None)


def _copy_topic(tokens: list[AnnotatedToken], index: int) -> None:
    antecedent_index = _find_last_mention(tokens, index)
    if (
        antecedent_index is not None
        and compute_context(tokens, antecedent_index).experiencer is not Experiencer.PATIENT
    ):
        # "His wife smokes and drinks; he does not" denies both.
        is_substance = tokens[antecedent_index].is_substance_mention
        antecedents = [
            tokens[antecedent_index],
            *(token for token in tokens[:index] if is_substance and token.is_substance_mention),
        ]
        topics = [token.meaning.to_topic() for token in antecedents]
        tokens[index].meaning = merge_meanings([*topics, tokens[index].meaning])


def _copy_modifier(tokens: list[AnnotatedToken], index: int, load_previous_sentence: _TokenLoader) -> None:
    left_tokens = list(iter_phrase(tokens, index, LEFT))
    phrase = [*left_tokens, *iter_phrase(tokens, index, RIGHT)]
    if any(map(_has_content, phrase)):
        return
    preceding = tokens[: index - len(left_tokens)] or load_previous_sentence()
    antecedent_index = _find_last_mention(preceding, len(preceding))
    if antecedent_index is None:
        return
    antecedent, context = preceding[antecedent_index].meaning, compute_context(preceding, antecedent_index)
    if context.experiencer is not Experiencer.PATIENT:
        return
    modifiers = {*context.modifiers, _STATUS_MODIFIERS.get(antecedent.status)}
    modifier = next((modifier for modifier in _COPIED_MODIFIERS if modifier in modifiers), None)
    for mention in (token for token in phrase if token.is_mention):
        if modifier:
            mention.meaning = mention.meaning._replace(modifier=modifier)
        elif not (context.modifiers or mention.meaning.condition or antecedent.condition):
            mention.answer = True


def _has_content(token: AnnotatedToken) -> bool:
    """Return whether `token` makes its phrase a statement of its own, and so not an ellipsis."""
    meaning = token.meaning
    return (
        token.is_plain_or_ignored
        or token.number is not None
        or bool(meaning.modifier or meaning.is_affirmation or meaning.states_use or meaning.experiencer)
    )
