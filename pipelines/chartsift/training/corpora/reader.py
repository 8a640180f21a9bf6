"""Read a labelled corpus from a file or a directory. Errors never quote its text."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from chartsift.errors import ChartsiftError
from chartsift.io.text_files import list_visible_files
from chartsift.settings import Settings
from chartsift.training.corpora.brat import read_brat_document
from chartsift.training.corpora.conll import read_conll_documents
from chartsift.training.corpora.document import LabeledDocument
from chartsift.training.corpora.json_lines import read_json_documents

_JSON_SUFFIXES = {".jsonl", ".ndjson", ".json"}
_CONLL_SUFFIXES = {".conll", ".iob", ".iob2", ".bio", ".tsv", ".txt"}


def read_corpus(path: Path, settings: Settings, renames: Mapping[str, str] | None = None) -> list[LabeledDocument]:
    """Return the documents with sorted, distinct spans. `renames` maps the corpus's labels to new ones."""
    if not path.exists():
        raise ChartsiftError(f"{path}: no such file or directory")
    documents = [_rename_labels(document, renames or {}) for document in _read_documents(path, settings)]
    if not documents:
        raise ChartsiftError(f"{path} contains no documents in JSON Lines (.jsonl), BRAT (.ann) or CoNLL (.conll)")
    return documents


def _read_documents(path: Path, settings: Settings) -> Iterator[LabeledDocument]:
    file_paths = list_visible_files(path) if path.is_dir() else [path]
    if annotation_paths := [file_path for file_path in file_paths if _get_suffix(file_path) == ".ann"]:
        for number, annotation_path in enumerate(annotation_paths, 1):
            yield read_brat_document(annotation_path, f"{path}, document {number}", settings.encoding)
        return
    for file_path in file_paths:
        if _get_suffix(file_path) in _JSON_SUFFIXES:
            yield from read_json_documents(file_path)
        elif _get_suffix(file_path) in _CONLL_SUFFIXES:
            yield from read_conll_documents(file_path, settings.encoding, is_only_file=len(file_paths) == 1)


def _get_suffix(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix


def _rename_labels(document: LabeledDocument, renames: Mapping[str, str]) -> LabeledDocument:
    spans = {span._replace(label=renames.get(span.label, span.label)) for span in document.spans}
    return replace(document, spans=sorted(spans))
