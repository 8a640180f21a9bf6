"""The views and the example queries give the same answers on SQLite and PostgreSQL, with and without `keep_ids`."""

from datetime import date, timedelta
from itertools import pairwise

import pytest
import sqlalchemy as sa

from chartsift.deid.keys import Key
from chartsift.deid.pseudonyms import Pseudonymizer
from chartsift.schema.tables import TABLES
from chartsift.store.views import VIEWS
from support import ROOT, SECRET

KEY = Key(SECRET)
PSEUDONYMIZER = Pseudonymizer(KEY, keep_ids=False)
FEMALE, MALE = {"sex": "F", "birth_date": date(1950, 1, 2)}, {"sex": "M", "birth_date": date(1965, 1, 2)}
EXPECTED_ANSWERS = {
    "smoking_and_stroke": {("former", 2, 1, 25), ("current", 1, 0, 30), ("not mentioned", 1, 0, None)},
    "covariates_at_first_stroke": {("ann", "2024-06-01", 74, "current", 25, None, 1, 0)},
    "lung_screening": {("cy", 60, "current", 30, None, "c1"), ("ann", 76, "former", 25, 2025, "a3")},
    "fibrillation_scores": {(7, 1)},
    "substance_use_by_occupation": {("Professionals", 1, 0, 0), ("Craft and related trades workers", 1, 1, 1)},
    "severe_carotid_stenosis": {("ann", "left", 80, "2024-06-01")},
    "quit_during_follow_up": {("ann", "2024-02-01", "2026-02-01", 0), ("bo", "2024-02-01", "2025-02-01", 1)},
    "documentation_gaps": {(4, 1, 3, 2)},
    "family_history_of_stroke": {("di",)},
}


def query_source_values(site, statement):
    """Return the rows as a set, with source ids and true dates. A row with dates starts with its patient's id."""
    with site.warehouse.connect() as connection:
        id_pairs = connection.exec_driver_sql("SELECT note_id, patient_id FROM notes").all()
    patient_ids = {PSEUDONYMIZER.get_patient_id(patient_id): patient_id for _, patient_id in id_pairs}
    source_ids = patient_ids | {PSEUDONYMIZER.get_note_id(note_id): note_id for note_id, _ in id_pairs}

    def restore_value(value, patient_id):
        if isinstance(value, date) or (isinstance(value, str) and value.count("-") == 2 and value[0].isdigit()):
            is_shifted = patient_id in patient_ids and str(value) != "9999-12-31"
            shift = KEY.derive_date_shift(patient_ids[patient_id]) if is_shifted else 0
            return str(date.fromisoformat(str(value)) - timedelta(shift))
        return source_ids.get(value, value)

    return {tuple(restore_value(value, row[0]) for value in row) for row in site.query_output(statement)}


@pytest.fixture(params=[False, True], ids=["pseudonymised", "keep_ids"])
def keep_ids(request):
    return request.param


@pytest.fixture
def populated_site(any_site, keep_ids):
    for note_id, text, patient_id, note_date, demographics in [
        ("a1", "Smoker, 25 pack-years. Hypertension. No diabetes. Works as a teacher.", "ann", "2024-02-01", FEMALE),
        ("a2", "Acute ischemic stroke. 80% stenosis of the left internal carotid artery.", "ann", "2024-06-01", FEMALE),
        ("a3", "Quit smoking in 2025. Atrial fibrillation. Diabetes.", "ann", "2026-02-01", FEMALE),
        ("b1", "Smokes daily.", "bo", "2024-02-01", {}),
        ("b2", "Never smoked. His wife works as a lawyer.", "bo", "2025-02-01", {}),
        (
            "c1",
            "Smokes 1 ppd for 30 years. Drinks 4 beers a day. Works as a welder. Possible TIA.",
            "cy",
            "2025-02-01",
            MALE,
        ),
        ("d1", "Mother had a stroke. Denies hypertension. Seen by the cardiologist.", "di", "2025-02-01", {}),
    ]:
        any_site.add_note(note_id, text, patient_id, note_date, **demographics)
    any_site.run(keep_ids=keep_ids)
    return any_site


def test_example_queries(populated_site):
    paths = (ROOT / "sql/queries").glob("*.sql")
    answers = {path.stem: query_source_values(populated_site, path.read_text()) for path in paths}
    assert answers.pop("factor_prevalence") > {("diabetes", "E14", 1, 25), ("tia", "G45", 0, 0)}
    assert answers == EXPECTED_ANSWERS


def test_patient_rows(populated_site):
    def select(columns, view):
        return query_source_values(populated_site, f"SELECT patient_id, {columns} FROM {view}")

    columns = "smoking_status, smoking_conflict, hypertension, diabetes, tia, substr(isco_code, 1, 1), note_count"
    assert select(columns, "patient_risk_factors") == {
        ("ann", "former", 0, 1, 1, None, "2", 3),
        ("bo", "former", 1, None, None, None, None, 2),
        ("cy", "current", 0, None, None, None, "7", 1),
        ("di", None, 0, 0, None, None, None, 1),
    }
    columns = "diabetes_first_date, diabetes_notes, diabetes_note_id, diabetes_conflict, smoking_first_date"
    assert ("ann", "2026-02-01", 1, "a3", 0, "2024-02-01") in select(columns, "patient_risk_factors")
    assert select("cha2ds2_vasc, lung_screening_eligible", "patient_scores") == {
        ("ann", 7, 1),
        ("bo", None, None),
        ("cy", 0, 1),
        ("di", None, None),
    }
    assert select("concept, present, first_date, notes, denial_notes, note_id", "patient_concepts") > {
        ("ann", "diabetes", 1, "2026-02-01", 1, 1, "a3"),
        ("cy", "tia", None, None, 0, 0, None),
        ("di", "hypertension", 0, None, 0, 1, "d1"),
        ("di", "stroke", None, None, 0, 0, None),
    }


def test_history_uses_no_later_note(populated_site):
    history = """SELECT patient_id, h.valid_from, h.valid_to, smoking_status, stroke, diabetes, cha2ds2_vasc
        FROM patient_history h JOIN patient_score_history USING (patient_id, valid_from) WHERE h.sex = 'female'"""
    assert query_source_values(populated_site, history) == {
        ("ann", "2024-02-01", "2024-06-01", "current", None, 0, 3),
        ("ann", "2024-06-01", "2026-02-01", "current", 1, 0, 5),
        ("ann", "2026-02-01", "9999-12-31", "former", 1, 1, 7),
    }
    history = "SELECT patient_id, valid_from, present FROM patient_concept_history WHERE concept = 'diabetes'"
    assert query_source_values(populated_site, history) == {
        ("ann", "2024-02-01", 0),
        ("ann", "2024-06-01", 0),
        ("ann", "2026-02-01", 1),
    }
    for history_view, view in [
        ("patient_history", "patient_risk_factors"),
        ("patient_score_history", "patient_scores"),
        ("patient_concept_history", "patient_concepts"),
    ]:
        last_rows = populated_site.query_output(f"SELECT * FROM {history_view} WHERE valid_to = '9999-12-31'")
        assert {(row[0], *row[3:]) for row in last_rows} == set(populated_site.query_output(f"SELECT * FROM {view}"))


def test_values_do_not_depend_on_ids(any_site, keep_ids):
    for index in range(8):
        any_site.add_note(f"a{index}", "Smokes 10 cigarettes a day. Works as a welder.", f"p{index}")
        any_site.add_note(f"b{index}", "Smokes 20 cigarettes a day. Works as a teacher.", f"p{index}")
    any_site.run(keep_ids=keep_ids)
    assert any_site.query_output("SELECT DISTINCT cigarettes_per_day, occupation FROM patient_risk_factors") == [
        (20, "teacher")
    ]


def test_lung_screening_counts_true_years(any_site, keep_ids):
    expected = {"16 years ago": 0, "15 years ago": 1, "in 2010": 0, "in 2012": 1}
    for index in range(10):
        for label in expected:
            text = f"Former smoker, 30 pack-years, quit {label}."
            any_site.add_note(f"{label} {index}", text, f"{label} {index}", f"2026-{index + 1:02}-05", **MALE)
    any_site.add_note("early", "Former smoker, 30 pack-years, quit 14 years ago.", "lapsed 0", "2024-03-01", **MALE)
    any_site.add_note("late", "Knee pain.", "lapsed 0", "2026-03-01", **MALE)
    any_site.run(keep_ids=keep_ids)
    statement = "SELECT patient_id, lung_screening_eligible FROM patient_scores"
    answers = {(patient_id[:-2], value) for patient_id, value in query_source_values(any_site, statement)}
    assert answers == {*expected.items(), ("lapsed", 0)}

    # Rows of schema revision 0001 have only the year.
    any_site.query_output("UPDATE smoking SET years_since_quit = NULL")
    answers = {(patient_id[:-2], value) for patient_id, value in query_source_values(any_site, statement)}
    assert {value for label, value in answers if label == "in 2012"} == {1}
    assert {value for label, value in answers if label == "in 2010"} == ({0} if keep_ids else {0, None})


def test_no_value_changes_on_a_known_day(site):
    patient_ids = [f"p{index}" for index in range(8)]
    for patient_id in patient_ids:
        for month in range(14):
            note_date = str(date(2024, 12, 15) + timedelta(30 * month))
            for kind, text in enumerate(["Quit smoking 5 years ago.", "Quit smoking in 2019.", "Smoker since 1990."]):
                site.add_note(f"{patient_id} {month} {kind}", text, patient_id, note_date)
    site.run(keep_ids=True)
    for kind, column in enumerate(["quit_year", "years_since_quit", "years_smoked"]):
        statement = f"SELECT patient_id, note_date, {column} FROM smoking WHERE note_id LIKE '% {kind}' ORDER BY 1, 2"
        rows = site.query_output(statement)
        changes = [new for old, new in pairwise(rows) if old[0] == new[0] and old[2] != new[2]]
        assert {patient_id for patient_id, _, _ in changes} == set(patient_ids)
        assert len({note_date for _, note_date, _ in changes}) > 4


def test_heavy_drinking_follows_the_status(any_site, keep_ids):
    texts = ["Drinks 6 beers a day.", "Knee pain.", "Stopped drinking alcohol last year.", "Drinks alcohol."]
    for index, text in enumerate(texts):
        any_site.add_note(f"n{index}", text, day=f"{2020 + index}-03-01", **MALE)
    any_site.run(keep_ids=keep_ids)
    assert any_site.query_output("SELECT heavy_drinking FROM patient_history ORDER BY valid_from") == [
        (1,),
        (1,),
        (0,),
        (None,),
    ]


def test_systemic_thromboembolism_scores_as_a_stroke(any_site, keep_ids):
    any_site.add_note("a", "History of systemic embolism.", "a", **MALE)
    any_site.add_note(
        "b", "History of pulmonary embolism and venous thromboembolism. No systemic embolism.", "b", **MALE
    )
    any_site.run(keep_ids=keep_ids)
    assert query_source_values(any_site, "SELECT patient_id, cha2ds2_vasc FROM patient_scores") == {("a", 2), ("b", 0)}


def test_dictionary_matches_postgresql_columns_and_comments(postgres_site):
    postgres_site.run()
    inspector = sa.inspect(sa.create_engine(postgres_site.output, poolclass=sa.NullPool))
    for relation in (*TABLES, *VIEWS):
        assert {
            column["name"]: (column["type"].python_type, column["comment"])
            for column in inspector.get_columns(relation.name)
        } == {column.name: (column.type, column.doc) for column in relation.columns}
