-- Who may be eligible for lung cancer screening, and which note says so?
SELECT r.patient_id, r.age, r.smoking_status, r.pack_years, r.quit_year, r.smoking_note_id
FROM patient_risk_factors r
WHERE r.patient_id IN (SELECT patient_id FROM patient_scores WHERE lung_screening_eligible = 1)
ORDER BY r.pack_years DESC, r.patient_id
