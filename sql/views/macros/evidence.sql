{#
The rule that turns a patient's mentions into one value. `docs/analysts.md` states it in words.

Every macro refers to the patient `p` of the enclosing query. `scope` limits that patient's notes:
  scope.as_of       up to `p.as_of`
  scope.since       from `p.since`
  scope.note_types  to the types in the parameter `:note_types`
#}
{% set CLEAR_CONFIDENCE = 0.9 %}
{% set MIN_DATE = "'0001-01-01'" %}

{% macro in_scope(row) -%}
{{ row }}.patient_id = p.patient_id
{%- if scope.as_of %} AND {{ row }}.note_date <= p.as_of{% endif %}
{%- if scope.since %} AND {{ row }}.note_date >= p.since{% endif %}
{%- if scope.note_types %}
 AND EXISTS (SELECT 1 FROM notes t WHERE t.note_id = {{ row }}.note_id AND t.note_type IN :note_types)
{%- endif %}
{%- endmacro %}

{# An undated note counts as the oldest. #}
{% macro sort_date(row) %}coalesce({{ row }}.note_date, {{ MIN_DATE }}){% endmacro %}

{% macro years_between(start, end) -%}
({{ "julianday(%s) - julianday(%s)" % (end, start) if is_sqlite else end ~ " - " ~ start }}) / 365.25
{%- endmacro %}

{# Rows of schema revision 0001 have no confidence and no section. #}
{% macro is_clear(row) -%}
(coalesce({{ row }}.confidence, 1) >= {{ CLEAR_CONFIDENCE }} AND coalesce({{ row }}.section, '') NOT IN ('family', 'advice'))
{%- endmacro %}

{# The total confidence that doubtful statements need, per mille. It grows with the notes, as the number of errors does. #}
{% macro doubtful_threshold() %}(SELECT 100 * (count(*) + 4) FROM notes n WHERE {{ in_scope("n") }}){% endmacro %}

{# The evidence without numbers and dates, which change in copied text and depend on `keep_ids`. #}
{% macro wording(row) -%}
{% set characters = "-0123456789" %}
{% set evidence = "replace(%s.evidence, 'DATE', '')" % row %}
coalesce({% if is_sqlite %}
{{ "replace(" * characters | length }}{{ evidence }}{% for character in characters %}, '{{ character }}', ''){% endfor %}
{% else %}
translate({{ evidence }}, '{{ characters }}', '')
{%- endif %}, {{ row }}.note_id)
{%- endmacro %}

{# The aggregates that describe a statement: a group of rows `y` with the same value and wording. #}
{% macro statement_columns() -%}
max(CASE WHEN {{ is_clear("y") }} THEN {{ sort_date("y") }} END) AS clear_date,
min({{ sort_date("y") }}) AS first_date,
max({{ sort_date("y") }}) AS last_date,
count(*) FILTER (WHERE y.section = 'review') AS review_count,
{# An integer, so that sums do not depend on the order of the rows. #}
round(1000 * max(coalesce(y.confidence, 1))) AS per_mille
{%- endmacro %}

{#
An aggregate over statements `s`, which also have `mention_count`: whether those that satisfy `is_denial` outweigh those
that satisfy `is_support`. Nothing outweighs a row that a correction set.
#}
{% macro outweighs(is_denial, is_support) -%}
(count(*) FILTER (WHERE {{ is_denial }}) >= count(*) FILTER (WHERE {{ is_support }})
    AND sum(s.mention_count) FILTER (WHERE {{ is_denial }}) >= 2 * sum(s.mention_count) FILTER (WHERE {{ is_support }})
    AND sum(s.review_count) FILTER (WHERE {{ is_support }}) = 0)
{%- endmacro %}
