# Terms that give an overlapping mention of the same factor a more specific ICD-10 category. They create no mentions.
- {means: factor=hypertension icd10=I11, terms: ["*고혈압성 (심장|심) (질환|병)"]}
- {means: factor=hypertension icd10=I12, terms: ["*고혈압성 (신장|신|콩팥) (질환|병)"]}
- {means: factor=hypertension icd10=I15, terms: ["*(이차성|속발성|신혈관성) 고혈압"]}
- {means: factor=stroke icd10=I60, terms: ["*(지주막|거미막)"]}
- {means: factor=arrhythmia icd10=I45, terms: ["*조기 흥분", "*동방 (차단|블록)", "*동정지"]}
- {means: factor=arrhythmia icd10=I47, terms: ["*(상심실|심실상|심실|심방|접합부|회귀)(성|) 빈맥", PAT]}
- {means: factor=vascular_disease icd10=I24, terms: ["*급성 (관상 동맥|관동맥) 증후군"]}
- {means: factor=vascular_disease icd10=I70, terms: ["*폐쇄성 동맥 경화"]}
- {means: factor=dizziness icd10=H81, terms: ["*이석증", "*메니에르", "*전정 (신경염|기능 장애|증후군|장애)"]}
