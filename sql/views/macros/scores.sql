{# Select `other_columns` and the scores from `source`, which has the columns of `patient_columns`. #}
{% macro select_scores(source, other_columns, reference_date) %}
{% set calendar_years = "%s - quit_year" % (
    "CAST(substr(%s, 1, 4) AS INTEGER)" % reference_date if is_sqlite else "extract(YEAR FROM %s)" % reference_date
) %}
SELECT
    {{ other_columns | join(", ") }},
    heart_failure_points,
    hypertension_points,
    age_points,
    diabetes_points,
    stroke_points,
    vascular_points,
    sex_points,
    heart_failure_points + hypertension_points + age_points + diabetes_points + stroke_points + vascular_points
        + sex_points AS cha2ds2_vasc,
    lung_screening_eligible
FROM (
    SELECT
        {{ other_columns | join(", ") }},
        coalesce(heart_failure, 0) AS heart_failure_points,
        coalesce(hypertension, 0) AS hypertension_points,
        CASE WHEN age >= 75 THEN 2 WHEN age >= 65 THEN 1 WHEN age < 65 THEN 0 END AS age_points,
        coalesce(diabetes, 0) AS diabetes_points,
        CASE WHEN stroke = 1 OR tia = 1 OR systemic_thromboembolism = 1 THEN 2 ELSE 0 END AS stroke_points,
        coalesce(vascular_disease, 0) AS vascular_points,
        CASE sex WHEN 'female' THEN 1 WHEN 'male' THEN 0 END AS sex_points,
        CASE WHEN age IS NOT NULL AND sex IS NOT NULL THEN CAST(
            age BETWEEN 50 AND 80
            AND smoking_status <> 'never'
            AND pack_years >= 20
            AND (smoking_status = 'current' OR coalesce(years_since_quit <= 15, CASE
{# Dated rows of schema revision 0001 have only `quit_year`. The true year of a stored date may be one later. #}
                WHEN NOT EXISTS (
                    SELECT 1 FROM smoking x
                    WHERE x.patient_id = r.patient_id AND x.note_date <= r.{{ reference_date }} AND x.quit_year IS NOT NULL
                        AND x.years_since_quit IS NULL
                ) THEN NULL
                WHEN {{ calendar_years }} < 15 THEN TRUE
                WHEN {{ calendar_years }} > 15 THEN FALSE
            END)) AS INTEGER
        ) END AS lung_screening_eligible
    FROM {{ source }} r
) points
{% endmacro %}
