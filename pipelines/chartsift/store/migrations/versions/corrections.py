"""Add the reviewers' corrections, and the rows that they replace."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "etl_corrections",
        sa.Column("note_id", sa.Text(), nullable=False),
        sa.Column("correction_id", sa.Integer(), nullable=False, autoincrement=False),
        sa.Column("patient_id", sa.Text(), nullable=False),
        sa.Column("subject", sa.Text(), nullable=False, comment="A digest of what was reviewed."),
        sa.Column("action", sa.Text(), nullable=False, comment="JSON: the change to the note's rows."),
        sa.Column("digest", sa.Text(), nullable=False, comment="As in etl_notes, for the reviewed version."),
        sa.Column("text_digest", sa.Text()),
        sa.Column("state", sa.Text(), nullable=False, comment="active, lapsed or undone."),
        sa.Column("reviewer", sa.Text(), nullable=False),
        sa.Column("applied_at", sa.DateTime(), nullable=False, comment="UTC."),
        sa.Column("undone_by", sa.Text()),
        sa.Column("undone_at", sa.DateTime()),
        sa.PrimaryKeyConstraint("note_id", "correction_id", name="etl_corrections_key"),
        comment="One row for each reviewer's correction and each note that it covers.",
        sqlite_with_rowid=False,
    )
    for column in ("correction_id", "patient_id", "subject"):
        op.create_index(f"etl_corrections_by_{column}", "etl_corrections", [column])
    op.create_table(
        "etl_original_rows",
        *(sa.Column(name, sa.Text(), nullable=False) for name in ("note_id", "table_name", "patient_id", "rows_json")),
        sa.PrimaryKeyConstraint("note_id", "table_name", name="etl_original_rows_key"),
        comment="The extracted rows that corrections replaced.",
        sqlite_with_rowid=False,
    )
