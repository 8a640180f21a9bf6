-- For how many patients does no note say anything of smoking, alcohol or work?
SELECT
    count(*) AS patients,
    count(*) - count(smoking_status) AS no_smoking_status,
    count(*) - count(alcohol_status) AS no_alcohol_status,
    count(*) - count(occupation) AS no_occupation
FROM patient_risk_factors
