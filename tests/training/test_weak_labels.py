import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chartsift.errors import ChartsiftError
from chartsift.settings import Settings
from chartsift.training.corpora.reader import read_corpus
from chartsift.training.options import LabelOptions, SampleOptions
from chartsift.training.weak_labels.labeling import Labeler, label_notes
from chartsift.training.weak_labels.matching import LiteralMatcher
from chartsift.training.weak_labels.prompts import FewShotTemplate
from chartsift.training.weak_labels.server_llm import ServerModel
from support import run_cli, write_json_lines

CORPUS_PATH = Path("weak.jsonl")
MOLE_TEXTS = [f"A mole of {size} mm." for size in range(1, 21)]


def create_source_settings(texts):
    return Settings(source=str(write_json_lines("notes.jsonl", [{"text": text} for text in texts])), language="en")


def run_labeling(model, settings, **options):
    """Return the summary, and the text and label of every span in the corpus."""
    sample_options = SampleOptions(100, allow_missing_output=True)
    summary = label_notes(settings, model, LabelOptions(sample_options, **options), CORPUS_PATH)
    documents = read_corpus(CORPUS_PATH, settings)
    mentions = [(document.text[start:end], label) for document in documents for start, end, label in document.spans]
    return summary, sorted(mentions)


@given(st.lists(st.sampled_from(["left\n arm", "LEFT ARM", "farm", "arm", "[NAME]", "name"]), max_size=8))
def test_matcher_finds_whole_words_and_skips_placeholders(words):
    text = ", ".join(words)
    spans = LiteralMatcher([("left arm", "x"), ("Arm", "x"), ("name", "x"), ("", "x")]).find_spans(text)
    assert [text[start:end] for start, end, _ in spans] == [word for word in words if word not in {"farm", "[NAME]"}]


def test_matcher_allows_only_particles_after_a_korean_term():
    assert [span[:2] for span in LiteralMatcher([("간", "x")]).find_spans("간호사가 간에서")] == [(5, 6)]


def test_only_deidentified_text_is_sent_and_written(site, chat_server, examples_path):
    text = "Quillfeather has an ulcer on the shin. Seen by Dr. Holt on 3 May 2021, tel 555-201-7788."
    site.add_note("1", text, patient_name="Zed Quillfeather")
    model = ServerModel(chat_server.url, "local", "k3y")
    summary, mentions = run_labeling(model, site.create_settings(), examples_path=examples_path)
    assert mentions == [("shin", "site"), ("ulcer", "lesion")]
    assert summary.unmatched_string_count == len(chat_server.requests) == 2
    exposed_text = json.dumps(chat_server.requests) + CORPUS_PATH.read_text()
    identifiers = ("Quillf", "Holt", "3 May", "7788", "Okonkwo", "Ignat", "P-1")
    assert [identifier for identifier in identifiers if identifier in exposed_text] == []
    request = chat_server.requests[0]
    assert (request["authorization"], request["temperature"]) == ("Bearer k3y", 0)
    assert [message["content"] for message in request["messages"][1::2]] == [
        'lesion: "cyst"; site: "neck"',
        "lesion: none; site: none",
        'lesion: "wart"; site: none',
    ]


def test_sentence_without_an_answer_is_omitted(chat_server, examples_path):
    chat_server.get_status = lambda request: 400 if "2 mm" in request["sentence"] else 200
    model = ServerModel(chat_server.url, "local")
    summary, mentions = run_labeling(model, create_source_settings(MOLE_TEXTS[:3]), examples_path=examples_path)
    assert len(mentions) == CORPUS_PATH.read_text().count("mole") == 2
    assert summary.omitted_counts == {"status 400 (mock_error)": 1}


def test_answer_parser_drops_unknown_labels(examples_path):
    template = FewShotTemplate(examples_path, None, Settings())
    answer = 'Lesion: "cyst"; drug: "aspirin"; **site**: "neck", "ba'
    assert template.parse_answer(answer) == [("cyst", "lesion"), ("neck", "site")]
    assert template.parse_answer("I cannot help with that.") is None


def test_file_that_label_did_not_write_is_not_replaced():
    Path("terms.csv").write_text("term,label\nmole,x\n")
    write_json_lines(CORPUS_PATH, [{"text": "Annotated."}])
    with pytest.raises(ChartsiftError, match="`label` did not write it"):
        run_labeling(None, create_source_settings(["A mole."]), dictionary_path=Path("terms.csv"))


def test_model_and_dictionary_are_mixed_in_the_requested_ratio(chat_server, examples_path):
    Path("terms.csv").write_text("term,label\nmole,listed\n")
    options = {"examples_path": examples_path, "dictionary_path": Path("terms.csv"), "llm_ratio": 0.25}
    _, mentions = run_labeling(ServerModel(chat_server.url, "local"), create_source_settings(MOLE_TEXTS), **options)
    assert [label for _, label in mentions] == ["lesion"] * 5 + ["listed"] * 15


def test_label_requires_a_model_or_a_dictionary():
    assert "give --llm with --examples" in run_cli("label", "--source", "a.jsonl", "--to", "b", exit_code=1).stderr


def test_local_model_labels_sentences(examples_path):
    from chartsift.training.weak_labels.local_llm import LocalModel

    settings = create_source_settings(["A mole was removed.", "She has a cyst on the back.", "An ulcer was dressed."])
    model = LocalModel("HuggingFaceTB/SmolLM2-135M-Instruct", "cpu")
    summary, mentions = run_labeling(model, settings, examples_path=examples_path)
    assert summary.sentence_counts == {Labeler.MODEL: 3}
    assert ("cyst", "lesion") in mentions
