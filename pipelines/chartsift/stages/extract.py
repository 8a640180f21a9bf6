"""Extract: fetch the notes that may have changed, and compare them with the ledger."""

from collections.abc import Iterator
from contextlib import ExitStack, nullcontext
from datetime import date, datetime, timedelta
from itertools import starmap
from pathlib import Path
from zoneinfo import ZoneInfo

from chartsift.incremental.changes import Change, ChangeDetector
from chartsift.incremental.context import ExtractionContext
from chartsift.incremental.id_checks import check_ids
from chartsift.incremental.reconciliation import Reconciliation, find_outdated_notes, read_index
from chartsift.incremental.selection import RunKind, RunRequest
from chartsift.incremental.watermarks import ScopeState, load_scope_state
from chartsift.sources.base import RowFilter
from chartsift.sources.coded_values import DECIDING_SEX_CODES
from chartsift.sources.spool import NoteSpool
from chartsift.store import schema
from chartsift.store.ledger import has_entries
from chartsift.store.members import get_members


class Extraction(ExitStack):
    """A context manager. `load` writes nothing to the output and raises every refusal; `iter_changes` follows it."""

    def __init__(self, context: ExtractionContext, request: RunRequest, scratch_directory: Path) -> None:
        super().__init__()
        self._context, self._request, self._scratch_directory = context, request, scratch_directory
        self._settings, self._source = context.settings, context.selection.source
        self._today = datetime.now(ZoneInfo(self._settings.timezone)).date()
        with context.output.read_transaction() if context.output else nullcontext() as connection:
            self._state = load_scope_state(connection, self._source, self._settings, context.pseudonymizer.key)
            self._known_members = (
                get_members(connection, schema.scope_members, self._state.scope) if connection else set()
            )
            self._has_stored_notes = connection is not None and has_entries(connection)
        self._is_nightly = request.kind == RunKind.NIGHTLY
        self.window_start = self._state.get_window_start(request, self._settings) if self._is_nightly else None
        self._reconciliation: Reconciliation | None = None
        self._deletes_vanished = bool(self._settings.reconcile_days) or request.reconcile
        self.detector = ChangeDetector(context, request, self._state.watermark)
        self.spool = self.enter_context(NoteSpool(scratch_directory / "rows", self._settings))

    def load(self) -> None:
        request, members = self._request, self._context.selection.members
        patient_ids = None if members is None else sorted(members)
        self.spool.add_rows(
            self._source.read_rows(RowFilter(request.since, request.until, self.window_start, patient_ids))
        )
        if self._is_nightly and self._source.kind == "warehouse" and self._has_stored_notes:
            self._load_new_members()
            note_ids = (note_id for note_id in self._find_outdated_notes() if note_id not in self.spool)
            self.spool.add_rows(self._source.read_rows_by_id(note_ids))
        self.spool.sex_codes |= self._source.sample_sex_codes()
        if self.spool.sex_codes.isdisjoint(DECIDING_SEX_CODES):
            self.spool.sex_codes |= self._state.sex_codes
        self.spool.check()
        check_ids(self._context, self.spool)

    def _load_new_members(self) -> None:
        """Fetch the notes from before the watermark of the patients who joined a cohort since the last run."""
        if self._state.watermark and (members := self._context.selection.members):
            get_patient_id = self._context.pseudonymizer.get_patient_id
            patient_ids = sorted(member for member in members if get_patient_id(member) not in self._known_members)
            row_filter = RowFilter(updated_since=self._settings.updated_since, patient_ids=patient_ids)
            self.spool.add_rows(self._source.read_rows(row_filter))

    def _find_outdated_notes(self) -> Iterator[str]:
        context, state, interval = self._context, self._state, self._settings.reconcile_days
        is_due = state.reconciled_on is None or (interval and self._today >= state.reconciled_on + timedelta(interval))
        if context.output and (is_due or self._request.reconcile):
            reconciliation = Reconciliation(self._scratch_directory / "ids", context, context.output)
            self._reconciliation = self.enter_context(reconciliation)
            yield from find_outdated_notes(context, reconciliation.record_index(read_index(context)))
            if state.reconciled_on is None:
                reconciliation.inherit_predecessors()
            if self._deletes_vanished:
                reconciliation.check_vanished_count()
        elif state.retry_since or context.selection.cohorts:
            # The cohort filter hides a stored note that has moved to a non-member.
            start = min(self.window_start or date.min, state.retry_since or date.max)
            yield from find_outdated_notes(context, read_index(context, None if start == date.min else start))

    def iter_changes(self) -> Iterator[Change]:
        if self._reconciliation:
            self._reconciliation.transfer_ownership()
        yield from self.detector.detect_changes(self.spool.iter_notes())
        if self._reconciliation and self._deletes_vanished:
            yield from starmap(self.detector.create_tombstone, self._reconciliation.iter_vanished())
        metrics = self.detector.metrics
        metrics.repeated_rows = self.spool.dropped_row_count
        metrics.warnings += [*self._source.warnings, *self._context.selection.warnings]

    def count_remaining_notes(self) -> int:
        """Return an upper bound on the number of notes that `iter_changes` has yet to compare."""
        return self.spool.unread_row_count

    def get_next_state(self) -> ScopeState | None:
        """Return the state to store once every change is published, or None for a backfill."""
        if not self._is_nightly:
            return None
        state = self._state.model_copy()
        if self._reconciliation or not state.reconciled_on:
            state.reconciled_on, state.retry_since = self._today, None
        if self.detector.latest_update and self._source.supports_watermark():
            state.watermark = max(min(self.detector.latest_update, self._today), state.watermark or date.min)
        state.sex_codes = self.spool.sex_codes & DECIDING_SEX_CODES
        return state
