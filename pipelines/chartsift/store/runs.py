"""The history of runs, in `etl_runs`."""

from datetime import UTC, datetime
from enum import StrEnum
from typing import Any

import sqlalchemy as sa

from chartsift.schema.metrics import RunMetrics
from chartsift.store import schema

type RunRow = sa.Row[*tuple[Any, ...]]


class RunStatus(StrEnum):
    RUNNING = "running"
    SUCCEEDED = "succeeded"
    FAILED = "failed"


def _get_utc_now() -> datetime:
    return datetime.now(UTC).replace(tzinfo=None)


def record_start(connection: sa.Connection, run_id: str, kind: str, fingerprint: str) -> None:
    connection.execute(schema.runs.delete().where(schema.runs.c.run_id == run_id))
    connection.execute(
        schema.runs.insert().values(
            run_id=run_id, kind=kind, status=RunStatus.RUNNING, started_at=_get_utc_now(), fingerprint=fingerprint
        )
    )


def record_end(connection: sa.Connection, run_id: str, metrics: RunMetrics) -> None:
    status = RunStatus.FAILED if metrics.failures else RunStatus.SUCCEEDED
    connection.execute(
        schema.runs.update()
        .where(schema.runs.c.run_id == run_id)
        .values(status=status, finished_at=_get_utc_now(), summary=metrics.model_dump_json())
    )


def list_runs(connection: sa.Connection, limit: int | None = None, **column_values: str) -> list[RunRow]:
    """Return the matching runs, newest first."""
    query = sa.select(schema.runs).filter_by(**column_values).order_by(schema.runs.c.started_at.desc())
    return list(connection.execute(query.limit(limit)))


def parse_metrics(run: RunRow) -> RunMetrics:
    return RunMetrics.model_validate_json(run.summary or "{}")
