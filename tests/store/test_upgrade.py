"""An output of stored format 1 opens whole, in SQLite and in PostgreSQL."""

import gzip
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic import command
from alembic.config import Config

from chartsift.deid.keys import Key
from chartsift.incremental.selection import RunRequest
from chartsift.resources import PACKAGE_DIRECTORY
from chartsift.runner.run import run_pipeline
from chartsift.settings import load_settings
from chartsift.store.setup import open_existing_output
from support import ROOT, execute_sql, run_cli

SECRET = "5f1c0b7e9a3d48c2b6e07f914d2a8c35e7b1906f4a5d3c28b9e0f71a6c4d8253"
WAREHOUSE, RELEASED = "sqlite:///warehouse.db", "sqlite:///released.db"
KEY = Key(SECRET)


def reflect(url):
    engine, metadata = sa.create_engine(url, poolclass=sa.NullPool), sa.MetaData()
    metadata.reflect(engine)
    return engine, metadata


def read_rows(url, *, excluded=("etl_state", "etl_runs", "etl_version", "etl_notes", "factors")):
    """Read the tables and columns that format 1 has."""
    with sa.create_engine(url, poolclass=sa.NullPool).connect() as connection:
        tables = (table for name, table in reflect(RELEASED)[1].tables.items() if name not in excluded)
        return {table.name: sorted(map(tuple, connection.execute(table.select())), key=repr) for table in tables}


@pytest.fixture(params=["sqlite", "postgresql"])
def output(request, monkeypatch):
    monkeypatch.setenv("CHARTSIFT_SECRET", SECRET)
    for target, name in {"warehouse.db": "warehouse", "released.db": "output", "output.db": "output"}.items():
        Path(target).write_bytes(gzip.decompress((ROOT / f"tests/data/format_1/{name}.db.gz").read_bytes()))
    if request.param == "sqlite":
        return "sqlite:///output.db"
    url = request.getfixturevalue("new_postgres")()
    with sa.create_engine(url, poolclass=sa.NullPool).begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(PACKAGE_DIRECTORY / "store/migrations"))
        command.upgrade(config, "0001")
        tables = reflect(RELEASED)[1].tables
        for name, rows in read_rows(RELEASED, excluded=["etl_version"]).items():
            if rows:
                connection.execute(tables[name].insert().values(rows))
        connection.exec_driver_sql((ROOT / "tests/data/format_1/views.sql").read_text())
    return url


def run_nightly(output, request=None):
    return run_pipeline(load_settings(source=WAREHOUSE, output=output, engine="python"), request or RunRequest())


def test_rows_survive_and_only_changes_are_read(output):
    expected = read_rows(RELEASED)
    open_existing_output(load_settings(output=output))
    assert read_rows(output) == expected
    metrics = run_nightly(output)
    assert (metrics.read, metrics.unchanged, metrics.failures) == (0, len(expected["notes"]), [])
    assert read_rows(output) == expected

    execute_sql(
        WAREHOUSE, "UPDATE notes SET text = 'Smokes.', updated_at = '2027-01-01 00:00:00' WHERE note_id = 'N0001-0'"
    )
    execute_sql(
        WAREHOUSE, "UPDATE notes SET patient_id = 'P00001', updated_at = '2027-01-01' WHERE patient_id = 'P00000'"
    )
    assert run_nightly(output).read == 1
    # The pseudonyms and the shifted date of the amended note are the same, and the forgotten notes are still out.
    assert {row[:3] for row in read_rows(output)["notes"]} == {row[:3] for row in expected["notes"]}


def test_note_deleted_before_the_upgrade_is_removed(output):
    execute_sql(WAREHOUSE, "DELETE FROM notes WHERE note_id = 'N0001-0'")
    assert run_nightly(output).vanished == 1


def test_watermark_is_taken_over(output):
    # The stored name depends on the warehouse's absolute path, so it is rebuilt as the release would have built it.
    scope = KEY.digest("scope", repr((repr((str(Path("warehouse.db").resolve()), "notes")), [], None, [])))
    execute_sql(output, "UPDATE etl_state SET name = :name WHERE name LIKE 'watermark%'", name=f"watermark {scope}")
    metrics = run_nightly(output)
    assert (metrics.read, metrics.seen < 10) == (0, True)
    assert execute_sql(output, "SELECT * FROM etl_state WHERE name LIKE 'watermark%'") == []


def test_commands_work_before_the_first_run(output):
    assert "succeeded" in run_cli("status", "--output", output).stdout
    assert "No note has" not in run_cli("forget", "P00001", "--output", output).stdout
