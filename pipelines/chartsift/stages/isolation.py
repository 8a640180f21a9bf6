"""Apply a stage's steps to a batch of notes, and confine a failure to the note that caused it."""

import logging
from collections.abc import Callable, Generator, Sequence

from chartsift.errors import ChartsiftError, describe_error
from chartsift.schema.records import BaseNote, SetAsideNote

# Processes one note. It yields at the end of each step, and returns the result.
type Steps[Output] = Generator[None, None, Output]

_logger = logging.getLogger("chartsift")


def map_notes[Input: BaseNote, Output](
    process_note: Callable[[Input], Steps[Output | SetAsideNote]],
    notes: Sequence[Input | SetAsideNote],
    stage_name: str,
) -> list[Output | SetAsideNote]:
    """Run each step for all `notes` before the next step, so that its code and tables stay in the CPU's caches.

    If `process_note` raises, set the note aside without its text. Errors of the environment propagate.
    """
    results: dict[int, Output | SetAsideNote] = {}
    pending: list[tuple[int, Input, Steps[Output | SetAsideNote]]] = []
    for index, note in enumerate(notes):
        if isinstance(note, SetAsideNote):
            results[index] = note
        else:
            pending.append((index, note, process_note(note)))
    while pending:
        for index, note, steps in pending:
            try:
                next(steps)
            except StopIteration as stop:
                results[index] = stop.value
            except (ChartsiftError, MemoryError, OSError, ImportError):
                raise
            except Exception as error:
                _logger.warning("a note is set aside: %s failed with %s", stage_name, describe_error(error))
                results[index] = note.set_aside(f"{stage_name}_failed")
        pending = [entry for entry in pending if entry[0] not in results]
    return [results[index] for index in range(len(notes))]
