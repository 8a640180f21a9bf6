- means: smoking=tobacco topic
  terms: [tobacco, tob, nicotine, smk]
- means: smoking=tobacco
  terms: [smoking, "(tobacco|nicotine|cigarette) use"]
- means: smoking=tobacco pattern=disorder
  terms: ["(tobacco|nicotine|cigarette) (abuse|dependence|dependency|addiction|use disorder)", tobaccoism]
- means: smoking=tobacco cue=historical
  terms: ["(smoking|tobacco) (history|hx)"]
- means: smoking=tobacco topic
  terms: [smoke]
  needs: ["(not|doesn't|don't|didn't|never|to|you) (currently|now|) smoke", does not, doesn't, do you, used to, <alcohol>, <section=social>, <unit>, <cue=stopped>]
  within: 6
- means: smoking=tobacco verb
  terms: [smokes, "(is|been|still|keeps) smoking", "(has|have) smoked"]
- means: smoking=tobacco verb
  terms: ["(does|continues to|continued to|i) smoke"]
- means: smoking=tobacco status=past
  terms: [smoked, was smoking, had smoked, had been smoking, was a smoker]
- {means: smoking=tobacco status=past, terms: [was a heavy smoker], needs: [ago, "for", <cue=past>, <cue=stopped>, until], within: 12}
- means: smoking=tobacco status=current
  terms: [smoker, tobacco user, smkr]
- means: smoking=tobacco status=former
  terms: ["(ex|former|past|previous|prior|reformed) (smoker|smk|smkr)", "smoke free for"]
- means: smoking=tobacco status=none
  terms: ["non (smoker|smoking|smk)", "tobacco free"]
- means: smoking=tobacco status=never
  terms: ["never (smoker|smoked)", "(lifelong|life long|lifetime) non smoker"]
- means: smoking=tobacco status=ever
  terms: [ever smoker, "smoker's (cough|lung|bronchitis)"]
- means: smoking=cigarette unit=cigarette topic
  terms: [cigarettes, cigs, cig, ciggies, roll ups, rollies, bidis, beedis]
- means: smoking=cigarette unit=cigarette count=1 topic
  terms: [cigarette]
- {means: smoking=cigarette unit=cigarette per=1, terms: [cpd], needs: [<number>], within: 2}
- {means: unit=cigarette, terms: [sticks, fags], needs: [<smoking>]}
- means: smoking=cigarette unit=pack per=1
  terms: [ppd, pk/d]
  needs: [<number>, <smoking>]
  unless: [mm, induration, tb, tuberculosis, skin test, quantiferon, placed]
  within: 2
- means: smoking=cigarette unit=pack
  terms: [packs, pks, packets, pkts]
  needs: [<smoking>, "(per|a|each|every|/) (day|d|week|wk)", daily, <section=social>]
  unless: [ice, hot, cold, gauze, nasal, sugar, crisps, <beverage>, <substance>]
  within: 3
- means: smoking=cigarette unit=pack count=1
  terms: [pack, pk, packet, pkt, package]
  needs: [<smoking>, "(per|a|each|every|/) (day|d|week|wk)", daily]
  unless: [ice, hot, cold, gauze, nasal, sugar, crisps, dose, medrol, z, <beverage>, <substance>]
  within: 3
- {means: smoking=cigarette unit=pack, terms: [pack], needs: ["/ (day|d|week)"], unless: [ice, gauze, <beverage>], look: after, within: 4}
- {means: unit=pack, terms: [packs, packets, pks], needs: [<smoking>], within: 15}
- {means: unit=pack count=1, terms: [pack, packet], needs: [<smoking>], within: 15}
- {means: unit=pack count=10, terms: [carton, cartons], needs: [<smoking>]}
- means: smoking=cigarette unit=pack_year
  terms: ["(pack|packs|pk) (year|years|yr|yrs)", "(pack|pk)/(year|years|yr|yrs)", "year pack", pyh, ppy]
- {means: smoking=cigarette unit=pack_year, terms: [py, pyr, pyrs, p/y], needs: [<number>], within: 1}
- {means: smoking=cigar topic, terms: [cigar, cigars, cigarillo*]}
- {means: unit=other, terms: [cigar, cigars, cigarillo*, pipes, bowls, joints]}
- {means: smoking=pipe topic, terms: [pipe, pipes], needs: [<smoking>, <section=social>], within: 4}
- {means: smoking=pipe, terms: ["(enjoys|likes|has|still) (his|a) pipe"]}
- {means: smoking=waterpipe, terms: [hookah, shisha, water pipe, narghile]}
- means: smoking=smokeless
  terms: ["(chewing|chews|chew|chewed|smokeless|oral|dipping|dips) tobacco", snuff, snus, gutka, gutkha, tobacco chew*, nicotine pouch*]
- {means: smoking=smokeless, terms: [chews, chew, dips, dip, smokeless], needs: [<smoking>, <section=social>], within: 4}
- means: smoking=vape
  terms: [vape, vapes, vaping, vaped, vaper, "(e|electronic) (cig|cigs|cigarette|cigarettes)", juul*, iqos, heated tobacco, "(vapes|vaping) nicotine"]
- means: smoking=cannabis
  terms: [cannabis, marijuana, marihuana, thc, hashish, spliff*]
- {means: smoking=cannabis, terms: [weed, pot, joint, joints, mj, hash], needs: [<smoking>], within: 3}
- means: smoking=second_hand
  terms: ["(second hand|secondhand|passive|2nd hand|environmental|environmental tobacco) (tobacco|cigarette|) (smoke|smoking|smoker|exposure)", "(smoke|smoking|tobacco smoke|cigarette smoke|second hand tobacco) exposure*", "(smoking|smokers|smoker) (in|at|inside) (the|) (home|house|household)", "(exposure|exposed) to (tobacco|cigarette|) smoke", "smokers in the (home|house|household)", "(lives with|around) (a|) (smoker|smokers)"]
- means: smoking=second_hand
  terms: [indoors, "in the (house|home|car)", at home, inside, "around (him|her|the child|the baby)"]
  needs: ["(husband|wife|partner|spouse|father|mother|dad|mum|mom|parents|son|daughter|roommate) (who|both|still|also|) (smokes|smoke|smoked)", "(husband|wife|partner|spouse|father|mother|parents) _ _ smoker"]
  within: 9
  look: before
- means: ignore
  terms: ["smoke (inhalation|detector*|alarm*|evacuat*|plume)", "smoked (fish|salmon|meat*|food*|cheese|ham)", "(wood|fire|biomass|cautery|surgical) smoke", tobacco pouch, "nicotine (patch*|gum|replacement|lozenge*)", "smoker's (lines|face)", "ppd (test*|skin test|negative|positive|placed|read)", "(negative|positive) ppd",
    "smoking (cessation|) (clinic|service|leaflet|advice|counsel*|education|program*|class*)", stop smoking service, "cigarette (burn*|paper|drain)", "tobacco (farm*|factory|plant*|field*|compan*|shop|industry)", "smoke free (home|house*|environment)", "non smoking (home|house*|environment)", "puff of smoke"]
- means: alcohol topic
  terms: [alcohol, etoh, ethanol, alc, booze, "alcoholic (beverage*)"]
- means: alcohol
  terms: ["(alcohol|etoh|ethanol) (use|intake|consumption|usage|ingestion)"]
- means: alcohol verb
  terms: ["(drinks|consumes|uses|takes) (alcohol|etoh)", "(alcohol|etoh|ethanol) intoxication", "(smell|smells|smelling|smelled|odor|odour) of (alcohol|etoh)", "(alcohol|etoh) on (his|her|) breath", drunk, inebriated]
- {means: alcohol verb, terms: [intoxicated], unless: [<substance>]}
- means: alcohol verb
  terms: [drinks, "(is|been|still) drinking", does drink, "continues to drink"]
  needs: [<alcohol>, <beverage>, <smoking>, <often>, <pattern>, <per>, <sessions>, <section=social>, units, "(a|per|/) (day|night|week|wk|month)", no longer]
  within: 12
- means: alcohol unit=drink
  terms: [drinks]
  needs: [<number>, few, several, many]
  look: before
  within: 2
- means: alcohol unit=drink count=1
  terms: ["(a|an|occasional|social|rare|odd|mixed|alcoholic) drink"]
- {means: alcohol unit=drink, terms: [drink], needs: [<number>], look: before, within: 2}
- {means: alcohol unit=drink topic, terms: ["(alcoholic|mixed|standard|std) (drinks|beverages)"]}
- means: alcohol
  terms: [drink, drinking]
  needs: [<alcohol>, <beverage>, <smoking>, <often>, <pattern>, <cue=stopped>, <cue=past>, denies, denied, smoke, <section=social>, "(does not|doesn't|never|denies) _ (drugs|drug)", "(his|her) drinking"]
  unless: [eat, eating, eats, food, formula, straw, swallow*]
  within: 8
- means: alcohol status=none
  terms: ["(does not|doesn't|doesnt|don't) drink"]
  unless: [<substance>, enough, much, eat]
  within: 2
  look: after
- means: alcohol status=past
  terms: [drank, was drinking, had been drinking, "was a (heavy|social|) drinker"]
  needs: [<alcohol>, <beverage>, <smoking>, <often>, <pattern>, <cue=stopped>, <cue=past>, <cue=never>, <section=social>, drinker, units]
  within: 10
- {means: alcohol status=current, terms: [drinker]}
- {means: alcohol status=former, terms: ["(ex|former|past|reformed) drinker", sober, sobriety, "(recovering|recovered|reformed|ex) alcoholic", "dry for"]}
- {means: alcohol status=former, terms: [abstinent, "attends (aa|alcoholics anonymous)"], unless: [<smoking>, <substance>, sex*], within: 8}
- {means: count=1, terms: [beer, lager, cider, sherry, whisky, whiskey, brandy, gin, vodka, rum, scotch, bourbon], needs: [a, an], unless: [of], look: before, within: 2}
- {means: alcohol status=none, terms: [non drinker, "non alcoholic (,|.)", teetotal*, abstainer, abstains, "(alcohol|etoh) free"]}
- {means: alcohol status=never, terms: ["never (drinker|drank|drunk|touched a drop)", "(lifelong|life long|lifetime) non drinker"]}
- {means: alcohol status=current, terms: ["(only|) (drinks|drink) (only|) (socially|occasionally|rarely)"]}
- means: alcohol pattern=disorder
  terms: [alcoholism, "(an|chronic|known|is|active) alcoholic", "(alcohol|etoh|ethanol) (abuse|abuser|dependence|dependency|dependent|addiction|use disorder|misuse|withdrawal|problem*|detox*)", AUD, drinking problem, problem drink*, delirium tremens]
- {means: alcohol pattern=disorder, terms: [alcoholic], unless: [cirrhosis, hepatitis, liver, fatty, pancreatitis, cardiomyopathy, neuropathy, steato*, solution, <beverage>], look: after, within: 2}
- {means: alcohol status=ever, terms: ["(alcoholic|alcohol related|alcohol induced|etoh) (cirrhosis|hepatitis|liver disease|pancreatitis|cardiomyopathy|neuropathy)"]}
- {means: pattern=disorder, terms: [abuse, abuses, abused, misuse, dependence], needs: [<alcohol>], within: 4}
- {means: pattern=heavy, terms: [heavy, heavily, excess, excessive, excessively, hazardous, harmful]}
- {means: alcohol pattern=binge, terms: ["binge (drink*|drank)", "(alcohol|etoh|drinking) (binge|binges)"]}
- {means: pattern=binge, terms: [binge, binges, bingeing, binging], unless: [eat*]}
- {means: beverage=beer unit=drink, terms: [beers, lagers, ales]}
- {means: beverage=beer unit=drink count=1, terms: ["(a|an occasional) (beer|lager)"]}
- {means: beverage=beer unit=drink topic, terms: [beer, lager, ale, guinness]}
- {means: beverage=beer unit=drink count=6, terms: ["(six|6) (pack|packs)"], unless: [<smoking>], within: 3}
- {means: beverage=beer unit=drink count=12, terms: ["(twelve|12) (pack|packs)"], unless: [<smoking>, year*], within: 3}
- {means: beverage=beer unit=drink count=24, terms: ["(case|cases) of beer"]}
- {means: beverage=cider unit=drink topic, terms: [cider, ciders]}
- {means: beverage=wine unit=drink topic, terms: [wine, wines, "(red|white) wine", champagne, prosecco]}
- {means: beverage=fortified_wine unit=drink topic, terms: [sherry, sherries, vermouth]}
- {means: beverage=spirits unit=drink topic, terms: [vodka*, whisky, whiskies, whiskey*, gin, gins, rum, rums, brandy, brandies, bourbon*, scotch, scotches, tequila, cognac, liquor, hard liquor, moonshine, "g&t*"]}
- {means: beverage=spirits topic, terms: [spirits], needs: [<alcohol>, <beverage>, <unit>], within: 4}
- {means: beverage=cocktail unit=drink topic, terms: [cocktails, martini*, margarita*, highball*]}
- {means: beverage=cocktail unit=drink count=1, terms: [a cocktail, a martini], unless: [of], look: after, within: 1}
- {means: beverage=liqueur unit=drink topic, terms: [liqueur*]}
- {means: beverage=soju topic, terms: [soju]}
- {means: beverage=rice_wine topic, terms: [makgeolli, rice wine]}
- {means: unit=drink, terms: [glasses, cans, shots, measures, servings, nips, drams, pegs, schooners, stubbies]}
- {means: unit=drink count=1, terms: [glass, a can, shot, dram, peg, nightcap]}
- {means: unit=drink, terms: [can], needs: [<number>], look: before, within: 1}
- {means: unit=drink ml=568, terms: [pints], unless: ["of (vodka|whisk*|gin|rum|liquor|brandy|bourbon)"], within: 3}
- {means: unit=drink ml=568 count=1, terms: [pint], unless: ["of (vodka|whisk*|gin|rum|liquor|brandy|bourbon)"], within: 3}
- {means: unit=volume ml=473 count=1, terms: [pint, pints], needs: ["of (vodka|whisk*|gin|rum|liquor|brandy|bourbon)"], within: 3}
- {means: alcohol unit=drink ml=568, terms: [pints], needs: [<number>], unless: [blood, of, prbc*, transfus*], within: 2}
- {means: unit=drink grams=8, terms: [units, unit, u, iu], needs: [<alcohol>, <beverage>, drinks, drinking], within: 14}
- {means: alcohol unit=drink grams=8, terms: [units, u], needs: ["(a|per|/) (week|wk)", weekly, pw], unless: [vitamin, insulin, epo*, blood], within: 4}
- {means: unit=bottle, terms: [bottles, btls]}
- {means: unit=bottle count=1, terms: [bottle, btl]}
- {means: unit=volume ml=750 count=1, terms: [fifth, fifths], needs: [<beverage>, <alcohol>]}
- {means: unit=volume ml=1000 count=1, terms: [litre, liter]}
- {means: unit=volume ml=1000, terms: [litres, liters, l]}
- {means: unit=volume ml=10, terms: [cl]}
- {means: unit=volume ml=1, terms: [ml, mls, cc]}
- {means: unit=volume ml=29.6, terms: [oz, ounce, ounces]}
- {means: unit=gram, terms: [g, gm, grams]}
- means: smoking=tobacco alcohol topic
  terms: [toxic habits, bad habits, addictions, vices]
- means: substance
  terms: [drug, drugs, illicit*, recreational, substance, substances, ivdu, ivda, cocaine, crack, heroin, meth, methamphetamine*, amphetamine*, opioid*, opiate*, fentanyl, caffeine, caffeinated, coffee*, tea, teas, soda*, cola*, pop, water, milk, juice*, fluid, fluids, liquids, energy, soft, fizzy, sugary, ensure, exercise*]
- means: ignore
  terms: ["alcohol (swab*|wipe*|prep*|pad*|gel|rub|based|solution|injection*|ablation|septal|sclerotherapy|block|free mouthwash)", "(isopropyl|rubbing|absolute|benzyl|polyvinyl|dehydrated|%) (alcohol|ethanol)", "(prepped|cleaned|cleansed|wiped|swabbed|prepared|scrubbed|sterilized|fixed) (with|using|in) (alcohol|ethanol)", "(betadine|chlorhexidine|iodine) (and|in|/) alcohol",
    "(alcohol|etoh|ethanol) (level*|screen*)", blood alcohol, "non alcoholic", "fetal alcohol", "port wine", root beer, ginger (beer|ale), "(soft|energy|fizzy|sugary|sports|protein|hot|cold|caffeinated) (drink|drinks)", "drinking (well|water|fluids|normally|poorly)", "eating (and|or|/) drinking", "(eats|eat) (and|or) (drink|drinks)", "cider vinegar", gi cocktail, scotch tape, "ground glass", "wine (colored|coloured)", "clinically sober", "punch drunk"]
- {means: smoking=cigarette unit=cigarette topic, terms: [marlboro*, newports, woodbines, "the (fags|smokes)"]}
- {means: smoking=tobacco status=none, terms: ["non (cigarette|tobacco) (smoker|user)"]}
- {means: smoking=tobacco alcohol topic, terms: [t/e/d, t/a/d, e/t/d]}
- {means: smoking=cigarette cue=stopped reach=list, terms: [last cigarette], needs: [ago, "(19*|20*)"], unless: &hours [hour, hours, hrs, hr, h, minutes], look: after}
- {means: alcohol status=never, terms: ["(or|nor) (drunk|drank)"], needs: [never], look: before, within: 3}
- {means: alcohol status=none, terms: [TT], needs: [non smoker, nonsmoker, herself, himself, <section=social>], within: 1}
- {means: alcohol status=former, terms: ["(days|weeks|months|years) dry"], needs: [",", "."], look: after, within: 1}
- {means: alcohol topic, terms: [grog, "(subject of|fond of a|likes a|enjoys a|the demon) drink"]}
- {means: beverage=beer unit=drink topic, terms: [stout, stouts, bitter], needs: [<per>, <alcohol>, pint, pints], within: 2}
- {means: beverage=wine unit=drink topic, terms: [sake, claret, port], needs: ["(glass|glasses|ml|cup|cups|bottle|bottles) of"], look: before, within: 2}
- {means: alcohol status=none, terms: ["nonalcoholic (,|.)"]}
- {means: beverage=wine topic, terms: ["of (red|white)"], needs: [bottle, bottles, glass, glasses], look: before, within: 1}
- {means: smoking=tobacco pattern=disorder, terms: ["(abuses|abused) (cigarettes|tobacco)"]}
- {means: alcohol status=current, terms: ["drank (socially|occasionally|rarely)"], unless: [<cue=past>, <cue=stopped>, until], within: 8}
- {means: ignore, terms: [echo smoke, smoke effect]}
- {means: alcohol cue=stopped reach=list, terms: [last drink], needs: [ago, "(19*|20*)"], unless: *hours, look: after}
- {means: alcohol verb, terms: [last drink], needs: [yesterday, today, last night, this morning, tonight], look: after}
# Slang and regional words for tobacco.
- {means: smoking=cigarette unit=cigarette topic, terms: [fags, ciggy, ciggie, ciggs, cigarrette*, cigaret, cigarets, durries, durry, rollups, roll up, roll your own*, bidi, beedi, biri, biris, kretek*, loosies, tailor mades]}
- {means: smoking=cigarette unit=cigarette topic, terms: [sticks, stick], needs: ["(per|a|/) (day|d)"], unless: [gum, butter, finger, glucose, needle], within: 1}
- {means: smoking=tobacco topic, terms: [baccy, tobbaco, tabacco, tobaco, tobacc, RYO]}
- {means: smoking=tobacco, terms: [smokng, smkg, smoing, "(tobacco|cigarette|cigar|pipe) (consumption|habit|usage)"]}
- {means: smoking=tobacco verb, terms: ["(chain|) (smokes|smks|smoks)", lights up a cigarette, "(still|keeps) (puffing|lighting up)", puffs away, "(started|began|resumed|restarted) smoking again"]}
- {means: smoking=tobacco pattern=disorder, terms: [TUD, tabagism, nicotinism, "(tobacco|nicotine) (dependent|addict|addicted|abuser)"]}
- {means: smoking=tobacco status=ever, terms: ["(brinkman|smoking) index"]}
- {means: smoking=tobacco topic, terms: [smoke], needs: [":", "?", "-"], look: after, within: 1}
- {means: smoking=tobacco topic, terms: [smoke], needs: ["(not|never|doesn't|didn't) (ever|presently|actively|usually|really|normally|drink or|drink nor|)", "(will|may|likes to|used to|began to|started to|known to|no longer)"], look: before, within: 1}
- {means: smoking=tobacco status=former, terms: ["ex (pipe|cigar|cigars|cig|cigs|tob|tobacco|smoking|smok)", x smoker, "(smoke|tobacco|cigarette|nicotine) free (since|x)", "(now|remains|remained|been|staying|stayed) (smoke|tobacco|cigarette) free"]}
- {means: smoking=tobacco status=former, terms: [smoke free], needs: [<number>], look: after, within: 1}
- {means: ignore, terms: ["(smoking|tobacco) cessation"], unless: [ago, achieved, declines, declined, refuses, refused], within: 4}
- {means: smoking=tobacco status=former, terms: ["(smoking|tobacco) cessation"], needs: [ago, achieved], unless: [advi*, counsel*, discuss*, refer*, offered, not], within: 4}
- {means: smoking=tobacco status=current, terms: ["(declines|declined|refuses|refused) (smoking|tobacco) cessation"]}
- {means: smoking=tobacco status=current, terms: ["(smoking|tobacco) cessation (counsel*|advice|discussed|offered)"], needs: [not ready, not interested, precontemplat*, wants to quit], within: 10}
- {means: partial, terms: ["(on|at|upon) (this|) admission"], needs: [quit smoking, stopped smoking], look: before, within: 2}
- {means: alcohol verb, terms: ["(does not|doesn't) drink (much|often|a lot|very much|very often)"], needs: [<end>, alcohol], unless: [<substance>, eat*, water, fluids], within: 8}
- {means: smoking=tobacco cue=stopped reach=list, terms: ["last (smoked|cig|fag|smoke|puff)"], needs: [ago, "(19*|20*)"], unless: *hours, look: after}
- {means: smoking=tobacco verb, terms: ["last (cigarette|smoked|cig|fag|smoke)"], needs: [yesterday, today, last night, this morning, this am, hour, hours], look: after}
- {means: smoking=tobacco topic, terms: ["first (cigarette|cig|smoke)"]}
- {means: smoking=tobacco alcohol status=none, terms: [sober habits, clean habits, "n/s (,|) n/d"]}
- {means: smoking=cigarette unit=pack, terms: [pk, pks, pkt, pck, pcks], needs: [<smoking>], within: 5, look: before}
- {means: smoking=smokeless, terms: ["(can|cans|tin|tins) (of|) (dip|chew)", khaini, zarda, naswar, paan, pan masala, skoal, zyn, toombak]}
- {means: smoking=cannabis, terms: [ganja, dagga, blunts, bhang]}
# Slang and regional drinks.
- {means: beverage=beer unit=drink, terms: [tinnies, stubbies, longnecks, brews, brewskis, tallboys, tall boys, middies, schooners, budweisers, coronas, heinekens, stellas], needs: [<number>, few, several], look: before, within: 2}
- {means: beverage=beer unit=drink topic, terms: [budweiser, bud light, coors, miller lite, heineken, carlsberg, special brew, tennents, IPAs, pilsner, malt liquor, home brew, shandy, shandies, tinny, burukutu, umqombothi, chibuku]}
- {means: beverage=beer unit=drink count=6, terms: ["(six|6) (pk|pks)"], needs: [<alcohol>, <beverage>], within: 3}
- {means: beverage=beer unit=drink count=24, terms: ["(slab|slabs|carton|cartons) of (beer|vb|lager|xxxx)"]}
- {means: beverage=cider unit=drink topic, terms: [strongbow, scrumpy, white lightning, "hard (seltzer|seltzers)", white claw*, alcopop*]}
- {means: beverage=wine unit=drink topic, terms: [chardonnay, merlot, pinot, sauvignon, shiraz, cabernet, vino, plonk, goon, sangria, spritzer*, toddy, palm wine, buckfast]}
- {means: beverage=spirits unit=drink topic, terms: [arrack, ogogoro, akpeteshie, waragi, changaa, poitin, poteen, hooch, schnapps, grappa, ouzo, raki, baijiu, shochu, mezcal, jack daniels, bacardi, smirnoff, jameson, hennessy, single malt, lambanog, IMFL]}
- {means: beverage=spirits unit=drink topic, terms: [rye, ryes, dram, drams, tot, tots, nightcap, nightcaps], needs: [<number>, <often>, <per>, <sessions>, wee, "(at|a|every|each) night"], unless: [bread, toast, flour, wheat, grass], within: 2}
- {means: beverage=wine unit=drink topic, terms: [sake], needs: [drank, drinks, drinking, japanese], unless: ["for (the|his|her)"], within: 3}
- {means: beverage=cocktail unit=drink topic, terms: [cocktail], needs: [<number>], unless: [of, gi, migraine, drug], within: 1}
- {means: beverage=cocktail unit=drink topic, terms: [mojito*, daiquiri*, manhattans, bloody mary*]}
- {means: alcohol topic, terms: [c2h5oh, alchol, alcohal, alchohol, alcoh, acohol, tipple, libations, "(hard|strong) (drink|drinks)", adult beverage*, "(on|off|up|quit) the (drink|bottle|sauce)"], unless: [baby, infant, formula, feed*, breast*, milk, wean*]}
- {means: alcohol unit=drink grams=8 per=7, terms: [upw], needs: [<number>], look: before, within: 1}
- {means: pattern=heavy, terms: [xs, to excess, like a fish, like a chimney], needs: [<alcohol>, <smoking>, drinks], within: 3}
- {means: alcohol, terms: [drinking], needs: [his, her, began, started, resumed, restarted, stop, quit, cut down, cut back, admits, "(heavy|social|daily|problem|excessive|harmful|hazardous|underage)", "no", history of], unless: [<substance>, eat, eating, straw, swallow*, cup, trouble, difficulty, "(problem|problems) with"], within: 2}
- {means: alcohol verb, terms: ["(started|began|resumed|restarted) drinking again"], unless: [<substance>, eating, tube, diet], within: 12}
- {means: alcohol verb, terms: [imbibes alcohol, "(gets|getting) (drunk|wasted|hammered|plastered)", boozes, boozing]}
- {means: alcohol status=current, terms: ["(socially|occasionally|rarely|seldom) drank"], unless: [<cue=past>, <cue=stopped>, until], within: 8}
- {means: alcohol status=current, terms: [boozer, "(alcohol|etoh|ethanol) (user|consumer)", ethanolic habits]}
- {means: alcohol status=former, terms: [on the wagon, "(now|remains|remained|been|staying|stayed) (alcohol|etoh) free", "(now|since|became|turned) (teetotal|teetotaller|teetotaler)", "(ex|former) (alcoholic|etoh|boozer)", "(been|stayed|remained) dry for"]}
- {means: alcohol status=none, terms: ["non alcoholic (and|&|/|non)", "non (etoh|drinking|alc)", "(tee|tea) total*", t total]}
- {means: alcohol status=none, terms: [TT], needs: [<smoking>, alcohol, etoh], within: 3}
- {means: alcohol pattern=disorder, terms: [ethanolism, etohism, dipsomania*, "(alcohol|etoh) (addict|overuse|excess|dep)", "(addicted to|dependent on) (alcohol|drink)", "drink problem"]}
- means: ignore
  terms: ["(drunk|drink|intoxicated) (driver|drivers)", "(wine|liquor|beer) (shop|store|merchant|company|industry|distributor|garden)", "(cigar|cigarette) (shaped|factory|lighter|butt|butts)", "alcohol (dehydrogenase|marker|sanitizer|sanitiser|hand)", "(sugar|cetyl|stearyl|wood|methyl) alcohol*", "non alcoholic (beer|beers|wine|drinks|beverages)", "alcohol free (beer|wine|lager)",
    "(near|zero) beer", "tobacco (worker|harvest*|mosaic|grower)", "(brush|bush|forest|wildfire|cooking|stove|kitchen|chimney|incense) smoke", smoking gun, beer belly, "smoke free (campus|policy|zone)"]
- {means: smoking=tobacco topic, terms: [smoke], needs: ["no"], unless: [exposure, seen, atri*, "in the"], within: 1}
- {means: smoking=tobacco verb, terms: [both smoke, "rolls (his|her) own"], unless: [<substance>, parents, they]}
- {means: smoking=tobacco, terms: [smoking cigarettes], needs: [<cue=stopped>], look: before}
- {means: alcohol, terms: [drinking alcohol], needs: [<cue=stopped>], look: before, within: 2}
- {means: alcohol verb, terms: ["(likes|enjoys) (a|his|her) (pint|tipple|dram|pints)"]}
- {means: alcohol status=none, terms: ["(does not|doesn't|doesnt) (really|normally|usually|generally) drink"], unless: [<substance>, enough, much, eat], look: after, within: 2}
- {means: alcohol, terms: ["(habit|history) of drinking"], unless: [<substance>], look: after, within: 3}
- {means: alcohol often, terms: ["(when|while) (drinking|he drinks|she drinks)"], needs: [smokes, smoker], look: before, within: 3}
- {means: alcohol topic, terms: [drinks], needs: ["(-|:) (no|yes|never|nil|none)"], look: after, within: 1}
- {means: beverage=beer unit=drink topic, terms: [stella, carling, fosters, VB], needs: ["(can|cans|pint|pints|bottle|bottles|slab) (of|)"], look: before, within: 2}
- {means: ignore, terms: ["drinking (coffee|tea|milk|juice|soda|cola|caffeine)"]}
- {means: alcohol verb, terms: ["(patient|pt|he|she) drinks"], needs: [<end>], unless: [<substance>, water, fluids, when, what, whenever, after, eats]}
# On the ward: leaving to smoke, cravings and the last drink.
- means: smoking=tobacco verb
  terms: ["(out|outside|outdoors|downstairs) (for a|to have a) (smoke|cigarette|cig|fag|ciggie)", "(off|left|leaves|leaving) (the|) (ward|floor|unit) (for a|to have a) (smoke|cigarette|cig|fag|ciggie)",
    "(went|gone|go|going|goes) (out|outside|downstairs) to smoke", "(off|left|leave|leaves|leaving) (the|) (ward|floor|unit) to smoke", "(smoke|cigarette|smoking|fag) (break|breaks)", "(asking|asks|desperate) for a (smoke|cigarette|cig|fag)"]
  unless: [<cue=negated>, <cue=never>, <cue=past>, <cue=hypothetical>, <holder=family>, <holder=other>]
  look: before
- {means: smoking=tobacco status=past, terms: [smkd]}
- {means: smoking=tobacco status=never, terms: [never smkd, "(tobacco|smoking|nicotine) naive"]}
- {means: alcohol status=never, terms: ["(alcohol|etoh) naive"]}
- {means: alcohol verb, terms: [last drink], needs: ["(hour|hours|hrs|hr|h) (ago|prior|before|pta)"], look: after}
- {means: alcohol verb, terms: [still drinking, "(he|she) still drinks"], needs: [<end>, as], unless: [<substance>, eat*, feed*, appetite, food, vomit*, fever*, nappies, diapers, but, unwell], within: 12}
- {means: alcohol, terms: ["(do you|does he|does she) drink"], needs: ["?"], look: after, within: 1}
- {means: alcohol status=none, terms: [not drinking], needs: ["(at present|currently|now|at the moment)", <smoking>], unless: [<substance>, eat*, feed*, food, vomit*, much, enough, well, <pattern>, <cue=stopped>, since], within: 8}
- {means: alcohol unit=drink, terms: [shots], needs: ["(a|per|each|every|/) (night|evening|weekend)", nightly], unless: [insulin, inject*, lantus, heparin, lovenox, hormone, espresso, allergy, <substance>], within: 8}
- {means: alcohol unit=drink ml=568, terms: [pints], needs: [couple of, few], unless: [blood, of blood, <substance>], within: 2}
- {means: alcohol unit=volume ml=1750 count=1, terms: [handle, handles], needs: ["of (vodka|whisk*|gin|rum|liquor|bourbon)"], look: after, within: 1}
- {means: smoking=tobacco alcohol status=former, terms: ["(hasn't|has not) (smoked or drunk|smoked or had a drink|drunk or smoked) (in|for) (many|several|) (years|ages|decades)"]}
# Tobacco that is chewed.
- means: smoking=smokeless
  terms: ["(betel|paan|pan|areca|supari|quid) (nut|leaf|quid|) (with|and) tobacco", "tobacco (in|with) (betel|paan|areca|lime)", betel quid]
- {means: smoking=smokeless, terms: ["(can|cans|tin|tins|pouch|pouches) of tobacco"], needs: [dips, chews, dipping, chewing], look: before}
- means: ignore
  terms: ["acid (and|) alcohol (fast|resistant)", "(gauge|g) smk", "smk (needle|cannula)", "(wash|washes|washed|washing) (it|them|food) down with a drink", "drinking (sodas|colas|juices|energy drinks|soft drinks|green tea|diet soda*|fizzy drinks)",
    "no smoking (on|near|around|with|while on) (the|home|) (oxygen|o2)", "no (alcohol|driving or alcohol|alcohol or driving) for (24|48) (h|hr|hrs|hours) (after|post|following)"]
- {means: alcohol topic field=score, terms: [audit c]}
# Survey definitions and the names of diagnosis codes.
- {means: smoking=tobacco status=never, terms: ["(has smoked|smoked|) (fewer than|less than|under|<) 100 (cigarettes|cigs|)"], needs: [life, lifetime, ever, in total], within: 5}
- {means: smoking=tobacco status=former, terms: ["personal (history|hx) of (nicotine dependence|tobacco use)", z 87.891, v 15.82], unless: [<cue=negated>, <cue=never>, <cue=current>], within: 3}
- {means: smoking=tobacco status=none, terms: ["(tobacco|nicotine) non user", non user of tobacco]}
- {means: smoking=tobacco topic, terms: [tbco]}
- {means: smoking=tobacco status=past, terms: ["(has|have) smoked"], needs: ["(but|and|then) (has|) (stopped|quit|gave up)"], look: after, within: 20}
- {means: cue=stopped reach=list scope=both, terms: [dry], needs: ["(alcohol|etoh) (:|-)"], look: before, within: 2}
- {means: ignore, terms: [smoking, smoke], needs: [<smoking=cannabis>, crack, heroin, meth, methamphetamine, cocaine], look: after, within: 1}
- {means: cue=unknown scope=both reach=list, terms: ["no (history|hx|information|data) on file (for|)"]}
- {means: partial, terms: ["since (his|her|this|) admission", "since (he|she|being) (was|) admitted", "since (he|she) came in"], needs: [<smoking>], unless: [<link=ago>, last, "(19*|20*)"], within: 10}
- {means: cue=hypothetical, terms: ["to (quit|stop|give up)"], needs: [counsel*, time, how, reason*, tips, easier, important, best], unless: [managed, able], look: before, within: 4}
- {means: partial, terms: ["in (the|his|her) (house|home|car|flat|apartment)", indoors, inside, "(on|during) (weekdays|weeknights|work days|the week)", "as (much|often|many)", every day, "(before|until) (noon|six|five|dinner)"], needs: ["(not|doesn't|never) (smoke|smokes|drink|drinks)", "no (alcohol|beer|wine) (on|during)"], unless: [<holder=family>, <holder=other>], within: 3}
- {means: alcohol status=none, terms: [never drinks], unless: [<substance>, enough, more, eat*], look: after, within: 2}
- {means: cue=never, terms: ["never (took up|taken up|picked up)"]}
- {means: cue=hypothetical reach=list, terms: ["(drink|have) no more than"], unless: [i, we, they, to, will, would, may], look: before, within: 2}
- {means: unit=drink, terms: [drinks], needs: ["(/|per) (day|d|week|wk|month|occasion)"], look: after, within: 1}
- {means: smoking=tobacco alcohol status=former, terms: ["(ex|former) (heavy|) (smoker and|smoker /|smoker &) (heavy|) drinker", "(ex|former) (heavy|) (drinker and|drinker /|drinker &) (heavy|) smoker"], unless: [<often>, of, <number>], look: after, within: 2}
- {means: echo holder=patient cue=negated, terms: ["(he|she|patient|pt) (does|uses) neither"], needs: [<end>]}
- {means: echo holder=patient cue=never, terms: ["(he|she|patient|pt) has never (tried|done|used|touched) either"], needs: [<end>]}
- {means: cue=never, terms: ["never (even|so much as|once) (tried|touched|had)"]}
- {means: cue=stopped reach=list, terms: ["(stopped|ceased|gave up|given up|discontinued) (before|when|during|while|because|with|prior to|once)"], needs: [<smoking>, <alcohol>], look: before, within: 10}
- {means: smoking=tobacco verb, terms: ["off (the|) (unit|ward|floor) (x _|_ times|twice) to smoke"], unless: [<cue=negated>, <cue=never>], look: before}
# A plural names a group, unless the patient is said to be in it.
- {means: smoking=tobacco status=current, terms: ["(both are|are both|are) smokers"], needs: [both, <holder>]}
- {means: smoking=tobacco status=none, terms: ["(both are|are both|are) non smokers"]}
- {means: ignore, terms: [smokers, drinkers, "(ex|non|never) (smokers|drinkers)"]}
# A survey's recall period says nothing about earlier use.
- {means: filler, terms: ["(in|within|during) (the|) (past|last) (year|12 months|twelve months|30 days|month)"], needs: ["no", denies, denied, none], unless: [<unit>, <cue=stopped>], look: before, within: 4}
# With no subject and no date, "stop" is an instruction.
- {means: cue=hypothetical reach=list, terms: ["stop (all|any)"]}
- {means: smoking=tobacco cue=hypothetical reach=list, terms: ["(stop|quit) (smoking|tobacco) (now|today|)"], needs: [if you, please, should, must], look: before}
- {means: alcohol cue=hypothetical reach=list, terms: ["stop (drinking|alcohol|drinking alcohol)"], needs: &imperative_end [<end>, and, or, now, completely, immediately], unless: &reported_cessation [to, did, not, can't, cannot, won't, couldn't, ago, since, year*, month*, "(19*|20*)", <cue=hypothetical>], within: 4}
- {means: smoking=tobacco cue=hypothetical reach=list, terms: ["stop (smoking|tobacco)"], needs: *imperative_end, unless: *reported_cessation, within: 4}
- {means: alcohol topic, terms: ["drinking (status|habit|habits|pattern|frequency)"], unless: [<substance>, eating], within: 3}
- {means: alcohol topic, terms: [drinking], needs: [": (never|current|former|past|yes|no|none|denies)"], unless: [<substance>, eating], within: 2}
- {means: affirm, terms: ["you (told us|tell us|said|reported|report)"], needs: [<smoking>, <alcohol>, <beverage>, drinks], look: after, within: 8}
- {means: smoking=tobacco topic, terms: [smoke], needs: ["and (drink|drinks)"], look: after, within: 1}
- {means: filler, terms: ["has done (so|)"], needs: ["for", since], look: after, within: 1}
# A guideline or a definition.
- {means: cue=hypothetical scope=both reach=list, terms: ["for (a|) (men|women|males|females|man|woman)", "(is|are) defined as", drinking means, "pack year (is one|is 1|equals|means)"], needs: [<alcohol>, <beverage>, <smoking>, drinks], within: 14}
- {means: cue=hypothetical reach=list, terms: ["(quitting|stopping) (smoking|drinking|tobacco|alcohol) (can|will|may|is the|lowers|reduces|halves|cuts|improves|helps)", "ask (your|us|a|for)", "you can (lower|reduce|cut)"]}
- {means: cue=negated scope=backward reach=list, terms: ["(and|but|) (denied|denies) (both|either|all three)"], needs: [<end>]}
- {means: cue=negated scope=backward reach=list, terms: [plays no part, has no place], needs: [<alcohol>, <smoking>], look: before, within: 2}
- {means: alcohol status=former, terms: ["(put down|gave up|quit|off) the bottle"], needs: [ago, years], unless: [baby, infant, child, formula, milk, wean*, cup], within: 8}
- {means: smoking=cigarette cue=stopped reach=list scope=both, terms: ["since (his|her|the|my) last (cigarette|smoke)"], needs: [years, months, year, decade*], look: before, within: 2}
- {means: alcohol cue=stopped reach=list scope=both, terms: ["since (his|her|the|my) last drink"], needs: [years, months, year, decade*], look: before, within: 2}
- {means: cue=stopped reach=list scope=backward, terms: ["(days|) (is|are) (well|now|long|) behind (him|her)"], needs: [<smoking>, <alcohol>], look: before, within: 2}
- {means: cue=past stop, terms: ["after (a|) past (usage|use) of"], needs: [<smoking>, <alcohol>], look: before, within: 2}
- {means: link=after, terms: ["(stopped|ceased) with"], needs: [<smoking>, <alcohol>], look: before, within: 2}
- {means: smoking=tobacco verb, terms: [lights up], needs: [times a day, daily, every day], look: after, within: 2}
- {means: smoking=tobacco verb, terms: ["to smoke (his|her) pipe"], unless: [<cue=negated>, <cue=never>, <cue=past>, <cue=stopped>, not, used], look: before, within: 4}
- {means: stop, terms: ["and (identified|found|noted) (as|to be)"], needs: [screened], look: before, within: 6}
- {means: filler, terms: ["(was|were) (asked|questioned) about"], needs: ["(denied|denies) (both|either|all three)"], look: after, within: 8}
- {means: filler, terms: ["(high|medium) risk"], needs: ["tobacco -"], look: before, within: 2}
- {means: ignore, terms: ["(drink|drinks|drinking|drank) (from|with|through|out of) (a|an|the|his|her) (open|sippy|) (cup|straw|beaker)"]}
# The answers and column headers of exported social histories.
- {means: cue=current scope=both reach=list, terms: [every day, some days], needs: ["status :"], look: before, within: 2}
- {means: filler, terms: ["1 standard drink = 0.6 oz pure alcohol"]}
- {means: alcohol unit=drink per=7 topic, terms: ["alcohol use (standard|) drinks / week (oz / week|) comments"]}
- {means: smoking=tobacco topic, terms: ["(tobacco|smoking|tobacco use) (screen|screening)"], needs: ["(:|-) (negative|positive|neg|pos)"], look: after, within: 1}
- {means: cue=past reach=word, terms: [fmr, frmr, fomer], needs: [<smoking>, <alcohol>], look: after, within: 1}
- {means: cue=stopped reach=list scope=both, terms: [q, qd], needs: ["(198*|199*|200*|201*|202*)"], look: after, within: 1}
- {means: smoking=tobacco status=former scope=backward, terms: ["(smoke|tobacco|cigarette) free"], needs: [year, years, months], look: before, within: 1}
- {means: echo holder=patient cue=negated, terms: ["(he|she|patient|pt) (himself|herself|) (is not|isn't|does not|doesn't)"], needs: [<end>]}
- {means: echo holder=patient cue=never, terms: ["(he|she|patient|pt) (himself|herself|) (has never taken up the habit|never took up the habit|never has|never did)"], needs: [<end>]}
- {means: cue=hypothetical reach=list, terms: ["(after|once|when|as soon as|the sooner|the day) you (quit|stop)"]}
- {means: smoking=tobacco status=past, terms: [did smoke]}
- {means: smoking=tobacco cue=stopped reach=list scope=both, terms: ["since (he|she|i) (last|) smoked"], needs: [years, months, year, decade*], look: before, within: 2}
- {means: alcohol cue=stopped reach=list scope=both, terms: ["since (he|she|i) (last|) (drank|had a drink)"], needs: [years, months, year, decade*], look: before, within: 2}
- {means: cue=current reach=list, terms: ["(went|gone) back to"], needs: [<smoking>, <alcohol>, <beverage>, drinking], look: after, within: 2}
- {means: often, terms: [moderate, mild, modest, regular], needs: [alcohol, etoh], unless: [withdrawal, to, should], look: after, within: 1}
- {means: ignore, terms: ["(wine|cocktail|cigar) (bar|bars|lounge)"]}
- {means: echo holder=patient cue=negated, terms: ["(he|she|patient|pt) denies (both|either)"], needs: [<end>], unless: [<smoking>, <alcohol>]}
- {means: cue=past scope=both, terms: [former], needs: [status], look: before, within: 1}
- {means: cue=past, terms: [was once a], needs: [<smoking>, <alcohol>], look: after, within: 3}
- {means: cue=stopped reach=list scope=both, terms: [d/c, dc, dcd], needs: ["(198*|199*|200*|201*|202*)"], unless: [home, to, hospital, from], within: 1}
- {means: alcohol status=former, terms: ["member of (aa|alcoholics anonymous)"]}
- {means: cue=negated scope=backward reach=list, terms: ["N"], needs: ["(tobacco|alcohol|etoh) (use|)", smoker, smoking], unless: ["/", "y"], within: 2}
- {means: filler, terms: ["as (advised|instructed|recommended|directed)"], needs: ["(stopped|quit|gave up) (smoking|drinking|alcohol|tobacco)"], look: before, within: 3}
- {means: ignore, terms: ["(allowed|left|permitted) to dry (for|)"]}
# An exception to a denial.
- {means: affirm stop, terms: [except, except for, apart from, aside from, other than, besides, with the exception of, "(is|are|was|were) limited to"], needs: [<smoking>, <alcohol>, <beverage>], look: after, within: 2}

# A possessive presupposes use.
- {means: affirm stop, terms: ["(his|her) (ongoing|continued|continuing)"], needs: [<smoking>, <alcohol>, drinking], unless: [abstinence, cessation, sobriety], look: after, within: 2}
- {means: affirm stop holder=patient, terms: ["(wife|daughter|mother|sister|family) (is|are|was|) (worried|concerned|complains|complain) about his", "(husband|son|father|brother|family) (is|are|was|) (worried|concerned|complains|complain) about her"], needs: [smoking, drinking, alcohol, tobacco], look: after, within: 2}
- {means: cue=attempt, terms: ["knows (that|) (he|she) (should|must|needs to|ought to|has to)"], needs: [<cue=stopped>, cut down], look: after, within: 1}
- {means: smoking=tobacco verb, terms: ["smoking (more|less) (heavily|)"], needs: [since, lately, recently, now], look: after, within: 1}
- {means: alcohol verb, terms: ["drinking (more|less) (heavily|)"], needs: ["(stopped|quit|gave up) smoking"], look: after, within: 4}
- {means: alcohol verb, terms: [drinks], needs: ["to (cope|relax|unwind|forget|sleep|calm)", "to help (him|her) (sleep|cope|relax)", "more than (he|she) (should|lets on|admits|used to)"], unless: [<substance>], look: after, within: 1}
- {means: alcohol verb, terms: ["(is|was) drinking again"], needs: [detox, rehab, sober, sobriety, relapse*], within: 12}
- {means: often, terms: [negligible, trivial], needs: [<alcohol>], within: 3}
- {means: cue=stopped reach=list scope=both, terms: ["(now|since) resolved", now in the past], needs: [<smoking>, <alcohol>], look: before, within: 4}
- {means: cue=current reach=list, terms: ["(has|) since (slipped|lapsed)"], needs: [<smoking>, <alcohol>], look: before, within: 12}
- {means: smoking=cigarette cue=stopped reach=list scope=both, terms: ["since (he|she) (had|smoked|lit|stubbed out|put out) (his|her) last cigarette"], needs: [years, months, year, decade*], look: before}
- {means: smoking=tobacco status=former, terms: ["from (cigarettes|smoking|tobacco)"], needs: ["(switched|changed|moved|swapped) (over|) to"], look: before, within: 9}
- {means: smoking=tobacco topic, terms: ["(tobacco|smoking) (use|) (screen|screening) (result|outcome)"]}
- {means: filler, terms: [date], needs: [quit], look: before, within: 1}
- {means: filler, terms: [review], needs: [lifestyle], look: before, within: 1}
# Imperatives.
- {means: alcohol cue=hypothetical reach=list, terms: ["drink (alcohol|) (only|) in moderation"], unless: [does, i, we, they, both, to], look: before, within: 2}
- {means: smoking=tobacco cue=hypothetical reach=list, terms: ["(be|stay|become|live) (tobacco|smoke|nicotine) free"], unless: [to], look: before, within: 1}
- {means: filler, terms: ["(in|within|during) the past (year|month|week|12 months|30 days)"], needs: [<alcohol>, <beverage>, <smoking>, drinks], unless: [<cue=stopped>, <factor>], within: 12}
# A rule of the premises.
- means: ignore
  terms: ["(tobacco free|smoke free|alcohol free|non smoking|no smoking) (campus|facility|hospital|site|building|premises|property|grounds|policy|zone|area|workplace|room)",
    "(smoking|tobacco|tobacco use|alcohol) (is|are) not (allowed|permitted)", "(thank you|thanks) for not smoking", "no smoking (on|in|inside|anywhere on) (the|our|) (hospital|) (grounds|premises|property|campus|building)"]
- {means: ignore, terms: ["(tobacco|smoke|alcohol) free"], needs: ["(campus|campuses|facility|facilities|hospital|hospitals|clinic|clinics|site|sites|building|buildings|premises|property|grounds) (is|are)"], look: before, within: 7}
# A quit date that is not set, or not yet reached.
- means: cue=attempt
  terms: ["(quit|stop) date (:|-|is|was|has|) (not|not yet|not been|to be) (set|chosen|decided|agreed|picked|fixed|determined)", "(quit|stop) date (:|-|is|) (pending|undecided|tbd|tbc|planned|set for|next|tomorrow)", "(will|to) (set|pick|choose) a quit date",
    "no (quit|stop) date (is|has been|yet|) (set|chosen|agreed|planned)", "(target|planned|proposed) quit date"]
  unless: [former, ex, "(status|smoker) : never"]
  within: 12
- {means: filler, terms: ["quit date (is|) (unknown|unclear|not known|not recorded|not documented)"], needs: [<status=former>], look: before}
# Advice as the reason for a cessation.
- means: filler
  terms: ["(on|upon|at|following|after) (his|her|the|a|) (doctor's|doctors|physician's|gp's|cardiologist's|surgeon's|medical|_ s) (advice|recommendation|urging|orders)", "(on|upon|at|following) the (advice|recommendation|urging) of"]
  needs: [stopped, quit, gave up, given up, ceased]
  within: 10
# A lifelong denial.
- {means: cue=never scope=both, terms: ["all (his|her|my|their) life", "(his|her|my|their) (whole|entire) life", lifelong, life long, has always been], needs: [teetotal*, abstainer, non drinker, non smoker], within: 2}
- {means: alcohol unit=drink, terms: [drinks], needs: ["or (more|fewer|less)"], look: before, within: 2}
- {means: cue=hypothetical, terms: ["recommended (limit|limits|maximum)", aim for no more than]}
