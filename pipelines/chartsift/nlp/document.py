"""A normalised note, with its sentences, sections and annotated tokens."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from chartsift.languages.meanings import NO_MEANING, Meaning, Modifier, Section
from chartsift.languages.pack import LanguagePack
from chartsift.languages.tokens import AnnotatedToken
from chartsift.languages.verb_final import reorder_tokens
from chartsift.nlp.context import Context, compute_context
from chartsift.nlp.ellipsis import resolve_ellipses
from chartsift.nlp.form_answers import to_answer
from chartsift.nlp.forms import (
    delimit_answers,
    is_answer_to,
    merge_symbols,
    pair_table_rows,
    resolve_fill_lines,
    resolve_forms,
)
from chartsift.nlp.layout import LayoutNode, LayoutParser, Role
from chartsift.nlp.lines import LineParser
from chartsift.nlp.scope import resolve_directions
from chartsift.nlp.tables import read_marked_row
from chartsift.schema.enums import Experiencer
from chartsift.schema.mentions import ContextScores
from chartsift.text.sentences import split_sentences
from chartsift.text.spans import Span
from chartsift.text.tokenizer import fold_text

_MAX_SKIPPED_SENTENCES = 12
_MIN_UNDELIMITED_ANSWERS = 3


@dataclass(frozen=True, slots=True)
class Sentence:
    index: int
    tokens: list[AnnotatedToken]
    section: Section | None
    is_header: bool

    def get_context(self, token_index: int) -> Context:
        return compute_context(self.tokens, token_index, self.section)


@dataclass(frozen=True, slots=True)
class PredictedSpan:
    """A mention that a model found in a document."""

    start: int
    end: int
    label: str
    confidence: float
    experiencer: Experiencer = Experiencer.PATIENT
    site_model: str | None = None  # the name of a site's entity model, or None for the occupation model


def find_sentence_indexes(sentence_spans: Sequence[Span], offsets: Iterable[int]) -> list[int]:
    """Return the sorted, distinct indexes of the sentences that contain `offsets`."""
    starts = [span.start for span in sentence_spans]
    return sorted({bisect_right(starts, offset) - 1 for offset in offsets} - {-1})


class Document:
    """Sentences are annotated lazily, and at most once."""

    def __init__(self, text: str, pack: LanguagePack, predicted_spans: Sequence[PredictedSpan] = ()) -> None:
        self.text, self.folded_text, self.pack, self.predicted_spans = text, fold_text(text), pack, predicted_spans
        self.sentence_spans = pack.get_component(LineParser).split_at_headings(
            text, split_sentences(text, pack.punctuation)
        )
        self._sentences: dict[int, Sentence] = {}
        self._context_scores: list[ContextScores] = []

    def set_context_scores(self, scores: Iterable[ContextScores]) -> None:
        self._context_scores = sorted(scores)

    def get_context_scores(self, start: int, end: int) -> ContextScores | None:
        """Return the model's scores for the mention that overlaps the range, or None if it has scored none."""
        index = bisect_left(self._context_scores, end, key=lambda scores: scores.start) - 1
        return self._context_scores[index] if index >= 0 and self._context_scores[index].end > start else None

    def get_section(self, offset: int) -> Section | None:
        index = bisect_right(self.sentence_spans, offset, key=lambda span: span.start) - 1
        return self.layout[index].section if index >= 0 else None

    @cached_property
    def layout(self) -> list[LayoutNode]:
        """One node for each of `sentence_spans`."""
        return self.pack.get_component(LayoutParser).parse(self.text, self.sentence_spans)

    def get_ancestors(self, index: int) -> list[int]:
        """Return the indexes of a sentence's ancestors in the layout tree, outermost first."""
        parent = self.layout[index].parent
        return [] if parent is None else [*self.get_ancestors(parent), parent]

    def find_neighbor(self, index: int, step: int) -> int | None:
        """Return the index of the previous (`step` -1) or next (`step` 1) sentence that is not page furniture."""
        candidates = range(index + step, len(self.layout) if step > 0 else -1, step)[:_MAX_SKIPPED_SENTENCES]
        return next((other for other in candidates if self.layout[other].role is not Role.FURNITURE), None)

    @cached_property
    def candidate_indexes(self) -> list[int]:
        """The indexes of the sentences that may contain a mention."""
        return find_sentence_indexes(self.sentence_spans, self.pack.lexicon.scan_mentions(self.text, self.folded_text))

    @cached_property
    def mention_sentences(self) -> list[Sentence]:
        """The sentences that contain a mention, outside skipped sections."""
        sentences: dict[int, Sentence | None] = {}
        for index in self.candidate_indexes:
            start, end, _ = self.sentence_spans[index]
            if self.pack.lexicon.may_have_mention(self.text, self.folded_text, start, end):
                first_index = self._find_first_part(index)
                sentences[first_index] = self._get_sentence_with_term(first_index)
        return [
            sentence
            for sentence in filter(None, sentences.values())
            if sentence.section is not Section.SKIPPED and any(token.is_mention for token in sentence.tokens)
        ]

    def _get_sentence_with_term(self, index: int) -> Sentence | None:
        """Rewriting creates no mention, so a sentence without one is not rewritten."""
        if index not in self._sentences:
            tokens = self._collect_tokens(index)
            if any(token.is_mention for token in tokens):
                self._add_sentence(index, tokens)
        return self._sentences.get(index)

    def _find_first_part(self, index: int) -> int:
        """Return the index at which a sentence that page furniture interrupts starts, or else `index`."""
        node = self.layout[index]
        return node.parent if node.role is Role.CONTINUATION and node.parent is not None else index

    def get_sentence(self, index: int) -> Sentence:
        """Return a sentence with its forms, word order and ellipses resolved."""
        if index not in self._sentences:
            self._add_sentence(index, self._collect_tokens(index))
        return self._sentences[index]

    def _add_sentence(self, index: int, tokens: list[AnnotatedToken]) -> None:
        tokens = self.rewrite_tokens(tokens)
        resolve_ellipses(tokens, lambda: self.rewrite_tokens(self._collect_tokens(index - 1)) if index else [])
        self._sentences[index] = self._create_sentence(index, tokens)

    def _create_sentence(self, index: int, tokens: list[AnnotatedToken]) -> Sentence:
        return Sentence(index, tokens, self.layout[index].section, self.layout[index].opens_section)

    def annotate_sentence(self, index: int, topic: Meaning = NO_MEANING) -> list[AnnotatedToken]:
        """Return new tokens for a sentence, in text order and before any rewriting."""
        start, end, _ = self.sentence_spans[index]
        return self.annotate_range(start, end, self.layout[index].section, topic)

    def annotate_range(
        self, start: int, end: int, section: Section | None = None, topic: Meaning = NO_MEANING
    ) -> list[AnnotatedToken]:
        return self.pack.lexicon.annotate(self.text, self.folded_text, start, end, section, topic)

    def annotate_form_terms(self, start: int, end: int) -> list[AnnotatedToken]:
        return self.pack.form_lexicon.annotate(self.text, self.folded_text, start, end)

    def annotate_form_line(self, index: int, topic: Meaning = NO_MEANING) -> list[AnnotatedToken]:
        """Return new tokens for a sentence, with its marks, fill lines and undelimited answers made explicit."""
        tokens = self.annotate_marked_row(index) or self.annotate_sentence(index, topic)
        return self._delimit_answers(resolve_fill_lines(merge_symbols(tokens), self.text))

    def _delimit_answers(self, tokens: list[AnnotatedToken]) -> list[AnnotatedToken]:
        """Several capitalised answers inside a sentence, one of them a yes, show that it is a run of fields."""
        candidates = [
            token
            for previous, token in pairwise(tokens)
            if (token.meaning.is_affirmation or token.meaning.modifier is Modifier.NEGATED)
            and previous.is_alphanumeric
            and self.text[token.start : token.end].istitle()
        ]
        if len(candidates) < _MIN_UNDELIMITED_ANSWERS:
            return tokens
        answers = [token for token in candidates if self._is_answer(Span(token.start, token.end))]
        is_form = len(answers) >= _MIN_UNDELIMITED_ANSWERS and any(token.meaning.is_affirmation for token in answers)
        return delimit_answers(tokens, answers) if is_form else tokens

    def annotate_marked_row(self, index: int) -> list[AnnotatedToken] | None:
        """Return `label: answer` if a sentence is a table row with a mark under "Yes" or "No", or else None."""
        start, end, _ = self.sentence_spans[index]
        if not (row := read_marked_row(self.text, start, end, self._is_answer)):
            return None
        label, header = row
        tokens = [token for token in self.annotate_range(label.start, label.end, Section.SOCIAL) if token.text != "|"]
        answer = self.annotate_form_terms(header.start, header.end) if header else [AnnotatedToken(end, end, "_")]
        return [*tokens, AnnotatedToken(label.end, label.end, ":"), *answer]

    def _is_answer(self, cell: Span) -> bool:
        return any(to_answer(term.meaning) for term in self.annotate_form_terms(cell.start, cell.end)[:1])

    def rewrite_tokens(self, tokens: list[AnnotatedToken]) -> list[AnnotatedToken]:
        """Resolve the word order, form layout and modifier directions of one sentence's `tokens`."""
        tokens = resolve_forms(reorder_tokens(tokens) if self.pack.profile.verb_last else tokens, self.text)
        resolve_directions(tokens)
        return tokens

    def _collect_tokens(self, index: int) -> list[AnnotatedToken]:
        """A table's row of values, or the answer to a question, is merged into the preceding sentence."""
        tokens, next_index = self.annotate_form_line(index), index + 1
        if self.layout[index].role is Role.CONTINUATION:
            return []
        if (following := self.find_neighbor(index, 1)) and self.layout[following].role is Role.CONTINUATION:
            tokens += self.annotate_sentence(following)
        if tokens and next_index < len(self.sentence_spans):
            is_table_row = any(token.text == "|" for token in tokens)
            if is_table_row and (fields := pair_table_rows(tokens, self.annotate_sentence(next_index))):
                tokens = fields
                self._sentences[next_index] = self._create_sentence(next_index, [])
            elif tokens[-1].text == "?" and is_answer_to(tokens, answer := self.annotate_sentence(next_index)):
                tokens += answer
        return tokens
