# The words that deny a job title, or give its holder. Only `filler` may stand between a cue and the title.
- means: cue=negated
  terms: ["(nunca|jamás|en ningún momento) (ha|había|fue|trabajó|trabajo|laboró|ejerció)", "no (ha|había) (sido|trabajado|ejercido) (nunca|jamás)", "no (fue|trabajó) (nunca|jamás)", no es, "niega (haber|ser|trabajar|trabajo|trabajos)",
    "sin (experiencia|antecedentes laborales) (como|de)", no llegó a, "no (consiguió|obtuvo)"]
  unless: [desde, hasta]
  look: after
- {means: cue=negated scope=backward, terms: [": (no|nunca|niega)"], needs: [<end>]}
- means: cue=hypothetical
  terms: ["(quiere|quería|quisiera|desea|deseaba|espera|pretende|planea|piensa|gustaría|gustado|aspira a|sueña con|soñaba con|se plantea|podría) (ser|hacerse|trabajar|llegar a ser|formarse|emplearse)",
    "(estudia|estudiando|formándose|preparándose|se prepara|oposiciones|oposita) (para|a)", "(busca|buscando|búsqueda de) (trabajo|empleo)", "(solicita|solicitado|solicitó|postula a|postuló a|entrevista para) (un|una|el) (puesto|empleo|trabajo|plaza)",
    "(aspirante|candidato|candidata) a", "(futuro|futura)", "(sueño|ilusión|meta|objetivo) (es|era) (ser|trabajar)", "(reciclarse|reorientarse) (como|a)", "si (fuera|fuese|trabajara|trabajase|usted es|usted trabaja)", "en caso de (ser|trabajar)", "(ocupación|profesión) deseada :", "puesto (solicitado|al que aspira) :"]
  unless: [de nuevo, otra vez, hasta]
  look: after
- {means: cue=past, terms: ["ya no (es|trabaja|ejerce|)", "no (puede|podía) (trabajar|seguir|ejercer|volver)", "(volver|reincorporarse) a", seguir, "dejó de"]}
- {means: join=or, terms: [o, u, ni]}
- {means: filler, terms: [un, una, el, la, de, como, a, en, ser, sido, trabaja, trabajar, trabajado, trabajando, laborado, ejercer, ejercido, trabajo, empleo, puesto, plaza, su]}
- {means: work, terms: ["(ocupación|profesión|oficio|puesto de trabajo) :"]}
- {means: cue=negated, terms: ["(desconocida|desconocido|ignorada|otra|otros)"], needs: [<end>]}
- {means: holder=other, terms: ["(deriva|derivado|derivada|remite|remitido|remitida|derivación|interconsulta) (a|al)", "(valorado|valorada|visto|vista|atendido|atendida|seguimiento|control) (por|con)"]}
- {means: holder=patient, terms: ["soy"]}
