# Terms that give an overlapping mention of the same factor a more specific ICD-10 category. They create no mentions.
- {means: factor=hypertension icd10=I11, terms: ["(cardiopatia|miocardiopatia) hipertensiva"]}
- {means: factor=hypertension icd10=I12, terms: ["(nefropatia|enfermedad renal) hipertensiva"]}
- {means: factor=hypertension icd10=I15, terms: ["(hipertension|hipertension arterial|hta) (secundaria|renovascular|vasculorrenal)"]}
- {means: factor=stroke icd10=I60, terms: [subaracnoid*, HSA]}
- {means: factor=stroke icd10=I62, terms: [hemorragia intracraneal], unless: [intraparenq*, intracerebral], within: 2}
- means: factor=arrhythmia icd10=I45
  terms: [wolff parkinson, wpw, preexcitacion, "bloqueo (sinoauricular|sinoatrial)", "(pausa|pausas|paro) (sinusal|sinusales)", disociacion, conduccion cardiaca]
- {means: factor=arrhythmia icd10=I45, terms: [bloqueo cardiaco], unless: [grado, completo, mobitz, wenckebach], within: 4}
- {means: factor=arrhythmia icd10=I44, terms: ["conduccion (av|auriculoventricular)"]}
- {means: factor=arrhythmia icd10=I47, terms: [taquicardia, taquicardias, tsv, tpsv, tsvp, tvns, tvms, TRIN, TV, torsade*], unless: [bradicardia], look: before, within: 1}
- {means: factor=vascular_disease icd10=I24, terms: [SCA, SICA, scasest, "sindrome (isquemico|) coronario"], unless: [con elevacion, con ascenso], within: 3}
- {means: factor=vascular_disease icd10=I70, terms: ["(arteriosclerosis|aterosclerosis) obliterante"]}
- {means: factor=vascular_disease icd10=I74, terms: [leriche]}
- means: factor=dizziness icd10=H81
  terms: [vppb, meniere, vestibular, vestibulopatia, endolinfatico, "vertigo (posicional|periferico|central|paroxistico)"]
- {means: factor=dizziness icd10=H83, terms: [laberintitis]}
- {means: factor=dizziness icd10=G43, terms: [migraña vestibular]}
