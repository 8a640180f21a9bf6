"""The extractor that all substances share, and the strategy interface that specialises it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Protocol

from chartsift.extractors.base import NoteMetadata
from chartsift.extractors.substance_use.clauses import SubstanceTraits
from chartsift.extractors.substance_use.reader import StatementReader, StatementsBySubstance
from chartsift.languages.meanings import Substance
from chartsift.nlp.document import Document
from chartsift.schema.findings import Finding
from chartsift.schema.tables import MAX_VALUES


class SubstanceStrategy[FindingType: Finding](Protocol):
    @property
    def traits(self) -> Mapping[Substance, SubstanceTraits]:
        """The substances that the strategy reports on."""

    def build_finding(
        self, statements: StatementsBySubstance, document: Document, metadata: NoteMetadata
    ) -> FindingType | None:
        """Return None if `statements` say nothing about the patient's use of the substances in `traits`."""


class SubstanceUseExtractor[FindingType: Finding]:
    """Produces at most one finding for each note."""

    def __init__(self, strategy: SubstanceStrategy[FindingType], reader: StatementReader) -> None:
        self._strategy, self._reader = strategy, reader

    def extract(self, document: Document, metadata: NoteMetadata) -> Iterator[FindingType]:
        statements = self._reader.get_statements(document, metadata.sex)
        if statements and (finding := self._strategy.build_finding(statements, document, metadata)):
            yield finding


def create_substance_use_extractors(
    *strategies: SubstanceStrategy[Finding],
) -> Sequence[SubstanceUseExtractor[Finding]]:
    reader = StatementReader({key: traits for strategy in strategies for key, traits in strategy.traits.items()})
    return [SubstanceUseExtractor(strategy, reader) for strategy in strategies]


def round_if_plausible(value: float | None, column: str) -> float | None:
    """Return `value` with two decimals, or None if that is 0 or above the maximum for `column`."""
    return (round(value, 2) or None) if value and value <= MAX_VALUES[column] else None
