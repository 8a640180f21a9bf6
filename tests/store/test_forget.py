"""`chartsift forget`."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from chartsift.runner.job import Job
from support import run_cli


def read_output_files():
    return b"".join(path.read_bytes() for path in Path().glob("out.db*"))


@pytest.mark.parametrize("keep_ids", [False, True])
def test_notes_stay_out_after_a_merge_into_another_patient(any_site, keep_ids):
    any_site.add_note("published", "Smokes.", "P-leaving")
    any_site.run(keep_ids=keep_ids)
    Job(any_site.create_settings(keep_ids=keep_ids)).forget({"P-leaving"})
    any_site.add_note("later", "Smokes.", "P-leaving")
    any_site.run(keep_ids=keep_ids)
    for note_id in ("published", "later"):
        any_site.update_note(note_id, patient_id="P-surviving")
    assert any_site.run(keep_ids=keep_ids).excluded == 2
    assert any_site.query_output("SELECT note_id FROM notes UNION SELECT note_id FROM etl_notes") == []
    assert b"leaving" not in read_output_files()


def test_open_reader_is_reported_until_the_bytes_are_gone(site):
    site.add_note("a", "Works as a farrier.", "P-leaving")
    site.run()
    with closing(sqlite3.connect("out.db")) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT count(*) FROM notes").fetchall()
        assert (
            "still in the output's files" in run_cli("forget", "P-leaving", "--output", site.output, exit_code=1).stderr
        )
    run_cli("forget", "P-leaving", "--output", site.output)
    assert b"farrier" not in read_output_files()


def test_near_match_removes_nobody_and_unmatched_ids_are_counted(site):
    for patient_id in ("00123", "66"):
        site.add_note(f"N-{patient_id}", "Smokes.", patient_id)
    site.run()
    assert "id number 1 differs" in run_cli("forget", "123", "66", "--output", site.output, exit_code=1).stderr
    assert site.query_output("SELECT count(*) FROM notes") == [(2,)]
    stdout = run_cli("forget", "66", "99", "--output", site.output).stdout
    assert "Notes removed: 1." in stdout
    assert "No note has 1 of the 2 ids (number 2)" in stdout
