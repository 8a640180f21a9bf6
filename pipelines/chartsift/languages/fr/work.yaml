- means: work
  terms: [travail, travaux, travaill*, emploi, emplois, employé*, employeur*, métier, métiers, profession*, carrière, poste de, boulot, job, exerce, exerçait,
    exerçant, exercé, occupation, embauch*, fonctionnaire,
    de formation, reconversion, reconverti*, "(tient|tenait|gère|gérait|dirige|dirigeait) (un|une|son|sa)", entreprise, usine, chantier*, atelier, bâtiment,
    btp, exploitation agricole, à la ferme, dans les mines,
    militaire, armée, vétéran, ancien combattant, "(mi|plein) temps", "temps (partiel|plein)", bénévol*, volontariat, loisir, loisirs, hobby, hobbies,
    passe temps, "(pratique|pratiquait|pratiquant) (le|la|l|du|de|un|une)",
    "(joue|jouait) (au|du|de|à)", joueur, joueuse, sport, sports, sportif, sportive, athlète, football*, rugby*, basket*, handball*, tennis, hockey*, natation,
    cyclis*, course à pied, jogging, randonn*, musculation,
    judo*, boxe*, danse, ski, golf, équitation, plongée, yoga, jardinage, jardine, bricol*, chasseur, "(la|de) (chasse|pêche)"]
- {means: employment=employed, terms: [salarié, salariée, en activité, en poste, cdi, cdd, intérim, intérimaire,
    "travaille à (temps plein|temps partiel|mi temps|plein temps)"]}
- means: employment=self_employed
  terms: ["à (son|leur) (propre|) compte", "(auto|micro) entrepreneu*", "(travailleur|travailleuse) (indépendant*|autonome)", freelance, free lance,
    en libéral, profession libérale, sa propre entreprise]
- means: employment=unemployed
  terms: [chômage, chômeur, chômeuse, "sans (emploi|travail|profession|activité professionnelle)",
    "(demandeur|demandeuse|recherche|perte) (d|d'un|de son) emploi", licencié, licenciée, licenciement,
    "ne (travaille|travaillait) (pas|plus)", "perdu son (emploi|travail|poste)", RSA, RMI, CPAS, pôle emploi, france travail, "(aide|assistance) sociale",
    assurance emploi, "(pas d|aucune) activité professionnelle"]
- {means: employment=retired, terms: [retraité, retraitée, retraités, "(à la|en) retraite", préretrait*, pré retrait*, pensionné*, prépension*, rentier,
    rentière, rente avs]}
- means: employment=student
  terms: [étudiant*, écolier, écolière, collégien*, lycéen*, gymnasien*, cégépien*, "(un|une) élève", "élève (en|de|au)", scolarisé*, scolarité, apprenti,
    apprentie, stagiaire, doctorant*, "(fait|poursuit|suit) des études", aux études,
    "(au|en) (lycée|collège|cégep|terminale|maternelle|bts|master|licence|alternance|apprentissage|cm1|cm2|ce1|ce2)", "à (l'université|la fac|l'école)",
    en classe de]
- means: employment=sick_leave
  terms: ["(arrêt|arrêts) (de travail|maladie|de maladie)", "congé (de|) (longue|) (maladie|durée)", incapacité de travail, mi temps thérapeutique,
    accident (du|de) travail, ITT, CNESST, CSST, SUVA]
- means: employment=disabled
  terms: [invalidité, invalide, AAH, RQTH, rente AI, "(travailleur|travailleuse|adulte) handicapé*", inapte, inaptitude, ESAT]
- {means: employment=homemaker, terms: ["(femme|mère|père|homme) au foyer", au foyer, ménagère, "(mère|femme) à la maison", congé parental]}
- {means: employment=carer, terms: ["(aidant|aidante) (familial*|principal*|naturel*)", "proche (aidant|aidante)"]}
- {means: employment=homeless, terms: [sdf, "sans (domicile|abri|logis)", "(vit|vivant|dort) (dans|à) la rue", itinérance]}
- {means: employment=institutionalized, terms: [incarcéré*, incarcération, détenu, détenue, prisonnier, prisonnière, "en (prison|détention)", maison d'arrêt]}
- {means: ignore, terms: ["travail (respiratoire|ventilatoire|obstétrical|spontané|prématuré)", "(salle|début|déclenchement) (de|du) travail",
    "(ce|notre) travail", "(mode d|précautions d) emploi"]}
- {means: ignore work, terms: [journalier], needs: [<unit>, <substance>, traitement, apport, suivi], look: before, within: 2}
- {means: ignore work, terms: [facteur], needs: [statut, risque, valeur, résultat, présent], look: after, within: 3}
