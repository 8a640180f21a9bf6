from datetime import date

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from file_support import get_outcomes, read_notes


def test_unknown_word_in_a_date_is_never_quoted(recwarn):
    assert read_notes("n.csv", "text,note_date\nWell,3 March 2020 10:00 ORLA\n")[0].note_date == date(2020, 3, 3)
    assert not [warning for warning in recwarn if "ORLA" in str(warning.message)]


def test_timestamp_is_dated_in_the_configured_timezone():
    content = "text,note_date\nWell,2026-03-01T23:30:00Z\n"
    assert read_notes("n.csv", content, timezone="Asia/Seoul")[0].note_date == date(2026, 3, 2)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], derandomize=True, deadline=None)
@given(st.permutations(range(1, 13)))
def test_lines_are_joined_by_line_number(order):
    content = "note_id,line,text\n" + "".join(f"a,{line},w{line} \nb,{line},v{line}\n" for line in order)
    assert [note.text for note in read_notes("n.csv", content)] == [
        "".join(f"w{line} " for line in range(1, 13)),
        "\n".join(f"v{line}" for line in range(1, 13)),
    ]


def test_newer_version_drops_the_extra_lines_of_the_older_one():
    content = "note_id,line,updated_at,text\na,1,2026-01-02,new\na,1,2026-01-01,old\na,2,2026-01-01,older\n"
    assert [note.text for note in read_notes("n.csv", content)] == ["new"]


def test_note_id_with_two_patients_is_set_aside():
    assert get_outcomes(read_notes("n.csv", "note_id,patient_id,text\na,1,x\na,2,y\n")) == [("a", "id_of_two_patients")]
