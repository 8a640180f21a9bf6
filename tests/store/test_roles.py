"""`sql/roles.sql` on a PostgreSQL server with several outputs."""

import re

import psycopg
import pytest

from chartsift.schema.tables import TABLES
from chartsift.store.views import VIEWS
from support import ROOT, Site

SHARED_ROLES = ("chartsift_analyst", "chartsift_evidence")


@pytest.fixture
def create_output(new_postgres):
    """Return a factory of connections to new outputs. The shared roles are dropped afterwards."""
    connections = []

    def create(schema=None, url=None, **settings):
        site = Site(new_postgres(), url or new_postgres())
        if schema:
            site.query_output(f"CREATE SCHEMA {schema}")
            site.output += f"?options=-csearch_path%3D{schema}"
        site.add_note("a", "Smokes.")
        site.run(**settings)
        connections.append(psycopg.connect(site.output.replace("+psycopg", ""), autocommit=True))
        return connections[-1]

    yield create
    for connection in connections:
        connection.execute(f"RESET ROLE; DROP OWNED BY {', '.join(SHARED_ROLES)}")
    connections[0].execute(f"DROP ROLE {', '.join(SHARED_ROLES)}")
    for connection in connections:
        connection.close()


def apply_roles(connection):
    """Return the output's analyst role."""
    notices = []
    connection.add_notice_handler(lambda notice: notices.append(notice.message_primary))
    connection.execute((ROOT / "sql/roles.sql").read_text())
    return re.search(r"\w+_analyst", notices[-1])[0]


def can_execute(connection, role, statement):
    connection.execute(f"SET ROLE {role}")
    try:
        connection.execute(statement)
    except psycopg.errors.InsufficientPrivilege, psycopg.errors.UndefinedTable:
        return False
    finally:
        connection.execute("RESET ROLE")
    return True


def test_analyst_reads_values_but_no_evidence_or_ledger(create_output):
    connection = create_output()
    assert apply_roles(connection) == apply_roles(connection) == "chartsift_analyst"
    allowed = [path.read_text() for path in (ROOT / "sql/queries").glob("*.sql")]
    allowed += [f"SELECT * FROM {view.name}" for view in VIEWS] + [f"SELECT note_id FROM {t.name}" for t in TABLES]
    assert all(can_execute(connection, "chartsift_analyst", statement) for statement in allowed)
    denied = ["SELECT evidence FROM smoking", "SELECT text FROM notes", "SELECT 1 FROM etl_notes", "DELETE FROM notes"]
    assert not any(can_execute(connection, "chartsift_analyst", statement) for statement in denied)
    assert can_execute(connection, "chartsift_evidence", "SELECT evidence FROM smoking")


def test_grants_do_not_cross_outputs(create_output, new_postgres):
    url = new_postgres()
    outputs = [create_output(keep_ids=True), create_output("one", url), create_output("two", url), create_output()]
    roles = list(map(apply_roles, outputs))
    assert roles[1] == "chartsift_analyst"
    assert list(map(apply_roles, outputs)) == roles
    for role, expected_output in zip(roles, outputs, strict=True):
        readable = [output for output in outputs if can_execute(output, role, "SELECT note_id FROM notes")]
        assert readable == [expected_output]


def test_existing_shared_grants_are_revoked_from_an_identified_output(create_output):
    pseudonymised, identified = create_output(), create_output(keep_ids=True)
    apply_roles(pseudonymised)
    identified.execute("GRANT SELECT (note_id) ON notes TO chartsift_analyst")
    apply_roles(identified)
    assert not can_execute(identified, "chartsift_analyst", "SELECT note_id FROM notes")
    assert apply_roles(pseudonymised) == "chartsift_analyst"
