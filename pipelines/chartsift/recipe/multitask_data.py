"""Build the multi-task stage's dataset from the corpora and from `text/`."""

import random
import re
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import batched

from chartsift.models.labels import CONTEXT, EXPERIENCER, IDENTIFIER, KIND
from chartsift.recipe import templates
from chartsift.recipe.context_grammar import ContextGrammar
from chartsift.recipe.context_notes import (
    ContextNote,
    build_context_example,
    find_neutral_terms,
    mark_concept_slots,
    read_context_notes,
    read_corpus_mentions,
)
from chartsift.recipe.corpora import ENGLISH_MENTION_CUES, OPTIONAL_LABEL, Corpora, find_hard_negatives
from chartsift.recipe.model_examples import build_inputs
from chartsift.recipe.multitask.dataset import ModelExample, MultitaskDataset, Split
from chartsift.recipe.slots import build_slot_values, mark_identifier_slots, mark_occupation_slots
from chartsift.text.spans import Span
from chartsift.training.examples import Example

# Unlabelled corpora: the language, and the percentage of documents to use.
_PROSE_CORPORA = {
    "mtsamples/notes": ("en", 60),
    "aci_bench/notes": ("en", 60),
    "primock57/notes": ("en", 100),
    "maccrobat/train": ("en", 50),
    "medqa_vignettes/en": ("en", 40),
    "e3c_ccby/en": ("en", 25),
    "cardioccc/es": ("es", 25),
    "casimedicos/es": ("es", 100),
    "casimedicos/fr": ("fr", 100),
    "e3c_ccby/fr": ("fr", 35),
    "rumeddanet/contexts": ("ru", 70),
}
# Its mentions are nearly all general statements, so they are a source of their own, with a low weight.
_REFERENCE_CORPUS = "rumeddanet/contexts"
_TEMPLATE_SOURCES = {
    "sentence_templates": templates.SENTENCE_TEMPLATES,
    "identifier_templates": templates.IDENTIFIER_TEMPLATES,
    "note_templates": templates.NOTE_TEMPLATES,
}
_HELD_OUT_PERCENTAGE = 10
_HELD_OUT_FILE = "04.txt"
# These files hold minimal pairs, translated into each language, so holding out a part of them would leak.
_PARALLEL_FILE_PREFIX = "2"
_CONCATENATED_NOTE_COUNT = 3
_GRAMMAR_NOTE_COUNT = 400
_EXPERIENCER_CONTEXTS = {"patient": "present", "family": "other_person", "clinician": "other_person"}

_DATE_CUES = (
    r"(?i:\b(?:janv|f[ée]vr|mars\b|avril|mai\b|juin|juil|ao[uû]t|sept|oct|nov|d[éei]c[ei]|ener|febr|marzo|abril|mayo\b"
    r"|ju[nl]io|agosto|январ|феврал|март|апрел|ма[йяе]\b|ию[нл]|август|сентябр|октябр|ноябр|декабр)\w*)"
)
# A sentence of French, Spanish or Russian medical prose that does not match is assumed to contain no identifier.
_IDENTIFIER_CUES = re.compile(
    r"\b(?:Dra?|Mr|Mme|Mlle|Monsieur|Madame|Sra?|Pr|Prof|CH[UR]?|им)\b|\b[A-ZА-Я]\.|\b[A-ZА-Я][a-zа-яé]+ [A-ZА-Я]"
    r"|\b(?:à|au|en|de|в|во|из)\s+[A-ZÀ-ÞА-Я][a-zß-ÿа-я]|(?i:h[oô]s?pital|cl[ií]ni(?:que|ca) [A-Z]|univers|institut)"
    rf"|\d+[/.-]\d+[/.-]\d|\b\d\d?/\d{{4}}|\d{{5}}|\b(?:9\d|10\d)\s?(?:an|añ|лет|год)|{_DATE_CUES}"
)
_UNLABELLED_DATE = re.compile(rf"(?:\d+ )?{_DATE_CUES}(?: \d+)?|\d[\d./-]{{4,}}")


def build_multitask_dataset(corpora: Corpora, seed: int = 0) -> MultitaskDataset:
    examples = [
        *_build_context_examples(corpora, random.Random(seed)),
        *_build_grammar_examples(corpora, seed),
        *_build_template_examples(corpora, seed),
        *_build_meddoprof_examples(corpora),
        *_build_identifier_examples(corpora),
        *_build_prose_examples(corpora),
    ]
    slot_values = {
        language: build_slot_values(
            (example.sentence for example in examples if example.language == language),
            corpora.create_generator(language, seed + 1),
        )
        for language in templates.LOCALES
    }
    return MultitaskDataset([*examples, *_build_test_examples(corpora)], slot_values)


def _hash_to_percentile(key: str) -> int:
    return zlib.crc32(key.encode()) % 100


def build_model_examples(
    corpora: Corpora, document: Example, source: str, language: str, split: Split = Split.TRAIN, percentile: int = 0
) -> Iterator[ModelExample]:
    for prefix, sentence, suffix in build_inputs(document, corpora.packs[language]):
        yield ModelExample(source, language, split, percentile, prefix, sentence, suffix)


def _build_context_examples(corpora: Corpora, rng: random.Random) -> Iterator[ModelExample]:
    notes = {language: list(read_context_notes(language)) for language in templates.LOCALES}
    corpus_documents = []
    for (name, language), mentions_by_id in read_corpus_mentions().items():
        texts = corpora.read_texts(name)
        corpus_documents += [
            (name, language, build_context_example(texts[document_id], mentions))
            for document_id, mentions in mentions_by_id.items()
        ]
    neutral_terms = find_neutral_terms(
        [*(note.example for group in notes.values() for note in group), *(row[2] for row in corpus_documents)]
    )
    job_titles = {title.forms[0].lower() for pack in corpora.packs.values() for title in pack.titles}

    for name, language, document in corpus_documents:
        source = "context_reference" if name == _REFERENCE_CORPUS else "context_corpora"
        is_held_out = name != _REFERENCE_CORPUS and _hash_to_percentile(document.text[::-1]) < 2 * _HELD_OUT_PERCENTAGE
        yield from build_model_examples(
            corpora,
            mark_concept_slots(document, neutral_terms, job_titles),
            source,
            language,
            Split.DOCUMENT if is_held_out else Split.TRAIN,
            _hash_to_percentile(document.text),
        )
    for language, language_notes in notes.items():
        # Notes are concatenated only within a split and a quartile, so that no subset contains another's text.
        partitions: dict[tuple[Split, int], list[Example]] = defaultdict(list)
        for note in language_notes:
            partition = _select_split(note), _hash_to_percentile(note.example.text) // 25 * 25
            partitions[partition].append(mark_concept_slots(note.example, neutral_terms, job_titles))
        for (split, percentile), documents in partitions.items():
            for variant in _build_layout_variants(documents, rng):
                yield from build_model_examples(corpora, variant, "context_notes", language, split, percentile)


def _build_grammar_examples(corpora: Corpora, seed: int) -> Iterator[ModelExample]:
    for language in templates.LOCALES:
        terms = templates.load_word_lists(language)["condition"]
        grammar, neutral_terms = ContextGrammar(language, terms, seed), {term.lower() for term in terms}
        for index in range(_GRAMMAR_NOTE_COUNT):
            document = mark_concept_slots(grammar.generate_note(), neutral_terms, set())
            document = Example(document.text, {**document.spans, IDENTIFIER: []})
            document = flatten_line_breaks(document) if index % 5 == 0 else document
            yield from build_model_examples(corpora, document, "context_grammar", language)


def _select_split(note: ContextNote) -> Split:
    if note.file_name.startswith(_PARALLEL_FILE_PREFIX):
        return Split.TRAIN
    if _hash_to_percentile(note.layout_family) < _HELD_OUT_PERCENTAGE:
        return Split.LAYOUT
    return Split.FILE if note.file_name == _HELD_OUT_FILE else Split.TRAIN


def _build_layout_variants(documents: Sequence[Example], rng: random.Random) -> Iterator[Example]:
    """Yield each document as written, with its line breaks flattened, and concatenated with others."""
    yield from documents
    yield from map(flatten_line_breaks, documents)
    for group in batched(rng.sample(documents, len(documents)), _CONCATENATED_NOTE_COUNT):
        yield concatenate_examples(group, rng.choice(["\n\n", "\n\n", "\n"]))


def flatten_line_breaks(example: Example) -> Example:
    """Replace each line break with two spaces, as some EHR exports do."""

    def shift(offset: int) -> int:
        return offset + example.text.count("\n", 0, offset)

    spans = {
        group: [Span(shift(start), shift(end), label) for start, end, label in members]
        for group, members in example.spans.items()
    }
    return Example(example.text.replace("\n", "  "), spans)


def concatenate_examples(examples: Sequence[Example], separator: str) -> Example:
    spans: dict[str, list[Span]] = defaultdict(list)
    offset = 0
    for example in examples:
        for group, members in example.spans.items():
            spans[group] += (Span(start + offset, end + offset, label) for start, end, label in members)
        offset += len(example.text) + len(separator)
    return Example(separator.join(example.text for example in examples), dict(spans))


def _add_experiencer_contexts(example: Example) -> Example:
    """Label each occupation's context from its experiencer, since the context notes contain few occupations."""
    contexts = [
        Span(start, end, _EXPERIENCER_CONTEXTS[experiencer])
        for start, end, experiencer in example.spans[EXPERIENCER]
        if experiencer in _EXPERIENCER_CONTEXTS
    ]
    return Example(example.text, {**example.spans, CONTEXT: contexts}) if contexts else example


def _build_template_examples(corpora: Corpora, seed: int) -> Iterator[ModelExample]:
    for language in templates.LOCALES:
        generator = corpora.create_generator(language, seed)
        for source, pattern in _TEMPLATE_SOURCES.items():
            for document in generator.generate_examples(pattern):
                document = _add_experiencer_contexts(mark_identifier_slots(document, language))
                yield from build_model_examples(corpora, document, source, language)
        for document in generator.generate_examples(templates.WORK_TEMPLATES):
            # These mark more occupations than MEDDOPROF's guidelines do, so the base model labels those instead.
            document = Example(document.text, {IDENTIFIER: document.spans[IDENTIFIER]})
            yield from build_model_examples(corpora, document, "work_templates", language)


def _build_meddoprof_examples(corpora: Corpora) -> Iterator[ModelExample]:
    examples = [
        example
        for _, document in corpora.read_occupation_documents("meddoprof/train")
        for example in build_model_examples(corpora, document, "meddoprof", "es")
    ]
    hard_negatives = {sentence.text for sentence in find_hard_negatives([example.sentence for example in examples])}
    for example in examples:
        if example.sentence.has_spans:
            sentence = _add_experiencer_contexts(mark_occupation_slots(example.sentence))
            yield replace(example, source="meddoprof_mentions", sentence=sentence)
        else:
            is_hard = example.sentence.text in hard_negatives
            yield replace(example, source="meddoprof_hard_negatives") if is_hard else example


def _build_identifier_examples(corpora: Corpora) -> Iterator[ModelExample]:
    for document in corpora.read_identifier_documents("identifiers/meddocan_train"):
        for example in build_model_examples(corpora, document, "meddocan", "es"):
            yield replace(example, source="meddocan_mentions") if example.sentence.has_spans else example
    for document in corpora.read_identifier_documents("identifiers/factrueval", keep_optional=True):
        # Only its names are labelled. The base model labels the optional spans, and the dates.
        dates = [Span(*match.span(), OPTIONAL_LABEL) for match in _UNLABELLED_DATE.finditer(document.text)]
        spans = [*dates, *_merge_adjacent_names(document)]
        yield from build_model_examples(corpora, Example(document.text, {IDENTIFIER: spans}), "factrueval", "ru")


def _merge_adjacent_names(document: Example) -> list[Span]:
    """FactRuEval labels the given name and the surname separately; the other sources label a full name."""
    merged: list[Span] = []
    for span in sorted(document.spans[IDENTIFIER], key=lambda span: (span.label == "name", span)):
        if merged and merged[-1].label == span.label == "name" and document.text[merged[-1].end : span.start] == " ":
            span = span._replace(start=merged.pop().start)
        merged.append(span)
    return merged


def _build_prose_examples(corpora: Corpora) -> Iterator[ModelExample]:
    for name, (language, percentage) in _PROSE_CORPORA.items():
        cues = ENGLISH_MENTION_CUES if language == "en" else _IDENTIFIER_CUES
        negative_spans: dict[str, list[Span]] = {IDENTIFIER: [], KIND: []} if language == "en" else {IDENTIFIER: []}
        for text in corpora.read_texts(name).values():
            if _hash_to_percentile(text) >= percentage:
                continue
            for example in build_model_examples(corpora, Example(text, {}), "prose", language):
                if cues.search(example.sentence.text):
                    yield replace(example, source="prose_mentions")
                else:
                    yield replace(example, sentence=Example(example.sentence.text, negative_spans))


def _build_test_examples(corpora: Corpora) -> Iterator[ModelExample]:
    for _, document in corpora.read_occupation_documents("meddoprof/dev"):
        yield from build_model_examples(corpora, document, "meddoprof", "es", Split.TEST)
    for name, language in [*((language, language) for language in templates.LOCALES), ("meddocan", "es")]:
        for document in corpora.read_identifier_documents(f"identifiers/{name}", keep_optional=True):
            yield from build_model_examples(corpora, document, f"identifiers/{name}", language, Split.TEST)
