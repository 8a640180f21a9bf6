"""Convert a file of `benchmarks/notes` to JSON Lines with gold labels: `notes.py FILE > FILE.jsonl`."""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

AMOUNT_FIELDS = {"smoking": ("cigarettes_per_day", "pack_years"), "alcohol": ("drinks_per_week",)}
_ANNOTATION = re.compile(r"⟦([^⟦⟧]*)\|(\w+)⟧")


def _parse_substance_use(field: str, substance: str) -> dict[str, Any] | None:
    status, *values = [part.strip() for part in field.split(",")]
    amounts = [None if value == "-" else float(value) for value in values]
    return None if status == "-" else {"status": status, **dict(zip(AMOUNT_FIELDS[substance], amounts, strict=False))}


def _parse_factors_line(line: str) -> dict[str, Any]:
    """Parse `text ¦ smoking ¦ alcohol ¦ factors ¦ ISCO codes`, where `-` is an absent value."""
    text, smoking, alcohol, factors, isco_codes = line.split(" ¦ ")
    gold = {
        "smoking": _parse_substance_use(smoking, "smoking"),
        "alcohol": _parse_substance_use(alcohol, "alcohol"),
        "factors": factors.strip("- ").split(),
        "isco": isco_codes.strip("- ").split(),
    }
    return {"text": text, "gold": gold}


def _parse_identifiers_line(line: str) -> dict[str, Any]:
    """Parse text in which each identifier is annotated as `⟦value|label⟧`."""
    spans = []
    for match in _ANNOTATION.finditer(line):
        start = len(_ANNOTATION.sub(r"\1", line[: match.start()]))
        spans.append({"start": start, "end": start + len(match[1]), "label": match[2]})
    return {"text": _ANNOTATION.sub(r"\1", line), "spans": spans}


def read_documents(path: Path) -> Iterator[dict[str, Any]]:
    """Read `<split>/<language>.<task>.txt`, which has one note per line. A document's id ends in its line number."""
    language, task, _ = path.name.split(".")
    parse_line = {"factors": _parse_factors_line, "identifiers": _parse_identifiers_line}[task]
    for line_number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if line.strip():
            document_id = f"{path.parent.name}/{path.name}:{line_number}"
            yield {"id": document_id, "lang": language, **parse_line(line.replace("\\n", "\n"))}


if __name__ == "__main__":
    for document in read_documents(Path(sys.argv[1])):
        print(json.dumps(document, ensure_ascii=False))
