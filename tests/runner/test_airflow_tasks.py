"""The bodies of the DAG's tasks, called in the DAG's order."""

import json
from datetime import date

import pytest
import sqlalchemy as sa

from chartsift.errors import ChartsiftError
from chartsift.runner import airflow_tasks
from chartsift.runner.airflow_connections import load_connected_settings
from chartsift.runner.engines import InProcessEngine
from chartsift.runner.job import Job

RUN_ID = "manual__1"
YEAR = (date(2026, 1, 1), date(2026, 12, 31))


@pytest.fixture(autouse=True)
def _configure_tasks(site, monkeypatch, tmp_path):
    settings = {"SOURCE": site.source, "OUTPUT": site.output, "ENGINE": "python", "PARTITION_NOTES": "1"}
    for name, value in settings.items():
        monkeypatch.setenv(f"CHARTSIFT_{name}", value)
    monkeypatch.setenv("AIRFLOW_HOME", str(tmp_path / "airflow"))


def extract_batches(since=None, until=None):
    return airflow_tasks.extract_notes(RUN_ID, since, until, False, None)


def process_batch(partitions):
    airflow_tasks.run_spark_stage(partitions, "prepare")
    airflow_tasks.tag_partitions(partitions)
    airflow_tasks.run_spark_stage(partitions, "derive")
    airflow_tasks.validate_partitions(partitions)
    airflow_tasks.publish_partitions(partitions)


def fail_second_call(monkeypatch, owner, name):
    """Return the list to which each call appends its arguments."""
    function, calls = getattr(owner, name), []

    def call_or_fail(*arguments):
        calls.append(arguments)
        if len(calls) == 2:
            raise OSError
        return function(*arguments)

    monkeypatch.setattr(owner, name, call_or_fail)
    return calls


def test_published_batch_survives_a_failed_run(site):
    site.add_sample_notes(4)
    first_batch, _ = extract_batches()
    process_batch(first_batch)
    assert site.query_output("SELECT count(*) FROM notes") == [(2,)]
    with pytest.raises(ChartsiftError, match="2 notes were not published"):
        airflow_tasks.finish_run(RUN_ID)
    assert site.run().read == 2


@pytest.mark.parametrize(
    ("owner", "name", "expected_call_count"),
    [
        (InProcessEngine, "process_files", 12),
        (airflow_tasks, "validate_partition", 4),
        (airflow_tasks, "publish_partition", 4),
    ],
)
def test_retry_repeats_only_the_failed_partition(site, monkeypatch, owner, name, expected_call_count):
    site.add_sample_notes(4)
    batches, calls = extract_batches(), fail_second_call(monkeypatch, owner, name)
    with pytest.raises(ChartsiftError, match="OSError"):
        process_batch(batches[0])
    for batch in batches:
        process_batch(batch)
    assert len(calls) == expected_call_count + 1
    assert airflow_tasks.finish_run(RUN_ID)["read"] == 4


def test_retried_backfill_extracts_only_the_remaining_windows(site, monkeypatch):
    site.add_note("a", "Smokes.", day="2026-03-01")
    site.add_note("b", "Smokes.", day="2026-04-15")
    calls = fail_second_call(monkeypatch, Job, "extract")
    with pytest.raises(ChartsiftError, match="OSError"):
        extract_batches(*YEAR)
    for batch in extract_batches(*YEAR):
        process_batch(batch)
    assert [request.since.month for _, _, request, _ in calls] == [2, 3, 3]
    assert airflow_tasks.finish_run(RUN_ID)["read"] == 2


def test_run_fails_if_a_window_was_not_extracted(site, monkeypatch):
    site.add_note("a", "Smokes.", day="2026-03-01")
    site.run()
    site.add_note("b", "Smokes.", day="2026-04-15")
    fail_second_call(monkeypatch, Job, "extract")
    with pytest.raises(ChartsiftError, match="OSError"):
        extract_batches(*YEAR)
    with pytest.raises(ChartsiftError, match="not extracted"):
        airflow_tasks.finish_run(RUN_ID)


def test_quiet_night_has_no_batch_and_succeeds(site):
    site.add_sample_notes(1)
    site.run()
    assert extract_batches() == []
    assert airflow_tasks.finish_run(RUN_ID)["unchanged"] == 1


def test_connection_fields_become_a_url(monkeypatch):
    extras = {"sqlalchemy_scheme": "mssql+pyodbc", "driver": "ODBC Driver 18 for SQL Server"}
    fields = {"host": "127.0.0.1", "port": 1433, "login": "a b", "password": "p@ss/+ %41", "schema": "clarity"}
    monkeypatch.setenv("AIRFLOW_CONN_WAREHOUSE", json.dumps({"conn_type": "odbc", "extra": extras, **fields}))
    monkeypatch.setenv("CHARTSIFT_SOURCE_CONNECTION", "warehouse")
    assert sa.make_url(load_connected_settings("source").get_required("source")) == sa.URL.create(
        "mssql+pyodbc", "a b", "p@ss/+ %41", "127.0.0.1", 1433, "clarity", {"driver": extras["driver"]}
    )


def test_key_connection_needs_a_password(monkeypatch):
    monkeypatch.setenv("AIRFLOW_CONN_KEY", json.dumps({"conn_type": "generic"}))
    monkeypatch.setenv("CHARTSIFT_SECRET_CONNECTION", "key")
    with pytest.raises(ChartsiftError, match="secret_connection: the Connection has no password"):
        load_connected_settings("secret")
