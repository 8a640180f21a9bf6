"""Statements over many ids, in batches that stay under the databases' parameter limits."""

from collections.abc import Iterable, Iterator
from itertools import batched
from typing import Any

import sqlalchemy as sa

_ID_BATCH_SIZE = 2000


def filter_in_batches(column: sa.ColumnElement[Any], ids: Iterable[str]) -> Iterator[sa.ColumnElement[bool]]:
    return (column.in_(batch) for batch in batched(ids, _ID_BATCH_SIZE))


def select_existing(connection: sa.Connection, column: sa.ColumnElement[Any], ids: Iterable[str]) -> set[str]:
    """Return the `ids` that occur in `column`."""
    if connection.execute(sa.select(column).limit(1)).first() is None:
        # The usual case for the tables of forgotten ids, where binding `ids` would be most of the cost.
        return set()
    predicates = filter_in_batches(column, ids)
    return {value for predicate in predicates for value in connection.scalars(sa.select(column).where(predicate))}


def delete_rows(connection: sa.Connection, column: sa.Column[Any], ids: Iterable[str]) -> int:
    """Return the number of rows deleted."""
    predicates = filter_in_batches(column, ids)
    return sum(connection.execute(column.table.delete().where(predicate)).rowcount for predicate in predicates)
