# The wording of handouts, guidelines and policies about smoking and alcohol. `cue=hypothetical` drops a clause,
# `cue=possible` lets any other statement overrule it, `bound` marks a limit, and `affirm` cancels them all.
- means: affirm
  terms: [paciente, doente, utente, ele, ela, refere, relata, nega, admite, há, atualmente, excede, o que, parabéns, "você (não|) (fuma|bebe|é|parou|fumava|bebia)"]
- {means: cue=possible, terms: [você, teu, tua]}
# A limit for a group of people.
- means: cue=hypothetical
  terms: ["(homens|mulheres|adultos) (_|_ _|) (:|-)", "(para|em|nos|nas) (os|as|) (homens|mulheres|adultos)"]
  needs: [não mais, até, máximo, limite, ou menos, menos de, "<", "≤"]
  within: 12
- {means: cue=hypothetical, terms: ["de baixo risco (é|são|equivale)", "limite* (seguro*|diário*|semanal|semanais) (é|são)", "(mantenha|limite|modere) (o|o seu|seu) consumo"]}
- {means: cue=hypothetical scope=both, terms: ["(pela|para a|para) sua saúde"]}
# The benefits of cessation.
- means: cue=hypothetical
  terms: ["(após|depois do|do) (o|) (seu|) último cigarro", "(após|depois de|ao) (parar|deixar|largar)", "(depois que|quando|assim que) você (parar|para|deixar|largar)"]
  needs: ["(seu|o) risco", "(seus|os) pulmões", "(seu|o) (corpo|organismo)", "(sua|a) circulação", você]
  within: 14
# An upper limit on an amount.
- {means: bound, terms: ["não mais (de|que|do que)", no máximo]}
# The harm of an amount.
- {means: cue=hypothetical, terms: ["(prejudica|danifica|aumenta|eleva|dobra) (as suas|os seus|a sua|suas|seus|a saúde|o risco|a pressão)", você sabia]}
# The contents of a drink.
- {means: cue=hypothetical, terms: [contém, equivale], needs: [dose, doses, unidade, unidades, gramas, g], unless: [dia, diári*, semana*, noite], within: 8}
