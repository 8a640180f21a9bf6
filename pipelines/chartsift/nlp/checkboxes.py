"""Replace a form's check boxes with the options that are checked."""

from collections.abc import Sequence
from itertools import dropwhile, pairwise, takewhile
from typing import NamedTuple

from chartsift.languages.meanings import AFFIRMATION, NEGATIONS, Direction, Meaning, Modifier, Scope
from chartsift.languages.tokens import AnnotatedToken
from chartsift.nlp.fields import create_token_after, find_label_start

UNCHECKED_BOXES, CHECKED_BOXES = frozenset("☐□○◻❏◯⬜❑"), frozenset("☑☒■●◼▣✓✔√◉⦿⊠✅")
CLOSING_BRACKETS = {"(": ")", "[": "]"}
BLANK_FIELD = Meaning(modifier=Modifier.UNKNOWN, direction=Direction.BACKWARD, scope=Scope.CLAUSE)
_CHECK_MARKS = frozenset({*"xхvo*•○●■✓✔√✗✘"})
_BULLETS = frozenset("□○■●")
_OPTION_SEPARATORS = frozenset("|;,/")


class _Checkbox(NamedTuple):
    token_count: int
    is_checked: bool


def resolve_checkboxes(tokens: list[AnnotatedToken]) -> list[AnnotatedToken]:
    """Keep only the checked options. A field with no checked option becomes a blank."""
    segments: list[list[AnnotatedToken]] = [[]]
    states: list[bool] = []
    if _starts_with_bullet(tokens):
        return tokens[1:]
    texts = [token.text for token in tokens]
    # Beside an empty box, "(+)" is a check mark and not a sign.
    has_empty_box = any(pair in CLOSING_BRACKETS.items() for pair in pairwise(texts))
    check_marks = _CHECK_MARKS | {"+"} if has_empty_box else _CHECK_MARKS
    index = 0
    while index < len(tokens):
        if checkbox := _match_checkbox(tokens, index, check_marks):
            segments.append([])
            states.append(checkbox.is_checked)
        else:
            segments[-1].append(tokens[index])
        index += checkbox.token_count if checkbox else 1
    if not states:
        return tokens
    if states == [False] and not segments[0] and not any(token.number or _is_option(token) for token in segments[1]):
        return []  # "[ ] I smoke: ... a day"
    if not any(token.is_alphanumeric for token in segments[-1]):
        segments = _regroup_trailing_checkboxes(segments[:-1])
    elif len(states) > 1 and segments[0] and _is_option(segments[0][-1]):
        return _resolve_embedded_options(tokens, segments)
    resolved, is_filled = segments[0], False
    last_mention = None
    for option, is_checked in zip(segments[1:], states, strict=True):
        last_mention = next((token for token in option if token.is_mention), last_mention)
        colon_index = next((index for index, token in enumerate(option) if token.text == ":"), None)
        option_end = len(option) if colon_index is None or colon_index < 2 else find_label_start(option, colon_index)
        may_have_comment = option is segments[-1] and not is_checked
        comment_start = _find_comment_start(option[:option_end]) if may_have_comment else option_end
        if is_checked and option:
            if (
                not resolved
                and last_mention
                and all(token.meaning.modifier and not token.is_mention for token in option)
            ):
                # A bare "quit" refers to the substance in the preceding option.
                topic = last_mention.meaning.to_substance_topic()
                resolved = [AnnotatedToken(option[0].start, option[0].end, last_mention.text, topic)]
            if option[0].is_mention and not option[0].meaning.status and len(option[:option_end]) == 1:
                option[0].answer = True
            if resolved and resolved[-1].text != ":":
                resolved.append(create_token_after(resolved[-1], "," if is_filled else ":"))
            has_separator = option_end < len(option) and option[option_end - 1].text in {",", "-"}
            resolved += option[: option_end - has_separator]
        is_filled |= is_checked
        if comment_start < option_end and not resolved and option[0].is_substance_mention:
            # "[ ] Alcohol - quit in 2015"
            resolved, is_filled = (
                [option[0], create_token_after(option[0], ":"), *option[comment_start:option_end]],
                True,
            )
        elif comment_start < option_end:
            separator = create_token_after(option[0], "," if is_filled else ";")
            resolved = [*_close_field(resolved, is_filled), separator, *option[comment_start:option_end]]
            is_filled = True
        # In "[ ] Quit, date: ____", the label belongs to the option that is not checked.
        is_own_label = option_end < len(option) and not is_checked and option[option_end - 1].text in {",", "-"}
        if (next_label := option[option_end:]) and not (is_own_label and not _has_value(next_label)):
            resolved = [*_close_field(resolved, is_filled), create_token_after(option[0], ";"), *next_label]
            is_filled = option is segments[-1] or _has_value(next_label)
    return _close_field(resolved, is_filled)


def count_checkboxes(tokens: Sequence[AnnotatedToken]) -> int:
    return sum(_match_checkbox(tokens, index) is not None for index in range(len(tokens)))


def starts_with_checkbox(tokens: Sequence[AnnotatedToken]) -> bool:
    return bool(tokens) and _match_checkbox(tokens, 0) is not None and not _starts_with_bullet(tokens)


def _starts_with_bullet(tokens: Sequence[AnnotatedToken]) -> bool:
    """A single circle or square before a field is a bullet."""
    return (
        bool(tokens)
        and tokens[0].text in _BULLETS
        and any(token.text == ":" for token in tokens)
        and not any(token.text == "_" for token in tokens)
        and count_checkboxes(tokens) == 1
    )


def _is_option(token: AnnotatedToken) -> bool:
    return token.meaning == AFFIRMATION or (token.meaning.modifier in NEGATIONS and not token.is_mention)


def _resolve_embedded_options(
    tokens: list[AnnotatedToken], segments: list[list[AnnotatedToken]]
) -> list[AnnotatedToken]:
    """Resolve boxes that follow their options and precede more text: "Smoker: yes [x] no [ ] 10 a day"."""
    first, *_, rest = segments
    options = tokens[: -len(rest)]
    if len(first) == 1:
        return resolve_checkboxes([*rest, create_token_after(rest[-1], ":"), *options])
    return [*resolve_checkboxes(options), create_token_after(options[-1], ","), *rest]


def _match_checkbox(
    tokens: Sequence[AnnotatedToken], index: int, check_marks: frozenset[str] = _CHECK_MARKS
) -> _Checkbox | None:
    text = tokens[index].text
    if text in CLOSING_BRACKETS:
        following = [token.text for token in tokens[index + 1 : index + 3]]
        if following[:1] == [CLOSING_BRACKETS[text]]:
            return _Checkbox(2, False)
        if following[1:] == [CLOSING_BRACKETS[text]] and (following[0] in check_marks or following[0][0] == "_"):
            return _Checkbox(3, following[0] in check_marks)
    return _Checkbox(1, text in CHECKED_BOXES) if text in UNCHECKED_BOXES or text in CHECKED_BOXES else None


def _find_comment_start(option: Sequence[AnnotatedToken]) -> int:
    """Return the index of free text after the last option, as in "[ ] no - 4 cans a week", or `len(option)`."""
    has_cessation = any(token.meaning.modifier is Modifier.STOPPED for token in takewhile(_is_word, option))
    if has_cessation or any(token.text == "_" for token in option):
        return len(option)
    for index, token in enumerate(option[1:], 1):
        if token.text in {",", ";", "-", "("}:
            has_value = any(other.number is not None or other.meaning.is_affirmation for other in option[index:])
            return index + 1 if has_value else len(option)
        if token.number is not None and option[index - 1].meaning.modifier is Modifier.NEGATED:
            return index
    return len(option)


def _has_value(field: Sequence[AnnotatedToken]) -> bool:
    return any(map(_is_word, takewhile(lambda token: token.text != ":", reversed(field))))


def _is_word(token: AnnotatedToken) -> bool:
    return token.is_alphanumeric


def _regroup_trailing_checkboxes(segments: list[list[AnnotatedToken]]) -> list[list[AnnotatedToken]]:
    """Separate the label from the first option where boxes follow their options: "Smoker: yes [x] no [ ]"."""
    first = segments[0]
    others = [list(dropwhile(lambda token: token.text in _OPTION_SEPARATORS, option)) for option in segments[1:]]
    colon_index = max((index for index, token in enumerate(first) if token.text == ":"), default=None)
    label_end = max(0, len(first) - 1) if colon_index is None else colon_index + 1
    if label_end == len(first) and colon_index is not None:
        return [[], first[:colon_index], *others]
    return [first[:label_end], first[label_end:], *others]


def _close_field(field: list[AnnotatedToken], is_filled: bool) -> list[AnnotatedToken]:
    return field if is_filled or not field else [*field, create_token_after(field[-1], "_", BLANK_FIELD)]
