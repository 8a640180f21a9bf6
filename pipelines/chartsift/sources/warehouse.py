"""Any SQLAlchemy database as a `NoteSource`. Rows are streamed, and filters run in the database."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from functools import cached_property
from itertools import batched
from pathlib import Path
from typing import Any, Final

import sqlalchemy as sa

from chartsift.errors import ChartsiftError
from chartsift.io.databases import create_engine, parse_url, redact_url, sanitize_database_errors
from chartsift.settings import REQUIRED_FIELDS, Settings
from chartsift.sources.base import INDEX_FIELDS, RowFilter
from chartsift.sources.coded_values import normalize_sex_code
from chartsift.sources.columns import ColumnMap, Row, format_cell
from chartsift.sources.dates import ISO_DATE, VALID_YEARS
from chartsift.sources.ids import parse_text
from chartsift.sources.queries import PrefixedSelect, load_query, normalize_query, split_transact_query, to_text_clause

type Predicate = sa.ColumnElement[bool]
type Select = sa.Select[*tuple[Any, ...]]

_FETCH_SIZE = 200
# Oracle allows 1,000 values in an IN list, SQL Server 2,100 parameters in a query, and Databricks 256.
_ID_BATCH_SIZE, _DATABRICKS_ID_BATCH_SIZE = 900, 250
_SAMPLE_SIZE = 200
_CATALOG_AND_SCHEMA = re.compile(r"[\w-]+\.[\w-]+")
_CREDENTIAL_NAME = re.compile(r"pass|pwd|secret|token|key", re.IGNORECASE)
_ODBC_CREDENTIAL = re.compile(r"(?:pwd|password)\s*=\s*(?:\{(?:[^}]|\}\})*\}|[^;]*)", re.IGNORECASE)


class Warehouse:
    kind: Final = "warehouse"

    def __init__(self, settings: Settings, required_fields: Sequence[str] = REQUIRED_FIELDS) -> None:
        self.url = parse_url(settings.get_required("source"), "source")
        self._backend = self.url.get_backend_name()
        self._is_sqlite = self._backend == "sqlite"
        if self._is_sqlite and not self.url.query and not Path(self.url.database or "").is_file():
            raise ChartsiftError(f"{redact_url(self.url)}: no such database file")
        self._engine = create_engine(self.url, "source")
        self._settings, self._required_fields = settings, required_fields
        self._query = load_query(settings.query, settings) if settings.query else None
        self._with_clause, self._select = "", self._query
        if self._query and self._backend == "mssql":
            self._with_clause, self._select = split_transact_query(self._query)
        self._samples: dict[str, list[Any]] = {}
        self.warnings: list[str] = []

    @property
    def address(self) -> str:
        url = self.url
        return str(Path(redact_url(url)).resolve() if self._is_sqlite else (url.host, url.port, url.database))

    @property
    def locator(self) -> str:
        """The user name and the URL's parameters are included, since both can select a schema."""
        parameters = sorted(
            (name, _ODBC_CREDENTIAL.sub("", str(value)))
            for name, value in self.url.query.items()
            if not _CREDENTIAL_NAME.search(name)
        )
        relation = normalize_query(self._query) if self._query else self._settings.table
        return repr((self.address, self.url.username, parameters, relation))

    def _build_relation(self, *column_names: str) -> sa.FromClause:
        columns: list[sa.ColumnClause[Any]] = [sa.column(name) for name in dict.fromkeys(column_names)]
        if self._select:
            return to_text_clause(self._select).columns(*columns).subquery("source_notes")
        schema, _, table = self._settings.table.rpartition(".")
        if self._backend == "databricks" and _CATALOG_AND_SCHEMA.fullmatch(schema):
            # Its dialect would quote `catalog.schema` as one name.
            schema = sa.quoted_name(f"`{schema.replace('.', '`.`')}`", quote=False)
        return sa.table(table, *columns, schema=schema or None)

    def _add_with_clause(self, select: Select) -> sa.Executable:
        return PrefixedSelect(self._with_clause, select) if self._with_clause else select

    @cached_property
    def columns(self) -> ColumnMap:
        probe: sa.Select[Any] = sa.select(sa.literal_column("*")).select_from(self._build_relation()).where(sa.false())
        with sanitize_database_errors(self.url, "source"), self._engine.connect() as connection:
            columns = ColumnMap(connection.execute(self._add_with_clause(probe)).keys(), self._settings)
        columns.require_fields(
            self._required_fields, "the query" if self._query else f"the table {self._settings.table}"
        )
        return columns

    @cached_property
    def _notes(self) -> sa.FromClause:
        return self._build_relation(*self.columns.fields.values(), *self.columns.identifier_columns)

    def _get_column(self, field: str) -> sa.ColumnElement[Any]:
        return self._notes.c[self.columns.fields[field]]

    def stream(self, statement: sa.Executable) -> Iterator[sa.Row[*tuple[Any, ...]]]:
        with sanitize_database_errors(self.url, "source"), self._engine.connect() as connection:
            yield from connection.execution_options(yield_per=_FETCH_SIZE).execute(statement)

    def _query_notes(self, select: Select) -> Iterator[sa.Row[*tuple[Any, ...]]]:
        return self.stream(self._add_with_clause(select))

    def _stream_rows(self, select: Select) -> Iterator[Row]:
        names = select.selected_columns.keys()
        return (self.columns.map_row(dict(zip(names, row, strict=True))) for row in self._query_notes(select))

    def check(self) -> None:
        next(self.sample_rows(1), None)

    def sample_rows(self, row_count: int) -> Iterator[Row]:
        return self._stream_rows(sa.select(self._notes).limit(row_count))

    def read_rows(self, row_filter: RowFilter) -> Iterator[Row]:
        date_filter = self._filter_dates("note_date", row_filter.first_note_date, row_filter.last_note_date)
        time_filter = self._filter_dates("updated_at", row_filter.updated_since)
        predicates = [predicate for predicate in (date_filter, time_filter) if predicate is not None]
        # A filter on anything but `updated_at` can match an older version of a note and miss the newest.
        can_miss_version = date_filter is not None or row_filter.patient_ids is not None
        fields = self.columns.fields
        needs_sibling_rows = "line" in fields or ("updated_at" in fields and can_miss_version)
        patient_filters = (
            [sa.true()] if row_filter.patient_ids is None else self._filter_ids("patient_id", row_filter.patient_ids)
        )
        note_id = self._get_column("note_id")
        for patient_filter in patient_filters:
            predicate = sa.and_(patient_filter, *predicates)
            if needs_sibling_rows and (predicates or can_miss_version):
                matching_ids = sa.select(note_id).where(predicate).correlate(None)
                yield from self._stream_rows(sa.select(self._notes).where(note_id.in_(matching_ids)))
                predicate = sa.and_(predicate, note_id.is_(None))
            yield from self._stream_rows(sa.select(self._notes).where(predicate))

    def read_rows_by_id(self, note_ids: Iterable[str]) -> Iterator[Row]:
        for predicate in self._filter_ids("note_id", note_ids):
            yield from self._stream_rows(sa.select(self._notes).where(predicate))

    def read_index(self, updated_since: date | None = None) -> Iterator[Row]:
        fields = [field for field in INDEX_FIELDS if field in self.columns.fields]
        statement = sa.select(*map(self._get_column, fields))
        if (time_filter := self._filter_dates("updated_at", updated_since)) is not None:
            statement = statement.where(time_filter)
        rows = self._query_notes(statement.distinct() if "line" in self.columns.fields else statement)
        return (dict(zip(fields, map(format_cell, row), strict=True)) for row in rows)

    def read_patient_ids(self) -> Iterator[str]:
        rows = self._query_notes(sa.select(self._get_column("patient_id")).distinct())
        return filter(None, (parse_text(format_cell(row[0])) for row in rows))

    def sample_sex_codes(self) -> set[str]:
        return {normalize_sex_code(format_cell(value)) for value in self._sample_column("sex", 50 * _SAMPLE_SIZE)}

    def get_note_date_range(self) -> tuple[date, date] | None:
        if self._filter_dates("note_date", date(VALID_YEARS.start, 1, 2)) is None:
            return None
        column = self._get_column("note_date")
        extremes = next(self._query_notes(sa.select(sa.func.min(column), sa.func.max(column))))
        try:
            first, last = (date.fromisoformat(str(value)[:10]) for value in extremes)
        except ValueError:
            return None
        # One more day on each side allows for time zones.
        first, last = max(first, date(VALID_YEARS.start, 1, 2)), min(last, date(VALID_YEARS.stop, 1, 1))
        return first - timedelta(days=1), last + timedelta(days=1)

    def supports_watermark(self) -> bool:
        return self._filter_dates("updated_at", date(VALID_YEARS.start, 1, 2)) is not None

    def count_unordered_duplicates(self) -> int:
        """Count the note ids with several rows that neither `line` nor `updated_at` distinguishes."""
        key = [self._get_column(field) for field in ("note_id", "line", "updated_at") if field in self.columns.fields]
        duplicates = sa.select(key[0]).where(key[0].is_not(None)).group_by(*key)
        statement = sa.select(sa.func.count()).select_from(duplicates.having(sa.func.count() > 1).subquery())
        return int(next(self._query_notes(statement))[0])

    def _sample_column(self, field: str, size: int = _SAMPLE_SIZE) -> list[Any]:
        if field in self.columns.fields and field not in self._samples:
            column = self._get_column(field)
            self._samples[field] = [
                row[0] for row in self._query_notes(sa.select(column).where(column.is_not(None)).limit(size))
            ]
        return self._samples.get(field, [])

    def _filter_dates(self, field: str, first: date | None, last: date | None = None) -> Predicate | None:
        """Match at least those days in any time zone; without `last`, also the rows that have no date.

        Return None if there is no bound, or the column is missing or does not sort chronologically.
        """
        sample = self._sample_column(field) if first or last else []
        is_text = all(isinstance(value, str) and (ISO_DATE.match(value) or not value) for value in sample)
        if not sample or not (is_text or all(isinstance(value, date) for value in sample)):
            return None

        def bind_date(day: date) -> sa.BindParameter[Any]:
            if isinstance(sample[0], datetime) and sample[0].tzinfo:
                # BigQuery compares a TIMESTAMP with neither a DATE nor a DATETIME.
                return sa.literal(datetime.combine(day, time(), UTC), sa.TIMESTAMP(timezone=True))
            return sa.literal(str(day) if is_text else day)

        column = self._get_column(field)
        in_range = sa.and_(
            column >= bind_date(first - timedelta(days=1)) if first else sa.true(),
            column < bind_date(last + timedelta(days=2)) if last else sa.true(),
        )
        if last:
            return in_range
        # The lower bound also matches an empty string.
        return sa.or_(in_range, column.is_(None), column < bind_date(date(VALID_YEARS.start, 1, 1)))

    def _filter_ids(self, field: str, source_ids: Iterable[str]) -> Iterator[Predicate]:
        """Yield IN predicates that together cover `source_ids`, converted to the column's type."""
        value_type = next(map(type, self._sample_column(field)), str)
        batch_size = _DATABRICKS_ID_BATCH_SIZE if self._backend == "databricks" else _ID_BATCH_SIZE
        for batch in batched(source_ids, batch_size):
            values = []
            for source_id in batch:
                with suppress(ValueError, ArithmeticError, TypeError):
                    values.append(value_type(source_id))
            # Not every dialect can render an empty IN list.
            if values:
                yield self._get_column(field).in_(values)
