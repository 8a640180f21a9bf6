# Terms that give an overlapping mention of the same factor a more specific ICD-10 category. They create no mentions.
- means: factor=hypertension icd10=I11
  terms: ["(гипертензивн*|гипертоническ*) болезн* (с преимущественным поражением|с поражением|) сердца", гипертоническ* сердце]
- means: factor=hypertension icd10=I12
  terms: ["(гипертензивн*|гипертоническ*) болезн* (с преимущественным поражением|с поражением) почек", "(гипертензивн*|гипертоническ*) нефропати*"]
- means: factor=hypertension icd10=I13
  terms: ["(гипертензивн*|гипертоническ*) болезн* (с преимущественным поражением|с поражением) сердца и почек"]
- means: factor=hypertension icd10=I15
  terms: ["(вторичн*|симптоматическ*|реноваскулярн*|вазоренальн*|нефрогенн*) (артериальн*|) (гипертензи*|гипертони*|аг)"]
- {means: factor=stroke icd10=I60, terms: [субарахноидальн*, САК]}
- {means: factor=arrhythmia icd10=I44, terms: [фредерика]}
- means: factor=arrhythmia icd10=I45
  terms: [WPW, ВПВ, паркинсона уайта, "(синоатриальн*|синоаурикулярн*|са) (-|) блокад*", нарушени* проводимости]
- {means: factor=arrhythmia icd10=I47, terms: [тахикарди*, СВТ, НЖТ, ПСВТ, ПНЖТ, ЖТ, АВУРТ]}
- means: factor=vascular_disease icd10=I24
  terms: [ОКС, окс бп st, оксбп st, остр* коронарн* синдром*]
  unless: [с подъемом, с элевацией, п st]
  within: 3
- means: factor=vascular_disease icd10=I70
  terms: [ОАСНК, ОААНК, "(облитерирующ*|периферическ*) атеросклероз*", "атеросклероз* (артерий|сосудов|магистральных артерий|) (нижних конечностей|н/к)"]
- {means: factor=vascular_disease icd10=I74, terms: [лериша]}
- means: factor=dizziness icd10=H81
  terms: [ДППГ, меньера, вестибулопати*, "вестибулярн* (нейронит*|неврит*|синдром*)", "(позиционн*|периферическ*|центральн*) головокруж*"]
- {means: factor=dizziness icd10=H83, terms: [лабиринтит*]}
