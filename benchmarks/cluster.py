"""Count the Spark tasks in flight on a standalone cluster, from Spark's event log.

    cluster.py NOTES.jsonl [--slots 64]

The cluster runs on loopback and advertises more slots than the machine has cores. Staging and scheduling use default
settings; each task sleeps in place of the NLP stages. It still starts one Python worker a slot, so use an idle machine.
"""

import argparse
import json
import os
import secrets
import socket
import subprocess
import tempfile
import time
from contextlib import closing, contextmanager
from itertools import accumulate
from pathlib import Path
from unittest.mock import patch

import pyarrow.parquet as pq
import pyspark

from chartsift.incremental.selection import RunRequest
from chartsift.runner import spark_engine, staging
from chartsift.runner.engines import process_partitions
from chartsift.runner.job import Job
from chartsift.runner.pipeline import STAGES
from chartsift.settings import load_settings

SECONDS_PER_NOTE = 0.1
LOOPBACK_CONFIG = {"spark.driver.host": "127.0.0.1", "spark.driver.bindAddress": "127.0.0.1"}


@contextmanager
def start_cluster(directory, worker_cores, **variables):
    """Start a master, and a worker for each number in `worker_cores`. Yield the master's URL and the workers."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        port = server.getsockname()[1]
    spark_home, master_url = Path(pyspark.__file__).parent, f"spark://127.0.0.1:{port}"
    environment = {name: value for name, value in os.environ.items() if not name.startswith("CHARTSIFT_")}
    environment |= {
        "SPARK_LOCAL_IP": "127.0.0.1",
        "SPARK_HOME": str(spark_home),
        "SPARK_MASTER_OPTS": "-Dspark.master.rest.enabled=false",
        **variables,
    }

    def start_daemon(class_name, *arguments):
        command = [spark_home / "bin/spark-class", f"org.apache.spark.deploy.{class_name}", "--host", "127.0.0.1"]
        command += ["--webui-port", "0", *map(str, arguments)]
        return subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL)

    master = start_daemon("master.Master", "--port", port)
    workers = [
        start_daemon("worker.Worker", "-c", cores, "-m", "4g", "-d", directory / f"worker-{index}", master_url)
        for index, cores in enumerate(worker_cores)
    ]
    try:
        yield master_url, workers
    finally:
        for process in (*workers, master):
            process.terminate()
            process.wait()


def sleep_per_note(path, **_):
    time.sleep(SECONDS_PER_NOTE * pq.read_metadata(path).num_rows)


def summarize_event_log(path):
    deltas = {"SparkListenerTaskStart": 1, "SparkListenerTaskEnd": -1}
    changes = [deltas.get(json.loads(line)["Event"], 0) for line in path.read_text().splitlines()]
    return {"tasks_started": changes.count(1), "peak_in_flight": max(accumulate(changes))}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notes", type=Path)
    parser.add_argument("--slots", type=int, default=64)
    arguments = parser.parse_args()
    os.environ["SPARK_LOCAL_IP"] = "127.0.0.1"
    with (
        tempfile.TemporaryDirectory() as directory_name,
        start_cluster(directory := Path(directory_name), [arguments.slots]) as (master_url, _),
    ):
        (directory / "events").mkdir()
        event_log_config = {
            "spark.eventLog.enabled": "true",
            "spark.eventLog.dir": (directory / "events").as_uri(),
            "spark.eventLog.compress": "false",
            "spark.eventLog.rolling.enabled": "false",
        }
        settings = load_settings(
            source=str(arguments.notes),
            output=str(directory / "out.db"),
            secret=secrets.token_hex(32),
            work_folder=directory,
            spark_master=master_url,
            spark_config={**LOOPBACK_CONFIG, **event_log_config, "spark.executor.memory": "3g"},
        )
        job, request = Job(settings), RunRequest()
        context = job.create_context()
        job.start_run(context, "benchmark", request.kind)
        note_count = sum(job.extract(context, request, directory).change_counts.values())
        with (
            patch.object(spark_engine, "run_task", sleep_per_note),
            closing(spark_engine.SparkEngine(settings, directory)) as engine,
        ):
            slot_count = engine.count_slots()
            list(process_partitions(engine, staging.list_partitions(directory), STAGES))
        [event_log] = (directory / "events").glob("app-*")
        print(json.dumps({"notes": note_count, "dry_run_slots": slot_count, **summarize_event_log(event_log)}))


if __name__ == "__main__":
    main()
