"""Run any Hugging Face token classifier through Transformers, in batches with a token budget."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import NamedTuple

import huggingface_hub.constants
import torch
from torch.nn.attention import SDPBackend, sdpa_kernel
from transformers import AutoConfig, AutoModelForTokenClassification, AutoTokenizer
from transformers.utils import logging

from chartsift.errors import ChartsiftError
from chartsift.models.batching import BatchOutput, TokenScreen, batch_by_token_budget, pad_sequences

_DEFAULT_BATCH_TOKENS = {"cpu": 1024, "cuda": 65_536}
# These architectures accept a 4D attention mask, and their activations fit in float16.
_BERT_MODEL_TYPES = frozenset({"bert", "roberta", "xlm-roberta"})
_PADDING = -1


class _LaunchedBatch(NamedTuple):
    """The tensors are in host memory. On a GPU they are valid only after `copy_event`."""

    sequence_indexes: list[int]
    logits: torch.Tensor
    candidate_mask: torch.Tensor
    copy_event: torch.cuda.Event | None

    def wait_for_output(self) -> BatchOutput:
        if self.copy_event is not None:
            self.copy_event.synchronize()
        return BatchOutput(self.sequence_indexes, self.logits.numpy(), self.candidate_mask.numpy())


def disable_hub_telemetry() -> None:
    """Call before `from_pretrained`. Unlike the environment variable, this also works after the hub is imported."""
    huggingface_hub.constants.HF_HUB_DISABLE_TELEMETRY = True


def select_attention_kernels() -> AbstractContextManager[None]:
    """Exclude cuDNN's attention, which builds an execution plan for each new batch shape."""
    return sdpa_kernel([SDPBackend.FLASH_ATTENTION, SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH])


def _select_dtype(device: str, is_bert: bool) -> torch.dtype:
    """float16 has three more significand bits than bfloat16, but a smaller range."""
    if device == "cpu":
        return torch.float32
    if is_bert:
        return torch.float16
    return torch.bfloat16 if torch.cuda.is_bf16_supported(including_emulation=False) else torch.float32


class TorchBackend:
    def __init__(self, model: str | Path, device: str, batch_tokens: int | None) -> None:
        self.device, self.batch_tokens = device, batch_tokens or _DEFAULT_BATCH_TOKENS[torch.device(device).type]
        if gpu_index := device.partition(":")[2]:
            # Otherwise the bfloat16 check reads the capability of GPU 0.
            torch.cuda.set_device(int(gpu_index))
        disable_hub_telemetry()
        logging.disable_progress_bar()  # type: ignore[no-untyped-call]
        self._is_bert = AutoConfig.from_pretrained(model).model_type in _BERT_MODEL_TYPES
        dtype = _select_dtype(device, self._is_bert)
        tokenizer = AutoTokenizer.from_pretrained(model)
        module = AutoModelForTokenClassification.from_pretrained(model, dtype=dtype, use_safetensors=True)
        self.module = module.to(device).eval()
        self.tokenizer, self._pad_token_id = tokenizer.backend_tokenizer, tokenizer.pad_token_id or 0
        max_positions = getattr(module.config, "max_position_embeddings", 514) - 2
        self.max_length: int = min(tokenizer.model_max_length, max_positions)
        self.labels: list[str] = [module.config.id2label[column] for column in range(module.config.num_labels)]

    def compute_logits(self, sequences: Sequence[Sequence[int]], screen: TokenScreen) -> Iterator[BatchOutput]:
        """Launch the next batch before waiting for one, so that the GPU works while the caller decodes."""
        pending = list(batch_by_token_budget(list(map(len, sequences)), self.batch_tokens))[::-1]
        running: list[_LaunchedBatch] = []
        while pending or running:
            previous, running = running, [self._launch_batch(sequences, pending, screen)] if pending else []
            yield from (batch.wait_for_output() for batch in previous)

    def run_module(self, input_ids: torch.Tensor, token_mask: torch.Tensor) -> torch.Tensor:
        """Return float32 logits on the device. `token_mask` is false for padding."""
        if self._is_bert:
            # Transformers uses a 4D mask as it is. It inspects a 2D one, which waits for the GPU.
            attention_mask = torch.where(token_mask[:, None, None, :], 0.0, -torch.inf).to(self.module.dtype)
        else:
            attention_mask = token_mask.long()
        with torch.inference_mode(), select_attention_kernels():
            logits: torch.Tensor = self.module(input_ids=input_ids, attention_mask=attention_mask).logits
            return logits.float()

    def _launch_batch(
        self, sequences: Sequence[Sequence[int]], pending: list[list[int]], screen: TokenScreen
    ) -> _LaunchedBatch:
        """Pop a batch from `pending` and run it. If memory runs out, halve both the batch and `batch_tokens`."""
        while True:
            batch = pending.pop()
            token_count = len(batch) * len(sequences[batch[0]])
            if len(batch) == 1 or token_count <= self.batch_tokens:
                try:
                    return self._enqueue_batch(sequences, batch, screen)
                except torch.OutOfMemoryError:
                    if len(batch) == 1:
                        raise ChartsiftError("the GPU has too little free memory for this model") from None
                self.batch_tokens = token_count // 2
                torch.cuda.empty_cache()
            pending += batch[len(batch) // 2 :], batch[: len(batch) // 2]

    def _enqueue_batch(
        self, sequences: Sequence[Sequence[int]], batch: list[int], screen: TokenScreen
    ) -> _LaunchedBatch:
        """On a GPU, the copies in both directions use pinned memory and do not block."""
        is_gpu = self.device != "cpu"
        token_ids = torch.from_numpy(pad_sequences([sequences[index] for index in batch], _PADDING))
        token_ids = (token_ids.pin_memory() if is_gpu else token_ids).to(self.device, non_blocking=True)
        token_mask = token_ids != _PADDING
        logits = self.run_module(token_ids.masked_fill(~token_mask, self._pad_token_id), token_mask)
        host_logits, candidate_mask = (tensor.to("cpu", non_blocking=True) for tensor in (logits, screen(logits)))
        copy_event = torch.cuda.current_stream(self.device).record_event() if is_gpu else None
        return _LaunchedBatch(batch, host_logits, candidate_mask, copy_event)
