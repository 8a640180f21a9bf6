"""Label groups: several tag sets that share one classifier, and so one forward pass.

A model's labels are named `group/tag`, such as `kind/B-profession`. Labels without a group, as in any Hugging Face
token classifier, form the group `entity`.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from chartsift.schema.enums import IdentifierLabel, OccupationKind, get_values

OUTSIDE = "O"
# Group names, as stored in a model's `config.json`.
ENTITY, KIND, EXPERIENCER, IDENTIFIER = "entity", "kind", "holder", "identifier"
CONTEXT, STATUS = "context", "status"
# The group of a span that the model finds possible but does not predict. No model has it as a label group.
CANDIDATE = "candidate"
KINDS = get_values(OccupationKind)
IDENTIFIERS = get_values(IdentifierLabel)
_TAG_PREFIXES = {"B-", "I-", "E-", "S-"}


@dataclass(frozen=True, slots=True)
class LabelGroup:
    name: str
    # The index of each tag in the model's logits.
    columns: tuple[int, ...]
    tags: tuple[str, ...]

    @property
    def finds_spans(self) -> bool:
        """False for a group such as `holder`, which only classifies given spans."""
        return OUTSIDE in self.tags


def parse_label_groups(labels: Sequence[str]) -> dict[str, LabelGroup]:
    tags_by_group: dict[str, dict[int, str]] = {}
    for column, label in enumerate(labels):
        group, _, tag = ("", "", label) if label[:2] in _TAG_PREFIXES else label.rpartition("/")
        tags_by_group.setdefault(group or ENTITY, {})[column] = tag
    return {name: LabelGroup(name, tuple(tags), tuple(tags.values())) for name, tags in tags_by_group.items()}


def build_span_labels(group: str, classes: Sequence[str], prefixes: str = "BIES") -> list[str]:
    return [f"{group}/{OUTSIDE}", *(f"{group}/{prefix}-{name}" for name in classes for prefix in prefixes)]


def split_tag(tag: str) -> tuple[str, str]:
    """Return the BIOES prefix and the class of `tag`. A class name without a prefix gets "I"."""
    if tag == OUTSIDE:
        return OUTSIDE, ""
    return (tag[0], tag[2:]) if tag[:2] in _TAG_PREFIXES else ("I", tag)
