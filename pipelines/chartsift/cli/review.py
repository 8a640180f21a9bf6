"""The bodies of `chartsift review`."""

import getpass
from collections.abc import Sequence
from pathlib import Path

from chartsift.cli.printing import print_table
from chartsift.errors import ChartsiftError
from chartsift.reports.review.applying import VerdictOutcome, apply_verdicts
from chartsift.reports.review.estimates import Interval, estimate_patient_accuracy, estimate_precisions
from chartsift.reports.review.page import write_page
from chartsift.reports.review.sampling import SampleOptions, sample_findings, sample_patients
from chartsift.reports.review.sheet import read_verdicts, write_sheet
from chartsift.settings import Settings
from chartsift.store.corrections import Correction, list_corrections, undo_correction
from chartsift.store.setup import open_existing_output

_TIME_FORMAT = "%Y-%m-%d %H:%M"


def write_sample(settings: Settings, path: Path, concept_lists: Sequence[str], options: SampleOptions) -> None:
    """Each of `concept_lists` is comma-separated. With none, findings are drawn."""
    if path.exists():
        raise ChartsiftError(f"{path} exists, and may hold verdicts; name another file")
    concepts = [concept.strip().lower() for names in concept_lists for concept in names.split(",")]
    is_page = path.suffix.lower() in {".html", ".htm"}
    with open_existing_output(settings).read_transaction() as connection:
        items = (
            sample_patients(connection, concepts, options) if concepts else list(sample_findings(connection, options))
        )
        if is_page and not items:
            raise ChartsiftError("the output has nothing to review")
        if is_page:
            write_page(connection, path, items)
        else:
            write_sheet(path, items)
    instruction = "Open it in a browser, answer, and save" if is_page else "Put y or n in the last column"
    noun = "patients" if concepts else "findings"
    print(f"Wrote {len(items):,} {noun}. {instruction}, then give the file as --verdicts.")
    if concepts:
        print("Judge from the whole notes or the chart: the evidence cannot show what was missed.")


def score_verdicts(settings: Settings, path: Path, should_apply: bool, reviewer: str | None) -> None:
    verdicts = read_verdicts(path, settings.encoding, with_corrections=should_apply)
    precisions, patient_estimates = estimate_precisions(verdicts), list(estimate_patient_accuracy(verdicts))
    if precisions:
        print_table(
            ["findings", "reviewed", "precision", "95% interval"],
            ([name, count, *_format_interval(interval, 2)] for name, _, count, interval in precisions),
        )
    if patient_estimates:
        print_table(
            ["patients", "measure", "reviewed", "estimate", "95% interval"],
            ([*labels, *_format_interval(interval, 3)] for *labels, interval in patient_estimates),
        )
    if not should_apply:
        return
    outcomes = apply_verdicts(open_existing_output(settings), path, verdicts, reviewer or getpass.getuser())
    print(
        f"\nCorrections applied: {len(outcomes[VerdictOutcome.APPLIED]):,}; "
        f"withdrawn: {len(outcomes[VerdictOutcome.WITHDRAWN]):,}. "
        f"Verdicts that change nothing: {len(outcomes[VerdictOutcome.UNCHANGED]):,}."
    )
    if row_numbers := outcomes[VerdictOutcome.STALE]:
        print(
            f"Skipped: {len(row_numbers):,}, whose notes have changed since the sample was drawn or are not in this "
            f"output (data row {', '.join(map(str, row_numbers))})."
        )


def print_corrections(settings: Settings) -> None:
    with open_existing_output(settings).read_transaction() as connection:
        rows = list(map(_format_correction, list_corrections(connection)))
    if rows:
        print_table(["id", "patient_id", "note_id", "correction", "reviewer", "applied (UTC)", "state"], rows)
    else:
        print("The output has no corrections.")


def undo_corrections(settings: Settings, correction_ids: Sequence[int], reviewer: str | None) -> None:
    with open_existing_output(settings).write_transaction() as connection:
        for correction_id in dict.fromkeys(correction_ids):
            undo_correction(connection, correction_id, reviewer or getpass.getuser())
    print(f"Corrections undone: {len(set(correction_ids)):,}.")


def _format_interval(interval: Interval | None, digits: int) -> list[str]:
    if interval is None:
        return ["-", "too few verdicts"]
    return [f"{interval.value:.{digits}f}", f"{interval.low:.{digits}f} to {interval.high:.{digits}f}"]


def _format_correction(correction: Correction) -> list[object]:
    if correction.undone_at:
        state = f"undone by {correction.undone_by}, {correction.undone_at:{_TIME_FORMAT}}"
    elif correction.lapsed_count == correction.note_count:
        state = "lapsed"
    elif correction.lapsed_count:
        state = f"lapsed for {correction.lapsed_count} of {correction.note_count} notes"
    else:
        state = "active"
    return [
        *(correction.correction_id, correction.patient_id, correction.note_id or "-", correction.description),
        *(correction.reviewer, f"{correction.applied_at:{_TIME_FORMAT}}", state),
    ]
