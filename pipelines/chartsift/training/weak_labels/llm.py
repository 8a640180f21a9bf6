"""The protocol of a large language model."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import NamedTuple, Protocol

BATCH_SIZE = 8


class Prompt(NamedTuple):
    # Alternating user and assistant messages, which end with the user's.
    turns: tuple[str, ...]
    # A local model's answer is forced to start with this.
    answer_prefix: str
    label_count: int

    def to_messages(self) -> list[dict[str, str]]:
        return [{"role": role, "content": turn} for role, turn in zip(cycle(["user", "assistant"]), self.turns)]


class NoAnswer(NamedTuple):
    """`cause` is safe to print."""

    cause: str


class LanguageModel(Protocol):
    cache_key: str

    def generate_answers(self, prompts: Sequence[Prompt]) -> Iterator[str | NoAnswer]:
        """Yield a result for each of at most `BATCH_SIZE` prompts, in order."""
