"""Runs on Spark, in local mode and on a standalone cluster."""

import json
import os
import shutil
import subprocess
import sys
import time
from collections import Counter

import psutil
import pyarrow as pa
import pytest
from cluster import LOOPBACK_CONFIG, start_cluster

from chartsift.incremental.selection import RunRequest
from chartsift.runner import engines, staging
from chartsift.runner.job import Job
from chartsift.runner.partitions import get_file_size
from chartsift.settings import Settings
from support import SECRET, require_program, run_cli_subprocess, write_json_lines

# Installed as `sitecustomize`. It logs each Spark worker that opens the model's configuration, and whether the key is
# in its environment. With KILL_MARKER set, it kills the first such worker. It also logs each worker that validates.
AUDIT_HOOK = """
import os, sys
def log_model_load(event, arguments):
    if event == "open" and str(arguments[0]).endswith("weights/config.json") and "pyspark.daemon" in sys.orig_argv:
        with open(os.environ["MODEL_LOAD_LOG"], "a") as log:
            print(os.getpid(), "{secret}" in str(os.environ), file=log)
        if os.environ.get("KILL_MARKER") and not os.path.exists(os.environ["KILL_MARKER"]):
            open(os.environ["KILL_MARKER"], "w").close()
            os.kill(os.getpid(), 9)
def log_validation(event, arguments):
    if event == "open" and "validation.json" in str(arguments[0]) and "pyspark.daemon" in sys.orig_argv:
        open(os.environ["MODEL_LOAD_LOG"] + ".validated", "w").close()
sys.addaudithook(log_model_load)
sys.addaudithook(log_validation)
"""


@pytest.fixture
def audit_variables(tmp_path):
    require_program(shutil.which("java"), "Java")
    (tmp_path / "sitecustomize.py").write_text(AUDIT_HOOK.format(secret=SECRET))
    return {"PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path]), "MODEL_LOAD_LOG": str(tmp_path / "loads.log")}


def test_cluster_gets_small_files_in_full_partitions(site, tmp_path):
    fields = {"patient_id": "p", "note_date": "2026-03-01", "text": "Smokes."}
    source = write_json_lines(tmp_path / "notes.jsonl", ({"note_id": f"n{index}", **fields} for index in range(600)))
    job = Job(site.create_settings(source=str(source), spark_master="spark://127.0.0.1:7077", partition_notes=250))
    context, request = job.create_context(), RunRequest()
    job.start_run(context, "run", request.kind)
    file_counts = []
    manifest = job.extract(
        context, request, tmp_path, lambda partition: file_counts.append(len(staging.list_files(partition / "extract")))
    )
    assert list(manifest.change_counts.values()) == [250, 250, 100]
    assert file_counts == [3, 3, 1]


@pytest.mark.parametrize(
    ("master", "staged_count", "expected"),
    [("local[2]", 0, 100), ("local[2,4]", 20_000, 1250), ("local[64]", 20_000, 156), ("yarn", 20_000, 100)],
)
def test_file_size_follows_the_slot_count(master, staged_count, expected):
    assert get_file_size(staged_count, Settings(spark_master=master)) == expected


@pytest.mark.parametrize(
    ("overrides", "expected"),
    [
        ({}, ["in_process", "in_process", "spark", "spark"]),
        ({"engine": "spark"}, ["spark"] * 4),
        ({"spark_master": "local[2]"}, ["spark"] * 4),
        ({"spark_config": {"spark.task.cpus": "1"}}, ["spark"] * 4),
    ],
)
def test_auto_engine_uses_spark_once_the_total_size_exceeds_the_limit(tmp_path, monkeypatch, overrides, expected):
    calls = []
    monkeypatch.setattr(engines, "has_java", lambda: True)
    monkeypatch.setattr(engines.InProcessEngine, "process_files", lambda *_: calls.append("in_process"))
    monkeypatch.setattr(engines.SparkEngine, "process_files", lambda *_: calls.append("spark"))
    with engines.open_engine(Settings(**{"engine": "auto", **overrides}), tmp_path) as engine:
        for text_length in (900_000, 900_000, 900_000, 10):
            staging.write_file(pa.table({"text": ["x" * text_length]}), tmp_path / "notes.parquet")
            engine.process_files(tmp_path, tmp_path, ["prepare"])
    assert calls == expected


def test_workers_load_the_model_once_and_never_see_the_key(site, tmp_path, audit_variables):
    site.add_sample_notes(24)
    variables = {"CHARTSIFT_SPARK_MASTER": "local[2]", "CHARTSIFT_PARTITION_NOTES": "3", "AIRFLOW_CONN_KEY": SECRET}
    result = run_cli_subprocess("run", *site.flags, "--engine", "spark", **variables, **audit_variables)
    assert "partition-000008 published" in result.stderr
    open_counts = Counter((tmp_path / "loads.log").read_text().splitlines())
    assert len(open_counts) <= 2
    # One load opens the file twice.
    assert {(line.split()[1], count) for line, count in open_counts.items()} == {("False", 2)}
    assert site.read_tables() == site.build_clean_tables()
    assert list((tmp_path / "cache/chartsift").iterdir()) == []
    assert not (tmp_path / "loads.log.validated").exists()


def test_workers_validate_if_there_are_many_slots(site, tmp_path, audit_variables):
    site.add_sample_notes(3)
    run_cli_subprocess("run", *site.flags, "--engine", "spark", CHARTSIFT_SPARK_MASTER="local[16]", **audit_variables)
    assert (tmp_path / "loads.log.validated").exists()
    assert site.read_tables() == site.build_clean_tables()


@pytest.mark.slow
def test_killed_python_worker_is_replaced(site, tmp_path, audit_variables):
    site.add_sample_notes(3)
    run_cli_subprocess("run", *site.flags, "--engine", "spark", KILL_MARKER=str(tmp_path / "killed"), **audit_variables)
    assert (tmp_path / "killed").exists()
    assert site.read_tables() == site.build_clean_tables()


@pytest.mark.slow
def test_cluster_passes_the_assigned_gpu_to_tasks_and_survives_a_killed_executor(site, tmp_path, audit_variables):
    site.add_sample_notes(6)
    resources_path = tmp_path / "resources.json"
    resource_id = {"componentName": "spark.worker", "resourceName": "gpu"}
    resources_path.write_text(json.dumps([{"id": resource_id, "addresses": ["7"]}]))
    worker_options = f"-Dspark.worker.resource.gpu.amount=1 -Dspark.worker.resourcesFile={resources_path}"
    with start_cluster(tmp_path, [1], SPARK_WORKER_OPTS=worker_options, CUDA_VISIBLE_DEVICES="", **audit_variables) as (
        master_url,
        [worker],
    ):
        variables = {"SPARK_LOCAL_IP": "127.0.0.1", "CHARTSIFT_SPARK_MASTER": master_url, **audit_variables}
        gpu_config = dict.fromkeys(["spark.executor.resource.gpu.amount", "spark.task.resource.gpu.amount"], "1")
        gpu_config |= {"spark.task.maxFailures": "1", **LOOPBACK_CONFIG}
        result = run_cli_subprocess(
            "run", *site.flags, exit_code=1, CHARTSIFT_SPARK_CONFIG=json.dumps(gpu_config), **variables
        )
        assert "device is 'cuda:7', but PyTorch finds no GPU" in result.stderr.splitlines()[-1]
        assert "Traceback" not in result.stderr

        variables |= {"CHARTSIFT_SPARK_CONFIG": json.dumps(LOOPBACK_CONFIG), "CHARTSIFT_PARTITION_NOTES": "2"}
        run = subprocess.Popen([sys.executable, "-m", "chartsift", "run", *site.flags], env={**os.environ, **variables})
        while not (tmp_path / "loads.log").exists() and run.poll() is None:
            time.sleep(0.1)
        [executor] = psutil.Process(worker.pid).children()
        executor.kill()
        assert run.wait(600) == 0
    assert site.read_tables() == site.build_clean_tables()
