"""Simulate the notes of a stroke case-control study, from the text in `simulated_study.yaml`.

Notes copy text forward, and have forms, handouts, family histories and look-alikes. Some patients stop or resume
smoking or drinking. Some have a wrong diagnosis that a later note corrects, and forms sometimes deny a true one.
"""

import random
import re
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path

import yaml
from metrics import Row

TEXT = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
LAYOUTS = [(note_type, layout) for note_type, layouts in TEXT["layouts"].items() for layout in layouts]
# The weights of none, former and current, for controls and for cases.
STATUS_WEIGHTS = {"smoking": ((55, 30, 15), (35, 30, 35)), "alcohol": ((35, 10, 55), (35, 15, 50))}
STATUS_CHANGES = {"none": "none", "former": "current", "current": "former"}
STATUS_CHANGE_RATE, WRONG_DIAGNOSIS_RATE, WRONG_ANSWER_RATE, OMISSION_RATE = 0.25, 0.1, 0.03, 0.25
GRID_FORMATS = (
    ("{} ..... Yes", "{} ..... No"),
    ("[X] {}", "[ ] {}"),
    ("{}   (Y) N", "{}   Y (N)"),
    ("{}? yes", "{}? no"),
    ("{}\tYES [x]\tNO [ ]", "{}\tYES [ ]\tNO [x]"),
)


class SimulatedPatient:
    """`documented` has the true values that the notes so far have stated."""

    def __init__(self, patient_id: str, is_case: bool, seed: int) -> None:
        self._rng = rng = random.Random(f"{seed} {patient_id}")
        self._patient_id, self._sex, self._birth_year = patient_id, rng.choice("FM"), rng.randint(1940, 1960)
        self._factors = [name for name, text in TEXT["factors"].items() if rng.random() < text["prevalence"][is_case]]
        self._absent_factors = [name for name in TEXT["factors"] if name not in self._factors]
        self._statuses = {
            name: rng.choices(list(STATUS_CHANGES), weights[is_case])[0] for name, weights in STATUS_WEIGHTS.items()
        }
        self._date = date(2015, 1, 1) + timedelta(rng.randrange(365))
        self._copied_text: str | None = None
        self.documented: Row = {"patient_id": patient_id, "smoking": None, "alcohol": None, "factors": []}

    def iter_notes(self, note_count: int) -> Iterator[Row]:
        """A wrong diagnosis and its correction both lie within the first 10 notes."""
        rng = self._rng
        change_indices = {
            name: rng.randrange(note_count) for name in self._statuses if rng.random() < STATUS_CHANGE_RATE
        }
        error_index, correction_index, denial_index = sorted(rng.sample(range(min(note_count, 10)), 3))
        additions = {}
        if rng.random() < WRONG_DIAGNOSIS_RATE:
            label = self._choose_label(rng.choice(self._absent_factors))
            additions = {
                error_index: f"Outside records: history of {label}.",
                correction_index: rng.choice(TEXT["corrections"]).replace("{name}", label),
                denial_index: rng.choice(TEXT["denials"]).replace("{name}", label),
            }
        for index in range(note_count):
            for name in (name for name, change_index in change_indices.items() if change_index == index):
                self._statuses[name] = STATUS_CHANGES[self._statuses[name]]
            self._date += timedelta(rng.randint(1, 3000 // note_count))
            note_type, layout = rng.choice(LAYOUTS)
            yield {
                "note_id": f"{self._patient_id}-{index}",
                "patient_id": self._patient_id,
                "note_date": str(self._date),
                "note_type": note_type,
                "sex": self._sex,
                "birth_date": f"{self._birth_year}-03-15",
                "text": self._expand(f"{additions.get(index, '')}\n{layout}".lstrip()),
            }

    def _expand(self, template: str) -> str:
        text = re.sub(r"<([^<>]*\|[^<>]*)>", lambda match: self._rng.choice(match[1].split("|")), template)
        return re.sub(r"\{(\w+)\}", lambda match: self._expand(self._fill_slot(match[1])), text)

    def _fill_slot(self, slot: str) -> str:
        rng = self._rng
        match slot.split("_"):
            case ["He" | "he" | "His" | "his"]:
                pronoun = {"he": "she", "his": "her"}[slot.lower()] if self._sex == "F" else slot
                return pronoun.capitalize() if slot.istitle() else pronoun
            case ["age"]:
                return str(self._date.year - self._birth_year)
            case ["smoking" | "alcohol" as name, *suffix]:
                return self._state_status(name, "answer" if suffix else "sentence")
            case ["history"]:
                return ", ".join([*self._state_factors("name"), "{other}"])
            case ["problems"]:
                bullet = rng.choice(("- ", "  ", "* "))
                return "\n".join(bullet + name for name in [*self._state_factors("name"), "{other}"])
            case ["assessment"]:
                return "\n".join(self._state_factors("sentence") or ["Supportive care."])
            case ["grid"]:
                return self._fill_grid()
            case ["denial"]:
                return rng.choice(TEXT["denials"]).replace(
                    "{name}", self._choose_label(rng.choice(self._absent_factors))
                )
            case ["copied"]:
                # The copy keeps the statuses of its first use, also after they have changed.
                self._copied_text = self._copied_text or self._expand("PMH: {history}\nSH: {smoking} {alcohol}")
                return self._copied_text
        return rng.choice(TEXT["fragments"][slot])

    def _choose_label(self, factor: str) -> str:
        label = self._rng.choice(TEXT["factors"][factor]["label"])
        return label.lower() if label[1:].islower() else label

    def _document_factor(self, factor: str) -> None:
        self.documented["factors"] = sorted({*self.documented["factors"], factor})

    def _state_factors(self, form: str) -> list[str]:
        factors = [factor for factor in self._factors if self._rng.random() > OMISSION_RATE]
        factors = self._rng.sample(factors, min(len(factors), 3 if form == "sentence" else len(factors)))
        for factor in factors:
            self._document_factor(factor)
        return [self._rng.choice(TEXT["factors"][factor][form]) for factor in factors]

    def _state_status(self, name: str, form: str) -> str:
        status = self._statuses[name]
        text = self._rng.choice(TEXT[name][status][form])
        # A former user's plain denial documents former use only after a statement of use.
        is_plain_denial = text in TEXT["plain_denials"] and self.documented[name] in {None, "none"}
        self.documented[name] = "none" if is_plain_denial else status
        return text

    def _fill_grid(self) -> str:
        yes_format, no_format = self._rng.choice(GRID_FORMATS)
        lines = []
        for factor in self._rng.sample(list(TEXT["factors"]), 7):
            is_affirmed = factor in self._factors and self._rng.random() > WRONG_ANSWER_RATE
            if is_affirmed:
                self._document_factor(factor)
            lines.append(
                (yes_format if is_affirmed else no_format).format(self._rng.choice(TEXT["factors"][factor]["label"]))
            )
        return "\n".join(lines)
