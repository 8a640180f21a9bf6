"""Every statement that `Warehouse` generates runs on SQLite here, and is compiled for each vendor's dialect."""

import re
import sqlite3
from datetime import date, datetime

import pytest
import sqlalchemy as sa

from chartsift.errors import ChartsiftError
from chartsift.io.databases import sanitize_database_errors
from chartsift.settings import load_settings
from chartsift.sources import warehouse
from chartsift.sources.base import RowFilter
from chartsift.sources.queries import split_transact_query
from support import execute_sql

MAX_PARAMETERS = {"mssql": 2100, "oracle": 1000, "bigquery": 10_000, "snowflake": 16_384, "databricks": 256}
NOTE_IDS = [str(number) for number in range(1, 2500)]
CTE_QUERY = """;WITH recent AS (SELECT * FROM notes WHERE text <> '100%: (order by') -- select
SELECT * FROM recent ORDER BY note_date; -- the end"""


def load_dialect(backend):
    if backend in {"snowflake", "databricks"}:
        pytest.importorskip(f"{backend}.sqlalchemy", reason="its driver would downgrade a dependency")
    # BigQuery's dialect writes parameter types only in its driver's style.
    return sa.make_url(f"{backend}://").get_dialect()(paramstyle="pyformat" if backend == "bigquery" else None)


@pytest.fixture
def open_warehouse(monkeypatch):
    """Return a function that gives a `Warehouse` backed by SQLite, and the list of its compiled statements."""
    monkeypatch.setitem(sqlite3.converters, "ZONED", lambda value: datetime.fromisoformat(value.decode() + "Z"))
    monkeypatch.setitem(sqlite3.converters, "DAY", lambda value: date.fromisoformat(value.decode()))
    engine = sa.create_engine("sqlite://", connect_args={"detect_types": sqlite3.PARSE_DECLTYPES})
    with engine.begin() as connection:
        connection.exec_driver_sql(
            "CREATE TABLE notes (note_id INTEGER, patient_id TEXT, note_date DAY, text, updated_at ZONED, line, sex)"
        )
        connection.exec_driver_sql("INSERT INTO notes VALUES (1, '7', '2026-03-01', 'a', '2026-03-02 08:00', 1, 'F')")
    monkeypatch.setattr(warehouse, "create_engine", lambda *_: engine)

    def open_warehouse(backend, **settings):
        dialect, statements = load_dialect(backend), []

        @sa.event.listens_for(engine, "before_execute")
        def compile_statement(_connection, statement, *_):
            statements.append(statement.compile(dialect=dialect, compile_kwargs={"render_postcompile": True}))

        return warehouse.Warehouse(load_settings(source=f"{backend}://127.0.0.1/notes", **settings)), statements

    return open_warehouse


@pytest.mark.parametrize("source_query", [None, CTE_QUERY], ids=["table", "query"])
@pytest.mark.parametrize("backend", MAX_PARAMETERS)
def test_every_statement_compiles_within_the_vendors_limits(open_warehouse, backend, source_query):
    source, statements = open_warehouse(backend, query=source_query)
    day = date(2026, 3, 1)
    for rows in (
        source.sample_rows(5),
        source.read_rows(RowFilter()),
        source.read_rows(RowFilter(day, day, day, NOTE_IDS)),
        source.read_rows_by_id(NOTE_IDS),
        source.read_index(day),
    ):
        assert [row["note_id"] for row in rows] == ["1"]
    assert list(source.read_rows_by_id(["not a number"])) == []
    assert (list(source.read_patient_ids()), source.sample_sex_codes()) == (["7"], {"f"})
    assert source.get_note_date_range() == (date(2026, 2, 28), date(2026, 3, 2))
    assert source.count_unordered_duplicates() == 0
    for statement in statements:
        sql = re.sub(r"'[^']*'|--.*", "", str(statement))
        assert len(statement.params) <= MAX_PARAMETERS[backend]
        assert ";" not in sql
        if backend in {"mssql", "oracle"}:
            assert not re.search(r"\b(LIMIT|true|false)\b", sql)
        if backend == "mssql":
            assert not re.search(r"\(\s*WITH|ORDER BY", sql)
            assert sql.startswith("WITH" if source_query else "SELECT")


def test_bigquery_parameters_have_the_type_of_their_column(open_warehouse):
    source, statements = open_warehouse("bigquery")
    list(source.read_rows(RowFilter(date(2026, 3, 1), None, date(2026, 3, 1))))
    comparisons = re.findall(r"`(\w+)` [<>]=? %\(\w+:(\w+)\)s", str(statements[-1]))
    assert set(comparisons) == {("note_date", "DATE"), ("updated_at", "TIMESTAMP")}


@pytest.mark.parametrize(
    ("backend", "expected"),
    [("mssql", "main.cdm.notes"), ("snowflake", "main.cdm.notes"), ("databricks", "`main`.`cdm`.notes")],
)
def test_table_name_may_have_three_parts(open_warehouse, backend, expected):
    source, statements = open_warehouse(backend, table="main.cdm.notes")
    with pytest.raises(ChartsiftError):
        source.check()
    assert f"FROM {expected} " in str(statements[0])


@pytest.mark.parametrize(
    "select",
    [
        "SELECT TOP (5) * FROM notes ORDER BY note_date",
        "SELECT * FROM notes ORDER BY note_date OFFSET 5 ROWS",
        "SELECT [order], n.order, row_number() OVER (ORDER BY line) AS line FROM notes n WITH (NOLOCK)",
    ],
)
def test_sql_server_query_keeps_an_order_that_affects_its_rows(select):
    assert split_transact_query(select) == ("", select)


def test_time_zone_column_filters_on_postgresql(postgres_site):
    postgres_site.add_note("old", "Smokes.", day="2026-01-01")
    postgres_site.add_note("new", "Smokes.", day="2026-03-01")
    execute_sql(postgres_site.source, "ALTER TABLE notes ALTER updated_at TYPE timestamptz")
    rows = warehouse.Warehouse(postgres_site.create_settings()).read_rows(RowFilter(updated_since=date(2026, 3, 1)))
    assert [row["note_id"] for row in rows] == ["new"]


def test_omop_query_in_another_schema_names_a_remedy_that_works(postgres_site):
    execute_sql(
        postgres_site.source,
        """CREATE SCHEMA cdm;
        CREATE TABLE cdm.note AS SELECT 1 AS note_id, 7 AS person_id, DATE '2026-03-01' AS note_date,
            'Smokes.' AS note_text, 1 AS visit_occurrence_id, 'Letter' AS note_title;
        CREATE TABLE cdm.person AS SELECT 7 AS person_id, 8532 AS gender_concept_id, 1940 AS year_of_birth,
            TIMESTAMP '1940-02-03' AS birth_datetime, 'A1' AS person_source_value""",
    )
    with pytest.raises(ChartsiftError, match="another schema") as error:
        postgres_site.run(query="omop.sql")
    [url_suffix] = re.findall(r"`(\?.*)`", str(error.value))
    postgres_site.run(query="omop.sql", source=postgres_site.source + url_suffix)
    assert postgres_site.query_output("SELECT age FROM notes") == [(86,)]


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("('42S02', \"[SQL Server]Invalid object name 'Vennick'. (208)\")", "a table does not exist"),
        ("('22018', \"Conversion failed when converting the varchar value 'Vennick' to data type int.\")", "type"),
        ("('28000', \"Login failed for user 'Vennick'. (18456)\")", "login was refused"),
        ('ORA-00904: "Vennick": invalid identifier', r"\(ORA-00904\): a column does not exist"),
        ("ORA-00933: SQL command not properly ended near Vennick", "syntax error"),
        ("002003 (42S02): SQL compilation error:\nObject 'Vennick' does not exist or not authorized.", "schema"),
        ("400 Unrecognized name: Vennick at [1:8]", "a column does not exist"),
        ("[CAST_INVALID_INPUT] The value 'Vennick' of the type STRING cannot be cast", "type"),
        ("Vennick", "Exception in a query$"),
    ],
)
def test_vendor_error_names_the_cause_and_quotes_no_value(message, expected):
    url = sa.make_url("mssql://reader:hunter2@127.0.0.1/notes")
    with pytest.raises(ChartsiftError, match=expected) as error, sanitize_database_errors(url, "source"):
        raise sa.exc.DBAPIError("SELECT 1", {}, Exception(message))
    assert not re.search("Vennick|hunter2", str(error.value))
