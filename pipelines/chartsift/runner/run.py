"""A whole run, driven by one process, as on the command line."""

import sys
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import replace
from datetime import timedelta

from tqdm import tqdm

from chartsift.errors import ChartsiftError, sanitize_errors
from chartsift.incremental.selection import RunRequest
from chartsift.models.token_classifier import select_device
from chartsift.runner import staging
from chartsift.runner.engines import PartitionQueue, open_engine, uses_spark
from chartsift.runner.job import Job, Manifest
from chartsift.runner.partitions import validate_partition
from chartsift.runner.pipeline import STAGES
from chartsift.runner.publisher import Publisher
from chartsift.schema.metrics import RunMetrics
from chartsift.settings import Settings
from chartsift.sources.base import NoteSource
from chartsift.stages.validate import import_suites

# A backfill extracts this many days at a time, which bounds the staged files.
_WINDOW_DAYS = 31


def run_pipeline(settings: Settings, request: RunRequest) -> RunMetrics:
    """Validation failures are returned in the metrics. Any other failure raises `ChartsiftError`."""
    job = Job(settings)
    # Fails before the first write if Spark is required and Java is missing.
    uses_spark(settings)
    context = job.create_context()
    if settings.device == "cuda" and not settings.spark_master:
        select_device(settings.device)
    partial_metrics: list[RunMetrics] = []
    with staging.locked_run_directory(settings) as run_directory:
        run_id, directory = run_directory.name, run_directory / "notes"
        job.start_run(context, run_id, request.kind)
        try:
            with sanitize_errors("the run"), open_engine(settings, run_directory) as engine:
                final_task = validate_partition if engine.can_offload else None
                for window in split_request(request, context.selection.source):
                    directory.mkdir(mode=0o700)
                    with closing(PartitionQueue(engine, STAGES, final_task)) as queue:
                        publisher = Publisher(queue, job.output)
                        with publisher.publish_in_background() as submit:
                            manifest = job.extract(context, window, directory, submit)
                        if manifest.change_counts and not final_task:
                            import_suites()  # while the engine starts
                        _publish_with_progress(publisher, manifest)
                    wait_metrics = RunMetrics(seconds={"read": publisher.wait_seconds})
                    partial_metrics += job.finalize_extraction(directory), wait_metrics
        except (ChartsiftError, KeyboardInterrupt) as error:
            with suppress(ChartsiftError):
                job.end_run(
                    run_id, request.kind, [*partial_metrics, RunMetrics(failures=[str(error) or "interrupted"])]
                )
            raise
        return job.end_run(run_id, request.kind, partial_metrics)


def split_request(request: RunRequest, source: NoteSource) -> Iterator[RunRequest]:
    """Split a backfill into windows of note dates, if the source can filter by them."""
    if request.since and request.until and (date_range := source.get_note_date_range()):
        first, last = max(request.since, date_range[0]), min(request.until, date_range[1])
        if first <= last:
            for offset in range(0, (last - first).days + 1, _WINDOW_DAYS):
                start = first + timedelta(offset)
                yield replace(request, since=start, until=min(last, start + timedelta(_WINDOW_DAYS - 1)))
            return
    yield request


def _publish_with_progress(publisher: Publisher, manifest: Manifest) -> None:
    total_count, finished_count = sum(manifest.change_counts.values()), 0
    _log_progress(f"extracted: {total_count:,} of {manifest.metrics.seen:,} notes to process")
    with tqdm(desc="read", total=total_count, unit=" notes", leave=False, disable=None) as progress_bar:
        for partition, metrics in publisher.iter_results():
            outcome = "failed validation" if metrics.failures else "published"
            finished_count += manifest.change_counts[partition.name]
            progress_bar.update(manifest.change_counts[partition.name])
            _log_progress(f"{partition.name} {outcome}: {finished_count:,} of {total_count:,} notes")


def _log_progress(message: str) -> None:
    """Progress bars show only on a terminal, so these lines are what a log gets."""
    tqdm.write(message, file=sys.stderr)
