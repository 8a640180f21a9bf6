"""Recognise the wording of handouts, guidelines and policies, from the terms in a pack's `handouts.yaml`."""

from chartsift.extractors.substance_use.clauses import Clause
from chartsift.extractors.substance_use.evidence import is_verb
from chartsift.extractors.substance_use.veto import has_site_cue, is_corroborated
from chartsift.languages.meanings import Direction, Modifier, UseStatus
from chartsift.languages.tokens import AnnotatedToken
from chartsift.nlp.document import Document

# In characters, on each side of the mention. A note without punctuation is one sentence.
_MAX_TERM_DISTANCE = 120
_REPORTED_STATUSES = frozenset({UseStatus.CURRENT, UseStatus.PAST, UseStatus.FORMER, UseStatus.NEVER})


def find_handout_modifier(clause: Clause, document: Document) -> Modifier | None:
    """Return HYPOTHETICAL if `clause` is a general statement, POSSIBLE if it may be one, or None."""
    mentions = [clause.sentence.tokens[index] for index in clause.mention_indexes]
    mention, text = mentions[0], document.text
    if mention.meaning.status in _REPORTED_STATUSES or any(map(is_verb, mentions)):
        return None
    start, end, _ = document.sentence_spans[clause.sentence.index]
    start, end = max(start, mention.start - _MAX_TERM_DISTANCE), min(end, mention.end + _MAX_TERM_DISTANCE)
    terms = document.pack.handout_lexicon.find_terms(text, document.folded_text, start, end) if start < end else []
    if not terms or any(term.meaning.is_affirmation for term in terms) or has_site_cue(clause):
        return None
    modifiers = set()
    for term in terms:
        # A term in a later phrase comments on the patient's use: "30 units a week, above the safe limit".
        delimiters = ";" if term.start < mention.end or term.meaning.direction is Direction.BOTH else ";,(-"
        between = text[min(term.end, mention.end) : max(term.start, mention.start)]
        if any(delimiter in between for delimiter in delimiters):
            continue
        if not term.meaning.is_bound:
            modifiers.add(term.meaning.modifier)
        elif term.start < mention.start:
            modifiers.add(Modifier.HYPOTHETICAL if _is_isolated_limit(term, clause, document) else Modifier.POSSIBLE)
    return next((modifier for modifier in (Modifier.HYPOTHETICAL, Modifier.POSSIBLE) if modifier in modifiers), None)


def _is_isolated_limit(bound: AnnotatedToken, clause: Clause, document: Document) -> bool:
    """Return whether `bound` starts a statement that nothing links to the patient: "No more than 2 drinks a day"."""
    index = clause.sentence.index
    preceding = document.text[max(document.layout[index].start, bound.start - _MAX_TERM_DISTANCE) : bound.start]
    if is_corroborated(clause) or any(map(str.isalpha, preceding.rpartition(":")[2])):
        return False
    return not index or not any(token.is_substance_mention for token in document.annotate_sentence(index - 1))
