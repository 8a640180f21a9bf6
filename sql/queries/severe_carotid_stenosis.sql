-- Who has a carotid stenosis of 70% or more, and on which side?
SELECT patient_id, side, max(stenosis_percent) AS highest_percent, max(note_date) AS last_noted
FROM stroke_risk_factors
WHERE factor = 'stenosis' AND assertion = 'present' AND holder = 'patient'
    AND vessel IN ('carotid', 'internal_carotid', 'common_carotid') AND stenosis_percent >= 70
GROUP BY patient_id, side
ORDER BY highest_percent DESC, patient_id
