"""Great Expectations suites for a partition. Only counts and note ids leave this module, never a cell value."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from chartsift.deid.recognizers.formats import IDENTIFIER_PATTERN
from chartsift.schema.tables import FINDING_TABLES, ICD10_PATTERN, MAX_EVIDENCE_LENGTH, NOTES, TABLES, Table
from chartsift.validation.gx_context import BatchDefinition, Expectation, create_batch_definition, expect, gx

_HAS_USED = "status in ['current', 'former', 'ever']"
# Rules across columns or tables, each as a column that must be true in every row.
_CONSISTENCY_RULES = {
    "smoking": {
        "amounts_need_use": f"{_HAS_USED} or (cigarettes_per_day.isna() and pack_years.isna())",
        "quit_year_needs_former": "status in ['former'] or (quit_year.isna() and years_since_quit.isna())",
    },
    "alcohol": {"amounts_need_use": f"{_HAS_USED} or (drinks_per_week.isna() and grams_per_week.isna())"},
    "occupations": {"code_needs_profession": "kind in ['profession'] or isco_code.isna()"},
    "stroke_risk_factors": {"percent_needs_stenosis": "factor in ['stenosis'] or stenosis_percent.isna()"},
}
_CODE_PATTERNS = {"isco_code": r"^[0-9]{1,4}$", "icd10": ICD10_PATTERN}
_COUNTS_ONLY = {"result_format": "BASIC", "partial_unexpected_count": 0}
_ROW_INDEXES_ONLY = {
    "result_format": "COMPLETE",
    "partial_unexpected_count": 0,
    "exclude_unexpected_values": True,
    "return_unexpected_index_query": False,
}


@dataclass(frozen=True, slots=True)
class CheckResult:
    table: str
    column: str
    expectation: str
    passed: bool
    # The notes with a failed row. Empty if the check is not about rows, or could not run.
    note_ids: frozenset[str] = frozenset()

    def describe(self) -> str:
        note_count = f" (notes: {len(self.note_ids):,})" if self.note_ids else ""
        return f"{self.table}{self.column and '.'}{self.column} {self.expectation}{note_count}"


def run_suites(
    tables: Mapping[str, pa.Table], derived_ids: pa.ChunkedArray, extracted_ids: Collection[str]
) -> list[CheckResult]:
    """Check each of `tables`, and that the NLP stages returned every extracted note exactly once."""
    batch_definition = create_batch_definition()
    accounting = pd.DataFrame({"is_extracted": _is_in(derived_ids.to_pandas(), extracted_ids)})
    accounting["is_unique"] = ~derived_ids.to_pandas().duplicated()
    expectations = [expect.ExpectTableRowCountToEqual(value=len(extracted_ids)), *map(_expect_true, accounting.columns)]
    checks = _run_suite(batch_definition, "ledger", accounting, expectations)
    frames = {name: table.to_pandas() for name, table in tables.items()}
    for table in TABLES:
        if len(frame := frames[table.name]):
            rules = _evaluate_rules(table, frame, frames[NOTES.name])
            checks += _run_suite(
                batch_definition, table.name, frame.assign(**rules), list(_build_expectations(table, list(rules)))
            )
    return checks


def _evaluate_rules(table: Table, frame: pd.DataFrame, notes: pd.DataFrame) -> dict[str, pd.Series]:
    rules = {name: frame.eval(rule, engine="python") for name, rule in _CONSISTENCY_RULES.get(table.name, {}).items()}
    rules["key_is_unique"] = ~frame.duplicated(list(table.key))
    if table is not NOTES:
        rules["refers_to_a_note"] = _is_in(
            frame["note_id"] + frame["patient_id"], notes["note_id"] + notes["patient_id"]
        )
    if table in FINDING_TABLES:
        rules["starts_before_end"] = frame["start_offset"] < frame["end_offset"]
    return rules


def _is_in(ids: Collection[str], id_set: Collection[str]) -> pd.Series:
    """`Series.isin` converts each string to an Arrow scalar in Python, which is far slower."""
    return pc.is_in(pa.array(ids, pa.large_string()), pa.array(id_set, pa.large_string())).to_pandas()


def _expect_true(column: str) -> Expectation:
    return expect.ExpectColumnValuesToBeInSet(column=column, value_set=[True])


def _build_expectations(table: Table, rules: list[str]) -> Iterator[Expectation]:
    yield expect.ExpectTableColumnsToMatchSet(column_set=[*(column.name for column in table.columns), *rules])
    yield from map(_expect_true, rules)
    for column in table.columns:
        if column.required:
            yield expect.ExpectColumnValuesToNotBeNull(column=column.name)
        if column.values:
            yield expect.ExpectColumnValuesToBeInSet(column=column.name, value_set=list(column.values))
        if column.max_value:
            yield expect.ExpectColumnValuesToBeBetween(column=column.name, min_value=0, max_value=column.max_value)
        if column.name in _CODE_PATTERNS:
            yield expect.ExpectColumnValuesToMatchRegex(column=column.name, regex=_CODE_PATTERNS[column.name])
        if column.is_note_text:
            yield expect.ExpectColumnValuesToNotMatchRegex(column=column.name, regex=IDENTIFIER_PATTERN)
        if column.is_note_text and table is not NOTES:
            yield expect.ExpectColumnValueLengthsToBeBetween(column=column.name, max_value=MAX_EVIDENCE_LENGTH)


def _run_suite(
    batch_definition: BatchDefinition, table_name: str, frame: pd.DataFrame, expectations: list[Expectation]
) -> list[CheckResult]:
    batch = batch_definition.get_batch({"dataframe": frame})
    suite = gx.ExpectationSuite(name=table_name, expectations=expectations)
    results = batch.validate(suite, result_format=_COUNTS_ONLY).results
    if "note_id" in frame and not all(result.success for result in results):
        results = batch.validate(suite, result_format=_ROW_INDEXES_ONLY).results
    checks = []
    for result in results:
        configuration, row_indexes = result.expectation_config, result.result.get("unexpected_index_list")
        assert configuration
        note_ids = frozenset(frame["note_id"].iloc[row_indexes] if row_indexes else ())
        checks.append(
            CheckResult(
                table_name, configuration.kwargs.get("column", ""), configuration.type, bool(result.success), note_ids
            )
        )
    return checks
