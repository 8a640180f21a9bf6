"""Run a site's CRF or BiLSTM-CRF, without the packages that trained it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, chain
from pathlib import Path

import numpy as np

from chartsift.models.crf import Scores, compute_marginals, tags_to_spans, viterbi_decode
from chartsift.models.labels import ENTITY, split_tag
from chartsift.models.site.features import find_word_offsets, hash_crf_features, lookup_feature_rows
from chartsift.models.site.storage import CRF, TRANSITIONS_KEY, VOCABULARY_KEY, read_card, read_weights
from chartsift.schema.mentions import Mention

Sentences = Sequence[Sequence[str]]

# The Viterbi path includes spans with low marginal probabilities. Dropping them raises F1.
_MIN_CONFIDENCE = 0.4


class WordTagger:
    device = "cpu"

    def __init__(self, directory: Path) -> None:
        card, self._weights = read_card(directory), read_weights(directory)
        self._format_version = card["format"]
        self._tags = [split_tag(tag) for tag in card["tags"]]
        self._compute_emissions: Callable[[Sentences], Iterable[Scores]] = self._sum_feature_weights
        if card["method"] != CRF:
            from chartsift.models.site.bilstm import BiLstm

            self._compute_emissions = BiLstm.load(directory, self._weights).compute_emissions

    def tag(self, texts: Sequence[str]) -> list[list[Mention]]:
        offsets_by_text = {text: find_word_offsets(text) for text in dict.fromkeys(texts) if text.strip()}
        sentences = [[text[start:end] for start, end in offsets] for text, offsets in offsets_by_text.items()]
        mentions_by_text = {
            text: list(self._decode_mentions(offsets, emissions))
            for (text, offsets), emissions in zip(
                offsets_by_text.items(), self._compute_emissions(sentences), strict=True
            )
        }
        return [mentions_by_text.get(text, []) for text in texts]

    def _sum_feature_weights(self, sentences: Sentences) -> Iterator[Scores]:
        for words in sentences:
            features = hash_crf_features(words, self._format_version)
            hashes = np.fromiter(chain.from_iterable(features), np.uint32)
            rows = lookup_feature_rows(hashes, self._weights[VOCABULARY_KEY])
            yield np.add.reduceat(self._weights["weights"][rows], [0, *accumulate(map(len, features[:-1]))])

    def _decode_mentions(self, offsets: Sequence[tuple[int, int]], emissions: Scores) -> Iterator[Mention]:
        transitions = self._weights[TRANSITIONS_KEY]
        path = viterbi_decode(emissions, transitions)
        if spans := list(tags_to_spans([self._tags[index] for index in path])):
            probabilities = compute_marginals(emissions, transitions)[range(len(path)), path].tolist()
            for first_word, last_word, label in spans:
                if (confidence := min(probabilities[first_word : last_word + 1])) >= _MIN_CONFIDENCE:
                    yield Mention(offsets[first_word][0], offsets[last_word][1], ENTITY, label, round(confidence, 2))
