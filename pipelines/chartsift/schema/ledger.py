"""A note's ledger entry. It stays on the driver, and holds no note text."""

from dataclasses import dataclass
from enum import StrEnum
from operator import attrgetter

import pyarrow as pa


class Outcome(StrEnum):
    READ = "read"
    SET_ASIDE = "set_aside"
    EXCLUDED = "excluded"
    DELETED = "deleted"


class RemovalReason(StrEnum):
    """Why a note has the outcome `EXCLUDED` or `DELETED`. A note with a true `deleted` flag has no reason."""

    NOTE_TYPE = "note_type"
    NOT_IN_COHORT = "not_in_cohort"
    FORGOTTEN = "forgotten"
    VANISHED = "vanished"


@dataclass(slots=True)
class LedgerEntry:
    """The columns of `etl_notes`, and then the fields that only a staged entry has."""

    note_id: str
    source: str
    fingerprint: str
    outcome: str
    source_version: int
    read_version: int
    patient_id: str | None = None
    digest: str = ""
    reason: str | None = None
    set_aside_reason: str | None = None
    text_digest: str | None = None
    timezone: str | None = None

    note_pseudonym: str | None = None
    patient_pseudonym: str | None = None
    # The stored `source_version` that change detection decided to replace.
    replaced_version: int | None = None
    # An earlier successful run already reported this note as set aside.
    is_known_failure: bool = False


_ARROW_TYPES = dict.fromkeys(["source_version", "read_version", "replaced_version"], pa.int64())
_ARROW_TYPES["is_known_failure"] = pa.bool_()
LEDGER_SCHEMA = pa.schema({name: _ARROW_TYPES.get(name, pa.string()) for name in LedgerEntry.__dataclass_fields__})


def to_ledger_table(entries: list[LedgerEntry]) -> pa.Table:
    return pa.table({name: list(map(attrgetter(name), entries)) for name in LEDGER_SCHEMA.names}, LEDGER_SCHEMA)


def from_ledger_table(table: pa.Table) -> list[LedgerEntry]:
    return list(map(LedgerEntry, *(table[name].to_pylist() for name in LEDGER_SCHEMA.names)))
