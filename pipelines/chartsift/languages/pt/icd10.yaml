# Terms that give an overlapping mention of the same factor a more specific ICD-10 category. They create no mentions.
- {means: factor=hypertension icd10=I11, terms: ["(cardiopatia|miocardiopatia|doença cardíaca) hipertensiva"]}
- {means: factor=hypertension icd10=I12, terms: ["(nefropatia|nefroesclerose|doença renal) hipertensiva"]}
- {means: factor=hypertension icd10=I15, terms: ["(hipertensão|hipertensão arterial|has|hta) (secundária|renovascular)"]}
- {means: factor=stroke icd10=I60, terms: [subaracn*, sub aracn*, HSA]}
- {means: factor=stroke icd10=I62, terms: ["(hemorragia|hematoma) intracraniana"], unless: [intraparenq*, intracerebral], within: 2}
- {means: factor=arrhythmia icd10=I45, terms: [wolff parkinson white, WPW, "bloqueio (sinoatrial|sinoauricular)", "(pausa|pausas) (sinusal|sinusais)"]}
- {means: factor=arrhythmia icd10=I45, terms: [bloqueio cardíaco], unless: [grau, total, completo, mobitz, wenckebach], within: 4}
- {means: factor=arrhythmia icd10=I47, terms: [taquicardia, taquicardias, TSV, TPSV, TSVP, TVNS, TVS, TRN, TV, torsade*]}
- means: factor=vascular_disease icd10=I24
  terms: [SCA, scassst, scasst, "(síndrome|síndroma) (coronária|coronariana|coronário)"]
  unless: [com supra*, com elevação]
  within: 3
- {means: factor=dizziness icd10=H81, terms: [VPPB, meniere, vestibular, vestibulopatia, "vertigem (posicional|periférica|central|paroxística)"]}
- {means: factor=dizziness icd10=H83, terms: [labirintite, labirintopatia]}
- {means: factor=dizziness icd10=G43, terms: ["(enxaqueca|migrânea) vestibular"]}
