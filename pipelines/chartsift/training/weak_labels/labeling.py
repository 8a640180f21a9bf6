"""Label a sample of a site's notes sentence by sentence, and write it as a training corpus."""

import json
import random
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from chartsift.errors import ChartsiftError
from chartsift.io.atomic import atomic_write
from chartsift.languages.pack import load_languages
from chartsift.settings import Settings
from chartsift.text.sentences import split_sentences
from chartsift.text.spans import Span
from chartsift.training.deidentification import RedactedNote, deidentify_notes
from chartsift.training.options import LabelOptions, SampleOptions
from chartsift.training.site_notes import sample_site_notes
from chartsift.training.weak_labels.answer_cache import query_model
from chartsift.training.weak_labels.llm import LanguageModel, NoAnswer
from chartsift.training.weak_labels.matching import LiteralMatcher, read_dictionary
from chartsift.training.weak_labels.prompts import FewShotTemplate

_GENERATED_CORPUS_PREFIX = re.compile(rb'{"patient_id": \d+, "language": "\w+", "origin": "\w+-labelled"')


class Labeler(StrEnum):
    MODEL = "model"
    DICTIONARY = "dictionary"


@dataclass(slots=True)
class LabelingSummary:
    note_count: int
    sentence_count: int
    sentence_counts: Counter[Labeler] = field(default_factory=Counter)
    span_counts: Counter[Labeler] = field(default_factory=Counter)
    # Strings in an answer that are not in its sentence.
    unmatched_string_count: int = 0
    # Sentences without a usable answer, by cause.
    omitted_counts: Counter[str] = field(default_factory=Counter)


@dataclass(slots=True)
class _CorpusNote:
    # A sequence number, which lets `train` keep a patient's notes on one side of its split.
    patient_number: int
    language: str
    text: str
    spans: list[Span] = field(default_factory=list)


class _Sentence(NamedTuple):
    note: _CorpusNote
    start: int
    text: str


def label_notes(
    settings: Settings, model: LanguageModel | None, options: LabelOptions, corpus_path: Path
) -> LabelingSummary:
    _check_replaceable(corpus_path)
    entries = read_dictionary(options.dictionary_path, settings.encoding) if options.dictionary_path else []
    dictionary = LiteralMatcher(entries)
    template = None
    if model and options.examples_path:
        template = FewShotTemplate(options.examples_path, options.instruction, settings)
    notes, packs = _sample_corpus_notes(settings, options.sample), load_languages(settings.rules)
    sentences = [
        _Sentence(note, start, note.text[start:end])
        for note in notes
        for start, end, _ in split_sentences(note.text, packs[note.language].punctuation)
    ]

    answers = {}
    if model and template:
        llm_ratio = options.llm_ratio if options.dictionary_path else 1
        # A prefix of one permutation, so that a higher ratio reuses all cached answers of a lower one.
        permutation = random.Random(options.sample.seed).sample(range(len(sentences)), len(sentences))
        indexes = permutation[: round(llm_ratio * len(sentences))]
        prompts = [template.build_prompt(sentences[index].text) for index in indexes]
        cache_path = corpus_path.with_name(f".{corpus_path.name}.answers")
        answers = dict(zip(indexes, query_model(model, prompts, template.parse_answer, cache_path), strict=True))

    summary = LabelingSummary(len(notes), len(sentences))
    for index, (note, offset, text) in enumerate(sentences):
        answer = answers.get(index)
        if isinstance(answer, NoAnswer):
            # Blank the sentence: without labels it would be a false negative example.
            note.text = note.text[:offset] + " " * len(text) + note.text[offset + len(text) :]
            summary.omitted_counts[answer.cause] += 1
            continue
        labeler, matcher = (
            (Labeler.DICTIONARY, dictionary) if answer is None else (Labeler.MODEL, LiteralMatcher(answer))
        )
        spans = matcher.find_spans(text)
        note.spans += [Span(offset + start, offset + end, label) for start, end, label in spans]
        summary.sentence_counts[labeler] += 1
        summary.span_counts[labeler] += len(spans)
        summary.unmatched_string_count += sum(not LiteralMatcher([string]).find_spans(text) for string in answer or ())
    _write_corpus(corpus_path, notes, Labeler.MODEL if answers else Labeler.DICTIONARY)
    return summary


def _check_replaceable(corpus_path: Path) -> None:
    if not corpus_path.exists():
        return
    with corpus_path.open("rb") as file:
        if not _GENERATED_CORPUS_PREFIX.match(file.read(200)):
            raise ChartsiftError(f"{corpus_path} exists, and `label` did not write it; give --to another file")


def _sample_corpus_notes(settings: Settings, options: SampleOptions) -> list[_CorpusNote]:
    with sample_site_notes(settings, options) as sample:
        source_notes = list(sample)
    results = deidentify_notes(tqdm(source_notes, desc="de-identifying", unit="note", mininterval=5), settings)
    patient_numbers: dict[str | int, int] = {}
    notes = []
    for index, (source_note, result) in enumerate(zip(source_notes, results, strict=True)):
        if isinstance(result, RedactedNote):
            patient_number = patient_numbers.setdefault(source_note.patient_id or index, len(patient_numbers) + 1)
            notes.append(_CorpusNote(patient_number, result.language, result.text))
    if not notes:
        raise ChartsiftError("the source has no eligible note that can be de-identified")
    return notes


def _write_corpus(path: Path, notes: Sequence[_CorpusNote], labeler: Labeler) -> None:
    with atomic_write(path, mode=0o600) as file:
        for note in notes:
            record = {
                "patient_id": note.patient_number,
                "language": note.language,
                "origin": f"{labeler}-labelled",
                "text": note.text,
                "spans": [span._asdict() for span in note.spans],
            }
            print(json.dumps(record, ensure_ascii=False), file=file)
