"""Parse note, patient and encounter ids. Sources, patient lists and `forget` all use these functions."""

import re

# How databases, R, pandas and spreadsheets write a missing value, in upper case.
_NULL_MARKERS = frozenset(
    {"", "NULL", "(NULL)", "<NULL>", "\\N", "NA", "<NA>", "N/A", "NAN", "NAT", "NONE", "."}
    | {"#N/A", "#N/D", "#NV", "#Н/Д", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!", "#DIV/0!"}
)
_SCIENTIFIC_NOTATION = re.compile(r"\d(?:[.,]\d+)?E\+\d+", re.IGNORECASE)
_INTEGRAL_FLOAT = re.compile(r"(\d+)[.,]0{1,2}")
_DIGIT_GROUPS = re.compile(r"\d{1,3}(?:[, \xa0\u202f]\d{3})+")
_MAX_PADDED_WIDTH = 20

NEAR_MATCH_CAUSE = (
    "only in leading zeros, letter case, quotes or number format, as happens when a spreadsheet saves ids as numbers"
)


def parse_text(value: str | None) -> str | None:
    """Strip `value`. Return None if it is a null marker."""
    if not value:
        return None
    value = value.replace("\0", "").strip()
    return None if value.upper() in _NULL_MARKERS else value


def is_damaged_id(source_id: str) -> bool:
    """Whether `source_id` was written as a floating-point number, which can merge or split ids."""
    return not source_id.isalnum() and (has_lost_digits(source_id) or bool(_INTEGRAL_FLOAT.fullmatch(source_id)))


def has_lost_digits(source_id: str) -> bool:
    return bool(_SCIENTIFIC_NOTATION.fullmatch(source_id))


def parse_id(value: str | None) -> str | None:
    """Return None for a missing or damaged id."""
    source_id = parse_text(value)
    return None if source_id is None or is_damaged_id(source_id) else source_id


def canonicalize_id(source_id: str) -> str:
    """Return a key that is equal for near matches: the ids that a spreadsheet or a typist turns into each other."""
    source_id = source_id.strip("=\"'\ufeff\u200b")
    if match := _INTEGRAL_FLOAT.fullmatch(source_id):
        source_id = match[1]
    if _DIGIT_GROUPS.fullmatch(source_id):
        source_id = re.sub(r"\D", "", source_id)
    return source_id.casefold().lstrip("0")


def generate_near_matches(source_id: str) -> set[str]:
    """Enumerate other spellings of `source_id`, for lookups in tables that hold only pseudonyms."""
    key = canonicalize_id(source_id)
    variants = {source_id.upper(), source_id.lower(), key, key.upper()}
    if key.isdecimal():
        variants |= {f"{key}.0", *(key.zfill(width) for width in range(len(key), _MAX_PADDED_WIDTH + 1))}
    return variants - {source_id, ""}
