"""Ids, flags and codes are parsed strictly."""

from decimal import Decimal
from pathlib import Path

import pytest

from chartsift.errors import ChartsiftError
from chartsift.settings import load_settings
from chartsift.sources.columns import format_cell
from chartsift.sources.ids import parse_id
from chartsift.sources.spool import NoteSpool
from support import execute_sql, write_json_lines


def parse_column(field, values, **settings):
    rows = ({"note_id": f"N{index}", "patient_id": "P", field: value} for index, value in enumerate(values))
    with NoteSpool(Path("rows"), load_settings(**settings)) as spool:
        spool.add_rows(rows)
        return list(spool.iter_notes())


@pytest.mark.parametrize("marker", ["NULL", "null", "\\N", "#N/A", "NaN", " "])
@pytest.mark.parametrize("field", ["note_id", "patient_id"])
def test_null_marker_is_no_id(field, marker):
    assert [getattr(note, field) for note in parse_column(field, [marker, marker])] == [None, None]


@pytest.mark.parametrize("field", ["note_id", "patient_id"])
def test_id_written_as_a_float_is_set_aside(field):
    notes = parse_column(field, ["123", "123.0", "1.23457E+11", "1.23457E+11", "1,23457E+11", "1e5", "1.2"])
    reason = f"{field}_is_float"
    assert [note.set_aside_reason for note in notes] == [None, reason, reason, reason, reason, None, None]


def test_typed_number_is_an_id_only_if_it_is_exact():
    values = [123.0, Decimal("123.000"), Decimal("1E+3"), float(2**53 + 1)]
    assert [parse_id(format_cell(value)) for value in values] == ["123", "123", "1000", None]


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        (["1", "1.0", "-1", "X", "TRUE", "y", "2026-03-01 10:00:00", "25/03/2026"], True),
        (["0", "0.0", "", None, "NULL", "N", "false", "9999-12-31", "1900-01-01 00:00:00"], False),
    ],
)
def test_deleted_flag(values, expected):
    assert {note.is_deleted for note in parse_column("deleted", values)} == {expected}


def test_unknown_deleted_flag_is_refused_by_column_name():
    with pytest.raises(ChartsiftError, match="column STATUS_C has a value"):
        parse_column("deleted", ["0", "2"], columns={"deleted": "STATUS_C"})


@pytest.mark.parametrize(
    ("codes", "settings", "expected"),
    [
        ("HM", {}, ["male", "female"]),
        ("MF", {}, ["male", "female"]),
        ("HF", {}, ["male", "female"]),
        ("12", {}, [None, None]),
        ("12", {"sex_codes": {"1": "female", "2": "male"}}, ["female", "male"]),
        ("HMF", {"sex_codes": {"M": "male"}}, ["male", "male", "female"]),
    ],
)
def test_sex_codes(codes, settings, expected):
    assert [note.sex for note in parse_column("sex", codes, **settings)] == expected


def test_ambiguous_sex_codes_are_refused():
    with pytest.raises(ChartsiftError, match="sex_codes"):
        parse_column("sex", "HMF")


@pytest.mark.parametrize("is_file", [False, True])
def test_increment_with_only_m_uses_the_earlier_coding(site, is_file):
    for sex, day in [("H", "2026-01-01"), ("H", "2026-02-01"), ("M", "2026-03-01"), ("M", "2026-04-01")]:
        site.add_note(day, "Well.", sex, day, sex=sex)
        row = {"note_id": day, "patient_id": sex, "note_date": day, "text": "Well.", "sex": sex}
        site.run(keep_ids=True, **({"source": str(write_json_lines(f"{day}.jsonl", [row]))} if is_file else {}))
    assert set(site.query_output("SELECT patient_id, sex FROM notes")) == {("H", "male"), ("M", "female")}


def test_null_line_number_is_the_first_line():
    assert parse_column("line", ["NULL"])[0].set_aside_reason is None


def test_exclusion_without_a_type_column_is_refused(site):
    site.add_note("a", "Smokes.")
    with pytest.raises(ChartsiftError, match="`exclude_note_types` needs note_type"):
        site.run(query="SELECT note_id, patient_id, note_date, text FROM notes", exclude_note_types=["psycho*"])


def test_exclusion_by_name_is_refused_for_numeric_types(site):
    site.add_note("a", "Smokes.", note_type="17")
    with pytest.raises(ChartsiftError, match="numeric codes"):
        site.run(exclude_note_types=["psycho*"])
    assert site.run(exclude_note_types=["psycho*", "17"]).excluded == 1


def test_exclusion_reads_other_codings(site):
    site.add_note("a", "Smokes.", note_type="Therapy")
    execute_sql(site.source, "ALTER TABLE notes ADD COLUMN note_type_codes TEXT DEFAULT '17'")
    assert site.run(exclude_note_types=["17"]).excluded == 1
