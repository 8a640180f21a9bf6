{# The columns of one concept of the patient `p`. `table` holds its mentions, and `concept` is a SQL expression. #}
{% from "macros/evidence.sql" import doubtful_threshold, in_scope, is_clear, outweighs, sort_date, statement_columns, wording with context %}
{% set CONCEPT_COLUMNS = {"stroke_risk_factors": "factor", "concept_mentions": "concept"} %}

{% macro from_mentions(row, table, concept, assertions="'present', 'absent'") -%}
FROM {{ table }} {{ row }} WHERE {{ in_scope(row) }} AND {{ row }}.{{ CONCEPT_COLUMNS[table] }} = {{ concept }}
    AND {{ row }}.holder = 'patient' AND {{ row }}.assertion IN ({{ assertions }})
{%- endmacro %}

{#
A denial that describes one moment, one artery or another vascular disease does not contradict the history. Where
`concept` is a literal, only its own condition is rendered, which saves planning time.
#}
{% macro is_contradiction(row, table, concept) -%}
{% set is_historical = row ~ ".historical" %}
{% set conditions = {
    "'dizziness'": is_historical,
    "'arrhythmia'": is_historical,
    "'stenosis'": is_historical,
    "'stroke'": "coalesce(%s.course, '') <> 'acute'" % row,
    "'vascular_disease'": "EXISTS (SELECT 1 %s AND v.icd10 = %s.icd10)" % (from_mentions("v", table, concept, "'present'"), row),
} %}
({{ row }}.assertion = 'absent'
{%- if concept in conditions %} AND {{ conditions[concept] }}
{%- elif table == "stroke_risk_factors" and not concept.startswith("'") %}
 AND CASE {{ concept }}{% for name, condition in conditions.items() %} WHEN {{ name }} THEN {{ condition }}{% endfor %} ELSE TRUE END
{%- endif %})
{%- endmacro %}

{# An aggregate over statements `s`. A denial that was copied forward from before `support_date` is not new. #}
{% macro is_retracted(support_date) -%}
{% set new_denials = "FILTER (WHERE s.is_contradiction AND s.clear_date IS NOT NULL AND s.first_date > %s)" % support_date %}
CASE count(s.clear_date) FILTER (WHERE s.is_support)
    WHEN 0 THEN count(*) {{ new_denials }} > 0
    ELSE count(*) {{ new_denials }} >= count(s.clear_date) FILTER (WHERE s.is_support)
        AND min(s.first_date) {{ new_denials }} < max(s.last_date) {{ new_denials }}
END
{%- endmacro %}

{# Aggregates over the mentions `x`. They decide most patients, and need only the index. #}
{% macro summary_columns() -%}
{% set date_if = "(%s) FILTER (WHERE x.holder = 'patient' AND x.assertion" % sort_date("x") %}
max{{ date_if }} = 'present') AS last_support_date,
min{{ date_if }} = 'present' AND {{ is_clear("x") }}) AS first_clear_date,
max{{ date_if }} = 'present' AND {{ is_clear("x") }}) AS last_clear_date,
max{{ date_if }} = 'absent') AS last_denial_date,
count(*) FILTER (WHERE x.assertion = 'absent') AS denial_count
{%- endmacro %}

{# `summary` is the name of a row with the columns of `summary_columns`. #}
{% macro decide_presence(table, concept, summary) -%}
CASE
    WHEN {{ summary }}.last_support_date IS NULL THEN CASE WHEN {{ summary }}.last_denial_date IS NOT NULL THEN 0 END
    WHEN {{ summary }}.first_clear_date >= coalesce({{ summary }}.last_denial_date, {{ summary }}.first_clear_date) THEN 1
    WHEN {{ summary }}.last_clear_date IS NOT NULL AND {{ summary }}.denial_count < 2 THEN 1
    ELSE (
        SELECT CASE
            WHEN {{ is_retracted("coalesce(%s.last_clear_date, %s.last_support_date)" % (summary, summary)) }} THEN 0
            WHEN {{ outweighs("s.is_contradiction AND s.mention_count > 0", "s.is_support AND s.mention_count > 0") }}
                AND sum(s.count_since_denial) FILTER (WHERE s.is_support) < 2 THEN 0
            WHEN {{ summary }}.last_clear_date IS NOT NULL THEN 1
            WHEN sum(s.per_mille) FILTER (WHERE s.is_support) >= {{ doubtful_threshold() }} THEN 1
            WHEN {{ summary }}.last_denial_date IS NOT NULL THEN 0
        END
        FROM (
            SELECT
                y.assertion = 'present' AS is_support,
                count(*) FILTER (WHERE {{ is_contradiction("y", table, concept) }}) > 0 AS is_contradiction,
{# A denial before the first affirmation may precede the onset. #}
                count(*) FILTER (
                    WHERE {{ is_clear("y") }} AND (y.assertion = 'present' OR y.note_date > {{ summary }}.first_clear_date)
                ) AS mention_count,
                count(*) FILTER (WHERE y.note_date >= {{ summary }}.last_denial_date) AS count_since_denial,
                {{ statement_columns() }}
            {{ from_mentions("y", table, concept) }}
            GROUP BY y.assertion, {{ wording("y") }}
        ) s
    )
END
{%- endmacro %}

{% macro presence(table, concept) -%}
(SELECT {{ decide_presence(table, concept, "g") }} FROM (SELECT {{ summary_columns() }} {{ from_mentions("x", table, concept) }}) g)
{%- endmacro %}

{# A column that describes the value `present`, which is a SQL expression. #}
{% macro detail_column(name, table, concept, present=none) -%}
{% set supports = from_mentions("x", table, concept, "'present'") %}
{% if name in ("first_date", "last_date") %}
{% set aggregate = "min" if name == "first_date" else "max" %}
(SELECT coalesce({{ aggregate }}(CASE WHEN {{ is_clear("x") }} THEN x.note_date END), {{ aggregate }}(x.note_date)) {{ supports }})
{% elif name == "notes" %}
(SELECT count(DISTINCT x.note_id) {{ supports }})
{% elif name == "denial_notes" %}
(SELECT count(DISTINCT x.note_id) {{ from_mentions("x", table, concept, "'absent'") }})
{% elif name == "conflict" %}
(SELECT CASE
    WHEN max(CASE WHEN {{ is_contradiction("x", table, concept) }} THEN {{ sort_date("x") }} END)
        >= min(CASE WHEN x.assertion = 'present' THEN {{ sort_date("x") }} END) THEN 1
    ELSE 0
END {{ from_mentions("x", table, concept) }})
{% elif name == "note_id" %}
{% set assertion = "CASE " ~ present ~ " WHEN 1 THEN 'present' WHEN 0 THEN 'absent' END" %}
(SELECT z.note_id {{ from_mentions("z", table, concept, assertion) }}
    ORDER BY {{ is_clear("z") }} DESC, z.note_date DESC NULLS LAST, z.note_id LIMIT 1)
{% endif %}
{%- endmacro %}
