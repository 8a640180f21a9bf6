"""Assemble the rows that share a note id into one `SourceNote`."""

from collections.abc import Mapping, Sequence
from datetime import UTC, date, datetime, timedelta
from itertools import pairwise

from chartsift.schema.source_note import SourceNote
from chartsift.settings import Settings
from chartsift.sources.coded_values import normalize_sex_code, parse_deleted_flag
from chartsift.sources.columns import KNOWN_IDENTIFIERS, MALFORMED_ROW, SET_ASIDE_REASON, VALUE_SEPARATOR, Row
from chartsift.sources.dates import DateParser
from chartsift.sources.ids import is_damaged_id, parse_id, parse_text

# A wrong `timezone` moves a time by less than this.
MAX_CLOCK_SKEW = timedelta(hours=26)
# A row this long was cut at a column's width, possibly inside a word.
_MIN_CHUNK_LENGTH = 1000


def is_in_future(updated_at: datetime) -> bool:
    """Such an `updated_at` is wrong, so it must not order versions or move a watermark."""
    return updated_at > datetime.now(UTC) + MAX_CLOCK_SKEW


class NoteAssembler:
    def __init__(self, settings: Settings, dates: DateParser, sex_codes: Mapping[str, str]) -> None:
        self._settings, self._dates, self._sex_codes = settings, dates, sex_codes

    def assemble(self, rows: Sequence[Row]) -> tuple[SourceNote, int]:
        """Return the note, and the number of rows that were dropped as older versions or repeats."""
        last_row = rows[-1]
        note_id, patient_id = last_row["note_id"], parse_id(last_row["patient_id"])
        if all(row[SET_ASIDE_REASON] == MALFORMED_ROW for row in rows):
            # The cells may be in the wrong columns, so no other field is reliable.
            return SourceNote(note_id, patient_id, set_aside_reason=MALFORMED_ROW), 0
        if len(rows) > 1 and self._is_deleted(last_row) and not (last_row["updated_at"] or last_row["note_date"]):
            # A deletion needs no dates, so only its position orders it.
            return SourceNote(note_id, patient_id, is_deleted=True), len(rows) - 1
        line_numbers = [(parse_text(row["line"]) or "1").removesuffix(".0") for row in rows]
        try:
            timestamps = [self._dates.parse_datetime(row["updated_at"]) for row in rows]
            note_dates = [self._dates.parse_date(row["note_date"]) for row in rows]
        except ValueError:
            return self._set_aside(rows, "bad_date"), 0
        if not all(number.isdecimal() for number in line_numbers):
            return self._set_aside(rows, "bad_line_number"), 0

        updated_at = max(filter(None, timestamps), key=lambda time: (not is_in_future(time), time), default=None)
        indexes = list(range(len(rows)))
        dropped_count = len(rows) - len(set(line_numbers))
        if dropped_count:
            # Of several versions, take the latest `updated_at`, then the latest `note_date`, then the last row.
            indexes = [index for index in indexes if timestamps[index] == updated_at]
            indexes.sort(key=lambda index: note_dates[index] or date.min)
        rows_by_line = {int(line_numbers[index]): rows[index] for index in indexes}
        row, note_date = rows[indexes[-1]], note_dates[indexes[-1]]
        patient_ids = {parse_text(rows[index]["patient_id"]) for index in indexes}
        if len(patient_ids - {None}) > 1:
            reason: str | None = "id_of_two_patients"
        else:
            reason = _find_set_aside_reason([*rows_by_line.values(), *(row for row in rows if _is_malformed(row))])
        note = SourceNote(
            note_id=note_id,
            patient_id=parse_id(row["patient_id"]),
            text=_join_lines([rows_by_line[number]["text"] or "" for number in sorted(rows_by_line)]),
            note_date=note_date,
            updated_at=updated_at,
            is_deleted=self._is_deleted(row),
            encounter_id=parse_id(row["encounter_id"]),
            note_type=parse_text(row["note_type"]),
            language=parse_text(row["language"]),
            sex=self._sex_codes.get(normalize_sex_code(row["sex"])),
            birth_date=self._parse_birth_date(row["birth_date"] or row["birth_year"], note_date),
            known_identifiers=_split_values(row[KNOWN_IDENTIFIERS]),
            set_aside_reason=reason,
            code=parse_text(row["code"]),
            note_type_codes=_split_values(row["note_type_codes"]),
        )
        return note, dropped_count

    def _is_deleted(self, row: Row) -> bool:
        return not _is_malformed(row) and parse_deleted_flag(row["deleted"], self._settings)

    def _set_aside(self, rows: Sequence[Row], reason: str) -> SourceNote:
        """Keep the fields that can remove the note, since a deleted or excluded note needs no valid date."""
        row = rows[-1]
        return SourceNote(
            row["note_id"],
            parse_id(row["patient_id"]),
            is_deleted=all(map(self._is_deleted, rows)),
            note_type=parse_text(row["note_type"]),
            set_aside_reason=row[SET_ASIDE_REASON] or reason,
            note_type_codes=_split_values(row["note_type_codes"]),
        )

    def _parse_birth_date(self, value: str | None, note_date: date | None) -> date | None:
        """A year alone becomes 1 July. An invalid birth date gives None, and does not set the note aside."""
        year = (value or "").strip().removesuffix(".0")
        try:
            birth_date = self._dates.parse_date(f"{year}-07-01" if len(year) == 4 and year.isdecimal() else value)
            # A two-digit year may have been given the wrong century.
            if birth_date and note_date and birth_date.year > note_date.year + 1:
                return birth_date.replace(year=birth_date.year - 100)
        except ValueError:
            return None
        return birth_date


def _is_malformed(row: Row) -> bool:
    return row[SET_ASIDE_REASON] == MALFORMED_ROW


def _find_set_aside_reason(rows: Sequence[Row]) -> str | None:
    for row in rows:
        if row[SET_ASIDE_REASON]:
            return row[SET_ASIDE_REASON]
        if is_damaged_id(parse_text(row["patient_id"]) or ""):
            return "patient_id_is_float"
    return None


def _split_values(joined: str | None) -> tuple[str, ...]:
    return tuple(filter(None, (joined or "").split(VALUE_SEPARATOR)))


def _join_lines(lines: Sequence[str]) -> str:
    parts = list(lines[:1])
    for previous, line in pairwise(lines):
        is_continuation = len(previous) >= _MIN_CHUNK_LENGTH or previous[-1:].isspace() or line[:1].isspace()
        parts += "" if is_continuation else "\n", line
    return "".join(parts)
