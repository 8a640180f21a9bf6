import json
import shutil
from pathlib import Path

import pytest

from chartsift.errors import ChartsiftError
from chartsift.models.ngrams import SHIPPED_MODEL_DIRECTORY
from chartsift.settings import Settings
from chartsift.training.corpora.reader import read_corpus
from chartsift.training.evaluation.evaluator import evaluate_model
from chartsift.training.options import TrainingMethod, TrainingOptions
from chartsift.training.site_model import train_site_model
from support import ROOT, extract_findings, generate_skin_corpus, parse_marked_text, run_cli, write_json_lines


def create_documents(document_count, seed=0):
    return read_corpus(write_json_lines(f"corpus{seed}.jsonl", generate_skin_corpus(document_count, seed)), Settings())


def create_tiny_backbone(directory):
    from transformers import BertConfig, BertModel

    sizes = {"hidden_size": 64, "intermediate_size": 64, "num_hidden_layers": 1, "num_attention_heads": 2}
    config = BertConfig(vocab_size=BertConfig.from_pretrained(SHIPPED_MODEL_DIRECTORY).vocab_size, **sizes)
    BertModel(config).save_pretrained(directory)
    for path in SHIPPED_MODEL_DIRECTORY.glob("tokenizer*"):
        shutil.copy(path, directory)


@pytest.mark.parametrize(("method", "epochs"), [("crf", 40), ("bilstm-crf", 25), ("transformer", 40)])
def test_method_learns_deterministically_and_fills_entities(tmp_path, method, epochs):
    if method == TrainingMethod.TRANSFORMER:
        create_tiny_backbone("backbone")
    options = TrainingOptions(TrainingMethod(method), "backbone", epochs=epochs, learning_rate=0.01)
    for name in ("model", "repeat"):
        train_site_model(create_documents(60), Path(name), options, Settings())
    assert Path("model/model.safetensors").read_bytes() == Path("repeat/model.safetensors").read_bytes()
    assert {path.suffix for path in Path("model").iterdir()} == {".json", ".safetensors"}
    evaluation = evaluate_model(create_documents(20, seed=1), str(tmp_path / "model"), Settings())
    assert evaluation.primary_scores.micro_f1 > 0.9
    rows = extract_findings("<p>Her mother has a nodule on the scalp.", {"entity_models": {"skin": "model"}})[
        "entities"
    ]
    assert [(row["label"], row["text"], row["start"], row["holder"], row["body_region"]) for row in rows] == [
        ("lesion", "nodule", 20, "family", None),
        ("body/site", "scalp", 34, "family", "face_and_neck"),
    ]


def test_directory_with_other_files_is_not_replaced():
    train_site_model(create_documents(5), Path("model"), TrainingOptions(), Settings())
    Path("model/notes.txt").touch()
    with pytest.raises(ChartsiftError, match="not part of a model"):
        train_site_model(create_documents(5), Path("model"), TrainingOptions(), Settings())
    assert Path("model/notes.txt").exists()


def test_train_warns_about_near_duplicates_by_location():
    records = generate_skin_corpus(8, 0)
    write_json_lines("a.jsonl", records)
    write_json_lines("b.jsonl", [parse_marked_text("A [cyst|lesion], quite unlike the rest."), records[2]])
    stderr = run_cli("train", "a.jsonl", "--dev", "b.jsonl", "--to", "model").stderr
    assert "1 of 2 held-out documents are near-duplicates" in stderr
    assert "b.jsonl, line 2 and a.jsonl, line 3" in stderr


def test_released_models_give_their_recorded_answers():
    """A failure means that the features have changed, and with them the results of every stored site model."""
    directory = ROOT / "tests/site_models"
    settings = {"entity_models": {"skin": str(directory / "crf")}, "priority_model": directory / "priority"}
    result = extract_findings("A bleeding ulcer on the shin, 7 mm.", settings, code="C44.7")
    entities = [[row["text"], row["confidence"]] for row in result["entities"]]
    assert [entities, result["note_priority"]] == json.loads((directory / "answers.json").read_text())
