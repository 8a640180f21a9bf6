import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chartsift.errors import ChartsiftError
from chartsift.settings import Settings
from chartsift.text.spans import Span
from chartsift.training.corpora.document import LabeledDocument
from chartsift.training.corpora.normalization import normalize_documents
from chartsift.training.corpora.reader import read_corpus
from chartsift.training.corpora.splitting import CorpusSplit, find_near_duplicates, split_by_patient

TEXT = "Rash on the left arm, since May.\n\nNo itch."
SPANS = [Span(0, 4, "finding"), Span(12, 20, "body/site"), Span(37, 41, "finding")]
CONLL = (
    "Rash B-finding\non O\nthe O\nleft B-body/site\narm I-body/site\n, O\nsince O\nMay O\n. O\n\n"
    "No O\nitch U-finding\n. O\n"
)
ANNOTATIONS = (
    "T1\tfinding 0 4\tRash\nT2\tbody/site 12 16;17 20\tleft arm\nR1\tin Arg1:T1 Arg2:T2\nT3\tfinding 37 41\titch\n"
)


def read_documents(path):
    return [(document.text.strip(), document.spans) for document in read_corpus(Path(path), Settings())]


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n")])
def test_all_formats_give_the_same_document(encoding, newline):
    record = json.dumps({"text": TEXT, "spans": [SPANS[0]._asdict(), *SPANS[1:]]})
    contents = {"a.jsonl": f"{record}\n\n", "a.conll": f"-DOCSTART- O\n\n{CONLL}", "a.ann": ANNOTATIONS, "a.txt": TEXT}
    for name, content in contents.items():
        Path(name).write_text(content, encoding, newline=newline)
    assert [read_documents(name) for name in ("a.jsonl", "a.conll", ".")] == [[(TEXT, SPANS)]] * 3


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\n"), ("utf-8-sig", "\r\n")])
@pytest.mark.parametrize("annotated_text", [TEXT, f"\ufeff{TEXT}", "\ufeff" + TEXT.replace("\n", "\r\n")])
def test_brat_offsets_may_count_a_byte_order_mark_and_carriage_returns(annotated_text, encoding, newline):
    Path("a.txt").write_text(TEXT, encoding, newline=newline)
    offsets = {word: annotated_text.index(word) for word in ("Rash", "itch")}
    Path("a.ann").write_text("".join(f"T{start}\tx {start} {start + 4}\t{word}\n" for word, start in offsets.items()))
    [(text, spans)] = read_documents(".")
    assert text.split() == TEXT.split()
    assert [text[start:end] for start, end, _ in spans] == ["Rash", "itch"]


@pytest.mark.parametrize(
    "comment",
    ["# text = blood group O", "# blood group O", "# type O", "# text = O", "# vitamin B-12", "#", "# id = 1"],
)
@pytest.mark.parametrize("separator", [" ", "\t", " NN ", " NN I-NP "])
def test_conll_comments_are_skipped_and_hash_tokens_are_read(comment, separator):
    rows = [("-DOCSTART-", "O"), ("Left", "O"), ("#", "B-fracture"), ("in", "O"), ("#3", "O")]
    start_line, *token_lines = map(separator.join, rows)
    Path("a.conll").write_text("\n".join([comment, start_line, "", comment, *token_lines]))
    assert read_documents("a.conll") == [("Left # in #3", [Span(5, 6, "fracture")])]


def test_conll_index_column_and_tokens_with_spaces_are_read():
    Path("a.conll").write_text("1\tOn\tO\n2\tleft arm\tB-body site\t\n")
    assert read_documents("a.conll") == [("On left arm", [Span(3, 11, "body site")])]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.jsonl", '{"text": "Holt"}\n{"text": "Holt', "a.jsonl, line 2: not a complete JSON object"),
        ("a.jsonl", '\n{"body": "Holt"}', "line 2: `text` is missing"),
        ("a.jsonl", '{"text": "Holt", "spans": [[0, 9, "x"]]}', "span 1: offsets 0 to 9 are not a range within 4"),
        ("a.jsonl", '{"text": "Holt", "spans": [{"start": 0, "end": 2}]}', "line 1, span 1: expected integers"),
        ("a.conll", "Seen O\nHolt NNP\n", "a.conll, line 2: expected a token first and a tag last"),
        ("a.ann", "T1\tx 0 4\tRash\nT2\tx 1 5\tHolt\n", "a.ann, line 2: the .txt file has different text"),
        ("a.ann", "T1 x 0 4 Holt\n", "a.ann, line 1: expected an id"),
        ("b.ann", "", "b.txt: No such file"),
        ("a.xlsx", "Holt", "contains no documents"),
    ],
)
def test_errors_give_location_and_cause_but_no_text(name, content, message):
    Path("a.txt").write_text(TEXT)
    Path(name).write_text(content)
    with pytest.raises(ChartsiftError, match=message) as error:
        read_documents(name)
    assert "Holt" not in str(error.value)


@given(st.lists(st.sampled_from(["rash ", "\r\n", "<b>", "&amp; ", "e\u0301 ", "\u200b", "Seen. "]), max_size=12))
def test_normalization_preserves_span_text(fragments):
    prefix = "".join(fragments) + " "
    document = LabeledDocument("", f"{prefix}ulcer<br>\r\nheals", [Span(len(prefix), len(prefix) + 5, "x")])
    examples = normalize_documents([document], Settings())[0].iter_examples()
    assert [example.text[start:end] for example in examples for start, end, _ in example.spans["entity"]] == ["ulcer"]


def test_split_keeps_each_patient_on_one_side():
    documents = [LabeledDocument(f"line {index}", "", [], {"patient_id": index // 4}) for index in range(80)]
    split = split_by_patient(documents, 0.25, seed=1)
    training_ids, held_out_ids = ({document.fields["patient_id"] for document in side} for side in split)
    assert (len(training_ids), len(held_out_ids), training_ids & held_out_ids) == (15, 5, set())


@pytest.mark.parametrize(("patient_id", "expected"), [(" 7 ", "7"), (0, "0"), ("", "line 1"), (float("nan"), "line 1")])
def test_patient_key_ignores_padding_and_null_values(patient_id, expected):
    assert LabeledDocument("line 1", "", [], {"patient_id": patient_id}).patient_key == expected


def test_near_duplicates_are_paired_across_the_split():
    texts = ["A mole on the shin.", "An ulcer on the scalp.", "An ulcer on the SCALP", "A cyst, unlike the rest.", ""]
    documents = [LabeledDocument(str(index), text, []) for index, text in enumerate(texts)]
    assert find_near_duplicates(CorpusSplit(documents[:2], documents[2:])) == [(documents[2], documents[1])]
