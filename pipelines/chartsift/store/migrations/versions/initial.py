"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "alcohol",
        sa.Column(
            "note_id", sa.Text(), nullable=False, comment="The note's pseudonym, or its source id under keep_ids."
        ),
        sa.Column(
            "patient_id", sa.Text(), nullable=False, comment="The patient's pseudonym, or the source id under keep_ids."
        ),
        sa.Column(
            "note_date",
            sa.Date(),
            nullable=True,
            comment="The note's date, moved by the patient's own offset unless keep_ids is set.",
        ),
        sa.Column("status", sa.Text(), nullable=False, comment="As for smoking."),
        sa.Column(
            "drinks_per_week",
            sa.Double(),
            nullable=True,
            comment="Drinks or units as counted, or volumes in the language's standard drinks.",
        ),
        sa.Column("grams_per_week", sa.Double(), nullable=True, comment="Grams of ethanol, stated or converted."),
        sa.Column("sessions_per_week", sa.Double(), nullable=True, comment="Drinking occasions."),
        sa.Column(
            "heavy",
            sa.Boolean(),
            nullable=True,
            comment="By NIAAA's weekly limits, or as stated. Null where an unknown sex would decide.",
        ),
        sa.Column(
            "binge",
            sa.Boolean(),
            nullable=True,
            comment="By NIAAA's limits for one occasion, or as stated. Null where an unknown sex would decide.",
        ),
        sa.Column(
            "use_disorder",
            sa.Boolean(),
            nullable=True,
            comment="Abuse, dependence or alcoholism, now or in the past. False if denied.",
        ),
        sa.Column(
            "beverages", sa.Text(), nullable=True, comment="The kinds named, in alphabetical order with commas between."
        ),
        sa.Column(
            "start_offset",
            sa.Integer(),
            nullable=False,
            comment="Where the mention starts in the source text, in code points from 0.",
        ),
        sa.Column("end_offset", sa.Integer(), nullable=False, comment="Where the mention ends, exclusive."),
        sa.Column("evidence", sa.Text(), nullable=True, comment="The de-identified text around the mention."),
        sa.PrimaryKeyConstraint("note_id", name=op.f("alcohol_key")),
        comment="One row for each note that speaks of the patient's drinking.",
        sqlite_with_rowid=False,
    )
    op.create_index(op.f("alcohol_by_patient_id"), "alcohol", ["patient_id", "note_date", "status"], unique=False)
    op.create_table(
        "cohort_members",
        sa.Column("cohort", sa.Text(), nullable=False, comment="The cohort's name in the settings."),
        sa.Column("patient_id", sa.Text(), nullable=False, comment="As in the other tables."),
        sa.PrimaryKeyConstraint("cohort", "patient_id", name=op.f("cohort_members_key")),
        comment="The patients of each named cohort, as of its last run.",
        sqlite_with_rowid=False,
    )
    op.create_table(
        "entities",
        sa.Column(
            "note_id", sa.Text(), nullable=False, comment="The note's pseudonym, or its source id under keep_ids."
        ),
        sa.Column(
            "patient_id", sa.Text(), nullable=False, comment="The patient's pseudonym, or the source id under keep_ids."
        ),
        sa.Column(
            "note_date",
            sa.Date(),
            nullable=True,
            comment="The note's date, moved by the patient's own offset unless keep_ids is set.",
        ),
        sa.Column("model", sa.Text(), nullable=False, comment="The model's name in the settings."),
        sa.Column("label", sa.Text(), nullable=False, comment="The model's label."),
        sa.Column("text", sa.Text(), nullable=False, comment="The mention's words, de-identified."),
        sa.Column("assertion", sa.Text(), nullable=False, comment="What the note says of it."),
        sa.Column("holder", sa.Text(), nullable=False, comment="Whose it is."),
        sa.Column("historical", sa.Boolean(), nullable=False, comment="It is told as history."),
        sa.Column(
            "confidence",
            sa.Double(),
            nullable=False,
            comment="The model's probability for the mention, or 1 if a rule found it.",
        ),
        sa.Column("body_region", sa.Text(), nullable=True, comment="The one region that its words name."),
        sa.Column("size_mm", sa.Double(), nullable=True, comment="The largest length in its words, in millimetres."),
        sa.Column("evolution", sa.Text(), nullable=True, comment="The course that its words tell."),
        sa.Column(
            "start_offset",
            sa.Integer(),
            nullable=False,
            comment="Where the mention starts in the source text, in code points from 0.",
        ),
        sa.Column("end_offset", sa.Integer(), nullable=False, comment="Where the mention ends, exclusive."),
        sa.Column("evidence", sa.Text(), nullable=True, comment="The de-identified text around the mention."),
        sa.PrimaryKeyConstraint("note_id", "model", "label", "start_offset", name=op.f("entities_key")),
        comment="One row for each mention that a site's own model finds.",
        sqlite_with_rowid=False,
    )
    op.create_index(op.f("entities_by_patient_id"), "entities", ["patient_id", "note_date"], unique=False)
    op.create_table(
        "etl_forgotten",
        sa.Column("patient_id", sa.Text(), nullable=False, comment="Always a pseudonym."),
        sa.PrimaryKeyConstraint("patient_id", name=op.f("etl_forgotten_key")),
        comment="Patients who are kept out.",
        sqlite_with_rowid=False,
    )
    op.create_table(
        "etl_notes",
        sa.Column("note_id", sa.Text(), nullable=False),
        sa.Column("patient_id", sa.Text(), nullable=True),
        sa.Column("source", sa.Text(), nullable=False, comment="A keyed digest of where the note came from."),
        sa.Column("digest", sa.Text(), nullable=False, comment="A keyed digest of all the note's input fields."),
        sa.Column("fingerprint", sa.Text(), nullable=False),
        sa.Column("outcome", sa.Text(), nullable=False, comment="read, set_aside, excluded or deleted."),
        sa.Column("reason", sa.Text(), nullable=True),
        sa.Column("source_version", sa.BigInteger(), nullable=False, comment="updated_at, behind a keyed offset."),
        sa.Column("read_version", sa.BigInteger(), nullable=False, comment="When it was read, behind a keyed offset."),
        sa.PrimaryKeyConstraint("note_id", name=op.f("etl_notes_key")),
        comment="What was last done with each note.",
        sqlite_with_rowid=False,
    )
    op.create_index(op.f("etl_notes_by_patient_id"), "etl_notes", ["patient_id"], unique=False)
    op.create_table(
        "etl_runs",
        sa.Column("run_id", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False, comment="nightly or backfill."),
        sa.Column("status", sa.Text(), nullable=False, comment="running, succeeded or failed."),
        sa.Column("started_at", sa.DateTime(), nullable=False, comment="UTC."),
        sa.Column("finished_at", sa.DateTime(), nullable=True),
        sa.Column("fingerprint", sa.Text(), nullable=False),
        sa.Column(
            "summary", sa.Text(), nullable=True, comment="JSON: the funnel, the device, the checks and any warnings."
        ),
        sa.PrimaryKeyConstraint("run_id", name=op.f("etl_runs_key")),
        comment="One row for each run.",
        sqlite_with_rowid=False,
    )
    op.create_table(
        "etl_state",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("value", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("name", name=op.f("etl_state_key")),
        comment="The key's check value, watermarks and the like.",
        sqlite_with_rowid=False,
    )
    op.create_table(
        "factors",
        sa.Column("factor", sa.Text(), nullable=False, comment="As in stroke_risk_factors."),
        sa.Column("icd10", sa.Text(), nullable=False, comment="Its usual ICD-10 category."),
        sa.PrimaryKeyConstraint("factor", name=op.f("factors_key")),
        comment="The stroke risk factors.",
        sqlite_with_rowid=False,
    )
    op.create_table(
        "isco_groups",
        sa.Column("isco_code", sa.Text(), nullable=False, comment="One or two digits."),
        sa.Column("title", sa.Text(), nullable=False, comment="The group's English title."),
        sa.PrimaryKeyConstraint("isco_code", name=op.f("isco_groups_key")),
        comment="ISCO-08's major and sub-major groups. Join on the first one or two digits of a code.",
        sqlite_with_rowid=False,
    )
    op.create_table(
        "note_priority",
        sa.Column(
            "note_id", sa.Text(), nullable=False, comment="The note's pseudonym, or its source id under keep_ids."
        ),
        sa.Column(
            "patient_id", sa.Text(), nullable=False, comment="The patient's pseudonym, or the source id under keep_ids."
        ),
        sa.Column(
            "note_date",
            sa.Date(),
            nullable=True,
            comment="The note's date, moved by the patient's own offset unless keep_ids is set.",
        ),
        sa.Column("priority", sa.Text(), nullable=False, comment="The likeliest of the model's classes."),
        sa.Column("probability", sa.Double(), nullable=False, comment="The model's probability for that class."),
        sa.Column("probabilities", sa.Text(), nullable=False, comment="Every class's probability, as a JSON object."),
        sa.PrimaryKeyConstraint("note_id", name=op.f("note_priority_key")),
        comment="One row for each note read, only where the settings name a site's own `priority_model`.",
        sqlite_with_rowid=False,
    )
    op.create_index(op.f("note_priority_by_patient_id"), "note_priority", ["patient_id", "note_date"], unique=False)
    op.create_table(
        "notes",
        sa.Column(
            "note_id", sa.Text(), nullable=False, comment="The note's pseudonym, or its source id under keep_ids."
        ),
        sa.Column(
            "patient_id", sa.Text(), nullable=False, comment="The patient's pseudonym, or the source id under keep_ids."
        ),
        sa.Column(
            "note_date",
            sa.Date(),
            nullable=True,
            comment="The note's date, moved by the patient's own offset unless keep_ids is set.",
        ),
        sa.Column(
            "encounter_id",
            sa.Text(),
            nullable=True,
            comment="The encounter's pseudonym, or its source id under keep_ids.",
        ),
        sa.Column("note_type", sa.Text(), nullable=True, comment="The source's note type, de-identified."),
        sa.Column("language", sa.Text(), nullable=False, comment="The code of the language pack that read the note."),
        sa.Column("sex", sa.Text(), nullable=True, comment="The patient's sex, from the source."),
        sa.Column("age", sa.Integer(), nullable=True, comment="Years at the note's date; 90 stands for 90 or more."),
        sa.Column(
            "fingerprint",
            sa.Text(),
            nullable=False,
            comment="Identifies the rules, model and settings that read the note.",
        ),
        sa.Column("text", sa.Text(), nullable=True, comment="The whole de-identified note, only under store_text."),
        sa.PrimaryKeyConstraint("note_id", name=op.f("notes_key")),
        comment="One row for each note read, with findings or not.",
        sqlite_with_rowid=False,
    )
    op.create_index(
        op.f("notes_by_patient_id"), "notes", ["patient_id", "note_date", "note_id", "sex", "age"], unique=False
    )
    op.create_table(
        "occupations",
        sa.Column(
            "note_id", sa.Text(), nullable=False, comment="The note's pseudonym, or its source id under keep_ids."
        ),
        sa.Column(
            "patient_id", sa.Text(), nullable=False, comment="The patient's pseudonym, or the source id under keep_ids."
        ),
        sa.Column(
            "note_date",
            sa.Date(),
            nullable=True,
            comment="The note's date, moved by the patient's own offset unless keep_ids is set.",
        ),
        sa.Column("text", sa.Text(), nullable=False, comment="The mention's words, de-identified."),
        sa.Column("kind", sa.Text(), nullable=False, comment="What is named."),
        sa.Column("holder", sa.Text(), nullable=False, comment="Whose it is."),
        sa.Column("historical", sa.Boolean(), nullable=False, comment="A past job or status."),
        sa.Column("employment_status", sa.Text(), nullable=True, comment="The normalised status."),
        sa.Column(
            "isco_code",
            sa.Text(),
            nullable=True,
            comment="A profession's ISCO-08 code: four digits, or fewer where the coder is unsure.",
        ),
        sa.Column(
            "esco_code",
            sa.Text(),
            nullable=True,
            comment="A finer code within that group, only where `esco_files` is set.",
        ),
        sa.Column("isco_confidence", sa.Double(), nullable=True, comment="The coder's probability for that code."),
        sa.Column(
            "confidence",
            sa.Double(),
            nullable=False,
            comment="The model's probability for the mention, or 1 if a rule found it.",
        ),
        sa.Column(
            "start_offset",
            sa.Integer(),
            nullable=False,
            comment="Where the mention starts in the source text, in code points from 0.",
        ),
        sa.Column("end_offset", sa.Integer(), nullable=False, comment="Where the mention ends, exclusive."),
        sa.Column("evidence", sa.Text(), nullable=True, comment="The de-identified text around the mention."),
        sa.PrimaryKeyConstraint("note_id", "start_offset", name=op.f("occupations_key")),
        comment="One row for each mention of a profession, an employment status or an activity.",
        sqlite_with_rowid=False,
    )
    op.create_index(
        op.f("occupations_by_patient_id"),
        "occupations",
        ["patient_id", "holder", "kind", "note_date", "historical", "isco_code"],
        unique=False,
    )
    op.create_table(
        "smoking",
        sa.Column(
            "note_id", sa.Text(), nullable=False, comment="The note's pseudonym, or its source id under keep_ids."
        ),
        sa.Column(
            "patient_id", sa.Text(), nullable=False, comment="The patient's pseudonym, or the source id under keep_ids."
        ),
        sa.Column(
            "note_date",
            sa.Date(),
            nullable=True,
            comment="The note's date, moved by the patient's own offset unless keep_ids is set.",
        ),
        sa.Column("status", sa.Text(), nullable=True, comment="Null where the note speaks only of other products."),
        sa.Column(
            "cigarettes_per_day",
            sa.Double(),
            nullable=True,
            comment="The current rate, or a former smoker's rate while smoking.",
        ),
        sa.Column("years_smoked", sa.Double(), nullable=True, comment="Years of smoking."),
        sa.Column("pack_years", sa.Double(), nullable=True, comment="As stated, or else from the rate and the years."),
        sa.Column(
            "quit_year", sa.Integer(), nullable=True, comment="The calendar year of stopping. It is not shifted."
        ),
        sa.Column(
            "cigar_or_pipe", sa.Boolean(), nullable=True, comment="The habit includes cigars, a pipe or a waterpipe."
        ),
        sa.Column(
            "smokeless",
            sa.Boolean(),
            nullable=True,
            comment="Uses chewing tobacco or snuff now. Null if not mentioned.",
        ),
        sa.Column("vape", sa.Boolean(), nullable=True, comment="Vapes now. Null if not mentioned."),
        sa.Column("cannabis", sa.Boolean(), nullable=True, comment="Uses cannabis now. Null if not mentioned."),
        sa.Column(
            "second_hand", sa.Boolean(), nullable=True, comment="Exposed to others' smoke. Null if not mentioned."
        ),
        sa.Column(
            "start_offset",
            sa.Integer(),
            nullable=False,
            comment="Where the mention starts in the source text, in code points from 0.",
        ),
        sa.Column("end_offset", sa.Integer(), nullable=False, comment="Where the mention ends, exclusive."),
        sa.Column("evidence", sa.Text(), nullable=True, comment="The de-identified text around the mention."),
        sa.PrimaryKeyConstraint("note_id", name=op.f("smoking_key")),
        comment="One row for each note that speaks of the patient's smoking or of a related product.",
        sqlite_with_rowid=False,
    )
    op.create_index(
        op.f("smoking_by_patient_id"), "smoking", ["patient_id", "note_date", "status", "pack_years"], unique=False
    )
    op.create_table(
        "stroke_risk_factors",
        sa.Column(
            "note_id", sa.Text(), nullable=False, comment="The note's pseudonym, or its source id under keep_ids."
        ),
        sa.Column(
            "patient_id", sa.Text(), nullable=False, comment="The patient's pseudonym, or the source id under keep_ids."
        ),
        sa.Column(
            "note_date",
            sa.Date(),
            nullable=True,
            comment="The note's date, moved by the patient's own offset unless keep_ids is set.",
        ),
        sa.Column("factor", sa.Text(), nullable=False, comment="The condition."),
        sa.Column("icd10", sa.Text(), nullable=False, comment="Its ICD-10 category, as exact as the mention allows."),
        sa.Column("assertion", sa.Text(), nullable=False, comment="What the note says of it."),
        sa.Column("holder", sa.Text(), nullable=False, comment="Whose it is."),
        sa.Column("historical", sa.Boolean(), nullable=False, comment="It is told as history."),
        sa.Column("stage", sa.Integer(), nullable=True, comment="Of hypertension, encephalopathy or heart failure."),
        sa.Column(
            "grade", sa.Integer(), nullable=True, comment="Of hypertension or obesity, or the degree of a heart block."
        ),
        sa.Column(
            "risk", sa.Integer(), nullable=True, comment="The cardiovascular risk class given with hypertension."
        ),
        sa.Column("type", sa.Text(), nullable=True, comment="Of diabetes or of stroke."),
        sa.Column("course", sa.Text(), nullable=True, comment="Of a stroke."),
        sa.Column("stenosis_percent", sa.Double(), nullable=True, comment="The narrowing; a range gives its midpoint."),
        sa.Column("vessel", sa.Text(), nullable=True, comment="The narrowed artery."),
        sa.Column("side", sa.Text(), nullable=True, comment="Of a stenosis or a stroke."),
        sa.Column(
            "start_offset",
            sa.Integer(),
            nullable=False,
            comment="Where the mention starts in the source text, in code points from 0.",
        ),
        sa.Column("end_offset", sa.Integer(), nullable=False, comment="Where the mention ends, exclusive."),
        sa.Column("evidence", sa.Text(), nullable=True, comment="The de-identified text around the mention."),
        sa.PrimaryKeyConstraint("note_id", "start_offset", name=op.f("stroke_risk_factors_key")),
        comment="One row for each mention of stroke or of one of its risk factors.",
        sqlite_with_rowid=False,
    )
    op.create_index(
        op.f("stroke_risk_factors_by_patient_id"),
        "stroke_risk_factors",
        ["patient_id", "factor", "holder", "assertion", "note_date"],
        unique=False,
    )
