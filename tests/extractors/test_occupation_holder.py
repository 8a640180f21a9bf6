import pytest

from chartsift.extractors.occupation_holder import resolve_holder
from chartsift.models.labels import KIND
from chartsift.nlp.anaphora import AnaphoraResolver
from chartsift.nlp.document import Document
from chartsift.schema.mentions import Mention
from support import PACKS


@pytest.mark.parametrize(
    ("language", "markup", "predicted", "expected"),
    [
        ("en", "Family history:\n- Heavy smoker, {welder}", "patient", "family"),
        ("en", "* Mother\n    * Stroke at 60\n    * Worked as a {cook}", "patient", "family"),
        ("en", "Family history:\n- Father: stroke\n\nSocial history:\n{Welder}", "patient", "patient"),
        ("en", "Family history: father had a stroke. Feels well. {Welder}.", "patient", "patient"),
        ("es", "Hermana, 50 años: {peluquera}.", "patient", "family"),
        ("ko", "{변호사}인 아들이 동행함.", "patient", "family"),
        ("en", "Referred to a {dietitian}.", "patient", "clinician"),
        ("es", "Se remite al {podólogo}.", "patient", "clinician"),
        ("fr", "Adressée au {kinésithérapeute}.", "patient", "clinician"),
        ("pt", "Encaminhado ao {psicólogo}.", "patient", "clinician"),
        ("ru", "Направлена к {логопеду}.", "patient", "clinician"),
        ("en", "My sister is ill. I am a {florist}.", "family", "patient"),
        ("en", "Her husband is a {florist}.", "family", "family"),
    ],
)
def test_cues_and_layout_correct_the_predicted_holder(language, markup, predicted, expected):
    document = Document(markup.replace("{", "").replace("}", ""), PACKS[language])
    mention = Mention(markup.index("{"), markup.index("}") - 1, KIND, "profession", 0.9, predicted)
    assert resolve_holder(document, AnaphoraResolver(document, None), mention) == expected
