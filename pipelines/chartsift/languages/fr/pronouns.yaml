# The words that resolve a pronoun at the start of a sentence. `echo` marks a demonstrative.
- {means: sex=male, terms: [il, lui]}
- {means: sex=female, terms: [elle]}
- {means: echo sex=male, terms: [celui ci, ce dernier]}
- {means: echo sex=female, terms: [celle ci, cette dernière]}
- {means: holder=family sex=male, terms: [père, papa, mari, époux, conjoint, compagnon, frère, fils, oncle, neveu, gendre]}
- {means: holder=family sex=female, terms: [mère, maman, épouse, sa femme, conjointe, compagne, soeur, sœur, fille, tante, nièce]}
- {means: holder=patient, terms: [patient, patiente, "(lui|elle) même", monsieur, madame, mme]}
- {means: filler, terms: ["il (y a|y avait|existe|existait|s'agit|s'agissait|n'y a|n'existe|faut|persiste|semble|est (noté|retrouvé|décidé|mis))"]}
