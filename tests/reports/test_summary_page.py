import re
from collections import defaultdict
from itertools import product

import pytest

from chartsift.reports.suppression import find_suppressed, is_small
from output_support import render_in_browser
from support import run_cli


def parse_section(page, title):
    """Return each row's cells by its label."""
    section = re.search(rf"<h2>{title}</h2>(.*?)</section>", page, re.DOTALL)[1]
    rows = re.findall(r'<th scope="row">(.*?)</th>(.*)', section)
    return {label.lower(): re.findall(r'<td class="count">(.*?)</td>', cells) for label, cells in rows}


def test_report_loads_nothing_and_suppresses_small_counts(any_site, tmp_path):
    for index in range(40):
        any_site.add_note(
            f"n{index}", "Known hypertension. Had a systemic embolism." if index < 13 else "Gout.", f"p{index}"
        )
    any_site.add_note("rare", "Has vertigo.", "rare")
    any_site.run()
    run_cli("report", "--output", any_site.output, "--to", "report.html")
    page = render_in_browser(tmp_path / "report.html")
    factors = parse_section(page, "Prevalence by factor")
    assert (factors["hypertension"], factors["dizziness"]) == (["13", "31.7%"], ["suppressed", ""])
    assert parse_section(page, "Prevalence by concept") == {"systemic thromboembolism": ["13", "31.7%"]}
    assert not re.search(r"src=|href=|url\(|<script", page)


def test_totals_and_percentages_reveal_no_suppressed_count(site, tmp_path):
    for index, text in enumerate([*["Never smoked. Hypertension."] * 40, "Smokes. Hypertension.", "Gout."]):
        site.add_note(f"n{index}", text, f"p{index}")
    site.run(keep_ids=True)
    run_cli("report", "--output", site.output, "--to", "report.html")
    page = (tmp_path / "report.html").read_text()
    smoking = parse_section(page, "Smoking status")
    assert smoking["never"] == smoking["current"] == smoking["not mentioned"] == ["suppressed", ""]
    assert parse_section(page, "Prevalence by factor")["hypertension"] == ["suppressed", ""]
    assert parse_section(page, "Yield over time") == {"2026-03": ["42", "–", "0%", "0%", "–"]}


def test_funnel_does_not_reveal_a_small_total(site, tmp_path):
    site.add_sample_notes(7)
    site.run()
    run_cli("report", "--output", site.output, "--to", "report.html")
    assert ">7<" not in (tmp_path / "report.html").read_text()


@pytest.mark.parametrize(("cell_count", "max_total"), [(2, 60), (3, 45)])
def test_every_small_cell_has_several_possible_values(cell_count, max_total):
    """An observer who knows the algorithm enumerates the tables that give the same published cells and total."""
    tables_by_publication = defaultdict(list)
    for counts in product(range(max_total + 1), repeat=cell_count):
        if 11 <= sum(counts) <= max_total:
            hidden = find_suppressed(dict(enumerate(counts)))
            cells = tuple(None if index in hidden else count for index, count in enumerate(counts))
            tables_by_publication[cells, sum(counts)].append(counts)
    for tables in tables_by_publication.values():
        for values in map(set, zip(*tables, strict=True)):
            assert len(values) >= 10 or not any(map(is_small, values))


def test_large_cells_stay_visible():
    assert find_suppressed({"a": 30, "b": 100, "c": 3, "d": 0}) == {"a", "c"}
    assert find_suppressed({"a": 30, "b": 11, "d": 0}) == set()
