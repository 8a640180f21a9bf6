"""Expand seed terms over a sample of a site's notes, and write the keyword table and the overlay."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from tqdm import tqdm

from chartsift.errors import ChartsiftError
from chartsift.io.atomic import atomic_write
from chartsift.io.csv_files import write_csv
from chartsift.languages.pack import LanguagePack
from chartsift.runner.pipeline import get_process_pipeline
from chartsift.schema.source_note import SourceNote
from chartsift.settings import Settings
from chartsift.training.keywords.candidates import Keyword, find_candidates
from chartsift.training.keywords.overlay import resolve_meaning, write_overlay
from chartsift.training.keywords.privacy import get_plain_text, select_safe_terms
from chartsift.training.keywords.token_corpus import TokenCorpus, tokenize_words
from chartsift.training.options import KeywordOptions
from chartsift.training.site_notes import sample_site_notes

# The header of keywords.csv, in the order of `Keyword`'s fields.
_TABLE_COLUMNS = ("term", "seed", "similarity", "lift", "uses")
_LANGUAGE_SAMPLE_SIZE = 200


@dataclass(frozen=True, slots=True)
class KeywordResult:
    keywords: list[Keyword]
    table_path: Path
    overlay_path: Path
    enabled_rule_count: int


def expand_keywords(settings: Settings, options: KeywordOptions, directory: Path) -> KeywordResult:
    # Maps each tokenised seed to the user's spelling.
    seed_terms = {" ".join(tokenize_words(term)): term for term in options.seed_terms}
    for term, spelling in seed_terms.items():
        if not 1 <= len(term.split()) <= 2:
            raise ChartsiftError(f"the seed term {spelling!r} has {len(term.split())} words; expected 1 or 2")
    with sample_site_notes(settings, options.sample) as notes:
        pack = _detect_main_pack(notes, settings)
        meanings = {term: resolve_meaning(spelling, options.meaning, pack) for term, spelling in seed_terms.items()}
        overlay_path, table_path = directory / pack.code / "keywords.yaml", directory / "keywords.csv"
        for path in (overlay_path, table_path):
            if path.exists():
                raise ChartsiftError(f"{path} exists and may have been reviewed; rename it, or change --to")
        texts = map(get_plain_text, tqdm(notes, desc="counting", unit="note", mininterval=5))
        corpus = TokenCorpus(texts, seed_terms, options.min_patient_count)
        candidates = find_candidates(corpus, seed_terms, options)
        candidate_terms = {keyword.term for keyword in candidates}
        safe_terms = select_safe_terms(candidate_terms, corpus, notes, settings, options.min_patient_count)
    keywords = [keyword for keyword in candidates if keyword.term in safe_terms or keyword.term in seed_terms]
    with atomic_write(table_path, "utf-8-sig") as file:
        write_csv(file, _TABLE_COLUMNS, keywords)
    return KeywordResult(keywords, table_path, overlay_path, write_overlay(overlay_path, keywords, meanings, pack))


def _detect_main_pack(notes: Iterable[SourceNote], settings: Settings) -> LanguagePack:
    detector = get_process_pipeline(settings.nlp).detector
    languages = (
        detector.resolve_name(name)
        if (name := settings.language or note.language)
        else detector.detect(get_plain_text(note))
        for note in islice(notes, _LANGUAGE_SAMPLE_SIZE)
    )
    if not (language_counts := Counter(filter(None, languages))):
        raise ChartsiftError("the source has no eligible note in a language that has a pack")
    [(language, _)] = language_counts.most_common(1)
    return get_process_pipeline(settings.nlp).packs[language]
