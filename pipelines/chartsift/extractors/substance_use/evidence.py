"""Classify what one mention of a substance asserts."""

from collections.abc import Sequence
from enum import IntEnum
from itertools import dropwhile, groupby, pairwise

from chartsift.extractors.substance_use.cessation import MIN_CESSATION_DAYS
from chartsift.extractors.substance_use.clauses import (
    Clause,
    Origin,
    asserts_use,
    describes_use,
    ends_phrase,
    split_phrases,
)
from chartsift.languages.meanings import (
    AFFIRMATION,
    CUMULATIVE_UNITS,
    NEGATIONS,
    NO_MEANING,
    Conjunction,
    Direction,
    Link,
    Modifier,
    Scope,
    Section,
    Unit,
    UsePattern,
    UseStatus,
)
from chartsift.languages.tokens import AnnotatedToken
from chartsift.nlp.context import NON_FACTUAL_MODIFIERS, Context
from chartsift.nlp.document import Sentence
from chartsift.nlp.numbers import CALENDAR_YEARS, merge_numbers
from chartsift.nlp.quantities import DAYS_PER_YEAR, Quantities

_MAX_TRAILING_NEGATION_WORDS = 4
_MAX_NEVER_DISTANCE = 5
_MAX_LIST_TOKENS = 12
_MAX_COORDINATION_DISTANCE = 6
_MAX_FIELD_VALUE_DISTANCE = 8
_MIN_LONG_DURATION_DAYS = 4 * MIN_CESSATION_DAYS
_INSTRUCTION_HOURS = frozenset({12, 24, 48, 72})
_NON_USER_STATUSES = (UseStatus.NONE, UseStatus.NEVER)
_PAST_MODIFIERS = frozenset({Modifier.PAST, Modifier.HISTORICAL})


class Evidence(IntEnum):
    """What a mention asserts. If a note's mentions conflict, the highest value determines the status."""

    VALUE = 0  # a field that has a value and implies no status
    LISTED = 1  # the bare topic, in a list
    NONE = 2
    NEVER = 3
    EVER = 4
    NARRATIVE_PAST = 5  # a rate in the past tense, which case reports use for the present
    IMPLIED = 6  # an amount or a diagnosis, with no verb
    FORMER = 7
    CURRENT = 8

    @property
    def is_negative(self) -> bool:
        return self in (Evidence.NONE, Evidence.NEVER)


def is_verb(token: AnnotatedToken) -> bool:
    """A word that can be a verb or a unit is a unit wherever its unit rule applies."""
    return token.meaning.is_verb and not token.meaning.unit


def classify_mention(
    clause: Clause, index: int, context: Context, change: Modifier | None, use: Quantities
) -> Evidence | None:
    """`change` is the clause's last status change. Return None if the mention at `index` asserts nothing."""
    mention = clause.sentence.tokens[index]
    meaning, status, modifiers = mention.meaning, mention.meaning.status, context.modifiers
    is_advice = clause.sentence.section is Section.ADVICE
    field_value = _find_field_value(clause.sentence.tokens, index)
    value_modifier = field_value.meaning.modifier if field_value else None
    is_negated = context.is_negated or (value_modifier in NEGATIONS and change is not Modifier.ATTEMPT)
    if meaning.is_topic and not (is_negated or use.amounts) and (negation := _find_trailing_negation(clause, index)):
        is_negated, modifiers = True, modifiers | {negation}
    if not (is_negated or status) and (
        _is_coordinated_with_denial(clause.sentence, index) or _shares_final_denial(clause.sentence, index)
    ):
        is_negated = True
    if use.amounts and not any(amount.value for amount in use.amounts) and status is not UseStatus.FORMER:
        is_negated = True
    is_negated = is_negated and not (_is_excepted(clause.sentence, index) and mention.answer is None)
    has_details = change or use.amounts or use.duration_days or use.period_days or mention.answer is not None
    if field_value and field_value.is_plain and not (is_negated or has_details or _has_use_assertion(clause)):
        return None
    if meaning.modifier is change is Modifier.STOPPED and (is_advice or _is_bare_entry(clause)):
        return None  # a single word for cessation is usually advice
    if change is Modifier.STOPPED and is_advice and _is_imperative(clause):
        return None
    if is_negated and _denies_cessation(clause):
        return Evidence.CURRENT
    if (
        is_negated
        and (is_advice or _has_hour_limit(clause, index))
        and not (status or is_verb(mention) or mention.answer is False)
    ):
        return None
    negates_use = is_negated and modifiers.isdisjoint({Modifier.ATTEMPT, Modifier.STOPPED})
    if change is Modifier.ATTEMPT and status not in (UseStatus.FORMER, *_NON_USER_STATUSES) and not negates_use:
        return Evidence.CURRENT
    is_denial = is_negated or status in (UseStatus.NONE, UseStatus.FORMER) or change is Modifier.STOPPED
    if is_denial and status is not UseStatus.NEVER and any(token.meaning.is_partial_denial for token in clause.tokens):
        return Evidence.CURRENT  # "none since admission", "does not smoke indoors"
    if status is UseStatus.FORMER:
        return None if context.is_negated else Evidence.CURRENT if change is Modifier.CURRENT else Evidence.FORMER
    if is_negated or status in _NON_USER_STATUSES:
        return _classify_negation(clause, mention, modifiers, change, use)
    is_present_verb = is_verb(mention) and status is not UseStatus.PAST
    if change is Modifier.CURRENT or (is_present_verb and modifiers.isdisjoint({Modifier.STOPPED, Modifier.PAST})):
        return Evidence.CURRENT
    if change is Modifier.STOPPED or (
        Modifier.STOPPED in modifiers and not change and not clause.has_modifier(Modifier.STOPPED)
    ):
        return Evidence.FORMER
    if Modifier.CURRENT in modifiers:
        return Evidence.CURRENT
    if (
        Modifier.PAST in (*modifiers, value_modifier)
        or any(map(_marks_past, split_phrases(clause.tokens)))
        or clause.has_link(Link.UNTIL)
        or (use.is_closed_range and not clause.has_modifier(Modifier.CURRENT))
    ):
        return Evidence.FORMER
    if status is UseStatus.PAST:
        return _classify_past_tense(clause, use)
    is_finding = meaning.use_pattern is UsePattern.DISORDER or (
        use.amounts
        and (clause.traits.amount_in_advice_is_use or any(token.meaning.is_affirmation for token in clause.tokens))
    )
    if is_advice and not status and not is_finding:
        return None
    return _classify_tenseless(clause, index, modifiers, use, field_value)


def _has_hour_limit(clause: Clause, index: int) -> bool:
    """Return whether a denial is an instruction for a fixed number of hours: "no alcohol for 24 hours"."""
    mention = clause.sentence.tokens[index]
    first, *others = split_phrases(clause.sentence.tokens)
    phrase = next((phrase for phrase in others if any(token is mention for token in phrase)), first)
    is_fronted = not any(token.is_plain or token.is_mention for token in first)
    return clause.origin is Origin.PROSE and any(
        count.number in _INSTRUCTION_HOURS and unit.meaning.unit is Unit.OTHER
        for count, unit in pairwise([*first, *phrase] if is_fronted else phrase)
    )


def _is_bare_entry(clause: Clause) -> bool:
    """Return whether the clause's sentence has only mentions, outside the patient's history."""
    sentence = clause.sentence
    is_history = clause.origin is not Origin.PROSE or sentence.section in (Section.SOCIAL, Section.HISTORY)
    return not is_history and all(token.is_mention for token in sentence.tokens if token.is_alphanumeric)


def _is_excepted(sentence: Sentence, index: int) -> bool:
    """As the mention in "apart from tobacco, no bad habits" is."""
    previous = next((token for token in reversed(sentence.tokens[:index]) if not token.is_only_filler), None)
    return previous is not None and previous.meaning.is_terminator and previous.meaning.is_affirmation


def _is_imperative(clause: Clause) -> bool:
    """As the goal "Quit smoking" is, with no subject and no date."""
    words = [token for token in clause.sentence.tokens if token.is_alphanumeric]
    return words[0].meaning.modifier is Modifier.STOPPED and all(token.number is None for token in words)


def _denies_cessation(clause: Clause) -> bool:
    """As the second clause of "gave up alcohol but not tobacco" does."""
    preceding = clause.sentence.tokens[: clause.positions[0].token_index]
    words = [token for token in clause.tokens if token.is_alphanumeric and not token.is_only_filler]
    if len(words) != 2 or not preceding or not ends_phrase(preceding[-1].meaning):
        return False
    modifiers = [token.meaning.modifier for token in preceding if token.meaning.modifier]
    return (
        modifiers == [Modifier.STOPPED]
        and any(token.is_substance_mention for token in preceding)
        and any(token.meaning.modifier is Modifier.NEGATED for token in words)
        and not any(token.meaning.is_verb or token.meaning.status for token in words)
    )


def _marks_past(phrase: Sequence[AnnotatedToken]) -> bool:
    """Return whether `phrase` has only a past modifier and its date: "resolved 2019"."""
    words = [token for token in phrase if token.is_alphanumeric and not token.is_only_filler]
    has_only_dates = all((token.number or 0) >= CALENDAR_YEARS.start for token in merge_numbers(words[1:]))
    return bool(words) and words[0].meaning.modifier is Modifier.PAST and has_only_dates


def _has_use_assertion(clause: Clause) -> bool:
    """The auxiliary in "has never smoked" asserts nothing."""
    meanings = [token.meaning for token in clause.tokens]
    return any(
        asserts_use(meaning) and not (meaning.is_affirmation and following.status in _NON_USER_STATUSES)
        for meaning, following in pairwise([*meanings, NO_MEANING])
    )


def _is_coordinated_with_denial(sentence: Sentence, index: int) -> bool:
    """A denial extends to what "or" joins to it: "does not drink or smoke", "does not smoke, drinks, or uses drugs"."""
    following = sentence.tokens[index + 1 : index + 3]
    has_or = len(following) == 2 and following[0].text == "," and following[1].meaning.conjunction is Conjunction.OR
    for other_index in range(index - 1, max(-1, index - 1 - _MAX_COORDINATION_DISTANCE), -1):
        token = sentence.tokens[other_index]
        meaning = token.meaning
        if token.is_substance_mention:
            return has_or and (meaning.status in _NON_USER_STATUSES or sentence.get_context(other_index).is_negated)
        has_or |= meaning.conjunction is Conjunction.OR
        if (
            meaning.modifier
            or meaning.is_terminator
            or token.number is not None
            or token.text in {";", ":"}
            or asserts_use(meaning)
        ):
            break
    return False


def _shares_final_denial(sentence: Sentence, index: int) -> bool:
    """As the first mention in "tobacco and alcohol, denies both" does."""
    following = sentence.tokens[index + 1 : index + 1 + _MAX_FIELD_VALUE_DISTANCE]
    match [token for token in following if not token.is_only_filler and token.text != ","]:
        case [conjunction, other, cue, *_] if conjunction.meaning.conjunction and other.is_substance_mention:
            meaning = cue.meaning
            is_final_denial = meaning.modifier in NEGATIONS and meaning.direction is Direction.BACKWARD
            return is_final_denial and meaning.scope is Scope.LIST and not is_verb(sentence.tokens[index])
    return False


def _find_trailing_negation(clause: Clause, index: int) -> Modifier | None:
    """Find the negation in "wine has never passed her lips" or "asked about cigars, she says no"."""
    following = clause.get_tokens_after(index)
    candidates = (
        token
        for token in following
        if token.is_mention or token.meaning.modifier or token.meaning.is_terminator or token.meaning.is_vague_frequency
    )
    candidate = next(candidates, None)
    if candidate is None or candidate.is_mention or clause.sentence.tokens[index].answer is not None:
        return None
    if sum(token.is_plain for token in following if token.start < candidate.start) > _MAX_TRAILING_NEGATION_WORDS:
        return None
    meaning = candidate.meaning
    if meaning.modifier is Modifier.NEVER and meaning.scope is not Scope.LIST:
        return Modifier.NEVER
    has_object = next((token.is_plain for token in following if token.start > candidate.start), False)
    is_final = meaning.direction is Direction.BACKWARD and not has_object and not meaning.is_predicate
    return Modifier.NEGATED if meaning.modifier is Modifier.NEGATED and is_final else None


def _find_field_value(tokens: Sequence[AnnotatedToken], index: int) -> AnnotatedToken | None:
    """Return the first token of the value, if the mention at `index` is the label of a field."""
    following = [
        token
        for token in tokens[index + 1 : index + _MAX_FIELD_VALUE_DISTANCE]
        if not token.is_only_filler and token.meaning.modifier is not Modifier.HISTORICAL
    ]
    return following[1] if len(following) > 1 and following[0].text in {":", "-"} and following[1].text != "," else None


def _classify_negation(
    clause: Clause, mention: AnnotatedToken, modifiers: frozenset[Modifier], change: Modifier | None, use: Quantities
) -> Evidence:
    phrases = dropwhile(lambda phrase: all(token is not mention for token in phrase), split_phrases(clause.tokens))
    negates_only_pattern = any(token.meaning.use_pattern for phrase in phrases for token in phrase)
    is_lifelong = (
        mention.meaning.status is UseStatus.NEVER or Modifier.NEVER in modifiers or _follows_never(clause, mention)
    )
    if change is Modifier.STOPPED or (not is_lifelong and _has_past_use(clause, Modifier.PAST in modifiers)):
        return Evidence.FORMER
    if not negates_only_pattern and (is_lifelong or modifiers & _PAST_MODIFIERS):
        return Evidence.NEVER
    # "None for six years" implies earlier use.
    duration_days = use.duration_days or 0
    has_event = any(token.meaning.condition for token in clause.tokens)
    is_dated = duration_days >= _MIN_LONG_DURATION_DAYS or (
        not duration_days and (has_event or clause.has_link(Link.SINCE))
    )
    if is_dated and not negates_only_pattern:
        return Evidence.CURRENT if change is Modifier.CURRENT else Evidence.FORMER
    is_recent_cessation = 0 < duration_days < MIN_CESSATION_DAYS and (mention.meaning.is_verb or mention.meaning.status)
    return Evidence.CURRENT if is_recent_cessation else Evidence.NONE


def _has_past_use(clause: Clause, is_past_mention: bool) -> bool:
    """Return whether a phrase other than the negation reports earlier use: "none now, formerly heavy"."""
    phrases = [
        (phrase, {token.meaning.modifier for token in phrase})
        for _, positions in groupby(clause.positions, lambda position: position.sentence.index)
        for phrase in split_phrases([sentence.tokens[index] for sentence, index in positions])
    ]
    negates_only_present = any(
        Modifier.CURRENT in modifiers and modifiers & NEGATIONS and not modifiers & _PAST_MODIFIERS
        for _, modifiers in phrases
    )
    for phrase, modifiers in phrases:
        if modifiers & (NEGATIONS | NON_FACTUAL_MODIFIERS) or any(
            token.is_plain or token.meaning.conjunction is Conjunction.OR or token.meaning.status in _NON_USER_STATUSES
            for token in phrase
        ):
            continue
        if Modifier.PAST in modifiers and any(token.number or describes_use(token.meaning) for token in phrase):
            return True
        is_past = is_past_mention or Modifier.HISTORICAL in modifiers
        if negates_only_present and is_past and any(token.is_mention for token in phrase):
            return True
    return False


def _follows_never(clause: Clause, mention: AnnotatedToken) -> bool:
    """In "never cigars nor wine", the "never" also applies to the second mention."""
    preceding = [
        token.meaning for token in clause.sentence.tokens if token.end <= mention.start and not token.meaning.is_filler
    ][-_MAX_NEVER_DISTANCE:]
    is_coordinated = bool(preceding) and preceding[-1].conjunction is Conjunction.OR and not is_verb(mention)
    return is_coordinated and any(
        meaning.modifier is Modifier.NEVER or meaning.status is UseStatus.NEVER for meaning in preceding
    )


def _classify_past_tense(clause: Clause, use: Quantities) -> Evidence:
    """Case reports use the past tense for the present, so only a long, finished period implies cessation."""
    days = use.duration_days or use.days_ago or 0
    is_ongoing = use.duration_days and clause.has_link(Link.SINCE)
    if (days >= _MIN_LONG_DURATION_DAYS and not is_ongoing) or len(use.years) > 1 or len(use.ages) > 1:
        return Evidence.FORMER
    return Evidence.NARRATIVE_PAST if days or use.period_days or use.sessions_per_week else Evidence.EVER


def _classify_tenseless(
    clause: Clause, index: int, modifiers: frozenset[Modifier], use: Quantities, field_value: AnnotatedToken | None
) -> Evidence | None:
    """Classify a mention with no verb, tense or negation."""
    mention = clause.sentence.tokens[index]
    meaning = mention.meaning
    if meaning.status is UseStatus.CURRENT:
        return Evidence.IMPLIED
    has_use = mention.answer or _has_use_assertion(clause) or use.period_days or use.sessions_per_week
    if clause.traits.distant_date_is_past_use and (use.days_ago or 0) >= DAYS_PER_YEAR and not has_use:
        return Evidence.EVER
    is_disorder = any(token.meaning.use_pattern is UsePattern.DISORDER for token in clause.tokens)
    is_historical = Modifier.HISTORICAL in modifiers
    is_finished_period = use.duration_days and not clause.has_link(Link.SINCE)
    if is_finished_period and is_historical and not (meaning.modifier or field_value or is_disorder):
        first_mention = clause.sentence.tokens[clause.mention_indexes[0]].meaning
        if not (first_mention.modifier or first_mention.status):
            return Evidence.EVER
    has_rate = any(not amount.is_cumulative and amount.unit is not Unit.OTHER for amount in use.amounts)
    if is_disorder or has_rate or (mention.answer and not use.amounts):
        return Evidence.IMPLIED
    is_history = (is_historical and not _is_in_history_list(clause, index)) or meaning.status is UseStatus.EVER
    # "History of occasional wine" describes the present.
    is_ongoing_use = any(token.meaning.is_vague_frequency for token in clause.tokens) and not (
        use.amounts or use.duration_days
    )
    if is_history and not is_ongoing_use and not (field_value and has_use):
        return Evidence.EVER if field_value is None or use.amounts or use.duration_days else None
    has_cumulative_amount = any(amount.is_cumulative for amount in use.amounts)
    if meaning.unit in CUMULATIVE_UNITS or (has_cumulative_amount and meaning.is_topic and not has_use):
        return Evidence.EVER
    if has_use or use.duration_days or use.since_year or use.ages or _is_in_affirmed_list(clause, index):
        return Evidence.IMPLIED
    return _classify_bare_mention(clause, index, is_historical)


def _classify_bare_mention(clause: Clause, index: int, is_historical: bool) -> Evidence | None:
    """Classify a mention that also has no amount, frequency or duration."""
    sentence, mention = clause.sentence, clause.sentence.tokens[index]
    following = next((token for token in sentence.tokens[index + 1 :] if not token.meaning.is_filler), None)
    if following is not None and following.text in {":", "?"}:
        return None
    if sentence.tokens[-1].text == ":" and all(
        token.is_substance_mention or not token.is_alphanumeric for token in sentence.tokens
    ):
        return None  # a heading that names several substances
    entry = clause.tokens
    if not mention.meaning.is_topic:
        # "Smoking, 40 pack-years" in a list of current problems
        has_amount = any(token.meaning.unit for token in entry) and not any(
            token.is_plain_or_ignored for token in entry
        )
        return Evidence.IMPLIED if has_amount else Evidence.LISTED
    is_history_list = sentence.section in (Section.SOCIAL, Section.HISTORY) or is_historical
    if is_history_list:
        entry = next((phrase for phrase in split_phrases(entry) if any(token is mention for token in phrase)), entry)
    is_listed = (
        is_history_list or sum(token.is_mention or token.meaning.is_other_substance for token in sentence.tokens) > 1
    )
    return Evidence.LISTED if is_listed and not any(token.is_plain_or_ignored for token in entry) else None


def _is_in_affirmed_list(clause: Clause, index: int) -> bool:
    """As the last entry of "uses cocaine, cannabis and alcohol" is."""
    if any(token.is_plain_or_ignored or token.text == ":" for token in clause.get_tokens_after(index)[:1]):
        return False
    preceding = clause.sentence.tokens[max(0, index - _MAX_LIST_TOKENS) : index]
    for token in reversed(preceding):
        meaning = token.meaning
        is_entry = (token.is_substance_mention or meaning.is_other_substance) and not meaning.modifier
        if not (is_entry or meaning.conjunction is Conjunction.AND or token.is_only_filler or token.text == ","):
            return meaning == AFFIRMATION or (meaning.is_affirmation and meaning.is_terminator)
    return False


def _is_in_history_list(clause: Clause, index: int) -> bool:
    """In "history of hypertension, vaping", "history of" introduces a list, and does not date its entries."""
    follows_condition = any(token.meaning.condition for token in clause.sentence.tokens[:index])
    return follows_condition and not clause.has_modifier(Modifier.HISTORICAL)
