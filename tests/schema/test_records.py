import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from chartsift.runner.pipeline import get_process_pipeline
from chartsift.schema.records import EXTRACTED, STAGE_CODECS, SetAsideNote, create_extracted_note
from chartsift.schema.source_note import SourceNote
from chartsift.settings import NlpSettings

TEXTS = [
    "<p>Dr. Holt: smokes 1 ppd, 2 beers a day, hypertension.</p> Works as a welder.",
    "%PDF-1.7",
    "",
    "Su hija es maestra.",
]


@pytest.fixture
def pipeline():
    return get_process_pipeline(NlpSettings(store_text=True))


@pytest.fixture
def extracted_notes():
    return [
        create_extracted_note(SourceNote(f"n{index}", "p", text, sex="male", note_type="Letter"))
        for index, text in enumerate(TEXTS)
    ]


def test_each_stage_round_trips_through_parquet(pipeline, extracted_notes, tmp_path):
    notes = extracted_notes
    for stage_name, codec in STAGE_CODECS.items():
        notes = notes if stage_name == "extract" else getattr(pipeline, stage_name)(notes)
        pq.write_table(pa.table(codec.encode(notes)), tmp_path / "notes.parquet")
        [batch] = pq.read_table(tmp_path / "notes.parquet").to_batches()
        assert codec.decode(batch) == notes
        assert codec.decode(batch.slice(1)) == notes[1:]
        assert codec.decode(codec.encode([])) == []
    assert len(notes[0].findings) == 4
    assert notes[1] == SetAsideNote(note_id="n1", patient_id="p", set_aside_reason="not_text")


def test_separate_stages_equal_one_pass(pipeline, extracted_notes):
    batches = [EXTRACTED.encode(extracted_notes)]
    expected = list(pipeline.run(batches))
    for stage_name in ("prepare", "tag", "derive"):
        batches = list(pipeline.run(batches, [stage_name]))
    assert batches == expected
    assert "Holt" not in str(expected[0].to_pylist())
