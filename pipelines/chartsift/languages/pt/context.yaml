# Matching is blind to accents, so "é" reads as "e", "há" as "ha" and "à" as "a".
- means: cue=negated
  terms: [sem, s/, ausência de, livre de, isento de, isenta de, em vez de, ao invés de, nenhum, nenhuma, nada de, tampouco, inexistência de,
    "(sem|s/|ausência de) (evidência|evidências|sinal|sinais|indícios|imagens|achados|critérios|queixa|queixas|relato|episódios) (sugestivos|sugestivas|) de",
    "não (é|era|foi|sendo|ser|há|havia|houve|tem|tinha|teve|ter|possui|possuía|existe|existem|consta|faz uso de|fazia uso de|faz|fazia|usa|usava|utiliza)",
    "não (apresent*|refere|referia|referiu|relat*|sente|sentiu|sofre de|sofreu|consome|consumia|consumiu|ingere|ingeria|ingeriu|toma|tomava|mantém)",
    "não (se|foi|foram|sendo|) (evidenci*|observ*|identific*|revel*|mostr*|demonstr*|detect*|detet*|visualiz*|document*|confirm*|verific*|regist*|encontr*)",
    "não (se queixa|se queixou|se queixava) de", "não (é|era|foi|) (portador|portadora|usuário|usuária|sugestivo|sugestiva) de",
    "não (compatível|associado|associada) (com|a)", "não (acompanhado|acompanhada) (de|por)", "não (sabe|sabia) ser"]
- {means: cue=negated join=or, terms: [nem]}
- {means: cue=negated reach=word, terms: [não, não sabidamente], unless: [fumar, beber, ingerir, consumir, usar, tomar, fazer uso], look: after, within: 1}
- {means: cue=negated reach=word, terms: [ñ], needs: [<smoking>, <alcohol>, <factor>, bebe], look: after, within: 1}
- means: cue=negated reach=list
  terms: [nega, negam, negou, negava, negando, negar, nego, desconhece, desconhecia, "(nega|negou|negava) (ser|ter|ter tido|fazer uso de|apresentar)",
    "(negativo|negativa|negativos|negativas) para", "(descartou|excluiu|afastou) (se|)", descartando, excluindo, afastando]
- means: cue=negated scope=both reach=list
  terms: [negados, negadas, descartados, descartadas, excluídos, excluídas]
- {means: cue=negated scope=both, terms: [negado, negada, descartado, descartada, excluído, excluída]}
- {means: cue=negated, terms: [afastado, afastada, afastados], needs: [<factor>, hipótese], within: 2, unless: [por, após, devido, trabalho, inss]}
- means: cue=negated scope=backward
  terms: [negativo, negativa, negativos, neg, ausente, ausentes, inexistente, inexistentes, nulo,
    "não (confirmado|confirmada|detectado|detectada|evidenciado) ."]
  unless: [para]
  look: after
  within: 1
- {means: cue=negated scope=backward reach=word, terms: ["N", nada], needs: [":", "="], look: before, within: 1}
- means: cue=never reach=list
  terms: ["(sem|s/|nega|negou|negava|negando|ausência de) (qualquer|outros|) (história|histórico|antecedente|antecedentes|passado|hx) (de|)",
    "não (tem|tinha|há|havia|possui|possuía|apresenta|apresentava|refere|referia|relata) (história|histórico|antecedente|antecedentes|passado)"]
  unless: [familiar, familiares, na família]
  look: after
  within: 1
- {means: cue=never, terms: [nunca, jamais, nunk, em momento algum, "nunca (foi|teve|fez uso de|usou|consumiu|ingeriu|experimentou|apresentou|tomou)"]}
- {means: cue=never scope=backward, terms: [na vida, ao longo da vida, em toda a vida], needs: [<cue=negated>, <status=none>], look: before, within: 5}
- means: cue=possible
  terms: [possível, possíveis, possivelmente, provável, prováveis, provavelmente, presumível, eventual diagnóstico de,
    "(suspeita|suspeitas|suspeição) (clínica|) (de|)", "(suspeitou|suspeita) se", "(hipótese|hipóteses|possibilidade) (diagnóstica|diagnósticas|) de",
    "(sugestivo|sugestiva|sugestivos|sugestivas) de", sugerindo, sugere, descartar, excluir, afastar, investigar, despistar, "(despiste|exclusão|pesquisa) de",
    "(pode|podendo|poderá) (ser|corresponder|representar|tratar se|traduzir)",
    "não (se|) (pode|podendo|é possível|sendo possível) (se|) (excluir|descartar|afastar)", "não se (exclui|descarta|afasta)", questiono, questiona se, susp]
- {means: cue=possible, terms: [investigação de], unless: [etiológica], within: 2}
- {means: cue=possible reach=list, terms: ["(diagnóstico|diagnósticos) (diferencial|diferenciais) (com|de|entre|inclui|)"]}
- {means: cue=possible scope=both reach=word, terms: [versus, vs, suspeito, improvável, "(pouco|menos) provável", duvidoso, duvidosa]}
- means: cue=possible scope=backward reach=word
  terms: ["(a|por) (esclarecer|confirmar|descartar|excluir|investigar)", em investigação, interrogado, interrogada,
    "não (descartado|descartada|excluído|excluída)", "não (pode|pôde) ser (descartado|descartada|excluído|excluída)", a/e]
  unless: [etiologia, causa, origem]
  look: before
  within: 2
- means: cue=hypothetical reach=list
  terms: ["(em|no) caso de", "caso (apresente|tenha|haja|ocorra|surja|surjam|sinta|volte)",
    "se (houver|apresentar|tiver|sentir|surgir|surgirem|ocorrer|voltar)",
    "(risco|riscos|chance|chances|probabilidade|perigo|perigos|malefícios|prejuízos) (aumentado|elevado|alto|) (de|do|da|dos|para)",
    "(rastreio|rastreamento) (de|para)", triagem para, prevenir, "(prevenção|profilaxia) (primária|secundária|) (de|do|da|para)",
    "(pode|podem|podendo) (causar|provocar|levar a)", "(medo|receio) de", vigiar, atentar para, "efeitos (colaterais|adversos|secundários) como",
    "sinais de (alarme|alerta)", evitar, evite, evitando, evicção, restringir, moderar, limitar, abster se]
- {means: cue=hypothetical reach=list, terms: [se], needs: [<factor>, febre, dor, piora, agravamento, fumar, beber], unless: [<ignore>], look: after, within: 1}
- {means: filler, terms: ["(*ava|*avam|*ndo|*aram|*tou|*vou|*cou|*mou|*rou|*lou|*iou|*tiu|*miu|*uiu|*nta|*eve) se"]}
- means: filler
  terms: ["(trata|tratava|tratando|tratar|observa|observou|verifica|verificou|destaca|destacam|salienta|salientam|apura|apurou|queixa|queixava|queixou) se",
    "(confirmou|diagnosticou|evidenciou|constatou|identificou|documentou|detectou|detetou|notou|associa|associou|declara|diz|tornou|mantém|encontra|sente) se"]
- means: cue=hypothetical reach=list
  terms: [oriento, orientamos, orientar, aconselh*, desaconselh*, recomend*, incentiv*, encoraj*, estimulo a, proibido, proibida,
    "(orientação|orientações) (sobre|para|quanto|de)",
    "(orientado|orientada|orientados|orientou se|alertado|alertada|instruído|instruída|informado|informada|esclarecido|esclarecida) (a|sobre|quanto|para|acerca)",
    "(orientado|orientada|indicado|indicada|proposta|sugerida|sugiro|reforço|reforçada|reforçado) (a|) (cessação|abstinência|suspensão|interrupção|redução|abandono)"]
  unless: [parou, cessou, deixou]
  look: before
  within: 4
- {means: cue=hypothetical, terms: ["(orientado|orientada) (a|) (cessação|abstinência|suspensão|interrupção|redução|abandono|cessar|parar|suspender) (do|de|)"]}
- means: cue=hypothetical
  terms: [deve, deverá, deveria, devem, "não (deve|deverá|pode)",
    "(importância|benefícios|necessidade) (de|da|do) (parar|cessar|deixar|cessação|abstinência|abandono|reduzir)",
    "(precisa|necessita) (de|) (parar|deixar|cessar)", "(fator|factor) de risco para",
    "(ensino|ensinos|folheto) sobre", critérios de exclusão, "não (fume|beba|consuma|ingira)", converso sobre]
- {means: cue=hypothetical scope=backward reach=word, terms: [contraindicado, deve ser evitado, a evitar]}
# An infinitive gives an instruction ("não fumar"), unless it reports what the patient said.
- means: cue=hypothetical
  terms: [não]
  needs: ["(fumar|beber|ingerir|consumir|usar|tomar|fazer uso)"]
  look: after
  within: 1
- {means: cue=negated, terms: ["(refere|relata|diz|afirma|informa|referiu|declara|alega|garante|referia|relatava|relatou|afirmava|afirmou|informou|informava|dizia|disse|conta|referindo) não (ingerir|consumir|usar|tomar|fazer uso de|ter|ser|)"]}
- {means: cue=hypothetical reach=list, terms: ["(explicado|explico|explicada|alertado|alertada) que", "(explicados|explico|discutidos) (os|) riscos"]}
- {means: cue=negated reach=list bystander=before, terms: [nega que, negam que]}
- {means: cue=never, terms: [nega já ter]}
- means: cue=negated
  terms: ["não (ingerir|consumir|usar|tomar|fazer uso de)"]
  needs: ["(refere|relata|diz|afirma|informa|referiu|declara|alega) não"]
  look: before
- means: cue=hypothetical
  terms: [cessar, parar de, suspender, deixar de, abandonar, interromper, reduzir, diminuir]
  unless: [<cue=attempt>, tent*, quer, querendo, desej*, pretende, planeja, planeia, pens*, pondera, gostaria, vai, vontade, interesse, intenção, dificuldade,
    motivad*, motivação, dispost*, pronto, preparado, recusa, ajuda, consegu*, após, depois, até, sem, nunca, a, para, ",", e]
  look: before
  within: 4
- {means: cue=never scope=backward, terms: [alguma vez], needs: [<cue=negated>], look: before, within: 10}
- means: cue=unknown scope=both
  terms: [ignorado, ignorada,
    "não (informado|informada|avaliado|avaliada|questionado|questionada|perguntado|registrado|registado|apurado|apurados|disponível|preenchido)",
    "não (sabe|soube) (informar|referir|dizer)", sim/não, sim ou não, n/a, n/d, não se aplica, "não foi possível (apurar|avaliar|obter|colher)",
    "(recusa|recusou) (responder|informar)", a preencher]
  unless: [quantidade, carga, tempo, quantos, quanto tempo, dose]
  within: 3
- {means: cue=unknown scope=backward reach=word, terms: [desconhecido, desconhecida, desconhecidos], unless: [causa, etiologia, início, duração, previamente,
    então], within: 2}
- {means: cue=unknown scope=backward, terms: [s/n], needs: [":", "?"], within: 2}
- {means: cue=unknown, terms: ["sem (informação|informações|dados|registo|registro) (sobre|de|quanto a|acerca de|)",
    "(desconhece se|não se sabe|não sabe|ignora se) se"]}
- {means: cue=historical reach=list, terms: [história, histórico, antecedente, antecedentes, hx, status pós, "antecedentes (pessoais|patológicos|médicos)"]}
- {means: cue=past reach=word, terms: [ex, ex -, "(história|histórico) (prévia|prévio|passada|pregressa) de", passado de,
    "já (foi|teve|fez uso de|consumiu|usou)", fez uso de]}
- means: cue=past scope=backward reach=word
  terms: [prévio, prévia, prévios, prévias, pregresso, pregressa, pregressos, passado, passados, remoto, inativo, inactivo,
    "(atual|actual|atuais|actuais|ativo|activo|presente) (ou|nem) (prévio|prévios|pregresso|pregressos|passado|passados|anterior|anteriores|no passado)"]
  unless: [ano, mês, semana]
  look: before
  within: 1
- {means: cue=past scope=backward reach=word, terms: [anterior, anteriores], needs: [<smoking>, <alcohol>, avc, ave, ait], look: before, within: 1}
- {means: cue=past scope=both reach=word, terms: [antigo, antiga, antigos, antigas]}
- means: cue=past scope=both
  terms: [no passado, antigamente, outrora, "na (juventude|adolescência|mocidade|faculdade|tropa)", "(quando|em) jovem", "quando (era|) mais (jovem|novo|nova)",
    costumava]
- {means: cue=past scope=both reach=word, terms: [previamente, anteriormente], unless: [<factor>], within: 1}
- means: cue=stopped
  terms: [suspendeu, suspenso, suspensa, suspensos, suspender, suspensão, interrompeu, interrompido, interrompida, interromper, interrupção, abandonou,
    abandonado, abandonados, abandonar, abandono, deixou, abandonara, suspendera, interrompera, largara, cessara, abandonei, descontinuado, descontinuação, deixado, deixar, deixei, deixara, parar, parado, cessar, cessação, largar, largado, descontinuou,
    já não, stop]
- {means: cue=stopped scope=both, terms: [parou, parei, parara, largou, larguei, parou com]}
- means: cue=stopped reach=list scope=both
  terms: [cessou, cessado, cessada, cessados, abstinente, abstinência, em abstinência, em remissão, em recuperação, em abstenção,
    "(largou|abandonou|deixou) o (vício|hábito)"]
  unless: [síndrome, crise, crises, sintomas, sinais, sexual]
  within: 2
- means: cue=attempt
  terms: [tenta, tentou, tentando, tentar, tentado, tentativa, tentativas, quer, querendo, deseja, desejo, pretende, planeja, planeia, pensa, pensando, pondera,
    gostaria, vai, vontade, interesse, intenção, dificuldade, motivado, motivada, motivação, disposto, disposta, pronto, preparado, recusa, ajuda, em processo,
    "não (consegue|conseguiu)"]
  needs: [parar, deixar, cessar, largar, abandonar, cessação, abandono, reduzir, diminuir, suspender, interromper]
  look: after
  within: 4
- means: cue=attempt
  terms: [em redução, em cessação, em desmame, "(fase|estágio) (de|) (pré|) (contemplação|contemplativa|contemplativo)", pré contemplativo,
    "até (a|à|ao|o|esta|este) (internação|internamento|admissão|data)",
    "(parou|suspenso|suspendeu|cessou) (na|no|nesta|neste|desde a|desde o) (internação|internamento|admissão)"]
- means: cue=current scope=both reach=word
  terms: [atual, actual, atuais, actuais, atualmente, actualmente, ativo, activo, ativa, activa, ativos, activos, agora, hoje, hoje em dia, ainda, no momento,
    de momento, neste momento, presentemente, "(continua|segue) (a|)", mantém, mantendo, mantido, mantidos, "até (hoje|o momento|ao momento|agora|o presente)",
    ontem, vigente, de novo, recém diagnosticado, recém diagnosticada, inaugural]
- means: cue=current reach=list
  terms: [recaiu, recaída, "(voltou|tornou) a", voltou, retomou, recomeçou, reiniciou, "(reduziu|diminuiu|aumentou|reduzido) (para|p/|pra)"]
  unless: [trabalhar, trabalho, medicação, consulta, andar, apresentar, tratamento]
  look: after
  within: 2
- means: affirm
  terms: [sim, positivo, positiva, presente, presentes, admite, assume, confirma, portador, portadora, tem, possui, sofre de, apresenta, apresentou,
    apresentava, apresentando, consome, ingere, toma, usa, faz uso, fazia uso, consumia, ingeria, "(diagnosticado|diagnosticada) com", sabidamente, controlada,
    controlado, medicada, medicado, refere, relata]
- {means: affirm, terms: ["S"], needs: [":", "="], look: before, within: 1}
- {means: affirm, terms: [com, c/], needs: [",", e], look: before, within: 1}
- {means: stop, terms: [com, c/], needs: [paciente, doente, utente, homem, mulher, idoso, idosa, senhor, senhora], look: before, within: 1}
- means: stop
  terms: [mas, porém, contudo, todavia, entretanto, no entanto, embora, apesar, exceto, excepto, "(à|com) (exceção|excepção)", salvo, além de, além da, além do,
    a não ser, porque, pois, devido, "(por causa|em virtude|em razão|em contexto|no contexto) de", "(secundário|secundária) a", portanto, pelo que, enquanto,
    internado, internada, admitido, admitida, recorreu, deu entrada, evoluiu, evoluindo]
- {means: join=and, terms: [e, "&", bem como, assim como]}
- {means: join=or, terms: [ou, e/ou]}
- means: filler
  terms: [o, a, os, as, um, uma, uns, umas, de, do, da, dos, das, ao, pelo, pela, por, para, seu, sua, seus, suas, ele, ela, era, foi, ser, sendo, está, estava,
    ter, tendo, tinha, sido, há, faz, havia, também, muito, já, qualquer, quaisquer, cerca de, aproximadamente, aprox, em torno de, por volta de, mais de,
    menos de, mais ou menos, quase, até, pelo menos, no mínimo, no máximo, apenas, só, somente, em média, média, total, geralmente, normalmente, habitualmente,
    habitual, uso, consumo, consumos, ingestão, ingesta, hábito, hábitos, durante, ao longo de, "(último|últimos|última|últimas)", "~", "<", ">", "±", "≈", +/-,
    +-, º, ª, °, conhecido, conhecida, conhecidos, conhecidas, significativo, significativa, significativos, significativas, hemodinamicamente, leve, ligeira,
    moderada, grave, severa, crônico, crônica, essencial, sistêmica, "(de|) longa data", grande, grandes, pequeno, pequena, completamente, totalmente,
    definitivamente, quantidade, duração, tempo, número, estimada, estimado, calculada, superior a, inferior a, quadro, episódio, episódios, diagnóstico,
    queixas, queixa, status, situação, referido, então, ambos, eram, nos, nas]
- {means: filler, terms: [x], needs: [<number>], look: after, within: 1, unless: ["/"]}
- means: ignore
  terms: ["sem (melhora|melhoria|sucesso|intercorrências|contraste|sequelas|seguimento)",
    "(sem|s/) (tratamento|acompanhamento|controle|controlo|medicação|anticoagulação|hipocoagulação|supra|supradesnivelamento|elevação|filtro|uso de medicação)",
    com e sem, com ou sem,
    "não (controlad*|tratad*|medicad*|anticoagulad*|hipocoagulad*|aderente|complicad*|especificad*|valvar|valvular|sustentad*|insulin*|compensad*|rotatóri*|quantificad*|datad*)",
    "não (só|apenas|somente|obstante)", "não (faz|fazia|toma|usa) (tratamento|medicação|acompanhamento|controle)",
    "história da (doença|moléstia) (atual|actual)", "(parou|deixou) de (trabalhar|estudar|tomar|andar|comer|dirigir|conduzir)", "sem (relação|ligação) com",
    "por ex", p ex, "(gram|hiv|vih|rh) negativo"]
- means: holder=family
  terms: [mãe, pai, pais, genitor, genitora, genitores, progenitor, progenitora, progenitores, irmão, irmã, irmãos, irmãs, filho, filha, filhos, filhas, esposa,
    esposo, marido, cônjuge, companheiro, companheira, parceiro, parceira, namorado, namorada, noivo, noiva, tio, tia, tios, tias, primo, prima, primos,
    sobrinho, sobrinha, avô, avós, bisavô, neto, neta, netos, padrasto, madrasta, sogro, sogra, genro, nora, cunhado, cunhada, parente, parentes, enteado, enteada, padrinho, madrinha, mamãe, papai, vovó, vovô, gêmeo, gêmea, filhinho, netas, primas, sobrinhos,
    familiares,
    família, materno, materna, paterno, paterna, sua mulher, "ex (marido|esposa|mulher)",
    "(história|histórico|antecedente|antecedentes|hx) (familiar|familiares|familial|heredofamiliares)", hfam, HF, HMF]
- {means: holder=family, terms: [familiar], unless: [hipercolesterol*, dislipid*, hiperlipid*, agregado, apoio, suporte, renda, medicina, saúde, planeamento],
    within: 2}
- {means: holder=family, terms: [a mulher], needs: [fuma, é, bebe], look: after, within: 1}
- means: holder=other
  terms: [amigo, amiga, amigos, vizinho, vizinha, vizinhos, colega, colegas, doador, dador, cuidador, cuidadora, acompanhante, coabitante, coabitantes, ninguém,
    alguém, outros moradores, testemunha, agressor, patrão, patroa]
- {means: holder=patient, terms: [paciente, doente, utente, pcte, pct, próprio, própria, pessoal, pessoais]}
- {means: ignore, terms: ["(do|da) (paciente|doente|utente)", "(mãe|pai) de _ (filhos|filhas)", "(mãe|pai) de família", "(médico|médica|saúde) (de|da) família",
    "(leite|aleitamento) materno"]}
- {means: filler bystander=after, terms: [com, c/, pelo, pela, pelos, por, segundo, conforme, de acordo com, "cuida (de|do|da)",
    "(acompanhado|acompanhada) (de|do|da)", tem]}
- means: bystander=before
  terms: [refere, referem, relata, relatam, informa, informam, conta, diz, afirma, notou, percebeu, confirma, trouxe, encontrou, presente, acha, nega, negam]
- {means: owner filler, terms: [que, em, "no", na]}
- {means: owner filler, terms: [nos, nas], needs: [<holder=family>], look: after, within: 2}
- means: section=family
  terms: [família, familiares, "(história|histórico|antecedentes|hx) (mórbida|mórbidos|patológicos|médica|) (familiar|familiares|familial|heredofamiliares)",
    hfam, HF, HMF, AF]
- means: section=history
  terms: [antecedentes, "antecedentes (pessoais|patológicos|médicos)", "(história|histórico) (patológica|médica|médico|mórbida|pessoal) (pregressa|pregresso|)",
    história pregressa, HPP, HMP, AP, APP, AMP, comorbidades, comorbilidades, "(doenças|patologias) (prévias|de base|crônicas)", lista de problemas,
    "(fatores|factores) de risco", FRCV, FRV, pessoais]
- means: section=social
  terms: [hábitos, "hábitos (de vida|e vícios|sociais|pessoais)", estilo de vida,
    "(história|histórico|contexto|antecedentes) (social|sociais|psicossocial|ocupacional)", social, HS, HV, CHV, consumos]
- means: section=advice
  terms: [plano, conduta, condutas, CD, orientações, recomendações, aconselhamento, plano terapêutico, cuidados, metas, dieta]
- {means: section=negated, terms: [negativos pertinentes]}
- {means: section=possible, terms: ["(diagnóstico|diagnósticos) (diferencial|diferenciais)"]}
- {means: section=skipped, terms: ["efeitos (colaterais|adversos|secundários|indesejáveis)", "(reações|reacções) adversas", "sinais de (alarme|alerta)",
    advertências]}
- {means: cue=negated scope=backward reach=list, terms: ["(registad*|registrad*|anotad*|lançad*|incluíd*|codificad*|inserid*|consta) (por engano|por erro|por lapso|erroneamente|equivocadamente|indevidamente)", "(é|foi|era) um (erro|engano|lapso)"], needs: [<factor>], look: before, within: 12}
- {means: ignore, terms: ["(duração|início|causa|origem|etiologia|tipo|tempo|evolução) (desconhecid*|indeterminad*)", "(até então|previamente) desconhecid*"], needs: [<factor>], within: 5}
# A condition that is not treated, or does not recur, exists.
- {means: stop, terms: ["não (trata|controla|melhorou)", "sem (tratar|controlar)"], needs: [<factor>], unless: [<smoking>, <alcohol>], within: 4}
# General statements, and the names of institutions.
- {means: section=history, terms: ["(fator|fatores|factor|factores) de risco (de|do|para|para o) (avc|derrame|infarto)"]}
- {means: cue=hypothetical reach=list, terms: ["(fatores|factores) de risco (de avc|do avc|para avc|) (são|incluem)"], unless: [<holder=patient>, seus], look: before}
- {means: cue=hypothetical reach=list, terms: ["(fatores|factores) de risco que (você|se|) (pode|podem)"]}
- {means: cue=hypothetical scope=backward reach=list, terms: [aumenta, aumentam, multiplica, multiplicam, dobra, dobram], needs: [o risco], look: after, within: 1}
- {means: cue=hypothetical reach=list, terms: ["(pacientes|doentes|pessoas|portadores) (com|de|que têm)", "(os|as) (pacientes|doentes)", "se (você|o senhor|a senhora) (tem|é|tiver|for)", "se (tiver|for)", quem tem], needs: [<factor>], look: after, within: 12}
- {means: cue=hypothetical scope=backward reach=list, terms: ["(é|são) (a|as|o|os) (principal|principais) (causa|causas|fator|fatores)", "(ocorre|acontece) quando"], needs: [<factor>], look: before}
- {means: cue=unknown reach=list, terms: ["(centro|instituto) (de|do)"], needs: [<factor>], look: after, within: 1}
- {means: holder=patient, terms: [probando, probanda, caso índice], needs: [":"], look: after, within: 1}
- means: section=assessment
  terms: [HD, avaliação, impressão, diagnóstico, diagnósticos, conclusão]
- means: section=other
  terms: [HDA, HMA, QP, QD, ISDA, EF, EO, MUC, "história da (doença|moléstia) (atual|actual)", queixa principal,
    "motivo (de|da|do) (consulta|internação|internamento|admissão)", "exame (físico|objetivo|objectivo|neurológico)", exames, evolução, medicação, medicações, medicamentos, alergias, subjetivo, objetivo, anamnese]
- {means: cue=negated, terms: ["não se (lhe|) (conhec*)", tampouco (consome|ingere|usa), não tem por hábito, zero]}
- {means: cue=negated reach=list, terms: [nomeadamente, "(tais|) como"], needs: ["(sem|nega|negava|não apresentava|não apresenta|não tinha) (outros|) (fatores|factores)"], look: before, within: 12}
- {means: cue=never, terms: ["a vida (inteira|toda) sem", "nunca (experimentara|provou|colocou|pôs|tocou em|foi diagnosticado com|foi diagnosticada com)"]}
- {means: cue=never scope=backward, terms: [ao longo de toda a vida, a vida toda], needs: [nulo, <cue=negated>], look: before, within: 5}
- {means: cue=hypothetical scope=backward reach=list, terms: ["são os principais (fatores|factores)", "(é um|são) (importante|importantes|) (fator|factor|fatores|factores) de risco (para|de)"]}
- {means: cue=unknown scope=both, terms: ["não (foi|) (especificado|documentado|referido)"], needs: [atual, actual], within: 3}
- {means: cue=past, terms: [experimentou], needs: [<smoking>, <alcohol>], look: after, within: 2}
- {means: cue=stopped, terms: ["cortou (com|de vez|)", trocou, substituiu, "(está|ficou) livre (do|da)", "não (acendeu|tocou|pôs) mais"], needs: [<smoking>, <alcohol>, <beverage>], look: after, within: 3}
- {means: cue=stopped reach=list scope=both, terms: ["(hábito|hábitos|vício) que (abandonou|largou|deixou)", "(tendo|tinha|havia) (abandonado|largado|deixado) o (vício|hábito)"]}
- {means: cue=attempt, terms: ["até (ao|o|à|a) (dia|momento|véspera) (do|da) (internamento|internação|admissão)"]}
- {means: filler, terms: [tb, tbm, so, como fazia]}
- {means: stop, terms: [alergias, alergia], needs: [negadas, negada, negados], look: after, within: 2}
- {means: affirm, terms: [sabia se]}
- {means: filler, terms: ["(identificar|observar|verificar|confirmar|revelar|constatar) se"]}
- {means: filler, terms: ["(perguntado|perguntada|questionado|questionada) sobre"], needs: [respondeu, disse, negou, nega, refere, admite], look: after, within: 6}
- {means: filler, terms: ["(respondeu|disse) que"]}
- {means: cue=hypothetical, terms: ["(perguntado|perguntada|questionado|questionada) sobre"], unless: [respondeu, disse, negou, nega, refere, admite], look: after, within: 6}
# The neutral words of a social history.
- means: filler
  terms: [este, esta, esse, essa, isso, isto, deste, desta, desse, dessa, disso, neste, nesta, nesse, nessa, aquele, aquela, tal, tais, lhe, me, eu, meu, minha,
    mesmo, mesma, dele, dela, num, numa, pra, pro, p/, algum, alguma, algo, todo, toda, cada um, aliás, inclusive, igualmente, realmente, basicamente,
    praticamente, sobretudo, principalmente, essencialmente, preferencialmente, predominantemente, maioritariamente, exclusivamente, unicamente, sempre,
    aparentemente, alegadamente, supostamente, categoricamente, veementemente, espontaneamente, gradualmente, progressivamente, finalmente, posteriormente,
    recentemente, usualmente, tipicamente, simplesmente, absolutamente, rigorosamente, "(de|por) (vez|completo|todo)", "(por|de) (conta|iniciativa|vontade) própria",
    "(à|a) volta de", perto de, acima de, abaixo de, coisa de, uma média de, ao todo, ao menos, em geral, no geral, por norma, ao que parece, sic,
    "(quanto|relativamente|em relação|referente|no tocante|no que diz respeito|no que se refere|no que toca|no que concerne) (a|ao|aos|às)", acerca de,
    em termos de, a respeito de, costume, padrão, "(tipo|tipos|forma|formas|espécie) de", "de (forma|modo|maneira)", utilização, "(produtos|derivados) (de|do)",
    quantidades, período, frequência, exposição a, problema, relevante, relevantes, de relevo, dignos de nota, prolongado, longo, longa, longos, contínuo,
    continuado, convencional, convencionais, comum, comuns, industrializado, industrializados, industrial, industriais, artesanal, artesanais, caseiro, caseira,
    manufaturados, de filtro, com filtro, branquinho, gelada, geladas, lícitas, acumulada, acumulado, cumulativa, aproximada, aproximado, médio,
    é que, estar, esteve, estando, estão, encontra se, encontrava se, fica, ficou, permanece, permanecendo, sou, fui, são, foram, ser de, vinha, conseguiu,
    conseguido, decidiu, resolveu, acabou por, chegou a, chegando a, chega a, chegava a, disse, dizia, declara, declarou, alega, garante, menciona, mencionou,
    referiu, referia, referindo, relatou, relatava, relatando, informou, afirmou, contou, reporta, reportou, respondeu, acrescenta]
- {means: filler, terms: [vício], needs: [<smoking>, <alcohol>, <beverage>], within: 8}
- means: affirm
  terms: [confessa, confessou, reconhece, reconheceu, admitiu, admitia, assumiu, assumia, confirmou, aprecia, apreciava, apreciador, apreciadora, gosta, gostava,
    curte, adora, prefere, costuma, "(amigo|amiga|chegado|chegada|adepto|adepta|fã) (de|do|da|a|em)", "(viciado|viciada) (em|no|na)", consumidor, consumidora,
    usuário, usuária, utiliza, utilizava, usava, tomava, tomou, tomando, consumiu, consumindo, ingeriu, ingerindo, usando, "(fazendo|em) uso", consumiria, acende,
    enrola, traga, compra, vira, entorna, emborca, esvazia, mata, derruba, "não (dispensa|larga|abdica|abre mão|passa sem|vive sem|fica sem|resiste)", tomo]
  needs: [<smoking>, <alcohol>, <beverage>, pinga, grogue, bebida, fumo]
  unless: ["(não|nunca|nem|nega|negava|sem) (é|era|ser|mais|) (gost*|apreci*|curte|costuma|chegad*|adept*|fã|amig*|consum*|usu*|utiliz*|usava|tom*|inger*|viciad*|acende|compra|traga)",
    "(ou|nem) (consumidor|consumidora|usuário|usuária)"]
  within: 6
- means: cue=negated
  terms: ["não (gosta|aprecia|curte|suporta|tolera|costuma|costumava|toca|tocava|põe|bota|coloca|prova|encosta|acende|chega perto|admite|menciona|reporta|informa|consumo|uso|tomo)",
    "não (é|era) (de|chegado|chegada|adepto|adepta|dado|dada|fã|consumidor|consumidora)", "não (costuma|costumava) (consumir|ingerir|usar|tomar|fazer uso de)",
    "não (tem|tinha|possui|possuía) (o|por|) (hábito|costume) de (consumir|ingerir|usar|tomar|)", "sem (provar|tocar|consumir|ingerir|usar|tomar|pôr|acender)",
    "longe (de|do|da)", "(avesso|avessa) a", "(isentos|isentas|livres|desprovido|desprovida) de", "abstém se de", "não (me|se) (considera|considero)"]
  needs: [<smoking>, <alcohol>, <beverage>, beber]
  within: 6
- {means: cue=negated reach=list, terms: [negasse, negado ter, negação de, refuta, "(nega|negou|negava|negando) (ainda|também|igualmente|consumir|ingerir|usar|tomar|utilizar)"]}
- {means: cue=never, terms: ["(virgem|naive) (de|para)", "em (nenhum|qualquer) (momento|época|fase) da vida", "nunca (fez|fizera|teve o hábito|teve contato|teve contacto|gostou|tocou|botou|encostou|pegou|acendeu|tragou|chegou a)"],
    needs: [<smoking>, <alcohol>, <beverage>, beber], within: 6}
- {means: filler, terms: [na boca, "(uma|nem uma|nem) (gota|pinga|gole) de", gota de], needs: [<cue=negated>, <cue=never>, não, sem], look: before, within: 9}
- means: cue=stopped
  terms: [superou, venceu, eliminou, aboliu, abdicou, renunciou, desistiu, "(livrou|libertou|afastou|curou|desabituou) se", "se (livrou|libertou|afastou)",
    "(livre|limpo|limpa|afastado|afastada|liberto|liberta|curado|curada|recuperado|recuperada) (do|da|dos|das)", "pôs (fim|termo|de lado)", acabou com, encerrou,
    terminou, "disse adeus (a|ao)", "(suspendido|deixando|parando|abandonando|cessando)", "não (usa|consome|toma|ingere|faz uso de) mais", não faz mais uso,
    "nunca mais (tocou|usou|consumiu|tomou|pegou|pôs|acendeu|ingeriu|fez uso)"]
  needs: [<smoking>, <alcohol>, <beverage>, beber, bebida, fumo, pinga, vício, hábito]
  look: after
  within: 4
- {means: cue=stopped, terms: ["não (usa|consome|toma|ingere) mais", não faz mais uso], needs: [<smoking>, <alcohol>, <beverage>], look: before, within: 3}
- {means: cue=stopped scope=both reach=list, terms: [limpo há, limpa há, em sobriedade, "(superado|resolvido|encerrado|extinto|descontinuado) (há|em|desde)", abandono há,
    em evicção], needs: [<smoking>, <alcohol>, <beverage>], look: before, within: 12}
- means: cue=attempt
  terms: ["(nunca|não|jamais) (parou|deixou|largou|cessou|abandonou|interrompeu|suspendeu)", "(nunca|jamais) (conseguiu|tentou|quis|pensou em) (parar|deixar|largar|cessar)",
    "(sem|não) (conseguir|pretende|quer|deseja|pensa em|aceita) (parar|deixar|largar|cessar)", "(está|anda|vem) (a|) (reduzir|reduzindo|diminuir|diminuindo|parando)"]
  needs: [<smoking>, <alcohol>, <beverage>, beber]
  within: 16
- {means: cue=current reach=list, terms: [reduziu, diminuiu, aumentou, intensificou, moderou, maneirou, dobrou, "(tem|vem) (reduzido|diminuído|aumentado|aumentando)"],
    needs: ["(o|a|os) (cigarro|cigarros|tabaco|fumo|bebida|álcool|cerveja|vinho|tabagismo)", "(consumo|uso|ingestão|ingesta|número) de (álcool|tabaco|cigarros|bebida|bebidas)"],
    look: after, within: 5}
- {means: cue=attempt, terms: ["(pela|para|para a|à) metade"], needs: [cortou, reduziu, diminuiu], look: before}
- {means: cue=current reach=list, terms: [recai, recidivou, reincidiu, recaído, retomado, retomando, reiniciado, "(retorno|regresso|regressou|retornou) (ao|aos) (uso|consumo|consumos|vício|hábito)"],
    needs: [<smoking>, <alcohol>, <beverage>], within: 20}
- {means: ignore, terms: ["sem (recaída|recaídas|recidiva|recidivas)"]}
- {means: cue=current scope=both reach=word, terms: [ultimamente, "(na|) atualidade", "(à|na) data", "(nos dias de|até os dias de|até aos dias de) hoje", persiste, persistente,
    "até os dias atuais", corrente, em atividade], needs: [<smoking>, <alcohol>, <beverage>], within: 5}
- means: cue=past scope=both
  terms: ["(na|durante a) (época|altura|fase) (do|da|de) (exército|tropa|faculdade|quartel|escola|solteiro|solteira|estudante)", "(no|durante o) (exército|quartel|serviço militar)",
    "quando (era|) (solteiro|solteira|estudante|adolescente|moço|moça|rapaz|novo|nova)", em tempos, noutros tempos, em outros tempos, "em (novo|nova|rapaz|solteiro)",
    "antes (de engravidar|da gravidez|da gestação|de casar|de se casar)", "nos anos (60|70|80|90)"]
  needs: [<smoking>, <alcohol>, <beverage>, bebia, bebeu]
  within: 10
- {means: cue=unknown scope=both, terms: ["(desconhecem|ignoram) se", "não (informados|informadas|avaliados|questionados|investigado|investigados|abordado|abordados|colhido|colhidos|mencionado|registrados|registados)",
    "não (há|constam|consta|existem) (informação|informações|dados)", "(a|por) (apurar|averiguar)", "não (quis|quer) (responder|informar|falar)"],
    unless: [quantidade, carga, tempo, quantos, dose], within: 3}
- {means: cue=hypothetical scope=backward reach=list, terms: ["(é|constitui|representa) (o|a|um|uma) (principal|maior|importante|conhecido) (fator|factor|causa)",
    "são (os|as) (principais|maiores) (fatores|factores|causas)",
    "(aumenta|aumentam|eleva|elevam) o risco", "(faz|fazem) mal", "(é|são) (prejudicial|prejudiciais|proibido|proibidos|desaconselhado|desaconselhados)", "(pode|podem) (desencadear|interferir|agravar|piorar|prejudicar)"],
    needs: [<smoking>, <alcohol>, <beverage>], look: before, within: 4}
- {means: holder=other, terms: ["(por|pelo|um|outro) (motorista|condutor)"], needs: [atropel*, colhido, colhida, abalroad*, atingid*], look: before}
- {means: ignore, terms: ["(sem|não tem|desconhece) (alergia|alergias) (medicamentosa|medicamentosas|conhecidas|)"], unless: [ou, nem], look: after, within: 6}
- {means: cue=negated, terms: ["não (se|foram|foi) (apur*|relat*|referi*|descrit*|descrev*|menciona*|constat*|not*)"], needs: [<smoking>, <alcohol>, <factor>], look: after, within: 4}
- {means: cue=negated scope=backward reach=word, terms: [NDN, nem pensar, de jeito nenhum, de forma alguma, nem vê lo, "(só|apenas) (água|refrigerante|suco|sumo)"],
    needs: [<smoking>, álcool, etilismo, <alcohol>], unless: [bebe], look: before, within: 2}
- {means: cue=negated reach=list, terms: [incluindo, inclusive, nomeadamente, designadamente, "(tais|) como", seja, sejam],
    needs: ["(sem|nega|negava|negou) (consumo|consumos|uso|hábitos|vícios|substâncias|drogas)"], look: before, within: 8}
- {means: affirm, terms: ["não (consegue|conseguia|aguenta|suporta|sabe) (ficar|passar|viver|estar) (um dia|nem um dia|muito tempo|) sem", "(único|maior) vício (é|)", "(precisa|necessita) (de|)",
    gasta, "(após|depois de) (ingestão|ingesta|consumo|ingerir|consumir|tomar)"], needs: [<smoking>, <alcohol>, <beverage>, beber],
    unless: [parar, deixar, cessar, largar, reduzir, evitar, nunca, ajuda, diminuir, suspender], look: after, within: 5}
- {means: cue=current, terms: [manteve, mantinha, continuou, continuava, "(continua|segue) (com|no|na)"],
    needs: ["(o|a|com o|com a) (cigarro|tabaco|fumo|álcool|bebida|vinho|cerveja|cachaça)"], look: after, within: 3}
- {means: cue=stopped scope=backward reach=list, terms: ["(ficou|ficaram) (para trás|no passado)", "(é|são) (coisa do|) passado", "(acabou|acabaram) (há|em|faz)"],
    needs: [<smoking>, <alcohol>, <beverage>], look: before, within: 4}
- {means: cue=stopped scope=both reach=list, terms: ["(anos|meses|ano) de (sobriedade|abstenção)"]}
- {means: cue=past, terms: ["antes (tomava|consumia|ingeria|usava|era|eram)", "há muito (tempo|) que"], needs: [<smoking>, <alcohol>, <beverage>], unless: [fuma, bebe], look: after}
- {means: cue=hypothetical reach=list, terms: [rastrear, pesquisar, triar, "(perguntar|questionar|indagar|abordar|conversar|alertar) (sobre|)", "(avaliar|verificar|checar) se"]}
- {means: cue=hypothetical, terms: [sem], needs: ["jejum (de _ horas|de _ h|) (,|e)", comparecer, permanecer], look: before, within: 6}
- {means: owner filler, terms: [do, da, dos, das], needs: [<factor>, alcoolismo, etilismo, tabagismo], unless: [desde, após, depois, ",", e], look: before, within: 3}
- {means: cue=negated, terms: ["não se (trata|tratava) de (paciente|doente|indivíduo|)", "(antecedentes|história) (irrelevantes|irrelevante|sem relevo) (,|) (nomeadamente|para)"]}
- {means: cue=negated reach=list, terms: ["(nega|negou|negava) , (contudo|porém|no entanto|todavia|ainda|também|de forma _|por outro lado) ,"]}
- {means: cue=negated scope=backward reach=list, terms: ["(nega|negou|negava) (ambos|os dois|todos|tudo)"], unless: [<smoking>, <alcohol>, <factor>], look: after, within: 3}
- {means: cue=stopped scope=both reach=list, terms: ["(parou|largou) por (causa|conta|motivo|motivos|orientação|indicação|ordem|recomendação)"], needs: [mas, porém, e, ","],
    look: before, within: 1}
- {means: cue=attempt, terms: ["(aceita|aceitou|concorda em|concordou em|compromete se a) (reduzir|diminuir|parar|deixar)"]}
# What is said of people in general.
- means: cue=hypothetical reach=list
  terms: ["(fatores|factores) de risco (descritos|reconhecidos|clássicos|estabelecidos|incluem|envolvidos)", "(segundo a|descritos na|descrito na|de acordo com a) literatura",
    "(acomete|acometem|afeta|afecta|ocorre) (principalmente|sobretudo|mais|preferencialmente|geralmente)", "mais (comum|frequente|prevalente) em",
    "(está|estão) (frequentemente|fortemente|geralmente|classicamente) (associado|associada|associados|associadas|relacionado|relacionada)",
    "não (misturar|associar|combinar)", "(interação|interações|interacção) com", "(ambiente|local|espaço) (domiciliar|) livre de"]
- {means: cue=hypothetical scope=backward reach=word, terms: ["é (uma|um) (doença|problema de saúde|droga)"], needs: [<smoking>, <alcohol>], look: before, within: 1}
- {means: cue=stopped scope=both reach=list, terms: ["sem (uso|consumo|consumos|ingesta|ingestão) (atual|actual)"], needs: ["(história|histórico|antecedente|antecedentes) de (etilismo|alcoolismo|tabagismo)"],
    look: before}
- {means: cue=stopped reach=list scope=both, terms: ["sem (uso|consumo|consumos|ingesta|ingestão)"], needs: [há, desde, faz], look: after, within: 1}
- {means: cue=never, terms: ["(sem|não havia|não há|nega) (consumo|uso) (prévio|anterior|pregresso) de"], needs: [<smoking>, <alcohol>], look: after, within: 2}
- {means: cue=negated, terms: [evita], needs: [<alcohol>, <smoking>], look: after, within: 2}

# Ellipsis, and a stop that is only a day old
- {means: echo filler, terms: [idem, "o mesmo (com|para)"]}
- {means: echo holder=patient cue=negated, terms: ["(ele|ela|paciente) não"], needs: [<end>]}
- {means: echo holder=patient cue=never, terms: ["(ele|ela|paciente) (nunca|jamais)"], needs: [<end>]}
- {means: echo holder=patient affirm, terms: ["(ele|ela|paciente) também"], needs: [<end>]}
- {means: time=1 count=1 link=ago, terms: [ontem], needs: [<cue=stopped>], within: 3}
# A possessive, a recurrence or a point in time presupposes the condition, so no earlier cue reaches it.
- {means: stop filler, terms: [seu, sua, meu, minha, outro, "(desde|após) (o|a|um)", "depois (do|da)", "(tratamento|medicação|anticoagulação|nada) para (o|a|)"], needs: [<factor>], look: after, within: 1}
- {means: cue=historical reach=word, terms: ["sem (recorrência|recorrências|recidiva) (de|do|da)", risco de novo], needs: [<factor>], look: after, within: 2}
- {means: cue=possible, terms: ["para (detectar|detetar)", "(detecção|deteção) de"], needs: [<factor>], look: after, within: 2}
- {means: holder=other, terms: [chefe, patrão, patroa, receptor, receptora], needs: [meu, minha, o, a], look: before, within: 1}
# Retractions, and phrases that only resemble a cue.
- {means: cue=negated scope=backward reach=list, terms: ["(pertence|pertencia|refere se) a (outro|outra) (paciente|doente|utente)", "deve ser (desconsiderad*|removid*|ignorad*)"], needs: [<factor>], look: before, within: 12}
- {means: cue=negated, terms: [desconsiderar, desconsidere], needs: [<factor>], look: after, within: 6}
- {means: stop holder=patient, terms: ["(em|num|numa) (um|uma|) (paciente|doente|utente)"], needs: [<factor>], unless: [<cue=negated>], look: after, within: 2}
- {means: holder=family owner, terms: ["(na|em) (sua|) família"], needs: [<factor>], look: before, within: 2}
- {means: stop, terms: ["risco de (queda|quedas)"], needs: [<factor=dizziness>], unless: [<cue=hypothetical>], look: after, within: 6}
# Dictated punctuation that was transcribed as words.
- {means: stop, terms: [ponto final, nova linha, novo parágrafo]}
- {means: stop, terms: [ponto], needs: [vírgula, nova linha, dois pontos], within: 30}
# A heading with the name of a trial or a treatment beside it.
- {means: section=skipped, terms: [critérios de exclusão], unless: [revisados, revistos, verificados], within: 1}
# The name of a unit ends before the reason for a visit to it.
- {means: stop, terms: [por, com, após], needs: ["(centro|instituto) (de|do)"], look: before, within: 4}
# A condition as a topic, or as an entry that was withdrawn.
- {means: cue=hypothetical reach=list, terms: ["(programa|reportagem|artigo|palestra|vídeo|leu) sobre", "(protege|protegem) contra", "(educador|educadora) em"], needs: [<factor>], unless: [seu, sua], look: after, within: 3}
- {means: cue=negated scope=backward, terms: [por engano, por lapso], needs: [<factor>], look: before, within: 1}
# The conditions that bar anyone from a job or a programme.
- {means: cue=hypothetical reach=list, terms: ["(causas|critérios) de inaptidão", são impeditivos]}
# In text with no punctuation, this heading ends the scope of a cue.
- {means: stop, terms: [impressão], unless: [não, sem, a], look: before, within: 1}
