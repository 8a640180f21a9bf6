import stat
from pathlib import Path

import pytest

from chartsift.cli.exports import write_omop
from chartsift.errors import ChartsiftError
from chartsift.exports.omop import CONDITION_OCCURRENCE_COLUMNS, NOTE_NLP_COLUMNS, OBSERVATION_COLUMNS
from chartsift.incremental.selection import RunRequest
from chartsift.resources import PACKAGE_DIRECTORY
from output_support import read_csv_rows
from support import execute_sql, run_cli


def select_columns(table, *columns):
    return sorted(tuple(row[column] for column in columns) for row in read_csv_rows(Path(f"omop/{table}.csv")))


def test_export_has_the_sites_ids_and_dates(any_site):
    any_site.add_note(
        "11", "Ex-smoker, 30 pack-years. Type 2 diabetes since 02/20/2026. Denies stroke. LAD stenosis.", "7"
    )
    any_site.add_note("12", "=cmd|smokes. His wife works as a lawyer.", "8")
    any_site.run()
    with pytest.raises(ChartsiftError, match="--crosswalk"):
        write_omop(any_site.create_settings(), Path("omop"), None, None, 1)
    run_cli("link", *any_site.flags, "--to", "links.csv")
    assert stat.S_IMODE(Path("links.csv").stat().st_mode) == 0o600
    links = {(row["note_id"], row["patient_id"]) for row in read_csv_rows(Path("links.csv"))}
    assert links == set(any_site.query_output("SELECT note_id, patient_id FROM notes"))
    [(stenosis_code,)] = any_site.query_output("SELECT icd10 FROM stroke_risk_factors WHERE factor = 'stenosis'")
    for statement in (
        "CREATE TABLE concept (concept_id INTEGER, vocabulary_id TEXT, concept_code TEXT, concept_name TEXT)",
        f"INSERT INTO concept VALUES (1, 'ICD10', '{stenosis_code}', '')",
        "INSERT INTO concept VALUES (77, 'CDM', 'CDM1', 'note.note_id')",
        """CREATE TABLE concept_relationship AS SELECT concept_id AS concept_id_1, concept_id + 90 AS concept_id_2,
            'Maps to' AS relationship_id, NULL AS invalid_reason FROM concept""",
    ):
        execute_sql(any_site.source, statement)
    options = ["--output", any_site.output, "--crosswalk", "links.csv", "--vocabulary", any_site.source]
    run_cli("export", "omop", "--to", "omop", *options)

    for table, columns in {
        "NOTE_NLP": NOTE_NLP_COLUMNS,
        "OBSERVATION": OBSERVATION_COLUMNS,
        "CONDITION_OCCURRENCE": CONDITION_OCCURRENCE_COLUMNS,
    }.items():
        assert tuple(read_csv_rows(Path(f"omop/{table}.csv"))[0]) == columns
    assert select_columns("NOTE_NLP", "note_id", "lexical_variant", "note_nlp_concept_id", "term_exists") == [
        ("11", "diabetes", "201826", "Y"),
        ("11", "smoking", "903652", "Y"),
        ("11", "stenosis", "91", "Y"),
        ("11", "stroke", "381316", "N"),
        ("12", "lawyer", "4033543", "N"),
        ("12", "smoking", "903652", "Y"),
    ]
    assert ("'=cmd|smokes.",) in select_columns("NOTE_NLP", "snippet")
    columns = ("person_id", "observation_concept_id", "value_as_number", "value_as_concept_id")
    assert select_columns("OBSERVATION", *columns, "observation_date", "obs_event_field_concept_id") == [
        ("7", "43054909", "", "45883458", "2026-03-01", "77"),
        ("7", "903650", "30.0", "", "2026-03-01", "77"),
        ("8", "43054909", "", "36309332", "2026-03-01", "77"),
    ]
    assert select_columns("CONDITION_OCCURRENCE", "person_id", "condition_concept_id", "condition_start_date") == [
        ("7", "201826", "2026-03-01"),
        ("7", "91", "2026-03-01"),
    ]


def test_past_use_and_past_events_are_marked(site):
    site.add_note("1", "Former smoker, smoked 10 cigarettes a day. History of stroke. Has COPD; COPD is stable.", "7")
    site.add_note("2", "Takes warfarin. Drinks 2 beers a day. Carotid stenosis. Vertebral artery stenosis.", "7")
    site.run(keep_ids=True, rules=PACKAGE_DIRECTORY / "examples")
    write_omop(site.create_settings(), Path("omop"), None, None, 1)
    columns = ("observation_source_value", "observation_concept_id", "value_as_concept_id", "qualifier_concept_id")
    assert set(select_columns("OBSERVATION", *columns)) > {
        ("smoking cigarettes_per_day", "40766929", "", "4132507"),
        ("stroke", "1340204", "381316", "4132507"),
        ("alcohol status", "4238768", "4074035", ""),
        ("alcohol drinks_per_week", "4238768", "", ""),
        ("anticoagulant_use", "46273937", "", ""),
    }
    assert select_columns("CONDITION_OCCURRENCE", "condition_source_value", "condition_concept_id") == [
        ("I65", "321887"),
        ("I65", "442615"),
        ("J44", "255573"),
    ]


def test_error_after_a_deletion_names_the_remedy(site):
    site.add_note("1", "Smokes.", "7")
    site.add_note("2", "Smokes.", "8")
    site.run()
    execute_sql(site.source, "DELETE FROM notes WHERE note_id = '2'")
    run_cli("link", *site.flags, "--to", "links.csv")
    with pytest.raises(ChartsiftError, match="run --reconcile"):
        write_omop(site.create_settings(), Path("omop"), Path("links.csv"), None, 1)
    site.run(RunRequest(reconcile=True))
    write_omop(site.create_settings(), Path("omop"), Path("links.csv"), None, 1)
    assert select_columns("NOTE_NLP", "note_id") == [("1",)]
