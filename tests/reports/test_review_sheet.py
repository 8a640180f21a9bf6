import re
import stat
from pathlib import Path

import pytest

from chartsift.errors import ChartsiftError
from chartsift.reports.review.amendments import parse_amendment
from chartsift.reports.review.sheet import read_verdicts
from review_support import draw_sample, find_row, read_sheet, save_sheet
from support import run_cli


def test_verdicts_on_findings_give_precision(site):
    site.add_sample_notes(12)
    site.run()
    run_cli("review", "--output", site.output, "--to", "sample.csv", "--per-stratum", "2")
    assert stat.S_IMODE(Path("sample.csv").stat().st_mode) == 0o600
    rows = read_sheet("sample.csv")
    expected = [("smoking current", "6")] * 2 + [("smoking former", "3")] * 2
    assert [(row["stratum"], row["stratum_size"]) for row in rows[:4]] == expected
    # A sheet of the first release has only these columns.
    columns = ["stratum", "stratum_size", "note_id", "note_date", "finding", "evidence"]
    verdicts = zip(rows, ["y", "Yes", "N", "correct", ""], strict=False)
    save_sheet([{name: row[name] for name in columns} | {"verdict": text} for row, text in verdicts], delimiter=";")
    printed = run_cli("review", "--verdicts", "verdicts.csv").stdout
    assert re.search(r"smoking former +2 +0.50 +0.09 to 0.91\nsmoking, weighted +4 +0.83", printed)


def test_relatives_findings_have_their_own_strata(site):
    site.add_note("a", "Has diabetes. Works as a welder.")
    site.add_note("b", "Her mother has diabetes. Her husband works as a lawyer.")
    site.run()
    assert {row["stratum"]: row["stratum_size"] for row in draw_sample(site)} == {
        "occupations profession": "1",
        "occupations/family profession": "1",
        "stroke_risk_factors diabetes present": "1",
        "stroke_risk_factors/family diabetes present": "1",
    }


def test_patients_are_drawn_from_both_strata(any_site):
    for number, text in enumerate(["Has diabetes."] * 3 + ["Her mother has diabetes.", "Smokes.", "Knee pain."] * 2):
        any_site.add_note(f"n{number}", text, f"p{number}")
    any_site.add_note("later", "Type 2 diabetes, on metformin.", "p0", "2026-04-01")
    any_site.run(
        keep_ids=True, cohorts={"all": "SELECT patient_id FROM notes", "pair": "SELECT 'p0' UNION SELECT 'p4'"}
    )
    rows = draw_sample(any_site, "diabetes, current_smoking", per_stratum=4)
    assert sorted((row["stratum"], row["stratum_size"]) for row in rows) == [
        *[("patients current_smoking flagged", "2")] * 2,
        *[("patients current_smoking unflagged", "7")] * 4,
        *[("patients diabetes flagged", "3")] * 3,
        *[("patients diabetes unflagged", "6")] * 4,
    ]
    assert rows == draw_sample(any_site, "diabetes", "current_smoking", per_stratum=4)
    cohort_rows = draw_sample(any_site, "diabetes", cohort="pair")
    assert [row["stratum_size"] for row in cohort_rows] == ["1", "1"]
    evidence = find_row(cohort_rows, patient_id="p0")["evidence"]
    assert re.fullmatch(r"2026-03-01: Has diabetes.*\n2026-04-01: Type 2 diabetes.*", evidence)
    with pytest.raises(ChartsiftError, match=r"'asthma'; expected one of .*hypertension"):
        draw_sample(any_site, "asthma")


def read_one_verdict(**values):
    row = {"stratum": "patients tia flagged", "stratum_size": "5", "verdict": "y"} | values
    [verdict] = read_verdicts(save_sheet([row]), "utf-8")
    return verdict


@pytest.mark.parametrize("text", ["1234", "1234.0", "1234,00", "1,234", "1.234", "1\u00a0234", "1'234"])
def test_formatted_stratum_size(text):
    assert read_one_verdict(stratum_size=text).stratum_size == 1234


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"verdict": "correct"}, "y, n or empty"),
        ({"verdict": "maybe"}, "y, n or empty"),
        ({"verdict": ""}, "has no verdicts"),
        ({"stratum": ""}, "stratum is empty"),
        ({"stratum_size": "0"}, "positive integer"),
        ({"stratum_size": "1.000"}, "plain digits"),
    ],
)
def test_ambiguous_rows_are_refused(values, message):
    with pytest.raises(ChartsiftError, match=message):
        read_one_verdict(**values)


def test_amendment_values_are_typed():
    values = parse_amendment("Status: former, pack_years=7,5; vape: no, years_smoked: null", "smoking")
    assert values == {"status": "former", "pack_years": 7.5, "vape": False, "years_smoked": None}
    assert parse_amendment("isco_code: 0110", "occupations") == {"isco_code": "0110"}


@pytest.mark.parametrize(
    "text", ["Quorrin quit", "status: Quorrin", "status: null", "grams_per_week: 1,200", "drinks_per_week: 9999"]
)
def test_invalid_amendment_is_refused_without_quoting_it(text):
    with pytest.raises(ChartsiftError, match="the correction") as error:
        parse_amendment(text, "alcohol")
    assert "quorrin" not in str(error.value).lower()
