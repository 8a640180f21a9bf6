# Headings that open a section. A term must be the whole label, apart from fillers, numbers and parentheses.
- means: section=family
  terms: ["(antécédents|atcd|atcds|histoire|anamnèse|contexte|historique) (médicaux|médicale|cardiovasculaires|) (familiaux|familiale|familial|héréditaires|hérédo familiaux|de la famille)", "arbre (généalogique|familial)", enquête familiale, "apparentés (au premier degré|)", "maladies (familiales|dans la famille|dans la parenté)", "(côté|branche) (maternel|maternelle|paternel|paternelle)"]
- means: section=history
  terms: ["(antécédents|atcd|atcds) (personnels|médicaux|chirurgicaux|cardiologiques|neurologiques|cardio vasculaires|médicaux et chirurgicaux|du patient|de la patiente)", "(principaux|autres) antécédents", "antécédents (notables|et comorbidités|et mode de vie)", "(histoire|historique) (médical|médicale) (antérieure|passée|)",
    "(problèmes|pathologies|maladies|affections) (actifs|actives|chroniques|de santé|en cours|associées|connues|résolus)", pathologies, "comorbidités actives", chirurgicaux, anamnèse personnelle, ald]
- means: section=social
  terms: ["(contexte|situation|anamnèse|histoire) (socio professionnel|socio professionnelle|professionnelle|psychosociale|de vie|familiale et sociale)", "habitudes (et mode de vie|de consommation)", "(conduites addictives|consommation de toxiques)", "mode de vie et (habitudes|facteurs de risque)", situation familiale]
- means: section=assessment
  terms: ["(diagnostic|diagnostics) (principal|principaux|associé|associés|retenu|retenus|final|de sortie|d'entrée|à l'admission|préopératoire|actifs)", conclusions, "(en|au) (conclusion|total|résumé)", ccl, "(impression|synthèse) (clinique|diagnostique|du séjour)", "(évaluation|analyse|conclusion) et (plan|conduite à tenir)", appréciation]
- means: section=advice
  terms: ["plan (de soins|de traitement|thérapeutique|de suivi)", "(conseils|consignes|recommandations) (de sortie|à la sortie|au patient|pratiques|générales|à domicile|de prévention)", projet thérapeutique, suites à donner, que faire, "(fiche|note) d'information (patient|)", attitude]
- means: section=negated
  terms: ["(antécédents|symptômes|diagnostics) (négatifs|niés|écartés|exclus|absents|éliminés)", négatifs pertinents,
    absents, absentes, non présents, non retrouvés, "(comorbidités|facteurs|facteurs de risque) (absentes|absents)"]
- means: section=possible
  terms: ["(diagnostic|diagnostics) (évoqué|évoqués|suspecté|suspectés|à éliminer|à exclure)", hypothèse diagnostique, à éliminer]
- means: section=skipped
  terms: ["(effets indésirables|effets secondaires|complications) (possibles|éventuels|éventuelles|potentielles)", "risques (de l'intervention|de l'examen|du geste|opératoires)", "(signes|symptômes) (d'alerte|) (de l'avc|d'un avc)", "quand (consulter|appeler le 15)", "(valeurs|intervalles) de référence"]
- means: section=other
  terms: ["histoire (de la maladie|actuelle|récente) (actuelle|)", "motif (de recours|de venue|d'entrée|de la demande|du transfert|de l'examen)", "(revue des|anamnèse par) systèmes", "examen (neurologique|à l'entrée|d'entrée|général)", constantes, "(examens|bilan) (complémentaires|paracliniques|biologique)",
    "évolution (dans le service|clinique)", "traitement (habituel|actuel|en cours|de sortie|à l'entrée|à domicile)", indication, renseignements cliniques, technique, addendum, "(médecine|médecin) de famille"]
- {means: filler, terms: [principaux, autres, notables, pertinents, vos, suite, du patient]}
# The status of an entry in a problem list or of a whole list, and the labels of such a field.
- {means: cue=negated, terms: [écarté*, exclu, exclue, éliminé*, infirmé*, réfuté*, "(saisi|saisie|codé|) par erreur", erroné*, "non (confirmé*|retenu*)"]}
- {means: cue=possible, terms: [suspecté*, suspicion, provisoire, à confirmer, à éliminer, probable, possible]}
- {means: cue=negated, terms: ["non (retrouvé*|présent*)", nié, niés, niées, "(tous|toutes) négati*", "(répond|répondu|coché) (\"|'|«|) non"]}
- {means: cue=possible, terms: ["(non|pas) (écarté*|éliminé*|exclu*)"]}
- {means: field=status, terms: [statut, état, confirmation, vérification, certitude]}
# The end of a lower bound in a reference range.
- {means: link=range, terms: ["(ou|et) plus"]}
# Criteria, scales and titles, which describe no patient.
- means: section=skipped
  terms: ["contre indications (absolues|relatives)", abréviations, glossaire, légende, "(fiches|documents|brochures|livrets) (remis|remises)", "(zone|zones) (thérapeutique*|cible*)", valeurs usuelles,
    "critères (diagnostiques|de quantification|nascet)", "(classification|gradation) (des sténoses|de l'imc)", "(groupes|populations|personnes) (à risque|prioritaires)"]
# A quoted record, and the clauses that retract its entry.
- means: field=record
  terms: [dossier*, courrier*, lettre, "compte rendu", "liste des problèmes", mentionn*, figure, figurent, indique*, noté*, inscrit*]
- means: echo
  terms: ["(n'en a|n'en avait|ne l'a|ne l'avait) (jamais|pas) (eu|eue|fait|souffert|présenté)", "n'en (a|souffre) pas", "(nie|conteste|dément) (ce diagnostic|cet antécédent|en avoir eu|en avoir fait|en avoir souffert)", "(le|la) (nie|conteste|dément)",
    "(ce qui|ceci|cela|c') est (inexact|faux|erroné|incorrect|une erreur)", "ce qui n'est pas (le cas|exact)"]
  needs: [<end>]
# The name of a table's column of relatives, and the words of a handout's title.
- {means: field=kinship, terms: [lien, parenté, apparenté, qui]}
- means: field=handout
  terms: ["(à propos|au sujet) (de|du|des|d) (votre|)", "(mieux|) comprendre (votre|)", "qu'est ce (que|qu)", "(tout|en) savoir (plus|) sur", "ce qu'il faut savoir (sur|)"]
# A denial of one of these, in the comment on a problem, does not deny the problem.
- means: field=symptom
  terms: [angor, douleur*, palpitations, œdème*, oedème*, dyspnée, orthopnée, surcharge, claudication, déficit, séquelle*, hypoglycémie*, neuropathie, rétinopathie, saignement*, myalgie*, céphalée*, complication*, décompensation, récidive, changement*, modification*]
