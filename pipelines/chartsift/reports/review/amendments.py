"""Parse the `correction` cell of a finding, such as `status: former, pack_years: 20`."""

import re

from chartsift.errors import ChartsiftError
from chartsift.reports.review.sheet import BOOLEANS
from chartsift.schema.tables import FINDING_TABLES, Column
from chartsift.store.correction_actions import Value

# The other columns identify a finding, or determine its `icd10`.
_EDITABLE_NAMES = {
    *("assertion", "holder", "historical", "status", "employment_status", "isco_code"),
    *("cigarettes_per_day", "years_smoked", "pack_years", "smokeless", "vape", "cannabis", "second_hand"),
    *("drinks_per_week", "grams_per_week", "sessions_per_week", "heavy", "binge", "use_disorder"),
    *("stenosis_percent", "side", "size_mm"),
}
EDITABLE_COLUMNS = {
    table.name: {column.name: column for column in table.value_columns if column.name in _EDITABLE_NAMES}
    for table in FINDING_TABLES
}
# Three decimals are refused, since they may be a group of thousands.
_NUMBER = re.compile(r"\d+(?:[.,]\d\d?)?")
_SEPARATOR = re.compile(r"\s*[,;\n]\s*(?=[a-z_]+\s*[:=])")
_ASSIGNMENT = re.compile(r"\s*[:=]\s*")


def parse_amendment(text: str, table_name: str) -> dict[str, Value]:
    """Errors do not quote `text`, in which a reviewer may have written anything."""
    columns, values = EDITABLE_COLUMNS[table_name], dict[str, Value]()
    for assignment in _SEPARATOR.split(text.lower()):
        name, *value = _ASSIGNMENT.split(assignment, maxsplit=1)
        if name not in columns or name in values or not value:
            raise ChartsiftError(f"the correction must be `column: value` pairs, each once, of {', '.join(columns)}")
        values[name] = _parse_value(value[0], columns[name])
    return values


def _parse_value(text: str, column: Column) -> Value:
    if text == "null" and not column.required:
        return None
    if column.values:
        value, expected = text if text in column.values else None, f"one of {', '.join(column.values)}"
        return _require_value(value, column, expected)
    if column.type is bool:
        return _require_value(BOOLEANS.get(text), column, "true or false")
    if column.max_value is None:
        return _require_value(text if re.fullmatch(r"[0-9]{1,4}", text) else None, column, "1 to 4 digits")
    number = float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None
    is_in_range = number is not None and number <= column.max_value
    return _require_value(number if is_in_range else None, column, f"from 0 to {column.max_value}, to two decimals")


def _require_value(value: Value, column: Column, expected: str) -> Value:
    if value is None:
        raise ChartsiftError(
            f"the correction's {column.name} must be {expected}{'' if column.required else ', or null'}"
        )
    return value
