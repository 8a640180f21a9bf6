-- Who was a current smoker in one note, and has since stopped?
SELECT r.patient_id, s.last_smoking, r.smoking_last_date, r.smoking_conflict
FROM patient_risk_factors r
JOIN (
    SELECT patient_id, max(note_date) AS last_smoking FROM smoking WHERE status = 'current' GROUP BY patient_id
) s ON s.patient_id = r.patient_id
WHERE r.smoking_status = 'former'
ORDER BY r.patient_id
