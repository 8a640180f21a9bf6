# Four example concepts. Copy this file to <rules>/concepts.yaml and edit it; docs/analysts.md describes the format.

copd:
  icd10: J44
  terms:
    en: [COPD, AECOPD, COAD, emphysema, chronic bronchitis, chronic obstructive (pulmonary|lung|airway|airways) disease]
    es: [EPOC, AEPOC, enfisema, bronquitis crónica, bronquític* crónic*, (enfermedad pulmonar|broncopatía|neumopatía) obstructiva crónica]
    pt: [DPOC, enfisema, bronquite (crônica|crónica), doença pulmonar obstrutiva (crônica|crónica)]
    fr: [BPCO, MPOC, emphysème, bronchite chronique, (bronchopneumopathie|broncho pneumopathie|bronchopathie) chronique obstructive, (bronchopneumopathie|maladie pulmonaire) obstructive chronique]
    ru: [ХОБЛ, эмфизем*, хроническ* (обструктивн*|) бронхит*, хроническ* обструктивн* болезн* легк*]
    ko: [만성 폐쇄성 폐질환, 만성 폐쇄성 폐 질환, 폐기종, 만성 기관지염]
  ignore:
    en: ["(subcutaneous|surgical|mediastinal|orbital|soft tissue|interstitial) emphysema"]
    es: [enfisema (subcutáneo|mediastínico|orbitario)]
    pt: [enfisema (subcutâneo|mediastinal|mediastínico|orbitário)]
    fr: [emphysème (sous cutané|médiastinal|orbitaire)]
    ru: ["(подкожн*|межмышечн*) эмфизем*", эмфизем* (средостения|мягких тканей)]

chronic_kidney_disease:
  icd10: N18
  terms:
    en:
      - (CKD|CRI|CRF|ESRD|ESKD|ESRF)
      - ckd(1|2|3|4|5)
      - (chronic|end stage) (kidney|renal) (disease|failure|insufficiency|impairment)
      - stage _ (kidney|renal) disease
      - (diabetic|hypertensive) (chronic|) (kidney|renal) disease
    es: [ERC, ERCA, ERCT, IRC, IRCT, (enfermedad|insuficiencia) renal (crónica|terminal), nefropatía crónica]
    pt: [DRC, IRC, DRCT, IRCT, (doença|insuficiência|doente) renal (crônica|crónica|crônico|crónico|terminal), nefropatia (crônica|crónica), renal (crônico|crónico)]
    fr: [IRC, MRC, IRCT, (insuffisance|insuffisant*|maladie) rénal* (chronique|terminal*), néphropathie chronique]
    ru: [ХБП, ХПН, хроническ* болезн* почек, (хроническ*|терминальн*) почечн* недостаточност*]
    ko: [만성 (신장병|신장 질환|신질환|콩팥병|신부전), 말기 (신부전|신질환|신장 질환)]

sleep_apnoea:
  icd10: G47.3
  terms:
    en: [OSA, OSAS, OSAHS, sleep (apnea|apnoea)]
    es: [SAOS, SAHS, SAHOS, AOS, apnea* (hipopnea*|) (obstructiva*|central*|) (del|de) sueño]
    pt: [SAOS, SAHOS, AOS, apneia* (hipopneia*|) (obstrutiva*|central|) (do|de) sono]
    fr: [SAOS, SAHOS, SAS, apnée* (hypopnée*|) (obstructive*|centrale*|) du sommeil]
    ru: [СОАС, СОАГС, апноэ (гипопноэ|) (сна|во сне), (ночн*|сонн*|обструктивн*) апноэ]
    ko: [수면 (무호흡|무호흡증)]

# Treatment, now or in the past. Heparins are left out, since most doses are a hospital stay's prophylaxis.
anticoagulant_use:
  icd10: Z92.1
  terms:
    en:
      - terms: [anticoagula*, blood thinner*, DOAC, NOAC, OAC, warfarin, coumadin, jantoven, apixaban, eliquis, rivaroxaban, xarelto, dabigatran, pradaxa, edoxaban, savaysa, lixiana]
        unless: [contraindicat*, declin*, refus*, not a candidate, candidate for]
        within: 3
    es:
      - terms: [anticoagula*, ACOD, NACO, AVK, acenocumarol, sintrom, warfarina, aldocumar, apixabán, eliquis, rivaroxabán, xarelto, dabigatrán, pradaxa, edoxabán, lixiana]
        unless: [contraindica*, desestim*, rechaz*]
        within: 3
    pt:
      - terms: [anticoagula*, hipocoagula*, DOAC, NOAC, NACO, varfarina, warfarina, marevan, varfine, acenocumarol, apixabana, apixabano, eliquis, rivaroxabana, rivaroxabano, xarelto, dabigatrana, dabigatrano, pradaxa, edoxabana, edoxabano, lixiana]
        unless: [contraindica*, contra indica*, recus*]
        within: 3
    fr:
      - terms: [anticoagul*, AVK, AOD, NACO, warfarine, coumadine, fluindione, préviscan, acénocoumarol, sintrom, apixaban, eliquis, rivaroxaban, xarelto, dabigatran, pradaxa, édoxaban, lixiana]
        unless: [contre indi*, refus*, récus*]
        within: 3
    ru:
      - terms: [антикоагул*, НОАК, ПОАК, варфарин*, апиксабан*, эликвис*, ривароксабан*, ксарелто, дабигатран*, прадакс*, эдоксабан*]
        unless: [противопоказан*, отказ*, не (принима*|получа*)]
        within: 3
    ko:
      - terms: [항응고제, 항응고 (치료|요법), 와파린, 쿠마딘, 아픽사반, 엘리퀴스, 리바록사반, 자렐토, 다비가트란, 프라닥사, 에독사반, 릭시아나]
        unless: [금기, 거부, (복용|투여|사용)(하지|하고 있지) 않, (복용|투여|사용) 안]
        within: 3
  ignore:
    en: ["(lupus|circulating) anticoagulant*"]
    es: [anticoagulante (lúpico|circulante)]
    pt: [anticoagulante (lúpico|circulante)]
    fr: [anticoagulant* (lupique*|circulant*)]
    ru: [волчаночн* антикоагулянт*]
    ko: [루푸스 항응고제]
