"""Train the small models that ship beside the tagger: the sentence filter, common words and the occupation coder."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.numpy import save_file
from torch.nn import functional

from chartsift.extractors.occupations import find_occupation_sentences
from chartsift.languages.pack import LanguagePack
from chartsift.languages.pack_files import TITLES_FILE, read_job_titles
from chartsift.models.common_words import COMMON_WORDS_FILE, hash_words
from chartsift.models.labels import IDENTIFIER, KIND
from chartsift.models.ngrams import WORD, hash_title_ngrams, hash_word_ngrams
from chartsift.models.occupation_coder import CODER_FILE
from chartsift.models.sentence_filter import SENTENCE_FILTER_FILE
from chartsift.nlp.document import Document
from chartsift.recipe.corpora import Corpora
from chartsift.recipe.distillation import generate_sentences
from chartsift.recipe.templates import (
    NOTE_TEMPLATES,
    SENTENCE_TEMPLATES,
    TEXT_DIRECTORY,
    WORK_TEMPLATES,
    load_word_lists,
)
from chartsift.text.tokenizer import fold_text, is_hangul
from chartsift.training.corpora.json_lines import read_documents
from chartsift.training.examples import Example

_CLINICAL_SLOTS = ("term", "trait", "drug", "condition", "eponym")

_FILTER_BUCKET_COUNT = 1 << 19
_FILTER_STEP_COUNT = 200
_FILTER_FALSE_POSITIVE_COST = 0.15
# Each language's negative word counts are scaled to this total, so that all languages have the same weight.
_FILTER_NEGATIVE_WORD_TOTAL = 800_000
# The threshold at inference is below the training margin, to allow for unseen words.
_FILTER_MARGIN = 2.0
_FILTER_THRESHOLD = 1.8

# With `_CODER_DIMENSION` bytes in each bucket, the file stays under 4 MB.
_CODER_BUCKET_COUNT = 59_999
_CODER_DIMENSION = 64
_CODER_STEP_COUNT = 3500
_CODER_BATCH_SIZE = 512
_CODER_FEATURE_DROPOUT = 0.6
_CODER_LABEL_SMOOTHING = 0.05
# Label smoothing makes the classifier underconfident, so its logits are divided by this.
_CODER_TEMPERATURE = 0.7
# The sampling weights of a title. Those that clinicians use outweigh ESCO's rare ones.
_CLINICAL_TITLE_WEIGHT, _PREFERRED_TITLE_WEIGHT = 4.0, 2.0
# A unit group with more ESCO titles than this is downweighted by the square root of the excess.
_BALANCED_TITLE_COUNT = 20


class _CodedTitle(NamedTuple):
    language: str
    text: str
    code: str
    weight: float


def _build_bag_inputs(bags: Sequence[list[int] | NDArray[np.int64]]) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
    """Return the `EmbeddingBag` arguments that sum each bag and divide by the square root of its size."""
    sizes = torch.tensor([len(bag) for bag in bags])
    offsets = torch.tensor([0, *accumulate(sizes.tolist())][:-1])
    features = torch.from_numpy(np.concatenate(bags))
    return features, offsets, sizes.float().rsqrt().repeat_interleave(sizes)


def _split_words(text: str) -> list[str]:
    return WORD.findall(fold_text(text))


def _generate_labelled_text(corpora: Corpora, language: str, seed: int) -> Iterator[Example]:
    """Yield a sentence for each of the language's templates, and its clinical terms as negatives."""
    for pattern in (SENTENCE_TEMPLATES, NOTE_TEMPLATES, WORK_TEMPLATES):
        yield from generate_sentences(corpora, language, pattern, seed)
    for slot in _CLINICAL_SLOTS:
        yield from (Example(term, {KIND: [], IDENTIFIER: []}) for term in load_word_lists(language)[slot])


def _count_filter_words(
    pack: LanguagePack, examples: Sequence[Example], titles: Sequence[str]
) -> tuple[Counter[str], Counter[str]]:
    """Count positive and negative words. A mention that the pack's terms miss adds its most specific word."""
    negative_counts = Counter(
        word for example in examples if not example.spans[KIND] for word in set(_split_words(example.text))
    )
    mentions = [
        _split_words(example.text[start:end])
        for example in examples
        if example.spans[KIND] and not list(find_occupation_sentences(Document(example.text, pack)))
        for start, end, _ in example.spans[KIND]
    ]
    mentions += map(_split_words, titles)
    mention_counts = Counter(word for words in mentions for word in set(words))
    positive_counts = Counter(
        max(words, key=lambda word: mention_counts[word] / (negative_counts[word] + 0.5)) for words in mentions if words
    )
    return positive_counts, negative_counts


def train_sentence_filter(corpora: Corpora, english: Sequence[Example], output_directory: Path, seed: int) -> None:
    """`english` holds pseudo-labelled sentences."""
    corpus_examples = {
        "es": corpora.meddoprof_sentences,
        "en": [*corpora.negative_english_sentences, *(example for example in english if KIND in example.spans)],
    }
    gains: dict[str, float] = defaultdict(float)
    costs: dict[str, float] = defaultdict(float)
    for language, pack in corpora.packs.items():
        examples = [*_generate_labelled_text(corpora, language, seed), *corpus_examples.get(language, [])]
        titles = [form for title in pack.titles for form in title.forms]
        titles += [title for title in corpora.esco_titles[language] if " " not in title]
        positive_counts, negative_counts = _count_filter_words(pack, examples, titles)
        scale = _FILTER_NEGATIVE_WORD_TOTAL / negative_counts.total()
        for word, count in positive_counts.items():
            gains[word] += count
        for word, count in negative_counts.items():
            costs[word] += _FILTER_FALSE_POSITIVE_COST * (1 + (count - 1) * scale) ** 0.75
    words = sorted({*gains, *costs})
    inputs = _build_bag_inputs([hash_word_ngrams(word, _FILTER_BUCKET_COUNT) for word in words])
    word_gains, word_costs = (torch.tensor([weights[word] for word in words]) for weights in (gains, costs))

    model = torch.nn.EmbeddingBag.from_pretrained(torch.zeros(_FILTER_BUCKET_COUNT, 1), freeze=False, mode="sum")
    optimizer = torch.optim.Adam(model.parameters(), lr=0.05)
    for _ in range(_FILTER_STEP_COUNT):
        scores = model(*inputs)[:, 0] - _FILTER_MARGIN
        loss = word_gains @ functional.softplus(-scores) + word_costs @ functional.softplus(scores)
        optimizer.zero_grad()
        torch.autograd.backward(loss + 0.02 * model.weight.square().sum())
        optimizer.step()
    tensors = {
        "weights": model.weight.detach()[:, 0].half().numpy(),
        "threshold": np.array([_FILTER_THRESHOLD], "float32"),
    }
    save_file(tensors, output_directory / SENTENCE_FILTER_FILE)


def write_common_words(corpora: Corpora, pseudo_labelled: Sequence[Example], output_directory: Path, seed: int) -> None:
    """Write the hashes of the words that occur in the training text, and never inside an identifier."""
    examples, texts, identifiers = [*corpora.meddocan_sentences, *pseudo_labelled], list[str](), list[str]()
    for language in corpora.packs:
        examples += _generate_labelled_text(corpora, language, seed)
        generator = corpora.create_generator(language, seed)
        identifiers += (generator.generate_value(slot) for slot in ("first", "last", "town") for _ in range(3000))
    for example in examples:
        if IDENTIFIER in example.spans:
            texts.append(example.text)
            spans = example.spans[IDENTIFIER]
            identifiers += (example.text[start:end] for start, end, label in spans if label != "organization")
    words, identifier_words = set(WORD.findall(" ".join(texts))), set(_split_words(" ".join(identifiers)))
    # A Korean word is written with its particles, and tagged without them.
    words |= {word[:length] for word in words if is_hangul(word[0]) for length in range(2, len(word))}
    keys = hash_words(word for word in words if fold_text(word) not in identifier_words)
    save_file({"keys": np.array(sorted(keys), np.uint32)}, output_directory / COMMON_WORDS_FILE)


def _read_coded_titles(corpora: Corpora) -> Iterator[_CodedTitle]:
    for language, pack in corpora.packs.items():
        for title in (*pack.titles, *read_job_titles(TEXT_DIRECTORY / language / TITLES_FILE)):
            yield from (_CodedTitle(language, form, title.isco_code, _CLINICAL_TITLE_WEIGHT) for form in title.forms)
        esco_titles = [
            _CodedTitle(language, form, concept["isco08"], 1.0 if index else _PREFERRED_TITLE_WEIGHT)
            for concept in corpora.read_esco_concepts(language)
            for index, name in enumerate([concept["title"], *concept["alt"]])
            for form in name.split("/")
        ]
        counts = Counter(title.code for title in esco_titles)
        for esco_title in esco_titles:
            scale = min(1, _BALANCED_TITLE_COUNT / counts[esco_title.code]) ** 0.5
            yield esco_title._replace(weight=esco_title.weight * scale)
    for document in read_documents(corpora.get_path("meddoprof/train")):
        for span in document["spans"]:
            code = (span.get("code") or "").partition(".")[0]
            if span["label"] == "PROFESION" and code.isdecimal() and len(code) <= 4:
                yield _CodedTitle("es", document["text"][span["start"] : span["end"]], code, _CLINICAL_TITLE_WEIGHT)


def train_occupation_coder(corpora: Corpora, output_directory: Path, seed: int) -> None:
    """The loss is the sum of the cross-entropies of the code and of its two-digit group."""
    torch.manual_seed(seed)
    titles = [title for title in _read_coded_titles(corpora) if title.code and WORD.search(fold_text(title.text))]
    # A broad code is a class of its own, so that "health staff" is not assigned to one unit group.
    class_indexes = {code: index for index, code in enumerate(sorted({title.code for title in titles}))}
    is_same_group = torch.tensor([[code[:2] == other[:2] for other in class_indexes] for code in class_indexes])
    targets = torch.tensor([class_indexes[title.code] for title in titles])
    bags = [
        np.array(hash_title_ngrams(fold_text(text), corpora.packs[language].profile.head_first, _CODER_BUCKET_COUNT))
        for language, text, _, _ in titles
    ]
    embedding_bag = torch.nn.EmbeddingBag(_CODER_BUCKET_COUNT, _CODER_DIMENSION, mode="sum")
    torch.nn.init.normal_(embedding_bag.weight, std=0.02)
    classifier = torch.nn.Linear(_CODER_DIMENSION, len(class_indexes), bias=False)
    parameters = [*embedding_bag.parameters(), *classifier.parameters()]
    optimizer = torch.optim.AdamW(parameters, weight_decay=0.05, fused=True)
    sampling_weights = torch.tensor([title.weight for title in titles], dtype=torch.float64)
    samples = torch.multinomial(sampling_weights, _CODER_STEP_COUNT * _CODER_BATCH_SIZE, replacement=True)
    for step, batch in enumerate(samples.view(_CODER_STEP_COUNT, _CODER_BATCH_SIZE)):
        optimizer.param_groups[0]["lr"] = 0.01 * (1 - step / _CODER_STEP_COUNT)
        indexes, offsets, weights = _build_bag_inputs([bags[index] for index in batch.tolist()])
        weights = functional.dropout(weights, _CODER_FEATURE_DROPOUT)
        # Skipping the dropped features makes the backward pass faster.
        is_kept = weights > 0
        kept_offsets = functional.pad(is_kept.cumsum(0), (1, 0))[offsets]
        logits = classifier(embedding_bag(indexes[is_kept], kept_offsets, weights[is_kept]))
        code_loss = functional.cross_entropy(logits, targets[batch], label_smoothing=_CODER_LABEL_SMOOTHING)
        group_probabilities = (logits.softmax(1) * is_same_group[targets[batch]]).sum(1)
        optimizer.zero_grad()
        torch.autograd.backward(code_loss - (group_probabilities + 1e-9).log().mean())
        optimizer.step()
    embeddings = embedding_bag.weight.detach().numpy()
    scale = np.abs(embeddings).max(axis=0) / 127
    tensors = {
        "embeddings": np.round(embeddings / scale).astype("int8"),
        "scale": scale,
        "classifier": (classifier.weight.detach() / _CODER_TEMPERATURE).half().numpy(),
        "codes": np.frombuffer(" ".join(class_indexes).encode(), "uint8"),
    }
    save_file(tensors, output_directory / CODER_FILE)
