"""The sentences that the teacher and the student are trained on, sampled and augmented anew in each epoch."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence

from chartsift.models.labels import IDENTIFIER, KIND
from chartsift.recipe.corpora import Corpora, find_hard_negatives
from chartsift.recipe.multitask.augmentation import change_case, fill_slots
from chartsift.recipe.pseudo_labels import PseudoLabels
from chartsift.recipe.slots import build_slot_values, mark_identifier_slots, mark_job_slots, mark_occupation_slots
from chartsift.recipe.templates import LOCALES, NOTE_TEMPLATES, SENTENCE_TEMPLATES, WORK_TEMPLATES
from chartsift.training.examples import Example

# Hard-example mining scores this many candidates for each one that it keeps.
_CANDIDATES_PER_HARD_EXAMPLE = 7
_REFINEMENT_SEED = 1000
_REPLACEMENT_PROBABILITY = 0.4


def generate_sentences(corpora: Corpora, language: str, pattern: str, seed: int) -> list[Example]:
    documents = corpora.create_generator(language, seed).generate_examples(pattern)
    if pattern != NOTE_TEMPLATES:
        return list(documents)
    return [sentence for document in documents for sentence in corpora.split_document(document, language)]


def sample_vocabulary_texts(corpora: Corpora) -> dict[str, list[str]]:
    samples = {
        language: [
            example.text
            for seed in range(6)
            for pattern in (SENTENCE_TEMPLATES, NOTE_TEMPLATES)
            for example in generate_sentences(corpora, language, pattern, seed)
        ]
        + titles
        for language, titles in corpora.esco_titles.items()
    }
    samples["es_corpora"] = [example.text for example in corpora.meddoprof_sentences + corpora.meddocan_sentences]
    samples["en_corpora"] = [example.text for example in corpora.mtsamples_sentences]
    return samples


def _partition_by_spans(examples: Iterable[Example]) -> tuple[list[Example], list[Example]]:
    """Return the examples with spans, and those without."""
    partitions: dict[bool, list[Example]] = defaultdict(list)
    for example in examples:
        partitions[example.has_spans].append(example)
    return partitions[True], partitions[False]


def _sample_examples(examples: Sequence[Example], count: float, rng: random.Random) -> list[Example]:
    return rng.sample(examples, min(int(count), len(examples)))


def _change_cases(examples: Iterable[Example], rng: random.Random) -> list[Example]:
    return [Example(change_case(example.text, rng.random()), example.spans) for example in examples]


def sample_teacher_epoch(corpora: Corpora, epoch: int) -> list[Example]:
    rng = random.Random(epoch)
    occupations, occupation_negatives = _partition_by_spans(corpora.meddoprof_sentences)
    identifiers, identifier_negatives = _partition_by_spans(corpora.meddocan_sentences)
    examples = [
        *occupations,
        *_sample_examples(find_hard_negatives(corpora.meddoprof_sentences), 700, rng),
        *_sample_examples(occupation_negatives, 400, rng),
        *_sample_examples(identifiers, 1200, rng),
        *_sample_examples(identifier_negatives, 450, rng),
        *_sample_examples(corpora.negative_english_sentences, 900, rng),
    ]
    for language in LOCALES:
        examples += generate_sentences(corpora, language, SENTENCE_TEMPLATES, epoch)
    return _change_cases(examples, rng)


class DistillationDataset:
    """The student's data: gold, generated and pseudo-labelled sentences. `compute_losses` finds hard negatives."""

    def __init__(
        self,
        corpora: Corpora,
        pseudo_labels: PseudoLabels,
        compute_losses: Callable[[Sequence[Example]], Sequence[float]],
    ) -> None:
        self._corpora, self._compute_losses = corpora, compute_losses
        self._occupations, self._occupation_negatives = _partition_by_spans(corpora.meddoprof_sentences)
        self._identifiers, self._identifier_negatives = _partition_by_spans(corpora.meddocan_sentences)
        self._hard_negatives = find_hard_negatives(corpora.meddoprof_sentences)
        self._written_work = generate_sentences(corpora, "es", WORK_TEMPLATES, 0)
        self._pseudo_labelled_work = [example for example in pseudo_labels.work if KIND in example.spans]
        english, english_negatives = _partition_by_spans(pseudo_labels.english)
        spanish, spanish_negatives = _partition_by_spans(pseudo_labels.spanish)
        self._pseudo_labelled = {
            "en": [mark_job_slots(mark_identifier_slots(example, "en")) for example in english],
            "es": [mark_identifier_slots(example, "es") for example in spanish if example.spans.get(IDENTIFIER)],
        }
        self._pseudo_labelled_negatives = [
            example for example in english_negatives + spanish_negatives if example.spans
        ]

    def sample_epoch(self, epoch: int) -> list[Example]:
        rng = random.Random(epoch)
        occupations = [
            *_sample_examples(self._occupations, len(self._occupations) * 0.8, rng),
            *_sample_examples(self._written_work, len(self._written_work) / 2, rng),
        ]
        examples = [
            *self._fill_slots([*map(mark_occupation_slots, occupations)], "es", epoch, rng),
            *_sample_examples(self._hard_negatives, 500, rng),
        ]
        return _change_cases([*examples, *self._sample_shared_sources(epoch, 1.0, rng)], rng)

    def sample_refinement_epoch(self, epoch: int) -> list[Example]:
        """The written sentences on work mark more than MEDDOPROF does, so these epochs use the teacher's labels."""
        rng = random.Random(_REFINEMENT_SEED + epoch)
        examples = [
            *_sample_examples(self._occupations, len(self._occupations) * 0.8, rng),
            *_sample_examples(self._pseudo_labelled_work, 2400, rng),
            *_sample_examples(self._hard_negatives, 1200, rng),
        ]
        return _change_cases([*examples, *self._sample_shared_sources(_REFINEMENT_SEED + epoch, 0.5, rng)], rng)

    def _sample_shared_sources(self, seed: int, ratio: float, rng: random.Random) -> Iterator[Example]:
        yield from self._mine_hard_examples(self._occupation_negatives, 350, rng)
        yield from self._mine_hard_examples(self._pseudo_labelled_negatives, int(450 * ratio), rng)
        yield from _sample_examples(self._pseudo_labelled_negatives, 500 * ratio, rng)
        yield from _sample_examples(self._identifiers, 1000 * ratio, rng)
        yield from _sample_examples(self._identifier_negatives, 350 * ratio, rng)
        for language, count in (("en", 800), ("es", 150)):
            sample = _sample_examples(self._pseudo_labelled[language], count * ratio, rng)
            yield from self._fill_slots(sample, language, seed, rng)
        for language in LOCALES:
            sentences = generate_sentences(self._corpora, language, SENTENCE_TEMPLATES, seed)
            yield from _sample_examples(sentences, 250 * ratio, rng)
            sentences = generate_sentences(self._corpora, language, NOTE_TEMPLATES, seed)
            sample = _sample_examples(sentences, len(sentences) * 0.45 * ratio, rng)
            yield from self._fill_slots([mark_identifier_slots(row, language) for row in sample], language, seed, rng)

    def _mine_hard_examples(self, examples: Sequence[Example], count: int, rng: random.Random) -> list[Example]:
        candidates = _sample_examples(examples, count * _CANDIDATES_PER_HARD_EXAMPLE, rng)
        losses = self._compute_losses(candidates)
        return [candidates[index] for index in sorted(range(len(candidates)), key=lambda index: -losses[index])[:count]]

    def _fill_slots(self, examples: Sequence[Example], language: str, seed: int, rng: random.Random) -> list[Example]:
        slot_values = build_slot_values(examples, self._corpora.create_generator(language, seed))
        return [fill_slots(example, slot_values, _REPLACEMENT_PROBABILITY, {}, rng) for example in examples]
