- {means: number=0.25, terms: [um quarto]}
- {means: number=0.33, terms: [um terço]}
- {means: number=0.5, terms: [meio, meia, metade]}
- {means: number=0.75, terms: [três quartos]}
- {means: number=2, terms: [dois, duas, um par de]}
- {means: number=3, terms: [três]}
- {means: number=4, terms: [quatro]}
- {means: number=5, terms: [cinco]}
- {means: number=6, terms: [seis, meia dúzia]}
- {means: number=7, terms: [sete]}
- {means: number=8, terms: [oito]}
- {means: number=9, terms: [nove]}
- {means: number=10, terms: [dez, uma dezena]}
- {means: number=11, terms: [onze]}
- {means: number=12, terms: [doze, uma dúzia]}
- {means: number=13, terms: [treze]}
- {means: number=14, terms: [catorze, quatorze]}
- {means: number=15, terms: [quinze]}
- {means: number=16, terms: [dezesseis, dezasseis]}
- {means: number=17, terms: [dezessete, dezassete]}
- {means: number=18, terms: [dezoito]}
- {means: number=19, terms: [dezenove, dezanove]}
- {means: number=20, terms: [vinte]}
- {means: number=30, terms: [trinta]}
- {means: number=40, terms: [quarenta]}
- {means: number=50, terms: [cinquenta, cincoenta]}
- {means: number=60, terms: [sessenta]}
- {means: number=70, terms: [setenta]}
- {means: number=80, terms: [oitenta]}
- {means: number=90, terms: [noventa]}
- {means: number=100, terms: [cem, cento]}
- {means: number=200, terms: [duzentos, duzentas]}
- {means: number=300, terms: [trezentos, trezentas]}
- {means: number=500, terms: [quinhentos, quinhentas]}
# "um" and "uma" are articles unless something is counted.
- means: number=1
  terms: [um, uma]
  needs: [<unit>, <time>, <beverage>, "(a|ou) (dois|duas|três)", carteira, pacote, dose, unidade, caixa, fino, imperial, mini]
  unless: [carga]
  look: after
  within: 1
- {means: number=1, terms: [um, uma], needs: ["(vinte|trinta|quarenta|cinquenta|sessenta) e"], look: before, within: 2}
- {means: time=1, terms: [dia, dias, d, noite, noites]}
- {means: time=7, terms: [semana, semanas, "(fim|final) de semana"]}
- {means: time=30.4, terms: [mês, meses]}
- {means: time=365, terms: [ano, anos]}
# The patient's age is no duration.
- means: ignore
  terms: [anos]
  needs: [homem, mulher, paciente, doente, utente, pcte, pct, senhor, senhora, idoso, idosa, masculino, masculina, feminino, feminina, jovem, adolescente,
    indivíduo, rapaz]
  unless: [há, por, durante, aos, os, faz]
  look: before
  within: 3
- {means: time=3650, terms: [década, décadas]}
- {means: time=365 count=1 link=ago, terms: [ano passado]}
- {means: time=30.4 count=1 link=ago, terms: [mês passado]}
- means: per=1
  terms: [diário, diária, diários, diárias, diariamente, todos os dias, todo dia, todo o dia, "todas as (noites|manhãs|tardes)", toda noite, /24h, "/ dia /",
    id, "(ao|no|com o) (almoço|jantar)", antes de dormir, ao deitar, cotidianamente]
- {means: per=0.5, terms: ["(ao|no) almoço e (outro|outra|) (ao|no|) jantar", "(a cada|em cada|por) refeição", "/ refeição"]}
- means: per=7
  terms: [semanal, semanais, semanalmente, toda semana, todas as semanas, "/ sem", por sem,
    "(ao|aos|no|nos|em|de|todo|todos os) (fim|fins|final|finais) de semana", "(fins|finais) de semana", "(ao|aos|no|nos|/|) fds"]
- {means: per=14, terms: [quinzenal, quinzenalmente, por quinzena, de quinze em quinze dias, de 15 em 15 dias]}
- {means: per=30.4, terms: [mensal, mensais, mensalmente, todo mês, todos os meses]}
- {means: sessions=1, terms: ["(às|nas|todas as) sextas (feiras|)", "(aos|nos|todos os) (sábados|domingos)", "(ao|todo) (sábado|domingo)",
    "(à|toda) sexta (feira|)"]}
- {means: sessions=2, terms: ["(às|nas|) sextas e (aos|) sábados", "(aos|nos|) sábados e (aos|) domingos", "(à|) sexta e (ao|) sábado",
    "(ao|) sábado e (ao|) domingo"]}
- {means: sessions=3.5, terms: ["(em|) dias alternados", "dia sim (,|) dia não"]}
- {means: sessions=5, terms: ["(nos|em) dias úteis", de segunda a sexta]}
- {means: sessions=6, terms: [quase todos os dias, quase todo dia, quase diariamente, na maioria dos dias]}
- {means: unit=session, terms: [vezes, vez, ocasiões]}
- {means: unit=session, terms: [x], needs: ["/", por, na, ao, "no", semana, semanais], look: after, within: 1}
- {means: link=every, terms: [por, ao, "no", na, p/, p], needs: [dia, semana, mês, ano, noite, fim, final, d], unless: [passado, passada], look: after,
    within: 1}
- {means: link=every, terms: [a cada, cada]}
- {means: link=range, terms: [a, até], needs: [<number>, um, uma], look: before, within: 1}
- {means: link=range, terms: [e], needs: [entre], look: before, within: 2}
- {means: filler, terms: [entre]}
# "há 10 anos" is "for ten years" after a habit, and "ten years ago" after its end.
- means: link=ago
  terms: [há, faz, havia]
  needs: [<cue=stopped>, <status=former>, último cigarro, parou, cessou, abstinente, até, fumou, ex]
  unless: ["(,|e|mas) (tabagista|fumante|fumador|fumadora|fuma)", voltou, retomou, recaída]
  look: before
  within: 14
- {means: link=ago, terms: [atrás]}
- {means: link=ago, terms: [antes], needs: [<time>], look: before, within: 1}
- {means: link=since, terms: [desde, desde há, a partir de]}
- means: link=until
  terms: [até]
  needs: [há, aos, os, "19*", "200*", "201*", "202*", ano passado, o ano, ao ano]
  unless: [<unit>]
  look: after
  within: 2
- {means: link=age, terms: [aos, desde os, a partir dos, de idade, "(iniciou|começou|início) (aos|com)", "(iniciou|começou) a fumar com"], needs: [<number>],
    within: 2}
- {means: link=age, terms: [dos], needs: [aos, até], look: after, within: 3}
- {means: link=age, terms: [os], needs: [até], look: before, within: 1}
- {means: link=equals, terms: [ou seja, isto é, "(equivalente|equivale|correspondente|corresponde) a", totalizando, perfazendo]}
- means: often
  terms: [ocasional, ocasionais, ocasionalmente, social, sociais, socialmente, eventual, eventuais, eventualmente, esporádic*, esporadicamente, raro, rara,
    raramente, às vezes, por vezes, de vez em quando, frequente, frequentes, frequentemente, regular, regulares, regularmente, moderado, moderados,
    moderadamente, com moderação, ligeiro, ligeiros,
    "(em|nas) (festas|eventos|comemorações|confraternizações|churrascos|ocasiões especiais|datas festivas|ocasiões festivas)", "(às|nas|com as) refeições",
    à refeição, pouco, poucos, alguns, algumas, vários, várias, muitos, bastante, intermitente, pontual, pontualmente, recreativo, desde a adolescência,
    desde a juventude, desde jovem]
- {means: unit=other, terms: [mg, mcg, comprimido, comprimidos, cp, cps, gotas, kg, km, horas, minutos, mmhg, bpm, cm, mm, xícaras, xícara, chávenas, chávena,
    "%"]}
- {means: marker=stage, terms: [estágio, estádio, est]}
- {means: marker=grade, terms: [grau]}
- {means: marker=risk, terms: ["risco (cardiovascular|cv)", RCV]}
- {means: marker=type, terms: [tipo]}
- {means: grade=1, terms: ["(primeiro|1 º|1 . º|1 o|1 °) grau"]}
- {means: grade=2, terms: ["(segundo|2 º|2 . º|2 o|2 °) grau"]}
- {means: grade=3, terms: ["(terceiro|3 º|3 . º|3 o|3 °) grau"]}
- {means: link=since, terms: [há, faz], needs: [anos, a], unless: [atrás], look: after, within: 3}
- {means: link=since filler, terms: [nos últimos]}
- {means: time=365, terms: [a], needs: [há, por, durante], unless: [anos, meses, dias, semana], within: 2}
- {means: link=every, terms: ["dura (lhe|)"]}
- {means: often, terms: [ocas, ocasion]}
- means: often
  terms: ["(no|pelo) (natal|ano novo|carnaval|réveillon)", na passagem de ano, "(em|nos|nas) (aniversários|casamentos|feriados|férias|convívios|jantares|reuniões|encontros|baladas|saídas|celebrações|festividades|festa)",
    "(em|nas) (raras|poucas|algumas|certas) (ocasiões|situações)", "(em|nos) (dias de festa|dia de festa|eventos sociais|datas comemorativas|datas especiais|contexto social)",
    "(no|em) (churrasco|bar|boteco)", "na (balada|tasca|taberna)", "com (os|as|) (amigos|amigas|colegas)", "(uma|de) vez (ou|por|em) outra", "(vez ou outra|de quando em vez|de quando em quando|de tempos em tempos|volta e meia)",
    "de longe (a|em) longe", "(raríssima|raríssimas|raras|poucas|muitas) vezes", raríssimamente, quase nunca, quase nada, "com (frequência|regularidade)", assiduamente, rotineiramente,
    constantemente, continuamente, episodicamente, recreativamente, festivo, "(quando|se) (sai|está nervoso|está nervosa|ansioso|ansiosa)", nas folgas, um pouco, pouca, pouquinho,
    "desde (menino|menina|criança|pequeno|pequena|novo|nova|cedo|moço|moça|rapaz|miúdo|a infância|a tropa)", "(o|um) dia (todo|inteiro)", "(ao|logo ao) acordar", em jejum]
  needs: [<smoking>, <alcohol>, <beverage>, bebe, bebia, beber, bebo, bebida]
  within: 12
- {means: per=1, terms: ["(toda|todas as) (manhã|tarde|madrugadas)", "(ao|no) (fim|final) (do dia|da tarde)", "(todo|cada) santo dia", quotidianamente, quotidiano, cotidiano],
    needs: [<smoking>, <alcohol>, <beverage>], unless: [<time=7>, <sessions>, <unit=session>, diariamente, "(por|/) dia"], within: 12}
- {means: per=7, terms: [": (fim|final) de semana", "(aos|nos|ao|no) (findes|finde|FS)", "(a|) cada (fim|final) de semana"]}
- {means: sessions=1, terms: ["(às|nas|todas as) (segundas|terças|quartas|quintas) (feiras|)", "(de|no) (sábado|domingo)"], needs: [<smoking>, <alcohol>, <beverage>, bebe], within: 16}
- {means: link=until, terms: [até], needs: [atrás], unless: [<unit>], look: after, within: 5}
# Bounds, and amounts for one occasion.
- {means: bound filler, terms: [mais de, menos de, pelo menos, ou mais, "<", ">"], needs: [<time>, <number>], within: 3}
- {means: filler, terms: ["ou (mais|menos)", "(nunca|não) mais (de|do que|que)", no máximo, no total], needs: [<alcohol>, <beverage>, <unit=session>], within: 12}
- means: link=occasion
  terms: ["(de|em) (uma|cada) (só|única|) (vez|ocasião|noite)", "numa (só|única|mesma) (vez|ocasião|noite|festa)", "(por|/) (vez|ocasião)", "(no|num|na) (mesmo|mesma|só|único) (dia|noite)", seguidas, seguidos]
  needs: [<alcohol>, <beverage>, doses]
  within: 16
- {means: sessions=3, terms: ["(às|toda|) sexta* , sábado* e domingo*"]}
# The event that dates a cessation.
- {means: link=after filler, terms: [após, "depois (de|do|da)", "na sequência (de|do|da)"], unless: [<cue=hypothetical>, <cue=negated>], needs: [<smoking>, <alcohol>, <cue=stopped>], look: before, within: 6}
- {means: link=range, terms: [para], needs: [reduziu, diminuiu, passou, baixou, reduzido, redução], look: before, within: 9}
- {means: link=until, terms: [antes de], needs: [parar, deixar de fumar], look: after, within: 1}
# A maximum, which is an amount for one occasion unless it has a longer period.
- {means: link=occasion filler, terms: ["(nunca|não) mais (de|do que|que)", no máximo, "(com|) picos de", "(chegando|chega) a"], needs: [<alcohol>, <beverage>, doses], look: before, within: 14}
