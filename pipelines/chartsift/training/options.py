"""The options of `train`, `label` and `keywords`. The command line imports this module, so it loads no library."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from pathlib import Path

DEFAULT_BACKBONE = "FacebookAI/xlm-roberta-base"


class TrainingMethod(StrEnum):
    CRF = auto()
    BILSTM_CRF = "bilstm-crf"
    TRANSFORMER = auto()
    PRIORITY = auto()
    # Not a site model: `chartsift.recipe` rebuilds the package's own models.
    SHIPPED = auto()


class Balancing(StrEnum):
    AUTO = auto()
    NONE = auto()
    WEIGHTS = auto()
    RESAMPLE = auto()
    URGENT = auto()


@dataclass(frozen=True, slots=True)
class PriorityOptions:
    target_field: str = "priority"
    urgent_class: str | None = None
    balancing: Balancing = Balancing.AUTO
    entity_model_directory: Path | None = None
    keywords_path: Path | None = None


@dataclass(frozen=True, slots=True)
class TrainingOptions:
    method: TrainingMethod = TrainingMethod.CRF
    backbone: str = DEFAULT_BACKBONE
    seed: int = 0
    epochs: int | None = None
    learning_rate: float | None = None
    renames: Mapping[str, str] = field(default_factory=dict)
    priority: PriorityOptions = field(default_factory=PriorityOptions)


@dataclass(frozen=True, slots=True)
class SampleOptions:
    note_count: int
    seed: int = 0
    # The user's statement that the site has no output, and therefore no forgotten patients.
    allow_missing_output: bool = False


@dataclass(frozen=True, slots=True)
class LabelOptions:
    sample: SampleOptions
    examples_path: Path | None = None
    dictionary_path: Path | None = None
    llm_ratio: float = 0.5
    instruction: str | None = None


@dataclass(frozen=True, slots=True)
class KeywordOptions:
    sample: SampleOptions
    seed_terms: Sequence[str]
    meaning: str | None = None
    neighbor_count: int = 20
    dimensions: int = 200
    pmi_shift: float = 1
    min_patient_count: int = 3
