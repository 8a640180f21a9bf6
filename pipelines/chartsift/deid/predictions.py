"""Join the model's identifier words into spans, and correct them with the pack's word lists."""

import re
from collections.abc import Iterable, Iterator, Sequence

from chartsift.deid.cues import IdentifierCues
from chartsift.deid.recognizers.ages import MAX_PLAUSIBLE_AGE
from chartsift.deid.recognizers.korean import is_generic_institution
from chartsift.models.labels import split_tag
from chartsift.models.occupation_coder import lookup_title_code
from chartsift.schema.enums import IdentifierLabel
from chartsift.schema.tables import MAX_REPORTED_AGE
from chartsift.text.spans import Span
from chartsift.text.tokenizer import fold_text

_WORD = re.compile(r"[^\W_]+")
_WORD_GAP = re.compile(r"(?:[^\w\n]|_){1,4}")
_NEXT_WORD = re.compile(r" [^\W\d]{1,30}")
_DELIMITERS = ("(", ")"), ("«", "»"), ("“", "”"), ('"', '"')
_YEAR = re.compile(r"(19|20)\d\ds?년?")
_TIME_OR_MEASUREMENT = re.compile(r"\d\d?[:h]\d\d(?::\d\d)?|\d{2,3}/(?:[4-9]\d|1\d\d)|\d\d?/52|\d\d?[.,]\d")
_NUMERAL_MARGIN = 30
_FOLLOWING_NUMBER = re.compile(r"[^\d\n]{0,8}\d(?:[ .-]?\d){3}")
# No identifier has this many groups of digits.
_MEASUREMENT_ROW = re.compile(r"\d(?<!\d\d)\d{0,3}+(?: ++\d{1,4}+){14,}+")
_NUMBER_LABELS = frozenset({IdentifierLabel.ID, IdentifierLabel.CONTACT, IdentifierLabel.DATE})
_MEASUREMENT_MARGIN = 120


def join_words(words: Iterable[Span], text: str) -> list[Span]:
    """Join sorted `words`, whose labels are tags such as `I-name`, into spans with balanced brackets and quotes."""
    spans: list[Span] = []
    for start, end, tag in words:
        label = split_tag(tag)[1]
        if (
            spans
            and is_span_continuation(text, spans[-1].end, start, tag)
            and (label == spans[-1].label or start == spans[-1].end)
        ):
            spans[-1] = spans[-1]._replace(end=end)
        else:
            spans.append(Span(start, end, label))
    return [_include_delimiters(span, text) for span in spans]


def is_span_continuation(text: str, previous_end: int, start: int, tag: str) -> bool:
    """Return whether the word at `start`, tagged `tag`, belongs with the word that ends at `previous_end`."""
    return start == previous_end or (tag.startswith("I") and bool(_WORD_GAP.fullmatch(text, previous_end, start)))


def _include_delimiters(span: Span, text: str) -> Span:
    start, end, label = span
    value, before, after = text[start:end], text[start - 1 : start], text[end : end + 1]
    for opener, closer in _DELIMITERS:
        if before == opener and closer in value.partition(opener)[0]:
            start -= 1
        if after == closer and opener in value.rpartition(closer)[2]:
            end += 1
    return Span(start - (before == "+" and label == IdentifierLabel.CONTACT), end, label)


def filter_predictions(spans: Iterable[Span], text: str, cues: IdentifierCues) -> Iterator[Span]:
    """Adjust the boundaries of `spans`, and drop impossible ones: a year alone, an age under 90, a listed eponym."""
    prefixes_by_label: dict[str, frozenset[str]] = {
        IdentifierLabel.NAME: cues.honorifics,
        IdentifierLabel.ID: cues.number_labels,
    }
    for start, end, label in spans:
        if label == IdentifierLabel.LOCATION:
            start, end = cues.trim_area(text, start, end)
        elif label == IdentifierLabel.AGE and not any(map(str.isdecimal, text[start:end])):
            yield from _filter_age_in_words(text, start, end, cues)
            continue
        elif label in _NUMBER_LABELS and _is_in_measurement_row(text, start, end):
            continue
        matches = list(_WORD.finditer(text, start, end))
        while matches and fold_text(matches[0][0]) in prefixes_by_label.get(label, ()):
            del matches[0]
            start = matches[0].start() if matches else end
        while matches and (
            _is_trailing_acronym(matches, label, cues) or _is_trailing_function_word(matches, label, cues)
        ):
            del matches[-1]
            end = matches[-1].end() if matches else start
        words = [fold_text(match[0]) for match in matches]
        if cues.allowed_words.issuperset(words) or " ".join(words) in cues.allowed_words:
            continue
        is_eponym = (
            label in {IdentifierLabel.NAME, IdentifierLabel.LOCATION, IdentifierLabel.ORGANIZATION}
            and all(word in cues.eponyms or word == "s" for word in words)
            and cues.has_eponym_head_nearby(text, start, end)
        )
        if (
            not is_eponym
            and not _is_listed_job_title(text, start, end, cues)
            and _fits_label(label, text[start:end], words, cues)
        ):
            yield Span(start, end, label)


def _is_listed_job_title(text: str, start: int, end: int, cues: IdentifierCues) -> bool:
    """Return whether the range, alone or with the next word, is a listed job title of several words."""
    if not cues.job_title_words.issuperset(_WORD.findall(fold_text(text[start:end]))):
        return False
    next_word = _NEXT_WORD.match(text, end)
    phrases = text[start:end], text[start : next_word.end() if next_word else end]
    return any(" " in phrase and lookup_title_code(phrase, cues.pack) for phrase in phrases)


def _filter_age_in_words(text: str, start: int, end: int, cues: IdentifierCues) -> Iterator[Span]:
    """Yield the whole number that overlaps the range if it is over 89, or the range if it has no numeral."""
    offset = max(0, start - _NUMERAL_MARGIN)
    context = fold_text(text[offset : end + _NUMERAL_MARGIN])
    all_runs = cues.numerals.find_runs(context, 0, len(context))
    runs = [run for run in all_runs if offset + run.start < end and start < offset + run.end]
    if not runs:
        yield Span(start, end, IdentifierLabel.AGE)
    for run in runs:
        if sum(run.values) >= MAX_REPORTED_AGE:
            yield Span(offset + run.start, max(end, offset + run.end), IdentifierLabel.AGE)


def _is_in_measurement_row(text: str, start: int, end: int) -> bool:
    """A row of measurements has numbers of several lengths, or few distinct ones, unlike a list of phone numbers."""
    rows = _MEASUREMENT_ROW.finditer(text, max(0, start - _MEASUREMENT_MARGIN), end + _MEASUREMENT_MARGIN)
    cell_sets = (set(row[0].split()) for row in rows if row.start() < end and start < row.end())
    return any(len(set(map(len, cells))) > 2 or len(cells) <= 3 for cells in cell_sets)


def _is_trailing_acronym(matches: Sequence[re.Match[str]], label: str, cues: IdentifierCues) -> bool:
    """Return whether the last of `matches` is the label of the next number ("NHS"), or a degree after a name ("RN")."""
    last_match = matches[-1]
    if not last_match[0].isupper():
        return False
    folded_word = fold_text(last_match[0])
    if folded_word in cues.number_labels:
        return bool(_FOLLOWING_NUMBER.match(last_match.string, last_match.end()))
    is_after_full_name = len(matches) > 2 and not matches[-2][0].isupper()
    return label == IdentifierLabel.NAME and is_after_full_name and folded_word in cues.allowed_words


def _is_trailing_function_word(matches: Sequence[re.Match[str]], label: str, cues: IdentifierCues) -> bool:
    """Return whether the last of `matches` is a lower-case word such as "of", or the possessive "s" after a name."""
    word, text, start = matches[-1][0], matches[-1].string, matches[-1].start()
    if word == "s":
        return label == IdentifierLabel.NAME and text[start - 1 : start] in {"'", "’"}
    return label == IdentifierLabel.NAME and len(word) > 1 and word.islower() and word in cues.common_words


def _has_numerals(span_text: str, cues: IdentifierCues) -> bool:
    return any(len(run.values) > 2 for run in cues.numerals.find_runs(fold_text(span_text), 0, len(span_text)))


def _fits_label(label: str, span_text: str, words: Sequence[str], cues: IdentifierCues) -> bool:
    digits = "".join(filter(str.isdecimal, span_text))
    is_function_word = span_text.islower() and span_text in cues.common_words
    match label:
        case IdentifierLabel.AGE:
            return bool(digits) and MAX_REPORTED_AGE <= int(digits[:4]) <= MAX_PLAUSIBLE_AGE
        case IdentifierLabel.DATE:
            is_year_only = all(word in cues.common_words or _YEAR.fullmatch(word) for word in words)
            has_month = not cues.month_numbers.keys().isdisjoint(words)
            return not _TIME_OR_MEASUREMENT.fullmatch(span_text) and (has_month or not is_year_only)
        case IdentifierLabel.ID | IdentifierLabel.CONTACT:
            return len(digits) > 1 or "." in span_text or "@" in span_text or _has_numerals(span_text, cues)
        case IdentifierLabel.ORGANIZATION:
            return not (is_generic_institution(span_text) or is_function_word or " ".join(words) in cues.areas)
        case IdentifierLabel.LOCATION:
            return not is_function_word
    return True
