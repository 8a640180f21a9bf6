{#
The columns of the patient `p`. Each is a lookup in an index, so that a query pays only for the columns that it names.
PostgreSQL can replace a view only if its columns keep their order, so a new column goes last.
#}
{% from "macros/evidence.sql" import in_scope, years_between with context %}
{% from "macros/concepts.sql" import detail_column, presence with context %}
{% import "macros/substance_use.sql" as substance_use with context %}

{# Add to the rows of `patients` the values on which other columns depend. #}
{% macro select_decisions(patients) %}
{% set decisions %}
{% for factor in factors %}
    {{ presence("stroke_risk_factors", "'%s'" % factor) }} AS {{ factor }},
{% endfor %}
    {{ substance_use.status("smoking") }} AS smoking_status,
    {{ substance_use.status("alcohol") }} AS alcohol_status
{% endset %}
{% if is_sqlite %}
SELECT p.*, {{ decisions }} FROM ({{ patients }}) p
{% else %}
{# Without OFFSET, PostgreSQL plans and runs a decision again for each column that refers to it. #}
SELECT * FROM ({{ patients }}) p, LATERAL (SELECT {{ decisions }} OFFSET 0) decisions
{% endif %}
{% endmacro %}

{# `p` is a row of `select_decisions`. #}
{% macro patient_columns() %}
{% set notes = "FROM notes x WHERE " ~ in_scope("x") %}
{# Sex and age do not depend on a study's note types or look-back. #}
{% set all_notes = "FROM notes x WHERE x.patient_id = p.patient_id" ~ (" AND x.note_date <= p.as_of" if scope.as_of else "") %}
{% set reference_date = "p.as_of" if scope.as_of else "(SELECT max(n.note_date) FROM notes n WHERE n.patient_id = p.patient_id)" %}
    (SELECT x.sex {{ all_notes }} AND x.sex IS NOT NULL ORDER BY x.note_date DESC NULLS LAST, x.sex LIMIT 1) AS sex,
{% if scope.projects_age %}
{% set age = "max(x.age + %s)" % years_between("x.note_date", "p.as_of") %}
    (SELECT CASE WHEN {{ age }} >= 90 THEN 90 ELSE CAST({{ age if is_sqlite else "floor(%s)" % age }} AS INTEGER) END {{ all_notes }}) AS age,
{% else %}
    (SELECT max(x.age) {{ all_notes }}) AS age,
{% endif %}
    (SELECT min(x.note_date) {{ notes }}) AS first_note_date,
    (SELECT max(x.note_date) {{ notes }}) AS last_note_date,
    (SELECT count(*) {{ notes }}) AS note_count,
{{ substance_use.status_columns("smoking") }},
    {{ substance_use.latest_amount("smoking", "cigarettes_per_day") }} AS cigarettes_per_day,
    {{ substance_use.pack_years() }} AS pack_years,
    {{ substance_use.cessation("x.quit_year") }} AS quit_year,
{{ substance_use.status_columns("alcohol") }},
    {{ substance_use.latest_amount("alcohol", "drinks_per_week") }} AS drinks_per_week,
    {{ substance_use.latest_amount("alcohol", "grams_per_week") }} AS grams_per_week,
    {{ substance_use.heavy_drinking() }} AS heavy_drinking,
    {{ substance_use.alcohol_use_disorder() }} AS alcohol_use_disorder,
{% set occupations = "FROM occupations x WHERE " ~ in_scope("x") ~ " AND x.holder = 'patient'" %}
{% set latest_first = "ORDER BY x.note_date DESC NULLS LAST, x.historical, x.start_offset" %}
{% for column, name in [("text", "occupation"), ("isco_code", "isco_code"), ("note_id", "occupation_note_id")] %}
    (SELECT x.{{ column }} {{ occupations }} AND x.kind = 'profession'
        {{ latest_first }}, x.isco_code NULLS LAST, x.text, x.note_id LIMIT 1) AS {{ name }},
{% endfor %}
    (SELECT x.employment_status {{ occupations }} AND x.employment_status IS NOT NULL
        {{ latest_first }}, x.employment_status LIMIT 1) AS employment_status,
{% for factor in factors %}
    p.{{ factor }},
{% for name in ["first_date", "last_date", "notes", "note_id"] %}
    {{ detail_column(name, "stroke_risk_factors", "'%s'" % factor, "p." ~ factor) }} AS {{ factor }}_{{ name }},
{% endfor %}
{% endfor %}
{% for factor in factors %}
    {{ detail_column("conflict", "stroke_risk_factors", "'%s'" % factor) }} AS {{ factor }}_conflict,
{% endfor %}
    {{ substance_use.years_since_quit(reference_date) }} AS years_since_quit,
    {{ presence("concept_mentions", "'systemic_thromboembolism'") }} AS systemic_thromboembolism
{%- endmacro %}

{# One row for each date on which a patient has a note. Unlike GROUP BY, this lets a join use the index. #}
{% macro select_note_dates() -%}
SELECT d.patient_id, d.note_date AS as_of FROM notes d
WHERE d.note_date IS NOT NULL AND NOT EXISTS (
    SELECT 1 FROM notes x WHERE x.patient_id = d.patient_id AND x.note_date = d.note_date AND x.note_id < d.note_id
)
{%- endmacro %}

{% macro validity_columns() %}
    p.as_of AS valid_from,
    coalesce(
        (SELECT min(x.note_date) FROM notes x WHERE x.patient_id = p.patient_id AND x.note_date > p.as_of), '9999-12-31'
    ) AS valid_to
{%- endmacro %}
