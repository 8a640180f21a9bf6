"""The bodies of `run`, `backfill`, `compare` and `forget`."""

from datetime import timedelta

from chartsift.cli.printing import print_table
from chartsift.incremental.selection import RunRequest
from chartsift.runner.forget import forget
from chartsift.runner.job import Job, raise_failures
from chartsift.runner.preview import compare_stale_notes, estimate_backfill
from chartsift.runner.run import run_pipeline
from chartsift.settings import Settings

_EXAMPLES_PER_CHANGE = 3


def run_and_print_metrics(settings: Settings, request: RunRequest) -> None:
    metrics = run_pipeline(settings, request)
    print(metrics)
    raise_failures(metrics)


def print_estimate(settings: Settings, request: RunRequest) -> None:
    metrics, change_count, seconds = estimate_backfill(Job(settings), request)
    print_table(
        ["notes seen", "unchanged", "to read", "estimated time"],
        [[metrics.seen, metrics.unchanged, change_count, timedelta(seconds=round(seconds))]],
    )


def print_comparison(settings: Settings, sample_size: int) -> None:
    note_count, changes = compare_stale_notes(Job.from_existing_output(settings), sample_size)
    print(f"{note_count:,} stale notes were read again." if note_count else "No note is stale.")
    if changes:
        print_table(["change", "notes"], [(kind, len(changes[kind])) for kind in sorted(changes)])
        print("\nExamples, de-identified:")
        for kind in sorted(changes):
            for example in list(changes[kind].values())[:_EXAMPLES_PER_CHANGE]:
                print(f"{kind}: {example}")
    elif note_count:
        print("None of their rows would change.")


def forget_patients(settings: Settings, patient_ids: list[str]) -> None:
    note_count, unmatched_positions = forget(Job.from_existing_output(settings), patient_ids)
    print(f"Notes removed: {note_count:,}. Later runs keep these patients out.")
    if unmatched_positions:
        print(
            f"No note has {len(unmatched_positions):,} of the {len(patient_ids):,} ids "
            f"(number {', '.join(map(str, unmatched_positions))}); write each id exactly as the source does."
        )
