"""Label real sentences with the teacher, for the label groups that their corpus lacks."""

import json
import random
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import batched
from pathlib import Path

import torch
from tqdm import tqdm

from chartsift.deid.cues import IdentifierCues, get_identifier_cues
from chartsift.deid.predictions import filter_predictions
from chartsift.models.decoding import DecodingPolicy
from chartsift.models.labels import CANDIDATE, EXPERIENCER, IDENTIFIER, KIND
from chartsift.models.token_classifier import TokenClassifier
from chartsift.recipe.corpora import ENGLISH_MENTION_CUES, Corpora
from chartsift.recipe.templates import WORK_TEMPLATES
from chartsift.schema.mentions import Mention
from chartsift.text.spans import Span
from chartsift.training.corpora.json_lines import read_documents
from chartsift.training.examples import Example
from chartsift.training.optimization import create_autocast

# A group stays unlabelled in a sentence where one of its spans has a lower confidence.
_CONFIDENCE_THRESHOLDS = {KIND: 0.8, IDENTIFIER: 0.9}
# The identifiers also stay unlabelled in a sentence with a candidate: a token within 4 logits of being one.
_IDENTIFIER_POLICY = DecodingPolicy(IDENTIFIER, candidate_margin=4)
_CUED_SENTENCE_COUNT = 11_000
_MAX_SENTENCE_LENGTH = 300
_CACHE_BATCH_SIZE = 1000
_WORD = re.compile(r"[^\W\d_]{3,}")
_CAPITALIZED_WORD = re.compile(r"(?<=\W)[A-ZÀ-Þ]\w+")


@dataclass(frozen=True, slots=True)
class PseudoLabels:
    """Real English and Spanish sentences, and the written Spanish sentences on work."""

    english: list[Example]
    spanish: list[Example]
    work: list[Example]


def build_pseudo_labels(corpora: Corpora, teacher_directory: Path, device: str, seed: int) -> PseudoLabels:
    """The predictions are cached in `teacher_directory`."""

    def label_examples(examples: Sequence[Example], language: str) -> list[Example]:
        predictions = _predict_mentions([example.text for example in examples], teacher_directory, device)
        cues = get_identifier_cues(corpora.packs[language])
        return [_add_predictions(example, predictions[example.text], cues) for example in examples]

    spanish = [example for example in corpora.meddoprof_sentences if not example.has_spans]
    work = corpora.create_generator("es", seed).generate_examples(WORK_TEMPLATES)
    return PseudoLabels(
        label_examples(_select_english_sentences(corpora, seed), "en"),
        label_examples(list(_cover_vocabulary(spanish, _CAPITALIZED_WORD, seed)), "es"),
        label_examples([Example(example.text, {IDENTIFIER: example.spans[IDENTIFIER]}) for example in work], "es"),
    )


def _select_english_sentences(corpora: Corpora, seed: int) -> list[Example]:
    texts = {example.text for example in corpora.mtsamples_sentences}
    for name in ("aci_bench/notes", "maccrobat/train"):
        for text in corpora.read_texts(name).values():
            texts.update(example.text for example in corpora.split_document(Example(text, {}), "en"))
    cued_texts = sorted(
        text for text in texts if len(text) < _MAX_SENTENCE_LENGTH and ENGLISH_MENTION_CUES.search(text)
    )
    sample = random.Random(seed).sample(cued_texts, min(len(cued_texts), _CUED_SENTENCE_COUNT))
    remaining = (Example(text, {}) for text in sorted(texts - set(sample)))
    return [*(Example(text, {}) for text in sample), *_cover_vocabulary(remaining, _WORD, seed)]


def _cover_vocabulary(examples: Iterable[Example], word_pattern: re.Pattern[str], seed: int) -> Iterator[Example]:
    """Greedily select sentences that together contain every word: the student tags unseen words as names."""
    candidates = [example for example in examples if len(example.text) < _MAX_SENTENCE_LENGTH]
    random.Random(seed).shuffle(candidates)
    seen_words: set[str] = set()
    for example in candidates:
        if new_words := set(word_pattern.findall(example.text)) - seen_words:
            seen_words |= new_words
            yield example


def _predict_mentions(texts: Sequence[str], teacher_directory: Path, device: str) -> dict[str, list[Mention]]:
    cache_path = teacher_directory / "predictions.jsonl"
    records = read_documents(cache_path) if cache_path.exists() else []
    predictions = {record["text"]: [Mention(*fields) for fields in record["mentions"]] for record in records}
    if missing_texts := [text for text in texts if text not in predictions]:
        teacher = TokenClassifier(teacher_directory, device, quantize=False, policies=(_IDENTIFIER_POLICY,))
        for batch in tqdm(list(batched(missing_texts, _CACHE_BATCH_SIZE, strict=False)), desc="pseudo-labels"):
            with create_autocast(torch.device(device)):
                batch_predictions = dict(zip(batch, teacher.tag(batch), strict=True))
            with cache_path.open("a", encoding="utf-8") as file:
                for text, mentions in batch_predictions.items():
                    file.write(json.dumps({"text": text, "mentions": mentions}) + "\n")
            predictions |= batch_predictions
    return predictions


def _add_predictions(example: Example, mentions: Sequence[Mention], cues: IdentifierCues) -> Example:
    spans = {
        group: [Span(mention.start, mention.end, mention.label) for mention in mentions if mention.group == group]
        for group, threshold in _CONFIDENCE_THRESHOLDS.items()
        if all(mention.confidence >= threshold for mention in mentions if mention.group == group)
    }
    if any(mention.group == CANDIDATE for mention in mentions):
        spans.pop(IDENTIFIER, None)
    if KIND in spans:
        spans[EXPERIENCER] = [
            Span(mention.start, mention.end, mention.experiencer)
            for mention in mentions
            if mention.experiencer and mention.group == KIND
        ]
    if IDENTIFIER in spans:
        spans[IDENTIFIER] = list(filter_predictions(spans[IDENTIFIER], example.text, cues))
    return Example(example.text, {**spans, **example.spans})
