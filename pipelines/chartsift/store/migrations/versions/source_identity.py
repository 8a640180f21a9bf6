"""Keep a note's last good version beside a failure, forget notes by id, and track cohort members by source."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    for name, comment in {
        "set_aside_reason": "Why the latest version was set aside. The other columns describe the last good one.",
        "text_digest": "A keyed digest of the text alone.",
        "timezone": "The time zone in which updated_at was read.",
    }.items():
        op.add_column("etl_notes", sa.Column(name, sa.Text(), comment=comment))
    # Rows without a note id were stored under their digest. They name no note, so no run could resolve them.
    op.execute("DELETE FROM etl_notes WHERE note_id = digest")
    op.execute("UPDATE etl_notes SET set_aside_reason = reason, reason = NULL WHERE outcome = 'set_aside'")
    op.create_table(
        "etl_forgotten_notes",
        sa.Column("note_id", sa.Text(), nullable=False, comment="Always a pseudonym."),
        sa.PrimaryKeyConstraint("note_id", name="etl_forgotten_notes_key"),
        comment="Notes that are kept out, under any patient id.",
        sqlite_with_rowid=False,
    )
    op.create_table(
        "etl_scope_members",
        sa.Column("scope", sa.Text(), nullable=False),
        sa.Column("patient_id", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("scope", "patient_id", name="etl_scope_members_key"),
        comment="The cohort members whose notes are read up to a scope's watermark.",
        sqlite_with_rowid=False,
    )
