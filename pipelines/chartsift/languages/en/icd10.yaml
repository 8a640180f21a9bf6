# Terms that give an overlapping mention of the same factor a more specific ICD-10 category. They create no mentions.
- {means: factor=hypertension icd10=I11, terms: ["hypertensive (heart|cardiac|cardiovascular) (disease|dz|failure)", hypertensive cardiomyopathy]}
- {means: factor=hypertension icd10=I12, terms: ["hypertensive (chronic|) (kidney|renal) (disease|failure)", "hypertensive (nephropathy|nephrosclerosis)"]}
- {means: factor=hypertension icd10=I13, terms: ["hypertensive heart and (chronic|) (kidney|renal) disease"]}
- {means: factor=hypertension icd10=I15, terms: ["(secondary|renovascular|endocrine) (arterial|) (hypertension|htn)"]}
- {means: factor=stroke icd10=I60, terms: [subarachnoid, SAH]}
- means: factor=arrhythmia icd10=I45
  terms: [wolff parkinson white, WPW, sinoatrial block, "sinus (pause*|arrest)", av dissociation, "conduction (disorder|disturbance)"]
- {means: factor=arrhythmia icd10=I45, terms: [heart block], unless: [degree, deg, complete, mobitz, wenckebach, av, atrioventricular, <number>], within: 4}
- {means: factor=arrhythmia icd10=I47, terms: [tachycardia*, SVT, PSVT, NSVT, VT, AVNRT, AVRT, v tach, vtach, torsade*]}
- {means: factor=vascular_disease icd10=I24, terms: [acute coronary syndrome, ACS], unless: [st elevation, STE, stemi, nstemi], within: 3}
- means: factor=vascular_disease icd10=I70
  terms: ["(arteriosclerosis|atherosclerosis) obliterans"]
- {means: factor=vascular_disease icd10=I74, terms: [leriche]}
- means: factor=dizziness icd10=H81
  terms: [BPPV, meniere*, "vestibular (syndrome|neuritis|neuronitis|dysfunction|disorder|hypofunction)", vestibulopathy, "(positional|peripheral|central) vertigo"]
- {means: factor=dizziness icd10=H83, terms: [labyrinthitis]}
- {means: factor=dizziness icd10=G43, terms: [vestibular migraine]}
