"""`chartsift demo`: a synthetic warehouse, a real run, an analyst's query and a study's Table 1."""

import secrets
from pathlib import Path

from chartsift.cli.demo_notes import build_warehouse, generate_patients
from chartsift.cli.operations import run_and_print_metrics
from chartsift.cli.printing import print_table
from chartsift.cli.study import write_study
from chartsift.errors import ChartsiftError
from chartsift.incremental.selection import RunRequest
from chartsift.io.atomic import atomic_write
from chartsift.io.csv_files import write_csv
from chartsift.reports.covariates import StudyDesign
from chartsift.reports.summary_page import write_report
from chartsift.resources import PACKAGE_DIRECTORY, SQL_DIRECTORY
from chartsift.settings import Settings
from chartsift.store.database import Output

_MARKER_FILE = ".chartsift-demo"


def run_demo(directory: Path, engine: str) -> None:
    marker_path = directory / _MARKER_FILE
    if directory.exists() and not marker_path.exists() and (directory.is_file() or any(directory.iterdir())):
        raise ChartsiftError(f"{directory} holds other files; name another with --folder")
    directory.mkdir(parents=True, exist_ok=True)
    marker_path.touch()
    warehouse_path, output_path = directory / "warehouse.db", directory / "chartsift.db"
    report_path, index_path = directory / "report.html", directory / "index_dates.csv"
    for path in (warehouse_path, *directory.glob(f"{output_path.name}*")):
        path.unlink(missing_ok=True)
    patients = generate_patients()
    note_count = build_warehouse(warehouse_path, patients)
    print(f"Wrote {note_count} synthetic notes in six languages to {warehouse_path}.\n", flush=True)
    # The key is for this run only, and the user's settings are not loaded.
    settings = Settings.model_validate(
        {
            "source": str(warehouse_path),
            "output": str(output_path),
            "secret": secrets.token_hex(32),
            "engine": engine,
            "rules": PACKAGE_DIRECTORY / "examples",
        }
    )
    run_and_print_metrics(settings, RunRequest())
    output = Output(settings)
    write_report(output, report_path)
    query = (SQL_DIRECTORY / "queries" / "smoking_and_stroke.sql").read_text(encoding="utf-8")
    print(f"\n{query}")
    with output.read_transaction() as connection:
        result = connection.exec_driver_sql(query)
        print_table(list(result.keys()), result)
    print(f"\nThe tables are in {output_path}, and a report is in {report_path}.")

    with atomic_write(index_path) as file:
        rows = ((patient.patient_id, patient.index_date, patient.group) for patient in patients)
        write_csv(file, ("patient_id", "index_date", "group"), rows)
    print(f"\nTable 1, from the notes before each date in {index_path}:\n")
    write_study(settings, index_path, directory / "study", StudyDesign())
