- {means: region=face_and_neck, terms: [cabeza, cuero cabelludo, "(cefálico|cefálica|craneal|cráneo)",
    "(cara|hemicara|rostro)", "facial(es|)", frente, "(región|zona|área) (frontal|temporal)",
    "(parietal|occipital|vértex|coronilla)", "sien(es|)", "(ceja|cejas|entrecejo|ciliar|glabela)", "ojo(s|)",
    "párpado(s|)", "palpebral(es|)", "peri(ocular|orbitario|orbitaria)", nariz, "nasal(es|)",
    "dorso (nasal|de la nariz|de nariz|de la lengua)", "naso(geniano|labial)", "mejilla(s|)",
    "(pómulo|pómulos|malar|malares)", "oreja(s|)", "(oído|hélix|antihélix)", "(pre|retro|)auricular(es|)",
    "(labio|labios|labial)", "(boca|bucal|oral|perioral)", "(lengua|paladar|encía|encías)", "(mentón|barbilla|barba)",
    "(sub|)mandibula*", cuello, nuca, "(latero|)cervical"]}
- {means: region=torso, terms: [tronco, "(hemi|)tórax", "torácic(o|a)", "pecho(s|)", "pectoral(es|)", "(pre|)esternal",
    esternón, "clavícula*", "mama(s|)", "(sub|infra|)mamari(o|a|os|as)", "(pezón|pezones|areola)", espalda, dorso,
    "(región|zona) dorsal", "(inter|)escapula*", "omóplato(s|)", "(lumbar|lumbosacra|sacro|sacra)",
    "(abdomen|abdominal|vientre)", "(ombligo|umbilical|periumbilical)", "(flanco|flancos|costado|cintura)",
    "(ingle|ingles|inguinal|inguinales)", "(pubis|púbico|púbica)", "(nalga|nalgas)", "(inter|)glúte(o|a|os|as)",
    "(anal|perianal|periné|perineal)", "genital(es|)", "(pene|glande|prepucio)", "(escroto|escrotal)", "vulva*",
    "labio(s|) (mayor|menor|mayores|menores)", "axila*"]}
- {means: region=upper_limb, terms: ["(miembro|miembros|extremidad|extremidades) superior(es|)",
    "(MSD|MSI|MMSS|ESD|ESI|EESS)", "hombro(s|)", "deltoide*", "brazo(s|)", braquial, bíceps, "codo(s|)",
    "(ante|)cubital", olécranon, "antebrazo(s|)", "muñeca(s|)", "mano(s|)",
    "dorso de (la|las|ambas|) (mano|manos|muñeca)", "dorso (del|de) (antebrazo|brazo)", "palma(s|)", "palmar(es|)",
    "(hipo|)tenar", "dedo(s|) de (la|las|) mano(s|)", "dedo (índice|medio|corazón|anular)", "pulgar(es|)",
    "meñique(s|)", "nudillo(s|)", "metacarp*", "(cabeza|cuello) (del|de) (húmero|radio)"]}
- {means: region=lower_limb, terms: ["(miembro|miembros|extremidad|extremidades) inferior(es|)",
    "(MID|MII|MMII|EID|EEII)", "cadera(s|)", "muslo(s|)", "(fémur|femoral)", "rodilla(s|)", "(rótula|rotuliana)",
    "poplíte(o|a|os|as)", "pierna(s|)", "(pre|)tibia*", "pantorrilla(s|)", "tobillo(s|)", "maléol*", "pie(s|)", antepié,
    "dorso (del|de|de los|de ambos) pie(s|)", empeine, talón, talones, "planta(s|)", "plantar(es|)", "metatars*",
    "(dedo|dedos|pulgar|meñique) (del|de|de los) pie(s|)", dedo gordo, "ortejo(s|)", hallux,
    "(cuello|cabeza) (del fémur|de fémur|femoral)"]}
- {means: ignore, terms: ["cuello (uterino|del útero|de útero|vesical)", "cabeza (del|de) páncreas",
    "tronco (cerebral|encefálico|del encéfalo|celíaco|braquiocefálico)",
    "cara(s|) (anterior|posterior|lateral|medial|interna|externa|dorsal|ventral)",
    "cara(s|) (flexora|extensora|anterolateral|posterolateral|anteriores|posteriores|laterales|internas|externas)",
    boca del estómago, frente a]}
- {means: evolution=no_improvement, terms: ["(sin|no|escasa|poca|nula) (mejoría|mejora|respuesta)",
    "sin (mejorar|cicatrizar|curar|cicatrización)",
    "no (ha|han|se|) (mejor*|cicatriz*|cura|curan|curado|sana|cede|ceden|remite|respond*|resuelve)",
    "no (presenta|presentó|hay|hubo) mejoría", "refractari*", "recalcitrante(s|)", "resistente(s|) (a|al) tratamiento",
    "persist*", "empeor*", peor, "(crece|crecen|creció|crecido|creciendo|crecimiento)", "aument* (de|en|su) tamaño",
    "progresiv*", progresión, "(evolución|curso) tórpid(a|o)"]}
- {means: evolution=bleeding, terms: ["sangra*", sangró, "hemorrag*", "sanguinolent*"]}
- {means: length=1, terms: [mm, mms, "milímetro(s|)"]}
- {means: length=10, terms: [cm, cms, "centímetro(s|)"]}
- {means: lasting, terms: [desde, hace, hacía, desde hace, durante, por, de evolución, "(historia|cuadro) de",
    de duración, atrás, lleva, "últim(o|a|os|as)"]}
- {means: link=age, terms: [de edad, edad, años de vida, a los]}
