"""Regression cases, from `tests/cases/<language>.yaml`.

`smoking` and `alcohol` give the columns to check, or null for no finding. `factors` lists every mention, in order.
A key that a case omits is not checked.
"""

from datetime import date
from pathlib import Path

import pytest
import yaml

from chartsift.extractors.base import NoteMetadata
from chartsift.extractors.rule_based import extract_rule_findings
from chartsift.nlp.document import Document
from chartsift.schema.findings import ConditionFinding
from chartsift.text.normalizer import normalize_text
from support import PACKS

CASES = [
    pytest.param(path.stem, case, id=f"{path.stem}-{case_number}")
    for path in sorted((Path(__file__).parents[1] / "cases").glob("??.yaml"))
    for case_number, case in enumerate(yaml.safe_load(path.read_bytes()), 1)
]


def select_columns(finding, columns):
    return {column: getattr(finding, column) for column in columns}


@pytest.mark.parametrize(("language", "case"), CASES)
def test_case(language, case):
    assert {"text"} < case.keys() <= {"text", "sex", "smoking", "alcohol", "factors"}
    document = Document(normalize_text(case["text"])[0], PACKS[language])
    findings = extract_rule_findings(document, NoteMetadata(date(2026, 6, 1), case.get("sex")))
    for table_name in case.keys() & {"smoking", "alcohol"}:
        expected = case[table_name]
        actual = [
            select_columns(finding, expected or ["status"]) for finding in findings if finding.table_name == table_name
        ]
        assert actual == ([expected] if expected else []), table_name
    if "factors" in case:
        expected = [{"assertion": "present", "holder": "patient", **mention} for mention in case["factors"]]
        conditions = [finding for finding in findings if isinstance(finding, ConditionFinding)]
        assert [condition.factor for condition in conditions] == [mention["factor"] for mention in expected]
        assert list(map(select_columns, conditions, expected, strict=True)) == expected
