from pathlib import Path

import pytest

from chartsift.errors import ChartsiftError
from chartsift.settings import Settings
from chartsift.training.keywords.expansion import expand_keywords
from chartsift.training.options import KeywordOptions, SampleOptions
from support import extract_findings, write_json_lines


def test_expansion_finds_abbreviations_and_phrases_but_no_names(ward_texts):
    settings = Settings(
        source=str(write_json_lines("notes.jsonl", [{"text": text} for text in ward_texts])), language="en"
    )
    options = KeywordOptions(SampleOptions(1000), ["tobacco"], dimensions=20)
    result = expand_keywords(settings, options, Path("rules"))
    assert (result.keywords[1].term, result.enabled_rule_count) == ("tbk", 1)
    assert {keyword.term: keyword.lift for keyword in result.keywords}["cessation leaflet"] == 1
    assert "quillf" not in result.overlay_path.read_text() + result.table_path.read_text()
    assert extract_findings("Denies tbk use.")["smoking"] is None
    assert extract_findings("Denies tbk use.", {"rules": Path("rules").resolve()})["smoking"]["status"] == "non_smoker"
    with pytest.raises(ChartsiftError, match="may have been reviewed"):
        expand_keywords(settings, options, Path("rules"))
