"""A patient list removes exactly the patients that it names, or the run is refused before its first write."""

from pathlib import Path

import pytest

from chartsift.errors import ChartsiftError
from support import execute_sql, run_cli


@pytest.fixture
def published_site(site):
    for index, patient_id in enumerate(["1", "00123", "AB77", "456", "123456789012"]):
        site.add_note(f"N-{index}", "Smokes.", patient_id)
    site.run(keep_ids=True)
    return site


def list_patients(site):
    return {patient_id for (patient_id,) in site.query_output("SELECT patient_id FROM notes")}


def test_query_uses_the_patient_column_and_not_the_first(published_site):
    site = published_site
    execute_sql(site.source, "CREATE TABLE opt_outs AS SELECT 1 AS id, '456' AS patient_id")
    site.run(keep_ids=True, opt_out="-- signed forms\nSELECT * FROM opt_outs")
    assert list_patients(site) == {"1", "00123", "AB77", "123456789012"}


@pytest.mark.parametrize("definition", ["list.csv", "SELECT 1 AS id, '456' AS person_id"])
@pytest.mark.parametrize("is_cohort", [False, True])
def test_several_columns_without_the_patient_column_are_refused(published_site, definition, is_cohort):
    Path("list.csv").write_text("id,person_id\n1,456\n")
    setting = {"cohorts": {"study": definition}} if is_cohort else {"opt_out": definition}
    with pytest.raises(ChartsiftError, match="patient_id"):
        published_site.run(keep_ids=True, **setting)
    assert len(list_patients(published_site)) == 5


@pytest.mark.parametrize(
    ("listed_id", "cause"),
    [("123", "leading zeros"), ("ab77", "letter case"), ("456.0", "number format"), ("1.23457E+11", "scientific")],
)
def test_near_match_stops_the_run(published_site, listed_id, cause):
    Path("list.txt").write_text(f"1\n{listed_id}\n")
    published_site.add_note("N-new", "Smokes.", "other")
    with pytest.raises(ChartsiftError, match=cause) as caught:
        published_site.run(keep_ids=True, opt_out="list.txt")
    assert listed_id not in str(caught.value)
    assert len(list_patients(published_site)) == 5


def test_check_reports_a_near_match(published_site):
    Path("list.txt").write_text("123\n")
    process = run_cli("check", *published_site.flags, "--keep-ids", exit_code=1, CHARTSIFT_OPT_OUT="list.txt")
    assert "FAILED  cohorts: opt_out: 1 of 1 ids differ" in process.stdout


def test_unmatched_ids_are_counted(published_site):
    Path("list.txt").write_text("456\nunknown\n")
    metrics = published_site.run(keep_ids=True, opt_out="list.txt")
    assert metrics.warnings == ["opt_out: 1 of 2 ids match no patient in the source"]
    assert "456" not in list_patients(published_site)
