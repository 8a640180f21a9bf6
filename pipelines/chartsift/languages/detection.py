"""Detect a note's language, using the packs' vocabularies and CLD2."""

import re
from collections import Counter
from collections.abc import Mapping
from itertools import chain, islice

from chartsift.languages.meanings import NO_MEANING
from chartsift.languages.pack import LanguagePack
from chartsift.text.tokenizer import FIRST_HANGUL, fold_text

_SAMPLE_LENGTH = 1200
# CLD2 confirms a decisive vote from this many characters of the sample.
_CONFIRMATION_LENGTH = 200
_LATIN_SCRIPT = 0
_WORD = re.compile(r"[^\W\d_]+")
_HANGUL_WORD = re.compile("[가-힣]+")
_MAX_KOREAN_NAMES = 6
_MAX_KOREAN_WORD_LENGTH = 12
_DECISIVE_VOTE_MARGIN = 4
# CLD2 takes clinical shorthand for other languages, so it is overruled if a pack has this ratio of the words.
_MIN_VOCABULARY_RATIO = 0.4
_MIN_RELIABLE_WORD_COUNT = 20
_KANA = re.compile("[ぁ-ヺ]{2}")
_NON_RUSSIAN_CYRILLIC = re.compile("[ђєѕїјљњћџґў]|[а-я]і|ъ[бвгджзклмнпрстфхцчш]")
# Frequent words of related languages that have no pack, for notes too short for CLD2.
_FOREIGN_TEXT = """
    nicht kein keine seit bekannte raucht raucher nikotinabusus
    niet geen rookt drinkt bekend hypertensie roker
    paziente fumatore fumatrice iperteso ipertesa ipertensione della anni beve alcolici sigarette
    anys pacient hipertensio fumator nie oraz pacjent
    пуши години употребява алкохол хипертония
"""
_FOREIGN_WORDS = frozenset(_FOREIGN_TEXT.split())
_CODE_ALIASES = {"eng": "en", "spa": "es", "por": "pt", "fra": "fr", "fre": "fr", "rus": "ru", "kor": "ko"}
_CODE_ALIASES |= {"espanol": "es", "portugues": "pt", "francais": "fr", fold_text("русский"): "ru", "한국어": "ko"}


class LanguageDetector:
    def __init__(self, packs: Mapping[str, LanguagePack], default_code: str = "en") -> None:
        self._packs, self._default_code = packs, default_code
        self._codes_by_word: dict[str, list[str]] = {}
        self._scripts: dict[str, int] = {}
        for code, pack in packs.items():
            common_words = fold_text(pack.profile.common_words).split()
            for word in set(common_words):
                self._codes_by_word.setdefault(word, []).append(code)
            script_counts = Counter(map(_get_script, common_words))
            self._scripts[code] = script_counts.most_common(1)[0][0] if script_counts else _LATIN_SCRIPT

    def resolve_name(self, name: str) -> str | None:
        """Return the code of the pack for a name such as `pt-BR`, `por` or `Portuguese`, or None."""
        key = re.split("[-_ ]", fold_text(name.strip()))[0]
        codes = (code for code, pack in self._packs.items() if key in fold_text(pack.profile.name).split())
        return key if key in self._packs else _CODE_ALIASES.get(key) or next(codes, None)

    def detect(self, text: str) -> str | None:
        """Return the code of the pack for `text`, or None if it is in a language that has no pack."""
        # Korean notes may start with a page of English, so the whole text is checked.
        if not text.isascii() and "ko" in self._packs and self._is_korean(text):
            return "ko"
        sample_start = max(0, len(text) // 2 - _SAMPLE_LENGTH // 2)
        sample_end = sample_start + _SAMPLE_LENGTH
        sample = " ".join(_WORD.findall(text, sample_start, sample_end))
        words = fold_text(sample).split()
        votes = Counter(chain.from_iterable(filter(None, map(self._codes_by_word.get, words))))
        (top_code, top_votes), (_, second_votes) = [*votes.most_common(2), ("", 0), ("", 0)][:2]
        is_decisive = top_votes >= second_votes + _DECISIVE_VOTE_MARGIN
        if is_decisive and _detect_with_cld2(sample[:_CONFIRMATION_LENGTH]) == (top_code, True):
            return top_code
        cld2_code, is_cld2_reliable = _detect_with_cld2(sample)
        if is_decisive and top_code == cld2_code:
            return top_code
        foreign_count = len((_FOREIGN_WORDS - self._codes_by_word.keys()).intersection(words))
        if foreign_count > min(1, top_votes) or _KANA.search(text, sample_start, sample_end):
            return None
        vocabulary_counts = {
            code: sum(self._is_in_vocabulary(code, word) for word in words) for code in self._select_by_script(words)
        }
        scores = {
            code: count + votes[code] + 1.5 * (code == cld2_code) + 0.1 * (code == self._default_code)
            for code, count in vocabulary_counts.items()
        }
        if not scores:
            return None if words else self._default_code
        best_code = max(scores, key=lambda code: scores[code])
        # Short diagnoses consist of Greek and Latin roots, which are similar in all the languages of one script.
        has_enough_evidence = (
            len(words) >= _MIN_RELIABLE_WORD_COUNT
            or foreign_count
            or self._scripts[best_code] == _LATIN_SCRIPT
            or _NON_RUSSIAN_CYRILLIC.search(text)
        )
        min_vocabulary_count = _MIN_VOCABULARY_RATIO * len(words) * (3 if words[0] > "z" else 1)
        is_foreign = (
            is_cld2_reliable
            and has_enough_evidence
            and cld2_code not in self._packs
            and vocabulary_counts[best_code] < min_vocabulary_count
        )
        return None if is_foreign else best_code

    def _is_korean(self, text: str) -> bool:
        """A few Korean words that match no rule are taken for names in a note of another language."""
        words = [match[0][:_MAX_KOREAN_WORD_LENGTH] for match in islice(_HANGUL_WORD.finditer(text), _SAMPLE_LENGTH)]
        if len(set(words)) > _MAX_KOREAN_NAMES or not words:
            return bool(words)
        sample = " ".join(dict.fromkeys(words))
        return any(
            token.meaning is not NO_MEANING
            and not token.is_only_filler
            and sample[token.start - 1 : token.start] in " "
            for token in self._packs["ko"].lexicon.annotate(sample, sample)
        )

    def _select_by_script(self, words: list[str]) -> list[str]:
        """Return the codes of the packs in the script of `words`. Latin letters occur in notes of every script."""
        letter_counts = Counter[int]()
        for word in words:
            letter_counts[_get_script(word)] += len(word)
        frequent_scripts = (
            script
            for script, count in letter_counts.most_common()
            if script != _LATIN_SCRIPT and count >= letter_counts.total() / 5
        )
        note_script = next(frequent_scripts, _LATIN_SCRIPT)
        return [code for code, script in self._scripts.items() if words and script == note_script]

    def _is_in_vocabulary(self, code: str, word: str) -> bool:
        return code in self._codes_by_word.get(word, ()) or (
            len(word) > 1 and self._packs[code].lexicon.matcher.has_word(word)
        )


def _get_script(word: str) -> int:
    """Return a number that identifies the script of the first letter of `word`, from its Unicode block."""
    code_point = ord(word[0])
    if code_point < 0x370:
        return _LATIN_SCRIPT
    return code_point >> 8 if code_point < 0x3000 else 1 + (word[0] >= FIRST_HANGUL)


def _detect_with_cld2(text: str) -> tuple[str, bool]:
    # Not imported if every note states its language.
    import pycld2

    is_reliable, byte_count, languages = pycld2.detect(text, isPlainText=True)
    _, code, percent, _ = languages[0]
    return code, is_reliable and code != "un" and percent >= 80 and byte_count >= 30
