"""Find the date of a cessation that is outside the clause that reports it."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from chartsift.extractors.substance_use.clauses import PHRASE_DELIMITERS, SEPARATORS
from chartsift.extractors.substance_use.statements import Statement
from chartsift.languages.meanings import Link, Modifier, Substance
from chartsift.languages.tokens import AnnotatedToken
from chartsift.nlp.context import compute_context
from chartsift.nlp.document import Document
from chartsift.nlp.numbers import CALENDAR_YEARS, merge_numbers
from chartsift.nlp.quantities import Quantities, parse_quantities

_MAX_DISTANCE = 6  # sentences
_MAX_LABEL_TOKENS = 4


def iter_nearby_dates(statement: Statement, document: Document) -> Iterator[Quantities]:
    """Yield the cessations and the closed ranges of years in the sentences around `statement`, nearest first."""
    first_index = statement.clause.sentence.index
    following = range(first_index, min(len(document.layout), first_index + _MAX_DISTANCE))
    for indexes in (following, range(max(0, first_index - 1), first_index)):
        for index in indexes:
            tokens = document.annotate_sentence(index)
            if index == first_index:
                tokens = [token for token in tokens if token.start >= statement.mention.start]
            elif document.layout[index].opens_section:
                break
            elif index < first_index and document.find_neighbor(index, -1) is not None:
                # A field before the status may be the last one of another substance.
                tokens = [*document.annotate_sentence(index - 1), *tokens]
            related = list(takewhile(lambda token: not _changes_topic(token, statement.clause.substance), tokens))
            yield from _iter_dates(related, index == first_index)
            if len(related) < len(tokens):
                break


def _changes_topic(token: AnnotatedToken, substance: Substance) -> bool:
    meaning = token.meaning
    if meaning.smoking_product:
        return substance is Substance.ALCOHOL or meaning.substances == [Substance.CANNABIS]
    return token.is_mention or meaning.is_other_substance or meaning.names_other_person or meaning.is_occupation_cue


def _iter_dates(tokens: Sequence[AnnotatedToken], has_mention: bool) -> Iterator[Quantities]:
    word_count = sum(token.is_plain_or_ignored for token in tokens)
    for index, token in enumerate(tokens):
        if token.meaning.modifier is Modifier.STOPPED:
            context = compute_context(tokens, index)
            phrase = list(takewhile(lambda other: other.text not in SEPARATORS, tokens[index:]))
            # In "quit date: 2011", the plain word belongs to the label. In "stopped aspirin in 2011", it is the object.
            value = next(
                (phrase[end:] for end, other in enumerate(phrase[:_MAX_LABEL_TOKENS]) if other.text == ":"), []
            )
            has_object = any(other.is_plain_or_ignored for other in [*(value or phrase), *tokens[:index][-1:]])
            if not (has_object or context.is_non_factual or context.is_negated or context.has_any(Modifier.ATTEMPT)):
                yield parse_quantities([token, *value] if value else phrase)
        elif token.meaning.modifier is Modifier.NEGATED and has_mention:
            # "Former smoker, none for 20 years"
            phrase = list(takewhile(lambda other: other.text not in PHRASE_DELIMITERS, tokens[index:]))
            if not any(other.is_plain_or_ignored or other.is_mention for other in phrase):
                yield parse_quantities(phrase)
    merged = merge_numbers(tokens) if has_mention or not word_count or any(token.is_mention for token in tokens) else []
    for start, link, end in zip(merged, merged[1:], merged[2:], strict=False):
        is_range = link.text in {"-", "~"} or link.meaning.link in (Link.RANGE, Link.UNTIL)
        if is_range and start.number in CALENDAR_YEARS and end.number in CALENDAR_YEARS:
            yield Quantities(years=[int(end.number or 0)])
