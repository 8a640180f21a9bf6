"""Assign a mention of a condition its three-character category in WHO's ICD-10."""

from chartsift.languages.lexicon import Lexicon
from chartsift.languages.meanings import Meaning
from chartsift.languages.pack import LanguagePack
from chartsift.languages.tokens import AnnotatedToken
from chartsift.nlp.document import Document, Sentence
from chartsift.schema.enums import FACTOR_ICD10, ConditionType, Factor, Vessel

SUBTYPE_ICD10: dict[str | None, dict[str, str]] = {
    Factor.DIABETES: {ConditionType.TYPE_1: "E10", ConditionType.TYPE_2: "E11"},
    Factor.STROKE: {ConditionType.ISCHEMIC: "I63", ConditionType.HEMORRHAGIC: "I61"},
}
_PRECEREBRAL_VESSELS = (
    *(Vessel.INTERNAL_CAROTID, Vessel.COMMON_CAROTID, Vessel.EXTERNAL_CAROTID, Vessel.CAROTID),
    *(Vessel.VERTEBRAL, Vessel.BASILAR, Vessel.BRACHIOCEPHALIC),
)
# Any other stenosis is I77, stricture of artery.
_STENOSIS_ICD10: dict[Vessel | None, str] = {
    **dict.fromkeys(_PRECEREBRAL_VESSELS, "I65"),
    Vessel.CEREBRAL: "I66",
    Vessel.CORONARY: "I25",
    **dict.fromkeys((Vessel.AORTA, Vessel.RENAL, Vessel.ILIAC, Vessel.FEMORAL, Vessel.LEG), "I70"),
    Vessel.MESENTERIC: "K55",
}


class Icd10Coder:
    """Codes the mentions of one sentence."""

    def __init__(self, document: Document, sentence: Sentence) -> None:
        self._document, self._sentence = document, sentence
        self._coded_terms: dict[str, list[AnnotatedToken]] = {}

    def assign_code(self, mention: AnnotatedToken, attributes: Meaning) -> str:
        factor = Factor(mention.meaning.condition or "")
        if factor not in self._coded_terms:
            self._coded_terms[factor] = self._find_coded_terms(factor)
        overlapping = (
            term for term in self._coded_terms[factor] if term.start < mention.end and mention.start < term.end
        )
        return (
            next((term.meaning.icd10 for term in overlapping), None)
            or SUBTYPE_ICD10.get(factor, {}).get(attributes.subtype or "")
            or mention.meaning.icd10
            or _STENOSIS_ICD10.get(attributes.vessel)
            or FACTOR_ICD10[factor]
        )

    def _find_coded_terms(self, factor: Factor) -> list[AnnotatedToken]:
        """Return the sentence's matches of the terms for `factor` in `icd10.yaml`."""
        document, tokens = self._document, self._sentence.tokens
        if not (lexicon := document.pack.get_component(_build_lexicons).get(factor)):
            return []
        start, end = min(token.start for token in tokens), max(token.end for token in tokens)
        return [
            term for term in lexicon.find_terms(document.text, document.folded_text, start, end) if term.meaning.icd10
        ]


def _build_lexicons(pack: LanguagePack) -> dict[str | None, Lexicon]:
    rules = [rule for member in pack.members for rule in member.icd10_rules]
    return {
        condition: Lexicon([rule for rule in rules if rule.meaning.condition == condition], is_verb_final=False)
        for condition in {rule.meaning.condition for rule in rules}
    }
