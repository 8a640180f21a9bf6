"""Select the training examples, and draw augmented samples of them."""

import random
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from itertools import accumulate

from chartsift.models.labels import CONTEXT
from chartsift.recipe.multitask.augmentation import change_case, fill_slots
from chartsift.recipe.multitask.config import TrainingConfig
from chartsift.recipe.multitask.dataset import (
    CONCEPT,
    CONDITION_SLOT,
    OPTIONAL_SLOT,
    ModelExample,
    MultitaskDataset,
    Split,
)
from chartsift.training.examples import Example

# The probability of replacing an example's neighbours with another example's. The labels of the other sources depend on
# their real neighbours.
_RANDOM_NEIGHBOR_PROBABILITIES = {
    "sentence_templates": 0.8,
    "identifier_templates": 0.6,
    "work_templates": 0.8,
    "note_templates": 0.25,
    "meddocan_mentions": 0.3,
    "factrueval": 0.5,
    "meddoprof_mentions": 0.15,
    "meddoprof_hard_negatives": 0.15,
    "prose": 0.15,
}


def select_training_examples(examples: Iterable[ModelExample], config: TrainingConfig) -> Iterator[ModelExample]:
    for example in examples:
        if example.split == Split.TEST or example.split in config.held_out_splits:
            continue
        if CONCEPT not in example.sentence.spans:
            yield example
        elif example.percentile < config.context_percentage:
            yield _remove_concepts(example, config.held_out_concepts)


def _remove_concepts(example: ModelExample, concepts: Collection[str]) -> ModelExample:
    spans = dict(example.sentence.spans)
    held_out_starts = {span.start for span in spans[CONCEPT] if span.label in concepts}
    for group in (CONTEXT, OPTIONAL_SLOT):
        spans[group] = [span for span in spans.get(group, ()) if span.start not in held_out_starts]
    return replace(example, sentence=Example(example.sentence.text, spans))


class ExampleSampler:
    """Samples sources by `config.source_weights`, and a source's languages by the square root of their size."""

    def __init__(self, dataset: MultitaskDataset, config: TrainingConfig) -> None:
        self._replacement_probability = config.replacement_probability
        buckets: dict[tuple[str, str], list[ModelExample]] = defaultdict(list)
        self._neighbor_sources: dict[str, list[ModelExample]] = defaultdict(list)
        condition_terms: dict[str, set[str]] = defaultdict(set)
        for example in dataset.examples:
            buckets[example.source, example.language].append(example)
            if example.source in {"context_notes", "note_templates"}:
                self._neighbor_sources[example.language].append(example)
            condition_terms[example.language].update(
                example.sentence.text[start:end]
                for start, end, slot in example.sentence.spans.get(OPTIONAL_SLOT, ())
                if slot == CONDITION_SLOT
            )
        self._slot_values = {
            language: values | {CONDITION_SLOT: sorted({*values.get(CONDITION_SLOT, ()), *condition_terms[language]})}
            for language, values in dataset.slot_values.items()
        }
        source_totals: dict[str, float] = defaultdict(float)
        for (source, _), bucket in buckets.items():
            source_totals[source] += len(bucket) ** 0.5
        self._buckets = list(buckets.values())
        self._cumulative_weights = list(
            accumulate(
                config.source_weights[source] * len(bucket) ** 0.5 / source_totals[source]
                for (source, _), bucket in buckets.items()
            )
        )

    def sample_examples(self, count: int, rng: random.Random) -> list[ModelExample]:
        buckets = rng.choices(self._buckets, cum_weights=self._cumulative_weights, k=count)
        return [self._augment_example(rng.choice(bucket), rng) for bucket in buckets]

    def _augment_example(self, example: ModelExample, rng: random.Random) -> ModelExample:
        neighbors, candidates = example, self._neighbor_sources[example.language]
        if candidates and rng.random() < _RANDOM_NEIGHBOR_PROBABILITIES.get(example.source, 0):
            neighbors = rng.choice(candidates)
        replacements: dict[str, str | None] = {}
        sentence, prefix = (
            fill_slots(part, self._slot_values[example.language], self._replacement_probability, replacements, rng)
            for part in (example.sentence, neighbors.prefix)
        )
        case_draw = rng.random()
        return replace(
            example,
            prefix=Example(change_case(prefix.text, case_draw), {}),
            sentence=Example(change_case(sentence.text, case_draw), sentence.spans),
            suffix=change_case(neighbors.suffix, case_draw),
        )
