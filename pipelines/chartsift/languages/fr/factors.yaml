# Hypertension
- means: factor=hypertension
  terms: [hypertension, hypertension artérielle, hta, hypertendu, hypertendue, hypertendus, haute pression,
    "(maladie|cardiopathie|néphropathie|rétinopathie|encéphalopathie|urgence|crise|poussée|poussées) hypertensive*",
    "(traitement|traitements|thérapie|bithérapie|trithérapie|monothérapie|médicament|médicaments|médication|sous)
      (antihypertenseur*|antihypertensi*|anti hypertenseur*|anti hypertensi*)", fait de la tension]
- means: ignore
  terms: ["(hypertension|hta) (artérielle|)
      (pulmonaire|portale|oculaire|intraoculaire|intra oculaire|intracrânienne|intra crânienne|gravidique|gestationnelle|veineuse|intra abdominale|de
      grossesse|de la grossesse)",
    "(hypertension|hta) (de la|) blouse blanche", pré hypertension, "(alerte|filière|unité|code|protocole|équipe) (avc|ait)"]
- {means: factor=hypertension, terms: ["(traité|traitée|suivi|suivie|soigné|soignée|médicament|médicaments|traitement) pour (de|) (la|sa) tension", a de la tension]}
- {means: factor=hypertension, terms: ["(tension|pression) (artérielle|) (élevée|haute)"], needs: [traitée, connue, chronique], look: after, within: 1}
- {means: factor=hypertension, terms: [hypertendues, hypertention, HTAE, "(trop de|fait de la|fais de la|faites de la|ai de la|avez de la|problème de|problèmes de) tension", "(cachet|cachets|comprimé|comprimés|pilule|pilules) (pour|contre) la (tension|pression)",
    "(origine|étiologie|néphroangiosclérose|microangiopathie|cardiomyopathie|angiopathie) hypertensive", tension artérielle élevée], unless: [oculaire, basse, <number>], look: after, within: 2}
- {means: ignore, terms: ["(consultation|clinique|centre|service|infirmière|registre|unité) (de|d'|du|des|) (post|) (avc|ait|insuffisance cardiaque|obésité|vertige|vertiges)", "(hypertension|hta) (artérielle|) (porto pulmonaire|post capillaire|pré capillaire|du post partum)"]}

# Diabetes
- {means: factor=diabetes, terms: [diabète, diabètes, diabétique, diabétiques, diabète sucré, LADA, MODY]}
- {means: factor=diabetes, terms: ["(diabète|diabétique) (sucré|) (insulino dépendant*|insulinodépendant*|insulino requérant*|insulinorequérant*)", DID, DIR]}
- {means: factor=diabetes type=1, terms: [dt1, db1, dbt1, dt i, diabète juvénile]}
- {means: factor=diabetes type=2, terms: [dt2, db2, dbt2, dt ii, db ii, dnid, dnir,
    "(diabète|diabétique) (sucré|) non (insulino dépendant*|insulinodépendant*)", "diabète (gras|de la maturité)"]}
- {means: factor=diabetes, terms: [db, dbt], needs: [<factor>, <section=history>, type], within: 4}
- {means: ignore, terms: ["non (insulino|insulinodépendant*|insulinorequérant*|insulinotraité*)"]}
- means: ignore
  terms: ["diabète (insipide|gestationnel|gravidique|de grossesse|rénal|phosphaté)", "pré (diabète|diabétique)",
    "(régime|alimentation|repas|éducation) (pour|) diabétique*", "anti diabétique*"]
- {means: factor=diabetes, terms: [diab, diabéte, diabètique, DNIR, "(sous|traitement|traitements|par|doses d') (anti diabétique*|antidiabétique*)", "(a|ai|fait|fais|avez) du sucre", "(coma|syndrome) hyperosmolaire", acidocétose diabétique, mal perforant diabétique], unless: [insipide, gesta*], look: after, within: 1}
- {means: factor=diabetes type=2, terms: [DMT2, DM2, DT2IR, DT2NIR]}
- {means: factor=diabetes type=1, terms: [DMT1, DM1]}

# Atrial fibrillation
- means: factor=atrial_fibrillation
  terms: ["(fibrillation|fibrillations|flutter|fibrillo flutter) (auriculaire|atriale|atrial|auriculaires)", flutter, FA, acfa, ac/fa, ac fa, tacfa, tac/fa,
    tac fa, FAP, FANV,
    "(arythmie|tachyarythmie|bradyarythmie|tachy arythmie) (cardiaque|) (complète|) (par|sur) (fibrillation auriculaire|fibrillation atriale|FA)",
    "(arythmie|tachyarythmie) complète"]
- {means: ignore, terms: [FA], needs: [fontanelle, normotendue, bombée, bombante, angiographie, fluorescéine], within: 3}
# Case reports name the patient by initials.
- {means: ignore, terms: &initials [FA, IC, DT, DB, TV, FV, CD, OH, AIT, BAV], needs: [mme, mr, mlle, melle, madame, monsieur, dr, enfant], look: before,
    within: 1}
- {means: ignore, terms: *initials, needs: [âgé, âgée], look: after, within: 2}
- {means: factor=atrial_fibrillation, terms: [fa], needs: [<factor>, ecg, holter, paroxystique, permanente, persistante, chronique, rapide, anticoag*, pas de, "*xaban", avk, aod], within: 5}
- {means: factor=atrial_fibrillation, terms: ["(en|de) fibrillation", "fibrillation (paroxystique|permanente|persistante)", fib (auriculaire|atriale), FAPx, AC par FA], unless: [ventriculaire*, musculaire*], look: after, within: 1}

# Arrhythmia
- means: factor=arrhythmia
  terms: [arythmie*, tachyarythmie*, bradyarythmie*, dysrythmie*, "(trouble|troubles) (du|de) rythme", "(trouble|troubles) (de la|de) conduction",
    "(trouble|troubles) (conductif*|rythmique*)", cardiopathie rythmique,
    "tachycardie* (ventriculaire*|supraventriculaire*|supra ventriculaire*|jonctionnelle*|atriale*|auriculaire*|par réentrée|à qrs larges)",
    "(fibrillation|flutter) ventriculaire", tachysystolie, extrasystol*, extra systol*,
    ESV, ESSV, TSV, TSVP, TVNS, bigéminisme, trigéminisme, bouveret, "maladie (rythmique|) (de l'oreillette|auriculaire|du sinus)",
    "dysfonction (sinusale|du noeud sinusal)", "(pause|pauses) sinusale*",
    "(wolff|wolf) parkinson white", WPW, "(torsade|torsades) de (pointe|pointes)", "syndrome (du|de) qt long", brugada,
    "hyperexcitabilité (ventriculaire|auriculaire|supraventriculaire)"]
- means: factor=arrhythmia
  terms: [TV, FV, ESA, TDR]
  needs: [ecg, holter, scope, salve*, soutenue*, choc, défibrillateur, DAI, ablation, arrêt, ACR, sinusal, cardiaque, amiodarone, cordarone, <factor>]
  unless: [toucher, col, angine, paludisme]
  within: 8
- {means: factor=arrhythmia icd10=I44,
    terms: ["(bloc|blocs) (auriculo ventriculaire*|auriculoventriculaire*|atrio ventriculaire*|atrioventriculaire*|av|sino auriculaire|sino atrial)", BAV]}
- {means: factor=arrhythmia icd10=I44 grade=2, terms: ["(luciani|) wenckebach", "(bav|) (2|ii|) (type|) mobitz (1|2|i|ii|)"]}
- {means: factor=arrhythmia icd10=I44 grade=3, terms: ["(bav|bloc av|bloc auriculo ventriculaire|bloc atrio ventriculaire) complet"]}
- {means: ignore, terms: [BAV], needs: [oeil, œil, yeux, visuel*, OD, OG, ODG, oculaire*, ophtalm*, acuité, brutale, progressive, bilatérale, rétin*,
    cataracte], within: 12}
- {means: ignore, terms: ["arythmie (sinusale|respiratoire)", "(trouble|troubles) du rythme (veille|du sommeil|circadien|nycthéméral|respiratoire)"]}
- means: factor=arrhythmia
  terms: ["(tr|tb|tbl|trb|tble|trble|tbles) (du|de) (rythme|conduction)", "(anomalie|anomalies) (du rythme cardiaque|de conduction)", "rythme (jonctionnel|d'échappement|idioventriculaire)", "tachycardie (paroxystique|réciproque|nodale|intranodale)", TRIN, "qt long",
    "(syndrome|) (brady tachy*|tachy brady*|bradycardie tachycardie)", "(paralysie|arrêt|maladie) sinusal*", "maladie du (noeud|nœud) sinusal", "pré excitation", orage rythmique, "(coeur|cœur|battements) irrégulier*", dissociation auriculo ventriculaire, stokes adams, adams stokes, "contractions (ventriculaires|auriculaires) prématurées"]
  unless: [sommeil, veille, nerve*]
  look: after
  within: 2
- {means: factor=arrhythmia, terms: [TV, ESA], needs: [épisode*, accès, quelques, nombreuses, rares], unless: [toucher, col], within: 2}
- {means: factor=arrhythmia icd10=I44, terms: [bloc trifasciculaire, BSA]}
# A general word before the name of fibrillation only announces it.
- {means: ignore, terms: [arythmie, "(trouble|troubles) du rythme"], needs: [<factor=atrial_fibrillation>], unless: [",", "/", "-", "+", <cue=negated>, <affirm>, et, ou, ni], look: after, within: 2}

# Stenosis
- means: factor=stenosis
  terms: [sténose, sténoses, sténosé, sténosée, sténosant*, resténose*, occlusion, occlusions, occlus, occluse, subocclusion, subocclusi*, rétrécissement,
    rétrécie, oblitération, oblitérée, bouchée, bouchées]
  needs: [<vessel>, intrastent, intra stent, IVA, CD]
  unless: [veine, veines, veineuse, ballonnet, clampage]
  within: 10
- {means: factor=stenosis, terms: [thrombose], needs: ["(de|du) (l|la|) (artère|carotide|tronc basilaire|iva|coronaire)", carotidienne], look: after, within: 1}
- {means: factor=stenosis vessel=other, terms: [OACR]}
- means: ignore
  terms: ["(sténose|sténoses|rétrécissement)
      (valvulaire|aortique|mitral|mitrale|tricuspide|pulmonaire|canalaire|foraminale*|lombaire|cervicale|rachidienne|spinale|trachéale|bronchique|urétrale|urétérale|anale|biliaire)",
    "(sténose|rétrécissement) (du|de la|de l) (canal|pylore|valve|trachée|oesophage|œsophage|urètre|uretère|cholédoque)",
    "occlusion (intestinale|digestive|colique|du grêle|dentaire|veineuse|palpébrale|sur bride)"]
- {means: factor=stenosis vessel=vertebral, terms: ["(sténose|occlusion) vertébrale"]}
- {means: factor=stenosis vessel=iliac, terms: ["(sténose|occlusion) iliaque"]}
- {means: factor=stenosis vessel=coronary, terms: ["(sténose|sténoses|occlusion) coronarienne*"]}
- means: factor=stenosis needs_vessel
  terms: [sténose, sténoses, sténosant*, sténosée, resténose*, occlusion, subocclusion, occluse, rétrécissement]
  needs: ["%", ":", vms, plaque, vitesse, <end>, <side>, <cue=negated>, significati*, serrée, sévère, modérée, critique, hémodynamique*, ostiale, proximale, distale, bulbaire, complète, nascet]
  unless: [<vessel>, intrastent, intra stent, "(l|c) (3|4|5|6)",
    veine, veines, veineuse, ballonnet, valv*, aortique, mitral*, canal*, foram*, rachi*, lombaire, disc*, traché*, bronch*, intestin*, grêle, côlon, oesophag*, œsophag*, urét*, urèt*, auricule, anastomo*]
  within: 10
- {means: factor=stenosis needs_vessel, terms: [lésion, lésions, obstruction, "réduction (de calibre|de diamètre|luminale)"], needs: ["%"], within: 4}
- {means: factor=stenosis vessel=renal, terms: [sténose rénale]}
- {means: factor=stenosis vessel=cerebral, terms: ["(sténose|sténoses) (intracrânienne*|intra crânienne*)"]}
- {means: ignore, terms: [FE, FEVG, fraction d'éjection, spo2, saturation, hba1c, "ventricule (gauche|droit)"], needs: ["%"], within: 8}

# Vessels, sides and percentages
- {means: vessel=internal_carotid, terms: ["(artère|artères|) (carotide|carotides|carotidienne) (interne|internes)", ACI]}
- {means: vessel=internal_carotid side=left, terms: [ACIG, CIG]}
- {means: vessel=internal_carotid side=right, terms: [ACID, CID]}
- {means: vessel=common_carotid, terms: ["(artère|artères|) (carotide|carotides) (commune*|primitive*)"]}
- {means: vessel=external_carotid, terms: ["(artère|artères|) (carotide|carotides) (externe|externes)"]}
- {means: vessel=carotid, terms: ["(artère|artères|) (carotide|carotides|carotidien*)"]}
- {means: vessel=vertebral, terms: ["(artère|artères|la|des) (vertébrale|vertébrales)"]}
- {means: vessel=basilar, terms: ["(artère|tronc|) basilaire", vertébro basilaire]}
- means: vessel=cerebral
  terms: ["(artère|artères) (cérébrale*|cérébelleuse*|intracrânienne*)", "(artère|artères|) (sylvienne|sylviennes)",
    "cérébrale (moyenne|antérieure|postérieure)", ACM, ACP, PICA, m1, m2, polygone de willis]
- {means: vessel=brachiocephalic, terms: ["(tronc|) (artériel|) (brachio céphalique|brachiocéphalique)", TABC, TSA, "troncs supra aortiques", vaisseaux du cou]}
- {means: vessel=subclavian, terms: ["(artère|artères|) (sous clavière*|subclavière*)"]}
- means: vessel=coronary
  terms: ["(artère|artères|) (coronaire|coronaires)", coronarographie, IVA, "(artère|) (interventriculaire|inter ventriculaire) (antérieure|postérieure)",
    "(artère|) circonflexe", cx, tronc commun, marginale, diagonale, IVP, CD]
- {means: vessel=aorta, terms: [aorte, aorto iliaque]}
- {means: vessel=renal, terms: ["(artère|artères|artérielle) (rénale|rénales)"]}
- {means: vessel=mesenteric, terms: ["(artère|artères|) mésentérique*", "tronc (coeliaque|cœliaque)"]}
- {means: vessel=iliac, terms: ["(artère|artères|l|axe) (iliaque|iliaques)", "iliaque (externe|commune|primitive|interne)"]}
- {means: vessel=femoral, terms: ["(artère|artères|) (fémorale|fémorales)", "fémoro poplité*", AFS]}
- {means: vessel=leg, terms: ["(artère|artères|) (poplitée*|tibiale*|fibulaire*|péronière*)", "(axes|artères) (jambiers|jambières|de jambe)"]}
- {means: vessel=other, terms: [artère, artères, artériel, artérielle, artérielles]}
- {means: side=left, terms: [gauche, gauches, gche]}
- {means: side=right, terms: [droit, droite, droits, droites, dte, drt]}
- {means: side=left, terms: ["G"], needs: [<vessel>, <factor=stroke>, sylvien], look: before, within: 2}
- {means: side=right, terms: ["D"], needs: [<vessel>, sylvien], look: before, within: 2}
- {means: side=bilateral, terms: [bilatéral*, bilatéraux, bilat, des deux côtés]}
- {means: vessel=vertebral, terms: [vertébrale], needs: [<side>], unless: [fracture, colonne], look: after, within: 1}
- {means: vessel=carotid, terms: ["(bulbe|bifurcation|siphon) (carotidien*|carotidienne)"]}
- {means: vessel=common_carotid, terms: [ACC], needs: [<side>, ACI], within: 4}
- {means: vessel=coronary, terms: ["coronaire (droite|gauche)", tronc commun gauche, bissectrice]}
- {means: side=left, terms: ["(côté|axe) (carotidien|) gauche"]}
- {means: side=right, terms: ["(côté|axe) (carotidien|) droit"]}
- {means: side=bilateral, terms: ["(droite|gauche) et (gauche|droite)"]}
- {means: side=bilateral, terms: [des deux], needs: [<vessel>], look: after, within: 1}
- {means: marker=percent, terms: [pour cent, pourcent]}
- {means: vessel=carotid, terms: [bulbe], needs: [plaque*, nascet], within: 10}

# Encephalopathy
- means: factor=encephalopathy
  terms: ["(encéphalopathie|leucoencéphalopathie|leuco encéphalopathie|leucopathie) (d'origine|d'allure|)
      (vasculaire|microvasculaire|ischémique|dyscirculatoire|artériolaire|microangiopathique)", leucoaraïose, leuco araïose,
    "(microangiopathie|micro angiopathie) cérébrale", "maladie des (petits vaisseaux|petites artères) (cérébraux|cérébrales)", ischémie cérébrale chronique,
    binswanger, "insuffisance circulatoire cérébrale"]
- means: factor=encephalopathy
  terms: ["maladie des (petits vaisseaux|petites artères)", microangiopathie, micro angiopathie, leucopathie]
  needs: [irm, scanner, tdm, cérébral*, substance blanche, fazekas, périventriculaire*, atrophie, lacun*, <factor=stroke>]
  unless: [thrombotique, diabétique]
  within: 15
- means: factor=encephalopathy
  terms: [CADASIL, "maladie (microvasculaire|vasculaire) cérébrale chronique", maladie microvasculaire cérébrale, "maladie des (petits vaisseaux|petites artères)", "(lésions|anomalies|hypersignaux|remaniements|changements) (ischémiques chroniques|microangiopathiques|microvasculaires|de microangiopathie)",
    "(leucopathie|leucoencéphalopathie|encéphalopathie) (hypertensive chronique|artérioscléreuse|athéroscléreuse|sous corticale|micro vasculaire|micro angiopathique|cérébrovasculaire)", "insuffisance (cérébrovasculaire|vasculaire cérébrale|cérébro vasculaire)", hypoperfusion cérébrale chronique, "état lacunaire"]
  unless: [coronar*, vascularite, rénal*]

# Dizziness
- means: factor=dizziness
  terms: [vertige, vertiges, vertigineux, vertigineuse*, étourdissement*, étourdi, étourdie, vppb,
    "(syndrome|névrite|neuronite|déficit|migraine) (vestibulaire|vestibulo cérébelleux)", labyrinthite, ménière, tête qui tourne,
    "(sensation|sensations) (de tête légère|ébrieuse*|de tangage)", tournis]
- {means: factor=dizziness, terms: ["tête qui (lui|me) tourne", "la tête (lui|me) tourne"]}
- {means: factor=dizziness, terms: [vertigo, tangage*, "(sensation|impression) (d'ébriété|de rotation|rotatoire|que tout tourne)", "(tout|la pièce|ça) (tourne|tournait) autour", "tête (qui|) (tournait|légère)", "(trouble|troubles|atteinte|dysfonction|aréflexie|hyporéflexie|crise) vestibulaire*", vestibulopathie, "(canalo|cupulo) lithiase", hydrops endolymphatique]}

# Stroke
- {means: factor=stroke, terms: [avc, avcs, ACV, "(accident|accidents) (vasculaire*|) (cérébral|cérébraux|cérébro vasculaire*|cérébrovasculaire*)",
    attaque cérébrale, stroke]}
- means: factor=stroke type=ischemic
  terms: [avci, AIC, "(accident|accidents) (vasculaire*|) ischémique* (cérébral|cérébraux|constitué*|sylvien)",
    "(ischémie|ramollissement) (cérébral|cérébrale|sylvien*|cérébelleu*)", syndrome de wallenberg,
    "(infarctus|infarcissement)
      (cérébral|cérébraux|cérébelleux|sylvien*|lacunaire*|thalamique*|pontique|protubérantiel|bulbaire|capsulaire|occipital|pariétal|frontal|temporal|jonctionnel*|du tronc cérébral)",
    "(lacune|lacunes) (ischémique*|cérébrale*)"]
- means: factor=stroke type=ischemic
  terms: [infarctus, "(accident|lésion|lésions|séquelle|séquelles) (ischémique|ischémiques)"]
  needs: [<vessel=cerebral>, cérébral*, cérébell*, sylvien*, thalam*, hémisph*, encéphal*]
  unless: [myocard*, pulmonaire, splénique, rénal, mésentérique]
  within: 9
- means: factor=stroke type=hemorrhagic
  terms: [avch,
    "(hémorragie|hématome)
      (cérébral*|intracérébral*|intra cérébral*|intraparenchymateu*|intra parenchymateu*|cérébelleu*|thalamique|capsulo*|lobaire|cérébro méningée)",
    "hémorragie (méningée|sous arachnoïdienne)", HSA]
  unless: [trauma*, chute, contusion*, fracture*, AVP, agression, TC, hépatique, foie, rate]
  within: 15
- {means: type=ischemic, terms: [ischémique, ischémiques, embolique, cardio embolique, thrombotique, lacunaire, lacunaires, athérothrombotique, thrombolysé]}
- {means: type=hemorrhagic, terms: [hémorragique, hémorragiques]}
- {means: course=acute, terms: [aigu, aiguë, aigus, subaigu, hyperaigu]}
- {means: course=past, terms: [séquelle, séquelles, séquellaire, séquellaires]}
- {means: ignore, terms: ["(transformation|remaniement|remaniements) hémorragique*", "stroke (center|unit|like|score|scale)"]}
- {means: factor=stroke type=ischemic, terms: ["infarctus (bithalamique*|latérobulbaire*|latéro bulbaire*|mésencéphalique*|lenticul*|caudé|choroïdien*|hémisphérique*)"]}
- {means: factor=stroke, terms: ["(fait|eu|après|depuis) (une|son|sa) attaque"], unless: [de, d, cardiaque, par], look: after, within: 1}
- {means: factor=stroke, terms: [congestion cérébrale, apoplexie cérébrale, ictus apoplectique, "accident neurovasculaire", attaques cérébrales]}
- means: factor=stroke type=ischemic
  terms: ["(thrombose|embolie) cérébrale", "(accident|accidents) ischémique* (aigu|cérébelleux|lacunaire*|vertébro basilaire|thalamique|du tronc|carotidien)", "(lacune|lacunes) (thalamique*|capsulaire*|pontique*|séquellaire*|lenticulaire*)",
    "infarctus (cortica*|sous cortica*|insulaire|fronto*|pariéto*|temporo*|capsulo*|vertébro basilaire|cardio embolique|athérothrombotique|cryptogénique|du cervelet|du cerveau)"]
  unless: [transitoire*, veineuse]
  look: after
  within: 2
- {means: factor=stroke type=hemorrhagic, terms: ["(hémorragie|hématome) (lenticul*|putamin*|pontique|protubérantiel*|du tronc cérébral|des noyaux gris|intraventriculaire|intra ventriculaire|intracrânienne spontanée|profond capsul*)", HIP], unless: [trauma*, chute, contusion*, fracture*, AVP], within: 15}

# TIA
- means: factor=tia
  terms: [AIT, "(accident|accidents|attaque) (vasculaire*|) (cérébral|) ischémique* (cérébral|) transitoire*", ischémie cérébrale transitoire,
    "(mini|) avc transitoire", mini avc, amaurose (fugace|transitoire), cécité monoculaire transitoire]
- {means: factor=tia, terms: [ICT], unless: [thorax, thoracique, cardiomégalie, radio*, index, "0,5", "0,6", "="], within: 8}
- {means: factor=tia, terms: [AITs, "(accident|attaque|épisode) (ischémique|) transitoire", ischémie transitoire, mini attaque, petit avc transitoire], unless: [myocard*]}

# Dyslipidemia
- means: factor=dyslipidemia
  terms: [dyslipid*, dyslip, dyslipémi*, hyperlipid*, hyperlipémi*, hypercholestérol*, hyper cholestérol*, hypertriglycérid*, hyperlipoprotéin*, DLP,
    hyperchol, "(cholestérol|triglycérides) (élevé|élevés)", "(a du|excès de|trop de) cholestérol"]
- {means: factor=dyslipidemia, terms: [cholestérol], needs: [hta, diabète, tabac], unless: [<number>, ldl, hdl, total, bilan, dosage, normal], within: 3}
- {means: factor=dyslipidemia, terms: ["cholestérol (traité|sous statine)", "(fait|pour) du cholestérol", "(traité|traitée|traitement) pour (le|son) cholestérol"]}
- means: factor=dyslipidemia
  terms: [hyperTG, hyperCT, hypercho, HCT familiale, "(trouble|troubles|anomalie|anomalies) (du métabolisme lipidique|du métabolisme des lipides|du métabolisme des lipoprotéines|lipidique|lipidiques)", "(ai|avez|as|avait) du cholestérol", "taux de cholestérol élevé",
    "(médicament|médicaments|cachet|comprimé|statine|statines) (pour|contre) (le|son|mon) cholestérol", "(traitement|sous) hypolipémiant*", "cholestérol (haut|trop élevé|trop haut)"]
- {means: factor=dyslipidemia, terms: [cholestérol, chol], needs: [<factor>, <section=history>, statine*], unless: [<number>, ldl, hdl, total, bilan, dosage, normal, embol*, cristaux], within: 4}

# Heart failure
- means: factor=heart_failure
  terms: ["(insuffisance|insuffisant|insuffisante|insuf|décompensation|décompensations|défaillance) (cardiaque|cardiaques)",
    "insuffisance ventriculaire (gauche|droite)", icfep, icfer, icfem, "ic (à|) (fe|fevg) (préservée|réduite|altérée)", hfref, hfpef,
    "cardiopathie (_|) décompensée", asystolie globale]
- {means: factor=heart_failure, terms: [IC, ICG, ICD, ICC], needs: [fevg, fe, nyha, décompens*, congestive, globale, gauche, droite, systolique, diastolique,
    <factor>], unless: ["95"], within: 4}
- {means: factor=heart_failure, terms: ["(décomp|insuff|ins|i) (cardiaque|card)", "insuf card", "(défaillance|insuffisance) (ventriculaire|myocardique|du coeur|du cœur)", ICFEA, ICFEi, icfemr, "(coeur|cœur) (fatigué|faible)", "(oap|oedème aigu du poumon|œdème aigu du poumon) cardiogénique", asthme cardiaque]}
- {means: factor=heart_failure, terms: [IC], needs: ["(pour|pr|d'|une|son|sans)", <section=history>, <section=assessment>], unless: ["95"], look: before, within: 1}

# Vascular disease
- means: factor=vascular_disease
  terms: [coronaropathie*, coronarien, coronarienne, "(maladie|insuffisance|atteinte|athérosclérose|lésions) (coronaire*|coronarienne*)",
    "(cardiopathie|cardiomyopathie|myocardiopathie) (ischémique|coronarienne)", MCAS, CMI,
    "(pontage|pontages|stent|stents|angioplastie|angioplasties|revascularisation|endoprothèse) (actif|actifs|) (aorto|)
      (coronaire*|coronarien*|aortocoronarien*|myocardique)", "(double|triple|quadruple) pontage",
    "(mono|bi|tri) tronculaire*", monotronculaire*, bitronculaire*, tritronculaire*, ischémie myocardique]
- {means: factor=vascular_disease, terms: [stent, stents, stenté, stentée, stenting, angioplastie, pontage, ATL], needs: [<vessel=coronary>]}
- {means: factor=vascular_disease, terms: [PAC], needs: [<factor=vascular_disease>, "x (2|3|4)"], within: 4}
- {means: factor=vascular_disease icd10=I20, terms: [angor, "angine (de poitrine|stable|instable|d'effort)"]}
- means: factor=vascular_disease icd10=I21
  terms: ["(infarctus|nécrose) (aigu|) (du myocarde|myocardique)", idm, crise cardiaque, SCA, stemi, nstemi, "(syndrome|syndromes) (coronarien*|coronaire*)"]
- means: factor=vascular_disease icd10=I21
  terms: [infarctus]
  unless: [<vessel=cerebral>, cérébral*, cérébell*, sylvien*, thalam*, hémisph*, encéphal*, pulmonaire*, splénique*, rénal, rénaux, rein, rate, mésentérique,
    osseux, médullaire, placentaire*, testiculaire, hépatique]
  within: 9
- means: factor=vascular_disease icd10=I73
  terms: [aomi, acomi, MVAS, IAMI, "(artériopathie|artérite) (chronique|) (oblitérante|périphérique|des membres inférieurs|des MI)", artériopathe, artéritique,
    "maladie (artérielle|vasculaire) périphérique",
    "claudication (intermittente|artérielle)", ischémie critique, "pontage (fémoro*|aorto bifémoral|aorto fémoral|ilio fémoral)", insuffisance artérielle]
- {means: factor=vascular_disease icd10=I70, terms: ["(athérome|athéromatose|athérosclérose|plaque|plaques) (aortique*|de l'aorte|de la crosse)",
    aorte athéromateuse]}
- {means: factor=vascular_disease icd10=I73, terms: ["(artérite|artériopathie) (des|de la|du) (jambes|jambe|membre inférieur)"]}
- means: factor=vascular_disease
  terms: ["athérome (coronaire|coronarien)", "cardiopathie (stentée|pontée|revascularisée)", "(cardiopathie|cardiomyopathie) (dilatée|hypertensive|valvulaire) (et|d'origine|) ischémique", "maladie (cardiaque|) (ischémique du coeur|ischémique du cœur|coronarienne athérosclérotique|cardiaque athérosclérotique|cardiaque ischémique)",
    "(pontage|pontages|stent|stents) (cardiaque*|au coeur|au cœur|du coeur|du cœur)", "(a été|patient|patiente) (ponté|pontée|stenté|stentée)", "intervention coronaire percutanée", "(spasme|spasmes) coronaire*", prinzmetal, ischémie silencieuse, polyartériel*, polyvasculaire, coronariens]
- {means: factor=vascular_disease, terms: ["(maladie|atteinte|pathologie) vasculaire"], unless: [cérébr*, pulmonaire, rétin*, rénale, veineuse, hépat*, foie, porto*], within: 3}
- {means: factor=vascular_disease, terms: [pontage, pontages, stent, stents, angioplastie], needs: [<factor=vascular_disease>, cardiaque, cardiolog*, <vessel=femoral>, <vessel=iliac>, <vessel=leg>], unless: [gastrique, biliaire, urétéral, carotid*, veine], within: 4}
- {means: factor=vascular_disease icd10=I73, terms: [AOMI, "(athérosclérose|artériosclérose|artériopathie athéromateuse) (oblitérante|périphérique|des membres|des artères des membres|des artères distales)", "(syndrome de|) leriche", "claudication (des mollets|du mollet|fessière|des membres inférieurs)"], unless: [stade de], look: before, within: 2}
- {means: factor=vascular_disease icd10=I73, terms: [artérite, artériopathie], needs: [stade, <factor>, <section=history>], unless: [temporale, horton, takayasu, géantes, cérébrale, carotid*], within: 3}
- {means: factor=vascular_disease icd10=I70, terms: [athérome, athéromateuse*, athéromatose], needs: [aorte, aortique*, crosse], unless: [carotid*, valve], within: 8}

# Obesity
- {means: factor=obesity, terms: [obésité, obèse, obèses]}
- {means: factor=obesity, terms: [obésités, obèsité, obés morbide]}
# A general word after the name of fibrillation explains it.
- {means: ignore, terms: ["(une arythmie|un trouble du rythme)"], needs: [<factor=atrial_fibrillation>], unless: [<join>], look: before, within: 3}
