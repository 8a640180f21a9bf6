- {means: number=0.25, terms: [четверть, четверти]}
- {means: number=0.33, terms: [треть, трети]}
- {means: number=0.5, terms: [половина, половину, половине, половины, с половиной]}
- {means: number=0.5, terms: [пол], needs: [пач*, бутыл*, стакан*, бокал*, литр*, рюмк*, банк*, кружк*], look: after, within: 1}
- {means: number=1, terms: [один, одна, одну, одной, одного, одному, одно]}
- {means: number=1.5, terms: [полтора, полторы, полутора]}
- {means: number=2, terms: [два, две, двух, двум, пара, пару, паре]}
- {means: number=3, terms: [три, трех]}
- {means: number=4, terms: [четыре, четырех]}
- {means: number=5, terms: [пять, пяти]}
- {means: number=6, terms: [шесть, шести]}
- {means: number=7, terms: [семь, семи]}
- {means: number=8, terms: [восемь, восьми]}
- {means: number=9, terms: [девять, девяти]}
- {means: number=10, terms: [десять, десяти, десяток, десятка, десятку]}
- {means: number=11, terms: [одиннадцат(ь|и)]}
- {means: number=12, terms: [двенадцат(ь|и)]}
- {means: number=13, terms: [тринадцат(ь|и)]}
- {means: number=14, terms: [четырнадцат(ь|и)]}
- {means: number=15, terms: [пятнадцат(ь|и)]}
- {means: number=16, terms: [шестнадцат(ь|и)]}
- {means: number=17, terms: [семнадцат(ь|и)]}
- {means: number=18, terms: [восемнадцат(ь|и)]}
- {means: number=19, terms: [девятнадцат(ь|и)]}
- {means: number=20, terms: [двадцат(ь|и)]}
- {means: number=30, terms: [тридцат(ь|и)]}
- {means: number=40, terms: [сорок, сорока]}
- {means: number=50, terms: [пятьдесят, пятидесяти]}
- {means: number=60, terms: [шестьдесят, шестидесяти]}
- {means: number=70, terms: [семьдесят, семидесяти]}
- {means: number=80, terms: [восемьдесят, восьмидесяти]}
- {means: number=90, terms: [девяносто, девяноста]}
- {means: number=100, terms: [сто, ста]}
- {means: number=200, terms: [двести, двухсот]}
- {means: number=300, terms: [триста, трехсот]}
- {means: number=400, terms: [четыреста]}
- {means: number=500, terms: [пятьсот, пятисот]}
# Ordinals, and the Cyrillic letters that are typed for Roman numerals.
- {means: number=1, terms: [перв(ый|ого|ая|ой), І], needs: [<marker>, ст], within: 1}
- {means: number=2, terms: [втор(ой|ого|ая), ІІ, П], needs: [<marker>, ст], within: 1}
- {means: number=3, terms: [трет(ий|ьего|ья|ьей), ІІІ, Ш], needs: [<marker>, ст], within: 1}
- {means: number=4, terms: [четверт(ый|ого|ая|ой)], needs: [<marker>, ст], within: 1}
# Case endings and substages after a figure: "2-го типа", "3-х лет", "IIА".
- {means: filler, terms: [го, ого, ой, ей, я, ая, х, ти, ми, ю, е, а, б, a, b], needs: [<number>, i, ii, iii], look: before, within: 1}
- {means: filler, terms: [й], needs: [ст, стади*, степен*, тип*], look: after, within: 1}
- {means: time=1, terms: [день, дня, дней, дн, сутки, суток, сут, вечер, вечера]}
- {means: time=1, terms: [д, с], needs: ["/"], look: before, within: 1}
- {means: time=1, terms: [д], needs: [в], look: before, within: 1}
- {means: time=7, terms: [недел(я|ю|и|ь|е), нед]}
- {means: time=30.4, terms: [месяц, месяца, месяцев, мес]}
- {means: time=365, terms: [год, года, году, годов, годы, лет, гг, летн(ий|им|его)]}
- means: time=365
  terms: [г]
  needs: &years ["19(4|5|6|7|8|9)(0|1|2|3|4|5|6|7|8|9)", "20(0|1|2|3|4)(0|1|2|3|4|5|6|7|8|9)"]
  look: before
  within: 1
- {means: time=365, terms: [г, л], needs: [назад], look: after, within: 1}
- {means: time=365, terms: [г, л], needs: [стаж*, <smoking>], unless: [<beverage>, <alcohol>, табака], within: 5}
- {means: time=3650, terms: [десятилети*]}
- {means: time=182.5 count=1, terms: [полгода, пол года, полугода]}
- {means: time=365 count=1, terms: [год, года], unless: [<number>, в, за, несколько], look: before, within: 1}
- {means: time=30.4 count=1, terms: [месяц, месяца], unless: [<number>, в, за], look: before, within: 1}
- {means: time=7 count=1, terms: [неделю], needs: [назад], look: after, within: 1}
- {means: time=365 count=1 link=ago, terms: [в прошлом году]}
- {means: time=365 count=2 link=ago, terms: [в позапрошлом году]}
- {means: time=30.4 count=1 link=ago, terms: [в прошлом месяце]}
- means: per=1
  terms: [ежедневн*, ежедн, каждодневн*, ежевечерн*, "каждый (день|вечер)", "(почти|практически) (ежедневно|каждый день)", по вечерам, за ужином, перед сном,
    за обедом, на ночь]
- {means: per=7, terms: [еженедельн*, каждую неделю, "(по|на) выходны(м|х) (дням|)", "(в|каждые|за) выходные (дни|)"]}
- {means: per=30.4, terms: [ежемесячн*, каждый месяц]}
- {means: sessions=1, terms: ["по (пятницам|субботам|воскресеньям)", "кажд(ую|ое) (пятницу|субботу|воскресенье)"]}
- {means: sessions=2, terms: [по пятницам и субботам, по субботам и воскресеньям]}
- {means: sessions=3.5, terms: [через день]}
- {means: sessions=5, terms: [по будням, в будни, с понедельника по пятницу]}
- {means: unit=session, terms: [раза]}
- {means: unit=session count=1, terms: [раз]}
- {means: unit=session, terms: [р], needs: ["/", в], look: after, within: 1}
- {means: unit=session count=2, terms: [дважды]}
- {means: unit=session count=3, terms: [трижды]}
- {means: link=every, terms: [в, за], needs: [день, д, сутки, сут, неделю, нед, месяц, мес, год, вечер], look: after, within: 1}
- {means: link=every, terms: [в], needs: ["раз(а|)", р], look: before, within: 1}
- {means: link=every, terms: [кажд(ые|ый|ую), хватает на]}
- {means: link=every, terms: [на, за], needs: [пачк*, блок*, бутылк*], look: before, within: 2}
- {means: link=equals, terms: [то есть, т.е., что (составляет|соответствует), эквивалентно, в пересчете на, суммарно, итого]}
- {means: link=ago, terms: [назад, тому назад]}
- {means: link=age, terms: ["(в|с|до) возраст(е|а)", летнего возраста, летнем возрасте]}
- {means: link=age, terms: [в], needs: [лет, года], look: after, within: 2}
- {means: link=since, terms: [с, начиная с], needs: *years, look: after, within: 2}
- {means: link=age, terms: [с, со], needs: [лет, года, летнего], look: after, within: 4}
- {means: link=until, terms: [до], needs: *years, look: after, within: 1}
- {means: link=age, terms: [до], needs: [лет], look: after, within: 2}
- {means: link=range, terms: [до], needs: [<number>], look: before, within: 1}
- {means: filler, terms: [до], unless: [<number>], look: before, within: 1}
- means: often
  terms: [редко, редк(ое|ий|ие), изредка, крайне редко, иногда, эпизодическ*, периодическ*, часто, част(ое|ые), нечасто, не часто, регулярн*, нерегулярн*,
    не регулярно, систематическ*, умеренно, умеренное, в меру, немного, понемногу, много, помногу, мало, ситуационн*, ситуативн*, символически, социально,
    "(по|на|в) праздник(ам|ах|и)", по большим праздникам, по (случаю|поводу праздников|особым случаям), от случая к случаю, время от времени,
    "(в|за) компани(и|ю|ях)", на (вечеринках|корпоративах|застольях), "в (умеренн|небольш|мал|незначительн|минимальн)(ых|ом) (количеств*|доз*)",
    несколько раз, при (стрессе|стрессах|волнении)]
- {means: unit=other, terms: [мг, мкг, таб, табл, таблет*, капсул*, капель, кг, км, метров, часов, часа, минут, мин, мм, чашк*, чашек, ложк*, "%"]}
- {means: marker=stage, terms: [стади*, стад]}
- {means: marker=grade, terms: [степен*, степ]}
# "ст." is either. After a stage, as in "ГБ II ст., 3 ст.", it is the grade.
- {means: marker=grade, terms: [ст], needs: [стади*, ст], look: before, within: 3}
- {means: marker=level, terms: [ст]}
- {means: marker=type, terms: [тип, типа, типу]}
- {means: marker=type, terms: [т], needs: [<factor=diabetes>], look: before, within: 2}
- {means: marker=risk, terms: [риск, риска, риск (ссо|ссз|сс осложнений), ссо, сср]}
- {means: risk=1, terms: ["(риск|риска) (ссо|ссз|) (:|-|) (1|i|низкий)", низк(ий|ого) риск*]}
- {means: risk=2, terms: ["(риск|риска) (ссо|ссз|) (:|-|) (2|ii|средний|умеренный)", (средн|умеренн)(ий|ый|его|ого) риск*]}
- {means: risk=3, terms: ["(риск|риска) (ссо|ссз|) (:|-|) (3|iii|высокий)", высок(ий|ого) (сердечно сосудист*|) риск*]}
- {means: risk=4, terms: ["(риск|риска) (ссо|ссз|) (:|-|) (4|iv|очень высокий|крайне высокий)", "(очень|крайне|оч) высок(ий|ого) (сердечно сосудист*|) риск*"]}
- {means: marker=risk, terms: ["риск (развития|) сердечно сосудистых осложнений", сердечно сосудистый риск]}
- {means: time=365 count=25, terms: [четверть века]}
- {means: time=365 count=50, terms: [полвека]}
- {means: time=365 count=10, terms: [десятилетн(ий|им)]}
- {means: time=365 count=20, terms: [двадцатилетн(ий|им)]}
- {means: time=365 count=30, terms: [тридцатилетн(ий|им)]}
- {means: time=365 count=40, terms: [сорокалетн(ий|им)]}
- means: often
  terms: ["(на|в) (новый год|день рождения|дни рождения|свадьбах|поминках|отпуске|гостях)", "по (тоям|торжествам|настроению|особым поводам|поводу торжеств|событиям)",
    "(на|во время) (торжеств*|застол*|праздников|мероприятиях|рыбалке)", "(с|после) (получки|зарплаты|бани)", временами, порой, иной раз, спорадическ*, случайн(ое|ые),
    эпизод, редко редко, по чуть чуть, чуть чуть, слегка, минимальн(о|ое), незначительно, ограниченно, в разумных пределах, без фанатизма, по бытовому типу,
    частенько, нередко, беспробудно, по черному, как паровоз, одну за другой, как все, "(для|от) (сна|аппетита|расслабления|снятия стресса)"]
  needs: [<smoking>, <alcohol>, <beverage>]
  within: 8
- {means: per=1, terms: ["(перед|за) (обедом|ужином|завтраком)", "(к|на) (обеду|ужину|ужин)", каждое утро, по утрам], needs: [<beverage>, <alcohol>], within: 6}
- {means: number=0.5, terms: [пол], needs: [л], look: after, within: 1}
# Bounds, and amounts for one occasion.
- {means: bound filler, terms: [более, больше, менее, свыше, не менее, "<", ">"], needs: [<time>, <number>], look: after, within: 2}
- {means: filler, terms: ["(и|или) (более|больше|чаще|реже|меньше)", максимум, "никогда не (более|больше)"], needs: [<alcohol>, <beverage>, <unit=session>], within: 12}
- means: link=occasion
  terms: ["за (один|) (раз|прием|присест|застолье)", за один вечер, подряд, в один день, одномоментно]
  needs: [<alcohol>, <beverage>]
  within: 16
- {means: sessions=1, terms: ["в (пятницу|субботу|воскресенье)"], needs: [<alcohol>, <beverage>], unless: [прошл*, выпил(а|), пил(а|)], within: 16}
- {means: sessions=2, terms: ["каждую (пятницу|субботу) и (субботу|воскресенье)"]}
- {means: sessions=3, terms: ["каждую пятницу , субботу и воскресенье", "по пятницам , субботам и воскресеньям"]}
# The event that dates a cessation.
- {means: link=after filler, terms: ["после (перенесенн*|)"], unless: [<cue=hypothetical>], needs: [<smoking>, <alcohol>, <cue=stopped>], within: 6}
# A maximum, which is an amount for one occasion unless it has a longer period.
- {means: link=occasion filler, terms: ["(никогда|) не (более|больше)", максимум, максимально], needs: [<alcohol>, <beverage>, порций, доз], look: before, within: 14}
