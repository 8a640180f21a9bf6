"""Find the cue that gives a job title its modifier or its holder, with the rules in a pack's `job_context.yaml`.

The general context rules do not apply: their scope would negate the job in "no tobacco or alcohol, welder".
"""

from collections.abc import Iterable, Sequence

from chartsift.languages.lexicon import Lexicon
from chartsift.languages.meanings import NO_MEANING, Conjunction, Direction, Meaning
from chartsift.languages.pack import LanguagePack
from chartsift.languages.tokens import AnnotatedToken
from chartsift.nlp.document import Document
from chartsift.text.tokenizer import fold_text

_SEARCH_MARGIN = 150  # characters
_MAX_LIST_ITEM_WORDS = 3


def find_job_cue(document: Document, start: int, end: int) -> Meaning:
    """Return the meaning of the nearest cue that applies to the job title at `start:end`, or `NO_MEANING`."""
    lexicon = document.pack.get_component(_build_lexicon)
    text, folded_text = document.text, document.folded_text
    # A cue's constraints may refer to words on the other side of the title, so both sides are annotated together.
    tokens = lexicon.annotate(text, folded_text, max(0, start - _SEARCH_MARGIN), min(len(text), end + _SEARCH_MARGIN))
    preceding = [token for token in reversed(tokens) if token.start <= start]
    following = [token for token in tokens if token.end >= end]
    is_list_item = _is_followed_by_alternative(token for token in tokens if token.start >= end)
    forward_cue = _find_cue(preceding, start, end, Direction.FORWARD, is_list_item)
    return forward_cue or _find_cue(following, start, end, Direction.BACKWARD, False) or NO_MEANING


def is_occupation_label(label: str, pack: LanguagePack) -> bool:
    """Return whether `label`, with its colon, ends in the name of a field whose value is a job title."""
    label = label[-_SEARCH_MARGIN:].rstrip()
    if not label.endswith(":"):
        return False
    tokens = pack.get_component(_build_lexicon).annotate(label, fold_text(label), 0, len(label))
    return any(token.meaning.is_work for token in tokens[-1:])


def _find_cue(
    tokens: Sequence[AnnotatedToken], start: int, end: int, direction: Direction, is_list_item: bool
) -> Meaning | None:
    """Scan `tokens` away from the title, skipping filler and the other items of a list that "or" joins."""
    remaining_word_count = 0
    for token in tokens:
        meaning = token.meaning
        is_cue = meaning.modifier or meaning.experiencer
        if is_cue and (meaning.direction or Direction.FORWARD) in {direction, Direction.BOTH}:
            return meaning
        if meaning.is_filler or (start < token.end and token.start < end):
            continue
        if meaning.conjunction is Conjunction.OR or (is_list_item and token.text == ","):
            remaining_word_count, is_list_item = _MAX_LIST_ITEM_WORDS, True
        elif token.is_alphanumeric and remaining_word_count and not is_cue:
            remaining_word_count -= 1
        else:
            break
    return None


def _is_followed_by_alternative(tokens: Iterable[AnnotatedToken]) -> bool:
    return next((token.meaning.conjunction is Conjunction.OR for token in tokens), False)


def _build_lexicon(pack: LanguagePack) -> Lexicon:
    return Lexicon([rule for member in pack.members for rule in member.job_context_rules], pack.profile.verb_last)
