"""Hashed character n-grams: the features of the sentence filter and of the occupation coder."""

import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from zlib import crc32

from chartsift.text.tokenizer import FIRST_HANGUL

SHIPPED_MODEL_DIRECTORY = Path(__file__).with_name("weights")
WORD = re.compile(r"[^\W\d_]{2,40}")
_MAX_TITLE_WORDS = 12
_BIGRAM_WEIGHT = 3
# Ends the noun phrase that contains the head: "fisher (inland waters)", "plumber in a shipyard".
_POSTMODIFIER_START = re.compile(r" ?[(,]| (?:of|in|at|for|on|with|to) ")


def iter_character_ngrams(word: str) -> Iterator[str]:
    """Yield the n-grams of `<word>`. They are shorter in Korean, where a character is a syllable."""
    delimited = f"<{word}>"
    sizes = (1, 2, 3) if word[0] >= FIRST_HANGUL else (3, 4, 5)
    return (delimited[start : start + size] for size in sizes for start in range(len(delimited) - size + 1))


def hash_word_ngrams(folded_word: str, bucket_count: int) -> list[int]:
    delimited = f"<{folded_word}>"
    ngrams = {delimited, delimited[:7], delimited[:9], *iter_character_ngrams(folded_word)}
    return sorted([crc32(ngram.encode()) % bucket_count for ngram in ngrams])


def hash_title_ngrams(folded_title: str, is_head_first: bool, bucket_count: int) -> list[int]:
    """Return the features of a job title: its words, its head word again in separate buckets, and its word bigrams."""
    words = WORD.findall(folded_title)[:_MAX_TITLE_WORDS]
    word_features = [feature for word in words for feature in hash_word_ngrams(word, bucket_count)]
    head_phrase = WORD.findall(_POSTMODIFIER_START.split(folded_title, 1)[0]) or words
    head_features = hash_word_ngrams(words[0] if is_head_first else head_phrase[-1], bucket_count) if words else []
    bigram_features = [crc32(f"{left[:6]} {right[:6]}".encode()) % bucket_count for left, right in pairwise(words)]
    return [
        *word_features,
        *((feature * 31 + 7) % bucket_count for feature in head_features),
        *bigram_features * _BIGRAM_WEIGHT,
    ]
