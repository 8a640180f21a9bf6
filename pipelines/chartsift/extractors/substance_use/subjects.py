"""Decide from the text around a clause whether it can be about the patient."""

from chartsift.extractors.substance_use.clauses import Clause, Origin
from chartsift.extractors.substance_use.criteria import has_threshold, is_unmet_criterion
from chartsift.extractors.substance_use.handouts import find_handout_modifier
from chartsift.languages.meanings import Modifier
from chartsift.nlp.anaphora import AnaphoraResolver, is_in_entry_of_relative
from chartsift.nlp.context import Context
from chartsift.nlp.document import Document
from chartsift.nlp.layout import Role
from chartsift.nlp.lead_ins import is_in_hypothetical_list
from chartsift.schema.enums import Experiencer, Sex

_PATIENT_CONTEXT = Context(frozenset(), Experiencer.PATIENT)


class SubjectResolver:
    def __init__(self, document: Document, patient_sex: Sex | None) -> None:
        self._document, self._anaphora = document, AnaphoraResolver(document, patient_sex)

    def resolve(self, clause: Clause) -> bool:
        """Return whether `clause` can be about the patient, and set its flags for a doubtful subject."""
        document, index = self._document, clause.sentence.index
        if clause.traits.is_exposure:
            return True
        if is_in_entry_of_relative(document, index) or is_unmet_criterion(clause, document):
            return False
        if clause.origin is not Origin.PROSE:
            return True
        if (handout_modifier := find_handout_modifier(clause, document)) is Modifier.HYPOTHETICAL:
            return False
        clause.may_be_handout = handout_modifier is Modifier.POSSIBLE
        has_amount = any(token.number is not None for token in clause.tokens) and not has_threshold(clause)
        if not has_amount and (is_in_hypothetical_list(document, index) or self._answers_general_question(index)):
            return False
        context, is_ambiguous = self._anaphora.apply(index, _PATIENT_CONTEXT)
        clause.has_ambiguous_pronoun = is_ambiguous or self._anaphora.has_subject_of_other_sex(index)
        return context.experiencer is Experiencer.PATIENT

    def _answers_general_question(self, index: int) -> bool:
        """Return whether sentence `index` is an entry under a question such as "What raises the risk of stroke?"."""
        layout = self._document.layout
        parent = layout[index].parent
        if parent is None or layout[parent].role is not Role.QUESTION or layout[index].role is not Role.TEXT:
            return False
        tokens = self._document.annotate_sentence(parent)
        is_hypothetical = any(token.meaning.modifier is Modifier.HYPOTHETICAL for token in tokens)
        is_bullet = not self._document.text[layout[index].start].isalnum()
        return is_hypothetical and is_bullet and tokens[-1].text == "?"
