{% from "macros/patient.sql" import patient_columns, select_decisions with context %}
SELECT
    p.patient_id,
{{ patient_columns() }}
FROM ({{ select_decisions("SELECT patient_id FROM notes GROUP BY patient_id") }}) p
