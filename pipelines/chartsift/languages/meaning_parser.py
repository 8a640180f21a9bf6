"""Parse a rule's `means` key, and the `<key=value>` patterns of its constraints.

`docs/languages.md` explains each key.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from chartsift.languages.meanings import (
    Conjunction,
    Direction,
    FieldType,
    Link,
    Marker,
    Meaning,
    MeaningPattern,
    Modifier,
    Position,
    Scope,
    Section,
    SmokingProduct,
    Unit,
    UsePattern,
    UseStatus,
)
from chartsift.schema.enums import (
    Beverage,
    BodyRegion,
    ConditionType,
    Course,
    EmploymentStatus,
    Evolution,
    Experiencer,
    Factor,
    Sex,
    Side,
    Vessel,
)


class _PackKey(NamedTuple):
    attribute: str
    values: type[bool | float] | Sequence[str]


_PACK_KEYS = {
    "factor": _PackKey("condition", list(Factor)),
    "smoking": _PackKey("smoking_product", list(SmokingProduct)),
    "alcohol": _PackKey("is_alcohol", bool),
    "beverage": _PackKey("variety", list(Beverage)),
    "status": _PackKey("status", list(UseStatus)),
    "pattern": _PackKey("use_pattern", list(UsePattern)),
    "verb": _PackKey("is_verb", bool),
    "topic": _PackKey("is_topic", bool),
    "substance": _PackKey("is_other_substance", bool),
    "work": _PackKey("is_work", bool),
    "employment": _PackKey("employment_status", list(EmploymentStatus)),
    "ignore": _PackKey("is_ignored", bool),
    "filler": _PackKey("is_filler", bool),
    "cue": _PackKey("modifier", [modifier for modifier in Modifier if modifier is not Modifier.HISTORY_SECTION]),
    "scope": _PackKey("direction", list(Direction)),
    "reach": _PackKey("scope", list(Scope)),
    "affirm": _PackKey("is_affirmation", bool),
    "stop": _PackKey("is_terminator", bool),
    "join": _PackKey("conjunction", list(Conjunction)),
    "holder": _PackKey("experiencer", [Experiencer.PATIENT, Experiencer.FAMILY, Experiencer.OTHER]),
    "bystander": _PackKey("bystander_position", list(Position)),
    "owner": _PackKey("is_experiencer_link", bool),
    "sex": _PackKey("sex", list(Sex)),
    "echo": _PackKey("is_ellipsis", bool),
    "section": _PackKey("section", list(Section)),
    "number": _PackKey("number", float),
    "unit": _PackKey("unit", list(Unit)),
    "count": _PackKey("multiplier", float),
    "ml": _PackKey("milliliters", float),
    "grams": _PackKey("grams", float),
    "time": _PackKey("duration_days", float),
    "per": _PackKey("period_days", float),
    "sessions": _PackKey("sessions_per_week", float),
    "link": _PackKey("link", list(Link)),
    "often": _PackKey("is_vague_frequency", bool),
    "bound": _PackKey("is_bound", bool),
    "partial": _PackKey("is_partial_denial", bool),
    "field": _PackKey("field_type", list(FieldType)),
    "marker": _PackKey("marker", list(Marker)),
    "stage": _PackKey("stage", float),
    "grade": _PackKey("grade", float),
    "risk": _PackKey("risk", float),
    "type": _PackKey("subtype", [*ConditionType, "block"]),
    "level": _PackKey("default_marker", [Marker.STAGE, Marker.GRADE]),
    "needs_vessel": _PackKey("needs_vessel", bool),
    "percent": _PackKey("percent", float),
    "vessel": _PackKey("vessel", list(Vessel)),
    "side": _PackKey("side", list(Side)),
    "course": _PackKey("course", list(Course)),
    "icd10": _PackKey("icd10", [f"{letter}{number:02}" for letter in "EGHIR" for number in range(100)]),
    "region": _PackKey("body_region", list(BodyRegion)),
    "evolution": _PackKey("evolution", [Evolution.BLEEDING, Evolution.NO_IMPROVEMENT]),
    "length": _PackKey("length_mm", float),
    "lasting": _PackKey("is_duration_marker", bool),
}
_MAX_LISTED_VALUES = 20


def parse_meaning(text: str) -> Meaning:
    """Parse `factor=diabetes type=2`. Raise ValueError for an unknown key or value."""
    attributes = {}
    for key, _, value in (assignment.partition("=") for assignment in text.split()):
        attributes[_get_pack_key(key).attribute] = _parse_value(key, value)
    if not attributes:
        raise ValueError("expected at least one meaning, such as factor=stroke")
    return Meaning(**attributes)


def parse_meaning_pattern(text: str) -> MeaningPattern:
    key, _, value = text.partition("=")
    return MeaningPattern(_get_pack_key(key).attribute, _parse_value(key, value) if value else None)


def _get_pack_key(key: str) -> _PackKey:
    if key not in _PACK_KEYS:
        raise ValueError(f"unknown meaning {key!r}; docs/languages.md lists the meanings")
    return _PACK_KEYS[key]


def _parse_value(key: str, text: str) -> Any:
    values = _get_pack_key(key).values
    if isinstance(values, Sequence):
        if text not in values:
            choices = ", ".join(values) if len(values) <= _MAX_LISTED_VALUES else f"{values[0]} to {values[-1]}"
            raise ValueError(f"unknown {key} {text!r}; expected one of {choices}")
        return values[values.index(text)]
    if values is bool:
        if text:
            raise ValueError(f"{key!r} takes no value, got {text!r}")
        return True
    if not text.replace(".", "", 1).isdecimal():
        raise ValueError(f"{key!r} takes a number, got {text!r}")
    if key in {"time", "per"} and not float(text):
        raise ValueError(f"{key!r} must be greater than 0")
    return float(text)
