"""Verdicts that are applied as corrections."""

import re
from pathlib import Path

import pyarrow.parquet as pq
import pytest

from chartsift.cli.review import print_corrections, undo_corrections
from chartsift.errors import ChartsiftError
from chartsift.incremental.selection import RunRequest
from chartsift.runner.forget import forget
from chartsift.runner.job import Job
from chartsift.runner.preview import compare_stale_notes
from review_support import apply_rows, correct_finding, correct_patient, draw_sample, find_row, read_sheet, save_sheet
from support import ROOT, read_all_bytes, run_cli

REPROCESS = RunRequest(reprocess=True)
STROKE = "stroke_risk_factors stroke present"


def get_patient_values(site, columns):
    [row] = site.query_output(f"SELECT {columns} FROM patient_risk_factors")
    return row


def list_states(site, capsys):
    capsys.readouterr()
    print_corrections(site.create_settings())
    return re.findall(r"Dr Reviewer +\S+ \S+ +(.*)", capsys.readouterr().out)


def write_rules(name, text):
    Path("rules", name).parent.mkdir(parents=True, exist_ok=True)
    Path("rules", name).write_text(text)


def test_corrections_survive_reprocessing_and_can_be_undone(any_site, capsys):
    any_site.add_note("a", "Had a stroke. Has diabetes. Smokes 10 cigarettes a day.")
    any_site.run()
    correct_finding(any_site, STROKE)
    correct_finding(any_site, "smoking current", "status: former, pack_years: 20")
    correct_patient(any_site, "obesity", "y")
    correct_patient(any_site, "tia", "y")
    columns = "stroke, diabetes, obesity, tia, smoking_status, pack_years"
    assert get_patient_values(any_site, columns) == (None, 1, 1, 1, "former", 20)
    _, changes = compare_stale_notes(Job(any_site.create_settings(evidence_chars=0)), 10)
    assert set(changes) == {"smoking.evidence", "stroke_risk_factors.evidence"}

    assert any_site.run(REPROCESS, evidence_chars=0).read == 1
    assert get_patient_values(any_site, columns) == (None, 1, 1, 1, "former", 20)
    undo_corrections(any_site.create_settings(), [3], "ana")
    assert get_patient_values(any_site, columns) == (None, 1, None, 1, "former", 20)
    assert [state[:13] for state in list_states(any_site, capsys)] == ["active", "active", "undone by ana", "active"]
    for correction_id, message in [(3, "already undone"), (10**12, "no correction")]:
        with pytest.raises(ChartsiftError, match=message):
            undo_corrections(any_site.create_settings(), [1, correction_id], "ana")
    undo_corrections(any_site.create_settings(), [1, 2, 4], "ana")
    assert any_site.read_tables() == any_site.build_clean_tables(evidence_chars=0)
    assert any_site.query_output("SELECT * FROM etl_original_rows") == []


def test_rejection_matches_new_offsets_but_not_a_fixed_value(site):
    site.add_note("a", "Had a big stroke. Has sugar diabetes.")
    site.run()
    correct_finding(site, STROKE)
    correct_finding(site, "stroke_risk_factors diabetes present")
    rules = "- {means: factor=stroke, terms: [big stroke]}\n- {means: factor=obesity, terms: [sugar diabetes]}"
    write_rules("en/local.yaml", rules)
    assert site.run(REPROCESS, rules="rules").read == 1
    assert site.query_output("SELECT factor FROM stroke_risk_factors") == [("obesity",)]


def test_correction_lapses_only_for_the_note_whose_text_changes(any_site, capsys):
    any_site.add_note("a", "Had a stroke.")
    any_site.add_note("b", "History of stroke.", day="2026-03-02")
    any_site.run()
    correct_patient(any_site, "stroke", "n")
    any_site.update_note("a", note_type="letter")
    assert any_site.run().read == 1
    assert get_patient_values(any_site, "stroke") == (None,)
    any_site.update_note("b", text="History of stroke, confirmed by imaging.")
    any_site.run()
    assert get_patient_values(any_site, "stroke, stroke_notes") == (1, 1)
    assert list_states(any_site, capsys) == ["lapsed for 1 of 2 notes"]
    any_site.update_note("a", "2026-03-21", deleted=True)
    any_site.run()
    assert list_states(any_site, capsys) == ["lapsed"]
    assert any_site.query_output("SELECT * FROM etl_original_rows") == []
    assert any_site.read_tables() == any_site.build_clean_tables()


def test_note_without_a_text_digest_keeps_its_correction(site):
    site.add_note("a", "Had a stroke.")
    site.run()
    site.query_output("UPDATE etl_notes SET text_digest = NULL")
    correct_finding(site, STROKE)
    assert site.run(REPROCESS, evidence_chars=0).read == 1
    site.update_note("a", note_type="letter")
    assert site.run().read == 1
    assert site.query_output("SELECT * FROM stroke_risk_factors") == []


def test_verdict_covers_only_the_notes_that_were_drawn(site, capsys):
    site.add_note("a", "Had a stroke.", "amended")
    site.add_note("b", "Had a stroke.", "extended")
    site.run(keep_ids=True)
    rows = [row | {"verdict": "n"} for row in draw_sample(site, "stroke")]
    site.update_note("a", text="Had a stroke last year.")
    site.add_note("c", "Admitted with an ischaemic stroke.", "extended", "2026-03-25")
    site.run(keep_ids=True)
    apply_rows(site, *rows)
    assert "Skipped: 1," in capsys.readouterr().out
    assert site.query_output("SELECT note_id FROM stroke_risk_factors ORDER BY 1") == [("a",), ("c",)]


@pytest.mark.parametrize(
    ("texts", "verdicts", "expected"),
    [
        (["Smokes.", "Knee pain."], {"current_smoking": "n"}, "former"),
        (["Knee pain.", "Smokes 20 cigarettes a day."], {"current_smoking": "n"}, "non_smoker"),
        (["Knee pain.", "Smokes."], {"current_smoking": "n", "ever_smoking": "n"}, "non_smoker"),
        (["Ex-smoker.", "Never smoked."], {"current_smoking": "y"}, "current"),
        (["Ex-smoker.", "Never smoked."], {"ever_smoking": "n"}, "never"),
        (["Ex-smoker.", "Smokes. Vapes."], {"ever_smoking": "n"}, None),
        (["Never smoked.", "Non-smoker."], {"ever_smoking": "y"}, "former"),
        (["Knee pain.", "Knee pain."], {"ever_smoking": "y"}, "ever"),
        (["Knee pain.", "Knee pain."], {"ever_smoking": "y", "current_smoking": "y"}, "current"),
        (["No alcohol.", "Knee pain."], {"current_drinking": "y"}, "current"),
        (["Knee pain.", "Drinks 2 beers a day."], {"ever_drinking": "n"}, None),
    ],
)
def test_verdicts_on_substance_use(site, texts, verdicts, expected):
    for day, text in enumerate(texts, 1):
        site.add_note(f"n{day}", text, day=f"2026-03-0{day}")
    site.run()
    apply_rows(site, *(find_row(draw_sample(site, name)) | {"verdict": verdict} for name, verdict in verdicts.items()))
    assert get_patient_values(site, "coalesce(smoking_status, alcohol_status), cigarettes_per_day") == (expected, None)
    assert site.query_output("SELECT count(*) FROM smoking WHERE vape") == [(sum("Vapes" in text for text in texts),)]


def test_site_concept_is_reviewed_and_corrected(site):
    write_rules("concepts.yaml", "copd: {icd10: J44, terms: {en: [COPD]}}")
    site.add_note("a", "Has COPD.", "flagged")
    site.add_note("b", "Denies COPD.", "missed")
    site.run(rules="rules", keep_ids=True)
    assert find_row(draw_sample(site), stratum="concept_mentions copd absent")
    apply_rows(site, *(row | {"verdict": int(row["patient_id"] == "missed")} for row in draw_sample(site, "copd")))
    assert site.query_output("SELECT patient_id, present FROM patient_concepts") == [("missed", 1)]
    assert site.query_output("SELECT icd10 FROM concept_mentions WHERE section = 'review'") == [("J44",)]


def test_applying_again_changes_only_the_edited_verdicts(site, capsys):
    site.add_note("a", "Had a stroke. Has diabetes.")
    site.run()
    rows = [find_row(draw_sample(site), stratum=STROKE), find_row(draw_sample(site, "diabetes"))]
    for _ in range(2):
        apply_rows(site, *(row | {"verdict": "n"} for row in rows))
    correct_patient(site, "diabetes", "n")
    assert list_states(site, capsys) == ["active", "active"]
    apply_rows(site, *(row | {"verdict": "y"} for row in rows))
    assert site.read_tables() == site.build_clean_tables()


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"reference": "r1234"}, "not as it was drawn"),
        ({"verdict": "y", "correction": "assertion: absent"}, "must have the verdict n"),
        ({"verdict": "", "correction": "assertion: absent"}, "no verdict"),
        ({"correction": "factor: tia"}, "pairs, each once, of assertion, holder"),
    ],
)
def test_one_invalid_row_applies_nothing(site, values, message):
    site.add_note("a", "Had a stroke. Has diabetes.")
    site.run()
    first_row, second_row = (row | {"verdict": "n"} for row in draw_sample(site))
    with pytest.raises(ChartsiftError, match=f"data row 2: .*{message}"):
        apply_rows(site, first_row, second_row | values)
    with pytest.raises(ChartsiftError, match="repeats data row 1"):
        apply_rows(site, first_row, first_row)
    assert get_patient_values(site, "stroke, diabetes") == (1, 1)


def test_forget_removes_corrections_also_after_a_merge(site, tmp_path):
    site.add_note("a", "Had a stroke while kayaking. Has diabetes.", "duplicate")
    site.run()
    correct_finding(site, STROKE)
    correct_patient(site, "diabetes", "n")
    rows = [row | {"verdict": "y"} for row in draw_sample(site, "tia")]
    site.update_note("a", patient_id="merged")
    site.run()
    assert get_patient_values(site, "stroke, diabetes") == (None, 1)
    forget(Job.from_existing_output(site.create_settings()), ["merged"])
    apply_rows(site, *rows)
    assert site.query_output("SELECT note_id FROM etl_corrections UNION SELECT note_id FROM etl_original_rows") == []
    assert not any(b"kayaking" in path.read_bytes() for path in tmp_path.glob("out.db*"))


def test_command_line_corrections_reach_the_exports(site):
    site.add_note("11", "Had a stroke.", "7")
    site.run(keep_ids=True)
    output = ["--output", site.output]
    run_cli("review", *output, "--patients", "stroke,diabetes", "--to", "sample.csv")
    save_sheet([row | {"verdict": int("diabetes" in row["stratum"])} for row in read_sheet("sample.csv")])
    printed = run_cli("review", *output, "--verdicts", "verdicts.csv", "--apply", "--reviewer", "ana").stdout
    assert "Corrections applied: 2;" in printed
    run_cli("export", "parquet", *output, "--to", "release")
    patients = pq.read_table("release/patient_risk_factors.parquet", columns=["stroke", "diabetes"])
    assert patients.to_pylist() == [{"stroke": None, "diabetes": 1}]
    run_cli("export", "omop", *output, "--to", "omop")
    assert [row["condition_source_value"] for row in read_sheet("omop/CONDITION_OCCURRENCE.csv")] == ["E14"]
    assert [(row["lexical_variant"], row["offset"]) for row in read_sheet("omop/NOTE_NLP.csv")] == [("diabetes", "")]
    assert b"Had a stroke" not in read_all_bytes("omop")
    run_cli("review", *output, "--undo", "1", "--reviewer", "ben")
    printed = run_cli("review", *output, "--corrections").stdout
    assert re.search(r"1 +7 +- +stroke: no +ana +\d{4}-\d\d-\d\d \d\d:\d\d +undone by ben", printed)
    assert "--apply needs --verdicts" in run_cli("review", *output, "--to", "x.csv", "--apply", exit_code=1).stderr


def test_roles_cannot_read_corrections(postgres_site):
    postgres_site.add_note("a", "Had a stroke.")
    postgres_site.run()
    with Job(postgres_site.create_settings()).output.write_transaction() as connection:
        connection.connection.driver_connection.execute((ROOT / "sql/roles.sql").read_text())
        statement = "SELECT DISTINCT table_name FROM information_schema.column_privileges WHERE grantee ^@ 'chartsift'"
        table_names = set(connection.exec_driver_sql(statement).scalars())
        # Roles belong to the server, which other tests share.
        connection.rollback()
    assert "notes" in table_names
    assert not table_names & {"etl_corrections", "etl_original_rows"}
