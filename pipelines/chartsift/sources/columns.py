"""Map a source's columns to chartsift's field names, with every value as text."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from decimal import Decimal
from typing import Any

from chartsift.errors import ChartsiftError
from chartsift.io.tables import normalize_column_name
from chartsift.settings import SOURCE_FIELDS, Settings

type Row = dict[str, str | None]

# Keys of a `Row` besides `SOURCE_FIELDS`.
KNOWN_IDENTIFIERS, SET_ASIDE_REASON = "known_identifiers", "set_aside_reason"
# Joins the values of `KNOWN_IDENTIFIERS` and of `note_type_codes`.
VALUE_SEPARATOR = "\x1f"
MALFORMED_ROW = "malformed_row"
# Normalised names that mark a row as a header. They never select a column.
PATIENT_COLUMN_NAMES = frozenset({"patientid", "personid", "subjectid", "patid", "patient", "mrn"})


def format_cell(value: Any) -> str | None:
    """Raise `ValueError` if `value` is nested, or is bytes that are not UTF-8."""
    if value is None or value != value:
        return None
    if isinstance(value, str):
        return value if value.isascii() else value.encode(errors="replace").decode()
    if isinstance(value, bytes | memoryview):
        return bytes(value).decode()
    if isinstance(value, dict | list):
        raise ValueError
    if isinstance(value, Decimal) and value.is_finite() and value == int(value):
        return str(int(value))
    if isinstance(value, float) and abs(value) >= 2**53:
        # Such a float has lost digits. The exponent makes `parse_id` reject it.
        return f"{value:e}"
    # An integer column with nulls is often stored as floats.
    return value.isoformat() if isinstance(value, date) else str(value).removesuffix(".0")


class ColumnMap:
    def __init__(self, column_names: Iterable[str], settings: Settings) -> None:
        columns: defaultdict[str, list[str]] = defaultdict(list)
        for name in column_names:
            columns[normalize_column_name(name)].append(name)
        self._settings = settings
        self.fields: dict[str, str] = {}
        for field in SOURCE_FIELDS:
            # Many tables have a column named `code`, and only a priority model reads it.
            if field == "code" and not settings.priority_model and field not in settings.columns:
                continue
            matches = columns[normalize_column_name(settings.columns.get(field, field))]
            if len(matches) > 1:
                raise ChartsiftError(f"the source has two columns for {field}; rename or remove one")
            self.fields.update((field, name) for name in matches)
        self.identifier_columns = [
            name for requested in settings.identifier_columns for name in columns[normalize_column_name(requested)]
        ]

    @property
    def used_names(self) -> list[str]:
        """The source's columns that `map_row` reads."""
        return list(dict.fromkeys([*self.fields.values(), *self.identifier_columns]))

    def find_missing(self, required_fields: Sequence[str]) -> list[str]:
        """Return the source's names for the required or explicitly mapped fields that have no column."""
        expected_fields = dict.fromkeys([*required_fields, *self._settings.columns])
        return [self._settings.columns.get(field, field) for field in expected_fields if field not in self.fields]

    def require_fields(self, required_fields: Sequence[str], location: object) -> None:
        if missing := self.find_missing(required_fields):
            needs_type = self._settings.exclude_note_types and "note_type" in missing
            raise ChartsiftError(
                f"{location} has no column {', '.join(missing)}; map its own names with the `columns` setting"
                + (" (`exclude_note_types` needs note_type)" if needs_type else "")
            )

    def map_row(self, values: Mapping[str, Any]) -> Row:
        """A cell that is not text sets the row aside, and leaves its other fields readable."""
        row: Row = {}
        for field, name in self.fields.items():
            try:
                row[field] = format_cell(values.get(name))
            except ValueError:
                row[SET_ASIDE_REASON] = "not_text"
        try:
            identifiers = (format_cell(values.get(name)) for name in self.identifier_columns)
            row[KNOWN_IDENTIFIERS] = VALUE_SEPARATOR.join(filter(None, identifiers))
        except ValueError:
            row[SET_ASIDE_REASON] = "not_text"
        return row


def find_patient_column(column_names: Sequence[str], settings: Settings, location: object) -> int:
    """Return the index of a patient list's id column: the only one, the mapped one, or `patient_id`."""
    names = list(map(normalize_column_name, column_names))
    mapped_name = settings.columns.get("patient_id", "patient_id")
    if len(names) == 1:
        return 0
    for name in map(normalize_column_name, (mapped_name, "patient_id")):
        if names.count(name) == 1:
            return names.index(name)
    raise ChartsiftError(
        f"{location} has {len(names)} columns, and not exactly one named {mapped_name}; "
        "give the patient column that name, or give only that column"
    )
