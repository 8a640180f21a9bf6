"""Write keywords as an overlay of a site's rules, for review."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from tokenizers import Tokenizer

from chartsift.errors import ChartsiftError
from chartsift.io.atomic import atomic_write
from chartsift.languages.meaning_parser import parse_meaning
from chartsift.languages.pack import LanguagePack
from chartsift.models.ngrams import SHIPPED_MODEL_DIRECTORY
from chartsift.training.keywords.candidates import Keyword

_MIN_SYNONYM_SIMILARITY = 0.7
_MIN_NEAREST_NEIGHBOR_SIMILARITY = 0.5
# A synonym replaces its seed, so the two seldom share a sentence.
_MAX_SYNONYM_LIFT = 0.25
_MIN_PROPOSED_PHRASE_LIFT = 0.95
_HEADER = """# Proposed by `chartsift keywords`. Many proposals are wrong, and every uncommented rule changes results.
# Delete the wrong rules and uncomment the right ones. Then set `rules` to the parent of this file's directory.
"""


def resolve_meaning(seed_term: str, requested_meaning: str | None, pack: LanguagePack) -> str:
    """Return the `means` of the rules proposed for `seed_term`: `requested_meaning`, or else the pack's."""
    if requested_meaning:
        try:
            parse_meaning(requested_meaning)
        except ValueError as error:
            raise ChartsiftError(f"--means: {error}") from None
        return requested_meaning
    for rule in pack.lexicon.find_rules(seed_term):
        if (rule.meaning.is_mention or rule.meaning.is_occupation_cue) and not rule.meaning.is_ignored:
            return rule.meaning_source
    raise ChartsiftError(f"no rule matches the seed term {seed_term!r}; give its meaning, as in --means alcohol")


def write_overlay(path: Path, keywords: Sequence[Keyword], meanings: Mapping[str, str], pack: LanguagePack) -> int:
    """Return the number of enabled rules: seeds, and rare words that are likely synonyms. The rest are comments."""
    lexicon, common_words = pack.lexicon, pack.common_words
    subword_vocabulary = Tokenizer.from_file(str(SHIPPED_MODEL_DIRECTORY / "tokenizer.json")).get_vocab()
    nearest_neighbors = {
        keyword.seed_term: keyword.term
        for keyword in reversed(keywords)
        if keyword.similarity and keyword.term != keyword.seed_term
    }

    def is_proposed(keyword: Keyword) -> bool:
        words = keyword.term.split()
        is_content = len(keyword.term) > 1 and "(" not in keyword.term and "0" not in words
        is_related = bool(keyword.similarity) or keyword.lift >= _MIN_PROPOSED_PHRASE_LIFT
        # A site's rule would override a meaning that the pack already gives the term.
        return is_content and is_related and common_words.isdisjoint(words) and not lexicon.find_rules(keyword.term)

    def is_likely_synonym(keyword: Keyword) -> bool:
        term = keyword.term
        is_rare_word = " " not in term and f"▁{term}" not in subword_vocabulary and term not in lexicon.matcher.keys
        is_nearest = nearest_neighbors.get(keyword.seed_term) == term
        min_similarity = _MIN_NEAREST_NEIGHBOR_SIMILARITY if is_nearest else _MIN_SYNONYM_SIMILARITY
        return is_rare_word and (keyword.similarity or 0) >= min_similarity and keyword.lift <= _MAX_SYNONYM_LIFT

    enabled_count = 0
    with atomic_write(path) as file:
        file.write(_HEADER)
        for keyword in filter(is_proposed, keywords):
            is_enabled = keyword.term == keyword.seed_term or is_likely_synonym(keyword)
            enabled_count += is_enabled
            print(("" if is_enabled else "# ") + _format_rule(keyword, meanings[keyword.seed_term]), file=file)
    return enabled_count


def _format_rule(keyword: Keyword, meaning: str) -> str:
    rule = f"- {{means: {json.dumps(meaning)}, terms: [{json.dumps(keyword.term, ensure_ascii=False)}]}}"
    relation = f"similarity {keyword.similarity} to" if keyword.similarity else "co-occurs with"
    return f"{rule}  # {relation} {keyword.seed_term}, lift {keyword.lift}, {keyword.occurrence_count} occurrences"
