"""The real command line."""

import json
import re
import shutil
import sys
import tomllib
from pathlib import Path

import pytest

from chartsift.errors import ChartsiftError
from chartsift.settings import Settings, load_settings
from support import SECRET, find_free_port, run_cli, run_cli_subprocess


def test_the_demo_answers_a_question_and_without_java_says_so(tmp_path):
    process = run_cli_subprocess("demo", PATH=str(Path(sys.executable).parent), JAVA_HOME="")
    assert "No Java was found" in process.stderr
    assert re.search(r"set aside +0\n", process.stdout)
    assert re.search(r"\ncurrent +[1-9]\d+ +\d+ +\d+", process.stdout)
    assert list((tmp_path / "cache/chartsift").iterdir()) == []


def test_extract_prints_a_line_for_each_note_and_loads_no_heavy_library(tmp_path):
    (tmp_path / "n.jsonl").write_text('{"text": "Mr Quorrin smokes."}\n{"text": ""}\nnot json\n')
    process = run_cli_subprocess("extract", "n.jsonl", "--text", PYTHONPROFILEIMPORTTIME="1")
    first, second, third = map(json.loads, process.stdout.splitlines())
    assert (first["note_id"], first["text"], first["smoking"]["status"]) == ("1", "Mr [NAME] smokes.", "current")
    assert first["identifiers"] == [{"start": 3, "end": 10, "label": "name"}]
    assert (second["smoking"], second["occupations"], third["set_aside"]) == (None, [], "malformed_row")
    assert not re.search(r"\| +(pyspark|airflow|sqlalchemy|great_expectations)\b", process.stderr)


@pytest.mark.parametrize(
    ("source", "variables", "message"),
    [
        ("postgresql://ana:hunter2@127.0.0.1:{port}/w?sslpassword=hunter2", {}, "refused"),
        ("postgresql://ana:hun@ter2@127.0.0.1:{port}/w", {}, "%40"),
        ("postgresql://ana:hunter2@127.0.0.1:x/w", {}, "not a URL"),
        ("nosuch://ana:hunter2@127.0.0.1/w", {}, "driver"),
        ("missing.db", {}, "no such database file"),
        ("warehouse.db", {"CHARTSIFT_TABLE": "absent"}, "no such table"),
        ("warehouse.db", {"CHARTSIFT_COLUMNS__TEXT": "body"}, "no column body"),
        ("warehouse.db", {"CHARTSIFT_EVIDENCE_CHARS": "hunter2"}, "setting evidence_chars"),
        ("warehouse.db", {"CHARTSIFT_LANGUAGE": "xx"}, "setting language"),
    ],
)
def test_bad_input_gives_one_line_with_no_password(site, tmp_path, source, variables, message):
    process = run_cli(
        "run", "--source", source.format(port=find_free_port()), "--output", "new.db", exit_code=1, **variables
    )
    [line] = process.stderr.splitlines()
    assert message in line
    assert "ter2" not in line
    assert not (tmp_path / "new.db").exists()


def test_flags_override_variables_and_variables_override_the_file(tmp_path, monkeypatch):
    (tmp_path / "chartsift.toml").write_text('table = "a"\nlanguage = "es"\ntimezone = "Asia/Seoul"')
    monkeypatch.setenv("CHARTSIFT_TABLE", "b")
    monkeypatch.setenv("CHARTSIFT_LANGUAGE", "fr")
    settings = load_settings(language="pt")
    assert (settings.timezone, settings.table, settings.language) == ("Asia/Seoul", "b", "pt")
    assert SECRET not in repr(settings) + settings.nlp.model_dump_json()


def test_init_writes_every_setting_with_a_valid_value(tmp_path):
    run_cli("init")
    values = tomllib.loads(re.sub(r"(?m)^# (?=[a-z_]+ = )", "", (tmp_path / "chartsift.toml").read_text()))
    assert Settings(**values).model_fields_set == Settings.model_fields.keys() - {"secret", "release_secret", "llm_key"}
    assert "exists already" in run_cli("init", exit_code=1).stderr


def test_check_names_each_failure(site, tmp_path):
    site.add_sample_notes(3)
    assert (
        "FAILED"
        not in run_cli("check", *site.flags, CHARTSIFT_ENGINE="auto" if shutil.which("java") else "python").stdout
    )
    site.add_note("N-00001", "Again.", day="2026-03-02")
    stdout = run_cli("check", *site.flags, exit_code=1, CHARTSIFT_SECRET="weak", CHARTSIFT_MODEL=str(tmp_path)).stdout
    assert re.findall(r"FAILED +(.*?):", stdout) == ["duplicate ids", "key", "model and device"]
    assert not (tmp_path / "out.db").exists()


def test_cli_end_to_end(site, tmp_path):
    site.add_sample_notes(9)
    (tmp_path / "study.txt").write_text("P-10001\nP-10002\n")
    days, flags = ["--since", "2026-03-01", "--until", "2026-03-02"], [*site.flags, "--engine", "python"]
    assert re.search(r"\n4 +0 +4 +0:00:", run_cli("backfill", *days, *flags, "--dry-run").stdout)
    assert re.search(r"  read +4\n", run_cli("backfill", *days, *flags).stdout)
    assert re.search(r"unchanged +2\n  read +4\n", run_cli("run", *flags, "--cohort", "study.txt").stdout)
    assert site.query_output("SELECT cohort, count(*) FROM cohort_members GROUP BY 1") == [("study", 2)]
    assert "stale: 0" in run_cli("status", "--output", site.output).stdout
    assert "stale: 8" in run_cli("status", "--output", site.output, CHARTSIFT_EVIDENCE_CHARS="0").stdout
    assert "smoking.evidence" in run_cli("compare", *site.flags, CHARTSIFT_EVIDENCE_CHARS="0").stdout
    assert "Notes removed: 3" in run_cli("forget", "P-10001", "--output", site.output).stdout
    assert site.query_output("SELECT count(*) FROM cohort_members") == [(1,)]


def test_version():
    assert re.fullmatch(r"chartsift \d+\.\d+\S*\n", run_cli("--version").stdout)


def test_debug_prints_frames_and_no_value(tmp_path):
    (tmp_path / "n.csv").write_bytes("text\nMme Vennick fumé\n".encode("cp1252"))
    stderr = run_cli("--debug", "extract", "n.csv", exit_code=1).stderr
    assert 'text_files.py", line' in stderr
    assert "\nUnicodeDecodeError\n" in stderr
    assert not re.search("Vennick|0xe9", stderr)


def test_work_folder_refuses_a_url():
    with pytest.raises(ChartsiftError, match="work_folder: a URL"):
        load_settings(work_folder="s3a://bucket/work")
