"""Load an entity model of any training method, and apply it to passages of texts."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from chartsift.errors import ChartsiftError
from chartsift.models.site.storage import PRIORITY, TRANSFORMER, read_card
from chartsift.models.site.word_tagger import WordTagger
from chartsift.models.token_classifier import TokenClassifier
from chartsift.schema.mentions import Mention
from chartsift.text.spans import Span


class EntityModel(Protocol):
    device: str

    def tag(self, texts: Sequence[str]) -> list[list[Mention]]:
        """Return the mentions in each text."""


def load_entity_model(model: str, device: str, batch_tokens: int | None, quantize: bool) -> EntityModel:
    method = read_card(model)["method"]
    if method == PRIORITY:
        raise ChartsiftError(f"the model {model} classifies whole notes; name it as `priority_model`")
    if method == TRANSFORMER:
        return TokenClassifier(model, device, batch_tokens, quantize)
    return WordTagger(Path(model))


def find_mentions(model: EntityModel, texts: Sequence[str], passages: Sequence[Sequence[Span]]) -> list[list[Mention]]:
    """Return the mentions within each text's `passages`, with offsets into that text."""
    passage_texts = [text[start:end] for text, spans in zip(texts, passages, strict=True) for start, end, _ in spans]
    passage_mentions = iter(model.tag(passage_texts))
    return [
        [
            mention._replace(start=passage.start + mention.start, end=passage.start + mention.end)
            for passage in spans
            for mention in next(passage_mentions)
        ]
        for spans in passages
    ]
