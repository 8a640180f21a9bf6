# The labels and closed answers of forms. These terms apply only there, and never in prose.
- means: affirm
  terms: [oui, "O", vrai, "true", positif, positive, présent, présente, ouais]
- means: cue=negated
  terms: [non, "N", faux, "false", aucun, aucune, néant, nie, négatif, négative, absent, absente, pas du tout, rien]
- means: cue=never
  terms: [jamais, "non (,|) jamais", "(n'a|n'ai|) jamais (consommé|essayé|utilisé|touché)"]
- means: cue=past
  terms: [ex, ancien, ancienne, anciennement, antérieur, antérieure, passé, passée, "(par|dans) le passé", autrefois, "plus (maintenant|actuellement)", fini, résolu]
- {means: cue=past, terms: [sevré, sevrée, arrêté, stoppé], needs: [<end>]}
- means: cue=current
  terms: [actuel, actuelle, actuellement, actif, active]
- means: cue=unknown
  terms: ["null", inconnu, inconnue, n/a, na, nr, nsp, nd, nc, sans objet, "(non|pas|jamais) (applicable|renseigné*|évalu*|documenté*|demandé*|précisé*|réalisé*|fait|faite|abordé*|disponible|recueilli*|connu*|inscrit* au dossier|au dossier)", "ne (sait|sais) pas",
    "(pas de|sans|aucune) (réponse|donnée|données|information)", "(refus|refuse) de répondre", "ne souhaite pas répondre", "à (faire|préciser|compléter|évaluer|renseigner)", en attente, différé*, "(oui|o) (/|ou|) (non|n)"]

- means: field=status
  terms: [statut, état, situation, consommation, conso, usage, utilisation, utilisateur, utilisatrice, consommateur, consommatrice, habitude, habitudes, niveau]
- means: field=lifetime
  terms: [déjà, "(au cours de|dans|de) (votre|sa|ta|la) vie", "(au moins|plus de|) 100", "ou avez vous (déjà|) (fumé|bu|été)"]
- means: field=recent
  terms: ["(au cours des|dans les|ces|durant les|pendant les|sur les|depuis) (_|) (derniers|dernières) (mois|jours|années|semaines|heures)", "(au cours de|dans|durant) (l'année|la dernière année) (écoulée|passée|)", "(au cours du|dans le|le) dernier mois"]
- means: field=amount
  terms: [combien, quantité, nombre, nb, nbre]
- means: field=occasion
  terms: ["(jour|journée) (de consommation|) (typique|ordinaire|type|habituel|habituelle|normal|normale)", "(par|/|en une|en une seule|en une même|lors d'une|lors d'une même) (occasion|fois|prise)", "(quand|lorsque|les jours où) vous buvez", "(quantité|consommation) (habituelle|typique)", ces jours là, nombre moyen de verres]
- means: field=maximum
  terms: [maximum, maximal, maximale, max]
- means: field=frequency
  terms: [fréquence, rythme, combien de fois, "(combien de|nombre de|) (jours|fois) (par|/) (semaine|sem|mois)"]
- means: field=binge
  terms: ["(4|5|6|quatre|cinq|six) (verres|consommations|unités|) (standard|standards|) (ou plus|et plus|ou davantage|+)", "(plus de|au moins|≥|>) (4|5|6|cinq|six) (verres|consommations)", binge, API, "(alcoolisation|alcoolisations) (ponctuelle*|massive*) (importante*|)"]
- means: field=duration
  terms: [années, "(combien d|nombre d|nb d) années", combien de temps, durée, ancienneté]
- means: field=quit
  terms: ["(date|année) (d|de|du|de l) (arrêt|sevrage|cessation|abandon|fin)", fin, "quand avez vous (arrêté|cessé)", "(durée|ancienneté) (du sevrage|de l'arrêt|d'abstinence)", "(temps|délai) depuis l'arrêt"]
- means: field=quit time=365
  terms: ["années (depuis l'arrêt|depuis le sevrage|de sevrage|d'abstinence|sans tabac|sans fumer)"]
- means: field=quit link=age
  terms: ["âge (à l|d|de l|au) (arrêt|sevrage)"]
- means: field=last_use
  terms: ["dernière (utilisation|tentative)", dernier usage]
- means: field=comment
  terms: [type, types, produit, produits, type de boisson, commentaire, commentaires, remarque, remarques, note, notes, détail, détails, précision, précisions, précisez, lesquels, si oui]
- {means: cue=negated, terms: ["non (détecté*|diagnostiqué*|retrouvé*|présent*)", "(pas d|aucun) antécédent*", exclu, exclue, écarté*]}
# Column headers in a table of conditions.
- {means: holder=family, terms: [famille, familial], needs: [<end>]}
- {means: holder=patient, terms: [moi, vous, "(moi|vous) même", receveur], needs: [<end>]}
- {means: field=other, terms: [chronique, contrôlé*, équilibré*, traité, ALD], needs: [<end>, "?"], within: 1}
- means: field=answer
  terms: [réponse, rép, R, valeur, résultat, patient, patiente, participant, participante, interprète, locuteur]
- means: field=score alcohol
  terms: [audit c, AUDIT]
- means: field=score
  terms: [score, points, interprétation]
- {means: field=item number=1, terms: ["(q|question|item) 1"]}
- {means: field=item number=2, terms: ["(q|question|item) 2"]}
- {means: field=item number=3, terms: ["(q|question|item) 3"]}
- means: field=other
  terms: ["(prêt|prête|motivé|motivée) (à|pour) (arrêter|cesser|l'arrêt)", "(souhaitez|voulez) vous arrêter", "(souhait|désir|tentatives) d'arrêt", motivation, conseil, conseils, éducation, intervention, orientation, diminuer, "âge (de|du|au) début",
    "(à la maison|au domicile|à domicile)", "quelqu'un", entourage, amis, première cigarette, réveil, fagerström, cage, deta, "(sanguin|urinaire)", risque, objectif, limite, règlement]
- means: filler
  terms: [vous, votre, vos, tu, as, avez, êtes, est, ce, il, elle, t, a, le, la, les, l, un, une, de, du, des, d, en, au, aux, par, pour, avec, et, ou, que, qu, quel, quelle, quels, consommez, consommé, prenez, pris, utilisez, utilisé, arrive,
    contenant, habituellement, généralement, en moyenne, standard, standards, total, repérage, dépistage, question, médecin, dr, infirmière]
- {means: alcohol, terms: [buvez, boire, bois, boit, bu, verre, verres, consommations]}
- means: field=correction
  terms: [addendum, additif, correction, correctif, rectificatif, rectification, erratum, erreur, erroné*, à tort]
# A degree of use.
- {means: affirm, terms: [léger, légère, faible, important, importante, élevé, élevée, dans les repères], needs: [<end>]}
- {means: cue=negated, terms: [absence, abstinent, abstinente], needs: [<end>]}
- {means: field=start, terms: ["(date de|année de|date du|) début"]}
# Whether a criterion is met
- {means: affirm, terms: [rempli, concerné, concernée], needs: [<end>]}
- {means: cue=negated, terms: ["(non|pas) (rempli|concerné|concernée)"], needs: [<end>]}
# A sentence that retracts the one before it.
- {means: field=correction echo, terms: ["(c'est|c'était|il s'agit d') une erreur", "(ceci|cela|c') est (inexact|faux)"], needs: [<end>]}
- {means: field=other, terms: ["autres (formes|types|produits) (de|du)"]}
- {means: field=other, terms: [cible, recommandation]}
- {means: field=last_use, terms: ["(dernier|dernière) (cigarette|verre|consommation)"]}
