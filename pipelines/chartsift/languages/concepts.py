"""Concepts that are defined by terms alone: `concepts.yaml`, and the matching of its terms in a sentence."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from chartsift.errors import ChartsiftError
from chartsift.languages.meanings import Meaning
from chartsift.languages.pack_files import format_error, read_yaml
from chartsift.languages.rules import Rule, parse_rule
from chartsift.languages.tokens import AnnotatedToken, ConceptMention
from chartsift.schema.enums import Factor
from chartsift.schema.tables import ICD10_PATTERN
from chartsift.text.tokenizer import Token

CONCEPTS_FILE = "concepts.yaml"
_NAME = re.compile(r"[a-z][a-z0-9_]{0,49}")


class _ConceptSchema(BaseModel):
    """A term is a string, or a mapping with the keys of a pack's rule other than `means`."""

    model_config = ConfigDict(extra="forbid")

    icd10: str | None = Field(None, pattern=ICD10_PATTERN)
    terms: dict[str, list[str | dict[str, Any]]] = Field(min_length=1)
    ignore: dict[str, list[str | dict[str, Any]]] = {}


class ConceptRule(NamedTuple):
    """`rule.meaning.condition` is the concept's name."""

    language: str
    rule: Rule


def read_concept_rules(path: Path, language_codes: Collection[str]) -> list[ConceptRule]:
    concept_rules: list[ConceptRule] = []
    for name, fields in read_yaml(path, dict).items():
        try:
            concept_rules += _parse_concept(name, fields, language_codes)
        except ValueError as error:
            raise ChartsiftError(f"{path}, concept {name!r}: {format_error(error)}") from None
    return concept_rules


def _parse_concept(name: str, fields: object, language_codes: Collection[str]) -> Iterator[ConceptRule]:
    if not _NAME.fullmatch(name):
        raise ValueError("a name has up to 50 lower-case letters, digits and underscores, and starts with a letter")
    if name in Factor:
        raise ValueError(f"this is a built-in factor; add terms to it with a rule that means factor={name}")
    if not isinstance(fields, dict):
        raise ValueError("expected a mapping with `terms`, such as `terms: {en: [emphysema]}`")
    schema = _ConceptSchema.model_validate(fields)
    for is_ignored, entries_by_language in ((False, schema.terms), (True, schema.ignore)):
        meaning = Meaning(condition=name, icd10=schema.icd10, is_ignored=is_ignored)
        for language, entries in entries_by_language.items():
            if language not in language_codes:
                raise ValueError(f"unknown language {language!r}; expected one of {', '.join(language_codes)}")
            for entry in entries:
                rule_fields = {"terms": [entry]} if isinstance(entry, str) else entry
                # `means` can name only built-in factors, so the meaning is replaced after parsing.
                rule = parse_rule({**rule_fields, "means": "ignore"}, is_site_rule=False)
                yield ConceptRule(language, replace(rule, meaning=meaning, meaning_source=f"concept={name}"))


class ConceptMatch(NamedTuple):
    """`start` and `end` are token indexes."""

    start: int
    end: int
    meaning: Meaning


def select_concept_matches(candidates: Sequence[ConceptMatch]) -> list[ConceptMatch]:
    """Keep each concept's leftmost, longest matches, so that different concepts may overlap.

    A candidate that is ignored hides the matches within it: those of its own concept, or all if it names none.
    """
    ends: dict[str | None, int] = {}
    selected = []
    for match in sorted(candidates, key=lambda match: (match.start, -match.end, not match.meaning.is_ignored)):
        concept = match.meaning.condition
        if match.start >= ends.get(concept, 0) and match.end > ends.get(None, 0):
            ends[concept] = match.end
            selected += [] if match.meaning.is_ignored else [match]
    return selected


def find_host(
    match: ConceptMatch, tokens: Sequence[Token], annotated: Sequence[AnnotatedToken]
) -> AnnotatedToken | None:
    """Return the first mention in `annotated` that overlaps `match`."""
    first = bisect_right(annotated, tokens[match.start].start, key=lambda token: token.end)
    last = bisect_left(annotated, tokens[match.end - 1].end, key=lambda token: token.start)
    return next((token for token in annotated[first:last] if token.is_mention), None)


def attach_concept_mentions(
    matches: Sequence[ConceptMatch], tokens: Sequence[Token], annotated: Sequence[AnnotatedToken]
) -> None:
    for match in matches:
        if host := find_host(match, tokens, annotated):
            start, end = tokens[match.start].start, tokens[match.end - 1].end
            host.concept_mentions += (ConceptMention(start, end, match.meaning.condition or "", match.meaning.icd10),)
