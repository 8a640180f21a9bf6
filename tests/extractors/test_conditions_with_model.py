"""Conditions as users get them, from the rules and the shipped model together."""

import json
from pathlib import Path

import pytest

import chartsift

CASES_PATH = Path(__file__).parents[1] / "cases" / "conditions.jsonl"
CASES = [json.loads(line) for line in CASES_PATH.read_text(encoding="utf-8").splitlines()]
NOTES_AND_HANDOUTS = {
    "en": ("Known hypertension.", "People with diabetes should check their feet. Obesity raises the risk of stroke."),
    "es": ("Es hipertenso.", "Las personas con diabetes deben cuidarse. La obesidad aumenta el riesgo de ictus."),
    "fr": ("HTA connue.", "Les personnes atteintes de diabète doivent marcher. L'obésité augmente le risque d'AVC."),
    "pt": ("É hipertenso.", "Pessoas com diabetes devem cuidar dos pés. A obesidade aumenta o risco de AVC."),
    "ru": ("Страдает гипертонией.", "Людям с диабетом нужна диета. Ожирение повышает риск инсульта."),
    "ko": ("고혈압 있음.", "당뇨병이 있는 분은 발을 매일 살피세요. 뇌졸중 예방을 위해 운동하세요."),
}


def extract_rows(text, language):
    return chartsift.extract_note(text, language).to_dict()["stroke_risk_factors"]


def get_present_factors(rows):
    return {row["factor"] for row in rows if (row["assertion"], row["holder"]) == ("present", "patient")}


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_case(case):
    rows = extract_rows(case["text"], case["language"])
    if "present" in case:
        assert get_present_factors(rows) == set(case["present"])
    for values in case.get("values", []):
        assert any(values.items() <= row.items() for row in rows), values


@pytest.mark.parametrize("language", NOTES_AND_HANDOUTS)
def test_appending_a_handout_changes_no_factor(language):
    assert get_present_factors(extract_rows("\n\n".join(NOTES_AND_HANDOUTS[language]), language)) == {"hypertension"}
