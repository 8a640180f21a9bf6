"""A note that cannot be read is set aside alone, keeps its last good version, and is retried."""

import json
from pathlib import Path

import pytest

from chartsift.incremental.selection import RunRequest
from support import execute_sql, run_cli, write_json_lines


def create_notes(count, **fields):
    note = {"patient_id": "P", "note_date": "2026-03-01", "text": "Smokes."}
    return [{"note_id": f"N{index}", **note, **fields} for index in range(count)]


def test_unreadable_version_keeps_the_last_good_one(site):
    source = str(write_json_lines("notes.jsonl", create_notes(50)))
    site.run(source=source)
    before = site.read_tables()
    write_json_lines(source, create_notes(50, note_date="46082"))
    for _ in range(2):
        assert "50 of 50 notes were set aside" in site.run(source=source).failures[0]
    assert site.read_tables() == before
    assert "bad_date (last good version kept)  50" in run_cli("status", "--output", site.output).stdout
    write_json_lines(source, create_notes(50))
    assert not site.run(source=source).failures
    assert site.query_output("SELECT count(set_aside_reason) FROM etl_notes") == [(0,)]


def test_equal_rows_without_an_id_do_not_block_the_others(site):
    rows = [*create_notes(30), *create_notes(2, note_id=None)]
    Path("notes.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows) + "{broken\n{broken\n")
    metrics = site.run(source="notes.jsonl")
    assert (metrics.read, metrics.set_aside, metrics.failures) == (30, {"missing_note_id": 2, "malformed_row": 2}, [])


def test_deletion_needs_no_valid_date(site):
    site.run(source=str(write_json_lines("notes.jsonl", create_notes(1))))
    site.run(source=str(write_json_lines("notes.jsonl", create_notes(1, note_date="soon", deleted=1))))
    assert site.query_output("SELECT * FROM notes") == []


@pytest.mark.parametrize("reconcile", [False, True])
def test_repair_without_a_new_time_is_read(any_site, reconcile):
    any_site.add_note("recent", "Well.", day="2026-03-10")
    any_site.add_note("old", "Smokes.", day="2020-01-01", language="de")
    assert any_site.run().set_aside == {"unsupported_language": 1}
    execute_sql(any_site.source, "UPDATE notes SET language = NULL")
    assert any_site.run(RunRequest(reconcile=reconcile)).read == 1
    assert any_site.read_tables() == any_site.build_clean_tables()


def test_bad_notes_alone_in_the_window_do_not_fail_every_run(site):
    site.add_note("good", "Well.", day="2026-01-01")
    site.run()
    for index in range(11):
        site.add_note(f"bad-{index}", "Well.", day=f"2026-03-{1 if index else 2:02}", language="de")
        if index in {0, 10}:
            assert not site.run().failures
    metrics = site.run()
    assert (metrics.set_aside.total(), metrics.failures) == (11, [])
