"""`chartsift export parquet`: a frozen release of the tables and the patient views, with a manifest."""

import hashlib
import json
import re
import secrets
import shutil
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

import pyarrow as pa
import pyarrow.parquet as pq
import sqlalchemy as sa

from chartsift.deid.keys import MAX_SHIFT_DAYS, Key
from chartsift.errors import ChartsiftError
from chartsift.exports.crosswalk import Link
from chartsift.io.atomic import atomic_write
from chartsift.io.csv_files import write_csv
from chartsift.schema.arrow import ARROW_TYPES
from chartsift.schema.tables import NOTES, TABLES, Column, Table
from chartsift.store import schema
from chartsift.store.database import Output
from chartsift.store.members import get_members
from chartsift.store.state import get_state
from chartsift.store.views import VIEWS, render_view_queries

type Row = dict[str, Any]

_SHIFTED_DATE = re.compile(r"\[(\d{4}-\d\d-\d\d)\]")
_ID_COLUMNS = ("note_id", "patient_id", "encounter_id")
_ROW_GROUP_SIZE = 20_000


@dataclass(frozen=True, slots=True)
class ReleaseOptions:
    cohort: str | None = None
    # Gives the release pseudonyms and date shifts of its own.
    key: Key | None = None
    # The date up to which the source is known to have notes. With None, no note is withheld.
    data_end: date | None = None


class CrosswalkRequest(NamedTuple):
    path: Path
    # From the output's ids to the source's.
    links: Iterable[Link]


class ReleaseSummary(NamedTuple):
    row_counts: dict[str, int]
    withheld_count: int
    unlinked_count: int


def export_release(
    output: Output, directory: Path, options: ReleaseOptions, crosswalk: CrosswalkRequest | None = None
) -> ReleaseSummary:
    """Copy the released rows into a temporary database, so that the views are computed from exactly those rows."""
    directory = directory.resolve()
    if directory.exists() and (not directory.is_dir() or any(directory.iterdir())):
        raise ChartsiftError(f"{directory} is not empty, and a release is never changed; name a new directory")
    if crosswalk and crosswalk.path.resolve().is_relative_to(directory):
        raise ChartsiftError("--crosswalk must be outside the release, since it identifies the patients")
    temporary_directory = directory.with_name(f".{directory.name}.{secrets.token_hex(4)}")
    temporary_directory.mkdir(mode=0o750, parents=True)
    database_path = temporary_directory / "release.db"
    engine = sa.create_engine(sa.URL.create("sqlite", database=str(database_path)), poolclass=sa.NullPool)
    try:
        with engine.connect() as staging:
            with output.read_transaction() as connection:
                manifest = _copy_rows(connection, staging, options)
            files = {
                f"{name}.parquet": _write_parquet(staging, name, columns, key, temporary_directory / f"{name}.parquet")
                for name, columns, key in (
                    *((table.name, table.columns, table.key) for table in TABLES),
                    *((view.name, view.columns, ()) for view in VIEWS),
                )
            }
            unlinked_count = 0
            if crosswalk and options.key:
                linked_count = _write_crosswalk(staging, crosswalk, options.key)
                unlinked_count = files[f"{NOTES.name}.parquet"]["rows"] - linked_count
        database_path.unlink()
        (temporary_directory / "manifest.json").write_text(json.dumps({**manifest, "files": files}, indent=2) + "\n")
        temporary_directory.replace(directory)
    finally:
        shutil.rmtree(temporary_directory, ignore_errors=True)
    row_counts = {name: file["rows"] for name, file in files.items()}
    return ReleaseSummary(row_counts, manifest["withheld_notes"], unlinked_count)


def _copy_rows(connection: sa.Connection, staging: sa.Connection, options: ReleaseOptions) -> Row:
    """Return the manifest, without its files."""
    if options.cohort and not get_members(connection, schema.cohort_members, options.cohort):
        raise ChartsiftError(f"the output has no cohort named {options.cohort}")
    keeps_ids = get_state(connection, "keep_ids") == "True"
    data_end = options.data_end if options.key or not keeps_ids else None
    staging.exec_driver_sql("PRAGMA synchronous = OFF")
    staging.exec_driver_sql("PRAGMA cache_size = -262144")
    schema.metadata.create_all(staging, list(schema.published.values()))
    withheld_count = 0
    for table in TABLES:
        for rows in _read_rows(connection, table, options.cohort):
            released_rows = []
            for row in rows:
                new_row = _replace_ids_and_dates(row, table, options.key) if options.key else row
                if not _is_withheld((new_row if keeps_ids else row)["note_date"], data_end):
                    released_rows.append(new_row)
            if released_rows:
                staging.execute(schema.published[table.name].insert(), released_rows)
            withheld_count += len(rows) - len(released_rows) if table is NOTES else 0
    for name, query in render_view_queries(is_sqlite=True).items():
        # As tables, the views that later ones select from are computed only once.
        staging.exec_driver_sql(f"CREATE TABLE {name} AS {query}")
    return {
        "chartsift": version("chartsift"),
        "schema": connection.exec_driver_sql("SELECT version_num FROM etl_version").scalar(),
        "created_at": datetime.now(UTC).isoformat(timespec="seconds"),
        "cohort": options.cohort,
        "ids": "the release's own" if options.key else "the source's" if keeps_ids else "the output's",
        "data_end": data_end and data_end.isoformat(),
        "withheld_notes": withheld_count,
        "fingerprints": list(staging.exec_driver_sql("SELECT DISTINCT fingerprint FROM notes ORDER BY 1").scalars()),
    }


def _is_withheld(shifted_date: date | None, data_end: date | None) -> bool:
    """A date that is `n` days before `data_end` proves a shift of at most `n` days, so the last year is truncated.

    `shifted_date` has had one shift applied to the true date. A date after `data_end` is not a true one, as in MIMIC.
    """
    return bool(shifted_date and data_end and 0 <= (data_end - shifted_date).days < MAX_SHIFT_DAYS)


def _read_rows(connection: sa.Connection, table: Table, cohort: str | None) -> Iterator[list[Row]]:
    stored_table, members = schema.published[table.name], schema.cohort_members.c
    query = sa.select(stored_table).execution_options(yield_per=_ROW_GROUP_SIZE)
    if cohort:
        query = query.where(
            stored_table.c.patient_id.in_(sa.select(members.patient_id).where(members.cohort == cohort))
        )
    return (list(map(dict, rows)) for rows in connection.execute(query).mappings().partitions())


def _replace_ids_and_dates(row: Row, table: Table, key: Key) -> Row:
    shift = timedelta(key.derive_date_shift(row["patient_id"]))
    return {
        **row,
        **{name: key.digest(name, row[name]) for name in _ID_COLUMNS if row.get(name)},
        **{
            column.name: _SHIFTED_DATE.sub(lambda match: f"[{date.fromisoformat(match[1]) + shift}]", row[column.name])
            for column in table.columns
            if column.is_note_text and row[column.name]
        },
        "note_date": row["note_date"] and row["note_date"] + shift,
    }


def _write_parquet(
    staging: sa.Connection, name: str, columns: Sequence[Column], key: Sequence[str], path: Path
) -> dict[str, Any]:
    """Return the file's entry in the manifest. The order of the rows depends only on the release's own ids."""
    relation = sa.table(name, *(sa.column(column.name, schema.SQL_TYPES[column.type]) for column in columns))
    query = sa.select(relation).order_by(*(relation.c[column] for column in key))
    fields = [pa.field(column.name, ARROW_TYPES[column.type], metadata={"doc": column.doc}) for column in columns]
    row_count = 0
    with pq.ParquetWriter(path, pa.schema(fields)) as writer:
        for rows in staging.execute(query).mappings().partitions(_ROW_GROUP_SIZE):
            writer.write_table(pa.Table.from_pylist(list(map(dict, rows)), writer.schema))
            row_count += len(rows)
    with path.open("rb") as file:
        return {"rows": row_count, "sha256": hashlib.file_digest(file, "sha256").hexdigest()}


def _write_crosswalk(staging: sa.Connection, request: CrosswalkRequest, key: Key) -> int:
    """Return the number of linked notes."""
    staging.exec_driver_sql(f"CREATE TEMPORARY TABLE links ({', '.join(Link._fields)}, PRIMARY KEY (note_id))")
    for link in request.links:
        release_link = link._replace(
            note_id=key.digest("note_id", link.note_id),
            patient_id=key.digest("patient_id", link.patient_id),
            date_shift_days=link.date_shift_days + key.derive_date_shift(link.patient_id),
        )
        staging.exec_driver_sql("INSERT OR REPLACE INTO links VALUES (?, ?, ?, ?, ?)", tuple(release_link))
    released_links = "FROM links JOIN notes USING (note_id, patient_id)"
    with atomic_write(request.path, mode=0o600) as file:
        write_csv(file, Link._fields, staging.exec_driver_sql(f"SELECT links.* {released_links} ORDER BY note_id"))
    return int(staging.exec_driver_sql(f"SELECT count(*) {released_links}").scalar_one())
