- {means: number=1, terms: [uno]}
- {means: number=2, terms: [dos, un par de, par de]}
- {means: number=3, terms: [tres]}
- {means: number=4, terms: [cuatro]}
- {means: number=5, terms: [cinco]}
- {means: number=6, terms: [seis, media docena]}
- {means: number=7, terms: [siete]}
- {means: number=8, terms: [ocho]}
- {means: number=9, terms: [nueve]}
- {means: number=10, terms: [diez, una decena]}
- {means: number=11, terms: [once]}
- {means: number=12, terms: [doce, una docena]}
- {means: number=13, terms: [trece]}
- {means: number=14, terms: [catorce]}
- {means: number=15, terms: [quince]}
- {means: number=16, terms: [dieciseis]}
- {means: number=17, terms: [diecisiete]}
- {means: number=18, terms: [dieciocho]}
- {means: number=19, terms: [diecinueve]}
- {means: number=20, terms: [veinte, una veintena]}
- {means: number=21, terms: [veintiuno, veintiun]}
- {means: number=22, terms: [veintidos]}
- {means: number=23, terms: [veintitres]}
- {means: number=24, terms: [veinticuatro]}
- {means: number=25, terms: [veinticinco]}
- {means: number=26, terms: [veintiseis]}
- {means: number=27, terms: [veintisiete]}
- {means: number=28, terms: [veintiocho]}
- {means: number=29, terms: [veintinueve]}
- {means: number=30, terms: [treinta]}
- {means: number=40, terms: [cuarenta]}
- {means: number=50, terms: [cincuenta]}
- {means: number=60, terms: [sesenta]}
- {means: number=70, terms: [setenta]}
- {means: number=80, terms: [ochenta]}
- {means: number=90, terms: [noventa]}
- {means: number=100, terms: [cien, ciento]}
- {means: number=200, terms: [doscientos]}
# "Un" and "medio" are numbers only beside something that is counted.
- means: number=1
  terms: [un, una]
  needs: [<unit>, <time>, <beverage>, paquete, paq, caja, atado, carton, copa, lata, trago, vez, unidad, cana, "(y|o|a) (medio|media|dos)", "al dia", "por dia"]
  unless: [<unit=pack_year>]
  look: after
  within: 1
- {means: number=0.5, terms: [medio, media, "(un|una) (medio|media)", la mitad de], needs: [<unit>, <time>, paquete, paq, caja, atado, copa], look: after, within: 2}
- {means: number=0.5, terms: [medio, media], needs: ["y"], look: before, within: 1}
- {means: number=0.25, terms: ["(un|) cuarto de"], needs: [<unit>, paquete, caja, atado], look: after, within: 1}
- {means: number=0.33, terms: [un tercio de], needs: [<unit=volume>, <unit=bottle>, paquete, cajetilla], look: after, within: 1}
- {means: number=0.75, terms: [tres cuartos]}

- {means: time=1, terms: [dia, dias, d, noche, noches, jornada]}
- {means: time=7, terms: [semana, semanas, sem, sems]}
- {means: time=30.4, terms: [mes, meses]}
- {means: time=365, terms: [año, años, anios, anio]}
- {means: time=365, terms: [a, aa], needs: [hace, durante, x], unless: [dia, semana, año, años, meses], within: 2}
- {means: time=365, terms: ["años (fumando|fumados|de fumador|de fumadora|de tabaquismo)"], needs: [":"], look: after, within: 1}
- {means: time=3650, terms: [decada, decadas]}
- {means: time=365 count=1 link=ago, terms: [el año pasado]}
- {means: time=30.4 count=1 link=ago, terms: [el mes pasado]}
- means: per=1
  terms: [diario, diaria, diarios, diarias, diariamente, a diario, cotidiano, cotidiana, "(todos los|todas las) (dias|noches|tardes|mananas)", "cada (tarde|manana)",
    "(/|en|cada) 24 (h|horas|hs)", "(con|en|durante) (la|el) (cena|comida|almuerzo)", "por las (noches|tardes|mananas)", c/dia]
- means: per=7
  terms: [semanal, semanales, semanalmente, "(los|el|cada|en|de|por|/|todos los|) (fin|fines) de semana", "(los|el|cada|en|de|/|) (finde|findes|fds)",
    todas las semanas]
- {means: per=1, terms: [dia], needs: [<unit>], look: before, within: 1}
- {means: per=7, terms: [semana], needs: [<unit>], look: before, within: 1}
- {means: per=14, terms: [quincenal, quincenales, quincenalmente, "(cada|por|a la) quincena", cada (15|quince) dias]}
- {means: per=7, terms: ["cada (8|ocho) dias"]}
- {means: per=30.4, terms: [mensual, mensuales, mensualmente, todos los meses]}
- {means: per=365, terms: [anual, anuales]}
- {means: sessions=1, terms: ["(los|cada|todos los) (viernes|sabado|sabados|domingo|domingos)"]}
- {means: sessions=2, terms: ["(los|) (viernes|sabados|sabado) y (los|) (sabados|sabado|domingos|domingo)"]}
- {means: sessions=3.5, terms: ["(a|en|) dias alternos", dia por medio, cada tercer dia, interdiario, "un dia si y otro no"]}
- {means: sessions=5, terms: [entre semana, de lunes a viernes, dias laborables], unless: ["no (bebe|toma|fuma)", nada], look: before, within: 2}
- {means: sessions=6, terms: [casi a diario, "casi (todos los dias|todas las noches)", "la mayoria de los dias"]}
- {means: sessions=14, terms: ["(en|con) (la|el|) (comida|almuerzo) y (otro|otra|) (en|con|) (la|) cena"]}
- {means: unit=session, terms: [veces, vez, ocasiones]}
- {means: unit=session, terms: [v], needs: ["/ (semana|sem|mes)"], look: after, within: 1}
- {means: link=every, terms: [al, a la, por, x, el, en el, en la, p/], needs: [dia, d, noche, semana, sem, mes, año], look: after, within: 1}
- {means: link=every, terms: [cada]}
- {means: filler, terms: [por, x, hasta], needs: [<number>], look: after, within: 1}
- {means: link=range, terms: [a], needs: [<number>, un, una, medio, media], look: before, within: 1}
- {means: link=range, terms: ["y"], needs: [entre], look: before, within: 2}
- {means: filler, terms: [entre]}
# In Latin America "fuma hace 30 años" means "for 30 years".
- {means: link=since, terms: [hace], needs: [fuma, fumador, fumadora, tabaquista], unless: [<cue=stopped>, <status=former>, ex, ",", "(fue|sido)"],
    look: before, within: 9}
- {means: link=ago, terms: [hace, hacia, hara, atras], unless: ["(años|año|meses|mes|tiempo|mucho|decadas|semanas) que (ya|) no"], look: after, within: 4}
- {means: link=ago, terms: [antes], needs: [<time>], look: before, within: 1}
# After "exfumador", "desde hace" dates the stop, however far away it stands.
- {means: link=ago, terms: [desde hace, desde hacia], needs: [<status=former>], look: before, within: 18}
- {means: link=since, terms: [desde, dsd, "(desde|dsd) hace", desde hacia, desde el año, a partir de]}
- {means: filler, terms: ["(en|) el año"], needs: ["19*", "20*"], look: after, within: 1}
- means: link=until cue=stopped reach=list scope=backward
  terms: ["hasta (el|el año|)"]
  needs: ["195*", "196*", "197*", "198*", "199*", "2000", "2001", "2002", "2003", "2004", "2005", "2006", "2007", "2008", "2009", "201*", "202*", "203*"]
  look: after
  within: 1
- {means: link=age, terms: ["(a|desde|hasta|de|entre) los", "(a|desde|hasta) la edad de", "años de edad", de edad], needs: [<number>], within: 1}
- {means: link=age, terms: ["(varon|mujer|hombre|paciente|masculino|femenino|femenina) de"], needs: [<number>], look: after, within: 1}
- {means: link=equals, terms: [es decir, o sea, "(equivalente|equivalentes|equivale) a", lo que supone]}
- means: often
  terms: [ocasional, ocasionales, ocasionalmente, ocas, "(de forma|de manera) (ocasional|esporadica|habitual|regular|social|moderada)", social, socialmente,
    esporadico, esporadica, esporadicos, esporadicamente, eventual, eventualmente, puntual, a veces, de vez en cuando, rara vez, raramente, en ocasiones,
    a menudo, frecuente, frecuentemente, con frecuencia, habitual, habitualmente, regular, regularmente, moderado, moderada, moderadamente, con moderacion,
    ligero, minimo, escaso, poco, mucho, bastante, varios, varias, algunos, algunas, intermitente, "en (las|) (fiestas|celebraciones|reuniones|eventos|navidad)",
    "(en|con) las comidas", de bajo riesgo]
- {means: unit=other, terms: [mg, mcg, comprimidos, comprimido, pastillas, tabletas, capsulas, kg, kilos, km, cm, mm, horas, minutos, episodios, almohadas,
    tazas, "%"]}

- {means: marker=stage, terms: [estadio, etapa, fase]}
- {means: marker=grade, terms: [grado, clase]}
- {means: marker=risk, terms: [riesgo cardiovascular, riesgo cv, RCV]}
- {means: marker=type, terms: [tipo]}
- {means: grade=1, terms: ["(primer|1er|1º|1°|1o) grado"]}
- {means: grade=2, terms: ["(segundo|2do|2º|2°|2o) grado"]}
- {means: grade=3, terms: ["(tercer|3er|3º|3°|3o) grado"]}
- {means: per=7, terms: [a lo largo de la semana]}
- {means: link=since filler, terms: ["(durante|en) los ultimos"], needs: [años], look: after, within: 2}
- means: often
  terms: ["en (contadas|raras|pocas|algunas|escasas) ocasiones",
    "(en|) (ocasiones|fechas|dias|momentos|eventos) (especiales|senaladas|senalados|puntuales|sociales|festivos)",
    "(en|para) (las|los|alguna|algun|) (boda|bodas|cumpleanos|festejos|festividades|navidades|nochevieja|carretes|asados|convivios|parrandas|salidas|vacaciones|feriados|compromisos|fiesta|celebracion)",
    "(de tanto en tanto|de cuando en cuando|cada tanto|de tarde en tarde|de uvas a peras|de higos a brevas|una que otra|uno que otro|alguna que otra|algun que otro)",
    "cuando (sale|se reune|hay fiesta)", "si sale", excepcional, excepcionalmente, infrecuente, puntualmente, puntuales, esporadicas, eventuales, frecuentes,
    habituales, ocasion, ocasio, ocasionl,
    asiduo, asidua, asiduamente, consuetudinario, consuetudinaria, inveterado, inveterada, cotidianamente, constantemente, continuamente, sin parar,
    a todas horas, a escondidas,
    demasiado, mas de la cuenta, poquito, un poco, minima, escasa, ligera, liviano, discreto, recreativo, recreacional, festivo, ludico, irregular,
    "(despues de|tras) (comer|cenar|las comidas)",
    "(en|con) el aperitivo", para dormir, problematico, problematica, compulsivo, compulsivamente]
  needs: [<smoking>, <alcohol>, <beverage>, bebe, bebia, beber, toma, tomaba]
  within: 12
- {means: often, terms: [cronico, cronica, apenas], needs: [OH, alcohol, enol, tabaco, bebe], within: 1}
- {means: per=1, terms: ["antes de (acostarse|dormir|cenar|comer)", "(en|con|para) (el|) desayuno", "(al|para) (cenar|almorzar)", todo los dias],
    needs: [<beverage>, copa, copita, vaso],
    unless: [<per>, semana, dia, veces, <sessions>], within: 7}
- {means: link=every, terms: ["le (dura|duraba)"], needs: [<time>], look: after, within: 2}
- {means: time=1825, terms: [lustro, lustros]}
- {means: number=15, terms: [una quincena de]}
- {means: number=30, terms: [una treintena]}
- {means: filler, terms: [entre semana], needs: ["no (bebe|toma|fuma)", nada], look: before, within: 2}
# "Hace 15 años que no fuma" is a span up to now.
- {means: link=since, terms: [hace, hacia, va para], needs: ["(años|año|meses|mes|tiempo|mucho|decadas|semanas) que (ya|) no"], look: after, within: 4}
- {means: often, terms: [lo normal, lo justo], needs: [bebe, fuma], look: before, within: 1}
# Bounds, and amounts for one occasion.
- {means: bound filler, terms: [más de, menos de, al menos, o más, "<", ">"], needs: [<time>, <number>], within: 3}
- {means: filler, terms: ["o (más|menos)", "(nunca|no) más de", "(un|) máximo (de|)", en total], needs: [<alcohol>, <beverage>, <unit=session>, copas, tragos, cañas], unless: [dejó, dejado], within: 12}
- means: link=occasion
  terms: ["(de|en) una (sola|misma|) (vez|ocasión|sentada|noche)", "(por|cada|en cada|/) (vez|ocasión)", "(en|) (el|un|la) (mismo|misma|solo) (día|noche)", seguidas, seguidos, de golpe]
  needs: [<alcohol>, <beverage>, copas, tragos, cañas]
  within: 16
- {means: sessions=1, terms: ["el (viernes|sábado|domingo)"], needs: [<alcohol>, <beverage>, copas, tragos], unless: [pasado, último, tomó, bebió], within: 8}
- {means: sessions=3, terms: ["(los|cada|) viernes , (sábados|sábado) y (domingos|domingo)"]}
# The event that dates a cessation.
- {means: link=after filler, terms: [tras, "después (de|del)", "a raíz (de|del)", "luego (de|del)"], unless: [<cue=hypothetical>, <cue=negated>], needs: [<smoking>, <alcohol>, <cue=stopped>], look: before, within: 6}
- {means: often, terms: [bajo riesgo], needs: [<alcohol>], look: before, within: 2}
- {means: per=1, terms: [todas las jornadas]}
- {means: link=until, terms: [antes de], needs: [dejarlo, dejar de fumar], look: after, within: 1}
- {means: often, terms: [algún, alguna], needs: [<beverage>, vino, domingo, sábado], look: after, within: 1}
# A maximum, which is an amount for one occasion unless it has a longer period.
- {means: link=occasion filler, terms: ["(nunca|no|jamás) más de", "(como|un|) máximo (de|)", como mucho, "(con|) picos de", "(llegando|llega) (a|hasta)"], needs: [<alcohol>, <beverage>, copas, tragos, cañas], look: before, within: 14}
- {means: link=occasion, terms: ["en (una|la) (sola|misma|) (salida|fiesta|tarde|reunión|celebración)"], needs: [<alcohol>, <beverage>, copas, tragos, cañas], within: 16}
