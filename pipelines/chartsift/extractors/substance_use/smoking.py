"""The substance-use strategy for smoking and related products."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import timedelta
from itertools import chain, groupby

from chartsift.extractors.base import NoteMetadata
from chartsift.extractors.substance_use.age import find_stated_age
from chartsift.extractors.substance_use.cessation_dates import iter_nearby_dates
from chartsift.extractors.substance_use.clauses import SubstanceTraits
from chartsift.extractors.substance_use.evidence import Evidence
from chartsift.extractors.substance_use.extractor import round_if_plausible
from chartsift.extractors.substance_use.reader import StatementsBySubstance
from chartsift.extractors.substance_use.statements import Statement
from chartsift.extractors.substance_use.summary import UseSummary, summarize_use
from chartsift.languages.meanings import NO_MEANING, SmokingProduct, Substance, Unit, UseStatus
from chartsift.nlp.document import Document
from chartsift.nlp.quantities import DAYS_PER_YEAR, Amount, Quantities
from chartsift.schema.enums import SmokingStatus
from chartsift.schema.findings import SmokingFinding
from chartsift.schema.tables import MAX_REPORTED_AGE, MAX_VALUES

_CIGARETTES_PER_PACK = 20
_CIGAR_OR_PIPE = frozenset({SmokingProduct.CIGAR, SmokingProduct.PIPE, SmokingProduct.WATERPIPE})


class SmokingStrategy:
    traits: Mapping[Substance, SubstanceTraits] = {
        Substance.SMOKED_TOBACCO: SubstanceTraits(
            spans_sentences=True, keeps_coordinated_verb=True, amount_in_advice_is_use=True, is_scored=True
        ),
        Substance.SMOKELESS: SubstanceTraits(captures_verb=True, keeps_coordinated_verb=True),
        Substance.VAPE: SubstanceTraits(captures_verb=True, keeps_coordinated_verb=True),
        Substance.CANNABIS: SubstanceTraits(
            captures_verb=True, keeps_coordinated_verb=True, distant_date_is_past_use=True
        ),
        Substance.SECOND_HAND: SubstanceTraits(keeps_coordinated_verb=True, is_exposure=True),
    }

    def build_finding(
        self, statements_by_substance: StatementsBySubstance, document: Document, metadata: NoteMetadata
    ) -> SmokingFinding | None:
        summary = summarize_use(statements_by_substance[Substance.SMOKED_TOBACCO], document)
        smokeless, vape, cannabis, second_hand = (
            _find_product_use(statements_by_substance[substance], document)
            for substance in (Substance.SMOKELESS, Substance.VAPE, Substance.CANNABIS, Substance.SECOND_HAND)
        )
        source = summary or smokeless or vape or cannabis or second_hand
        if not source:
            return None
        statements = summary.use_statements if summary else []
        age = find_stated_age(document) if statements else None
        rate = _select_value(map(_compute_daily_rate, statements), "cigarettes_per_day")
        is_former = summary and summary.status is UseStatus.FORMER
        quit_year, years_since_quit = (
            _date_cessation(statements, age, document, metadata) if is_former else (None, None)
        )
        note_year = metadata.note_date and (metadata.note_date + timedelta(metadata.calendar_offset)).year
        last_year = quit_year if is_former else note_year
        durations = [_compute_years(statement, age) for statement in statements]
        start_years = [
            statement.use.since_year for statement in statements if statement.evidence is not Evidence.FORMER
        ]
        durations += [max(0, last_year - year) for year in start_years if year and last_year]
        years = _select_value(durations, "years_smoked")
        stated_pack_years = [
            amount.value
            for statement in statements
            for amount in statement.use.amounts
            if amount.unit is Unit.PACK_YEAR
        ]
        return SmokingFinding(
            start=source.decisive.mention.start,
            end=source.decisive.mention.end,
            confidence=summary.confidence if summary else None,
            explanation=source.explanation,
            status=_to_smoking_status(summary.status) if summary else None,
            cigarettes_per_day=rate,
            years_smoked=years,
            pack_years=_select_value(
                stated_pack_years or [rate and years and rate / _CIGARETTES_PER_PACK * years], "pack_years"
            ),
            quit_year=quit_year,
            years_since_quit=years_since_quit,
            cigar_or_pipe=any(statement.mention.meaning.smoking_product in _CIGAR_OR_PIPE for statement in statements)
            or None,
            smokeless=_is_current(smokeless) if smokeless else None,
            vape=_is_current(vape) if vape else None,
            cannabis=_is_current(cannabis) if cannabis else None,
            second_hand=_is_current(second_hand) if second_hand else None,
        )


def _to_smoking_status(status: UseStatus) -> SmokingStatus:
    return SmokingStatus.NON_SMOKER if status is UseStatus.NONE else SmokingStatus(status)


def _select_value(values: Iterable[float | None], column: str) -> float | None:
    return round_if_plausible(next(filter(None, values), None), column)


def _date_cessation(
    statements: Sequence[Statement], age: float | None, document: Document, metadata: NoteMetadata
) -> tuple[int | None, float | None]:
    """Return the quit year and the years since quitting. Neither changes on the true 1 January."""
    note_date, offset = metadata.note_date, metadata.calendar_offset
    dated = [statement for statement in statements if statement.evidence in (Evidence.FORMER, Evidence.VALUE)]
    cessations = [statement.cessation for statement in dated]
    cessations += [Quantities(years=statement.use.years) for statement in dated if statement.use.is_closed_range]
    nearby = (date for statement in statements[:1] for date in iter_nearby_dates(statement, document))
    # A stated year takes precedence over one that is computed from the note's date.
    for cessation in chain(sorted(cessations, key=lambda cessation: not cessation.years), nearby):
        if cessation.years:
            year = max(cessation.years)
            if not note_date or year > note_date.year:
                return None if note_date else year, None
            # A forward offset rounds the years up, as if the patient had stopped on a keyed day of that year.
            years = (note_date + timedelta(offset % 365)).year - year
            return year, years if years <= MAX_VALUES["years_smoked"] else None
        days = None if cessation.is_time_bounded else cessation.days_ago or cessation.duration_days
        # With the age at cessation in the evidence, the year would reveal an age that is masked.
        if age and age < MAX_REPORTED_AGE and cessation.ages and not days:
            days = max(0, age - max(cessation.ages)) * DAYS_PER_YEAR
        if days and note_date and days < MAX_VALUES["years_smoked"] * DAYS_PER_YEAR and note_date.year > 1900:
            # The quit date must not follow the note. A year's difference leaves the day of the change as it is.
            offset -= 365 if offset > days else 0
            quit_date = note_date + timedelta(offset) - timedelta(days * 365.25 / DAYS_PER_YEAR)
            return quit_date.year, round(days / DAYS_PER_YEAR, 2)
    return None, None


def _compute_daily_rate(statement: Statement) -> float | None:
    use, meanings = statement.use, [token.meaning for token in statement.clause.tokens]
    has_period = use.period_days or use.sessions_per_week or any(amount.period_days for amount in use.amounts)
    if not has_period and any(meaning.is_vague_frequency for meaning in meanings):
        return None  # the amount is for an occasion, not for a day
    names_cigars = any(meaning.smoking_product in _CIGAR_OR_PIPE for meaning in meanings)
    amounts = [
        amount
        for amount in use.amounts
        if amount.unit in (Unit.CIGARETTE, Unit.PACK)
        or (amount.meaning is NO_MEANING and amount.period_days and not names_cigars)
    ]
    # "A cigarette" is no rate in "has not touched a cigarette", even where another amount has a period.
    counted = [amount for amount in amounts if amount.unit is not Unit.CIGARETTE or amount.value >= 2]
    amounts = counted or (amounts if has_period else [])
    rates = [_to_cigarettes_per_day(amount, use) for amount in amounts[:2]]
    if len(rates) == 2 and amounts[0].starts_range:
        return sum(rates) / 2 if rates[0] < rates[1] else rates[1]
    return rates[0] if rates else None


def _to_cigarettes_per_day(amount: Amount, use: Quantities) -> float:
    sessions_per_week = None if amount.period_days and amount.period_days > 1 else use.sessions_per_week
    active_day_ratio = sessions_per_week / 7 if sessions_per_week and sessions_per_week < 7 else 1
    cigarette_count = amount.value * (_CIGARETTES_PER_PACK if amount.unit is Unit.PACK else 1)
    return cigarette_count / (amount.period_days or use.period_days or 1) * active_day_ratio


def _compute_years(statement: Statement, age: float | None) -> float | None:
    use = statement.use
    if use.duration_days:
        return use.duration_days / DAYS_PER_YEAR if use.duration_days >= DAYS_PER_YEAR / 2 else None
    is_former = statement.evidence is Evidence.FORMER
    cessation = statement.cessation if is_former else Quantities()
    for endpoints in (use.years + cessation.years, use.ages + cessation.ages):
        if len(set(endpoints)) > 1:
            return float(max(endpoints) - min(endpoints))
    if age and use.ages and statement.evidence in (Evidence.IMPLIED, Evidence.CURRENT):
        return max(0, age - use.ages[0])
    return None


def _find_product_use(statements: Sequence[Statement], document: Document) -> UseSummary | None:
    """Any clause that reports current use takes precedence."""
    clauses = groupby(statements, lambda statement: id(statement.clause))
    summaries = filter(None, (summarize_use(list(group), document) for _, group in clauses))
    return max(
        (summary for summary in summaries if summary.status is not UseStatus.EVER), key=_is_current, default=None
    )


def _is_current(summary: UseSummary) -> bool:
    return summary.status is UseStatus.CURRENT
