"""Watermarks, reconciliation and cohorts."""

from datetime import date, timedelta

import pytest

from chartsift.errors import ChartsiftError
from chartsift.incremental.selection import RunRequest
from support import execute_sql


def test_look_back_finds_late_notes_and_reconciliation_finds_older_ones(any_site):
    any_site.add_note("old", "Well.", day="2026-01-01")
    any_site.add_note("new", "Well.", day="2026-03-10")
    any_site.add_note("vanished", "Smokes.", day="2026-01-02")
    any_site.run()
    any_site.add_note("late", "Smokes.", day="2026-03-08")
    any_site.add_note("very late", "Smokes.", day="2026-02-01")
    execute_sql(any_site.source, "DELETE FROM notes WHERE note_id = 'vanished'")
    metrics = any_site.run()
    assert (metrics.seen, metrics.read) == (2, 1)
    metrics = any_site.run(RunRequest(reconcile=True))
    assert (metrics.read, metrics.vanished) == (1, 1)
    assert any_site.read_tables() == any_site.build_clean_tables()


def test_reconciliation_is_periodic_and_refuses_mass_deletion(site):
    site.add_sample_notes(14)
    site.run()
    initial_tables = site.read_tables()
    site.query_output(
        "UPDATE etl_state SET value = json_set(value, '$.reconciled_on', '2020-01-01') WHERE name LIKE 'scope%'"
    )
    execute_sql(site.source, "DELETE FROM notes WHERE note_id > 'N-00001'")
    with pytest.raises(ChartsiftError, match="12 of 14 notes have vanished"):
        site.run()
    assert site.read_tables() == initial_tables
    assert site.run(max_vanished_share=1).vanished == 12


def test_reconciliation_finds_merges_with_unchanged_updated_at(any_site):
    any_site.add_note("recent", "Well.", "a", "2026-03-10")
    for note_id in ("to-b", "to-non-member"):
        any_site.add_note(note_id, "Smokes.", "a", "2026-01-01")
    settings = {"cohorts": {"study": "SELECT 'a' UNION SELECT 'b'"}, "keep_ids": True}
    any_site.run(**settings)
    any_site.update_note("to-b", "2026-01-01", patient_id="b")
    any_site.update_note("to-non-member", "2026-01-01", patient_id="c")
    any_site.run(RunRequest(reconcile=True), **settings)
    assert any_site.query_output("SELECT note_id, patient_id FROM smoking") == [("to-b", "b")]


def test_older_updated_at_is_ignored_and_null_updated_at_is_accepted(site):
    site.add_note("a", "Never smoked.", updated="2026-03-05")
    site.run()
    site.update_note("a", "2026-03-04", text="Smokes.")
    assert site.run().unchanged == 1
    execute_sql(site.source, "UPDATE notes SET updated_at = NULL")
    assert site.run().read == 1


def test_future_updated_at_does_not_advance_the_watermark(site):
    site.add_note("future", "Well.", updated="2150-01-01")
    site.run()
    site.add_note("today", "Smokes.", updated=str(date.today()))
    assert site.run().read == 1


@pytest.mark.parametrize("definition", ["members.txt", "SELECT id FROM members"])
def test_earlier_notes_of_a_new_member_are_read(any_site, tmp_path, definition):
    def run_cohort(*patient_ids):
        """Return the number of notes read."""
        (tmp_path / "members.txt").write_text("\n".join(patient_ids))
        execute_sql(any_site.source, "DELETE FROM members")
        for patient_id in patient_ids:
            execute_sql(any_site.source, "INSERT INTO members VALUES (:id)", id=patient_id)
        return any_site.run(cohorts={"study": definition}, keep_ids=True).read

    execute_sql(any_site.source, "CREATE TABLE members (id TEXT)")
    any_site.add_note("recent", "Smokes.", "a", "2026-03-01")
    any_site.add_note("old", "Smokes.", "o'b", "2020-01-01")
    any_site.add_note("non-member", "Smokes.", "c", "2026-03-01")
    assert [run_cohort("a"), run_cohort("a", "o'b"), run_cohort("o'b"), run_cohort()] == [1, 1, 0, 0]
    assert run_cohort("a") == 0
    assert any_site.query_output("SELECT * FROM cohort_members") == [("study", "a")]
    assert sorted(any_site.query_output("SELECT note_id FROM notes")) == [("old",), ("recent",)]


def test_correction_after_a_future_updated_at_is_read(site):
    site.add_note("a", "Smokes.", updated="2099-01-01")
    site.run()
    site.update_note("a", str(date.today() - timedelta(days=1)), text="Never smoked.")
    assert site.run().read == 1
    assert site.read_tables() == site.build_clean_tables()


def test_changed_timezone_rereads_notes(site):
    site.add_note("old", "Smokes.", day="2025-01-01")
    site.add_note("new", "Smokes.")
    site.run()
    site.update_note("new", "2026-03-01T01:00", text="Never smoked.")
    assert site.run(timezone="Asia/Seoul").read == 2
    assert site.read_tables() == site.build_clean_tables(timezone="Asia/Seoul")


def test_reconciliation_finds_late_amendments_and_deletion_flags(any_site):
    any_site.add_note("recent", "Well.", day="2026-03-10")
    for note_id in ("amended", "deleted"):
        any_site.add_note(note_id, "Smokes.", day="2026-01-01")
    any_site.run()
    any_site.update_note("amended", "2026-01-02", text="Never smoked.")
    any_site.update_note("deleted", "2026-01-01", deleted=True)
    metrics = any_site.run(RunRequest(reconcile=True))
    assert (metrics.read, metrics.deleted) == (1, 1)
    assert any_site.read_tables() == any_site.build_clean_tables()


@pytest.mark.parametrize("placeholder", ["9999-12-31", "1753-01-01", "0001-01-01"])
def test_placeholder_updated_at_is_null(any_site, placeholder):
    any_site.add_note("first", "Well.")
    any_site.run()
    any_site.add_note("second", "Smokes.", updated=placeholder)
    metrics = any_site.run()
    assert (metrics.read, metrics.set_aside) == (1, {})


def test_exclusion_applies_again_after_it_was_lifted(site):
    site.add_note("recent", "Well.")
    site.add_note("private", "Smokes.", day="2025-01-01", note_type="Psychotherapy")
    for patterns, expected_count in [(["psycho*"], 0), ([], 1), (["psycho*"], 0)]:
        site.run(exclude_note_types=patterns)
        assert site.query_output("SELECT count(*) FROM smoking") == [(expected_count,)]


def test_note_that_moves_out_of_the_cohort_is_removed_by_the_next_run(site):
    site.add_note("a", "Smokes.", "member")
    site.run(cohorts={"study": "SELECT 'member'"})
    site.update_note("a", patient_id="other")
    assert site.run(cohorts={"study": "SELECT 'member'"}).excluded == 1
    assert site.query_output("SELECT * FROM notes") == []


def test_cohort_filter_does_not_select_an_older_version(any_site):
    any_site.add_note("a", "Smokes.", "member", updated="2026-03-01")
    any_site.add_note("a", "Smokes.", "other", updated="2026-03-02")
    assert any_site.run(cohorts={"study": "SELECT 'member'"}).read == 0
