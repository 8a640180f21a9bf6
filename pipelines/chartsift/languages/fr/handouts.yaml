# The wording of handouts, guidelines and policies about smoking and alcohol. `cue=hypothetical` drops a clause,
# `cue=possible` lets any other statement overrule it, `bound` marks a limit, and `affirm` cancels them all.
- means: affirm
  terms: [patient, patiente, elle, je, mme, monsieur, madame, déclare, rapporte, reconnaît, avoue, il y a, actuellement, dépasse, ce qui, félicitations, bravo]
- means: affirm
  terms: ["vous (ne|) (fumez|buvez|fumiez|buviez|consommez)", "vous (avez|n'avez) (jamais|pas|) (arrêté|cessé|fumé|bu)", vous êtes]
  unless: [si, quand, lorsque, que]
  look: before
  within: 1
- {means: cue=possible, terms: [vous, votre, vos]}
# A limit for a group of people.
- means: cue=hypothetical
  terms: ["(hommes|femmes|adultes) (_|_ _|) (:|-)", "(pour|chez) les (hommes|femmes|adultes)"]
  needs: [pas plus, "jusqu'à", maximum, max, limite, ou moins, moins de, "<", "≤"]
  within: 12
- {means: cue=hypothetical, terms: ["à (faible|moindre) risque (,|) (c'est|est|correspond)", "(limitez|modérez) votre consommation"]}
- {means: cue=hypothetical scope=both, terms: [pour votre santé, "vous (coûte|fait économiser)"]}
# The benefits of cessation.
- means: cue=hypothetical
  terms: ["après (votre|la) dernière cigarette", "après (avoir arrêté|avoir cessé|l'arrêt)", "(dès que|quand|lorsque) vous (arrêtez|cessez)"]
  needs: [vous, votre, vos, le risque]
  within: 14
# An upper limit on an amount.
- {means: bound, terms: [pas plus de, "(au|) maximum"]}
# The harm of an amount.
- {means: cue=hypothetical, terms: ["(abîme|endommage|augmente|double) (vos|votre|le risque|la tension|les artères)", "nuit à", saviez vous]}
# The contents of a drink.
- {means: cue=hypothetical, terms: [contient, équivaut], needs: [unité, unités, grammes, g, standard], unless: [jour, j, quotidien*, semaine, soir], within: 8}
