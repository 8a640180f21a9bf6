"""A language model that runs in this process, through Transformers."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

import torch
from transformers import AutoConfig, AutoModelForCausalLM, AutoModelForSeq2SeqLM, AutoTokenizer
from transformers.utils import logging

from chartsift.errors import ChartsiftError, describe_error
from chartsift.models.torch_backend import disable_hub_telemetry
from chartsift.training.optimization import supports_bf16
from chartsift.training.weak_labels.llm import Prompt

# An answer is at most as long as its sentence, plus this for each label.
_EXTRA_TOKENS_PER_LABEL = 12


class LocalModel:
    def __init__(self, model_name: str, device: str) -> None:
        self.cache_key = self._model_name = model_name
        self._device = torch.device(device)

    @cached_property
    def _tokenizer_and_model(self) -> tuple[Any, Any]:
        """Loaded on first use, so that a run whose answers are all cached never loads them."""
        logging.set_verbosity_error()  # type: ignore[no-untyped-call]
        try:
            disable_hub_telemetry()
            is_seq2seq = AutoConfig.from_pretrained(self._model_name).is_encoder_decoder
            tokenizer = AutoTokenizer.from_pretrained(self._model_name, padding_side="right" if is_seq2seq else "left")
            dtype = torch.bfloat16 if supports_bf16(self._device) else torch.float32
            model = (AutoModelForSeq2SeqLM if is_seq2seq else AutoModelForCausalLM).from_pretrained(
                self._model_name, dtype=dtype, use_safetensors=True
            )
        except Exception as error:
            raise ChartsiftError(
                f"--llm {self._model_name} is not a generative model in safetensors: {describe_error(error)}"
            ) from None
        tokenizer.pad_token = tokenizer.pad_token or tokenizer.eos_token
        return tokenizer, model.to(self._device).eval()

    def generate_answers(self, prompts: Sequence[Prompt]) -> Iterator[str]:
        tokenizer, model = self._tokenizer_and_model
        texts = [_format_prompt(prompt, tokenizer) + prompt.answer_prefix for prompt in prompts]
        inputs = tokenizer(texts, padding=True, add_special_tokens=not tokenizer.chat_template, return_tensors="pt")
        max_lengths = [
            len(tokenizer.tokenize(prompt.turns[-1])) + _EXTRA_TOKENS_PER_LABEL * prompt.label_count
            for prompt in prompts
        ]
        with torch.inference_mode():
            outputs = model.generate(**inputs.to(self._device), do_sample=False, max_new_tokens=max(max_lengths))
        start = 0 if model.config.is_encoder_decoder else inputs["input_ids"].shape[1]
        for prompt, token_ids, max_length in zip(prompts, outputs, max_lengths, strict=True):
            completion = tokenizer.decode(token_ids[start : start + max_length], skip_special_tokens=True)
            yield prompt.answer_prefix + completion.partition("\n")[0]


def _format_prompt(prompt: Prompt, tokenizer: Any) -> str:
    if not tokenizer.chat_template:
        return "\n".join([*prompt.turns, ""])
    return str(tokenizer.apply_chat_template(prompt.to_messages(), add_generation_prompt=True, tokenize=False))
