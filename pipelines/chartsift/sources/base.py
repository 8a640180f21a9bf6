"""The protocol that every source of notes implements."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from typing import Literal, Protocol

from chartsift.sources.columns import Row

# The fields of `NoteSource.read_index`.
INDEX_FIELDS = ("note_id", "patient_id", "updated_at", "deleted")


@dataclass(frozen=True, slots=True)
class RowFilter:
    """What a source may use to return fewer rows. The caller still filters by note date and by patient."""

    first_note_date: date | None = None
    last_note_date: date | None = None
    updated_since: date | None = None
    patient_ids: Collection[str] | None = None


class NoteSource(Protocol):
    @property
    def kind(self) -> Literal["warehouse", "file"]:
        """A warehouse lists all of its notes, so a note that it lacks has been deleted. A file may be an increment."""

    @property
    def locator(self) -> str:
        """Distinguishes this source from the others of one output. It contains no credential."""

    @property
    def warnings(self) -> list[str]:
        """Input that was skipped so far, such as files of other types."""

    def check(self) -> None:
        """Raise `ChartsiftError` if the source is unreachable or lacks a required column."""

    def read_rows(self, row_filter: RowFilter) -> Iterator[Row]:
        """Yield at least the rows that match, and all other rows of their notes."""

    def read_rows_by_id(self, note_ids: Iterable[str]) -> Iterator[Row]: ...

    def read_index(self, updated_since: date | None = None) -> Iterator[Row]:
        """Yield the `INDEX_FIELDS` of at least the rows changed since `updated_since`."""

    def read_patient_ids(self) -> Iterator[str]:
        """Yield every patient id at least once."""

    def sample_sex_codes(self) -> set[str]:
        """Return codes from rows that `read_rows` may filter out."""

    def get_note_date_range(self) -> tuple[date, date] | None:
        """Return a range that contains every note date, or None if the source cannot filter by date."""

    def supports_watermark(self) -> bool:
        """Whether the source can filter by `updated_at`."""
