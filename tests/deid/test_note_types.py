import re
from pathlib import Path

import pytest
import yaml

from chartsift.runner.in_memory import process_notes
from chartsift.schema.source_note import SourceNote
from chartsift.settings import load_settings

CASES = yaml.safe_load((Path(__file__).parents[1] / "cases/note_types.yaml").read_bytes())


def redact_note_types(note_types, language="en", text="", **fields):
    notes = [SourceNote("n", text=text, language=language, note_type=note_type, **fields) for note_type in note_types]
    return [note.note_type for note in process_notes(notes, load_settings())]


@pytest.mark.parametrize("language", CASES)
def test_generic_words_stay_and_names_are_masked(language):
    cases = [case.strip() for case in CASES[language].split("|")]
    results = redact_note_types([re.sub("[⟦⟧]", "", case) for case in cases], language)
    actual_words = [re.findall(r"\w+", re.sub(r"\[[A-Z]+\]", " ", result)) for result in results]
    assert actual_words == [re.findall(r"\w+", re.sub("⟦.*?⟧", " ", case)) for case in cases]


def test_note_type_may_be_in_another_language():
    assert redact_note_types(["Consult", "Bilan"], "es", "Fuma 10 cigarrillos al día.") == ["Consult", "Bilan"]


def test_generic_word_is_masked_after_an_honorific_or_as_a_known_name():
    assert redact_note_types(["Letter to Dr. Avis"]) == ["Letter to Dr. [NAME]"]
    assert redact_note_types(["Letter to Avis"], known_identifiers=("Avis Holt",)) == ["Letter to [NAME]"]


def test_generic_word_does_not_propagate_to_the_text():
    note = SourceNote("n", text="Podiatry advice: she should stop smoking. Smokes daily.", note_type="Podiatry")
    typed, untyped = process_notes([note, SourceNote("n", text=note.text)], load_settings(store_text=True))
    assert typed.text == untyped.text
