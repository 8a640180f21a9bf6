# The words that deny a job title, or give its holder. Only `filler` may stand between a cue and the title.
- means: cue=negated
  terms: ["jamais (été|travaillé|exercé|devenu|devenue|comme)", "n'est pas", "nie (avoir|être)", "(aucune|pas d'|sans) expérience (comme|de|en tant que)", "à aucun moment", "n'a pas obtenu", "(refusé|refusée) au poste"]
  unless: [depuis]
  look: after
- {means: cue=negated scope=backward, terms: [": (non|jamais)"], needs: [<end>]}
- means: cue=hypothetical
  terms: ["(veut|voulait|voudrait|voulu|souhaite|souhaitait|souhaiterait|aimerait|aimé|espère|désire|compte|pourrait) (être|devenir|travailler|exercer)", "(rêve|rêvait|envisage|projet) (d'être|de devenir|de travailler)",
    "pour (devenir|être)", "(cherche|recherche|recherche d') (un emploi|un poste|du travail)", "(postule|postulé|candidat|candidate|candidature|entretien pour) (à|au|pour|comme|un)", "(futur|future)",
    "(rêve|but|objectif|projet) (est|était) (de devenir|d'être|de travailler)", "(envisage|souhaite|projet de) (une|) reconversion",
    "(s'il|si elle) (était|devenait|devient|travaillait)", "si vous (êtes|travaillez)", "(métier|emploi) (souhaité|envisagé) :", "poste sollicité :", "projet professionnel :"]
  unless: [à nouveau, de nouveau, "jusqu'à"]
  look: after
- {means: cue=past, terms: ["(n'est|ne travaille|n'exerce|ne peut) plus", reprendre, rester, "(cessé|arrêté) (d'être|de)"]}
- {means: join=or, terms: [ou, ni]}
- {means: filler, terms: [un, une, le, la, de, d, comme, en tant que, "en tant qu'", être, été, il, elle, "n'a", travaille, travailler, travaillé, exercé, travail, emploi, poste, métier, son]}
- {means: work, terms: ["(profession|métier|emploi|activité professionnelle) :"]}
- {means: cue=negated, terms: ["(inconnue|inconnu|néant|autre)"], needs: [<end>]}
- {means: holder=other, terms: ["(adressé|adressée|orienté|orientée) (à|au|vers|par)", "(vu|vue|suivi|suivie|évalué|évaluée) par", "(avis|synthèse|transmission|transmissions|passage)"]}
- {means: holder=patient, terms: ["(je suis|j'étais)"]}
