"""Query a language model through an on-disk cache, so that an interrupted run resumes."""

import hashlib
import json
import sqlite3
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import closing
from itertools import batched
from pathlib import Path

from tqdm import tqdm

from chartsift.errors import ChartsiftError
from chartsift.training.weak_labels.llm import BATCH_SIZE, LanguageModel, NoAnswer, Prompt

_MALFORMED_ANSWER = NoAnswer("an answer that is not in the examples' format")
# The run stops once this many prompts have failed and none has succeeded.
_MAX_INITIAL_FAILURES = 4 * BATCH_SIZE


def query_model[T](
    model: LanguageModel, prompts: Sequence[Prompt], parse_answer: Callable[[str], T | None], cache_path: Path
) -> list[T | NoAnswer]:
    """Return each prompt's parsed answer. Only answers that parse are cached, so the next run retries the others."""
    keys = [_hash_prompt(model, prompt) for prompt in prompts]
    prompts_by_key = dict(zip(keys, prompts, strict=True))
    results: dict[str, T] = {}
    failures: dict[str, NoAnswer] = {}
    with closing(_open_cache(cache_path)) as cache:
        for key, cached_answer in cache.execute("SELECT key, answer FROM answers"):
            if key in prompts_by_key and (result := parse_answer(json.loads(cached_answer))) is not None:
                results[key] = result
        # Sorting by length minimises padding.
        pending_keys = [key for key in prompts_by_key if key not in results]
        pending_keys.sort(key=lambda key: len(prompts_by_key[key].turns[-1]))
        for batch in batched(
            tqdm(pending_keys, desc="querying", unit="sentence", mininterval=5), BATCH_SIZE, strict=False
        ):
            answers = model.generate_answers([prompts_by_key[key] for key in batch])
            for key, answer in zip(batch, answers, strict=True):
                if isinstance(answer, NoAnswer):
                    failures[key] = answer
                elif (result := parse_answer(answer)) is None:
                    failures[key] = _MALFORMED_ANSWER
                else:
                    results[key] = result
                    cache.execute("INSERT OR REPLACE INTO answers VALUES (?, ?)", [key, json.dumps(answer)])
            if not results and len(failures) >= min(_MAX_INITIAL_FAILURES, len(pending_keys)):
                [(failure, _)] = Counter(failures.values()).most_common(1)
                raise ChartsiftError(
                    f"none of {len(failures)} requests got a usable answer; the most frequent cause is "
                    f"{failure.cause}. Check --llm, or try another model"
                )
    return [results[key] if key in results else failures[key] for key in keys]


def _hash_prompt(model: LanguageModel, prompt: Prompt) -> str:
    return hashlib.sha256(json.dumps([model.cache_key, prompt.turns, prompt.answer_prefix]).encode()).hexdigest()


def _open_cache(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(0o600)
    connection = sqlite3.connect(path, autocommit=True)
    connection.execute("PRAGMA synchronous = OFF")
    connection.execute("CREATE TABLE IF NOT EXISTS answers (key TEXT PRIMARY KEY, answer TEXT)")
    return connection
