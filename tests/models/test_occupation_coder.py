import pytest

from chartsift.models.occupation_coder import OccupationCoder
from support import PACKS, extract_findings


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("She works as an electrician.", "7411"),
        ("Trabaja como fontanero.", "7126"),
        ("Trabalha como cozinheira.", "5120"),
        ("Il travaille comme boulanger.", "7512"),
        ("Работает бухгалтером.", "2411"),
        ("직업은 택시 기사.", "8322"),
    ],
)
def test_profession_is_coded_in_each_language(text, code):
    assert [(row["holder"], row["isco_code"]) for row in extract_findings(text)["occupations"]] == [("patient", code)]


@pytest.mark.parametrize(
    ("language", "title", "group"),
    [
        ("en", "electrcian", "74"),
        ("es", "soldador de tuberías navales", "72"),
        ("ru", "водителем молоковоза", "83"),
        ("ko", "조선소 배관 용접공", "72"),
    ],
)
def test_typos_and_unlisted_titles_are_coded(language, title, group):
    code, _ = OccupationCoder().predict_code(title, PACKS[language])
    assert code[:2] == group


def test_esco_file_refines_codes(tmp_path):
    rows = 'Occupation,spot welder,"tack welder\nspot welding operator",7212.3.4\nOccupation,welder,,7212.3\n'
    (tmp_path / "esco.csv").write_text(f"conceptType,preferredLabel,altLabels,code\n{rows}")
    occupations = extract_findings("He works as a spot welder. She works as a nurse.", {"esco_files": ["esco.csv"]})[
        "occupations"
    ]
    assert [(row["isco_code"], row["esco_code"]) for row in occupations] == [("7212", "7212.3.4"), ("2221", None)]
