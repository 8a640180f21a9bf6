"""Refuse source ids that would overwrite, duplicate or split what the output already holds."""

import heapq
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import batched, islice

from chartsift.errors import ChartsiftError
from chartsift.incremental.context import LOOKUP_BATCH_SIZE, ExtractionContext
from chartsift.incremental.versions import digest_text
from chartsift.schema.ledger import Outcome
from chartsift.sources.ids import NEAR_MATCH_CAUSE, generate_near_matches
from chartsift.sources.spool import IdPair, NoteSpool
from chartsift.store import schema
from chartsift.store.ledger import StoredEntry, get_sex_in_other_sources, has_entries
from chartsift.store.suppression import find_known_patients

_SAMPLE_SIZE = 200
_MIN_SEX_CONFLICT_COUNT = 3


def check_ids(context: ExtractionContext, spool: NoteSpool) -> None:
    if context.output is None or context.settings.adopt_notes:
        return
    with context.output.read_transaction() as connection:
        if not has_entries(connection):
            return
        has_other_sources = has_entries(connection, schema.ledger.c.source != context.source_id)
    if has_other_sources:
        _check_other_sources(context, spool)
    if context.selection.source.kind == "file":
        _check_spelling(context, spool)


def _check_other_sources(context: ExtractionContext, spool: NoteSpool) -> None:
    """Refuse a source whose note ids or patient ids mean something else in another source.

    A real correction can change both a note's patient and its text, so collisions must be half of the shared note ids.
    If two sources number their patients independently, about half of the shared patient ids differ in sex. The limit
    is a quarter, among the first `_SAMPLE_SIZE` shared patients with a new note.
    """
    collisions, sex_conflicts, compared_ids = Counter[bool](), list[bool](), set[str]()
    for batch in batched(spool.iter_ids(), LOOKUP_BATCH_SIZE):
        stored = context.get_entries(note_id for note_id, _ in batch)
        collisions.update(_iter_collisions(context, spool, batch, stored))
        new_ids = (pair for pair in batch if pair[0] not in stored)
        batch_conflicts = _iter_sex_conflicts(context, spool, new_ids, compared_ids)
        sex_conflicts += islice(batch_conflicts, _SAMPLE_SIZE - len(sex_conflicts))
    if collisions[True] and 2 * collisions[True] >= collisions.total():
        raise ChartsiftError(
            f"{collisions[True]:,} note ids of this source are in the output from another source, with another patient "
            "and another text. If the notes are different, set `note_id_prefix` for this source; if they are "
            "corrections, set `adopt_notes` for one run"
        )
    if sum(sex_conflicts) >= max(_MIN_SEX_CONFLICT_COUNT, len(sex_conflicts) / 4):
        raise ChartsiftError(
            f"{sum(sex_conflicts)} of {len(sex_conflicts)} patient ids that this source shares with another have "
            "another sex there. If the sources number their patients independently, use separate outputs, or add a "
            "prefix to this source's patient ids; if the patients are the same, set `adopt_notes` for one run"
        )


def _iter_collisions(
    context: ExtractionContext, spool: NoteSpool, id_pairs: Iterable[IdPair], stored: Mapping[str, StoredEntry]
) -> Iterator[bool]:
    """Yield, for each note id that another source published, whether both its patient and its text differ here."""
    pseudonymizer = context.pseudonymizer
    for note_id, patient_id in id_pairs:
        entry = stored.get(note_id)
        if not entry or not patient_id or entry.source == context.source_id or entry.outcome != Outcome.READ:
            continue
        if entry.patient_id == pseudonymizer.get_patient_id(patient_id):
            yield False
        else:
            note = spool.get_note(note_id)
            yield entry.text_digest != digest_text(note, pseudonymizer.key) and note.patient_id == patient_id


def _iter_sex_conflicts(
    context: ExtractionContext, spool: NoteSpool, id_pairs: Iterable[IdPair], compared_ids: set[str]
) -> Iterator[bool]:
    """Yield, for each patient of another source, whether the sex differs here. `compared_ids` skips and gains them."""
    assert context.output
    get_patient_id = context.pseudonymizer.get_patient_id
    note_ids = {get_patient_id(patient_id): note_id for note_id, patient_id in id_pairs if patient_id}
    with context.output.read_transaction() as connection:
        stored_sexes = get_sex_in_other_sources(connection, note_ids.keys() - compared_ids, context.source_id)
    compared_ids.update(stored_sexes)
    for patient_id, stored_sex in stored_sexes.items():
        if sex := spool.get_note(note_ids[patient_id]).sex:
            yield sex != stored_sex


def _check_spelling(context: ExtractionContext, spool: NoteSpool) -> None:
    """Probe the shortest ids, since those are the ones that have lost leading zeros."""
    assert context.output

    def iter_ids(position: int) -> Iterator[str]:
        return filter(None, (pair[position] for pair in spool.iter_ids()))

    with context.output.read_transaction() as connection:
        lookups: dict[str, Callable[[set[str]], set[str]]] = {
            "note_id": lambda source_ids: set(context.get_entries(source_ids)),
            "patient_id": partial(find_known_patients, connection, context.pseudonymizer),
        }
        for position, (field, find_stored) in enumerate(lookups.items()):
            sample = set(heapq.nsmallest(_SAMPLE_SIZE, iter_ids(position), key=len))
            variants = {variant for new_id in sample - find_stored(sample) for variant in generate_near_matches(new_id)}
            near_matches = find_stored(variants)
            near_matches.difference_update(iter_ids(position) if near_matches else ())
            if near_matches:
                raise ChartsiftError(
                    f"the source's {field} has values that differ from ids in the output {NEAR_MATCH_CAUSE}. "
                    "Export the ids as text; if they are different ids, set `adopt_notes` for one run"
                )
