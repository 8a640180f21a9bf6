regions: FR, BE, CH, CA
months: [janvier janv jan, février févr fév, mars, avril avr, mai, juin, juillet juil, août, septembre sept, octobre oct, novembre nov, décembre déc]
titles: dr, dre, docteur, pr, professeur, mr, mme, mlle, monsieur, madame, mademoiselle
name_labels: nom, prénom, prénoms, nom de naissance, nom d'usage, patient, patiente, médecin, médecin traitant, interne, opérateur, signé, signé par, validé par, personne de confiance, personne à prévenir
name_particles: de, du, des, le, la, van, von, der, den, ben, el, saint, sainte, d
id_labels: >
  ipp, nda, nir, nip, iep, ins, sécurité sociale, sécu, ss, dossier, séjour, visite, rpps, adeli, finess, inami, niss,
  avs, ramq, nam, matricule, mutuelle, adhérent, contrat, passeport, immatriculation, série, identifiant, immatriculé,
  immatriculée, plaque, carte vitale, assuré, nas, permis, sinistre, siret, séj, prélèvement n, examen n, iban
contact_labels: >
  tél, téléphone, portable, mobile, fax, télécopie, poste, bip, dect, gsm, joignable, numéro vert, téléavertisseur,
  cellulaire
postcode_labels: code postal, cp, bp
address_labels: adresse, ville, commune, lieu de naissance
streets: >
  rue, avenue, av, boulevard, bd, impasse, allée, chemin, quai, route, faubourg, lieu-dit, hameau, lotissement, square,
  ruelle, sentier, rang
organizations: hôpital, clinique, centre hospitalier, chu, chr, institut, ehpad, polyclinique, université, lycée, collège, résidence, fondation, clsc
years_old: ans, e année, ème année
age_labels: âge, âgé de, âgée de, décédé à, décédée à, dcd à, mort à, morte à, dans sa
eponyms: >
  parkinson, alzheimer, crohn, hodgkin, basedow, horton, addison, cushing, wilson, barrett, raynaud, murphy, romberg,
  babinski, glasgow, gleason, rankin, willis, douglas, lasègue, charcot, biermer, ménière, leriche, fontaine, killip,
  hamilton, beck, karnofsky, hartmann, hashimoto, lynch, virchow, mac, roberts, scarf, gougerot, dupuytren, kaposi
eponym_heads: >
  maladie, syndrome, signe, test, épreuve, échelle, score, indice, critères, sonde, cathéter, manœuvre, manoeuvre,
  technique, lymphome, polygone, stade, type, intervention, ostéotomie, fracture, thyroïdite, phénomène
numerals: >
  zéro=0, un=1, une=1, deux=2, trois=3, quatre=4, cinq=5, six=6, sept=7, huit=8, neuf=9, dix=10, onze=11, douze=12,
  treize=13, quatorze=14, quinze=15, seize=16, vingt=20, trente=30, quarante=40, cinquante=50, soixante=60, septante=70,
  huitante=80, quatre-vingt=80, quatre-vingts=80, nonante=90, cent=100, cents=100, et, quatre vingt=80
birth_labels: né en, née en, né à, née à, né le, née le, naissance, ddn
weekdays: lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche, lun, mar, mer, jeu, ven, sam, dim
month_parts: début, mi, fin
date_prepositions: le, du, date, depuis, jusqu'au
street_suffixes: place, cours, passage
place_suffixes: cedex
dwellings: bât, bâtiment, appt, app, appartement, étage, esc, escalier, porte, boîte, bte, bp, cs
company_suffixes: sarl, sasu, eurl, s.a., inc, sprl, santé
employers: >
  sncf, ratp, edf, gdf, engie, enedis, la poste, renault, peugeot, psa, citroën, stellantis, michelin, airbus, dassault,
  safran, alstom, air france, carrefour, auchan, leclerc, intermarché, lidl, monoprix, super u, leroy merlin, décathlon,
  ikea, amazon, uber, deliveroo, chronopost, dhl, ups, france télécom, bouygues, vinci, veolia, arcelor, arcelormittal,
  danone, l'oréal, sanofi, bnp, crédit agricole, société générale, mcdonald's, mcdo, sncb, stib, cff, migros, nestlé,
  hydro-québec, bombardier
job_words: >
  de, du, des, d, l, et, en, chef, adjoint, adjointe, aide, agent, responsable, nuit, général, générale, libéral,
  libérale
kept: >
  foley, holter, doppler, apgar, valsalva, service, unité, homme, femme, patient, patiente, masculin, féminin, urgences,
  rue, avenue, cher, chère, confrère, belgique, suisse, canada, algérie, maroc, tunisie, sénégal, mali, portugal,
  italie, espagne, allemagne, sexe, âge, date, numéro, dossier, résumé, diagnostic, signature, signé, nom, prénom,
  adresse, téléphone, naissance, admission, hospitalisation, antécédents, allergies, traitement, évolution, examen,
  examens, anamnèse, motif, consultation, résultats, conclusion, observations, recommandations, ordonnance,
  prescription, pronostic, intervention, synthèse, compte-rendu, indication, posologie, biologie, sortie, entrée,
  identité, lundi, mardi, mercredi, jeudi, vendredi, samedi, mère, sœur, soeur, fille, épouse, époux, conjoint,
  conjointe, grand-mère, grand-père, petite-fille, petit-fils, nièce, belle-mère, cardiologie, neurologie, oncologie,
  radiologie, dermatologie, urologie, néphrologie, gastro-entérologie, gastroentérologie, endocrinologie, hématologie,
  rhumatologie, pneumologie, psychiatrie, pédiatrie, obstétrique, gynécologie, ophtalmologie, orthopédie, traumatologie,
  neurochirurgie, chirurgie, anesthésie, réanimation, gériatrie, kinésithérapie, rééducation, microbiologie,
  néonatologie, infectiologie, imagerie, secrétariat, infirmier, infirmière, interne, externe, praticien, chirurgien,
  sage-femme, aide-soignante, kinésithérapeute, anesthésiste, cardiologue, radiologue, pédiatre, pharmacien,
  diététicienne, consœur, bpco, hta, avc, tvp, aomi, acfa, oap, irc, idm, ecg, eeg, irm, tdm, crp, nfs, inr, tsh, fevi,
  imc, vih, vhc, vhb, ecbu, ains, avk, orl, smur, usic, ssr, ipp, atcd, dfg, hba1c, ldl, hdl, bonjour, bonsoir, salut,
  merci, cordialement, hôpital, chu, samu, rdv, senior, mutuelle, médical, médicale
ordinary_words: >
  douleur, douleurs, mal, tête, cou, dos, poitrine, ventre, main, mains, pied, pieds, jambe, jambes, bras, genou,
  hanche, épaule, coude, poignet, cheville, doigt, orteil, cuisse, mollet, talon, aine, côte, colonne, cœur, poumon,
  foie, rein, vessie, peau, os, œil, yeux, oreille, nez, gorge, bouche, dent, langue, visage, cerveau, nerf, veine,
  sang, urines, selles, fièvre, toux, prurit, plaie, escarre, brûlure, chute, malaise, vertige, vertiges, vomissements,
  nausées, diarrhée, constipation, sueurs, fatigue, faiblesse, fourmillements, crampe, gonflé, gonflée, gonflement,
  saignement, essoufflement, crachats, sommeil, humeur, appétit, poids, calme, agité, agitée, tumeur, anormal, anormale,
  ferritine, glycémie, créatinine, kaliémie, albumine, trisomie, schizophrénie, grippe, pansement, agrafes, sonde,
  attelle, plâtre, béquilles, parage, prise, rappel, rappeler, rappellera, contacter, rendez, liste, équipe, adjoint,
  adjoints, assistants, attachés, cliniciens, parmi, celui, celle, entre, contre, déjeuner, dîner, matin, midi, soir,
  nuit, demain, hier, moto, voiture, camion, ambulance, quartier, immatriculé, immatriculée, libéral, libérale,
  multidisciplinaire, spécialisé, réunion, previscan, coumadine, warfarine, apixaban, rivaroxaban, héparine, lovenox,
  kardégic, clopidogrel, ramipril, périndopril, coversyl, losartan, amlodipine, amlor, bisoprolol, cordarone,
  amiodarone, digoxine, furosémide, lasilix, atorvastatine, tahor, crestor, metformine, insuline, varénicline,
  nicopatch, baclofène, aotal, doliprane, levothyrox, raynaud, dupuytren, ménière, takotsubo, mallampati, eliquis,
  xarelto, pradaxa, plavix, chantix, champix, ozempic
areas: >
  afghanistan, afrique du sud, albanie, algérie, allemagne, angleterre, angola, arabie saoudite, arménie, australie,
  autriche, azerbaïdjan, bangladesh, belgique, biélorussie, bolivie, bosnie, brésil, bulgarie, burkina faso, burundi,
  cambodge, cameroun, canada, cap-vert, centrafrique, chili, chine, chypre, colombie, comores, congo, corée du sud,
  côte d'ivoire, croatie, cuba, danemark, écosse, égypte, émirats arabes unis, équateur, érythrée, espagne, estonie,
  états-unis, éthiopie, finlande, france, gabon, gambie, ghana, grèce, guinée, haïti, hongrie, inde, indonésie, irak,
  iran, irlande, islande, italie, japon, jordanie, kazakhstan, kosovo, laos, lettonie, liban, libye, lituanie,
  madagascar, malaisie, mali, maroc, mauritanie, mexique, moldavie, mongolie, népal, niger, nigeria, norvège,
  nouvelle-zélande, ouganda, pakistan, pays-bas, pérou, pologne, portugal, république dominicaine, république tchèque,
  roumanie, royaume-uni, russie, rwanda, sénégal, serbie, slovaquie, slovénie, somalie, soudan, sri lanka, suède,
  suisse, syrie, tchad, thaïlande, togo, tunisie, turquie, ukraine, venezuela, vietnam, yémen, auvergne-rhône-alpes,
  bourgogne-franche-comté, bretagne, centre-val de loire, corse, grand est, hauts-de-france, île-de-france, normandie,
  nouvelle-aquitaine, occitanie, pays de la loire, provence-alpes-côte d'azur, guadeloupe, martinique, guyane,
  la réunion, mayotte, ontario
note_types: >
  compte rendu, compte-rendu, cr, cro, crh, rcp, lettre, courrier, liaison, sortie, entree, observation*, transmission*,
  ordonnance, avis, synthese, evolution, certificat, bilan, fiche, dossier, suivi, visite, releve, examen, entretien,
  staff, teleconsultation, urgences, hopital de jour, hospitalisation, sejour, soins, infirmier, infirmiere, medicale,
  medecine, operatoire, preoperatoire, postoperatoire, chirurg*, accouchement, anapath*, echographie, imagerie, scanner,
  dietetique, kine, kinesitherap*, ophtalmo*, palliatif*, pansement, reanimation, appel, telephonique, dialyse,
  pancarte, biologie, *ologie, *ologique, *ographie, *ogramme, *scopie, *ectomie, *otomie, *plastie, *thérapie,
  *ométrie, *iatrie, *iatrique, *tique, *gique, *sique, ciblee, ciblees, specialise, specialisee, mot, passage,
  pre-anesthesique, macrocible, suite, soin, medical, sociale, infirmiers, projet, resultat, resultats, demande,
  arret de travail, deces, consentement, reunion, pluridisciplinaire, ambulatoire, externe, initial, initiale, accueil,
  douleur, sage-femme, grossesse, maternite, radio, irm, traitement, hebdomadaire, medicament*, conciliation, epreuve,
  effort, feuille, surveillance, ponction, lombaire, memoire, sommeil, sevrage, bloc, plaie, plaies, genou, hanche,
  rachis, transfusion*, greffe, programme*, quotidien*, adulte, enfant, sanitaire, paramedical*, libre, type, annonce,
  salle de
