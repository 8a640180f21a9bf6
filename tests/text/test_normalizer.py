import pytest
from hypothesis import given
from hypothesis import strategies as st

from chartsift.text.normalizer import normalize_text
from chartsift.text.tokenizer import fold_text

NOISE = ["<b>", "</td>", "<br/>", "&amp;", "&nbsp;", "\r\n", "\u200b", "e\u0301 ", "ﬁ ", "😀", " ", "\n", ". ", "<90 "]


@given(st.lists(st.sampled_from(NOISE)), st.lists(st.sampled_from(NOISE)))
def test_offsets_map_to_the_source_text(before, after):
    source = "".join([*before, "stroke", *after])
    text, offsets = normalize_text(source)
    start, end = offsets.to_source(text.index("stroke"), text.index("stroke") + 6)
    assert source[start:end] == "stroke"


def test_comparisons_are_not_markup():
    assert normalize_text("BP <90 and HR >100, a<b")[0] == "BP <90 and HR >100, a<b"


@given(st.text())
def test_folding_preserves_length(text):
    assert len(fold_text(text)) == len(text)


@pytest.mark.parametrize(
    ("source", "expected", "word", "source_word"),
    [
        ("Has hyper-\ntension.", "Has hypertension.", "hypertension", "hyper-\ntension"),
        ("A 65-year-\nold man", "A 65-year-old man", "man", "man"),
        ("Gout_x000D_\nStroke", "Gout\nStroke", "Stroke", "Stroke"),
        ("Gout\\.br\\A\\T\\E", "Gout\nA&E", "A&E", "A\\T\\E"),
        ("Gout\\r\\nStroke", "Gout\nStroke", "Stroke", "Stroke"),
        ("## History\n**Stroke**: no ***", "History\nStroke: no ***", "Stroke", "Stroke"),
        ("Vue pour obÃ©sitÃ© et diabÃ¨te", "Vue pour obésité et diabète", "diabète", "diabÃ¨te"),
        ("Mr. ___ smokes", "Mr. … smokes", "smokes", "smokes"),
        ("Packs: ____ Years: ___", "Packs: ____ Years: ___", "Years", "Years"),
        ("Gout  Stroke.  Well", "Gout \nStroke.  Well", "Stroke", "Stroke"),
        ("She has no  diabetes", "She has no  diabetes", "diabetes", "diabetes"),
    ],
)
def test_export_damage_is_undone_with_offsets_kept(source, expected, word, source_word):
    text, offsets = normalize_text(source)
    start, end = offsets.to_source(text.index(word), text.index(word) + len(word))
    assert (text, source[start:end]) == (expected, source_word)
