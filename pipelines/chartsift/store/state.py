"""The key-value table `etl_state`."""

import sqlalchemy as sa

from chartsift.store import schema


def get_state(connection: sa.Connection, name: str) -> str | None:
    value: str | None = connection.scalar(sa.select(schema.state.c.value).where(schema.state.c.name == name))
    return value


def list_state(connection: sa.Connection, prefix: str) -> list[str]:
    """Return the values whose names start with `prefix`."""
    return list(connection.scalars(sa.select(schema.state.c.value).where(schema.state.c.name.startswith(prefix))))


def set_state(connection: sa.Connection, name: str, value: str | None) -> None:
    """A `value` of None deletes the entry."""
    connection.execute(schema.state.delete().where(schema.state.c.name == name))
    if value is not None:
        connection.execute(schema.state.insert().values(name=name, value=value))
