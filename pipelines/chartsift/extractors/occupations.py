"""Select the sentences that may name an occupation, and build findings from the model's predictions in them."""

from collections.abc import Iterator, Sequence

from chartsift.extractors.base import NoteMetadata
from chartsift.extractors.occupation_context import find_job_cue, is_occupation_label
from chartsift.languages.meanings import Modifier, UseStatus
from chartsift.languages.pack import LanguagePack
from chartsift.languages.tokens import AnnotatedToken
from chartsift.models.esco_coder import EscoCoder
from chartsift.models.ngrams import WORD
from chartsift.models.occupation_coder import OccupationCoder, lookup_title_code
from chartsift.models.sentence_filter import SentenceFilter
from chartsift.nlp.document import Document, PredictedSpan, find_sentence_indexes
from chartsift.nlp.span_context import get_span_context
from chartsift.schema.enums import EmploymentStatus, Experiencer, OccupationKind
from chartsift.schema.findings import OccupationFinding
from chartsift.text.spans import Span, SpanSet
from chartsift.text.tokenizer import fold_text

_MAX_PAST_CUE_DISTANCE = 40  # characters
_MIN_UNLISTED_CONFIDENCE = 0.7
_MIN_FIELD_CONFIDENCE = 0.3
_MIN_VETO_PROBABILITY = 0.8


class OccupationExtractor:
    """Pass the `sentence_filter` that selected the model's input, or None if the model read every sentence."""

    def __init__(self, coder: OccupationCoder, esco_coder: EscoCoder, sentence_filter: SentenceFilter | None) -> None:
        self._coder, self._esco_coder, self._sentence_filter = coder, esco_coder, sentence_filter

    def extract(self, document: Document, metadata: NoteMetadata) -> Iterator[OccupationFinding]:
        predictions = [span for span in document.predicted_spans if not span.site_model]
        sentence_indexes = range(len(document.sentence_spans) if predictions else 0)
        tokens = [token for index in sentence_indexes for token in document.annotate_sentence(index)]
        for prediction in predictions:
            if self._is_false_positive(document, tokens, prediction):
                continue
            explanation = f"model: {prediction.label} {prediction.confidence:.2f}"
            # A denied status, such as "not working", is still a status, so only professions are filtered.
            if prediction.label == OccupationKind.PROFESSION and not _is_asserted(document, prediction):
                continue
            for span in _correct_prediction(document, prediction):
                kind, title = OccupationKind(span.label), document.text[span.start : span.end]
                is_status = kind is OccupationKind.EMPLOYMENT_STATUS
                isco_code, isco_confidence = (
                    self._coder.predict_code(title, document.pack)
                    if kind is OccupationKind.PROFESSION
                    else (None, None)
                )
                yield OccupationFinding(
                    start=span.start,
                    end=span.end,
                    kind=kind,
                    holder=prediction.experiencer,
                    historical=_is_historical(document, tokens, span),
                    employment_status=_find_employment_status(document, tokens, span) if is_status else None,
                    isco_code=isco_code,
                    esco_code=self._esco_coder.find_code(title, isco_code or ""),
                    isco_confidence=isco_confidence,
                    confidence=prediction.confidence,
                    explanation=explanation,
                )

    def _is_false_positive(
        self, document: Document, tokens: Sequence[AnnotatedToken], prediction: PredictedSpan
    ) -> bool:
        """The model mistakes rare words in terse lists for jobs, so a prediction needs independent support."""
        start, end = prediction.start, prediction.end
        title = document.folded_text[start:end]
        excluded_spans = SpanSet(
            Span(token.start, token.end) for token in tokens if token.meaning.is_ignored and token.meaning.is_work
        )
        if excluded_spans.covers(start, end) or title.strip(".") in document.pack.get_component(_load_honorifics):
            return True
        meanings = [token.meaning for token in tokens if start < token.end and token.start < end]
        is_supported = lookup_title_code(title, document.pack) or self._is_field_value(document, prediction)
        has_status = any(meaning.employment_status for meaning in meanings)
        if prediction.confidence < _MIN_UNLISTED_CONFIDENCE and not is_supported and not has_status:
            return True
        if is_supported or any(meaning.is_occupation_cue for meaning in meanings):
            return all(meaning.is_mention or meaning.unit for meaning in meanings)
        if meanings and (meanings[0].is_mention or meanings[0].unit):
            return True
        return not (self._has_job_word(title) or any(token.meaning.is_occupation_cue for token in tokens))

    def _is_field_value(self, document: Document, prediction: PredictedSpan) -> bool:
        """An improbable value of an occupation field may be a placeholder, so it needs a word of a job title."""
        start, end = prediction.start, prediction.end
        return (
            prediction.label == OccupationKind.PROFESSION
            and is_occupation_label(document.text[:start], document.pack)
            and (prediction.confidence >= _MIN_FIELD_CONFIDENCE or self._has_job_word(document.folded_text[start:end]))
        )

    def _has_job_word(self, folded_title: str) -> bool:
        sentence_filter = self._sentence_filter
        return sentence_filter is None or any(map(sentence_filter.accepts_word, WORD.findall(folded_title)))


def find_occupation_sentences(document: Document) -> Iterator[int]:
    """Yield the indexes of the sentences that contain a `work` or `employment` term."""
    offsets = document.pack.lexicon.scan_occupation_cues(document.text, document.folded_text)
    # The scanner also reports partial matches, such as "does not" for "does not work".
    for index in find_sentence_indexes(document.sentence_spans, offsets):
        start, end, _ = document.sentence_spans[index]
        meanings = (token.meaning for token in document.annotate_range(start, end))
        if any(meaning.is_occupation_cue and not meaning.is_ignored for meaning in meanings):
            yield index


def _load_honorifics(pack: LanguagePack) -> frozenset[str]:
    return frozenset(map(fold_text, pack.get_cue_words("titles")))


def _is_asserted(document: Document, prediction: PredictedSpan) -> bool:
    """Return False for a denied, hoped-for or hypothetical profession. A cue takes precedence over the model."""
    if modifier := find_job_cue(document, prediction.start, prediction.end).modifier:
        return modifier is Modifier.PAST
    scores = document.get_context_scores(prediction.start, prediction.end)
    if not scores or prediction.experiencer is not Experiencer.PATIENT:
        return True
    return scores.absent + scores.risk + scores.general + scores.look_alike < _MIN_VETO_PROBABILITY


def _correct_prediction(document: Document, prediction: PredictedSpan) -> list[Span]:
    """Exact pack entries override the predicted kind: "retired miner" is an employment status and a profession."""

    def is_listed(start: int, end: int) -> bool:
        return bool(lookup_title_code(document.text[start:end], document.pack))

    span = Span(prediction.start, prediction.end, prediction.label)
    tokens = document.annotate_range(span.start, span.end)
    if span.label == OccupationKind.ACTIVITY or not tokens:
        return [span]
    if not any(token.meaning.employment_status for token in tokens):
        return [span._replace(label=OccupationKind.PROFESSION) if is_listed(span.start, span.end) else span]
    if len(tokens) == 1:
        return [span if is_listed(span.start, span.end) else span._replace(label=OccupationKind.EMPLOYMENT_STATUS)]
    for status, title in ((tokens[0], tokens[1:]), (tokens[-1], tokens[:-1])):
        if status.meaning.employment_status is EmploymentStatus.RETIRED and is_listed(title[0].start, title[-1].end):
            status_span = Span(status.start, status.end, OccupationKind.EMPLOYMENT_STATUS)
            return sorted([status_span, Span(title[0].start, title[-1].end, OccupationKind.PROFESSION)])
    return [span]


def _find_employment_status(
    document: Document, tokens: Sequence[AnnotatedToken], span: Span
) -> EmploymentStatus | None:
    """Prefer a term that overlaps `span`, such as "not working" for "working", to the span's own words."""
    overlapping = (token for token in tokens if span.overlaps(token.start, token.end))
    statuses = (
        token.meaning.employment_status for token in (*overlapping, *document.annotate_range(span.start, span.end))
    )
    return next(filter(None, statuses), None)


def _is_historical(document: Document, tokens: Sequence[AnnotatedToken], span: Span) -> bool:
    """A profession is historical after "former" or "worked as", and near "retired" or "unemployed"."""
    context = get_span_context(document, span.start, span.end)
    if span.label == OccupationKind.EMPLOYMENT_STATUS:
        return context.has_any(Modifier.PAST)
    if context.has_any(Modifier.CURRENT):
        return False
    for token in tokens:
        meaning = token.meaning
        ends_span = span.start <= token.start and token.end == span.end
        has_left_work = meaning.employment_status in (EmploymentStatus.RETIRED, EmploymentStatus.UNEMPLOYED)
        if (has_left_work and not ends_span) or (meaning.is_work and meaning.status is UseStatus.PAST):
            between = document.text[min(token.end, span.end) : max(token.start, span.start)]
            if len(between) <= _MAX_PAST_CUE_DISTANCE and not set(between) & set(";."):
                return True
    return context.has_any(Modifier.PAST, Modifier.STOPPED)
