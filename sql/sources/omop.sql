-- OMOP CDM 5.4. NOTE has no time of change, so every run scans it, and the ledger finds what is new or amended.
SELECT
    n.note_id,
    n.person_id AS patient_id,
    n.note_date,
    n.note_text AS text,
    n.visit_occurrence_id AS encounter_id,
    n.note_title AS note_type,
    p.gender_concept_id AS sex,
    p.birth_datetime AS birth_date,
    p.year_of_birth AS birth_year,
    p.person_source_value AS mrn
FROM note n
LEFT JOIN person p ON p.person_id = n.person_id
