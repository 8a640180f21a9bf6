"""The demo's synthetic case-control study of stroke, generated from the phrases in `demo.yaml`."""

import random
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path
from typing import Any, NamedTuple

import yaml

_PATIENT_COUNT = 240
# The probability of each history, for a control and for a case.
_PREVALENCES = {
    "hypertension": (0.35, 0.65),
    "diabetes": (0.17, 0.3),
    "atrial_fibrillation": (0.15, 0.35),
    "dyslipidemia": (0.3, 0.4),
    "heart_failure": (0.15, 0.2),
    "vascular_disease": (0.17, 0.27),
    "obesity": (0.22, 0.25),
    "copd": (0.17, 0.2),
}
# The weights of the current, former and never phrases, and of no phrase, for a control and for a case.
_USE_WEIGHTS = {"smoking": ((3, 5, 8, 3), (7, 5, 4, 3)), "alcohol": ((9, 3, 5, 3), (9, 4, 4, 3))}


class DemoNote(NamedTuple):
    note_date: date
    note_type: str
    text: str


class DemoPatient(NamedTuple):
    patient_id: str
    name: str
    sex: str
    birth_date: date
    group: str
    index_date: date
    notes: list[DemoNote]


def generate_patients(count: int = _PATIENT_COUNT) -> list[DemoPatient]:
    """Half of the patients have English notes, and a tenth each of the other languages."""
    rng = random.Random(0)
    languages = list(yaml.safe_load(Path(__file__).with_name("demo.yaml").read_bytes()).values())
    return [_generate_patient(index, languages[max(0, index // 2 % 10 - 4)], rng) for index in range(count)]


def _generate_patient(index: int, phrases: dict[str, Any], rng: random.Random) -> DemoPatient:
    is_case = index % 2
    name, sex = rng.choice(phrases["patients"])
    birth_date = date(rng.randint(1938, 1970), rng.randint(1, 12), rng.randint(2, 28))
    history = [phrases[key] for key, prevalences in _PREVALENCES.items() if rng.random() < prevalences[is_case]]
    social = [rng.choices([*phrases[key], ""], weights[is_case])[0] for key, weights in _USE_WEIGHTS.items()]
    values = {
        "name": name,
        "history": " ".join(history) or rng.choice(phrases["other"]),
        "social": " ".join(filter(None, [*social, rng.choice(phrases["work"])])).format(
            rate=rng.choice([5, 10, 15, 20, 30]), years=rng.randint(8, 45), few=rng.randint(2, 5)
        ),
    }
    prose, handout = phrases["opening"] + " {complaint}", "\n\n" + phrases["handout"]
    visits = [
        ("Clinic note", rng.choice([prose + " {history} {social}", phrases["template"]]), rng.choice(phrases["other"])),
        ("Discharge summary", prose + rng.choice(["", handout]), rng.choice(phrases["other"])),
        ("Emergency note", prose, phrases["stroke"] if is_case else rng.choice(phrases["other"])),
    ]
    note_date, notes = date(2018, 1, 1) + timedelta(rng.randrange(5 * 365)), []
    for note_type, template, complaint in visits:
        note_date += timedelta(rng.randint(30, 330))
        notes.append(DemoNote(note_date, note_type, template.format(**values, day=note_date, complaint=complaint)))
    return DemoPatient(f"P{index:05}", name, sex, birth_date, "stroke" if is_case else "control", note_date, notes)


def build_warehouse(path: Path, patients: Sequence[DemoPatient]) -> int:
    """Return the number of notes."""
    rows = [
        {
            "note_id": f"{patient.patient_id}-{note_index}",
            "patient_id": patient.patient_id,
            "note_date": str(note.note_date),
            "updated_at": f"{note.note_date} 17:00:00",
            "note_type": note.note_type,
            "sex": patient.sex,
            "birth_date": str(patient.birth_date),
            "patient_name": patient.name,
            "text": note.text,
        }
        for patient in patients
        for note_index, note in enumerate(patient.notes)
    ]
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(
            f"CREATE TABLE notes ({', '.join(f'{name} TEXT' for name in rows[0])}, PRIMARY KEY (note_id))"
        )
        connection.executemany(f"INSERT INTO notes VALUES ({', '.join(f':{name}' for name in rows[0])})", rows)
    return len(rows)
