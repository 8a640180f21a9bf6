"""The substance-use strategy for alcohol."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from chartsift.extractors.base import NoteMetadata
from chartsift.extractors.substance_use.clauses import Origin, SubstanceTraits
from chartsift.extractors.substance_use.evidence import Evidence
from chartsift.extractors.substance_use.extractor import round_if_plausible
from chartsift.extractors.substance_use.reader import StatementsBySubstance
from chartsift.extractors.substance_use.statements import Statement
from chartsift.extractors.substance_use.summary import summarize_use
from chartsift.languages.meanings import Substance, Unit, UsePattern, UseStatus
from chartsift.nlp.document import Document
from chartsift.nlp.quantities import Amount, Quantities
from chartsift.schema.enums import AlcoholStatus, Beverage, Sex
from chartsift.schema.findings import AlcoholFinding

_ETHANOL_DENSITY = 0.789  # grams per millilitre
_NIAAA_DRINK_GRAMS = 14
_RESTATEMENT_TOLERANCE = 0.35  # relative; the size of a glass varies
_HEAVY_DRINKS_PER_WEEK = {Sex.FEMALE: 8, Sex.MALE: 15}
_BINGE_DRINKS_PER_OCCASION = {Sex.FEMALE: 4, Sex.MALE: 5}


class _BeverageSpec(NamedTuple):
    ethanol_ratio: float  # by volume
    bottle_ml: float | None = None  # None if a bottle is one drink
    glass_ml: float | None = None  # None if a glass is the language's standard drink


_BEVERAGE_SPECS: dict[str | None, _BeverageSpec] = {
    Beverage.BEER: _BeverageSpec(0.05, None, 355),
    Beverage.CIDER: _BeverageSpec(0.05),
    Beverage.COCKTAIL: _BeverageSpec(0.10, None, 180),
    Beverage.WINE: _BeverageSpec(0.12, 750),
    Beverage.FORTIFIED_WINE: _BeverageSpec(0.18, 750),
    Beverage.LIQUEUR: _BeverageSpec(0.25, 700),
    Beverage.SPIRITS: _BeverageSpec(0.40, 700),
    Beverage.SOJU: _BeverageSpec(0.17, 360, 50),
    Beverage.RICE_WINE: _BeverageSpec(0.06, 750, 200),
}


@dataclass(frozen=True, slots=True)
class _Intake:
    drinks_per_week: float | None
    grams_per_week: float | None
    grams_per_occasion: float | None
    sessions_per_week: float | None


class AlcoholStrategy:
    traits: Mapping[Substance, SubstanceTraits] = {
        Substance.ALCOHOL: SubstanceTraits(spans_sentences=True, is_scored=True)
    }

    def build_finding(
        self, statements_by_substance: StatementsBySubstance, document: Document, metadata: NoteMetadata
    ) -> AlcoholFinding | None:
        summary = summarize_use(statements_by_substance[Substance.ALCOHOL], document)
        if not summary:
            return None
        statements = summary.use_statements
        if summary.status is UseStatus.CURRENT:
            statements = [statement for statement in statements if statement.evidence is not Evidence.FORMER]
        standard_drink_grams = document.pack.profile.standard_drink_grams
        intake = _select_intake(statements, standard_drink_grams)
        occasion_grams = (
            _convert_amount(amount, standard_drink_grams)[1]
            for statement in statements
            for amount in statement.use.occasion_amounts
        )
        grams_per_week = round_if_plausible(intake.grams_per_week, "grams_per_week")
        grams_per_occasion = round_if_plausible(
            max([intake.grams_per_occasion or 0, *occasion_grams]), "grams_per_week"
        )
        patterns = _find_stated_patterns(summary.statements)
        is_heavy = _reaches_limit(grams_per_week, _HEAVY_DRINKS_PER_WEEK, metadata.sex)
        is_binge = _reaches_limit(grams_per_occasion, _BINGE_DRINKS_PER_OCCASION, metadata.sex)
        beverages = (token.meaning.variety for statement in statements for token in statement.clause.tokens)
        return AlcoholFinding(
            start=summary.decisive.mention.start,
            end=summary.decisive.mention.end,
            confidence=summary.confidence,
            explanation=summary.explanation,
            status=AlcoholStatus.NON_DRINKER if summary.status is UseStatus.NONE else AlcoholStatus(summary.status),
            drinks_per_week=round_if_plausible(intake.drinks_per_week, "drinks_per_week"),
            grams_per_week=grams_per_week,
            sessions_per_week=round_if_plausible(intake.sessions_per_week, "sessions_per_week"),
            heavy=is_heavy if grams_per_week else patterns.get(UsePattern.HEAVY),
            binge=patterns.get(UsePattern.BINGE) if is_binge is None else patterns.get(UsePattern.BINGE) or is_binge,
            use_disorder=patterns.get(UsePattern.DISORDER),
            beverages=",".join(sorted(set(filter(None, beverages)))) or None,
        )


def _select_intake(statements: Sequence[Statement], standard_drink_grams: float) -> _Intake:
    """Use the first statement with a weekly total, or else combine an amount and a frequency from different ones."""
    uses = [statement.use for statement in statements]
    form_uses = (statement.use for statement in statements if statement.clause.origin is Origin.DETAIL)
    form_sessions = next((use.sessions_per_week for use in form_uses if use.sessions_per_week), None)
    for use in (*_merge_beverage_fields(statements), *uses):
        if not use.period_days and all(amount.period_days == 1 for amount in use.amounts):
            # "Days a week: 2" limits "Drinks a day: 3" to those days.
            use = replace(use, sessions_per_week=use.sessions_per_week or form_sessions)
        intake = _compute_intake(use, standard_drink_grams)
        if intake.grams_per_week or intake.drinks_per_week:
            return intake
    combined = Quantities(
        amounts=next((use.amounts for use in uses if use.amounts), []),
        period_days=next((use.period_days for use in uses if use.period_days), None),
        sessions_per_week=next((use.sessions_per_week for use in uses if use.sessions_per_week), None),
    )
    return _compute_intake(combined, standard_drink_grams)


def _merge_beverage_fields(statements: Sequence[Statement]) -> list[Quantities]:
    """Add up a form that has a rate for each beverage, unless it also has a total."""
    fields = [statement for statement in statements if statement.clause.origin is Origin.DETAIL]
    amounts = [amount for statement in fields for amount in statement.use.amounts if amount.period_days]
    varieties = {amount.variety for amount in amounts}
    is_itemized = len(varieties) == len(amounts) > 1 and None not in varieties
    return [Quantities(amounts)] if is_itemized and all(len(field.use.amounts) < 2 for field in fields) else []


def _find_stated_patterns(statements: Sequence[Statement]) -> dict[UsePattern, bool]:
    """Map each pattern that the note names to whether any of its mentions is affirmed."""
    patterns: dict[UsePattern, bool] = {}
    for clause in {id(statement.clause): statement.clause for statement in statements}.values():
        for sentence, index in clause.positions:
            pattern = sentence.tokens[index].meaning.use_pattern
            if pattern and not (context := sentence.get_context(index)).is_non_factual:
                patterns[pattern] = patterns.get(pattern) or not context.is_negated
    return patterns


def _compute_intake(use: Quantities, standard_drink_grams: float) -> _Intake:
    amounts = [amount for amount in use.amounts if amount.unit not in (Unit.PACK_YEAR, Unit.CIGARETTE, Unit.OTHER)]
    amounts = _drop_restated_volume(_resolve_range(amounts), standard_drink_grams)
    # A total in parentheses, in units or in grams restates the drinks next to it.
    ethanol_amounts = [amount for amount in amounts if amount.unit is Unit.GRAM and not amount.variety]
    drink_amounts = [amount for amount in amounts if amount not in ethanol_amounts]
    totals = [amount for amount in amounts if amount.unit is Unit.DRINK and amount.meaning.grams is not None]
    totals += [amount for amount in drink_amounts if amount.is_restatement and amount.period_days]
    counted = totals[:1] or [amount for amount in drink_amounts if not amount.is_restatement] or amounts
    weekly_drinks = weekly_grams = occasion_grams = 0.0
    for amount in counted:
        drinks, grams = _convert_amount(amount, standard_drink_grams)
        frequency = _compute_weekly_frequency(amount, use)
        weekly_drinks, weekly_grams = weekly_drinks + drinks * frequency, weekly_grams + grams * frequency
        if amount.sessions_per_week:
            occasion_grams = max(occasion_grams, grams)
        elif (amount.period_days or (1 if use.sessions_per_week else use.period_days) or 1) <= 1:
            occasion_grams += grams
        elif use.sessions_per_week and len(counted) <= 2:
            occasion_grams += grams * frequency / use.sessions_per_week
        elif drinks == 1 and len(counted) == 1:
            occasion_grams = grams  # one drink a week is one on each occasion
    for amount in ethanol_amounts[:1]:
        stated_grams = amount.value * (amount.meaning.grams or 1) * _compute_weekly_frequency(amount, use)
        weekly_grams = stated_grams or weekly_grams
    is_daily = 1 in (use.period_days, *(amount.period_days for amount in counted))
    sessions = use.sessions_per_week or (
        7 if is_daily else 7 / use.period_days if use.period_days and not amounts else None
    )
    return _Intake(weekly_drinks or None, weekly_grams or None, occasion_grams or None, sessions)


def _resolve_range(amounts: list[Amount]) -> list[Amount]:
    """In "from 6 beers a day to 2", the second amount replaces the first. An increasing range gives its midpoint."""
    if len(amounts) != 2 or not amounts[0].starts_range:
        return amounts
    first, second = amounts[0], replace(amounts[1], period_days=amounts[1].period_days or amounts[0].period_days)
    is_range = (
        first.meaning == second.meaning and first.period_days == second.period_days and first.value < second.value
    )
    return [replace(second, value=(first.value + second.value) / 2) if is_range else second]


def _drop_restated_volume(amounts: list[Amount], standard_drink_grams: float) -> list[Amount]:
    """In "a bottle of wine a night, about 5 glasses", the count of drinks restates the volume."""
    if len(amounts) != 2 or amounts[0].unit not in (Unit.BOTTLE, Unit.VOLUME) or amounts[1].unit is not Unit.DRINK:
        return amounts
    volume, count = amounts
    volume_drinks = _convert_amount(volume, standard_drink_grams)[0]
    is_similar = abs(volume_drinks - count.value) <= _RESTATEMENT_TOLERANCE * volume_drinks
    is_same_period = count.period_days in (None, volume.period_days)
    if is_similar and is_same_period and count.value > volume.value and count.variety == volume.variety:
        return [replace(count, period_days=volume.period_days, is_restatement=False)]
    return amounts


def _compute_weekly_frequency(amount: Amount, use: Quantities) -> float:
    if amount.sessions_per_week:
        return amount.sessions_per_week
    if use.sessions_per_week and (amount.period_days or 1) <= 1 and not (amount.period_days and len(use.amounts) > 1):
        return use.sessions_per_week
    period_days = amount.period_days or use.period_days
    return 7 / period_days if period_days else 0


def _convert_amount(amount: Amount, standard_drink_grams: float) -> tuple[float, float]:
    """Return `amount` in drinks and in grams of ethanol. Both are 0 for a volume of an unknown beverage."""
    meaning, beverage = amount.meaning, _BEVERAGE_SPECS.get(amount.variety)
    if amount.unit is Unit.GRAM:
        # "100 g of vodka" is the weight of the beverage, not of its ethanol.
        ratio = beverage.ethanol_ratio * _ETHANOL_DENSITY if beverage and beverage.ethanol_ratio >= 0.4 else 1
        grams = amount.value * (meaning.grams or 1) * ratio
    elif amount.unit is Unit.VOLUME or (amount.unit is Unit.BOTTLE and (not beverage or beverage.bottle_ml)):
        volume_ml = meaning.milliliters or (beverage and beverage.bottle_ml) or 0
        grams = amount.value * volume_ml * beverage.ethanol_ratio * _ETHANOL_DENSITY if beverage else 0
    else:
        volume_ml = meaning.milliliters or (beverage and beverage.glass_ml) or 0
        serving_grams = volume_ml * (beverage or _BEVERAGE_SPECS[Beverage.BEER]).ethanol_ratio * _ETHANOL_DENSITY
        return amount.value, amount.value * (meaning.grams or serving_grams or standard_drink_grams)
    return grams / standard_drink_grams, grams


def _reaches_limit(grams: float | None, drink_limits: Mapping[Sex, int], sex: Sex | None) -> bool | None:
    """Return None if `grams` is unknown, or if `sex` is unknown and the result depends on it."""
    if not grams:
        return None
    drinks = round(grams / _NIAAA_DRINK_GRAMS, 2)
    results = {drinks >= limit for limit_sex, limit in drink_limits.items() if sex in (limit_sex, None)}
    return results.pop() if len(results) == 1 else None
