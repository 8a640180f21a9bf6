"""A pack's rules, and their schema in YAML files."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from chartsift.languages.meaning_parser import parse_meaning, parse_meaning_pattern
from chartsift.languages.meanings import Meaning, MeaningPattern
from chartsift.text.matcher import TermMatcher
from chartsift.text.terms import Term, parse_terms

type WindowSide = Literal["before", "after", "around"]

_CLAUSE_END_REFERENCE = "<end>"


class _RuleSchema(BaseModel):
    model_config = ConfigDict(extra="forbid")

    means: str
    terms: list[str] = Field(min_length=1)
    needs: list[str] = []
    unless: list[str] = []
    within: int = Field(6, ge=1, le=40)
    look: WindowSide = "around"


@dataclass(frozen=True, slots=True)
class Constraint:
    """A rule's `needs` or `unless`. It is satisfied if any of its alternatives occurs near the rule's term."""

    matcher: TermMatcher[bool]
    patterns: tuple[MeaningPattern, ...]
    matches_clause_end: bool


@dataclass(frozen=True, slots=True)
class Rule:
    meaning: Meaning
    meaning_source: str  # the `means` key as written
    terms: Sequence[Term]
    required: Constraint | None
    excluded: Constraint | None
    window_size: int
    window_side: WindowSide
    is_site_rule: bool  # overrides the built-in meaning of its terms


def parse_rule(fields: object, is_site_rule: bool) -> Rule:
    """Validate one entry of a rule file. Raise ValueError if it is malformed."""
    schema = _RuleSchema.model_validate(fields)
    return Rule(
        meaning=parse_meaning(schema.means),
        meaning_source=schema.means,
        terms=_parse_patterns(schema.terms),
        required=_parse_constraint(schema.needs),
        excluded=_parse_constraint(schema.unless),
        window_size=schema.within,
        window_side=schema.look,
        is_site_rule=is_site_rule,
    )


def _parse_patterns(patterns: Sequence[str]) -> list[Term]:
    terms = []
    for pattern in patterns:
        try:
            terms += parse_terms(pattern)
        except ValueError as error:
            raise ValueError(f"term {pattern!r}: {error}") from None
    return terms


def _parse_constraint(entries: Sequence[str]) -> Constraint | None:
    if not entries:
        return None
    references = [entry for entry in entries if entry.startswith("<") and entry.endswith(">")]
    terms = _parse_patterns([entry for entry in entries if entry not in references])
    return Constraint(
        TermMatcher((term, True) for term in terms),
        tuple(parse_meaning_pattern(entry[1:-1]) for entry in references if entry != _CLAUSE_END_REFERENCE),
        _CLAUSE_END_REFERENCE in references,
    )
