import pytest

from chartsift.schema.records import create_extracted_note
from chartsift.schema.source_note import SourceNote
from chartsift.stages.isolation import map_notes


def create_notes(*texts):
    return [create_extracted_note(SourceNote(f"n{index}", text=text)) for index, text in enumerate(texts)]


def test_each_step_runs_for_all_notes_and_results_keep_their_order():
    calls = []

    def count_characters(note):
        for char in note.text:
            calls.append(char)
            yield
        return len(note.text)

    assert map_notes(count_characters, create_notes("abc", "x", "yz"), "prepare") == [3, 1, 2]
    assert "".join(calls) == "axybzc"


def test_failure_in_a_later_step_sets_only_that_note_aside(caplog):
    def parse_number(note):
        yield
        return int(note.text)

    valid, invalid, earlier = create_notes("1", "Ms Vennick", "2")
    results = map_notes(parse_number, [invalid, earlier.set_aside("too_long"), valid], "derive")
    assert results == [invalid.set_aside("derive_failed"), earlier.set_aside("too_long"), 1]
    assert "ValueError" in caplog.text
    assert "Vennick" not in caplog.text


def test_error_of_the_environment_propagates():
    def exhaust_memory(note):
        yield
        raise MemoryError

    with pytest.raises(MemoryError):
        map_notes(exhaust_memory, create_notes("a"), "prepare")
