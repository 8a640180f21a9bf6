-- What was known of each patient on the day of their first stroke note? Substitute your own index dates.
WITH index_dates AS (
    SELECT patient_id, first_date AS index_date FROM patient_concepts WHERE concept = 'stroke' AND present = 1
)
SELECT i.patient_id, i.index_date, h.age, h.smoking_status, h.pack_years, h.alcohol_status, h.hypertension, h.diabetes
FROM index_dates i
JOIN patient_history h ON h.patient_id = i.patient_id AND h.valid_from <= i.index_date AND i.index_date < h.valid_to
ORDER BY i.patient_id
