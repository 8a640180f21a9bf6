"""The output's tables for SQLAlchemy. A change here needs a migration."""

from datetime import date
from typing import Any

import sqlalchemy as sa

from chartsift.schema.tables import TABLES, Table

metadata = sa.MetaData(naming_convention={"ix": "%(table_name)s_by_%(column_0_name)s", "pk": "%(table_name)s_key"})

SQL_TYPES: dict[type, type[sa.types.TypeEngine[Any]]] = {
    str: sa.Text,
    int: sa.Integer,
    float: sa.Double,
    bool: sa.Boolean,
    date: sa.Date,
}
# Covering indexes for the lookups of the patient views.
_PATIENT_INDEX_COLUMNS = {
    "smoking": ("note_date", "status", "pack_years", "confidence", "section"),
    "alcohol": ("note_date", "status", "confidence", "section"),
    "occupations": ("holder", "kind", "note_date", "historical", "isco_code"),
    "stroke_risk_factors": ("factor", "holder", "assertion", "note_date", "confidence", "section"),
    "concept_mentions": ("concept", "holder", "assertion", "note_date", "confidence", "section"),
    "notes": ("note_date", "note_id", "sex", "age"),
}


def _define_table(name: str, comment: str, *schema_items: sa.schema.SchemaItem) -> sa.Table:
    # SQLite's row ids would reveal the order in which notes arrived.
    return sa.Table(name, metadata, *schema_items, comment=comment, sqlite_with_rowid=False)


def _define_published_table(table: Table) -> sa.Table:
    columns = (
        sa.Column(column.name, SQL_TYPES[column.type], nullable=not column.required, comment=column.doc)
        for column in table.columns
    )
    index = sa.Index(None, "patient_id", *_PATIENT_INDEX_COLUMNS.get(table.name, ("note_date",)))
    return _define_table(table.name, table.doc, *columns, sa.PrimaryKeyConstraint(*table.key), index)


def _define_text_column(
    name: str, comment: str | None = None, *, key: bool = False, nullable: bool = False
) -> sa.Column[str]:
    return sa.Column(name, sa.Text, primary_key=key, nullable=nullable, comment=comment)


published = {table.name: _define_published_table(table) for table in TABLES}
cohort_members = _define_table(
    "cohort_members",
    "The patients of each named cohort, as of its last run.",
    _define_text_column("cohort", "The cohort's name in the settings.", key=True),
    _define_text_column("patient_id", "As in the other tables.", key=True),
)
isco_groups = _define_table(
    "isco_groups",
    "ISCO-08's major and sub-major groups. Join on the first one or two digits of a code.",
    _define_text_column("isco_code", "One or two digits.", key=True),
    _define_text_column("title", "The group's English title."),
)
factors = _define_table(
    "factors",
    "The stroke risk factors.",
    _define_text_column("factor", "As in stroke_risk_factors.", key=True),
    _define_text_column("icd10", "Its usual ICD-10 category."),
)
ledger = _define_table(
    "etl_notes",
    "What was last done with each note.",
    _define_text_column("note_id", key=True),
    sa.Column("patient_id", sa.Text, index=True),
    _define_text_column("source", "A keyed digest of where the note came from."),
    _define_text_column("digest", "A keyed digest of all the note's input fields."),
    _define_text_column("fingerprint"),
    _define_text_column("outcome", "read, set_aside, excluded or deleted."),
    _define_text_column("reason", nullable=True),
    sa.Column("source_version", sa.BigInteger, nullable=False, comment="updated_at, behind a keyed offset."),
    sa.Column("read_version", sa.BigInteger, nullable=False, comment="When it was read, behind a keyed offset."),
    _define_text_column(
        "set_aside_reason",
        "Why the latest version was set aside. The other columns describe the last good one.",
        nullable=True,
    ),
    _define_text_column("text_digest", "A keyed digest of the text alone.", nullable=True),
    _define_text_column("timezone", "The time zone in which updated_at was read.", nullable=True),
)
corrections = _define_table(
    "etl_corrections",
    "One row for each reviewer's correction and each note that it covers.",
    _define_text_column("note_id", key=True),
    sa.Column("correction_id", sa.Integer, primary_key=True, autoincrement=False, index=True),
    sa.Column("patient_id", sa.Text, nullable=False, index=True),
    sa.Column("subject", sa.Text, nullable=False, index=True, comment="A digest of what was reviewed."),
    _define_text_column("action", "JSON: the change to the note's rows."),
    _define_text_column("digest", "As in etl_notes, for the reviewed version."),
    _define_text_column("text_digest", nullable=True),
    _define_text_column("state", "active, lapsed or undone."),
    _define_text_column("reviewer"),
    sa.Column("applied_at", sa.DateTime, nullable=False, comment="UTC."),
    _define_text_column("undone_by", nullable=True),
    sa.Column("undone_at", sa.DateTime),
)
original_rows = _define_table(
    "etl_original_rows",
    "The extracted rows that corrections replaced.",
    _define_text_column("note_id", key=True),
    _define_text_column("table_name", key=True),
    _define_text_column("patient_id"),
    _define_text_column("rows_json"),
)
forgotten_patients = _define_table(
    "etl_forgotten", "Patients who are kept out.", _define_text_column("patient_id", "Always a pseudonym.", key=True)
)
forgotten_notes = _define_table(
    "etl_forgotten_notes",
    "Notes that are kept out, under any patient id.",
    _define_text_column("note_id", "Always a pseudonym.", key=True),
)
scope_members = _define_table(
    "etl_scope_members",
    "The cohort members whose notes are read up to a scope's watermark.",
    _define_text_column("scope", key=True),
    _define_text_column("patient_id", key=True),
)
state = _define_table(
    "etl_state",
    "The key's check value, watermarks and the like.",
    _define_text_column("name", key=True),
    _define_text_column("value"),
)
runs = _define_table(
    "etl_runs",
    "One row for each run.",
    _define_text_column("run_id", key=True),
    _define_text_column("kind", "nightly or backfill."),
    _define_text_column("status", "running, succeeded or failed."),
    sa.Column("started_at", sa.DateTime, nullable=False, comment="UTC."),
    sa.Column("finished_at", sa.DateTime),
    _define_text_column("fingerprint"),
    _define_text_column("summary", "JSON: the funnel, the device, the checks and any warnings.", nullable=True),
)
