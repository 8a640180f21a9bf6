import json
import re

from output_support import render_in_browser
from support import run_cli


def test_note_text_is_escaped(tmp_path):
    note = {
        "note_id": "<i>1</i>",
        "text": "Mrs Quorrin has hypertension. <svg onload=\"document.title='ran'\"> &lt;script&gt;",
    }
    (tmp_path / "n.jsonl").write_text(json.dumps(note))
    (tmp_path / "page.html").write_text(run_cli("extract", "n.jsonl", "--html").stdout, encoding="utf-8")
    page = render_in_browser(tmp_path / "page.html")
    assert 'Mrs [NAME] has <mark class="stroke_risk_factors">hypertension</mark>.' in page
    assert not re.search("<svg|<script|<i>|<title>ran", page)
