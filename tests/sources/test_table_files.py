import csv
import gzip
import io
import json
import tracemalloc
from datetime import date, datetime
from operator import itemgetter

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from chartsift.errors import ChartsiftError
from chartsift.settings import REQUIRED_FIELDS
from file_support import get_outcomes, get_values, read_notes, read_source, write_file, write_workbook

HEADER = "note_id,patient_id,note_date,text\n"
CLEAN = HEADER + '007,01,2026-03-25,"Fumé, ""10"" a day.\nHTN"\n008,02,2026-03-04,Well\n'
EXPECTED = [("007", "01", date(2026, 3, 25), 'Fumé, "10" a day.\nHTN'), ("008", "02", date(2026, 3, 4), "Well")]
MALFORMED = "malformed_row"


def format_csv(rows, delimiter=","):
    output = io.StringIO()
    csv.writer(output, delimiter=delimiter).writerows(rows)
    return output.getvalue()


def replace_delimiter(delimiter):
    return format_csv(csv.reader(io.StringIO(CLEAN)), delimiter)


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        "\ufeff" + CLEAN,
        replace_delimiter(";"),
        "sep=\t\n" + replace_delimiter("\t"),
        "Notes, March 2026\n\n" + CLEAN + ",,,\n\n",
        CLEAN.replace(HEADER, 'Note ID, PATIENT_ID ,"Note\nDate",Text\n'),
        CLEAN.replace("008,02", "\ufeff" + HEADER + '="008","=""02"""'),
        CLEAN.replace(HEADER, HEADER + "-------,----------,---------,----\n") + "\n(2 rows affected)\n",
        CLEAN.replace("2026-03-25", "25/03/2026").replace("2026-03-04", "04/03/2026"),
        CLEAN.replace("2026-03-25", "3/25/26 14:00").replace("2026-03-04", "3/4/26 9:00"),
        CLEAN.replace("2026-03-25", "25-MAR-2026").replace("2026-03-04", "20260304"),
    ],
)
def test_csv_dialects_give_the_same_notes(content):
    assert get_values(read_notes("n.csv", content, REQUIRED_FIELDS)) == EXPECTED


def test_formats_and_encodings_give_the_same_notes():
    records = [dict(zip(REQUIRED_FIELDS, row, strict=True)) for row in EXPECTED]
    json_lines = "".join(json.dumps(record, default=str) + "\n" for record in records)
    pq.write_table(pa.Table.from_pylist(records), "n.parquet")
    assert get_values(read_notes("n.parquet")) == EXPECTED
    assert get_values(read_notes("n.jsonl.gz", gzip.compress(json_lines.encode()))) == EXPECTED
    assert get_values(read_notes("json.txt", json_lines)) == EXPECTED
    assert get_values(read_notes("tabs.txt", replace_delimiter("\t"))) == EXPECTED
    assert get_values(read_notes("n.csv", CLEAN.encode("utf-16"), encoding="utf-16")) == EXPECTED
    assert get_values(read_notes("n.csv", CLEAN.encode("utf-8-sig"), encoding="cp1252")) == EXPECTED
    assert get_values(read_notes(write_workbook("n.xlsx", [["Notes"], [], REQUIRED_FIELDS, *EXPECTED]))) == EXPECTED


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], derandomize=True, deadline=None)
@given(
    st.lists(st.text(alphabet='ab1 ,;"\t\n', min_size=1), min_size=1, max_size=4),
    st.sampled_from(",;\t|"),
    st.permutations(range(4)),
)
@example(["Smokes\nHTN"], ",", [3, 0, 1, 2])
def test_correctly_quoted_text_is_read_unchanged(texts, delimiter, column_order):
    rows = [(f"n{index}", f"p{index}", date(2026, 3, 4), text) for index, text in enumerate(texts)]
    content = format_csv(map(itemgetter(*column_order), [REQUIRED_FIELDS, *rows]), delimiter)
    assert get_values(read_notes("n.csv", content, REQUIRED_FIELDS)) == rows


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("n.csv", CLEAN.encode("cp1252"), "set `encoding`"),
        ("n.csv", CLEAN.encode("utf-16-le"), "set `encoding`"),
        ("n.csv", CLEAN.replace("2026-03-25", "03/05/2026"), "set `date_order`"),
        ("n.csv", CLEAN.replace(",text", ",body"), "no column text"),
        ("n.csv", CLEAN + '9,9,2026-01-01,"Vennick\n10,9,2026-01-01,Well\n', "line 5: a quote is not closed"),
        ("n.csv", CLEAN + "patient_id,note_id,note_date,text\n", "line 5: a second header"),
        ("n.jsonl", '[{"text": "Vennick"}]', "JSON Lines"),
        ("n.jsonl", '{"body": "Vennick"}', "no column text"),
        ("n.jsonl.gz", gzip.compress(b'{"text": "Vennick"}', mtime=0)[:-9], "corrupt gzip"),
        ("n.parquet", "Vennick", "corrupt Parquet"),
        ("n.xlsx", "Vennick", "not a workbook"),
        ("n.pdf", "Vennick", "supported format"),
    ],
)
def test_invalid_file_error_names_the_cause_and_quotes_nothing(name, content, message):
    with pytest.raises(ChartsiftError, match=message) as error:
        read_notes(name, content)
    assert "Vennick" not in str(error.value)


def test_invalid_row_is_set_aside_alone():
    rows = "9,9,soon,Well\n10,9,2026-01-01,Well, thanks\n11,9,March 2026,Well\n12,9,2026-01-01\n"
    reasons = [note.set_aside_reason for note in read_notes("n.csv", CLEAN + rows)]
    assert reasons == [None, None, "bad_date", MALFORMED, "bad_date", MALFORMED]
    notes, warnings = read_source(write_file("n.jsonl", '{"text": "a"}\n\n{"tex\n{"text": null}'), ["text"])
    assert [note.set_aside_reason for note in notes] == [None, MALFORMED, None]
    assert warnings == ["rows set aside (not a JSON object): 1 [n.jsonl, line 3]"]


def test_delimiter_in_text_before_an_empty_column_is_detected():
    content = "note_id,text,language\n1,Denies fever, diabetes,\n2,Well,,\n"
    assert get_outcomes(read_notes("n.csv", content)) == [("1", MALFORMED), ("2", None)]


@pytest.mark.parametrize(
    "content",
    [
        HEADER + '1,p1,2026-01-01,"Smokes\n2,p2,2026-01-01,Stroke\n3,p3,2026-01-01,Height 70"\n4,p4,2026-01-01,Well\n',
        'note_id,text,patient_id\n1,"Smokes,p1\n2,Stroke,p2\n3,Height 70",p3\n4,Well,p4\n',
    ],
)
def test_rows_joined_by_a_stray_quote_are_set_aside(content):
    notes, warnings = read_source(write_file("n.csv", content), ["text"])
    assert get_outcomes(notes) == [("1", MALFORMED), ("2", MALFORMED), ("3", MALFORMED), ("4", None)]
    assert warnings == ["rows set aside (a stray quote joins rows): 3 [n.csv, line 2; n.csv, line 3; n.csv, line 4]"]


@pytest.mark.parametrize("continuation", ["stroke in 2019", "\n120/80\nHTN, gout", "HTN, DM, CKD, gout", "2, daily"])
def test_unquoted_multiline_text_is_set_aside(continuation):
    content = f"{HEADER}1,p1,2026-01-01,History:\n{continuation}\n2,p2,2026-01-01,Well\n"
    notes, warnings = read_source(write_file("n.csv", content))
    assert get_outcomes(notes) == [("1", MALFORMED), ("2", None)]
    assert warnings == ["rows set aside (the text has a line break but is not quoted): 1 [n.csv, line 2]"]


@pytest.mark.parametrize(
    "content",
    [
        "note_id,patient_id,text,note_date\n1,p1,History:\nstroke,2026-01-01\n2,p2,Well,2026-01-01\n",
        "text,note_id,patient_id,note_date\nDenies\nstroke,1,p1,2026-01-01\nWell,2,p2,2026-01-01\n",
    ],
)
def test_unquoted_multiline_text_is_detected_in_any_column(content):
    notes = read_notes("n.csv", content, REQUIRED_FIELDS)
    assert [outcome for outcome in get_outcomes(notes) if outcome[0]] == [("1", MALFORMED), ("2", None)]


def test_footer_after_quoted_text_leaves_the_note_intact():
    notes = read_notes("n.csv", HEADER + '1,p1,2026-01-01,"Well"\nExported by Vennick\n', REQUIRED_FIELDS)
    assert get_outcomes(notes) == [(None, MALFORMED), ("1", None)]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("n.csv", "note_id,deleted,patient_id,note_date,text\n5,1\n"),
        ("n.csv", "note_id,deleted,patient_id,note_date,text,note_type\n5,0,p,2026-01-01,Well,a\n5,1,,,,\n"),
        ("n.csv", "note_id,deleted\n5,yes\n"),
        ("n.jsonl", '{"note_id": 5, "deleted": true}'),
    ],
)
def test_deletion_needs_only_a_note_id(name, content):
    [note] = read_notes(name, content, REQUIRED_FIELDS)
    assert (note.note_id, note.is_deleted, note.set_aside_reason) == ("5", True, None)


def test_other_rows_in_a_table_of_deletions_need_all_columns():
    with pytest.raises(ChartsiftError, match="no column patient_id"):
        read_notes("n.csv", "note_id,deleted\n5,1\n6,0\n", REQUIRED_FIELDS)


def test_workbook_numbers_dates_and_damaged_cells():
    rows = [
        [1, 123456789012, datetime(2026, 3, 4, 10, 30), "Well"],
        [2, 1234567890123456, date(2026, 3, 4), "Well"],
        [3, date(2026, 1, 2), date(2026, 3, 4), "Well"],
        [4, 7, date(2026, 3, 4), "a" * 32767],
        [5, 7, date(2026, 3, 4), "#NAME?"],
    ]
    second_sheet = [REQUIRED_FIELDS[::-1], ["Well", "2026-03-05", "007", 6]]
    notes, warnings = read_source(write_workbook("n.xlsx", [REQUIRED_FIELDS, *rows], [["Legend"]], second_sheet))
    assert get_values([notes[0], notes[-1]]) == [
        ("1", "123456789012", date(2026, 3, 4), "Well"),
        ("6", "007", date(2026, 3, 5), "Well"),
    ]
    assert [note.set_aside_reason for note in notes[1:-1]] == ["patient_id_is_float", *[MALFORMED] * 3]
    assert "rows set aside (an id is stored as a date): 1 [n.xlsx, sheet 2, row 4]" in warnings
    assert "sheets skipped (a required column is missing): 1 [n.xlsx, sheet 3]" in warnings


def write_large_gzip(name, prefix, filler, suffix):
    """Concatenated gzip members decompress to one stream, here of 200 MB."""
    members = [gzip.compress(prefix), gzip.compress(filler * (1_000_000 // len(filler))) * 200, gzip.compress(suffix)]
    return write_file(name, b"".join(members))


@pytest.fixture
def memory_limit():
    tracemalloc.start()
    yield
    peak_bytes = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak_bytes < 150_000_000


@pytest.mark.usefixtures("memory_limit")
@pytest.mark.parametrize("filler", [b"a", b"a" * 999 + b"\n"], ids=["one line", "many lines"])
def test_oversized_csv_cell_is_refused_in_bounded_memory(filler):
    path = write_large_gzip("n.csv.gz", b'note_id,text\n1,"', filler, b'"\n')
    with pytest.raises(ChartsiftError, match="line 2: the row has more than"):
        read_notes(path, max_note_chars=1000)


@pytest.mark.usefixtures("memory_limit")
def test_oversized_json_line_is_set_aside_in_bounded_memory():
    path = write_large_gzip("n.jsonl.gz", b'{"text": "', b"a", b'"}\n{"note_id": 2, "text": "Well"}\n')
    assert get_outcomes(read_notes(path, max_note_chars=1000)) == [(None, MALFORMED), ("2", None)]
