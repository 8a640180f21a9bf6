"""One dataclass for each table of findings, with the table's column names.

`start` and `end` stand for the columns `start_offset` and `end_offset`. An extractor sets them to offsets in its
document and leaves `evidence` and `text` empty. The derive stage fills those with de-identified text, and maps the
offsets to the source text.
"""

from dataclasses import dataclass
from typing import Any, ClassVar

from chartsift.schema.enums import (
    AlcoholStatus,
    Assertion,
    BodyRegion,
    ConditionType,
    Course,
    EmploymentStatus,
    Evolution,
    Experiencer,
    Factor,
    OccupationKind,
    Side,
    SmokingStatus,
    Vessel,
)
from chartsift.schema.text_types import DeidentifiedText


@dataclass(frozen=True, slots=True, kw_only=True)
class Finding:
    table_name: ClassVar[str]

    confidence: float | None = None
    section: str | None = None
    start: int
    end: int
    evidence: DeidentifiedText | None = None
    # Which rule or score decided, for `extract --explain`. It quotes no note text, and is not a column.
    explanation: str | None = None

    def to_dict(self) -> dict[str, Any]:
        """Return the fields in the table's column order, which ends with the offsets and the evidence."""
        # A subclass's `__slots__` lists only its own fields.
        return {name: getattr(self, name) for name in (*self.__slots__, *Finding.__slots__) if name != "explanation"}


@dataclass(frozen=True, slots=True, kw_only=True)
class SmokingFinding(Finding):
    table_name = "smoking"

    status: SmokingStatus | None
    cigarettes_per_day: float | None = None
    years_smoked: float | None = None
    pack_years: float | None = None
    quit_year: int | None = None
    years_since_quit: float | None = None
    cigar_or_pipe: bool | None = None
    smokeless: bool | None = None
    vape: bool | None = None
    cannabis: bool | None = None
    second_hand: bool | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class AlcoholFinding(Finding):
    table_name = "alcohol"

    status: AlcoholStatus
    drinks_per_week: float | None = None
    grams_per_week: float | None = None
    sessions_per_week: float | None = None
    heavy: bool | None = None
    binge: bool | None = None
    use_disorder: bool | None = None
    beverages: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class OccupationFinding(Finding):
    table_name = "occupations"

    text: DeidentifiedText | None = None
    kind: OccupationKind
    holder: Experiencer
    historical: bool
    employment_status: EmploymentStatus | None = None
    isco_code: str | None = None
    esco_code: str | None = None
    isco_confidence: float | None = None
    confidence: float


@dataclass(frozen=True, slots=True, kw_only=True)
class ConditionFinding(Finding):
    table_name = "stroke_risk_factors"

    factor: Factor
    icd10: str
    assertion: Assertion
    holder: Experiencer
    historical: bool
    stage: int | None = None
    grade: int | None = None
    risk: int | None = None
    type: ConditionType | None = None
    course: Course | None = None
    stenosis_percent: float | None = None
    vessel: Vessel | None = None
    side: Side | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class ConceptFinding(Finding):
    table_name = "concept_mentions"

    concept: str
    icd10: str | None = None
    assertion: Assertion
    holder: Experiencer
    historical: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class EntityFinding(Finding):
    table_name = "entities"

    model: str
    label: str
    text: DeidentifiedText | None = None
    assertion: Assertion
    holder: Experiencer
    historical: bool
    confidence: float
    body_region: BodyRegion | None = None
    size_mm: float | None = None
    evolution: Evolution | None = None


FINDING_CLASSES = (SmokingFinding, AlcoholFinding, OccupationFinding, ConditionFinding, ConceptFinding, EntityFinding)
