"""The layout of a checklist changes none of its answers."""

import pytest

from chartsift.extractors.base import NoteMetadata
from chartsift.extractors.conditions import ConditionExtractor
from chartsift.nlp.document import Document
from support import PACKS

# Yes, no, a status that excludes, and four labels.
WORDS = {
    "en": ("Yes", "No", "Ruled out", "Hypertension", "Angina or heart attack", "Diabetes", "Prior stroke"),
    "es": ("Sí", "No", "Descartado", "Hipertensión", "Angina o infarto", "Diabetes", "Ictus previo"),
    "fr": ("Oui", "Non", "Écarté", "Hypertension", "Angor ou infarctus", "Diabète", "AVC ancien"),
    "pt": ("Sim", "Não", "Descartado", "Hipertensão", "Angina ou infarto", "Diabetes", "AVC prévio"),
    "ru": ("Да", "Нет", "Исключён", "Гипертония", "Стенокардия или инфаркт", "Диабет", "Инсульт в анамнезе"),
    "ko": ("예", "아니오", "배제", "고혈압", "협심증 또는 심근경색", "당뇨병", "뇌졸중 병력"),
}
# The line of an affirmed entry, and that of any other.
LAYOUTS = [
    ("{label} [{yes}]", "{label} [{no}]"),
    ("{label};{yes}", "{label};{no}"),
    ('"{label}","{yes}"', '"{label}","{no}"'),
    ("{label}: {yes}", "{label}:"),
    ("{label} +", "{label} −"),
    ("✅ {label}", "❌ {label}"),
    ("_X_ {label}", "___ {label}"),
    ("{label} ( O )", "{label} ( X )"),
    ("{yes} - {label}", "{no} - {label}"),
    ("({yes}) {label}", "({no}) {label}"),
    ("{yes}: {label}", "{no}: {label}"),
    ("+1 {label}", "0 {label}"),
    ("{label} — 1", "{label} — 0"),
    ("{label}: 1/1", "{label}: 0/1"),
    ("{label} | 1 | 1", "{label} | 1 | -"),
    ("{label} | 1 | {yes}", "{label} | 1 | {no}"),
    ("{label}   {yes} (X)  {no} ( )", "{label}   {yes} ( )  {no} (X)"),
    ("{label}  [{yes}] / {no}", "{label}  {yes} / [{no}]"),
    ("{label}\n  (x) {yes}\n  ( ) {no}", "{label}\n  ( ) {yes}\n  (x) {no}"),
    ("{label} | 03/2019 |", "{label} | 04/2020 | {status}"),
    ("\t03/2019\t{label}", "{status}\t04/2020\t{label}"),
]


def extract_present_factors(text, language):
    findings = ConditionExtractor().extract(Document(text, PACKS[language]), NoteMetadata())
    return {finding.factor for finding in findings if (finding.assertion, finding.holder) == ("present", "patient")}


@pytest.mark.parametrize("language", WORDS)
@pytest.mark.parametrize("layout", LAYOUTS, ids=range(len(LAYOUTS)))
def test_each_entry_has_its_own_answer(layout, language):
    yes, no, status, *labels = WORDS[language]
    lines = (layout[index % 2].format(label=label, yes=yes, no=no, status=status) for index, label in enumerate(labels))
    assert extract_present_factors("\n".join(lines), language) == {"hypertension", "diabetes"}


@pytest.mark.parametrize("language", WORDS)
@pytest.mark.parametrize("delimiter", [" | ", "\t", ";", ","])
def test_row_of_answers_under_a_row_of_labels(delimiter, language):
    yes, no, _, *labels = WORDS[language]
    text = f"{delimiter.join(labels)}\n{delimiter.join([yes, no, yes, no])}"
    assert extract_present_factors(text, language) == {"hypertension", "diabetes"}
