{% from "macros/scores.sql" import select_scores with context %}
{{ select_scores("patient_risk_factors", ["patient_id"], "last_note_date") }}
