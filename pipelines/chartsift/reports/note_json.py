"""A note's result as the JSON object that `chartsift extract` prints."""

import json
from typing import Any

from chartsift.schema.findings import FINDING_CLASSES, AlcoholFinding, SmokingFinding
from chartsift.schema.records import DerivedNote, SetAsideNote


def build_note_json(
    note: DerivedNote | SetAsideNote, includes_text: bool, includes_explanations: bool = False
) -> dict[str, Any]:
    """The result holds only built-in types."""
    derived = note if isinstance(note, DerivedNote) else None
    result: dict[str, Any] = {"note_id": note.note_id, "language": derived.language if derived else None}
    for finding_class in FINDING_CLASSES:
        rows = [
            {name: str(value) if isinstance(value, str) else value for name, value in finding.to_dict().items()}
            | ({"explanation": finding.explanation} if includes_explanations else {})
            for finding in (derived.get_findings(finding_class) if derived else ())
        ]
        has_one_row = finding_class in (SmokingFinding, AlcoholFinding)
        result[finding_class.table_name] = next(iter(rows), None) if has_one_row else rows
    for priority in derived.note_priority if derived else ():
        result["note_priority"] = {**priority._asdict(), "probabilities": json.loads(priority.probabilities)}
    if includes_text:
        result["text"] = (derived.text if derived else None) or ""
        result["identifiers"] = [span._asdict() for span in derived.identifiers] if derived else []
    if isinstance(note, SetAsideNote):
        result["set_aside"] = note.set_aside_reason
    return result
