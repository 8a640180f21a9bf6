- {means: region=face_and_neck, terms: [cabeça, couro cabeludo, "(cefálico|cefálica|crânio)", "(face|hemiface|rosto)",
    "(facial|faciais)", "(testa|fronte)", "região (frontal|temporal)", "(parietal|occipital|vértex)", "têmpora(s|)",
    "(sobrancelha|sobrancelhas|supercílio|glabela)", "olho(s|)", "pálpebra*", "peri(ocular|orbital|orbitária)",
    "(nariz|narina|narinas)", "(nasal|nasais)", "dorso (nasal|do nariz|de nariz|da língua)", "naso(geniano|labial)",
    "bochecha(s|)", "(malar|malares|zigomática)", "orelha(s|)", "(ouvido|hélice|hélix)", "(pré|retro|)auricular(es|)",
    "(lábio|lábios|labial)", "(boca|bucal|oral|perioral)", "(língua|palato|gengiva)", "(queixo|mento|barba)",
    "(sub|)mandíbula*", pescoço, nuca, cervical]}
- {means: region=torso, terms: [tronco, "(hemi|)tórax", "torácic(o|a)", "(peito|peitoral)", colo, "(esterno|esternal)",
    "clavícula*", "(mama|mamas|seio|seios)", "(infra|sub|)mamári(o|a|os|as)", "(mamilo|mamilos|aréola)", costas, dorso,
    região dorsal, "(inter|)escápula*", "(lombar|lombossacra|sacral|sacro)", "(abdome|abdômen|abdominal|barriga)",
    "(umbigo|umbilical|periumbilical)", "(flanco|flancos|cintura)", "(virilha|virilhas|inguinal|inguinais)",
    "(púbis|pubiana|púbica)", "nádega(s|)", "(inter|)glúte(o|a|os|as)", "(ânus|anal|perianal|períneo|perineal)",
    "(genital|genitais|genitália)", "(pênis|peniana|glande|prepúcio)", "(escroto|escrotal)", "vulva*",
    "(grande|grandes|pequeno|pequenos) lábio(s|)", "axila*"]}
- {means: region=upper_limb, terms: ["(membro|membros|extremidade|extremidades) superior(es|)", "(MSD|MSE|MMSS)",
    "ombro(s|)", "deltoide*", "braço(s|)", braquial, bíceps, "cotovelo(s|)", "(ante|)cubital", olécrano,
    "antebraço(s|)", "punho(s|)", "pulso(s|)", "mão(s|)", "(dorso|costas) (da|das|de) (mão|mãos)",
    "dorso (do|de|dos) (antebraço|antebraços|braço|punho)", "palma(s|)", "palmar(es|)", "(hipo|)tenar",
    "dedo(s|) (da|das|de) mão(s|)", "dedo (indicador|médio|anelar|anular)", "quirodá(c|)tilo(s|)", "polegar(es|)",
    mindinho, "metacarp*", "(cabeça|colo) (do|de) (úmero|rádio)"]}
- {means: region=lower_limb, terms: ["(membro|membros|extremidade|extremidades) inferior(es|)", "(MID|MIE|MMII)",
    "(quadril|quadris|anca)", "coxa(s|)", "(fêmur|femoral)", "joelho(s|)", "patela*", "poplíte(o|a|os|as)", "perna(s|)",
    "(pré|)tíbia*", "canela(s|)", "panturrilha(s|)", barriga da perna, "tornozelo(s|)", "maléol*", "(pé|pés|antepé)",
    "(dorso|peito) (do|dos|de) pé(s|)", "(calcanhar|calcanhares|calcâneo)", "(planta|plantas|sola|solas)",
    "plantar(es|)", "metatars*", "(dedo|dedos|dedão) (do|dos|de) pé(s|)", "pododá(c|)tilo(s|)", "artelho(s|)", hálux,
    "(colo|cabeça) (do fêmur|de fêmur|femoral)"]}
- {means: ignore, terms: ["colo (do útero|de útero|uterino|vesical)", "cabeça (do|de) pâncreas",
    "tronco (cerebral|encefálico|celíaco|braquiocefálico)",
    "face(s|) (anterior|posterior|lateral|medial|interna|externa|dorsal|ventral)",
    "face(s|) (flexora|extensora|anterolateral|posterolateral|anteriores|posteriores|laterais|internas|externas)",
    boca do estômago, "seio(s|) (da face|maxilar|maxilares|paranasais)"]}
- {means: evolution=no_improvement, terms: ["(sem|pouca|nenhuma) (melhora|melhoras|melhoria|resposta)", "s/ melhora",
    "sem (melhorar|cicatriz(ar|ação)|resolução|regressão)",
    "não (melhor*|cicatriz*|cura|sara|sarou|regride|regrediu|respond*)",
    "não (houve|teve|obteve|apresentou|apresenta) melhora", difícil cicatrização, "refratári*", "refractári*",
    "recalcitrante(s|)", "resistente(s|) (a|ao) tratamento", "persist*", pior, "piora*", piorou, "agrava*",
    "(cresce|crescem|cresceu|cresceram|crescendo|crescimento)", "aument* (de|do|em) (tamanho|volume)", aumentando,
    "progressiv*", progressão]}
- {means: evolution=bleeding, terms: ["sangra*", sangrou, "hemorrag*", "sanguinolent*"]}
- {means: length=1, terms: [mm, "milímetro(s|)"]}
- {means: length=10, terms: [cm, cms, "centímetro(s|)"]}
- {means: lasting, terms: [há, havia, faz, desde, durante, por, de evolução, evolução de, "(história|quadro) de",
    de duração, atrás, "últim(o|a|os|as)"]}
- {means: link=age, terms: [de idade, idade, anos de vida, aos]}
