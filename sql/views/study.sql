{# Not a view: `chartsift study` runs it with one row of parameters for each patient. #}
{% from "macros/concepts.sql" import detail_column, presence with context %}
{% from "macros/patient.sql" import patient_columns, select_decisions with context %}
{% from "macros/scores.sql" import select_scores with context %}
WITH patients (patient_id, since, as_of) AS (
    VALUES
{% for index in range(patient_count) %}
    (:patient_id_{{ index }}, :since_{{ index }}, :as_of_{{ index }}){{ "" if loop.last else "," }}
{% endfor %}
), patient_values AS MATERIALIZED (
    SELECT
        p.patient_id,
        p.as_of,
{% for index in range(concept_count) %}
        {{ presence("concept_mentions", ":concept_%d" % index) }} AS concept_{{ index }},
        {{ detail_column("conflict", "concept_mentions", ":concept_%d" % index) }} AS concept_{{ index }}_conflict,
{% endfor %}
{{ patient_columns() }}
    FROM ({{ select_decisions("SELECT * FROM patients") }}) p
)
{{ select_scores("patient_values", columns, "as_of") }}
