"""The steps at the start and the end of a run, which the command line and Airflow share."""

import shutil
import threading
import time
from collections.abc import Callable, Collection, Iterable
from datetime import date
from pathlib import Path
from typing import Self

from pydantic import BaseModel
from tqdm import tqdm

from chartsift.deid.pseudonyms import Pseudonymizer
from chartsift.errors import ChartsiftError
from chartsift.incremental.context import ExtractionContext
from chartsift.incremental.selection import RunKind, RunRequest, Selection
from chartsift.incremental.watermarks import ScopeState, save_scope_state
from chartsift.io.atomic import atomic_write
from chartsift.runner import staging
from chartsift.runner.fingerprint import compute_fingerprint
from chartsift.runner.partitions import get_metrics_path, write_partitions
from chartsift.runner.pipeline import get_process_pipeline
from chartsift.schema.metrics import RunMetrics
from chartsift.settings import Settings
from chartsift.stages.extract import Extraction
from chartsift.store import runs, schema
from chartsift.store.database import Output
from chartsift.store.ledger import has_entries
from chartsift.store.members import get_members, set_members
from chartsift.store.setup import initialize_output, open_existing_output
from chartsift.store.suppression import forget_patients
from chartsift.validation.trends import detect_volume_drops

# The default lock is a semaphore, which starts a tracker process, and which Airflow's forked task reports as leaked.
tqdm.set_lock(threading.RLock())

_MANIFEST_FILE = "manifest.json"
# This many may be set aside whatever their ratio, so that a night with few notes does not fail.
_MIN_SET_ASIDE_LIMIT = 10
_TREND_RUN_COUNT = 14
PURGE_BLOCKED_MESSAGE = (
    "the forgotten patients are out of the tables, but their bytes are still in the output's files, because a reader "
    "has a transaction open; close it and run the command again"
)


class Manifest(BaseModel):
    """What extraction leaves in its directory for the end of the run."""

    kind: RunKind
    metrics: RunMetrics
    change_counts: dict[str, int]  # by partition
    # Stored once every partition is published.
    next_state: ScopeState | None
    window_start: date | None
    cohorts: dict[str, dict[str, str]]  # name, then pseudonym to published id

    @classmethod
    def load(cls, directory: Path) -> Self | None:
        path = directory / _MANIFEST_FILE
        return cls.model_validate_json(path.read_bytes()) if path.exists() else None


class Job:
    def __init__(self, settings: Settings, allow_local_key: bool = True) -> None:
        self.settings, self.output = settings, Output(settings)
        self.key = self.output.load_key(allow_local_key)
        self.pseudonymizer = Pseudonymizer(self.key, settings.keep_ids, settings.note_id_prefix)

    @classmethod
    def from_existing_output(cls, settings: Settings) -> Self:
        """For commands that follow a run, which take `keep_ids` from the output."""
        job = cls(settings.model_copy(update={"keep_ids": open_existing_output(settings).keeps_ids()}))
        job.check_key()
        return job

    def check_key(self) -> None:
        with self.output.read_transaction() as connection:
            self.output.check_key(connection, self.key)

    def create_context(self) -> ExtractionContext:
        """Check the rules, the source and the patient lists. Nothing is written."""
        get_process_pipeline(self.settings.nlp).validate()
        selection = Selection.load(self.settings)
        return ExtractionContext(
            self.settings, selection, self.pseudonymizer, compute_fingerprint(self.settings.nlp), self.output
        )

    def start_run(self, context: ExtractionContext, run_id: str, kind: RunKind) -> None:
        initialize_output(self.output, self.key)
        with self.output.write_transaction() as connection:
            for run in runs.list_runs(connection, status=runs.RunStatus.RUNNING):
                # A live run with another `work_folder` is marked too, and overwrites the status when it ends.
                if not staging.get_run_directory(self.settings, run.run_id).exists():
                    runs.record_end(connection, run.run_id, RunMetrics(failures=["the run was killed"]))
            runs.record_start(connection, run_id, kind, context.fingerprint)

    def extract(
        self,
        context: ExtractionContext,
        request: RunRequest,
        directory: Path,
        on_staged: Callable[[Path], None] = lambda _: None,
    ) -> Manifest:
        """Stage the new and changed notes as partitions in `directory`, and call `on_staged` with each."""
        started_at, selection = time.monotonic(), context.selection
        with Extraction(context, request, directory) as extraction:
            extraction.load()
            # Forgetting is irreversible, so it waits until nothing can refuse the source.
            if selection.opted_out:
                self.forget(selection.opted_out)
            changes = tqdm(extraction.iter_changes(), desc="extract", unit=" notes", leave=False, disable=None)
            change_counts = write_partitions(changes, directory, context, on_staged, extraction.count_remaining_notes)
            manifest = Manifest(
                kind=request.kind,
                metrics=extraction.detector.metrics,
                change_counts=change_counts,
                next_state=extraction.get_next_state(),
                window_start=extraction.window_start,
                cohorts={name: self.pseudonymizer.map_patients(members) for name, members in selection.cohorts.items()},
            )
        manifest.metrics.seconds["extract"] = time.monotonic() - started_at
        with atomic_write(directory / _MANIFEST_FILE) as file:
            file.write(manifest.model_dump_json())
        return manifest

    def forget(self, source_ids: Collection[str]) -> int:
        """Remove patients from the output and from its runs' staged files. Return the number of notes removed."""
        note_count = forget_patients(self.output, self.pseudonymizer, source_ids)
        staging.remove_stale_runs(self.settings)
        with self.output.read_transaction() as connection:
            active_runs = runs.list_runs(connection, status=runs.RunStatus.RUNNING)
        patient_ids = list(map(self.pseudonymizer.get_patient_id, source_ids))
        for run in active_runs:
            staging.remove_patients(staging.get_run_directory(self.settings, run.run_id), patient_ids)
        return note_count

    def finalize_extraction(self, directory: Path) -> RunMetrics:
        """Sum the partitions' metrics. The watermark and the cohorts advance only if nothing failed."""
        manifest = Manifest.load(directory)
        if manifest is None:
            return RunMetrics(failures=["the notes were not extracted"])
        metrics = manifest.metrics
        for name, change_count in manifest.change_counts.items():
            path = get_metrics_path(directory / name)
            metrics.merge(
                RunMetrics.model_validate_json(path.read_bytes())
                if path.exists()
                else RunMetrics(unpublished=change_count)
            )
        if metrics.unpublished and not metrics.failures:
            metrics.failures.append(f"{metrics.unpublished:,} notes were not published; the next run reads them again")
        if self._exceeds_set_aside_limit(metrics):
            [(reason, _)] = metrics.set_aside.most_common(1)
            metrics.failures.append(
                f"{metrics.set_aside.total():,} of {metrics.seen:,} notes were set aside, most as {reason}: "
                "over `max_set_aside_share`"
            )
        if not metrics.failures:
            self._save_progress(manifest)
        shutil.rmtree(directory)
        return metrics

    def _exceeds_set_aside_limit(self, metrics: RunMetrics) -> bool:
        count, seen_count = metrics.set_aside.total() - metrics.set_aside_again, metrics.seen - metrics.set_aside_again
        if count <= self.settings.max_set_aside_share * seen_count:
            return False
        with self.output.read_transaction() as connection:
            has_read_notes = has_entries(connection, schema.ledger.c.outcome == "read")
        return count > _MIN_SET_ASIDE_LIMIT or (count == seen_count and not has_read_notes)

    def _save_progress(self, manifest: Manifest) -> None:
        metrics, state = manifest.metrics, manifest.next_state
        with self.output.write_transaction() as connection:
            for name, members in manifest.cohorts.items():
                # A backfill only creates a cohort; nightly runs keep it current.
                if state or not get_members(connection, schema.cohort_members, name):
                    set_members(self.output, connection, schema.cohort_members, name, members)
            if state:
                if metrics.set_aside.total() > metrics.set_aside_again:
                    state.retry_since = min(state.retry_since or date.max, manifest.window_start or date.min)
                save_scope_state(connection, state)
                all_members = {key: value for members in manifest.cohorts.values() for key, value in members.items()}
                set_members(self.output, connection, schema.scope_members, state.scope, all_members)

    def end_run(self, run_id: str, kind: RunKind, partial_metrics: Iterable[RunMetrics]) -> RunMetrics:
        metrics = RunMetrics()
        for part in partial_metrics:
            metrics.merge(part)
        if self.settings.opt_out and not self.output.purge_deleted_rows():
            metrics.warnings.append(PURGE_BLOCKED_MESSAGE)
        with self.output.write_transaction() as connection:
            if kind == RunKind.NIGHTLY and not metrics.failures:
                history = runs.list_runs(connection, _TREND_RUN_COUNT, kind=kind, status=runs.RunStatus.SUCCEEDED)
                metrics.warnings += detect_volume_drops(metrics, list(map(runs.parse_metrics, history)))
            runs.record_end(connection, run_id, metrics)
        return metrics


def raise_failures(metrics: RunMetrics) -> None:
    if metrics.failures:
        first, *others = metrics.failures
        raise ChartsiftError(first + (f" (and {len(others)} more; see `chartsift status`)" if others else ""))
