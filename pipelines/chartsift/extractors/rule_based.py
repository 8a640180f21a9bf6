"""The extractors that need no model."""

from chartsift.extractors.base import Extractor, NoteMetadata
from chartsift.extractors.conditions import ConditionExtractor
from chartsift.extractors.substance_use.alcohol import AlcoholStrategy
from chartsift.extractors.substance_use.extractor import create_substance_use_extractors
from chartsift.extractors.substance_use.smoking import SmokingStrategy
from chartsift.nlp.document import Document
from chartsift.schema.findings import Finding

RULE_EXTRACTORS: tuple[Extractor[Finding], ...] = (
    *create_substance_use_extractors(SmokingStrategy(), AlcoholStrategy()),
    ConditionExtractor(),
)


def extract_rule_findings(document: Document, metadata: NoteMetadata) -> list[Finding]:
    return [finding for extractor in RULE_EXTRACTORS for finding in extractor.extract(document, metadata)]
