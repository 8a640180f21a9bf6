"""Resolve the direction of each modifier, and decide which mentions lie in its scope."""

from collections.abc import Iterator, Sequence

from chartsift.languages.meanings import (
    NEGATIONS,
    Conjunction,
    Direction,
    Link,
    Marker,
    Modifier,
    Position,
    Scope,
    UseStatus,
)
from chartsift.languages.predicates import is_subject
from chartsift.languages.tokens import AnnotatedToken
from chartsift.nlp.traversal import (
    LEFT,
    MAX_ENTRY_WORDS,
    MAX_TOKEN_DISTANCE,
    PHRASE_BOUNDARIES,
    RIGHT,
    Step,
    find_neighbor,
    get_window,
    iter_phrase,
)
from chartsift.schema.enums import Factor

NON_AFFIRMATIVE_MODIFIERS = NEGATIONS | {Modifier.UNKNOWN, Modifier.POSSIBLE}
_STATUS_CHANGES = frozenset({Modifier.STOPPED, Modifier.CURRENT})
_TENSES = _STATUS_CHANGES | {Modifier.PAST}
_LABEL_SEPARATORS = frozenset({":", "-"})
# The maximum number of plain words between a modifier and a mention, within one comma-separated phrase.
_MAX_SCOPE_WORDS = {Scope.WORD: 1, Scope.CLAUSE: 6, Scope.LIST: 8}


def resolve_directions(tokens: Sequence[AnnotatedToken]) -> None:
    """Set each modifier's direction in place. One that ends its clause points backward: "Tobacco: no"."""
    for index, token in enumerate(tokens):
        meaning = token.meaning
        if not meaning.modifier or meaning.direction is Direction.BACKWARD:
            continue
        left, right = find_neighbor(tokens, index, LEFT), find_neighbor(tokens, index, RIGHT)
        is_answer = left is not None and left.text in _LABEL_SEPARATORS
        if meaning.modifier is Modifier.NEVER and meaning.scope is Scope.LIST and left and left.text == ",":
            continue  # "Smoker, no other history"
        if (
            right is None
            or (right.text in PHRASE_BOUNDARIES and right.text != "(")
            or (right.meaning.is_terminator and left is not None)
            or (is_answer and (right.text in {"(", "-"} or right.meaning.conjunction))
        ):
            keeps_scope = meaning.direction is Direction.BOTH or (
                meaning.modifier in _STATUS_CHANGES and meaning.scope is Scope.LIST
            )
            scope = Scope.LIST if is_answer else meaning.scope if keeps_scope else Scope.WORD
            token.meaning = meaning._replace(direction=Direction.BACKWARD, scope=scope)
        elif is_answer and meaning.modifier in (Modifier.NEVER, Modifier.UNKNOWN) and not right.is_mention:
            token.meaning = meaning._replace(direction=Direction.BACKWARD)
        elif is_answer and meaning.modifier is Modifier.POSSIBLE and not right.is_mention:
            token.meaning = meaning._replace(direction=Direction.FORWARD)
        elif meaning.direction is Direction.BOTH:
            has_right_target = right.text == ":" or right.is_mention or right.meaning.is_other_substance
            is_backward = not has_right_target and any(other.is_mention for other in iter_phrase(tokens, index, LEFT))
            token.meaning = meaning._replace(direction=Direction.BACKWARD if is_backward else Direction.FORWARD)


def is_self_asserting(tokens: Sequence[AnnotatedToken], index: int, subtype_asserts: bool = True) -> bool:
    """Return whether a list entry makes an assertion of its own, as the second in "denies alcohol, smokes daily"."""
    meaning = tokens[index].meaning
    if meaning.is_verb or (meaning.unit and not meaning.is_topic) or (subtype_asserts and meaning.subtype):
        return True
    entry = list(_iter_list_entry(tokens, index))
    if not subtype_asserts and any(token.meaning.subtype or token.meaning.marker is Marker.TYPE for token in entry):
        entry = [
            token for token in entry if not (token.meaning.subtype or token.meaning.marker or token.number in {1, 2})
        ]
    return any(_is_assertive(token) or (not meaning.condition and token.meaning.modifier in _TENSES) for token in entry)


def find_modifiers(tokens: Sequence[AnnotatedToken], index: int, step: Step) -> Iterator[Modifier]:
    """Yield the modifiers on one side of `tokens[index]` whose scope includes it."""
    facing_direction, opening, closing = (
        (Direction.FORWARD, ")", "(") if step == LEFT else (Direction.BACKWARD, "(", ")")
    )
    window = get_window(tokens, index, step)
    if not any(token.meaning.modifier for token in window):
        return
    path = _ScopePath(tokens, index, step)
    depth = 0
    for token in window:
        meaning = token.meaning
        is_negation = meaning.modifier in NEGATIONS
        if token.text == opening:
            depth += 1
        elif token.text == closing:
            if not depth and step == RIGHT:
                path.phrase_word_count += 1
            depth = max(0, depth - 1)
        elif depth and (step == LEFT or path.word_count or token.is_mention or token.is_plain):
            path.word_count += step == RIGHT
            continue
        elif meaning.modifier and not token.is_mention and (meaning.direction or Direction.FORWARD) is facing_direction:
            if path.is_in_scope(token):
                yield meaning.modifier
            elif meaning.is_predicate and is_negation:
                return
            path.has_negation |= is_negation and not meaning.conjunction
        elif step == RIGHT and is_negation and not meaning.conjunction:
            return
        if token.text == ";" or meaning.is_terminator or not path.extend(token):
            return


class _ScopePath:
    """The tokens between a target and a candidate modifier, collected outward from the target."""

    def __init__(self, tokens: Sequence[AnnotatedToken], index: int, step: Step) -> None:
        self._tokens, self._index, self._step, self._target = tokens, index, step, tokens[index].meaning
        self.word_count = self.phrase_word_count = self._comma_count = 0
        self.has_negation = self._has_and = self._has_or = self._has_affirmation = self._ends_with_comma = False
        self._last_mention: AnnotatedToken | None = None
        self._path: list[AnnotatedToken] = []

    def extend(self, token: AnnotatedToken) -> bool:
        """Append `token`. Return False if no modifier beyond it can have the target in scope."""
        self._path.append(token)
        meaning = token.meaning
        if token.text == ",":
            if self.phrase_word_count > MAX_ENTRY_WORDS + (self._comma_count > 0):
                return False
            self._comma_count, self.phrase_word_count = self._comma_count + 1, 0
        elif token.text[0] == "," and self._step == RIGHT:
            return False  # a term that starts a new clause
        elif meaning.conjunction:
            self._has_and |= meaning.conjunction is Conjunction.AND
            # An "or" before a comma closed an earlier list.
            self._has_or |= meaning.conjunction is Conjunction.OR and (not self._comma_count or self._step == RIGHT)
            self.phrase_word_count = min(self.phrase_word_count, MAX_ENTRY_WORDS)
        elif token.is_plain_or_ignored:
            self.phrase_word_count, self.word_count = self.phrase_word_count + 1, self.word_count + 1
        elif token.is_mention:
            self._last_mention = token
        self._has_affirmation |= meaning.is_affirmation or (self._step == LEFT and meaning.link is Link.SINCE)
        self.word_count += token.text == ":" and self._step == LEFT
        self._ends_with_comma = token.text == "," or (
            self._ends_with_comma and (meaning.is_filler or meaning.bystander_position is Position.BEFORE)
        )
        return self.phrase_word_count <= _MAX_SCOPE_WORDS[Scope.LIST]

    def is_in_scope(self, modifier_token: AnnotatedToken) -> bool:
        """Return whether the modifier at the end of the path applies to the target."""
        if modifier_token.meaning.is_predicate:
            return is_subject(self._tokens, self._index, modifier_token)
        modifier, scope = modifier_token.meaning.modifier, modifier_token.meaning.scope or Scope.CLAUSE
        tokens, index, target, last_mention = self._tokens, self._index, self._target, self._last_mention
        is_rightward, comma_count, word_count = self._step == RIGHT, self._comma_count, self.word_count
        if (word_count if scope is Scope.WORD else self.phrase_word_count) > _MAX_SCOPE_WORDS[scope]:
            return False
        if self._has_nearer_target(modifier):
            return False
        is_adjacent_predicate = is_rightward and not (comma_count or word_count or last_mention)
        if self._has_affirmation and not is_adjacent_predicate and modifier in NON_AFFIRMATIVE_MODIFIERS:
            return False
        if is_rightward and self._ends_with_comma and comma_count == 1 and not (last_mention or word_count):
            return True
        if is_rightward and comma_count and (word_count > 2 * comma_count or self._entry_has_plain_word()):
            return False
        is_separated = last_mention or word_count or is_rightward or target.status is UseStatus.PAST
        is_advice = modifier is Modifier.HYPOTHETICAL and target.is_topic and not word_count
        is_in_list = comma_count or (self._has_and and is_separated and not is_advice)
        if modifier is Modifier.HYPOTHETICAL and not is_rightward and self._is_quantified_risk():
            return scope is Scope.LIST
        is_list = scope is Scope.LIST or (modifier in NEGATIONS and _is_list_closed_by_or(tokens, index))
        if is_in_list and modifier is not Modifier.HISTORICAL and is_self_asserting(tokens, index, not is_list):
            return not is_rightward and self._has_or and not self._has_and
        if last_mention and not (comma_count or self._has_and or self._has_or) and scope is Scope.WORD:
            return last_mention.meaning.is_same_concept(target) or tokens[index + self._step].text == "/"
        return not comma_count or self._crosses_commas(modifier, scope)

    def _is_quantified_risk(self) -> bool:
        """As the last entry is in "risk of stroke 2% and of infarction 1%"."""
        if self._target.condition in (None, Factor.STENOSIS):
            return False
        sides = self._path, _iter_list_entry(self._tokens, self._index)
        return all(any(token.text == "%" for token in side) for side in sides)

    def _crosses_commas(self, modifier: Modifier | None, scope: Scope) -> bool:
        if self._target.status or self.has_negation or scope is Scope.WORD:
            return False
        if scope is Scope.LIST:
            return True
        if modifier not in NEGATIONS:
            return False
        if self._step == LEFT and (self._has_or or _is_list_closed_by_or(self._tokens, self._index)):
            return True
        # "No HTN, DM, AF" negates all three, if the entries are bare, of one category, and have no other negation.
        return (
            self._last_mention is not None
            and bool(self._last_mention.meaning.condition) == bool(self._target.condition)
            and not (self.word_count or self._entry_has_plain_word())
            and sum(token.meaning.modifier in NEGATIONS for token in self._tokens) == 1
        )

    def _entry_has_plain_word(self) -> bool:
        return any(token.is_plain for token in _iter_list_entry(self._tokens, self._index))

    def _has_nearer_target(self, modifier: Modifier | None) -> bool:
        """Return whether `modifier` applies only to something between it and the target."""
        target, last_mention, is_rightward = self._target, self._last_mention, self._step == RIGHT
        if modifier in (Modifier.HYPOTHETICAL, Modifier.STOPPED) and not is_rightward and target.is_verb:
            texts = [token.text for token in self._path]
            if texts.count("(") > texts.count(")"):
                return True  # "advised to quit (smokes 20 a day)"
        if modifier is Modifier.HYPOTHETICAL and not is_rightward:
            return _is_underlying_condition(self._tokens[self._index], self._path)
        if modifier is Modifier.UNKNOWN and is_rightward and target.condition:
            # "AF of unknown duration"
            return self.word_count > 0 and not any(token.text in _LABEL_SEPARATORS for token in self._path)
        if modifier is Modifier.PAST and is_rightward:
            return _ends_with_second_amount(self._path)
        if modifier in NEGATIONS and target.condition and not is_rightward and self._has_and and self.word_count:
            # "Diabetes without complications and hypertension"
            position = self._index - len(self._path) - 2
            is_postmodifier = position >= 0 and self._tokens[position].meaning.condition
            if is_postmodifier and not self._has_or:
                return True
        if modifier in NEGATIONS and last_mention:
            if not is_rightward and self._has_and and not self._has_or:
                # "Did not smoke and seldom drank"
                return target.status in (UseStatus.CURRENT, UseStatus.PAST) and not last_mention.meaning.status
            if is_rightward and target.condition and self._comma_count and not last_mention.meaning.condition:
                # "History: hypertension, smoking: no"
                sides = self._path, get_window(self._tokens, self._index, LEFT)
                return all(any(token.text == ":" for token in side) for side in sides)
            if is_rightward and not (self._comma_count or self._has_or or self._has_and):
                # "Smoker 5 a day alcohol none"
                return target.states_use and not last_mention.meaning.is_same_concept(target)
        if modifier not in _STATUS_CHANGES:
            return False
        if is_rightward:
            has_other_concept = last_mention is not None and not last_mention.meaning.is_same_concept(target)
            is_list = any(token.text in {",", "/", "+", "-"} or token.meaning.conjunction for token in self._path[:2])
            return has_other_concept and (self._ends_with_comma or not is_list)
        if not (self._comma_count or self._has_and):
            return False
        # "Quit tobacco, alcohol" is a list; "quit 2 years ago, alcohol" is not.
        nearest = next(
            token for token in reversed(self._path) if not token.meaning.is_filler or token.meaning.conjunction
        )
        has_object = nearest.is_mention or nearest.meaning.is_other_substance
        return modifier is Modifier.STOPPED and (
            not has_object or any(token.number is not None for token in self._path)
        )


def _iter_list_entry(tokens: Sequence[AnnotatedToken], index: int) -> Iterator[AnnotatedToken]:
    """Yield the other tokens of the list entry that contains `tokens[index]`."""
    for step in (LEFT, RIGHT):
        for token in iter_phrase(tokens, index, step):
            if token.meaning.conjunction or token.meaning.modifier in NEGATIONS or (step == LEFT and token.text == ":"):
                break
            yield token


def _is_assertive(token: AnnotatedToken) -> bool:
    meaning = token.meaning
    has_condition_attribute = (
        meaning.marker or meaning.subtype or meaning.stage is not None or meaning.grade is not None
    )
    return token.number is not None or bool(
        meaning.is_affirmation or meaning.is_frequency or meaning.unit or has_condition_attribute
    )


def _is_list_closed_by_or(tokens: Sequence[AnnotatedToken], index: int) -> bool:
    word_count = 0
    for token in tokens[max(0, index - 2) : index + MAX_TOKEN_DISTANCE]:
        meaning = token.meaning
        if meaning.conjunction is Conjunction.OR:
            return True
        word_count = 0 if token.text == "," else word_count + token.is_plain
        starts_clause = meaning.is_terminator or meaning.is_affirmation or meaning.modifier
        if word_count > MAX_ENTRY_WORDS or token.text == ";" or (token.start > tokens[index].start and starts_clause):
            break
    return False


def _ends_with_second_amount(path: Sequence[AnnotatedToken]) -> bool:
    """In "ten a day against thirty before", the tense applies only to the second amount."""
    tokens = [token for token in path if not token.is_only_filler]
    return any(token.meaning.is_time_unit for token in tokens[:-1]) and 0 < (tokens[-1].number or 0) < 1000


def _is_underlying_condition(target: AnnotatedToken, path: Sequence[AnnotatedToken]) -> bool:
    """Return whether `target` is the cause of the preceding condition, and so is factual: "prevent stroke in AF"."""
    if target.meaning.condition in (None, Factor.DIZZINESS):
        return False
    for distance, token in enumerate(path):
        meaning = token.meaning
        if meaning.condition:
            return distance > 0 and not meaning.is_same_concept(target.meaning)
        if meaning.conjunction or not (meaning.is_filler or meaning.bystander_position):
            break
    return False
