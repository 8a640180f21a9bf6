"""Read a corpus in CoNLL format: a token and its tag on each line, and a blank line between sentences."""

import re
from collections.abc import Iterator, Sequence
from io import StringIO
from itertools import groupby
from pathlib import Path
from statistics import mode
from typing import NamedTuple

from chartsift.errors import ChartsiftError
from chartsift.models.crf import tags_to_spans
from chartsift.text.spans import Span
from chartsift.training.corpora.document import LabeledDocument
from chartsift.training.corpora.lines import Line, read_lines

_TAG = re.compile(r"O|(?P<prefix>[BIESLU])-(?P<label>.+)")
_BILOU_TO_BIOES = str.maketrans("LU", "ES")
_DOCUMENT_START = "-DOCSTART-"
_NO_SPACE_BEFORE = {",", ".", ";", ":", ")", "%"}


class _Row(NamedTuple):
    location: str
    columns: list[str]
    is_tab_separated: bool

    @property
    def starts_with_hash(self) -> bool:
        return self.columns[0].startswith("#")

    @property
    def starts_document(self) -> bool:
        return self.columns[0].startswith(_DOCUMENT_START)


type _Sentence = list[_Row]


def read_conll_documents(path: Path, encoding: str, is_only_file: bool) -> Iterator[LabeledDocument]:
    """Without document markers, the only file of a corpus has a document for each sentence, so that it can be split."""
    line_groups = groupby(read_lines(path, encoding), key=lambda line: bool(line.text.strip()))
    sentences = _remove_comments([list(map(_parse_row, lines)) for has_text, lines in line_groups if has_text])
    is_split_by_sentence = is_only_file and not any(sentence[0].starts_document for sentence in sentences)
    documents: list[list[_Sentence]] = []
    for sentence in sentences:
        if sentence[0].starts_document or is_split_by_sentence or not documents:
            documents.append([])
        if token_rows := sentence[sentence[0].starts_document :]:
            documents[-1].append(token_rows)
    token_column = 1 if _has_index_column([sentence for document in documents for sentence in document]) else 0
    return (_build_document(document, token_column) for document in documents if document)


def _parse_row(line: Line) -> _Row:
    text = line.text.strip()
    # In a tab-separated row, a token or a label can contain spaces.
    columns = [column.strip() for column in text.split("\t") if column.strip()] if "\t" in text else text.split()
    return _Row(line.location, columns, "\t" in text)


def _remove_comments(sentences: list[_Sentence]) -> list[_Sentence]:
    """A row that starts with "#" is a token only if it has a tag and the same layout as the file's other tokens."""
    token_rows = [
        row for sentence in sentences for row in sentence if not (row.starts_with_hash or row.starts_document)
    ]
    if not token_rows:
        return []
    layout = mode((len(row.columns), row.is_tab_separated) for row in token_rows)
    feature_values = {value for row in token_rows for value in row.columns[1:-1]}
    known_tags = {row.columns[-1] for row in token_rows}

    def is_comment(row: _Row, starts_sentence: bool) -> bool:
        if not row.starts_with_hash:
            return False
        if (len(row.columns), row.is_tab_separated) != layout or not _TAG.fullmatch(row.columns[-1]):
            return True
        # "# blood group O" has the layout of CoNLL-2003's four columns, but not their values.
        has_unknown_feature = not feature_values.issuperset(set(row.columns[1:-1]) - {row.columns[0]})
        starts_known_entity = row.columns[-1] != "O" and row.columns[-1] in known_tags
        return starts_sentence and has_unknown_feature and not (row.is_tab_separated or starts_known_entity)

    kept_sentences: list[_Sentence] = [[] for _ in sentences]
    for sentence, kept_rows in zip(sentences, kept_sentences, strict=True):
        for row in sentence:
            if not is_comment(row, starts_sentence=not kept_rows):
                kept_rows.append(row)
    return list(filter(None, kept_sentences))


def _has_index_column(sentences: Sequence[_Sentence]) -> bool:
    """Whether the first column numbers each sentence's tokens, as in CoNLL-U."""
    return any(
        all(
            len(row.columns) > 2 and row.columns[0] == str(index)
            for sentence in sentences
            for index, row in enumerate(sentence, first_index)
        )
        for first_index in (0, 1)
    )


def _build_document(sentences: Sequence[_Sentence], token_column: int) -> LabeledDocument:
    text, spans = StringIO(), []
    for sentence in sentences:
        offsets, tags, previous_token = [], [], None
        for row in sentence:
            if len(row.columns) < 2 or not (tag := _TAG.fullmatch(row.columns[-1])):
                raise ChartsiftError(f"{row.location}: expected a token first and a tag last, such as O or B-drug")
            token = row.columns[token_column]
            # Detokenise, so that the training text is spaced like notes.
            if previous_token and not previous_token.endswith("(") and token not in _NO_SPACE_BEFORE:
                text.write(" ")
            offsets.append((text.tell(), text.tell() + len(token)))
            tags.append(((tag["prefix"] or "O").translate(_BILOU_TO_BIOES), tag["label"] or ""))
            text.write(previous_token := token)
        spans += [Span(offsets[first][0], offsets[last][1], label) for first, last, label in tags_to_spans(tags)]
        text.write("\n\n")
    return LabeledDocument(sentences[0][0].location, text.getvalue(), spans)
