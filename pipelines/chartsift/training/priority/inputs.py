"""Read a classifier's input and target from a labelled document."""

from collections.abc import Mapping

from chartsift.errors import ChartsiftError
from chartsift.models.site.note_classifier import ClassifierInput
from chartsift.sources.columns import format_cell
from chartsift.training.corpora.document import LabeledDocument
from chartsift.training.corpora.normalization import NormalizedDocument


def get_class_name(document: LabeledDocument, target_field: str, renames: Mapping[str, str]) -> str:
    labels = document.fields.get("labels")
    fields = labels if isinstance(labels, dict) and target_field in labels else document.fields
    if not (class_name := (_format_scalar(fields.get(target_field)) or "").strip()):
        raise ChartsiftError(f"{document.location}: `{target_field}` has no single value; name the field with --target")
    return renames.get(class_name, class_name)


def to_classifier_input(document: NormalizedDocument) -> ClassifierInput:
    return ClassifierInput(document.text, document.pack.punctuation, _format_scalar(document.source.fields.get("code")))


def _format_scalar(value: object) -> str | None:
    return None if isinstance(value, dict | list) else format_cell(value)
