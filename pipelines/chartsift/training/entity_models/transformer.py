"""Fine-tune a pretrained encoder as a token classifier."""

from collections.abc import Sequence
from pathlib import Path

from transformers import AutoTokenizer

from chartsift.errors import ChartsiftError, describe_error
from chartsift.models.labels import LabelGroup
from chartsift.models.token_classifier import select_device
from chartsift.models.torch_backend import disable_hub_telemetry
from chartsift.settings import Settings
from chartsift.training.examples import Example
from chartsift.training.finetune import Schedule, finetune_and_save, load_backbone
from chartsift.training.options import TrainingOptions

_DEFAULT_EPOCHS = 10
_DEFAULT_LEARNING_RATE = 1e-4
_BATCH_TOKENS = 600


def train_transformer(
    examples: Sequence[Example], group: LabelGroup, directory: Path, options: TrainingOptions, settings: Settings
) -> None:
    device = select_device(settings.device)
    schedule = Schedule(
        options.epochs or _DEFAULT_EPOCHS, options.learning_rate or _DEFAULT_LEARNING_RATE, _BATCH_TOKENS, options.seed
    )
    try:
        disable_hub_telemetry()
        tokenizer = AutoTokenizer.from_pretrained(options.backbone)
        model = load_backbone(options.backbone, group.tags, options.seed)
    except Exception as error:
        raise ChartsiftError(
            f"--backbone {options.backbone} is not a directory or hub model in safetensors: {describe_error(error)}"
        ) from None
    # The embeddings are most of a multilingual model's parameters, and a small corpus would update few of them.
    model.get_input_embeddings().requires_grad_(False)
    tokenizer.save_pretrained(directory)
    finetune_and_save(directory, model, tokenizer.backend_tokenizer, lambda _: examples, schedule, device)
