"""Extract values from one note, or from a table of notes, in this process."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any, cast

import pyarrow as pa

from chartsift.errors import ChartsiftError
from chartsift.reports.highlight import render_fragment
from chartsift.reports.note_json import build_note_json
from chartsift.runner.fingerprint import compute_fingerprint
from chartsift.runner.in_memory import derive_batches, process_notes
from chartsift.schema.findings import (
    AlcoholFinding,
    ConceptFinding,
    ConditionFinding,
    EntityFinding,
    Finding,
    OccupationFinding,
    SmokingFinding,
)
from chartsift.schema.records import DERIVED, DerivedNote, NotePriority, SetAsideNote, split_tables
from chartsift.schema.source_note import SourceNote
from chartsift.settings import Settings, load_settings
from chartsift.sources.columns import ColumnMap
from chartsift.sources.spool import assemble_notes
from chartsift.text.spans import Span

SET_ASIDE_TABLE = "set_aside"
_ROWS_PER_CHUNK = 1000


class NoteResult:
    """The findings of one note. Offsets refer to the text that was given, and all text is de-identified."""

    def __init__(self, source_note: SourceNote, settings: Settings) -> None:
        self._source_note, self._settings = source_note, settings
        [self._note] = process_notes([source_note], settings)
        derived = self._note if isinstance(self._note, DerivedNote) else None
        self.set_aside: str | None = self._note.set_aside_reason if isinstance(self._note, SetAsideNote) else None
        self.language: str | None = derived.language if derived else None
        self.findings: list[Finding] = derived.findings if derived else []
        self.smoking = next(iter(self._select_findings(SmokingFinding)), None)
        self.alcohol = next(iter(self._select_findings(AlcoholFinding)), None)
        self.occupations = self._select_findings(OccupationFinding)
        self.stroke_risk_factors = self._select_findings(ConditionFinding)
        self.concept_mentions = self._select_findings(ConceptFinding)
        self.entities = self._select_findings(EntityFinding)
        self.note_priority: NotePriority | None = next(iter(derived.note_priority), None) if derived else None
        # These two are filled only under `store_text`.
        self.text: str | None = derived.text if derived else None
        self.identifiers: list[Span] = derived.identifiers if derived else []

    def to_dict(self) -> dict[str, Any]:
        """Return the object that `chartsift extract` prints for this note."""
        return build_note_json(self._note, self._settings.store_text)

    def __repr__(self) -> str:
        return f"NoteResult(language={self.language!r}, set_aside={self.set_aside!r}, findings={self.findings!r})"

    def _repr_html_(self) -> str:
        """Notebooks are saved and shared, so this shows the de-identified text, for which the model reads it all."""
        note = self._note
        if isinstance(note, DerivedNote) and not self._settings.store_text:
            [full_note] = process_notes([self._source_note], self._settings.model_copy(update={"store_text": True}))
            if isinstance(full_note, DerivedNote):
                locations = {(type(finding), finding.start) for finding in note.findings}
                pairs = zip(full_note.findings, full_note.highlights, strict=False)
                highlights = [span for finding, span in pairs if (type(finding), finding.start) in locations]
                note = replace(note, text=full_note.text, highlights=highlights)
        return render_fragment(note)

    def _select_findings[FindingType: Finding](self, finding_class: type[FindingType]) -> list[FindingType]:
        return [finding for finding in self.findings if isinstance(finding, finding_class)]


def extract_note(
    text: str, language: str | None = None, note_date: date | str | None = None, sex: str | None = None, **settings: Any
) -> NoteResult:
    """Extract the findings of one note.

    `language` is detected if it is None. `note_date` resolves phrases such as "quit 5 years ago", and `sex` selects the
    limits for heavy drinking. `settings` override `chartsift.toml` and the environment; `config` names another file.
    """
    if not isinstance(text, str):
        raise TypeError(f"text must be a str, not {type(text).__name__}; for a table, call extract_notes")
    # The column mapping describes a site's source, and does not apply to these arguments.
    loaded_settings = load_api_settings({**settings, "language": language}).model_copy(update={"columns": {}})
    row = {"text": text, "note_date": note_date, "sex": sex}
    [note] = assemble_notes([ColumnMap(row, loaded_settings).map_row(row)], loaded_settings)
    if note.set_aside_reason == "bad_date":
        raise ChartsiftError("note_date is not a complete date; give a datetime.date or an ISO 8601 string")
    return NoteResult(note, loaded_settings)


def extract_notes[Table](table: Table, **settings: Any) -> dict[str, Table]:
    """Extract the findings of a pyarrow Table or a pandas DataFrame, which needs only the column `text`.

    Return the published tables and `set_aside`, by name, in the type of `table`. `settings` are as in `extract_note`.
    """
    loaded_settings = load_api_settings(settings)
    if isinstance(table, pa.Table):
        return cast(
            dict[str, Table], _extract_tables(table.column_names, partial(_iter_arrow_rows, table), loaded_settings)
        )
    import pandas as pd

    if not isinstance(table, pd.DataFrame):
        raise TypeError(
            f"table must be a pyarrow Table or a pandas DataFrame, not {type(table).__name__}; "
            "for a Spark DataFrame, call chartsift.spark.extract_notes"
        )
    tables = _extract_tables(list(table.columns), partial(_iter_pandas_rows, table), loaded_settings)
    # Arrow-backed columns keep integers and booleans as they are beside nulls.
    return {name: result.to_pandas(types_mapper=pd.ArrowDtype) for name, result in tables.items()}


def load_api_settings(overrides: Mapping[str, Any]) -> Settings:
    """Set `keep_ids`: results have the true note dates, so a shifted date in their text would reveal the shift."""
    return load_settings(**{"store_text": False, **overrides}).model_copy(update={"keep_ids": True})


def derive_rows(
    rows: Iterable[Mapping[str, Any]], columns: ColumnMap, settings: Settings, column_date_order: str | None = None
) -> Iterator[pa.RecordBatch]:
    """If there is a `note_id` column, a row without an id is set aside, since its number could be another row's id."""
    parsing_settings = settings.model_copy(update={"date_order": column_date_order or settings.date_order})
    notes = assemble_notes(map(columns.map_row, rows), parsing_settings)
    return derive_batches(notes, settings, numbers_notes="note_id" not in columns.fields)


def _extract_tables(
    column_names: Sequence[str], iter_rows: Callable[[list[str]], Iterable[Mapping[str, Any]]], settings: Settings
) -> dict[str, pa.Table]:
    columns = ColumnMap(column_names, settings)
    columns.require_fields(["text"], "the table")
    derived = pa.Table.from_batches(derive_rows(iter_rows(columns.used_names), columns, settings), DERIVED.schema)
    fingerprints = pa.repeat(compute_fingerprint(settings.nlp), len(derived))
    set_aside = derived.filter(derived["set_aside_reason"].is_valid()).select(
        ["note_id", "patient_id", "set_aside_reason"]
    )
    return {
        **split_tables(derived.append_column("fingerprint", fingerprints)),
        SET_ASIDE_TABLE: set_aside.rename_columns({"set_aside_reason": "reason"}),
    }


def _iter_arrow_rows(table: pa.Table, column_names: list[str]) -> Iterator[Mapping[str, Any]]:
    for batch in table.select(column_names).to_batches(_ROWS_PER_CHUNK):
        yield from batch.to_pylist()


def _iter_pandas_rows(frame: Any, column_names: list[str]) -> Iterator[Mapping[str, Any]]:
    """Avoid Arrow, which rejects a column of mixed types with an error that quotes a cell."""
    selected = frame[column_names]
    for values in selected.astype(object).where(selected.notna(), None).itertuples(index=False, name=None):
        yield dict(zip(column_names, values, strict=True))
