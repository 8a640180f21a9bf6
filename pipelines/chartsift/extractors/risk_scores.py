"""Find the mentions that only list the criteria of a risk score."""

import re
from collections.abc import Iterator, Sequence

from chartsift.extractors.condition_conflicts import Statement
from chartsift.nlp.document import Document
from chartsift.schema.enums import Factor

# Matches folded text. These names are the same in all languages.
_SCORE_NAME = re.compile(r"\b(?:cha[2₂]?ds[2₂]?(?:[- ]?vasc?)?|has[- ]?bled|rcri|charlson|abcd[2₂])(?![a-z])")
_TOTAL = re.compile(r"[^\d\n(),;≥>]{0,30}+(\d)(?![.,]?\d| ?-\d)")
_CRITERIA = frozenset(
    {Factor.HEART_FAILURE, Factor.HYPERTENSION, Factor.DIABETES, Factor.STROKE, Factor.TIA, Factor.VASCULAR_DISEASE}
)
_MAX_GAP = 120
_MIN_CRITERION_COUNT = 4
# A patient who meets stroke and three other criteria scores at least this.
_MIN_TOTAL = 5


def find_listed_criteria(document: Document, statements: Sequence[Statement]) -> Iterator[Statement]:
    """Yield the unmarked mentions after a score's name, if they are too many for its total or name all its criteria."""
    index = 0
    for name in _SCORE_NAME.finditer(document.folded_text) if statements else ():
        while index < len(statements) and statements[index].finding.start < name.end():
            index += 1
        criteria = list(_iter_criteria(document, statements, index, name.end()))
        index += len(criteria)
        if not criteria:
            continue
        match = _TOTAL.match(document.text, name.end(), criteria[0].finding.start)
        total = int(match[1]) if match else None
        # With a total of 0, what reads as a mark is a criterion's initial, as in "S: stroke".
        if any(item.context.is_answered and not (total == 0 and item.is_present) for item in criteria):
            continue
        factors = {Factor.STROKE if item.condition == Factor.TIA else item.condition for item in criteria}
        is_complete = len(factors) >= _MIN_CRITERION_COUNT and Factor.STROKE in factors
        if is_complete and (total or 0) < _MIN_TOTAL:
            yield from criteria
        elif total == 0 and len(factors) > 1:
            yield from [item for item in criteria if item.sentence is criteria[0].sentence]


def _iter_criteria(document: Document, statements: Sequence[Statement], first: int, end: int) -> Iterator[Statement]:
    """Yield the statements from index `first` while they continue the list that starts at offset `end`."""
    seen: set[str] = set()
    for index in range(first, len(statements)):
        statement = statements[index]
        gap = document.text[end : statement.finding.start]
        is_new_passage = bool(seen) and ("\n\n" in gap or ". " in gap or ".\n" in gap)
        is_repeated = statement.condition in seen - {Factor.VASCULAR_DISEASE}
        if len(gap) > _MAX_GAP or is_new_passage or is_repeated or statement.condition not in _CRITERIA:
            return
        seen.add(statement.condition)
        end = statement.finding.end
        yield statement
