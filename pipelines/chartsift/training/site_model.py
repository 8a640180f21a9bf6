"""Train a site's model into a directory, atomically."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

from chartsift.errors import ChartsiftError
from chartsift.io.atomic import atomic_directory
from chartsift.models.site.storage import CARD_FILE, CHECKPOINT_FILE, read_card, write_card
from chartsift.settings import Settings
from chartsift.training.corpora.document import LabeledDocument
from chartsift.training.corpora.normalization import normalize_documents
from chartsift.training.entity_models.trainer import train_entity_model
from chartsift.training.options import TrainingMethod, TrainingOptions
from chartsift.training.priority.trainer import PriorityResult, train_priority_model


def train_site_model(
    documents: Sequence[LabeledDocument], directory: Path, options: TrainingOptions, settings: Settings
) -> PriorityResult | None:
    """Replace the model in `directory`, if any, once the new one is complete. Only a classifier has a result."""
    directory = directory.resolve()
    _check_replaceable(directory, options)
    normalized_documents = normalize_documents(documents, settings)
    # Only a command with the same corpus and options resumes from a checkpoint.
    resume_key = hashlib.sha256(repr((documents, options)).encode()).hexdigest()[:12]
    result = None
    with atomic_directory(directory, resume_key, lambda path: (path / CHECKPOINT_FILE).exists()) as temporary_directory:
        if options.method == TrainingMethod.PRIORITY:
            result = train_priority_model(normalized_documents, temporary_directory, options, settings)
            method_fields = result.to_card_fields()
        else:
            method_fields = train_entity_model(normalized_documents, temporary_directory, options, settings)
        card = {"method": options.method, "seed": options.seed, "documents": len(documents), "renames": options.renames}
        write_card(temporary_directory, card | method_fields | {"files": _list_files(temporary_directory)})
    return result


def _check_replaceable(directory: Path, options: TrainingOptions) -> None:
    entity_model_directory = options.priority.entity_model_directory
    if entity_model_directory and entity_model_directory.resolve() == directory:
        raise ChartsiftError(f"--to and --entities are both {directory}; give --to another directory")
    if directory.is_file() or set(_list_files(directory)) - {CARD_FILE, *read_card(directory).get("files", [])}:
        raise ChartsiftError(f"{directory} contains files that are not part of a model; give --to another directory")


def _list_files(directory: Path) -> list[str]:
    return sorted(str(path.relative_to(directory)) for path in directory.rglob("*"))
