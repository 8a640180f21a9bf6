"""Compare a nightly run's volume with that of earlier runs."""

from collections.abc import Sequence
from statistics import median

from chartsift.schema.metrics import RunMetrics

_MIN_EARLIER_RUNS = 3
_MIN_EXPECTED_COUNT = 20
_DROP_RATIO = 0.5


def detect_volume_drops(current: RunMetrics, history: Sequence[RunMetrics]) -> list[str]:
    """Return a warning if the notes read, or a table's rows per note, are under half of their median."""
    earlier_runs = [run for run in history if run.read]
    if len(earlier_runs) < _MIN_EARLIER_RUNS:
        return []
    counts = {"notes read": (current.read, median(run.read for run in earlier_runs))}
    for table in earlier_runs[0].rows.keys() - {"notes"}:
        rows_per_note = median(run.rows.get(table, 0) / run.read for run in earlier_runs)
        counts[f"{table} rows"] = current.rows.get(table, 0), rows_per_note * current.read
    return [
        f"{name} fell to {actual:,}, where earlier nights suggest {expected:,.0f}"
        for name, (actual, expected) in sorted(counts.items())
        if expected >= _MIN_EXPECTED_COUNT and actual < _DROP_RATIO * expected
    ]
