"""Collect the evidence, apart from cues, that decides how far the rules' reading of a mention is trusted."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice, takewhile
from typing import NamedTuple

from chartsift.languages.meanings import NEGATIONS, Direction, Link, Modifier, Position
from chartsift.languages.tokens import AnnotatedToken
from chartsift.nlp.context import Context
from chartsift.nlp.document import Document, Sentence
from chartsift.nlp.fusion import Evidence, is_site_cue, needs_passage_evidence
from chartsift.nlp.handouts import iter_handout_indexes
from chartsift.nlp.labels import LabelClassifier
from chartsift.nlp.layout import Role
from chartsift.nlp.scope import NON_AFFIRMATIVE_MODIFIERS
from chartsift.nlp.traversal import LEFT, RIGHT, get_window, iter_phrase
from chartsift.schema.enums import Experiencer
from chartsift.schema.mentions import ContextScores
from chartsift.text.tokenizer import is_hangul

_CUES = NEGATIONS | {Modifier.HYPOTHETICAL, Modifier.POSSIBLE}
_YEARS = range(1940, 2100)
# A bound, or a range that is not part of a date. Small whole numbers are stages and grades.
_THRESHOLD = re.compile(
    r"[<>≤≥]=? ?\d|\d\d\+|(?<![-\w/.,])(?:[1-9]\d\d?(?:[.,]\d)?|\d[.,]\d\d?) ?%? ?[-–~] ?\d{1,3}(?![-\d/])"
)
_MIN_SCALE_LENGTH = 2
_MAX_ABBREVIATION_LENGTH = 4
_MAX_YEAR_DISTANCE = 6  # tokens
_MAX_ANCESTOR_COUNT = 2
_MAX_LIST_LENGTH = 12
_MAX_ENTRY_WORDS = 4
_MIN_ENUMERATION_LENGTH = 3
_MAX_NEIGHBOR_COUNT = 4  # on each side
_MAX_NEIGHBOR_DISTANCE = 4  # sentences


class _Words(NamedTuple):
    """The kinds of words in one sentence."""

    has_polarity: bool
    has_other_person: bool
    condition_count: int
    general_count: int
    patient_count: int
    presupposing_terms: list[AnnotatedToken]


class EvidenceCollector:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._words: dict[int, _Words] = {}
        self._register_terms: dict[int, list[AnnotatedToken]] = {}

    def collect(self, sentence: Sentence, index: int, context: Context) -> Evidence:
        tokens, node = sentence.tokens, self._document.layout[sentence.index]
        mention = tokens[index]
        is_unambiguous_term = mention.meaning.is_site_defined or not _may_be_look_alike(mention)
        is_in_question = node.role is Role.QUESTION and mention.end <= node.label_end
        has_site_cue = any(map(is_site_cue, tokens))
        scores = self._document.get_context_scores(mention.start, mention.end)
        is_in_handout = sentence.index in self._handout_indexes
        if not (is_in_handout or needs_passage_evidence(context, scores)):
            return Evidence(is_unambiguous_term, is_in_question=is_in_question, has_site_cue=has_site_cue)
        following = islice(iter_phrase(tokens, index, RIGHT), _MAX_YEAR_DISTANCE)
        ancestors = self._find_lead_ins(sentence.index)
        own_words = [self._get_words(other) for other in (*ancestors, sentence.index)]
        passage = [other for other in self._iter_passage(sentence.index) if other not in ancestors]
        previous = (other for other in passage if sentence.index - 2 <= other < sentence.index)
        previous_words = map(self._get_words, filter(self._may_name_other_person, previous))
        names_patient = any(
            token.meaning.experiencer is Experiencer.PATIENT for token in get_window(tokens, index, LEFT)
        )
        is_personal = own_words[-1].patient_count > 0
        subject_words = own_words[-1:] if names_patient else [*own_words, *previous_words]
        return Evidence(
            has_polarity_word=_has_polarity_word(tokens, index) or any(words.has_polarity for words in own_words[:-1]),
            has_other_person=any(words.has_other_person for words in subject_words),
            # A sentence about the patient is not part of its lead-in's general statement.
            general_word_count=sum(words.general_count for words in own_words[-1 if is_personal else 0 :]),
            nearby_general_word_count=sum(map(self._count_general_words, passage)),
            patient_word_count=own_words[-1].patient_count,
            is_unambiguous_term=is_unambiguous_term,
            has_detail=any(token.number in _YEARS for token in following if token.number),
            is_in_question=is_in_question,
            is_presupposed=_is_presupposed(tokens, index, own_words[-1].presupposing_terms),
            is_in_enumeration=own_words[-1].condition_count >= _MIN_ENUMERATION_LENGTH,
            is_in_handout=is_in_handout,
            is_in_scale=self._is_in_scale(sentence, passage),
            is_in_parentheses=_is_in_parentheses(tokens, index),
            is_in_opening_sentence=sentence.index == 0 and self._document.text[node.end - 1] == ".",
            has_distant_cue=context.has_any(*_CUES) and _has_distant_cue(tokens, index),
            has_site_cue=has_site_cue,
            neighbor_scores=list(self._iter_neighbor_scores(sentence.index, mention)),
        )

    @cached_property
    def _handout_indexes(self) -> frozenset[int]:
        return frozenset(iter_handout_indexes(self._document))

    def _find_lead_ins(self, index: int) -> list[int]:
        """Return a sentence's nearest ancestors and, in a list with no bullets, the line above the list."""
        document = self._document
        ancestors = document.get_ancestors(index)[-_MAX_ANCESTOR_COUNT:]
        for other in range(index, max(-1, index - _MAX_LIST_LENGTH), -1):
            node = document.layout[other]
            is_entry = node.role is Role.TEXT and document.text.count(" ", node.start, node.end) < _MAX_ENTRY_WORDS
            if not is_entry or document.text[node.end - 1] == ".":
                return ancestors if other == index or other in ancestors else [*ancestors, other]
            if not other or not self._is_same_passage(other - 1, other):
                break
        return ancestors

    def _get_words(self, index: int) -> _Words:
        if index not in self._words:
            tokens, terms = self._document.annotate_sentence(index), self._get_register_terms(index)
            self._words[index] = _Words(
                has_polarity=any(token.meaning.modifier in NON_AFFIRMATIVE_MODIFIERS for token in tokens),
                has_other_person=any(
                    token.meaning.names_other_person and not _is_informant(tokens, position)
                    for position, token in enumerate(tokens)
                ),
                condition_count=sum(bool(token.meaning.condition) for token in tokens),
                general_count=self._count_general_words(index),
                patient_count=len({term.text for term in terms if term.meaning.is_affirmation}),
                presupposing_terms=[term for term in terms if term.meaning.is_experiencer_link],
            )
        return self._words[index]

    def _get_register_terms(self, index: int) -> list[AnnotatedToken]:
        if index not in self._register_terms:
            document = self._document
            start, end, _ = document.sentence_spans[index]
            lexicon = document.pack.get_component(LabelClassifier).register
            self._register_terms[index] = lexicon.find_terms(document.text, document.folded_text, start, end)
        return self._register_terms[index]

    def _count_general_words(self, index: int) -> int:
        return len({term.text for term in self._get_register_terms(index) if term.meaning.modifier})

    def _is_in_scale(self, sentence: Sentence, passage: Sequence[int]) -> bool:
        """A side shows that a range is a measurement, as in "right 50-69%"."""
        count = self._count_thresholds(sentence.index)
        if not count or any(token.meaning.side for token in sentence.tokens):
            return False
        return count + sum(map(self._count_thresholds, passage)) >= _MIN_SCALE_LENGTH

    def _count_thresholds(self, index: int) -> int:
        start, end, _ = self._document.sentence_spans[index]
        word_count = sum(term.meaning.link is Link.RANGE for term in self._get_register_terms(index))
        return word_count + len(_THRESHOLD.findall(self._document.text, start, end))

    def _may_name_other_person(self, index: int) -> bool:
        document = self._document
        start, end, _ = document.sentence_spans[index]
        return document.pack.get_component(LabelClassifier).may_name_other_person(document.text[start:end])

    def _iter_passage(self, index: int) -> Iterator[int]:
        """Yield the indexes of the sentences around sentence `index`, in its paragraph and section."""
        for side in (range(index - 1, -1, -1), range(index + 1, len(self._document.layout))):
            yield from takewhile(lambda other: self._is_same_passage(*sorted((other, index))), side)

    @cached_property
    def _scored_mentions(self) -> list[tuple[ContextScores, int]]:
        """The scores of all conditions in text order, each with the index of its sentence."""
        document = self._document
        return sorted(
            (scores, sentence.index)
            for sentence in document.mention_sentences
            for token in sentence.tokens
            if token.meaning.condition and (scores := document.get_context_scores(token.start, token.end))
        )

    def _iter_neighbor_scores(self, sentence_index: int, mention: AnnotatedToken) -> Iterator[ContextScores]:
        mentions = self._scored_mentions
        index = bisect_left(mentions, mention.start, key=lambda item: item[0].start)
        preceding = mentions[max(0, index - _MAX_NEIGHBOR_COUNT) : index][::-1]
        for side in (preceding, mentions[index + 1 : index + 1 + _MAX_NEIGHBOR_COUNT]):
            neighbors = takewhile(lambda item: self._is_same_passage(*sorted((item[1], sentence_index))), side)
            yield from (scores for scores, _ in neighbors)

    def _is_same_passage(self, first: int, last: int) -> bool:
        layout = self._document.layout
        return (
            last - first <= _MAX_NEIGHBOR_DISTANCE
            and self._document.text.find("\n\n", layout[first].end, layout[last].start) < 0
            and not any(node.opens_section for node in layout[first + 1 : last + 1])
        )


def _may_be_look_alike(mention: AnnotatedToken) -> bool:
    return mention.meaning.needs_vessel or (
        len(mention.text) <= _MAX_ABBREVIATION_LENGTH and not is_hangul(mention.text[0])
    )


def _is_informant(tokens: Sequence[AnnotatedToken], index: int) -> bool:
    """As in "his daughter reports"."""
    return any(token.meaning.bystander_position is Position.BEFORE for token in tokens[index + 1 : index + 2])


def _is_in_parentheses(tokens: Sequence[AnnotatedToken], index: int) -> bool:
    return next((token.text for token in get_window(tokens, index, LEFT) if token.text in {"(", ")"}), None) == "("


def _is_presupposed(tokens: Sequence[AnnotatedToken], index: int, terms: Sequence[AnnotatedToken]) -> bool:
    """Return whether one of `terms` faces the mention, or a list of conditions that includes it."""
    for step in (LEFT, RIGHT) if terms else ():
        for token in get_window(tokens, index, step):
            position = bisect_left(terms, token.end, key=lambda term: term.start) - 1
            if position >= 0 and terms[position].end > token.start:
                if (terms[position].meaning.direction is Direction.BACKWARD) == (step == RIGHT):
                    return True
                break
            if token.is_plain_or_ignored or token.meaning.modifier in _CUES or token.text in {";", ":"}:
                break
    return False


def _has_polarity_word(tokens: Sequence[AnnotatedToken], index: int) -> bool:
    sides = (get_window(tokens, index, step) for step in (LEFT, RIGHT))
    clause = (token for side in sides for token in takewhile(lambda token: not token.meaning.is_terminator, side))
    return any(token.meaning.modifier in NON_AFFIRMATIVE_MODIFIERS for token in clause)


def _has_distant_cue(tokens: Sequence[AnnotatedToken], index: int) -> bool:
    """Return whether the nearest cues are separated from the mention by plain words in their own phrases.

    The other entries of a list do not count: "no fever, cough or dizziness".
    """
    has_cue = False
    for step in (LEFT, RIGHT):
        word_count = 0
        for token in get_window(tokens, index, step):
            if token.meaning.modifier in _CUES:
                if not word_count:
                    return False
                has_cue = True
                break
            word_count += token.is_plain_or_ignored
    return has_cue
