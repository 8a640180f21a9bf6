"""One record type for the output of each stage, and its Arrow schema.

    ExtractedNote -> prepare -> PreparedNote -> tag -> TaggedNote -> derive -> DerivedNote

Any stage may replace a note by a `SetAsideNote`, which the later stages pass through.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, fields
from datetime import date
from itertools import chain
from types import GenericAlias
from typing import Any, NamedTuple

import pyarrow as pa
import pyarrow.compute as pc

from chartsift.schema.arrow import build_codec, get_field_types
from chartsift.schema.enums import DateOrder, Sex
from chartsift.schema.findings import FINDING_CLASSES, Finding
from chartsift.schema.mentions import ContextScores, Mention, ModelInput
from chartsift.schema.source_note import SourceNote
from chartsift.schema.tables import MAX_REPORTED_AGE, NOTE_KEY_COLUMNS, NOTES, RESULT_TABLES, Column
from chartsift.schema.text_types import DeidentifiedText, IdentifiableText
from chartsift.text.offsets import OffsetMap
from chartsift.text.spans import Span

_MAX_BATCH_NOTES, _MAX_BATCH_CHARACTERS = 250, 2_000_000
# A shorter id would match doses and scores in the text.
_MIN_SEARCHED_ID_LENGTH = 5


class NotePriority(NamedTuple):
    priority: str
    probability: float
    # A JSON object with the probability of each class.
    probabilities: str


@dataclass(frozen=True, slots=True, kw_only=True)
class SetAsideNote:
    """A note that could not be processed. It has no text."""

    note_id: str | None
    patient_id: str | None
    set_aside_reason: str


@dataclass(frozen=True, slots=True, kw_only=True)
class BaseNote:
    """The fields that every stage passes on unchanged."""

    note_id: str
    patient_id: str | None
    encounter_id: str | None
    sex: Sex | None
    age: int | None

    def set_aside(self, reason: str) -> SetAsideNote:
        return SetAsideNote(note_id=self.note_id, patient_id=self.patient_id, set_aside_reason=reason)

    def get_fields(self, record_class: "type[BaseNote]") -> dict[str, Any]:
        """Return the fields that `record_class` declares, as keyword arguments for a later stage's record."""
        return {field.name: getattr(self, field.name) for field in fields(record_class)}


@dataclass(frozen=True, slots=True, kw_only=True)
class ExtractedNote(BaseNote):
    text: IdentifiableText
    note_type: IdentifiableText | None
    known_identifiers: list[str]
    # As the source spells it.
    language: str | None
    note_date: date | None
    # In days. If None, `note_date` is published unchanged and dates in the text are masked.
    date_shift: int | None = None
    # In days; see `Key.derive_calendar_offset`.
    calendar_offset: int = 0
    code: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class PreparedNote(BaseNote):
    """All offsets refer to `text`."""

    # The normalised body, up to `body_end`, and then the note type.
    text: IdentifiableText
    body_end: int
    # The sentences that the models process, followed by the note type if there is one.
    passages: list[Span]
    offset_map: OffsetMap
    language: str
    note_date: date | None
    date_shift: int | None
    calendar_offset: int
    # Of the numeric dates in the text. None if unknown.
    date_order: DateOrder | None
    code: str | None
    rule_identifiers: list[Span]
    # One for each of `passages`.
    model_inputs: list[ModelInput]
    # The mentions of conditions and substances, in text order.
    terms: list[Span]

    @property
    def note_type_span(self) -> Span | None:
        return self.passages[-1] if self.passages and self.passages[-1].start > self.body_end else None


@dataclass(frozen=True, slots=True, kw_only=True)
class TaggedNote(PreparedNote):
    mentions: list[Mention]
    context_scores: list[ContextScores]
    # From the site's entity models. Each `group` is a model's name in the settings.
    entity_mentions: list[Mention]
    # At most one row.
    note_priority: list[NotePriority]
    device: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class DerivedNote(BaseNote):
    """Holds no identifiable text. The offsets of `findings` and `identifiers` refer to the source text."""

    language: str
    # Shifted.
    note_date: date | None
    note_type: DeidentifiedText | None
    # Grouped by table.
    findings: list[Finding]
    note_priority: list[NotePriority]
    device: str | None
    # The remaining fields are filled only under `store_text`, and only if the language can be de-identified.
    text: DeidentifiedText | None
    identifiers: list[Span]
    # The range of each of `findings` in `text`, labelled with its table's name.
    highlights: list[Span]

    def get_findings[FindingType: Finding](self, finding_class: type[FindingType]) -> list[FindingType]:
        return [finding for finding in self.findings if isinstance(finding, finding_class)]


class RecordCodec[Note: BaseNote]:
    """Converts between records and Arrow batches. The field `findings` becomes one list column for each table."""

    def __init__(self, record_class: type[Note]) -> None:
        self._record_class = record_class
        annotations = get_field_types(record_class)
        finding_classes = FINDING_CLASSES if annotations.pop("findings", None) else ()
        self._field_codecs = {name: build_codec(annotation) for name, annotation in annotations.items()}
        self._finding_codecs = {cls: build_codec(GenericAlias(list, cls)) for cls in finding_classes}
        self.schema = pa.schema(
            {
                "set_aside_reason": pa.string(),
                **{name: codec.type for name, codec in self._field_codecs.items()},
                **{cls.table_name: codec.type for cls, codec in self._finding_codecs.items()},
            }
        )

    def encode(self, notes: Sequence[Note | SetAsideNote]) -> pa.RecordBatch:
        columns = [pa.array([getattr(note, "set_aside_reason", None) for note in notes], pa.string())]
        columns += (
            codec.encode([getattr(note, name, None) for note in notes]) for name, codec in self._field_codecs.items()
        )
        findings_by_note = [getattr(note, "findings", ()) for note in notes]
        for finding_class, codec in self._finding_codecs.items():
            rows = [
                [finding for finding in findings if type(finding) is finding_class] for findings in findings_by_note
            ]
            columns.append(codec.encode(rows))
        return pa.RecordBatch.from_arrays(columns, schema=self.schema)

    def decode(self, batch: pa.RecordBatch) -> list[Note | SetAsideNote]:
        columns = {name: codec.decode(batch[name]) for name, codec in self._field_codecs.items()}
        if tables := [codec.decode(batch[cls.table_name]) for cls, codec in self._finding_codecs.items()]:
            columns["findings"] = [list(chain.from_iterable(rows)) for rows in zip(*tables, strict=True)]
        rows = (dict(zip(columns, values, strict=True)) for values in zip(*columns.values(), strict=True))
        return [
            SetAsideNote(note_id=row["note_id"], patient_id=row["patient_id"], set_aside_reason=reason)
            if reason
            else self._record_class(**row)
            for reason, row in zip(batch["set_aside_reason"].to_pylist(), rows, strict=True)
        ]


EXTRACTED, PREPARED = RecordCodec(ExtractedNote), RecordCodec(PreparedNote)
TAGGED, DERIVED = RecordCodec(TaggedNote), RecordCodec(DerivedNote)
# By the name of the stage that outputs the records.
STAGE_CODECS: dict[str, RecordCodec[Any]] = {
    "extract": EXTRACTED,
    "prepare": PREPARED,
    "tag": TAGGED,
    "derive": DERIVED,
}


def create_extracted_note(note: SourceNote) -> ExtractedNote:
    """The result still has the source's ids."""
    source_ids = filter(None, (note.patient_id, note.note_id, note.encounter_id))
    searched_ids = (value for value in source_ids if len(value) >= _MIN_SEARCHED_ID_LENGTH and not value.isalpha())
    return ExtractedNote(
        note_id=note.note_id or "",
        patient_id=note.patient_id,
        encounter_id=note.encounter_id,
        sex=Sex(note.sex) if note.sex else None,
        age=_compute_age(note.birth_date, note.note_date),
        text=IdentifiableText(note.text),
        note_type=IdentifiableText(note.note_type) if note.note_type else None,
        known_identifiers=[*note.known_identifiers, *searched_ids],
        language=note.language,
        note_date=note.note_date,
        code=note.code,
    )


def _compute_age(birth_date: date | None, note_date: date | None) -> int | None:
    if not birth_date or not note_date or birth_date > note_date:
        return None
    is_before_birthday = (note_date.month, note_date.day) < (birth_date.month, birth_date.day)
    return min(note_date.year - birth_date.year - is_before_birthday, MAX_REPORTED_AGE)


def batch_notes[Note: ExtractedNote | SetAsideNote](notes: Iterable[Note]) -> Iterator[list[Note]]:
    """Yield batches that are bounded in both notes and characters."""
    batch: list[Note] = []
    character_count = 0
    for note in notes:
        batch.append(note)
        character_count += len(note.text) if isinstance(note, ExtractedNote) else 0
        if len(batch) >= _MAX_BATCH_NOTES or character_count >= _MAX_BATCH_CHARACTERS:
            yield batch
            batch, character_count = [], 0
    if batch:
        yield batch


def get_set_aside_reasons(derived: pa.Table) -> dict[str, str]:
    """Map the id of each note that an NLP stage set aside to the reason."""
    rows = derived.select(["note_id", "set_aside_reason"]).drop_null()
    return dict(zip(rows["note_id"].to_pylist(), rows["set_aside_reason"].to_pylist(), strict=True))


def get_field_name(column: Column) -> str:
    """Return the record field of a published column. SQL reserves `end`, so only the tables have `end_offset`."""
    return column.name.removesuffix("_offset")


def split_tables(derived: pa.Table) -> dict[str, pa.Table]:
    """Return the rows of each published table. `derived` must have the additional column `fingerprint`."""
    notes = derived.filter(derived["set_aside_reason"].is_null()).combine_chunks()
    tables = {NOTES.name: notes.select([column.name for column in NOTES.columns])}
    for table in RESULT_TABLES:
        rows, note_indexes = pc.list_flatten(notes[table.name]), pc.list_parent_indices(notes[table.name])
        key_columns = {column.name: notes[column.name].take(note_indexes) for column in NOTE_KEY_COLUMNS}
        value_columns = {column.name: pc.struct_field(rows, get_field_name(column)) for column in table.value_columns}
        tables[table.name] = pa.table(key_columns | value_columns)
    return tables
