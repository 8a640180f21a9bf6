# Terms that give an overlapping mention of the same factor a more specific ICD-10 category. They create no mentions.
- {means: factor=hypertension icd10=I11, terms: [cardiopathie hypertensive]}
- {means: factor=hypertension icd10=I12, terms: [néphropathie hypertensive]}
- {means: factor=hypertension icd10=I15, terms: ["(hypertension|hypertension artérielle|hta) (secondaire|rénovasculaire|réno vasculaire)"]}
- {means: factor=stroke icd10=I60, terms: [hémorragie méningée, sous arachnoïdienne, HSA]}
- means: factor=arrhythmia icd10=I45
  terms: [parkinson white, WPW, "(bloc|blocs) sino (auriculaire|atrial)", "(pause|pauses) sinusale*", conduction, conductif*]
- {means: factor=arrhythmia icd10=I47, terms: [tachycardie*, TSV, TSVP, TVNS, TV, bouveret, torsade*]}
- {means: factor=vascular_disease icd10=I24, terms: [SCA, "(syndrome|syndromes) (coronarien*|coronaire*)"], unless: [st +, avec sus décalage, stemi, nstemi], within: 3}
- {means: factor=vascular_disease icd10=I70, terms: [aomi, acomi, "(artériopathie|artérite) (chronique|) oblitérante"]}
- {means: factor=dizziness icd10=H81, terms: [vppb, ménière, vestibulaire, "(vertige|vertiges) (positionnel*|paroxystique*|périphérique*|central)"]}
- {means: factor=dizziness icd10=H83, terms: [labyrinthite]}
- {means: factor=dizziness icd10=G43, terms: [migraine vestibulaire]}
