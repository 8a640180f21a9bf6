import pytest

from chartsift.extractors.base import NoteMetadata
from chartsift.extractors.conditions import ConditionExtractor
from chartsift.languages.pack import load_languages
from chartsift.nlp.document import Document
from support import PACKS

CODES_BY_TEXT = {
    "en": {
        "Spontaneous subarachnoid hemorrhage": "I60",
        "Intracerebral hemorrhage": "I61",
        "Ischemic stroke": "I63",
        "Stroke": "I64",
        "Stroke and subarachnoid hemorrhage": "I64 I60",
        "Carotid stenosis": "I65",
        "Stenosis of the basilar artery": "I65",
        "MCA occlusion": "I66",
        "LAD stenosis": "I25",
        "Renal artery stenosis": "I70",
        "Femoral occlusion": "I70",
        "Mesenteric artery stenosis": "K55",
        "Arterial stenosis": "I77",
        "Stenosis of right ICA 70%, left MCA 40%": "I65 I66",
        "Hypertension": "I10",
        "Headache is secondary. Hypertension": "I10",
        "Hypertensive heart disease": "I11",
        "Hypertensive nephropathy": "I12",
        "Hypertensive heart and kidney disease": "I13",
        "Renovascular hypertension": "I15",
        "Hypertension, heart disease": "I10",
        "First degree heart block": "I44",
        "Heart block": "I45",
        "WPW": "I45",
        "SVT, PVCs": "I47 I49",
        "Ventricular fibrillation": "I49",
        "Angina": "I20",
        "STEMI": "I21",
        "Acute coronary syndrome": "I24",
        "CAD": "I25",
        "PAD": "I73",
        "Leriche syndrome": "I74",
        "Dizziness": "R42",
        "Benign positional vertigo": "H81",
        "Labyrinthitis": "H83",
        "DMT2": "E11",
        "Diabetes": "E14",
    },
    "es": {
        "Hemorragia subaracnoidea": "I60",
        "Estenosis carotídea": "I65",
        "Cardiopatía hipertensiva": "I11",
        "Taquicardia ventricular": "I47",
        "Síndrome de bradicardia taquicardia": "I49",
        "SCACEST": "I21",
        "SCA": "I24",
        "Vértigo posicional": "H81",
    },
    "pt": {
        "Hemorragia subaracnóidea": "I60",
        "Estenose carotídea": "I65",
        "Taquicardia supraventricular": "I47",
        "Labirintite": "H83",
    },
    "fr": {
        "Hémorragie méningée": "I60",
        "Hémorragie cérébro-méningée": "I61",
        "Sténose carotidienne": "I65",
        "AOMI": "I70",
        "SCA ST+": "I21",
        "Maladie de Bouveret": "I47",
    },
    "ru": {
        "Субарахноидальное кровоизлияние": "I60",
        "Стеноз ВСА": "I65",
        "Гипертоническая болезнь с преимущественным поражением сердца": "I11",
        "Облитерирующий атеросклероз": "I70",
        "Пароксизмальная тахикардия": "I47",
        "ДППГ": "H81",
    },
    "ko": {
        "지주막하 출혈": "I60",
        "SAH": "I60",
        "뇌출혈": "I61",
        "경동맥 협착": "I65",
        "이차성 고혈압": "I15",
        "심실 빈맥": "I47",
        "이석증": "H81",
    },
}


def extract_codes(text, pack):
    return [finding.icd10 for finding in ConditionExtractor().extract(Document(text, pack), NoteMetadata())]


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [(language, *case) for language, cases in CODES_BY_TEXT.items() for case in cases.items()],
)
def test_icd10_category(language, text, expected):
    assert extract_codes(text, PACKS[language]) == expected.split()


def test_a_site_overrides_a_category(tmp_path):
    (tmp_path / "en").mkdir()
    (tmp_path / "en/icd10.yaml").write_text("- {means: factor=vascular_disease icd10=I20, terms: [ACS]}")
    assert extract_codes("ACS", load_languages(tmp_path)["en"]) == ["I20"]
