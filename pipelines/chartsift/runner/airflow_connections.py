"""Read the warehouse, the output and the key from Airflow Connections, inside the tasks that need them."""

from typing import TYPE_CHECKING

import sqlalchemy as sa
from pydantic import SecretStr

from chartsift.errors import ChartsiftError
from chartsift.settings import Settings, load_settings

if TYPE_CHECKING:
    from airflow.sdk import Connection


def load_connected_settings(*names: str) -> Settings:
    """Replace each of the settings `names` with the Connection that `<name>_connection` gives, if that is set."""
    settings, values = load_settings(), {}
    for name in names:
        if connection_id := getattr(settings, f"{name}_connection"):
            connection = _get_connection(connection_id, name)
            value = connection.password if name == "secret" else format_url(connection)
            if not value:
                raise ChartsiftError(f"setting {name}_connection: the Connection has no password, which is the key")
            values[name] = SecretStr(value)
    return settings.model_copy(update=values)


def _get_connection(connection_id: str, name: str) -> Connection:
    from airflow.sdk import Connection
    from airflow.sdk.exceptions import AirflowNotFoundException

    try:
        connection: Connection = Connection.get(connection_id)
    except AirflowNotFoundException:
        raise ChartsiftError(f"setting {name}_connection: Airflow has no Connection with that id") from None
    return connection


def format_url(connection: Connection) -> str:
    """Build a SQLAlchemy URL. `Connection.get_uri` is Airflow's own format, which escapes other characters."""
    extras = dict(connection.extra_dejson)
    scheme = extras.pop("sqlalchemy_scheme", connection.conn_type)
    if scheme == "sqlite":
        return f"sqlite:///{connection.host or connection.schema}"
    parameters = {name: str(value) for name, value in extras.items() if value not in (None, "")}
    address = (connection.host or None, connection.port, connection.schema or None)
    url = sa.URL.create(scheme, connection.login or None, connection.password or None, *address, parameters)
    return url.render_as_string(hide_password=False)
