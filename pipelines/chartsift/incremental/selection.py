"""Which of a source's notes a run considers: by note date and by cohort."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import Self

from chartsift.schema.source_note import SourceNote
from chartsift.settings import Settings
from chartsift.sources.base import NoteSource
from chartsift.sources.factory import open_source
from chartsift.sources.patient_lists import match_patient_lists, read_patient_list


class RunKind(StrEnum):
    NIGHTLY = "nightly"
    BACKFILL = "backfill"


@dataclass(frozen=True, slots=True)
class RunRequest:
    """A backfill has note dates `since` and `until`, both inclusive. A nightly run has neither."""

    since: date | None = None
    until: date | None = None
    reprocess: bool = False
    reconcile: bool = False
    # A nightly run looks back at least to this date, even if its watermark is later.
    changed_since: date | None = None

    @property
    def kind(self) -> RunKind:
        return RunKind.BACKFILL if self.since or self.until else RunKind.NIGHTLY

    def includes_note(self, note: SourceNote) -> bool:
        """A note whose date is unreadable is included, so that it is counted."""
        if note.note_date is None:
            return self.kind == RunKind.NIGHTLY or bool(note.set_aside_reason) or note.is_deleted
        return (self.since or date.min) <= note.note_date <= (self.until or date.max)


@dataclass(frozen=True, slots=True)
class Selection:
    """A source with its patient lists, all checked against each other."""

    source: NoteSource
    cohorts: dict[str, set[str]]
    # The union of the cohorts, or None if every patient is selected.
    members: set[str] | None
    opted_out: set[str]
    warnings: list[str]

    @classmethod
    def load(cls, settings: Settings, source: NoteSource | None = None) -> Self:
        """Raise `ChartsiftError` if the source or a list is unreadable or ambiguous. Nothing is written."""
        source = source or open_source(settings)
        source.check()
        definitions = {f"cohort {name}": definition for name, definition in settings.cohorts.items()}
        definitions |= {"opt_out": settings.opt_out} if settings.opt_out else {}
        lists = {label: read_patient_list(value, label, settings, source) for label, value in definitions.items()}
        cohorts = {name: lists[f"cohort {name}"] for name in settings.cohorts}
        members = set[str]().union(*cohorts.values()) if cohorts else None
        return cls(source, cohorts, members, lists.get("opt_out", set()), match_patient_lists(lists, source))

    def includes_patient(self, patient_id: str | None) -> bool:
        return self.members is None or patient_id in self.members
