"""Read passages in their context, for all label groups in one forward pass."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from operator import itemgetter
from typing import NamedTuple

from chartsift.models.crf import Scores, softmax
from chartsift.models.decoding import TokenOffsets
from chartsift.models.labels import CONTEXT, KIND, STATUS, parse_label_groups
from chartsift.models.token_classifier import TokenClassifier
from chartsift.schema.mentions import ContextScores, Mention


class Passage(NamedTuple):
    """`text[start:end]` is the passage, and the rest of `text` its context."""

    text: str
    start: int
    end: int
    # The terms to score. These offsets, and those of the predictions, are relative to `start`.
    term_ranges: tuple[tuple[int, int], ...] = ()


class PassagePredictions(NamedTuple):
    mentions: list[Mention]
    # For the terms, and for the occupations among `mentions`.
    context_scores: list[ContextScores]


class Tagger:
    def __init__(self, classifier: TokenClassifier) -> None:
        self.classifier, self.device = classifier, classifier.device
        groups = parse_label_groups(classifier.backend.labels)
        self._context_groups = [groups[CONTEXT], groups[STATUS]] if {CONTEXT, STATUS} <= groups.keys() else []

    def predict(self, passages: Sequence[Passage]) -> list[PassagePredictions]:
        """A repeated passage is processed once."""
        if not self._context_groups:
            # A model without these groups was trained on bare sentences.
            bare_texts = [text[start:end] for text, start, end, _ in passages]
            return [PassagePredictions(mentions, []) for mentions in self.classifier.tag(bare_texts)]
        distinct = list(dict.fromkeys(passages))
        results = self.classifier.read_texts(
            [passage.text for passage in distinct], [bool(passage.term_ranges) for passage in distinct]
        )
        predictions = {
            distinct[index]: self._decode(distinct[index], offsets, logits) for index, offsets, logits in results
        }
        return [predictions.get(passage) or PassagePredictions([], []) for passage in passages]

    def _decode(self, passage: Passage, all_offsets: TokenOffsets, all_logits: Scores) -> PassagePredictions:
        text, start, end, term_ranges = passage
        rows = _find_token_slice(all_offsets, start, end)
        if rows.start >= rows.stop:
            return PassagePredictions([], [])
        offsets = [
            (first - start if first > start else 0, (last if last < end else end) - start)
            for first, last in all_offsets[rows]
        ]
        logits = all_logits[rows]
        mentions = list(self.classifier.decoder.decode_mentions(text[start:end], offsets, logits))
        ranges = [*term_ranges, *((mention.start, mention.end) for mention in mentions if mention.group == KIND)]
        scores = (self._score_range(*character_range, offsets, logits) for character_range in ranges)
        return PassagePredictions(mentions, [score for score in scores if score])

    def _score_range(self, start: int, end: int, offsets: TokenOffsets, logits: Scores) -> ContextScores | None:
        """Mean-pool the logits of the tokens that overlap the range."""
        rows = _find_token_slice(offsets, start, end)
        if rows.start >= rows.stop:
            return None
        pooled = logits[rows].mean(axis=0)
        probabilities = {
            tag: probability
            for group in self._context_groups
            for tag, probability in zip(group.tags, softmax(pooled[list(group.columns)]).tolist(), strict=True)
        }
        return ContextScores(start, end, **probabilities)


def _find_token_slice(offsets: TokenOffsets, start: int, end: int) -> slice:
    """Return the tokens that overlap the character range from `start` to `end`."""
    return slice(bisect_right(offsets, start, key=itemgetter(1)), bisect_left(offsets, end, key=itemgetter(0)))
