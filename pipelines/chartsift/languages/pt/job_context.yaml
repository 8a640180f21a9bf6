# The words that deny a job title, or give its holder. Only `filler` may stand between a cue and the title.
- means: cue=negated
  terms: ["(nunca|jamais|em momento algum) (foi|trabalhou|atuou|exerceu|tinha)", "não é", "nega (ter|ser|trabalhar|trabalho|atividade)", "sem experiência (como|de)", não chegou a, "não conseguiu (a vaga|o lugar|o emprego)"]
  unless: [desde, mais]
  look: after
- {means: cue=negated scope=backward, terms: [": (não|nunca|nega)"], needs: [<end>]}
- means: cue=hypothetical
  terms: ["(quer|queria|deseja|espera|pretende|planeja|planeia|tenciona|poderia|gostaria de|gostava de|sonha em|sonha|sonhava|pensa em|vontade de) (ser|ter sido|tornar se|se tornar|virar|trabalhar|atuar)",
    "(estuda|estudando|a estudar|concurso|formação|entrevista) para", "(procura|procurando|procura de|busca) (emprego|trabalho|vaga)", "(candidatou se|se candidatou|candidato|candidata|aspirante|concorre) (a|ao|para)", "(futuro|futura)",
    "(sonho|objetivo|meta) (dele|dela|) (é|era) (ser|trabalhar)",
    "se (fosse|trabalhasse|você é|você trabalha)", caso venha a, "profissão desejada :", "cargo pretendido :"]
  unless: [de novo, novamente, até]
  look: after
- {means: cue=past, terms: ["já não (é|trabalha|)", "não (é|trabalha) mais", "não (pode|consegue) (trabalhar|continuar|voltar)", "(voltar|retornar) (a|ao)", continuar, deixou de]}
- {means: join=or, terms: [ou, nem]}
- {means: filler, terms: [um, uma, o, a, de, como, em, ser, sido, trabalha, trabalhar, trabalhado, trabalhando, atuado, exercido, trabalho, emprego, vaga, cargo, lugar, função]}
- {means: work, terms: ["(ocupação|profissão|ofício) :"]}
- {means: cue=negated, terms: ["(desconhecida|ignorada|outra|outros)"], needs: [<end>]}
- {means: holder=other, terms: ["(encaminhado|encaminhada|encaminho|referenciado|referenciada) (a|ao|para)", "(avaliado|avaliada|observado|observada) (por|pelo|pela)"]}
- {means: holder=patient, terms: ["(sou|eu era)"]}
