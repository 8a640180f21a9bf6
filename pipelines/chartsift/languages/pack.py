"""Language packs. A site's `rules` directory extends and overrides the built-in ones."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any, cast

from chartsift.errors import ChartsiftError
from chartsift.languages.concepts import CONCEPTS_FILE, read_concept_rules
from chartsift.languages.lexicon import Lexicon
from chartsift.languages.pack_files import (
    BUILT_IN_DIRECTORY,
    ENTITIES_FILE,
    FORMS_FILE,
    HANDOUTS_FILE,
    HEADINGS_FILE,
    ICD10_FILE,
    IDENTIFIERS_FILE,
    JOB_CONTEXT_FILE,
    PROFILE_FILE,
    PRONOUNS_FILE,
    REGISTER_FILE,
    TITLES_FILE,
    CueWords,
    JobTitle,
    Profile,
    read_job_titles,
    read_merged_model,
    read_rules,
)
from chartsift.languages.rules import Rule
from chartsift.text.sentences import Punctuation
from chartsift.text.tokenizer import fold_text


class LanguagePack:
    """One language's data, and everything compiled from it. Files are read on first use.

    `directories` are in order of precedence. `packs` maps language codes to the packs that this one may include.
    """

    def __init__(self, code: str, directories: Sequence[Path], packs: Mapping[str, LanguagePack]) -> None:
        self.code, self.directories, self._packs = code, directories, packs
        self.concept_rules: list[Rule] = []
        self._components: dict[Callable[[LanguagePack], Any], Any] = {}

    def get_component[Component](self, factory: Callable[[LanguagePack], Component]) -> Component:
        """Return `factory(self)`, built once for this pack. Later layers keep their patterns and tables here."""
        if factory not in self._components:
            self._components[factory] = factory(self)
        return cast(Component, self._components[factory])

    @cached_property
    def profile(self) -> Profile:
        paths = self._get_paths(PROFILE_FILE)
        profile = read_merged_model(paths, Profile, " ")
        if unknown_codes := set(profile.includes) - (set(self._packs) - {self.code}):
            raise ChartsiftError(f"{paths[0]}: includes {min(unknown_codes)!r}, which is not another language's code")
        return profile

    @cached_property
    def cues(self) -> CueWords:
        return read_merged_model(self._get_paths(IDENTIFIERS_FILE), CueWords, ",")

    @property
    def members(self) -> list[LanguagePack]:
        """This pack, followed by the packs that it includes."""
        return [self, *(self._packs[code] for code in self.profile.includes)]

    @cached_property
    def common_words(self) -> frozenset[str]:
        return self._get_profile_words("common_words")

    @cached_property
    def punctuation(self) -> Punctuation:
        return Punctuation(*map(self._get_profile_words, ("titles", "abbreviations", "unfinished")))

    @cached_property
    def rules(self) -> list[Rule]:
        paths = (path for directory in self.directories for path in sorted(directory.glob("*.y*ml")))
        other_files = {
            PROFILE_FILE,
            IDENTIFIERS_FILE,
            ENTITIES_FILE,
            FORMS_FILE,
            ICD10_FILE,
            HANDOUTS_FILE,
            HEADINGS_FILE,
            PRONOUNS_FILE,
            REGISTER_FILE,
            JOB_CONTEXT_FILE,
        }
        return [rule for path in paths if path.name not in other_files for rule in read_rules(path)]

    @cached_property
    def lexicon(self) -> Lexicon:
        rules = [rule for member in self.members for rule in member.rules]
        concept_rules = [rule for member in self.members for rule in member.concept_rules]
        return Lexicon(rules, self.profile.verb_last, concept_rules)

    @cached_property
    def form_lexicon(self) -> Lexicon:
        """The vocabulary of labels and answers. It is separate, because its terms mean something else in prose."""
        rules = [rule for member in self.members for rule in member._read_rule_file(FORMS_FILE)]
        return Lexicon(rules, self.profile.verb_last)

    @cached_property
    def handout_lexicon(self) -> Lexicon:
        """The vocabulary of handouts, guidelines and policies about substance use."""
        rules = [rule for member in self.members for rule in member._read_rule_file(HANDOUTS_FILE)]
        return Lexicon(rules, is_verb_final=False)

    @cached_property
    def entity_rules(self) -> list[Rule]:
        return self._read_rule_file(ENTITIES_FILE)

    @cached_property
    def pronoun_rules(self) -> list[Rule]:
        return self._read_rule_file(PRONOUNS_FILE)

    @cached_property
    def register_rules(self) -> list[Rule]:
        return self._read_rule_file(REGISTER_FILE)

    @cached_property
    def job_context_rules(self) -> list[Rule]:
        return self._read_rule_file(JOB_CONTEXT_FILE)

    @cached_property
    def heading_rules(self) -> list[Rule]:
        return self._read_rule_file(HEADINGS_FILE)

    @cached_property
    def icd10_rules(self) -> list[Rule]:
        return self._read_rule_file(ICD10_FILE)

    @cached_property
    def titles(self) -> list[JobTitle]:
        return [title for path in self._get_paths(TITLES_FILE) if path.exists() for title in read_job_titles(path)]

    def get_cue_words(self, key: str) -> list[str]:
        """Return the entries under `key` in the `identifiers.yaml` of all members, as written."""
        entries = (entry.strip() for member in self.members for entry in getattr(member.cues, key).split(","))
        return list(filter(None, entries))

    def _get_profile_words(self, key: str) -> frozenset[str]:
        return frozenset(word for member in self.members for word in fold_text(getattr(member.profile, key)).split())

    def _read_rule_file(self, file_name: str) -> list[Rule]:
        return [rule for path in self._get_paths(file_name) if path.exists() for rule in read_rules(path)]

    def _get_paths(self, file_name: str) -> list[Path]:
        return [directory / file_name for directory in self.directories]


def load_languages(site_directory: Path | None = None) -> dict[str, LanguagePack]:
    """Return the packs by language code.

    Each pack caches what it compiles. Without a `site_directory`, all callers share the same packs.
    """
    return _read_packs(site_directory) if site_directory else dict(_get_built_in_packs())


@cache
def _get_built_in_packs() -> dict[str, LanguagePack]:
    return _read_packs(None)


def _read_packs(site_directory: Path | None) -> dict[str, LanguagePack]:
    if site_directory and not site_directory.is_dir():
        raise ChartsiftError(f"the rules directory {site_directory} does not exist")
    directories: dict[str, list[Path]] = {}
    concept_paths = []
    for root in filter(None, (site_directory, BUILT_IN_DIRECTORY)):
        for path in sorted(root.iterdir()):
            if path.is_dir() and path.name.isalpha():
                directories.setdefault(path.name, []).append(path)
            elif path.name == CONCEPTS_FILE:
                concept_paths.append(path)
            elif path.suffix in {".yaml", ".yml", ".tsv"}:
                raise ChartsiftError(f"{path}: move it to a directory named after its language, such as {root / 'en'}")
    packs: dict[str, LanguagePack] = {}
    packs.update((code, LanguagePack(code, paths, packs)) for code, paths in sorted(directories.items()))
    for path in concept_paths:
        for language, rule in read_concept_rules(path, packs.keys()):
            packs[language].concept_rules.append(rule)
    return packs
