"""Exclude candidate keywords that could identify a patient."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import replace

import numpy as np

from chartsift.languages.pack import load_languages
from chartsift.runner.pipeline import get_process_pipeline
from chartsift.schema.source_note import SourceNote
from chartsift.settings import Settings
from chartsift.text.normalizer import normalize_text, strip_rtf
from chartsift.text.sentences import split_sentences
from chartsift.training.corpora.normalization import FALLBACK_LANGUAGE
from chartsift.training.deidentification import RedactedNote, deidentify_notes
from chartsift.training.keywords.token_corpus import TokenCorpus, tokenize_words

_CHECKED_PATIENT_COUNT = 5
_MIN_UNMASKED_RATIO = 0.6


def get_plain_text(note: SourceNote) -> str:
    return normalize_text(strip_rtf(note.text))[0]


def select_safe_terms(
    terms: Collection[str], corpus: TokenCorpus, notes: Iterable[SourceNote], settings: Settings, min_patient_count: int
) -> set[str]:
    """Return the terms that occur for `min_patient_count` patients, and that de-identification mostly preserves.

    `notes` are the notes of `corpus`, in the same order.
    """
    max_patient_count = max(min_patient_count, _CHECKED_PATIENT_COUNT)
    contexts_by_term = _collect_contexts(_index_terms_by_note(terms, corpus), notes, settings, max_patient_count)
    contexts = [
        (term, context)
        for term, term_contexts in contexts_by_term.items()
        if len(term_contexts) >= min_patient_count
        for context in term_contexts.values()
    ]
    results = deidentify_notes((context for _, context in contexts), settings)
    unmasked_counts = Counter(
        term
        for (term, _), result in zip(contexts, results, strict=True)
        if isinstance(result, RedactedNote) and f" {term} " in _join_words(result.text)
    )
    return {
        term for term, count in unmasked_counts.items() if count > len(contexts_by_term[term]) * _MIN_UNMASKED_RATIO
    }


def _index_terms_by_note(terms: Collection[str], corpus: TokenCorpus) -> dict[int, list[str]]:
    term_ids = [term_id for term_id, term in enumerate(corpus.terms) if term in terms]
    terms_by_note = defaultdict(list)
    for chunk in corpus.iter_chunks():
        keys = (chunk.note_indexes * len(corpus.terms) + chunk.term_ids)[np.isin(chunk.term_ids, term_ids)]
        for key in np.unique(keys).tolist():
            note_index, term_id = divmod(key, len(corpus.terms))
            terms_by_note[note_index].append(corpus.terms[term_id])
    return terms_by_note


def _collect_contexts(
    terms_by_note: dict[int, list[str]], notes: Iterable[SourceNote], settings: Settings, max_patient_count: int
) -> dict[str, dict[str | int, SourceNote]]:
    """Return, by term and patient, a note that is cut down to its first sentence with the term."""
    detector, punctuation = get_process_pipeline(settings.nlp).detector, load_languages()[FALLBACK_LANGUAGE].punctuation
    contexts: dict[str, dict[str | int, SourceNote]] = defaultdict(dict)
    for note_index, note in enumerate(notes):
        patient_key = note.patient_id or note_index
        pending_terms = [
            term
            for term in terms_by_note.get(note_index, ())
            if patient_key not in contexts[term] and len(contexts[term]) < max_patient_count
        ]
        if not pending_terms:
            continue
        text = get_plain_text(note)
        language = note.language or settings.language or detector.detect(text)
        sentences = {
            text[start:end]: _join_words(text[start:end]) for start, end, _ in split_sentences(text, punctuation)
        }
        for term in pending_terms:
            context = next((sentence for sentence, words in sentences.items() if f" {term} " in words), "")
            contexts[term][patient_key] = replace(note, text=context, language=language)
    return contexts


def _join_words(text: str) -> str:
    """Surround every word with spaces, so that a substring test matches whole words."""
    return f" {' '.join(tokenize_words(text))} "
