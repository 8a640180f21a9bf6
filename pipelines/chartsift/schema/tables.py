"""The published tables, described once: the database schema, the checks and the data dictionary all come from here."""

from dataclasses import dataclass
from datetime import date

from chartsift.schema.enums import (
    AlcoholStatus,
    Assertion,
    BodyRegion,
    ConditionType,
    Course,
    EmploymentStatus,
    Evolution,
    Experiencer,
    Factor,
    OccupationKind,
    Sex,
    Side,
    SmokingStatus,
    Vessel,
    get_values,
)

MAX_EVIDENCE_LENGTH = 200
# This age stands for itself and all greater ones.
MAX_REPORTED_AGE = 90
ICD10_PATTERN = r"^[A-Z][0-9]{2}(?:\.[0-9A-Z]{1,4})?$"
# The largest plausible value of each numeric column. Extractors discard a larger one, and validation rejects it.
MAX_VALUES = {
    "cigarettes_per_day": 200,
    "years_smoked": 90,
    "pack_years": 400,
    "drinks_per_week": 700,
    "grams_per_week": 7000,
    "sessions_per_week": 50,
    "stage": 4,
    "grade": 4,
    "risk": 4,
    "size_mm": 1000,
}


@dataclass(frozen=True, slots=True)
class Column:
    name: str
    type: type
    doc: str
    required: bool = False
    values: tuple[str, ...] = ()
    max_value: float | None = None  # the minimum is always 0
    is_note_text: bool = False


@dataclass(frozen=True, slots=True)
class Table:
    name: str
    doc: str
    key: tuple[str, ...]
    value_columns: tuple[Column, ...]  # all but `NOTE_KEY_COLUMNS`

    @property
    def columns(self) -> tuple[Column, ...]:
        return *NOTE_KEY_COLUMNS, *self.value_columns


NOTE_KEY_COLUMNS = (
    Column("note_id", str, "The note's pseudonym, or its source id under keep_ids.", required=True),
    Column("patient_id", str, "The patient's pseudonym, or the source id under keep_ids.", required=True),
    Column("note_date", date, "The note's date, moved by the patient's own offset unless keep_ids is set."),
)
_LOCATION_COLUMNS = (
    Column("section", str, "The kind of section, such as family, history, social, assessment or advice. Null if none."),
    Column("start_offset", int, "Where the mention starts in the source text, in code points from 0.", required=True),
    Column("end_offset", int, "Where the mention ends, exclusive.", required=True),
    Column("evidence", str, "The de-identified text around the mention.", is_note_text=True),
)
_HOLDER = Column("holder", str, "Whose it is.", required=True, values=get_values(Experiencer))
_ASSERTION = Column("assertion", str, "What the note says of it.", required=True, values=get_values(Assertion))
_HISTORICAL = Column("historical", bool, "It is told as history.", required=True)
_CONFIDENCE = Column(
    "confidence", float, "The model's probability for the mention, or 1 if a rule found it.", required=True, max_value=1
)
_CALIBRATED_CONFIDENCE = Column(
    "confidence", float, "The probability that the assertion or status is right. Null in the oldest rows.", max_value=1
)
_TEXT = Column("text", str, "The mention's words, de-identified.", required=True, is_note_text=True)

NOTES = Table(
    "notes",
    "One row for each note read, with findings or not.",
    ("note_id",),
    (
        Column("encounter_id", str, "The encounter's pseudonym, or its source id under keep_ids."),
        Column("note_type", str, "The source's note type, de-identified.", is_note_text=True),
        Column("language", str, "The code of the language pack that read the note.", required=True),
        Column("sex", str, "The patient's sex, from the source.", values=get_values(Sex)),
        Column("age", int, "Years at the note's date; 90 stands for 90 or more.", max_value=MAX_REPORTED_AGE),
        Column("fingerprint", str, "Identifies the rules, model and settings that read the note.", required=True),
        Column("text", str, "The whole de-identified note, only under store_text.", is_note_text=True),
    ),
)
SMOKING = Table(
    "smoking",
    "One row for each note that speaks of the patient's smoking or of a related product.",
    ("note_id",),
    (
        Column(
            "status",
            str,
            "Null where the note speaks only of other products.",
            values=get_values(SmokingStatus),
        ),
        *(
            Column(name, float, doc, max_value=MAX_VALUES[name])
            for name, doc in [
                ("cigarettes_per_day", "The current rate, or a former smoker's rate while smoking."),
                ("years_smoked", "Years of smoking."),
                ("pack_years", "As stated, or else from the rate and the years."),
            ]
        ),
        Column(
            "quit_year",
            int,
            "The calendar year of stopping, not shifted. If computed from a duration, it may be off by one.",
            max_value=2300,
        ),
        Column(
            "years_since_quit",
            float,
            "From stopping to the note: as stated, or from a stated year, rounded up.",
            max_value=MAX_VALUES["years_smoked"],
        ),
        Column("cigar_or_pipe", bool, "The habit includes cigars, a pipe or a waterpipe."),
        Column("smokeless", bool, "Uses chewing tobacco or snuff now. Null if not mentioned."),
        Column("vape", bool, "Vapes now. Null if not mentioned."),
        Column("cannabis", bool, "Uses cannabis now. Null if not mentioned."),
        Column("second_hand", bool, "Exposed to others' smoke. Null if not mentioned."),
        _CALIBRATED_CONFIDENCE,
        *_LOCATION_COLUMNS,
    ),
)
ALCOHOL = Table(
    "alcohol",
    "One row for each note that speaks of the patient's drinking.",
    ("note_id",),
    (
        Column("status", str, "As for smoking.", required=True, values=get_values(AlcoholStatus)),
        *(
            Column(name, float, doc, max_value=MAX_VALUES[name])
            for name, doc in [
                ("drinks_per_week", "Drinks or units as counted, or volumes in the language's standard drinks."),
                ("grams_per_week", "Grams of ethanol, stated or converted."),
                ("sessions_per_week", "Drinking occasions."),
            ]
        ),
        Column(
            "heavy",
            bool,
            "At least 15 drinks of 14 g a week for men, or 8 for women (NIAAA's weekly limit); "
            "as stated if there is no weekly amount. Null where an unknown sex would decide.",
        ),
        Column(
            "binge", bool, "By NIAAA's limits for one occasion, or as stated. Null where an unknown sex would decide."
        ),
        Column("use_disorder", bool, "Abuse, dependence or alcoholism, now or in the past. False if denied."),
        Column("beverages", str, "The kinds named, in alphabetical order with commas between."),
        _CALIBRATED_CONFIDENCE,
        *_LOCATION_COLUMNS,
    ),
)
OCCUPATIONS = Table(
    "occupations",
    "One row for each mention of a profession, an employment status or an activity.",
    ("note_id", "start_offset"),
    (
        _TEXT,
        Column("kind", str, "What is named.", required=True, values=get_values(OccupationKind)),
        _HOLDER,
        Column("historical", bool, "A past job or status.", required=True),
        Column("employment_status", str, "The normalised status.", values=get_values(EmploymentStatus)),
        Column("isco_code", str, "A profession's ISCO-08 code: four digits, or fewer where the coder is unsure."),
        Column("esco_code", str, "A finer code within that group, only where `esco_files` is set."),
        Column("isco_confidence", float, "The coder's probability for that code.", max_value=1),
        _CONFIDENCE,
        *_LOCATION_COLUMNS,
    ),
)
STROKE_RISK_FACTORS = Table(
    "stroke_risk_factors",
    "One row for each mention of stroke or of one of its risk factors.",
    ("note_id", "start_offset"),
    (
        Column("factor", str, "The condition.", required=True, values=get_values(Factor)),
        Column("icd10", str, "Its ICD-10 category, as exact as the mention allows.", required=True),
        _ASSERTION,
        _HOLDER,
        _HISTORICAL,
        *(
            Column(name, int, doc, max_value=MAX_VALUES[name])
            for name, doc in [
                ("stage", "Of hypertension, encephalopathy or heart failure."),
                ("grade", "Of hypertension or obesity, or the degree of a heart block."),
                ("risk", "The cardiovascular risk class given with hypertension."),
            ]
        ),
        Column("type", str, "Of diabetes or of stroke.", values=get_values(ConditionType)),
        Column("course", str, "Of a stroke.", values=get_values(Course)),
        Column("stenosis_percent", float, "The narrowing; a range gives its midpoint.", max_value=100),
        Column("vessel", str, "The narrowed artery.", values=get_values(Vessel)),
        Column("side", str, "Of a stenosis or a stroke.", values=get_values(Side)),
        _CALIBRATED_CONFIDENCE,
        *_LOCATION_COLUMNS,
    ),
)
CONCEPT_MENTIONS = Table(
    "concept_mentions",
    "One row for each mention of a concept in the site's `concepts.yaml`, or of systemic thromboembolism.",
    ("note_id", "concept", "start_offset"),
    (
        Column("concept", str, "The concept's name.", required=True),
        Column("icd10", str, "The concept's ICD-10 code, if it has one."),
        *(_ASSERTION, _HOLDER, _HISTORICAL, _CALIBRATED_CONFIDENCE),
        *_LOCATION_COLUMNS,
    ),
)
ENTITIES = Table(
    "entities",
    "One row for each mention that a site's own model finds.",
    ("note_id", "model", "label", "start_offset"),
    (
        Column("model", str, "The model's name in the settings.", required=True),
        Column("label", str, "The model's label.", required=True),
        *(_TEXT, _ASSERTION, _HOLDER, _HISTORICAL),
        Column("body_region", str, "The one region that its words name.", values=get_values(BodyRegion)),
        Column("size_mm", float, "The largest length in its words, in millimetres.", max_value=MAX_VALUES["size_mm"]),
        Column("evolution", str, "The course that its words tell.", values=get_values(Evolution)),
        _CONFIDENCE,
        *_LOCATION_COLUMNS,
    ),
)
NOTE_PRIORITY = Table(
    "note_priority",
    "One row for each note read, only where the settings name a site's own `priority_model`.",
    ("note_id",),
    (
        Column("priority", str, "The likeliest of the model's classes.", required=True),
        Column("probability", float, "The model's probability for that class.", required=True, max_value=1),
        Column("probabilities", str, "Every class's probability, as a JSON object.", required=True),
    ),
)
FINDING_TABLES = (SMOKING, ALCOHOL, OCCUPATIONS, STROKE_RISK_FACTORS, CONCEPT_MENTIONS, ENTITIES)
RESULT_TABLES = (*FINDING_TABLES, NOTE_PRIORITY)
TABLES = (NOTES, *RESULT_TABLES)
