import pytest
from hypothesis import given
from hypothesis import strategies as st

from chartsift.text.matcher import TermMatcher
from chartsift.text.terms import parse_terms
from chartsift.text.tokenizer import fold_text, tokenize

PATTERNS = ["ex smoker", "heart fail*", "PAD", "stenosis of _ artery", "2 pad", "금주 술", "hypertension"]
MATCHER = TermMatcher(((term, pattern) for pattern in PATTERNS for term in parse_terms(pattern)), lambda _: True)
SCAN = MATCHER.build_scanner(lambda _: True, allow_typos=True)
WORDS = "ex smoker heart failure failing pad PAD of stenosis renal artery , - 2 술 금주 hypertnsion"


@pytest.mark.parametrize(
    ("pattern", "message"),
    [
        ("(a|b", "unexpected"),
        ("[ab]", "unexpected"),
        ("a*b", "unexpected"),
        ("_ a", "start or end"),
        ("", "empty"),
        ("(a|b|c|d)" * 6, "more than 1000"),
    ],
)
def test_malformed_terms_are_rejected(pattern, message):
    with pytest.raises(ValueError, match=message):
        parse_terms(pattern)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ex-smoker", ["ex smoker"]),
        ("exsmoker", ["ex smoker"]),
        ("heart failing", ["heart fail*"]),
        ("PAD", ["PAD"]),
        ("pad", []),
        ("stenosis of renal artery", ["stenosis of _ artery"]),
        ("stenosis of artery", []),
        ("hypertnsion", ["hypertension"]),
        ("hypotension", []),
    ],
)
def test_term_syntax(text, expected):
    assert [value for match in MATCHER.match(text, tokenize(fold_text(text)), 0) for value in match.values] == expected


@given(st.lists(st.sampled_from(WORDS.split()), max_size=8))
def test_scanner_reports_every_match(words):
    text = " ".join(words)
    tokens, offsets = tokenize(fold_text(text)), list(SCAN(text, fold_text(text)))
    for index, token in enumerate(tokens):
        for match in MATCHER.match(text, tokens, index):
            assert any(token.start <= offset < tokens[match.end - 1].end for offset in offsets)
