import pytest

from chartsift.extractors.occupations import find_occupation_sentences
from chartsift.nlp.document import Document
from support import PACKS, extract_findings


def test_experiencer_and_historical_flag():
    rows = extract_findings("Wife is a nurse; he is a retired miner.")["occupations"]
    assert [
        (row["text"], row["holder"], row["historical"], row["employment_status"], row["isco_code"]) for row in rows
    ] == [
        ("nurse", "family", False, None, "2221"),
        ("retired", "patient", False, "retired", None),
        ("miner", "patient", True, None, "8111"),
    ]


@pytest.mark.parametrize("text", ["She is accompanied by her power of attorney.", "The patient is a poor historian."])
def test_idiom_is_not_an_occupation(text):
    assert extract_findings(text)["occupations"] == []


@pytest.mark.parametrize("text", ["Lifelong teetotaller.", "HTA résistante sur sténose.", "Meio maço por dia."])
def test_substance_use_and_conditions_are_not_occupations(text):
    assert extract_findings(text)["occupations"] == []


def test_relative_as_subject_is_the_experiencer():
    assert [row["holder"] for row in extract_findings("Dad smokes 1 ppd, works as a roofer.")["occupations"]] == [
        "family"
    ]


def test_partial_match_of_a_work_term_is_not_selected():
    document = Document("He does not cough. Blood work is due. He does not work.", PACKS["en"])
    assert list(find_occupation_sentences(document)) == [2]


@pytest.mark.parametrize(
    ("language", "text", "codes"),
    [
        ("pt", "Serralheiro 51a com dor lombar.", ["72"]),
        ("en", "Roofer, 44, fell from a ladder.", ["71"]),
        ("en", "Nurse 14:30: comfortable.", []),
        ("en", "Driver 20 mph, belted.", []),
    ],
)
def test_opening_title_before_an_age_refers_to_the_patient(language, text, codes):
    rows = extract_findings(text, language=language)["occupations"]
    assert [row["isco_code"][:2] for row in rows if row["holder"] == "patient"] == codes


@pytest.mark.parametrize(
    "text", ["Father: diabetes; retired welder.", "Her husband is 70; he is a retired miner.", "Mother, 62; teacher."]
)
def test_semicolon_alone_does_not_change_the_experiencer(text):
    assert {row["holder"] for row in extract_findings(text)["occupations"]} == {"family"}
