{% from "macros/scores.sql" import select_scores with context %}
{{ select_scores("patient_history", ["patient_id", "valid_from", "valid_to"], "valid_from") }}
