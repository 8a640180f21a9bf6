"""Build the examples and the tag set of an entity model, and train it by the requested method."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from chartsift.errors import ChartsiftError
from chartsift.models.labels import ENTITY, OUTSIDE, parse_label_groups
from chartsift.settings import Settings
from chartsift.training.corpora.document import remove_overlaps
from chartsift.training.corpora.normalization import NormalizedDocument
from chartsift.training.entity_models.crf import train_crf
from chartsift.training.options import TrainingMethod, TrainingOptions

logger = logging.getLogger("chartsift")

_MAX_LABEL_COUNT = 100


def train_entity_model(
    documents: Sequence[NormalizedDocument], directory: Path, options: TrainingOptions, settings: Settings
) -> dict[str, Any]:
    """Write the weights to `directory`, and return the method's fields of the model card."""
    examples = [example for document in documents for example in document.iter_examples()]
    labels = sorted({span.label for example in examples for span in example.spans[ENTITY]})
    if not 1 <= len(labels) <= _MAX_LABEL_COUNT:
        raise ChartsiftError(
            f"the training documents have {len(labels)} labels in `spans`; expected 1 to {_MAX_LABEL_COUNT}"
        )
    span_lists = [document.source.spans for document in documents]
    if overlap_count := sum(len(spans) - len(remove_overlaps(spans)) for spans in span_lists):
        logger.warning("%d spans overlap an earlier or longer span, and are excluded from training.", overlap_count)
    prefixes = "BIES" if options.method == TrainingMethod.TRANSFORMER else "BI"
    group = parse_label_groups([OUTSIDE, *(f"{prefix}-{label}" for label in labels for prefix in prefixes)])[ENTITY]

    # The networks are imported on demand, because torch takes seconds to load.
    match options.method:
        case TrainingMethod.CRF:
            train_crf(examples, group, directory, options)
        case TrainingMethod.BILSTM_CRF:
            from chartsift.training.entity_models.bilstm_crf import train_bilstm_crf

            train_bilstm_crf(examples, group, directory, options)
        case TrainingMethod.TRANSFORMER:
            from chartsift.training.entity_models.transformer import train_transformer

            train_transformer(examples, group, directory, options, settings)
        case _:
            raise ValueError(f"method {options.method} does not train an entity model")
    return {"tags": group.tags}
