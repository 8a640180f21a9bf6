"""Build few-shot prompts from a site's labelled examples, and parse the model's answers."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from chartsift.errors import ChartsiftError
from chartsift.models.labels import ENTITY
from chartsift.schema.source_note import SourceNote
from chartsift.settings import Settings
from chartsift.sources.columns import KNOWN_IDENTIFIERS, VALUE_SEPARATOR, ColumnMap
from chartsift.text.spans import Span
from chartsift.training.corpora.normalization import NormalizedDocument, normalize_documents
from chartsift.training.corpora.reader import read_corpus
from chartsift.training.deidentification import RejectedNote, deidentify_notes
from chartsift.training.weak_labels.llm import Prompt
from chartsift.training.weak_labels.matching import LabeledString, LiteralMatcher

_MIN_POSITIVE_SHOTS = 2
_MAX_POSITIVE_SHOTS = 8
_PREFERRED_SENTENCE_LENGTH = 110
_PREFERRED_MENTION_COUNT = 2


class _Shot(NamedTuple):
    """An example sentence, before de-identification."""

    document: NormalizedDocument
    text: str
    mentions: list[LabeledString]

    @property
    def labels(self) -> set[str]:
        return {mention.label for mention in self.mentions}


class FewShotTemplate:
    def __init__(self, examples_path: Path, instruction: str | None, settings: Settings) -> None:
        candidates = _read_shots(examples_path, settings)
        self._labels = sorted({label for shot in candidates for label in shot.labels})
        if not self._labels:
            raise ChartsiftError(f"--examples {examples_path} has no labelled spans")
        shots = _select_shots(candidates)
        self._turns: list[str] = []
        for shot, text in zip(shots, _deidentify_shots(shots, settings), strict=True):
            spans = LiteralMatcher(shot.mentions).find_spans(text)
            self._turns += _format_question(text), self._format_answer(text, spans)
        task = f"List every mention of: {', '.join(self._labels)}. Copy each exactly as the sentence writes it."
        self._task = f"{task} {instruction}" if instruction else task
        label_pattern = "|".join(map(re.escape, sorted(self._labels, key=len, reverse=True)))
        # Matches a label and its colon, or a quoted string.
        self._answer_token = re.compile(rf'(?i)["*]*(?<!\w)({label_pattern}|\w+)["*]*\s*:|["“«]([^"“”«»\n]+)["”»]')

    def build_prompt(self, sentence: str) -> Prompt:
        first_turn, *later_turns = *self._turns, _format_question(sentence)
        return Prompt((f"{self._task}\n\n{first_turn}", *later_turns), f"{self._labels[0]}:", len(self._labels))

    def parse_answer(self, answer: str) -> list[LabeledString] | None:
        """Pair each quoted string with the label before it, in JSON too. Return None if no label is named."""
        labels_by_key = {label.casefold(): label for label in self._labels}
        tokens = self._answer_token.findall(answer.rpartition("</think>")[2])
        if not any(name.casefold() in labels_by_key for name, _ in tokens):
            return None
        mentions, label = [], None
        for name, quoted_text in tokens:
            if name:
                label = labels_by_key.get(name.casefold())
            elif label:
                mentions.append(LabeledString(quoted_text, label))
        return list(dict.fromkeys(mentions))

    def _format_answer(self, text: str, spans: Sequence[Span]) -> str:
        def format_mentions(label: str) -> str:
            mentions = (" ".join(text[span.start : span.end].split()) for span in spans if span.label == label)
            return ", ".join(f'"{mention}"' for mention in dict.fromkeys(mentions)) or "none"

        return "; ".join(f"{label}: {format_mentions(label)}" for label in self._labels)


def _format_question(sentence: str) -> str:
    return f"Sentence: {' '.join(sentence.split())}"


def _read_shots(path: Path, settings: Settings) -> list[_Shot]:
    return [
        _Shot(
            document,
            example.text,
            [LabeledString(example.text[start:end], label) for start, end, label in example.spans[ENTITY]],
        )
        for document in normalize_documents(read_corpus(path, settings), settings)
        for example in document.iter_examples()
    ]


def _select_shots(candidates: Sequence[_Shot]) -> list[_Shot]:
    """Greedily cover every label with sentences of typical length, and put one sentence without mentions second."""
    ranked_shots = sorted(candidates, key=lambda shot: abs(len(shot.text) - _PREFERRED_SENTENCE_LENGTH))
    positive_shots = [shot for shot in ranked_shots if shot.mentions]
    negative_shots = [shot for shot in ranked_shots if not shot.mentions]
    uncovered_labels = {label for shot in positive_shots for label in shot.labels}
    selected_shots: list[_Shot] = []
    while positive_shots and len(selected_shots) < (_MAX_POSITIVE_SHOTS if uncovered_labels else _MIN_POSITIVE_SHOTS):
        best_shot = max(
            positive_shots,
            key=lambda shot: (len(shot.labels & uncovered_labels), len(shot.mentions) == _PREFERRED_MENTION_COUNT),
        )
        positive_shots.remove(best_shot)
        selected_shots.append(best_shot)
        uncovered_labels -= best_shot.labels
    return [selected_shots[0], *negative_shots[:1], *selected_shots[1:]]


def _deidentify_shots(shots: Sequence[_Shot], settings: Settings) -> list[str]:
    """Each shot's whole document is analysed, because a name may be recognisable only in another sentence."""
    notes = [_to_source_note(shot.document, settings) for shot in shots]
    texts = []
    for shot, result in zip(shots, deidentify_notes(notes, settings), strict=True):
        if isinstance(result, RejectedNote):
            raise ChartsiftError(
                f"{shot.document.source.location} cannot be de-identified ({result.reason}), so it cannot be an example"
            )
        text, offset = shot.text, shot.document.text.index(shot.text)
        for span in reversed(result.identifiers):
            if span.overlaps(offset, offset + len(shot.text)):
                text = f"{text[: max(0, span.start - offset)]}[{span.label.upper()}]{text[span.end - offset :]}"
        texts.append(text)
    return texts


def _to_source_note(document: NormalizedDocument, settings: Settings) -> SourceNote:
    fields = document.source.fields
    known_identifiers = (ColumnMap(fields, settings).map_row(fields).get(KNOWN_IDENTIFIERS) or "").split(
        VALUE_SEPARATOR
    )
    return SourceNote(
        None, text=document.text, language=document.source.language, known_identifiers=tuple(known_identifiers)
    )
