import json
import shutil
from dataclasses import replace

import pytest
import torch
from safetensors.torch import load_file
from transformers import BertConfig, BertForTokenClassification

from chartsift.models.ngrams import SHIPPED_MODEL_DIRECTORY
from chartsift.recipe.compression import quantize_word_embeddings
from chartsift.recipe.context_notes import parse_markup
from chartsift.recipe.corpora import TAGGER_LABELS
from chartsift.recipe.multitask.config import SHIPPED_PHASES, TrainingConfig
from chartsift.recipe.multitask.dataset import ModelExample, MultitaskDataset, Split, write_dataset
from chartsift.recipe.multitask.model import load_tokenizer
from chartsift.recipe.multitask.sampling import select_training_examples
from chartsift.recipe.multitask.stage import run_multitask_stage
from chartsift.recipe.multitask.trainer import train_model
from chartsift.text.spans import Span
from chartsift.training.examples import Example
from chartsift.training.finetune import Schedule, finetune

OCCUPATION = Example(
    "His wife is a bus driver in Leeds.",
    {
        "kind": [Span(14, 24, "profession")],
        "holder": [Span(14, 24, "family")],
        "identifier": [Span(28, 33, "location")],
    },
)
CONFIG = TrainingConfig(
    step_count=120,
    learning_rate=0.01,
    batch_tokens=64,
    frozen_layer_count=0,
)


def build_example(source, split, prefix, sentence):
    return ModelExample(source, "en", split, 0, Example(prefix, {}), sentence, "")


def build_dataset():
    # The first two sentences are equal, so only the prefix can decide their labels.
    notes = [("Father: ", "{gout|oth f}"), ("Problems: ", "{gout|oth y}"), ("", "{never smoked|smk nev}")]
    examples = [
        *(
            build_example("context_notes", split, prefix, parse_markup(markup))
            for split in (Split.TRAIN, Split.LAYOUT)
            for prefix, markup in notes
        ),
        *(build_example("note_templates", split, "", OCCUPATION) for split in (Split.TRAIN, Split.TEST)),
    ]
    return MultitaskDataset(examples, {"en": {}})


def create_model():
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2}
    vocabulary_size = load_tokenizer(SHIPPED_MODEL_DIRECTORY).get_vocab_size()
    config = BertConfig(vocab_size=vocabulary_size, id2label=dict(enumerate(TAGGER_LABELS)), **sizes)
    return BertForTokenClassification(config)


@pytest.fixture(scope="module")
def base_directory(tmp_path_factory):
    directory = tmp_path_factory.mktemp("base")
    create_model().save_pretrained(directory)
    quantize_word_embeddings(directory / "model.safetensors")
    shutil.copy(SHIPPED_MODEL_DIRECTORY / "tokenizer.json", directory)
    return directory


def test_stage_learns_every_group_and_folds_in_the_temperature(base_directory, tmp_path):
    write_dataset(build_dataset(), tmp_path / "dataset.json.xz")
    directory = run_multitask_stage(
        tmp_path / "dataset.json.xz", base_directory, tmp_path, [replace(CONFIG, step_count=2), CONFIG], "cpu"
    )

    metrics = json.loads((tmp_path / "metrics.json").read_text())
    assert metrics["context"]["all"]["accuracy"] == metrics["status"]["all"]["accuracy"] == 1
    assert metrics["note_templates"] == {"f1_kind": 1, "f1_holder": 1}
    calibrated, uncalibrated = (load_file(path / "model.safetensors") for path in (directory, tmp_path / "phase_2"))
    column = json.loads((directory / "config.json").read_text())["label2id"]["context/present"]
    expected = uncalibrated["classifier.weight"][column] / metrics["temperatures"]["context"]
    torch.testing.assert_close(calibrated["classifier.weight"][column], expected)
    assert calibrated["bert.embeddings.word_embeddings.weight"].dtype == torch.int8


def test_multitask_training_resumes_to_the_same_weights(base_directory, tmp_path):
    config = replace(CONFIG, step_count=15, checkpoint_interval=2)
    # The first run leaves its last checkpoint behind, and the second continues from it.
    uninterrupted, resumed = (
        train_model(build_dataset(), base_directory, base_directory, config, "cpu", tmp_path / "checkpoint.pt")
        for _ in range(2)
    )
    assert 0 < torch.load(tmp_path / "checkpoint.pt")["step"] < config.step_count
    assert all(map(torch.equal, uninterrupted.parameters(), resumed.parameters(), strict=True))


def test_holdout_excludes_held_out_splits_and_concepts():
    sentence = parse_markup("{AF|af y} and {gout|oth y}")
    examples = [build_example("context_notes", split, "", sentence) for split in Split]
    [selected] = select_training_examples(examples, SHIPPED_PHASES[0])
    assert selected.sentence.spans["context"] == [Span(7, 11, "present")]
    splits = {example.split for example in select_training_examples(examples, SHIPPED_PHASES[1])}
    assert splits == {Split.TRAIN, Split.FILE, Split.DOCUMENT}


def test_finetuning_resumes_to_the_same_weights(tmp_path):
    def train(checkpoint_path, interrupted_epoch=None):
        def get_examples(epoch):
            if epoch == interrupted_epoch:
                raise KeyboardInterrupt
            return [OCCUPATION] * 6

        model, tokenizer = create_model(), load_tokenizer(SHIPPED_MODEL_DIRECTORY)
        finetune(model, tokenizer, get_examples, Schedule(3, 0.02, batch_tokens=30), checkpoint_path)
        return model

    uninterrupted = train(tmp_path / "uninterrupted.pt")
    with pytest.raises(KeyboardInterrupt):
        train(tmp_path / "resumed.pt", interrupted_epoch=2)
    resumed = train(tmp_path / "resumed.pt", interrupted_epoch=0)
    assert all(map(torch.equal, uninterrupted.parameters(), resumed.parameters(), strict=True))
