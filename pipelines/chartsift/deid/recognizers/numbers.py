"""Phone numbers, record numbers, vehicle plates and postcodes."""

import re
from collections.abc import Iterator

import phonenumbers
from stdnum import get_cc_module

from chartsift.deid.cues import IdentifierCues
from chartsift.schema.enums import IdentifierLabel
from chartsift.text.patterns import LETTER
from chartsift.text.spans import Span
from chartsift.text.tokenizer import fold_text

# A short number that starts the next sentence, and a time of day, do not continue a number.
_NEXT_DIGIT = r"(?!\. \d\d?\b(?!\.| \d)| \d\d?:\d\d)[ .()/-]{0,2}\d"
_TWO_DIGITS = re.compile(r"\d\d")
_DIGIT_SEQUENCE = re.compile(rf"(?<![\d.,])(?:\+ ?)?\(?\d(?:{_NEXT_DIGIT}){{5,40}}(?!\d|:\d\d)")
_ALPHANUMERIC_CODE = re.compile(
    r"(?<![\w-])(?=[a-zа-я\d/-]{0,30}\d{4})#?[a-zа-я\d]{1,20}+(?:[/-][a-zа-я\d]{1,20}+){0,5}+"
)
_UNIT = re.compile(
    r" ?(?:[x*] ?10|[/%]|(?:[mµμnkc]?[gl]|[mc]m[23³]?|[iu]{1,2}|u\.i|units?|unidades|unites|cop\w+"
    r"|ufc|cfu|cel\w*|plaq\w+|leuc\w+|hemat\w+|kcal|rpm|hz|ед|ме|м[гл]|단위|원)\b)"
)
_DOSE = re.compile(r"\d(?:ui?|iu|mg|ml)\b")
_POSTCODE = re.compile(
    r"\b(?:[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}|[A-Z]\d[A-Z] \d[A-Z]\d|\d{5}-\d{3,4}|\d{4}-\d{3}(?= [A-Z][a-z]))\b"
)
_DOCUMENT_NUMBER = re.compile(
    r"(?<![\w-])(?:"
    # Vehicle plates of France, Portugal, Brazil, Russia and Korea.
    r"[A-Z]{2}-\d{3}-[A-Z]{2}|\d\d-[A-Z]{2}-\d\d|[A-Z]{2}-\d\d-[A-Z]{2}|\d\d-\d\d-[A-Z]{2}|[A-Z]{3}-?\d[A-J]\d\d"
    r"|[АВЕКМНОРСТУХ] ?\d{3} ?[АВЕКМНОРСТУХ]{2} ?\d{2,3}"
    r"|(?:(?:서울|부산|대구|인천|광주|대전|울산|경기|강원|[충전경][남북]|제주) ?)?"
    r"\d{2,3}[가나다라마바사아자배하거너더러머버서어저허고노도로모보소오조호구누두루무부수우주] ?\d{4}"
    # The British national insurance number and the Medicare beneficiary identifier.
    r"|[A-Z]{2} \d\d \d\d \d\d [A-D]|\d[A-Z][A-Z\d]\d-?[A-Z][A-Z\d]\d-?[A-Z]{2}\d\d"
    # An IBAN, a UUID and a MAC address.
    r"|[A-Z]{2}\d\d(?: [A-Z\d]{4}){3,7}(?: \d{1,3})?"
    r"|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?:[\dA-F]{2}:){5}[\dA-F]{2}"
    # Russian documents, with or without a series. A suffix such as "/у" marks the number of a form.
    r"|(?:[IVX]{1,4}-)?[А-Я]{2} № ?\d{6,7}|(?:(?<=№)|(?<=№ ))[1-9]\d{2,}(?!/у)"
    r")(?![^\W가-힣])"
)
# Spanish plates end in three consonants.
_PLATE_LETTERS = re.compile(r"(?<=\b\d{4}) [B-DF-HJ-NP-TV-Z]{3}\b")
_NORTH_AMERICAN_PHONE = re.compile(r"\(?\d{3}\)?[ .-]{1,2}\d{3}[ .-]\d{4}")
_LEADING_WORD = re.compile(rf"({LETTER}+)[ /-]")
_LABEL_SEPARATOR = r"(?:[ .:#№=(-]|(?:no|n[º°o.]|number|num|numero|номер|is|es|est|번호|는|은)(?![^\W\d])){0,8}+"
_LABELLED_VALUE = (
    r"(?P<value>[+(]?(?:[a-zа-я]{1,6}[ /-]?){0,2}?\d"
    rf"(?:{_NEXT_DIGIT}|[/-]?[a-zа-я]{{1,4}}(?![^\W\d])){{2,24}})"
)
_LABELS_BY_CUE_KEY = {
    "id_labels": IdentifierLabel.ID,
    "contact_labels": IdentifierLabel.CONTACT,
    "postcode_labels": IdentifierLabel.LOCATION,
}
_MIN_LABELLED_DIGITS, _MIN_CODE_DIGITS = 3, 5
_MIN_PLATE_LENGTH = 6


class NumberRecognizer:
    def __init__(self, cues: IdentifierCues) -> None:
        self._cues = cues
        self._regions = cues.pack.get_cue_words("regions")
        self._labelled_patterns = {
            label: re.compile(f"{cues.build_pattern(key)}{_LABEL_SEPARATOR}{_LABELLED_VALUE}")
            for key, label in _LABELS_BY_CUE_KEY.items()
        }

    def recognize(self, text: str, folded_text: str, start: int, end: int) -> Iterator[Span]:
        if not _TWO_DIGITS.search(folded_text, start, end):
            return
        for label, pattern in self._labelled_patterns.items():
            for match in pattern.finditer(folded_text, start, end):
                value_start = self._skip_leading_words(text, *match.span("value"))
                if _is_labelled_number(text[value_start : match.end()]) and not has_unit(match):
                    yield Span(value_start, (_PLATE_LETTERS.match(text, match.end()) or match).end(), label)
        for match in _DOCUMENT_NUMBER.finditer(text, start, end):
            yield Span(*match.span(), IdentifierLabel.ID)
        for match in _POSTCODE.finditer(text, start, end):
            yield Span(*match.span(), IdentifierLabel.LOCATION)
        for match in _DIGIT_SEQUENCE.finditer(folded_text, start, end):
            if not has_unit(match) and (number_label := self._classify_number(match[0])):
                yield Span(*match.span(), number_label)
        for match in _ALPHANUMERIC_CODE.finditer(folded_text, start, end):
            is_code = _count_digits(match[0]) >= _MIN_CODE_DIGITS and text[match.start() : match.end()].isupper()
            if is_code and not has_unit(match) and not _DOSE.search(match[0]):
                yield Span(*match.span(), IdentifierLabel.ID)

    def _skip_leading_words(self, text: str, start: int, end: int) -> int:
        """A labelled number may start with capital letters, but not with a lower-case word or a second label."""
        while (match := _LEADING_WORD.match(text, start, end)) and (
            match[1].islower() or fold_text(match[1]) in self._cues.number_labels
        ):
            start = match.end()
        return start

    def _classify_number(self, number: str) -> IdentifierLabel | None:
        digit_count = len(re.sub(r"\D", "", number))
        if digit_count >= 8 and any(_is_phone_number(number, region) for region in self._regions):
            return IdentifierLabel.CONTACT
        if _NORTH_AMERICAN_PHONE.fullmatch(number) or (number[0] == "+" and digit_count >= 9):
            return IdentifierLabel.CONTACT
        if number.isdecimal():
            is_round_quantity = number.endswith("000") and digit_count < 9
            return None if is_round_quantity else IdentifierLabel.ID
        is_national_id = digit_count >= 9 and any(_is_national_id(number, region) for region in self._regions)
        return IdentifierLabel.ID if is_national_id or _is_grouped_id(number) else None


def _count_digits(text: str) -> int:
    return sum(map(str.isdigit, text))


def _is_labelled_number(value: str) -> bool:
    return _count_digits(value) >= _MIN_LABELLED_DIGITS or (value.isupper() and len(value) >= _MIN_PLATE_LENGTH)


def has_unit(match: re.Match[str]) -> bool:
    return bool(_UNIT.match(match.string, match.end()))


def _is_phone_number(number: str, region: str) -> bool:
    try:
        is_valid = phonenumbers.is_valid_number(phonenumbers.parse(number, region))
    except phonenumbers.NumberParseException:
        return False
    return is_valid and "/" not in number and not re.fullmatch(r"\d{4} ?- ?\d{4}|.*000", number)


def _is_national_id(number: str, region: str) -> bool:
    validator = get_cc_module(region, "personalid")
    return bool(validator and validator.is_valid(number))


def _is_grouped_id(number: str) -> bool:
    """Return whether groups of digits form one long number, as opposed to measurements, years or a table row."""
    groups = re.findall(r"\d+", number)
    has_decimal = re.search(r"(?<!\d)\d{1,3}\.\d{1,2}(?![\d.])", number)
    is_round_quantity = all(len(group) == 3 for group in groups[1:]) and groups[-1] == "000"
    if has_decimal or is_round_quantity or all(len(group) == 4 and group[:2] in {"19", "20"} for group in groups):
        return False
    digit_count, max_group_length = sum(map(len, groups)), max(map(len, groups))
    has_mixed_separators = len(set(re.findall(r"\D", number)) - {" "}) > 1
    if digit_count >= 8 and len(groups) >= digit_count - 1:
        # One digit in each box of a form, where one space may be lost. A row of scores has few distinct digits.
        return not has_mixed_separators and len(set(groups)) > 2
    is_long = digit_count >= 9 and len(groups) <= 7 and "/" not in number
    return max_group_length >= 7 or (is_long and (max_group_length >= 4 or has_mixed_separators))
