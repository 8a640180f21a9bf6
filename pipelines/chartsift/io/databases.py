"""Connect to a database, and report its errors without a password or a cell value."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

import sqlalchemy as sa

from chartsift.errors import ChartsiftError

_SQLITE_SUFFIXES = {".db", ".sqlite", ".sqlite3"}
_CONNECT_ARGUMENTS = {"sqlite": {"timeout": 600}, "postgresql": {"connect_timeout": 20}}
# SQLSTATE classes whose messages name connections, objects or resources. Those of other classes may quote a value.
_SAFE_SQLSTATE_CLASSES = ("08", "25", "28", "3D", "3F", "42", "53", "55", "57")
_SAFE_SQLITE_MESSAGE = re.compile(
    r"no such|unable to open|syntax error|not a database|locked|disk|readonly|ambiguous|malformed$"
)
_MISSING_TABLE_HINT = (
    "if it is in another schema, write `schema.name` in `table` or in a copy of the query, or make that schema the "
    "connection's default"
)
# The messages of SQL Server, Oracle, Snowflake, BigQuery and Databricks may quote a value, so they are only classified.
_CAUSE_PATTERNS = {
    "the login was refused; check the user name and the password or token": (
        r"Login failed|ORA-01017|Incorrect username or password|Invalid access token"
    ),
    f"a table does not exist or may not be read; {_MISSING_TABLE_HINT}": (
        r"Invalid object name|ORA-00942|does not exist or not authorized|does not have a current (database|schema)"
        r"|Not found: (Table|Dataset)|must be qualified with a dataset|TABLE_OR_VIEW_NOT_FOUND"
    ),
    "the user lacks a privilege": (
        r"permission was denied|ORA-01031|Insufficient privileges|Access Denied|INSUFFICIENT_PERMISSIONS"
    ),
    "a column does not exist; check `query` and `columns`": (
        r"Invalid column name|ORA-00904|invalid identifier|Unrecognized name|UNRESOLVED_COLUMN"
    ),
    "every column of `query` needs a name of its own": (
        r"No column name was specified|specified multiple times|ORA-00918|ambiguous column name|is ambiguous"
        r"|AMBIGUOUS_REFERENCE"
    ),
    "a value or a column has another type than the query expects": (
        r"Conversion failed|Error converting data type|ORA-(00932|01722|018\d\d)|is not recognized|"
        r"No matching signature|DATATYPE_MISMATCH|CAST_INVALID_INPUT"
    ),
    "a syntax error; `query` must be one SELECT that is valid as a subquery": (
        r"Incorrect syntax|ORDER BY clause is invalid|ORA-(009\d\d|03048|03049|32034)|(?i:syntax error)"
        r"|PARSE_SYNTAX_ERROR"
    ),
    "the session has no running warehouse; add `warehouse=` to the URL": r"No active warehouse",
    "the ODBC driver that the URL names is not installed": r"Can't open lib|Data source name not found",
    "the server did not answer; check the host, the port and the certificate": (
        r"Login timeout|TCP Provider|SSL Provider|ORA-125(14|41)|DPY-600[015]|Could not connect to Snowflake"
    ),
}
_ORACLE_CODE = re.compile(r"(ORA|DPY)-\d{4,5}\b")


def is_database(location: str) -> bool:
    return "://" in location or Path(location).suffix.lower() in _SQLITE_SUFFIXES


def parse_url(location: str, role: str) -> sa.URL:
    """`role` names the database in errors, such as "source"."""
    if "://" not in location:
        if re.search(r":.*@|password=", location):
            raise ChartsiftError(f"the {role} is neither a path nor a URL such as postgresql://user:password@host/name")
        return sa.URL.create("sqlite", database=str(Path(location).expanduser()))
    try:
        url = sa.make_url(location)
    except sa.exc.ArgumentError, ValueError:
        raise ChartsiftError(f"the {role} is not a URL such as postgresql://user:password@host:5432/name") from None
    if "@" in f"{url.host}{'' if url.drivername.startswith('sqlite') else url.database}":
        raise ChartsiftError(f"the {role}'s URL has a second '@'; write one in a password as %40")
    return url.set(drivername="postgresql+psycopg") if url.drivername in {"postgres", "postgresql"} else url


def redact_url(url: sa.URL) -> str:
    """Omit the password, and the query string, where drivers also accept one."""
    return str(url.database) if url.get_backend_name() == "sqlite" else url.set(query={}).render_as_string()


def create_engine(url: sa.URL, role: str, reuses_connections: bool = False) -> sa.Engine:
    """A reused connection is tested first, since a server or a firewall may have closed it while it was idle."""
    arguments = _CONNECT_ARGUMENTS.get(url.get_backend_name(), {})
    pool_class = sa.QueuePool if reuses_connections else sa.NullPool
    try:
        return sa.create_engine(
            url, hide_parameters=True, poolclass=pool_class, pool_pre_ping=reuses_connections, connect_args=arguments
        )
    except sa.exc.ArgumentError, ImportError:
        raise ChartsiftError(
            f"the {role} needs a SQLAlchemy driver for {url.drivername}, which is not installed"
        ) from None


@contextmanager
def sanitize_database_errors(url: sa.URL, role: str) -> Iterator[None]:
    try:
        yield
    except sa.exc.DBAPIError as error:
        raise ChartsiftError(f"the {role} {redact_url(url)}: {_describe_database_error(error, url)}") from None


def _describe_database_error(error: sa.exc.DBAPIError, url: sa.URL) -> str:
    message = str(error.orig).partition("\n")[0]
    sqlstate = getattr(error.orig, "sqlstate", None)
    backend = url.get_backend_name()
    if backend == "sqlite" and _SAFE_SQLITE_MESSAGE.search(message) and "decode" not in message:
        return message
    if backend == "postgresql" and (
        sqlstate.startswith(_SAFE_SQLSTATE_CLASSES) if sqlstate else isinstance(error, sa.exc.OperationalError)
    ):
        message = message.replace(url.password, "***") if url.password else message
        if sqlstate == "42P01":
            return f"{message}; {_MISSING_TABLE_HINT}, as `?options=-csearch_path%3Dcdm` in the URL does"
        return message
    description = f"{type(error.orig).__name__} {'in a query' if error.statement else 'on connecting'}"
    if oracle_code := _ORACLE_CODE.match(message):
        description += f" ({oracle_code[0]})"
    elif sqlstate:
        description += f" (SQLSTATE {sqlstate})"
    causes = (cause for cause, pattern in _CAUSE_PATTERNS.items() if re.search(pattern, str(error.orig)))
    return ": ".join([description, *islice(causes, 1)])
