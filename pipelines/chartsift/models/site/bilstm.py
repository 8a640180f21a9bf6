"""The network of a site's BiLSTM-CRF. A word is embedded from its pretrained subword tokens, affixes and shape."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, batched
from pathlib import Path
from typing import Any

import torch
from numpy.typing import NDArray
from tokenizers import Tokenizer
from torch import nn

from chartsift.models.crf import Scores
from chartsift.models.site.features import hash_word_features
from chartsift.models.site.storage import TRANSITIONS_KEY

TOKENIZER_FILE = "tokenizer.json"
_BUCKET_COUNT, _FEATURE_SIZE, _HIDDEN_SIZE = 1 << 14, 100, 200
_INFERENCE_BATCH_SIZE = 64
_SUBWORD_EMBEDDINGS_KEY = "pieces"


class BiLstm(nn.Module):
    """The names of its parameters, buffers and submodules are keys in stored models."""

    def __init__(self, tokenizer: Tokenizer, subword_embeddings: torch.Tensor, tag_count: int) -> None:
        super().__init__()
        self._tokenizer = tokenizer
        self.register_buffer(_SUBWORD_EMBEDDINGS_KEY, subword_embeddings)
        self.features = nn.EmbeddingBag(_BUCKET_COUNT, _FEATURE_SIZE, mode="sum")
        nn.init.normal_(self.features.weight, std=0.05)
        input_size = subword_embeddings.shape[1] + _FEATURE_SIZE
        self.lstm = nn.LSTM(input_size, _HIDDEN_SIZE, batch_first=True, bidirectional=True)
        self.output, self.dropout = nn.Linear(2 * _HIDDEN_SIZE, tag_count), nn.Dropout(0.5)
        self.register_parameter(TRANSITIONS_KEY, nn.Parameter(torch.zeros(tag_count, tag_count)))

    @classmethod
    def load(cls, directory: Path, weights: Mapping[str, NDArray[Any]]) -> BiLstm:
        state = {name: torch.from_numpy(array) for name, array in weights.items()}
        tokenizer = Tokenizer.from_file(str(directory / TOKENIZER_FILE))
        network = cls(tokenizer, state[_SUBWORD_EMBEDDINGS_KEY], len(state[TRANSITIONS_KEY]))
        network.load_state_dict(state)
        return network.eval()

    @property
    def transitions(self) -> nn.Parameter:
        return self.get_parameter(TRANSITIONS_KEY)

    def forward(self, sentences: Sequence[Sequence[str]]) -> torch.Tensor:
        """Return padded emission scores of shape (sentences, words, tags)."""
        words = [word for sentence in sentences for word in sentence]
        subword_ids = [
            encoding.ids or [0] for encoding in self._tokenizer.encode_batch(words, add_special_tokens=False)
        ]
        flat_ids = [token_id for token_ids in subword_ids for token_id in token_ids]
        subword_vectors = self.get_buffer(_SUBWORD_EMBEDDINGS_KEY)[flat_ids].float()
        word_starts = torch.tensor([0, *accumulate(map(len, subword_ids))][:-1])
        word_vectors = nn.functional.embedding_bag(torch.arange(len(flat_ids)), subword_vectors, word_starts)
        word_vectors = nn.functional.layer_norm(word_vectors, word_vectors.shape[1:])
        buckets = torch.tensor([hash_word_features(word) for word in words]) % _BUCKET_COUNT
        feature_vectors = self.features(buckets, per_sample_weights=self.dropout(torch.ones(buckets.shape)))
        inputs = self.dropout(torch.cat([word_vectors, feature_vectors], dim=1))
        packed = nn.utils.rnn.pack_sequence(list(inputs.split(list(map(len, sentences)))), enforce_sorted=False)
        hidden, _ = nn.utils.rnn.pad_packed_sequence(self.lstm(packed)[0], batch_first=True)
        emissions: torch.Tensor = self.output(self.dropout(hidden))
        return emissions

    def compute_emissions(self, sentences: Sequence[Sequence[str]]) -> Iterator[Scores]:
        for batch in batched(sentences, _INFERENCE_BATCH_SIZE):
            with torch.inference_mode():
                padded = self(batch).numpy()
            yield from (emissions[: len(words)] for emissions, words in zip(padded, batch, strict=True))
