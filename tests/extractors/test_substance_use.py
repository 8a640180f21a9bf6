import json
from datetime import date
from pathlib import Path

import pytest

from chartsift.extractors.base import NoteMetadata
from chartsift.extractors.rule_based import extract_rule_findings
from chartsift.nlp.document import Document
from chartsift.schema.mentions import ContextScores
from chartsift.text.normalizer import normalize_text
from support import PACKS

CASES_PATH = Path(__file__).parents[1] / "cases" / "substance_use.jsonl"
CASES = [json.loads(line) for line in CASES_PATH.read_text(encoding="utf-8").splitlines()]
NON_VALUE_COLUMNS = {"start", "end"}
FORMS = {
    "en": "Smoking status: Former\nPacks/day: 1.5\nYears: 20\nQuit date: 3/1/2004\nAlcohol use: Yes\nDrinks/week: 6",
    "es": "Tabaco: Exfumador\nCigarrillos/día: 20\nAño de abandono: 2010\nAlcohol: Sí\nUBE/semana: 21",
    "fr": "Tabac : sevré\nQuantité : 20 cig/j\nDurée : 30 ans\nAlcool : oui\nVerres par semaine : 4",
    "pt": "Tabagismo: Ex\nMaços/dia: 1,5\nAnos de uso: 22\nEtilismo: Sim\nDoses por semana: 4",
    "ru": "Курение: бросил\nСигарет в день: 20\nГод отказа: 2010\nАлкоголь: да\nПорций в неделю: 4",
    "ko": "흡연: 과거 흡연\n흡연량: 하루 1갑\n금연 시기: 2015년\n음주: 유\n음주 빈도: 주 3회",
}
ADVICE = {
    "en": "Instructions:\nAvoid alcohol and tobacco.",
    "es": "Recomendaciones:\nEvitar el alcohol y el tabaco.",
    "fr": "Conseils :\nÉviter l'alcool et le tabac.",
    "pt": "Orientações:\nEvitar álcool e tabaco.",
    "ru": "Рекомендации:\nИсключить алкоголь и курение.",
    "ko": "교육 내용:\n음주와 흡연을 피하세요.",
}


def extract_findings(document, sex=None, note_date=date(2026, 6, 1)):
    findings = extract_rule_findings(document, NoteMetadata(note_date, sex))
    return {finding.table_name: finding for finding in findings if finding.table_name in {"smoking", "alcohol"}}


def extract_values(text, language, **metadata):
    findings = extract_findings(Document(normalize_text(text)[0], PACKS[language]), **metadata)
    return {
        table_name: {column: value for column, value in finding.to_dict().items() if column not in NON_VALUE_COLUMNS}
        for table_name, finding in findings.items()
    }


def score_mentions(text, language="en", **probabilities_by_word):
    """Return a document in which each given word has the given probabilities, and 0 for the other classes."""
    document = Document(text, PACKS[language])
    zeros = dict.fromkeys(ContextScores._fields[2:], 0.0)
    document.set_context_scores(
        ContextScores(text.index(word), text.index(word) + len(word), **zeros | probabilities)
        for word, probabilities in probabilities_by_word.items()
    )
    return document


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_reported_case(case):
    note_date = case["note_date"] and date.fromisoformat(case["note_date"])
    values = extract_values(case["text"], case["language"], sex=case["sex"], note_date=note_date)
    for table_name, expected in case["expected"].items():
        for column, allowed in (expected or {"status": None}).items():
            assert values.get(table_name, {}).get(column) in (allowed if isinstance(allowed, list) else [allowed])


@pytest.mark.parametrize("language", FORMS)
@pytest.mark.parametrize(
    "transform",
    [
        pytest.param(str.upper, id="upper_case"),
        pytest.param(str.lower, id="lower_case"),
        pytest.param(lambda text: text.replace("\n", "  "), id="flattened"),
        pytest.param(lambda text: text.replace(": ", "\t"), id="tabs"),
        pytest.param(lambda text: text.replace(": ", "\n"), id="answers_on_next_line"),
        pytest.param(lambda text: "• " + text.replace("\n", "\n• "), id="bullets"),
    ],
)
def test_layout_changes_no_value(language, transform):
    expected = extract_values(FORMS[language], language)
    assert (expected["smoking"]["status"], expected["alcohol"]["status"]) == ("former", "current")
    assert extract_values(transform(FORMS[language]), language) == expected


@pytest.mark.parametrize("language", FORMS)
def test_appended_advice_changes_no_value(language):
    text = FORMS[language]
    assert extract_values(f"{text}\n\n{ADVICE[language]}", language) == extract_values(text, language)


@pytest.mark.parametrize(
    ("language", "template", "first", "second"),
    [
        ("en", "She does not {} or {}.", "drink", "smoke"),
        ("en", "No use of {}, {} or street drugs.", "alcohol", "cigarettes"),
        ("es", "No {} ni {}.", "bebe", "fuma"),
        ("fr", "Pas de consommation {} ni {}.", "d'alcool", "de tabac"),
        ("pt", "Nega {} e {}.", "etilismo", "tabagismo"),
        ("ru", "Не {} и не {}.", "пьет", "курит"),
        ("ko", "{}, {} 안 함.", "술", "담배"),
    ],
)
def test_order_of_coordinated_items_changes_no_value(language, template, first, second):
    for text in (template.format(first, second), template.format(second, first)):
        values = extract_values(text, language)
        assert (values["smoking"]["status"], values["alcohol"]["status"]) == ("non_smoker", "non_drinker")


@pytest.mark.parametrize("context", ["general", "risk", "other_person", "look_alike"])
def test_model_vetoes_prose(context):
    document = score_mentions(
        "The typical candidate smokes a lot.", smokes={context: 0.95, "present": 0.05, "current": 1}
    )
    assert extract_findings(document) == {}


def test_model_does_not_veto_an_answered_field_as_a_heading():
    document = score_mentions("Tobacco: never", Tobacco={"general": 1, "never": 1})
    assert extract_findings(document)["smoking"].status == "never"


@pytest.mark.parametrize(
    ("language", "text", "word"),
    [
        ("en", "Drinks alcohol.", "alcohol"),
        ("en", "Smokes in the garden.", "Smokes"),
        ("es", "Bebe alcohol.", "alcohol"),
        ("fr", "Boit de l'alcool.", "alcool"),
        ("pt", "Etilismo social.", "Etilismo"),
        ("ru", "Употребляет алкоголь.", "алкоголь"),
        ("ko", "술을 마심.", "술"),
    ],
)
def test_model_does_not_veto_a_plain_assertion_as_a_heading(language, text, word):
    document = score_mentions(text, language, **{word: {"general": 0.95, "present": 0.05, "current": 1}})
    assert [finding.status for finding in extract_findings(document).values()] == ["current"]


@pytest.mark.parametrize("context", ["look_alike", "other_person"])
def test_model_does_not_veto_a_plain_assertion_with_only_known_words(context):
    document = score_mentions("Drinks alcohol.", alcohol={context: 0.95, "present": 0.05, "current": 1})
    assert extract_findings(document)["alcohol"].status == "current"


def test_model_vetoes_a_plain_assertion_under_a_lead_in():
    document = score_mentions("The typical candidate:\n- smokes\n- is over 55", smokes={"general": 1, "current": 1})
    assert extract_findings(document) == {}


def test_model_does_not_veto_an_informants_report():
    document = score_mentions("Daughter reports no tobacco.", tobacco={"other_person": 0.9, "absent": 0.1, "denied": 1})
    assert extract_findings(document)["smoking"].status == "non_smoker"


def test_words_of_a_handout_strengthen_the_veto():
    scores = {"general": 0.6, "present": 0.4, "current": 1}
    assert extract_findings(score_mentions("Lengthy tobacco abuse.", tobacco=scores))["smoking"].status == "current"
    assert extract_findings(score_mentions("Tobacco abuse damages your arteries.", Tobacco=scores)) == {}


def test_denial_lowers_the_veto_threshold():
    doubtful = {"other_person": 0.6, "present": 0.4, "current": 1}
    assert extract_findings(score_mentions("The lodger smokes.", smokes=doubtful))["smoking"].status == "current"
    document = score_mentions("The lodger smokes. Never smoked.", smokes=doubtful)
    assert extract_findings(document)["smoking"].status == "never"


def test_confidence_follows_the_models_agreement():
    agreeing, disagreeing = (
        extract_findings(score_mentions("He smokes.", smokes={"present": 1, "current": current, "former": 1 - current}))
        for current in (0.9, 0.1)
    )
    assert agreeing["smoking"].confidence > 0.9 > disagreeing["smoking"].confidence
    assert disagreeing["smoking"].explanation == "rules: current (prose); model: former 0.90"
