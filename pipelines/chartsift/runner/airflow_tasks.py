"""The body of each Airflow task. Arguments and results are counts and paths, and errors are sanitised.

Every task skips the work that an earlier attempt completed.
"""

import hashlib
import logging
import math
import shutil
from collections.abc import Sequence
from datetime import date
from itertools import batched
from pathlib import Path

from chartsift.errors import ChartsiftError, sanitize_errors
from chartsift.incremental.selection import RunKind, RunRequest
from chartsift.reports.summary_page import write_report
from chartsift.runner import staging
from chartsift.runner.airflow_connections import load_connected_settings
from chartsift.runner.engines import InProcessEngine, open_engine, process_partitions
from chartsift.runner.job import Job, Manifest, raise_failures
from chartsift.runner.partitions import get_metrics_path, load_validation, publish_partition, validate_partition
from chartsift.runner.run import split_request
from chartsift.settings import load_settings
from chartsift.sources.queries import load_query, to_text_clause
from chartsift.sources.warehouse import Warehouse
from chartsift.store.database import Output
from chartsift.store.setup import open_existing_output

logger = logging.getLogger("chartsift")

_WINDOW_PREFIX = "notes-"


def _get_run_id(dag_run_id: str) -> str:
    return staging.format_run_id(staging.AIRFLOW_RUN_PREFIX + hashlib.sha256(dag_run_id.encode()).hexdigest()[:16])


@sanitize_errors("asking whether the warehouse is ready")
def is_warehouse_ready() -> bool:
    settings = load_connected_settings("source")
    statement = to_text_clause(load_query(settings.ready_query or "SELECT 1", settings))
    return any(row[0] for row in Warehouse(settings).stream(statement))


@sanitize_errors("extract")
def extract_notes(
    dag_run_id: str, since: date | None, until: date | None, reprocess: bool, interval_start: date | None
) -> list[list[str]]:
    """Return the staged partitions, in batches for the next tasks to map over."""
    settings = load_connected_settings("source", "output", "secret")
    request = RunRequest(since, until, reprocess, changed_since=interval_start)
    job = Job(settings, allow_local_key=False)
    context, run_directory = job.create_context(), staging.create_run_directory(settings, _get_run_id(dag_run_id))
    job.start_run(context, run_directory.name, request.kind)
    windows = {
        run_directory / f"{_WINDOW_PREFIX}{window.since or 'first'}-{window.until or 'last'}": window
        for window in split_request(request, context.selection.source)
    }
    for directory in _list_windows(run_directory):
        if directory not in windows or not Manifest.load(directory):
            shutil.rmtree(directory)
    # All are created first, so that `finish_run` notices a window that was never extracted.
    for directory in windows:
        directory.mkdir(mode=0o700, exist_ok=True)
    partitions: list[str] = []
    for directory, window in windows.items():
        manifest = Manifest.load(directory) or job.extract(context, window, directory)
        counts = manifest.change_counts
        logger.info("%s: %d notes seen, %d staged", directory.name, manifest.metrics.seen, sum(counts.values()))
        partitions += (str(directory / name) for name in counts)
    # The square root balances the start-up cost of a batch against the time until it is published. It also keeps
    # a million partitions under Airflow's limit of 1,024 mapped tasks.
    return list(map(list, batched(partitions, math.isqrt(len(partitions)) or 1)))


def _list_windows(run_directory: Path) -> list[Path]:
    return sorted(run_directory.glob(f"{_WINDOW_PREFIX}*/"))


def _select_unpublished(partitions: Sequence[str]) -> list[Path]:
    return [partition for partition in map(Path, partitions) if not get_metrics_path(partition).exists()]


@sanitize_errors("a Spark stage")
def run_spark_stage(partitions: Sequence[str], stage: str) -> None:
    with open_engine(load_settings(), Path(partitions[0]).parent) as engine:
        list(process_partitions(engine, _select_unpublished(partitions), [stage]))


@sanitize_errors("tag")
def tag_partitions(partitions: Sequence[str]) -> None:
    """Run without Spark and without Connections, so that the GPU's host needs neither Java nor the key."""
    list(process_partitions(InProcessEngine(load_settings().nlp), _select_unpublished(partitions), ["tag"]))


@sanitize_errors("validate")
def validate_partitions(partitions: Sequence[str]) -> dict[str, int]:
    results = [load_validation(path) or validate_partition(path) for path in _select_unpublished(partitions)]
    for result in results:
        for failure in (*result.partition_failures, *result.note_failures):
            logger.error("validation failed in %s", failure)
    return {"partitions": len(results), "failed": sum(bool(result.partition_failures) for result in results)}


@sanitize_errors("publish")
def publish_partitions(partitions: Sequence[str]) -> int:
    output = Output(load_connected_settings("output"))
    return sum(publish_partition(partition, output).read for partition in _select_unpublished(partitions))


@sanitize_errors("finishing the run")
def finish_run(dag_run_id: str) -> dict[str, int]:
    """Runs after any outcome of the other tasks. It removes the staged files, and fails if a note is unpublished."""
    directory = staging.get_run_directory(load_settings(), _get_run_id(dag_run_id))
    try:
        job = Job(load_connected_settings("output", "secret"), allow_local_key=False)
        if not job.output.exists():
            raise ChartsiftError("the notes were not extracted")
        windows = _list_windows(directory) or [directory]
        manifest = Manifest.load(windows[0])
        kind = manifest.kind if manifest else RunKind.NIGHTLY
        metrics = job.end_run(directory.name, kind, [job.finalize_extraction(window) for window in windows])
    finally:
        shutil.rmtree(directory, ignore_errors=True)
    logger.info("\n%s", metrics)
    raise_failures(metrics)
    return {
        "seen": metrics.seen,
        "unchanged": metrics.unchanged,
        "read": metrics.read,
        "set_aside": metrics.set_aside.total(),
        **metrics.rows,
    }


@sanitize_errors("report")
def write_run_report() -> str:
    settings = load_connected_settings("output")
    path = settings.report or staging.get_work_directory(settings) / "report.html"
    write_report(open_existing_output(settings), path)
    return str(path)
