{% from "macros/concepts.sql" import CONCEPT_COLUMNS, detail_column, presence with context %}
{% from "macros/patient.sql" import select_note_dates, validity_columns with context %}
{% set is_factor = "p.concept IN ('%s')" % factors | join("', '") %}
{% set rows %}
    SELECT d.patient_id, d.as_of, m.concept
    FROM ({{ select_note_dates() }}) d
    JOIN (
        SELECT patient_id, factor AS concept, note_date, note_id, start_offset FROM stroke_risk_factors
        UNION ALL
        SELECT patient_id, concept, note_date, note_id, start_offset FROM concept_mentions
    ) m ON m.patient_id = d.patient_id AND m.note_date <= d.as_of
{# The first mention stands for its concept. #}
{% for table, column in CONCEPT_COLUMNS.items() %}
    {{ "WHERE" if loop.first else "AND" }} NOT EXISTS (
        SELECT 1 FROM {{ table }} x
        WHERE x.patient_id = m.patient_id AND x.{{ column }} = m.concept
            AND (x.note_date, x.note_id, x.start_offset) < (m.note_date, m.note_id, m.start_offset)
    )
{% endfor %}
{% endset %}
SELECT
    p.patient_id,
{{ validity_columns() }},
    p.concept,
    p.present
{% for name in concept_details %}
    , CASE WHEN {{ is_factor }}
        THEN {{ detail_column(name, "stroke_risk_factors", "p.concept", "p.present") }}
        ELSE {{ detail_column(name, "concept_mentions", "p.concept", "p.present") }}
    END AS {{ name }}
{% endfor %}
FROM (
    SELECT p.*, CASE WHEN {{ is_factor }}
        THEN {{ presence("stroke_risk_factors", "p.concept") }}
        ELSE {{ presence("concept_mentions", "p.concept") }}
    END AS present
    FROM ({{ rows }}) p
) p
