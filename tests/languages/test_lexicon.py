import pytest

from chartsift.languages.meanings import NO_MEANING
from chartsift.languages.pack import load_languages
from chartsift.text.tokenizer import fold_text


def test_cached_annotation_gives_new_tokens_at_the_new_offsets():
    lexicon, text = load_languages()["en"].lexicon, "Has diabetes. Has diabetes."
    first = lexicon.annotate(text, fold_text(text), 0, 13)
    first[1].meaning = NO_MEANING
    second = lexicon.annotate(text, fold_text(text), 14, 27)
    assert [(token.start, token.end) for token in second if token.is_mention] == [(18, 26)]


@pytest.mark.parametrize(
    ("start", "end", "expected"), [(0, 33, ["diabetes", "heart failure"]), (20, 33, ["heart failure"]), (9, 19, [])]
)
def test_find_terms_returns_only_the_terms_in_the_range(start, end, expected):
    text = "Diabetes zebra kiwi heart failure"
    terms = load_languages()["en"].lexicon.find_terms(text, fold_text(text), start, end)
    assert [term.text for term in terms] == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Known hypertnsion.", True),
        ("Deniessmoking.", True),
        ("A 70% lesion of the LAD.", True),
        ("A lesion of the skin was excised.", False),
        ("The blood pressure cuff was removed.", False),
    ],
)
def test_may_have_mention_agrees_with_annotate(text, expected):
    lexicon, excerpt = load_languages()["en"].lexicon, (text, fold_text(text), 0, len(text))
    assert lexicon.may_have_mention(*excerpt) == expected
    assert any(token.is_mention for token in lexicon.annotate(*excerpt)) == expected
