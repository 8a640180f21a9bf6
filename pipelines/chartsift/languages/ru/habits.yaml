- {means: smoking=tobacco topic, terms: [табак, табак(а|у|ом), табачн* издели*, никотин, никотина, статус курения, отношение к курению]}
- {means: smoking=tobacco, terms: ["курени(е|я|ю|ем|и) (табака|)", курев(о|а|ом|у), табакопотреблени*, табакокурени*, табако курени*, курить, "(употреблени|потреблени)(е|я) табака"]}
- means: smoking=tobacco pattern=disorder
  terms: ["(никотинов*|табачн*) зависимост*", зависимост* от (табака|никотина), никотинизм*, табакизм*, табакозависим*, никотинозависим*]
- {means: smoking=tobacco cue=historical, terms: [стаж* (курения|курильщика|табакокурения), анамнез* курения, курительн* (стаж|анамнез)]}
- {means: smoking=tobacco verb, terms: [курит, курю, курят, выкурива(ет|ю), покуривает, смолит,
    подкуривает, скуривает, "балуется (сигарет*|табак*|курени*)", "(сигаретами|табаком) балуется", продолжает курить]}
- {means: smoking=tobacco status=current, terms: [закурил(а|), "(начал|начала|стал|стала) курить"]}
- {means: smoking=tobacco status=past cue=past, terms: &smoked [курил(а|и|), выкуривал(а|), покуривал(а|), куривш*, дымил(а|), смолил(а|), "баловал* (сигарет*|табак*)"],
    unless: [госпитализаци*, поступлени*], within: 12}
- {means: smoking=tobacco status=past, terms: *smoked}
- {means: smoking=tobacco status=current, terms: [курильщи*, курящ*, табакокурильщи*]}
- {means: smoking=tobacco status=former, terms: ["(бывш*|экс) (заядл*|злостн*|) (курильщи*|курящ*)", "(больше|уже|более) не курит"]}
- {means: smoking=tobacco status=former scope=backward, terms: [не курит],
    needs: ["(уже|последние|последних) _ (лет|года|месяц*|мес)"], look: before, within: 3}
- {means: smoking=tobacco status=current, terms: ["вредн* привыч* (,|) (кроме|помимо|за исключением) (курения|табакокурения) (,|) (отрицает|нет|не имеет)"]}
- {means: smoking=tobacco status=none, terms: [некурящ*]}
- {means: smoking=tobacco status=none, terms: [не курил(а|)], needs: [<number>, последн*], look: after, within: 2}
- {means: smoking=tobacco status=never, terms: ["никогда (ранее|в жизни|) не курил(а|)", "не курил(а|) никогда",
    никогда не куривш*, "не курит и (никогда|ранее|раньше|) не курил(а|)"]}
- {means: smoking=tobacco status=ever, terms: ["(бронхит*|кашель|кашл*) курильщика"]}
- {means: smoking=cigarette unit=cigarette topic, terms: [сигарет, сигареты, сигарет(ам|ами|ах), папирос, папиросы, самокрут*]}
- {means: smoking=cigarette unit=cigarette count=1 topic, terms: [сигарет(а|у|е|ой), папирос(а|у|е)]}
- {means: smoking=cigarette unit=cigarette, terms: [сиг, сигар], needs: ["/", в (день|сутки|сут)], look: after, within: 1}
- {means: unit=cigarette, terms: [шт, штук, штуки, сиг], needs: [<smoking>], within: 10}
- {means: smoking=cigarette unit=pack count=1, terms: &pack [пачк(а|у|е|и|ой), пачек, пач],
    needs: &daily ["(в|/|за) (день|сутки|сут|д)"], within: 2, look: after,
    unless: &packed [соли, чая, творога, масла, печенья, таблеток, чипсов, салфеток, прокладок, сока]}
- {means: unit=pack count=1, terms: *pack, needs: [<smoking>, кур], within: 15}
- {means: unit=pack count=1, terms: [п], needs: *daily, look: after, within: 1}
- {means: smoking=cigarette unit=pack count=0.5, terms: [полпачки], unless: *packed, look: after, within: 1}
- {means: unit=pack count=10, terms: [блок, блока], needs: [сигарет*, курит], within: 3}
- means: smoking=cigarette unit=pack_year
  terms: ["(пачка|пачко|пачек|пачки|пач|пачк) (/|x|х|-|) (лет|год|года|годы|годов)", pack (/|) year*]
- {means: smoking=cigarette unit=pack_year, terms: [п/л, п/лет, п лет], needs: [<number>], look: before, within: 1}
# The same names are used for an older index, cigarettes a day times 12.
- means: smoking=cigarette unit=pack_year
  terms: &index [индекс* (курения|курильщика|курящего человека|курящего), ИКЧ, ИПЛ]
  unless: &by_twelve ["120", "140", "144", "160", "180", "200", "240", "300", "360", "480"]
  look: after
  within: 2
- {means: smoking=tobacco status=ever, terms: *index, needs: *by_twelve, look: after, within: 2}
- {means: smoking=cigarette unit=pack_year, terms: [ИК], needs: [<smoking>, ХОБЛ, стаж], within: 16}
- {means: smoking=cigar topic unit=other, terms: [сигар, сигар(а|ы|у|е), сигарилл*]}
- {means: smoking=pipe topic, terms: [трубк(у|а|и), трубочн* табак*], needs: [курит, курил*, курени*, выкурива*, курильщи*], within: 4}
- {means: smoking=waterpipe, terms: [кальян, кальян(а|ы|ом|ов)]}
- {means: smoking=smokeless, terms: [насва*, насыбай, снюс*, "(жевательн*|нюхательн*|бездымн*|сосательн*|жует|нюхает) табак*", никотинов* (пауч*|подушечк*)]}
- means: smoking=vape
  terms: [вейп*, вэйп*, vape, "(электронн*|эл|э) сигарет*", электронк*, айкос*, iqos, glo, ЭСДН,
    систем* нагревания табака, нагреваем* табак*, под систем(а|у|ы), стик(и|ов)]
- {means: smoking=vape verb, terms: [парит], unless: [ноги], look: after, within: 1}
- {means: smoking=cannabis, terms: [каннабис*, канабис*, каннабиноид*, марихуан*, гашиш*, анаш(а|у|и), конопл(я|ю|и), ТГК]}
- {means: smoking=cannabis, terms: [травк(у|и|а), траву, косяк*], needs: [<smoking>], within: 3}
- means: smoking=second_hand
  terms: [пассивн* (курени*|курильщи*|табакокурени*), курени* пассивн*, вторичн* табачн* дым*, "(воздействи*|вдыхани*|контакт с|дышит) табачн* дым*",
    "(в семье|дома|в квартире) курят", курящ(ие|их) (родител*|в семье), "(живет|проживает) с (курильщик*|курящ*)", в прокуренн*]
- means: smoking=second_hand
  terms: [дома, "в (квартире|доме|машине|помещении|комнате)", "при (ней|нем|ребенке)", "в (ее|его) присутствии"]
  needs: ["(муж|жена|супруг*|отец|мать|папа|мама|родители|сын|дочь|сожитель*) (много|постоянно|) (курит|курят|курил*)"]
  look: before
  within: 6
- means: ignore
  terms: [никотинов* кислот*, "(школ*|кабинет*) (по|) отказ* от курения", табачн* (фабрик*|киоск*|мозаик*),
    никотинов* (пластыр*|жевательн*), "ожог* (от|) сигарет*",
    симптом* (курительной трубки|папиросной бумаги), папиросн* бумаг*]
- means: alcohol topic
  terms: [алкогол(ь|я|ю|ем|е), алк, спиртно(е|го|му), спиртным,
    "(спиртн*|алкогольн*|алкогольсодержащ*|спиртосодержащ*|горячительн*|слабоалкогольн*) напит*", этанол(а|), выпивк*]
- {means: alcohol, terms: ["(употреблени|потреблени|прием|распити)(е|я|а|ем|) (алкоголя|спиртного|спиртных напитков|алкогольных напитков)"],
    unless: [":"], look: after, within: 1}
- means: alcohol verb
  terms: ["(употребляет|потребляет|принимает|пьет) (алкоголь|спиртное|спиртные напитки|алкогольные напитки)",
    "(алкоголь|спиртное|спиртные напитки|алкогольные напитки) употребляет",
    алкогольн* (опьянени*|интоксикаци*), "(запах*|пахнет|разит) (алкогол*|перегар*|спиртн*)", в нетрезвом (виде|состоянии), пьян, пьяна, пьяный, нетрезв(ый|ая|)]
  unless: [не]
  look: before
  within: 1
- {means: alcohol verb, terms: [выпивает, выпиваю, попивает], unless: &soft [<substance>, таблет*, препарат*, лекарств*, витамин*], look: after, within: 6}
- means: alcohol verb
  terms: [пьет, пью]
  needs: &drinking [<alcohol>, <beverage>, <smoking>, <pattern>, <section=social>, праздник*, выходн*, компани*, запо*, умеренно, редко, иногда,
    изредка, эпизодически, "по (пятницам|субботам|случаю|черному)", крепко, беспробудно, кодир*, закодир*, раскодир*, срыв*, сорвал*, нарколог*, получк*, "с друзьями"]
  unless: [<substance>, таблет*, препарат*, лекарств*, витамин*, ребенок, ест, грудь]
  within: 8
- {means: alcohol status=none, terms: [не пьет, не пью], unless: [<substance>, таблет*, препарат*, лекарств*, ест, ничего, ребенок], within: 3}
- {means: alcohol, terms: ["пить", выпивать], needs: [бросил*, бросить, перестал*, прекратил*, завязал*, нарколог*, <alcohol>, <smoking>], unless: [<substance>, таблет*, препарат*, лекарств*, витамин*,
    статин*, антибиотик*, гормон*, аспирин*, варфарин*, КОК], within: 5}
- {means: alcohol status=past cue=past, terms: [выпивал(а|), пьянствовал(а|), бухал(а|), попивал(а|)],
    unless: &lately [<substance>, накануне, вчера, дней, дня, недел(и|ь), госпитализаци*, поступлени*], within: 5}
- {means: alcohol status=past, terms: [выпивал(а|)], unless: *soft, within: 5}
- {means: alcohol status=past, terms: [пил, пила], needs: [<alcohol>, <beverage>, <smoking>, <pattern>, <cue=past>, <cue=stopped>, не пьет, запо*],
    unless: *soft, within: 6}
- {means: cue=past scope=both, terms: [употреблял(а|)], unless: *lately, within: 6}
- {means: affirm, terms: [употреблял(а|)], needs: *lately, within: 6}
- {means: alcohol verb, terms: [выпил(а|), распил(а|), распивал(а|и|), распивает], needs: [<alcohol>, <beverage>], within: 5}
- {means: alcohol status=current, terms: [пьющ(ий|ая|им|ей|его), выпивающ*, малопьющ*]}
- {means: alcohol status=none, terms: [непьющ*, трезвенни*, трезв(ый|ого) образ* жизни]}
- {means: alcohol status=never, terms: ["никогда не (пил|пила|выпивал*)", "не (пил|пила) никогда"]}
- {means: alcohol status=former, terms: [бывш* алкоголи(к|чка), "(больше|уже) не пьет", "трезвост(ь|и)", анонимных алкоголиков]}
- means: alcohol pattern=disorder
  terms: [алкоголизм*, алкоголи(к|ка|ком|чка), алкогольн* (зависимост*|болезн*|делири*|абстинен*|психоз*|галлюциноз*),
    зависимост* от алкоголя, алкоголизаци*, алкоголизир*,
    "злоупотреблени* (алкоголем|спиртным*|алкогольными) (напитками|)", пьянств(о|а|ом|ует), бел(ая|ой) горячк*, хроническ* алкогольн* интоксикаци*, ХАИ, алкоголезависим*]
- {means: alcohol pattern=disorder verb, terms: ["злоупотребляет (алкоголем|спиртным*|алкогольными)",
    "(алкоголем|спиртным|спиртными напитками) злоупотребляет"]}
- {means: alcohol pattern=disorder cue=negated, terms: ["(алкоголем|алкоголь|спиртным|спиртное|спиртными напитками|алкогольными напитками) не злоупотребл*"]}
# After a comma it qualifies the drinking that was just reported, and does not take it back.
- {means: alcohol pattern=disorder cue=negated, terms: [", не злоупотребляет", "но не злоупотребляет", без злоупотреблени*],
    needs: [<alcohol>, <beverage>], look: before, within: 12}
- {means: cue=negated scope=both pattern=disorder, terms: [не злоупотребл(яет|ял|яла), не (злоуп|злоупотр)]}
- {means: pattern=disorder cue=past scope=both, terms: [злоупотреблял(а|)], unless: *lately, within: 5}
- {means: pattern=disorder, terms: [злоупотребл*, зависимость], needs: [<alcohol>, <beverage>]}
- means: alcohol status=ever
  terms: [алкогольн* (цирроз*|гепатит*|панкреатит*|кардиомиопати*|полинейропати*|полиневропати*|энцефалопати*|стеатогепатит*|болезн* печени),
    алкогольн(ой|ого) (этиологии|генеза)]
- {means: pattern=heavy, terms: [чрезмерн*, избыточн(о|ое), пагубн*, "в больш(их|ом) (количеств*|доз*)"]}
- {means: pattern=heavy, terms: [много, сильно], needs: [пьет, пил, пила, выпива*], within: 1}
- {means: alcohol pattern=binge, terms: [запой, запо(я|ю|ем|е|ев|ями|ях), запойн*, псевдозапо*, алкогольн* эксцесс*]}
- {means: beverage=beer unit=drink topic, terms: [пив(о|а|у|ом|ко|ка|ком|ас|асик)]}
- {means: beverage=beer pattern=disorder, terms: [пивн* алкоголизм*]}
- {means: beverage=cider unit=drink topic, terms: [сидр(а|ом|), медовух*]}
- {means: beverage=wine unit=drink topic, terms: [вин(о|а|ом), шампанск*, игрист(ое|ого), браг(а|у|и), бражк(а|у|и), винц(о|а), винишк*, просекко, глинтвейн*]}
- {means: ignore, terms: [чувство вина, "(моя|его|ее|своя) вина"]}
- {means: beverage=fortified_wine unit=drink topic, terms: [портвейн*, вермут*, мартини, бормотух*, херес*, кагор*, креплен* вин(о|а)]}
- means: beverage=spirits unit=drink topic
  terms: [водк(а|и|у|ой|е), водочк*, коньячо*, коньячк*, арак(а|у|и|), первач*, тутовк*, абсент*, раки(я|ю), коньяк*, самогон*, чач(а|у|и), текил*, бренди, джин(а|), горилк*,
    крепк* (алкогол*|спиртн*|напит*), крепк* (алкогольн*|спиртн*) напит*]
# "Виски" is also the temples, and spirit and tinctures are also medicines.
- {means: beverage=spirits unit=drink topic, terms: [виски, ром, рома, спирт, спирта],
    needs: [<alcohol>, <beverage>, пьет, выпива*, употребля*, порци*, рюм*, бокал*], within: 6}
- {means: beverage=liqueur unit=drink topic, terms: [ликер(а|ы|), наливк*]}
- {means: beverage=cocktail unit=drink topic, terms: [алкогольн* коктейл*, слабоалкогольн* коктейл*, джин тоник*]}
- {means: beverage=cocktail unit=drink topic, terms: [коктейл*], needs: [<alcohol>, <beverage>, выпива*]}
- {means: unit=drink count=1, terms: [бокал*, фужер*, рюмк*, рюмок, рюмочк*, стопк*, стопок,
    банк(а|и|у|е), банок, баночк*, кружк(а|и|у|е), кружек, шот*, стакан*]}
- {means: unit=drink count=1, terms: [порци*, доз(а|ы|у|), единиц*, ед], needs: [<alcohol>, <beverage>, выпива*, стандартн*, виски], within: 8}
- {means: alcohol unit=drink, terms: [дринк*]}
- {means: unit=drink count=0.5, terms: [полбокала, полстакана, полрюмки]}
# A bottle of vodka is half a litre.
- {means: unit=bottle count=1 ml=500, terms: &bottle [бутылк*, бутылок, бут], needs: [водк*, самогон*, коньяк*], within: 2}
- {means: unit=bottle count=1, terms: *bottle}
- {means: unit=bottle count=0.5 ml=500, terms: [полбутылки], needs: [водк*, самогон*, коньяк*], within: 2}
- {means: unit=bottle count=0.5, terms: [полбутылки]}
- {means: unit=volume ml=1000 count=1, terms: [литр, литр(а|у|ов|ы)]}
- {means: unit=volume ml=1000, terms: [л], unless: [назад, стаж*], needs: [<beverage>, <alcohol>, <substance>, выпива*], within: 8}
- {means: unit=volume ml=500 count=1, terms: [поллитр*]}
- {means: unit=volume ml=250 count=1, terms: [чекушк*, четвертинк*]}
- {means: unit=volume ml=1500 count=1, terms: [полторашк*]}
- {means: unit=volume ml=1, terms: [мл, миллилитр*]}
# A drink is poured in "grams" that are millilitres. "Г" after a year is the year.
- means: unit=volume ml=1
  terms: &grams [г, гр, грамм*]
  needs: [<beverage>]
  unless: [этанол*, чист*, назад, "19(4|5|6|7|8|9)(0|1|2|3|4|5|6|7|8|9)", "20(0|1|2|3|4)(0|1|2|3|4|5|6|7|8|9)"]
- means: unit=gram
  terms: *grams
  needs: [<alcohol>, выпива*]
  unless: [назад, "19(4|5|6|7|8|9)(0|1|2|3|4|5|6|7|8|9)", "20(0|1|2|3|4)(0|1|2|3|4|5|6|7|8|9)"]
# As the label of a field that names its habits, the phrase says nothing of the other one.
- means: smoking=tobacco alcohol topic
  terms: &vices ["(вредн*|вред|вр) (/|) (привыч*|прив|пр)", в/привыч*, "(пагубн*|дурн*|нездоров*|вредн*) (привыч*|пристрасти*|зависимост*)",
    "(привычн*|хронически(е|х)|бытовы(е|х)) интоксикаци*"]
  unless: &named ["(:|-|,|) (не|никогда|ранее|длительн*|многолетн*|бывш*|стаж|) (кур*|табак*|алкогол*|злоупотреблени*|спиртн*|бросил*|выпива*|пиво)"]
  look: after
  within: 1
- {means: affirm, terms: ["(вредные|вредн|вред|вр) (/|) (привычки|прив)", "(из|среди) вредных привычек (отмеча*|имеет*|называет|) (только|лишь|)",
    "(привычные|хронические|бытовые) интоксикации"], needs: *named, look: after, within: 1}
- means: substance
  terms: [наркотик*, наркотическ*, психоактивн*, ПАВ, героин*, кокаин*, амфетамин*, мефедрон*, метадон*,
    опиат*, спайс*, кофе, чай, чая, чаем, вод(а|ы|у|ой), жидкост*,
    молок*, кефир*, сок(а|и|ов|), газировк*, газированн*, энергетик*, квас*, компот*, морс*, отвар*, сладк*, жирн*, солен*, пищ(а|и|у|ей)]
- means: ignore
  terms: ["(без|нет) запаха алкоголя", "запах* алкоголя (изо рта|) (нет|отсутствует|не)", "(этанол|алкоголь) (в|) (крови|моче|выдыхаемом воздухе)",
    "признаков (алкогольного|) опьянения"]
- means: ignore
  terms: ["(обработ*|протерт*|протир*) (_|) (_|) (спиртом|этанолом|алкоголем)", безалкогольн* (пив*|вин*|напит*), неалкогольн*, не алкогольн*,
    "(кровь|крови|анализ|тест|проба|моча) на (алкоголь|этанол)", "(раствор*|%|инъекци*|введени*) этанол*",
    фетальн* алкогольн*, "цвета (пива|темного пива)", винн* пятн*,
    "(кислородн*|молочн*|белков*|протеинов*) коктейл*", "как пьян*", "(словно|будто) пьян*"]
- {means: alcohol verb, terms: ["(после|на фоне|связан* с|связыва* с) (прием*|употреблени*) (алкоголя|спиртного)", после алкоголя]}
- {means: alcohol pattern=disorder cue=past, terms: ["(ранее|раньше|в прошлом) злоупотреблял(а|)"],
    unless: [<substance>, <alcohol>, <beverage>, препарат*, анальгетик*], look: after, within: 3}
- {means: alcohol status=former, terms: [не пьет], needs: [закодир*, кодир*, подшит*, подшил*, "был(и|а) проблем*", последние, с тех пор], unless: *soft, within: 9}
- {means: smoking=tobacco status=never, terms: ["не выкурил(а|) ни одной сигареты"]}
- {means: unit=drink count=1, terms: ["(стандартн*|станд|ст) (доз*|порци*|единиц*)"], needs: [<alcohol>, <beverage>], within: 10}
- {means: beverage=spirits unit=drink topic, terms: [виски], needs: ["(мл|г|грамм*|бутылк*)"], look: before, within: 1}
- {means: smoking=tobacco verb, terms: [курите, закуривает]}
- {means: smoking=tobacco, terms: [покурить]}
- {means: smoking=tobacco topic, terms: [табачный анамнез]}
- {means: smoking=tobacco topic, terms: [кур], needs: [":", "+", "-", <number>, отр, отриц*, нет, да, <often>], look: after, within: 2,
    unless: [мяс*, яйц*, яиц, бульон*, бел(ок|ка)]}
- {means: smoking=cigarette cue=stopped reach=list, terms: ["последн(юю|яя) сигарет(у|а) (выкурил*|)"], needs: [назад, "(19*|20*)"], unless: [час*, мин*], look: after, within: 4}
- {means: alcohol topic, terms: [горячительное, алкаголь]}
- {means: alcohol verb, terms: ["прикладыва* к бутылке"]}
- {means: alcohol unit=drink, terms: ["(стандартн*|станд) (доз*|порци*)"], needs: ["(в|/) (нед|неделю)"], look: after, within: 1}
- {means: unit=drink, terms: [бок], needs: [<beverage>], look: before, within: 4}
# Shorthand
- {means: smoking=tobacco status=none, terms: [не кур, курить не курит]}
- {means: smoking=tobacco topic, terms: [кур], needs: [алк, алког, стаж], within: 6}
- {means: smoking=tobacco topic, terms: [таб], needs: [алк, алког], unless: [<number>], within: 4}
- {means: smoking=tobacco topic, terms: [табачн* продукци*, табачок, курительн* (статус|привычк*), статус курильщика]}
- {means: smoking=tobacco alcohol topic, terms: [в/п, ВП], needs: ["(:|-|) (нет|отр|отриц*)"], unless: [данных, признаков], look: after, within: 3}
- {means: smoking=tobacco alcohol status=none, terms: [без в/п]}
- {means: alcohol topic, terms: [алког, алко, бухло, хмельно(е|го), "алкогольный (статус|анамнез)",
    "отношение к (алкоголю|спиртному|спиртным напиткам)", "(спиртн*|алког|алк) (нап|напит*)"]}
- {means: alcohol pattern=disorder, terms: [СЗА, ААС, "(злоуп|злоупотр) (алк|алког*|спиртн*)", алкаш*, пьяниц*, дипсомани*, похмельн* синдром*,
    синдром* отмены алкоголя, "(пристрасти*|влечени*) к (алкоголю|спиртному|выпивке)"]}
- {means: smoking=tobacco pattern=disorder, terms: ["(пристрасти*|привычк*) к (курению|табаку|сигаретам)", табачн* интоксикаци*, никотинов* интоксикаци*]}
- {means: smoking=tobacco alcohol pattern=disorder, terms: ["(никотинов*|табачн*) (и|,|или) алкогольн* зависимост*",
    "алкогольн* (и|,|или) (никотинов*|табачн*) зависимост*"]}
- {means: smoking=tobacco cue=historical, terms: ["(опыт*|истори*) (курения|табакокурения)"]}
# Slang and idioms for drinking
- {means: alcohol verb, terms: [бухает, киряет, пьянствует, опохмеля*, похмеляется, напивается, спивается,
    "(закладыва*|заливает) за (воротник|галстук)", "(любит|любитель|любительница|не прочь|не дурак) выпить", выпить (любит|не дурак|не прочь),
    "пьет все , что горит", "(когда|если|как) выпьет", с похмелья, "с бодуна", подшофе, навеселе, "под градусом", не просыхает], unless: *soft, look: after, within: 3}
- {means: alcohol verb, terms: ["(пропускает|пропустить|опрокидывает|опрокинуть) (по|) (рюм*|стоп*|стакан*|бокал*|круж*)", "(стопк*|рюмк*|рюмочк*) друг(ую|ая)"]}
- {means: alcohol verb, terms: [пьет, пьете], needs: ["?"], look: after, within: 1}
- {means: alcohol verb, terms: [запил(а|)], needs: [снова, вновь, опять, после, назад], unless: *soft, within: 4}
- {means: alcohol verb, terms: ["(алкоголь|спиртное|спиртные напитки) (практически|почти) не (употребляет|пьет|принимает)",
    "(практически|почти) не (употребляет|пьет) (алкогол*|спиртн*)"]}
- {means: beverage=spirits unit=drink topic, terms: [суррогат(ы|ов|ами), "(настойк*|) боярышник*", одеколон*, фанфурик*],
    needs: [употребля*, злоупотребл*, пьет, запо*, <alcohol>], unless: [кап*, экстракт*, отвар*, чай], within: 3}
- {means: alcohol status=none, terms: ["(ничего|) крепче (чая|кофе|кефира|кваса) (ничего|) не (пьет|употребляет)",
    "не (пьет|употребляет) ничего крепче (чая|кофе|кефира|кваса)", абстинент, сухой закон]}
# Words for having stopped that name the habit themselves
- {means: alcohol status=former, terms: [в завязке], unless: [<smoking>, <alcohol>, <substance>], within: 12}
- {means: alcohol status=former, terms: [подшит, подшита, закодирован(а|), закодировал(ся|ась)], needs: ["не (употребляет|пьет)", держится, от алкогол*], within: 8}
- {means: alcohol status=former, terms: [трезв, трезва], needs: [лет, год, года, мес*], look: after, within: 3}
- {means: smoking=tobacco status=former, terms: ["(перешел|перешла) с (обычных|традиционных|) сигарет на (электронн*|вейп*|айкос*|iqos|систем*)",
    "(заменил|заменила) (обычные|) сигареты (на|) (электронн*|вейп*|айкос*|iqos)"]}
- {means: smoking=tobacco verb, terms: ["(в процессе|на этапе) отказа от (курения|табака|сигарет)",
    "(отказаться|отказываться) от (курения|табака|сигарет*|папирос) (пока|так и|) не (готов*|хочет|может|смог*|планирует|собирается|намерен*|желает)",
    "не (расстается|расставал*) с (сигарет*|папирос*)", "не выпускает (изо рта|из рук|) сигарет*"]}
- {means: ignore, terms: ["(в|из) исследовани* (включ*|исключ*|вошли) (_|) (курящ*|некурящ*|курильщи*)", "(у|среди|для) (курильщиков|курящих|некурящих|алкоголиков|пьющих)"]}
- {means: ignore, terms: ["не курить (и не пить|)"]}
# Slang verbs that also have a plain meaning
- {means: smoking=tobacco verb, terms: [дымит], unless: [печ*, плит*, котел*, камин*, костер*, труб(а|ы), завод*, проводк*], within: 3}
- {means: alcohol verb, terms: [квасит, поддает], unless: [капуст*, жар*, пар(у|а|ку), овощ*], within: 3}
- {means: alcohol verb, terms: [может выпить], needs: [<beverage>, <alcohol>, праздник*, компани*], within: 8}
- {means: alcohol pattern=heavy verb, terms: ["(много|сильно|крепко) пьет", пьет (сильно|крепко)], unless: [<substance>, таблет*, препарат*, лекарств*, жажд*, моч*, ест, ребенок], within: 8}
- {means: alcohol status=none, terms: [", не употребляет"], needs: [не курит], unless: [<substance>, <alcohol>, <beverage>, мясо, препарат*], within: 3}
- {means: smoking=tobacco status=former, terms: ["не курит (с|со) (момента|времени|дня|тех пор|января|февраля|марта|апреля|мая|июня|июля|августа|сентября|октября|ноября|декабря)",
    "не курит с (весны|лета|осени|зимы)", "не курит после (перенесенн*|инфаркта|инсульта|операции|родов)", "с тех пор не курит"], unless: [госпитализаци*, поступлени*, еды, обеда, ужина], look: after, within: 2}
- {means: ignore, terms: ["(алкоголь|спиртное|спиртные напитки) не (употреблять|принимать|пить)"]}
- {means: alcohol verb, terms: ["от (алкоголя|спиртного) (отказываться|отказаться) не (стал*|хочет|может|готов*|смог*|намерен*|собирается|планирует)"]}
- {means: alcohol status=former, terms: ["(алкоголизм*|запои|злоупотреблени* алкоголем) (в анамнезе|в прошлом) (,|) (сейчас|) не (употребляет|пьет)"]}
- {means: alcohol topic field=score, terms: [audit c]}
# Survey definitions, shorthand and the forms of address in questions.
- {means: smoking=tobacco status=never, terms: ["(выкурил*|) (менее|меньше|<) 100 (сигарет|)"], needs: [жизн*], within: 6}
- {means: partial, terms: ["с (момента|дня) (госпитализации|поступления)"], needs: [<smoking>], within: 10}
- {means: smoking=tobacco status=none, terms: [б/курения]}
- {means: alcohol status=none, terms: [б/алкоголя]}
- {means: smoking=tobacco, terms: [кур е]}
- {means: alcohol topic, terms: [алк ль]}
- {means: smoking=tobacco verb, terms: [покурил(а|)]}
- {means: alcohol verb, terms: [выпиваете], unless: *soft, within: 6}
- {means: ignore, terms: ["(чайлд*|child) пью"]}
- {means: smoking=tobacco status=former, terms: [давно не курит, "(курение|употребление) табака в личном анамнезе"]}
- {means: partial, terms: ["в (квартире|доме|машине|будни)", по будням, дома, "так (много|часто)"], needs: ["не (курит|пьет|выпивает)"], unless: [<holder=family>, <holder=other>], within: 3}
# A plural names a group.
- {means: ignore, terms: ["курящ(ие|их|ими)", "курильщик(и|ов|ам|ами)"]}
- {means: unit=drink count=1 ml=50, terms: [рюмк*, рюмок, стопк*, стопок], needs: [водк*, коньяк*, самогон*], within: 1}
- {means: echo holder=patient cue=negated, terms: ["(сам|сама|он|она) (пациент|пациентка|) - нет"], needs: [<end>]}
- {means: cue=hypothetical reach=list, terms: ["(рекомендуем*|допустим*) (норма|предел|доза)"], needs: [<alcohol>, <beverage>], within: 12}
- {means: partial, terms: ["(кроме|за исключением) (праздников|торжеств|выходных)"], needs: [не пьет, не употребляет], look: before}
# A guideline or a definition.
- {means: cue=hypothetical scope=both reach=list, terms: ["(для|у) (мужчин|женщин)", "(безопасн*|допустим*|умеренн*|опасн*) счита*"], needs: [<alcohol>, <beverage>, <smoking>, порций], within: 14}
- {means: cue=negated scope=backward reach=list, terms: ["(отвечает|ответил|ответила) отрицательно"]}
- {means: section=advice, terms: ["(знайте|помните|запомните|узнайте) (о|про|свои|) фактор* риска"]}
- {means: cue=hypothetical reach=list, terms: ["не (употребляйте|пейте|злоупотребляйте|принимайте)", откажитесь от]}
- {means: ignore, terms: ["(не|) курящие"], needs: [": (до|менее|более|<|>)"], look: after, within: 1}
- {means: cue=stopped reach=list scope=both, terms: ["(в настоящее время|сейчас|теперь) воздерживается"], needs: [<smoking>, <alcohol>], within: 12}
- {means: cue=hypothetical reach=list, terms: [бросьте, бросайте, прекратите]}
- {means: filler, terms: ["(этих|таких) привычек"]}
# An exception to a denial.
- {means: affirm stop, terms: [кроме, за исключением, помимо], needs: [<smoking>, <alcohol>, <beverage>], look: after, within: 2}
- {means: cue=attempt, terms: ["просит (помочь|помощи)"], needs: [бросить, отказаться], look: after, within: 2}
# A rule of the premises.
- {means: ignore, terms: ["(территория|зона|больница|учреждение) (без|свободная от|свободна от|свободное от) (табака|курения|табачного дыма)", "курение не (разрешается|разрешено|допускается)", "спасибо (,|) что не курите"]}
- {means: ignore, terms: [не курят], needs: [территории, здании, больнице, палатах, у нас], within: 4}
# A quit date that is not set, or not yet reached.
- {means: cue=attempt, terms: ["дата отказа (от курения|) (:|) (пока|еще|) не (назначена|выбрана|определена|намечена)"]}
# A lifelong denial.
- {means: alcohol status=never, terms: ["всю жизнь (трезвенник|трезвенница)", "(трезвенник|трезвенница) всю жизнь"]}
