"""Read and validate the files of a language pack."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from chartsift.errors import ChartsiftError
from chartsift.languages.rules import Rule, parse_rule

BUILT_IN_DIRECTORY = Path(__file__).parent
PROFILE_FILE = "language.yaml"
TITLES_FILE = "titles.tsv"
IDENTIFIERS_FILE = "identifiers.yaml"
ENTITIES_FILE = "entities.yaml"
ICD10_FILE = "icd10.yaml"
FORMS_FILE = "forms.yaml"
HANDOUTS_FILE = "handouts.yaml"
HEADINGS_FILE = "headings.yaml"
PRONOUNS_FILE = "pronouns.yaml"
REGISTER_FILE = "register.yaml"
JOB_CONTEXT_FILE = "job_context.yaml"
_SCALAR_KEYS = {"name", "standard_drink_grams", "day_first", "year_first", "head_first", "verb_last", "drops_subject"}


class Profile(BaseModel):
    """A pack's `language.yaml`. A word list is a space-separated string."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    name: str
    includes: list[str] = []
    standard_drink_grams: float = Field(gt=0)
    day_first: bool = True
    year_first: bool = False
    head_first: bool = True
    verb_last: bool = False
    drops_subject: bool = False
    common_words: str
    titles: str = ""
    abbreviations: str = ""
    unfinished: str = ""
    page_labels: str = ""


class CueWords(BaseModel):
    """A pack's `identifiers.yaml`. A word list is a comma-separated string."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    months: list[str] = Field([], max_length=12)
    regions: str = ""
    titles: str = ""
    name_labels: str = ""
    name_particles: str = ""
    id_labels: str = ""
    contact_labels: str = ""
    postcode_labels: str = ""
    address_labels: str = ""
    streets: str = ""
    organizations: str = ""
    date_links: str = ""
    years_old: str = ""
    age_labels: str = ""
    birth_labels: str = ""
    birth_suffixes: str = ""
    numerals: str = Field("", pattern=r"^(?:[^=,]*(?:=\s*[0-9]+\s*)?(?:,|$))*$")
    weekdays: str = ""
    month_parts: str = ""
    date_prepositions: str = ""
    street_suffixes: str = ""
    place_suffixes: str = ""
    dwellings: str = ""
    company_suffixes: str = ""
    employers: str = ""
    job_words: str = ""
    eponyms: str = ""
    eponym_heads: str = ""
    kept: str = ""
    ordinary_words: str = ""
    areas: str = ""
    note_types: str = ""


class JobTitle(NamedTuple):
    isco_code: str
    forms: tuple[str, ...]


def read_merged_model[Model: BaseModel](paths: Sequence[Path], model_class: type[Model], separator: str) -> Model:
    """Merge the existing files among `paths`, the first taking precedence. Word lists are joined with `separator`."""
    existing_paths = [path for path in paths if path.exists()]
    fields: dict[str, Any] = {}
    for path in reversed(existing_paths):
        for key, value in read_yaml(path, dict).items():
            is_word_list = isinstance(value, str) and isinstance(fields.get(key), str) and key not in _SCALAR_KEYS
            fields[key] = fields[key] + separator + value if is_word_list else value
    try:
        return model_class.model_validate(fields)
    except ValidationError as error:
        raise ChartsiftError(f"{(existing_paths or paths)[0]}: {format_error(error)}") from None


def read_rules(path: Path) -> Iterable[Rule]:
    """A built-in file is parsed once in a process. A site's file may change, so it is parsed on each call."""
    return _read_built_in_rules(path) if BUILT_IN_DIRECTORY in path.parents else _parse_rules(path, is_site_rule=True)


@cache
def _read_built_in_rules(path: Path) -> tuple[Rule, ...]:
    return tuple(_parse_rules(path, is_site_rule=False))


def _parse_rules(path: Path, is_site_rule: bool) -> Iterator[Rule]:
    for rule_number, fields in enumerate(read_yaml(path, list), 1):
        try:
            yield parse_rule(fields, is_site_rule)
        except ValueError as error:
            meaning = f" ({fields['means']})" if isinstance(fields, dict) and "means" in fields else ""
            raise ChartsiftError(f"{path}, rule {rule_number}{meaning}: {format_error(error)}") from None


def read_job_titles(path: Path) -> Iterator[JobTitle]:
    for line_number, line in enumerate(_read_text(path).splitlines(), 1):
        code, _, titles = line.strip().partition("\t")
        if code and not (code.isdecimal() and len(code) <= 4 and titles):
            raise ChartsiftError(f"{path}, line {line_number}: expected an ISCO-08 code, a tab and titles")
        yield from (JobTitle(code, tuple(title.strip().split("/"))) for title in titles.split("|") if title.strip())


def _read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise ChartsiftError(f"{path}: not UTF-8; save it as UTF-8") from None


def read_yaml(path: Path, expected_type: type) -> Any:
    try:
        # The base loader keeps `no`, `on` and `2` as strings.
        content = yaml.load(_read_text(path), yaml.CBaseLoader) or expected_type()
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", "invalid YAML")
        raise ChartsiftError(f"{path}{f', line {mark.line + 1}' if mark else ''}: {problem}") from None
    if not isinstance(content, expected_type):
        raise ChartsiftError(f"{path}: expected {'a list of rules' if expected_type is list else 'a mapping'}")
    return content


def format_error(error: ValueError) -> str:
    if isinstance(error, ValidationError):
        first_error = error.errors()[0]
        return f"{'.'.join(map(str, first_error['loc']))}: {first_error['msg']}"
    return str(error)
