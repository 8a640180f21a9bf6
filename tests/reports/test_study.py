"""`chartsift study`."""

from datetime import date
from pathlib import Path

import pytest

from chartsift.cli.study import write_study
from chartsift.errors import ChartsiftError
from chartsift.reports.covariates import StudyDesign
from chartsift.resources import PACKAGE_DIRECTORY
from output_support import read_csv_rows
from support import run_cli

EXAMPLES = PACKAGE_DIRECTORY / "examples"


def run_study(site, lines, **design):
    """Return the covariates by group."""
    Path("index.csv").write_text("patient_id,index_date,group\n" + "\n".join(lines))
    write_study(site.create_settings(rules=EXAMPLES), Path("index.csv"), Path("study"), StudyDesign(**design))
    return {row["group"]: row for row in read_csv_rows(Path("study/covariates.csv"))}


@pytest.mark.parametrize("keep_ids", [False, True])
def test_covariates_are_as_of_the_day_before(any_site, keep_ids):
    for note_date, note_type, text in [
        ("2015-03-01", "Consult", "Hypertension. COPD. Former smoker, 30 pack-years, quit 10 years ago."),
        ("2024-05-31", "Telephone", "Diabetes."),
        ("2024-06-01", "Consult", "Acute stroke. Atrial fibrillation."),
    ]:
        demographics = {"sex": "F", "birth_date": date(1950, 2, 1)}
        any_site.add_note(note_date, text, "007", note_date, note_type=note_type, **demographics)
    any_site.run(keep_ids=keep_ids, rules=EXAMPLES)

    def select(columns, index_date="2024-06-01", **design):
        return [run_study(any_site, [f"007,{index_date},case"], **design)["case"][name] for name in columns.split()]

    columns = "hypertension diabetes stroke copd note_count age cha2ds2_vasc"
    assert select(columns) == ["1", "1", "", "1", "2", "74", "4"]
    assert select(columns, look_back_days=1) == ["", "1", "", "", "1", "74", "3"]
    assert select(columns, note_types=["CONS*"]) == ["1", "", "", "1", "1", "74", "3"]
    assert select("age lung_screening_eligible", "2019-06-01") == ["69", "1"]
    assert select("age lung_screening_eligible", "2021-06-01") == ["71", "0"]
    covariates = Path("study/covariates.csv").read_text()
    assert "_date" not in covariates
    assert ("\n007," in covariates) == keep_ids


def test_table_one_suppresses_small_cells_and_their_complements(site):
    texts = {
        "case": ["Smokes. Hypertension. Obese."] * 20 + ["Never smoked. Obese."] * 19 + ["Never smoked. Diabetes."],
        "control": ["Smokes."] * 3 + ["Ex-smoker."] * 22 + ["Never smoked."] * 25,
        "=rare": ["Smokes."] * 2,
    }
    lines = ["patient_id;Index date;group"]
    for group, group_texts in texts.items():
        for index, text in enumerate(group_texts):
            site.add_note(f"{group}{index}", text, f"{group}{index}")
            lines.append(f"{group}{index};25/03/2026;{group}")
    site.run()
    Path("index.csv").write_text("\n".join(lines))
    assert "20 (50.0%)" in run_cli("study", "index.csv", "--to", "study", "--output", site.output).stdout
    rows = read_csv_rows(Path("study/table1.csv"))
    table = {row["characteristic"].removesuffix(", n (%)"): (row["case"], row["control"]) for row in rows}
    assert {row["'=rare"] for row in rows} == {"suppressed"}
    assert table["Patients"] == ("40", "50")
    assert table["Hypertension"] == ("20 (50.0%)", "0 (0.0%)")
    assert table["Diabetes"] == table["Obesity"] == ("suppressed", "0 (0.0%)")
    assert table["Smoking: current"] == ("20 (50.0%)", "suppressed")
    assert table["Smoking: former or unspecified"] == ("0 (0.0%)", "22 (44.0%)")
    assert table["Smoking: never or denied"] == ("20 (50.0%)", "suppressed")


def test_unknown_patients_are_kept_and_forgotten_ones_left_out(site, capsys):
    site.add_note("a", "Smokes.", "a")
    site.add_note("b", "Smokes.", "b")
    site.run()
    site.run(opt_out="SELECT 'b'")
    rows = run_study(site, ["a,2026-04-01,known", "b,2026-04-01,forgotten", "c,2026-04-01,unknown"])
    assert {group: row["smoking_status"] for group, row in rows.items()} == {"known": "current", "unknown": ""}
    assert capsys.readouterr().out.count("warning: 1 patients") == 2


def test_invalid_input_is_refused(site):
    site.add_note("a", "Smokes.", "007")
    site.run()
    for lines, message in [
        (["7,2026-04-01,case"], "leading zeros"),
        (["7.0,2026-04-01,case"], "row 1 below the header: patient_id"),
        (["007,2026,case"], "index_date is not a complete date"),
        (["007,03/04/2026,case"], "date_order"),
        (["007,2026-04-01,"], "group is empty"),
        (["007,2026-04-01,case", "007,2026-04-01,control"], "row 2 below the header: an earlier row"),
        (["x,2026-04-01,case"], "none of the study's patients"),
        ([], "has no patients"),
    ]:
        with pytest.raises(ChartsiftError, match=message):
            run_study(site, lines)
    with pytest.raises(ChartsiftError, match="matches no value"):
        run_study(site, ["007,2026-04-01,case"], note_types=["Letter"])
    assert not Path("study").exists()
