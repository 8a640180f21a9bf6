"""Alembic's entry point. It uses the caller's connection, and so runs under the caller's lock and transaction."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], version_table="etl_version")
context.run_migrations()
