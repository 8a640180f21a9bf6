import re
from pathlib import Path

import pytest
import yaml

from chartsift.api import extract_note
from chartsift.deid.cues import get_identifier_cues
from chartsift.deid.predictions import filter_predictions
from chartsift.deid.recognizers import names
from chartsift.models.common_words import CommonWords
from chartsift.runner.pipeline import get_process_pipeline
from chartsift.settings import NlpSettings
from chartsift.text.spans import Span, SpanSet
from support import PACKS, extract_findings

STORE_TEXT = {"store_text": True}
CASES = yaml.safe_load((Path(__file__).parents[1] / "cases/identifiers.yaml").read_bytes())


@pytest.mark.parametrize(("language", "case"), [(language, case) for language in CASES for case in CASES[language]])
def test_exactly_the_marked_identifiers_are_masked(language, case):
    text = re.sub("[⟦⟧]", "", case)
    for span in extract_findings(text, STORE_TEXT, language=language)["identifiers"]:
        text = text[: span["start"]] + " " * (span["end"] - span["start"]) + text[span["end"] :]
    assert re.findall(r"\w+", text) == re.findall(r"\w+", re.sub("⟦.*?⟧", " ", case))


def test_masking_preserves_findings():
    result = extract_findings("Social: welder in Dunmarrow, 1 ppd.")
    assert (result["occupations"][0]["isco_code"], result["smoking"]["cigarettes_per_day"]) == ("7212", 20)
    assert "Dunmarrow" not in str(result)
    [job] = extract_findings("Mr Baker works as a baker.", known_identifiers=("Tom Baker",))["occupations"]
    assert (job["text"], job["evidence"]) == ("baker", "Mr [NAME] works as a baker.")


def test_overlapping_names_are_merged():
    text, analyzer = "Ana Belcourt Rusk smokes", get_process_pipeline(NlpSettings()).get_analyzer("en")
    spans = analyzer.resolve_identifiers(text, len(text), [Span(0, 12, "name"), Span(4, 17, "name")], [], SpanSet([]))
    assert spans == [Span(0, 17, "name")]


@pytest.mark.parametrize(
    ("known_identifier", "text", "identifier_pattern"),
    [
        ("Zoë Quorrin", "the cough of zoe quorrin is better", "zoe|quorrin"),
        ("Грач Вера", "Передано Вере, вызвали к Грачу.", "Вере|Грач"),
        ("남궁솔", "어제 남궁솔이가 넘어짐", "남궁솔"),
        ("44-18-2", "see 44182 for the pain", "44182"),
    ],
)
def test_known_identifiers_match_across_case_accents_and_inflection(known_identifier, text, identifier_pattern):
    assert not re.search(
        identifier_pattern, extract_findings(text, STORE_TEXT, known_identifiers=(known_identifier,))["text"]
    )


def test_name_from_another_sentence_is_masked_in_evidence():
    result = extract_findings(
        "Referred by Dr. Rose Fistula. The cough is better.\n\nHypertension and fistula pain rose."
    )
    assert result["stroke_risk_factors"][0]["evidence"] == "Hypertension and [NAME] pain rose."


@pytest.mark.parametrize(
    ("language", "location", "expected"),
    [
        ("pt", "Rio Grande do Sul", []),
        ("pt", "Pelotas, Rio Grande do Sul", ["Pelotas"]),
        ("pt", "Rua Rio Grande do Sul", ["Rua Rio Grande do Sul"]),
        ("ko", "전라남도 순천시", ["순천시"]),
    ],
)
def test_province_is_kept_unless_it_names_a_street(language, location, expected):
    spans = filter_predictions([Span(0, len(location), "location")], location, get_identifier_cues(PACKS[language]))
    assert [location[start:end] for start, end, _ in spans] == expected


def test_upper_case_surname_and_given_name_need_no_cue():
    text = "une injection tous les 3 mois KERVADEC Soizic 0 4 1 1 STELARA Injection"
    recognizer = names.SurnameFirstRecognizer(get_identifier_cues(PACKS["fr"]), CommonWords())
    spans = recognizer.recognize(text, text.lower(), 0, len(text))
    assert [text[start:end] for start, end, _ in spans] == ["KERVADEC Soizic"]


def test_run_of_honorifics_takes_linear_work(monkeypatch):
    calls = []
    monkeypatch.setattr(names, "fold_text", lambda word: calls.append(word) or word.lower())
    text = "Dr " * 1000 + "Quorrin"
    recognizer = names.IntroducedNameRecognizer(get_identifier_cues(PACKS["en"]))
    assert {text[start:end] for start, end, _ in recognizer.recognize(text, text.lower(), 0, len(text))} == {"Quorrin"}
    assert len(calls) < 10_000


@pytest.mark.parametrize(
    ("note_date", "expected"),
    [("2024-06-01", "Born in [DATE], has hypertension."), ("2009-06-01", "Born in 1929, has hypertension.")],
)
def test_birth_year_is_masked_only_if_it_implies_an_age_over_89(note_date, expected):
    result = extract_note("Born in 1929, has hypertension.", "en", note_date)
    assert result.stroke_risk_factors[0].evidence == expected


def test_employer_is_masked_in_the_occupation_text():
    result = extract_note("Uber driver, smokes daily.", "en")
    assert result.occupations[0].text.endswith("driver")
    assert "Uber" not in str(result.to_dict())
