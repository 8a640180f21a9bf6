import cProfile
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chartsift.extractors.base import NoteMetadata
from chartsift.extractors.rule_based import extract_rule_findings
from chartsift.nlp.document import Document
from chartsift.text.sentences import MAX_SENTENCE_LENGTH
from support import PACKS

VOCABULARIES = {
    "en": "smokes beers quit no or wife who stroke stenosis carotid pack a day years ago history stage type times",
    "es": "fumador cervezas dejó sin ni padre ictus estenosis paquete al día años hace grado",
    "pt": "fuma cervejas parou nega nem mãe AVC maço por dia anos há tipo",
    "fr": "tabac verres sevré pas de ni mari AVC PA par jour ans depuis stade",
    "ru": "курит пиво бросил не отрицает отец инсульт пачка в день лет назад ст",
    "ko": "담배 소주 금연 없음 아버지 는 뇌경색 갑 하루 년 전 주 회 병 반",
}
SYMBOLS = [*"():/-+?[]|,;.%_=☐☑\n\t", "0", "1", "2", "0.5", "1998", "999999999", "x"]


@pytest.mark.parametrize("language", VOCABULARIES)
@given(st.data())
def test_random_token_sequences_give_valid_offsets(language, data):
    words = data.draw(st.lists(st.sampled_from(VOCABULARIES[language].split() + SYMBOLS), min_size=4, max_size=25))
    text = data.draw(st.sampled_from([" ", ""])).join(words)
    for finding in extract_rule_findings(Document(text, PACKS[language]), NoteMetadata(date(2026, 1, 1))):
        assert 0 <= finding.start < finding.end <= len(text)


def count_function_calls(text, pack):
    with cProfile.Profile() as profile:
        extract_rule_findings(Document(text, pack), NoteMetadata())
    return sum(entry.callcount for entry in profile.getstats())


@pytest.mark.parametrize(
    ("language", "fragment"),
    [
        *(("en", fragment) for fragment in ("HTN,", "HTN(", "smoker,DM,alcohol,", "1beer/day\n", "[x]smoker", "Dr. ")),
        *(("ko", fragment) for fragment in ("술", "금연 ")),
    ],
)
def test_work_is_linear_in_the_length_of_a_repetitive_note(language, fragment):
    pack, text = PACKS[language], fragment * (2 * MAX_SENTENCE_LENGTH // len(fragment))
    count_function_calls(text, pack)  # loads the pack
    assert count_function_calls(text * 3, pack) < 4 * count_function_calls(text, pack)
