"""The DAG under Airflow itself. `test_airflow_tasks.py` covers the task bodies."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

import pytest

from support import ROOT, SECRET, execute_sql, find_free_port, read_all_bytes, require_program

AIRFLOW = str(Path(sys.executable).with_name("airflow"))
DAG_TEST_SCRIPT = """
import json, sys
from datetime import UTC, datetime, timedelta
sys.path.insert(0, {dags_directory!r})
import chartsift_nightly
{setup}
dag = chartsift_nightly.chartsift_nightly()
for task in dag.tasks:
    task.retry_delay = timedelta(0)
dag.get_task("wait_for_gpu_slot").poke_interval = 1
run = dag.test(logical_date=datetime(2026, 3, 9, 2, tzinfo=UTC))
fields = ("task_id", "state", "try_number", "pool", "queue")
instances = [{{name: getattr(instance, name) for name in fields}} for instance in run.get_task_instances()]
with open("result.json", "w") as file:
    json.dump([run.state, instances], file)
"""
# Injects an error that quotes a note, as libraries' errors do, and a row with a name in its status column.
FAULT_INJECTION = """
import pyarrow as pa
from chartsift.models.tagger import Tagger
from chartsift.stages import validate
tag, split_tables, calls = Tagger.predict, validate.split_tables, []
def tag_or_fail(self, texts):
    calls.append(texts)
    if len(calls) == 1 or "pilot" in str(texts):
        raise ValueError(texts)
    return tag(self, texts)
def corrupt_table(derived):
    tables = split_tables(derived)
    rows = tables["smoking"].to_pylist()
    rows = [{**row, "status": "kcinneV"[::-1]} if row["cigarettes_per_day"] == 7 else row for row in rows]
    return {**tables, "smoking": pa.Table.from_pylist(rows, tables["smoking"].schema)}
Tagger.predict, validate.split_tables = tag_or_fail, corrupt_table
"""


def build_airflow_environment(home, **variables):
    return {
        **os.environ,
        "AIRFLOW_HOME": str(home),
        "AIRFLOW__CORE__DAGS_FOLDER": str(ROOT / "dags"),
        "AIRFLOW__CORE__LOAD_EXAMPLES": "false",
        "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}",
        **variables,
    }


@pytest.fixture(scope="module")
def airflow_database(tmp_path_factory):
    home = tmp_path_factory.mktemp("airflow")
    subprocess.run([AIRFLOW, "db", "migrate"], env=build_airflow_environment(home), check=True, capture_output=True)
    return home / "airflow.db"


@pytest.fixture
def run_dag(site, tmp_path, airflow_database):
    def run_dag(setup="", **variables):
        """Return the state of the DAG run, and its task instances."""
        home = tmp_path / "airflow"
        home.mkdir()
        shutil.copy(airflow_database, home)
        environment = build_airflow_environment(
            home, CHARTSIFT_SOURCE=site.source, CHARTSIFT_OUTPUT=site.output, **variables
        )
        with (home / "console.log").open("w") as log:
            script = DAG_TEST_SCRIPT.format(dags_directory=str(ROOT / "dags"), setup=setup)
            subprocess.run([sys.executable, "-c", script], env=environment, stdout=log, stderr=log, check=False)
        assert (tmp_path / "result.json").exists(), (home / "console.log").read_text()[-3000:]
        return json.loads((tmp_path / "result.json").read_text())

    return run_dag


def test_dag_publishes_the_same_rows_as_the_command_line(site, tmp_path, run_dag):
    require_program(shutil.which("java"), "Java")
    site.add_sample_notes(8)
    state, instances = run_dag(
        CHARTSIFT_READY_QUERY="SELECT count(*) FROM notes", CHARTSIFT_GPU_QUEUE="gpu", CHARTSIFT_ENGINE="spark"
    )
    assert state == "success"
    task_ids = "wait_for_warehouse extract prepare wait_for_gpu_slot derive validate publish finish report"
    assert {
        instance["task_id"]: (instance["state"], instance["pool"], instance["queue"]) for instance in instances
    } == {
        **dict.fromkeys(task_ids.split(), ("success", "default_pool", "default")),
        "tag": ("success", "chartsift_gpu", "gpu"),
    }
    assert site.read_tables() == site.build_clean_tables()
    assert [path.name for path in (tmp_path / "cache/chartsift").iterdir()] == ["report.html"]
    assert execute_sql(f"sqlite:///{tmp_path}/airflow/airflow.db", "SELECT source_task_id FROM asset_event") == [
        ("finish",)
    ]


def test_failed_batch_fails_the_run_but_blocks_no_other_batch_and_leaks_nothing(site, tmp_path, run_dag):
    for index, (count, occupation) in enumerate([(5, "welder"), (7, "welder"), (9, "pilot")]):
        text = f"Mrs Orla Vennick (MRN 8841207, tel 617-555-0143) smokes {count} a day and works as a {occupation}."
        site.add_note(f"N-7700{index}", text, "P-77002", patient_name="Orla Vennick")
    (tmp_path / "alerts.py").write_text(
        "def alert(context):\n    print(context['ti'].task_id, file=open('alerts.log', 'a'))"
    )
    state, instances = run_dag(
        FAULT_INJECTION,
        PYTHONPATH=os.pathsep.join([str(tmp_path), *sys.path]),
        CHARTSIFT_PARTITION_NOTES="2",
        CHARTSIFT_MAX_SET_ASIDE_SHARE="1",
        CHARTSIFT_ENGINE="python",
        CHARTSIFT_ON_FAILURE="alerts.alert",
    )
    assert (state, (tmp_path / "alerts.log").read_text().split()) == ("failed", ["tag", "finish"])
    publish_states = Counter(instance["state"] for instance in instances if instance["task_id"] == "publish")
    assert publish_states == {"success": 1, "upstream_failed": 1}
    assert site.query_output("SELECT cigarettes_per_day FROM smoking") == [(5,)]
    stored_bytes = read_all_bytes(tmp_path / "airflow", tmp_path / "cache")
    stored_bytes += b"".join(path.read_bytes() for path in tmp_path.glob("out.db*"))
    assert b"failed: ValueError" in stored_bytes
    assert b"validation failed in" in stored_bytes
    assert not re.findall(rb"Orla|Vennick|8841207|555-0143|N-7700|P-77002|" + SECRET.encode(), stored_bytes)
    assert list((tmp_path / "cache/chartsift").iterdir()) == []


def wait_until(predicate, timeout=1200):
    deadline = time.monotonic() + timeout
    while not predicate():
        assert time.monotonic() < deadline
        time.sleep(2)


@pytest.mark.slow
def test_scheduler_reports_a_missing_pool_and_completes_a_backfill_and_a_quiet_night(
    postgres_site, new_postgres, tmp_path
):
    postgres_site.add_sample_notes(1)
    database, port, log_directory = new_postgres(), find_free_port(), tmp_path / "airflow/logs"
    environment = build_airflow_environment(
        tmp_path / "airflow",
        AIRFLOW__DATABASE__SQL_ALCHEMY_CONN=database,
        AIRFLOW__API__HOST="127.0.0.1",
        AIRFLOW__API__PORT=str(port),
        AIRFLOW__CORE__EXECUTION_API_SERVER_URL=f"http://127.0.0.1:{port}/execution/",
        AIRFLOW__CORE__PARALLELISM="2",
        AIRFLOW_CONN_WAREHOUSE=postgres_site.source.replace("postgresql+psycopg", "postgres"),
        AIRFLOW_CONN_TABLES=postgres_site.output.replace("postgresql+psycopg", "postgres"),
        AIRFLOW_CONN_KEY=json.dumps({"conn_type": "generic", "password": SECRET}),
        CHARTSIFT_SOURCE_CONNECTION="warehouse",
        CHARTSIFT_OUTPUT_CONNECTION="tables",
        CHARTSIFT_SECRET_CONNECTION="key",
        CHARTSIFT_SECRET="",
        CHARTSIFT_ENGINE="python",
        # The scheduled run that unpausing starts then finds no note.
        CHARTSIFT_UPDATED_SINCE="2026-06-01",
    )

    def run_airflow(command):
        subprocess.run([AIRFLOW, *command.split()], env=environment, check=True, capture_output=True)

    def get_run_states():
        return execute_sql(database, "SELECT run_type, state FROM dag_run WHERE end_date IS NOT NULL ORDER BY 1")

    run_airflow("db migrate")
    run_airflow("dags reserialize")
    run_airflow("dags unpause chartsift_nightly")
    run_airflow(
        "backfill create --dag-id chartsift_nightly --from-date 2026-03-01 --to-date 2026-03-01T23:00:00 "
        "--reprocess-behavior completed --max-active-runs 1"
    )
    with (tmp_path / "airflow/servers.log").open("w") as log:
        options = {"env": environment, "stdout": log, "stderr": log, "start_new_session": True}
        commands = ("api-server", "scheduler --skip-serve-logs")
        servers = [subprocess.Popen([AIRFLOW, *command.split()], **options) for command in commands]
    try:
        wait_until(
            lambda: b"airflow pools set chartsift_gpu" in read_all_bytes(log_directory) or len(get_run_states()) > 1
        )
        assert len(get_run_states()) <= 1
        run_airflow("pools set chartsift_gpu 1 tagging")
        wait_until(lambda: len(get_run_states()) == 2)
    finally:
        for server in servers:
            os.killpg(server.pid, signal.SIGKILL)
    assert get_run_states() == [("backfill", "success"), ("scheduled", "success")]
    assert postgres_site.read_tables() == postgres_site.build_clean_tables()
    stored_rows = [execute_sql(database, f"SELECT * FROM {table}") for table in ("xcom_v2", "rtif_v2")]
    assert all(stored_rows)
    assert not re.findall(b"hunter2|" + SECRET.encode(), read_all_bytes(log_directory) + repr(stored_rows).encode())
