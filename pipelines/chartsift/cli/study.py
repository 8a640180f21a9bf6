"""`chartsift study`: write a study's covariates, its Table 1 and a manifest."""

import json
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

from chartsift.cli.printing import print_table
from chartsift.errors import ChartsiftError
from chartsift.io.atomic import atomic_write
from chartsift.io.csv_files import write_csv
from chartsift.languages.pack import load_languages
from chartsift.reports.covariates import Covariates, StudyDesign, compute_covariates
from chartsift.reports.table_one import build_table_one
from chartsift.runner.job import Job
from chartsift.settings import Settings
from chartsift.sources.index_dates import read_study_patients

_COVARIATES_FILE, _TABLE_FILE, _MANIFEST_FILE = "covariates.csv", "table1.csv", "manifest.json"


def write_study(settings: Settings, path: Path, directory: Path, design: StudyDesign) -> None:
    patients = read_study_patients(path, settings)
    job = Job.from_existing_output(settings)
    packs = load_languages(settings.rules).values()
    concepts = {rule.meaning.condition or "" for pack in packs for rule in pack.concept_rules}
    covariates = compute_covariates(job.output, job.pseudonymizer, patients, design, concepts)
    if not covariates.rows:
        raise ChartsiftError("every patient of the study has been forgotten")
    header, *table_rows = build_table_one(covariates.rows, covariates.concepts)
    # The byte order mark tells a spreadsheet that a file is UTF-8.
    with atomic_write(directory / _COVARIATES_FILE, "utf-8-sig", 0o600) as file:
        write_csv(file, list(covariates.rows[0]), (list(row.values()) for row in covariates.rows))
    with atomic_write(directory / _TABLE_FILE, "utf-8-sig") as file:
        write_csv(file, header, table_rows)
    with atomic_write(directory / _MANIFEST_FILE) as file:
        file.write(json.dumps(_build_manifest(covariates, design), indent=2) + "\n")
    print_table(header, table_rows)
    print(f"\nWrote {_COVARIATES_FILE}, {_TABLE_FILE} and {_MANIFEST_FILE} to {directory}.")
    if covariates.unknown_count:
        print(f"warning: {covariates.unknown_count:,} patients have no note in the output; their values are empty")
    if covariates.forgotten_count:
        print(f"warning: {covariates.forgotten_count:,} patients were forgotten or opted out, and are left out")
    if len(covariates.fingerprints) > 1:
        print("warning: different rules, concepts or models read the notes; `chartsift run --reprocess` aligns them")


def _build_manifest(covariates: Covariates, design: StudyDesign) -> dict[str, object]:
    return {
        "chartsift": version("chartsift"),
        "created_at": datetime.now(UTC).isoformat(timespec="seconds"),
        "look_back_days": design.look_back_days,
        "note_types": covariates.note_types or None,
        "concepts": covariates.concepts,
        "fingerprints": covariates.fingerprints,
    }
