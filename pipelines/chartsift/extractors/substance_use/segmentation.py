"""Divide the tokens of a document into clauses, each about one substance."""

from collections.abc import Container, Iterator, Mapping, Sequence
from itertools import pairwise, takewhile

from chartsift.extractors.substance_use.cessation import find_cessation_index
from chartsift.extractors.substance_use.clauses import (
    SEPARATORS,
    Clause,
    SubstanceTraits,
    TokenPosition,
    ends_phrase,
    split_phrases,
)
from chartsift.languages.meanings import (
    NEGATIONS,
    NO_MEANING,
    Conjunction,
    Link,
    Modifier,
    Scope,
    Substance,
    Unit,
    UseStatus,
)
from chartsift.languages.tokens import AnnotatedToken
from chartsift.nlp.document import Document, Sentence
from chartsift.nlp.experiencer import is_bystander
from chartsift.nlp.numbers import CALENDAR_YEARS
from chartsift.nlp.quantities import DAYS_PER_YEAR

_MAX_CONTINUATION_SENTENCES = 4
_MAX_UNCERTAINTY_SENTENCES = 2
_MIN_ADULT_AGE = 18
_EVENT_LINKS = frozenset({Link.AFTER, Link.SINCE, Link.UNTIL})
# In tokens, from a condition to the word that links it to a cessation, and to the cessation.
_MAX_EVENT_LINK_DISTANCE, _MAX_EVENT_DISTANCE = 4, 12
_MAX_FRONTED_WORDS = 3
_MAX_RATE_PHRASE_WORDS = 3
_MIN_UNITLESS_RATE = 5  # smaller daily numbers often count tablets or meals


class ClauseSegmenter:
    def __init__(self, traits: Mapping[Substance, SubstanceTraits]) -> None:
        self._traits = {Substance.OTHER: SubstanceTraits(captures_verb=True), **traits}

    def segment(self, document: Document, sentence: Sentence, excluded_indexes: Container[int]) -> list[Clause]:
        """Return the clauses that start in `sentence`. They do not continue into `excluded_indexes`."""
        is_verb_final = document.pack.profile.verb_last
        clauses, open_clauses = self._assign_tokens(sentence, is_verb_final)
        if open_clauses and open_clauses[0].traits.spans_sentences:
            for following in _iter_continuation_sentences(document, sentence, excluded_indexes):
                for clause in open_clauses:
                    clause.positions += [TokenPosition(following, index) for index in range(len(following.tokens))]
        clauses = [clause for clause in clauses if clause.substance is not Substance.OTHER and clause.mention_indexes]
        for clause in clauses[:1]:
            _attach_fronted_time(clause, is_verb_final)
        for first, second in pairwise(clauses):
            _share_cessation(first, second)
        uncertainty_phrases = _find_uncertainty_phrases(document, sentence) if clauses else []
        for clause in clauses:
            if not is_verb_final:
                _remove_patient_age(clause)
            clause.uncertainty_phrase = next(
                (phrase for phrase in uncertainty_phrases if _may_refer_to(phrase, clause)), []
            )
        return clauses

    def _assign_tokens(self, sentence: Sentence, is_verb_final: bool) -> tuple[list[Clause], list[Clause]]:
        """Return the sentence's clauses, and those of them that are still open at its end."""
        tokens = sentence.tokens
        clauses: list[Clause] = []
        open_clauses: list[Clause] = []
        has_other_subject = False
        for phrase in _iter_phrase_ranges(tokens):
            substances_by_index = self._resolve_substances(tokens, phrase, is_verb_final)
            if substances_by_index and _changes_subject(tokens, phrase, has_other_subject):
                open_clauses, has_other_subject = [], any(_is_other_subject(tokens, index) for index in phrase)
            if not substances_by_index:
                if not _continues_clause(tokens, phrase):
                    open_clauses = []
                elif not open_clauses and clauses and _resumes_clause(tokens, phrase):
                    last_mention = clauses[-1].mention_indexes[-1:]
                    open_clauses = [clause for clause in clauses if clause.mention_indexes[-1:] == last_mention]
            for index in phrase:
                substances = substances_by_index.get(index)
                # The tokens before a phrase's first mention belong to that mention, and a number to its unit.
                if not substances and index == phrase.start:
                    substances = next(iter(substances_by_index.values()), None)
                if (
                    not substances
                    and tokens[index].number is not None
                    and tokens[min(index + 1, phrase[-1])].meaning.unit
                ):
                    # The unit is the mention, or names its contents: "2 glasses of wine".
                    contents = (other for other in range(index + 2, phrase.stop) if not tokens[other].meaning.is_filler)
                    contents_index = next(contents, index + 1)
                    is_contents = (
                        not is_verb_final and contents_index > index + 2 and tokens[contents_index].meaning.variety
                    )
                    substances = substances_by_index.get(contents_index if is_contents else index + 1)
                if not substances and _starts_dated_cessation(tokens, index):
                    substances = substances_by_index.get(index + 1)
                if not substances and is_verb_final and _precedes_variety(tokens, index):
                    substances = substances_by_index.get(index + 1)
                if substances:
                    reusable = {clause.substance: clause for clause in open_clauses}
                    open_clauses = [
                        reusable.get(substance) or Clause(substance, self._traits[substance], sentence)
                        for substance in substances
                    ]
                    clauses += [clause for clause in open_clauses if not clause.positions]
                for clause in open_clauses:
                    clause.positions.append(TokenPosition(sentence, index))
                    if index in substances_by_index:
                        clause.mention_indexes.append(index)
            lookahead = range(phrase.stop, min(len(tokens), phrase.stop + 4))
            if tokens[phrase[-1]].text == ";" and not _continues_clause(tokens, lookahead):
                open_clauses = []
        return clauses, open_clauses

    def _resolve_substances(
        self, tokens: Sequence[AnnotatedToken], phrase: range, is_verb_final: bool
    ) -> dict[int, list[Substance]]:
        """Map each mention's index to its substances. A generic verb or unit takes its object's: "cups of tea"."""
        substances_by_index = {index: substances for index in phrase if (substances := _get_substances(tokens[index]))}
        for index in list(substances_by_index):
            if tokens[index].meaning.condition and _dates_cessation(tokens, phrase, index, is_verb_final):
                del substances_by_index[index]
        following = tokens[phrase.stop].meaning if phrase.stop < len(tokens) else NO_MEANING
        if following.is_topic and any(self._traits[key].keeps_coordinated_verb for key in following.substances):
            return substances_by_index
        for index in list(substances_by_index):
            meaning = tokens[index].meaning
            if meaning.is_generic_substance and meaning.states_use and not meaning.is_topic:
                candidates = (
                    other
                    for other in substances_by_index
                    if (other < index if is_verb_final else other > index) and not tokens[other].meaning.condition
                )
                object_index = max(candidates, default=None) if is_verb_final else min(candidates, default=None)
                if (
                    object_index is not None
                    and self._traits[substances_by_index[object_index][0]].captures_verb
                    and _may_precede_object(tokens[min(index, object_index) + 1 : max(index, object_index)])
                ):
                    substances_by_index[index] = substances_by_index[object_index]
        return substances_by_index


def _starts_dated_cessation(tokens: Sequence[AnnotatedToken], index: int) -> bool:
    """In "smokes more since he stopped drinking", the cessation belongs to the second mention."""
    return tokens[index].meaning.modifier is Modifier.STOPPED and any(
        token.meaning.link in (Link.SINCE, Link.AFTER) for token in tokens[max(0, index - 2) : index]
    )


def _precedes_variety(tokens: Sequence[AnnotatedToken], index: int) -> bool:
    """Return whether a frequency starts a field's value, and a beverage follows it."""
    is_first = 0 < index < len(tokens) - 1 and tokens[index - 1].text == ":"
    return is_first and tokens[index].meaning.is_frequency and bool(tokens[index + 1].meaning.variety)


def _get_substances(token: AnnotatedToken) -> list[Substance]:
    """A condition, or a substance that is not tracked, gives `Substance.OTHER`, which ends the preceding clause."""
    meaning = token.meaning
    return meaning.substances or ([Substance.OTHER] if meaning.is_other_substance or meaning.condition else [])


def _dates_cessation(tokens: Sequence[AnnotatedToken], phrase: range, index: int, is_verb_final: bool) -> bool:
    """Return whether the condition at `index` is the event in "quit after his stroke in 2012"."""
    before, after = (
        tokens[phrase.start : index][-_MAX_EVENT_DISTANCE:],
        tokens[index + 1 : phrase.stop][:_MAX_EVENT_DISTANCE],
    )
    # In verb-final order, the link may have moved behind the verb.
    has_link = any(
        token.meaning.link in _EVENT_LINKS or (token.meaning.is_terminator and token.meaning.is_filler)
        for token in (after if is_verb_final else before[-_MAX_EVENT_LINK_DISTANCE:])
    )
    return has_link and (
        find_cessation_index(before) is not None or any(token.is_substance_mention for token in (*before, *after))
    )


def _is_other_subject(tokens: Sequence[AnnotatedToken], index: int) -> bool:
    return tokens[index].meaning.names_other_person and not is_bystander(tokens, index)


def _changes_subject(tokens: Sequence[AnnotatedToken], phrase: range, has_other_subject: bool) -> bool:
    """One person's amounts and dates are not another's, so a new subject starts a new clause."""
    return any(
        _is_other_subject(tokens, index) or (has_other_subject and tokens[index].meaning.experiencer)
        for index in phrase
    )


def _may_precede_object(between: Sequence[AnnotatedToken]) -> bool:
    """Return whether the tokens `between` can separate a verb from its object."""
    return sum(token.is_plain for token in between) <= 1 and not any(
        token.meaning.modifier
        or token.meaning.is_time_unit
        or token.text in "/:("
        or (token.text == "-" and token is between[-1])
        for token in between
    )


def _iter_phrase_ranges(tokens: Sequence[AnnotatedToken]) -> Iterator[range]:
    """Split after each separator, terminator and conjunction, except a conjunction inside a number."""
    start = 0
    for index, token in enumerate(tokens):
        meaning = token.meaning
        if token.text in SEPARATORS or ends_phrase(meaning) or meaning.conjunction or index == len(tokens) - 1:
            is_inside_number = (
                meaning.conjunction
                and 0 < index < len(tokens) - 1
                and tokens[index + 1].number is not None
                and (tokens[index - 1].number is not None or tokens[index + 1].number == 0.5)
            )
            if not is_inside_number:
                yield range(start, index + 1)
                start = index + 1


def _share_cessation(first: Clause, second: Clause) -> None:
    """Give both clauses the cessation and its date in "quit wine and cigars in 2019"."""
    sentence, left, right = first.sentence, first.mention_indexes[-1], second.mention_indexes[0]
    tokens = sentence.tokens
    between = (token.meaning for token in tokens[left + 1 : right])
    conjunctions = [
        meaning.conjunction
        for meaning in between
        if meaning.conjunction or not (meaning.is_filler or meaning.use_pattern)
    ]
    if conjunctions != [Conjunction.AND]:
        return
    start = left - (left - 1 in first.mention_indexes)  # "cigarette smoking"
    head = [position for position in first.positions if position.sentence is sentence and position.token_index < start]
    tail = [position for position in second.positions if position.sentence is sentence and position.token_index > right]
    shared = [tokens[index].meaning for _, index in head + tail]
    has_cessation = any(
        (meaning.modifier is Modifier.STOPPED and meaning.scope is not Scope.WORD) or meaning.link is Link.UNTIL
        for meaning in shared
    ) or any(meaning.modifier in NEGATIONS and meaning.is_ellipsis for meaning in shared)
    left_mention, right_mention = tokens[left].meaning, tokens[right].meaning
    statuses = (left_mention.status, right_mention.status)
    is_same_status = statuses[0] == statuses[1] or statuses == (UseStatus.FORMER, UseStatus.CURRENT)
    are_independent = left_mention.is_verb or right_mention.is_verb or not is_same_status
    has_own_details = any(
        (meaning.substances and not meaning.is_ellipsis) or meaning.unit for meaning in shared
    ) or any(meaning.period_days or meaning.is_vague_frequency for meaning in shared[len(head) :])
    if has_cessation and not are_independent and not has_own_details:
        first.positions, second.positions = first.positions + tail, head + second.positions


def _attach_fronted_time(clause: Clause, is_verb_final: bool) -> None:
    """Extend the clause over the first phrase of "In 2010, he quit smoking" or "On Fridays, six beers"."""
    sentence = clause.sentence
    fronted = sentence.tokens[: clause.positions[0].token_index]
    if not fronted or not all(token.is_alphanumeric for token in fronted[:-1]):
        return
    meanings = [token.meaning for token in fronted]
    is_cessation = any(meaning.modifier is Modifier.STOPPED and meaning.scope is Scope.LIST for meaning in meanings)
    if fronted[-1].text != "," and not (is_cessation or (meanings[-1].is_terminator and is_verb_final)):
        return
    has_frequency = any(meaning.period_days or meaning.sessions_per_week for meaning in meanings)
    has_date = any(meaning.link in (Link.AGO, Link.SINCE) for meaning in meanings) or any(
        token.number in CALENDAR_YEARS for token in fronted
    )
    has_other_topic = any(
        meaning.is_mention or meaning.unit or meaning.experiencer or meaning.is_other_substance for meaning in meanings
    )
    word_count = sum(token.is_plain_or_ignored for token in fronted)
    max_word_count = _MAX_FRONTED_WORDS if is_cessation or not has_date else 0
    if not has_other_topic and (has_date or has_frequency) and word_count <= max_word_count:
        end = len(fronted) - (not is_cessation)
        clause.positions[:0] = [TokenPosition(sentence, index) for index in range(end)]


def _remove_patient_age(clause: Clause) -> None:
    """In "Mr Roy 70 years abstinent", the years are an age and not a duration of use."""
    sentence, mention_index = clause.sentence, clause.mention_indexes[0]
    tokens = sentence.tokens
    mention = tokens[mention_index].meaning
    for index in range(max(1, clause.positions[0].token_index), mention_index - 1):
        is_years = (tokens[index].number or 0) >= _MIN_ADULT_AGE and tokens[
            index + 1
        ].meaning.duration_days == DAYS_PER_YEAR
        if not is_years or tokens[index + 2].meaning.link or mention.direction:
            continue
        person = next((token for token in reversed(tokens[:index]) if not token.is_only_filler), tokens[index])
        has_status = mention.status or sentence.get_context(mention_index).is_negated
        if has_status and (person.is_plain or person.meaning.experiencer):
            clause.positions = [
                position
                for position in clause.positions
                if position.sentence is not sentence or position.token_index not in (index, index + 1)
            ]


def _find_uncertainty_phrases(document: Document, sentence: Sentence) -> list[list[AnnotatedToken]]:
    """Find "current status unknown" in `sentence`, or in the first phrase of a following sentence."""
    phrases = split_phrases(sentence.tokens)
    for following in _iter_sentences(document, sentence.index + 1, _MAX_UNCERTAINTY_SENTENCES):
        phrases += split_phrases(following.tokens)[:1]
    return [
        phrase
        for phrase in phrases
        if {token.meaning.modifier for token in phrase} >= {Modifier.UNKNOWN, Modifier.CURRENT}
    ]


def _may_refer_to(phrase: Sequence[AnnotatedToken], clause: Clause) -> bool:
    substances = {substance for token in phrase for substance in _get_substances(token)}
    follows_mention = phrase[-1].end > clause.sentence.tokens[clause.mention_indexes[0]].start
    has_other_topic = substances or any(token.meaning.section for token in phrase)
    return follows_mention and (clause.substance in substances or not has_other_topic)


def _continues_clause(tokens: Sequence[AnnotatedToken], phrase: range) -> bool:
    """Return whether a phrase with no mention is still about the preceding substance."""
    phrase_tokens = tokens[phrase.start : phrase.stop]
    leading_indexes = takewhile(lambda index: not _is_status_change(tokens[index]), phrase)
    if any(_is_other_subject(tokens, index) for index in leading_indexes):
        return False
    if any(token.meaning.unit or _is_status_change(token) for token in phrase_tokens):
        return not any(token.meaning.unit is Unit.OTHER for token in phrase_tokens)
    if any(count.number and day.meaning.sessions_per_week for count, day in pairwise(phrase_tokens)):
        return True  # "and six on Sunday"
    word_indexes = [index for index, token in enumerate(phrase_tokens) if token.is_plain_or_ignored]
    if not word_indexes or (len(word_indexes) <= _MAX_RATE_PHRASE_WORDS and _has_unitless_rate(phrase_tokens)):
        return True
    return len(word_indexes) == 1 and all(token.number is None for token in phrase_tokens[word_indexes[0] :])


def _is_status_change(token: AnnotatedToken) -> bool:
    modifier = token.meaning.modifier
    return modifier in (Modifier.STOPPED, Modifier.ATTEMPT) or (
        modifier is Modifier.CURRENT and token.meaning.scope is Scope.LIST
    )


def _has_unitless_rate(tokens: Sequence[AnnotatedToken]) -> bool:
    """As in "twenty a day"."""
    return any(
        (count.number or 0) >= _MIN_UNITLESS_RATE
        and link.meaning.link is Link.EVERY
        and period.meaning.duration_days == 1
        for count, link, period in zip(tokens, tokens[1:], tokens[2:], strict=False)
    )


def _resumes_clause(tokens: Sequence[AnnotatedToken], phrase: range) -> bool:
    """Return whether a phrase returns to the last substance, with a word that applies only to substance use."""
    phrase_tokens = tokens[phrase.start : phrase.stop]
    return _has_unitless_rate(phrase_tokens) or any(
        _is_status_change(token) and token.meaning.scope is Scope.LIST for token in phrase_tokens
    )


def _iter_sentences(document: Document, start: int, max_count: int) -> Iterator[Sentence]:
    return map(document.get_sentence, range(start, min(len(document.sentence_spans), start + max_count)))


def _iter_continuation_sentences(
    document: Document, sentence: Sentence, excluded_indexes: Container[int]
) -> Iterator[Sentence]:
    last_token = sentence.tokens[-1]
    # The answer to a question is already merged into the question's sentence.
    includes_answer = document.sentence_spans[sentence.index].end <= last_token.start < last_token.end
    candidates = _iter_sentences(document, sentence.index + 1 + includes_answer, _MAX_CONTINUATION_SENTENCES)
    return takewhile(lambda other: other.index not in excluded_indexes and _is_continuation(other), candidates)


def _is_continuation(sentence: Sentence) -> bool:
    """Return whether `sentence` only adds a duration, a status change or a rate to the preceding clause."""
    tokens = sentence.tokens
    if sentence.is_header or any(_get_substances(token) or token.meaning.names_other_person for token in tokens):
        return False
    has_years = any(token.meaning.duration_days == DAYS_PER_YEAR for token in tokens)
    if has_years and not any(token.is_plain_or_ignored or token.meaning.link is Link.AGE for token in tokens):
        return True
    word_count = sum(token.is_plain for token in tokens)
    for token in tokens:
        meaning = token.meaning
        if _is_status_change(token):
            return meaning.modifier is not Modifier.CURRENT or word_count < 2
        if token.is_plain:
            return False
        is_period = meaning.period_days or meaning.link is Link.EVERY or token.text == "/"
        if is_period or meaning.sessions_per_week is not None or meaning.unit:
            return word_count < 3 and meaning.unit is not Unit.OTHER
    return False
