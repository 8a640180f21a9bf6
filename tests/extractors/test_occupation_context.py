import pytest

from chartsift.extractors.occupation_context import find_job_cue
from chartsift.languages.meanings import Modifier
from chartsift.nlp.document import Document
from support import PACKS, extract_findings


def get_profession_holders(text, language):
    rows = extract_findings(text, language=language)["occupations"]
    return [row["holder"] for row in rows if row["kind"] == "profession"]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "He has never worked as a welder or a roofer."),
        ("en", "Denies ever having been a miner."),
        ("en", "Pt is not a nurse, contrary to the chart."),
        ("en", "He is studying to become an electrician."),
        ("en", "If you are a pilot, report this medication."),
        ("en", "He was advised to retrain as a clerk."),
        ("en", "Never employed as a plumber, painter or carpenter."),
        ("en", "He hopes to get a job as a bus driver."),
        ("es", "Le gustaría trabajar de camarera."),
        ("es", "Niega haber sido albañil."),
        ("es", "Si fuera conductor no podría tomarlo."),
        ("es", "Busca trabajo de cocinero."),
        ("es", "No ha trabajado nunca de pintor."),
        ("fr", "Il n'a jamais travaillé comme soudeur."),
        ("fr", "Elle aimerait devenir coiffeuse."),
        ("fr", "Recherche un emploi de serveur."),
        ("fr", "S'il était chauffeur routier, ce serait contre-indiqué."),
        ("fr", "Il envisage une reconversion comme jardinier."),
        ("pt", "Ela quer ser enfermeira."),
        ("pt", "Nega ter sido pedreiro ou mineiro."),
        ("pt", "Se fosse piloto, seria afastado."),
        ("pt", "O sonho dele é ser bombeiro."),
        ("ru", "Никогда не работал сварщиком."),
        ("ru", "Мечтает стать врачом."),
        ("ru", "Хочет устроиться водителем."),
        ("ru", "Работу маляром отрицает."),
        ("ru", "Если бы он работал крановщиком, был бы отстранён."),
        ("ko", "용접공으로 일한 적 없음."),
        ("ko", "간호사가 되고 싶어 함."),
        ("ko", "소방관 시험 준비 중."),
        ("ko", "광부로 근무한 적은 없다고 함."),
        ("ko", "환자는 교사가 아님."),
    ],
)
def test_denied_or_hypothetical_job_yields_no_profession(language, text):
    assert get_profession_holders(text, language) == []


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "He no longer works as a welder."),
        ("en", "Denies tobacco or alcohol, works as a plumber."),
        ("en", "She has not worked as a teacher since 2019."),
        ("en", "He wants to return to work as a roofer."),
        ("en", "Never smoker, retired electrician."),
        ("en", "He is not a smoker and works as a chef."),
        ("en", "Smoker: No  Occupation: mechanic"),
        ("en", "He cannot work as a carpenter because of his shoulder."),
        ("es", "Ya no trabaja de soldador."),
        ("es", "No fuma ni bebe, trabaja de camarero."),
        ("es", "Quiere volver a trabajar de albañil."),
        ("es", "Niega tóxicos. Profesión: electricista."),
        ("es", "No puede trabajar como peluquera por el dolor."),
        ("fr", "Il ne travaille plus comme soudeur."),
        ("fr", "Pas de tabac ni d'alcool, travaille comme boulanger."),
        ("fr", "Souhaite reprendre son travail de maçon."),
        ("fr", "Ne fume pas. Profession : infirmière."),
        ("pt", "Não trabalha mais como soldador."),
        ("pt", "Nega tabagismo e etilismo, trabalha como pedreiro."),
        ("pt", "Quer voltar a trabalhar como cozinheira."),
        ("pt", "Não fuma. Profissão: professora."),
        ("ru", "Больше не работает сварщиком."),
        ("ru", "Не курит, не пьёт, работает водителем."),
        ("ru", "Хочет вернуться к работе поваром."),
        ("ru", "Вредные привычки отрицает, работает учителем."),
        ("ko", "더 이상 용접공으로 일하지 않음."),
        ("ko", "흡연력 없음, 직업은 택시 기사."),
        ("ko", "목수 일로 복귀하고 싶어 함."),
        ("ko", "술 담배 안 하고 요리사로 근무 중."),
    ],
)
def test_current_or_past_job_near_a_negation_belongs_to_the_patient(language, text):
    assert get_profession_holders(text, language) == ["patient"]


@pytest.mark.parametrize(
    ("language", "markup", "expected"),
    [
        ("en", "Never a miner, a [roofer] or a welder.", Modifier.NEGATED),
        ("en", "Never a miner, a roofer or a [welder].", Modifier.NEGATED),
        ("en", "Never a smoker, [welder], lives alone.", None),
        ("en", "He is not a nurse but a [teacher].", None),
        ("en", "Not a smoker / [welder] / married", None),
        ("en", "She is not a [nurse] anymore.", None),
        ("en", "He hopes to work as a [roofer] again.", None),
        ("en", "[Welder]: no", Modifier.NEGATED),
        ("en", "[Welder]: no protective equipment", None),
        ("en", "He is no longer a [welder].", Modifier.PAST),
        ("es", "No es fumador ni bebedor, [albañil] de oficio.", None),
        ("fr", "Elle veut devenir avocate ou [notaire].", Modifier.HYPOTHETICAL),
        ("pt", "Nunca foi pedreiro nem [pintor].", Modifier.NEGATED),
        ("ru", "[Водитель] никогда не работал в шахте.", None),
        ("ko", "[용접공]으로 흡연한 적 없음.", None),
    ],
)
def test_cue_scope(language, markup, expected):
    document = Document(markup.replace("[", "").replace("]", ""), PACKS[language])
    assert find_job_cue(document, markup.index("["), markup.index("]") - 1).modifier is expected


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("pt", "Menino de 9 anos, trazido pela mãe. Ela é costureira."),
        ("ru", "Девушка живёт с братом. Тот работает водителем."),
    ],
)
def test_pronoun_assigns_the_job_to_its_antecedent(language, text):
    assert get_profession_holders(text, language) == ["family"]


@pytest.mark.parametrize(
    ("employer", "title"), [("Ford", "assembly line worker"), ("Boeing", "aircraft mechanic"), ("Tesco", "bus driver")]
)
def test_redacted_employer_excludes_the_job_title(employer, title):
    rows = extract_findings(f"Retired {employer} {title}, former smoker.")["occupations"]
    [text] = [row["text"] for row in rows if row["kind"] == "profession"]
    assert title in text
    assert employer not in text
