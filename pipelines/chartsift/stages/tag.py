"""Tag: run the transformer, and a site's own models, over a batch of notes."""

import json
from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from chartsift.languages.pack import LanguagePack
from chartsift.models.prediction_cache import CachedTagger
from chartsift.models.site.entity_models import EntityModel, find_mentions
from chartsift.models.site.note_classifier import ClassifierInput, NoteClassifier
from chartsift.models.tagger import Passage, PassagePredictions, Tagger
from chartsift.schema.mentions import ContextScores, Mention
from chartsift.schema.records import NotePriority, PreparedNote, SetAsideNote, TaggedNote


class TaggingModels(NamedTuple):
    tagger: Tagger
    cached_tagger: CachedTagger
    entity_models: Mapping[str, EntityModel]
    priority_model: NoteClassifier | None


@dataclass(frozen=True)
class TagStage:
    packs: Mapping[str, LanguagePack]
    # Not called for a batch that needs no model.
    load_models: Callable[[], TaggingModels]
    has_priority_model: bool

    def __call__(self, notes: Sequence[PreparedNote | SetAsideNote]) -> list[TaggedNote | SetAsideNote]:
        tagged_notes = iter(self._tag_notes([note for note in notes if isinstance(note, PreparedNote)]))
        return [note if isinstance(note, SetAsideNote) else next(tagged_notes) for note in notes]

    def _tag_notes(self, notes: Sequence[PreparedNote]) -> list[TaggedNote]:
        texts, passages = [note.text for note in notes], [note.passages for note in notes]
        predictions = [PassagePredictions([], []) for _ in notes]
        entity_mentions: list[list[Mention]] = [[] for _ in notes]
        priorities: list[list[NotePriority]] = [[] for _ in notes]
        device = None
        if any(passages) or self.has_priority_model:
            tagger, cached_tagger, entity_models, priority_model = self.load_models()
            predictions, device = _predict_notes(cached_tagger, notes), tagger.device
            for model_name, model in entity_models.items():
                for index, model_mentions in enumerate(find_mentions(model, texts, passages)):
                    entity_mentions[index] += (mention._replace(group=model_name) for mention in model_mentions)
            if priority_model:
                priorities = [[priority] for priority in self._predict_priorities(priority_model, notes)]
        return [
            TaggedNote(
                **note.get_fields(PreparedNote),
                mentions=predictions[index].mentions,
                context_scores=predictions[index].context_scores,
                entity_mentions=entity_mentions[index],
                note_priority=priorities[index],
                device=device,
            )
            for index, note in enumerate(notes)
        ]

    def _predict_priorities(self, model: NoteClassifier, notes: Sequence[PreparedNote]) -> list[NotePriority]:
        inputs = [
            ClassifierInput(note.text[: note.body_end], self.packs[note.language].punctuation, note.code)
            for note in notes
        ]
        priorities = []
        for probabilities in model.predict_probabilities(inputs):
            by_class = {
                name: round(value, 4) for name, value in zip(model.classes, probabilities.tolist(), strict=True)
            }
            best_class = model.classes[probabilities.argmax()]
            priorities.append(NotePriority(best_class, by_class[best_class], json.dumps(by_class, ensure_ascii=False)))
        return priorities


def _predict_notes(tagger: CachedTagger, notes: Sequence[PreparedNote]) -> list[PassagePredictions]:
    """Return each note's predictions, with offsets into its text."""
    results = iter(tagger.predict([passage for note in notes for passage in build_passages(note)]))
    note_predictions = []
    for note in notes:
        mentions: list[Mention] = []
        scores: list[ContextScores] = []
        for (offset, _, _), result in zip(note.passages, results, strict=False):
            mentions += (item._replace(start=offset + item.start, end=offset + item.end) for item in result.mentions)
            scores += (
                item._replace(start=offset + item.start, end=offset + item.end) for item in result.context_scores
            )
        note_predictions.append(PassagePredictions(mentions, scores))
    return note_predictions


def build_passages(note: PreparedNote) -> Iterator[Passage]:
    term_starts = [term.start for term in note.terms]
    for (start, end, _), (text, offset) in zip(note.passages, note.model_inputs, strict=True):
        terms = note.terms[bisect_left(term_starts, start) : bisect_left(term_starts, end)]
        yield Passage(
            text, offset, offset + end - start, tuple((term.start - start, term.end - start) for term in terms)
        )
