"""Find the modifier that a list's lead-in, or a reference range, gives to each entry."""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile

from chartsift.languages.lexicon import Lexicon
from chartsift.languages.meanings import NEGATIONS, Conjunction, Direction, FieldType, Modifier, Scope, Section
from chartsift.languages.pack import LanguagePack
from chartsift.languages.tokens import AnnotatedToken
from chartsift.nlp.checklists import starts_statement
from chartsift.nlp.document import Document, Sentence
from chartsift.nlp.labels import LabelClassifier
from chartsift.nlp.layout import Role
from chartsift.nlp.traversal import LEFT, iter_phrase
from chartsift.schema.enums import Factor

# The bound or the range of a reference value. Small numbers are stages and durations.
_THRESHOLD = re.compile(
    r":? ?(?:(?:>=?|≥) ?\d+(?:[.,]\d+)?|\d{2,3}\+|(?:[3-9]|1\d)\d(?:[.,]\d)? ?[-–~] ?\d{2,3}(?:[.,]\d)?)"
    r"(?: ?%| ?m[gm]|[),;]|\.?$)"
)
_BOUND = re.compile(r":? ?(?:\d[.,]\d|\d{2,3}(?:[.,/]\d+)?) ?(?:%|mmHg|mg/d[lL])?")
_MAX_LEAD_IN_LENGTH = 80
_MIN_ENUMERATION_COMMAS = 3
_MAX_ENTRY_WORDS = 6


def find_list_modifier(document: Document, sentence: Sentence, mention_index: int) -> Modifier | None:
    """Return the modifier that a reference range or a list's lead-in gives to each entry."""
    index, mention = sentence.index, sentence.tokens[mention_index]
    text, node = document.text, document.layout[index]
    if mention.meaning.condition != Factor.STENOSIS and _precedes_threshold(document, mention.end, node.end):
        return Modifier.UNKNOWN
    if is_in_hypothetical_list(document, index):
        return Modifier.HYPOTHETICAL
    entry = takewhile(lambda token: token.text != ":", iter_phrase(sentence.tokens, mention_index, LEFT))
    if any(map(starts_statement, entry)):
        return None
    if node.label_end > node.start and node.role in {Role.FIELD, Role.QUESTION}:
        return _read_lead_in_status(document, index) if mention.start >= node.label_end else None
    return None if node.parent is None or text[node.end - 1] == "." else _read_lead_in_status(document, node.parent)


def is_in_denied_enumeration(tokens: Sequence[AnnotatedToken], index: int) -> bool:
    """Return whether `tokens[index]` is in a list of bare entries after a denial, however long the list is.

    Only a colon after the denial, or a closing "or", shows that the denial reaches the last entry.
    """
    if sum(token.text == "," for token in tokens) < _MIN_ENUMERATION_COMMAS:
        return False
    depth = word_count = 0
    has_colon = has_comma = False
    for token in reversed(tokens[:index]):
        meaning, is_nested = token.meaning, depth > 0
        depth = max(0, depth + (token.text == ")") - (token.text == "("))
        if is_nested:
            continue
        if meaning.modifier in NEGATIONS and not (token.is_mention or meaning.conjunction):
            if meaning.scope is Scope.WORD or meaning.direction is Direction.BACKWARD or tokens[index].answer:
                return False
            return has_comma and (has_colon or _is_closed_by_or(tokens, index))
        word_count = 0 if token.text in {",", "("} else word_count + token.is_plain_or_ignored
        if word_count > _MAX_ENTRY_WORDS or _ends_enumeration(token) or (has_colon and not token.is_only_filler):
            return False
        has_colon, has_comma = has_colon or token.text == ":", has_comma or token.text == ","
    return False


def _ends_enumeration(token: AnnotatedToken) -> bool:
    return (
        token.text == ";" or token.meaning.is_terminator or bool(token.meaning.experiencer) or starts_statement(token)
    )


def _is_closed_by_or(tokens: Sequence[AnnotatedToken], index: int) -> bool:
    rest = takewhile(lambda token: not _ends_enumeration(token), tokens[max(0, index - 2) :])
    return any(first.text == "," and second.meaning.conjunction is Conjunction.OR for first, second in pairwise(rest))


def _precedes_threshold(document: Document, start: int, end: int) -> bool:
    """As the label does in "diabetes >= 6.5" and "obese 30 or more"."""
    if _THRESHOLD.match(document.text, start, end):
        return True
    if not (number := _BOUND.match(document.text, start, end)):
        return False
    lexicon = document.pack.get_component(build_status_lexicon)
    terms = lexicon.annotate(document.text, document.folded_text, number.end(), min(end, number.end() + 20))
    return bool(terms and terms[0].meaning.link) and not any(term.is_alphanumeric for term in terms[1:2])


def _read_lead_in_status(document: Document, index: int) -> Modifier | None:
    """Read a status from a label such as "Diagnoses excluded during the stay", which names no condition."""
    node = document.layout[index]
    if node.role not in {Role.HEADING, Role.FIELD}:
        return None
    label = document.pack.get_component(LabelClassifier).classify(document.text[node.start : node.label_end])
    if label.implied_section is Section.NEGATED and label.plain_word_count < 2 and node.role is Role.FIELD:
        return Modifier.NEGATED  # "Denies: diabetes; stroke"
    lexicon = document.pack.get_component(build_status_lexicon)
    terms = lexicon.annotate(document.text, document.folded_text, node.start, node.label_end)
    statuses = [term for term in terms if term.meaning.modifier]
    if len(statuses) != 1 or (node.opens_section and statuses[0].meaning.modifier is Modifier.POSSIBLE):
        return None  # a provisional diagnosis is the working one
    tokens = document.annotate_range(node.start, node.label_end)
    has_alternatives = any(token.meaning.conjunction or token.text == "/" for token in tokens)
    # "Negative except for" and "Confirmed or suspected"
    qualifiers = (token.meaning for token in tokens if has_alternatives or token.start >= statuses[0].end)
    is_mixed = any(meaning.is_terminator or (meaning.is_affirmation and not meaning.section) for meaning in qualifiers)
    return None if is_mixed or any(token.is_mention for token in tokens) else statuses[0].meaning.modifier


def is_in_hypothetical_list(document: Document, index: int) -> bool:
    """Return whether sentence `index` is an entry under a lead-in that states a risk or gives advice."""
    node = document.layout[index]
    parent = None if node.parent is None else document.layout[node.parent]
    if not parent or parent.opens_section or document.text[parent.end - 1] != ":" or node.role is Role.FIELD:
        return False
    # "Risk factors for stroke:" may be the patient's own. With a verb, it is a general statement.
    lead_in = document.annotate_range(max(parent.start, parent.end - _MAX_LEAD_IN_LENGTH), parent.end)
    is_hypothetical = any(token.meaning.modifier is Modifier.HYPOTHETICAL for token in lead_in)
    return is_hypothetical and any(token.is_plain for token in lead_in)


def find_status_terms(
    document: Document, start: int, end: int, field_type: FieldType | None = None
) -> list[AnnotatedToken]:
    """Return the terms of `headings.yaml` in a range that name no section, or only those of `field_type`."""
    lexicon = document.pack.get_component(build_status_lexicon)
    terms = lexicon.find_terms(document.text, document.folded_text, start, end)
    return [term for term in terms if field_type in (None, term.meaning.field_type)]


def is_in_term(token: AnnotatedToken, terms: Sequence[AnnotatedToken]) -> bool:
    """Return whether `token` overlaps one of `terms`, which come from another lexicon."""
    return any(term.start < token.end and token.start < term.end for term in terms)


def build_status_lexicon(pack: LanguagePack) -> Lexicon:
    rules = (rule for member in pack.members for rule in member.heading_rules)
    return Lexicon(
        [rule for rule in rules if not (rule.meaning.section or rule.meaning.is_filler)], is_verb_final=False
    )
