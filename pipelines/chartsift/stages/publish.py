"""Publish: replace a validated partition's notes in the output, in one transaction."""

from collections.abc import Sequence

import pyarrow as pa
import pyarrow.compute as pc

from chartsift.schema.ledger import LedgerEntry, Outcome, RemovalReason
from chartsift.schema.metrics import RunMetrics
from chartsift.schema.records import get_set_aside_reasons, split_tables
from chartsift.stages.validate import ValidationResult
from chartsift.store.database import Output
from chartsift.store.ledger import replace_notes


def publish(output: Output, entries: Sequence[LedgerEntry], derived: pa.Table, result: ValidationResult) -> RunMetrics:
    metrics = RunMetrics(checks_passed=result.passed_check_count)
    if result.partition_failures:
        metrics.failures = [f"validation failed in {failure}" for failure in result.partition_failures]
        metrics.unpublished = len(entries)
        return metrics
    metrics.warnings = [f"notes were set aside: validation failed in {failure}" for failure in result.note_failures]
    reasons = get_set_aside_reasons(derived) | dict.fromkeys(result.rejected_note_ids, "validation_failed")
    for entry in entries:
        if entry.note_id in reasons:
            entry.outcome, entry.set_aside_reason = Outcome.SET_ASIDE, reasons[entry.note_id]
        _count_entry(entry, metrics)
    metrics.rows = replace_notes(output, entries, split_tables(derived))
    metrics.devices = pc.unique(derived["device"]).drop_null().to_pylist()
    return metrics


def _count_entry(entry: LedgerEntry, metrics: RunMetrics) -> None:
    match entry.outcome:
        case Outcome.READ:
            metrics.read += 1
        case Outcome.SET_ASIDE:
            metrics.set_aside[str(entry.set_aside_reason)] += 1
            metrics.set_aside_again += entry.is_known_failure
        case Outcome.EXCLUDED:
            metrics.excluded += 1
        case Outcome.DELETED if entry.reason == RemovalReason.VANISHED:
            metrics.vanished += 1
        case Outcome.DELETED:
            metrics.deleted += 1
