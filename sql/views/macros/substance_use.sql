{# The smoking and alcohol columns of the patient `p`. Ties are broken by value, since ids depend on `keep_ids`. #}
{% from "macros/evidence.sql" import MIN_DATE, doubtful_threshold, in_scope, is_clear, outweighs, statement_columns, wording, years_between with context %}
{% set USE_STATUSES = "('current', 'former', 'ever')" %}
{% set DENIAL_STATUSES = {"smoking": "non_smoker", "alcohol": "non_drinker"} %}

{% macro from_statuses(row, table) %}FROM {{ table }} {{ row }} WHERE {{ in_scope(row) }} AND {{ row }}.status IS NOT NULL{% endmacro %}

{% macro latest_first() %}ORDER BY {{ is_clear("x") }} DESC, x.note_date DESC NULLS LAST{% endmacro %}

{% macro last_date(statuses) %}max(CASE WHEN s.status IN ({{ statuses }}) THEN s.last_date END){% endmacro %}

{# `ever` adds nothing to a note that says whether use continues. On one day, use outweighs a denial. #}
{% macro status(table) -%}
{% set denials = "'never', '%s'" % DENIAL_STATUSES[table] %}
{% set denial_status %}CASE WHEN {{ last_date("'never'") }} IS NULL THEN '{{ DENIAL_STATUSES[table] }}' ELSE 'never' END{% endset %}
(SELECT CASE
    WHEN count(*) = 0 THEN NULL
    WHEN min(x.status) = max(x.status) AND count(CASE WHEN {{ is_clear("x") }} THEN 1 END) > 0 THEN min(x.status)
    ELSE (
        SELECT CASE
            WHEN count(*) = 0 THEN NULL
            WHEN count(*) FILTER (WHERE s.is_use) = 0 THEN {{ denial_status }}
            WHEN (
                {{ outweighs("s.status = 'never'", "s.is_use") }}
{# Plain denials agree with past use, so they count only against current use that they surround. #}
                OR {{ outweighs("NOT s.is_use", "s.is_use") }}
                AND {{ last_date("'former', 'ever'") }} IS NULL
                AND min(s.first_date) FILTER (WHERE NOT s.is_use) < min(s.first_date) FILTER (WHERE s.is_use)
                AND {{ last_date(denials) }} > {{ last_date("'current'") }}
{# Use in both of the latest two notes is an onset. #}
            ) AND 2 > (SELECT count(*) FILTER (WHERE is_use) FROM (
                SELECT v.status IN {{ USE_STATUSES }} AS is_use {{ from_statuses("v", table) }}
                ORDER BY v.note_date DESC NULLS LAST, 1 DESC LIMIT 2
            ) latest) THEN {{ denial_status }}
            WHEN {{ last_date("'current'") }} >= coalesce({{ last_date("'former', " ~ denials) }}, {{ MIN_DATE }}) THEN 'current'
            WHEN {{ last_date("'former', " ~ denials) }} IS NOT NULL THEN 'former'
            ELSE 'ever'
        END
        FROM (
            SELECT *, sum(per_mille) FILTER (WHERE clear_date IS NULL) OVER (PARTITION BY status) AS doubtful_total
            FROM (
                SELECT
                    y.status,
                    y.status IN {{ USE_STATUSES }} AS is_use,
                    count(*) AS mention_count,
                    {{ statement_columns() }}
                {{ from_statuses("y", table) }}
                GROUP BY y.status, {{ wording("y") }}
            ) statements
        ) s
        WHERE s.clear_date IS NOT NULL OR s.doubtful_total >= {{ doubtful_threshold() }}
    )
END {{ from_statuses("x", table) }})
{%- endmacro %}

{% macro if_used(table) %}CASE WHEN p.{{ table }}_status IN {{ USE_STATUSES }} THEN {{ caller() }} END{% endmacro %}

{% macro status_columns(table) %}
{% set statuses = from_statuses("x", table) %}
{% set order = " ORDER BY " ~ is_clear("x") ~ " DESC, x.status = 'ever', x.note_date DESC NULLS LAST,"
    ~ " x.status = 'current' DESC, x.status = 'former' DESC, x.status = 'never' DESC, x.note_id LIMIT 1" %}
    p.{{ table }}_status,
    CASE
        WHEN NOT EXISTS (SELECT 1 {{ statuses }} AND x.status IN {{ USE_STATUSES }}) THEN 0
        WHEN (SELECT x.status {{ statuses }}{{ order }}) = 'never' OR p.{{ table }}_status NOT IN {{ USE_STATUSES }} THEN 1
        ELSE 0
    END AS {{ table }}_conflict,
    (SELECT min(x.note_date) {{ statuses }}) AS {{ table }}_first_date,
    (SELECT max(x.note_date) {{ statuses }}) AS {{ table }}_last_date,
    (SELECT count(*) {{ statuses }}) AS {{ table }}_notes,
{# Use that was outweighed is not the note behind the status. #}
    CASE
        WHEN p.{{ table }}_status NOT IN {{ USE_STATUSES }}
            THEN (SELECT x.note_id {{ statuses }} AND x.status NOT IN {{ USE_STATUSES }}{{ order }})
        ELSE (SELECT x.note_id {{ statuses }}{{ order }})
    END AS {{ table }}_note_id
{%- endmacro %}

{% macro latest_amount(table, column) -%}
{% call if_used(table) %}
(SELECT x.{{ column }} {{ from_statuses("x", table) }} AND x.{{ column }} IS NOT NULL {{ latest_first() }}, x.{{ column }} DESC LIMIT 1)
{% endcall %}
{%- endmacro %}

{% macro pack_years() -%}
{% call if_used("smoking") %}
(SELECT coalesce(max(CASE WHEN {{ is_clear("x") }} THEN x.pack_years END), max(x.pack_years)) {{ from_statuses("x", "smoking") }})
{% endcall %}
{%- endmacro %}

{# `expression` of the latest row `x` that dates the cessation. It is null if a clear `current` follows that row. #}
{% macro cessation(expression) -%}
CASE WHEN p.smoking_status = 'former' THEN (
    SELECT {{ expression }} {{ from_statuses("x", "smoking") }}
        AND (x.quit_year IS NOT NULL OR x.status = 'current' AND {{ is_clear("x") }})
    ORDER BY x.note_date DESC NULLS LAST, x.status, x.quit_year DESC, x.years_since_quit NULLS LAST LIMIT 1
) END
{%- endmacro %}

{% macro years_since_quit(reference_date) -%}
{{ cessation("CAST(round(CAST(x.years_since_quit + %s AS NUMERIC), 2) AS DOUBLE PRECISION)" % years_between("x.note_date", reference_date)) }}
{%- endmacro %}

{# A note that reports no current drinking ends the earlier notes' pattern. #}
{% macro heavy_drinking() -%}
CASE p.alcohol_status IN ('current', 'ever')
    WHEN FALSE THEN 0
    WHEN TRUE THEN (
        SELECT CASE WHEN x.status IN ('current', 'ever') THEN CAST(x.heavy AS INTEGER) END {{ from_statuses("x", "alcohol") }}
            AND (x.heavy IS NOT NULL OR x.status NOT IN ('current', 'ever'))
        {{ latest_first() }}, x.status IN ('current', 'ever') DESC, x.heavy DESC LIMIT 1
    )
END
{%- endmacro %}

{% macro alcohol_use_disorder() -%}
(SELECT coalesce(max(CASE WHEN {{ is_clear("x") }} THEN CAST(x.use_disorder AS INTEGER) END), CASE
    WHEN sum(CASE WHEN x.use_disorder THEN round(1000 * coalesce(x.confidence, 1)) END) >= {{ doubtful_threshold() }} THEN 1
    WHEN count(CASE WHEN NOT x.use_disorder THEN 1 END) > 0 THEN 0
END) {{ from_statuses("x", "alcohol") }})
{%- endmacro %}
