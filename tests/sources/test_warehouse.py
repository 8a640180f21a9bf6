"""Warehouse tables, custom queries, and the queries in `sql/sources` on mock schemas."""

from support import execute_sql


def test_column_mapping_applies_to_a_table_and_a_query(any_site):
    execute_sql(any_site.source, 'CREATE TABLE docs (id INTEGER, "Pat" INTEGER, written TIMESTAMP, body TEXT)')
    execute_sql(
        any_site.source,
        "INSERT INTO docs VALUES (1, 7, '2026-03-01 10:00:00', 'Smokes daily.'), (2, 8, '2026-03-02 "
        "10:00:00', 'Well.')",
    )
    columns = {"note_id": "id", "patient_id": "pat", "note_date": "written", "text": "body"}
    assert any_site.run(table="docs", columns=columns, keep_ids=True).read == 2
    custom_query = "SELECT * FROM docs WHERE body LIKE '%:none%' OR id = 1; "
    assert any_site.run(query=custom_query, columns=columns, keep_ids=True).unchanged == 1
    assert any_site.query_output("SELECT note_id, patient_id, status FROM smoking") == [("1", "7", "current")]


def test_omop_query_reads_only_the_omop_cohort(any_site):
    for statement in [
        "CREATE TABLE note (note_id INTEGER, person_id INTEGER, note_date DATE, note_text TEXT, "
        "visit_occurrence_id INTEGER, note_title TEXT)",
        "CREATE TABLE person (person_id INTEGER, gender_concept_id INTEGER, year_of_birth INTEGER, "
        "birth_datetime TIMESTAMP, person_source_value TEXT)",
        "CREATE TABLE cohort (cohort_definition_id INTEGER, subject_id INTEGER)",
        "INSERT INTO note VALUES (1, 7, '2026-08-01', 'Smokes.', NULL, NULL), (2, 8, '2026-08-01', "
        "'Smokes.', NULL, NULL)",
        "INSERT INTO person VALUES (7, 8532, 1960, NULL, 'A1')",
        "INSERT INTO cohort VALUES (5, 7), (6, 8)",
    ]:
        execute_sql(any_site.source, statement)
    any_site.run(query="omop.sql", cohorts={"five": "omop:5"}, keep_ids=True)
    assert any_site.query_output("SELECT note_id, sex, age IN (65, 66) FROM notes") == [("1", "female", True)]


def test_mimic_query_derives_age_from_the_anchor_year(postgres_site):
    execute_sql(
        postgres_site.source,
        """CREATE SCHEMA mimiciv_note; CREATE SCHEMA mimiciv_hosp;
        CREATE TABLE mimiciv_hosp.patients AS
            SELECT 7 AS subject_id, 'M' AS gender, 2180 AS anchor_year, 52 AS anchor_age;
        CREATE TABLE mimiciv_note.discharge AS
            SELECT '7-DS-1' AS note_id, 7 AS subject_id, 3 AS hadm_id, 'DS' AS note_type,
            TIMESTAMP '2203-08-07' AS charttime, 'Smokes.' AS text""",
    )
    postgres_site.run(query="mimic_iv.sql")
    assert postgres_site.query_output(
        "SELECT sex, age IN (74, 75), status FROM notes JOIN smoking USING (note_id)"
    ) == [("male", True, "current")]


def test_clarity_query_reads_local_dates_type_names_and_the_latest_lines(any_site):
    long_line = "The knee is sore. " * 100 + "Denies"
    for statement in [
        """CREATE TABLE hno_info (note_id TEXT, pat_id TEXT, create_instant_dttm TIMESTAMP,
            crt_inst_local_dttm TIMESTAMP, update_date TIMESTAMP, delete_instant_dttm TIMESTAMP,
            pat_enc_csn_id INTEGER, ip_note_type_c TEXT)""",
        "CREATE TABLE hno_note_text (note_id TEXT, contact_date_real REAL, line INTEGER, note_text TEXT)",
        "CREATE TABLE patient (pat_id TEXT, sex_c TEXT, birth_date TIMESTAMP, pat_name TEXT, pat_mrn_id TEXT)",
        "CREATE TABLE zc_note_type_ip (type_ip_c TEXT, name TEXT)",
        "INSERT INTO zc_note_type_ip VALUES ('1', 'Progress note'), ('2', 'Psychotherapy'), ('3', 'Counselling')",
        """INSERT INTO hno_info SELECT type_ip_c, 'Z7', '2026-03-02 03:00:00', '2026-03-01 22:00:00',
            '2026-03-02 00:00:00', NULL, 3, type_ip_c FROM zc_note_type_ip""",
        f"INSERT INTO hno_note_text VALUES ('1', 2, 2, 'diabetes.'), ('1', 2, 1, '{long_line}'), ('1', 1, 1, 'Obese.')",
        "INSERT INTO hno_note_text VALUES ('2', 1, 1, 'Had a stroke.'), ('3', 1, 1, 'Had a stroke.')",
    ]:
        execute_sql(any_site.source, statement)
    settings = {"query": "clarity.sql", "exclude_note_types": ["psycho*", "3"], "keep_ids": True}
    assert [any_site.run(**settings).read for _ in range(2)] == [1, 0]
    rows = any_site.query_output("SELECT factor, assertion, CAST(note_date AS TEXT) FROM stroke_risk_factors")
    assert rows == [("diabetes", "absent", "2026-03-01")]
