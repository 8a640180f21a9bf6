"""Run a site's model, or the shipped pipeline, over a labelled corpus, and score it."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from chartsift.errors import ChartsiftError
from chartsift.models.site.entity_models import find_mentions, load_entity_model
from chartsift.models.site.note_classifier import NoteClassifier
from chartsift.models.site.storage import PRIORITY, read_card
from chartsift.runner.in_memory import process_notes
from chartsift.schema.enums import Factor, IdentifierLabel, OccupationKind
from chartsift.schema.findings import ConditionFinding, Finding, OccupationFinding
from chartsift.schema.records import DerivedNote, SetAsideNote
from chartsift.schema.source_note import SourceNote
from chartsift.settings import Settings
from chartsift.text.sentences import split_sentences
from chartsift.text.spans import Span
from chartsift.training.corpora.document import LabeledDocument
from chartsift.training.corpora.normalization import NormalizedDocument, normalize_documents
from chartsift.training.evaluation.scoring import Evaluation, score_classes, score_spans
from chartsift.training.priority.inputs import get_class_name, to_classifier_input

# The value of `--model` that selects the shipped rules and tagger.
SHIPPED_PIPELINE = "rules"
_PIPELINE_LABELS = ("smoking", "alcohol", *Factor, *OccupationKind, *IdentifierLabel)


def evaluate_model(
    documents: Sequence[LabeledDocument], model: str, settings: Settings, renames: Mapping[str, str] | None = None
) -> Evaluation:
    """`renames` applies to classes. Span labels are renamed when the corpus is read."""
    card, normalized_documents = read_card(model), normalize_documents(documents, settings)
    if card["method"] == PRIORITY:
        expected_classes = [get_class_name(document, card["target"], renames or {}) for document in documents]
        predicted_classes = predict_classes(normalized_documents, Path(model), settings)
        return score_classes(documents, expected_classes, predicted_classes, card["commonest"])
    if not any(document.spans for document in documents):
        raise ChartsiftError("the corpus has no labelled spans to score against")
    if model == SHIPPED_PIPELINE:
        return score_spans(documents, _predict_findings(normalized_documents, settings))
    return score_spans(documents, _predict_entities(normalized_documents, model, settings))


def predict_classes(documents: Sequence[NormalizedDocument], model_directory: Path, settings: Settings) -> list[str]:
    classifier = NoteClassifier(model_directory, *settings.inference_options)
    inputs = list(map(to_classifier_input, documents))
    return [classifier.classes[probabilities.argmax()] for probabilities in classifier.predict_probabilities(inputs)]


def _predict_entities(documents: Sequence[NormalizedDocument], model: str, settings: Settings) -> list[list[Span]]:
    texts = [document.text for document in documents]
    sentences = [split_sentences(document.text, document.pack.punctuation) for document in documents]
    predictions = find_mentions(load_entity_model(model, *settings.inference_options), texts, sentences)
    return [
        [Span(*document.offset_map.to_source(mention.start, mention.end), mention.label) for mention in mentions]
        for document, mentions in zip(documents, predictions, strict=True)
    ]


def _predict_findings(documents: Sequence[NormalizedDocument], settings: Settings) -> list[list[Span]]:
    """Return only the labels that the corpus uses, because it has no gold spans for the others."""
    corpus_labels = {span.label.lower(): span.label for document in documents for span in document.source.spans}
    if corpus_labels.keys().isdisjoint(_PIPELINE_LABELS):
        raise ChartsiftError(
            f"the corpus has none of the rules' labels; map its labels with --rename to: {', '.join(_PIPELINE_LABELS)}"
        )
    has_identifiers = not corpus_labels.keys().isdisjoint(IdentifierLabel)
    notes = (SourceNote(None, text=document.source.text, language=document.pack.code) for document in documents)
    return [
        [span._replace(label=corpus_labels[span.label]) for span in _iter_spans(record) if span.label in corpus_labels]
        for record in process_notes(notes, settings.without_site_models(store_text=has_identifiers))
    ]


def _iter_spans(record: DerivedNote | SetAsideNote) -> Iterator[Span]:
    if isinstance(record, DerivedNote):
        yield from (Span(finding.start, finding.end, _get_label(finding)) for finding in record.findings)
        yield from record.identifiers


def _get_label(finding: Finding) -> str:
    match finding:
        case ConditionFinding():
            return finding.factor.value
        case OccupationFinding():
            return finding.kind.value
    return finding.table_name
