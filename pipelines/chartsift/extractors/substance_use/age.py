"""Find the patient's age at the start of a note."""

from chartsift.languages.meanings import Link
from chartsift.nlp.document import Document
from chartsift.nlp.quantities import DAYS_PER_YEAR

_MAX_OPENING_TOKENS = 10
_MIN_AGE, _MAX_AGE = 12, 110


def find_stated_age(document: Document) -> float | None:
    tokens = document.get_sentence(0).tokens[:_MAX_OPENING_TOKENS]
    for index, token in enumerate(tokens[:-1]):
        if token.is_mention or token.meaning.names_other_person or token.meaning.link in (Link.SINCE, Link.AGO):
            break
        unit = tokens[index + 1].meaning
        is_years = unit.duration_days == DAYS_PER_YEAR or unit.link is Link.AGE or unit.is_ignored
        if is_years and _MIN_AGE <= (token.number or 0) <= _MAX_AGE:
            following = tokens[index + 2 : index + 3]
            is_duration = any(other.meaning.link is Link.AGO or other.meaning.modifier for other in following)
            return None if is_duration else token.number
    return None
