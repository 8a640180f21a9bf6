import gzip
import io
import json
import subprocess
import sys
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from chartsift.cli.extract import print_findings
from chartsift.settings import load_settings

JSON_LINES = b'{"text": "Smokes."}\n{"text": "Never smoked."}\n'


def build_parquet():
    buffer = io.BytesIO()
    pq.write_table(pa.table({"text": ["Smokes.", "Never smoked."]}), buffer)
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (JSON_LINES, ["current", "never"]),
        (gzip.compress(JSON_LINES, mtime=0), ["current", "never"]),
        (b"\xef\xbb\xbftext\nSmokes.\nNever smoked.\n", ["current", "never"]),
        (b"note_id\ttext\na\tSmokes.\nb\tNever smoked.\n", ["current", "never"]),
        (build_parquet(), ["current", "never"]),
        (b"[Visit] Cough, fever.\nSmokes.\n", ["current"]),
        (rb"{\rtf1 Smokes.}", ["current"]),
        (b"", []),
    ],
    ids=["jsonl", "gzip", "csv", "tsv", "parquet", "text", "rtf", "empty"],
)
def test_format_is_detected(monkeypatch, capsys, content, expected):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content)))
    print_findings(Path("-"), load_settings(), as_html=False)
    assert [json.loads(line)["smoking"]["status"] for line in capsys.readouterr().out.splitlines()] == expected


def test_command_reads_a_pipe_and_leaves_no_file(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    output = subprocess.check_output([sys.executable, "-m", "chartsift", "extract", "-"], input=b"Smokes 1 ppd.")
    assert json.loads(output)["smoking"]["cigarettes_per_day"] == 20
    assert not list(tmp_path.glob("chartsift-*"))
