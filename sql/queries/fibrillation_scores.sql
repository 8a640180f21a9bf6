-- How are CHA2DS2-VASc scores spread among patients with atrial fibrillation?
SELECT cha2ds2_vasc, count(*) AS patients
FROM patient_scores
WHERE patient_id IN (SELECT patient_id FROM patient_risk_factors WHERE atrial_fibrillation = 1)
GROUP BY cha2ds2_vasc
ORDER BY cha2ds2_vasc NULLS LAST
