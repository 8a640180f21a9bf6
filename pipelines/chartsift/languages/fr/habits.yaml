- {means: smoking=tobacco topic, terms: [tabac, tabacs, tabak, "tabac (à rouler|roulé|brun|blond|fumé|en vrac)", nicotine, "(statut|exposition) tabagique", "(habitude|habitudes) (tabagique|tabagiques)"]}
- {means: smoking=tobacco topic, terms: [tab], needs: [<alcohol>, OH, PA, <section=social>], within: 4}
- means: smoking=tobacco
  terms: [tabagisme, tabagismes, nicotinisme, "(intoxication|consommation|imprégnation) (tabagique|nicotinique)",
    "(consommation|usage|intoxication) (de|du|au) (tabac|cigarettes)"]
- {means: smoking=tobacco pattern=disorder, terms: ["(dépendance|addiction) (tabagique|nicotinique|au tabac|à la nicotine|à la cigarette)", "tabaco dépendan*",
    abus de tabac]}
- {means: smoking=tobacco cue=historical, terms: ["(antécédent|antécédents|atcd|histoire) (tabagique|tabagiques)"]}
- {means: smoking=tobacco, terms: [fumer]}
# "Fume" and "fumé" fold to one word, so the auxiliary tells the tense.
- {means: smoking=tobacco verb, terms: [fume, fument, fumerait, fumant, fumez, "(continue|continuait|continué|persiste) (à|de) fumer",
    "ne fume (plus|) (que|qu)", a toujours fumé, "(déclare|dit|avoue|reconnaît) fumer"]}
- {means: smoking=tobacco verb cue=current reach=list, terms: [refume, "(remis|remise|recommencé) à fumer"]}
- {means: smoking=tobacco status=past, terms: [fumait, "(a|avait|aurait|avoir|ayant|ai) (beaucoup|longtemps|déjà|peu|un peu|) fumé"]}
- {means: smoking=tobacco status=current, terms: [fumeur, fumeuse, tabagique, tabagisme chronique,
    "(consommateur|consommatrice) de tabac"]}
- means: smoking=tobacco status=former
  terms: ["(ex|anc|ancien|ancienne|anciennement) (gros|grosse|grand|grande|petit|petite|) (fumeur|fumeuse|tabagique)", "(ex|ancien) (tabagisme|tabac)",
    "ne (fume|fumait|fumerait) plus", ne plus fumer,
    "n'a (plus|pas|jamais) (refumé|retouché une cigarette)", n'a plus fumé, "a été (gros|grand|) (fumeur|fumeuse)", passé tabagique]
- means: smoking=tobacco status=none
  terms: ["non (fumeur|fumeuse|tabagique)", "(ne|) (fume|fumait|fumerait) pas", "(dit|déclare|affirme) ne pas fumer", "ne (fume|fumait) ni"]
- {means: smoking=tobacco status=never, terms: ["jamais (fumé|fumeur|fumeuse)", "jamais été (fumeur|fumeuse|tabagique)",
    "n'a jamais (fumé|touché une cigarette)"]}
- {means: smoking=tobacco status=ever, terms: ["post (tabagique|tabagiques|tabac)", "(bpco|bronchite|emphysème|origine) tabagique"]}
- {means: smoking=tobacco status=ever, terms: ["(tabagisme|fumeur|fumeuse) (ancien|sevré) ou (actif|actuel)", "(tabagisme|fumeur|fumeuse) (actif|actuel)
      ou (ancien|sevré)"]}
# With no date or outcome beside it, stopping is a plan or advice, and says nothing.
- means: smoking=tobacco status=former
  terms: &quitting ["(sevrage|arrêt|cessation|abstinence) (complet|total|définitif|)
      (tabagique|du tabac|tabac|du tabagisme|de la cigarette|de l'intoxication tabagique)"]
  needs: &dated [depuis, avant, après, suite, lors, il y a, en, <number>, obtenu, réussi, acquis, effectif, maintenu, récent, ancien, <section=history>,
    <section=social>]
  unless: [<cue=hypothetical>, en cours, à faire, proposé, envisagé, souhaité, refusé]
  look: after
  within: 3
- {means: smoking=tobacco topic, terms: *quitting, unless: *dated, look: after, within: 3}
- means: smoking=tobacco cue=attempt
  terms: ["(tentative|tentatives|échec|échecs|souhait|désir|refus|demande|en cours) (de|d|du) (sevrage|arrêt) (tabagique|du tabac)",
    "sevrage tabagique (en cours|refusé|envisagé|souhaité)"]
- {means: smoking=cigarette unit=cigarette topic, terms: [cigarettes, cigs, cig, cgt, cigt, clopes, roulées, roulés, "cigarettes roulées", gauloises, gitanes]}
- {means: smoking=cigarette unit=cigarette count=1 topic, terms: [cigarette, clope]}
- {means: unit=cigarette, terms: [tiges, bâtons, mèches, c, cg, cs], needs: [<smoking>], within: 5}
- {means: smoking=cigarette unit=cigarette per=1, terms: [cpj], needs: [<number>], within: 2}
- {means: smoking=cigarette unit=pack per=1, terms: [ppj, pqj], needs: [<number>], within: 2}
- means: smoking=cigarette unit=pack
  terms: [paquets, pqts, paqs]
  needs: &rate [<smoking>, "(par|/) (jour|j|jr|semaine|sem)", "(tous les|aux) _ jours", <per>, <section=social>]
  unless: &packed [biscuits, gâteaux, chips, bonbons, mouchoirs, couches, compresses, gommes, chewing, ganglion*, vasculo*, <beverage>]
  within: 3
- {means: smoking=cigarette unit=pack count=1, terms: [paquet, pqt, paq, pq], needs: *rate, unless: *packed, within: 3}
- {means: unit=pack, terms: [paquets, pqts], needs: [<smoking>], within: 20}
- {means: unit=pack count=1, terms: [paquet, pqt, paq, pq], needs: [<smoking>], within: 20}
- {means: unit=pack, terms: [p], needs: [<smoking>], look: before, within: 6}
- {means: unit=pack count=10, terms: [cartouche, cartouches], needs: [<smoking>]}
- means: smoking=cigarette unit=pack_year
  terms: ["(paquet|paquets|pqt|pqts|paq|pq) (/|par|x|) (année|années|an|ans)", "(année|années) (/|) (paquet|paquets)", upa,
    "unités (paquet|paquets) (/|) (année|années|an)", "pack (year|years)"]
- {means: smoking=cigarette unit=pack_year, terms: [pa, p/a, p a, "p (/|) (an|année|années)"], needs: [<number>], look: before, within: 1}
- {means: unit=pack_year, terms: [pa, p/a, AP], needs: [<smoking>], look: before, within: 6}
- {means: ignore, terms: [pa], needs: [mmhg, cmhg, mm hg, FC, pouls, bpm, systolique, diastolique, spo2, température], within: 5, unless: [<smoking>]}
- {means: ignore, terms: ["pa (:|=|à|de|) _ / _ (mmhg|cmhg|mm hg)", "pa (:|=|à|de) _ /"]}
- {means: smoking=cigar topic unit=other, terms: [cigare, cigares, cigarillo*]}
- {means: unit=other, terms: [pipes, joints]}
- {means: smoking=pipe topic, terms: [pipe, pipes], needs: [<smoking>, <section=social>], within: 5}
- {means: smoking=waterpipe, terms: [chicha, chichas, shisha, narguilé, narghilé, narguileh, houka, pipe à eau]}
- means: smoking=smokeless
  terms: ["tabac (à|) (chiquer|priser|mâcher|chiqué|prisé|mâché|oral|sans fumée|non fumé)", "(chique|prise|mâche|chiqueur|chiqueuse|priseur) (du|le) tabac",
    chiqueur, chiquer, snus, neffa, chemma, naswar, "(sachets|pochettes) de nicotine"]
- {means: smoking=smokeless, terms: [chique], needs: [<smoking>, <section=social>]}
- means: smoking=vape
  terms: [vapot*, vape, vaper, "(cigarette|cigarettes|cig) (électronique|électroniques)", "e (cigarette|cigarettes|cig|clope|liquide)", iqos, tabac chauffé,
    juul]
- {means: smoking=vape, terms: [puff, puffs], needs: [<smoking>], within: 4}
- {means: smoking=cannabis, terms: [cannabis, cannabique, cannabisme, marijuana, thc, haschich, haschisch, hachich, hashish, chanvre indien, zamal,
    "résine de cannabis"]}
- {means: smoking=cannabis, terms: [joint, joints, herbe, shit, beuh, weed, pétard, pétards, kif, pot, cbd], needs: [<smoking>], within: 4}
- means: smoking=second_hand
  terms: ["(tabagisme|tabac|tabagique|fumeur|fumeuse) (passif|passive|environnemental|secondaire|in utero|parental)",
    "fumée (secondaire|passive|ambiante|des autres)",
    "(exposition|exposé|exposée) (passive|passivement|) (à la fumée de tabac|à la fumée de cigarette|à la fumée du tabac)",
    "(exposition|intoxication) (tabagique passive|passive au tabac)",
    "(exposé|exposée) (passivement|) au tabac", "(entourage|environnement|foyer) (fumeur|tabagique)", "vit avec (un|une|des) (fumeur|fumeuse|fumeurs)"]
- {means: smoking=second_hand, terms: [passif], needs: [tabagisme, tabac], look: before, within: 4}
- means: smoking=second_hand
  terms: ["(à|dans) (la maison|l'intérieur|la voiture|l'appartement|le logement)", "(au|à) domicile", en sa présence, "à côté (d'elle|de lui)"]
  needs: ["(mari|époux|épouse|femme|conjoint|conjointe|compagnon|compagne|père|mère|parents|fils|fille|colocataire) (qui|est|sont|) (gros|)
      (fume|fument|fumait|fumeur|fumeuse|fumeurs)"]
  look: before
  within: 9
- means: ignore
  terms: ["(saumon|poisson|jambon|lard|porc|boeuf|fromage|verre|aliment) fumé",
    "(patch|patchs|timbre|timbres|gomme|gommes|pastilles|substituts|substitut) (de|à la|) nicotine", tabatière, "blague à tabac",
    "(passé|passée|passage) à tabac", "(bureau|débit|bar|usine|manufacture|culture|champs|industrie|plantation) (de|du|) tabac",
    "(brûlure|brûlures|papier) (de|à|par) (cigarette|cigarettes)",
    tabac info service, "(maison|domicile|logement|environnement|foyer|chambre) (non fumeur|sans tabac)",
    "consultation (de|d|) (sevrage tabagique|anti tabac)", anti tabac, "jus de (tabac|chique)"]
- {means: alcohol topic, terms: [alcool, alcools, éthanol, etoh, ROH, OH, CDA, c2h5oh, "(boisson|boissons) (alcoolisée|alcoolisées|alcoolique|alcooliques)",
    "(habitude|habitudes) (alcoolique*|éthylique*)"]}
- {means: alcohol topic, terms: [oh, alc, roh], needs: [<smoking>, <section=social>, <often>, <cue=negated>, <unit>], within: 5}
- {means: ignore, terms: ["(25|17|21|11|1,25|5) (-|) OH", "OH (vitamine|vit|d|d3|progestérone)"]}
- means: alcohol
  terms: ["(consommation|consommations|conso|usage|prise|prises|ingestion) (d|de l|) (alcool|OH)",
    "(consommation|conso) (alcoolique|éthylique|énolique|oenolique|œnolique)", alcoolisation, alcoolisations]
- means: alcohol verb
  terms: ["(consomme|boit|prend) de l'alcool", "(alcoolisation|intoxication éthylique|intoxication alcoolique) aiguë", "(état d|en) (ébriété|ivresse)", ivre,
    s'alcoolise, s'enivre, "se (saoule|soûle)", "coma éthylique", "haleine (alcoolisée|alcoolique|éthylique|énolique|oenolique|œnolique)", ivresse aiguë,
    "(patient|patiente|était|arrive|retrouvé|retrouvée|fortement|très) (alcoolisé|alcoolisée)"]
- means: alcohol verb
  terms: [boit, boirait, "continue (à|de) boire", "ne boit (plus|) (que|qu)", "(déclare|dit|avoue|reconnaît|admet) boire"]
  unless: &thirst [mange, manger, mangeait, biberon*, sein, soif, paille, suffisamment, assez, bien, normalement, difficilement, seul, avale*, polyur*, urine*,
    alimente, alimenter, hydrat*]
  within: 4
- {means: alcohol verb cue=current reach=list, terms: [reboit, "(remis|remise|recommencé) à boire", réalcoolisation*]}
- {means: alcohol, terms: [boire, la boisson], needs: [<alcohol>, <beverage>, <smoking>, <often>, <pattern>, <cue=stopped>, nie, <section=social>],
    unless: *thirst, within: 5}
- {means: alcohol status=none, terms: ["ne (boit|buvait|boirait) (pas|ni|jamais)", boit pas, "ni ne (boit|buvait)", "(dit|déclare|affirme) ne pas boire"],
    unless: *thirst, within: 3}
- means: alcohol status=past
  terms: [buvait, "(a|avait|aurait|avoir) (beaucoup|longtemps|trop|) bu"]
  needs: [<alcohol>, <beverage>, <smoking>, <often>, <pattern>, <cue=stopped>, <cue=past>, <section=social>, verres, beaucoup, trop]
  within: 10
- {means: alcohol often status=current, terms: ["(alcoolisme|éthylisme|énolisme|exogénose|alcoolique|éthylique) (occasionnel*|mondain*|social|festif)"]}
- {means: alcohol status=ever, terms: ["(a|avait) déjà (bu|consommé) de l'alcool"]}
- {means: alcohol status=current, terms: [buveur, buveuse, "(consommateur|consommatrice) (d|de l) alcool"]}
- means: alcohol status=former
  terms: ["(ex|anc|ancien|ancienne) (gros|grand|) (buveur|buveuse)", "n'a (plus|pas|jamais) (rebu|retouché à l'alcool)", n'a plus bu, "alcooliques anonymes",
    "sobre depuis"]
- {means: alcohol status=former, terms: ["ne (boit|buvait) plus"], unless: *thirst, within: 3}
- {means: alcohol status=former, terms: [abstinent, abstinente], needs: [depuis], unless: [<smoking>, <substance>, sexuel*], within: 4}
- {means: alcohol status=former pattern=disorder, terms: ["(ex|ancien|ancienne) (alcoolique|éthylique|alcoolisme|éthylisme|exogénose|alcoolo dépendant*)"]}
- {means: alcohol status=none, terms: ["non (buveur|buveuse|alcoolique|éthylique|énolique)", abstème, "non (consommateur|consommatrice) d'alcool"]}
- {means: alcohol status=never, terms: ["(n'a|) jamais bu", "jamais touché (à l'alcool|une goutte)"]}
- means: alcohol pattern=disorder
  terms: [alcoolisme, éthylisme, énolisme, oenolisme, œnolisme, exogénose, alcoolique, éthylique, énolique, oenolique, œnolique,
    "(alcoolo|éthylo) (dépendance|dépendant|dépendante)", dipsomanie,
    "(dépendance|addiction) (à l'alcool|alcoolique|éthylique|OH|à l'OH)", "(abus|mésusage|usage nocif|problème|problèmes) (d|de l|) (alcool|OH|ROH)",
    "(intoxication|imprégnation) (alcoolique|éthylique|énolique|oenolique|œnolique)",
    "(trouble|troubles) (de|lié à|liés à) l'(usage|utilisation) (d|de l) alcool", TUA, TUAL, "(OH|alcool|alcoolisation) chronique", delirium tremens, pré DT,
    "syndrome de sevrage (alcoolique|éthylique)"]
- means: alcohol status=former
  terms: &drying ["(sevrage|abstinence) (complet|total|totale|) (alcoolique|éthylique|OH|d'alcool|en alcool|de l'alcool)",
    "arrêt (complet|total|définitif|) de l'alcool"]
  needs: [depuis, il y a, obtenu, réussi, acquis, effectif, maintenu, maintenue, ancien, en, "(a|avait) été (obtenu|réalisé|effectué)", datant, remontant, se maintient, tient]
  unless: [<cue=hypothetical>, en cours, en ambulatoire, en hospitalisation, proposé, envisagé]
  look: after
  within: 2
- {means: alcohol topic, terms: *drying, unless: [depuis, il y a, en, obtenu, réussi, "(a|avait) été (obtenu|réalisé|effectué)", datant, remontant], look: after, within: 2}
- {means: alcohol pattern=disorder, terms: ["(pour|cure de|demande de|en cours de) sevrage (alcoolique|éthylique|OH|en alcool)"]}
- means: alcohol status=ever
  terms: ["(cirrhose|hépatite|hépatopathie|pancréatite|cardiomyopathie|cardiopathie|neuropathie|polyneuropathie|polynévrite|origine)
      (hépatique|chronique|aiguë|) (post|) (alcoolique|éthylique|énolique|OH)"]
- {means: pattern=disorder, terms: [abus, abuse, mésusage, dépendance, addiction], needs: [<alcohol>], within: 4}
- {means: pattern=heavy, terms: [excessif, excessive, excessifs, excessives, excessivement, excès, abusif, abusive, nocif, nocive, problématique, gros, grosse]}
- {means: pattern=heavy, terms: [important, importante, massif, massive, majeur, majeure, à risque, forte, trop, beaucoup], needs: [<alcohol>, boit, buvait],
    within: 3}
- {means: alcohol pattern=binge, terms: [binge drinking, biture*, beuverie*,
    "(alcoolisation|alcoolisations) (ponctuelle*|aiguë*) (importante*|massive*|répétée*)", "alcoolisations (massives|aiguës)", cuites]}
- {means: pattern=binge, terms: [binge, API, ivresses], needs: [<alcohol>, <beverage>], within: 10}
- {means: ignore, terms: [cuites], unless: [<alcohol>, <beverage>, <section=social>, <per>], within: 8}
- {means: beverage=beer unit=drink, terms: [bières, chopes, galopin, galopins, binouze*, jupiler, heineken, kronenbourg, kro, leffe, guinness, desperados,
    budweiser, molson, trappistes, panachés]}
- {means: beverage=beer unit=drink topic, terms: [bière, pils, dolo, tchapalo, tchoukoutou, bili bili, tchakpalo, ikigage, urwagwa]}
- {means: beverage=beer unit=drink, terms: [demis], needs: [<number>], look: before, within: 1}
- {means: beverage=beer unit=drink count=6, terms: ["(pack|packs) de (6|six) (bières|)", "(pack|packs) de (bière|bières)", six pack]}
- {means: beverage=beer unit=drink count=12, terms: ["(pack|packs|caisse|caisses) de (12|douze) (bières|)"]}
- {means: beverage=beer unit=drink count=24, terms: ["(pack|packs|caisse|caisses|bac|bacs) de 24 (bières|)", "(caisse|caisses|bac|bacs) de (bière|bières)"]}
- {means: beverage=cider unit=drink topic, terms: [cidre, cidres]}
- {means: beverage=wine unit=drink topic, terms: [vin, vins, "vin (rouge|blanc|rosé|de palme|de table)", champagne, crémant, pinard, kir, kirs, bandji,
    vinasse, picrate, mousseux, prosecco, beaujolais, muscadet, chasselas, matango, "(gros|petit) rouge", "(petit|petits) (blanc|blancs)"]}
- {means: beverage=wine topic, terms: ["de (rouge|blanc|rosé|bordeaux)"], needs: [verre, verres, ballon, ballons, bouteille, bouteilles, litre, litres, canon,
    canons, dl], look: before, within: 1}
- {means: beverage=fortified_wine unit=drink topic, terms: [vermouth, martini, pineau, vin cuit, muscat]}
- {means: beverage=fortified_wine unit=drink topic, terms: [porto, portos], needs: [verre, verres, boit, doigt, petit, penchant, prend, <sessions>, <often>, <alcohol>, <beverage>, <per>], within: 4}
- means: beverage=spirits unit=drink topic
  terms: [whisky, whiskys, whiskies, bourbon, vodka*, rhum, rhums, gin, pastis, ricard, cognac, armagnac, calvados, calva, tequila, eau de vie, gnôle, schnaps,
    genièvre, péket, absinthe, spiritueux, "(alcool|alcools) (fort|forts)", sodabi, koutoukou, odontol, boukha, mahia, toaka gasy,
    kirsch, grappa, anisette, ouzo, raki, brandy, akpeteshie, lotoko, clairin, tafia, gnaule]
- {means: beverage=spirits unit=drink topic, terms: [scotch], needs: [boit, consomme, verre, verres, <alcohol>], within: 4}
- {means: beverage=cocktail unit=drink topic, terms: ["ti punch*", mojito*, sangria, spritz, picon, caïpirinha*, "(whisky|rhum) coca", "gin (tonic|tonics)"]}
- {means: beverage=cocktail unit=drink topic, terms: [cocktail, cocktails], needs: [<alcohol>, <beverage>, boit, <section=social>]}
- {means: beverage=liqueur unit=drink topic, terms: [liqueur, liqueurs], unless: [douce*, gazeuse*, diète], within: 1}
- {means: beverage=rice_wine topic, terms: [saké, "(alcool|vin) de riz"]}
- {means: alcohol unit=drink topic, terms: [apéritif, apéritifs, apéro, apéros, pousse café]}
- {means: unit=drink, terms: [digestif, digestifs], needs: [<beverage>, <alcohol>], unless: [tube, troubles, cancer, signes, bilan], within: 3}
- {means: unit=drink, terms: [verres, canettes, cannettes, coupes, flûtes, shots, shooters, bolées, calebasses]}
- {means: unit=drink count=1, terms: [verre, canette, cannette, flûte, shot, bolée, calebasse]}
- {means: unit=drink, terms: [ballon, ballons, canon, canons, coupe, dose, doses], needs: [<alcohol>, <beverage>, boit], within: 4}
- {means: unit=drink ml=500, terms: [pinte, pintes]}
- {means: alcohol unit=drink, terms: [verres, verre], needs: ["(par|/) (jour|j|semaine|sem|mois)", <per>, <often>], unless: [de, d, <substance>, ":"],
    look: after, within: 3}
- {means: unit=drink, terms: [consommations, consommation, consos, conso], needs: [<number>, une], look: before, within: 1}
- {means: filler, terms: ["une (consommation|conso) de"], needs: [<number>, deux, trois, quatre, cinq, six, sept, huit, dix], look: after, within: 1}
- {means: alcohol unit=drink, terms: [consommations, consos], needs: ["(par|/) (jour|j|semaine|sem|mois)"], look: after, within: 1}
- {means: unit=drink grams=10, terms: [unité, unités, u, ui, US], needs: [<alcohol>, <beverage>, boit], within: 10}
- {means: alcohol unit=drink grams=10, terms: ["(unité|unités) (d|) (alcool|OH)", UA], needs: [<number>, une], look: before, within: 1}
- {means: unit=bottle, terms: [bouteilles, btl, btles]}
- {means: unit=bottle count=1, terms: [bouteille]}
- {means: unit=volume ml=1000, terms: [litres]}
- {means: unit=volume ml=1000 count=1, terms: [litre]}
- {means: unit=volume ml=1000, terms: [l], needs: [de, d, "/", par, <per>, <beverage>], look: after, within: 1}
- {means: unit=volume ml=200 count=1, terms: [flasque, flasques, flash], needs: [<beverage>], within: 2}
- {means: unit=volume ml=100, terms: [dl, déci, décis, décilitres]}
- {means: unit=volume ml=10, terms: [cl, centilitres]}
- {means: unit=volume ml=1, terms: [ml, cc]}
- {means: unit=volume ml=28.4, terms: [oz, once, onces]}
- {means: unit=gram, terms: [g, gr, gramme, grammes]}
- means: smoking=tobacco alcohol topic
  terms: ["(habitude|habitudes|antécédent|antécédents|atcd) (toxique|toxiques)", "(conduite|conduites) (addictive|addictives)", assuétude, assuétudes]
- means: smoking=tobacco alcohol topic
  terms: [toxique, toxiques, addiction, addictions, intoxications]
  needs: [pas de, pas d, pas de prise, pas de consommation, absence de, sans, aucun, aucune, ni]
  unless: [autre, autres, contact, exposition, "(médicament*|plante*)"]
  look: before
  within: 4
- {means: smoking=tobacco alcohol topic, terms: [intoxication], needs: [<section=social>, pas d, aucune], unless: [alimentaire, <smoking>, <alcohol>,
      <substance>, OH, au, à, par,
    médicamenteuse, volontaire, autre], within: 2}
- {means: smoking=tobacco alcohol topic, terms: [toxiques, addictions], needs: [": (aucun|aucune|non|néant|0|ras)"], look: after, within: 1}
- means: smoking=tobacco alcohol status=former
  terms: ["(arrêt|sevrage) (du tabac et de l'alcool|de l'alcool et du tabac|alcoolo tabagique|éthylo tabagique)"]
  needs: *dated
  unless: [<cue=hypothetical>]
  look: after
  within: 3
- {means: smoking=tobacco verb, terms: ["ne fume pas (beaucoup|souvent|tous les jours|régulièrement|quotidiennement)"]}
- {means: alcohol verb, terms: ["ne boit pas (souvent|tous les jours|régulièrement|quotidiennement|beaucoup d'alcool)"]}
- {means: smoking=cigarette cue=stopped reach=list, terms: [dernière cigarette], needs: &last [il y a, en, remonte, date], unless: &hours ["il y a _ (h|heure|heures|min|minutes)"], look: after, within: 2}
- {means: alcohol cue=stopped reach=list, terms: [dernier verre, "dernière (consommation|prise) d'alcool"], needs: *last, unless: *hours, look: after, within: 2}
# A zero is an answer, unless a range or a unit follows it.
- {means: smoking=tobacco status=none, terms: ["(tabac|tabagisme) (:|=|) 0", "0 tabac"], unless: &measured [à, "- (1|2|3|4|5|10)", <unit>], look: after, within: 1}
- {means: alcohol status=none, terms: ["(alcool|oh|roh|cda) (:|=|) 0", "0 (alcool|oh|roh)"], unless: *measured, look: after, within: 1}
- {means: smoking=tobacco status=former, terms: ["sans (cigarette|cigarettes|fumer)"], needs: [<time>], look: before, within: 1}
- {means: alcohol status=former, terms: ["sans (une goutte|boire) d'alcool"], needs: [<time>], look: before, within: 1}
- means: smoking=tobacco alcohol
  terms: ["(intoxication|consommation|imprégnation|) (alcoolo|éthylo|énolo|oenolo|œnolo) (tabagique|tabagiques|tabagisme)",
    "(tabaco|tabago) (alcoolique|éthylique)", "(alcool|éthyl) tabagique"]
- {means: smoking=tobacco alcohol status=none, terms: ["non (alcoolo|éthylo) tabagique", "non (alcoolotabagique|éthylotabagique)",
    "ne (fume|fumait) ni ne (boit|buvait)", "ne (boit|buvait) ni ne (fume|fumait)"]}
- means: substance
  terms: [drogue, drogues, stupéfiant*, toxicomanie, toxicomane, toxique, toxiques, substance, substances, illicite*, cocaïne, crack, héroïne, amphétamine*,
    ecstasy, mdma, opiacé*, opioïde*, opium, méthadone,
    benzodiazépine*, khat, café, cafés, caféine, thé, thés, tisane*, soda*, coca, cola, eau, lait, jus, sirop, soupe, liquide, liquides,
    "boissons (sucrées|gazeuses|énergisantes)", "(bière|bières|vin|boisson|boissons|cocktail|apéritif) sans alcool"]
- means: ignore
  terms: ["(solution|gel|friction|frictions|soluté) hydro (alcoolique|alcooliques)", "hydro alcoolique*",
    "(solution|bétadine|chlorhexidine|antiseptique|povidone|iodée|dérivé) alcoolique",
    "alcool (iodé|modifié|absolu|isopropylique|benzylique|polyvinylique|méthylique|à brûler|à friction|à 70|à 90|à 95)",
    "(désinfection|désinfecté*|nettoyé*|nettoyage|fixé*|fixation|antisepsie|asepsie) (de la peau|cutanée|) (à|avec de|dans) l'alcool",
    "(compresse|compresses|pansement|pansements|tampon) (d|à l|imbibée d|imbibées d) alcool",
    "alcoolisation (septale|du nerf|du plexus|percutanée|tumorale|du nodule|du kyste)", "(injection|injections) d'(alcool|éthanol)",
    "acido alcoolo résistant*", "(stéatose|stéatohépatite|stéato hépatite|hépatopathie|cirrhose|stéatopathie) (hépatique|) non alcoolique",
    "alcoolisation (foetale|fœtale)", "alcoolisme (foetal|fœtal)",
    "(tache|taches) de vin", lie de vin, "vinaigre de (cidre|vin)", levure de bière, mise en bière, "verre (dépoli|pilé)",
    "(bris|éclat|éclats|os|laine) de verre", "verres (correcteurs|progressifs)", "marche en ébriété", "(taux|dosage) d'(alcool|éthanol)"]
- {means: ignore, terms: [OH], needs: [vitamine, vit, d3, progestérone, ng/ml, nmol], within: 3}
- {means: smoking=tobacco status=past, terms: ["avez vous (déjà|) fumé", "(a|avait) bien fumé", "et (beaucoup|longtemps) fumé"]}
- {means: smoking=tobacco status=never, terms: [jms fumé]}
- {means: smoking=cigar topic unit=other, terms: [havane, havanes]}
- {means: smoking=cigarette unit=cigarette, terms: [cg], needs: ["/ (j|jour)"], look: after, within: 1}
- {means: smoking=cigarette unit=pack count=1, terms: [paquet], needs: ["(lui|me) (fait|dure|tient)"], look: after, within: 1}
- {means: alcohol status=past, terms: ["avez vous (déjà|) bu (de l'alcool|)"]}
- {means: alcohol status=past, terms: [bu], needs: [fumé], within: 3}
- {means: alcohol topic, terms: [éthyle, alccol, alcol]}
- {means: alcohol, terms: ["(penchant|goût) (marqué|immodéré|) pour la (boisson|bouteille)"]}
- {means: alcohol status=none, terms: ["ne (boit|buvait) que de l'eau"]}
- {means: alcohol unit=drink, terms: [conso], unless: [de, d, tabac], needs: ["(par|/) (jour|j|semaine|sem)"], look: after, within: 1}
- {means: beverage=wine topic, terms: ["(cubi|cubis|pichet|pichets) de (rouge|blanc|rosé)"]}
- {means: beverage=beer unit=drink, terms: [bière de mil]}
- {means: ignore, terms: ["(bouche|lotion|gel|sirop) sans alcool"]}
# Verbs of smoking, with an adverb or a pronoun inside them.
- means: smoking=tobacco status=former
  terms: ["(ne|) (fume|fumait) (désormais|maintenant|actuellement|donc|absolument|strictement|effectivement) plus", "plus (fumé|refumé)",
    "(pas|jamais) refumé", "n'est plus (fumeur|fumeuse|tabagique)", "(fut|avoir été|ayant été|avait été|aurait été) (un|une|) (gros|grosse|grand|grande|) (fumeur|fumeuse)",
    "a été (un|une|longtemps) (gros|grosse|grand|grande|) (fumeur|fumeuse)", "(ex|ancien|ancienne) (fum|clopeur|clopeuse)", "(devenu|devenue|redevenu|redevenue) non (fumeur|fumeuse)"]
- {means: smoking=tobacco status=former, terms: [fume plus], needs: [depuis, dps, du tout, ",", "."], look: after, within: 1}
- means: smoking=tobacco status=none
  terms: ["(ne|) (fume|fumait) (pa|point|nullement|aucunement|absolument pas|toujours pas|donc pas)", "(déclarait|disait|affirmait|assure|précise|rapporte|indique) ne pas fumer",
    "ne fumant pas", "pas (fumeur|fumeuse)", non fum]
- {means: smoking=tobacco status=none, terms: [NF], needs: [<alcohol>, OH, <section=social>], unless: [CRP, bilan, plaquettes, iono], within: 4}
- {means: smoking=tobacco status=never, terms: ["ne (fume pas|fume) et ne l'a jamais fait", "jamais (vraiment|réellement) fumé", "(naïf|naïve|vierge) (de|du) (tout|) (tabac|tabagisme)"]}
- means: smoking=tobacco verb
  terms: [crapote, en grille, "(admet|rapporte|indique|affirme|confie|précise|mentionne|aime) fumer", "(lui|m) arrive (encore|parfois|) de fumer",
    "ne fume (pratiquement|presque|quasiment|quasi) (plus|pas)", "ne fume guère (que|qu)", "tire (sur|) (sa|la) (pipe|clope)", "ne fume pas (moins|plus) (de|d)"]
- {means: smoking=tobacco status=current, terms: [clopeur, clopeuse, "(accro|addict|dépendant|dépendante) (à la|au|aux) (cigarette|cigarettes|clope|tabac|nicotine)",
    "(usager|usagère|utilisateur|utilisatrice) de tabac"]}
- {means: smoking=cigar status=current, terms: ["(amateur|amatrice) de (cigare|cigares)"]}
- {means: smoking=pipe status=current, terms: ["(amateur|amatrice) de pipe"]}
- {means: smoking=tobacco status=past, terms: [clopait, crapotait, fuma, "(a|avait) (aussi|également|énormément|pas mal|autrefois|brièvement|régulièrement|occasionnellement) fumé"]}
- {means: smoking=tobacco topic, terms: [tbc, tbg, fum], needs: [<unit=cigarette>, <unit=pack_year>, PA, OH, sevré, actif], within: 3}
- {means: smoking=tobacco topic, terms: ["T"], needs: ["+ _ PA"], look: after, within: 1}
- {means: smoking=cigarette unit=cigarette topic, terms: [marlboro, cibiches, clops, cigas, "cigarettes (blondes|brunes|industrielles|manufacturées)"]}
- {means: smoking=cigarette status=former, terms: ["(passé|passée) (de la cigarette|du tabac)", "(remplacé|troqué) (la cigarette|le tabac|ses cigarettes)"]}
- {means: smoking=tobacco status=none, terms: ["(tabac|tabagisme) (ras|sp|no)", "tabac - /"]}
# Verbs of drinking.
- means: alcohol verb
  terms: [picole, picoler, lève le coude, "(s'adonne|s'adonnant) (à l'alcool|à la boisson)", "(porté|portée) sur (la bouteille|la boisson)", "ne boit (pratiquement|presque|quasiment|quasi) (pas|plus|jamais)",
    "ne boit guère (que|qu)", "(lui|m) arrive (encore|parfois|) de boire", "ne boit pas plus (de|d)"]
- {means: alcohol verb, terms: [trinque], needs: [<often>, <per>, <sessions>, <beverage>, Noël], within: 5}
- {means: alcohol status=past, terms: [picolait, "(a|avait) (beaucoup|longtemps|) picolé", s'alcoolisait]}
- {means: alcohol pattern=disorder, terms: [alcoolo, ivrogne, ivrognerie, "(accro|addict|dépendant|dépendante) à l'alcool", "s'adonnait (à l'alcool|à la boisson)",
    "(problème|problèmes) (de boisson|avec l'alcool|avec la boisson)", "maladie alcoolique", "(trouble|troubles) (d|de l) usage (d|de l|) (alcool|OH)"]}
- means: alcohol status=former
  terms: ["(ne|) picole plus", "(pas|plus) (bu|touché|avalé) (une|la moindre) goutte (d'alcool|) depuis", "ne boit (désormais|maintenant|actuellement|donc|absolument|strictement) plus", "n'en boit plus",
    "(dit|déclare|affirme|assure) ne plus boire", "(jamais|pas|plus) rebu", "(buveur|buveuse|alcoolique) (repenti|repentie|abstinent|abstinente)", "sobriété depuis", "(ans|mois) de sobriété"]
- means: alcohol status=none
  terms: ["n'en boit (donc|) (pas|jamais)", "(ne|) (boit|boi|bois) (pa|point|aucunement|nullement)", "(boi|bois) pas", "(ne|) picole pas", "(déclarait|disait|affirmait|assure) ne pas boire",
    "(OH|alcool|ROH) (ras|sp|no)", "ne (touche|supporte) pas (à|) l'alcool", "pas (porté|portée) sur (l'alcool|la boisson|la bouteille)"]
- {means: alcohol, terms: ["(jamais|pas) (été|) (un|une) (gros|grosse|grand|grande) (buveur|buveuse)"]}
- {means: alcohol often, terms: ["(repas|dîners|soirées|week ends) (bien|très|) (arrosés|arrosées)", "soirées alcoolisées"]}
- {means: unit=drink, terms: [v, vr, vs], needs: ["/ (j|jr|jour|sem|semaine)"], look: after, within: 1}
- {means: unit=drink, terms: [godet, godets, chopine, chopines, drinks, drink, mousses, quilles], needs: [<alcohol>, <beverage>, boit], within: 5}
- {means: smoking=tobacco alcohol status=former, terms: ["(ex|ancien|ancienne) (gros|grand|) (fumeur|fumeuse) et (gros|grand|) (buveur|buveuse)",
    "(ex|ancien|ancienne) (gros|grand|) (buveur|buveuse) et (gros|grand|) (fumeur|fumeuse)", "(ex|ancien|ancienne) (alcoolo|éthylo) tabagique", "ne (fume|boit) (plus|) (ni|et) ne (boit|fume) plus"]}
- {means: smoking=tobacco alcohol status=never, terms: ["jamais (ni|) (fumé ni bu|bu ni fumé|fumé ou bu|bu ou fumé)"]}
- means: ignore
  terms: ["alcoolisation (du|de la|des|d'un|d'une) (ganglion|tumeur|lésion|varices|nerfs|névrome|branche|malformation)", "(conducteur|chauffard|automobiliste|agresseur) (ivre|alcoolisé|en état d'ébriété)",
    "(mois|journée|espace|hôpital|campagne|zone|lieu) sans tabac", "(cohorte|groupe|population|série|échantillon) de (_|) (fumeurs|buveurs)", "chez les (fumeurs|buveurs|non fumeurs|alcooliques)",
    "(zone|chambre|espace|coin) (fumeur|fumeurs)", "(aucun|pas de) fumeur (au|à la|à|dans) (domicile|maison|l'entourage|la famille)", "(bar|cave|négociant|marchand) (à|en|de) (vin|vins)",
    "(couleur|rouge) (porto|vin|champagne)", "(viande|viandes|charcuterie|aliments|poissons|hareng|thé) (fumé|fumés|fumée|fumées)"]
- {means: ignore, terms: ["avec (un|une|son|sa) (fils|fille|frère|soeur|sœur|père|mère|mari|conjoint|conjointe|compagnon|compagne|épouse) (alcoolique|éthylique)"]}
# "Stopped one, but not the other" affirms the other.
- {means: smoking=tobacco verb, terms: ["pas (le tabac|la cigarette|la clope|du tabac|de fumer)"], needs: &other_stopped ["(arrêté|cessé|stoppé|sevré|sevrée) (_|_ _|_ _ _) mais"],
    look: before, within: 6}
- {means: alcohol verb, terms: ["pas (l'alcool|de l'alcool|la boisson|de boire)"], needs: *other_stopped, look: before, within: 6}
- {means: smoking=tobacco status=former, terms: ["(pas|plus) (une|une seule|la moindre) cigarette depuis", "plus (avoir|) (touché|allumé|fumé) (une|une seule|de) cigarette"]}
- {means: smoking=tobacco verb, terms: ["fait usage (du|de) tabac"]}
- {means: smoking=tobacco status=none, terms: ["ne fait pas usage (du|de) tabac"]}
- {means: alcohol verb, terms: ["(prend|boit) (un|son) (petit|) coup", "(tombé|tombée|sombré|réfugié|réfugiée|plongé) dans (l'alcool|la boisson)", "noie (son|ses|sa) _ dans l'alcool", "(de|à) trop boire"]}
- {means: alcohol topic, terms: [boisson], needs: ["(cigarette|tabac|clope) ni"], look: before, within: 2}
- {means: alcohol status=none, terms: ["ne jamais boire (d'alcool|)"], needs: [dit, affirme, déclare, assure], look: before, within: 2}
- {means: alcohol status=ever, terms: ["(cure|cures) de (désintoxication|désintox) (alcoolique|éthylique|OH)"]}
- {means: beverage=beer unit=drink, terms: [castel, primus, flag, skol, stella, corona, chimay, duvel, "1664", blondes, pressions], needs: [boit, buvait, <alcohol>, <beverage>], look: before, within: 3}
- {means: smoking=tobacco status=former, terms: [en sevrage tabagique], needs: [depuis], look: after, within: 1}
- {means: smoking=tobacco alcohol status=former, terms: ["plus ni (tabac ni alcool|alcool ni tabac)", "ne (consomme|prend) plus ni (tabac ni alcool|alcool ni tabac)"]}
# No relapse means that there was a stop.
- {means: smoking=tobacco status=former, terms: ["(pas|jamais) repris (le tabac|la cigarette|son tabagisme)", "(pas de|sans|aucune) (reprise|rechute) (du tabac|du tabagisme|tabagique|de la cigarette)"]}
- {means: alcohol status=former, terms: ["(pas|jamais) repris (l'alcool|la boisson)", "(pas de|sans|aucune) (reprise|rechute) (de l'alcool|alcoolique|éthylique|OH)"]}
- {means: smoking=tobacco status=never, terms: ["ni (fumeur|fumeuse) ni (ex|ancien|ancienne) (fumeur|fumeuse)"]}
- {means: alcohol verb, terms: ["boit (très|) peu"], needs: [<smoking>, <section=social>], within: 8}
- {means: alcohol status=none, terms: [sobre], needs: [<smoking>, <section=social>], unless: [depuis], within: 4}
- {means: alcohol status=former, terms: ["(a|avoir) (complètement|totalement|) (coupé|quitté) (l'alcool|la boisson)"]}
- {means: alcohol topic field=score, terms: [audit c]}
# Survey definitions, and the forms of address in questions.
- {means: smoking=tobacco status=never, terms: ["(a fumé|) (moins de|<) 100 (cigarettes|)"], needs: [vie], within: 6}
- {means: ignore, terms: [fumer], needs: ["(du|de l|de la|des) (cannabis|crack|héroïne|cocaïne|shit|herbe|joints)"], look: after, within: 1}
- {means: partial, terms: ["depuis (son|l) (entrée|admission|arrivée)", depuis le début de l'hospitalisation], needs: [<smoking>], unless: [il y a, "(19*|20*)"], within: 10}
- {means: smoking=tobacco topic, terms: [tbc], needs: ["/ (j|jour)"], look: after, within: 2}
- {means: alcohol unit=drink, terms: [verres], needs: ["en _ (h|heures)", d'affilée], unless: [<substance>], look: after, within: 2}
- {means: alcohol topic, terms: [éthyl], needs: [":"], look: after, within: 1}
- {means: alcohol verb, terms: [buvez], needs: ["?"], unless: [eau, <substance>], within: 3}
- {means: alcohol status=former, terms: ["ne bois plus"], unless: [<substance>], within: 3}
- {means: alcohol status=none, terms: ["ne (bois|buvez) (pas|jamais)"], needs: [<end>]}
- {means: cue=stopped, terms: [lâché, laissé tomber], needs: [<smoking>, <alcohol>], look: after, within: 2}
- {means: cue=unknown scope=both reach=list, terms: ["(pas d|aucun) historique"], needs: [au dossier], look: after}
- {means: partial, terms: ["(dans|à) (la maison|la voiture|l'intérieur)", en semaine, autant], needs: ["(fume|boit) (pas|jamais|plus)"], unless: [<holder=family>, <holder=other>], within: 3}
- {means: ignore, terms: ["ne (fumez|buvez|consommez|prenez) (pas|plus|jamais) (d'alcool|de tabac|)"], unless: [vous], look: before, within: 1}
# A plural names a group, unless the patient is said to be in it.
- {means: smoking=tobacco status=current, terms: ["(sont|tous deux|tous les deux) (fumeurs|fumeuses)"]}
- {means: smoking=tobacco status=none, terms: ["(sont|tous deux|tous les deux) non fumeurs"]}
- {means: ignore, terms: ["(ex|non|) (fumeurs|fumeuses|buveurs|buveuses)"]}
# A survey's recall period says nothing about earlier use.
- {means: filler, terms: ["(au cours des|dans les|ces) (12|douze|30) derniers (mois|jours)"], needs: [pas de, pas d, aucune, aucun], unless: [<unit>, <cue=stopped>], look: before, within: 6}
- {means: cue=stopped reach=list scope=both, terms: [plus depuis], needs: ["-", "?", ":", non], look: before, within: 1}
- {means: alcohol pattern=disorder, terms: ["sevrage (alcoolique|éthylique|OH) (débuté|en cours)"]}
- {means: cue=hypothetical reach=list, terms: ["(limite|seuil) (recommandée|recommandé)", "repères (:|sont)"], needs: [<alcohol>, <beverage>, verres], within: 12}
- {means: smoking=tobacco status=former, terms: [de fumer], needs: ["(arrêté|cessé) de boire"], unless: [pas, continue], look: before, within: 10}
- {means: alcohol status=former, terms: [de boire], needs: ["(arrêté|cessé) de fumer"], unless: [pas, continue], look: before, within: 10}
- {means: cue=hypothetical reach=list, terms: ["(essentiel|important|impératif|nécessaire|indispensable|urgent|temps) (d|de)"], needs: [arrêter, cesser, réduire], look: after, within: 1}
# A guideline or a definition.
- {means: cue=hypothetical scope=both reach=list, terms: ["(pour|chez) (les hommes|les femmes|l homme|la femme)"], needs: [<alcohol>, <beverage>, <smoking>, verres], within: 14}
- {means: cue=negated scope=backward reach=list, terms: ["(nie|a nié) les deux"], needs: [<end>]}
- {means: echo holder=patient cue=negated, terms: ["(lui|elle) , (non|pas)"], needs: [<end>]}
# An exception to a denial.
- {means: affirm stop, terms: [sauf, hormis, excepté, à part, mis à part, en dehors], needs: [<smoking>, <alcohol>, <beverage>], look: after, within: 2}
- {means: cue=stopped reach=list scope=both, terms: ["(aujourd'hui|désormais|actuellement) (résolu|résolus|résolue)"], needs: [<smoking>, <alcohol>], look: before, within: 8}
- {means: cue=stopped reach=list, terms: ["a tout (arrêté|stoppé) (,|:)"], needs: [<smoking>, <alcohol>], look: after, within: 2}
- {means: cue=attempt, terms: ["demande (de l'aide|une aide) pour"], needs: [<cue=stopped>], look: after, within: 1}
# A rule of the premises.
- {means: ignore, terms: ["(établissement|hôpital|site|campus|bâtiment|espace|lieu|zone|chambre) (est|) (entièrement|strictement|) (non fumeur|non fumeurs|sans tabac)", merci de ne pas fumer]}
# A quit date that is not set, or not yet reached.
- means: cue=attempt
  terms: ["date (d'arrêt|de sevrage) (:|) (non|pas|à) (encore|) (fixée|fixer|définie|définir|choisie|déterminer)", "date (d'arrêt|de sevrage) (:|) (prévue|envisagée)"]
# A lifelong denial.
- {means: alcohol status=never, terms: ["(abstinent|abstinente|abstème) (depuis toujours|toute sa vie)"]}
