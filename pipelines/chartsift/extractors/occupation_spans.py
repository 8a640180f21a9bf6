"""Complete the model's occupation spans with the pack's job titles and with the values of occupation fields."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence

from chartsift.extractors.occupation_context import is_occupation_label
from chartsift.languages.pack import LanguagePack
from chartsift.models.decoding import DecodingPolicy
from chartsift.models.labels import CANDIDATE, IDENTIFIER, KIND
from chartsift.models.ngrams import WORD
from chartsift.models.occupation_coder import lookup_title_code
from chartsift.schema.enums import Experiencer, OccupationKind
from chartsift.schema.mentions import Mention
from chartsift.text.patterns import build_alternation
from chartsift.text.spans import Span, SpanSet
from chartsift.text.tokenizer import fold_text

# A margin of 4.5 logits is a probability of about 0.01.
OCCUPATION_DECODING_POLICY = DecodingPolicy(KIND, candidate_margin=4.5)
# A job title is not masked, so a span that is probably an identifier does not become one.
_IDENTIFIER_THRESHOLD = 0.5
# Most health workers in a note are staff, and the model's holder is unreliable for a candidate.
_HEALTH_CODE_PREFIXES = ("22", "32", "532")
_MAX_TITLE_WORDS = 4
_MAX_FIELD_LENGTH = 200  # characters
# Up to seven words and a qualifier in parentheses, which are all of the value or its first item.
_FIELD_VALUE = re.compile(
    r":\s*(?P<value>(?P<title>(?:[^\W\d_]++(?:[ '’-](?=[^\W\d_]))?){1,7})(?: \([^\d():]{1,40}\))?)(?: ?[,;.|\t]|  |$)"
)


def complete_occupations(
    text: str, passages: Sequence[Span], mentions: Sequence[Mention], pack: LanguagePack
) -> list[Mention]:
    """Return `mentions` with each candidate resolved to a profession or dropped, and with field values completed."""
    identifiers = [
        Span(mention.start, mention.end)
        for mention in mentions
        if mention.group == IDENTIFIER and mention.confidence >= _IDENTIFIER_THRESHOLD
    ]
    completed, occupations_by_passage = list[Mention](), defaultdict[Span, list[Mention]](list)
    for mention in mentions:
        if mention.group in {KIND, CANDIDATE}:
            passage_index = bisect_right(passages, mention.start, key=lambda passage: passage.start) - 1
            occupations_by_passage[passages[passage_index]].append(mention)
        else:
            completed.append(mention)
    identifier_spans = SpanSet(identifiers)
    for passage, occupations in occupations_by_passage.items():
        if value := _find_field_value(text, passage, occupations, pack):
            completed.append(value)
            occupations = [mention for mention in occupations if not _overlaps(mention, value)]
        predictions = [mention for mention in occupations if mention.group == KIND]
        predicted_spans = SpanSet(Span(mention.start, mention.end) for mention in predictions)
        completed += predictions
        for candidate in (mention for mention in occupations if mention.group == CANDIDATE):
            title = _find_listed_title(text, candidate, pack)
            if title and not any(_has_word_in(text, title, spans) for spans in (identifier_spans, predicted_spans)):
                completed.append(title)
    if passages and passages[0].start == 0:
        completed += _find_opening_title(text[: passages[0].end], completed, pack)
    return completed


def _overlaps(mention: Mention, other: Mention) -> bool:
    return mention.start < other.end and other.start < mention.end


def _has_word_in(text: str, mention: Mention, spans: SpanSet) -> bool:
    return any(spans.covers(*word.span()) for word in WORD.finditer(text, mention.start, mention.end))


def _find_listed_title(text: str, candidate: Mention, pack: LanguagePack) -> Mention | None:
    """Return the longest run of the candidate's words that the pack lists as a job title."""
    words = list(WORD.finditer(text, candidate.start, candidate.end))
    for word_count in range(_MAX_TITLE_WORDS, 0, -1):
        for first, last in zip(words, words[word_count - 1 :], strict=False):
            if code := lookup_title_code(text[first.start() : last.end()], pack):
                if code.startswith(_HEALTH_CODE_PREFIXES):
                    return None
                return candidate._replace(
                    start=first.start(), end=last.end(), group=KIND, label=OccupationKind.PROFESSION
                )
    return None


def _find_field_value(text: str, passage: Span, occupations: Sequence[Mention], pack: LanguagePack) -> Mention | None:
    """Return all of the value in "Occupation: Fisher (inland waters)", if the model supports any part of it."""
    colon = text.find(":", passage.start, passage.end)
    if colon < 0 or passage.end - passage.start > _MAX_FIELD_LENGTH:
        return None
    match = _FIELD_VALUE.match(text, colon, passage.end)
    if not match or not is_occupation_label(text[passage.start : colon + 1], pack):
        return None
    start, end = match.span("value")
    parts = [mention for mention in occupations if start < mention.end and mention.start < end]
    if not parts or any(mention.label != OccupationKind.PROFESSION or mention.end > end for mention in parts):
        return None
    covered = SpanSet(Span(mention.start, mention.end) for mention in parts)
    added_words = [word for word in WORD.finditer(text, *match.span("title")) if not covered.covers(*word.span())]
    # A function word starts a phrase that is not the title, and a capital starts the next field of a flattened form.
    if any(
        fold_text(word[0]) in pack.common_words or (word.start() > start and word[0].istitle()) for word in added_words
    ):
        return None
    tokens = pack.lexicon.annotate(text[start:end], fold_text(text[start:end]), 0, end - start)
    if any(
        meaning.is_mention
        or meaning.modifier
        or meaning.employment_status
        or meaning.conjunction
        or meaning.experiencer
        for meaning in (token.meaning for token in tokens)
    ):
        return None
    return max(parts, key=lambda mention: mention.confidence)._replace(start=start, end=end, group=KIND)


def _find_opening_title(sentence: str, mentions: Sequence[Mention], pack: LanguagePack) -> Iterator[Mention]:
    """A listed job title that starts a note and precedes an age refers to the patient: "Welder, 52, ..."."""
    match = pack.get_component(_compile_title_before_age).match(fold_text(sentence))
    if match and lookup_title_code(match[1], pack):
        title = Mention(*match.span(1), KIND, OccupationKind.PROFESSION, 1.0, Experiencer.PATIENT)
        if not any(mention.group == KIND and _overlaps(title, mention) for mention in mentions):
            yield title


def _compile_title_before_age(pack: LanguagePack) -> re.Pattern[str]:
    """An age is followed by a comma, a word for years, or one letter as in "52M". "30 min" is not an age."""
    years_old = build_alternation(pack.get_cue_words("years_old"))
    return re.compile(rf"([^\d,:;\n]{{2,40}}?),? (?:1[5-9]|[2-9]\d)(?:,|[afmy]\b| ?{years_old})")
