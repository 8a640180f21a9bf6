# Hypertension
- means: factor=hypertension
  terms: [hipertension, "hipertension arterial (sistemica|)", hipertenso, hipertensa, hipertensos, hipertensas, hta, htas, HAS, htae,
    "(tension|presion) (arterial|sanguinea|) alta",
    "(cardiopatia|crisis|urgencia|emergencia|nefropatia|retinopatia|enfermedad|encefalopatia|miocardiopatia) hipertensiva",
    "(en|) (tratamiento|tto|terapia|medicacion) (antihipertensivo|antihipertensiva|hipotensor|hipotensora)",
    "(toma|con|recibe|tomaba) (farmacos|) antihipertensivos",
    "(pastillas|medicacion|medicamento|medicamentos) para la (tension|presion)"]
- {means: factor=hypertension, terms: [hipertensiva, hipertensivo], needs: [cardiopatia, isquemica, isquemico, origen, etiologia, hemorragia, hematoma, microangiopatia],
    look: before, within: 3}
- {means: factor=hypertension, terms: [HT], needs: [<factor>, <section=history>], unless: [hb, pulmonar, portal]}
- means: ignore
  terms: ["(hipertension|hta|ht) (arterial|) (pulmonar|portal|ocular|intraocular|intracraneal|intracraneana|endocraneal|endocraneana|craneal|gestacional|venosa)",
    "(hipertension|hta) (arterial|) (intraabdominal|abdominal|de bata blanca|del embarazo|inducida por el embarazo|en el embarazo|durante el embarazo)",
    "pre (hipertension|hta)", "(unidad|codigo|equipo|escala|protocolo|consulta|educadora|asociacion) (de|del|en|) (ictus|acv|diabetes|hta|hipertension|arritmias)",
    codigo infarto, has bled, "unidad de insuficiencia cardiaca"]
- {means: factor=hypertension, terms: [hipertensiva], needs: ["diabetica e", "isquemica e"], look: before, within: 2}
- {means: factor=hypertension, terms: ["(padece|sufre|enfermo|enferma|padecia) de (la|) (presion|tension) (alta|)", "sindrome hipertensivo"],
    unless: [baja, ocular, intraocular, muscular, "(en|de) (el|los)"], look: after, within: 1}
- {means: factor=hypertension, terms: [HTN, HTAS, ipertens*, hipertencion, "presion elevada cronica", "(tension|presion) (arterial|) elevada (en tratamiento|tratada|cronica)", "(pastilla|pastillas|tratamiento|remedio|pildora) (de|para) la (tension|presion)",
    "(cardiopatia|cardiop|nefroangiosclerosis|nefroesclerosis|vasculopatia|angiopatia|enfermedad renal|enfermedad cardiaca|enfermedad cardiorrenal) (hipertensiva|hta)", "(farmacos|medicamentos|triple terapia|doble terapia) antihipertensiv*"],
    unless: [ocular, pulmonar, intraocular, intracraneal, portal], look: after, within: 1}
- {means: factor=hypertension, terms: [hipertensiva, hipertensivo], needs: [renal, erc, irc, valvular, mixta, diabetica, causa, emergencia], unless: [gastropatia, portal, neumotorax], look: before, within: 4}
- {means: ignore, terms: ["(consulta|consultas|unidad|clinica|servicio|enfermera|programa) (externa|externas|monografica|) de (ictus|insuficiencia cardiaca|arritmias|obesidad|vertigo|riesgo vascular|ic)",
    "(hipertension|hta) (arterial|) (porto pulmonar|portopulmonar|venocapilar|precapilar|postcapilar|endolinfatica)", "gastropatia (de la|por) hipertension portal", u ictus]}

# Diabetes
- means: factor=diabetes
  terms: [diabetes, "diabetes (mellitus|melitus|sacarina)", diabetico, diabetica, diabeticos, diabeticas, diabetis, dm, dbt, dmid, dmir, LADA, MODY,
    "(diabetes|diabetes mellitus|DM|diabetico|diabetica|dbt) (no|) (insulinodependiente|insulino dependiente|insulinorrequirente|insulino requirente)",
    "(en|) (tratamiento|medicacion) (antidiabetico|antidiabetica)"]
- {means: factor=diabetes type=1, terms: [dm1, dmt1, dmi, dbt1, dt1, "diabetes (mellitus|) (juvenil|infantojuvenil)"]}
- {means: factor=diabetes type=2, terms: [dm2, dmt2, dmii, dbt2, dt2, dmnid, dmnir, "diabetes (mellitus|) del adulto"]}
- means: ignore
  terms: [diabetes insipida, "(diabetes|diabetes mellitus|dm|dbt) (gestacional|del embarazo|en el embarazo|durante el embarazo)",
    "pre (diabetes|diabetico|diabetica|dm)",
    "dieta (diabetica|para diabeticos|de diabetico)"]
- {means: factor=diabetes, terms: ["(padece|sufre|enfermo|enferma|padecia|problemas) (de|del) (la|) azucar", "azucar (alta|alto) (desde|de años)",
    "tiene azucar (en la sangre|desde)"]}
- {means: factor=diabetes, terms: ["(del|de la) azucar"], needs: ["(presion|tension) y"], look: before, within: 2}
- {means: factor=diabetes, terms: [dmtipo, DMNI, "(toma|con|en tratamiento con) antidiabeticos", diabtes, diabetez, "(estado|sindrome|coma|descompensacion) hiperosmolar (hiperglucemico|hiperglucemica|no cetosico)", "azucar en (la|) sangre alta"]}
- {means: factor=diabetes, terms: ["azucar (alta|alto)", el azucar, la azucar], needs: [tiene, tengo, padece, sufre, pastillas para, insulina para, presion alta], unless: [baja, bajo, bien, normal], within: 3}
- {means: factor=diabetes type=2, terms: [T2DM, DMT II, DM2IR, DM2NIR, DM2ID, DM2NID]}
- {means: factor=diabetes type=1, terms: [T1DM]}

# Atrial fibrillation
- means: factor=atrial_fibrillation
  terms: ["(fibrilacion|flutter|fluter|aleteo|fibriloflutter|fibrilo flutter) (auricular|atrial)", flutter, acxfa, acfa, "ac (x|por|/|) fa", fanv, FARVR, FAARV,
    "arritmia (cardiaca|completa) por (fibrilacion auricular|fa)", arritmia completa, "fa (paroxistica|permanente|persistente|cronica|anticoagulada|rapida)"]
# FA is also alkaline phosphatase.
- {means: factor=atrial_fibrillation, terms: [fa], within: 10,
    unless: [ggt, gt, got, gpt, ast, alt, ldh, tgo, tgp, bilirrubina, bt, transaminasas, "/ l", fosfatasa, "(elevacion|aumento|niveles|cifras) de", elevada]}
- {means: factor=atrial_fibrillation, terms: ["fibrilacion (a|aur|auric) (permanente|paroxistica|persistente|cronica)", "fib (auricular|aur)",
    "fibrilacion (permanente|paroxistica|persistente)"]}
- {means: factor=atrial_fibrillation, terms: [afib, a fib, FAP, FAC, FAPx, "fibrilacion _ auricular", "(fibrilaciones|flutters) auriculares", fibrilacion auric, ACxFA, arritmia por fa],
    unless: [poliposis, colon, familiar, ciclos, quimioterapia], within: 5}

# Arrhythmia
- means: factor=arrhythmia
  terms: [arritmia, arritmias, disritmia*, taquiarritmia*, bradiarritmia*, extrasistol*, bigeminismo, trigeminismo, tsv, tpsv, tsvp, tvns, tvms, TRIN, wpw,
    "(taquicardia|taquicardias) (paroxistica|) (supraventricular|supraventriculares|ventricular|ventriculares|auricular|nodal|intranodal|de la union|por reentrada)",
    "taquicardia (regular|) (de|con) (qrs|complejo|complejos) (ancho|estrecho|anchos|estrechos)", "(fibrilacion|flutter|aleteo|ectopia) ventricular",
    "(complejos|contracciones|latidos) (ventriculares|auriculares|supraventriculares|) (prematuros|prematuras|ectopicos)", "wolff parkinson (white|)",
    torsade*, brugada,
    "(enfermedad|disfuncion|sindrome) del (nodo|nodulo|seno) (sinusal|enfermo)", disfuncion sinusal,
    "sindrome (de|) (bradicardia taquicardia|taqui bradi|bradi taqui)",
    "(pausa|pausas|paro) (sinusal|sinusales)", "sindrome (de|del) qt largo", preexcitacion,
    "(trastorno|trastornos|alteracion|alteraciones) del ritmo (cardiaco|)"]
- {means: factor=arrhythmia, terms: [TV, FV, EV, ESV, EEVV, CVP], needs: [ecg, holter, telemetria, parada, paro, sinusal, sostenida, monomorfa, monomorfas,
    polimorfa,
    dai, desfibril*, cardioversion, rachas, aisladas, sin pulso], within: 8}
- {means: factor=arrhythmia icd10=I44, terms: ["bloqueo (av|a v|auriculoventricular|auriculo ventricular|atrioventricular|sinoauricular|sinoatrial|cardiaco)"]}
- {means: factor=arrhythmia icd10=I44, terms: [BAV], unless: [ojo, OD, OI, visual, vision], within: 8}
- {means: factor=arrhythmia icd10=I44 grade=2, terms: [wenckebach, "mobitz (tipo|) (1|2|i|ii|)"]}
- {means: factor=arrhythmia icd10=I44 grade=3, terms: ["bloqueo (av|a v|auriculoventricular|auriculo ventricular|cardiaco) completo", bav completo, bavc]}
- {means: ignore, terms: ["(trastorno|trastornos|alteracion|alteraciones) del ritmo (intestinal|deposicional|defecatorio|circadiano|menstrual|del sueño|sueño)",
    "arritmia (sinusal|respiratoria)", "flutter (ocular|diafragmatico)"]}
- {means: factor=arrhythmia, terms: ["(trastorno|trastornos|alteracion|alteraciones) de (la|) conduccion (av|auriculoventricular|cardiaca)",
    "disociacion (av|auriculoventricular)", "ritmo (nodal|idioventricular)",
    tormenta arritmica, "(enfermedad|sindrome) del seno", trigeminia, bigeminia]}
- means: factor=arrhythmia
  terms: [TRNAV, TRIN, TSVP, "taquicardia (paroxistica|reentrante|ortodromica|antidromica|fascicular)", "ritmo (de la union|de escape|auricular ectopico)", marcapasos (errante|migratorio), "qt largo",
    "(ectopia|ectopias) (supraventricular*|auricular*|ventriculares)", "(enfermedad|disfuncion) del (nodo|nodulo)", "sindrome (de|del) seno enfermo", "latido irregular del corazon", "(paro|parada) sinusal", "trastorno* de (la|) conduccion"]
- {means: factor=arrhythmia icd10=I44, terms: [bloqueo trifascicular, "bloqueos (av|auriculoventriculares)", "bloqueo de (primer|segundo|tercer) grado"]}
# A general word before the name of fibrillation only announces it.
- {means: ignore, terms: [arritmia, arritmias, taquiarritmia, "(trastorno|trastornos|alteracion|alteraciones) del ritmo (cardiaco|)"], needs: [<factor=atrial_fibrillation>], unless: [",", "/", "-", "+", <cue=negated>, <affirm>, y, e, o, ni], look: after, within: 2}

# Stenosis
- means: factor=stenosis
  terms: [estenosis, reestenosis, restenosis, estenosada, estenosado, estenotica, estenoticas, estenosante, estenosantes, oclusion, oclusiones, suboclusion,
    ocluida, ocluido, ocluidas, estrechamiento, obstruccion, obstrucciones, obstruida]
  needs: [<vessel>, intrastent, intra stent]
  unless: [vena, venas, venosa, balon, clampaje, pinzamiento, intestinal, ureteral, pieloureteral]
  within: 9
- {means: factor=stenosis, terms: ["(lesion|lesiones) (critica|criticas|severa|severas|significativa|significativas|suboclusiva|obstructiva|obstructivas)"],
    needs: [<vessel=coronary>], within: 8}
- {means: factor=stenosis, terms: [lesion], needs: ["% (en|de) (la|) (da|cd|cx|ada|descendente|coronaria|circunfleja|arteria)"], look: after, within: 5}
- {means: factor=stenosis vessel=cerebral, terms: [oclusion de gran vaso, OGV]}
- means: ignore
  terms: ["(estenosis|oclusion|obstruccion) (aortica|mitral|pulmonar|tricuspidea|valvular|subaortica|lumbar|cervical|foraminal|espinal|raquidea|pilorica|traqueal)",
    "(estenosis|oclusion|obstruccion) (subglotica|esofagica|uretral|ureteral|anal|bronquial|biliar|venosa|intestinal|dental|nasal)",
    "(estenosis|estrechamiento) (de|del|de la) (canal|conducto|valvula|uretra|esofago|piloro)", "(vena|venas) (iliaca|femoral|subclavia|mesenterica|poplitea|renal)",
    "(fosa|fosas|cresta|pala|espina) (iliaca|iliacas)", "(cabeza|cuello|nervio|condilo) femoral", unidad coronaria, seno coronario]
- {means: factor=stenosis vessel=cerebral, terms: ["estenosis (intracraneal|intracraneales|intracraneana)"]}
- {means: ignore, terms: ["(presion|tension|gasometria) arterial"]}
- means: factor=stenosis needs_vessel
  terms: [estenosis, reestenosis, estenotica, estenosante, oclusion, suboclusion, ocluida, ocluido]
  needs: ["%", ":", vps, placa, velocidad, <end>, <side>, <cue=negated>, significativ*, severa, grave, critica, moderada, leve, hemodinamic*, ostial, proximal, distal, total, completa, nascet]
  unless: [<vessel>, intrastent, intra stent, "(l|c) (3|4|5|6)",
    vena, venas, venosa, balon, valv*, aortic*, mitral, canal, foram*, raqu*, lumbar, disc*, traque*, bronqu*, conducto, via, intestin*, esofag*, ureter*, uretr*, orejuela, anastomo*]
  within: 9
- {means: factor=stenosis needs_vessel, terms: [lesion, lesiones, obstruccion, estrechamiento, "reduccion (luminal|de la luz|del calibre|del diametro)"], needs: ["%"], within: 4}
- {means: factor=stenosis, terms: [tapada, tapadas, obstruidas, estrechada, estrecha], needs: [<vessel>], look: before, within: 3}
- {means: factor=stenosis vessel=vertebral, terms: ["(estenosis|oclusion) vertebral"], unless: [lumbar, cervical, canal, dorsal]}
- {means: factor=stenosis vessel=renal, terms: [estenosis renal]}
- {means: ignore, terms: [FE, FEVI, fraccion de eyeccion, sato2, spo2, saturacion, hba1c, "ventriculo (izquierdo|derecho)"], needs: ["%"], within: 8}

# Vessels, sides and percentages
- {means: vessel=internal_carotid, terms: ["(arteria|arterias|) (carotida|carotidas) (interna|internas)", ACI]}
- {means: vessel=internal_carotid side=left, terms: [ACII]}
- {means: vessel=internal_carotid side=right, terms: [ACID]}
- {means: vessel=common_carotid, terms: ["(arteria|arterias|) (carotida|carotidas) (comun|comunes|primitiva|primitivas)", ACC]}
- {means: vessel=external_carotid, terms: ["(arteria|arterias|) (carotida|carotidas) (externa|externas)"]}
- {means: vessel=carotid, terms: ["(arteria|arterias|) (carotida|carotidas)", carotidea, carotideo, carotideas, carotideos]}
- {means: vessel=vertebral, terms: ["(arteria|arterias|la) (vertebral|vertebrales)"]}
- {means: vessel=basilar, terms: ["(arteria|tronco|) basilar", vertebrobasilar]}
- means: vessel=cerebral
  terms: ["(arteria|arterias) (cerebral|cerebrales|cerebelosa) (media|anterior|posterior|)", "cerebral (media|anterior|posterior)", ACM, ACA, ACP, PICA, m1,
    m2, silviana]
- {means: vessel=cerebral side=left, terms: [ACMI]}
- {means: vessel=cerebral side=right, terms: [ACMD]}
- {means: vessel=brachiocephalic, terms: ["(tronco|) braquiocefalico", "(arteria|) innominada", troncos supraaorticos, TSA]}
- {means: vessel=subclavian, terms: ["(arteria|) subclavia"]}
- means: vessel=coronary
  terms: ["(arteria|arterias|) (coronaria|coronarias) (derecha|izquierda|)", coronario, coronarios, "(arteria|) (coronaria|) descendente (anterior|posterior)",
    "(arteria|) circunfleja", "tronco (comun|coronario) (izquierdo|)", obtusa marginal, "(primera|segunda|rama) diagonal", DA, ADA, CD, CX, Cx proximal, TCI]
- {means: vessel=aorta, terms: [aorta, aortoiliaca, aortoiliaco]}
- {means: vessel=renal, terms: ["(arteria|arterias|arterial) (renal|renales)"]}
- {means: vessel=mesenteric, terms: ["(arteria|arterias|arterial) (mesenterica|mesentericas)", "mesenterica (superior|inferior)", tronco celiaco]}
- {means: vessel=iliac, terms: ["(arteria|arterias|) (iliaca|iliacas)", "(eje|sector) iliaco", iliofemoral]}
- {means: vessel=femoral, terms: ["(arteria|arterias|) (femoral|femorales)", "femoro (poplitea|popliteo)", AFS]}
- {means: vessel=leg, terms: ["(arteria|) poplitea", "(arteria|arterias) (tibial|tibiales|peronea|pedia)", "tibial (anterior|posterior)", tronco tibioperoneo]}
- {means: vessel=other, terms: [arteria, arterias, arterial, arteriales]}
- {means: side=left, terms: [izquierdo, izquierda, izquierdos, izquierdas, izq, izda, izdo, izqda, izqdo]}
- {means: side=right, terms: [derecho, derecha, derechos, derechas, der, dcha, dcho, drcha]}
- {means: side=bilateral, terms: [bilateral, bilaterales, bilateralmente, bilat, ambas]}
- {means: vessel=internal_carotid, terms: [CI], needs: [izq, izquierda, der, derecha, dcha, izda], look: after, within: 1}
- {means: vessel=vertebral, terms: [vertebral, vertebrales, AV], needs: [<side>], unless: [cuerpo, fractura, foram*, canal, bloqueo], look: after, within: 1}
- {means: vessel=common_carotid side=left, terms: [ACCI]}
- {means: vessel=common_carotid side=right, terms: [ACCD]}
- {means: vessel=internal_carotid, terms: ["carotid* interna", CID, CII], unless: [coagulacion]}
- {means: vessel=external_carotid, terms: [ACE], needs: [ACI, ACC, <side>], within: 4}
- {means: vessel=coronary, terms: [ACD, ACX, DAm, DAp, CDm, CDp, "ramo (intermedio|marginal|diagonal)", tronco de coronaria izquierda]}
- {means: side=left, terms: ["(lado|eje|sistema) (carotideo|) izquierdo", a la izquierda]}
- {means: side=right, terms: ["(lado|eje|sistema) (carotideo|) derecho", a la derecha]}
- {means: side=bilateral, terms: [ambos lados, ambos ejes, "(derecha|izquierda) (e|y) (izquierda|derecha)"]}
- {means: marker=percent, terms: [por ciento]}
- {means: link=range, terms: [al], needs: ["%"], look: after, within: 2}
- {means: filler, terms: [un], needs: ["%"], look: after, within: 2}

# Encephalopathy
- means: factor=encephalopathy
  terms: ["(encefalopatia|leucoencefalopatia|leucopatia) (cronica|) (vascular|discirculatoria|isquemica|microangiopatica|arteriosclerotica|multiinfarto|microvascular)",
    "(encefalopatia|leucoencefalopatia|leucopatia) (de|por) (pequeño vaso|origen vascular|probable origen vascular)", leucoaraiosis, binswanger,
    "isquemia cerebral cronica", "isquemia cronica (cerebral|de pequeño vaso)", "insuficiencia (vascular cerebral|cerebrovascular|circulatoria cerebral) (cronica|)",
    "microangiopatia (cerebral|isquemica)",
    "(enfermedad|patologia) (cerebral|cerebrovascular|vascular cerebral|isquemica) (isquemica|cronica|) de (pequeño vaso|pequeños vasos)",
    "(enfermedad|patologia) de (pequeño vaso|pequeños vasos) (cerebral|cerebrales)", "(cambios|lesiones) (microangiopaticos|microangiopaticas)",
    "(lesiones|cambios) (isquemicas|isquemicos) (cronicas|cronicos|) de pequeño vaso"]
- {means: factor=encephalopathy, terms: ["(enfermedad|patologia) de (pequeño vaso|pequeños vasos)", microangiopatia], needs: [rm, rmn, tc, tac, resonancia, cerebral,
    craneal, craneo, sustancia blanca, fazekas, atrofia, <factor=stroke>], unless: [trombotica], within: 20}
- {means: factor=encephalopathy, terms: [enfermedad de pequeño vaso]}
- {means: ignore, terms: ["encefalopatia (hipoxico|anoxico) isquemica"]}
- means: factor=encephalopathy
  terms: ["(cambios|lesiones|enfermedad|leucopatia) (isquemicos|isquemicas|isquemica|) (cronicos|cronicas|cronica|) (microvasculares|microvascular cerebral)", hipoperfusion cerebral cronica, "encefalopatia (aterosclerotica|ateroesclerotica|arterioesclerotica|subcortical|cerebrovascular|hipoxica cronica)",
    "(leucoencefalopatia|leucopatia) (hipoxico isquemica|cronica isquemica|isquemica cronica|hipertensiva|periventricular isquemica)", leuco araiosis, CADASIL, "enfermedad (cerebral|) de (pequeños vasos|vaso pequeño)",
    "(lesiones|cambios) (isquemicas|isquemicos) (cronicas|cronicos) (en|de) (la|) sustancia blanca", "enfermedad (cerebrovascular|vascular cerebral) (isquemica|) cronica", "angiopatia cerebral de pequeño vaso", "falta de riego cerebral"]
  unless: [coronari*, cardiac*, vasculitis]

# Dizziness
- means: factor=dizziness
  terms: [mareo, mareos, mareado, mareada, "se (marea|mareaba)", vertigo, vertigos, vertiginoso, vertiginosa, vertiginosos, vertiginosas, vppb, vahido, vahidos,
    "(sindrome|neuritis|neuronitis|disfuncion|migraña|crisis|hipofuncion) vestibular", "sindrome vestibulo (ataxico|cerebeloso)", vestibulopatia, laberintitis,
    meniere,
    "(sensacion de|) giro de objetos", "todo le da vueltas"]
- {means: factor=dizziness, terms: [mareillo*, mareito*, se mareo, "(la habitacion|el cuarto|todo) (le|) (gira|giraba|da vueltas|daba vueltas)",
    "sensacion (de giro|rotatoria|giratoria)", "(hidrops|hydrops) endolinfatico"]}
- {means: factor=dizziness, terms: [mareaba, mareandose, se maree, "(me|te) (mareo|mareas)", mareados, mariado, vaido*, "sindrome vestibular*", "(alteracion|trastorno|patologia|deficit) vestibular", "(cabeza|todo) (le|me|) (da|daba) vueltas", canalitiasis, cupulolitiasis, "aturdimiento (ortostatico|postural)"]}

# Stroke
- means: factor=stroke
  terms: [ictus, acv, acva, avc, evc, ECV, "(accidente|accidentes|evento|eventos|ataque|enfermedad) (cerebrovascular|cerebrovasculares|cerebro vascular)",
    "(accidente|accidentes|evento|enfermedad) (vascular|vasculares) (cerebral|cerebrales|encefalico|encefalica)", apoplejia, postictus, stroke, ataque cerebral]
- {means: factor=stroke, terms: [AVE], needs: [<factor>, <type>, <course>, <section=history>, antecedente*, <cue=past>, <time>, "19*", "20*"]}
- {means: ignore, terms: [acv], needs: [auscultacion, ruidos, tonos, ritmico*, soplo*, rscsrs], within: 4}
- {means: ignore, terms: [dm], needs: [dermatomiositis, distrofia, duramadre, densidad mineral], look: before, within: 3}
- means: factor=stroke type=ischemic
  terms: ["(infarto|infartos) (isquemico|isquemicos|agudo|antiguo|cronico|) (cerebral|cerebrales|cerebeloso|cerebelosos|lacunar|lacunares|talamico|protuberancial|pontino)",
    "(infarto|infartos) (bulbar|occipital|parietal|frontal|temporal|silviano|hemisferico|cortical|subcortical|capsular|frontoparietal|de tronco|isquemico|isquemicos)",
    "(embolia|trombosis) cerebral", LACI, PACI, TACI, POCI, "isquemia cerebral aguda"]
- means: factor=stroke type=ischemic
  terms: [infarto, infartos, infarto agudo, lesion isquemica aguda]
  needs: [<vessel=cerebral>, cerebr*, cerebel*, talam*, protuberancia, ganglios basales, hemisferio, capsula interna, craneal, craneo]
  unless: [miocardio, pulmonar, esplenico, renal, intestinal]
  within: 9
- means: factor=stroke type=hemorrhagic
  terms: ["(hemorragia|hematoma|sangrado) (cerebral|intracerebral|intraparenquimatosa|intraparenquimatoso|cerebelosa|cerebeloso|talamica|talamico|lobar|protuberancial)",
    "hemorragia (subaracnoidea|intracraneal|de ganglios basales)", HSA, derrame cerebral]
  unless: [trauma*, postrauma*, tce, caida, contusion*, fractura*, atropello, agresion, trafico, hepatico, renal, esplenico]
  within: 15
- {means: type=ischemic, terms: [isquemico, isquemica, isquemicos, embolico, cardioembolico, aterotrombotico, trombotico, lacunar]}
- {means: type=hemorrhagic, terms: [hemorragico, hemorragica, hemorragicos]}
- {means: course=acute, terms: [agudo, aguda, subagudo, hiperagudo, en evolucion]}
- {means: course=past, terms: [secuela, secuelas, secuelar, secuelado, secuelada, residual]}
- {means: ignore, terms: ["apoplejia (hipofisaria|pituitaria)", "transformacion hemorragica", "ictus (apical|cordis)", "stroke (like|mimic)"]}
- means: factor=stroke type=ischemic
  terms: ["(lesion|lesiones) (isquemica|isquemicas) (agudas|subaguda|subagudas|reciente|recientes|establecida)"]
  needs: [<vessel=cerebral>, cerebr*, cerebel*, rm, rmn, craneal, cortic*, hemisferi*, frontal, parietal, temporal, occipital]
  within: 15
- {means: factor=stroke, terms: ["(accidente|evento|ataque) (cerebral vascular|encefalico vascular|vasculocerebral|vasculo cerebral|vasculoencefalico)",
    "(secuela|secuelas) (ictal|ictales)"]}
- {means: factor=stroke, terms: [un derrame, una embolia, una trombosis], needs: [hemiple*, hemipare*, afasi*, paraliz*, paralisis], unless: [pleural,
    pulmonar, pericardico, venosa, articular, de senos], within: 10}
- means: factor=stroke type=hemorrhagic
  terms: ["(hematoma|hemorragia) (putaminal|capsular|capsuloganglionar|lenticular|pontina|pontino|de tronco|en ganglios basales|de ganglios basales|parenquimatosa cerebral)"]
  unless: [trauma*, postrauma*, tce, caida, contusion*, hepatico, renal, esplenico, mama*, protesis]
  within: 15
- {means: factor=stroke, terms: [CVA, ACVs, ACVAs, "(accidente|evento|enfermedad) (cerebro vascular|cerebrovascular) (aguda|agudo)", "(accidente|evento) vascular (isquemico|hemorragico) cerebral", "derrames cerebrales"]}
- means: factor=stroke type=ischemic
  terms: [ACVI, ECVI, EVCI, AVEI, microinfarto* cerebral*, "(infarto|infartos) (aterotrombotico*|cardioembolico*|embolico*|criptogenico*|capsulotalamico*|talamicos|corticales|subcorticales|lenticul*|insular|mesencefalico|frontera|vertebrobasilar|temporoparietal|parietooccipital|frontotemporal|encefalico*)",
    "(infarto|infartos) (agudo|) (en|de|del) (el|los|la|) (territorio frontera|tronco encefalico|tronco cerebral|corona radiada|corona radiata|cerebro|cerebelo|talamo|puente|bulbo)", sindrome de wallenberg, multiinfarto, lagunas isquemicas, "(infarto|infartos) lagunar*"]
  unless: [renal, esplenic*, pulmon*, miocardio]
  within: 3
- {means: factor=stroke type=hemorrhagic, terms: [ACVH, ECVH, EVCH, AVEH]}
- {means: factor=stroke type=hemorrhagic, terms: [hematoma, hemorragia], needs: ["(en|del|de) (el|los|la|) (hemisferio|talamo|cerebelo|putamen|lobulo frontal|lobulo temporal|lobulo parietal|lobulo occipital|protuberancia|nucleo lenticular)"], unless: [trauma*, tce, caida, subdural, epidural], look: after, within: 1}
- {means: factor=stroke type=hemorrhagic, terms: [HIC, HIP], needs: [espontanea, lobar, hipertensiva, talamica, ganglios], unless: [trauma*, tce, signos], within: 3}

# TIA
- means: factor=tia
  terms: [ait, aits, TIA, amaurosis fugax, amaurosis fugaz, "(mini|micro) ictus", "isquemia cerebral transitoria", crisis isquemica transitoria,
    "(accidente|accidentes|ataque|ataques|episodio|evento) (cerebrovascular|vascular|) (isquemico|isquemicos) (cerebral|) (transitorio|transitorios)",
    "(ictus|acv|accidente cerebrovascular) (isquemico|) transitorio"]
- {means: factor=tia, terms: [ICT, CIT], needs: [<factor>], unless: [rx, radiografia, torax, cardiomegalia], within: 5}
- {means: factor=tia, terms: ["(deficit|deficit neurologico|evento cerebral) isquemico transitorio", "isquemia transitoria cerebral"]}
- {means: factor=tia, terms: ["(isquemia|deficit isquemico) transitori*", "(accidente|ataque) (isquemico|) transitorio", "ataque de isquemia (cerebral|) transitoria", "(accidente|ataque) cerebral isquemico transitorio", "mini (derrame|acv)"], unless: [miocard*, intestin*, st]}

# Dyslipidemia
- means: factor=dyslipidemia
  terms: [dislipem*, dislipid*, dislipoprotein*, hiperlipem*, hiperlipid*, hipercolesterol*, hipertriglicerid*, hiperlipoprotein*, dlp, DLM, HLP, DSL,
    "(colesterol|trigliceridos) (alto|altos|elevado|elevados)", "(en|) tratamiento hipolipemiante"]
- {means: factor=dyslipidemia, terms: [dl], unless: ["*gramos", mg, g, ug, ng, mcg, gr, mgr, µg, μg, meq, ui, u, mmol, <number>], look: before, within: 2}
- {means: factor=dyslipidemia, terms: [DL], needs: [<factor>], unless: [mg, g], within: 3}
- {means: factor=dyslipidemia, terms: ["(elevacion|aumento) (de|del|de los) (colesterol|trigliceridos)", "(padece|sufre|problemas) (de|del) colesterol",
    "trastorno (del metabolismo lipidico|lipidico|de los lipidos)"]}
- means: factor=dyslipidemia
  terms: [HLD, HCT familiar, HFH, DLP mixta, hiperTG, hipercol, hipercolester*, dislip, "trastorno* (del|de|) metabolismo (lipidico|de los lipidos|de lipidos|de las lipoproteinas)", "(alteracion|alteraciones) (de los lipidos|lipidica|del metabolismo lipidico)", "(lipidos|grasas en sangre) (altos|altas|elevados)",
    "(pastilla|pastillas|medicacion|tratamiento|estatina|estatinas) (para el|del|por) colesterol"]
- {means: factor=dyslipidemia, terms: [tiene colesterol], needs: [<end>, "?", y], look: after, within: 1}

# Heart failure
- means: factor=heart_failure
  terms: ["(insuficiencia|insuf|falla|fallo) (cardiaca|cardiaco|cardiocongestiva|ventricular|biventricular)", ICC, icfer, icfep, icfen,
    "ic (fer|fep|fevir|fevip|fem)"]
- means: factor=heart_failure
  terms: [IC, ICA]
  needs: [<factor>, <section=history>, nyha, fevi, fe, descompens*, congestiva, cronica, aguda, diastolica, sistolica, signos de, datos de]
  unless: ["95", interconsulta, "IC (a|con)"]
  within: 5
- {means: factor=heart_failure, terms: ["descompensacion cardiaca", "(fallo|falla) de bomba", insuficiencia del corazon, "cardiopatia descompensada", "i cardiaca"]}
- {means: factor=heart_failure, terms: [CHF, hfref, hfpef, icfevir, icfevip, icfelr, icfem, icfei, ICAD, "i card", "(insuf|insuficiencia) (card|cardiaca)", "(fracaso|claudicacion) (cardiaco|cardiaca|ventricular)", asma cardial, corazon debil]}
- {means: factor=heart_failure, terms: [IC], needs: [por, con, sin, posible, probable, clinica de, ingreso, episodio, reagudiz*, derecha, izquierda, avanzada, <section=assessment>], unless: ["95", interconsulta, "IC (a|con)", solicit*, pendiente, respuesta], within: 2}

# Vascular disease
- means: factor=vascular_disease
  terms: ["(cardiopatia|miocardiopatia|cardiop) (isquemica|isquemico|coronaria)",
    "(enfermedad|enf|arteriopatia|ateromatosis|aterosclerosis|insuficiencia) (arterial|) coronaria",
    coronariopatia, "enfermedad (isquemica del corazon|cardiaca isquemica|multivaso|trivaso|de tres vasos|de dos vasos|de 3 vasos|de 2 vasos)", isquemia miocardica,
    "(bypass|by pass|puente|puentes|derivacion) (coronario|coronarios|aortocoronario|aortocoronarios|aorto coronario|aortocoronaria)",
    "(triple|doble|cuadruple) (bypass|by pass)",
    "revascularizacion (miocardica|coronaria)", "(stent|stents|angioplastia) (coronario|coronarios|coronaria)", ACTP, "intervencionismo coronario", EAC, CRM,
    cardiopata isquemico]
- {means: factor=vascular_disease, terms: [stent, stents, angioplastia, ICP], needs: [<vessel=coronary>, farmacoactivo*]}
- {means: factor=vascular_disease, terms: [CI], needs: [<factor>, cronica, revascularizada, stent, <section=history>], unless: [firma*, intelectual, cedula],
    within: 3}
- {means: factor=vascular_disease icd10=I20, terms: [angina, angor, angina de pecho]}
- means: factor=vascular_disease icd10=I21
  terms: ["(infarto|infartos) (agudo|antiguo|previo|) (de|del|al) miocardio",
    "infarto (agudo|) (miocardico|cardiaco|inferior|anterior|anteroseptal|inferolateral|posterior)",
    iam, IMA, iamcest, iamsest, iamest, scacest, scasest, SCA, SICA, "sindrome (isquemico|) coronario (agudo|)", "ataque (al corazon|cardiaco)"]
- means: factor=vascular_disease icd10=I21
  terms: [infarto, infartos, infartado]
  unless: [<vessel=cerebral>, cerebr*, cerebel*, talam*, protuberancia, ganglios basales, hemisferio, capsula interna, craneal, craneo, pulmon*, esplenic*,
    bazo, renal*,
    riñon, intestin*, mesenteric*, ose*, testic*, medular*, hepatic*, placent*, omental, retin*, venoso*, hemorragic*, area*, zona*, necrosis, rm, tc, tac]
  within: 9
- means: factor=vascular_disease icd10=I73
  terms: ["(arteriopatia|vasculopatia|enfermedad arterial|enfermedad vascular|insuficiencia arterial) (obstructiva|oclusiva|obliterante|cronica|) periferica",
    claudicacion intermitente, "isquemia (arterial|) (cronica|critica) (de|en|) (miembros|mmii|eeii|extremidades|ambos miembros|miembro|extremidad|mid|mii)",
    "(arteriopatia|arteriosclerosis|aterosclerosis) obliterante", "(bypass|by pass) (femoropopliteo|femoro popliteo|aortobifemoral|femorofemoral)",
    sindrome de leriche, EVP, EAOP]
- {means: factor=vascular_disease icd10=I73, terms: [eap], needs: [stent, bypass, revasculariz*, <vessel>, fontaine, claudicacion, itb, mmii, eeii,
    rutherford], within: 8}
- means: factor=vascular_disease icd10=I70
  terms: ["(ateromatosis|aterosclerosis|ateroesclerosis|placa|placas|ateroma) (aortica|aorticas|aortico|aortoiliaca|de aorta|de la aorta|en aorta|del cayado aortico)"]
- {means: factor=vascular_disease icd10=I70, terms: ["(placa|placas) (de ateroma|ateromatosa|ateromatosas)", ateromatosis], needs: [aorta, aortico, aortica,
    cayado], within: 6}
- {means: ignore, terms: ["angina de (ludwig|vincent|plaut)", "angina (bullosa|pultacea|estreptococica|roja|herpetica)"]}
- {means: factor=vascular_disease icd10=I73, terms: ["enf (arterial|vascular) periferica"]}
- means: factor=vascular_disease
  terms: ["cardiopata (isquemica|isquemico|coronario|coronaria)",
    "(enfermedad|cardiopatia) (ateroesclerotica|aterosclerotica|arteriosclerotica|ateromatosa) coronaria", "ateroesclerosis coronaria",
    "enfermedad de (las|) arterias coronarias", "(lesion|lesiones) de (dos|tres|2|3) vasos", "pontaje (coronario|aortocoronario)", "c isquemica", coronariopata]
- means: factor=vascular_disease icd10=I73
  terms: ["arteriopatia (obliterante|cronica|) (de|en) (mmii|eeii|miembros inferiores|extremidades inferiores)",
    "isquemia (arterial|) cronica (grado|estadio) (i|ii|iia|iib|iii|iv) de fontaine", arteriopata periferico]
- means: factor=vascular_disease
  terms: [CABG, "(cardiopatia|miocardiopatia) (dilatada|hipertensiva) (e|y|de origen|de etiologia|) isquemica", "(enfermedad|cardiopatia) (isquemica|) (cardiaca|) (arteriosclerotica|aterosclerotica|ateroesclerotica)", "enfermedad de (un|1) vaso", enfermedad monovaso, enfermedad bivaso,
    "(paciente|enfermo|enferma|es) (coronario|coronaria)", "(intervencion|revascularizacion) (coronaria|) percutanea", "(stent|stents|muelle|muelles) (en el|del) corazon", "(bypass|by pass) (cardiaco|del corazon)", "isquemia (silente|cardiaca|coronaria)", "vasoespasmo coronario", prinzmetal, "arterioesclerosis coronaria", vasculopata]
- {means: factor=vascular_disease, terms: [CAD], unless: [cetoacidosis, diabet*, dm1, debut, glucemia, insulina], needs: [CHF, COPD, HTN, CABG, stent], within: 8}
- {means: factor=vascular_disease, terms: [enfermedad vascular], unless: [cerebral, encefalica, pulmonar, retin*, renal, venosa, colageno, injerto, livedoide, coroidea], within: 3}
- {means: factor=vascular_disease icd10=I21, terms: [STEMI, NSTEMI, IAMNST, IAMCST, IAMSST, SCACEST, SCASEST, postinfarto, post iam, "infarto (agudo|) (al corazon|de corazon|del corazon|lateral|septal|apical|anterolateral|inferoposterior|subendocardico|no q)"]}
- {means: factor=vascular_disease icd10=I73, terms: ["(arteriopatia|aterosclerosis|ateroesclerosis|arteriosclerosis|enfermedad arterial|enfermedad arterial oclusiva|obstruccion arterial cronica) (de|en) (los|las|) (miembros|extremidades|piernas|mmii|eeii)", "(aterosclerosis|ateroesclerosis|arteriosclerosis) periferica", "arterioesclerosis obliterante", "(enfermedad|obstruccion) (oclusiva|) (aortoiliaca|femoropoplitea)", sindrome del escaparate], unless: [pulmon, origen, causa], look: after, within: 1}
- {means: factor=vascular_disease icd10=I73, terms: [claudicacion], needs: [metros, gemelar, pantorrilla*, glutea, fontaine, <factor>], unless: [brazo, mandibul*, neurogena, familiar, barre, mingazzini], within: 6}
- {means: factor=vascular_disease icd10=I70, terms: ["aorta (abdominal|toracica|) (ateromatosa|aterosclerotica|ateroesclerotica)", "(arteriosclerosis|arterioesclerosis) (aortica|de aorta|de la aorta)", aortoesclerosis]}

# Obesity
- {means: factor=obesity, terms: [obesidad, obeso, obesa, obesos, obesas, superobesidad]}
- {means: factor=obesity, terms: [obesida, ovesidad, obes morbida, superobes*]}
# A general word after the name of fibrillation explains it.
- {means: ignore, terms: ["(una|un tipo de) arritmia"], needs: [<factor=atrial_fibrillation>], unless: [<join>], look: before, within: 3}
