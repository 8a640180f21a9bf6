-- A Clarity-style layout: a note has a contact for each edit, and each contact's text spans numbered lines.
-- Sites differ, so check the names against your own.
SELECT
    i.note_id,
    i.pat_id AS patient_id,
    -- create_instant_dttm is the same instant in UTC.
    i.crt_inst_local_dttm AS note_date,
    -- A line may end at a word boundary without its space.
    CASE WHEN t.note_text LIKE '% ' THEN t.note_text ELSE CONCAT(t.note_text, ' ') END AS text,
    t.line,
    i.update_date AS updated_at,
    CASE WHEN i.delete_instant_dttm IS NULL THEN 0 ELSE 1 END AS deleted,
    i.pat_enc_csn_id AS encounter_id,
    z.name AS note_type,
    i.ip_note_type_c AS note_type_codes,
    CASE p.sex_c WHEN '1' THEN 'female' WHEN '2' THEN 'male' END AS sex,
    p.birth_date,
    p.pat_name AS patient_name,
    p.pat_mrn_id AS mrn
FROM hno_info i
JOIN hno_note_text t ON t.note_id = i.note_id
LEFT JOIN zc_note_type_ip z ON z.type_ip_c = i.ip_note_type_c
LEFT JOIN patient p ON p.pat_id = i.pat_id
WHERE t.contact_date_real = (SELECT max(v.contact_date_real) FROM hno_note_text v WHERE v.note_id = i.note_id)
