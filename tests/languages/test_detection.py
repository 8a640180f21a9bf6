import pytest

from chartsift.languages.detection import LanguageDetector
from support import PACKS, extract_findings


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Smokes 10 a day. HTN."),
        ("es", "Fumador de 10 cigarrillos al día. HTA."),
        ("pt", "Fuma 10 cigarros por dia. Nega etilismo. HAS."),
        ("fr", "Fume 10 cigarettes par jour. HTA."),
        ("ru", "Курит 10 сигарет в день. АГ."),
        ("ko", "담배 하루 10개비. HTN(+)"),
    ],
)
def test_the_language_is_detected(language, text):
    result = extract_findings(text)
    assert (result["language"], result["smoking"]["cigarettes_per_day"]) == (language, 10)
    assert [row["factor"] for row in result["stroke_risk_factors"]] == ["hypertension"]


@pytest.mark.parametrize(
    "text",
    [
        "Der Patient raucht nicht und trinkt keinen Alkohol. Bekannte arterielle Hypertonie seit Jahren.",
        "Il paziente non fuma e non beve alcolici. Riferisce ipertensione arteriosa da molti anni.",
        "患者は喫煙しておらず、飲酒もしていない。",
    ],
)
def test_other_languages_are_set_aside(text):
    assert extract_findings(text)["set_aside"] == "unsupported_language"


def test_the_source_language_overrides_the_setting():
    assert extract_findings("HTA", {"language": "fr"}, language="pt-BR")["language"] == "pt"
    assert extract_findings("HTA", {"language": "fr"})["language"] == "fr"
    assert extract_findings("HTA", language="de")["set_aside"] == "unsupported_language"


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Raucht nicht, kein Alkohol.", None),
        ("Paziente iperteso, ex fumatore.", None),
        ("Rookt niet en drinkt geen alcohol.", None),
        ("Хворий не палить. Гіпертонічна хвороба, цукровий діабет.", None),
        ("HTN、DMあり。", None),
        ("Острый ринит, фарингит.", "ru"),
        ("Seen with her son 김민수. She denies smoking.", "en"),
        ("HTN, DM, smoking 없음", "ko"),
    ],
)
def test_short_and_mixed_notes(text, language):
    assert LanguageDetector(PACKS).detect(text) == language
