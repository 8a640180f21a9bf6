"""`chartsift forget`: check the given ids against the output, and remove those patients."""

from collections.abc import Sequence
from typing import NamedTuple

from chartsift.errors import ChartsiftError
from chartsift.runner.job import PURGE_BLOCKED_MESSAGE, Job
from chartsift.sources.ids import NEAR_MATCH_CAUSE, generate_near_matches
from chartsift.sources.patient_lists import parse_patient_ids
from chartsift.store.suppression import find_known_patients


class ForgetResult(NamedTuple):
    note_count: int
    # The 1-based positions of the ids that the output has never seen.
    unmatched_positions: list[int]


def forget(job: Job, arguments: Sequence[str]) -> ForgetResult:
    """Remove nobody if any id has a near match in the output and no exact one."""
    patient_ids = parse_patient_ids(arguments, "forget")
    unmatched_positions = []
    with job.output.read_transaction() as connection:
        # An earlier `forget` of a mistyped id is no match.
        stored_ids = find_known_patients(connection, job.pseudonymizer, patient_ids, include_forgotten=False)
        known_ids = find_known_patients(connection, job.pseudonymizer, patient_ids)
        for position, argument in enumerate(map(str.strip, arguments), 1):
            variants = set() if argument in stored_ids else generate_near_matches(argument) - patient_ids
            if find_known_patients(connection, job.pseudonymizer, variants, include_forgotten=False):
                raise ChartsiftError(
                    f"id number {position} differs from a patient in the output {NEAR_MATCH_CAUSE}. Nobody was "
                    "removed; write it exactly as the source does"
                )
            if argument not in known_ids:
                unmatched_positions.append(position)
    note_count = job.forget(patient_ids)
    if not job.output.purge_deleted_rows():
        raise ChartsiftError(PURGE_BLOCKED_MESSAGE)
    return ForgetResult(note_count, unmatched_positions)
