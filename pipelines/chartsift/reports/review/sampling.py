"""Draw stratified random samples of findings and of patients."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from chartsift.errors import ChartsiftError
from chartsift.reports.review.items import (
    FindingReference,
    PatientReference,
    ReviewItem,
    compute_version,
    format_patient_stratum,
    get_note,
    list_patient_notes,
)
from chartsift.schema.enums import Experiencer, Factor
from chartsift.store import schema
from chartsift.store.correction_actions import (
    NAME_COLUMNS,
    REVIEW_SECTION,
    SUBSTANCE_CONCEPTS,
    FindingAction,
    Row,
    get_concept_table,
)

STRATUM_COLUMNS = {
    "smoking": ("status",),
    "alcohol": ("status",),
    "occupations": ("kind",),
    "stroke_risk_factors": ("factor", "assertion"),
    "concept_mentions": ("concept", "assertion"),
    "entities": ("label",),
}
_HIDDEN_COLUMNS = {"note_id", "patient_id", "note_date", "start_offset", "end_offset", "evidence", "confidence"}
_SUBSTANCE_QUESTIONS = {
    "current_smoking": "Does the patient smoke tobacco, as of the latest note?",
    "ever_smoking": "Does the patient smoke tobacco, or have they in the past?",
    "current_drinking": "Does the patient drink alcohol, as of the latest note?",
    "ever_drinking": "Does the patient drink alcohol, or have they in the past?",
}
_FETCH_SIZE = 5000


@dataclass(frozen=True, slots=True)
class SampleOptions:
    per_stratum: int = 20
    seed: int = 0
    # A name in `cohort_members`.
    cohort: str | None = None


def sample_strata[T](
    population: Iterable[tuple[str, T]], per_stratum: int, rng: random.Random
) -> Iterator[tuple[str, int, T]]:
    """Draw by reservoir sampling. Yield each drawn member's stratum, the size of that stratum, and the member."""
    sizes = Counter[str]()
    reservoirs: defaultdict[str, list[T]] = defaultdict(list)
    for stratum, member in population:
        sizes[stratum] += 1
        if sizes[stratum] <= per_stratum:
            reservoirs[stratum].append(member)
        elif (index := rng.randrange(sizes[stratum])) < per_stratum:
            reservoirs[stratum][index] = member
    return ((stratum, sizes[stratum], member) for stratum in sorted(reservoirs) for member in reservoirs[stratum])


def sample_findings(connection: sa.Connection, options: SampleOptions) -> Iterator[ReviewItem]:
    """Rows that a correction set are not drawn."""
    rng = random.Random(options.seed)
    for table_name, stratum_columns in STRATUM_COLUMNS.items():
        table = schema.published[table_name]
        query = table.select().where(table.c.section.is_distinct_from(REVIEW_SECTION)).order_by(*table.primary_key)
        rows = connection.execute(_restrict_to_cohort(connection, query, options.cohort)).mappings()
        population = ((_format_finding_stratum(table_name, row), row) for row in rows)
        for stratum, size, row in sample_strata(population, options.per_stratum, rng):
            note = get_note(connection, row["note_id"])
            assert note
            finding = FindingAction(
                table=table_name,
                start_offset=row["start_offset"],
                end_offset=row["end_offset"],
                rejected_values={name: row[name] for name in (*stratum_columns, "assertion", "holder") if name in row},
            )
            reference = FindingReference(note_id=note.note_id, version=compute_version([note]), finding=finding)
            values = format_values(dict(row))
            yield ReviewItem(stratum, size, note.patient_id, note.note_date, values, [dict(row)], reference)


def sample_patients(connection: sa.Connection, concepts: Sequence[str], options: SampleOptions) -> list[ReviewItem]:
    """Flagged and unflagged patients are shuffled, so that the order does not reveal the flag."""
    site_concepts = connection.scalars(sa.select(schema.published["concept_mentions"].c.concept).distinct())
    known_concepts = [*SUBSTANCE_CONCEPTS, *Factor, *sorted(site_concepts)]
    if unknown := [concept for concept in concepts if concept not in known_concepts]:
        raise ChartsiftError(
            f"--patients: no note in the output mentions a concept {unknown[0]!r}; "
            f"expected one of {', '.join(known_concepts)}"
        )
    return [item for concept in dict.fromkeys(concepts) for item in _sample_concept(connection, concept, options)]


def format_values(row: Row) -> str:
    return ", ".join(f"{name}: {row[name]}" for name in row if row[name] is not None and name not in _HIDDEN_COLUMNS)


def _format_finding_stratum(table_name: str, row: sa.RowMapping) -> str:
    """Strata that share their first word are weighted together, so that word names any holder but the patient."""
    holder = row.get("holder", Experiencer.PATIENT)
    group = table_name if holder == Experiencer.PATIENT else f"{table_name}/{holder}"
    return " ".join([group, *(row[column] or "other products" for column in STRATUM_COLUMNS[table_name])])


def _restrict_to_cohort(
    connection: sa.Connection, query: sa.Select[*tuple[Any, ...]], cohort: str | None
) -> sa.Select[*tuple[Any, ...]]:
    if cohort is not None:
        members = sa.select(schema.cohort_members.c.patient_id).filter_by(cohort=cohort)
        if connection.scalar(members.limit(1)) is None:
            raise ChartsiftError(f"the output has no cohort named {cohort}")
        query = query.where(query.selected_columns.patient_id.in_(members))
    return query.execution_options(yield_per=_FETCH_SIZE)


def _select_flagged_patients(concept: str) -> sa.Select[*tuple[Any, ...]]:
    if substance := SUBSTANCE_CONCEPTS.get(concept):
        query = sa.select(sa.table("patient_risk_factors", sa.column("patient_id")))
        return query.where(sa.column(f"{substance.table}_status").in_(substance.statuses))
    query = sa.select(sa.table("patient_concepts", sa.column("patient_id")))
    return query.where(sa.column("concept") == concept, sa.column("present") == 1)


def _sample_concept(connection: sa.Connection, concept: str, options: SampleOptions) -> list[ReviewItem]:
    rng, notes = random.Random(f"{options.seed} {concept}"), schema.published["notes"]
    flagged_ids = set(connection.scalars(_select_flagged_patients(concept)))
    query = sa.select(notes.c.patient_id).distinct().order_by(notes.c.patient_id)
    population = (
        (format_patient_stratum(concept, patient_id in flagged_ids), patient_id)
        for patient_id in connection.scalars(_restrict_to_cohort(connection, query, options.cohort))
    )
    question = _SUBSTANCE_QUESTIONS.get(concept, f"Does the patient have, or have they had: {concept}?")
    items = []
    for stratum, size, patient_id in sample_strata(population, options.per_stratum, rng):
        versions = list_patient_notes(connection, patient_id)
        reference = PatientReference(
            note_id=versions[-1].note_id,
            version=compute_version(versions),
            concept=concept,
            is_flagged=patient_id in flagged_ids,
        )
        rows = _list_evidence(connection, patient_id, concept)
        items.append(ReviewItem(stratum, size, patient_id, versions[-1].note_date, question, rows, reference))
    rng.shuffle(items)
    return items


def _list_evidence(connection: sa.Connection, patient_id: str, concept: str) -> list[Row]:
    table = schema.published[get_concept_table(concept)]
    query = table.select().filter_by(patient_id=patient_id)
    if table.name in NAME_COLUMNS:
        query = query.where(table.c[NAME_COLUMNS[table.name]] == concept)
    query = query.order_by(table.c.note_date.nulls_first(), table.c.note_id, table.c.start_offset)
    return list(map(dict, connection.execute(query).mappings()))
