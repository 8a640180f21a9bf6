import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from chartsift.errors import ChartsiftError
from chartsift.resources import PACKAGE_DIRECTORY
from chartsift.runner.fingerprint import FINGERPRINTED_PATHS, compute_fingerprint
from chartsift.settings import NlpSettings


@pytest.fixture
def package(tmp_path):
    ignored = shutil.ignore_patterns("__pycache__", "recipe", "model.safetensors")
    return shutil.copytree(PACKAGE_DIRECTORY, tmp_path / "package", ignore=ignored)


def append_text(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a") as file:
        file.write(text)


def test_only_code_and_data_change_the_fingerprint(package):
    module = package / "deid/example.py"
    module.write_text('class A:\n    def f(self):\n        return "x"\n')
    original = compute_fingerprint(NlpSettings(), package)
    module.write_text('''"""Doc."""\nclass A:\n  "Doc."\n  def f(self):  # comment\n    "Doc."\n    return ('x')\n''')
    append_text(package / "languages/en/factors.yaml", "\n# comment\n")
    assert compute_fingerprint(NlpSettings(), package) == original
    module.write_text('class A:\n    def f(self):\n        return "y"\n')
    assert compute_fingerprint(NlpSettings(), package) != original


def test_settings_that_affect_results_change_the_fingerprint():
    original = compute_fingerprint(NlpSettings())
    assert compute_fingerprint(NlpSettings(batch_tokens=64)) == original
    for change in ({"quantize": False}, {"model": "site/tagger"}, {"evidence_chars": 50}):
        assert compute_fingerprint(NlpSettings(**change)) != original


def test_rules_count_by_content_and_language_but_not_by_location(tmp_path):
    fingerprints = []
    for directory, language in [("a", "en"), ("b", "en"), ("c", "es")]:
        append_text(tmp_path / directory / language / "local.yaml", "- {means: negation, terms: [nope]}")
        fingerprints.append(compute_fingerprint(NlpSettings(rules=tmp_path / directory)))
    assert fingerprints[0] == fingerprints[1] != fingerprints[2]


@pytest.mark.parametrize("change", [{"rules": "missing"}, {"model": "./missing"}, {"esco_files": ["missing.csv"]}])
def test_missing_site_file_is_an_error(change):
    with pytest.raises(ChartsiftError, match=r"missing.*No such file"):
        compute_fingerprint(NlpSettings(**change))


def test_renamed_package_is_an_error(package):
    (package / "nlp").rename(package / "syntax")
    with pytest.raises(ChartsiftError, match="nlp: No such file"):
        compute_fingerprint(NlpSettings(), package)


def test_every_module_that_the_stages_import_is_fingerprinted():
    script = "import sys, chartsift.stages.prepare, chartsift.stages.tag, chartsift.stages.derive\n"
    script += "for name, module in sys.modules.items(): name.startswith('chartsift.') and print(module.__file__)"
    files = subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()
    paths = [Path(file).relative_to(PACKAGE_DIRECTORY) for file in files if not file.endswith("__init__.py")]
    uncovered = {str(path) for path in paths if not any(map(path.is_relative_to, FINGERPRINTED_PATHS))}
    assert uncovered == {
        "errors.py",
        "settings.py",
        "schema/source_note.py",
        "schema/text_types.py",
        "stages/isolation.py",
    }
