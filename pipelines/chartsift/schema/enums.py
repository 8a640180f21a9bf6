"""The values of the published tables' categorical columns. `docs/values.md` defines them."""

from enum import StrEnum, auto


class Sex(StrEnum):
    FEMALE = auto()
    MALE = auto()


class Experiencer(StrEnum):
    """The person whom a mention describes. The column is named `holder`."""

    PATIENT = auto()
    FAMILY = auto()
    CLINICIAN = auto()
    OTHER = auto()


class Assertion(StrEnum):
    PRESENT = auto()
    ABSENT = auto()
    POSSIBLE = auto()
    HYPOTHETICAL = auto()


class SmokingStatus(StrEnum):
    CURRENT = auto()
    FORMER = auto()
    NEVER = auto()
    NON_SMOKER = auto()
    EVER = auto()


class AlcoholStatus(StrEnum):
    CURRENT = auto()
    FORMER = auto()
    NEVER = auto()
    NON_DRINKER = auto()
    EVER = auto()


class Beverage(StrEnum):
    BEER = auto()
    CIDER = auto()
    WINE = auto()
    FORTIFIED_WINE = auto()
    SPIRITS = auto()
    LIQUEUR = auto()
    COCKTAIL = auto()
    SOJU = auto()
    RICE_WINE = auto()


class OccupationKind(StrEnum):
    PROFESSION = auto()
    EMPLOYMENT_STATUS = auto()
    ACTIVITY = auto()


class EmploymentStatus(StrEnum):
    EMPLOYED = auto()
    SELF_EMPLOYED = auto()
    UNEMPLOYED = auto()
    RETIRED = auto()
    STUDENT = auto()
    SICK_LEAVE = auto()
    DISABLED = auto()
    HOMEMAKER = auto()
    CARER = auto()
    HOMELESS = auto()
    INSTITUTIONALIZED = auto()


class IdentifierLabel(StrEnum):
    NAME = auto()
    DATE = auto()
    AGE = auto()
    LOCATION = auto()
    ORGANIZATION = auto()
    CONTACT = auto()
    ID = auto()


class DateOrder(StrEnum):
    """The values of the setting `date_order`."""

    DAY_FIRST = "dmy"
    MONTH_FIRST = "mdy"


class Factor(StrEnum):
    """Stroke and its risk factors."""

    HYPERTENSION = auto()
    DIABETES = auto()
    ATRIAL_FIBRILLATION = auto()
    ARRHYTHMIA = auto()
    STENOSIS = auto()
    ENCEPHALOPATHY = auto()
    DIZZINESS = auto()
    STROKE = auto()
    TIA = auto()
    DYSLIPIDEMIA = auto()
    HEART_FAILURE = auto()
    VASCULAR_DISEASE = auto()
    OBESITY = auto()


# The ICD-10 category of a mention that gives no subtype or site.
FACTOR_ICD10 = {
    Factor.HYPERTENSION: "I10",
    Factor.DIABETES: "E14",
    Factor.ATRIAL_FIBRILLATION: "I48",
    Factor.ARRHYTHMIA: "I49",
    Factor.STENOSIS: "I77",
    Factor.ENCEPHALOPATHY: "I67",
    Factor.DIZZINESS: "R42",
    Factor.STROKE: "I64",
    Factor.TIA: "G45",
    Factor.DYSLIPIDEMIA: "E78",
    Factor.HEART_FAILURE: "I50",
    Factor.VASCULAR_DISEASE: "I25",
    Factor.OBESITY: "E66",
}


class ConditionType(StrEnum):
    """The subtype of diabetes or of stroke."""

    TYPE_1 = "1"
    TYPE_2 = "2"
    ISCHEMIC = auto()
    HEMORRHAGIC = auto()


class Course(StrEnum):
    ACUTE = auto()
    PAST = auto()


class Vessel(StrEnum):
    INTERNAL_CAROTID = auto()
    COMMON_CAROTID = auto()
    EXTERNAL_CAROTID = auto()
    CAROTID = auto()
    VERTEBRAL = auto()
    BASILAR = auto()
    CEREBRAL = auto()
    BRACHIOCEPHALIC = auto()
    SUBCLAVIAN = auto()
    CORONARY = auto()
    AORTA = auto()
    RENAL = auto()
    MESENTERIC = auto()
    ILIAC = auto()
    FEMORAL = auto()
    LEG = auto()
    OTHER = auto()


class Side(StrEnum):
    LEFT = auto()
    RIGHT = auto()
    BILATERAL = auto()


class BodyRegion(StrEnum):
    FACE_AND_NECK = auto()
    TORSO = auto()
    UPPER_LIMB = auto()
    LOWER_LIMB = auto()


class Evolution(StrEnum):
    BLEEDING = auto()
    NO_IMPROVEMENT = auto()
    UNDER_A_YEAR = auto()
    OVER_A_YEAR = auto()


def get_values(enum_class: type[StrEnum]) -> tuple[str, ...]:
    """Return the members' values as plain strings, in definition order."""
    return tuple(member.value for member in enum_class)
