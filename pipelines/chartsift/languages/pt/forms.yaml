# The labels and closed answers of forms. These terms apply only there, and never in prose.
- means: affirm
  terms: [sim, s, verdadeiro, "true", positivo, positiva, presente]
- means: cue=negated
  terms: [não, "n", falso, "false", nenhum, nenhuma, nada, nega, negado, negativo, ausente, "não (consome|usa|faz uso|refere)"]
- means: cue=never
  terms: [nunca, jamais, "não (,|) (nunca|jamais)", "nunca (consumiu|experimentou|provou|fez uso|usei)"]
- means: cue=past
  terms: [ex, anterior, anteriormente, antigo, antiga, prévio, pregresso, passado, no passado, já não, não mais, não atualmente, "(uso|consumo) (prévio|pregresso|passado|anterior)", usava, resolvido, inativo]
- {means: cue=past, terms: [parou, cessou, cessado], needs: [<end>]}
- means: cue=current
  terms: [atual, actual, atualmente, ativo, ativa, activo]
- means: cue=unknown
  terms: ["null", desconhecido, desconhecida, ignorado, ignorada, n/a, n/d, nd, ns, nr, ni, não se aplica, "(não|nunca) (aplicável|aplicado|informado|informada|avaliado|avaliada|registrado|registado|cadastrado|perguntado|questionado|realizado|disponível|preenchido|especificado|documentado|consta|sabe|sei|respondeu)",
    "sem (dados|informação|informações|registro|registo|resposta)", "prefere não responder", recusou, pendente, adiado, "(sim|s) (/|ou|) (não|n)"]

- means: field=status
  terms: [status, estado, situação, condição, consumo, uso, usou, usuário, usuária, utilizador, consumidor, consumidora, hábito, ingestão, nível, padrão]
- means: field=lifetime
  terms: [alguma vez, "(na|em toda a|ao longo da|em sua|na sua|em toda a sua) vida", "(pelo menos|mais de|ao menos|) 100", "já (fumou|bebeu|foi|usou|consumiu|tomou|fez uso|experimentou)"]
- means: field=recent
  terms: ["(no|nos|nas|na|durante o|durante os) (último|últimos|últimas|última) (_|) (ano|anos|mês|meses|dias|semana|semanas|horas)"]
- means: field=amount
  terms: [quanto, quanta, quantos, quantas, quantidade, qtd, qtde, "(número|n º|nº|n °|n . º) (de|)"]
- means: field=occasion
  terms: ["(em um|num|) dia (de consumo|) (típico|normal|habitual|comum)", "(por|/|numa|em uma|em cada|de cada|numa única|em uma única|numa mesma) (ocasião|vez)", "(quando|nas ocasiões em que) (você|) bebe", "ao beber", nesses dias, "quantidade (habitual|típica|usual)", "número médio de (doses|bebidas)"]
- means: field=maximum
  terms: [máximo, máxima]
- means: field=frequency
  terms: [frequência, periodicidade, quantas vezes, "(quantos|) (dias|vezes) (por|na|ao|/) (semana|mês)"]
- means: field=binge
  terms: ["(4|5|6|quatro|cinco|seis) (doses|bebidas|copos|unidades|) (ou mais|+)", "(mais de|≥|>) (4|5|6|cinco|seis) (doses|bebidas|copos)", binge, "(consumo|uso|beber) (pesado|excessivo) episódico", "(consumo|uso) episódico (pesado|excessivo)"]
- means: field=duration
  terms: [anos, "(quantos|número de) anos", quanto tempo, duração, tempo, "tempo de (uso|consumo|exposição|tabagismo|fumo)"]
- means: field=quit
  terms: ["(data|ano) (de|da|do|em que) (cessação|abandono|parada|interrupção|suspensão|término|fim|parou)", cessação, término, fim, "quando (parou|deixou)", "tempo (sem fumar|sem beber|de abstinência|de cessação|desde a cessação)", "(parou|deixou) há quanto tempo", "há quanto tempo (parou|deixou)"]
- means: field=quit time=365
  terms: ["anos (sem fumar|sem beber|de abstinência|de cessação|desde a cessação|desde que parou|desde que deixou)"]
- means: field=quit link=age
  terms: ["idade (de|da|ao|em que) (cessação|parar|parou)"]
- means: field=last_use
  terms: ["último (uso|consumo)", última tentativa]
- means: field=comment
  terms: [tipo, tipos, produto, tipo de bebida, comentário, comentários, observação, observações, obs, nota, notas, detalhe, detalhes, qual, quais, especifique, se sim]
- {means: affirm, terms: [tenho, tive, teve, tem], needs: [<end>]}
- {means: cue=negated, terms: ["não (detectad*|detetad*|diagnosticad*|apresenta|presente|tem|tenho)", sem antecedentes, descartad*]}
# Column headers in a table of conditions.
- {means: holder=family, terms: [familiar, família], needs: [<end>]}
- {means: holder=patient, terms: [eu, você, próprio, própria, receptor], needs: [<end>]}
- {means: field=other, terms: [crônico, crônica, controlado, controlada, tratado, principal], needs: [<end>, "?"], within: 1}
- means: field=answer
  terms: [resposta, resp, R, valor, resultado, paciente, pac, utente, ut, doente, participante, intérprete, falante]
- means: field=score alcohol
  terms: [audit c, AUDIT]
- means: field=score
  terms: [escore, score, pontuação, pontos, interpretação]
- {means: field=item number=1, terms: ["(p|q|pergunta|questão|item) 1"]}
- {means: field=item number=2, terms: ["(p|q|pergunta|questão|item) 2"]}
- {means: field=item number=3, terms: ["(p|q|pergunta|questão|item) 3"]}
- means: field=other
  terms: ["(pronto|pronta|motivado|motivada|disposto|disposta) (para|a) (parar|deixar)", "(quer|deseja|pensou em|gostaria de) (parar|deixar|largar)", tentativas, motivação, aconselhamento, orientação, ensino, intervenção, encaminhamento, diminuir,
    "idade (de|do) início", "(em casa|no domicílio)", alguém, conviventes, primeiro cigarro, acordar, fagerström, cage, "(no sangue|na urina)", risco, meta, limite, códigos]
- means: filler
  terms: [você, senhor, senhora, sr, sra, é, está, foi, tem, o, a, os, as, um, uma, num, de, do, da, em, "no", na, com, por, ou, que, seu, sua, algum, alguma, costuma, consome, consumiu, toma, tomou, ingere, usa, faz, fez, contêm, contenham, contendo,
    normalmente, habitualmente, em média, total, rastreio, triagem, módulo, pergunta, quesito, médico, médica, dr, dra, enf, como anda, foco]
- {means: alcohol, terms: [bebe, beber, bebeu, bebida, bebidas, doses]}
- means: field=correction
  terms: [adendo, em tempo, leia se, outro paciente, adenda, correção, correcção, corrijo, retificação, retifico, rectificação, errata, por engano, por lapso, por erro, errône*, equivocad*]
# A degree of use.
- {means: affirm, terms: [leve, ligeiro, baixo, alto, moderado, de risco], needs: [<end>]}
- {means: field=start, terms: ["(data de|ano de|data do|ano do|) início"]}
# Whether a criterion is met
- {means: affirm, terms: [atende, cumpre, preenche], needs: [<end>]}
- {means: cue=negated, terms: ["não (atende|cumpre|preenche)"], needs: [<end>]}
# A sentence that retracts the one before it.
- {means: field=correction echo, terms: ["(isso|isto|) (é|foi|está) (incorreto|errado|um erro|um engano)"], needs: [<end>]}
- {means: field=other, terms: ["(outras|outros) (formas|tipos|produtos) (de|do)"]}
- {means: cue=unknown, terms: ["sem condições de (responder|informar|avaliação)", "(impossível|não foi possível) (avaliar|apurar|coletar)", "não (apurado|investigado|pesquisado|relatado)"]}
- {means: field=other, terms: [objetivo, recomendação]}
- {means: field=last_use, terms: ["(último|última) (cigarro|dose|bebida)"]}
