{% from "macros/patient.sql" import patient_columns, select_decisions, select_note_dates, validity_columns with context %}
SELECT
    p.patient_id,
{{ validity_columns() }},
{{ patient_columns() }}
FROM ({{ select_decisions(select_note_dates()) }}) p
