"""The links, examples and generated pages of the documentation."""

import re
import tomllib

import pytest

from chartsift.cli import reference
from chartsift.settings import Settings
from chartsift.store.dictionary import render_dictionary
from support import ROOT

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), ROOT / "benchmarks/README.md"]


def find_code_blocks(language):
    blocks = [block for page in PAGES for block in re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.DOTALL)]
    assert blocks
    return blocks


def test_dictionary_is_current():
    assert (ROOT / "docs/dictionary.md").read_text() == render_dictionary(), "run `make docs`"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_resolve(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text())
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_example_settings_are_valid():
    assert all(Settings(**tomllib.loads(block)).model_fields_set for block in find_code_blocks("toml"))


def test_example_queries_run(any_site):
    any_site.add_sample_notes(2)
    any_site.run()
    assert all(any_site.query_output(block) for block in find_code_blocks("sql"))


@pytest.mark.parametrize("file_name", reference.PAGES)
def test_reference_page_is_current(file_name):
    assert (ROOT / "docs" / file_name).read_text() == reference.PAGES[file_name](), "run `make docs`"
