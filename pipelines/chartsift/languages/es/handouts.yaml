# The wording of handouts, guidelines and policies about smoking and alcohol. `cue=hypothetical` drops a clause,
# `cue=possible` lets any other statement overrule it, `bound` marks a limit, and `affirm` cancels them all.
- means: affirm
  terms: [paciente, ella, refiere, reconoce, niega, declara, admite, hace, actualmente, supera, lo que, lo cual, "(ha|he) dejado", enhorabuena, "usted (no|) (fuma|bebe|es|dejó|fumaba|bebía)"]
- {means: cue=possible, terms: [usted, ud, tu, tus]}
# A limit for a group of people.
- means: cue=hypothetical
  terms: ["(hombres|mujeres|varones|adultos) (_|_ _|) (:|-)", "(para|en) (los|las|) (hombres|mujeres|varones|adultos)"]
  needs: [no más de, hasta, máximo, límite, o menos, menos de, "<", "≤"]
  within: 12
- {means: cue=hypothetical, terms: ["de bajo riesgo (es|son|equivale)", "límite* (seguro*|diario*|semanal*) (es|son)", "(mantenga|limite|modere) (su|el) consumo"]}
- {means: cue=hypothetical scope=both, terms: ["por (su|tu) salud", "(le|te) (cuesta|ahorra) _ (euros|pesos|dólares)"]}
# The benefits of cessation.
- means: cue=hypothetical
  terms: ["(de|del|tras) (su|tu|el|) último cigarr*", "(después de|tras|al|de) (dejar|haber dejado)"]
  needs: ["(su|tu|el) riesgo", "(sus|tus|los) pulmones", "(su|tu|el) (cuerpo|organismo)", "(su|tu|la) circulación", usted]
  within: 14
# An upper limit on an amount.
- {means: bound, terms: [no más de, "(como|) máximo"]}
# The harm of an amount.
- {means: cue=hypothetical, terms: ["(daña|perjudica|aumenta|eleva|duplica) (sus|tus|tu|las arterias|la salud|el riesgo|la tensión|la presión)", sabía que]}
# The contents of a drink.
- {means: cue=hypothetical, terms: [contiene, equivale], needs: [ube, unidad, unidades, gramos, g], unless: [día, diari*, semana*, noche], within: 8}
