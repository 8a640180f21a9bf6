"""Extract a finding, with its body region, size and evolution, for each span that a site's entity model predicts."""

from collections.abc import Iterator, Sequence

from chartsift.extractors.base import NoteMetadata
from chartsift.languages.lexicon import Lexicon
from chartsift.languages.meanings import NEGATIONS, Link, Meaning, Modifier
from chartsift.languages.pack import LanguagePack
from chartsift.languages.tokens import AnnotatedToken
from chartsift.nlp.document import Document
from chartsift.nlp.span_context import get_span_context
from chartsift.schema.enums import Evolution
from chartsift.schema.findings import EntityFinding
from chartsift.schema.tables import MAX_VALUES

_EVOLUTION_PRECEDENCE = (Evolution.BLEEDING, Evolution.NO_IMPROVEMENT, Evolution.OVER_A_YEAR, Evolution.UNDER_A_YEAR)
# 52 weeks also count as a year.
_MIN_YEAR_DAYS = 364
_DIMENSION_SEPARATORS = frozenset({"x", "х", "*", "-", "by", "por", "sur", "на", "~"})
# After a length unit, these make a rate, an area or a volume ("mm/h", "mm3"), or a pressure ("mm Hg").
_COMPOUND_UNIT_SUFFIXES = frozenset({"/", "2", "3", "²", "³"})
_PRESSURE_WORDS = frozenset({"hg", "рт", "h", "water", "agua"})
_DURATION_MARKER_DISTANCE = 3


class SiteEntityExtractor:
    def extract(self, document: Document, metadata: NoteMetadata) -> Iterator[EntityFinding]:
        spans = [(span.site_model, span) for span in document.predicted_spans if span.site_model]
        if not spans:
            return
        tokens = document.pack.get_component(_build_entity_lexicon).annotate(document.text, document.folded_text)
        for model_name, span in spans:
            indexes = [index for index, token in enumerate(tokens) if span.start < token.end and token.start < span.end]
            regions = {tokens[index].meaning.body_region for index in indexes} - {None}
            sizes = (size for index in indexes for size in _parse_sizes(tokens, index))
            evolutions = {_parse_evolution(document, tokens, index) for index in indexes}
            context = get_span_context(document, span.start, span.end)
            yield EntityFinding(
                start=span.start,
                end=span.end,
                model=model_name,
                label=span.label,
                assertion=context.assertion,
                holder=context.experiencer,
                historical=context.is_historical,
                confidence=span.confidence,
                body_region=regions.pop() if len(regions) == 1 else None,
                size_mm=max((size for size in sizes if 0 < size <= MAX_VALUES["size_mm"]), default=None),
                evolution=next((evolution for evolution in _EVOLUTION_PRECEDENCE if evolution in evolutions), None),
            )


def _build_entity_lexicon(pack: LanguagePack) -> Lexicon:
    """Combine the rules of `entities.yaml` with the pack's number words and time units."""
    general_rules = (rule for member in pack.members for rule in member.rules)
    quantity_rules = [
        rule
        for rule in general_rules
        if rule.meaning in (Meaning(number=rule.meaning.number), Meaning(duration_days=rule.meaning.duration_days))
    ]
    entity_rules = [rule for member in pack.members for rule in member.entity_rules]
    return Lexicon([*quantity_rules, *entity_rules], pack.profile.verb_last)


def _parse_sizes(tokens: Sequence[AnnotatedToken], number_index: int) -> Iterator[float]:
    """Yield a number in millimetres, using the unit after it or the unit that ends "2 x 3 cm"."""
    if (number := tokens[number_index].number) is None:
        return
    for index in range(number_index + 1, len(tokens)):
        token = tokens[index]
        is_compound_unit = any(
            (suffix.start == token.end and suffix.text in _COMPOUND_UNIT_SUFFIXES) or suffix.text in _PRESSURE_WORDS
            for suffix in tokens[index + 1 : index + 2]
        )
        if token.meaning.length_mm and not is_compound_unit:
            yield round(number * token.meaning.length_mm, 2)
        if token.number is None and token.text not in _DIMENSION_SEPARATORS:
            return


def _parse_evolution(document: Document, tokens: Sequence[AnnotatedToken], index: int) -> Evolution | None:
    token = tokens[index]
    if token.meaning.evolution:
        context = get_span_context(document, token.start, token.end)
        return None if context.has_any(*NEGATIONS, Modifier.HYPOTHETICAL) else token.meaning.evolution
    nearby = tokens[max(0, index - _DURATION_MARKER_DISTANCE - 1) : index + _DURATION_MARKER_DISTANCE]
    is_age = any(other.meaning.link is Link.AGE for other in tokens[max(0, index - 2) : index + 2])
    if not token.meaning.duration_days or is_age or not any(other.meaning.is_duration_marker for other in nearby):
        return None
    count = next((other.number for other in reversed(tokens[max(0, index - 2) : index]) if other.number is not None), 1)
    return Evolution.OVER_A_YEAR if count * token.meaning.duration_days >= _MIN_YEAR_DAYS else Evolution.UNDER_A_YEAR
