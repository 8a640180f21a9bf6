"""Validation and publishing of staged partitions."""

from concurrent.futures import wait
from datetime import date
from threading import Event

import pyarrow as pa
import pytest

from chartsift.errors import ChartsiftError
from chartsift.incremental.selection import RunRequest
from chartsift.runner import publisher, staging
from chartsift.runner.engines import InProcessEngine, PartitionQueue, process_partitions
from chartsift.runner.job import Job
from chartsift.runner.partitions import publish_partition, validate_partition
from chartsift.runner.pipeline import STAGES
from chartsift.schema.records import DERIVED, EXTRACTED
from chartsift.stages import validate

RUN_ID = "run-airflow-backfill"
MARCH_BACKFILL = RunRequest(date(2026, 3, 1), date(2026, 3, 31))


@pytest.mark.parametrize(
    ("column", "value", "expected_failure"),
    [
        ("status", "Orla Vennick", "smoking.status expect_column_values_to_be_in_set"),
        ("evidence", "Orla Vennick, 617-555-0101", "smoking.evidence expect_column_values_to_not_match_regex"),
        ("pack_years", 9000.0, "smoking.pack_years expect_column_values_to_be_between"),
        ("quit_year", 1999, "smoking.quit_year_needs_former"),
        ("patient_id", "Orla Vennick", "smoking.refers_to_a_note"),
    ],
)
def test_invalid_row_sets_aside_only_its_note(site, monkeypatch, capfd, tmp_path, column, value, expected_failure):
    def corrupt_table(derived):
        tables = split_tables(derived)
        rows = [
            {**row, column: value} if row["cigarettes_per_day"] == 7 else row for row in tables["smoking"].to_pylist()
        ]
        return {**tables, "smoking": pa.Table.from_pylist(rows, tables["smoking"].schema)}

    split_tables = validate.split_tables
    site.add_note("invalid", "Smokes 7 a day.")
    site.add_note("valid", "Smokes 5 a day.")
    with monkeypatch.context() as patch:
        patch.setattr(validate, "split_tables", corrupt_table)
        metrics = site.run()
    assert (metrics.read, metrics.set_aside, metrics.failures) == (1, {"validation_failed": 1}, [])
    assert expected_failure in " ".join(metrics.warnings)
    assert site.query_output("SELECT cigarettes_per_day FROM smoking") == [(5,)]
    assert b"Vennick" not in f"{metrics!r}{capfd.readouterr()}".encode() + (tmp_path / "out.db").read_bytes()
    assert site.run().read == 1


def stage_backfill(site, directory):
    """Run a backfill up to validation. Return the job and its only partition."""
    job = Job(site.create_settings())
    context = job.create_context()
    job.start_run(context, RUN_ID, MARCH_BACKFILL.kind)
    job.extract(context, MARCH_BACKFILL, directory)
    [partition] = staging.list_partitions(directory)
    list(process_partitions(InProcessEngine(job.settings.nlp), [partition], STAGES))
    return job, partition


def test_missing_note_fails_the_partition(site, tmp_path):
    site.add_sample_notes(3)
    _, partition = stage_backfill(site, tmp_path)
    [path] = staging.list_files(partition / "derive")
    staging.write_file(staging.read_table(partition / "derive", DERIVED.schema).slice(1), path)
    assert "expect_table_row_count_to_equal" in validate_partition(partition).partition_failures[0]


@pytest.mark.parametrize("updated_at", ["2026-03-20T12:00", "2026-03-01T00:00"])
def test_delayed_backfill_does_not_overwrite_a_newer_version(site, tmp_path, updated_at):
    site.add_note("a", "Smokes.")
    job, partition = stage_backfill(site, tmp_path)
    site.update_note("a", updated_at, text="Never smoked.")
    site.run()
    with pytest.raises(ChartsiftError, match="not been validated"):
        publish_partition(partition, job.output)
    validate_partition(partition)
    publish_partition(partition, job.output)
    assert site.query_output("SELECT status FROM smoking") == [("never",)]


def test_forget_purges_tables_and_staged_files_and_excludes_later_notes(site, tmp_path):
    site.add_note("a", "Works as a farrier and smokes.", "P-forgotten")
    site.add_note("b", "Smokes.", "P-retained")
    site.run()
    site.update_note("a", text="Smokes more.")
    site.update_note("b", text="Smokes less.")
    job, partition = stage_backfill(site, staging.create_run_directory(site.create_settings(), RUN_ID))
    assert job.forget({"P-forgotten"}) == 1
    assert staging.read_table(partition / "extract", EXTRACTED.schema)["text"].to_pylist() == ["Smokes less."]
    assert b"farrier" not in b"".join(path.read_bytes() for path in tmp_path.glob("out.db*"))
    assert not validate_partition(partition).partition_failures
    publish_partition(partition, job.output)
    assert (site.run().excluded, site.run(MARCH_BACKFILL).excluded) == (1, 1)
    assert site.query_output("SELECT (SELECT count(*) FROM notes), (SELECT count(*) FROM etl_notes)") == [(1, 1)]


def test_partitions_are_published_during_extraction_until_one_fails(site, monkeypatch):
    def submit_and_wait(queue, partition):
        assert partition.name == "partition-000001" or is_publishing.wait(60)
        submit(queue, partition)
        wait(queue._futures.copy())

    def publish_or_fail(partition, output):
        is_publishing.set()
        if partition.name == "partition-000002":
            raise ChartsiftError("injected failure")
        return publish_partition(partition, output)

    submit, is_publishing = PartitionQueue.submit, Event()
    monkeypatch.setattr(PartitionQueue, "submit", submit_and_wait)
    monkeypatch.setattr(publisher, "publish_partition", publish_or_fail)
    site.add_sample_notes(4)
    with pytest.raises(ChartsiftError, match="injected failure"):
        site.run(partition_notes=1)
    assert site.query_output("SELECT count(*) FROM notes") == [(1,)]
