"""The output database: connections, transactions, bulk inserts and the key check."""

import sqlite3
import weakref
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import batched, chain
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from chartsift.deid.keys import Key, get_key_path, load_local_key
from chartsift.errors import ChartsiftError
from chartsift.io.databases import create_engine, parse_url, redact_url, sanitize_database_errors
from chartsift.settings import ENVIRONMENT_PREFIX, Settings
from chartsift.store import schema
from chartsift.store.state import get_state, set_state

_ADVISORY_LOCK_ID = int.from_bytes(b"chartsft")
_CHECKPOINT_TIMEOUT_MS = 5000
# `executemany` would reacquire the GIL for each row, which is slow while another thread extracts.
_ROWS_PER_INSERT = 64


class Output:
    """`chartsift.store.setup` creates and migrates its schema."""

    def __init__(self, settings: Settings) -> None:
        self.url, self.settings = parse_url(settings.get_required("output"), "output"), settings
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        if not self.is_sqlite and self.url.drivername != "postgresql+psycopg":
            raise ChartsiftError("the output must be a SQLite path or a postgresql:// URL")
        if self.is_sqlite and self.url.database in {None, "", ":memory:"}:
            raise ChartsiftError("the output must be a file, and not in memory")
        # On each new connection SQLite parses every view, and PostgreSQL starts a process.
        self._engine = create_engine(self.url, "output", reuses_connections=True)
        weakref.finalize(self, self._engine.dispose)
        if self.is_sqlite:
            sa.event.listen(self._engine, "connect", _configure_sqlite)

    def __str__(self) -> str:
        return redact_url(self.url)

    @property
    def sqlite_path(self) -> Path:
        return Path(self.url.database or "")

    @contextmanager
    def connect(self) -> Iterator[sa.Connection]:
        with sanitize_database_errors(self.url, "output"), self._engine.connect() as connection:
            yield connection

    @contextmanager
    def read_transaction(self) -> Iterator[sa.Connection]:
        """All queries in the block see one snapshot."""
        with self.connect() as connection:
            # Compiling the views' many subqueries takes longer than running them.
            postgresql_setup = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ; SET LOCAL jit = off"
            connection.exec_driver_sql("BEGIN" if self.is_sqlite else postgresql_setup)
            yield connection

    @contextmanager
    def write_transaction(self) -> Iterator[sa.Connection]:
        """Writers are serialised. Readers are never blocked."""
        with self.connect() as connection:
            with connection.begin():
                connection.exec_driver_sql(
                    "BEGIN IMMEDIATE" if self.is_sqlite else f"SELECT pg_advisory_xact_lock({_ADVISORY_LOCK_ID})"
                )
                yield connection
            if self.is_sqlite:
                # Keeps the main file complete, for users who copy it without its write-ahead log.
                _checkpoint(connection, timeout_ms=0)

    def purge_deleted_rows(self) -> bool:
        """Overwrite deleted rows in a SQLite file and its log. Return False if a reader's snapshot prevents that."""
        if not self.is_sqlite:
            return True
        with self.connect() as connection:
            return _checkpoint(connection, _CHECKPOINT_TIMEOUT_MS)

    def exists(self) -> bool:
        if self.is_sqlite and not self.sqlite_path.is_file():
            return False
        with self.read_transaction() as connection:
            return sa.inspect(connection).has_table(schema.state.name)

    def keeps_ids(self) -> bool:
        with self.read_transaction() as connection:
            return get_state(connection, "keep_ids") == "True"

    def load_key(self, allow_local_key: bool = True) -> Key:
        """Only a command-line run into SQLite may fall back to the local key."""
        if self.settings.secret:
            return Key(self.settings.secret.get_secret_value())
        is_local = (self.settings.spark_master or "local").partition("[")[0] == "local"
        if not (allow_local_key and self.is_sqlite and is_local):
            raise ChartsiftError(
                f"no key: set {ENVIRONMENT_PREFIX}SECRET, as to the output of `openssl rand -hex 32`, and keep it safe"
            )
        if self.sqlite_path.resolve().parent == get_key_path().resolve().parent:
            raise ChartsiftError(
                f"the output is in the directory of its key: move it, or set {ENVIRONMENT_PREFIX}SECRET"
            )
        return load_local_key()

    def check_key(self, connection: sa.Connection, key: Key) -> None:
        """Raise `ChartsiftError` unless `key` and `keep_ids` are those that the output was created with."""
        if get_state(connection, "key") not in {None, key.digest("check", "")}:
            raise ChartsiftError(
                f"the output was made with another key; set {ENVIRONMENT_PREFIX}SECRET to that key, or use a new output"
            )
        if (keep_ids := get_state(connection, "keep_ids")) not in {None, str(self.settings.keep_ids)}:
            raise ChartsiftError(
                f"the output was made {'with' if keep_ids == 'True' else 'without'} --keep-ids, and must stay so"
            )

    def register_key(self, connection: sa.Connection, key: Key) -> None:
        self.check_key(connection, key)
        if get_state(connection, "key") is None:
            set_state(connection, "key", key.digest("check", ""))
            set_state(connection, "keep_ids", str(self.settings.keep_ids))

    def insert_rows(self, connection: sa.Connection, table: sa.Table, rows: Iterable[Sequence[Any]]) -> None:
        """Insert in bulk. Values are in the order of `table.columns`, with dates as ISO text."""
        column_list = ", ".join(f'"{column.name}"' for column in table.columns)
        driver_connection: Any = connection.connection.driver_connection
        try:
            if self.is_sqlite:
                placeholders = f"({', '.join('?' * len(table.columns))})"
                for batch in batched(rows, _ROWS_PER_INSERT):
                    # OR FAIL needs no statement journal. An error rolls the whole transaction back anyway.
                    driver_connection.execute(
                        f"INSERT OR FAIL INTO {table.name} ({column_list}) "
                        f"VALUES {', '.join([placeholders] * len(batch))}",
                        list(chain.from_iterable(batch)),
                    )
            else:
                statement = f"COPY {table.name} ({column_list}) FROM STDIN"
                with driver_connection.cursor() as cursor, cursor.copy(statement) as copy:
                    for row in rows:
                        copy.write_row(row)
        except connection.dialect.loaded_dbapi.Error as error:
            raise sa.exc.DBAPIError.instance("INSERT", None, error, connection.dialect.loaded_dbapi.Error) from None


def _configure_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None
    # Leaves the -wal and -shm files in place. A reader without write access to the directory cannot create them.
    connection.setconfig(sqlite3.SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE)
    # `secure_delete` overwrites deleted rows, so that no bytes of a forgotten patient remain.
    connection.executescript("PRAGMA journal_mode = WAL; PRAGMA secure_delete = ON; PRAGMA cache_size = -65536")


def _checkpoint(connection: sa.Connection, timeout_ms: int) -> bool:
    usual_timeout_ms = connection.exec_driver_sql("PRAGMA busy_timeout").scalar()
    connection.exec_driver_sql(f"PRAGMA busy_timeout = {timeout_ms}")
    is_busy = connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
    connection.exec_driver_sql(f"PRAGMA busy_timeout = {usual_timeout_ms}")
    return not is_busy
