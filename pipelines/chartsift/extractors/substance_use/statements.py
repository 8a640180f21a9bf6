"""Derive statements from each clause."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile

from chartsift.extractors.substance_use.cessation import (
    MIN_CESSATION_DAYS,
    find_cessation_index,
    find_last_status_change,
    split_at_cessation,
    split_at_negation,
)
from chartsift.extractors.substance_use.clauses import PHRASE_DELIMITERS, Clause, describes_use, split_phrases
from chartsift.extractors.substance_use.evidence import Evidence, classify_mention, is_verb
from chartsift.languages.meanings import CUMULATIVE_UNITS, NEGATIONS, Modifier, Section, UseStatus
from chartsift.languages.tokens import AnnotatedToken
from chartsift.nlp.context import Context
from chartsift.nlp.document import Sentence
from chartsift.nlp.quantities import Quantities
from chartsift.nlp.scope import NON_AFFIRMATIVE_MODIFIERS
from chartsift.nlp.traversal import SIGN_BOUNDARY
from chartsift.schema.enums import Experiencer

# Each mention is classified against its whole clause, so the limit prevents quadratic time.
_MAX_CLAUSE_MENTIONS = 12
_MAX_UNCERTAINTY_WORDS = 4


@dataclass(frozen=True, slots=True)
class Statement:
    evidence: Evidence
    mention: AnnotatedToken
    clause: Clause
    use: Quantities  # amount and duration
    cessation: Quantities  # date


def iter_statements(clause: Clause) -> Iterator[Statement]:
    sentence, tokens = clause.sentence, clause.tokens
    if sentence.tokens[-1].text == "?":
        return
    if clause.traits.is_exposure:
        yield from _iter_exposures(clause)
        return
    change, resumption_index = find_last_status_change(clause)
    cessation_index = find_cessation_index(tokens)
    use, cessation = split_at_cessation(tokens, cessation_index, resumption_index)
    if change is Modifier.STOPPED and 0 < (cessation.days_ago or cessation.duration_days or 0) < MIN_CESSATION_DAYS:
        change = Modifier.CURRENT
    has_stopped = change is Modifier.STOPPED
    is_status_unknown = not has_stopped and not use.period_days and clause.has_modifier(Modifier.UNKNOWN)
    is_unfilled = not use.amounts and any(token.text == "_" for token in tokens)
    negated_index = None
    # A negation, or a statement about another person, also covers the nouns and units that follow it.
    is_covered = False
    for index in clause.mention_indexes[:_MAX_CLAUSE_MENTIONS]:
        mention, context = sentence.tokens[index], clause.get_context(index)
        meaning = mention.meaning
        if meaning.field_type and not (use.amounts or has_stopped):
            continue  # the name of a questionnaire
        if negated_index is not None and _is_exception(sentence.tokens, negated_index, index) and not context.modifiers:
            yield Statement(Evidence.IMPLIED, mention, clause, use, cessation)
        is_independent = is_verb(mention) or meaning.status or meaning.unit in CUMULATIVE_UNITS
        if negated_index is not None and sentence.tokens[negated_index].meaning.use_pattern:
            # "Denies binges, wine once a month"
            is_independent = is_independent or bool(use.period_days or use.sessions_per_week)
        # "Current non-drinker of alcohol"
        is_complement = all(token.is_only_filler for token in sentence.tokens[(negated_index or 0) + 1 : index])
        has_own_modifier = context.has_any(*NEGATIONS, Modifier.CURRENT, Modifier.PAST) and not (
            negated_index is not None and is_complement
        )
        if is_covered and not is_independent and not has_own_modifier:
            continue
        is_present_uncertain = not has_stopped and _is_present_uncertain(clause, mention, context)
        if is_present_uncertain or (context.has_any(Modifier.UNKNOWN) and _has_frequency_after_unknown(tokens)):
            context = replace(context, modifiers=context.modifiers - {Modifier.UNKNOWN, Modifier.CURRENT})
        if (
            _is_about_other_person(sentence, context)
            or (is_unfilled and not meaning.status and mention.answer is None)
            or context.is_non_factual
            or context.has_any(Modifier.POSSIBLE)
            or any(token is mention for token in clause.uncertainty_phrase)
        ):
            is_covered, negated_index = True, None
        elif evidence := classify_mention(clause, index, context, change, use):
            is_covered = evidence.is_negative and not use.amounts
            negated_index = index if is_covered else None
            if is_covered and _is_negation_qualified(clause, index):
                yield Statement(Evidence.IMPLIED, mention, clause, Quantities(), cessation)
            elif evidence is Evidence.NONE and _denies_only_pattern(clause):
                yield Statement(Evidence.IMPLIED, mention, clause, use, cessation)
            is_explicit = evidence is Evidence.CURRENT or meaning.status is UseStatus.FORMER
            if is_status_unknown or (is_present_uncertain and not is_explicit):
                evidence = min(evidence, Evidence.EVER)
            is_dated_denial = evidence is Evidence.FORMER and meaning.is_topic and clause.has_modifier(Modifier.NEGATED)
            if cessation_index is None and (context.is_negated or is_dated_denial or meaning.status is UseStatus.NONE):
                cessation_index = index
                use, cessation = split_at_negation(tokens, mention, use)
            yield Statement(evidence, mention, clause, use, cessation)


def _iter_exposures(clause: Clause) -> Iterator[Statement]:
    for index in clause.mention_indexes[:_MAX_CLAUSE_MENTIONS]:
        if not (context := clause.sentence.get_context(index)).is_non_factual:
            evidence = Evidence.NONE if context.is_negated else Evidence.CURRENT
            yield Statement(evidence, clause.sentence.tokens[index], clause, Quantities(), Quantities())


def _is_about_other_person(sentence: Sentence, context: Context) -> bool:
    """In a family history section, substance use with no relative named is the patient's own."""
    return context.experiencer is not Experiencer.PATIENT and (
        sentence.section is not Section.FAMILY
        or sentence.is_header
        or any(token.meaning.experiencer for token in sentence.tokens)
    )


def _is_present_uncertain(clause: Clause, mention: AnnotatedToken, context: Context) -> bool:
    """Plain words in the uncertainty phrase may name another topic, so they are allowed only after past use."""
    if not clause.uncertainty_phrase:
        return False
    reports_past_use = (
        context.has_any(Modifier.HISTORICAL, Modifier.HISTORY_SECTION, Modifier.PAST)
        or mention.meaning.status is UseStatus.PAST
        or any(token.meaning.unit in CUMULATIVE_UNITS for token in clause.tokens)
    )
    word_count = sum(token.is_plain for token in clause.uncertainty_phrase)
    return word_count <= (_MAX_UNCERTAINTY_WORDS if reports_past_use else 0)


def _is_exception(tokens: Sequence[AnnotatedToken], negated_index: int, index: int) -> bool:
    """As in "no bad habits except cigars"."""
    previous = next(token for token in reversed(tokens[negated_index:index]) if not token.is_only_filler)
    following = next((token for token in tokens[index + 1 :] if not token.meaning.is_filler), None)
    starts_label_or_phrase = following and (
        (following.is_plain and not tokens[index].meaning.variety) or following.text == ":"
    )
    return previous.meaning.is_terminator and previous.text != SIGN_BOUNDARY and not starts_label_or_phrase


def _has_frequency_after_unknown(tokens: Sequence[AnnotatedToken]) -> bool:
    """As in "amount unknown, but daily"."""
    remaining = dropwhile(lambda token: token.meaning.modifier is not Modifier.UNKNOWN, tokens)
    remaining = dropwhile(lambda token: token.text != "," and not token.meaning.is_terminator, remaining)
    meanings = [token.meaning for token in remaining]
    is_affirmed = not any(meaning.modifier in NON_AFFIRMATIVE_MODIFIERS for meaning in meanings)
    return is_affirmed and any(meaning.is_frequency for meaning in meanings)


def _is_negation_qualified(clause: Clause, index: int) -> bool:
    """Return whether a later phrase makes an exception to a negation: "no wine daily, only at parties"."""
    following = clause.get_tokens_after(index)
    phrase = list(dropwhile(lambda token: token.text not in {",", "("} and not token.meaning.is_terminator, following))[
        1:
    ]
    is_bare = not any(
        token.is_plain_or_ignored or token.meaning.modifier or token.meaning.experiencer or token.meaning.link
        for token in phrase
    )
    is_complete = bool(phrase) and (phrase[-1].text in PHRASE_DELIMITERS or phrase[-1] is clause.sentence.tokens[-1])
    return is_bare and is_complete and any(token.meaning.is_vague_frequency for token in phrase)


def _denies_only_pattern(clause: Clause) -> bool:
    """As in "no alcohol abuse, a glass now and then"."""
    first, *others = split_phrases(clause.tokens) or [[]]
    return any(describes_use(token.meaning) for token in first) and any(
        any(token.meaning.unit for token in phrase)
        and any(token.meaning.is_frequency or token.number for token in phrase)
        and not any(token.meaning.modifier for token in phrase)
        for phrase in others
    )
