"""Train a BiLSTM-CRF over the shipped encoder's subword embeddings."""

import random
import shutil
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import torch
from tokenizers import Tokenizer

from chartsift.models.batching import pad_sequences
from chartsift.models.labels import LabelGroup
from chartsift.models.ngrams import SHIPPED_MODEL_DIRECTORY
from chartsift.models.site.bilstm import TOKENIZER_FILE, BiLstm
from chartsift.models.site.storage import CHECKPOINT_FILE, read_weights, write_weights
from chartsift.training.examples import Example
from chartsift.training.finetune import Schedule, build_shuffled_batches, fit
from chartsift.training.options import TrainingOptions
from chartsift.training.sentence_examples import encode_word_tags

type TaggedSentence = tuple[list[str], list[int]]

_DEFAULT_EPOCHS = 30
_DEFAULT_LEARNING_RATE = 4e-3
_BATCH_TOKENS = 500
_PADDING_TAG_ID = -1


def train_bilstm_crf(examples: Sequence[Example], group: LabelGroup, directory: Path, options: TrainingOptions) -> None:
    """The model stores a copy of the tokenizer and the embeddings, so a new shipped encoder does not affect it."""
    schedule = Schedule(
        options.epochs or _DEFAULT_EPOCHS, options.learning_rate or _DEFAULT_LEARNING_RATE, _BATCH_TOKENS, options.seed
    )
    torch.manual_seed(options.seed)
    embeddings = torch.from_numpy(read_weights(SHIPPED_MODEL_DIRECTORY)["bert.embeddings.word_embeddings.weight"])
    tokenizer_path = shutil.copyfile(SHIPPED_MODEL_DIRECTORY / TOKENIZER_FILE, directory / TOKENIZER_FILE)
    network = BiLstm(Tokenizer.from_file(str(tokenizer_path)), embeddings, len(group.tags))
    sentences = [encode_word_tags(example, group) for example in examples]

    def create_batches(epoch: int, rng: random.Random) -> list[list[TaggedSentence]]:
        return build_shuffled_batches(sentences, [len(words) for words, _ in sentences], schedule.batch_tokens, rng)

    fit(network, create_batches, partial(_compute_crf_loss, network), schedule, directory / CHECKPOINT_FILE)
    write_weights(directory, {name: tensor.numpy() for name, tensor in network.state_dict().items()})
    (directory / CHECKPOINT_FILE).unlink()


def _compute_crf_loss(network: BiLstm, batch: Sequence[TaggedSentence]) -> torch.Tensor:
    """Return the negative log-likelihood of the gold tag sequences, by the forward algorithm."""
    emissions, transitions = network([words for words, _ in batch]), network.transitions
    padded_tag_ids = torch.from_numpy(pad_sequences([tag_ids for _, tag_ids in batch], _PADDING_TAG_ID))
    mask, tag_ids = padded_tag_ids != _PADDING_TAG_ID, padded_tag_ids.clamp(min=0)
    gold_score = (
        emissions.gather(2, tag_ids[..., None])[mask].sum()
        + transitions[tag_ids[:, :-1], tag_ids[:, 1:]][mask[:, 1:]].sum()
    )
    log_alpha, *remaining_emissions = emissions.unbind(dim=1)
    transition_factors = transitions.exp()
    for index, step_emissions in enumerate(remaining_emissions, 1):
        max_score = log_alpha.detach().amax(dim=1, keepdim=True)
        next_log_alpha = ((log_alpha - max_score).exp() @ transition_factors).log() + max_score + step_emissions
        log_alpha = torch.where(mask[:, index, None], next_log_alpha, log_alpha)
    loss: torch.Tensor = log_alpha.logsumexp(dim=1).sum() - gold_score
    return loss
