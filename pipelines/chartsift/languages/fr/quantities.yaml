- {means: number=0.25, terms: [quart, un quart, quart de]}
- {means: number=0.33, terms: [un tiers]}
- {means: number=0.5, terms: [demi, demie, "(un|une) (demi|demie)", "(la|une|) moitié (d'un|d'une|de|du)"]}
- {means: number=0.75, terms: [trois quarts]}
# "Un" is an article, except where something is counted.
- means: number=1
  terms: [un, une, un seul, une seule]
  needs: &counted [<unit>, <time>, paquet, pack, cartouche, unité, consommation, conso, dose, pipe, joint, ballon, canon, coupe, boîte,
    "(à|ou) (deux|trois|quatre|2|3)", "(petit|petite|grand|grande)"]
  look: after
  within: 1
- {means: number=1, terms: [un, une], needs: ["(à|ou) (deux|trois|quatre|2|3)", "par (jour|semaine)"], look: after, within: 1}
- {means: filler, terms: [un, une], unless: *counted, look: after, within: 1}
- {means: number=2, terms: [deux, une couple de]}
- {means: number=3, terms: [trois]}
- {means: number=4, terms: [quatre]}
- {means: number=5, terms: [cinq]}
- {means: number=6, terms: [six, "(une|) demi douzaine"]}
- {means: number=7, terms: [sept]}
- {means: number=8, terms: [huit, "(une|) huitaine"]}
- {means: number=9, terms: [neuf]}
- {means: number=10, terms: [dix, "(une|) (petite|bonne|) dizaine"]}
- {means: number=11, terms: [onze]}
- {means: number=12, terms: [douze, "(une|) douzaine"]}
- {means: number=13, terms: [treize]}
- {means: number=14, terms: [quatorze]}
- {means: number=15, terms: [quinze, "(une|) (petite|bonne|) quinzaine"]}
- {means: number=16, terms: [seize]}
- {means: number=17, terms: [dix sept]}
- {means: number=18, terms: [dix huit]}
- {means: number=19, terms: [dix neuf]}
- {means: number=20, terms: [vingt, "(une|) (petite|bonne|) vingtaine"]}
- {means: number=30, terms: [trente, "(une|) (petite|bonne|) trentaine"]}
- {means: number=40, terms: [quarante, "(une|) (petite|bonne|) quarantaine"]}
- {means: number=50, terms: [cinquante, "(une|) cinquantaine"]}
- {means: number=60, terms: [soixante, "(une|) soixantaine"]}
- {means: number=70, terms: [soixante dix, septante]}
- {means: number=75, terms: [soixante quinze]}
- {means: number=80, terms: ["quatre (vingt|vingts)", huitante, octante]}
- {means: number=90, terms: [quatre vingt dix, nonante]}
- {means: number=100, terms: [cent, "(une|) centaine"]}
- {means: time=1, terms: [jour, jours, j, jr, jrs, journée, journées, soir, soirs, soirée, soirées, nuit, nuits]}
- {means: time=7, terms: [semaine, semaines, sem, semn, week end, we, fin de semaine]}
- {means: time=7, terms: [s], needs: ["/"], look: before, within: 1}
- {means: time=1, terms: [d], needs: ["/"], look: before, within: 1}
- {means: time=30.4, terms: [mois]}
- {means: time=365, terms: [an, ans, année, années]}
- {means: time=3650, terms: [décennie, décennies]}
- {means: time=365 count=1 link=ago, terms: ["l'(an|année) (dernier|dernière|passé|passée)"]}
- {means: time=30.4 count=1 link=ago, terms: ["le mois (dernier|passé)"]}
- means: per=1
  terms: [quotidien, quotidienne, quotidiens, quotidiennes, quotidiennement, journalier, journalière, journaliers, journalières, journellement, die,
    "(/|par) 24 (h|heures)", "tous les (jours|soirs|matins|midis)", le soir, le midi, "(au|avec le) (dîner|souper|déjeuner|coucher)", 7 j / 7, 7 jours sur 7]
- {means: per=1, terms: ["(au|aux|pendant les|lors des|avec les|au cours des|au moment des) repas", à table], unless: [<time>, <per>], within: 6}
- {means: per=0.5, terms: ["(par|à chaque|/) repas", "(matin|midi) et soir"]}
- means: per=7
  terms: [hebdomadaire*, hebdo, toutes les semaines, "(le|les|en|tous les|du) (week end|week ends|weekend|weekends|we)", "(la|les|en) (fin|fins) de semaine"]
- {means: per=14, terms: [une semaine sur deux, un week end sur deux, tous les quinze jours, par quinzaine]}
- {means: per=30.4, terms: [mensuel, mensuelle, mensuellement, tous les mois]}
- {means: link=equals, terms: [soit, c'est à dire, "(équivalent|équivalant|correspondant) à", ce qui (fait|représente)]}
- {means: sessions=1, terms: ["(le|les|chaque|tous les) (vendredi|vendredis|samedi|samedis|dimanche|dimanches) (soir|soirs|midi|)"]}
- {means: sessions=2, terms: ["(le|les|) (vendredi*|samedi*) et (le|les|) (samedi*|dimanche*)"]}
- {means: sessions=3.5, terms: ["(un|1) (jour|soir) sur (deux|2)"]}
- {means: sessions=5, terms: ["les (jours|soirs) de semaine"]}
- {means: sessions=6, terms: ["(presque|quasiment|quasi) tous les (jours|soirs)", "quasi quotidien*", la plupart des (jours|soirs)]}
- {means: unit=session, terms: [fois, occasions, reprises]}
- {means: unit=session, terms: [x], needs: ["/", par], look: after, within: 1}
- {means: link=every, terms: [par, chaque, tous les, toutes les, aux, q, la, dans la], needs: [<time>], look: after, within: 1}
- {means: link=every, terms: [tous les, toutes les, aux], needs: [jours, semaines, mois], look: after, within: 4}
- {means: link=every, terms: ["(lui|me) (fait|dure|tient)"]}
# Accents are folded, so "a" and "à" are one word: a range in a span of time, an age before "ans", a range after a number. The first rule wins.
- {means: link=range, terms: [à], needs: [depuis, pendant, durant, y a, environ], look: before, within: 3}
- {means: link=age, terms: [à, vers, dès, ses], needs: [ans], look: after, within: 2}
- {means: link=age, terms: [de], needs: ["à _ ans"], look: after, within: 2}
- {means: link=range, terms: [à], needs: [<number>, un, une], look: before, within: 1}
- {means: link=range, terms: [et], needs: [entre], look: before, within: 2}
- {means: link=range, terms: [voire]}
- {means: link=age, terms: ["(à|depuis|dès|de|vers|) l'âge de", "(âgé|âgée) de", "(depuis|dès|vers|à) ses", "(patient|patiente|homme|femme|monsieur|dame) de"]}
- {means: link=ago, terms: [il y a, "y a", voilà, voici, cela fait, ça fait], needs: [<time>], look: after, within: 5}
- {means: link=ago, terms: [auparavant, plus tôt, avant, en arrière], needs: [<time>], look: before, within: 1}
- {means: stop, terms: ["avant (de|d)"], needs: [<time>], look: before, within: 1}
- {means: link=since, terms: [depuis, dep, dps, dp]}
- {means: link=until, terms: [jusqu'en, jusque, jusqu'il y a, jusqu'à il y a, "jusqu'à (sa|son|récemment)", "jusque dans les années"]}
- {means: link=age cue=past scope=both, terms: ["jusqu'à (l'âge de|ses|)"], needs: [ans], look: after, within: 2}
- means: often
  terms: [occasionnel*, occasionel*, occ, occas, "à l'occasion", "(aux|lors des|pour les|dans les) (grandes|) occasions", social, sociale, socialement,
    sociaux, mondain*,
    festif, festifs, festive, festives, convivial*, rare, rares, rarement, exceptionnel*, parfois, quelquefois, de temps en temps, de temps à autre, ponctuel*,
    épisodique*, sporadique*, intermittent*, irrégulier*, irrégulière*, fréquent*, fréquemment, souvent, régulièrement, modérément, avec modération,
    raisonnable*,
    un peu, très peu, quelques, plusieurs, beaucoup, minime, en soirée, en société, entre amis, "(aux|lors des|lors de|pendant les|en) (fêtes|soirées|sorties)",
    "(aux|lors des|lors de) repas de (famille|fête|fêtes)"]
- means: often
  terms: [peu, modéré, modérée, faible, léger, légère, régulier, régulière]
  needs: [<alcohol>, <smoking>, <beverage>, boit, OH]
  unless: [<cue=negated>]
  within: 3
- {means: unit=other, terms: [mg, mcg, µg, cp, cps, comprimé, comprimés, gélules, bouffées, kg, kilos, km, mètres, cm, mm, mmhg, heures, minutes, épisodes,
    tasse, tasses, "%", g/l, g/dl]}
- {means: marker=stage, terms: [stade, std, nyha, "(stade|classe) nyha"]}
- {means: marker=grade, terms: [grade, degré, classe, gr]}
- {means: marker=risk, terms: ["risque (cv|cardio vasculaire|cardiovasculaire)"], needs: [<number>], look: after, within: 1}
- {means: marker=type, terms: [type]}
- {means: grade=1, terms: ["(premier|1er|1e|1°) degré"]}
- {means: grade=2, terms: ["(deuxième|second|2e|2ème|2nd|2°) degré"]}
- {means: grade=3, terms: ["(troisième|3e|3ème|3°) degré"]}
- {means: link=ago, terms: [ya], needs: [<time>], look: after, within: 3}
- {means: per=1, terms: ["(ts|tt) les (jrs|j|jours|soirs)"]}
- {means: per=0.5, terms: ["à chacun des deux repas", aux deux repas]}
- means: often
  terms: ["pas (tous les jours|souvent|quotidien|quotidienne|quotidiennement)", "(presque|quasi|quasiment|pratiquement) jamais", qq, qqs, qqes, qqf, occaz, "(à|pour) (Noël|Pâques|Nouvel An)",
    "(aux|pour les|lors des|dans les) (anniversaires|mariages|cérémonies|réceptions|vacances)", en vacances, au restaurant, "de (loin en loin|rares fois)", "par (moments|périodes|intermittence)",
    "à ses heures", "(les|aux) jours de (fête|marché|paie|match)", récréatif, récréative, anecdotique, après le (travail|boulot), "de (façon|manière) (modérée|régulière|habituelle)"]
  needs: [<smoking>, <alcohol>, <beverage>, boit, verre, verres]
  within: 10
- {means: per=1, terms: [tlj, "(au|par) quotidien", "(après|avant) le (dîner|souper)", "au repas (du soir|de midi|du midi)", "chaque (matin|midi)"]}
- {means: per=7, terms: ["(le|les|par|chaque) (w e|wk|wkd|fds)"]}
- {means: often, terms: ["(quasi|quasiment|presque|pratiquement) (nul|nulle|rien|inexistante)"], needs: [<alcohol>, <smoking>], look: before, within: 5}
- {means: sessions=1, terms: [dominical, dominicale, "du (dimanche|samedi|vendredi) (soir|midi|)"], needs: [<alcohol>, <beverage>, verre], look: before, within: 3}
# Bounds, and amounts for one occasion.
- {means: bound filler, terms: [plus de, moins de, au moins, "<", ">"], needs: [<time>], look: after, within: 2}
- {means: filler, terms: ["ou (plus|moins|davantage)", "(jamais|pas) plus (de|d)", "(au|) (maximum|max)", au total, "(avec|) des (pointes|pics) (à|de)"], needs: [<alcohol>, <beverage>, <unit=session>, verres], within: 12}
- means: link=occasion
  terms: ["(en|dans|lors d) (une|la) (seule|même|) (fois|occasion|soirée)", "(par|/|à chaque) (occasion|fois|prise)", à la fois, "(le|un) même (jour|soir)", d'affilée, de suite, "en (une|deux|trois|1|2|3|4) (h|heure|heures)"]
  needs: [<alcohol>, <beverage>, verres]
  within: 16
- {means: sessions=5, terms: [du lundi au vendredi]}
- {means: sessions=3, terms: ["(le|les|chaque|) vendredi* , (le|) samedi* et (le|) dimanche*"]}
- {means: filler, terms: ["rien (le|les) (dimanche*|samedi*|autres jours)", "rien en semaine"]}
# The event that dates a cessation.
- {means: link=after filler, terms: [après, "suite (à|au)", "à la suite (de|d|du)", "au décours (de|d|du)", "lors (de|d|du)"], unless: [<cue=hypothetical>, <cue=negated>], needs: [<smoking>, <alcohol>, <cue=stopped>], look: before, within: 6}
# A maximum, which is an amount for one occasion unless it has a longer period.
- {means: link=occasion filler, terms: ["(jamais|pas) plus (de|d)", "(au|) (maximum|max)", "(avec|) des (pointes|pics) (à|de)"], needs: [<alcohol>, <beverage>, verres], look: before, within: 14}
- {means: link=occasion, terms: [dans la nuit], needs: [<alcohol>, <beverage>, verres], look: before, within: 4}
- {means: bound filler, terms: [plus de, au moins, ou plus, ">"], needs: [verres], within: 3}
