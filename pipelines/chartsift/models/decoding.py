"""Decode a token classifier's logits into labelled character spans."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import groupby
from operator import or_
from typing import Any, NamedTuple

from chartsift.models.crf import Scores, build_transition_mask, softmax, tags_to_spans, viterbi_decode
from chartsift.models.labels import CANDIDATE, EXPERIENCER, KIND, OUTSIDE, LabelGroup, parse_label_groups, split_tag
from chartsift.schema.mentions import Mention
from chartsift.text.tokenizer import is_hangul

# The character range of each subword token.
TokenOffsets = Sequence[tuple[int, int]]
_TokenSpan = tuple[int, int, str, float]
# A number with its inner punctuation, or a run of letters of one script.
_WORD = re.compile(r"\d+(?:[./:,]\d+)*|(?P<hangul>[가-힣]+)|[^\W\d_가-힣]+")


class DecodingPolicy(NamedTuple):
    """What a label group reports besides, or instead of, its most probable spans."""

    group_name: str
    # A token is a candidate if the logit of one of its tags is less than this far below that of `OUTSIDE`.
    # A run of candidates outside the group's spans is a mention in the group `CANDIDATE`.
    candidate_margin: float = 0
    # If true, the caller decides instead: there are no spans, and each word with a candidate token is a mention.
    # Its label is a tag with its prefix, such as `I-name`, and its confidence is the probability of any class.
    yields_words: bool = False


# A label group that is not listed gets the default policy.
DecodingPolicies = tuple[DecodingPolicy, ...]


class Decoder:
    def __init__(self, labels: Sequence[str], policies: DecodingPolicies = ()) -> None:
        self._groups = parse_label_groups(labels)
        policies_by_group = {policy.group_name: policy for policy in policies}
        self._span_decoders = [
            _SpanDecoder(group, policies_by_group.get(name, DecodingPolicy(name)))
            for name, group in self._groups.items()
            if group.finds_spans
        ]

    def get_candidate_mask(self, logits: Any) -> Any:
        """Return which tokens may be inside a mention. `logits` is a NumPy array, or a tensor on any device."""
        return reduce(or_, (decoder.get_candidate_mask(logits) for decoder in self._span_decoders))

    def decode_mentions(self, text: str, offsets: TokenOffsets, logits: Scores) -> Iterator[Mention]:
        """`offsets` and `logits` have one row for each token of `text`."""
        for decoder in self._span_decoders:
            if decoder.policy.yields_words:
                yield from decoder.decode_words(text, offsets, logits)
                continue
            group_name, previous_end = decoder.group.name, 0
            has_experiencer = group_name == KIND and EXPERIENCER in self._groups
            spans = list(decoder.decode_spans(logits))
            for first_token, last_token, label, confidence in spans:
                start, end = _expand_to_words(text, offsets[first_token][0], offsets[last_token][1])
                if previous_end <= start < end:
                    span_logits = logits[first_token : last_token + 1]
                    experiencer = self.classify_span(EXPERIENCER, span_logits)[0] if has_experiencer else None
                    yield Mention(start, end, group_name, label, round(confidence, 2), experiencer)
                    previous_end = end
            if decoder.policy.candidate_margin:
                yield from self._decode_candidates(decoder.find_candidates(logits, spans), text, offsets, logits)

    def _decode_candidates(
        self, candidates: Iterable[_TokenSpan], text: str, offsets: TokenOffsets, logits: Scores
    ) -> Iterator[Mention]:
        for first_token, last_token, label, confidence in candidates:
            start, end = _expand_to_words(text, offsets[first_token][0], offsets[last_token][1])
            if start < end:
                span_logits = logits[first_token : last_token + 1]
                experiencer = self.classify_span(EXPERIENCER, span_logits)[0] if EXPERIENCER in self._groups else None
                yield Mention(start, end, CANDIDATE, label, round(confidence, 2), experiencer)

    def classify_span(self, group_name: str, span_logits: Scores) -> tuple[str, float]:
        """Mean-pool the logits of a span's tokens. Return the group's most probable tag, and its probability."""
        group = self._groups[group_name]
        pooled_logits = span_logits[:, list(group.columns)].mean(axis=0)
        return group.tags[int(pooled_logits.argmax())], float(softmax(pooled_logits).max())


class _SpanDecoder:
    """Finds the well-formed spans of one label group."""

    def __init__(self, group: LabelGroup, policy: DecodingPolicy) -> None:
        self.group, self.policy = group, policy
        self._columns = _to_column_index(group.columns)
        self._tags = [split_tag(tag) for tag in group.tags]
        self._outside_index = group.tags.index(OUTSIDE)
        self._outside_column = group.columns[self._outside_index]
        self._inside_columns = _to_column_index([column for column in group.columns if column != self._outside_column])
        self._is_bioes = any(prefix == "E" for prefix, _ in self._tags)
        self._transitions = build_transition_mask(self._tags)
        self._tag_indexes_by_class: dict[str, list[int]] = {}
        for index, (_, class_name) in enumerate(self._tags):
            self._tag_indexes_by_class.setdefault(class_name, []).append(index)

    def get_candidate_mask(self, logits: Any) -> Any:
        return self._compare_with_outside(logits).any(-1)

    def decode_spans(self, logits: Scores) -> Iterator[_TokenSpan]:
        """Yield each span's first and last token index, its class, and its mean probability."""
        if not self._compare_with_outside(logits).any():
            return
        emissions, outside_index = logits[:, self._columns].copy(), self._outside_index
        path = emissions.argmax(axis=1).tolist()
        if path.count(outside_index) == len(path):
            return
        # Viterbi is needed only if the greedy path has an invalid transition.
        if self._is_bioes and self._transitions[[outside_index, *path], [*path, outside_index]].any():
            emissions[0] += self._transitions[outside_index]
            emissions[-1] += self._transitions[:, outside_index]
            path = viterbi_decode(emissions, self._transitions)
        probabilities = softmax(logits[:, self._columns])
        for first_token, last_token, class_name in tags_to_spans([self._tags[index] for index in path]):
            class_probabilities = probabilities[first_token : last_token + 1, self._tag_indexes_by_class[class_name]]
            yield first_token, last_token, class_name, float(class_probabilities.sum(axis=1).mean())

    def decode_words(self, text: str, offsets: TokenOffsets, logits: Scores) -> Iterator[Mention]:
        """Yield each word with a candidate token, scored by its most probable token.

        A Korean word includes its particles, so each of its tokens is yielded separately.
        """
        token_indexes = self.get_candidate_mask(logits).nonzero()[0]
        if not len(token_indexes):
            return
        probabilities = softmax(logits[token_indexes][:, self._columns])
        probabilities[:, self._outside_index] = 0
        tag_indexes, confidences = probabilities.argmax(axis=1).tolist(), probabilities.sum(axis=1).tolist()
        # By the word's start: its end, the prefix of its first token, and the best token's confidence and class.
        words: dict[int, tuple[int, str, float, str]] = {}
        matches = _WORD.finditer(text, text.rfind(" ", 0, offsets[token_indexes[0]][0]) + 1)
        match = next(matches, None)
        for token_index, tag_index, confidence in zip(token_indexes.tolist(), tag_indexes, confidences, strict=True):
            (token_start, token_end), (prefix, class_name) = offsets[token_index], self._tags[tag_index]
            while match and match.start() < token_end:
                start, end = match.span()
                if end > token_start:
                    if match.lastgroup:
                        start, end = max(start, token_start), min(end, token_end)
                    previous = words.get(start)
                    if not previous:
                        words[start] = end, prefix, confidence, class_name
                    else:
                        words[start] = end, previous[1], *max(previous[2:], (confidence, class_name))
                if match.end() >= token_end:
                    break
                match = next(matches, None)
        for start, (end, prefix, confidence, class_name) in words.items():
            yield Mention(start, end, self.group.name, f"{prefix}-{class_name}", confidence)

    def find_candidates(self, logits: Scores, spans: Iterable[_TokenSpan]) -> Iterator[_TokenSpan]:
        """Yield each run of candidate tokens outside `spans`, with its best class and its probability of any class."""
        mask, stop = self.get_candidate_mask(logits), 0
        for first_token, last_token, _, _ in spans:
            mask[first_token : last_token + 1] = False
        for is_candidate, run in groupby(mask.tolist()):
            start, stop = stop, stop + len(list(run))
            if is_candidate:
                tag_scores = softmax(logits[start:stop, self._columns]).mean(axis=0)
                tag_scores[self._outside_index] = 0
                yield start, stop - 1, self._tags[tag_scores.argmax()][1], float(tag_scores.sum())

    def _compare_with_outside(self, logits: Any) -> Any:
        """Return, for each token and each tag except `OUTSIDE`, whether the tag is within the candidate margin."""
        return (
            logits[..., self._inside_columns] > logits[..., self._outside_column, None] - self.policy.candidate_margin
        )


def _to_column_index(columns: Sequence[int]) -> slice | list[int]:
    """Return a slice if `columns` are consecutive. Indexing with a list copies, and synchronises a GPU."""
    if columns and list(columns) == list(range(columns[0], columns[-1] + 1)):
        return slice(columns[0], columns[-1] + 1)
    return list(columns)


def _expand_to_words(text: str, start: int, end: int) -> tuple[int, int]:
    """Trim punctuation, and extend to word boundaries. Korean words are not extended, since they include particles."""

    def is_inside_word(offset: int) -> bool:
        pair = text[max(0, offset - 1) : offset + 1]
        return len(pair) == 2 and (pair.isalpha() or pair.isdigit()) and not any(map(is_hangul, pair))

    while start < end and not (text[start].isalnum() or text[start] in '+#(«"'):
        start += 1
    while start < end and text[end - 1] in " \t\n,;:(-/":
        end -= 1
    if text[end : end + 1] == ")" and text.count("(", start, end) > text.count(")", start, end):
        end += 1
    while start < end and is_inside_word(start):
        start -= 1
    while start < end and is_inside_word(end):
        end += 1
    return start, end
