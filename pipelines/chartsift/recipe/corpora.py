"""Read the corpora that the shipped models are trained on."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from chartsift.languages.pack import load_languages
from chartsift.models.labels import EXPERIENCER, IDENTIFIER, IDENTIFIERS, KIND, KINDS, build_span_labels
from chartsift.recipe.templates import LOCALES, TemplateGenerator
from chartsift.text.spans import Span
from chartsift.text.tokenizer import fold_text, is_hangul
from chartsift.training.corpora.json_lines import read_documents
from chartsift.training.examples import Example
from chartsift.training.sentence_examples import split_into_examples

_MEDDOPROF_KINDS = dict(zip(["PROFESION", "SITUACION_LABORAL", "ACTIVIDAD"], KINDS, strict=True))
_MEDDOPROF_EXPERIENCERS = {"PACIENTE": "patient", "FAMILIAR": "family", "SANITARIO": "clinician", "OTROS": "other"}
# The labels of the teacher and the student. The multi-task stage adds the context and status groups.
TAGGER_LABELS = [
    *build_span_labels(KIND, KINDS),
    *(f"{EXPERIENCER}/{experiencer}" for experiencer in _MEDDOPROF_EXPERIENCERS.values()),
    *build_span_labels(IDENTIFIER, IDENTIFIERS, "BI"),
]
# The corpora's label for text that may be masked or kept.
OPTIONAL_LABEL = "optional"

_OCCUPATIONAL_MEDICINE_PREFIXES = ("casos_clinicos_profesiones", "S0465-546X")
_ESCO_LANGUAGES = ("en", "es", "fr", "pt")
_GAZETTEERS = ("geonames_towns", "mimesis_names", "municipios_br", "russiannames")
_GAZETTEER_SLOTS = {"given": "first", "surname": "last", "town": "town"}
# MTSamples has no labels. A sentence that does not match is assumed to contain no identifier and no occupation.
ENGLISH_MENTION_CUES = re.compile(
    r"\b(?:Dr|Mr|Mrs|Ms|Miss|Hospital|Center|Clinic|University|School|Sample|[A-Z]|ABCD?|XYZ|X{2,}|Dear|Re)\b"
    r"|\b(?:Jan|Feb|Mar|Apr|May|Ju[nl]|Aug|Sep|Oct|Nov|Dec)|\d+[/-]\d+[/-]\d|\b\d\d?/\d{4}|\d{5}|\b(?:9\d|10\d).years?"
    r"|\b(?:in|from|at|to|near|by|named|daughter|son|wife|husband),? [A-Z][a-z]|^[A-Z][a-z]+ (?:is|was|has|comes|pres)"
    r"|(?i:\b(?:work|job|employ|unemploy|retire|occupation|disab|student|school|grade|homemaker|housewife|plays|hobb))"
    r"|(?i:ists?\b|icians?\b|surgeon|doctor|nurse|staff|attending|resident|provider|PCP|practitioner|assistant|police)"
)


class Corpora:
    """The corpora in `directory`, named by their path without `.jsonl.gz`. Each is read when first used."""

    def __init__(self, directory: Path) -> None:
        self.directory, self.packs = directory, load_languages()

    def get_path(self, name: str) -> Path:
        return self.directory / f"{name}.jsonl.gz"

    def read_texts(self, name: str) -> dict[str, str]:
        """Return the texts by document id."""
        return {document["id"]: document["text"] for document in read_documents(self.get_path(name))}

    def read_occupation_documents(self, name: str) -> Iterator[tuple[str, Example]]:
        for document in read_documents(self.get_path(name)):
            spans = {
                group: [Span(span["start"], span["end"], labels[span[key]]) for span in document["spans"]]
                for group, key, labels in [
                    (KIND, "label", _MEDDOPROF_KINDS),
                    (EXPERIENCER, "holder", _MEDDOPROF_EXPERIENCERS),
                ]
            }
            yield document["id"], Example(document["text"], spans)

    def read_identifier_documents(self, name: str, keep_optional: bool = False) -> Iterator[Example]:
        for document in read_documents(self.get_path(name)):
            spans = [Span(span["start"], span["end"], span["label"]) for span in document["spans"]]
            spans = [span for span in spans if keep_optional or span.label != OPTIONAL_LABEL]
            yield Example(document["text"], {IDENTIFIER: spans})

    def read_esco_concepts(self, language: str) -> list[dict[str, Any]]:
        return read_documents(self.get_path(f"esco/titles_{language}")) if language in _ESCO_LANGUAGES else []

    def split_document(self, document: Example, language: str) -> list[Example]:
        return list(split_into_examples(document.text, document.spans, self.packs[language].punctuation))

    @cached_property
    def meddoprof_sentences(self) -> list[Example]:
        """Occupational medicine is repeated, because it has the hardest mentions."""
        return [
            sentence
            for document_id, document in self.read_occupation_documents("meddoprof/train")
            for sentence in self.split_document(document, "es")
            * (2 if document_id.startswith(_OCCUPATIONAL_MEDICINE_PREFIXES) else 1)
        ]

    @cached_property
    def meddocan_sentences(self) -> list[Example]:
        documents = self.read_identifier_documents("identifiers/meddocan_train")
        return [sentence for document in documents for sentence in self.split_document(document, "es")]

    @cached_property
    def mtsamples_sentences(self) -> list[Example]:
        texts = self.read_texts("mtsamples/notes").values()
        return [sentence for text in texts for sentence in self.split_document(Example(text, {}), "en")]

    @cached_property
    def negative_english_sentences(self) -> list[Example]:
        return [
            Example(sentence.text, {KIND: [], IDENTIFIER: []})
            for sentence in self.mtsamples_sentences
            if not ENGLISH_MENTION_CUES.search(sentence.text)
        ]

    @cached_property
    def esco_titles(self) -> dict[str, list[str]]:
        """ESCO's titles of up to three words, by language."""
        titles: dict[str, list[str]] = {language: [] for language in LOCALES}
        for language in titles:
            for concept in self.read_esco_concepts(language):
                forms = (form.strip() for name in (concept["title"], *concept["alt"]) for form in name.split("/"))
                titles[language] += (form for form in forms if form.count(" ") < 3 and form[:1].islower())
        return titles

    @cached_property
    def gazetteers(self) -> dict[str, dict[str, list[str]]]:
        """Given names, surnames and towns, by language and template slot."""
        values: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        for name in _GAZETTEERS:
            for entry in read_documents(self.get_path(f"gazetteers/{name}")):
                text = (entry.get("native") or [entry["text"]])[-1]
                if (slot := _GAZETTEER_SLOTS.get(entry["kind"])) and is_hangul(text[0]) == (entry["lang"] == "ko"):
                    values[entry["lang"]][slot].append(text)
        return values

    def create_generator(self, language: str, seed: int) -> TemplateGenerator:
        titles = [title.forms for title in self.packs[language].titles]
        return TemplateGenerator(language, titles, self.esco_titles[language], self.gazetteers[language], seed)


def find_hard_negatives(sentences: Sequence[Example]) -> list[Example]:
    """Return the sentences without an occupation that contain a word which is often part of one."""

    def get_words(text: str) -> list[str]:
        return re.findall(r"\w{4,}", fold_text(text))

    negatives = [sentence for sentence in sentences if not sentence.spans[KIND]]
    inside_counts = Counter(
        word
        for sentence in sentences
        for start, end, _ in sentence.spans[KIND]
        for word in get_words(sentence.text[start:end])
    )
    outside_counts = Counter(word for sentence in negatives for word in get_words(sentence.text))
    cue_words = {word for word, count in inside_counts.items() if count >= outside_counts[word] / 8}
    return [sentence for sentence in negatives if not cue_words.isdisjoint(get_words(sentence.text))]
