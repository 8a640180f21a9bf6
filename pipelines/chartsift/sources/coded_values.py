"""Parse the `deleted` and `sex` columns. An ambiguous value is refused, never guessed."""

import re
from collections.abc import Iterable

from chartsift.errors import ChartsiftError
from chartsift.settings import Settings
from chartsift.sources.ids import parse_text

_TRUE_FLAGS = frozenset(
    {"1", "-1", "true", "t", "yes", "y", "x", "deleted"}
    | {"sí", "si", "sim", "s", "oui", "да", "예", "verdadero", "verdadeiro", "vrai", "истина"}
)
_FALSE_FLAGS = frozenset({"0", "false", "f", "no", "n", "não", "nao", "non", "нет", "아니오", "falso", "faux", "ложь"})
_ZERO_FRACTION = re.compile(r"[.,]0+$")
_DATE_YEAR = re.compile(r"(\d{4})[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](\d{4})")
# Outside this range, a time of deletion is a placeholder for "never": 0000, 1753, 1900, the Unix epoch, 2099, 9999.
_DELETION_YEARS = range(1971, 2099)

_FEMALE_CODES = {"f", "female", "woman", "mujer", "femenino", "feminino", "mulher", "femme", "féminin", "8532"}
_FEMALE_CODES |= {"ж", "жен", "женский", "여", "여자", "여성"}
_MALE_CODES = {"h", "v", "male", "man", "hombre", "varón", "masculino", "homem", "homme", "masculin", "8507"}
_MALE_CODES |= {"м", "муж", "мужской", "남", "남자", "남성"}
# Male beside F, and female (mujer, mulher) beside H or V (hombre, homem, varón).
_AMBIGUOUS_SEX_CODE = "m"
DECIDING_SEX_CODES = frozenset({"f", "h", "v"})


def parse_deleted_flag(value: str | None, settings: Settings) -> bool:
    if not value:
        return False
    flag = _ZERO_FRACTION.sub("", (parse_text(value) or "0").lower())
    if flag in _TRUE_FLAGS or flag in _FALSE_FLAGS:
        return flag in _TRUE_FLAGS
    if match := _DATE_YEAR.match(value.strip()):
        return int(match[1] or match[2]) in _DELETION_YEARS
    raise ChartsiftError(
        f"the source's column {settings.columns.get('deleted', 'deleted')} has a value that is not true or false; "
        "expected 1 or 0, true or false, yes or no, a time of deletion, or null"
    )


def normalize_sex_code(value: str | None) -> str:
    return _ZERO_FRACTION.sub("", (parse_text(value) or "").lower()) if value else ""


def infer_sex_codes(values: Iterable[str | None], settings: Settings) -> dict[str, str]:
    """Map normalised codes to `female` or `male`, given the distinct `values` of the column."""
    configured = {normalize_sex_code(code): str(sex) for code, sex in settings.sex_codes.items()}
    codes = set(map(normalize_sex_code, values))
    is_female = not codes.isdisjoint({"h", "v"})
    if is_female and {"f", _AMBIGUOUS_SEX_CODE} <= codes and _AMBIGUOUS_SEX_CODE not in configured:
        raise ChartsiftError(
            f"the source's column {settings.columns.get('sex', 'sex')} has M beside both F and H or V, so M is "
            'ambiguous; set `sex_codes`, such as {M = "male"}'
        )
    return {
        **dict.fromkeys(_FEMALE_CODES, "female"),
        **dict.fromkeys(_MALE_CODES, "male"),
        _AMBIGUOUS_SEX_CODE: "female" if is_female else "male",
        **configured,
    }
