"""Concepts that are defined by terms alone."""

from pathlib import Path

import pytest

from chartsift.errors import ChartsiftError
from chartsift.incremental.selection import RunRequest
from chartsift.languages.pack import load_languages
from chartsift.resources import PACKAGE_DIRECTORY
from support import extract_findings

EXAMPLES = {"rules": PACKAGE_DIRECTORY / "examples"}


def write_concepts(text):
    Path("rules").mkdir(exist_ok=True)
    Path("rules/concepts.yaml").write_text(text)
    return {"rules": Path("rules").resolve()}


def list_concepts(text, settings=None, language="en"):
    rows = extract_findings(text, settings, language=language)["concept_mentions"]
    return sorted((row["concept"], row["assertion"], row["holder"]) for row in rows)


@pytest.mark.parametrize(
    ("language", "systemic", "other"),
    [
        ("en", "Embolism of the left femoral artery in 2020.", "Pulmonary embolism. Venous thromboembolism."),
        ("es", "Antecedente de embolia sistémica.", "Tromboembolismo pulmonar."),
        ("pt", "Teve embolia arterial em 2020.", "Tromboembolismo pulmonar."),
        ("fr", "Antécédent d'embolie systémique.", "Embolie pulmonaire."),
        ("ru", "Перенес тромбоэмболию левой бедренной артерии.", "Тромбоэмболия легочной артерии."),
        ("ko", "대퇴동맥 색전증으로 수술받음.", "폐동맥 색전증 있음."),
    ],
)
def test_systemic_thromboembolism_is_built_in(language, systemic, other):
    assert list_concepts(systemic, language=language) == [("systemic_thromboembolism", "present", "patient")]
    assert list_concepts(other, language=language) == []


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Has COPD and CKD stage 3. Denies sleep apnea. His mother takes warfarin. Subcutaneous emphysema."),
        ("es", "EPOC y enfermedad renal crónica. Niega apnea del sueño. Su madre toma sintrom."),
        ("pt", "DPOC e doença renal crônica. Nega apneia do sono. A mãe usa varfarina."),
        ("fr", "BPCO et insuffisance rénale chronique. Pas d'apnée du sommeil. Sa mère prend de la warfarine."),
        ("ru", "ХОБЛ, хроническая болезнь почек. Апноэ сна отрицает. Мать принимает варфарин."),
        ("ko", "COPD, 만성 신부전 있음. 수면무호흡증은 없음. 어머니는 와파린 복용 중."),
    ],
)
def test_examples_get_context(language, text):
    assert list_concepts(text, EXAMPLES, language) == [
        ("anticoagulant_use", "present", "family"),
        ("chronic_kidney_disease", "present", "patient"),
        ("copd", "present", "patient"),
        ("sleep_apnoea", "absent", "patient"),
    ]


def test_treatment_that_is_not_given_is_no_use():
    for language, text in {"en": "Warfarin is contraindicated.", "ru": "Варфарин не принимает."}.items():
        assert ("anticoagulant_use", "present", "patient") not in list_concepts(text, EXAMPLES, language)


def test_concepts_overlap_factors_and_each_other():
    settings = write_concepts("""
        nephropathy: {terms: {en: [diabetic kidney disease]}}
        kidney_disease: {terms: {en: [kidney disease]}}
        pulmonary_hypertension: {terms: {en: [pulmonary hypertension]}}
        warfarin: {terms: {en: [warfarin]}}
        anticoagulant: {terms: {en: [warfarin]}}
    """)
    text = "Has diabetic kidney disease and pulmonary hypertension. Takes warfarin."
    result = extract_findings(text, settings)
    assert [row["factor"] for row in result["stroke_risk_factors"]] == ["diabetes"]
    assert {row["concept"]: text[row["start"] : row["end"]] for row in result["concept_mentions"]} == {
        "nephropathy": "diabetic kidney disease",
        "kidney_disease": "kidney disease",
        "pulmonary_hypertension": "pulmonary hypertension",
        "warfarin": "warfarin",
        "anticoagulant": "warfarin",
    }


def test_constraints_and_site_ignore_rules_apply():
    settings = write_concepts("sclerosis: {terms: {en: [multiple sclerosis, {terms: [MS], needs: [relapsing]}]}}")
    Path("rules/en").mkdir()
    Path("rules/en/local.yaml").write_text("- {means: ignore, terms: [multiple sclerosis society]}")
    assert len(list_concepts("Has relapsing MS.", settings)) == 1
    assert list_concepts("Takes MS Contin. Works for the Multiple Sclerosis Society.", settings) == []


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("COPD: {terms: {en: [COPD]}}", "lower-case"),
        ("stroke: {terms: {en: [apoplexy]}}", "built-in factor"),
        ("copd: [COPD]", "expected a mapping with `terms`"),
        ("copd: {terms: {english: [COPD]}}", "unknown language 'english'"),
        ("copd: {icd10: lung, terms: {en: [COPD]}}", "icd10"),
        ("copd: {terms: {en: ['(lung disease']}}", r"unexpected '\('"),
    ],
)
def test_invalid_concept_is_refused_with_its_name(text, message):
    with pytest.raises(ChartsiftError, match=rf"concepts.yaml, concept '\w+': .*{message}"):
        load_languages(write_concepts(text)["rules"])


def test_new_concept_makes_notes_stale_and_reaches_the_views(any_site):
    any_site.add_note("a", "Mr Quorrin has COPD.")
    any_site.run()
    settings = write_concepts("copd: {icd10: J44.9, terms: {en: [COPD]}}")
    metrics = any_site.run(RunRequest(reprocess=True), **settings)
    assert (metrics.read, metrics.failures) == (1, [])
    assert any_site.query_output("SELECT icd10, evidence FROM concept_mentions") == [("J44.9", "Mr [NAME] has COPD.")]
    for view in ("patient_concepts", "patient_concept_history"):
        assert any_site.query_output(f"SELECT concept, present, notes, conflict FROM {view}") == [("copd", 1, 1, 0)]
