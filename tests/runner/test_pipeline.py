"""Validation of a pipeline's inputs, before any note is processed."""

import pytest

from chartsift.errors import ChartsiftError
from chartsift.runner.pipeline import Pipeline
from chartsift.settings import NlpSettings


@pytest.mark.parametrize("stem", ["local", "entities", "forms", "handouts", "headings", "icd10", "pronouns"])
def test_validate_names_an_invalid_site_rule_file(tmp_path, stem):
    (tmp_path / "rules/en").mkdir(parents=True)
    (tmp_path / f"rules/en/{stem}.yaml").write_text("- {means: no_such_key, terms: [word]}")
    with pytest.raises(ChartsiftError, match=rf"{stem}\.yaml, rule 1"):
        Pipeline(NlpSettings(rules=tmp_path / "rules")).validate()
