"""Prepare: normalise each note, find its terms and rule-based identifiers, and select the passages for the model."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from chartsift.deid.analyzer import Analyzer
from chartsift.deid.date_parsing import infer_date_order
from chartsift.extractors.occupations import find_occupation_sentences
from chartsift.languages.detection import LanguageDetector
from chartsift.models.sentence_filter import SentenceFilter
from chartsift.nlp.document import Document, find_sentence_indexes
from chartsift.nlp.model_input import build_model_input
from chartsift.schema.mentions import ModelInput
from chartsift.schema.records import BaseNote, ExtractedNote, PreparedNote, SetAsideNote
from chartsift.schema.text_types import IdentifiableText
from chartsift.settings import NlpSettings
from chartsift.stages.documents import DocumentCache
from chartsift.stages.isolation import Steps, map_notes
from chartsift.text.normalizer import normalize_text, strip_rtf
from chartsift.text.spans import Span
from chartsift.text.tokenizer import fold_text

_UNKNOWN_LANGUAGE_NAMES = frozenset({"und", "unknown", "null"})
_MAX_NOTE_TYPE_LENGTH = 100
_NOTE_TYPE_SEPARATOR = "\n\n"
_BASE64_RUN = re.compile(r"[A-Za-z0-9+/=_-]{60,}")


@dataclass(frozen=True)
class PrepareStage:
    settings: NlpSettings
    detector: LanguageDetector
    # Takes a language code.
    get_analyzer: Callable[[str], Analyzer]
    sentence_filter: SentenceFilter
    documents: DocumentCache

    def __call__(self, notes: Sequence[ExtractedNote | SetAsideNote]) -> list[PreparedNote | SetAsideNote]:
        self.documents.clear()
        return map_notes(self._prepare_note, notes, "prepare")

    def _prepare_note(self, note: ExtractedNote) -> Steps[PreparedNote | SetAsideNote]:
        if len(note.text) > self.settings.max_note_chars:
            return note.set_aside("too_long")
        source_text = strip_rtf(note.text)
        if _is_binary_data(source_text):
            return note.set_aside("not_text")
        body, offset_map = normalize_text(source_text)
        yield
        language = self._resolve_language(note.language or self.settings.language, body)
        if language is None:
            return note.set_aside("unsupported_language")
        yield

        analyzer = self.get_analyzer(language)
        document = Document(body, analyzer.pack)
        self.documents.add(document)
        yield
        _ = document.candidate_indexes
        yield
        tokens = (token for sentence in document.mention_sentences for token in sentence.tokens)
        terms = sorted(
            {Span(token.start, token.end) for token in tokens if token.is_mention and token.start < token.end}
        )
        yield
        sentence_indexes = yield from self._select_sentences(document, terms)
        yield
        passages = [document.sentence_spans[index] for index in sentence_indexes]
        model_inputs = [build_model_input(document, index) for index in sentence_indexes]
        yield
        text = body
        # The note type is stored too, so it is de-identified as a last passage.
        if note_type := normalize_text(note.note_type or "")[0][:_MAX_NOTE_TYPE_LENGTH]:
            text += _NOTE_TYPE_SEPARATOR + note_type
            passages.append(Span(len(text) - len(note_type), len(text)))
            model_inputs.append(ModelInput(note_type, 0))
        folded_text = document.folded_text + fold_text(text[len(body) :])
        date_order = None
        if note.date_shift and passages:
            date_order = infer_date_order(body, analyzer.cues, self.settings.date_order, note.note_date)
        return PreparedNote(
            **note.get_fields(BaseNote),
            text=IdentifiableText(text),
            body_end=len(body),
            passages=passages,
            offset_map=offset_map,
            language=language,
            note_date=note.note_date,
            date_shift=note.date_shift,
            calendar_offset=note.calendar_offset,
            date_order=date_order,
            code=note.code if self.settings.priority_model else None,
            rule_identifiers=analyzer.find_identifiers(text, folded_text, len(body), passages, note.known_identifiers),
            model_inputs=model_inputs,
            terms=terms,
        )

    def _resolve_language(self, language_name: str | None, text: str) -> str | None:
        if language_name and language_name.lower() not in _UNKNOWN_LANGUAGE_NAMES:
            return self.detector.resolve_name(language_name)
        return self.detector.detect(text)

    def _select_sentences(self, document: Document, terms: Sequence[Span]) -> Steps[Sequence[int]]:
        """Return the indexes of the sentences that the model reads: those with a term or, possibly, an occupation."""
        settings, sentences = self.settings, document.sentence_spans
        if settings.store_text or settings.entity_models or not settings.gate:
            return range(len(sentences))
        offsets = [*self.sentence_filter.find_offsets(document.folded_text), *(term.start for term in terms)]
        yield
        return sorted({*find_sentence_indexes(sentences, offsets), *find_occupation_sentences(document)})


def _is_binary_data(text: str) -> bool:
    """Detect a PDF, a zip archive, undecodable bytes and base64."""
    if text.startswith(("%PDF-", "PK\x03\x04")) or text.count("\0") + text.count("\ufffd") > len(text) / 10:
        return True
    if len(text) < 500 or text.count(" ") > len(text) / 500:
        return False
    return sum(match.end() - match.start() for match in _BASE64_RUN.finditer(text)) > 0.9 * len(text)
