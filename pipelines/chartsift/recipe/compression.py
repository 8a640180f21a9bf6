"""Reduce a multilingual encoder to the shipped size: keep only the subword tokens of six languages, in 8 bits."""

import json
import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer
from transformers import PreTrainedModel, PreTrainedTokenizerFast

from chartsift.io.atomic import atomic_path

# The number of tokens to keep for each script, besides single characters. With six float16 layers, this makes 45 MB.
_SCRIPT_QUOTAS = {r"[!-~À-ÿœ]+": 37_000, r"[А-яЁё]+": 12_500, r"[가-힣]+": 4_000}
_SINGLE_CHARACTER = re.compile(r"▁?[ -ſЀ-џ‐-‧가-힣№µα-ω≤≥→↑↓□■]?")
_SPECIAL_TOKEN_COUNT = 4


def shrink_vocabulary(
    model: PreTrainedModel, tokenizer: Tokenizer, samples: Mapping[str, Sequence[str]]
) -> PreTrainedTokenizerFast:
    """Keep the tokens that are most frequent in each of `samples` and in general.

    Replaces the word embeddings of `model` with frozen ones, and returns the matching tokenizer.
    """
    definition = json.loads(tokenizer.to_str())
    vocabulary: list[tuple[str, float]] = definition["model"]["vocab"]
    frequencies = [math.exp(log_probability) for _, log_probability in vocabulary]
    for texts in samples.values():
        counts = Counter(token_id for encoding in tokenizer.encode_batch(list(texts)) for token_id in encoding.ids)
        total = counts.total()
        for token_id, count in counts.items():
            frequencies[token_id] += count / total

    kept_ids = set(range(_SPECIAL_TOKEN_COUNT))
    kept_ids |= {token_id for token_id, (token, _) in enumerate(vocabulary) if _SINGLE_CHARACTER.fullmatch(token)}
    ranked_ids = sorted(set(range(len(vocabulary) - 1)) - kept_ids, key=lambda token_id: -frequencies[token_id])
    for script, quota in _SCRIPT_QUOTAS.items():
        pattern = re.compile(f"▁?{script}")
        kept_ids.update([token_id for token_id in ranked_ids if pattern.fullmatch(vocabulary[token_id][0])][:quota])

    token_ids = sorted(kept_ids)
    definition["model"]["vocab"] = [(vocabulary[index][0], round(vocabulary[index][1], 3)) for index in token_ids]
    definition["added_tokens"] = definition["added_tokens"][:_SPECIAL_TOKEN_COUNT]
    embeddings = model.get_input_embeddings().weight[token_ids]  # type: ignore[index]
    scale = _compute_scale(embeddings)
    quantized = (embeddings / scale).round() * scale
    model.set_input_embeddings(torch.nn.Embedding.from_pretrained(quantized))  # type: ignore[no-untyped-call]
    model.config.vocab_size = len(token_ids)
    return PreTrainedTokenizerFast(  # type: ignore[no-untyped-call]
        tokenizer_object=Tokenizer.from_str(json.dumps(definition)),
        model_max_length=model.config.max_position_embeddings,
        cls_token="<s>",
        pad_token="<pad>",
        sep_token="</s>",
        unk_token="<unk>",
    )


def quantize_word_embeddings(weights_path: Path) -> None:
    """Store the word embeddings as int8, which loading casts back to float. Calling this again changes nothing.

    Layer normalisation follows the sum of the embeddings, so scaling all of them alike does not change the output.
    """
    tensors = load_file(weights_path)
    word_embeddings_name = next(name for name in tensors if name.endswith("word_embeddings.weight"))
    scale = _compute_scale(tensors[word_embeddings_name].float())
    for name in [name for name in tensors if name.endswith("_embeddings.weight")]:
        scaled = tensors[name].float() / scale
        tensors[name] = scaled.round().to(torch.int8) if name == word_embeddings_name else scaled.half()
    with atomic_path(weights_path) as temporary_path:
        save_file(tensors, temporary_path, {"format": "pt"})


def _compute_scale(embeddings: torch.Tensor) -> torch.Tensor:
    return embeddings.abs().max() / 127
