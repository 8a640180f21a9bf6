# Hypertension
# An adjective ("hipertenso") has status=current, so that a denial earlier in a list does not reach it.
- means: factor=hypertension
  terms: [hipertensão, "hipertensão (arterial|sistêmica) (sistêmica|essencial|)", has, hta, "(pressão|tensão) (arterial|) alta",
    "(crise|crises|urgência|emergência|cardiopatia|doença|retinopatia|nefropatia|nefroesclerose|encefalopatia|miocardiopatia) (hipertensiva|hipertensivas)",
    "(tratamento|terapêutica|terapia|medicação) anti (hipertensivo|hipertensiva|hipertensor|hipertensora)",
    "(tratamento|terapêutica|terapia|medicação) antihipertens*", "(uso de|usa|toma|sob|medicado com|medicada com) (anti hipertens*|antihipertens*)",
    "(remédio|remédios|medicação|comprimidos) (para|da|de) (a|) (pressão|tensão)"]
- {means: factor=hypertension status=current, terms: [hipertenso, hipertensa, hipertensos, hipertensas]}
- means: ignore
  terms: ["hipertensão (arterial|venosa|) (pulmonar|portal|porta|ocular|intraocular|intra ocular|intracraniana|intra craniana|endocraniana|craniana|gestacional|intra abdominal)",
    hipertensão venosa, "(has|hta) (gestacional|pulmonar)", "(hipertensão|has|hta) (arterial|) (na|da|induzida pela|específica da) (gravidez|gestação)",
    pré hipertensão, "(hipertensão|has|hta) (do|da|de) (avental|jaleco|bata) (branco|branca)", "doença hipertensiva (específica|) da (gravidez|gestação)",
    "pneumotórax hipertenso", "(unidade|protocolo|código|via verde|equipa|equipe|escala) (de|do|) (avc|ave)", "has bled"]
- {means: factor=hypertension, terms: ["(problema|problemas) de (pressão|tensão)", "(sofre|sofria|trata) (de|da) (pressão|tensão)", "(sofre|sofria) de (pressão|tensão) (alta|elevada)", "tensões altas", hipertensão essencial, HTAE],
    unless: [baixa, ocular, pulmonar], look: after, within: 2}
- {means: factor=hypertension, terms: ["(pressão|tensão) (arterial|) elevada"], needs: [sofre, história, histórico, antecedentes, medicado, medicada, diagnóstico, tratamento]}
- {means: factor=hypertension, terms: [HAC, HASR, hipertençao, "(comprimido|comprimidos|remédio|medicamento|medicamentos|pastilha) (para|da|pra) (a|) (pressão|tensão)", "(cardiopatia|cardiomiopatia|doença renal|doença cardíaca|nefroangiosclerose|angiopatia|microangiopatia|etiologia|origem) (crônica|) hipertensiva", "(fármacos|medicamentos|drogas) (anti hipertens*|antihipertens*)"],
    unless: [ocular, adrenal, congênita, baixa], within: 3}
- {means: ignore, terms: ["(consulta|ambulatório|clínica|unidade|centro|programa|serviço) (externa|) (de|do|da) (avc|insuficiência cardíaca|arritmias|arritmia|obesidade|vertigem|tontura)", "hipertensão (arterial|) (portopulmonar|venocapilar|endolinfática)"]}

# Diabetes
- means: factor=diabetes
  terms: [diabetes, diabete, "(diabetes|diabete) (mellitus|melito|melitus|mellito)", dm, dmid, LADA, MODY, diabéticos, diabéticas,
    "(pé|retinopatia|nefropatia|neuropatia|polineuropatia|cetoacidose|úlcera|macular|renal|gastroparesia|coma) (diabético|diabética)"]
- {means: factor=diabetes status=current, terms: [diabético, diabética]}
- {means: factor=diabetes type=1, terms: [dm1, dmt1, dm i, dmi, diabetes juvenil]}
- {means: factor=diabetes type=2, terms: [dm2, dmt2, dm ii, dmii, dmnid, dmnit, dmnir]}
- means: ignore
  terms: ["(diabetes|diabete) (insipidus|insípido|insípida)", "(diabetes|diabete|dm|diabética) (mellitus|) gestacional",
    "pré (-|) (diabetes|diabete|diabético|diabética|dm)", "(diabetes|dm) (na|da) (gravidez|gestação)",
    "dieta (para|de|) (diabético|diabéticos|diabética|dm|diabetes|has|hipertenso)", "(mg|g|mmol) / dm"]
- {means: factor=diabetes, terms: ["(tem|com|problema de) açúcar (alto|) no sangue", doença do açúcar, diabetis]}
- {means: factor=diabetes type=2, terms: [DM2IR, DM2NIR, DM2IT, DM2NIT, DM2ID, DMIT]}
- {means: factor=diabetes, terms: [açúcar no sangue, "(uso de|usa|toma|sob|medicado com|medicada com) (antidiabétic*|anti diabétic*|hipoglicemiante*)", "(estado|síndrome|coma) hiperosmolar (hiperglicêmic*|)", diabéte, DMIR], unless: [baixo, normal, medir, nível, níveis], within: 3}
- {means: factor=diabetes type=2, terms: [T2DM, DMT II]}
- {means: factor=diabetes type=1, terms: [T1DM]}

# Atrial fibrillation
- {means: factor=atrial_fibrillation, terms: ["(fibrilação|fibrilhação|flutter|fluter|flúter) (atrial|auricular)", flutter, FA, ACFA, FAARV, FARV, FAP, FANV,
    FLA, "fibrilo flutter"]}
- {means: ignore, terms: [FA], needs: [ggt, gama, tgo, tgp, ast, alt, fosfatase, bilirrubina*, u/l, ui/l, normotensa, plana, fontanela], within: 6}
- {means: ignore, terms: [FAP], needs: [polipose, amiloid*, cólon, fístula, paramiloidose], within: 12}
- {means: ignore, terms: [FA], needs: [<number>, ": (1*|2*|3*|4*|5*|6*|7*|8*|9*)", "= (1*|2*|3*|4*|5*|6*|7*|8*|9*)"], unless: ["200*", "201*", "202*"],
    look: after, within: 1}
- {means: ignore, terms: [DM], needs: [dermatomiosite, distrofia, dura máter], within: 3}
- {means: ignore, terms: [AVC], needs: [jugular, "(em|na) (veia|) (subclávia|femoral)", vjd, vje, vjid, vsc*, lúmen, pérvio, puncionado], within: 4}
- {means: factor=atrial_fibrillation, terms: [fa], needs: [<factor>, ecg, holter, paroxística, permanente, persistente, crônica, anticoag*, hipocoag*, "*xabana", "*xabano", varfarina], unless: [ggt, tgo, tgp], within: 4}
- {means: factor=atrial_fibrillation, terms: ["(fibrilação|fibrilhação) (paroxística|permanente|persistente)", "fib (atrial|auricular)", FARVR, FACRV, FAVR, FABRV], unless: [ventricular], look: after, within: 1}

# Arrhythmia
- means: factor=arrhythmia
  terms: [arritmia, arritmias, disritmia, disritmias, taquiarritmia*, bradiarritmia*, "extra (sístole|sístoles|sistolia)", extrassístol*, extrasístol*,
    bigeminismo, trigeminismo,
    "(taquicardia|taquicardias) (paroxística|) (supraventricular|supra ventricular|ventricular|atrial|auricular|juncional|por reentrada|de complexos largos|de qrs largo)",
    "(fibrilação|fibrilhação|flutter) ventricular", "(ectopia|ectopias) (ventricular|ventriculares|atriais|supraventriculares)", TSV, TPSV, TSVP, TVNS, TVS,
    TRN, ESV, ESSV, EEVV, "(doença|disfunção) do (nó|nódulo) sinusal", "síndrome (bradi taqui|taqui bradi|do qt longo|de qt longo)",
    "(pausa|pausas) (sinusal|sinusais)", wolff parkinson white, WPW, torsade*, brugada]
- {means: factor=arrhythmia, terms: [TV, FV], needs: [ecg, holter, pcr, parada, paragem, sustentada, monomórfica, polimórfica, cdi, choque, ritmo, pulso],
    within: 8}
- means: factor=arrhythmia icd10=I44
  terms: ["bloqueio (atrioventricular|átrio ventricular|auriculoventricular|aurículo ventricular|av|sinoatrial|sinoauricular|cardíaco)", BAV]
  unless: [visual, olho, oe, od, ocular]
- {means: factor=arrhythmia icd10=I44 grade=2, terms: [wenckebach, "mobitz (tipo|) (1|2|i|ii|)"], unless: [bav, bloqueio], look: before, within: 8}
- means: factor=arrhythmia icd10=I44 grade=3
  terms: [BAVT, BAVC,
    "(bav|bloqueio av|bloqueio atrioventricular|bloqueio auriculoventricular|bloqueio aurículo ventricular|bloqueio cardíaco) (total|completo)"]
- {means: ignore, terms: ["arritmia (sinusal|respiratória)", disritmia cerebral]}
- {means: factor=arrhythmia, terms: ["(distúrbio|alteração|perturbação) do ritmo cardíaco", "(ectopia|ectopias) (supraventricular|auricular|auriculares|atrial)"]}
- means: factor=arrhythmia
  terms: ["pré excitação", "ritmo (juncional|de escape|idioventricular|atrial ectópico)", "taquicardia (paroxística|nodal|reentrante|fascicular)", TRNAV, TRAV, "qt longo", "(distúrbio|distúrbios|perturbação|perturbações|alterações|transtorno) (do ritmo|de ritmo|de condução av|da condução av|de condução atrioventricular)",
    "(doença|síndrome) do (seio|nó sinoatrial|nó sinusal)", "(parada|paragem) sinusal", "(contrações|batimentos|complexos) (ventriculares|atriais|auriculares|supraventriculares|) (prematuros|prematuras|ectópicos)", tempestade (arrítmica|elétrica), "dissociação (av|atrioventricular)", "(batimento|batimentos) (cardíaco|cardíacos|) (irregular|irregulares)", coração descompassado, ESVs, ESSVs]
  unless: [sono, intestinal, circadiano]
  look: after
  within: 2
- {means: factor=arrhythmia icd10=I44, terms: ["bloqueios (atrioventriculares|auriculoventriculares|av)", bloqueio trifascicular]}
# A general word before the name of fibrillation only announces it.
- {means: ignore, terms: [arritmia, arritmias, taquiarritmia], needs: [<factor=atrial_fibrillation>], unless: [",", "/", "-", "+", <cue=negated>, <affirm>, e, ou, nem], look: after, within: 2}

# Stenosis
- means: factor=stenosis
  terms: [estenose, estenoses, estenosada, estenosante, estenosantes, estenótica, reestenose, restenose, oclusão, oclusões, suboclusão, ocluída, ocluído,
    ocluídas, subocluída, estreitamento, obstrução, obstruções, obstruída, entupida, entupimento]
  needs: [<vessel>, intra stent, intrastent]
  unless: [veia, veias, venosa, balão, clampe*]
  within: 9
- means: factor=stenosis
  terms: [lesão, lesões]
  needs: ["% (em|na|no|da|de) (_|_ _|_ _ _|) (da|ada|cd|acd|cx|acx|coronária|descendente|circunflexa|carótida|tronco)",
    "(crítica|obstrutiva|suboclusiva) (em|na|da|de) (cd|cx|ada|coronária)"]
  look: after
  within: 5
- {means: factor=stenosis vessel=cerebral, terms: ["oclusão de (grande vaso|grandes vasos)"]}
- means: ignore
  terms: ["(estenose|estenoses|estreitamento|obstrução|oclusão|suboclusão) (aórtica|mitral|pulmonar|tricúspide|valvar|valvular|subaórtica|lombar|cervical|foraminal|pilórica|traqueal)",
    "(estenose|estenoses|estreitamento|obstrução|oclusão|suboclusão) (subglótica|esofágica|uretral|ureteral|anal|brônquica|biliar|venosa|intestinal|nasal|dentária|espinhal|canalar)",
    "(estenose|estreitamento|obstrução|oclusão) (de|do|da|das) (canal|válvula|valva|uretra|ureter|esôfago|piloro|traqueia|veia|via|vias|forame|anastomose|apêndice)",
    "canal vertebral"]
- {means: factor=stenosis vessel=other, terms: ["(oclusão|estenose|obstrução) arterial"]}
- {means: factor=stenosis, terms: ["redução (luminal|do lúmen|do calibre)"], needs: [<vessel>], within: 9}
- means: factor=stenosis needs_vessel
  terms: [estenose, estenoses, estenosante, estenótica, reestenose, oclusão, suboclusão, ocluída, estreitamento]
  needs: ["%", ":", vps, placa, velocidade, <end>, <side>, <cue=negated>, significativ*, severa, grave, crítica, moderada, leve, hemodinamic*, ostial, proximal, distal, total, nascet]
  unless: [<vessel>, intra stent, intrastent, "(l|c) (3|4|5|6)",
    veia, veias, venosa, balão, valv*, aórtic*, mitral, canal, foram*, lombar, disc*, traque*, brônqu*, via, ducto, intestin*, esôfag*, ureter*, uretr*, apêndice, anastomo*]
  within: 9
- {means: factor=stenosis needs_vessel, terms: [lesão, lesões, obstrução, "redução (luminal|do lúmen|do calibre|da luz)"], needs: ["%"], within: 4}
- {means: factor=stenosis, terms: [aperto, entupidas, obstruídas], needs: [<vessel>], within: 3}
- {means: factor=stenosis vessel=vertebral, terms: ["(estenose|oclusão) (da|de) vertebral"]}
- {means: factor=stenosis vessel=renal, terms: [estenose renal]}
- {means: ignore, terms: [FE, FEVE, fração de ejeção, sato2, spo2, saturação, hba1c, "ventrículo (esquerdo|direito)"], needs: ["%"], within: 8}

# Vessels, sides and percentages
- {means: vessel=internal_carotid, terms: ["(carótida|carótidas|carotídea) (interna|internas)", ACI]}
- {means: vessel=internal_carotid side=left, terms: [ACIE]}
- {means: vessel=internal_carotid side=right, terms: [ACID]}
- {means: vessel=common_carotid, terms: ["(carótida|carótidas) (comum|comuns|primitiva)", ACC]}
- {means: vessel=external_carotid, terms: ["(carótida|carótidas) (externa|externas)"]}
- {means: vessel=carotid, terms: [carótida, carótidas, carotíde*, carotidian*]}
- {means: vessel=vertebral, terms: ["(artéria|artérias) (vertebral|vertebrais)", "vertebral (esquerda|direita)"]}
- {means: side=left, terms: [vertebral esquerda]}
- {means: side=right, terms: [vertebral direita]}
- {means: vessel=basilar, terms: [basilar, vertebrobasilar]}
- {means: vessel=cerebral, terms: ["cerebral (média|anterior|posterior)", "(artéria|artérias) (cerebral|cerebrais|intracranianas)", intracraniana, ACM, ACA,
    ACP, PICA, m1, m2]}
- {means: vessel=cerebral side=left, terms: [ACME]}
- {means: vessel=cerebral side=right, terms: [ACMD]}
- {means: vessel=brachiocephalic, terms: [braquiocefálic*, inominada]}
- {means: vessel=subclavian, terms: [subclávia, subclávias]}
- means: vessel=coronary
  terms: [coronária, coronárias, coronariana, coronarianas, coronário, coronariano, "descendente (anterior|posterior)", circunflexa, tronco comum,
    "ramo (diagonal|marginal)", obtusa marginal, ADA, ACD, ACX, "(na|da|de|em) (da|cd|cx)"]
- {means: vessel=aorta, terms: [aorta, "aorto (ilíaca|ilíaco)"]}
- {means: vessel=renal, terms: ["(artéria|artérias) (renal|renais)"]}
- {means: vessel=mesenteric, terms: [mesentérica, tronco celíaco]}
- {means: vessel=iliac, terms: ["(artéria|artérias) (ilíaca|ilíacas)", "ilíaca (comum|externa|interna|primitiva)"]}
- {means: vessel=femoral, terms: [femoral, femorais, "(femoro|fêmoro) (poplítea|poplíteo)", AFS]}
- {means: vessel=leg, terms: [poplítea, "(artéria|artérias) (tibial|tibiais|fibular|peroneal)", "tibial (anterior|posterior)"]}
- {means: vessel=other, terms: [artéria, artérias, "arterial (aguda|crônica)"], unless: [<vessel>], look: after, within: 2}
- {means: side=left, terms: [esquerda, esquerdo, esq]}
- {means: side=right, terms: [direita, direito, dir, dta, dto, "D"]}
- {means: side=bilateral, terms: [bilateral, bilaterais, bilateralmente, bilat, ambas as]}
- {means: vessel=vertebral, terms: [vertebrais], unless: [corpos, fraturas]}
- {means: vessel=common_carotid side=left, terms: [ACCE]}
- {means: vessel=common_carotid side=right, terms: [ACCD]}
- {means: vessel=coronary, terms: [DA, CD, CX, TCE], needs: ["%"], unless: [<vessel>, artéria], look: after, within: 5}
- {means: vessel=coronary, terms: ["coronária (direita|esquerda)"]}
- {means: side=left, terms: ["(lado|eixo|sistema) (carotídeo|) esquerdo", esquerdas]}
- {means: side=right, terms: ["(lado|eixo|sistema) (carotídeo|) direito", direitas]}
- {means: side=left, terms: ["E"], needs: [ACI, ACC, ACM], look: before, within: 1}
- {means: side=bilateral, terms: [ambos os lados, "(direita|esquerda) e (esquerda|direita)"]}
- {means: marker=percent, terms: [por cento]}

# Encephalopathy
- means: factor=encephalopathy
  terms: ["(encefalopatia|leucoencefalopatia|leucopatia) (vascular|isquêmica|microangiopática|discirculatória|arteriosclerótica|microvascular|aterosclerótica)",
    leucoaraiose, isquemia cerebral crônica, binswanger, "microangiopatia (cerebral|isquêmica|supratentorial)",
    "doença (cerebral|cerebrovascular) (de|dos) pequenos vasos", "doença (de|dos) pequenos vasos (cerebral|cerebrais)",
    "(gliose|alterações) (por|de|) (microangiopatia|microangiopática|microangiopáticas)"]
- means: factor=encephalopathy
  terms: [microangiopatia, "doença (de|dos) pequenos vasos", doença microvascular, leucoencefalopatia crônica]
  needs: [rm, rnm, rmn, tc, tac, crânio, encéfalo, cerebral, ressonância, substância branca, fazekas, periventricular, <factor=stroke>]
  unless: [trombótica]
  within: 20
- means: factor=encephalopathy
  terms: [CADASIL, doença cerebrovascular crônica, "doença (de|dos) pequenos vasos", "isquemia crônica (cerebral|de pequenos vasos|da substância branca)", "insuficiência (vascular cerebral|cerebrovascular|circulatória cerebral)", hipoperfusão cerebral crônica, "doença microvascular cerebral",
    "(alterações|lesões|focos) (isquêmicas|isquêmicos) (crônicas|crônicos) (da|na|de) substância branca", "(leucoencefalopatia|leucopatia|encefalopatia) (crônica isquêmica|hipertensiva crônica|subcortical|cerebrovascular|de pequenos vasos)", leucoareose, "(lesões|focos) (microangiopátic*|de microangiopatia)"]
  unless: [coronár*, vasculite]

# Dizziness
- means: factor=dizziness
  terms: [tontura, tonturas, tonteira, tonteiras, tonto, tonta, vertigem, vertigens, vertiginos*, zonzo, zonza, zonzeira, VPPB, labirintite, labirintopatia,
    ménière, "(síndrome|síndroma|neurite|neuronite|disfunção|migrânea) vestibular", vestibulopatia, "cabeça (leve|oca|vazia|à roda)",
    "síndrome vestíbulo (atáxica|cerebelar)"]
- {means: factor=dizziness, terms: ["(tudo|quarto|mundo|cabeça|casa|coisas) (a|) (rodar|rodando|girar|girando|andar à roda)", "sensação (de rotação|rotatória|de giro)", "(sensação de|) cabeça (aérea|zonza)", oura, ouras]}
- {means: factor=dizziness, terms: [nevrite vestibular, "(distúrbio|alteração|hipofunção|crise|doença|síndromes) vestibular*", "(crise|síndrome|síndroma) labiríntica", hidropisia endolinfática, canalitíase, cupulolitíase, tontos, estonteamento*, entontec*, "cabeça (anda|andava) à roda"]}

# Stroke
- means: factor=stroke
  terms: [avc, avcs, AVE, "(acidente|acidentes) (vascular|vasculares) (cerebral|cerebrais|encefálico|encefálicos)", acidente cerebrovascular, derrame cerebral]
- means: factor=stroke
  terms: [derrame]
  needs: ["(teve|sofreu|tido) (um|)", "(morreu|faleceu|falecido|falecida|sequela|sequelas) (de|por)", um derrame, há, "(depois|após|desde) (do|o)", <factor>]
  unless: [pleural, pericárdico, articular, ocular, joelho, olho, pleura, pericárdio, peritoneal, subdural, tórax, sem, volumoso, pequeno, bilateral, direita,
    esquerda]
  within: 3
- means: factor=stroke type=ischemic
  terms: [avci, avei, avc i,
    "(infarto|infartos|enfarte|enfartes) (isquêmico|isquêmicos|) (cerebral|cerebrais|cerebelar|cerebeloso|lacunar|lacunares|pontino|talâmico|encefálico)",
    "(infarto|infartos|enfarte|enfartes) (lenticul*|estriat*|capsul*|cortic*|subcortic*|occipit*|pariet*|front*|tempor*|bulbar*|protuber*|mesencef*|talâm*|cerebel*|insular)",
    "(lacuna|lacunas) (isquêmica|isquêmicas)", trombose cerebral, LACI, PACI, TACI, POCI]
- {means: factor=stroke type=hemorrhagic, terms: [avch, aveh, avc h]}
- means: factor=stroke type=hemorrhagic
  terms: ["(hemorragia|hematoma) (intracerebral|cerebral|intraparenquimatosa|intraparenquimatoso|cerebelar|cerebelosa|talâmica|talâmico|lobar|subaracn*|sub aracn*)",
    HSA, "(hemorragia|hematoma) (parenquimat*|lenticul*|capsular|putaminal|pontina|pontino|protuberancial|intracraniana espontânea)"]
  unless: [trauma*, tce, queda, contusão, atropelamento, agressão, fratura, acidente de, hepático, renal, esplênico]
  within: 15
- {means: type=ischemic, terms: [isquêmico, isquêmicos, isq, embólico, cardioembólico, trombótico, aterotrombótico, lacunar]}
- {means: type=hemorrhagic, terms: [hemorrágico, hemorrágicos]}
- {means: course=acute, terms: [agudo, aguda, hiperagudo, subagudo, novo]}
- {means: course=past, terms: [sequela, sequelas, sequelar, sequelado, sequelada, residual]}
- means: factor=stroke type=ischemic
  terms: [infarto, enfarte, infartos, enfartes]
  needs: [<vessel=cerebral>, <vessel=carotid>, cerebr*, cerebel*, encefál*, hemisf*, tálamo, crânio, cortic*, frontal, parietal, temporal, occipital,
    "(rm|tc|tac) ce", tcce, difusão, vertebrobasilar, "(coroa|corona) radiata", cápsula interna, "(gânglios|núcleos) da base"]
  unless: [miocárdio, medul*, pulmon*, esplên*]
  within: 20
- {means: factor=stroke type=ischemic, terms: ["(infarto|infartos|enfarte|enfartes) (isquêmico|isquêmicos)"], unless: [mioc*, medul*, intestin*, mesent*, renal,
    esplên*]}
- {means: ignore, terms: ["(infarto|infartos|enfarte|enfartes) (renal|renais|hepático|esplênico|pulmonar|medular|ósseo|intestinal|mesentérico|omental)"]}
- {means: ignore, terms: [SCA], needs: [ataxia*, genétic*, gene, espinocerebel*], within: 15}
- means: factor=stroke type=ischemic
  terms: ["(lesão|lesões) (vascular|vasculares|) (isquêmica|isquêmicas)", área de enfarte]
  needs: [<vessel=cerebral>, <vessel=internal_carotid>, cerebr*, cerebel*, encefál*, hemisf*, cortic*, fronto*, frontal, pariet*, tempor*, occipit*,
    lenticul*, insular, talâm*, "(rm|tc|tac) ce", rme]
  unless: [medul*, mioc*, crônicas, substância branca, microangiop*]
  within: 16
- means: factor=stroke type=hemorrhagic
  terms: ["(hemorragia|hematoma) (frontal|parietal|temporal|occipital|ponto*|mesencef*|fronto*|parieto*|temporo*|intra axial|intraventricular)"]
  unless: [trauma*, tce, queda, contusão, atropelamento, agressão, fratura, aorta, aórtico]
  within: 15
- {means: factor=stroke type=ischemic, terms: ["trombose (na cabeça|no cérebro)", "(ictus|icto|insulto) isquêmico", "(evento|insulto) (cerebrovascular|vascular cerebral) isquêmico", embolia cerebral],
    unless: [transitório], look: after, within: 1}
- {means: factor=stroke type=ischemic, terms: [isquemia cerebral], unless: [crônica, transitória, tardia, global], look: after, within: 1}
- {means: factor=stroke, terms: ["(insulto|ictus|icto) (vascular|) cerebral", "(insulto|ictus) cerebrovascular", apoplexia cerebral]}
- {means: factor=stroke, terms: [derrame, derrames], needs: [<section=history>, <section=family>, teve, tive, tido, sofreu, "(/|ou) avc", "avc (/|ou)", infarto, enfarte], unless: [pleur*, pericárd*, articular, ocular, joelho, olho, peritoneal, subdural], within: 4}
- {means: factor=stroke, terms: [derrames cerebrais, "acidentes cerebrovasculares", "evento cerebrovascular", "acidente vascular (isquêmico|hemorrágico) cerebral", AVEs], unless: [transitório], look: after, within: 2}
- means: factor=stroke type=ischemic
  terms: [isquemias cerebrais, "(síndrome|síndroma) de wallenberg", microinfarto* cerebra*, "(infarto|enfarte|infartos|enfartes) (aterotrombótico*|cardioembólico*|criptogênico*|do tronco cerebral|de tronco|do cerebelo|no cérebro|pontinos)", multi (infartos|enfartes)]

# TIA
- means: factor=tia
  terms: [ait, aits, "(acidente|ataque|acidentes|ataques|episódio) (vascular|) (isquêmico|isquêmicos) (transitório|transitórios)",
    isquemia cerebral transitória, mini avc, "(avc|acidente vascular cerebral) (isquêmico|) transitório", amaurose fugaz]
- {means: factor=tia, terms: ["(evento|insulto|crise) (isquêmico|isquêmica) (cerebral|) (transitório|transitória)", "(ataque|acidente) isquêmico cerebral transitório"]}
- {means: factor=tia, terms: [isquemia transitória, "(acidente|ataque) transitório", "(mini|princípio de|ameaça de) derrame", "ataque de isquemia (cerebral|) transitória"], unless: [miocárd*]}

# Dyslipidemia
- means: factor=dyslipidemia
  terms: [dislipid*, hiperlipid*, hiperlipemia, dislipemia, hipercolesterol*, hipertriglicerid*, hiperlipoprotein*, dlp, dislip, DSLP,
    "(colesterol|triglicerídeos|triglicérides|triglicéridos) (alto|altos|elevado|elevados|aumentado|aumentados)"]
- {means: ignore, terms: ["dieta (hiperlipídica|para dislipidemia)"]}
- {means: factor=dyslipidemia, terms: ["(sofre|problema|problemas) de colesterol", "(níveis|taxas) (elevados|altos|altas|elevadas) de (colesterol|triglicerídeos|triglicéridos)", gordura no sangue]}
- means: factor=dyslipidemia
  terms: [hiperTG, hipercol, dislipémi*, "(alteração|alterações|distúrbio|distúrbios|transtorno) (dos lípidos|dos lipídios|dos lipídeos|do metabolismo dos lípidos|do metabolismo lipídico|do metabolismo de lipoproteínas|lipídico|lipídica)", "(comprimido|remédio|medicação|medicamento|estatina|outro) (para|do|pro) (o|) colesterol"]
- {means: factor=dyslipidemia, terms: [tem colesterol], needs: [<end>, "?", e], look: after, within: 1}

# Heart failure
- means: factor=heart_failure
  terms: ["(insuficiência|insuf|falência) (cardíaca|ventricular|card)", icc, IC, icfer, icfep, icfei, icfelr, icfen, icfem, icfemr]
- {means: ignore, terms: [IC], needs: ["95", confiança, l/min, solicito, solicitada, peço, aguarda,
    "(com|à|ao|da|para) (a|) (*logia|*iatria|cirurgia|ortopedia|nutrição)"], within: 2}
- {means: factor=heart_failure, terms: [coração fraco, "(falência|insuficiência) do coração"]}
- {means: factor=heart_failure, terms: [hfref, hfpef, ICAD, "(descompensação|falha) cardíaca", "insuf cardíaca", "cardiopatia descompensada", IVE, asma cardíaca]}

# Vascular disease
- means: factor=vascular_disease
  terms: ["doença (arterial|aterosclerótica|) (coronária|coronariana)", coronariopat*, "insuficiência (coronária|coronariana)",
    "(cardiopatia|miocardiopatia|cardiomiopatia) isquêmica", "doença (cardíaca isquêmica|isquêmica do coração)", DAC, ICO, CABG, CRVM, CRM prévia, RVM,
    "revascularização (miocárdica|do miocárdio|coronária)", "(ponte|pontes) de (safena|mamária)",
    "(angioplastia|stent|stents|bypass|pontagem) (coronária|coronariana|coronário|coronariano|coronários|aortocoronário)", intervenção coronária percutânea,
    ICP, ATC, safenado, "doença (coronária|) de (2|3|dois|três) vasos", "doença (triarterial|multiarterial|multivaso)"]
- {means: factor=vascular_disease, terms: [stent, stents, angioplastia], needs: [<vessel=coronary>]}
- {means: factor=vascular_disease icd10=I20, terms: [angina, angor], unless: [ludwig, vincent, amígdal*, garganta, bolhosa], within: 3}
- means: factor=vascular_disease icd10=I21
  terms: ["(infarto|enfarte|enfarto) (agudo|) (do|de) miocárdio", iam, eam,
    "(iamcsst|iamssst|iamcst|iamsst|eamcsst|eamssst|eamcst|eamsst|scacsst|scassst|scasst|stemi|nstemi)", SCA,
    "(síndrome|síndroma) (coronária|coronariana|coronário) (aguda|agudo)", ataque cardíaco, infartou, infartado, infartada]
# A bare "infarto" is the heart's, unless the brain or another organ is in sight.
- means: factor=vascular_disease icd10=I21
  terms: [infarto, enfarte, enfarto, infartos, enfartes]
  unless: [<vessel=cerebral>, cerebr*, cerebel*, encefál*, hemisf*, tálamo, crânio, cortic*, lobo, lobos, territ*, rm, rnm, tc, tac, tcce, difusão, embólic*,
    vasculít*, isquêmico, isquêmicos, pulmon*, esplên*, baço, rim, ósse*, intestin*, mesent*, medul*, placent*, oment*, testic*, venoso]
  within: 12
- means: factor=vascular_disease icd10=I73
  terms: ["doença (arterial|vascular) (obstrutiva|oclusiva|) periférica", "(arteriopatia|insuficiência arterial) (obstrutiva|) (periférica|crônica)", DAOP, DAP,
    claudicação intermitente, isquemia crítica, "(bypass|ponte|enxerto) (femoropoplíteo|femoro poplíteo|aortobifemoral)"]
- {means: factor=vascular_disease icd10=I70,
    terms: ["(ateromatose|aterosclerose|placa|placas|ateroma) (aórtica|aórticas|aórtico|da aorta|na aorta|de aorta|do arco aórtico)"]}
- {means: factor=vascular_disease icd10=I70, terms: [ateroma, ateromas, ateromatose, "placa (complexa|aterosclerótica|ulcerada)"], needs: [aorta, arco aórtico,
    crossa]}
- means: factor=vascular_disease
  terms: ["(stent|stents|molas|ponte|pontes|bypass) (no|do|ao) coração", "cardiopata (isquêmico|isquêmica)", "(patologia|aterosclerose|ateromatose) (coronária|coronariana)",
    "doença (da|das) (artéria|artérias) (coronária|coronárias)", isquemia miocárdica, enfartou, enfartado, enfartada]
- {means: factor=vascular_disease icd10=I73, terms: ["(arteriopatia|doença arterial|doença arterial obstrutiva|isquemia crônica) (de|dos|do) (membros inferiores|membro inferior|mmii)"]}
- means: factor=vascular_disease
  terms: ["(dça|dç|d) (arterial|) (coronária|coronariana)", "(revascularizado|revascularizada) (do miocárdio|miocárdico)", "(cardiopatia|miocardiopatia|cardiomiopatia) (dilatada|hipertensiva) (e|de etiologia|de origem|) isquêmica", "doença (cardíaca|cardiovascular) aterosclerótica", "doença aterosclerótica do coração", "doença isquêmica (crônica do coração|cardíaca|miocárdica)",
    "doença (uniarterial|biarterial|de um vaso|de 1 vaso)", "(triplo|duplo|quádruplo) bypass", "bypass cardíaco", safenada, "isquemia (silenciosa|cardíaca)", "(vasoespasmo|espasmo) coronári*", prinzmetal, vasculopata, arteriopata, DCI, "síndrome (coronária|coronariana) crônica"]
- {means: factor=vascular_disease, terms: [doença vascular, doença aterosclerótica], unless: [cerebr*, encefál*, pulmonar, retin*, renal, venosa, colágeno, carot*, intracran*, livedoide], within: 3}
- {means: factor=vascular_disease, terms: [stent, stents, angioplastia, bypass, pontagem], needs: [<factor=vascular_disease>, cardíaco, cardiolog*, farmacológico*, <vessel=femoral>, <vessel=iliac>, <vessel=leg>], unless: [gástrico, biliar, ureteral, carót*, veia], within: 4}
- {means: factor=vascular_disease icd10=I73, terms: ["(vasculopatia|vasculopata|aterosclerose|arteriosclerose) (periférica|periférico|obliterante)", "aterosclerose (de|dos|das) (artérias dos|artérias das|) (membros|extremidades|mmii)", "(síndrome|síndroma) de leriche", "(oclusão|obstrução) arterial crônica", "doença (oclusiva|) (aortoilíaca|femoropoplítea)"]}
- {means: factor=vascular_disease icd10=I73, terms: [claudicação], needs: [metros, gemelar, panturrilha*, glútea, fontaine, <factor>], unless: [mandíbul*, neurogênica], within: 6}
- {means: factor=vascular_disease icd10=I70, terms: ["aorta (abdominal|torácica|) (ateromatosa|aterosclerótica)", "(arteriosclerose|ateromatose) (aortoilíaca|da aorta)"]}

# Obesity
- {means: factor=obesity, terms: [obesidade]}
- {means: factor=obesity status=current, terms: [obeso, obesa, obesos, obesas]}
- {means: factor=obesity, terms: [superobes*, obesidad, obesid]}
# A general word after the name of fibrillation explains it.
- {means: ignore, terms: ["(uma|um tipo de) arritmia"], needs: [<factor=atrial_fibrillation>], unless: [<join>], look: before, within: 3}
