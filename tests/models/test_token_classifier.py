import os
import shutil
import subprocess
import sys

import huggingface_hub.constants
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from safetensors.numpy import load_file, save_file
from transformers import AutoModelForTokenClassification

from chartsift.errors import ChartsiftError
from chartsift.models.batching import batch_by_token_budget
from chartsift.models.ngrams import SHIPPED_MODEL_DIRECTORY
from chartsift.models.token_classifier import TokenClassifier
from support import extract_findings

SENTENCES = [
    "He works as a welder.",
    "Seen by Dr. Holt on 3 May 2021.",
    "Su hija es maestra.",
    "Работает сварщиком.",
    "No pain.",
    "",
]


def load_classifier(directory=SHIPPED_MODEL_DIRECTORY, device="cpu", quantize=True):
    return TokenClassifier(directory, device, quantize=quantize)


@pytest.fixture(scope="module")
def onnx_classifier():
    return load_classifier()


@pytest.fixture
def torch_classifier():
    return load_classifier(quantize=False)


def predict_spans(classifier):
    return [[mention[:4] for mention in mentions] for mentions in classifier.tag(SENTENCES)]


def test_encoder_is_at_most_45_mb_and_has_no_pickle():
    paths = list(SHIPPED_MODEL_DIRECTORY.iterdir())
    encoder_paths = [path for path in paths if path.stem not in {"gate", "coder", "plain_words"}]
    assert sum(path.stat().st_size for path in encoder_paths) <= 45_000_000
    assert {path.suffix for path in paths} == {".json", ".safetensors"}


@given(st.lists(st.integers(1, 300)), st.integers(1, 1000))
def test_batches_fit_the_budget_and_cover_every_index(lengths, budget):
    batches = list(batch_by_token_budget(lengths, budget))
    assert sorted(index for batch in batches for index in batch) == list(range(len(lengths)))
    assert all(len(batch) == 1 or len(batch) * max(lengths[index] for index in batch) <= budget for batch in batches)


def test_backends_agree(onnx_classifier, torch_classifier):
    assert type(onnx_classifier.backend) is not type(torch_classifier.backend)
    assert predict_spans(onnx_classifier) == predict_spans(torch_classifier)
    assert all(predict_spans(torch_classifier)[:4])


def test_logits_do_not_depend_on_the_batch(onnx_classifier):
    texts = [*(f"Seen by Dr. Holt on {day} May 2021." for day in range(1, 30)), *SENTENCES[:4]]
    sequences = [encoding.ids for encoding in onnx_classifier.backend.tokenizer.encode_batch(texts)]
    batched_logits = dict(onnx_classifier.compute_logits(sequences, [True] * len(sequences)))
    for index, sequence in enumerate(sequences):
        [(_, logits)] = onnx_classifier.compute_logits([sequence], [True])
        assert (batched_logits[index] == logits).all()


@pytest.mark.parametrize("length", [20, 254, 255, 700])
def test_every_token_of_a_long_text_has_logits(onnx_classifier, length):
    token_ids = onnx_classifier.backend.tokenizer.encode(SENTENCES[1] * 100, add_special_tokens=False).ids
    [(_, logits)] = onnx_classifier.compute_logits([token_ids[:length]], [True])
    assert len(logits) == length


def test_mention_beyond_the_first_window(onnx_classifier):
    text = "The wound is clean and dry. " * 150 + "He works as a welder."
    assert "welder" in [text[mention.start : mention.end] for mention in onnx_classifier.tag([text])[0]]


def test_batches_shrink_when_out_of_memory(torch_classifier):
    def limit_batch_size(_, __, inputs):
        if len(inputs["input_ids"]) > 2:
            raise torch.OutOfMemoryError

    expected = predict_spans(torch_classifier)
    torch_classifier.backend.module.register_forward_pre_hook(limit_batch_size, with_kwargs=True)
    assert predict_spans(torch_classifier) == expected
    assert torch_classifier.backend.batch_tokens < 100


def test_float16_agrees_with_float32(torch_classifier):
    expected = predict_spans(torch_classifier)
    torch_classifier.backend.module.half()
    assert predict_spans(torch_classifier) == expected


@pytest.mark.skipif(torch.cuda.is_available(), reason="there is a GPU")
def test_requesting_a_missing_gpu_fails(site):
    with pytest.raises(ChartsiftError, match="finds no GPU"):
        site.run(device="cuda")


@pytest.mark.skipif(not torch.cuda.is_available(), reason="there is no GPU")
def test_gpu_agrees_with_cpu(torch_classifier):
    assert predict_spans(load_classifier(device="cuda")) == predict_spans(torch_classifier)


def test_model_without_label_groups_is_an_entity_model(tmp_path):
    model = AutoModelForTokenClassification.from_pretrained(SHIPPED_MODEL_DIRECTORY)
    labels = {column: label for column, label in model.config.id2label.items() if label.startswith("kind/")}
    model.config.id2label = dict(enumerate(label.removeprefix("kind/") for label in labels.values()))
    model.config.label2id = {label: index for index, label in model.config.id2label.items()}
    for parameter in model.classifier.parameters():
        parameter.data = parameter[list(labels)]
    model.save_pretrained(tmp_path / "site_model")
    for path in SHIPPED_MODEL_DIRECTORY.glob("tokenizer*"):
        shutil.copy(path, tmp_path / "site_model")
    [row] = extract_findings("His father is a welder.", {"entity_models": {"jobs": "site_model"}})["entities"]
    assert (row["model"], row["label"], row["text"], row["holder"]) == ("jobs", "profession", "welder", "family")
    with pytest.raises(ChartsiftError, match="lacks the kind, holder and identifier labels"):
        extract_findings("His father is a welder.", {"model": "site_model"})


def test_legacy_layer_norm_names_load(tmp_path, onnx_classifier):
    shutil.copytree(SHIPPED_MODEL_DIRECTORY, tmp_path / "legacy")
    legacy_weights = {
        name.replace("Norm.weight", "Norm.gamma").replace("Norm.bias", "Norm.beta"): tensor
        for name, tensor in load_file(SHIPPED_MODEL_DIRECTORY / "model.safetensors").items()
    }
    save_file(legacy_weights, tmp_path / "legacy/model.safetensors")
    assert load_classifier(tmp_path / "legacy").tag(SENTENCES) == onnx_classifier.tag(SENTENCES)


GPU_HOST_SCRIPT = """
import ast, importlib, os, pathlib, pkgutil, sys
missing = "ahocorasick_rs onnx onnxruntime phonenumbers pycld2 pydantic_settings sqlalchemy stdnum striprtf"
sys.modules.update(dict.fromkeys(missing.split()))
import chartsift.models
for module in pkgutil.walk_packages(chartsift.models.__path__, "chartsift.models."):
    if not module.name.endswith("onnx_backend"):
        importlib.import_module(module.name)
for name, module in list(sys.modules.items()):
    if name.startswith("chartsift"):
        ast.parse(pathlib.Path(module.__file__).read_text(), name, feature_version=(3, 12))
assert not [name for name in os.environ if "TELEMETRY" in name]
"""


def test_models_import_with_the_packages_and_syntax_of_a_gpu_host(monkeypatch):
    for name in ("ORT_DISABLE_TELEMETRY", "HF_HUB_DISABLE_TELEMETRY"):
        monkeypatch.delenv(name, raising=False)
    subprocess.run([sys.executable, "-c", GPU_HOST_SCRIPT], check=True)


STAGES_SCRIPT = """
import ast, pathlib, sys
sys.modules.update(dict.fromkeys("alembic filelock platformdirs pycld2 python_calamine sqlalchemy".split()))
from chartsift.runner.pipeline import Pipeline
from chartsift.schema.records import EXTRACTED, create_extracted_note
from chartsift.schema.source_note import SourceNote
from chartsift.settings import NlpSettings
note = create_extracted_note(SourceNote("n1", text="He smokes daily.", language="en"))
[batch] = Pipeline(NlpSettings(device="cpu")).run([EXTRACTED.encode([note])])
assert batch["smoking"][0][0]["status"].as_py() == "current"
for name, module in list(sys.modules.items()):
    if name.startswith("chartsift"):
        ast.parse(pathlib.Path(module.__file__).read_text(), name, feature_version=(3, 12))
"""


def test_stages_run_with_the_packages_and_syntax_of_a_gpu_host():
    subprocess.run([sys.executable, "-c", STAGES_SCRIPT], check=True)


def test_loading_a_backend_disables_its_telemetry(monkeypatch):
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_DISABLE_TELEMETRY", False)
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY", raising=False)
    load_classifier()
    load_classifier(quantize=False)
    assert os.environ["ORT_DISABLE_TELEMETRY"] == "1"
    assert huggingface_hub.constants.HF_HUB_DISABLE_TELEMETRY
