"""The analysts' views: their columns, and their SQL, rendered from `sql/views` for SQLite or PostgreSQL."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from chartsift.resources import SQL_DIRECTORY
from chartsift.schema.enums import Factor
from chartsift.schema.tables import Column

_TEMPLATES = Environment(loader=FileSystemLoader(SQL_DIRECTORY / "views"), undefined=StrictUndefined, trim_blocks=True)


@dataclass(frozen=True, slots=True)
class NoteScope:
    """The filters on a patient's notes, which `sql/views/macros/evidence.sql` describes."""

    as_of: bool = False
    since: bool = False
    note_types: bool = False
    # Gives the age on the as-of date, rather than at the latest note.
    projects_age: bool = False


@dataclass(frozen=True, slots=True)
class View:
    name: str
    doc: str
    columns: tuple[Column, ...]
    scope: NoteScope = NoteScope()


def _add_prefix(prefix: str, columns: Iterable[Column]) -> list[Column]:
    return [replace(column, name=f"{prefix}_{column.name}".removesuffix("_present")) for column in columns]


_PATIENT_ID = Column("patient_id", str, "As in the tables.")
_VALIDITY_COLUMNS = (
    Column("valid_from", date, "The date from which the row holds."),
    Column("valid_to", date, "The date of the patient's next note, exclusive; 9999-12-31 for the last row."),
)
_STATUS_COLUMNS = (
    Column("status", str, "From the latest statement that counts. A denial after use makes it `former`."),
    Column("conflict", int, "1 if a note reports use, and the latest says `never` or denials outweigh the use."),
    Column("first_date", date, "The first note that gives a status."),
    Column("last_date", date, "The last such note."),
    Column("notes", int, "The number of such notes."),
    Column("note_id", str, "The latest note with a clear status, or else with any."),
)
_PRESENCE_COLUMNS = (
    Column("present", int, "1 if the evidence suffices; 0 if denied or retracted; null otherwise."),
    Column("first_date", date, "The first note that has it as present. Clear statements take precedence."),
    Column("last_date", date, "The last such note."),
    Column("notes", int, "The number of notes that have it as present."),
    Column("note_id", str, "The latest note behind the value. Clear statements take precedence."),
)
_CONFLICT = Column("conflict", int, "1 if a note contradicts it on or after the date of one that has it as present.")
_CONCEPT = Column("concept", str, "A factor, or a concept in `concept_mentions`.")
_CONCEPT_COLUMNS = (*_PRESENCE_COLUMNS, Column("denial_notes", int, "The number of notes that deny it."), _CONFLICT)
_SCORE_COLUMNS = (
    Column("heart_failure_points", int, "0 or 1."),
    Column("hypertension_points", int, "0 or 1."),
    Column("age_points", int, "1 from 65, 2 from 75."),
    Column("diabetes_points", int, "0 or 1."),
    Column("stroke_points", int, "2 for a stroke, a TIA or systemic thromboembolism."),
    Column("vascular_points", int, "0 or 1."),
    Column("sex_points", int, "1 for a woman."),
    Column("cha2ds2_vasc", int, "The sum of the points."),
    Column(
        "lung_screening_eligible",
        int,
        "USPSTF 2021, at the latest note: aged 50 to 80, 20 pack-years or more, and smoking or stopped within 15 "
        "years. Null where the notes leave it open.",
    ),
)


def list_patient_columns(factors: Sequence[str]) -> list[Column]:
    """Return the columns of the macro `patient_columns`, in its order."""
    return [
        Column("sex", str, "From the latest note that has it."),
        Column("age", int, "At the latest note; 90 stands for 90 or more."),
        Column("first_note_date", date, "The patient's first note."),
        Column("last_note_date", date, "The patient's last note."),
        Column("note_count", int, "Notes read, with findings or not."),
        *_add_prefix("smoking", _STATUS_COLUMNS),
        Column("cigarettes_per_day", float, "The latest rate given."),
        Column("pack_years", float, "The highest given."),
        Column("quit_year", int, "Of a former smoker: the latest given, unless a later note says `current`."),
        *_add_prefix("alcohol", _STATUS_COLUMNS),
        Column("drinks_per_week", float, "The latest amount given."),
        Column("grams_per_week", float, "The latest amount given."),
        Column(
            "heavy_drinking",
            int,
            "0 for a patient who does not drink now. Otherwise the latest `heavy` since drinking last started.",
        ),
        Column("alcohol_use_disorder", int, "1 if reported, now or in the past; 0 if only denied."),
        Column("occupation", str, "The patient's own latest profession; a present job before a past one."),
        Column("isco_code", str, "That profession's code."),
        Column("occupation_note_id", str, "The note behind it."),
        Column("employment_status", str, "The patient's own latest status."),
        *(column for factor in factors for column in _add_prefix(factor, _PRESENCE_COLUMNS)),
        *(column for factor in factors for column in _add_prefix(factor, [_CONFLICT])),
        Column("years_since_quit", float, "From `quit_year` to the latest note, accurate to a year. Never shifted."),
        Column("systemic_thromboembolism", int, "As a factor, from the built-in concept of that name."),
    ]


_AS_OF = NoteScope(as_of=True)
_PATIENT_COLUMNS = list_patient_columns(list(Factor))
# In dependency order.
VIEWS = (
    View(
        "patient_risk_factors", "One row for each patient, from all of their notes.", (_PATIENT_ID, *_PATIENT_COLUMNS)
    ),
    View(
        "patient_history",
        "The columns of `patient_risk_factors` for each date on which a patient has a note, from no later note.",
        (_PATIENT_ID, *_VALIDITY_COLUMNS, *_PATIENT_COLUMNS),
        _AS_OF,
    ),
    View(
        "patient_scores",
        "Research aids, not for care. What no note mentions counts as absent. Scores are null without age or sex.",
        (_PATIENT_ID, *_SCORE_COLUMNS),
    ),
    View(
        "patient_score_history",
        "The columns of `patient_scores` for each row of `patient_history`.",
        (_PATIENT_ID, *_VALIDITY_COLUMNS, *_SCORE_COLUMNS),
    ),
    View(
        "patient_concepts",
        "One row for each patient and each factor or concept that their notes mention.",
        (_PATIENT_ID, _CONCEPT, *_CONCEPT_COLUMNS),
    ),
    View(
        "patient_concept_history",
        "The columns of `patient_concepts` for each date on which a patient has a note, from no later note.",
        (_PATIENT_ID, *_VALIDITY_COLUMNS, _CONCEPT, *_CONCEPT_COLUMNS),
        _AS_OF,
    ),
)


def render_query(name: str, is_sqlite: bool, scope: NoteScope, **variables: Any) -> str:
    """Render `sql/views/<name>.sql`."""
    return _TEMPLATES.get_template(f"{name}.sql").render(
        is_sqlite=is_sqlite,
        scope=scope,
        factors=[factor.value for factor in Factor],
        concept_details=[column.name for column in _CONCEPT_COLUMNS[1:]],
        **variables,
    )


def render_view_queries(is_sqlite: bool) -> dict[str, str]:
    return {view.name: render_query(view.name, is_sqlite, view.scope) for view in VIEWS}


def render_view_comments() -> list[str]:
    """Return the PostgreSQL statements that attach the data dictionary to the views."""
    comments = {f"VIEW {view.name}": view.doc for view in VIEWS}
    comments |= {f"COLUMN {view.name}.{column.name}": column.doc for view in VIEWS for column in view.columns}
    return ["COMMENT ON {} IS '{}'".format(target, doc.replace("'", "''")) for target, doc in comments.items()]
