"""Extract a finding for each mention of stroke, of one of its risk factors, or of a concept."""

import re
from collections.abc import Iterator
from dataclasses import replace

from chartsift.extractors.base import NoteMetadata
from chartsift.extractors.condition_attributes import link_attributes
from chartsift.extractors.condition_conflicts import Statement, resolve_conflicts
from chartsift.extractors.icd10 import SUBTYPE_ICD10, Icd10Coder
from chartsift.extractors.risk_scores import find_listed_criteria
from chartsift.extractors.stenosis_sites import StenosisLinker
from chartsift.languages.meanings import Meaning, Modifier
from chartsift.languages.tokens import AnnotatedToken
from chartsift.nlp.anaphora import AnaphoraResolver, is_in_entry_of_relative
from chartsift.nlp.checklists import ChecklistReader
from chartsift.nlp.context import Context
from chartsift.nlp.document import Document, Sentence
from chartsift.nlp.evidence import EvidenceCollector
from chartsift.nlp.fusion import Evidence, Verdict, decide_context
from chartsift.nlp.label_answers import get_label_context
from chartsift.nlp.span_context import get_span_context
from chartsift.schema.enums import Assertion, ConditionType, Course, Factor
from chartsift.schema.findings import ConceptFinding, ConditionFinding
from chartsift.schema.tables import MAX_VALUES
from chartsift.text.tokenizer import fold_text

_FACTORS = frozenset(Factor)
_QUALIFIER = re.compile(r" ?[,(] ?([^\W\d]{3,20})(?:[),;.\n]|$)")


class ConditionExtractor:
    def extract(self, document: Document, metadata: NoteMetadata) -> Iterator[ConditionFinding | ConceptFinding]:
        statements = list(_StatementReader(document, metadata).iter_statements())
        criteria = set(map(id, find_listed_criteria(document, statements)))
        return resolve_conflicts(document, [statement for statement in statements if id(statement) not in criteria])


class _StatementReader:
    def __init__(self, document: Document, metadata: NoteMetadata) -> None:
        self._document = document
        self._linker, self._anaphora = StenosisLinker(document), AnaphoraResolver(document, metadata.sex)
        self._checklists, self._evidence = ChecklistReader(document), EvidenceCollector(document)

    def iter_statements(self) -> Iterator[Statement]:
        for sentence in self._document.mention_sentences:
            coder = Icd10Coder(self._document, sentence)
            for index, token in enumerate(sentence.tokens):
                if token.concept_mentions:
                    yield from self._read_concepts(sentence, index)
                if token.meaning.condition in _FACTORS and not _is_inverted_look_alike(self._document, token):
                    yield from self._read_factors(sentence, index, coder)

    def _read_context(self, sentence: Sentence, index: int) -> tuple[Context, Evidence]:
        context = get_label_context(self._document, sentence, index, self._checklists)
        context, has_ambiguous_pronoun = self._anaphora.apply(sentence.index, context)
        evidence = self._evidence.collect(sentence, index, context)
        if not evidence.has_other_person:
            return context, replace(evidence, has_ambiguous_pronoun=True) if has_ambiguous_pronoun else evidence
        has_ambiguous_pronoun |= not context.is_answered and is_in_entry_of_relative(self._document, sentence.index)
        has_other_person = not self._anaphora.contrasts_with_previous(sentence.index)
        return context, replace(
            evidence, has_ambiguous_pronoun=has_ambiguous_pronoun, has_other_person=has_other_person
        )

    def _read_factors(self, sentence: Sentence, index: int, coder: Icd10Coder) -> Iterator[Statement]:
        document, token = self._document, sentence.tokens[index]
        is_stenosis = token.meaning.condition == Factor.STENOSIS
        links = self._linker.link(token) if is_stenosis else [(token, link_attributes(document, sentence, index))]
        mention_context, mention_evidence = self._read_context(sentence, index)
        for anchor, attributes in links:
            span = anchor.start, anchor.end
            context = mention_context if anchor is token else get_span_context(document, *span)
            if attributes.percent == 0:
                context = replace(context, modifiers=context.modifiers | {Modifier.NEGATED})
            has_value = (
                attributes.stage or attributes.grade or attributes.side or attributes.percent or attributes.subtype
            )
            evidence = replace(mention_evidence, has_detail=True) if has_value else mention_evidence
            if verdict := decide_context(context, document.get_context_scores(*span), evidence):
                icd10 = coder.assign_code(token, attributes)
                finding = _build_finding(anchor, token.meaning, attributes, context, verdict, icd10)
                yield Statement(finding.factor, finding, sentence, context)
            if anchor is token and (not verdict or verdict.assertion is Assertion.HYPOTHETICAL):
                return  # the percentages that follow are criteria, not measurements

    def _read_concepts(self, sentence: Sentence, index: int) -> Iterator[Statement]:
        token, (context, evidence) = sentence.tokens[index], self._read_context(sentence, index)
        scores = self._document.get_context_scores(token.start, token.end)
        if verdict := decide_context(context, scores, replace(evidence, is_unambiguous_term=True)):
            for mention in token.concept_mentions:
                finding = ConceptFinding(
                    start=mention.start,
                    end=mention.end,
                    concept=mention.concept,
                    icd10=mention.icd10,
                    assertion=verdict.assertion,
                    holder=verdict.experiencer,
                    confidence=verdict.confidence,
                    explanation=verdict.explanation,
                    historical=_is_historical(context),
                )
                yield Statement(mention.concept, finding, sentence, context)


def _is_inverted_look_alike(document: Document, mention: AnnotatedToken) -> bool:
    """Return whether the qualifier in "diabetes (gestational)" or "hypertension, portal" makes an ignored term."""
    if not (qualifier := _QUALIFIER.match(document.text, mention.end)):
        return False
    term = document.text[mention.start : mention.end]
    phrases = f"{qualifier[1]} {term}", f"{term} {qualifier[1]}"
    annotations = (document.pack.lexicon.annotate(phrase, fold_text(phrase)) for phrase in phrases)
    return any(len(tokens) == 1 and tokens[0].meaning.is_ignored for tokens in annotations)


def _is_historical(context: Context) -> bool:
    return context.is_historical or (
        context.has_any(Modifier.HISTORY_SECTION) and not context.has_any(Modifier.CURRENT)
    )


def _build_finding(
    anchor: AnnotatedToken, mention: Meaning, attributes: Meaning, context: Context, verdict: Verdict, icd10: str
) -> ConditionFinding:
    factor = Factor(mention.condition or "")
    subtype = ConditionType(attributes.subtype) if attributes.subtype in SUBTYPE_ICD10.get(factor, {}) else None
    is_historical = attributes.course is not Course.ACUTE and (
        _is_historical(context) or attributes.course is Course.PAST
    )
    return ConditionFinding(
        start=anchor.start,
        end=anchor.end,
        factor=factor,
        icd10=icd10,
        assertion=verdict.assertion,
        holder=verdict.experiencer,
        confidence=verdict.confidence,
        explanation=verdict.explanation,
        historical=is_historical,
        stage=_validate_level(attributes.stage, "stage"),
        grade=_validate_level(attributes.grade, "grade"),
        risk=_validate_level(attributes.risk, "risk"),
        type=subtype,
        course=Course.PAST if is_historical and factor is Factor.STROKE else attributes.course,
        stenosis_percent=attributes.percent if 0 < (attributes.percent or 0) <= 100 else None,
        vessel=attributes.vessel,
        side=attributes.side,
    )


def _validate_level(level: float | None, column: str) -> int | None:
    return int(level) if level and 1 <= level <= MAX_VALUES[column] else None
