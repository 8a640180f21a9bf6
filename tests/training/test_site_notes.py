from pathlib import Path

import pytest

from chartsift.errors import ChartsiftError
from chartsift.runner.job import Job
from chartsift.settings import Settings
from chartsift.training.options import SampleOptions
from chartsift.training.site_notes import sample_site_notes
from support import run_cli, write_json_lines


def sample_texts(settings, allow_missing_output=False):
    with sample_site_notes(settings, SampleOptions(100, allow_missing_output=allow_missing_output)) as notes:
        return sorted(note.text for note in notes)


def test_excluded_deleted_opted_out_and_forgotten_notes_are_not_sampled(site):
    site.add_note("1", "Eligible.")
    site.add_note("2", "Excluded type.", note_type="Psychotherapy")
    site.add_note("3", "Opted out.", patient="P-opted-out")
    site.add_note("4", "Forgotten.", patient="00123")
    site.add_note("5", "Forgotten, then merged.", patient="00123")
    site.add_note("6", "Deleted.", deleted=True)
    site.run()
    Job.from_existing_output(site.create_settings()).forget({"00123"})
    site.update_note("5", patient_id="P-10001")
    site.add_note("7", "Forgotten, without leading zeros.", patient="123")
    Path("opt_out.txt").write_text("P-opted-out\n")
    settings = site.create_settings(exclude_note_types=["psycho*"], opt_out="opt_out.txt")
    # An output that exists is consulted even with --no-output.
    assert sample_texts(settings) == sample_texts(settings, allow_missing_output=True) == ["Eligible."]


@pytest.mark.parametrize(("output", "cause"), [(None, "no output is configured"), ("typo.db", "does not exist")])
def test_source_with_patient_ids_requires_an_output(site, output, cause):
    site.add_note("1", "A mole.")
    for source in (site.source, str(write_json_lines("notes.jsonl", [{"patient_id": "P-1", "text": "A mole."}]))):
        settings = Settings(source=source, output=output)
        with pytest.raises(ChartsiftError, match=f"{cause}.*--output, or --no-output"):
            sample_texts(settings)
        assert sample_texts(settings, allow_missing_output=True) == ["A mole."]


def test_source_without_patient_ids_requires_no_output():
    assert sample_texts(Settings(source=str(write_json_lines("notes.jsonl", [{"text": "A mole."}])))) == ["A mole."]


@pytest.mark.parametrize("command", [["label", "--dictionary", "terms.csv"], ["keywords", "tobacco"]])
def test_commands_refuse_until_no_output_is_given(command):
    write_json_lines("notes.jsonl", [{"patient_id": "P-1", "text": "Denies tobacco use.", "language": "en"}])
    Path("terms.csv").write_text("term,label\ntobacco,x\n")
    arguments = [*command, "--source", "notes.jsonl", "--to", "result"]
    assert "--no-output" in run_cli(*arguments, exit_code=1).stderr
    assert not Path("result").exists()
    run_cli(*arguments, "--no-output")
    assert Path("result").exists()


@pytest.mark.parametrize(
    ("record", "message"), [({"patient_id": "00123"}, "differ from a patient id"), ({}, "has no column patient_id")]
)
def test_opt_out_list_that_cannot_be_applied_is_refused(record, message):
    Path("opt_out.txt").write_text("123\n")
    settings = Settings(
        source=str(write_json_lines("notes.jsonl", [{"text": "A mole.", **record}])), opt_out="opt_out.txt"
    )
    with pytest.raises(ChartsiftError, match=message):
        sample_texts(settings, allow_missing_output=True)
