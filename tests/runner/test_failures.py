"""Recovery: after any failure, the next run publishes the same rows as a run into an empty output."""

import os
import subprocess
import sys

import pytest

from chartsift.errors import ChartsiftError
from chartsift.store.database import Output
from fork_server import run_forked
from support import execute_sql

FAILURE_INJECTION_SCRIPT = """
import os, pkgutil, resource, sys
target, call_number = sys.argv.pop(1), int(sys.argv.pop(1))
owner, name = target.rsplit(".", 1)
original, calls = pkgutil.resolve_name(target), []
def inject_failure(*arguments, **options):
    calls.append(1)
    if len(calls) == call_number:
        {statement}
    return original(*arguments, **options)
setattr(pkgutil.resolve_name(owner), name, inject_failure)
from chartsift.cli.main import main
main()
"""
ENVIRONMENT_OVERRIDES = {"CHARTSIFT_ENGINE": "python", "CHARTSIFT_PARTITION_NOTES": "4"}


def run_with_failure(site, target, call_number, statement):
    """Run the command line, and execute `statement` just before call `call_number` of the function `target`."""
    script = FAILURE_INJECTION_SCRIPT.format(statement=statement)
    return run_forked(script, f"chartsift.{target}", call_number, "run", *site.flags, **ENVIRONMENT_OVERRIDES)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("target", "call_number"),
    [
        ("store.setup.set_state", 1),
        ("runner.staging.write_file", 2),
        ("stages.derive.extract_rule_findings", 6),
        ("models.tagger.Tagger.predict", 2),
        ("deid.analyzer.Analyzer.resolve_identifiers", 10),
        ("stages.publish.split_tables", 3),
        ("store.database.Output.insert_rows", 12),
        ("runner.job.Job.finalize_extraction", 1),
    ],
)
def test_next_run_recovers_from_sigkill(any_site, tmp_path, target, call_number):
    any_site.add_sample_notes(12)
    assert run_with_failure(any_site, target, call_number, "os.kill(os.getpid(), 9)").returncode == -9
    assert list((tmp_path / "cache/chartsift").iterdir())
    assert not any_site.run().failures
    assert any_site.read_tables() == any_site.build_clean_tables()
    assert list((tmp_path / "cache/chartsift").iterdir()) == []
    assert any_site.query_output("SELECT * FROM etl_runs WHERE status = 'running'") == []


@pytest.mark.parametrize("signal_name", ["SIGHUP", "SIGTERM"])
def test_signal_removes_staged_files_and_fails_the_run(site, tmp_path, signal_name):
    site.add_sample_notes(12)
    statement = f"import signal; signal.raise_signal(signal.{signal_name})"
    assert run_with_failure(site, "runner.staging.write_file", 3, statement).returncode != 0
    assert list((tmp_path / "cache/chartsift").iterdir()) == []
    assert site.query_output("SELECT status FROM etl_runs") == [("failed",)]


@pytest.mark.parametrize(
    ("target", "call_number"), [("runner.staging.write_file", 2), ("store.database.Output.insert_rows", 12)]
)
def test_next_run_recovers_from_a_full_disk(site, target, call_number):
    site.add_sample_notes(12)
    process = run_with_failure(site, target, call_number, "resource.setrlimit(resource.RLIMIT_FSIZE, (1, 1))")
    assert process.returncode == 1
    assert "Traceback" not in process.stderr
    assert not site.run().failures
    assert site.read_tables() == site.build_clean_tables()


def patch_publishing(monkeypatch, callback):
    """Call `callback` in the middle of each publishing transaction."""
    insert_rows = Output.insert_rows

    def insert_rows_with_callback(self, connection, table, rows):
        if table.name == "alcohol":
            callback()
        insert_rows(self, connection, table, rows)

    monkeypatch.setattr(Output, "insert_rows", insert_rows_with_callback)


def test_next_run_recovers_from_a_lost_connection(postgres_site, monkeypatch):
    terminate_connections = """SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
        WHERE datname = current_database() AND pid <> pg_backend_pid()"""
    postgres_site.add_sample_notes(4)
    with monkeypatch.context() as patch:
        patch_publishing(patch, lambda: execute_sql(postgres_site.output, terminate_connections))
        with pytest.raises(ChartsiftError, match="the output postgresql") as error_info:
            postgres_site.run()
    assert "hunter2" not in str(error_info.value)
    assert postgres_site.query_output("SELECT count(*) FROM notes") == [(0,)]
    postgres_site.run()
    assert postgres_site.read_tables() == postgres_site.build_clean_tables()


def test_partition_is_published_atomically(any_site, monkeypatch):
    any_site.add_sample_notes(8)
    observed_counts = []
    patch_publishing(
        monkeypatch,
        lambda: observed_counts.extend(
            any_site.query_output("SELECT (SELECT count(*) FROM notes), (SELECT count(*) FROM smoking)")
        ),
    )
    any_site.run(partition_notes=4)
    assert observed_counts == [(0, 0), (4, 3)]


def test_concurrent_runs_publish_the_same_rows(any_site):
    any_site.add_sample_notes(12)
    command = [sys.executable, "-m", "chartsift", "run", *any_site.flags]
    processes = [subprocess.Popen(command, env={**os.environ, **ENVIRONMENT_OVERRIDES}) for _ in range(2)]
    assert [process.wait() for process in processes] == [0, 0]
    assert any_site.read_tables() == any_site.build_clean_tables()
