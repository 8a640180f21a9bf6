"""Create or upgrade the output's tables and views."""

import hashlib
from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from alembic.util import CommandError
from filelock import FileLock

from chartsift.deid.keys import Key
from chartsift.errors import ChartsiftError
from chartsift.schema.enums import FACTOR_ICD10
from chartsift.settings import Settings
from chartsift.store import schema
from chartsift.store.database import Output
from chartsift.store.state import get_state, set_state
from chartsift.store.views import render_view_comments, render_view_queries

_MIGRATIONS_DIRECTORY = Path(__file__).with_name("migrations")
_ISCO_GROUPS_PATH = Path(__file__).with_name("isco_groups.tsv")


def initialize_output(output: Output, key: Key) -> None:
    """Create or upgrade the schema, and bind the output to `key`."""
    if output.is_sqlite:
        _create_sqlite_file(output)
    with output.write_transaction() as connection:
        table_names = set(sa.inspect(connection).get_table_names())
        if schema.state.name not in table_names and (conflicts := table_names & schema.metadata.tables.keys()):
            raise ChartsiftError(
                f"the output has a table {min(conflicts)} that is not chartsift's; give it a schema of its own"
            )
        _upgrade_schema(output, connection)
        output.register_key(connection, key)


def open_existing_output(settings: Settings) -> Output:
    """Open the output of an earlier run, and upgrade its schema if an earlier release wrote it."""
    output = Output(settings)
    if not output.exists():
        raise ChartsiftError(f"{output} holds no chartsift tables yet; `chartsift run` makes them")
    if not has_current_schema(output):
        with output.write_transaction() as connection:
            _upgrade_schema(output, connection)
    return output


def has_current_schema(output: Output) -> bool:
    with output.read_transaction() as connection:
        revision = MigrationContext.configure(connection, opts={"version_table": "etl_version"}).get_current_revision()
    return revision == ScriptDirectory(str(_MIGRATIONS_DIRECTORY)).get_current_head()


def _create_sqlite_file(output: Output) -> None:
    path = output.sqlite_path
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # SQLite ignores its busy timeout when it first switches to WAL mode, so concurrent runs need a lock.
        with FileLock(path.with_name(f".{path.name}.lock")):
            if not path.exists():
                # SQLite discards the log of a deleted database when it finds the file empty.
                path.touch(0o640)
            output.exists()
    except OSError as error:
        raise ChartsiftError(f"the output {path}: {error.strerror}") from None


def _upgrade_schema(output: Output, connection: sa.Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS_DIRECTORY).replace("%", "%%"))
    try:
        command.upgrade(config, "head")
    except CommandError:
        raise ChartsiftError("the output was written by a later chartsift; upgrade this one") from None
    _refresh_views(output, connection)


def _refresh_views(output: Output, connection: sa.Connection) -> None:
    """Replace the views and the lookup tables if their definitions have changed."""
    views = render_view_queries(output.is_sqlite)
    isco_groups = [line.split("\t") for line in _ISCO_GROUPS_PATH.read_text(encoding="utf-8").splitlines()]
    digest = hashlib.sha256(repr([views, isco_groups, FACTOR_ICD10]).encode()).hexdigest()
    if get_state(connection, "views") == digest:
        return
    for table, rows in ((schema.factors, FACTOR_ICD10.items()), (schema.isco_groups, isco_groups)):
        connection.execute(table.delete())
        output.insert_rows(connection, table, rows)
    for name, query in views.items():
        if output.is_sqlite:
            connection.exec_driver_sql(f"DROP VIEW IF EXISTS {name}")
        # Replacing preserves the grants, and the analysts' views that depend on this one.
        connection.exec_driver_sql(f"CREATE {'' if output.is_sqlite else 'OR REPLACE '}VIEW {name} AS\n{query}")
    if not output.is_sqlite:
        connection.exec_driver_sql(";".join(render_view_comments()))
    set_state(connection, "views", digest)
