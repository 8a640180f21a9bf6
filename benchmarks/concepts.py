"""Score the example concepts by note and concept: `concepts.py [--errors]`. Held-out errors are not listed."""

import sys
from collections import Counter
from pathlib import Path

from chartsift.resources import PACKAGE_DIRECTORY
from chartsift.runner.in_memory import process_notes
from chartsift.schema.enums import Assertion, Experiencer
from chartsift.schema.findings import ConceptFinding
from chartsift.schema.source_note import SourceNote
from chartsift.settings import Settings


def score_file(file_name: str, lists_errors: bool) -> None:
    lines = Path(__file__).with_name(file_name).read_text(encoding="utf-8").splitlines()
    rows = [line.split("\t") for line in lines if not line.startswith("#")]
    notes = (SourceNote(None, text=text.replace("\\n", "\n"), language=language) for language, _, text in rows)
    results = process_notes(notes, Settings(rules=PACKAGE_DIRECTORY / "examples"))
    counts = Counter[str]()
    for (_, labels, text), result in zip(rows, results, strict=True):
        expected = set(labels.split())
        actual = {
            finding.concept
            for finding in result.get_findings(ConceptFinding)
            if finding.assertion is Assertion.PRESENT and finding.holder is Experiencer.PATIENT
        }
        counts.update(expected=len(expected), actual=len(actual), correct=len(expected & actual))
        if lists_errors and actual != expected:
            print(f"false {sorted(actual - expected)}, missed {sorted(expected - actual)}: {text}")
    precision, recall = counts["correct"] / counts["actual"], counts["correct"] / counts["expected"]
    print(f"{file_name}, {counts['expected']} labels: precision {precision:.2f}, recall {recall:.2f}")


if __name__ == "__main__":
    score_file("concept_notes.tsv", lists_errors="--errors" in sys.argv)
    score_file("concept_notes_test.tsv", lists_errors=False)
