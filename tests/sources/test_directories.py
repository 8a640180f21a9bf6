from contextlib import suppress
from datetime import date
from pathlib import Path

import pytest

from chartsift.cli.check import run_checks
from chartsift.errors import ChartsiftError
from chartsift.settings import REQUIRED_FIELDS, load_settings
from chartsift.sources.base import RowFilter
from chartsift.sources.file_source import FileSource
from file_support import get_outcomes, get_values, read_notes, read_source, write_file


def create_source():
    return FileSource(Path("in"), load_settings(), REQUIRED_FIELDS)


def test_text_file_path_gives_the_ids_and_the_date():
    write_file("in/p1/2026-03-04 visit.txt", "Well")
    write_file("in/p2.txt", "Smokes")
    assert get_values(read_notes("in")) == [
        ("p1/2026-03-04 visit.txt", "p1", date(2026, 3, 4), "Well"),
        ("p2.txt", "p2", None, "Smokes"),
    ]


def test_skipped_files_are_counted_and_only_safe_names_are_logged(capsys):
    skipped_names = ["README.txt", "_Vennick.txt", "Vennick/scan.pdf", "~$Vennick.xlsx", "orla.Vennick"]
    for name in ["p1/a.txt", *skipped_names]:
        write_file(f"in/{name}", "Well")
    notes, warnings = read_source("in")
    assert get_outcomes(notes) == [("p1/a.txt", None)]
    assert [warning.partition(" [")[0] for warning in warnings] == [
        "files skipped (documentation): 1",
        "files skipped (hidden or temporary): 2",
        "files skipped (unsupported format): 2",
    ]
    assert all(pattern in str(warnings) for pattern in ["README.txt", "_*.txt", "*/*.pdf", "~$*.xlsx"])
    assert "vennick" not in str(warnings).lower()
    with suppress(ChartsiftError):
        run_checks(load_settings(source="in", engine="python"))
    output = capsys.readouterr().out
    assert all(name in output for name in skipped_names)


def test_warnings_are_bounded_and_not_repeated_by_another_scan():
    write_file("in/Vennick.jsonl", '{"tex\n' * 50)
    source = create_source()
    for _ in range(2):
        assert len(list(source.read_rows(RowFilter()))) == 50
    source.check()
    [warning] = source.warnings
    assert (warning.count(", line "), "and 45 more" in warning, "Vennick" in warning) == (5, True, False)


def test_error_names_a_file_in_a_directory_only_for_check():
    write_file("in/Vennick.csv", "body\nWell\n")
    with pytest.raises(ChartsiftError, match=r"^source file 1 \(\*\.csv, named by `chartsift check`\) has no column"):
        read_source("in")
    with pytest.raises(ChartsiftError, match=r"Vennick\.csv has no column"):
        list(create_source().read_rows_with_file_names())


def test_linked_directory_is_reported():
    write_file("in/p1.txt", "Well")
    Path("in/p2").symlink_to(write_file("other/a.txt", "Well").parent.resolve())
    assert "a link to a directory" in read_source("in")[1][0]


def test_undecodable_text_file_is_set_aside_alone():
    write_file("in/p1.txt", "Fumé".encode("cp1252"))
    write_file("in/p2.txt", "Well")
    assert get_outcomes(read_notes("in")) == [("p1.txt", "not_text"), ("p2.txt", None)]


@pytest.mark.parametrize(
    "content",
    [
        "MRN\tNOTE\n101\tSmokes daily\n102\tHad a stroke\n103\tWell\n",
        'MRN,NOTE\n101,"' + "Smokes.\n" * 30 + '"\n102,Had a stroke\n',
        "NHC|FECHA|INFORME\n101|04/03/2026|Fumador\n102|04/03/2026|Ictus\n",
        "1\tp1\t2026-03-04\tSmokes daily\n2\tp2\t2026-03-04\tHad a stroke\n3\tp3\t2026-03-04\tWell\n",
    ],
)
def test_table_with_unknown_header_is_never_one_note(content):
    with pytest.raises(ChartsiftError, match="is a table, not one note"):
        read_notes("in/export.txt", content)
    assert get_outcomes(read_notes("in")) == [("export.txt", "malformed_row")]


@pytest.mark.parametrize(
    "content",
    [
        "MRN\tName\n101\tOrla Vennick\nSmokes daily.\n",
        "Patient ID\tNote ID\n101\t7\nSmokes daily.\n",
        "1\tHypertension\tactive\n2\tDiabetes\tactive\n",
        "Test\tResult\tUnit\nNa\t140\tmmol/L\nK\t4.1\tmmol/L\n",
        "2026-03-04\tSeen in clinic\n2026-03-05\tDischarged\n",
        "Smoker, diabetic\nWell, thanks\n",
    ],
)
def test_note_with_a_table_is_one_note(content):
    assert [note.text for note in read_notes("p1.txt", content)] == [content]


def test_text_files_are_refused_when_note_types_are_excluded():
    write_file("in/p1/therapy.txt", "Well")
    with pytest.raises(ChartsiftError, match="has no note_type"):
        read_source("in", [*REQUIRED_FIELDS, "note_type"])
