"""Read the text of a field's value or a table cell as a closed answer to a mention."""

import re
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from chartsift.languages.meanings import Modifier
from chartsift.languages.tokens import AnnotatedToken
from chartsift.nlp.checkboxes import count_checkboxes, resolve_checkboxes
from chartsift.nlp.document import Document
from chartsift.nlp.fields import create_token_after
from chartsift.nlp.form_answers import Answer, read_answer
from chartsift.schema.enums import Experiencer

# A bullet, a time stamp or an arrow before an answer.
_ANSWER_PREFIX = re.compile(r"(?:[-–—>→•*=.\s]|\[\d\d:\d\d\])*")
_POINTS = re.compile(r"[(\[]?\+?(\d)(?: ?(?:[^\W\d]{1,10}|%))?[)\]]?\.?")
# The code of an answer, as in "2 - No" and "0 (no)".
_ANSWER_CODE = re.compile(r"\d(?:[.)] | ?[-=(] ?| \()(?=[^\W\d])")
_MAX_ANSWER_LENGTH = 60


class Reading(NamedTuple):
    answer: Answer
    experiencer: Experiencer | None = None


class ValueReader:
    def __init__(self, document: Document, mention: AnnotatedToken) -> None:
        self._document, self._text, self._mention = document, document.text, mention

    def read_value(self, start: int, end: int) -> Reading | None:
        start = self.skip_prefix(start, end)
        if points := _POINTS.fullmatch(self._text, start, end):
            return Reading(Answer.NO) if points[1] == "0" and not self._ends_with_score_name(start) else None
        if code := _ANSWER_CODE.match(self._text, start, end):
            start = code.end()
        end = min(end, start + _MAX_ANSWER_LENGTH)
        tokens = self._document.annotate_range(start, end)
        if count_checkboxes(tokens) > 1:
            return self._read_checkboxes(tokens)
        answer, rest = read_answer(tokens, self._document.annotate_form_terms(start, end)) if tokens else (None, [])
        if answer is None or (answer is not Answer.YES and rest and rest[0].is_alphanumeric):
            return None
        if answer is not Answer.YES:
            return Reading(answer)
        # "Positive for cough" is a statement of its own.
        if (rest and rest[0].text[0].isalpha() and not rest[0].meaning.marker) or any(
            token.text == ":" or token.meaning.modifier is Modifier.NEGATED for token in rest[:2]
        ):
            return None
        comment = list(takewhile(lambda token: not token.meaning.conjunction and not token.meaning.is_terminator, rest))
        return Reading(answer, next(filter(None, (token.meaning.experiencer for token in comment[:3])), None))

    def skip_prefix(self, start: int, end: int) -> int:
        match = _ANSWER_PREFIX.match(self._text, start, end)
        return match.end() if match else start

    def _ends_with_score_name(self, offset: int) -> bool:
        """As in "Stroke, NIHSS: 0"."""
        rest = self._document.annotate_range(self._mention.end, offset)
        return any(token.text == "," or (token.is_plain and self._text[token.start].isupper()) for token in rest)

    def _read_checkboxes(self, tokens: list[AnnotatedToken]) -> Reading | None:
        label = [replace(self._mention), create_token_after(self._mention, ":")]
        checked = [token for token in resolve_checkboxes([*label, *tokens])[len(label) :] if token.is_alphanumeric]
        return self.read_value(checked[0].start, checked[0].end) if len(checked) == 1 else None
