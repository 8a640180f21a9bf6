"""Add a section and a confidence to findings, the years since quitting, and the mentions of a site's concepts."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_SECTION_COMMENT = "The kind of section, such as family, history, social, assessment or advice. Null if none."
_CONFIDENCE_COMMENT = "The probability that the assertion or status is right. Null in the oldest rows."
_INDEX_COLUMNS = {
    "smoking": ["note_date", "status", "pack_years"],
    "alcohol": ["note_date", "status"],
    "stroke_risk_factors": ["factor", "holder", "assertion", "note_date"],
    "concept_mentions": ["concept", "holder", "assertion", "note_date"],
}
_CHANGED_COMMENTS = {
    ("smoking", "quit_year"): (
        "The calendar year of stopping, not shifted. If computed from a duration, it may be off by one."
    ),
    ("alcohol", "heavy"): (
        "At least 15 drinks of 14 g a week for men, or 8 for women (NIAAA's weekly limit); "
        "as stated if there is no weekly amount. Null where an unknown sex would decide."
    ),
}


def upgrade() -> None:
    comment = "From stopping to the note: as stated, or from a stated year, rounded up."
    op.add_column("smoking", sa.Column("years_since_quit", sa.Double(), comment=comment))
    for table in ("smoking", "alcohol", "stroke_risk_factors"):
        op.add_column(table, sa.Column("confidence", sa.Double(), comment=_CONFIDENCE_COMMENT))
        op.drop_index(f"{table}_by_patient_id", table)
    for table in ("smoking", "alcohol", "occupations", "stroke_risk_factors", "entities"):
        op.add_column(table, sa.Column("section", sa.Text(), comment=_SECTION_COMMENT))
    _create_concept_mentions()
    for table, columns in _INDEX_COLUMNS.items():
        op.create_index(f"{table}_by_patient_id", table, ["patient_id", *columns, "confidence", "section"])
    if op.get_bind().dialect.supports_comments:
        for (table, column), comment in _CHANGED_COMMENTS.items():
            op.alter_column(table, column, comment=comment)


def _create_concept_mentions() -> None:
    columns = [
        ("note_id", sa.Text, False, "The note's pseudonym, or its source id under keep_ids."),
        ("patient_id", sa.Text, False, "The patient's pseudonym, or the source id under keep_ids."),
        ("note_date", sa.Date, True, "The note's date, moved by the patient's own offset unless keep_ids is set."),
        ("concept", sa.Text, False, "The concept's name."),
        ("icd10", sa.Text, True, "The concept's ICD-10 code, if it has one."),
        ("assertion", sa.Text, False, "What the note says of it."),
        ("holder", sa.Text, False, "Whose it is."),
        ("historical", sa.Boolean, False, "It is told as history."),
        ("confidence", sa.Double, True, _CONFIDENCE_COMMENT),
        ("section", sa.Text, True, _SECTION_COMMENT),
        ("start_offset", sa.Integer, False, "Where the mention starts in the source text, in code points from 0."),
        ("end_offset", sa.Integer, False, "Where the mention ends, exclusive."),
        ("evidence", sa.Text, True, "The de-identified text around the mention."),
    ]
    op.create_table(
        "concept_mentions",
        *(
            sa.Column(name, sql_type, nullable=nullable, comment=comment)
            for name, sql_type, nullable, comment in columns
        ),
        sa.PrimaryKeyConstraint("note_id", "concept", "start_offset", name="concept_mentions_key"),
        comment="One row for each mention of a concept in the site's `concepts.yaml`, or of systemic thromboembolism.",
        sqlite_with_rowid=False,
    )
