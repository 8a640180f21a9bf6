import pytest
from hypothesis import given
from hypothesis import strategies as st

from chartsift.nlp.document import Document
from chartsift.nlp.layout import Role
from chartsift.nlp.model_input import build_model_input
from chartsift.text.normalizer import normalize_text
from support import PACKS

NOTE = """Problem List
 • Gout
Family History
Mother:
  Asthma
  Stroke
Cardiac: arrhythmia

Social History
Alcohol
Never
Have you ever smoked?
Yes
Pertinent negatives:
 - angina
She walks to work most days."""


def find_sentence(text, words, language="en"):
    document = Document(normalize_text(text)[0], PACKS[language])
    offset = document.text.index(words)
    return document, next(index for index, node in enumerate(document.layout) if node.start <= offset < node.end)


def get_path(document, index):
    nodes = (document.layout[ancestor] for ancestor in document.get_ancestors(index))
    return [document.text[node.start : node.label_end] for node in nodes]


@pytest.mark.parametrize("line_break", ["\n", "\r\n", "  ", "\\n", "\\.br\\", "_x000D_\n", "<br>"])
@pytest.mark.parametrize(
    ("words", "path", "section"),
    [
        ("Gout", ["Problem List"], "history"),
        ("Stroke", ["Family History"], "family"),
        ("arrhythmia", ["Family History"], "family"),
        ("Never", ["Social History", "Alcohol"], "social"),
        ("Yes", ["Social History", "Have you ever smoked?"], "social"),
        ("angina", ["Pertinent negatives:"], "negated"),
        ("walks", [], None),
    ],
)
def test_path_does_not_depend_on_how_line_breaks_are_written(line_break, words, path, section):
    document, index = find_sentence(NOTE.replace("\n", line_break), words)
    assert get_path(document, index)[: len(path) or None] == path
    assert document.layout[index].section == section


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Father:\n- gout\n- X1"),
        ("es", "Antecedentes familiares:\n- Gota\n\nPágina 1 de 2\nHospital\n\n- X1"),
        ("pt", "Antecedentes familiares\nCardiológicos: X1"),
        ("fr", "Mère :\n  goutte\n  X1"),
        ("ru", "Семейный анамнез:\n- подагра\n- X1"),
        ("ko", "[가족력]\n통풍\nX1"),
    ],
)
def test_family_block_contains_its_lines(language, text):
    document, index = find_sentence(text, "X1", language)
    assert document.layout[index].section == "family"


def test_table_row_is_a_child_of_its_header():
    document, index = find_sentence("Condition | Yes | No\n--- | --- | ---\nAsthma | x |\nStroke | | x", "Stroke")
    assert [node.role for node in document.layout] == [Role.TABLE_HEADER, Role.FURNITURE, *[Role.TABLE_ROW] * 2]
    assert document.layout[index].parent == 0


def test_key_value_table_has_no_header():
    document, _ = find_sentence("Diabetes\tno\nStroke\tyes", "Stroke")
    assert {node.role for node in document.layout} == {Role.TABLE_ROW}


@pytest.mark.parametrize("footer", ["\nPage 1 of 2\n", "--- continued on next page ---\nPatient: A. Roe   Page 2 of 3"])
def test_sentence_continues_after_a_page_footer(footer):
    document, _ = find_sentence(f"Has AF but no history of\n{footer}\ndiabetes.", "diabetes")
    [sentence] = document.mention_sentences
    assert sentence.get_context(len(sentence.tokens) - 1).is_negated


@pytest.mark.parametrize(
    ("text", "words", "expected"),
    [
        ("Risks include:\n- bleeding\n- stroke", "stroke", "Risks include: > - bleeding § - stroke"),
        ("Her son came too. He smokes.", "smokes", "Her son came too. § He smokes."),
        ("The knee is much better now. He smokes.", "smokes", "He smokes."),
        ("☐ Stroke\n☑ Gout", "Stroke", "□ Stroke § ■ Gout"),
    ],
)
def test_model_input(text, words, expected):
    assert build_model_input(*find_sentence(text, words)).text == expected


@given(
    st.lists(
        st.sampled_from([*NOTE.split(" "), "\n", "\n\n", "\t", "  ", "|", "?", ":", "(", "Page 1 of 2"]), max_size=60
    )
)
def test_any_text_gives_a_tree_and_aligned_model_inputs(parts):
    document = Document(normalize_text(" ".join(parts))[0], PACKS["en"])
    for index, node in enumerate(document.layout):
        assert node.parent is None or node.parent < index
        text, offset = build_model_input(document, index)
        sentence = document.text[node.start : node.end]
        assert all(text[offset + position] == char for position, char in enumerate(sentence) if char.isalnum())
