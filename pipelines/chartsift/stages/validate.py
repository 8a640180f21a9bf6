"""Validate: check a partition's rows. A failed row rejects its note, and any other failure the whole partition."""

from collections.abc import Collection
from dataclasses import dataclass
from importlib import import_module

import pyarrow as pa

from chartsift.memory import pause_garbage_collection
from chartsift.schema.records import split_tables


@dataclass(frozen=True, slots=True)
class ValidationResult:
    passed_check_count: int
    rejected_note_ids: list[str]
    # One message for each failed check, by what it rejects. A message quotes no cell.
    note_failures: list[str]
    partition_failures: list[str]


def import_suites() -> None:
    """Great Expectations takes seconds to import, so it is imported only when there is a partition."""
    with pause_garbage_collection():
        import_module("chartsift.validation.suites")


def validate(derived: pa.Table, expected_note_ids: Collection[str]) -> ValidationResult:
    import_suites()
    from chartsift.validation.suites import run_suites

    checks = run_suites(split_tables(derived), derived["note_id"], expected_note_ids)
    failed_checks = [check for check in checks if not check.passed]
    known_ids = set(expected_note_ids)
    note_checks = [check for check in failed_checks if check.note_ids and check.note_ids <= known_ids]
    return ValidationResult(
        passed_check_count=len(checks) - len(failed_checks),
        rejected_note_ids=sorted(set[str]().union(*(check.note_ids for check in note_checks))),
        note_failures=[check.describe() for check in note_checks],
        partition_failures=[check.describe() for check in failed_checks if check not in note_checks],
    )
