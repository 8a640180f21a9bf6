-- MIMIC-IV-Note's discharge summaries, with the schemas of the official PostgreSQL build.
SELECT
    d.note_id,
    d.subject_id AS patient_id,
    d.charttime AS note_date,
    d.text,
    d.hadm_id AS encounter_id,
    d.note_type,
    p.gender AS sex,
    p.anchor_year - p.anchor_age AS birth_date
FROM mimiciv_note.discharge d
LEFT JOIN mimiciv_hosp.patients p ON p.subject_id = d.subject_id
