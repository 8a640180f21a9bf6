import pytest

from chartsift.extractors.occupation_spans import complete_occupations
from chartsift.models.labels import CANDIDATE, IDENTIFIER, KIND
from chartsift.schema.mentions import Mention
from chartsift.text.spans import Span
from support import PACKS, extract_findings


def create_mention(text, words, group, label="profession", confidence=0.9):
    start = text.index(words)
    return Mention(start, start + len(words), group, label, confidence, "patient")


def get_completed_titles(text, mentions, language="en"):
    completed = complete_occupations(text, [Span(0, len(text))], mentions, PACKS[language])
    return [text[mention.start : mention.end] for mention in completed if mention.group != IDENTIFIER]


@pytest.mark.parametrize(
    ("text", "candidate", "expected"),
    [
        ("Fit bus driver with a cough.", "Fit bus driver with", ["bus driver"]),
        ("Known wanderer with a cough.", "wanderer", []),
        ("Next: midwife in a week.", "midwife", []),
    ],
)
def test_candidate_needs_a_listed_title_outside_health(text, candidate, expected):
    assert get_completed_titles(text, [create_mention(text, candidate, CANDIDATE, confidence=0.05)]) == expected


@pytest.mark.parametrize(("name_confidence", "expected"), [(0.1, ["Carpenter"]), (0.6, [])])
def test_candidate_does_not_override_a_probable_name(name_confidence, expected):
    text = "Carpenter has a cough."
    candidate = create_mention(text, "Carpenter", CANDIDATE, confidence=0.05)
    name = create_mention(text, "Carpenter", IDENTIFIER, "name", name_confidence)
    assert get_completed_titles(text, [candidate, name]) == expected


@pytest.mark.parametrize(
    ("language", "text", "predictions", "expected"),
    [
        ("en", "Occupation: Tunnel kiln operator.", ["operator"], ["Tunnel kiln operator"]),
        ("en", "Job: Diver (oil rigs), married", ["Diver", "oil rigs"], ["Diver (oil rigs)"]),
        ("fr", "Profession : monteur levageur", ["monteur"], ["monteur levageur"]),
        ("ru", "Должность: аппаратчик сушки.", ["аппаратчик"], ["аппаратчик сушки"]),
        ("en", "Employer: Tunnel kiln operator.", ["operator"], ["operator"]),
        ("en", "Occupation: welder and roofer", ["welder", "roofer"], ["welder", "roofer"]),
        ("en", "Occupation: welder at home", ["welder"], ["welder"]),
        ("en", "Occupation: welder Widowed", ["welder"], ["welder"]),
        ("en", "Occupation: retired welder", ["welder"], ["welder"]),
        ("en", "Occupation: welder hobbies: chess", ["welder"], ["welder"]),
    ],
)
def test_prediction_extends_to_the_field_value(language, text, predictions, expected):
    assert (
        get_completed_titles(text, [create_mention(text, words, KIND) for words in predictions], language) == expected
    )


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Occupation: Unspecified"),
        ("en", "Occupation: Not on file"),
        ("es", "Profesión: desconocida"),
        ("fr", "Profession : néant"),
        ("pt", "Profissão: ignorada"),
        ("ru", "Профессия: неизвестна"),
        ("ko", "직업: 미상"),
        ("ko", "직업: 기타"),
    ],
)
def test_placeholder_is_not_a_profession(language, text):
    rows = extract_findings(text, language=language)["occupations"]
    assert [row for row in rows if row["kind"] == "profession"] == []
