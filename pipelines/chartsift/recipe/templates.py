"""Fill the templates in `text/` with random job titles and identifiers.

In a template, `[text|label]` is a literal mention, and `{slot}` is filled and labelled here. An occupation's label is
`kind:experiencer`. The templates and their labels are model-written.
"""

import random
import re
import string
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path

import yaml
from faker import Faker

from chartsift.models.labels import EXPERIENCER, IDENTIFIER, KIND
from chartsift.recipe.multitask.dataset import CONDITION_SLOT, SLOT
from chartsift.text.spans import Span
from chartsift.training.examples import Example

TEXT_DIRECTORY = Path(__file__).with_name("text")
LOCALES = {
    "en": ["en_US", "en_GB", "en_IE", "en_IN"],
    "es": ["es_ES", "es_MX", "es_CO", "es_AR"],
    "fr": ["fr_FR", "fr_CA", "fr_BE"],
    "ko": ["ko_KR"],
    "pt": ["pt_PT", "pt_BR"],
    "ru": ["ru_RU"],
}
# Glob patterns in a language's directory. Each line of a file is one template.
SENTENCE_TEMPLATES = "sentences.txt"
IDENTIFIER_TEMPLATES = "identifiers.txt"
NOTE_TEMPLATES = "notes/*.txt"
WORK_TEMPLATES = "work/*.txt"

_MARKUP = re.compile(r"\[(?P<text>[^\[\]|]+)\|(?P<label>[a-z_:]+)\]|\{(?P<slot>\w+)(?::(?P<experiencer>\w+))?\}")
_SLOT_LABELS = {
    "clinician": "profession:clinician",
    **dict.fromkeys(["name", "first", "last"], "name"),
    **dict.fromkeys(["town", "street", "postcode"], "location"),
    **dict.fromkeys(["hospital", "company", "school", "employer"], "organization"),
    **dict.fromkeys(["phone", "phone_words", "email", "url"], "contact"),
    **dict.fromkeys(["date", "date_words", "day_month"], "date"),
    **dict.fromkeys(["age", "old_age_words", "old_year"], "age"),
    **dict.fromkeys(["id", "digit_words", "plate"], "id"),
}
_NUMBER_RANGES = {
    "age": (90, 104),
    "n": (18, 89),
    "year": (1960, 2030),
    "old_year": (1915, 1936),
    "birth_year": (1942, 2010),
}
_DEFAULT_NAME_FORMATS = [
    *["{first} {last}"] * 6,
    *["{first} {last} {other}", "{first} {middle} {last}", "{first} {i}. {last}", "{i}. {last}", "{first} {i}."],
    *["{last}, {first}", "{LAST} {first}", "{first} {LAST}", "{first} {last}-{other}", "{i} {last}"],
]
_NAME_FORMATS = {
    "ko": [*["{last}{first}"] * 9, "{last} {first}"],
    "ru": [
        *["{last} {first} {middle}", "{last} {i}.{j}."] * 3,
        *["{i}.{j}. {last}", "{last} {i}. {j}.", "{first} {middle}", "{first} {last}", "{last} {first}"],
    ],
}
_ORGANIZATION_SLOTS = ("hospital", "company", "school")
_GAZETTEER_PROBABILITY = 0.35


@cache
def load_word_lists(language: str) -> dict[str, list[str]]:
    """Return the values for each slot, merged from the language's YAML files."""
    word_lists: dict[str, list[str]] = {}
    for path in sorted((TEXT_DIRECTORY / language).glob("*.yaml")):
        for slot, words in yaml.safe_load(path.read_bytes()).items():
            word_lists.setdefault(slot, []).extend(words)
    return word_lists


class TemplateGenerator:
    """Generates labelled text in one language.

    `titles` holds the forms of each job title: one, or two cases in Russian. `gazetteer` holds more values by slot.
    """

    def __init__(
        self,
        language: str,
        titles: Sequence[Sequence[str]],
        rare_titles: Sequence[str],
        gazetteer: Mapping[str, Sequence[str]],
        seed: int,
    ) -> None:
        self.language = language
        self._titles, self._rare_titles, self._gazetteer = titles, rare_titles, gazetteer
        self._word_lists = load_word_lists(language)
        self._organizations = " ".join(name for slot in _ORGANIZATION_SLOTS for name in self._word_lists[slot])
        self._rng = random.Random(f"{language}{seed}")
        self._faker = Faker(LOCALES[language], use_weighting=False)
        self._faker.seed_instance(seed)

    def generate_examples(self, pattern: str) -> Iterator[Example]:
        """Fill each template once, in the files that match `pattern`. The SLOT group records the filled slots."""
        for path in sorted((TEXT_DIRECTORY / self.language).glob(pattern)):
            for template in filter(str.strip, path.read_text(encoding="utf-8").splitlines()):
                yield self._fill_template(template.replace("\\n", "\n"))

    def _fill_template(self, template: str) -> Example:
        spans: dict[str, list[Span]] = {KIND: [], EXPERIENCER: [], IDENTIFIER: [], SLOT: []}
        text, template_offset = "", 0
        for match in _MARKUP.finditer(template):
            text += template[template_offset : match.start()]
            template_offset = match.end()
            slot = match["slot"]
            value = match["text"] or self.generate_value(slot)
            if slot and (not text or text.endswith((". ", "\n"))) and self._rng.random() < 0.8:
                value = value[:1].upper() + value[1:]
            start, end = len(text), len(text) + len(value)
            label = (
                f"profession:{match['experiencer']}"
                if match["experiencer"]
                else match["label"] or _SLOT_LABELS.get(slot, "")
            )
            kind, _, experiencer = label.partition(":")
            if experiencer:
                spans[KIND].append(Span(start, end, kind))
                spans[EXPERIENCER].append(Span(start, end, experiencer))
            elif label:
                spans[IDENTIFIER].append(Span(start, end, label))
            if slot:
                spans[SLOT].append(Span(start, end, slot))
            text += value
        return Example(text + template[template_offset:], spans)

    def generate_value(self, slot: str) -> str:
        choose, draw = self._rng.choice, self._rng.random()
        if slot in self._gazetteer and self._rng.random() < _GAZETTEER_PROBABILITY:
            return choose(self._gazetteer[slot])
        if slot in _NUMBER_RANGES:
            return str(self._rng.randint(*_NUMBER_RANGES[slot]))
        faker = self._faker[choose(LOCALES[self.language])]
        match slot:
            case "job" if self._rare_titles and draw < 0.2:
                return choose(self._rare_titles)
            case "job" | "job2":
                return choose(self._titles)[-1 if slot == "job2" else 0]
            case "title":
                # Capitalised multi-word titles resemble the names of organisations.
                title = max((self.generate_value("job") for _ in range(3)), key=len)
                return string.capwords(title) if draw < 0.4 else title
            case _ if slot == CONDITION_SLOT:
                return choose(self._word_lists["condition" if draw < 0.6 else "term"])
            case "employer" if draw < 0.3:
                return self.generate_value("company")
            case "first_or_last":
                return self.generate_value(choose(["first", "last"]))
            case "name":
                return self._generate_name()
            case "first" | "last" | "town" if draw < 0.25 and len(word := choose(self._word_lists[slot])) > 1:
                # A spliced word cannot be memorised, so the model must use its shape and context.
                other_word = choose(self._word_lists[slot])
                return word[: (len(word) + 1) // 2] + other_word[len(other_word) // 2 :]
            case "first" | "last" if draw < 0.7:
                return str(faker.first_name() if slot == "first" else faker.last_name())
            case "town" if draw < 0.45 and self.language != "ru":
                return str(faker.city())
            case "street" if draw < 0.4:
                return str(faker.street_address()).split("\n")[0].strip()
            case "hospital" | "company" | "school" if draw < 0.4:
                return self._rename_organization(choose(self._word_lists[slot]))
            case "email":
                return str(faker.email(safe=False))
            case "url":
                return str(faker.url() if draw < 0.7 else faker.ipv4())
            case "date" | "day_month":
                return self._generate_date(choose(self._word_lists[slot]))
            case "date_words":
                months = self._word_lists.get("month_words", self._word_lists["months"])
                day, year = choose(self._word_lists["day_words"]), choose(self._word_lists["year_words"])
                return choose(self._word_lists[slot]).format(day=day, month=choose(months), year=year)
            case "digit_words" | "phone_words":
                return " ".join(self._rng.choices(self._word_lists["digits"], k=self._rng.randint(5, 10)))
            case "phone" | "postcode" | "id" | "plate":
                alphabets = {"#": string.digits, "?": string.ascii_uppercase}
                return "".join(choose(alphabets.get(symbol, symbol)) for symbol in choose(self._word_lists[slot]))
        return choose(self._word_lists[slot])

    def _generate_name(self) -> str:
        first, last = self.generate_value("first").split()[0], self.generate_value("last")
        middle = self._faker.middle_name() if self.language == "ru" else self.generate_value("first")
        name_format = self._rng.choice(_NAME_FORMATS.get(self.language, _DEFAULT_NAME_FORMATS))
        other = self.generate_value("last")
        return name_format.format(
            first=first, middle=middle, last=last, LAST=last.upper(), other=other, i=first[0], j=middle[0]
        )

    def _rename_organization(self, organization: str) -> str:
        """Replace the first word that no other listed organisation contains with a surname or a town."""
        for word in re.findall(r"\b[^\W\d]{4,}", organization):
            if word.istitle() and self._organizations.count(word) < 2:
                return organization.replace(word, self.generate_value(self._rng.choice(["last", "town"])))
        return organization

    def _generate_date(self, date_format: str) -> str:
        day, month, year = self._rng.randint(1, 28), self._rng.randint(1, 12), self._rng.randint(1930, 2030)
        names = {"month": self._word_lists["months"][month - 1], "mon": self._word_lists["short_months"][month - 1]}
        numbers = {"d": day, "dd": f"{day:02}", "m": month, "mm": f"{month:02}", "yy": str(year)[2:], "yyyy": year}
        return date_format.format(**names, **numbers)
