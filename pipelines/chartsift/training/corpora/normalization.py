"""Normalise a corpus and split it into sentences, as the pipeline does with notes."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from chartsift.errors import ChartsiftError
from chartsift.languages.pack import LanguagePack
from chartsift.models.labels import ENTITY
from chartsift.runner.pipeline import get_process_pipeline
from chartsift.settings import Settings
from chartsift.text.normalizer import normalize_text, strip_rtf
from chartsift.text.offsets import OffsetMap
from chartsift.text.spans import Span
from chartsift.training.corpora.document import LabeledDocument, remove_overlaps
from chartsift.training.examples import Example
from chartsift.training.sentence_examples import split_into_examples

# Its punctuation rules split the sentences of a language that has no pack.
FALLBACK_LANGUAGE = "en"


@dataclass(frozen=True, slots=True)
class NormalizedDocument:
    source: LabeledDocument
    text: str
    offset_map: OffsetMap
    pack: LanguagePack

    def iter_examples(self) -> Iterator[Example]:
        """Yield a training example for each sentence."""
        spans = [self._to_normalized_span(span) for span in remove_overlaps(self.source.spans)]
        return split_into_examples(self.text, {ENTITY: spans}, self.pack.punctuation)

    def _to_normalized_span(self, span: Span) -> Span:
        offsets, to_source = range(len(self.text)), self.offset_map.to_source
        start = bisect_right(offsets, span.start, key=lambda offset: to_source(offset, offset + 1)[1])
        end = bisect_left(offsets, span.end, key=lambda offset: to_source(offset, offset + 1)[0])
        return Span(start, end, span.label)


def normalize_documents(documents: Iterable[LabeledDocument], settings: Settings) -> list[NormalizedDocument]:
    pipeline = get_process_pipeline(settings.nlp)
    packs, detector = pipeline.packs, pipeline.detector

    def normalize_document(document: LabeledDocument) -> NormalizedDocument:
        plain_text = strip_rtf(document.text)
        if document.spans and plain_text != document.text:
            raise ChartsiftError(f"{document.location}: the text is RTF; annotate its plain text")
        text, offset_map = normalize_text(plain_text)
        declared_language = document.language or settings.language
        language = detector.resolve_name(declared_language) if declared_language else detector.detect(text)
        return NormalizedDocument(document, text, offset_map, packs[language or FALLBACK_LANGUAGE])

    return list(map(normalize_document, documents))
