import pytest

from chartsift.extractors.base import NoteMetadata
from chartsift.extractors.site_entities import SiteEntityExtractor
from chartsift.nlp.document import Document, PredictedSpan
from support import PACKS, parse_marked_text


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "A nodule on the [back of the hand|x].", {"body_region": "upper_limb"}),
        ("en", "On the [face and trunk|x].", {}),
        ("en", "It measures [1.5 x 0.8 cm|x].", {"size_mm": 15}),
        ("en", "It measures [8|x] mm.", {"size_mm": 8}),
        ("en", "ESR [40 mm/h|x].", {}),
        ("en", "BP [140 mm Hg|x].", {}),
        ("en", "Present for [18 months|x].", {"evolution": "over_a_year"}),
        ("en", "Seen for a rash at [40 years|x] of age.", {}),
        ("en", "There is [no improvement|x].", {"evolution": "no_improvement"}),
        ("en", "There is no [bleeding|x].", {}),
        ("pt", "Lesão [há três meses|x].", {"evolution": "under_a_year"}),
        ("pt", "Lesão com [um ano de evolução|x].", {"evolution": "over_a_year"}),
        ("pt", "Nevo [de 0,6 cm no dorso do pé|x].", {"size_mm": 6, "body_region": "lower_limb"}),
        ("pt", "Lesão que [não cicatriza|x].", {"evolution": "no_improvement"}),
        ("es", "Placa [en la espalda que sangra|x].", {"body_region": "torso", "evolution": "bleeding"}),
        ("fr", "Nodule [de la joue depuis 2 ans|x].", {"body_region": "face_and_neck", "evolution": "over_a_year"}),
        ("ru", "Язва [голени 2х3 см|x].", {"body_region": "lower_limb", "size_mm": 30}),
        (
            "ko",
            "[3개월 전부터 손등에 5mm|x] 결절.",
            {"body_region": "upper_limb", "size_mm": 5, "evolution": "under_a_year"},
        ),
    ],
)
def test_extracts_region_size_and_evolution(language, text, expected):
    document = parse_marked_text(text)
    [(start, end, _)] = document["spans"]
    note = Document(document["text"], PACKS[language], [PredictedSpan(start, end, "x", 1, site_model="m")])
    [finding] = SiteEntityExtractor().extract(note, NoteMetadata())
    values = {name: getattr(finding, name) for name in ("body_region", "size_mm", "evolution")}
    assert {name: value for name, value in values.items() if value is not None} == expected
