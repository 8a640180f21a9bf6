"""End-to-end runs: published rows, metrics, estimates and comparisons."""

import base64
import random
from datetime import date

import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from chartsift.deid.analyzer import Analyzer
from chartsift.incremental.selection import RunRequest
from chartsift.runner.job import Job
from chartsift.runner.preview import compare_stale_notes, estimate_backfill
from chartsift.store.schema import metadata
from support import TEXTS, extract_findings, read_all_bytes


def test_second_run_changes_nothing(any_site):
    any_site.add_sample_notes(12)
    first_metrics, initial_tables = any_site.run(), any_site.read_tables()
    assert (first_metrics.seen, first_metrics.read, first_metrics.devices) == (12, 12, ["cpu"])
    assert first_metrics.rows == {name: len(rows) for name, rows in initial_tables.items()}
    assert all(initial_tables[name] for name in ("smoking", "alcohol", "occupations", "stroke_risk_factors"))
    second_metrics = any_site.run()
    assert (second_metrics.unchanged, second_metrics.read) == (second_metrics.seen, 0)
    assert any_site.read_tables() == initial_tables == any_site.build_clean_tables()


def test_migrations_create_the_declared_schema(any_site):
    any_site.run()
    with sa.create_engine(any_site.output, poolclass=sa.NullPool).connect() as connection:
        assert (
            compare_metadata(MigrationContext.configure(connection, opts={"version_table": "etl_version"}), metadata)
            == []
        )


def test_extract_matches_the_published_rows(site):
    site.add_note("N-1", text := TEXTS[0].format(n=9))
    site.run()
    result = extract_findings(text)
    assert site.query_output("SELECT status, cigarettes_per_day, start_offset, evidence FROM smoking") == [
        tuple(result["smoking"][name] for name in ("status", "cigarettes_per_day", "start", "evidence"))
    ]
    assert site.query_output("SELECT text, isco_code, confidence FROM occupations") == [
        ("welder", "7212", result["occupations"][0]["confidence"])
    ]


def test_amendments_merges_and_deletions_are_applied(any_site):
    for note_id in ("amended", "merged", "deleted", "unsupported"):
        any_site.add_note(note_id, "Smokes.", f"of-{note_id}")
    any_site.run(keep_ids=True)
    any_site.update_note("amended", text="Wrong chart.")
    any_site.update_note("merged", patient_id="of-amended")
    any_site.update_note("deleted", deleted=True)
    any_site.update_note("unsupported", language="de")
    metrics = any_site.run(keep_ids=True)
    assert (metrics.read, metrics.deleted, metrics.set_aside) == (2, 1, {"unsupported_language": 1})
    assert sorted(any_site.query_output("SELECT note_id, patient_id FROM smoking")) == [
        ("merged", "of-amended"),
        ("unsupported", "of-unsupported"),
    ]


def test_invalid_notes_are_set_aside_individually(site):
    site.add_note("duplicate", "Never smoked.", updated="2026-03-02")
    site.add_note("duplicate", "Smokes.", updated="2026-03-01")
    for note_id, text in {"no text": None, "empty": "", "blank": " \n", "long": "word " * 2000}.items():
        site.add_note(note_id, text)
    site.add_note("blob", base64.encodebytes(random.Random(0).randbytes(6000)).decode())
    site.add_note("undated", "Well.", day=None)
    site.add_note("orphan", "Smokes.", patient=None)
    site.add_note(None, "Smokes.")
    site.add_note("private", "Smokes.", note_type="Psychotherapy note")
    metrics = site.run(max_note_chars=9000, exclude_note_types=["psychotherapy*"])
    assert metrics.set_aside == {"too_long": 1, "not_text": 1, "missing_patient_id": 1, "missing_note_id": 1}
    assert (metrics.seen, metrics.read, metrics.excluded, metrics.repeated_rows, metrics.failures) == (10, 5, 1, 1, [])
    assert site.query_output("SELECT status FROM smoking") == [("never",)]


def test_run_fails_over_the_set_aside_limit(site):
    for index in range(12):
        site.add_note(str(index), "Well.", language="de")
    assert "12 of 12 notes were set aside" in site.run().failures[0]
    assert site.query_output("SELECT status FROM etl_runs") == [("failed",)]
    assert site.query_output("SELECT * FROM etl_state WHERE name LIKE 'scope%'") == []


def test_failed_deidentification_stores_no_text(site, monkeypatch, caplog, tmp_path):
    def raise_on_name(_, text, *__):
        if "Vennick" in text:
            raise ValueError(text)
        return []

    monkeypatch.setattr(Analyzer, "find_identifiers", raise_on_name)
    site.add_note("a", "Orla Vennick smokes.")
    site.add_note("b", "Smokes.")
    metrics = site.run()
    assert (metrics.read, metrics.set_aside) == (1, {"prepare_failed": 1})
    assert "ValueError" in caplog.text
    assert b"Vennick" not in caplog.text.encode() + (tmp_path / "out.db").read_bytes() + read_all_bytes(
        tmp_path / "cache"
    )


def test_backfill_and_its_estimate_include_both_end_dates(any_site):
    for day in ("2025-12-31", "2026-01-01", "2026-02-01", "2026-03-15", "2026-03-16"):
        any_site.add_note(day, "Smokes.", day=day)
    request = RunRequest(date(2026, 1, 1), date(2026, 3, 15))
    job = Job(any_site.create_settings(keep_ids=True))
    estimate = estimate_backfill(job, request)
    assert (estimate.change_count, estimate.seconds > 0, job.output.exists()) == (3, True, False)
    assert any_site.run(request, keep_ids=True).read == 3
    assert sorted(any_site.query_output("SELECT note_id FROM notes")) == [
        ("2026-01-01",),
        ("2026-02-01",),
        ("2026-03-15",),
    ]
    assert any_site.run(keep_ids=True).read == 2


def test_changed_rules_apply_to_stored_notes_only_with_reprocess(site, tmp_path):
    site.add_note("a", "Has pressure trouble.")
    site.add_note("b", "Smokes.")
    site.run()
    (tmp_path / "rules/en").mkdir(parents=True)
    (tmp_path / "rules/en/local.yaml").write_text("- {means: factor=hypertension, terms: [pressure trouble]}")
    assert site.run(rules="rules").read == 0
    note_count, changes = compare_stale_notes(Job(site.create_settings(rules="rules")), 10)
    [example] = changes.pop("stroke_risk_factors: rows added").values()
    assert (note_count, changes, ", present, patient in '" in example) == (2, {}, True)
    assert [site.run(RunRequest(reprocess=True), rules="rules").read for _ in range(2)] == [2, 0]
    assert site.read_tables() == site.build_clean_tables(rules="rules")


def test_opted_out_patients_are_forgotten(any_site):
    any_site.add_sample_notes(6)
    any_site.run()
    assert any_site.run(opt_out="SELECT 'P-10001'").excluded > 0
    assert any_site.query_output("SELECT count(*) FROM notes") == [(3,)]
