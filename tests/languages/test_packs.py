import pytest

from chartsift.errors import ChartsiftError
from support import extract_findings


def write_site_rules(directory, relative_path, content):
    """Write one pack file, and return the settings that load it."""
    path = directory / "rules" / relative_path
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content, encoding="utf-8")
    return {"rules": directory / "rules"}


def test_a_site_adds_and_overrides_terms(tmp_path):
    rules = "- {means: factor=hypertension, terms: [pressure trouble]}\n- {means: ignore, terms: [TIA]}"
    result = extract_findings(
        "He has pressure trouble. Please send it, TIA.", write_site_rules(tmp_path, "en/local.yaml", rules)
    )
    assert [row["factor"] for row in result["stroke_risk_factors"]] == ["hypertension"]


def test_a_site_adds_a_language(tmp_path):
    write_site_rules(
        tmp_path, "de/language.yaml", "name: German\nstandard_drink_grams: 10\ncommon_words: der die das und hat keinen"
    )
    rules = "- {means: factor=stroke, terms: [schlaganfall]}\n- {means: cue=negated, terms: [keinen]}"
    result = extract_findings(
        "Der Patient hat keinen Schlaganfall.", write_site_rules(tmp_path, "de/rules.yaml", rules)
    )
    assert (result["language"], result["stroke_risk_factors"][0]["assertion"]) == ("de", "absent")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (
            "- {means: ignore, terms: [a]}\n- {means: factor=stroke, terms: ['(cva']}",
            r"local.yaml, rule 2 \(factor=stroke\)",
        ),
        (
            "- {means: factor=gout, terms: [gout]}",
            "local.yaml, rule 1.*unknown factor 'gout'; expected one of hypertension",
        ),
        ("- {means: per=0, terms: [a]}", "'per' must be greater than 0"),
        ("- {means: ignore, terms: [a], needs: [<drug>]}", "unknown meaning 'drug'"),
        ("- {means: [", "local.yaml, line"),
    ],
)
def test_the_error_names_the_malformed_rule(tmp_path, content, message):
    with pytest.raises(ChartsiftError, match=message):
        extract_findings("Well.", write_site_rules(tmp_path, "en/local.yaml", content))
