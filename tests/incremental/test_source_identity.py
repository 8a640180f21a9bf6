"""Several sources, or one that is renamed or edited, feeding one output."""

from pathlib import Path

import pytest

from chartsift.errors import ChartsiftError
from chartsift.incremental.selection import RunRequest
from support import Site, execute_sql, run_cli

RECONCILE = RunRequest(reconcile=True)


def write_notes(name, rows):
    Path(name).write_text(
        "note_id,patient_id,note_date,text\n" + "".join(f"{n},{p},2026-03-01,{t}\n" for n, p, t in rows)
    )
    return name


def test_reused_note_ids_are_refused_until_they_have_a_prefix(site):
    site.run(source=write_notes("a.csv", [(n, f"A{n}", "Smokes.") for n in range(1, 21)]))
    before = site.read_tables()
    other = write_notes("b.csv", [(n, f"B{n}", "Never smoked.") for n in range(1, 21)])
    with pytest.raises(ChartsiftError, match="20 note ids of this source"):
        site.run(source=other)
    assert "20 note ids" in run_cli("check", "--source", other, "--output", site.output, exit_code=1).stdout
    assert site.read_tables() == before
    assert site.run(source=other, note_id_prefix="b-").read == 20
    assert site.query_output("SELECT count(*) FROM notes") == [(40,)]


def write_patients(name, sexes):
    rows = (f"{name}-{index},{index},2026-03-01,{sex},Smokes.\n" for index, sex in enumerate(sexes))
    Path(name).write_text("note_id,patient_id,note_date,sex,text\n" + "".join(rows))
    return name


def test_independently_numbered_patients_are_refused(any_site):
    any_site.run(source=write_patients("north.csv", "FM" * 10))
    before = any_site.read_tables()
    source = write_patients("south.csv", "FFMM" * 5)
    with pytest.raises(ChartsiftError, match="10 of 20 patient ids"):
        any_site.run(source=source)
    assert any_site.read_tables() == before
    assert any_site.run(source=source, adopt_notes=True).read == 20
    assert any_site.run(source=source).unchanged == 20


def test_shared_patients_may_have_a_few_sex_errors(site):
    site.run(source=write_patients("clinic.csv", "F" * 20))
    assert site.run(source=write_patients("ward.csv", "F" * 16 + "M" * 4)).read == 20


@pytest.mark.parametrize(("patient_id", "text"), [("A", "Never smoked."), ("B", "Smokes.")])
def test_next_file_of_a_feed_amends(site, patient_id, text):
    site.run(source=write_notes("monday.csv", [(1, "A", "Smokes.")]))
    source = write_notes("tuesday.csv", [(1, patient_id, text)])
    site.run(source=source)
    assert site.read_tables() == site.build_clean_tables(source=source)


def test_adopt_notes_accepts_a_correction_of_patient_and_text(site):
    site.run(source=write_notes("monday.csv", [(1, "A", "Smokes.")]))
    source = write_notes("tuesday.csv", [(1, "B", "Never smoked.")])
    site.run(source=source, adopt_notes=True)
    assert site.read_tables() == site.build_clean_tables(source=source)


@pytest.mark.parametrize(("note_id", "patient_id", "field"), [("7", "0042", "note_id"), ("008", "42", "patient_id")])
def test_file_that_lost_leading_zeros_is_refused(site, note_id, patient_id, field):
    site.run(source=write_notes("notes.csv", [("007", "0042", "Smokes.")]))
    with pytest.raises(ChartsiftError, match=f"{field} has values that differ .* leading zeros"):
        site.run(source=write_notes("notes.csv", [(note_id, patient_id, "Smokes.")]))


def test_urls_that_differ_only_in_parameters_are_separate_sources(new_postgres):
    url, output = new_postgres(), new_postgres()
    execute_sql(url, "CREATE SCHEMA north; CREATE SCHEMA south")
    north, south = (Site(f"{url}?options=-csearch_path%3D{name}", output) for name in ("north", "south"))
    north.add_note("N-1", "Smokes.", day="2026-03-10")
    south.add_note("S-1", "Smokes.", day="2026-01-01")
    for request in (RunRequest(), RECONCILE):
        assert [(metrics.vanished, metrics.seen) for metrics in (north.run(request), south.run(request))] == [
            (0, 1)
        ] * 2
    assert north.query_output("SELECT count(*) FROM notes") == [(2,)]


@pytest.mark.parametrize("edited", ["SELECT * FROM notes -- reviewed", "SELECT notes.*, 1 AS extra FROM notes"])
def test_deletions_continue_after_the_query_is_edited(site, edited):
    site.add_sample_notes(5)
    site.run(query="SELECT * FROM notes")
    execute_sql(site.source, "DELETE FROM notes WHERE note_id = 'N-00001'")
    metrics = site.run(RECONCILE, query=edited)
    assert (metrics.vanished, metrics.read) == (1, 0)


def test_warehouse_does_not_delete_the_notes_of_a_file(site):
    site.run(source=write_notes("pilot.csv", [(name, "P-10001", "Smokes.") for name in "abc"]))
    for name in "ab":
        site.add_note(name, "Smokes.")
    assert site.run(RECONCILE).vanished == 0


def test_new_cohort_member_is_read_from_both_sources(site, tmp_path):
    sites = [site, Site(f"sqlite:///{tmp_path}/second.db", site.output)]
    for index, current in enumerate(sites):
        current.add_note(f"recent-{index}", "Well.", "first")
        current.add_note(f"old-{index}", "Smokes.", "second", "2020-01-01")
    for members in ("first", "first", "first\nsecond"):
        Path("study.txt").write_text(members)
        read_counts = [current.run(cohorts={"study": "study.txt"}).read for current in sites]
    assert read_counts == [1, 1]
