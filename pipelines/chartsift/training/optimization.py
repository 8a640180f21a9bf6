"""The learning-rate schedule and numeric precision that all training loops share."""

import torch

_WARMUP_RATIO = 0.05


def compute_learning_rate_factor(progress: float) -> float:
    """Return a linear warm-up and decay, for `progress` from 0 to 1."""
    return min(progress / _WARMUP_RATIO, (1 - progress) / (1 - _WARMUP_RATIO))


def supports_bf16(device: torch.device) -> bool:
    """Without hardware support, bfloat16 is slower than float32."""
    return device.type == "cuda" or bool(torch.cpu.get_capabilities().get("avx512_bf16", False))


def create_autocast(device: torch.device) -> torch.autocast:
    return torch.autocast(device.type, torch.bfloat16, enabled=supports_bf16(device))
