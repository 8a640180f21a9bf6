"""The review page, in Chromium."""

import re
import shutil
import stat
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from chartsift.cli.review import score_verdicts, write_sample
from chartsift.reports.review.sampling import SampleOptions
from review_support import find_row, read_sheet
from support import require_program

MARKUP = "</script><svg onload=\"document.title='ran'\"><!--"


@pytest.fixture(scope="module")
def browser():
    executable_path = require_program(shutil.which("chromium"), "Chromium")
    flags = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
    flags += ["--no-first-run", "--disable-sync", "--host-resolver-rules=MAP * ~NOTFOUND"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable_path, args=flags)


@pytest.fixture
def open_page(browser, site, tmp_path):
    def open_sample(*concepts):
        write_sample(site.create_settings(), tmp_path / "sample.html", concepts, SampleOptions())
        page.goto((tmp_path / "sample.html").as_uri())
        return page

    errors, urls = [], []
    with browser.new_page() as page:
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda message: errors.append(message.text))
        page.on("request", lambda request: urls.append(request.url))
        yield open_sample
    assert (errors, set(urls)) == ([], {(tmp_path / "sample.html").as_uri()})


def press_keys(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def save_verdicts(page):
    with page.expect_download() as download:
        press_keys(page, "s")
    download.value.save_as(download.value.suggested_filename)
    return Path("sample-verdicts.csv")


def test_keyboard_verdicts_are_scored_and_applied(site, open_page, capsys):
    site.add_note("a", "Denies stroke.", "flagged", "2026-03-09")
    site.add_note("b", "Knee pain.", "flagged", "2026-03-05")
    site.add_note("c", "Had a stroke.", "flagged", "2026-03-01")
    site.add_note("d", "Left arm is weak since the event.", "missed", "2026-02-01")
    site.add_note("e", "Knee pain.", "missed", "2026-03-01")
    site.add_note("f", "Knee pain.", '=healthy,"1"')
    site.run(keep_ids=True, store_text=True)
    page = open_page("stroke")
    assert stat.S_IMODE(Path("sample.html").stat().st_mode) == 0o600
    assert page.is_hidden("#notice")
    press_keys(page, "t")
    for _ in range(3):
        position, timeline = page.inner_text("#position"), page.inner_text("#timeline")
        if position.endswith("flagged"):
            assert re.search(r"(?s)03-01.*Had a stroke.*03-05.*Knee pain.*03-09.*Denies stroke", timeline)
        press_keys(page, *("j", "m", "y") if position.endswith("missed") else "y" if "flagged" in position else "n")
    assert page.inner_text("#progress") == "3 of 3 answered, not saved"
    path = save_verdicts(page)
    assert find_row(read_sheet(path), patient_id='\'=healthy,"1"')["verdict"] == "n"
    assert "Had a stroke" not in path.read_text()
    score_verdicts(site.create_settings(), path, True, "ana")
    assert re.search(r"PPV +1 +1.000.*\n.*NPV +2 +0.500.*\n.*sensitivity +3 +0.500", capsys.readouterr().out)
    statement = "SELECT stroke, stroke_first_date FROM patient_risk_factors WHERE patient_id = 'missed'"
    assert site.query_output(statement) == [(1, "2026-02-01")]


def test_answers_can_be_changed_and_survive_a_reload(site, open_page):
    site.add_sample_notes(9)
    site.run()
    page = open_page("hypertension")
    assert page.is_visible("#notice")
    page.keyboard.down("y")
    page.keyboard.down("y")
    page.keyboard.up("y")
    assert page.inner_text("#progress").startswith("1 of 3")
    press_keys(page, "y", "Control+y", "ArrowLeft", "ArrowLeft")
    assert page.get_attribute("[data-key=y]", "aria-pressed") == "true"
    page.click("[data-key=n]")
    press_keys(page, "u")
    page.on("dialog", lambda dialog: dialog.accept())
    page.reload()
    assert page.inner_text("#position").startswith("2 of 3")
    assert [row["verdict"] for row in read_sheet(save_verdicts(page))] == ["n", "", ""]


def test_finding_is_amended_from_the_keyboard(site, open_page):
    site.add_note("a", "Smokes.")
    site.run()
    page = open_page()
    press_keys(page, "c")
    page.keyboard.type("status: former, years_smoked: 12\n")
    score_verdicts(site.create_settings(), save_verdicts(page), True, "ana")
    assert site.query_output("SELECT status, years_smoked FROM smoking") == [("former", 12)]


def test_note_text_and_ids_stay_text(site, open_page):
    site.add_note(f"n{MARKUP}", "Has hypertension.", "__proto__")
    site.run(keep_ids=True)
    # De-identification would mask parts of the markup.
    site.query_output("UPDATE notes SET text = :markup, note_type = :markup", markup=MARKUP)
    site.query_output("UPDATE stroke_risk_factors SET evidence = :markup", markup=f"{MARKUP}\n  indented")
    page = open_page("hypertension")
    press_keys(page, "t")
    assert page.inner_text("#timeline").count(MARKUP) == 4
    assert f"{MARKUP}\n  indented" in page.inner_text("blockquote")
    assert (page.title(), page.locator("svg").count()) == ("Chart review", 0)
