"""The typed attributes that a rule assigns to its terms."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple, Self

from chartsift.schema.enums import (
    Beverage,
    BodyRegion,
    Course,
    EmploymentStatus,
    Evolution,
    Experiencer,
    Sex,
    Side,
    Vessel,
)


class Modifier(StrEnum):
    """The category of a context modifier, as in the ConText algorithm."""

    NEGATED = auto()
    NEVER = auto()
    POSSIBLE = auto()
    HYPOTHETICAL = auto()
    UNKNOWN = auto()
    HISTORICAL = auto()
    PAST = auto()
    STOPPED = auto()
    ATTEMPT = auto()
    CURRENT = auto()
    HISTORY_SECTION = auto()  # set by the section, never by a term


NEGATIONS = frozenset({Modifier.NEGATED, Modifier.NEVER})


class Direction(StrEnum):
    FORWARD = auto()
    BACKWARD = auto()
    BOTH = auto()


class Scope(StrEnum):
    WORD = auto()
    CLAUSE = auto()
    LIST = auto()


class Section(StrEnum):
    FAMILY = auto()
    HISTORY = auto()
    SOCIAL = auto()
    ADVICE = auto()
    NEGATED = auto()
    POSSIBLE = auto()
    SKIPPED = auto()
    ASSESSMENT = auto()
    OTHER = auto()


class Conjunction(StrEnum):
    AND = auto()
    OR = auto()


class Position(StrEnum):
    BEFORE = auto()
    AFTER = auto()


class SmokingProduct(StrEnum):
    TOBACCO = auto()
    CIGARETTE = auto()
    CIGAR = auto()
    PIPE = auto()
    WATERPIPE = auto()
    SMOKELESS = auto()
    VAPE = auto()
    CANNABIS = auto()
    SECOND_HAND = auto()


class Substance(StrEnum):
    """A substance that has a use status of its own."""

    SMOKED_TOBACCO = auto()
    SMOKELESS = auto()
    VAPE = auto()
    CANNABIS = auto()
    SECOND_HAND = auto()
    ALCOHOL = auto()
    OTHER = auto()


_SUBSTANCE_BY_PRODUCT = {
    product: Substance(product) if product in Substance else Substance.SMOKED_TOBACCO for product in SmokingProduct
}


class UseStatus(StrEnum):
    CURRENT = auto()
    PAST = auto()  # a verb in the past tense, which alone does not imply cessation
    FORMER = auto()
    NEVER = auto()
    NONE = auto()
    EVER = auto()


class UsePattern(StrEnum):
    DISORDER = auto()
    BINGE = auto()
    HEAVY = auto()


class Unit(StrEnum):
    CIGARETTE = auto()
    PACK = auto()
    PACK_YEAR = auto()
    DRINK = auto()
    BOTTLE = auto()
    VOLUME = auto()
    GRAM = auto()
    SESSION = auto()
    OTHER = auto()


# Units of lifetime exposure, which take no period.
CUMULATIVE_UNITS = frozenset({Unit.PACK_YEAR})
# Units that are also the product's name, so that the word alone is not an amount.
PRODUCT_UNITS = frozenset({Unit.CIGARETTE})
CONTAINED_UNITS = {Unit.PACK: Unit.CIGARETTE}


class Link(StrEnum):
    """A word that relates a number to a period, a point in time or another number."""

    RANGE = auto()
    EVERY = auto()
    AGO = auto()
    SINCE = auto()
    AGE = auto()
    UNTIL = auto()
    AFTER = auto()
    EQUALS = auto()
    OCCASION = auto()


class FieldType(StrEnum):
    """What the label of a form's field asks for."""

    STATUS = auto()
    LIFETIME = auto()  # "ever"
    RECENT = auto()  # "in the past year"
    AMOUNT = auto()
    OCCASION = auto()  # the usual amount on one occasion
    MAXIMUM = auto()  # the largest amount on one occasion
    FREQUENCY = auto()
    BINGE = auto()
    DURATION = auto()
    START = auto()
    QUIT = auto()
    LAST_USE = auto()
    COMMENT = auto()
    ANSWER = auto()  # introduces the answer to the preceding question
    SCORE = auto()
    ITEM = auto()  # "Q1"
    OTHER = auto()  # belongs to the form, but says nothing about use
    CORRECTION = auto()
    RECORD = auto()  # names or quotes another document, as in "the chart lists"
    KINSHIP = auto()  # the name of a table's column of relatives
    SYMPTOM = auto()  # a sign of a problem's activity, whose denial does not deny the problem
    HANDOUT = auto()  # the words of a handout's title, apart from its condition


class Marker(StrEnum):
    """A word that names the adjacent number."""

    STAGE = auto()
    GRADE = auto()
    RISK = auto()
    TYPE = auto()
    PERCENT = auto()
    LEVEL = auto()  # an abbreviation of either stage or grade


class Meaning(NamedTuple):
    """The attributes of a term. `_PACK_KEYS` gives each attribute's key in pack files."""

    # Mentions
    condition: str | None = None  # a `Factor`, the name of a concept, or `UNLISTED_CONDITION`
    smoking_product: SmokingProduct | None = None
    is_alcohol: bool = False
    variety: Beverage | None = None  # the variety of a substance, which determines its concentration
    status: UseStatus | None = None
    use_pattern: UsePattern | None = None
    is_verb: bool = False
    is_topic: bool = False
    is_other_substance: bool = False
    is_work: bool = False
    employment_status: EmploymentStatus | None = None
    is_ignored: bool = False
    is_filler: bool = False
    # Context
    modifier: Modifier | None = None
    direction: Direction | None = None  # None acts as FORWARD
    scope: Scope | None = None  # None acts as CLAUSE
    is_predicate: bool = False  # a backward modifier in a verb-final language; has no pack key
    is_affirmation: bool = False
    is_terminator: bool = False
    conjunction: Conjunction | None = None
    experiencer: Experiencer | None = None
    bystander_position: Position | None = None
    is_experiencer_link: bool = False
    is_ellipsis: bool = False
    sex: Sex | None = None
    section: Section | None = None
    # Quantities
    number: float | None = None
    unit: Unit | None = None
    multiplier: float | None = None
    milliliters: float | None = None
    grams: float | None = None
    duration_days: float | None = None
    period_days: float | None = None
    sessions_per_week: float | None = None
    link: Link | None = None
    is_vague_frequency: bool = False
    is_bound: bool = False
    is_partial_denial: bool = False
    # Forms
    field_type: FieldType | None = None
    # Attributes of conditions
    marker: Marker | None = None
    stage: float | None = None
    grade: float | None = None
    risk: float | None = None
    subtype: str | None = None
    needs_vessel: bool = False
    default_marker: Marker | None = None
    percent: float | None = None
    vessel: Vessel | None = None
    side: Side | None = None
    course: Course | None = None
    icd10: str | None = None
    # Attributes of site entities
    body_region: BodyRegion | None = None
    evolution: Evolution | None = None
    length_mm: float | None = None
    is_duration_marker: bool = False
    # A mention or a cue from a site's own rules, which the model does not overrule. It has no pack key.
    is_site_defined: bool = False

    @property
    def is_mention(self) -> bool:
        return bool(self.condition or self.smoking_product or self.is_alcohol or self.variety)

    @property
    def is_occupation_cue(self) -> bool:
        return bool(self.is_work or self.employment_status)

    @property
    def is_time_unit(self) -> bool:
        """True for "week" and for "weekly"."""
        return bool(self.duration_days or self.period_days)

    @property
    def is_frequency(self) -> bool:
        return bool(self.period_days or self.sessions_per_week is not None or self.is_vague_frequency)

    @property
    def states_use(self) -> bool:
        """True for a verb, a status word or a unit, which says more than the name of a substance does."""
        return bool(self.is_verb or self.status or self.unit)

    @property
    def names_other_person(self) -> bool:
        return self.experiencer not in (None, Experiencer.PATIENT)

    @property
    def substances(self) -> list[Substance]:
        """The tracked substances that the term names. "Toxic habits" names two."""
        substances = [_SUBSTANCE_BY_PRODUCT[self.smoking_product]] if self.smoking_product else []
        return [*substances, Substance.ALCOHOL] if self.is_alcohol or self.variety else substances

    @property
    def is_generic_substance(self) -> bool:
        """True if the term names a substance but no particular product, as "smokes" and "drinks" do."""
        return self.smoking_product is SmokingProduct.TOBACCO or (self.is_alcohol and not self.variety)

    def is_same_concept(self, other: Self) -> bool:
        """Return whether both terms name the same condition, or belong to the same table of substance use."""
        if self.condition or other.condition:
            return self.condition == other.condition
        return bool(self.smoking_product) == bool(other.smoking_product)

    def shares_substance(self, other: Self) -> bool:
        return bool((self.smoking_product and other.smoking_product) or (self.is_alcohol and other.is_alcohol))

    def to_substance_topic(self) -> Self:
        """Return the meaning of a bare topic word, such as "tobacco", for the same substances."""
        return type(self)(smoking_product=self.smoking_product, is_alcohol=self.is_alcohol, is_topic=True)

    def to_topic(self) -> Self:
        """Return the meaning of a bare topic word for the same concept. A variety stands for its substance."""
        is_alcohol = self.is_alcohol or not (self.condition or self.smoking_product)
        return self.to_substance_topic()._replace(condition=self.condition, is_alcohol=is_alcohol)


# The condition of a span that a model predicted and that no pack lists.
UNLISTED_CONDITION = "other"
MENTION_ATTRIBUTES = frozenset({"condition", "smoking_product", "is_alcohol", "variety"})

NO_MEANING = Meaning()
FILLER = Meaning(is_filler=True)
BOUND = Meaning(is_filler=True, is_bound=True)
IGNORED = Meaning(is_ignored=True)
TERMINATOR = Meaning(is_terminator=True)
AFFIRMATION = Meaning(is_affirmation=True)


class MeaningPattern(NamedTuple):
    """`<key>` or `<key=value>` in a rule's `needs` or `unless`."""

    attribute: str
    value: str | float | None  # None matches any value

    def matches(self, meaning: Meaning) -> bool:
        actual = getattr(meaning, self.attribute)
        return _is_set(actual) and self.value in (None, actual)


def merge_meanings(meanings: Sequence[Meaning]) -> Meaning:
    """Combine the attributes of `meanings`. The first value that is set takes precedence."""
    return Meaning._make(next(filter(_is_set, values), values[0]) for values in zip(*meanings, strict=True))


def _is_set(value: object) -> bool:
    return value is not None and value is not False
