"""Read all of a document's statements about substance use, from its forms and its prose."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import chain, groupby
from weakref import WeakKeyDictionary

from chartsift.extractors.substance_use.clauses import Clause, SubstanceTraits, TokenPosition
from chartsift.extractors.substance_use.contrasts import resolve_contrast
from chartsift.extractors.substance_use.evidence import Evidence
from chartsift.extractors.substance_use.form_reader import FormReader, FormSentence
from chartsift.extractors.substance_use.fusion import predict_statement
from chartsift.extractors.substance_use.segmentation import ClauseSegmenter
from chartsift.extractors.substance_use.statements import Statement, iter_statements
from chartsift.extractors.substance_use.subjects import SubjectResolver
from chartsift.extractors.substance_use.veto import VetoEstimator
from chartsift.languages.meanings import Substance
from chartsift.nlp.document import Document
from chartsift.schema.enums import Sex

type StatementsBySubstance = Mapping[Substance, list[Statement]]


class StatementReader:
    """The extractors share one, because one substance's clause ends where another's begins."""

    def __init__(self, traits: Mapping[Substance, SubstanceTraits]) -> None:
        self._traits, self._segmenter = traits, ClauseSegmenter(traits)
        self._statements_by_document = WeakKeyDictionary[Document, StatementsBySubstance]()

    def get_statements(self, document: Document, patient_sex: Sex | None) -> StatementsBySubstance:
        """Return the statements about each substance, in text order."""
        if document not in self._statements_by_document:
            statements_by_substance = defaultdict[Substance, list[Statement]](list)
            subjects = SubjectResolver(document, patient_sex)
            mention_indexes = [
                sentence.index
                for sentence in document.mention_sentences
                if any(token.is_substance_mention for token in sentence.tokens)
            ]
            forms = {form.first_index: form for form in FormReader(document).read(mention_indexes)}
            for statement in self._iter_statements(document, mention_indexes, forms):
                if subjects.resolve(statement.clause):
                    statements_by_substance[statement.clause.substance].append(statement)
            _set_veto_probabilities(document, statements_by_substance)
            blank_indexes = {index for index, form in forms.items() if form.is_blank}
            self._add_predictions(document, subjects, statements_by_substance, blank_indexes)
            self._statements_by_document[document] = statements_by_substance
        return self._statements_by_document[document]

    def _add_predictions(
        self,
        document: Document,
        subjects: SubjectResolver,
        statements: defaultdict[Substance, list[Statement]],
        blank_indexes: set[int],
    ) -> None:
        """Add the model's status for each substance that has mentions and no statement of a status."""
        mentioned = {
            substance
            for sentence in document.mention_sentences
            for token in sentence.tokens
            if token.is_substance_mention
            for substance in token.meaning.substances
        }
        undecided = [
            substance
            for substance, traits in self._traits.items()
            if substance in mentioned
            and traits.is_scored
            and all(statement.evidence is Evidence.VALUE for statement in statements.get(substance, ()))
        ]
        sentences = [
            sentence for sentence in document.mention_sentences if undecided and sentence.index not in blank_indexes
        ]
        clauses = [clause for sentence in sentences for clause in self._segmenter.segment(document, sentence, set())]
        for substance in undecided:
            if statement := predict_statement(
                (clause for clause in clauses if clause.substance is substance and subjects.resolve(clause)), document
            ):
                statements[substance].append(statement)

    def _iter_statements(
        self, document: Document, mention_indexes: list[int], forms: Mapping[int, FormSentence]
    ) -> Iterator[Statement]:
        form_indexes = {index for form in forms.values() for index in range(form.first_index, form.last_index + 1)}
        for index in sorted({*forms, *(set(mention_indexes) - form_indexes)}):
            if index in forms:
                yield from self._iter_form_statements(document, forms[index], form_indexes)
            else:
                sentence = document.get_sentence(index)
                for part in filter(None, (sentence, resolve_contrast(document, sentence))):
                    for clause in self._segmenter.segment(document, part, form_indexes):
                        yield from iter_statements(clause)

    def _iter_form_statements(
        self, document: Document, form: FormSentence, form_indexes: set[int]
    ) -> Iterator[Statement]:
        template = document.get_sentence(form.last_index)
        for value in form.values:
            if measure := value.measure:
                sentence, mention = replace(template, tokens=value.tokens), value.tokens[0]
                substance = mention.meaning.substances[0]
                clause = Clause(substance, self._traits[substance], sentence, [0], [TokenPosition(sentence, 0)])
                clause.origin = value.origin
                yield Statement(measure.evidence, mention, clause, measure.use, measure.cessation)
            elif any(token.is_substance_mention for token in value.tokens):
                sentence = replace(template, tokens=document.rewrite_tokens(value.tokens))
                # Only the last field of a line can continue into the next sentence.
                excluded_indexes = form_indexes if value is form.values[-1] else {form.last_index + 1}
                for clause in self._segmenter.segment(document, sentence, excluded_indexes):
                    clause.origin = value.origin
                    yield from iter_statements(clause)


def _set_veto_probabilities(document: Document, statements_by_substance: StatementsBySubstance) -> None:
    estimator = VetoEstimator(document)
    statements = chain.from_iterable(statements_by_substance.values())
    for _, group in groupby(statements, lambda statement: id(statement.clause)):
        strongest = max(group, key=lambda statement: statement.evidence)
        strongest.clause.veto_probability = estimator.compute_probability(strongest)
