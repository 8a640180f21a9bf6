"""`chartsift status`: the latest runs, and the notes that are set aside or stale."""

import sqlalchemy as sa

from chartsift.cli.printing import print_table
from chartsift.incremental.watermarks import list_watermarks
from chartsift.runner.fingerprint import compute_fingerprint
from chartsift.schema.ledger import Outcome
from chartsift.settings import Settings
from chartsift.store import runs, schema
from chartsift.store.ledger import select_stale_notes
from chartsift.store.setup import open_existing_output

_RUN_COUNT = 10


def print_status(settings: Settings) -> None:
    key = schema.ledger.c.outcome, schema.ledger.c.reason, schema.ledger.c.set_aside_reason
    stale_notes = select_stale_notes(compute_fingerprint(settings.nlp)).subquery()
    with open_existing_output(settings).read_transaction() as connection:
        history = [(run, runs.parse_metrics(run)) for run in runs.list_runs(connection, _RUN_COUNT)]
        note_counts = connection.execute(sa.select(*key, sa.func.count()).group_by(*key).order_by(*key)).all()
        stale_count = connection.scalar(sa.select(sa.func.count()).select_from(stale_notes))
        watermarks = list_watermarks(connection)
    print_table(
        ["started (UTC)", "kind", "status", "device", "seen", "read", "set aside"],
        (
            [
                f"{run.started_at:%Y-%m-%d %H:%M}",
                run.kind,
                run.status,
                ",".join(metrics.devices),
                metrics.seen,
                metrics.read,
                metrics.set_aside.total(),
            ]
            for run, metrics in history
        ),
    )
    for _, metrics in history[:1]:
        set_aside = (
            f"set aside in the last run: {count:,} as {reason}" for reason, count in metrics.set_aside.most_common()
        )
        print(*metrics.failures, *set_aside, *(f"warning: {warning}" for warning in metrics.warnings), "", sep="\n")
    print_table(["notes", "reason", "count"], (_describe_notes(*row) for row in note_counts))
    print(f"\nstale: {stale_count:,}" + (" (see `chartsift compare`, then use --reprocess)" if stale_count else ""))
    print(f"watermark: {', '.join(watermarks) or 'none, so each run scans the whole source'}")


def _describe_notes(outcome: str, reason: str | None, set_aside_reason: str | None, count: int) -> list[object]:
    if set_aside_reason:
        return [
            Outcome.SET_ASIDE,
            set_aside_reason + (" (last good version kept)" if outcome == Outcome.READ else ""),
            count,
        ]
    return [outcome, reason, count]
