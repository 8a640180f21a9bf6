import pytest

from chartsift.errors import ChartsiftError
from chartsift.io.records import read_records
from file_support import write_file, write_workbook

COLUMNS = ["term", "label"]


def test_csv_and_workbook_give_the_same_records():
    csv_path = write_file("terms.csv", "Terms\nComment;Term ;LABEL\nx; gout ;7\ny;ictus\n")
    workbook_path = write_workbook("terms.xlsx", [["Terms"], ["Term", "Label"], ["gout", 7], ["ictus"]])
    for path in csv_path, workbook_path:
        assert list(read_records(path, COLUMNS)) == [{"term": "gout", "label": "7"}, {"term": "ictus", "label": ""}]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("term\ngout\n", "no column label"),
        ("term,label,Label\ngout,a,b\n", "more than one column label"),
        ("term,label\ndiabetes, type 2,condition\n", "line 2: the row has more cells"),
    ],
)
def test_ambiguous_table_is_refused(content, message):
    with pytest.raises(ChartsiftError, match=message):
        list(read_records(write_file("terms.csv", content), COLUMNS))
