"""Draw, answer and apply review samples in the test's own process."""

import csv
from pathlib import Path

from chartsift.cli.review import score_verdicts, write_sample
from chartsift.reports.review.sampling import SampleOptions


def read_sheet(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def save_sheet(rows, path="verdicts.csv", delimiter=","):
    with Path(path).open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0], delimiter=delimiter)
        writer.writeheader()
        writer.writerows(rows)
    return Path(path)


def draw_sample(site, *concepts, **options):
    path = Path("drawn.csv")
    path.unlink(missing_ok=True)
    write_sample(site.create_settings(), path, concepts, SampleOptions(**options))
    return read_sheet(path)


def find_row(rows, **values):
    [row] = [row for row in rows if values.items() <= row.items()]
    return row


def apply_rows(site, *rows):
    score_verdicts(site.create_settings(), save_sheet(rows), True, "Dr Reviewer")


def correct_finding(site, stratum, correction=""):
    apply_rows(site, find_row(draw_sample(site), stratum=stratum) | {"verdict": "n", "correction": correction})


def correct_patient(site, concept, verdict, correction=""):
    """The output must have one patient."""
    apply_rows(site, find_row(draw_sample(site, concept)) | {"verdict": verdict, "correction": correction})
