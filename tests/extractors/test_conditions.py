"""The rules that read conditions, without the model. The cases are in `tests/cases/conditions.yaml`."""

from itertools import permutations
from pathlib import Path

import pytest
import yaml

from chartsift.extractors.base import NoteMetadata
from chartsift.extractors.conditions import ConditionExtractor
from chartsift.nlp.document import Document
from chartsift.schema.enums import Sex
from chartsift.schema.mentions import ContextScores
from chartsift.text.normalizer import normalize_text
from support import PACKS

CASES = yaml.safe_load((Path(__file__).parents[1] / "cases" / "conditions.yaml").read_bytes())
KINDS = ("answers", "scores", "presuppositions", "qualifiers", "tables", "sections", "wrapped", "corrections")
LAYOUT_CASES = [case for kind in KINDS for case in CASES[kind]]
LISTED_FACTORS = {"hypertension", "diabetes", "atrial_fibrillation"}
TRANSFORMS = {
    "unchanged": str,
    "upper case": str.upper,
    "lower case": str.lower,
    "flattened": lambda text: text.replace("\n", "  "),
    "escaped": lambda text: text.replace("\n", "\\n"),
    "indented": lambda text: text.replace("\n-", "\n   -"),
    "no bullets": lambda text: text.replace("- ", ""),
    "no blank lines": lambda text: text.replace("\n\n", "\n"),
    "no colons": lambda text: text.replace(":\n", "\n"),
}


def extract_present_conditions(text, language, sex=None):
    findings = ConditionExtractor().extract(Document(normalize_text(text)[0], PACKS[language]), NoteMetadata(sex=sex))
    return [finding for finding in findings if (finding.assertion, finding.holder) == ("present", "patient")]


def extract_present_factors(text, language):
    return {finding.factor for finding in extract_present_conditions(text, language)}


@pytest.mark.parametrize(("language", "text", "expected"), LAYOUT_CASES)
def test_layout_decides_which_factors_are_present(language, text, expected):
    assert extract_present_factors(text, language) == set(expected.split())


@pytest.mark.parametrize(("language", "text", "expected"), CASES["stenosis_sites"])
def test_stenosis_sites(language, text, expected):
    sites = (
        (finding.stenosis_percent and f"{finding.stenosis_percent:g}", finding.side, finding.vessel)
        for finding in extract_present_conditions(text, language)
        if finding.factor == "stenosis"
    )
    assert {" ".join(filter(None, site)) for site in sites} == set(filter(None, expected.split(", ")))


@pytest.mark.parametrize(("language", "text", "expected"), CASES["attributes"])
def test_levels_and_subtypes(language, text, expected):
    finding = extract_present_conditions(text, language)[-1]
    assert {column: getattr(finding, column) for column in expected} == expected


@pytest.mark.parametrize("language", CASES["lists"])
def test_order_of_coordinated_conditions_does_not_matter(language):
    conditions, affirmation, denial = CASES["lists"][language]
    for order in permutations(conditions):
        assert extract_present_factors(affirmation.format(*order), language) == LISTED_FACTORS, order
        assert extract_present_factors(denial.format(*order), language) == set(), order


@pytest.mark.parametrize("transform", TRANSFORMS)
@pytest.mark.parametrize("language", CASES["notes"])
def test_formatting_does_not_matter(language, transform):
    assert extract_present_factors(TRANSFORMS[transform](CASES["notes"][language]), language) == {
        "hypertension",
        "obesity",
    }


@pytest.mark.parametrize(("language", "text", "expected"), CASES["pronouns"])
def test_pronoun_refers_to_a_relative(language, text, expected):
    findings = extract_present_conditions(text, language, Sex.MALE)
    assert {finding.factor for finding in findings} == set(expected.split())


@pytest.mark.parametrize(
    ("denial", "probability", "expected"), [("", 0.3, True), ("No obesity.", 0.3, False), ("No obesity.", 0.99, True)]
)
def test_denial_in_the_same_note_outweighs_a_doubtful_mention(denial, probability, expected):
    document = Document(f"Obesity and diet\n\n{denial}", PACKS["en"])
    scores = dict.fromkeys(ContextScores._fields, 0) | {"end": 7, "present": probability, "general": 1 - probability}
    document.set_context_scores([ContextScores(**scores)])
    findings = ConditionExtractor().extract(document, NoteMetadata())
    assert any(finding.assertion == "present" for finding in findings) is expected


@pytest.mark.parametrize(("language", "text", "is_historical"), CASES["denials"])
def test_denial_of_a_history_is_historical(language, text, is_historical):
    findings = ConditionExtractor().extract(Document(text, PACKS[language]), NoteMetadata())
    assert [(finding.assertion, finding.historical) for finding in findings] == [("absent", is_historical)]
