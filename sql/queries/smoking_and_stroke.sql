-- How common is stroke among patients of each smoking status?
SELECT
    coalesce(smoking_status, 'not mentioned') AS smoking_status,
    count(*) AS patients,
    count(CASE WHEN stroke = 1 THEN 1 END) AS with_stroke,
    round(CAST(avg(pack_years) AS NUMERIC), 1) AS mean_pack_years
FROM patient_risk_factors
GROUP BY 1
ORDER BY patients DESC, 1
