"""What a correction does to one note's rows of one table. The models are stored as JSON in `etl_corrections`."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, Field, TypeAdapter

from chartsift.schema.enums import Assertion, Experiencer, Factor
from chartsift.store import schema

type Row = dict[str, Any]
type Value = str | bool | float | None

# The `section` of a row that a correction added or amended.
REVIEW_SECTION = "review"
# The column that names what a row mentions. The other finding tables have one row for each note.
NAME_COLUMNS = {
    "occupations": "kind",
    "stroke_risk_factors": "factor",
    "concept_mentions": "concept",
    "entities": "label",
}
_REVIEWED_VALUES: Row = {"section": REVIEW_SECTION, "confidence": 1.0}
_USE_STATUSES = ("current", "former", "ever")
_DENIAL_STATUSES = {"smoking": "non_smoker", "alcohol": "non_drinker"}
_USE_COLUMNS = {
    "smoking": ("cigarettes_per_day", "years_smoked", "pack_years", "cigar_or_pipe"),
    "alcohol": ("drinks_per_week", "grams_per_week", "sessions_per_week", "heavy", "binge", "beverages"),
}
_CESSATION_COLUMNS = ("quit_year", "years_since_quit")
_OTHER_PRODUCT_COLUMNS = ("smokeless", "vape", "cannabis", "second_hand")


class SubstanceConcept(NamedTuple):
    """A patient has it if the view's `<table>_status` is one of `statuses`."""

    table: str
    statuses: tuple[str, ...]

    @property
    def is_current(self) -> bool:
        return self.statuses == ("current",)


SUBSTANCE_CONCEPTS = {
    "current_smoking": SubstanceConcept("smoking", ("current",)),
    "ever_smoking": SubstanceConcept("smoking", _USE_STATUSES),
    "current_drinking": SubstanceConcept("alcohol", ("current",)),
    "ever_drinking": SubstanceConcept("alcohol", _USE_STATUSES),
}


def get_concept_table(concept: str) -> str:
    if concept in SUBSTANCE_CONCEPTS:
        return SUBSTANCE_CONCEPTS[concept].table
    return "stroke_risk_factors" if concept in Factor else "concept_mentions"


class FindingAction(BaseModel, frozen=True):
    """Delete or amend a finding. It is matched by overlap, since a later version may find other offsets."""

    kind: Literal["finding"] = "finding"
    table: str
    start_offset: int
    end_offset: int
    # The values that the reviewer rejected. A row with others has been fixed, and is not deleted.
    rejected_values: dict[str, Value]
    # None deletes the row.
    new_values: dict[str, Value] | None = None

    def describe(self) -> str:
        finding = " ".join([self.table, *map(str, filter(None, self.rejected_values.values()))])
        if self.new_values is None:
            return f"{finding}: removed"
        return f"{finding}: " + ", ".join(f"{name} = {value}" for name, value in self.new_values.items())

    def apply(self, rows: Sequence[Row], note: Mapping[str, Any]) -> list[Row]:
        if self.new_values is None:
            return [row for row in rows if not self._matches(row)]
        return [_amend_row(self.table, row, self.new_values) if self._matches(row) else row for row in rows]

    def _matches(self, row: Row) -> bool:
        name_column = NAME_COLUMNS.get(self.table)
        if name_column and not (row["start_offset"] < self.end_offset and self.start_offset < row["end_offset"]):
            return False
        return all(
            row[column] == value
            for column, value in self.rejected_values.items()
            if self.new_values is None or column == name_column
        )


class PatientAction(BaseModel, frozen=True):
    """Make one note agree with a verdict on its patient."""

    kind: Literal["patient"] = "patient"
    concept: str
    is_present: bool
    # Whether the note gains a row if it has none that states the verdict.
    adds_row: bool = False
    icd10: str | None = None

    @property
    def table(self) -> str:
        return get_concept_table(self.concept)

    def describe(self) -> str:
        return f"{self.concept}: {'yes' if self.is_present else 'no'}"

    def apply(self, rows: Sequence[Row], note: Mapping[str, Any]) -> list[Row]:
        if self.concept in SUBSTANCE_CONCEPTS:
            if not rows and self.adds_row:
                rows = [self._create_row(rows, note)]
            return [corrected for row in rows if (corrected := self._correct_status(row))]
        values = {NAME_COLUMNS[self.table]: self.concept, "assertion": Assertion.PRESENT, "holder": Experiencer.PATIENT}
        if not self.is_present:
            return [row for row in rows if not values.items() <= row.items()]
        if any(values.items() <= row.items() for row in rows):
            return [row | _REVIEWED_VALUES if values.items() <= row.items() else row for row in rows]
        return [*rows, self._create_row(rows, note) | values | {"icd10": self.icd10, "historical": False}]

    def _create_row(self, rows: Sequence[Row], note: Mapping[str, Any]) -> Row:
        # The row has no span in the text. A negative offset keeps its primary key unique.
        offset = min([0, *(row["start_offset"] for row in rows)]) - 1
        return {
            **dict.fromkeys(schema.published[self.table].columns.keys()),
            **{name: note[name] for name in ("note_id", "patient_id", "note_date")},
            "start_offset": offset,
            "end_offset": offset,
            **_REVIEWED_VALUES,
        }

    def _correct_status(self, row: Row) -> Row | None:
        """Return None to delete the row."""
        concept, status = SUBSTANCE_CONCEPTS[self.concept], row["status"]
        is_use = status in concept.statuses
        if self.is_present:
            new_status = status if is_use else "current" if concept.is_current else "former" if status else "ever"
        elif not (is_use or self.adds_row):
            return row
        elif concept.is_current:
            new_status = status if status and not is_use and status != "ever" else _DENIAL_STATUSES[self.table]
        elif any(row.get(name) is not None for name in _OTHER_PRODUCT_COLUMNS):
            new_status = None
        else:
            return None
        return _amend_row(self.table, row, {"status": new_status})


def _amend_row(table_name: str, row: Row, new_values: Mapping[str, Value]) -> Row:
    """Also clear the columns that `new_values` contradict."""
    cleared_columns = list[str]()
    if "status" in new_values and new_values["status"] != "former":
        cleared_columns += _CESSATION_COLUMNS
    if "status" in new_values and new_values["status"] not in _USE_STATUSES:
        cleared_columns += _USE_COLUMNS[table_name]
    if "isco_code" in new_values:
        cleared_columns += ("esco_code", "isco_confidence")
    return row | {name: None for name in cleared_columns if name in row} | dict(new_values) | _REVIEWED_VALUES


type Action = Annotated[FindingAction | PatientAction, Field(discriminator="kind")]
ACTION_ADAPTER: TypeAdapter[Action] = TypeAdapter(Action)


def apply_actions(actions: Iterable[Action], rows: Sequence[Row], note: Mapping[str, Any]) -> list[Row]:
    """`actions` are in chronological order. Those on findings go first, then `current_*`, then `ever_*`."""
    for action in sorted(actions, key=lambda action: action.concept if isinstance(action, PatientAction) else ""):
        rows = action.apply(rows, note)
    return list(rows)
