"""The rule that turns mentions into patient-level values, on rows with chosen confidences."""

import random
from datetime import date, timedelta
from string import ascii_lowercase

import pytest

from chartsift.schema.enums import Factor
from chartsift.store import schema
from chartsift.store.database import Output


def mention(assertion, confidence, evidence, **values):
    row = {"factor": "stroke", "icd10": "I64", "holder": "patient", "historical": False, "section": None}
    return {**row, "course": None, "assertion": assertion, "confidence": confidence, "evidence": evidence, **values}


def status(value, confidence=0.99, evidence=None, section=None):
    return {"status": value, "confidence": confidence, "evidence": evidence or value, "section": section}


def store_patients(site, table_name, patients):
    """`patients` maps each id to one item for each daily note: a row, a list of rows, or None."""
    site.run()
    notes, findings = [], []
    for patient_id, items in patients.items():
        for index, item in enumerate(items):
            key = {"note_id": f"{patient_id} {index}", "patient_id": patient_id}
            key["note_date"] = date(2020, 1, 1) + timedelta(index)
            notes.append({**key, "language": "en", "fingerprint": ""})
            rows = item if isinstance(item, list) else filter(None, [item])
            findings += [{**key, **row, "start_offset": start, "end_offset": 99} for start, row in enumerate(rows)]
    with Output(site.create_settings()).write_transaction() as connection:
        connection.execute(schema.published["notes"].insert(), notes)
        connection.execute(schema.published[table_name].insert(), findings)


CLEAR, OTHER_CLEAR = mention("present", 0.97, "Stroke in 2019."), mention("present", 0.97, "Old stroke.")
DOUBTFUL, LEGACY = mention("present", 0.7, "Stroke clinic."), mention("present", None, "Know the signs of stroke.")
DENIAL, OTHER_DENIAL = mention("absent", 0.98, "No history of stroke."), mention("absent", 0.98, "Denies stroke.")
SYMPTOM, SYMPTOM_DENIAL = ({**row, "factor": "dizziness"} for row in (CLEAR, DENIAL))
CORONARY, CORONARY_DENIAL = ({**row, "factor": "vascular_disease", "icd10": "I25"} for row in (CLEAR, DENIAL))
# The notes, the expected value and the expected conflict flag.
FACTOR_CASES = {
    "clear in the only note": ([CLEAR], 1, 0),
    "clear among many": ([CLEAR, *[None] * 199], 1, 0),
    "doubtful in the only note": ([DOUBTFUL], 1, 0),
    "doubtful at the threshold": ([DOUBTFUL, None, None], 1, 0),
    "doubtful among many": ([DOUBTFUL, *[None] * 99], None, 0),
    "doubtful copied forward": ([DOUBTFUL] * 10, None, 0),
    "doubtful copied with dates": ([{**DOUBTFUL, "evidence": f"Stroke [201{n}-01-02]"} for n in range(10)], None, 0),
    "doubtful and independent": ([{**DOUBTFUL, "evidence": text} for text in "abc"] + [None] * 7, 1, 0),
    "doubtful without evidence": ([{**DOUBTFUL, "evidence": None}] * 3 + [None] * 7, 1, 0),
    "doubtful and denied later": ([DOUBTFUL, DENIAL], 0, 1),
    "doubtful and denied earlier": ([DENIAL, DOUBTFUL, *[None] * 8], 0, 0),
    "advice section": ([{**CLEAR, "section": "advice"}, *[None] * 9], None, 0),
    "relative": ([{**CLEAR, "holder": "family"}], None, 0),
    "onset after denials": ([DENIAL, OTHER_DENIAL, CLEAR], 1, 0),
    "denied once": ([CLEAR, DENIAL], 1, 1),
    "denied four times": ([CLEAR, *[DENIAL] * 4], 0, 1),
    "denied before and after": ([DENIAL, CLEAR, *[DENIAL] * 4], 0, 1),
    "denial copied from before": ([DENIAL, CLEAR, CLEAR, *[DENIAL] * 3], 1, 1),
    "copied and corrected": ([*[CLEAR] * 10, DENIAL, DENIAL], 0, 1),
    "denied in between": ([CLEAR, *[DENIAL] * 4, CLEAR], 0, 1),
    "onset after a retraction": ([CLEAR, *[DENIAL] * 9, CLEAR, CLEAR], 1, 1),
    "reviewed": ([DENIAL, {**CLEAR, "section": "review"}, *[DENIAL] * 4], 1, 1),
    "no acute event": ([CLEAR, *[{**DENIAL, "course": "acute"}] * 4], 1, 0),
    "another vascular disease denied": ([CORONARY, *[{**CORONARY_DENIAL, "icd10": "I20"}] * 4], 1, 0),
    "the same vascular disease denied": ([CORONARY, *[CORONARY_DENIAL] * 4], 0, 1),
    "two statements and one denial": ([CLEAR, OTHER_CLEAR, *[DENIAL] * 4], 1, 1),
    "two statements and two denials": ([CLEAR, OTHER_CLEAR, DENIAL, OTHER_DENIAL], 0, 1),
    "stated again": ([CLEAR, DENIAL, OTHER_DENIAL, CLEAR], 1, 1),
    "doubtful denials": ([CLEAR, *[{**DENIAL, "confidence": 0.6}] * 4], 1, 1),
    "no confidence": ([LEGACY, *[None] * 99], 1, 0),
    "no confidence and denied": ([LEGACY, *[{**DENIAL, "confidence": None}] * 4], 0, 1),
    "symptom resolved": ([SYMPTOM, *[SYMPTOM_DENIAL] * 4], 1, 0),
    "symptom never had": ([SYMPTOM, *[{**SYMPTOM_DENIAL, "historical": True}] * 4], 0, 1),
}
STATUS_CASES = {
    "doubtful in the only note": ([status("current", 0.6)], "current"),
    "doubtful among many": ([status("current", 0.6), *[None] * 99], None),
    "doubtful after clear": ([*[status("never")] * 9, status("current", 0.7)], "never"),
    "doubtful before clear": ([status("current", 0.7), *[status("non_smoker")] * 9], "non_smoker"),
    "relapse": ([status("current"), status("former"), status("current")], "current"),
    "denial after use": ([status("current"), *[status("non_smoker")] * 4], "former"),
    "never after use": ([status("current"), status("never")], "former"),
    "use retracted": ([status("current"), *[status("never")] * 4], "never"),
    "use outweighed by earlier notes": ([*[status("never")] * 9, status("current")], "never"),
    "onset in two notes": ([*[status("never")] * 9, *[status("current")] * 2], "current"),
    "onset by review": ([*[status("never")] * 9, status("current", section="review")], "current"),
    "never copied": ([status("current"), status("former"), *[status("never")] * 9], "former"),
    "use after plain denials": ([*[status("non_smoker")] * 9, status("current")], "current"),
    "use among plain denials": ([status("non_smoker"), status("current"), status("non_smoker")], "non_smoker"),
    "past use among plain denials": ([status("non_smoker"), status("former"), status("non_smoker")], "former"),
    "ever adds nothing": ([status("current"), status("ever")], "current"),
    "ever with a denial": ([status("non_smoker"), status("ever")], "former"),
    "ever alone": ([status("ever"), status("ever", 0.6)], "ever"),
    "never and a denial": ([status("never"), status("non_smoker")], "never"),
}


def test_factor_evidence(any_site):
    store_patients(any_site, "stroke_risk_factors", {name: notes for name, (notes, _, _) in FACTOR_CASES.items()})
    expected = {(name, value, conflict) for name, (_, value, conflict) in FACTOR_CASES.items()}
    assert set(any_site.query_output("SELECT patient_id, present, conflict FROM patient_concepts")) == expected
    columns = "patient_id, coalesce(stroke, dizziness, vascular_disease), "
    columns += "stroke_conflict + dizziness_conflict + vascular_disease_conflict"
    assert set(any_site.query_output(f"SELECT {columns} FROM patient_risk_factors")) == expected
    history = "SELECT stroke, stroke_note_id FROM patient_history WHERE patient_id = :name ORDER BY valid_from LIMIT 3"
    name = "denied four times"
    assert any_site.query_output(history, name=name) == [(1, f"{name} 0"), (1, f"{name} 0"), (0, f"{name} 2")]


def test_status_evidence(any_site):
    store_patients(any_site, "smoking", {name: notes for name, (notes, _) in STATUS_CASES.items()})
    expected = {name: value for name, (_, value) in STATUS_CASES.items()}
    assert dict(any_site.query_output("SELECT patient_id, smoking_status FROM patient_risk_factors")) == expected
    name = "use outweighed by earlier notes"
    details = "SELECT smoking_conflict, smoking_note_id FROM patient_risk_factors WHERE patient_id = :name"
    assert any_site.query_output(details, name=name) == [(1, f"{name} 8")]


def simulate_note(rng, true_factors):
    """Each true factor is stated in 30% of notes. 1.5% of notes have a false, doubtful mention."""
    stated = [(factor, rng.uniform(0.9, 1)) for factor in true_factors if rng.random() < 0.3]
    stated += [(rng.choice(list(Factor)), rng.uniform(0.5, 0.8))] if rng.random() < 0.015 else []
    return [
        mention("present", confidence, "".join(rng.choices(ascii_lowercase, k=8)), factor=factor.value)
        for factor, confidence in stated
    ]


@pytest.mark.parametrize("note_count", [10, 200])
def test_precision_does_not_fall_with_more_notes(site, note_count):
    rng = random.Random(0)
    truth = {str(index): rng.sample(list(Factor), 3) for index in range(40)}
    notes = {key: [simulate_note(rng, factors) for _ in range(note_count)] for key, factors in truth.items()}
    store_patients(site, "stroke_risk_factors", notes)
    expected = {(key, factor) for key, factors in truth.items() for factor in factors}
    flagged = set(site.query_output("SELECT patient_id, concept FROM patient_concepts WHERE present = 1"))
    assert set(site.query_output("SELECT patient_id, factor FROM stroke_risk_factors")) - expected
    assert flagged <= expected
    assert len(flagged) > 0.9 * len(expected)
