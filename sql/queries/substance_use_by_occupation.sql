-- In which occupations do patients smoke, or drink heavily?
SELECT
    g.title AS major_group,
    count(*) AS patients,
    count(CASE WHEN r.smoking_status = 'current' THEN 1 END) AS current_smokers,
    count(CASE WHEN r.heavy_drinking = 1 THEN 1 END) AS heavy_drinkers
FROM patient_risk_factors r
JOIN isco_groups g ON g.isco_code = substr(r.isco_code, 1, 1)
GROUP BY g.isco_code, g.title
ORDER BY g.isco_code
