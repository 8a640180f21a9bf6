name: French
standard_drink_grams: 10
day_first: true
head_first: true
verb_last: false
common_words: >
  le les des du une et est sont était étaient été avait avec sans pour par dans sur sous chez depuis pendant après avant
  puis donc ni ne pas plus jamais aucun aucune non oui il ils elle elles lui leur ses sa ce cet cette ces qui dont au aux
  nous vous je votre notre très peu bien aussi encore toujours déjà ainsi lors vers environ tous fait être avoir
  ans années mois semaine semaines jour jours fois soir matin hier aujourd'hui âgé âgée homme femme patiente monsieur madame mme
  épouse mari père mère frère soeur sœur fils fille enfant enfants marié mariée vit seul seule retraité retraitée travaille ancien ancienne
  antécédents antécédent atcd traitement douleur douleurs gauche droite droit bilan suivi connu connue hospitalisé hospitalisée
  urgences médecin hôpital maladie fièvre actuellement absence présente retrouve néant ras mode vie
  tabac tabagisme tabagique fumeur fumeuse sevré sevrée paquet paquets éthylisme éthylique boit verre verres vin bière bières
  consommation consomme occasionnel occasionnelle quotidien arrêt arrêté actif diabétique hypertendu artérielle cardiaque insuffisance
titles: dr dre drs pr pre prof mr mme mmes mlle mlles melle mgr st ste vs cf p.ex env approx
abbreviations: >
  mat pat m atcd atcds anc ant antcd ttt tt dx rx hx cig cigs clop pqt pqts paq pq sem jr jrs min sec mg ml cl dl gr cp cpr cps co caps comp amp
  etc ex fig no nb nég neg pos occ occas conso hosp sce av bd boul app appt tél tel janv févr fév avr juil sept oct nov déc
  dt dte gche bilat sup inf post art insuf insuff chron susp max moy pte pt fam méd chir
unfinished: >
  le la les un une de du des au aux à et ou ni ne avec sans pour par dans sur sous chez en depuis pendant entre vers
  est sont était étaient a avait ont son sa ses leur ce cet cette ces qui que dont mais environ pas nie d' l' n'
page_labels: page
