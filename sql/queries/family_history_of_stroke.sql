-- Who has a relative with a stroke, and no stroke of their own?
SELECT DISTINCT s.patient_id
FROM stroke_risk_factors s
WHERE s.factor = 'stroke' AND s.assertion = 'present' AND s.holder = 'family'
    AND s.patient_id NOT IN (SELECT patient_id FROM patient_concepts WHERE concept = 'stroke' AND present = 1)
ORDER BY s.patient_id
