"""Tag texts of any length with a token classifier, on a GPU or a CPU."""

import ctypes
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib import import_module
from itertools import batched
from pathlib import Path
from typing import NamedTuple, Protocol

import numpy as np
from tokenizers import Tokenizer

from chartsift.errors import ChartsiftError, describe_error
from chartsift.models.batching import BatchOutput, TokenScreen
from chartsift.models.crf import Scores
from chartsift.models.decoding import Decoder, DecodingPolicies, TokenOffsets
from chartsift.schema.mentions import Mention

_MAX_WINDOW_TOKENS, _WINDOW_MARGIN_TOKENS = 254, 32
_TEXTS_PER_CHUNK = 8192


class Backend(Protocol):
    device: str
    tokenizer: Tokenizer
    labels: list[str]
    max_length: int

    def compute_logits(self, sequences: Sequence[Sequence[int]], screen: TokenScreen) -> Iterator[BatchOutput]:
        """Yield batches of `sequences` in any order. `screen` is applied on the device."""


class _Window(NamedTuple):
    """A sliding window over token ids. Only the logits in `output_slice` are used; the margins provide context."""

    sequence_index: int
    start: int
    end: int
    output_slice: slice


def select_device(requested_device: str) -> str:
    """`requested_device` is "auto", "cpu", "cuda", or one GPU such as "cuda:1"."""
    has_gpu = requested_device != "cpu" and _has_gpu()
    if requested_device.startswith("cuda"):
        if not has_gpu:
            raise ChartsiftError(
                f"device is '{requested_device}', but PyTorch finds no GPU here; install its CUDA build, or use 'cpu'"
            )
        return requested_device
    return "cuda" if has_gpu else "cpu"


def _has_gpu() -> bool:
    try:
        # Check for the driver first, because torch takes seconds to import.
        ctypes.CDLL("libcuda.so.1")
    except OSError:
        return False
    return bool(import_module("torch").cuda.is_available())


def _load_backend(model: str | Path, device: str, batch_tokens: int | None, quantize: bool) -> Backend:
    if device == "cpu" and quantize:
        from chartsift.models.onnx_backend import OnnxBackend, is_supported_model

        if is_supported_model(Path(model)):
            return OnnxBackend(Path(model))
    from chartsift.models.torch_backend import TorchBackend

    return TorchBackend(model, device, batch_tokens)


class TokenClassifier:
    def __init__(
        self,
        model: str | Path,
        device: str = "auto",
        batch_tokens: int | None = None,
        quantize: bool = True,
        policies: DecodingPolicies = (),
    ) -> None:
        """`model` is a directory or a hub name."""
        device = select_device(device)
        try:
            self.backend = _load_backend(model, device, batch_tokens, quantize)
        except Exception as error:
            raise ChartsiftError(
                f"the model {model} did not load as a token classifier in safetensors: {describe_error(error)}"
            ) from None
        self.device, self._tokenizer = self.backend.device, self.backend.tokenizer
        self._tokenizer.no_truncation()
        self._tokenizer.no_padding()
        # A literal "</s>" in a note is ordinary text.
        self._tokenizer.encode_special_tokens = True
        special_token_ids: list[int] = self._tokenizer.encode("").ids
        self._prefix_ids, self._suffix_ids = special_token_ids[:1], special_token_ids[1:]
        self._window_size = min(_MAX_WINDOW_TOKENS, self.backend.max_length - len(special_token_ids))
        self.decoder = Decoder(self.backend.labels, policies)

    def tag(self, texts: Sequence[str]) -> list[list[Mention]]:
        """Return the mentions in each text. A repeated text is processed once."""
        distinct = list(dict.fromkeys(texts))
        mentions_by_text = {
            distinct[index]: list(self.decoder.decode_mentions(distinct[index], offsets, logits))
            for index, offsets, logits in self.read_texts(distinct, [False] * len(distinct))
        }
        return [mentions_by_text.get(text, []) for text in texts]

    def read_texts(
        self, texts: Sequence[str], is_required: Sequence[bool]
    ) -> Iterator[tuple[int, TokenOffsets, Scores]]:
        """Yield, in any order, the index, offsets and logits of each text that is required or may have a mention."""
        # The next chunk is tokenised while the back end processes this one.
        with ThreadPoolExecutor(1) as executor:
            encode_chunk = partial(self._tokenizer.encode_batch, add_special_tokens=False)
            for chunk_index, encodings in enumerate(executor.map(encode_chunk, batched(texts, _TEXTS_PER_CHUNK))):
                first = chunk_index * _TEXTS_PER_CHUNK
                sequences = [encoding.ids for encoding in encodings]
                for index, logits in self.compute_logits(sequences, is_required[first : first + len(sequences)]):
                    yield first + index, encodings[index].offsets, logits

    def compute_logits(
        self, sequences: Sequence[Sequence[int]], is_required: Sequence[bool]
    ) -> Iterator[tuple[int, Scores]]:
        short_indexes = [index for index, ids in enumerate(sequences) if 0 < len(ids) <= self._window_size]
        long_indexes = (index for index, ids in enumerate(sequences) if len(ids) > self._window_size)
        windows = [window for index in long_indexes for window in self._split_windows(index, len(sequences[index]))]
        rows = [sequences[index] for index in short_indexes]
        rows += (sequences[window.sequence_index][window.start : window.end] for window in windows)
        row_lengths = np.fromiter(map(len, rows), np.int64)
        is_row_required = np.array([*(is_required[index] for index in short_indexes), *[True] * len(windows)], bool)
        window_logits: dict[int, dict[int, Scores]] = {}
        inputs = [[*self._prefix_ids, *row, *self._suffix_ids] for row in rows]
        outputs = self.backend.compute_logits(inputs, self.decoder.get_candidate_mask)
        for row_indexes, padded_logits, candidate_mask in outputs:
            logits = padded_logits[:, len(self._prefix_ids) :]
            token_mask = np.arange(logits.shape[1]) < row_lengths[row_indexes, None]
            has_candidate = (candidate_mask[:, len(self._prefix_ids) :] & token_mask).any(axis=1)
            for batch_index in np.flatnonzero(has_candidate | is_row_required[row_indexes]).tolist():
                row_index = row_indexes[batch_index]
                if row_index < len(short_indexes):
                    yield short_indexes[row_index], logits[batch_index, : len(rows[row_index])]
                else:
                    sequence_index, start, _, output_slice = windows[row_index - len(short_indexes)]
                    window_logits.setdefault(sequence_index, {})[start] = logits[batch_index, output_slice]
        for sequence_index, logits_by_start in window_logits.items():
            yield sequence_index, np.concatenate([logits_by_start[start] for start in sorted(logits_by_start)])

    def _split_windows(self, sequence_index: int, length: int) -> Iterator[_Window]:
        margin = min(_WINDOW_MARGIN_TOKENS, self._window_size // 4)
        output_start = 0
        while output_start < length:
            start = max(0, output_start - margin)
            end = min(length, start + self._window_size)
            output_end = end if end == length else end - margin
            yield _Window(sequence_index, start, end, slice(output_start - start, output_end - start))
            output_start = output_end
