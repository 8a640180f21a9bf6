"""How far the nightly runs of one scope have read. A scope is a source, its cohort names and `updated_since`."""

from datetime import date, timedelta

import sqlalchemy as sa
from pydantic import BaseModel

from chartsift.deid.keys import Key
from chartsift.incremental.selection import RunRequest
from chartsift.settings import Settings
from chartsift.sources.base import NoteSource
from chartsift.sources.warehouse import Warehouse
from chartsift.store.state import get_state, list_state, set_state

_PREFIX = "scope "
# The settings that change how rows become notes. A watermark is void once one of them changes.
_PARSING_SETTINGS = {"columns", "identifier_columns", "date_order", "timezone", "exclude_note_types", "sex_codes"}


class ScopeState(BaseModel):
    """Stored as JSON in `etl_state`."""

    scope: str
    settings_digest: str
    watermark: date | None = None
    reconciled_on: date | None = None
    # The earliest `updated_at` of the notes set aside since the last reconciliation.
    retry_since: date | None = None
    # The codes of the sex column that earlier runs saw, since an increment may not show how M is used.
    sex_codes: set[str] = set()
    # The entries of stored format 1 that this state replaces.
    obsolete_names: list[str] = []

    def get_window_start(self, request: RunRequest, settings: Settings) -> date | None:
        """Return the first `updated_at` date that a nightly run fetches, or None for all rows."""
        start = None
        if self.watermark and not request.reprocess:
            start = min(self.watermark, request.changed_since or date.max) - timedelta(settings.look_back_days)
        return max(filter(None, [start, settings.updated_since]), default=None)


def get_source_id(source: NoteSource, key: Key) -> str:
    """Return the value of `etl_notes.source`. In stored format 1 it has no kind prefix."""
    return f"{source.kind}:{key.digest('source', source.locator)}"


def load_scope_state(connection: sa.Connection | None, source: NoteSource, settings: Settings, key: Key) -> ScopeState:
    """`connection` is None if the output does not exist yet."""
    # Files have no watermark, and a feed's file name may change daily, so all files share a scope.
    locator = source.locator if source.kind == "warehouse" else source.kind
    choice = locator, sorted(settings.cohorts), settings.updated_since, settings.note_id_prefix
    state = ScopeState(
        scope=key.digest("scope", repr(choice)),
        settings_digest=key.digest("settings", settings.model_dump_json(include=_PARSING_SETTINGS)),
    )
    if connection is None:
        return state
    if value := get_state(connection, _PREFIX + state.scope):
        stored = ScopeState.model_validate_json(value)
        is_valid = stored.settings_digest == state.settings_digest
        return stored if is_valid else state.model_copy(update={"reconciled_on": stored.reconciled_on})
    if isinstance(source, Warehouse):
        _migrate_watermark(connection, state, source, settings, key)
    return state


def _migrate_watermark(
    connection: sa.Connection, state: ScopeState, warehouse: Warehouse, settings: Settings, key: Key
) -> None:
    """Take over a watermark of stored format 1. Its name is a keyed digest, so a schema migration cannot."""
    source_name = repr((warehouse.address, settings.query or settings.table))
    choice = source_name, sorted(settings.cohorts), settings.updated_since, settings.exclude_note_types
    state.obsolete_names = [f"{name} {key.digest('scope', repr(choice))}" for name in ("watermark", "reconciled")]
    watermark = get_state(connection, state.obsolete_names[0])
    # URLs that differed only in their parameters shared that watermark, so it holds for none of them.
    if watermark and not warehouse.url.query:
        state.watermark = date.fromisoformat(watermark)


def save_scope_state(connection: sa.Connection, state: ScopeState) -> None:
    for name in state.obsolete_names:
        set_state(connection, name, None)
    set_state(connection, _PREFIX + state.scope, state.model_dump_json(exclude={"obsolete_names"}))


def list_watermarks(connection: sa.Connection) -> list[str]:
    states = map(ScopeState.model_validate_json, list_state(connection, _PREFIX))
    return sorted(
        [*(str(state.watermark) for state in states if state.watermark), *list_state(connection, "watermark ")]
    )
