"""The calibrator's features for each word that the tagger reports as a possible identifier.

The shipped coefficients depend on these features: after a change, fit them again with `recipe/calibration.py`.
"""

import math
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from chartsift.deid.cues import IdentifierCues
from chartsift.deid.predictions import is_span_continuation
from chartsift.deid.recognizers.korean import SURNAMES
from chartsift.models.common_words import CommonWords
from chartsift.models.decoding import DecodingPolicy
from chartsift.models.labels import IDENTIFIER, KIND, split_tag
from chartsift.schema.mentions import Mention
from chartsift.text.spans import Span, SpanSet
from chartsift.text.tokenizer import fold_text, is_hangul

# The tagger reports the words within this many logits of being an identifier. Scores are clipped to the same range.
_MAX_LOG_ODDS = 6
IDENTIFIER_DECODING_POLICY = DecodingPolicy(IDENTIFIER, candidate_margin=_MAX_LOG_ODDS, yields_words=True)
_MIN_PROBABILITY = 1 / (1 + math.exp(_MAX_LOG_ODDS))
# Log-odds are divided by this, so that the L2 penalty treats them like the binary features.
_LOG_ODDS_SCALE = 4
_CONTEXT_LENGTH = 30
_SENTENCE_START = re.compile(r"(?:^|[\n.!?])[ •*-]*$")
_DAY = r"(?:0?[1-9]|[12]\d|3[01])"
_NUMBER_SHAPE = re.compile(
    r"(?P<time>\d\d?:\d\d(?::\d\d)?)|(?P<year>(?:19|20)\d\d)"
    rf"|(?P<day_and_month>{_DAY}(?:/(?:0?[1-9]|1[0-2])|\.(?:0[1-9]|1[0-2]))|(?:0?[1-9]|1[0-2])/{_DAY})"
    r"|(?P<measurement>\d{1,3}[.,]\d\d?|\d{1,4}/\d{1,3}|1/\d{3,4})|(?P<short_number>\d\d?)"
)
_KOREAN_NAME_LENGTH = 3
# These features also have a coefficient for each predicted label.
_FLAGS_BY_LABEL = "common", "note_type", "shape=lower_case", "shape=upper_case", "shape=short_number"


class CandidateWord(NamedTuple):
    # Its label is a tag, such as `I-name`.
    span: Span
    features: dict[str, float]


class WordFeaturizer:
    def __init__(self, cues: IdentifierCues, common_words: CommonWords) -> None:
        self._cues, self._common_words = cues, common_words
        self._word_lists = {
            "area": cues.areas,
            "cue": cues.honorifics | cues.number_labels,
            "eponym": cues.eponyms,
            "function_word": cues.common_words,
            "job_word": cues.job_title_words,
            "kept": cues.allowed_words,
            "month": frozenset(cues.month_numbers),
            "name_particle": cues.name_particles,
            "ordinary": cues.get_words("ordinary_words"),
        }

    def build_words(
        self, text: str, body_end: int, rule_spans: Iterable[Span], mentions: Sequence[Mention]
    ) -> list[CandidateWord]:
        """Return the words among `mentions`, which `IDENTIFIER_DECODING_POLICY` produced, in order."""
        occupations = SpanSet(Span(mention.start, mention.end) for mention in mentions if mention.group == KIND)
        ranges = {
            "rule": SpanSet(rule_spans),
            "occupation": occupations,
            "note_type": SpanSet([Span(body_end, len(text))]),
        }
        runs = _group_runs((mention for mention in mentions if mention.group == IDENTIFIER), text)
        return [word for run in runs for word in self._build_run_words(text, run, ranges)]

    def _build_run_words(
        self, text: str, run: Sequence[Mention], ranges: Mapping[str, SpanSet]
    ) -> Iterator[CandidateWord]:
        """Each key of `ranges` is a feature of the words inside its spans."""
        descriptions = [self._describe_word(text, word.start, word.end) for word in run]
        scores = [_compute_score(word.confidence) for word in run]
        run_score = sum(scores) / len(scores)
        # A common word is more probably an identifier in a run with a rare word that is one: "Tamarack Lane".
        rare_word_confidence = max(
            0 if "common" in flags else word.confidence for word, (_, flags) in zip(run, descriptions, strict=True)
        )
        for word, (script, flags), score in zip(run, descriptions, scores, strict=True):
            label = split_tag(word.label)[1]
            flags += [name for name, spans in ranges.items() if spans.covers(word.start, word.end)]
            flags += [f"{flag}*{label}" for flag in _FLAGS_BY_LABEL if flag in flags]
            if "occupation" in flags and "job_word" in flags:
                flags.append("occupation*job_word")
            features = dict.fromkeys(("intercept", f"label={label}", *flags), 1.0)
            features["score"] = features[f"score*{script}"] = score
            features["positive_score"] = max(score, 0)
            features["run_score"] = features[f"run_score*{script}"] = run_score
            if "common" in flags:
                letter_case = "upper" if text[word.start].isupper() else "lower"
                features[f"rare_word_in_run*{letter_case}"] = rare_word_confidence
            yield CandidateWord(Span(word.start, word.end, word.label), features)

    def _describe_word(self, text: str, start: int, end: int) -> tuple[str, list[str]]:
        """Return the script of `text[start:end]`, and the binary features that depend only on the text."""
        word = text[start:end]
        before, after = text[max(0, start - _CONTEXT_LENGTH) : start], text[end : end + _CONTEXT_LENGTH]
        if word[0].isdecimal():
            match = _NUMBER_SHAPE.fullmatch(word)
            return "digits", [f"shape={match.lastgroup if match else 'number'}"]
        flags = ["eponym_head"] if self._cues.has_eponym_head_nearby(text, start, end) else []
        if is_hangul(word[0]):
            prefix, suffix = _get_leading_hangul(before[::-1])[::-1], _get_leading_hangul(after)
            return "hangul", [*flags, *self._describe_korean_word(prefix + word + suffix)]
        shape, folded_word = _get_shape(word, before, after), fold_text(word)
        flags.append(f"shape={shape}")
        flags += (name for name, words in self._word_lists.items() if folded_word in words)
        if self._cues.is_clinical_term(folded_word):
            flags.append("clinical_term")
        if "ordinary" in flags or self._common_words.is_common_in_any_case(word):
            flags += "common", f"common*{shape}"
            if "ordinary" in flags or self._common_words.is_common_text(word.lower()):
                flags.append("common_in_lower_case")
        return "letters", flags

    def _describe_korean_word(self, word: str) -> Iterator[str]:
        """`word` may end in a particle."""
        yield "shape=hangul"
        if self._common_words.is_common_text(word):
            yield "korean_common"
        if self._common_words.is_common_text(word[:2]):
            yield "korean_common_prefix"
        if word[0] in SURNAMES and len(word) == _KOREAN_NAME_LENGTH:
            yield "korean_name_shape"
        if len(word) == 1:
            yield "korean_single_syllable"
        if self._cues.is_kept_word(word) or self._cues.is_kept_word(word[:-1]):
            yield "kept"
        if not self._word_lists["ordinary"].isdisjoint((word, word[:-1])):
            yield "ordinary"


def _compute_score(probability: float) -> float:
    probability = min(max(probability, _MIN_PROBABILITY), 1 - _MIN_PROBABILITY)
    return math.log(probability / (1 - probability)) / _LOG_ODDS_SCALE


def _group_runs(words: Iterable[Mention], text: str) -> list[list[Mention]]:
    """Group the consecutive words that the tagger reads as one span."""
    runs: list[list[Mention]] = []
    for word in words:
        if not runs or not is_span_continuation(text, runs[-1][-1].end, word.start, word.label):
            runs.append([])
        runs[-1].append(word)
    return runs


def _get_leading_hangul(text: str) -> str:
    return "".join(takewhile(is_hangul, text))


def _get_shape(word: str, before: str, after: str) -> str:
    if len(word) == 1:
        return "initial" if word.isupper() and after.startswith(".") else "letter"
    if word.islower():
        return "lower_case_text" if (before + word + after).islower() else "lower_case"
    if word.isupper():
        line = before.rpartition("\n")[2] + word + after.partition("\n")[0]
        return "upper_case_line" if line.isupper() else "upper_case"
    return "sentence_start" if _SENTENCE_START.search(before) else "capitalized"
