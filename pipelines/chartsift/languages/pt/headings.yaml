# Headings that open a section. A term must be the whole label, apart from fillers, numbers and parentheses.
- means: section=family
  terms: ["(antecedentes|ant|história|histórico|hist) (clínica|clínicos|médico|patológica|de saúde|) (familiar|familiares|familiais|fam|hereditários|da família|heredo familiares)", heredograma, genograma, árvore genealógica, "(familiares|parentes) (de primeiro grau|)", "doenças (familiares|na família|hereditárias)", "lado (materno|paterno)"]
- means: section=history
  terms: ["(antecedentes|ant) (pessoais|mórbidos|clínicos|cirúrgicos|cardiovasculares|médico cirúrgicos|do paciente|do doente) (patológicos|pessoais|relevantes|)", "(outros antecedentes|antecedentes relevantes)", "(história|histórico) (clínica|clínico|de saúde|cirúrgica|médica) (pregressa|pregresso|anterior|passada|prévia)", "histórico (de saúde|clínico|pessoal)",
    "(problemas|condições|doenças|patologias) (ativos|activos|ativas|de saúde|crônicos|crônicas|associadas|preexistentes|resolvidos|passivos|anteriores)", "lista de problemas (ativos|activos)", problemas, patologias, cirurgias prévias, "(fatores|factores) de risco (cardiovascular|cardiovasculares|vascular)", em acompanhamento por]
- means: section=social
  terms: ["(hábitos|condições e hábitos) (tóxicos|toxicofílicos|de saúde|e estilo de vida|e costumes|de vida)", "(história|histórico|situação|antecedentes) (social|profissional|pessoal e social|fisiológica e social|socioeconômica|sociofamiliar|ocupacionais)", vícios, uso de substâncias]
- means: section=assessment
  terms: ["(diagnóstico|diagnósticos) (principal|principais|secundário|secundários|final|finais|definitivo|clínico|ativos|de entrada|de saída|de alta|de admissão|de internação|pré operatório|pós operatório|confirmados)", outros diagnósticos, "(impressão|avaliação) (clínica|diagnóstica)", conclusões, "(avaliação|impressão) e (plano|conduta)", em resumo, parecer]
- means: section=advice
  terms: ["plano (de cuidados|de tratamento|de alta|de seguimento)", "(orientações|recomendações|cuidados|instruções) (de alta|gerais|ao paciente|em casa|domiciliares|de enfermagem|na alta)", "o que (fazer|pode fazer|você pode fazer)", "educação (em saúde|para a saúde)", folheto informativo]
- means: section=negated
  terms: ["(antecedentes|sintomas|diagnósticos) (negados|negativos|descartados|excluídos)", negados, descartados,
    ausentes, "(comorbidades|fatores|fatores de risco) ausentes"]
- means: section=possible
  terms: ["(diagnóstico|diagnósticos) (a excluir|a descartar|a esclarecer|suspeitos)", em investigação, "(suspeita|suspeitas) (diagnóstica|diagnósticas)"]
- means: section=skipped
  terms: ["possíveis (efeitos colaterais|efeitos secundários|efeitos adversos|complicações)", "(complicações|riscos) (possíveis|do procedimento|da cirurgia)", "sinais (de alerta|de alarme|) (de|do) avc", "quando procurar (atendimento|ajuda|o pronto socorro|a urgência)", "(valores|intervalos) de referência"]
- means: section=other
  terms: ["história (atual|actual|da doença|clínica)", "queixa e duração", "motivo (do encaminhamento|de referenciação|do exame|da vinda|do atendimento)", "(revisão de|interrogatório sobre os diversos) (sistemas|aparelhos)", interrogatório sintomatológico, sinais vitais, "exames (complementares|laboratoriais|de imagem)", mcdt,
    "evolução (clínica|no internamento|hospitalar)", "(medicação|medicações|medicamentos|terapêutica) (habitual|em uso|de uso contínuo|atual|de alta)", achados, "(informação|indicação|dados) (clínica|clínicos)", adendo, adenda, "(medicina|médico|saúde) (de|da) família", "(planeamento|planejamento|apoio) familiar"]
- {means: filler, terms: [relevantes, outros, principais, continuação, do paciente]}
# The status of an entry in a problem list or of a whole list, and the labels of such a field.
- {means: cue=negated, terms: [descartad*, excluíd*, afastad*, anulad*, refutad*, "(registrado|registado|registrada|registada|) por (erro|engano|lapso)", "não confirmad*"]}
- {means: cue=possible, terms: [suspeita, suspeito, provisório, a confirmar, em investigação, provável, possível]}
- {means: cue=negated, terms: ["não (encontrad*|presente*)", negad*, "(todos|todas) negativ*", "(responde|respondeu|marcou|assinalou) (\"|'|«|) não"]}
- {means: cue=possible, terms: ["não (descartad*|excluíd*|afastad*)"]}
- {means: field=status, terms: [estado, status, situação, confirmação, verificação]}
# The end of a lower bound in a reference range.
- {means: link=range, terms: ["ou (mais|superior|maior)"]}
# Criteria, scales and titles, which describe no patient.
- means: section=skipped
  terms: ["contraindicações (absolutas|relativas)", abreviaturas, siglas, glossário, legenda, "(folhetos|material|materiais|impressos|cartilhas) (entregue*|fornecid*)", "(faixa|faixas) terapêutica*",
    "critérios (diagnósticos|de graduação|de classificação|nascet)", "(classificação|graduação) (da estenose|das estenoses|do imc)", "tabela de (quantificação|graduação|referência|classificação)", "grupos (de risco|prioritários)"]
# A quoted record, and the clauses that retract its entry.
- means: field=record
  terms: [prontuário, processo, registo*, registro*, relatório*, ficha, carta, encaminhamento, "lista de problemas", consta, constam, menciona*, indica]
- means: echo
  terms: ["(nunca|jamais|não) (a|o|) (teve|tem|apresentou|sofreu) (isso|disso|essa doença|esta doença|tal doença|essa condição|esse diagnóstico|este diagnóstico|tal diagnóstico|)", "nega (ter tido|tê la tido|tê lo tido|isso|esse diagnóstico|este diagnóstico|tal diagnóstico|esse antecedente)",
    "(o que|isso|isto) (é|está) (incorreto|errado|falso|um erro|um engano)", "o que não (procede|é verdade|está correto)"]
  needs: [<end>]
# The name of a table's column of relatives, and the words of a handout's title.
- {means: field=kinship, terms: [parentesco, relação, vínculo, familiar, parente, quem]}
- means: field=handout
  terms: ["(tudo|informações|informação|saiba mais|) (sobre|acerca de|acerca da|acerca do) (sua|seu|)", "(entendendo|entenda|entender|compreender|compreendendo|conheça) (sua|seu|)", "o que (é|são)", "o que (você|) (precisa|deve) saber sobre"]
# A denial of one of these, in the comment on a problem, does not deny the problem.
- means: field=symptom
  terms: [angina, dor, palpitações, edema, edemas, dispneia, ortopneia, congestão, claudicação, déficit*, défice*, sequela*, hipoglicemia*, neuropatia, retinopatia, sangramento*, mialgia*, cefaleia, complicações, descompensação, recorrência, recidiva, mudanças]
