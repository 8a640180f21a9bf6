# Hypertension
- {means: factor=hypertension, terms: [blood pressure problem, "elevated (blood pressure|bp)", raised bp], needs: [his, her, own, hx, history, "?", <section=history>], unless: [without, <number>, low], within: 3}
- means: factor=hypertension
  terms: [hypertension, hypertensive, htn, HBP, high blood pressure, high bp, "(on|takes|taking) (anti|) (antihypertensive*|hypertensives)", "antihypertensive (treatment|therapy)", "blood pressure (medication*|medicine*|pills|tablets)"]
- {means: factor=hypertension, terms: [HT, HPT], needs: [<factor>, <section=history>], unless: [cm, wt]}
- means: ignore
  terms: [hypertensive response, "(pulmonary|pulm|portal|ocular|intracranial|gestational|pregnancy induced|venous|intraocular|white coat|pre|intra abdominal|pulmonary arterial|pulmonary artery) (hypertension|htn|hypertensive)", "(hypertension|htn) (in|of|during) pregnancy", "(diabetes|htn|hypertension|stroke|tia|af) (educator|nurse|team|unit|ward|service|scale|protocol|code|alert|call|association)", "code stroke"]
- {means: factor=hypertension, terms: ["(raised|high) blood pressures", raised blood pressure, hi bp, "(treatment|medication|medications|tablets|pills|treated) for (his|her|) (blood pressure|bp)", "blood pressure (meds|problems|trouble)", bp meds, "(systemic|essential|arterial) ht", hyperpiesia], unless: [low, pulmonary], within: 2}
- means: factor=hypertension
  terms: [hypertensives, hyptn, hypertn, eHTN, uHTN, "(htn|hypertensive) (urgency|emergency|crisis)", HHD, HCVD, HASCVD, high blood pressures, high arterial pressure,
    "(antihypertensive|anti hypertensive|bp lowering|blood pressure lowering) (treatment|therapy|medication*|medicine*|drug*|agent*|meds|regimen|tablets)",
    "(bp|b/p) (medication*|medicine*|pill|pills|tablet|tablets)", "blood pressure (pill|tablet)", "(elevated|raised) (bp|blood pressure) (on treatment|on medication|treated)"]
  unless: [low, pulmonary]
  within: 1
- {means: factor=hypertension, terms: ["for (his|her|my|your|) (blood pressure|bp)"], needs: [takes, taking, "*pril", "*sartan", "*dipine", "*olol", "*thiazide", hctz, indapamide], unless: [low, <number>], within: 3}
- {means: factor=hypertension, terms: [hbp], needs: [<factor>, <section=history>, hx, h/o, pmh]}
- means: ignore
  terms: ["(preeclamptic|postpartum|thromboembolic pulmonary|chronic venous|benign intracranial|masked pulmonary) (hypertension|htn)",
    "hypertensive (gastropathy|colopathy|les|pneumocephalus|uveitis|disorder of pregnancy|disorders of pregnancy)", "hypertension complicating pregnancy", "p htn"]
- means: ignore
  terms: ["(diabetes|diabetic|htn|hypertension|stroke|tia|af|afib|arrhythmia|heart failure|hf|chf|obesity|dizziness|vertigo) (clinic|coordinator|physician|consultant|registrar|specialist nurse|foundation|society|registry|activation|pager)",
    "(heart failure|hf|arrhythmia) (team|nurse|service|unit|ward)", "(nih|health|cincinnati|prehospital) stroke (scale|score)", "(tele|code) (stroke|stemi)"]

# Diabetes
- means: factor=diabetes
  terms: [diabetes, diabetic, diabetics, diabetes mellitus, DM, DKA]
- {means: factor=diabetes type=1, terms: [t1dm, t1d, dm1, dmi, DMT1, juvenile diabetes]}
- {means: factor=diabetes type=2, terms: [t2dm, t2d, dm2, dmii, tiidm, niddm, aodm, DMT2, adult onset diabetes]}
- {means: factor=diabetes, terms: [iddm, LADA, MODY, "(non|) insulin (dependent|requiring) (diabetes|diabetic|dm)"]}
- means: ignore
  terms: [diabetes insipidus, "(gestational|pre|borderline) (diabetes|diabetic|dm)", "diabetes (in|of|during) pregnancy", "diabetic (diet|education|teaching)", "(robitussin|mucinex|promethazine|phenergan|tussin|carbofed|cardec) dm", "af (index|volume)", "pad test"]
- {means: factor=diabetes, terms: [sugar disease]}
- {means: factor=diabetes, terms: [diabeties, diabetis, diabeetes]}
- means: factor=diabetes
  terms: [DMs, dm retinopathy, NPDR, HONK, "hyperosmolar (hyperglycemic|hyperglycaemic) (state|syndrome|coma)", "(sugar|sugars) diabetes", NODAT, PTDM, CFRD, t3cdm,
    "(on|takes|taking) (oral|) (antidiabetic*|anti diabetic*|hypoglycemics|hypoglycaemics)", kimmelstiel wilson]
- {means: factor=diabetes, terms: [dm, dka], needs: [<factor>, <section=history>, <marker=type>, hx, h/o, pmh, insulin, metformin, a1c, hba1c], unless: [dermatomyositis]}
- {means: factor=diabetes type=2, terms: [IDDM2, IRDM2, NIDDM2, t2 dm, t2 diabet*, "maturity onset diabetes"], unless: [young], look: after, within: 3}
- {means: factor=diabetes type=1, terms: [IDDM1, t1 dm, t1 diabet*, TIDM]}
- {means: ignore, terms: [DM], needs: [dermatomyositis, myotonic], within: 2}
- {means: ignore, terms: ["(bronze|nephrogenic|central) diabetes insipidus", "diabetes (mellitus|) (,|) gestational", "(infant|baby) of (a|) diabetic mother"]}
- {means: type=1, terms: [t1, "e 10*"], needs: [<factor=diabetes>], within: 3}
- {means: type=2, terms: [t2, "e 11*"], needs: [<factor=diabetes>], within: 3}

# Atrial fibrillation
- means: factor=atrial_fibrillation
  terms: ["(atrial|auricular) (fibrillation|fib|flutter)", "a (fib|flutter)", afib, aflutter, AF, PAF, AFL, NVAF, AFRVR]
- {means: ignore, terms: [AF], needs: [soft, flat, fontanel*, vss, amniotic], within: 2}
- {means: factor=atrial_fibrillation, terms: [paf, "(typical|atypical) flutter"], unless: [platelet], within: 2}
- {means: ignore, terms: ["maternal (hypertension|diabetes|obesity)"]}
- {means: factor=atrial_fibrillation, terms: [pAF, "(rapid|fast|paroxysmal|permanent|persistent|chronic|lone|valvular|nonvalvular) af", "(atr|atrl) (fib|fibrillation|flutter)", "fib (/|) flutter", atrial fibrillations, pafib],
    unless: [platelet], within: 2}
- {means: factor=atrial_fibrillation, terms: [af], needs: [<factor>, <section=history>, hx, h/o, pmh, ecg, ekg, rvr, warfarin, "*xaban", doac, anticoag*, rate], unless: [vss]}
- {means: factor=atrial_fibrillation, terms: [flutter], needs: [<factor>, ecg, ekg, ablation, ablated, cardioversion, cardioverted, "2 : 1", cti, <section=history>], unless: [ventricular, valve, ocular, chest, diaphragm*], within: 8}
- {means: ignore, terms: [AF, HF], needs: ["(3|4|5) (+|-|) / (3|4|5)"], look: after, within: 1}

# Arrhythmia
- {means: factor=arrhythmia, terms: [extra beats, extra heartbeats, extra heart beats]}
- means: factor=arrhythmia
  terms: [arrhythmia*, dysrhythmia*, arrythmia*, tachyarrhythmia*, bradyarrhythmia*, "(supraventricular|ventricular|atrial|junctional|reentrant|re entrant|wide complex|narrow complex) tachycardia*", SVT, PSVT, NSVT, VT, AVNRT, AVRT, v tach, vtach, v fib, vfib, "ventricular (fibrillation|flutter|ectopy|ectopics|bigeminy|trigeminy)", "atrial (ectopy|ectopics)",
    extrasystol*, ectopic beats, bigeminy, trigeminy, pvcs, PVC, "premature (ventricular|atrial|supraventricular) (contraction*|complex*|beat*)", sick sinus, SSS, sinus node (dysfunction|disease), tachy brady, "sinus (pause*|arrest)", wolff parkinson white, WPW, torsade*, long qt syndrome, brugada, "irregular (heartbeat|heart beat|heart rhythm)"]
- {means: factor=arrhythmia, terms: [VF, PACs, pacs, VEs], needs: [ecg, ekg, holter, telemetry, arrest, sinus, monitor, frequent, occasional, <factor=arrhythmia>], within: 8}
- {means: factor=arrhythmia icd10=I44, terms: ["(av|a v|atrioventricular|heart|sinoatrial) block", AVB, "degree block"]}
- {means: factor=arrhythmia icd10=I44 grade=2, terms: [wenckebach, "mobitz (type|) (1|2|i|ii|)"]}
- {means: factor=arrhythmia icd10=I44 grade=3, terms: ["complete (heart|av) block", CHB]}
- {means: ignore, terms: [sinus arrhythmia, "pvc (pipe*|tub*)"]}
- {means: ignore, terms: [VT], needs: [ml, peep, fio2, vent*], within: 4, unless: [ventricular]}
- {means: factor=arrhythmia, terms: ["(ventricular|atrial|supraventricular) premature (beat*|contraction*|complex*)", "supraventricular (ectopy|ectopic*)", "(rhythm|conduction) (disorder|disturbance)", av dissociation], unless: [sleep, circadian, nerve], within: 3}
- means: factor=arrhythmia
  terms: [svt, svts, nsvt, psvt, avnrt, wpw, pvc's, PVCs, VPCs, VPBs, VEBs, SVEs, SVEBs, APBs, ectopics, ectopic atrial rhythm, "(junctional|idioventricular|nodal) (escape|) rhythm", junctional bradycardia, wandering atrial pacemaker,
    "(paroxysmal|nodal|reciprocating|reentry|re entry|fascicular|outflow tract) tachycardia*", "(bradycardia tachycardia|tachycardia bradycardia|brady tachy) (syndrome|)", "sino atrial (disease|dysfunction)", "sinoatrial (node|) (disease|dysfunction)",
    "(cardiac|heart) rhythm (disorder|disturbance|problem|abnormality|disorders|problems)", abnormal heart rhythm*, irregular heart beats, irregular heartbeats, "long qt", LQTS, CPVT, "(ventricular|) pre excitation", ventricular standstill,
    "(vt|electrical) storm", "(conduction|conducting) (system|tissue|) disease", "premature (beats|heartbeats|depolarization*)", "(ventricular|atrial) premature depolarization*", quadrigeminy, parasystole, stokes adams, chronotropic incompetence]
- {means: factor=arrhythmia, terms: [ectopy], unless: [cervi*, renal, testi*, tonsil*, thyroid], within: 3}
- {means: factor=arrhythmia, terms: [PACs], needs: [has, have, with, rare, isolated, few, frequent, occasional], look: before, within: 2}
- {means: factor=arrhythmia icd10=I44, terms: [trifascicular block, "(av|atrioventricular) (nodal|node|conduction) (block|disease)", "(sa|sinus|sino atrial) (exit|) block", "high grade block"]}
# A general word before the name of fibrillation only announces it.
- {means: ignore, terms: [arrhythmia, arrhythmias, dysrhythmia, tachyarrhythmia, "irregular (heartbeat|heart beat|heart rhythm)", rhythm disorder], needs: [<factor=atrial_fibrillation>], unless: [",", "/", "-", "+", <cue=negated>, <affirm>, and, or, including], look: after, within: 2}
- {means: marker=grade, terms: ["°", deg], needs: [<factor=arrhythmia>], look: after, within: 1}

# Stenosis
- means: factor=stenosis
  terms: [stenosis, stenoses, stenosed, stenotic, occlusion, occlusions, occluded, narrowing, narrowed, blockage*, restenosis]
  needs: [<vessel>, in stent]
  unless: [vein, veins, venous, balloon, clamp*]
  within: 9
- {means: factor=stenosis, terms: [lesion, lesions, blocked], needs: ["% _ (lad|rca|circumflex|lcx)", "% (lad|rca|circumflex|lcx)", "(lad|rca|circumflex|lcx) _ _ _ %", "(lad|rca|circumflex|lcx) _ %"]}
- {means: factor=stenosis vessel=cerebral, terms: [LVO, large vessel occlusion]}
- means: ignore
  terms: ["(aortic|mitral|pulmonary|pulmonic|tricuspid|valve|valvular|subaortic|spinal|canal|lumbar|cervical|foraminal|neuroforaminal|recess|pyloric|tracheal|subglottic|esophageal|oesophageal|urethral|meatal|ureteral|anal|bronchial|biliary|vein|venous|sinus|space) (stenosis|stenoses|narrowing|occlusion)"]
- {means: factor=stenosis vessel=vertebral, terms: [vertebral stenosis]}
- means: factor=stenosis needs_vessel
  terms: [stenosis, stenoses, stenosed, stenotic, restenosis, occlusion, occlusions, occluded, narrowing, steno occlusive]
  needs: ["%", ":", psv, plaque, velocity, <end>, <side>, <cue=negated>, significant, severe, critical, moderate, mild, tight, high grade, hemodynamic*, haemodynamic*, flow limiting, ostial, proximal, distal, focal, total, near, nascet]
  unless: [<vessel>, in stent, "(l|c|t|s) (1|2|3|4|5|6|7)",
    vein, veins, venous, balloon, clamp*, valve, valvular, aortic, mitral, spinal, spine, canal, foram*, neuroforam*, disc, disk, recess, space, lumbar, airway, trache*, bronch*, duct*, bowel, esophag*, oesophag*, ureter*, urethr*, appendage, dental, catheter]
  within: 9
- {means: factor=stenosis needs_vessel, terms: [lesion, lesions, blockage*, blocked, obstruction, diameter reduction, luminal reduction], needs: ["%"], within: 3}
- {means: factor=stenosis, terms: [steno occlusive, occlusive disease, "(blocked|clogged|narrow|narrowed|furred) (up|) (neck|heart|leg|) (artery|arteries)"], needs: [<vessel>, neck, heart, leg, has, had]}
- {means: factor=stenosis vessel=other, terms: ["(blocked|clogged|furred) (artery|arteries)", CRAO, BRAO]}
- {means: factor=stenosis vessel=cerebral, terms: ["intracranial (atherosclerotic|arterial|) (stenosis|stenoses)"]}
- {means: factor=stenosis vessel=coronary, terms: [CTO, chronic total occlusion, ISR], needs: [<vessel=coronary>, pci, stent, cath]}
- {means: ignore, terms: ["(aortic|mitral|pulmonary|pulmonic|tricuspid) (valve|valvular|) (stenosis|stenoses)", "(aqueductal|stomal|anastomotic|vaginal|choanal|duodenal|rectal|papillary|laryngeal|glottic|punctal) (stenosis|narrowing)",
    "(femoral|iliac|subclavian|renal|mesenteric|popliteal|tibial) (vein|veins|head|neck|nerve|crest|fossa|condyle|plateau)", coronary care, coronary sinus, "(arterial|artery) (line|blood|pressure)", "pulmonary (artery|arteries|arterial) pressure*"]}
- {means: ignore, terms: [EF, LVEF, ejection fraction, spo2, sao2, sats, saturation, a1c, hba1c, "(left|right) (ventricle|ventricular|atrium|atrial|handed|dominant)"], needs: ["%"], within: 8}

# Vessels, sides and percentages
- {means: vessel=internal_carotid, terms: [internal carotid*, ICA, ICAS]}
- {means: vessel=internal_carotid side=left, terms: [LICA]}
- {means: vessel=internal_carotid side=right, terms: [RICA]}
- {means: vessel=common_carotid, terms: [common carotid*, CCA]}
- {means: vessel=external_carotid, terms: [external carotid*, ECA]}
- {means: vessel=carotid, terms: [carotid, carotids]}
- {means: vessel=vertebral, terms: ["vertebral (artery|arteries|origin|stenosis)", vertebrals]}
- {means: vessel=basilar, terms: [basilar, vertebrobasilar]}
- {means: vessel=cerebral, terms: ["(middle|anterior|posterior|) cerebral (artery|arteries)", MCA, ACA, PCA, PICA, m1, m2, intracranial]}
- {means: vessel=brachiocephalic, terms: [brachiocephalic, innominate]}
- {means: vessel=subclavian, terms: [subclavian]}
- {means: vessel=coronary, terms: [coronary, coronaries, LAD, RCA, LCX, circumflex, left main, LMS, "(left|) anterior descending", right coronary, obtuse marginal, diagonal, PDA]}
- {means: vessel=aorta, terms: [aorta, aortoiliac]}
- {means: vessel=renal, terms: ["renal (artery|arteries)"]}
- {means: vessel=mesenteric, terms: [mesenteric, SMA, celiac (artery|axis|trunk)]}
- {means: vessel=iliac, terms: [iliac]}
- {means: vessel=femoral, terms: [femoral, SFA, CFA, femoropopliteal]}
- {means: vessel=leg, terms: [popliteal, tibial, peroneal]}
- {means: vessel=other, terms: [artery, arteries, arterial]}
- {means: side=left, terms: [left, lt, "L", left sided]}
- {means: side=right, terms: [right, rt, "R", right sided]}
- {means: side=bilateral, terms: [bilateral, bilaterally, bilat, b/l]}
- {means: vessel=internal_carotid, terms: [ica]}
- {means: vessel=carotid, terms: [neck arteries, neck artery, "carotid (bulb|bifurcation)"]}
- {means: vessel=common_carotid side=left, terms: [LCCA]}
- {means: vessel=common_carotid side=right, terms: [RCCA]}
- {means: vessel=vertebral, terms: [vertebral, vert, VA], needs: [<side>], unless: [body, bodies, fracture*, foram*, canal], within: 2}
- {means: vessel=vertebral, terms: [V1, V2, V3, V4], needs: [segment, vertebral], within: 2}
- {means: vessel=cerebral, terms: [A1, A2, P1, P2, M3], needs: [segment], within: 1}
- {means: vessel=cerebral, terms: ["(middle|anterior|posterior) cerebral", cerebellar artery, AICA]}
- {means: vessel=cerebral side=right, terms: [RMCA]}
- {means: vessel=coronary, terms: [LMCA, left circumflex, left coronary, posterior descending, ramus intermedius, RPDA, OM1, OM2, pLAD, mLAD, dLAD, pRCA, mRCA, dRCA, pLCx, mLCx, dLCx, Cx]}
- {means: vessel=renal, terms: [renal arterial]}
- {means: vessel=iliac, terms: [iliacs, CIA, EIA]}
- {means: vessel=femoral, terms: [profunda, fem pop]}
- {means: vessel=leg, terms: [tibioperoneal, infrapopliteal, "(leg|calf|crural|pedal) (artery|arteries|vessels)"]}
- {means: side=bilateral, terms: [both sides, "(right|left) and (left|right)"]}
- {means: side=bilateral, terms: [both], needs: [<vessel>], look: after, within: 2}
- {means: side=left, terms: ["left (side|system)"]}
- {means: side=right, terms: ["right (side|system)"]}
- {means: vessel=coronary, terms: [lad, rca, lcx], needs: [stenosis, occlusion, stent*, "%"], within: 3}
- {means: marker=percent, terms: [percent, per cent, pct]}

# Encephalopathy
- {means: factor=encephalopathy, terms: [small vessel disease, SVD], needs: [mild, moderate, severe, extensive, advanced, confluent], unless: [coronary, distal, foot], within: 2}
- means: factor=encephalopathy
  terms: ["(vascular|dyscirculatory|discirculatory|arteriosclerotic|microvascular|ischemic|ischaemic) (encephalopathy|leukoencephalopathy)", "chronic (cerebral|brain) (ischemia|ischaemia)", "(cerebral|ischemic|ischaemic|chronic) small vessel (disease|change*)", "(small vessel|microvascular) (ischemic|ischaemic) (disease|change*)", "(small vessel|microvascular) (ischemia|ischaemia)", leukoaraiosis, binswanger*, CSVD, cerebral microangiopathy, "microangiopathic (change*|disease)"]
- {means: factor=encephalopathy, terms: [small vessel disease, SVD, microvascular (disease|change*)], needs: [mri, ct, brain, white matter, cerebral, head, atrophy, periventricular, fazekas, <factor=stroke>], within: 20}
- {means: ignore, terms: ["hypoxic (ischemic|ischaemic) encephalopathy"]}
- {means: factor=encephalopathy, terms: ["chronic (ischemic|ischaemic) white matter (change*|disease)", "white matter (ischemic|ischaemic) (change*|disease)", chronic cerebrovascular insufficiency, CADASIL]}
- means: factor=encephalopathy
  terms: ["(small vessel|microvascular) (cerebrovascular|cerebral|brain|white matter) (disease|change*|ischemia|ischaemia)", "cerebral (microvascular|small artery) (disease|ischemia|ischaemia)", "(chronic|) white matter (ischemia|ischaemia)",
    "(ischemic|ischaemic|vascular|microvascular|microangiopathic) white matter (disease|change*|lesions|hyperintensities)", "chronic microvascular (disease|change*)", "chronic (microangiopathy|cerebral hypoperfusion|cerebral insufficiency)",
    "(chronic|) (cerebrovascular|cerebral vascular|cerebral circulatory) insufficiency", "(atherosclerotic|subcortical arteriosclerotic|multi infarct|microangiopathic|cerebrovascular) (encephalopathy|leukoencephalopathy)",
    "(ischemic|ischaemic) (microangiopathy|demyelination|leukopathy)", SVID]
- {means: factor=encephalopathy, terms: [svd, microangiopathy, "chronic (ischemic|ischaemic) change*"], needs: [mri, ct, brain, white matter, cerebral, atrophy, periventricular, fazekas, lacun*], unless: [thrombotic, diabetic, delivery], within: 15}
- {means: factor=encephalopathy, terms: [small vessel disease], needs: [<section=history>, <section=assessment>, dementia, cognitive, memory], unless: [coronary, cardiac, foot, feet, toe, toes, angina], within: 15}

# Dizziness
- means: factor=dizziness
  terms: [dizziness, dizzy, vertigo, vertiginous, light headed*, giddy, giddiness, BPPV, "vestibulo (ataxic|cerebellar) syndrome", "vestibular (syndrome|neuritis|neuronitis|migraine|dysfunction)", labyrinthitis, meniere*, room spinning]
- {means: factor=dizziness, terms: [woozy, wooziness, light in the head, "(spinning|whirling) sensation", "sensation of (spinning|whirling)", "(room|head|world) (is|was|keeps) spinning", vestibulopathy, "vestibular (disorder|hypofunction)"]}
- means: factor=dizziness
  terms: [dizzier, dizzyness, dizzines, diziness, lightheaded*, lightheadness, light headness, vertigos, bppv, BPV, PPPD, "(benign|) (paroxysmal|) positional (vertigo|nystagmus)", endolymphatic hydrops, canalithiasis, cupulolithiasis,
    "vestibular (disturbance|paroxysmia|labyrinthitis|disease|crisis|ataxia)", "(room|everything|head|world) (spins|spun|spinning|swimming|goes round|going round)", "(everything|things) (is|was|are|were) spinning", swimmy headed, mal de debarquement]

# Stroke
- means: factor=stroke
  terms: [stroke, strokes, CVA, cvas, "(cerebrovascular|cerebral vascular) (accident*|insult)", poststroke]
- means: factor=stroke type=ischemic
  terms: ["(cerebral|cerebellar|brain|lacunar|pontine|thalamic|brainstem|mca|pca|aca|pica|cortical|subcortical|watershed|occipital|parietal|frontal|temporal|ganglia|capsular|capsule|medullary|hemispheric|lobe|radiata) (territory|distribution|) (infarct*)", "cerebral artery (territory|distribution|) infarct*", LACI, PACI, TACI, POCI, lacunes]
- {means: factor=stroke type=ischemic, terms: [infarct*], needs: [<vessel=cerebral>, brain, cerebr*, cerebell*, pons, thalam*, ganglia, lobe, hemisphere, mri, ct head, head ct, dwi], unless: [myocardial, pulmonary, lung, splenic, renal, bowel], within: 9}
- {means: factor=stroke type=hemorrhagic, terms: ["(intracerebral|cerebral|intraparenchymal|cerebellar|pontine|thalamic|ganglia|lobar|subarachnoid) (hemorrhage|haemorrhage|bleed)", ICH, SAH], unless: [trauma*, fall, fell, injury, contusion*, collision, assault*, fracture], within: 15}
- {means: type=ischemic, terms: [ischemic, ischaemic, embolic, cardioembolic, thrombotic, lacunar, atherothrombotic]}
- {means: type=hemorrhagic, terms: [hemorrhagic, haemorrhagic]}
- {means: course=acute, terms: [acute, hyperacute, subacute, new]}
- {means: course=past, terms: [residual, sequelae, sequela, late effects]}
- means: ignore
  terms: ["(heat|sun|swimming|breast|back|golf|the side) stroke", "stroke (volume|work|index|like|mimic)", "cva (tenderness|tender|pain|angle)", "cva or _ tenderness", "(hemorrhagic|haemorrhagic) (transformation|conversion)"]
- {means: factor=stroke, terms: [cerebrovascular event, cerebral apoplexy, brain attack, ESUS]}
- {means: factor=stroke type=ischemic, terms: ["(cerebral|hemispheric) (ischemic|ischaemic) (insult|event)", "wallenberg (s|) syndrome", lateral medullary syndrome], unless: [transient], look: before, within: 3}
- {means: factor=stroke type=hemorrhagic, terms: ["brain (hemorrhage|haemorrhage|bleed)", "(putaminal|brainstem|intracerebral) (hematoma|haematoma)", "(putaminal|brainstem) (hemorrhage|haemorrhage)"], unless: [trauma*, fall, fell, injury, contusion*, collision, assault*, fracture], within: 15}
- {means: factor=stroke, terms: [TACS, POCS, LACS, cerebral ictus]}
- {means: ignore, terms: ["TIA"], needs: ["for (your|seeing|reviewing|any|the help|help|advice)"], look: after, within: 1}
- means: factor=stroke
  terms: [cva, "(old|previous|prior|had a) stoke", "(cerebro vascular|cerebrovascular|cerebral vascular) (accident*|events|episode|infarct*)", apoplectic stroke]
- {means: factor=stroke type=ischemic, terms: [AIS], needs: [tpa, tnk, alteplase, tenecteplase, thrombectomy, thrombolysis, nihss, tici, evt, lvo, <vessel=cerebral>, <factor>], unless: [scoliosis, spinal, injury], within: 10}
- means: factor=stroke type=ischemic
  terms: ["(cerebral|brain|cerebellar|lacunar|embolic|cardioembolic|thromboembolic|ischemic|ischaemic|silent brain|midbrain|insular|striatocapsular|lentiform|caudate|putaminal|frontoparietal|temporoparietal|parietooccipital|supratentorial|infratentorial) infarct*",
    "(brain stem|posterior fossa|posterior circulation|anterior circulation|centrum semiovale|corona radiate|border zone) infarct*", multi infarct, lacune, "cerebral (embolism|thrombosis)", cerebral microinfarct*]
  unless: [myocardial, pulmonary, lung, splenic, spleen, renal, kidney, bowel, venous]
  within: 3
- {means: factor=stroke type=ischemic, terms: [infarct*], needs: [<vessel=basilar>, <vessel=vertebral>, intracranial, cort*, frontal, parietal, temporal, occipital, insula*, capsule, medulla, encephalomalacia, gliosis, diffusion, nihss, aspects, hemipare*, hemiple*, aphasia],
    unless: [myocardial, cardiac, pulmonary, lung, splenic, renal, kidney, bowel, bone], within: 12}
- means: factor=stroke type=hemorrhagic
  terms: ["(intracerebral|intraparenchymal|parenchymal|lobar|hypertensive|capsular|ganglionic|midbrain|brain stem|intraventricular) (hemorrhage*|haemorrhage*|hematoma*|haematoma*|bleed|bleeding)",
    "(thalamic|cerebellar|pontine|ganglia|cerebral) (hematoma|haematoma|hemorrhages|haemorrhages)", "(spontaneous|nontraumatic|non traumatic) intracranial (hemorrhage|haemorrhage|bleed)", "(bleed|bleeding) (in|into|on) the brain", IPH, aSAH]
  unless: [traumatic, trauma, fall, fell, injury, contusion*, collision, assault*, fracture, hepatic, liver, renal, kidney, splenic, lung, pulmonary, preterm, neonat*, premature]
  within: 15
- {means: factor=stroke type=hemorrhagic, terms: ["(nontraumatic|non traumatic|spontaneous|aneurysmal) (intracerebral|intracranial|subarachnoid) (hemorrhage|haemorrhage)"]}
- {means: type=ischemic, terms: [thromboembolic, atheroembolic, cryptogenic, thrombolysed, thrombolyzed, isch]}
- {means: ignore, terms: [CVA], needs: [flank, tenderness, tender, costovertebral, percussion], within: 5, unless: [hx, history, h/o, <factor>]}
- {means: ignore, terms: ["(keyboard|brush|pen|two|butterfly) stroke", stroke of luck, "stroke (distance|volumes)"]}
- {means: type=ischemic, terms: ["(due to|caused by|from) (a|an|) (embolism|embolus|thrombosis|clot)"], needs: [<factor=stroke>], look: before, within: 2}
- {means: type=hemorrhagic, terms: ["(due to|caused by|from) (a|) (bleed|hemorrhage|haemorrhage)"], needs: [<factor=stroke>], look: before, within: 2}

# TIA
- {means: factor=tia, terms: [TIA, tias, "transient (ischemic|ischaemic) (attack*|episode*)", mini stroke*, amaurosis fugax]}
- {means: factor=tia, terms: ["transient (cerebral|brain) (ischemia|ischaemia)", "transient cerebral (ischemic|ischaemic) (attack*|episode*|event*)", "transient (ischemic|ischaemic) event*"]}
- {means: factor=tia, terms: [tia], needs: [<factor>, <section=history>, hx, h/o, pmh, had, previous, prior, "(19*|20*)"], unless: [thanks, please, pls], within: 4}
- {means: factor=tia, terms: [ministroke*, "(warning|transient) stroke", "trans (ischemic|ischaemic) attack*", transient monocular blindness, "(bouts|episodes|episode|attacks) of (transient|) cerebral (ischemia|ischaemia)"]}

# Dyslipidemia
- means: factor=dyslipidemia
  terms: [dyslipid*, hyperlipid*, hypercholesterol*, hypertriglycerid*, hyperlipoprotein*, HLD, HLP, DLP, "(high|elevated|raised|increased) (cholesterol|chol|lipids|triglycerides)", hyperchol, lipid disorder]
- {means: ignore, terms: ["high cholesterol (food*|diet)"]}
- {means: factor=dyslipidemia, terms: ["(cholesterol|lipid) (problem|problems|trouble)", "hi (chol|cholesterol)", "(high|raised) blood (cholesterol|fats|lipids)", dyslipoprotein*, "disorder of (lipid|lipoprotein) metabolism"]}
- means: factor=dyslipidemia
  terms: [hld, hchol, DLD, HPL, HPLD, HTG, HeFH, HoFH, hyperchol*, hyperlipem*, hyperlipaem*, dyslipem*, dyslipaem*, hypertrig*, hyperchylomicron*, dysbetalipoprotein*, hypoalphalipoprotein*,
    "(high|elevated|raised) (serum|blood|ldl|total) (cholesterol|triglycerides|lipids)", "(high|elevated|raised) (lipid|cholesterol|triglyceride) levels", "(lipid|lipoprotein) metabolism disorder", "(cholesterol|lipid) (disorder|issues)",
    "cholesterol (is|was|runs) (high|raised|elevated)", "(treated|treatment|medication|medicine|tablets|pills|statin) for (his|her|my|) (cholesterol|lipids)"]
- {means: factor=dyslipidemia, terms: [chol, cholesterol, lipids], needs: [htn, hypertension, dm, t2dm, dm2], unless: [<number>, check, labs, panel, ldl, hdl, total, normal, fasting, screen*, monitor*, control*], within: 3}
- {means: factor=dyslipidemia, terms: [HL], needs: [statin, "*statin", htn, dm], unless: [db, hearing, lymphoma, hodgkin*], within: 4}

# Heart failure
- means: factor=heart_failure
  terms: ["(heart|cardiac|ventricular|biventricular|lv|congestive) failure", CHF, CCF, HF, hfref, hfpef, hfmref, ADHF, LVF]
- {means: factor=heart_failure, terms: [hfimpef, hfrecef, "(cardiac|heart|myocardial) (insufficiency|decompensation)", "(systolic|diastolic) failure"]}
- means: factor=heart_failure
  terms: [chf, ccf, dchf, schf, dHF, sHF, AHF, HFnEF, "(heart|hrt) (fail|failur)", failing heart, "(pump|left heart|right heart|rv) failure", "decompensated (cardiomyopathy|heart disease)", cardiac asthma, "heart failures"]
- {means: factor=heart_failure, terms: [hf], needs: [<factor>, <section=history>, ef, nyha, decompensated, exacerbation]}

# Vascular disease
- {means: factor=vascular_disease, terms: ["(his|her|my) (bypass|bypass grafts|bypass surgery)"], unless: [gastric, weight, bariatric, bmi], within: 15}
- means: factor=vascular_disease
  terms: ["coronary (artery|heart|arterial|) (disease|atherosclerosis)", "(ischemic|ischaemic|atherosclerotic) (heart|cardiovascular|vascular) disease", "(ischemic|ischaemic) cardiomyopathy", CAD, IHD, ASCVD, ASHD, CABG*, "coronary (artery|) (bypass|stent*|angioplasty)", "(cardiac|heart|triple|quadruple) (stent*|bypass)", "(triple|three|two|3|2|multi) vessel (cad|disease)", PCI, PTCA, percutaneous coronary intervention]
- {means: factor=vascular_disease, terms: [stent, stents, stented, stenting, DES], needs: [<vessel=coronary>]}
- {means: factor=vascular_disease icd10=I20, terms: [angina]}
- {means: factor=vascular_disease icd10=I21, terms: [myocardial infarct*, heart attack*, MI, AMI, stemi, nstemi, "non (st|q wave) (elevation|) (mi|myocardial infarct*)", acute coronary syndrome, ACS]}
- {means: factor=vascular_disease icd10=I73, terms: ["peripheral (artery|arterial|vascular) (occlusive|) disease", PAD, PVD, PAOD, intermittent claudication, critical limb (ischemia|ischaemia), fem pop bypass]}
- {means: factor=vascular_disease icd10=I70, terms: ["aortic (arch|) (plaque*|atheroma*|atherosclerosis)"]}
- {means: ignore, terms: ["(ludwig's|ludwig|ludwigs|vincent's|abdominal|intestinal) angina"]}
- {means: ignore, terms: [MI], needs: [motivational, mitral insufficiency, "(48*|49*)"], unless: [age, at], within: 2}
- {means: ignore, terms: [PVD], needs: [floaters, retina*, vitreous, eye], within: 10}
- {means: ignore, terms: [CAD], needs: [mammogra*, computer], within: 10}
- {means: factor=vascular_disease icd10=I73, terms: ["leriche (s|) syndrome"]}
- {means: factor=vascular_disease, terms: [coronary vascular disease, arteriosclerotic heart disease, coronary insufficiency, "(inferior|anterior|anteroseptal|lateral|posterior) wall infarct*", "coronary (revascularization|revascularisation)"]}
- {means: factor=vascular_disease icd10=I73, terms: [peripheral arterial insufficiency, "(arteriosclerosis|atherosclerosis) obliterans", "(femoropopliteal|femoral popliteal|aortobifemoral) bypass", "limb threatening (ischemia|ischaemia)", CLTI]}
- {means: factor=vascular_disease, terms: ["(ischemic|ischaemic|isch|coronary|atherosclerotic) (heart|hrt) (dz|dis|ds)", "(coronary|cor) (artery|art) (dz|dis|ds)", 3VD, 2VD, "(triple|three|3|multi) vessel dz"]}
- {means: factor=vascular_disease icd10=I73, terms: ["(peripheral|periph) (vascular|vasc|arterial|artery|art) (dz|dis|ds|disease)"]}
- {means: factor=vascular_disease icd10=I70, terms: ["(plaque|plaques|atheroma|atheromas|atherosclerosis) (in|of|at|within) the (ascending|descending|thoracic|abdominal|) (aorta|aortic arch)"]}
- means: factor=vascular_disease
  terms: [cad, ihd, cabg, ascvd, mvCAD, ASCAD, CAOD, "coronary (arteriosclerosis|atheroma|artery atherosclerosis|artery dis|graft*|intervention*|stenting|thrombosis|vasospasm|artery spasm|syndrome|syndromes)",
    "(atherosclerosis|arteriosclerosis) of (the|) (native|) coronary", "(ischemic|ischaemic) (cm|cmp|heart dis)", "(myocardial|silent|cardiac) (ischemia|ischaemia)", "(single|one|1|double|four|left main) vessel (cad|disease)",
    "(stent|stents) (in|to) (the|his|her|my|) heart", "(open heart|heart|cardiac|double|quintuple|aortocoronary|aorto coronary) bypass", "(heart|cardiac) (artery disease|artery stent*)", percutaneous coronary interventions,
    "(lima|svg) (to|-|) (lad|rca|om|pda)", vasculopath, arteriopath, prinzmetal*]
- {means: factor=vascular_disease, terms: [vascular disease], unless: [collagen, pulmonary, cerebral, retinal, renal, venous, mesenteric, brain, small], within: 2}
- {means: factor=vascular_disease, terms: [CHD], needs: [<factor=hypertension>, <factor=diabetes>, <factor=dyslipidemia>, <factor=vascular_disease>, stent*, statin], unless: [congenital, risk], within: 10}
- {means: factor=vascular_disease, terms: [stent, stents, stented, stenting, angioplasty, bypass, bypass graft*, revascularization, revascularisation], needs: [heart, cardiac, cardiolog*, drug eluting, <factor=vascular_disease>, <vessel=coronary>, <vessel=femoral>, <vessel=iliac>, <vessel=leg>],
    unless: [gastric, cardiopulmonary, ureter*, biliary, vein, venous, carotid], within: 4}
- {means: factor=vascular_disease icd10=I21, terms: [MIs, MINOCA, "(inferior|anterior|anteroseptal|inferolateral|anterolateral|septal|apical|subendocardial|cardiac) (wall|) infarct*", "(acute|old) myocardial inf", IWMI, AWMI], unless: [cerebr*, brain, lobe], within: 6}
- {means: factor=vascular_disease icd10=I21, terms: [mi, acs], needs: [<factor>, hx, h/o, s/p, prior, previous, old, inferior, anterior, stent*], unless: [<unit>, walks, miles, anti], within: 2}
- {means: factor=vascular_disease icd10=I20, terms: ["anginal (pain|attack*|episode*|symptoms)"]}
- means: factor=vascular_disease icd10=I73
  terms: [pvd, PAOD, "(lower extremity|lower limb|leg) (artery|arterial) (occlusive|) disease", "(aortoiliac|aorto iliac|femoropopliteal|iliac|arterial) (occlusive|atherosclerotic) disease", "peripheral (atherosclerosis|arteriopathy|arteriosclerosis)",
    "(atherosclerosis|arteriosclerosis) of (the|) (native|) (arteries of|artery of|) (the|) (extremities|legs|lower)", "(fem|femoro|femoral|ilio|aorto|axillo) (pop|popliteal|tibial|distal|fem|femoral|bifemoral) (bypass|graft)", "chronic limb (ischemia|ischaemia)"]
  unless: [floaters, retina*, vitreous, eye]
- {means: factor=vascular_disease icd10=I73, terms: [claudication, claudicant], unless: [arm, neurogenic, jaw, tongue, spinal, venous, lumbar, pseudo], within: 8}
- {means: factor=vascular_disease icd10=I73, terms: [ASO], needs: [legs, leg, abi, <vessel>, <factor>], unless: [titer, titre, strep*], within: 4}
- {means: factor=vascular_disease icd10=I70, terms: ["(atherosclerosis|arteriosclerosis|atheroma|atheromatosis) of (the|) (abdominal|thoracic|) aorta", "(atherosclerotic|atheromatous) (abdominal|thoracic|) aorta", "(arch|aorta|aorto iliac|aortoiliac) (atheroma*|atherosclero*|plaque*)"]}
- {means: factor=vascular_disease icd10=I70, terms: [atheroma*, atherosclerotic plaque*, complex plaque*], needs: [aorta, aortic arch], unless: [carotid], within: 5}

# Obesity
- {means: factor=obesity, terms: [obesity, obese]}
- {means: factor=obesity, terms: [morbid adiposity, adipositas]}
- {means: factor=obesity, terms: [obesty, obeisty, adiposity, superobes*, pickwick*], unless: [visceral, epicardial], look: before, within: 1}
# A general word after the name of fibrillation explains it.
- {means: ignore, terms: ["(an|a type of|a common|a kind of) (arrhythmia|irregular heartbeat|irregular heart rhythm|abnormal heart rhythm)"], needs: [<factor=atrial_fibrillation>], unless: [<join>], look: before, within: 3}
- {means: factor=vascular_disease, terms: [CABGx*, fem pop]}
- {means: ignore, terms: [cad rads, "(stroke|tia|heart failure|chf|acs|stemi|dka) (order set|orderset|pathway|bundle|checklist)"]}
