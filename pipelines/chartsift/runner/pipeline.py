"""The NLP stages, with the language packs and models that they need."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, cast

import pyarrow as pa

from chartsift.deid.analyzer import Analyzer
from chartsift.deid.calibrator import load_calibrator
from chartsift.deid.note_types import NoteTypeFilter
from chartsift.deid.word_features import IDENTIFIER_DECODING_POLICY
from chartsift.errors import ChartsiftError, sanitize_errors
from chartsift.extractors.occupation_spans import OCCUPATION_DECODING_POLICY
from chartsift.extractors.occupations import OccupationExtractor
from chartsift.languages.detection import LanguageDetector
from chartsift.languages.pack import LanguagePack, load_languages
from chartsift.languages.pack_files import BUILT_IN_DIRECTORY
from chartsift.memory import pause_garbage_collection
from chartsift.models.common_words import CommonWords
from chartsift.models.esco_coder import EscoCoder
from chartsift.models.labels import EXPERIENCER, IDENTIFIER, KIND, parse_label_groups
from chartsift.models.ngrams import SHIPPED_MODEL_DIRECTORY
from chartsift.models.occupation_coder import OccupationCoder
from chartsift.models.prediction_cache import CachedTagger
from chartsift.models.sentence_filter import SentenceFilter
from chartsift.models.site.entity_models import load_entity_model
from chartsift.models.site.note_classifier import NoteClassifier
from chartsift.models.site.storage import PRIORITY, read_card
from chartsift.models.tagger import Tagger
from chartsift.models.token_classifier import TokenClassifier
from chartsift.schema.records import STAGE_CODECS, RecordCodec
from chartsift.settings import NlpSettings
from chartsift.stages.derive import DeriveStage
from chartsift.stages.documents import DocumentCache
from chartsift.stages.prepare import PrepareStage
from chartsift.stages.tag import TaggingModels, TagStage

STAGES = ("prepare", "tag", "derive")


class ComponentCache:
    """Holds loaded packs and models. Pipelines that share a cache share whatever their settings have in common."""

    def __init__(self) -> None:
        self._components: dict[Hashable, Any] = {}

    def load[*Arguments, Component](
        self, factory: Callable[[*Arguments], Component], *arguments: *Arguments
    ) -> Component:
        """Return `factory(*arguments)`, calling it only the first time."""
        key = (factory, *arguments)
        if key not in self._components:
            self._components[key] = factory(*arguments)
        return cast(Component, self._components[key])


class Pipeline:
    """Loads each component on first use, so that a process that runs one stage loads only what that stage needs."""

    def __init__(self, settings: NlpSettings, cache: ComponentCache | None = None) -> None:
        self.settings, self._cache = settings, cache or ComponentCache()
        self._documents = DocumentCache()

    @property
    def packs(self) -> dict[str, LanguagePack]:
        return self._cache.load(load_languages, self.settings.rules)

    @property
    def detector(self) -> LanguageDetector:
        return self._cache.load(_create_detector, *self.packs.values())

    @cached_property
    def prepare(self) -> PrepareStage:
        return PrepareStage(
            self.settings, self.detector, self.get_analyzer, self._cache.load(SentenceFilter), self._documents
        )

    @cached_property
    def tag(self) -> TagStage:
        return TagStage(self.packs, self.load_models, has_priority_model=bool(self.settings.priority_model))

    @cached_property
    def derive(self) -> DeriveStage:
        load = self._cache.load
        sentence_filter = load(SentenceFilter) if self.settings.gate else None
        esco_coder = load(_load_esco_coder, self.settings.esco_files)
        return DeriveStage(
            self.settings,
            self.get_analyzer,
            OccupationExtractor(load(OccupationCoder), esco_coder, sentence_filter),
            self._documents,
        )

    def get_analyzer(self, language: str) -> Analyzer:
        load, packs = self._cache.load, self.packs
        common_words = load(CommonWords)
        note_type_filter = load(NoteTypeFilter, common_words, *packs.values())
        return load(
            Analyzer, packs[language], common_words, note_type_filter, load(load_calibrator, self.settings.model)
        )

    def load_models(self) -> TaggingModels:
        settings, load = self.settings, self._cache.load
        options = settings.inference_options
        tagger_options = (*options, (IDENTIFIER_DECODING_POLICY, OCCUPATION_DECODING_POLICY))
        classifier = load(TokenClassifier, settings.model or str(SHIPPED_MODEL_DIRECTORY), *tagger_options)
        if {KIND, EXPERIENCER, IDENTIFIER} - parse_label_groups(classifier.backend.labels).keys():
            raise ChartsiftError(
                f"the model {settings.model} lacks the kind, holder and identifier labels; "
                "name it under `entity_models`"
            )
        entity_models = {
            name: load(load_entity_model, model, *options) for name, model in settings.entity_models.items()
        }
        priority_model = load(NoteClassifier, settings.priority_model, *options) if settings.priority_model else None
        tagger = load(Tagger, classifier)
        return TaggingModels(tagger, load(CachedTagger, tagger), entity_models, priority_model)

    def validate(self) -> None:
        """Raise `ChartsiftError` for invalid rules, ESCO files or settings, before any note is processed."""
        settings = self.settings
        for pack in self.packs.values():
            if any(BUILT_IN_DIRECTORY not in directory.parents for directory in pack.directories):
                _ = pack.profile, pack.rules, pack.entity_rules, pack.titles, pack.cues, pack.job_context_rules
                _ = pack.form_lexicon, pack.heading_rules, pack.icd10_rules, pack.pronoun_rules, pack.register_rules
                _ = pack.handout_lexicon
        self._cache.load(_load_esco_coder, settings.esco_files)
        self._cache.load(load_calibrator, settings.model)
        if settings.priority_model and read_card(settings.priority_model)["method"] != PRIORITY:
            raise ChartsiftError(
                "setting priority_model: not a directory that `chartsift train --method priority` wrote"
            )
        if settings.language and not self.detector.resolve_name(settings.language):
            raise ChartsiftError(f"setting language: there is no pack for it; use one of {', '.join(self.packs)}")

    def run(self, batches: Iterable[pa.RecordBatch], stages: Sequence[str] = STAGES) -> Iterator[pa.RecordBatch]:
        """Apply consecutive `stages`. `get_stage_codecs(stages)` gives the input and output schemas."""
        input_codec, output_codec = get_stage_codecs(stages)
        with sanitize_errors(" and ".join(stages)):
            for batch in batches:
                with pause_garbage_collection():
                    notes = input_codec.decode(batch)
                    for stage_name in stages:
                        notes = getattr(self, stage_name)(notes)
                    output_batch = output_codec.encode(notes)
                yield output_batch


def get_stage_codecs(stages: Sequence[str]) -> tuple[RecordCodec[Any], RecordCodec[Any]]:
    """Return the codecs of the input and of the output of consecutive `stages`."""
    stage_names = list(STAGE_CODECS)
    return STAGE_CODECS[stage_names[stage_names.index(stages[0]) - 1]], STAGE_CODECS[stages[-1]]


def _create_detector(*packs: LanguagePack) -> LanguageDetector:
    return LanguageDetector({pack.code: pack for pack in packs})


def _load_esco_coder(paths: tuple[Path, ...]) -> EscoCoder:
    if not paths:
        return EscoCoder(())
    # The file readers need packages that a GPU host may lack.
    from chartsift.sources.esco import read_esco_titles

    return EscoCoder(read_esco_titles(paths))


# Spark reuses a Python worker for many tasks, so each worker loads a model once.
_PROCESS_CACHE = ComponentCache()


def get_process_pipeline(settings: NlpSettings) -> Pipeline:
    """Return a pipeline whose components stay loaded for the life of this process."""
    return Pipeline(settings, _PROCESS_CACHE)


def run_stages(
    batches: Iterable[pa.RecordBatch], settings: NlpSettings, stages: Sequence[str] = STAGES
) -> Iterator[pa.RecordBatch]:
    return get_process_pipeline(settings).run(batches, stages)
