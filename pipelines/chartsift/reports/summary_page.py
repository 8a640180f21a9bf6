"""`chartsift report`: one self-contained HTML page of counts."""

from collections import Counter
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import sqlalchemy as sa

from chartsift.io.atomic import atomic_write
from chartsift.reports.labels import format_label
from chartsift.reports.suppression import MIN_CELL_SIZE, SUPPRESSED, find_suppressed, is_disclosive, is_small
from chartsift.reports.templating import TEMPLATES
from chartsift.schema.enums import AlcoholStatus, Factor, SmokingStatus
from chartsift.store import runs, schema
from chartsift.store.database import Output

# Exclusive upper bounds.
_PACK_YEAR_BANDS = {
    10: "under 10",
    20: "10 to under 20",
    30: "20 to under 30",
    40: "30 to under 40",
    60: "40 to under 60",
    1000: "60 or more",
}
_USE_STATUSES = (SmokingStatus.CURRENT, SmokingStatus.FORMER, SmokingStatus.EVER)
_NOT_MENTIONED = "not mentioned"
_YIELD_LABELS = {"smoking": "smoking", "alcohol": "alcohol", "occupations": "work", "stroke_risk_factors": "factors"}
_MAX_PERIODS = 24
_RUN_COUNT = 7


class Bar(NamedTuple):
    label: str
    formatted_count: str
    percentage: str
    width: float


def write_report(output: Output, path: Path) -> None:
    with output.read_transaction() as connection:
        context = _build_context(connection)
    with atomic_write(path) as file:
        file.write(TEMPLATES.get_template("report.html").render(context))


def _query_counts(connection: sa.Connection, query: str) -> Counter[Any]:
    return Counter({key: int(count or 0) for key, count in connection.exec_driver_sql(query)})


def _count_patients_by(connection: sa.Connection, expression: str) -> Counter[Any]:
    return _query_counts(connection, f"SELECT {expression}, count(*) FROM patient_risk_factors GROUP BY 1")


def _build_context(connection: sa.Connection) -> dict[str, Any]:
    totals = "SELECT count(*), count(DISTINCT patient_id) FROM notes"
    note_count, patient_count = connection.exec_driver_sql(totals).one()
    prevalence = _query_counts(connection, "SELECT concept, sum(present) FROM patient_concepts GROUP BY 1")
    concepts = {name: count for name, count in sorted(prevalence.items()) if name not in Factor}
    smoking, alcohol = (_count_patients_by(connection, f"{table}_status") for table in ("smoking", "alcohol"))
    groups = _count_patients_by(connection, "substr(isco_code, 1, 1)")
    titles = {row.isco_code: row.title for row in connection.execute(sa.select(schema.isco_groups))}
    occupations = {title: groups[code] for code, title in sorted(titles.items()) if len(code) == 1}
    return {
        "min_cell_size": MIN_CELL_SIZE,
        "note_count": SUPPRESSED if is_small(note_count) else f"{note_count:,}",
        "patient_count": SUPPRESSED if is_small(patient_count) else f"{patient_count:,}",
        # The funnel's counts add up to the notes, which bound the patients.
        "shows_funnel": not is_small(note_count),
        "runs": [(run, runs.parse_metrics(run)) for run in runs.list_runs(connection, _RUN_COUNT) if run.summary],
        "factors": _build_prevalence_bars({factor: prevalence[factor] for factor in Factor}, patient_count),
        "concepts": _build_prevalence_bars(concepts, patient_count),
        "smoking": _build_breakdown_bars({status: smoking[status] for status in SmokingStatus}, patient_count),
        "alcohol": _build_breakdown_bars({status: alcohol[status] for status in AlcoholStatus}, patient_count),
        "pack_years": _build_pack_year_bars(_count_patients_by(connection, "pack_years"), smoking, patient_count),
        "occupations": _build_breakdown_bars(occupations, patient_count),
        "yield_labels": _YIELD_LABELS.values(),
        "yields": _build_yield_rows(connection),
    }


def _build_bars(counts: Mapping[str, int], hidden: Collection[str], total: int) -> list[Bar]:
    largest = max((count for label, count in counts.items() if label not in hidden), default=0) or 1
    return [
        Bar(format_label(label), SUPPRESSED, "", 0)
        if label in hidden
        else Bar(format_label(label), f"{count:,}", f"{count / (total or 1):.1%}", round(100 * count / largest, 1))
        for label, count in counts.items()
    ]


def _build_prevalence_bars(counts: Mapping[str, int], patient_count: int) -> list[Bar]:
    """The order of the bars does not depend on hidden counts."""
    hidden = {label for label, count in counts.items() if is_disclosive(count, patient_count)}
    labels = sorted(counts, key=lambda label: -1 if label in hidden else -counts[label])
    return _build_bars({label: counts[label] for label in labels}, hidden, patient_count)


def _find_hidden_categories(counts: Mapping[str, int], patient_count: int) -> set[str]:
    """The remainder is the last choice of a further cell to hide, since the yields give an estimate of it."""
    return find_suppressed(
        {**dict(reversed(list(counts.items()))), _NOT_MENTIONED: patient_count - sum(counts.values())}
    )


def _build_breakdown_bars(counts: Mapping[str, int], patient_count: int) -> list[Bar]:
    """`counts` are of disjoint categories. A last bar has the remaining patients."""
    remainder = {_NOT_MENTIONED: patient_count - sum(counts.values())}
    return _build_bars({**counts, **remainder}, _find_hidden_categories(counts, patient_count), patient_count)


def _build_pack_year_bars(
    pack_years: Mapping[float | None, int], statuses: Counter[str], patient_count: int
) -> list[Bar]:
    counts = dict.fromkeys(_PACK_YEAR_BANDS.values(), 0)
    for value, count in pack_years.items():
        if value is not None:
            counts[next(label for limit, label in _PACK_YEAR_BANDS.items() if value < limit)] += count
    # Only smokers have pack-years, so the bands' sum is a lower bound on the sum of these statuses.
    use_counts = [statuses[status] for status in _USE_STATUSES]
    if any(map(is_small, use_counts)) and sum(counts.values()) > sum(
        count for count in use_counts if not is_small(count)
    ):
        return _build_bars(counts, counts.keys(), patient_count)
    return _build_breakdown_bars(counts, patient_count)


def _build_yield_rows(connection: sa.Connection) -> list[tuple[str, list[str]]]:
    """Return each period's notes, and their percentage with a row in each table. A period is a month or a year."""
    by_date = {
        table: _query_counts(connection, f"SELECT note_date, count(DISTINCT note_id) FROM {table} GROUP BY 1")
        for table in ("notes", *_YIELD_LABELS)
    }
    note_dates = list(map(str, filter(None, by_date["notes"])))
    length = len("YYYY-MM" if len({note_date[:7] for note_date in note_dates}) <= _MAX_PERIODS else "YYYY")
    periods = sorted({note_date[:length] for note_date in note_dates})[-_MAX_PERIODS:]
    # The key None has the undated and the older notes. It is not shown, but follows from the total.
    by_period: dict[str, dict[str | None, int]] = {table: dict.fromkeys([None, *periods], 0) for table in by_date}
    for table, counts in by_date.items():
        for note_date, count in counts.items():
            period = str(note_date)[:length]
            by_period[table][period if period in by_period[table] else None] += count
    notes = by_period.pop("notes")
    hidden_periods = find_suppressed(notes)
    columns = [[SUPPRESSED if period in hidden_periods else f"{notes[period]:,}" for period in periods]]
    for with_row in by_period.values():
        without_row = {period: notes[period] - count for period, count in with_row.items()}
        hidden = find_suppressed(with_row, hidden_periods) | find_suppressed(without_row, hidden_periods)
        columns.append(["–" if period in hidden else f"{with_row[period] / notes[period]:.0%}" for period in periods])
    return [(period, list(cells)) for period, *cells in zip(periods, *columns, strict=True)]
