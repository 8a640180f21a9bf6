"""Generate context notes from the phrases in `text/<language>/context/phrases.yaml`.

In a phrase, `@y` is a condition term with the context code `y`, `@@y` is a list of them, and `<relative>` is a
relative. A key such as `headings_y` or `answers_y` lists the headings or answers that give a term that code.
"""

import random
import re
from collections.abc import Sequence

import yaml

from chartsift.recipe.context_notes import parse_markup
from chartsift.recipe.templates import TEXT_DIRECTORY
from chartsift.training.examples import Example

_PLACEHOLDER = re.compile(r"(@@?)([a-z])")
_BULLETS = ("- ", "• ", "* ", "  ", "", "{number}. ", "{number}) ")
_FIELD_SEPARATORS = (": ", ": ", " : ", " - ", "\t", "   ", " | ", " ..... ")


class ContextGrammar:
    """Each generated note joins several blocks: prose, lists under a heading, form fields and check boxes."""

    def __init__(self, language: str, terms: Sequence[str], seed: int) -> None:
        path = TEXT_DIRECTORY / language / "context" / "phrases.yaml"
        self._phrases: dict[str, list[str]] = yaml.safe_load(path.read_bytes())
        self._terms, self._rng = terms, random.Random(f"{language}{seed}")

    def generate_note(self) -> Example:
        generators = [self._generate_list, self._generate_form, self._generate_check_boxes, self._generate_habits]
        blocks = [generate() for generate in self._rng.choices(generators, [6, 3, 1, 1], k=self._rng.randint(1, 2))]
        blocks.insert(self._rng.choice([0, len(blocks)]), self._generate_prose())
        return parse_markup("\n\n".join(blocks))

    def _choose_phrase(self, key: str) -> str:
        return self._rng.choice(self._phrases[key])

    def _generate_mentions(self, code: str, count: int = 1) -> str:
        *others, last = (f"{{{term}|oth {code}}}" for term in self._rng.choices(self._terms, k=count))
        if others and self._rng.random() < 0.6:
            return f"{', '.join(others)} {self._choose_phrase('conjunctions')} {last}"
        return ", ".join([*others, last])

    def _expand_phrase(self, phrase: str) -> str:
        return _PLACEHOLDER.sub(
            lambda match: self._generate_mentions(match[2], 1 if match[1] == "@" else self._rng.randint(1, 4)),
            phrase.replace("<relative>", self._choose_phrase("relatives")),
        )

    def _generate_prose(self) -> str:
        sentences = []
        for _ in range(self._rng.randint(2, 4)):
            sentence = self._choose_phrase("sentences")
            if not sentence.endswith("?") and self._rng.random() < 0.25:
                sentence += f"{self._choose_phrase('connectors')} {self._choose_phrase('sentences')}"
            sentences.append(self._expand_phrase(sentence[0].upper() + sentence[1:] + "." * (sentence[-1] != "?")))
        return self._rng.choice([" ", " ", "\n"]).join(sentences)

    def _generate_heading(self, key: str) -> str:
        heading = self._choose_phrase(key)
        heading = heading.upper() if self._rng.random() < 0.2 else heading
        return heading if heading.endswith("?") or self._rng.random() < 0.3 else f"{heading}:"

    def _join_lines(self, heading: str, lines: Sequence[str]) -> str:
        bullet = self._rng.choice(_BULLETS)
        return "\n".join([heading, *(bullet.format(number=number) + line for number, line in enumerate(lines, 1))])

    def _generate_list(self) -> str:
        [code] = self._rng.choices("ynprgf", [7, 1, 1, 3, 3, 3])
        heading, count = self._generate_heading(f"headings_{code}"), self._rng.randint(1, 5)
        if heading.endswith(":") and self._rng.random() < 0.35:
            return f"{heading} {self._generate_mentions(code, count)}."
        items = [
            self._choose_phrase("items") if code == "y" and self._rng.random() < 0.35 else f"@{code}"
            for _ in range(count)
        ]
        return self._join_lines(heading, [*map(self._expand_phrase, items)])

    def _generate_form(self) -> str:
        is_family_form, separator = self._rng.random() < 0.15, self._rng.choice(_FIELD_SEPARATORS)
        fields = []
        for code in self._rng.choices("yngpf", [8, 9, 4, 1, 1], k=self._rng.randint(2, 5)):
            if is_family_form:
                label, code = "@f", self._rng.choice("ynf")
            else:
                label = self._choose_phrase("labels").replace("@", f"@{code}")
            gap = self._rng.choice([" ", " ", "\n"]) if label.endswith("?") else separator
            fields.append(self._expand_phrase(label) + gap + self._choose_phrase(f"answers_{code}"))
        return self._join_lines(self._generate_heading("headings_f" if is_family_form else "headings_form"), fields)

    def _generate_check_boxes(self) -> str:
        """An unchecked box says nothing about the patient."""
        checked, unchecked = self._rng.choice([("[x]", "[ ]"), ("☑", "☐"), ("(X)", "( )"), ("■", "□")])
        boxes = [
            f"{checked if code == 'y' else unchecked} {self._generate_mentions(code)}"
            for code in self._rng.choices("ygg", k=self._rng.randint(3, 5))
        ]
        return f"{self._generate_heading('headings_form')}\n" + self._rng.choice(["\n", "  ", " "]).join(boxes)

    def _generate_habits(self) -> str:
        separator, fields = self._rng.choice(_FIELD_SEPARATORS), []
        for concept, key in (("smk", "smoking_labels"), ("alc", "alcohol_labels")):
            code = self._rng.choice(["cur", "for", "nev", "non", "g"])
            label, answer = self._choose_phrase(key), self._choose_phrase(f"answers_{code}")
            fields.append(f"{{{label}|{concept} {code}}}{separator}{answer}")
        return self._join_lines(self._generate_heading("social_headings"), fields)
