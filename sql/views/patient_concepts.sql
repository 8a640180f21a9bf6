{% from "macros/concepts.sql" import CONCEPT_COLUMNS, decide_presence, detail_column, summary_columns with context %}
{% for table, column in CONCEPT_COLUMNS.items() %}
SELECT
    p.patient_id,
    p.concept,
    p.present
{% for name in concept_details %}
    , {{ detail_column(name, table, "p.concept", "p.present") }} AS {{ name }}
{% endfor %}
FROM (
    SELECT p.patient_id, p.concept, {{ decide_presence(table, "p.concept", "p") }} AS present
    FROM (SELECT x.patient_id, x.{{ column }} AS concept, {{ summary_columns() }} FROM {{ table }} x GROUP BY 1, 2) p
) p
{{ "" if loop.last else "UNION ALL" }}
{% endfor %}
