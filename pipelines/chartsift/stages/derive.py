"""Derive: build findings from the rules and the models' predictions, and de-identify all text that will be stored."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from chartsift.deid.analyzer import Analyzer
from chartsift.deid.redactor import Redactor
from chartsift.extractors.base import Extractor, NoteMetadata
from chartsift.extractors.occupation_holder import resolve_holder
from chartsift.extractors.occupation_spans import complete_occupations
from chartsift.extractors.occupations import OccupationExtractor
from chartsift.extractors.rule_based import extract_rule_findings
from chartsift.extractors.site_entities import SiteEntityExtractor
from chartsift.models.labels import KIND
from chartsift.nlp.anaphora import AnaphoraResolver
from chartsift.nlp.document import Document, PredictedSpan
from chartsift.schema.enums import Experiencer
from chartsift.schema.findings import FINDING_CLASSES, ConceptFinding, EntityFinding, Finding, OccupationFinding
from chartsift.schema.mentions import Mention
from chartsift.schema.records import BaseNote, DerivedNote, SetAsideNote, TaggedNote
from chartsift.settings import NlpSettings
from chartsift.stages.documents import DocumentCache
from chartsift.stages.isolation import Steps, map_notes
from chartsift.text.spans import Span, SpanSet


@dataclass(frozen=True)
class DeriveStage:
    settings: NlpSettings
    # Takes a language code.
    get_analyzer: Callable[[str], Analyzer]
    occupation_extractor: OccupationExtractor
    documents: DocumentCache

    def __call__(self, notes: Sequence[TaggedNote | SetAsideNote]) -> list[DerivedNote | SetAsideNote]:
        return map_notes(self._derive_note, notes, "derive")

    def _derive_note(self, note: TaggedNote) -> Steps[DerivedNote]:
        analyzer = self.get_analyzer(note.language)
        mentions = complete_occupations(note.text, note.passages, note.mentions, analyzer.pack)
        document = self.documents.take(note.text[: note.body_end], analyzer.pack)
        document.set_context_scores(note.context_scores)
        yield
        findings = extract_rule_findings(document, NoteMetadata(note.note_date, note.sex, note.calendar_offset))
        yield
        rule_findings = SpanSet(Span(finding.start, finding.end) for finding in findings)
        identifiers = analyzer.resolve_identifiers(
            note.text, note.body_end, note.rule_identifiers, mentions, rule_findings, note.note_date
        )
        redactor = Redactor(note.text, identifiers, analyzer.cues, note.note_date, note.date_shift, note.date_order)
        yield

        anaphora = AnaphoraResolver(document, note.sex)
        for mention in mentions:
            is_occupation = mention.group == KIND and mention.start < note.body_end
            if is_occupation and not redactor.is_personal_detail(mention.start, mention.end):
                occupation = mention._replace(experiencer=resolve_holder(document, anaphora, mention))
                findings += _extract_findings(self.occupation_extractor, note, document, occupation, None)
        for mention in note.entity_mentions:
            findings += _extract_findings(SiteEntityExtractor(), note, document, mention, mention.group)
        yield

        findings = _deduplicate_findings(findings, note)
        type_span = note.note_type_span
        text = redactor.redact_range(0, note.body_end) if self.settings.store_text else None
        return DerivedNote(
            **note.get_fields(BaseNote),
            language=note.language,
            note_date=note.note_date and note.note_date + timedelta(days=note.date_shift or 0),
            note_type=redactor.redact_range(type_span.start, type_span.end) if type_span else None,
            findings=[self._finalize_finding(finding, note, document, redactor) for finding in findings],
            note_priority=note.note_priority,
            device=note.device,
            text=text,
            identifiers=[
                Span(*note.offset_map.to_source(start, end), label)
                for start, end, label in identifiers
                if text is not None and start < note.body_end
            ],
            highlights=[
                Span(redactor.map_offset(finding.start), redactor.map_offset(finding.end), finding.table_name)
                for finding in findings
                if text is not None
            ],
        )

    def _finalize_finding(self, finding: Finding, note: TaggedNote, document: Document, redactor: Redactor) -> Finding:
        """Fill in the section and the de-identified text fields, and map the offsets to the source text."""
        mention, evidence = Span(finding.start, finding.end), None
        if max_length := self.settings.evidence_chars:
            # A finding may point at a field's answer, on a line that the model has not read and so cannot be stored.
            passage = _get_passage(note, mention.start)
            evidence = redactor.redact_evidence(
                mention if mention.start < passage.end else passage, passage, max_length
            )
        if isinstance(finding, OccupationFinding | EntityFinding):
            finding = replace(finding, text=redactor.redact_mention(mention.start, mention.end))
        start, end = note.offset_map.to_source(mention.start, mention.end)
        return replace(finding, start=start, end=end, evidence=evidence, section=document.get_section(mention.start))


def _get_passage(note: TaggedNote, offset: int) -> Span:
    return note.passages[bisect_right(note.passages, offset, key=lambda passage: passage.start) - 1]


def _extract_findings(
    extractor: Extractor[Finding], note: TaggedNote, document: Document, mention: Mention, site_model: str | None
) -> Iterator[Finding]:
    """Run `extractor` on the passage that contains `mention`. A mention in the note type yields nothing."""
    if mention.start >= note.body_end:
        return
    offset, passage_end, _ = _get_passage(note, mention.start)
    experiencer = Experiencer(mention.experiencer or Experiencer.PATIENT)
    prediction = PredictedSpan(
        mention.start - offset, mention.end - offset, mention.label, mention.confidence, experiencer, site_model
    )
    sentence = Document(note.text[offset:passage_end], document.pack, [prediction])
    if scores := document.get_context_scores(mention.start, mention.end):
        sentence.set_context_scores([scores._replace(start=scores.start - offset, end=scores.end - offset)])
    for finding in extractor.extract(sentence, NoteMetadata()):
        yield replace(finding, start=finding.start + offset, end=finding.end + offset)


def _deduplicate_findings(findings: Sequence[Finding], note: TaggedNote) -> list[Finding]:
    """Group `findings` by table. Of those with the same primary key, keep the last."""

    def get_key(finding: Finding) -> tuple[object, ...]:
        source_start, _ = note.offset_map.to_source(finding.start, finding.end)
        entity_key = (finding.model, finding.label) if isinstance(finding, EntityFinding) else ()
        concept = finding.concept if isinstance(finding, ConceptFinding) else None
        return finding.table_name, source_start, concept, *entity_key

    unique_findings = {get_key(finding): finding for finding in findings}.values()
    return sorted(unique_findings, key=lambda finding: FINDING_CLASSES.index(type(finding)))
