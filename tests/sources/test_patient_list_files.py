from datetime import date

import pytest

from chartsift.errors import ChartsiftError
from chartsift.settings import load_settings
from chartsift.sources.patient_list_files import read_patient_list_file
from file_support import write_file, write_workbook


def read_ids(content, **overrides):
    return read_patient_list_file(write_file("list.csv", content), load_settings(**overrides))


@pytest.mark.parametrize(
    "content",
    [
        "01\n02\n",
        "01\r02",
        '"01"\n "02"\n',
        ",01,\n,02,\n",
        '="01"\n"=""02"""\n',
        "01\xa0\n\u200b02\n",
        "\ufeffPatient ID\r\n01\r\n\r\n02",
        "MRN\n01\n\ufeffMRN\n02\n(2 rows)\n",
        " patient_id \n------------\n 01\n 02\n",
        "My cohort\nname;patient_id\nx;01\ny;02\n",
        "Opt-outs,patient\nid,patient_id\n7,01\n8,02\n",
        ",patient_id\n0,01\n1,02\n",
        "patient_id,comment\n01\n02,moved\n",
        'name,patient_id\n"Orla\nVennick",01\ny,02\n',
        "name,patient_id\nx,01,\ny,02,\n",
        'name,patient_id,comment\n"Vennick, O",01,"by\nphone"\ny,02,\n',
    ],
)
def test_list_formats_give_the_same_ids(content):
    assert read_ids(content) == ["01", "02"]


def test_mapped_column_is_used():
    assert read_ids("id,person_id\n7,01\n", columns={"patient_id": "person_id"}) == ["01"]


def test_byte_order_mark_is_not_part_of_an_id():
    assert read_ids("01\n02\n".encode("utf-8-sig"), encoding="cp1252") == ["01", "02"]
    assert read_ids("\ufeff01\n02\n".encode("utf-16-le"), encoding="utf-16-le") == ["01", "02"]
    with pytest.raises(ChartsiftError, match="set `encoding`"):
        read_ids("01\n02\n".encode("utf-16"), encoding="cp1252")


@pytest.mark.parametrize(
    ("content", "expected_ids"),
    [("943 476 5919\n", ["943 476 5919"]), ("patient_id\nAB 1\n", ["AB 1"]), ('"AB 1"\n2\n', ["AB 1", "2"]), ("", [])],
)
def test_ids_with_spaces_and_empty_list(content, expected_ids):
    assert read_ids(content) == expected_ids


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("id,person_id\n7,01\n", "has 2 columns"),
        ("7,01\n8,02\n", "has 2 columns"),
        (",id\n01,7\n", "has 2 columns"),
        ("01\npatient_id\n02\n", "line 1: a value above the header"),
        ("name,patient_id\nVennick, O,01\n", "line 2: the row has 3 cells"),
        ("name,patient_id,comment\nVennick,O,01,\ny,02,\n", "line 2: the row has 4 cells"),
        ("name,patient_id\nx,01\n02\n", "line 3: the row has 1 cells"),
        ("name,patient_id\nVennick,\n", "line 2: the patient id is empty"),
        ("patient_id\n#N/A\n", "spreadsheet error"),
        ('patient_id\n"01\n02\n', "line 2: a quote is not closed"),
        ('patient_id\n"01\n02\n03"\n', "line 2: a quoted value continues"),
        ('patient_id,comment\n01,"moved\n02,x\n03,70"\n', "line 2: a quoted value continues"),
        ('patient_id,comment\n01,"moved\n02\n03"\n', "line 2: a quoted value contains"),
        ('01"\n02\n', "line 1: the patient id contains a stray quote"),
        ("patient_id\n01;02\n", "contains a delimiter"),
        ('"1,234"\n', "contains a delimiter"),
        ("01 Vennick\n02 Vennick\n", "line 1: the value contains a space"),
        ("patient_id\n01\n02 # Vennick\n", "line 3: the value contains a space"),
    ],
)
def test_ambiguous_list_is_refused(content, message):
    with pytest.raises(ChartsiftError, match=message) as error:
        read_ids(content)
    assert "Vennick" not in str(error.value)


def test_workbook_list():
    def read_workbook_ids(*sheets):
        return read_patient_list_file(write_workbook("list.xlsx", *sheets), load_settings())

    rows = [["Opt-outs"], [], [None, "name", "Patient ID"], [None, "x", 123456789012], [None, "y", "007"]]
    assert read_workbook_ids(rows) == ["123456789012", "007"]
    assert read_workbook_ids([[None, 5], [None, 6.0]]) == ["5", "6"]
    with pytest.raises(ChartsiftError, match="row 2: the patient id is stored as a date"):
        read_workbook_ids([["patient_id"], [date(2026, 1, 2)]])
    with pytest.raises(ChartsiftError, match="several sheets"):
        read_workbook_ids([[1]], [[2]])
