"""OMOP concept ids. `docs/analysts.md` gives the source of each built-in id."""

from collections.abc import Mapping
from typing import Any

from chartsift.io.databases import create_engine, parse_url, sanitize_database_errors

NLP_TYPE = 32858
HISTORY_OF_EVENT = 1340204
PAST_QUALIFIER = 4132507
# A key is a factor, a table, a table and a column, or any of these followed by a value.
_BUILT_IN_IDS = {
    "hypertension": 316866,
    "diabetes": 201820,
    "diabetes 1": 201254,
    "diabetes 2": 201826,
    "atrial_fibrillation": 313217,
    "arrhythmia": 44784217,
    "dizziness": 4223938,
    "stroke": 381316,
    "stroke ischemic": 443454,
    "stroke hemorrhagic": 35609033,
    "tia": 373503,
    "dyslipidemia": 432867,
    "heart_failure": 316139,
    "obesity": 433736,
    "stenosis carotid": 442615,
    "stenosis common_carotid": 442615,
    "stenosis external_carotid": 442615,
    "stenosis internal_carotid": 442615,
    "smoking": 903652,
    "smoking status": 43054909,
    "smoking status current": 36309332,
    "smoking status former": 45883458,
    "smoking status never": 45879404,
    "smoking status non_smoker": 4222303,
    "smoking status ever": 45881518,
    "smoking cigarettes_per_day": 40766929,
    "smoking pack_years": 903650,
    "alcohol": 4238768,
    "alcohol status current": 4074035,
    "alcohol status former": 4220362,
    "alcohol status never": 37204556,
    "alcohol status non_drinker": 4022664,
    "occupations profession": 4033543,
    "occupations isco_code": 4033543,
    "occupations employment_status": 40770471,
    "occupations employment_status employed": 4076340,
    "occupations employment_status self_employed": 4059636,
    "occupations employment_status unemployed": 4251171,
    "occupations employment_status retired": 4022069,
    "occupations employment_status student": 4277918,
    # A site's vocabulary replaces these, some of which are broader than their category.
    **{f"ICD10 {code}": 4185932 for code in ("I20", "I21", "I24", "I25")},
    **{f"ICD10 {code}": 321887 for code in ("I65", "I66", "I70", "I77", "K55")},
    "ICD10 I67": 381591,
    "ICD10 I73": 321052,
    "ICD10 I74": 312337,
    "ICD10 G47.3": 313459,
    "ICD10 J44": 255573,
    "ICD10 N18": 46271022,
    "ICD10 Z92.1": 46273937,
}
_ICD10_CONCEPTS_QUERY = """
    SELECT c.concept_code, min(r.concept_id_2) FROM concept c
    JOIN concept_relationship r ON r.concept_id_1 = c.concept_id AND r.relationship_id = 'Maps to'
    WHERE r.invalid_reason IS NULL AND c.vocabulary_id = 'ICD10'
    GROUP BY c.concept_code
"""
_NOTE_ID_FIELD_QUERY = (
    "SELECT min(concept_id) FROM concept WHERE vocabulary_id = 'CDM' AND concept_name = 'note.note_id'"
)


def load_concept_ids(vocabulary: str | None) -> dict[str, int]:
    """Return the built-in ids, and those of the CONCEPT tables at the URL `vocabulary`, which take precedence."""
    concept_ids = dict(_BUILT_IN_IDS)
    if vocabulary:
        url = parse_url(vocabulary, "vocabulary")
        with sanitize_database_errors(url, "vocabulary"), create_engine(url, "vocabulary").connect() as connection:
            for code, concept_id in connection.exec_driver_sql(_ICD10_CONCEPTS_QUERY):
                concept_ids[f"ICD10 {code}"] = concept_id
            if field_id := connection.exec_driver_sql(_NOTE_ID_FIELD_QUERY).scalar():
                concept_ids["note.note_id"] = field_id
    return concept_ids


def find_mention_concept(table_name: str, row: Mapping[str, Any], concept_ids: Mapping[str, int]) -> int:
    """Return the most specific id for a row of findings, or 0."""
    name = row.get("factor", table_name)
    subtype = row.get("type") or row.get("vessel") or row.get("kind")
    keys = (f"{name} {subtype}", name, f"ICD10 {row.get('icd10')}")
    return next((concept_ids[key] for key in keys if key in concept_ids), 0)
