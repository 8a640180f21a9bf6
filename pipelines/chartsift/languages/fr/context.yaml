- means: cue=negated
  terms: ["pas (de|d)", aucun, aucune, sans, "absence (totale|stricte|complète|) (de|d)", "(indemne|exempt|exempte|dénué) (de|d)", zéro, nul, plutôt que,
    "(sans|pas) (signe|signes|argument|arguments) pour",
    "(pas de|pas d|sans|aucun|aucune|absence de|absence d)
      (notion|signe|signes|argument|arguments|élément|éléments|image|images|évidence|stigmate|stigmates|épisode|épisodes)
      (en faveur|évocateur|évocatrice|évocateurs|pour|)",
    "pas (eu|présenté|montré|révélé|objectivé|retrouvé|trouvé|noté|rapporté|signalé|décrit|décelé|constaté|observé|fait|ressenti|consommé|pris|mis en évidence)
      (de|d)",
    "pas (connu|connue|suivi|suivie|traité|traitée) (pour|comme)",
    "pas (porteur|porteuse|atteint|atteinte|en faveur|compatible avec|accompagné|accompagnée|associé|associée)",
    "(ne|n) (consomme|consommait|consommerait|prend|prenait|utilise|touche|souffre|souffrait|présente|présentait|rapporte|signale|décrit|se plaint)
      (pas|aucun|aucune)",
    "ne pas (avoir|être)", "(dit|déclare|affirme) ne pas (consommer|prendre)", "non (accompagné|accompagnée|associé|associée|compliqué|compliquée) (de|d|à)"]
- {means: cue=negated join=or, terms: [ni]}
- {means: cue=negated reach=word, terms: [pas, non, "(pas|non) (connu|connue|connus)", "non (connu|connue) (pour|comme)"]}
- {means: cue=negated reach=list, terms: ["(pas de|absence de|sans) :", "(négatif|négative|négatifs) pour", "(nie|niait|dénie) (tout|toute|tous|toutes|avoir)",
    "permis d'(éliminer|exclure|écarter)", "(permet|permettant) d'(éliminer|exclure|écarter)"]}
- {means: cue=negated scope=both reach=list, terms: [nie, niée, niés, niées, niait, dénie, déniée, dément, réfute]}
- {means: cue=negated scope=both, terms: [éliminé, éliminée, éliminés, éliminant, exclu, exclue, exclus, exclut, excluant, écarté, écartée, écartés, infirmé,
    infirmée]}
- means: cue=negated scope=backward
  terms: [néant, nihil, nil, négatif, négative, négatifs, négatives, nég, absent, absente, absents, absentes, nulle, pas du tout,
    "(non|pas|pas été) (retrouvé|retrouvée|retrouvés|retenu|retenue|confirmé|confirmée|objectivé|objectivée|consommé|visualisé|visualisée)"]
- {means: cue=negated scope=backward reach=word, terms: ["N", rien, ras], needs: [":", "="], look: before, within: 1}
- means: cue=never reach=list
  terms: ["(pas d|sans|aucun|aucune|absence d|nie tout|ni d|ni|pas de notion d|sans notion d) (antécédent|antécédents|atcd|atcds|histoire|historique)
      (personnel*|) (connu*|) (de|d)",
    "(pas de|aucun|sans) passé (de|d|)", "(pas d|sans|aucun|absence d) (antécédent|antécédents|atcd) (personnel*|) (ou|ni|et) (familia*) (de|d)"]
- {means: cue=never, terms: [jamais, "jamais (consommé|pris|touché|eu|fait|présenté|souffert|été (traité|traitée|suivi|suivie) pour)", à aucun moment,
    "(pas d|sans|aucun|absence d) (antécédent|antécédents|atcd|atcds)"]}
# A history with nothing of note is a whole statement, which denies nothing after it.
- means: stop
  terms: ["(pas d|sans|aucun|absence d) (antécédent*|atcd*) (pathologique*|médica*|chirurgica*|médico chirurgica*|personnel*|)
      (notable*|particulier*|significatif*|majeur*)"]
  unless: [de, d]
  look: after
  within: 1
- {means: cue=never scope=both, terms: ["(actuel*|présent*) (ni|ou) (passé*|ancien*|antérieur*)", "(passé*|ancien*) (ni|ou) (actuel*|présent*)",
    "(actif|active) ni (sevré*|ancien*)"],
  needs: [<cue=negated>], within: 10}
- {means: cue=never scope=both reach=word, terms: [de sa vie, depuis toujours, à vie], needs: [<cue=negated>, <status=none>], within: 4}
- means: cue=possible
  terms: [suspicion, susp, doute sur, hypothèse, éventuel, éventuelle, peut être, possiblement, probablement, vraisemblablement,
    "(évoquer|évoquant|évoque|suspecter|craindre)",
    "(évocateur|évocatrice|évocateurs|suspect|suspecte) (de|d)", "(pour|afin d|d) (éliminer|exclure|écarter)", éliminer, exclure, écarter, r/o,
    "(à la|) recherche (de|d)", rechercher, "(pourrait|pouvant|peut) (être|correspondre|évoquer|s'agir)", "(n'élimine|n'exclut|n'écarte) pas",
    "(ne permet|ne permettant) pas d'(éliminer|exclure|écarter)",
    "ne (peut|pouvant|pouvons) (pas|) (éliminer|exclure|écarter)", "sans pouvoir (éliminer|exclure|écarter)"]
- {means: cue=possible reach=list, terms: ["(diagnostic|diagnostics) (différentiel|différentiels)", ddx, DD]}
- means: cue=possible scope=both reach=word
  terms: [possible, possibles, probable, probables, vraisemblable, suspecté, suspectée, suspectés, présumé, présumée, supposé, supposée, douteux, douteuse,
    versus, vs, peu probable, improbable, évoquée]
- means: cue=possible scope=backward
  terms: ["à (éliminer|exclure|écarter|confirmer|discuter)", "(non|pas) (exclu|exclue|éliminé|éliminée|écarté|écartée)",
    "(est|été|était) (évoqué|évoquée|envisagé|envisagée)", "ne (peut|pouvant) (pas|) être (formellement|) (exclu|exclue|éliminé|éliminée|écarté|écartée)"]
- means: cue=hypothetical reach=list
  terms: [si, s'il, en cas, au cas où, "(risque|risques|danger|dangers|méfaits|effets néfastes) (accru|élevé|majoré|) (de|d|du|des|lié à|liés à|liés au)",
    "(prévenir|prophylaxie)", "prévention (primaire|) (de|d|du|des)", "dépistage (de|d|du|des)", dépister,
    "(peut|peuvent|pourrait|pouvant) (entraîner|provoquer|causer|donner|favoriser|induire)",
    "(effets|effet) (secondaires|indésirables) (possibles|) (comme|tels que|à type de)", "(peur|crainte) (de|d|du)", craint, éviter, évitez, éviction, limiter,
    limitez, s'abstenir, proscrire, interdiction, "surveiller (l'apparition|la survenue)", "signes d'(alerte|alarme)"]
- means: cue=hypothetical
  terms: ["(conseil|conseils|conseille|conseillons|recommande|recommandons|recommandation|recommandations|préconise|préconisons|consigne|consignes)
      (de|d|du|sur|pour|un|une|l|le|la)",
    "(conseillé|conseillée|déconseillé|interdit|recommandé|demandé|proposé|proposons) (au patient|à la patiente|vivement|fortement|) (de|d|un|une)",
    conseil minimal, brochure, dépliant, "(rappel|objectif|consigne) zéro",
    "(encouragé|encouragée|encourageons|incité|incitée|invité|invitée|incitation|encouragement|encouragements) (à|au)", encourager, conseiller de,
    "(informé|informée|information|informations|éducation|sensibilisé|sensibilisée|sensibilisation|brochure) (sur|au|aux|à|des|du|concernant)",
    "ne pas (consommer|prendre)", doit, devra, devrait, devez, il faut, il faudra, il faudrait, "(nécessité|importance|intérêt|bénéfices|bénéfice) (de|d|du)",
    "critères d'exclusion", "facteur de risque (de|d)"]
- means: cue=hypothetical scope=backward reach=word
  terms: [conseillé, conseillée, conseillés, recommandé, recommandée, recommandés, préconisé, préconisée, déconseillé, déconseillée, interdit, interdite,
    interdits, proscrit,
    proscrite, proscrits, "contre (indiqué|indiquée)", "à (éviter|proscrire|limiter|dépister|prévoir|envisager|encourager)", impératif, indispensable,
    souhaitable, encouragé, "(est|sont) (un|des|le|les) (principal|principaux|) (facteur|facteurs) de risque"]
- {means: cue=hypothetical scope=backward reach=word, terms: ["(pendant|durant) (le|ce|toute la durée du) traitement"], needs: [alcool], look: before,
    within: 1}
- means: cue=unknown scope=both
  terms: [inconnu, inconnue, "(non|pas) (renseigné*|documenté*|évalué|évaluée|demandé|abordé*|recherché|disponible|communiqué*|recueilli*)",
    "non (précisé|précisée|précisés)", NR, NSP, ND, n/a,
    ne sait pas, "à (préciser|compléter|renseigner|évaluer)", oui/non, o/n, oui ou non, "impossible à (préciser|évaluer|recueillir)", refuse de répondre,
    "(pas d|aucune|absence d) (information|informations) (sur|concernant)", "on ignore",
    "(actif|sevré|jamais)/(actif|sevré|jamais)/(actif|sevré|jamais)"]
- {means: cue=unknown reach=word, terms: ["(actuel|actuelle|actuels|actuelles) (inconnu*|non précisé*|non renseigné*|à préciser)"]}
- {means: cue=historical reach=list, terms: [antécédent, antécédents, atcd, atcds, antcd, histoire de, histoire d, status post, s/p, st post], unless: [":"],
    look: after, within: 1}
- {means: cue=never reach=list holder=family, terms: ["(pas d|sans|aucun|absence d|ni d) (antécédent*|atcd*|histoire) (familia*) (connu*|notable*|)"]}
- {means: cue=past reach=word, terms: [ex, ancien, ancienne, anciens, anciennes, vieil, "(un|lourd) passé (de|d)"]}
- {means: cue=past scope=backward reach=word, terms: [ancien, ancienne, anciens, anciennes], needs: [<smoking>, <alcohol>, <factor>, <type>, <side>, OH,
    chronique], look: before, within: 1}
- {means: cue=past scope=both reach=word, terms: [antérieur, antérieure, passé, passée, révolu, repenti, repentie], needs: [<smoking>, <alcohol>, OH],
    within: 2}
- means: cue=past scope=both
  terms: [anciennement, autrefois, jadis, antérieurement, précédemment, "(par|dans) le passé", "dans (sa|la) jeunesse",
    "(étant|quand il était|quand elle était|plus) jeune",
    "(pendant|durant) (ses études|son service militaire|sa jeunesse)", à l'époque, résolu, résolue, "avant (la|sa) grossesse"]
- {means: cue=past scope=both, terms: [auparavant], unless: [<time>], look: before, within: 1}
- means: cue=stopped
  terms: [arrêt, arrêter, cesser, stopper, interruption, abandon, abandonné, renoncé, cessation, "(ne|n) (consomme|consommait|prend|touche|utilise|a) plus",
    "plus (aucun|aucune|du tout)", "(n'a|n'avait) plus (consommé|touché)"]
- {means: cue=stopped scope=both, terms: [arrêté, arrêtée, arrêtés, arrêtées, stoppé, stoppée, stoppés, stoppées, stop, cessé, cessée, interrompu, interrompue,
    interrompus]}
- {means: cue=stopped, terms: ["plus (de|d)"], needs: [tabac, alcool, consommation, OH], look: after, within: 1}
# Straight after its habit the word is that habit's alone: "éthylisme, tabagisme sevré".
- {means: cue=stopped status=former reach=word scope=backward, terms: [sevré, sevrée], needs: [<smoking>, <alcohol>], look: before, within: 1}
- means: cue=stopped reach=list scope=both
  terms: [sevré, sevrée, sevrés, sevrées, abstinence, abstinent, abstinente, en rémission, "a tout arrêté", "plus rien"]
- means: cue=stopped reach=list scope=both
  terms: [sevrage]
  needs: [depuis, il y a, <number>, complet, total, définitif, obtenu, réussi, acquis, effectif, maintenu, récent, ancien]
  look: after
  within: 3
- means: cue=attempt
  terms: ["(essaie|essaye|essayé|essayant|tente|tenté|tentant|souhaite|souhaiterait|veut|voudrait|aimerait|désire|envisage|compte|pense|songe|refuse|prévoit|accepte) (pas|) (de|d|à|)",
    "(essayé|tenté) (plusieurs fois|à plusieurs reprises|_ fois|en vain|sans succès|maintes fois) (de|d)",
    "(prévu|cherche|peine|hésite|promet|promis|projette|espère|incapable|impossible|du mal|va|commence|réfléchit) (de|d|à|)",
    "(tentative|tentatives|essai|essais|échec|échecs|souhait|désir|envie|projet|refus|demande|volonté|intention|démarche) (de|d|du)",
    "(motivé|motivée|prêt|prête|décidé|décidée|motivation|aide|difficulté|difficultés) (à|pour|au)", "(n'arrive|ne parvient|n'a pas réussi) (pas|) à"]
  needs: [<cue=stopped>, sevrage, sevrer, diminuer, réduire]
  look: after
  within: 3
- means: cue=attempt
  terms: ["(non|pas|jamais|pas encore|toujours pas) (sevré|sevrée|sevrés|sevrées)", "en (cours de|voie de|) (sevrage|diminution|réduction)",
    "en cours d'arrêt", "sevrage (en cours|partiel|envisagé|refusé)",
    "(tentative|tentatives|essai|essais|échec|échecs|souhait|désir|projet|refus|demande) (de|du) sevrage", "(sans|pas de) sevrage",
    "(sevré|sevrée|arrêté|stoppé|arrêt) (depuis|à|lors de) (l|son|cette) (admission|hospitalisation|entrée)",
    "jusqu'à (l|son|cette) (admission|hospitalisation|entrée)", "jusqu'à (ce jour|présent|maintenant|aujourd'hui)", précontemplation, pré contemplatif]
- means: cue=current scope=both reach=word
  terms: [actif, active, actifs, actives, actuel, actuelle, actuels, actuellement, activement, maintenant, désormais, à présent, à ce jour, présentement,
    en ce moment, à l'heure actuelle,
    toujours, encore, persistant, persistante, poursuivi, poursuivie, poursuit, "poursuite (de|d|du)", "continue (à|de|d)", aujourd'hui, hier, ce matin,
    ce soir, de novo, inaugural, inaugurale]
- means: cue=current reach=list
  terms: [repris, reprise, rechute, rechuté, recommencé, "(réduit|réduite|diminué|diminuée|passé|passée|descendu|augmenté) à"]
  unless: [travail, activité, chirurgicale, transit, traitement, sport, marche, poids, alimentation, <cue=negated>]
  within: 3
- means: affirm
  terms: [oui, positif, positive, présent, présente, présentait, présentant, présenté, connu pour, connue pour, "(suivi|suivie|traité|traitée) pour", porteur,
    porteuse, atteint de,
    atteinte de, souffre, souffrant, se plaint, se plaignait, avoue, admet, reconnaît, consomme, consommait, consommateur, consommatrice, amateur, confirmé,
    confirmée, traité, traitée, équilibré, équilibrée, déséquilibré, contrôlé, contrôlée, sous, "(marqué|marqués|marquée) par",
    "(non|pas|mal|jamais)
      (traité*|équilibré*|contrôlé*|suivi|suivie|anticoagulé*|compliqué*|chiffré*|quantifié*|quantifiable|stenté*|revascularisé*|opéré*|appareillé*)"]
- {means: affirm, terms: ["O"], needs: [":", "="], look: before, within: 1}
# "Pas de traitement pour son diabète" takes the diabetes for granted.
- {means: affirm filler, terms: [son, sa, ses, du], needs: [<factor>], look: after, within: 1}
- means: stop
  terms: [mais, cependant, toutefois, néanmoins, pourtant, par contre, en revanche, bien que, même si, si bien que, si ce n'est, sauf, hormis, excepté, à part,
    mis à part, en dehors,
    à l'exception, outre, "(autre|autres) (que|qu)", alors que, tandis que, malgré, car, parce que, puisque, en raison, du fait, à cause, compte tenu,
    "(dans un|dans le|sur) (contexte|terrain)",
    secondaire à, donc, par ailleurs, admis, admise, hospitalisé, hospitalisée, adressé, adressée, transféré, transférée, consulte, consultait, consulté,
    consultant, se présente, "chez (un|une|ce|cette) (patient|patiente|homme|femme|sujet)"]
- {means: join=and, terms: [et, "&", ainsi que, ainsi qu]}
- {means: join=or, terms: [ou, et/ou]}
- means: filler
  terms: [le, la, les, l, de, d, du, des, au, aux, à, en, ne, n, "y", s, se, il, elle, ils, elles, son, sa, ses, leur, ce, cet, cette, que, qu, est, sont,
    était, étaient, été, être, serait, ont, avait, avoir, aurait, ayant, étant, aussi, également, très, assez, environ, env, approximativement, à peu près,
    "(près|plus|moins|autour|l'ordre|hauteur|raison) (de|d)", "à raison (de|d)", presque, jusqu'à,
    au moins, au plus, minimum, maximum, max, seulement, uniquement, juste, habituellement, généralement, en général, en moyenne, moyenne, total, totale,
    au total, entre, pendant, durant, sur, pour, par,
    consommation, consommations, conso, usage, utilisation, prise, intoxication, imprégnation, habitude, habitudes, statut, notion, estimé, estimée, estimés,
    évalué, évaluée, chiffré, chiffrée,
    quantifié, quantifiée, cumulé, cumulée, déclaré, déclarée, rapporté, rapportée, avouée, autre, autres, tout, toute, tous, toutes, x, complètement,
    totalement, définitivement, complet, définitif,
    puis, alors, comme, vivement, fortement, formellement, strictement, connu, connue, connus, significatif, significative, notable, chronique, chroniques,
    standard, standards, petit, petite, petits, petites,
    grand, grande, grands, grandes, léger, légère, modéré, modérée, sévère, régulier, régulière, essentiel, essentielle, de longue date, longtemps,
    "(de|) nombreuses", nombre, quantité, durée, combien,
    bien, mal, déjà, dernier, dernière, dernières, derniers, j'ai, depuis toujours, pdt, pr, "~", "<", ">", "≈"]
- means: ignore
  terms: ["(pas de|pas d|sans|aucun|aucune|absence de|absence d)
      (récidive|récidives|changement|modification|amélioration|aggravation|séquelle|séquelles|complication|complications|particularité|particularités|succès|effet)",
    non seulement, gram négatif, "(pas d|sans|aucune) (allergie|allergies)", "(avec|sans) (injection|contraste|produit de contraste)", "avec (ou|et) sans",
    histoire de la maladie, sans doute, "sans (traitement|suivi|retentissement|gravité|sel|sucre)",
    "non (significatif|significative|significatives|serré|serrée|serrées|daté|datée|soutenu|soutenue|soutenues|valvulaire|rotatoire|étiqueté*)",
    "non (injecté|injectée|proliférante|sévère|récent|obstructive|ischémique|spécifique)",
    "arrêt (cardiaque|cardio respiratoire|respiratoire|du transit|des matières)", "(mère|père) de (famille|_ enfants|_ enfant)",
    "(médecin|repas|réunion|réunions|fête|fêtes|vie|soutien|pension) de famille", en famille, "(origine|cause|étiologie) (inconnue|indéterminée|probable)",
    "sevrage (ventilatoire|de l'oxygène|en oxygène)", "(dure|pie) mère", "(sage|fausse) (femme|couche)", "(grossesse|marche|petits|quelques) pas"]
- means: holder=family
  terms: [mère, père, maman, papa, parent, parents, frère, frères, soeur, soeurs, sœur, sœurs, fratrie, "(son|ses|un|deux|leur|le) fils",
    "(sa|ses|leur|deux) (fille|filles)", "(sa|son ex|ex) femme",
    épouse, époux, mari, conjoint, conjointe, compagnon, compagne, concubin, concubine, partenaire, fiancé, fiancée, "(son|sa) (copain|copine|chum|blonde)",
    oncle, oncles, tante, tantes, cousin*, neveu, nièce,
    "(grand|grands|beau|belle|beaux) (père|mère|parents|parent|frère|soeur|sœur)", "(petit|petite) (fils|fille)", aïeul*, jumeau, jumelle, ses enfants,
    famille, apparenté*, "côté (maternel|paternel)",
    "(antécédent|antécédents|atcd|atcds|histoire|anamnèse|terrain|contexte|notion) (familial|familiale|familiaux|fam)", familiaux, hérédité, ATCDF]
- {means: holder=family, terms: [fils, fille, femme], needs: [":", décédé*, fume, fumeur], look: after, within: 1, unless: [<number>]}
- {means: holder=family, terms: [maternel, maternelle, paternel, paternelle], needs: [<factor>, <smoking>, <alcohol>], look: before, within: 2}
- {means: holder=other, terms: [ami, amie, amis, amies, colocataire*, coloc, voisin, voisine, voisins, collègue, collègues, donneur, donneuse, entourage,
    personne ne]}
- {means: holder=patient, terms: [patient, patiente, pt, pte, lui même, elle même, personnellement, personnel, personnels, perso, "quant à (lui|elle)",
    "mais (il|elle|lui) (ne|n)"]}
- {means: holder=patient, terms: [", (il|elle|lui) (ne|n)"], unless: ["en (prend|consomme|fume|boit|achète|veut)", y touche], look: after, within: 1}
- means: bystander=after
  terms: [avec, contrairement à, selon, d'après,
    "(accompagné|accompagnée|amené|amenée|aidé|aidée|entouré|entourée|retrouvé|retrouvée|trouvé|trouvée|adressé|adressée|rapporté|confirmé) (par|de|d)",
    "(vit|habite|réside|hébergé|hébergée|vivant|logé|logée|retour) chez",
    "(aux dires|en présence|auprès|à la demande|à charge|à côté|proche|éloigné|éloignée|séparé|séparée|divorcé|divorcée) (de|d|du|des)",
    "(s'occupe|aidant|aidante|aidant principal|aidante principale) (de|d|du)", "(depuis|après|suite au|à la suite du) (le|la|) (décès|mort|perte) (de|d|du)",
    "(naissance|départ|mariage|grossesse|insistance|pression|conseil|conseils|aide|insu|visite|domicile|maison|soutien) (de|d|du|des)"]
- {means: bystander=before, terms: [rapporte, signale, dit, déclare, décrit, précise, confirme, raconte, constate, remarque, pense, appelle, a appelé,
    a remarqué, a constaté, au chevet, en bonne santé]}
- {means: owner filler, terms: [qui, chez]}
- {means: owner filler, terms: [de, du, des], needs: [<holder=family>], look: after, within: 2}
- means: section=family
  terms: [famille, familiaux, "(antécédent|antécédents|atcd|atcds|histoire|anamnèse) (familial|familiale|familiaux|fam)", hérédité, ATCDF]
- means: section=history
  terms: [antécédent, antécédents, atcd, atcds, antcd,
    "(antécédents|atcd|atcds) (personnels|perso|) (médicaux|chirurgicaux|médico chirurgicaux|cardiovasculaires|)", personnels, médicaux, comorbidités,
    co morbidités, terrain, diagnostics secondaires, liste des problèmes]
- {means: section=history filler, terms: ["(facteur|facteurs) de (risque|risques) (cardio vasculaire*|cardiovasculaire*|cv|vasculaire*|)", fdr, fdrcv, frcv,
    fdr cv, frv]}
- means: section=social
  terms: ["(mode|habitudes|hygiène|conditions|style) de vie", mdv, hdv, habitus, habitudes, social, "(histoire|anamnèse|contexte|situation) (social|sociale)",
    toxiques, habitudes toxiques, addictions, intoxications, consommations, assuétudes]
- means: section=advice
  terms: [plan, conduite à tenir, cat, recommandations, conseils, consignes, "consignes de sortie", "(règles|mesures) hygiéno diététiques", rhd,
    éducation thérapeutique, objectifs, propositions, préconisations]
- {means: section=negated, terms: [signes négatifs]}
- {means: section=possible, terms: ["(diagnostic|diagnostics) (différentiel|différentiels)", "hypothèses (diagnostiques|)", ddx]}
- {means: section=skipped, terms: ["effets (secondaires|indésirables)", contre indications, mises en garde, "signes d'(alerte|alarme)"]}
- {means: cue=negated scope=backward reach=list, terms: ["(saisi*|noté*|mentionné*|inscrit*|codé*|enregistré*|figure|figurait) (par erreur|à tort)", "(est|était) (une erreur|erroné|erronée)"], needs: [<factor>], look: before, within: 12}
- {means: ignore, terms: ["(ancienneté|début|durée|cause|origine|étiologie|type|date) (inconnu*|indéterminé*)", "(jusque là|jusqu'alors|jusqu'ici) (inconnu*|méconnu*)"], needs: [<factor>], within: 4}
# A condition that is not treated, or does not recur, exists.
- {means: stop, terms: ["(ne|n) (traite|soigne|contrôle) (pas|plus)"], needs: [<factor>], unless: [<smoking>, <alcohol>], within: 4}
# General statements, and the names of institutions.
- {means: section=history, terms: ["(facteur|facteurs) de risque (d|de l) (avc|infarctus)"]}
- {means: cue=hypothetical reach=list, terms: ["facteurs de risque (d'avc|de l'avc|) (sont|comprennent|incluent)"], unless: [<holder=patient>, ses], look: before}
- {means: cue=hypothetical reach=list, terms: ["facteurs de risque (que|sur lesquels) (vous|l'on|on) (pouvez|peut)"]}
- {means: cue=hypothetical scope=backward reach=list, terms: [augmente, augmentent, multiplie, multiplient, double, doublent, majore, majorent], needs: [le risque], look: after, within: 1}
- {means: cue=hypothetical reach=list, terms: ["(les|aux|chez les) (patients|personnes|sujets) (atteints de|atteintes de|souffrant de|ayant|)", "si vous (avez|êtes|souffrez)"], needs: [<factor>], look: after, within: 12}
- {means: cue=hypothetical scope=backward reach=list, terms: ["(est|sont) (la|les|le) (principale|principales|principal|principaux|première) (cause|causes|facteur|facteurs)", "(survient|se produit) (quand|lorsque)"], needs: [<factor>], look: before}
- {means: cue=unknown reach=list, terms: [pôle, "(centre|institut) (de|du|d)"], needs: [<factor>], look: after, within: 1}
- {means: holder=patient, terms: [cas index, probant], needs: [":"], look: after, within: 1}
- means: section=assessment
  terms: [conclusion, synthèse, diagnostic, diagnostics, impression]
- means: section=other
  terms: [hdm, hma, anamnèse, anamnèse actuelle, motif, "motif (de consultation|d'hospitalisation|d'admission)", raison de consultation, examen, examen (clinique|physique),
    status, traitement, traitements, médication, allergies, biologie, imagerie, évolution, résultats, discussion]
- {means: cue=negated reach=list, terms: ["en l'absence (de|d)"]}
- {means: cue=negated, terms: ["(s'abstient|s'abstenait) (de|d)", "(déclarait|disait|affirmait) ne pas (consommer|prendre)", écartait, éliminait, excluait,
    "(négatif|négative) en ce qui concerne"]}
- {means: cue=negated scope=backward, terms: [nn, par la négative, "ne (fait|font) (_|_ _|) pas partie de ses habitudes"]}
- {means: cue=never, terms: [jms, "(n'avait|n'a) de sa vie", "jamais (allumé|goûté)"]}
- {means: cue=hypothetical reach=list, terms: ["ne pas (fumer|boire) ni"], unless: [dit, déclare, affirme, déclarait], look: before, within: 2}
- {means: cue=hypothetical scope=backward reach=list, terms: ["sont (les principaux|des) facteurs de risque"]}
- {means: cue=unknown scope=backward reach=word, terms: ["(actif|active) ou (sevré|sevrée|non) ?"]}
- {means: cue=past scope=both, terms: [de jeunesse, dans le temps, "jusqu'à la (trentaine|quarantaine|cinquantaine|soixantaine|retraite)"]}
- {means: cue=past, terms: ["a (expérimenté|testé|essayé)"], needs: [<smoking>], look: after, within: 2}
- means: cue=stopped
  terms: [lâché, délaissé, troqué, renoncer, "tiré un trait", tourné le dos, "(libéré|libérée|débarrassé|débarrassée)", "plus (une seule|un seul|une goutte)", mis fin, décroché]
  needs: [<smoking>, <alcohol>, <beverage>]
  look: after
  within: 3
- {means: cue=stopped reach=list scope=both, terms: ["(dont|auxquelles|auquel|à laquelle) (il|elle) (a mis fin|a renoncé|s'est défait|s'est défaite|s'était défait|s'était défaite)"]}
- {means: cue=current reach=list, terms: [replongé]}
- {means: cue=attempt, terms: ["jusqu'au (matin|jour|moment) de (son|l) (admission|hospitalisation|entrée)"]}
- {means: affirm, terms: [reconnaître, admettre, avouer]}
- {means: filler, terms: [cela, ça, côté]}
- {means: holder=other, terms: [auxiliaire de vie, aide à domicile, aide ménagère], needs: [fume, fumait, fumeuse, fumeur, boit], look: after, within: 1}
- {means: filler, terms: [au rythme]}
# The ordinary words of a social history, which say nothing of their own.
- means: filler
  terms: [me, m, nous, on, c, c'est, lui, dit, disait, affirme, affirmait, assure, indique, indiquait, mentionne, mentionnait, explique, confie, déclarait, rapportait, signalait, relate,
    notait, noté, notée, notés, relevait, relevé, relevée, signalé, signalée, mentionné, mentionnée, semble, semble t il, apparemment, a priori, selon ses dires,
    "(selon|d'après) (lui|elle)", effectivement, vraiment, réellement, absolument, malheureusement, heureusement, enfin, finalement, ensuite, quasiment, pratiquement, quasi, plutôt,
    surtout, essentiellement, principalement, exclusivement, notamment, simplement, globalement, grosso modo, en gros, en tout, volontiers, spontanément, progressivement, brutalement,
    nettement, entièrement, définitive, complète, du jour au lendemain, pour de bon, d'un coup, avec succès, tant, concernant, "quant (à|au|aux)", "(au|) niveau", question,
    "(en ce qui concerne|pour ce qui est|en matière|s'agissant|en termes|sur le plan|point de vue|vis à vis)", moindre, quelconque, "(forme|sorte) (de|d)", "l'équivalent de",
    bon, bonne, bons, bonnes, seul, seule, simple, habituel, habituelle, moyen, approximatif, approximative, estimation, antérieurement à, "(réussi|parvenu|parvenue) à", fini par,
    "(remonte|remontant|remontait) à", "(date|datant|datait) (de|d)", quand même, tout de même, pour le moment, pour l'instant]
- {means: filler, terms: [déclare, rapporte, signale, décrit, précise, raconte], needs: [<smoking>, <alcohol>, <beverage>], within: 10}
- means: affirm
  terms: [aime, apprécie, affectionne, "s'(accorde|autorise|offre|envoie|enfile)", se permet, se sert, sirote, déguste, savoure, descend, écluse, siffle, carbure, tourne à, partage, grille, roule, allume,
    "(se limite|se contente) (à|de|d)", "(trempe|tremper) (les|ses) lèvres", "(penchant|faible|goût) pour", amatrice, adepte, friand, friande, "(se passer|se défaire) (de|d|du)",
    "(s'adonne|s'adonnait) (à|au)", ingère, absorbe, invétéré, invétérée, avouait, admettait, reconnaissait, confesse, concède]
  needs: [<smoking>, <alcohol>, <beverage>]
  within: 6
- {means: affirm, terms: [prend, prenait, utilise], needs: [<beverage>, <unit=drink>], look: after, within: 3}
- {means: affirm, terms: ["(seul|unique|principal|comme|pour) (facteur|facteurs) de risque (cardiovasculaire*|cardio vasculaire*|vasculaire*|)"], needs: [<smoking>], look: after, within: 3}
- means: cue=stopped
  terms: ["mis (un terme|un point final)", "dit (adieu|au revoir|stop)", "fait une croix", banni, bannie, supprimé, éliminé de sa vie, laissé tomber, largué, "en (a|avoir) fini avec",
    "(défait|défaite|affranchi|affranchie|sorti|sortie|guéri|guérie|désintoxiqué|désintoxiquée) (de|d|du)", "(ne|) plus (avoir|) (touché|toucher|consommer|consommé|prendre|pris|allumé)",
    "(cessa|arrêta|abandonna|renonça)", suspendu, "(rompu|terminé) avec", "(n'a|n'avait) plus jamais (touché|consommé|pris|allumé)"]
  needs: [<smoking>, <alcohol>, <beverage>, boire, boisson]
  look: after
  within: 4
- means: cue=stopped reach=list scope=both
  terms: ["c'est (fini|terminé|du passé|de l'histoire ancienne|derrière lui|derrière elle)", "n'en (prend|consomme|fume|achète|veut) plus", "n'y (touche|a) plus (touché|)", "(lointain|mauvais|vieux) souvenir",
    "appartient au passé", "plus (maintenant|actuellement|aujourd'hui|à présent)", "(a|ont) (tout|complètement) (stoppé|cessé|lâché)", "a (décroché|raccroché)", "en (prend|consomme|fume|achète) plus (depuis|du tout)",
    a écrasé en]
  needs: [<smoking>, <alcohol>, <beverage>]
  within: 20
- {means: cue=stopped scope=backward reach=word, terms: [fini, finie, terminé, terminée, abandonnée, suspendue, banni, supprimé, arêté, arrété, sevr], needs: [<smoking>, <alcohol>], look: before, within: 2}
- means: cue=attempt
  terms: ["(n'arrive|ne parvient|ne peut|n'arrivait) (pas|toujours pas|) (à|) (se passer|se défaire|décrocher|lâcher) (de|d|du|)", "(sans succès|en vain|sans y parvenir|sans y arriver)",
    levé le pied, en décroissance, "(poursuivre|poursuit) (la|sa) (diminution|réduction)", "(ancien|ancienne) et toujours (actif|active)"]
  needs: [<smoking>, <alcohol>, <beverage>]
  unless: [puis, <status=former>, arrêté, cessé, sevré]
  within: 8
- {means: cue=current reach=list, terms: ["(remis|remise) (à|au)", retombé, retombée, recraqué, rechutes], needs: [<smoking>, <alcohol>, <beverage>], look: after, within: 2}
- {means: cue=current scope=both reach=word, terms: [tjs, tjrs, tjr, act, actuellemt, en cours, maintenue, ininterrompu, ininterrompue], needs: [<smoking>, <alcohol>], unless: [<cue=stopped>, sevrage, arrêt], within: 2}
- means: cue=past scope=both
  terms: ["(à|pendant|durant|dans) (l|son) adolescence", "(à|pendant) (l'armée|la fac|l'université)", "(lors de|au cours de|au temps de) (ses études|sa jeunesse|son service)", "(quand|lorsqu) (il|elle) était (étudiant|étudiante|ado|militaire)",
    il y a (longtemps|des années|très longtemps|bien longtemps), naguère, "(à|pendant) une (époque|période)", "dans (ses jeunes années|une autre vie)"]
  needs: [<smoking>, <alcohol>, <beverage>, buvait, bu]
  unless: [commencé, débuté, débutée, début, depuis]
  within: 8
- {means: cue=hypothetical reach=list, terms: [ne pas, ne plus], needs: ["(fumer|boire) _ (h|heures|jours) (avant|après)", "(fumer|boire) (avant|après|pendant)"], look: after, within: 1}
- {means: cue=negated scope=backward, terms: [aucunement, nullement, inexistant, inexistante, "(non|pas) (rapporté|rapportée|rapportés|signalé|signalée|noté|notée|déclaré|déclarée)",
    "n'en (prend|consomme|fume|prenait|consommait) (pas|aucun|aucune)", "n'y touche pas", très peu pour (lui|elle)], needs: [<smoking>, <alcohol>], look: before, within: 8}
- {means: bystander=after, terms: ["(en cachette|à l'insu|en compagnie|au grand dam) (de|d|du|des)", devant, "(grâce|promis) à"]}
- {means: bystander=before, terms: [nous apprend, nous dit, nous informe, affirme, indique, mentionne, explique, assure, se plaint qu, trouve qu]}
# Other entries in a list of history, which say nothing of the habit beside them.
- means: filler
  terms: [bpco, asthme, emphysème, saos, sas, rgo, ulcère, goutte, dépression, anxiété, stress, sédentarité, sédentaire, surpoids, âge, "sexe (masculin|)", ménopause, contraception, pilule,
    hypothyroïdie, arthrose, épilepsie, migraine, migraines, cirrhose, pancréatite, irc, hbp, appendicectomie, cholécystectomie, tuberculose, vih, vhc, vhb, précarité, dénutrition, pth, ptg]
  needs: ["(tabac|alcool|OH) ,"]
  look: before
  within: 5
- {means: cue=stopped reach=list, terms: ["(ne|n) (consomme|prend|touche) plus ni", "(cessé|arrêté|stoppé) toute (consommation|intoxication) ,"]}
- {means: cue=attempt, terms: ["(ne s'est|n'a|n'avait) (jamais|pas|toujours pas) (vraiment|réussi à|pu|voulu|) (arrêté|arrêtée|arrêter|cessé|stoppé)"], needs: [<smoking>, <alcohol>], within: 15}
- means: affirm
  terms: [minimise, minimisée, minimisé, "ne (refuse|dédaigne) (jamais|pas)", ne crache pas sur, ne dit (jamais|pas) non, bon vivant, accompagne, arrose, "fait usage (de|d|du)", "(un|deux) (doigt|doigts|fond) de", une larme de]
  needs: [<smoking>, <alcohol>, <beverage>, porto]
  within: 4
- {means: cue=negated scope=backward, terms: ["ne pas en (consommer|prendre|boire|fumer)", "ne pas y toucher"]}
- {means: cue=never scope=backward, terms: ["(ne jamais|n'en avoir jamais|n'y avoir jamais) (en avoir|y avoir|) (consommé|pris|touché)"]}
- {means: cue=negated reach=list, terms: ["aucun des facteurs de risque (habituels|classiques|connus|)"]}
- {means: cue=hypothetical, terms: [déconseillons, déconseille, interdisons, proscrivons, "(pensez|veillez|essayez|tâchez) (à|de|d)", arrêtez, cessez, réduisez, diminuez]}
- means: cue=hypothetical scope=backward reach=list
  terms: [favorise, favorisent, "(aggrave|aggravent|augmente|augmentent|majore|majorent|multiplie|multiplient) (le|les|ce|ces) (risque|risques)", "(nuit|nuisent) à la santé",
    "(est|sont|reste|restent|constitue|constituent|représente|représentent) (la|les|le|une) (principale|principales|principaux|première|premier) (cause|causes|facteur|facteurs)"]
  needs: ["le tabac", "l'alcool", "le tabagisme", "l'alcoolisme"]
  look: before
  within: 5
- {means: cue=stopped link=since reach=list scope=backward, terms: [plus depuis], needs: [":", ",", mais], look: before, within: 1}
- {means: cue=attempt, terms: ["(décidé|décide) (de|d)"], needs: [prochain, prochaine, bientôt, demain], look: after, within: 7}
- {means: cue=attempt, terms: ["(a|avoir) (diminué|réduit|baissé|freiné|ralenti)"], needs: [<smoking>, <alcohol>, <beverage>], unless: [puis, arrêté, cessé, sevré], look: after, within: 4}
# A finding that is reported starts a clause of its own, which no earlier denial reaches.
- means: stop filler
  terms: ["(on|il|elle) (note|notait|relève|relevait|retrouve|retrouvait|indique|indiquait|mentionne|mentionnait|rapportait|signalait|déclarait|confie|relate)"]
  needs: [",", et]
  look: before
  within: 1
- {means: filler, terms: ["on (note|relève)"]}

# Ellipsis, and a stop that is only a day old
- {means: echo filler, terms: [idem, "(pareil|de même|même chose) pour"]}
- {means: echo holder=patient cue=negated, terms: ["(lui|elle) (non|pas)", "pas (lui|elle)"], needs: [<end>]}
- {means: echo holder=patient cue=never, terms: ["(lui|elle) jamais"], needs: [<end>]}
- {means: echo holder=patient affirm, terms: ["(lui|elle) aussi"], needs: [<end>]}
- {means: time=1 count=1 link=ago, terms: [hier], needs: [<cue=stopped>], within: 3}
- {means: holder=family, terms: [fils, fille], needs: [", _ ans :", ":"], look: after, within: 1}
# A possessive, a recurrence or a point in time presupposes the condition, so no earlier cue reaches it.
- {means: stop filler, terms: [son, sa, mon, ma, un nouvel, un autre, un second, "(depuis|après) (l|le|la|un|son|sa)", "(traitement|anticoagulation|rien) pour (l|le|la|son|sa)"], needs: [<factor>], look: after, within: 1}
- {means: cue=historical reach=word, terms: ["(pas de|sans|aucune|risque de) récidive (de|d)"], needs: [<factor>], look: after, within: 2}
- {means: cue=possible, terms: ["pour détecter", "détection (de|d)", "rien n'évoque"], needs: [<factor>], look: after, within: 3}
- {means: holder=other, terms: [patron, patronne, chef, receveur, receveuse], needs: [mon, ma, son, sa, le, la], look: before, within: 1}
- {means: holder=family, terms: ["dans (la|sa) famille", "(du|) côté (maternel|paternel)"]}
# Retractions, and phrases that only resemble a cue.
- {means: cue=negated scope=backward reach=list, terms: ["(concerne|concernait|appartient à) (un|une) autre (patient|patiente)", "(est|) à (supprimer|ignorer)"], needs: [<factor>], look: before, within: 12}
- {means: cue=negated, terms: ["ne pas tenir compte (de|du|d)"], needs: [<factor>], look: after, within: 6}
- {means: stop holder=patient, terms: ["chez (un|une|ce|cette) (patient|patiente)"], needs: [<factor>], unless: [<cue=negated>], look: after, within: 2}
- {means: holder=family owner, terms: ["dans (la|sa|votre) famille"], needs: [<factor>], look: before, within: 2}
- {means: stop, terms: ["risque de (chute|chutes)"], needs: [<factor=dizziness>], unless: [<cue=hypothetical>], look: after, within: 6}
# Dictated punctuation that was transcribed as words.
- {means: stop, terms: ["(point|) à la ligne", nouveau paragraphe]}
- {means: stop, terms: [point], needs: [virgule, à la ligne, deux points], within: 30}
# A heading with the name of a trial or a treatment beside it.
- {means: section=skipped, terms: ["critères (d'exclusion|de non inclusion)"], unless: [vérifiés, revus], within: 1}
- {means: cue=negated reach=list, terms: ["ne (rapporte|signale|présente) pas"], needs: [<end>]}
# The name of a unit ends before the reason for a visit to it.
- {means: stop, terms: [pour, avec, après], needs: [pôle, "(centre|institut) (de|du|d)"], look: before, within: 4}
# A condition as a topic, as a warning, or as an entry that was withdrawn.
- {means: cue=hypothetical reach=list, terms: ["(émission|reportage|article|conférence|vidéo) sur", "reconsulter (en urgence|rapidement|) devant", "(tabac|alcool|tabagisme) est responsable"], needs: [<factor>], unless: [son, sa, ses], look: after, within: 4}
- {means: cue=negated scope=backward, terms: [par erreur, à tort], needs: [<factor>], look: before, within: 1}
# The conditions that bar anyone from a job or a programme.
- {means: cue=hypothetical reach=list, terms: ["(causes|critères) d'inaptitude", sont incompatibles avec]}
# In text with no punctuation, this heading ends the scope of a cue.
- {means: stop, terms: [conclusion], unless: [pas de, sans, la], look: before, within: 1}
# Grandparents.
- {means: holder=family, terms: [GMM, GMP, GPM, GPP]}
