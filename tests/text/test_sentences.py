from hypothesis import given
from hypothesis import strategies as st

from chartsift.text.sentences import MAX_SENTENCE_LENGTH, split_sentences
from support import PACKS

ENGLISH = PACKS["en"].punctuation


@given(st.text(alphabet="aB .\n:?-1", max_size=2000))
def test_sentences_contain_every_visible_character_once(text):
    sentences = split_sentences(text, ENGLISH)
    assert "".join("".join(text[start:end].split()) for start, end, _ in sentences) == "".join(text.split())
    assert all(0 < end - start <= MAX_SENTENCE_LENGTH for start, end, _ in sentences)


def test_abbreviations_and_initials_do_not_end_sentences():
    text = "Seen by Dr. Anna B. Holt. Smokes 2 p.p.d. since 1990. CHF CLASS IIA. NO PAIN."
    assert [text[start:end] for start, end, _ in split_sentences(text, ENGLISH)] == [
        "Seen by Dr. Anna B. Holt.",
        "Smokes 2 p.p.d. since 1990.",
        "CHF CLASS IIA.",
        "NO PAIN.",
    ]
