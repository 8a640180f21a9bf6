# Words that suggest a general statement (`cue=hypothetical`) or one about the patient (`affirm`). They decide nothing:
# they only change how far the model is trusted when it reads a condition as general or as a risk.
- means: cue=hypothetical
  terms: [vous, votre, vos, notre, nos, peut, peuvent, pourrai*, si, doit, doivent, en cas, personnes, patients, adultes, ceux, tous, chacun, femmes, hommes, diabétiques, hypertendus, fumeurs, population, chez le,
    risque, risques, probabilité, taux, rare, rares, rarement, exceptionnel*, fréquent, fréquents, fréquentes, souvent, parfois, généralement, plupart, nombreux, "(un|une) _ sur", possibles,
    complication*, "effet* (indésirable*|secondaire*)", décès, mort, contre indi*, prudence, précaution*, alerte, consentement, comprends, expliqu*, informé*,
    cause, causes, provoque, provoquent, entraîne, entraînent, lié, liés, augmente, augmentent, favorise*, réduit, prévien*, préven*, protèg*, évit*, dépistage, abîme*, signifie, appelle, défini*, exemple*, ex, comprennent, comprend, notamment, tels que,
    critère*, référence*, normes, seuil*, catégories, classification, légende, lexique, glossaire, échelle, barème, points, point, recommandations, protocole, exclusion, inclusion, essai*, modèle, cochez,
    éducati*, brochure*, livret*, notice, fiche, dépliant*, information*, conseils, saviez, "qu'est ce", pourquoi, comment, appelez, consultez, si besoin,
    centre, institut, programme, filière, association, fondation, atelier*, mondiale, www, internet, forum,
    abréviation*, standard, consignes, rappel, ultérieur, expose, droit,
    "facteurs de risque (de|d|modifiables)", "(et|ou) plus", "(est|sont) (calculé*|mesuré*)"]
- means: affirm
  terms: [patient, patiente, connu, connue, diagnostiqué*, admis, admise, hospitalisé*, présente, présenté, adressé*, depuis, stable, a révélé, a montré, atcd, antécédent*,
    "(ce|cette) (patient|patiente)", je vous, votre patient*, "facteurs de risque (cardiovasculaire*|cardio vasculaire*|vasculaire*)"]
# Neutral phrases that contain one of those words.
- {means: filler, terms: [facteurs de risque, centre hospitalier, le point]}
# Words that presuppose the condition after them.
- {means: owner affirm, terms: [son, sa, ses, mon, ma]}
- means: owner
  terms: ["en raison (de|d|du|des)", "du fait (de|d|du)", "compte tenu (de|d|du)", secondaire à, "(un|) nouvel", "récidive (de|d)", "séquelles (de|d)", "(hospitalisé*|adressé*|suivi*|consulte|consultation|vu|vue) pour"]
# A letter may state the diagnosis to the patient.
- {means: owner affirm, terms: ["vous avez (été hospitalisé*|été admis*|présenté|fait|eu)", "nous avons (découvert|trouvé|diagnostiqué)", votre diagnostic], unless: [si, déjà], within: 3}
# A risk of falls is assessed for one patient.
- {means: affirm, terms: ["risque de (chute|chutes)"]}
- {means: cue=hypothetical, terms: [principaux, principales]}
# A copula with an indefinite article suggests a definition, unless its subject is the patient.
- {means: cue=hypothetical, terms: ["est (un|une)"]}
- {means: filler, terms: ["(patient|patiente) est (un|une)"]}
# The bound of a reference range.
- {means: link=range, needs: [<number>], within: 2, terms: ["(et|ou) plus", "(moins|plus) de", "(inférieur*|supérieur*) à"]}
- {means: cue=hypothetical, terms: [objectifs, cibles, fax, télécopie, surveiller, alerter, "pour (100|1000|mille)"]}
- {means: cue=hypothetical, terms: [reportage, émission, article, bénévole, "signes d'alerte"]}
- {means: affirm, terms: ["aujourd'hui", ce jour, "(cette|ce|cet) (semaine|mois|année|hiver)", "(bien|mal) (contrôlé*|équilibré*)", inchangé*, "s'est (aggravé*|amélioré*)", "à l'objectif"]}
# Several grades in one passage are a scale.
- {means: link=range, terms: ["(asa|cad rads|killip) (i|ii|iii|iv|1|2|3|4)"]}
