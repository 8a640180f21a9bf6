import doctest
import json
import re
import shutil
import subprocess
import sys
from datetime import date

import pandas as pd
import pyarrow as pa
import pytest

import chartsift
from chartsift.cli.extract import print_findings
from chartsift.schema.tables import TABLES
from chartsift.settings import load_settings
from support import ROOT, require_program, write_json_lines

ROWS = [
    {"note_id": "a", "note_date": "25/03/2026", "sex": "H", "text": "Dr. Holt: quit smoking 5 years ago. Is a welder."},
    {"note_id": "b", "note_date": "03/04/2026", "sex": "M", "text": "HTA. Bebe 14 cervezas a la semana."},
    {"note_id": "c", "note_date": None, "sex": None, "text": "%PDF-1.7"},
    {"note_id": "d", "note_date": None, "sex": None, "text": None},
    {"note_id": None, "note_date": None, "sex": None, "text": "Smokes."},
]


def get_rows(tables):
    return {name: sorted(table.to_pylist(), key=str) for name, table in tables.items()}


def run_doc_examples(includes_spark):
    sections = re.split(r"(?m)^## ", (ROOT / "docs/api.md").read_text())
    text = "".join(section for section in sections if section.startswith("Spark") == includes_spark)
    test = doctest.DocTestParser().get_doctest(text, {"chartsift": chartsift}, "api.md", None, 0)
    results = doctest.DocTestRunner().run(test)
    assert results.attempted
    assert not results.failed


def test_doc_examples():
    run_doc_examples(includes_spark=False)


def test_import_and_use_load_no_engine():
    script = """
import sys, chartsift
assert not {"numpy", "pyarrow", "pydantic", "chartsift.api"} & sys.modules.keys()
assert chartsift.extract_note("Smokes.", device="cpu").smoking.status == "current"
assert not {"pyspark", "airflow", "great_expectations", "sqlalchemy", "torch"} & sys.modules.keys()
"""
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize("store_text", [False, True])
def test_to_dict_equals_the_command_line(capsys, store_text):
    row = {"text": "<b>Ms Holt</b> quit smoking 5 years ago. 10 beers a week. TIA on 3 May 2021.", "sex": "F"}
    path = write_json_lines("notes.jsonl", [{**row, "note_date": "2026-03-01"}])
    print_findings(path, load_settings(store_text=store_text), as_html=False)
    result = chartsift.extract_note(**row, note_date=date(2026, 3, 1), store_text=store_text)
    assert result.to_dict() == json.loads(capsys.readouterr().out)
    assert (result.smoking.quit_year, result.alcohol.heavy) == (2021, True)


def test_html_is_highlighted_escaped_and_deidentified():
    result = chartsift.extract_note("Seen by Dr. Quorrin. BP <90 & <svg onload=x>. Known hypertension.")
    html = result._repr_html_()
    assert re.search(r'<mark class="stroke_risk_factors"[^>]*>hypertension</mark>', html)
    assert "Dr. [NAME]. BP &lt;90 &amp; &lt;svg" in html
    assert "Quorrin" not in html + repr(result)
    assert "Set aside: not_text" in chartsift.extract_note("%PDF-1.7")._repr_html_()


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"text": None}, TypeError, "must be a str"),
        ({"text": "", "language": "xx"}, chartsift.ChartsiftError, "no pack"),
        ({"text": "", "note_date": "May"}, chartsift.ChartsiftError, "note_date"),
        ({"text": "", "store_txet": True}, chartsift.ChartsiftError, "no such setting"),
    ],
)
def test_invalid_argument(arguments, error, message):
    with pytest.raises(error, match=message):
        chartsift.extract_note(**arguments)


def test_tables_equal_a_run_with_keep_ids(site):
    site.add_sample_notes(8)
    site.add_note("z", "Stroke on 2026-02-20.")
    site.run(keep_ids=True)
    tables = chartsift.extract_notes(pd.read_sql("SELECT * FROM notes", site.warehouse))
    for table in TABLES:
        rows = pa.Table.from_pandas(tables[table.name]).to_pylist()
        assert sorted((tuple(row.values()) for row in rows), key=repr) == site.read_tables()[table.name]


def test_arrow_and_pandas_agree():
    tables = get_rows(chartsift.extract_notes(pa.Table.from_pylist(ROWS)))
    frames = chartsift.extract_notes(pd.DataFrame(ROWS).convert_dtypes())
    assert get_rows({name: pa.Table.from_pandas(frame) for name, frame in frames.items()}) == tables
    assert [(row["note_date"], row["sex"]) for row in tables["notes"]] == [
        (date(2026, 3, 25), "male"),
        (date(2026, 4, 3), "female"),
        (None, None),
    ]
    assert [(row["note_id"], row["reason"]) for row in tables["set_aside"]] == [
        ("c", "not_text"),
        (None, "missing_note_id"),
    ]


def test_empty_table_gives_empty_tables():
    tables = chartsift.extract_notes(pa.table({"text": pa.array([], pa.string())}))
    assert [(tables[table.name].column_names, len(tables[table.name])) for table in TABLES] == [
        ([column.name for column in table.columns], 0) for table in TABLES
    ]


def test_spark_agrees_with_arrow_across_partitions(monkeypatch):
    require_program(shutil.which("java"), "Java")
    from pyspark.sql import SparkSession

    for name, value in {"PYSPARK_PYTHON": sys.executable, "SPARK_LOCAL_IP": "127.0.0.1"}.items():
        monkeypatch.setenv(name, value)
    properties = {"spark.ui.enabled": "false", "spark.sql.shuffle.partitions": "7", "spark.driver.host": "127.0.0.1"}
    with SparkSession.builder.master("local[1]").config(map=properties).getOrCreate() as spark:
        table = pa.Table.from_pylist(ROWS)
        frames = chartsift.spark.extract_notes(spark.createDataFrame(table))
        assert get_rows({name: frame.toArrow() for name, frame in frames.items()}) == get_rows(
            chartsift.extract_notes(table)
        )
        run_doc_examples(includes_spark=True)
