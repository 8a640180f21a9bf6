-- What percentage of patients has each stroke risk factor?
SELECT
    f.factor,
    f.icd10,
    coalesce(c.patients, 0) AS patients,
    round(100.0 * coalesce(c.patients, 0) / nullif((SELECT count(*) FROM (SELECT DISTINCT patient_id FROM notes) p), 0), 1) AS percent
FROM factors f
LEFT JOIN (SELECT concept, sum(present) AS patients FROM patient_concepts GROUP BY concept) c ON c.concept = f.factor
ORDER BY patients DESC, f.factor
