"""Read the fields of a form that hold an amount, a frequency, a duration or a date."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from chartsift.extractors.substance_use.cessation import MIN_CESSATION_DAYS
from chartsift.extractors.substance_use.evidence import Evidence
from chartsift.languages.meanings import NO_MEANING, FieldType, Link, Meaning, Modifier, Unit, UsePattern
from chartsift.languages.tokens import AnnotatedToken
from chartsift.nlp.document import Document
from chartsift.nlp.fields import create_token_after
from chartsift.nlp.form_answers import Answer
from chartsift.nlp.form_fields import FormField
from chartsift.nlp.numbers import CALENDAR_YEARS, DATE_TEXT, merge_numbers
from chartsift.nlp.quantities import DAYS_PER_YEAR, Amount, Quantities, parse_quantities

# In order of precedence: "How often do you have six or more drinks on one occasion?" is about binges.
_TYPE_PRECEDENCE = (
    FieldType.BINGE,
    FieldType.QUIT,
    FieldType.LAST_USE,
    FieldType.START,
    FieldType.MAXIMUM,
    FieldType.FREQUENCY,
    FieldType.OCCASION,
    FieldType.DURATION,
    FieldType.AMOUNT,
    FieldType.SCORE,
)
MEASURE_TYPES = frozenset(_TYPE_PRECEDENCE)
_AUDIT_ITEM_TYPES: dict[float | None, FieldType] = {1: FieldType.FREQUENCY, 2: FieldType.OCCASION, 3: FieldType.BINGE}
# What 0 to 4 points stand for: sessions a week, drinks on one occasion, and whether there are binges.
_AUDIT_POINT_VALUES = {
    FieldType.FREQUENCY: (0, 7 / 30.4, 3 * 7 / 30.4, 2.5, 4),
    FieldType.OCCASION: (1.5, 3.5, 5.5, 8, 10),
    FieldType.BINGE: (0, 1, 1, 1, 1),
}
_MIN_UNITLESS_CIGARETTES = 3  # a smaller number may count packs
_MAX_AGE = 110


@dataclass(frozen=True, slots=True)
class Measure:
    evidence: Evidence
    use: Quantities = field(default_factory=Quantities)
    cessation: Quantities = field(default_factory=Quantities)
    # For a pattern of use: the meaning of the mention, and whether it is affirmed.
    meaning: Meaning | None = None
    answer: bool | None = None


def asks_cessation_date(field: FormField) -> bool:
    """As in "In what year did you stop? 2005", whatever the wording."""
    modifiers = {token.meaning.modifier for token in field.label}
    has_number = any(token.number is not None for token in field.answer[:2])
    has_amount = any(token.meaning.unit for token in (*field.label, *field.answer))
    return Modifier.STOPPED in modifiers and Modifier.ATTEMPT not in modifiers and has_number and not has_amount


def find_measure_type(field: FormField, is_questionnaire: bool) -> FieldType | None:
    types, meanings = field.types, [token.meaning for token in field.label]
    if FieldType.OTHER in types:
        return None
    if any(meaning.unit is Unit.PACK_YEAR for meaning in meanings):
        return FieldType.AMOUNT
    if is_questionnaire and types <= {FieldType.ITEM, FieldType.SCORE, FieldType.AMOUNT}:
        item = next((term.meaning.number for term in field.terms if term.meaning.field_type is FieldType.ITEM), None)
        if item in _AUDIT_ITEM_TYPES:
            return _AUDIT_ITEM_TYPES[item]
    is_before_cessation = any(meaning.link is Link.UNTIL for meaning in meanings)
    if asks_cessation_date(field) and FieldType.LAST_USE not in types and not is_before_cessation:
        return FieldType.QUIT
    if types <= {FieldType.AMOUNT, FieldType.STATUS, FieldType.RECENT} and _counts_days(meanings):
        return FieldType.FREQUENCY
    if measure_type := next((other for other in _TYPE_PRECEDENCE if other in types), None):
        return measure_type
    has_measure = any(meaning.unit or meaning.period_days or meaning.link is Link.EVERY for meaning in meanings)
    is_rate = has_measure or (any(token.text == "/" for token in field.label) and _find_period(field))
    return FieldType.AMOUNT if is_rate and not types & {FieldType.LIFETIME, FieldType.RECENT} else None


def _counts_days(meanings: Sequence[Meaning]) -> bool:
    """As the label "Days a week with alcohol" does."""
    durations = [meaning.duration_days or meaning.period_days for meaning in meanings if meaning.is_time_unit]
    return sorted(filter(None, durations)) == [1, 7] and not any(meaning.unit for meaning in meanings)


def read_measure(
    document: Document,
    field: FormField,
    measure_type: FieldType,
    tokens: Sequence[AnnotatedToken],
    answer: Answer | None,
    topic: AnnotatedToken,
    variety: str | None,
) -> Measure | None:
    """Return None if the answer in `tokens` is not a value of `measure_type`."""
    is_alcohol = topic.meaning.is_alcohol
    if len(tokens) > 1 and tokens[0].number is not None and tokens[1].text == "(":
        tokens = tokens[:1]  # "2 (1 drink = 0.6 oz)"
    tokens = document.rewrite_tokens([replace(token) for token in tokens])
    values = parse_quantities(tokens)
    is_date = measure_type in {FieldType.START, FieldType.QUIT, FieldType.LAST_USE}
    numbers = (token.number for token in merge_numbers(tokens) if is_date or token.text != DATE_TEXT)
    number = next((number for number in numbers if number is not None), None)
    if (points := _find_audit_value(field, measure_type)) is not None:
        values, number = Quantities(sessions_per_week=points if measure_type is FieldType.FREQUENCY else None), points
    match measure_type:
        case FieldType.BINGE if is_alcohol:
            has_binges = answer not in {Answer.NO, Answer.NEVER} and number != 0
            has_frequency = values.sessions_per_week or any(
                token.meaning.is_frequency or token.meaning.unit is Unit.SESSION for token in tokens
            )
            if has_binges and not (answer or number or has_frequency or values.period_days):
                return None
            meaning = topic.meaning._replace(use_pattern=UsePattern.BINGE)
            return Measure(Evidence.IMPLIED if has_binges else Evidence.VALUE, meaning=meaning, answer=has_binges)
        case FieldType.QUIT | FieldType.LAST_USE if number:
            cessation = _read_cessation(field, tokens, number)
            if measure_type is FieldType.LAST_USE:
                return Measure(_classify_last_use(field, cessation), cessation=cessation)
            is_recent = 0 < (cessation.days_ago or 0) < MIN_CESSATION_DAYS
            return Measure(Evidence.CURRENT if is_recent else Evidence.FORMER, cessation=cessation)
        case FieldType.START if number in CALENDAR_YEARS:
            return Measure(Evidence.VALUE, Quantities(since_year=int(number or 0)))
        case FieldType.DURATION if number and number < _MAX_AGE and not (values.amounts or values.ages):
            return Measure(Evidence.EVER, Quantities(duration_days=values.duration_days or number * DAYS_PER_YEAR))
        case FieldType.SCORE if is_alcohol and number is not None and len(field.answer) < 8:
            is_consumption_score = any(term.meaning.is_alcohol and term.meaning.field_type for term in field.terms)
            return Measure(Evidence.LISTED if number else Evidence.NONE) if is_consumption_score else None
        case FieldType.FREQUENCY if number is not None:
            return _read_frequency(field, values, number)
        case FieldType.AMOUNT | FieldType.OCCASION | FieldType.MAXIMUM if number is not None or values.amounts:
            if not any(token.meaning.modifier or token.meaning.status for token in tokens):
                return _read_amount(field, measure_type, values, number, is_alcohol, variety)
    return None


def _find_audit_value(field: FormField, measure_type: FieldType) -> float | None:
    """Return what the points stand for in an item that has only a number as its label: "Q2: 3"."""
    points, *rest = field.answer
    is_bare_item = FieldType.ITEM in field.types and field.types <= {FieldType.ITEM, FieldType.SCORE}
    if is_bare_item and points.number in range(5) and (not rest or rest[0].text in {*"(,;."} or rest[0].is_plain):
        values = _AUDIT_POINT_VALUES.get(measure_type)
        return values[int(points.number or 0)] if values else None
    return None


def _find_period(field: FormField) -> float | None:
    """Return the longest period in a label such as "Drinks per week" or "Days per week"."""
    meanings = (token.meaning for token in field.label)
    periods = (meaning.period_days or meaning.duration_days for meaning in meanings)
    is_recent = FieldType.RECENT in field.types
    return max((days for days in periods if days and days < (30 if is_recent else DAYS_PER_YEAR)), default=None)


def _read_cessation(field: FormField, tokens: Sequence[AnnotatedToken], number: float) -> Quantities:
    cessation = parse_quantities(
        [create_token_after(field.label[-1], ":", Meaning(modifier=Modifier.STOPPED)), *tokens]
    )
    if any(token.meaning.link is Link.AGE for token in (*field.label, *field.terms)) and not cessation.years:
        return Quantities(ages=[number])
    if not (cessation.years or cessation.ages or cessation.days_ago or cessation.duration_days):
        # "Years since quitting: 8.2". A number with no unit anywhere may be a two-digit year.
        units = (term.meaning.duration_days for term in field.terms)
        cessation.days_ago = next((number * days for days in units if days), None)
    return cessation


def _classify_last_use(field: FormField, cessation: Quantities) -> Evidence:
    """A year with no day is rarely the current one. The date of an attempt to stop implies nothing."""
    if any(
        token.meaning.modifier in (Modifier.ATTEMPT, Modifier.STOPPED) and not token.is_mention for token in field.label
    ):
        return Evidence.VALUE
    if 0 < (cessation.days_ago or 0) < MIN_CESSATION_DAYS:
        return Evidence.IMPLIED
    numbers = [token.number for token in field.answer if token.number is not None]
    is_distant = (cessation.days_ago or 0) >= DAYS_PER_YEAR or (len(numbers) == 1 and numbers[0] in CALENDAR_YEARS)
    return Evidence.FORMER if is_distant else Evidence.VALUE


def _read_frequency(field: FormField, values: Quantities, number: float) -> Measure | None:
    if not number:
        return Measure(Evidence.NONE)
    if values.period_days and [amount.meaning for amount in values.amounts] == [NO_MEANING]:
        values = Quantities(sessions_per_week=number * 7 / values.period_days)  # "2-3 a week"
    if not (values.sessions_per_week or values.period_days or values.amounts) and (period_days := _find_period(field)):
        values = Quantities(sessions_per_week=number * 7 / period_days)
    return Measure(Evidence.IMPLIED, values) if values.sessions_per_week or values.period_days else None


def _read_amount(
    field: FormField,
    measure_type: FieldType,
    values: Quantities,
    number: float | None,
    is_alcohol: bool,
    variety: str | None,
) -> Measure | None:
    units = [token.meaning for token in field.label if token.meaning.unit]
    if measure_type is not FieldType.AMOUNT:
        units = [unit for unit in units if unit.unit is not Unit.SESSION]
    if any(unit.unit in {Unit.OTHER, Unit.SESSION} for unit in units[:1]):
        return _read_frequency(field, values, number or 0) if units[0].unit is Unit.SESSION else None
    unit = next((unit for unit in units if unit.unit is Unit.PACK_YEAR), units[0] if units else NO_MEANING)
    if not values.amounts:
        if number is None or values.duration_days or values.years or values.sessions_per_week:
            return None
        values.amounts = [Amount(number, NO_MEANING, field.answer[0].start, False)]
    for amount in values.amounts:
        if amount.meaning is NO_MEANING:
            if (
                unit is NO_MEANING
                and not is_alcohol
                and 0 < amount.value < _MIN_UNITLESS_CIGARETTES
                and not amount.period_days
            ):
                return Measure(Evidence.IMPLIED)
            amount.meaning = (
                unit if unit is not NO_MEANING else Meaning(unit=Unit.DRINK if is_alcohol else Unit.CIGARETTE)
            )
        amount.variety = amount.variety or unit.variety or variety
        if measure_type is FieldType.AMOUNT and not amount.is_cumulative:
            amount.period_days = amount.period_days or _find_period(field)
    if not any(amount.value for amount in values.amounts):
        return Measure(Evidence.NONE if measure_type is FieldType.AMOUNT else Evidence.VALUE)
    if measure_type is FieldType.MAXIMUM:
        return Measure(Evidence.IMPLIED, Quantities(occasion_amounts=values.amounts))
    if measure_type is FieldType.OCCASION and is_alcohol:
        values.occasion_amounts = [amount for amount in values.amounts if (amount.period_days or 1) <= 1]
    return Measure(
        Evidence.EVER if all(amount.is_cumulative for amount in values.amounts) else Evidence.IMPLIED, values
    )
