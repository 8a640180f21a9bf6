"""Notes in HTML and RTF, through all NLP stages."""

from support import extract_findings


def test_html_is_read_as_text_with_source_offsets():
    source = "<html><p>Known <b>hypertension</b>&nbsp;.</p><table><tr><td>Tobacco</td><td>never</td></tr></table>"
    result = extract_findings(source)
    [finding] = result["stroke_risk_factors"]
    assert (source[finding["start"] : finding["end"]], result["smoking"]["status"]) == ("hypertension", "never")


def test_rtf_is_read_without_its_font_table():
    result = extract_findings(r"{\rtf1\ansi{\fonttbl{\f0 Stroke;}}\f0 No diabetes\par Smokes daily.}")
    assert [finding["factor"] for finding in result["stroke_risk_factors"]] == ["diabetes"]
