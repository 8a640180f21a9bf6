# Tobacco
- {means: smoking=tobacco topic, terms: [tabaco, nicotina, "tabaco (rubio|negro|de liar|picado|armado)"]}
- means: smoking=tobacco
  terms: [tabaquismo, tbq, tbqmo, "(habito|consumo) (tabaquico|tabaquista|tabacal|tabaquero|nicotinico)",
    "(consumo|uso|habito) (de|del) (tabaco|cigarrillo|cigarro)",
    habito de fumar, fumar, fumando, nicotinismo]
- {means: smoking=tobacco topic, terms: [tabaquico, tabaquica, tabaquicos]}
- {means: smoking=tobacco topic, terms: [tab], needs: [OH, <alcohol>, <section=social>], within: 5}
- means: smoking=tobacco pattern=disorder
  terms: ["(dependencia|adiccion|abuso) (a la|de la|de|al|del) (nicotina|tabaco)", "dependencia (nicotinica|tabaquica)", "trastorno por (consumo|uso) de tabaco"]
- {means: smoking=tobacco cue=historical, terms: ["(historia|antecedente|antecedentes|carga) (tabaquica|tabaquico|tabaquicos)"]}
- means: smoking=tobacco verb
  terms: [fuma, fuman, "(sigue|continua|esta|persiste|lleva) fumando", "(consume|usa) (tabaco|cigarrillos|cigarros)", "(volvio|ha vuelto|vuelve) a fumar"]
- {means: smoking=tobacco status=past, terms: [fumaba, fumaban, fumado, "(seguia|estuvo) fumando", consumia tabaco]}
- {means: smoking=tobacco status=past cue=past, terms: [fumo, consumio tabaco]}
- {means: smoking=tobacco status=current, terms: [fumador, fumadora, tabaquista, "(consumidor|consumidora) de tabaco"]}
- means: smoking=tobacco status=former
  terms: ["(ex|antiguo|antigua) (gran|) (fumador|fumadora|tabaquista)", "ex (tabaquismo|tabaquico|tabaquica|tbq|tabaco|fum)", extbq, exfum, ex habito tabaquico,
    "ex (consumidor|consumidora) de tabaco", "(no|tampoco) fuma (ya|mas)"]
- {means: smoking=tobacco status=former, terms: ["(fue|ha sido|habia sido) (un|una|) (gran|) (fumador|fumadora)"], unless: ["no", ni, nunca, jamas],
    look: before, within: 1}
- {means: smoking=tobacco status=former scope=backward, terms: [sin fumar], needs: [<time>, desde, lleva], within: 4}
- {means: smoking=tobacco status=none, terms: ["no (fumador|fumadora|tabaquista)"]}
- means: smoking=tobacco status=never
  terms: ["(niega|no) haber fumado", "no (ha sido|fue) (nunca|) (fumador|fumadora)",
    "(no|ni) (ha|habia) fumado (nunca|jamas)", "no (fumador|fumadora) ni (ex|) (fumador|fumadora|exfumador|exfumadora)",
    "(no|ni) fuma ni (lo ha hecho|ha fumado|fumo)"]
- {means: smoking=tobacco status=ever, terms: ["(tos|bronquitis) (del|de) fumador", "(epoc|enfisema) (tabaquica|tabaquico|por tabaco|por tabaquismo)"]}
- means: smoking=cigarette unit=cigarette
  terms: &cigarettes [cigarrillos, cigarros, cigarrillo, cigarro, cigarritos, cigarrito, cig, cigs, cigarr, cgs, cigarillos, pitillos, pitillo, pitis, puchos, pucho]
- {means: topic, terms: *cigarettes, unless: [<number>], look: before, within: 1}
- {means: count=1, terms: [cigarrillo, cigarro, pitillo, pucho]}
- {means: unit=cigarette, terms: [c, cg, ci, unidades, tabacos], needs: [<smoking>, fum], unless: [<alcohol>, <beverage>], look: before, within: 5}
- {means: smoking=cigarette unit=cigarette per=1, terms: [cpd, cxd], needs: [<number>], within: 2}
- {means: smoking=cigarette unit=pack, terms: [cajetillas, cajet]}
- {means: smoking=cigarette unit=pack count=1, terms: [cajetilla]}
- {means: unit=pack, terms: [paquetes, paqs, atados, cajas, cajillas, etiquetas], needs: [<smoking>, <section=social>], unless: [<beverage>], within: 15}
- {means: unit=pack count=1, terms: [paquete, paq, pq, pqt, pqte, atado, caja, cajilla], needs: [<smoking>, <section=social>], within: 15}
- {means: smoking=cigarette unit=pack, terms: [paquetes, paquete, paq, atado, atados], needs: ["(al|por|/) (dia|d)", diario, diarios], look: after, within: 1}
- {means: unit=pack count=1, terms: [p], needs: ["/ (dia|d)"], look: after, within: 1}
- {means: unit=pack count=10, terms: [carton, cartones], needs: [<smoking>], unless: [<beverage>], within: 5}
- means: smoking=cigarette unit=pack_year
  terms: ["(paquetes|paquete|paq|paqs|pq|pqt|pqtes|cajetillas|cajetilla|cajas|atados|pack|packs) (/|por|al|x|-|) (año|años|year|years)",
    "(años|año) (/|por|-|) (paquete|paquetes|paq|cajetilla)", "(paq|paquetes|pq)/a", "indice (tabaquico|de tabaquismo|tabaquico acumulado)",
    indice de consumo de tabaco, "indice (de|) (paquetes|paquete|paq) (/|-|por|) (año|años)", IPA, ICAT]
- {means: smoking=cigarette unit=pack_year, terms: [IT, p/a, p/año, p/y, a/p, py, DA, DTA, FE], needs: [<smoking>], unless: [mmhg, "%"], look: before, within: 18}
- {means: smoking=cigar topic, terms: [habano, habanos, purito, puritos, farias, cigarros puros, cigarro puro]}
- {means: smoking=cigar topic, terms: [puro, puros], needs: [<smoking>, <section=social>], within: 6}
- {means: unit=other, terms: [habano, habanos, purito, puritos, puro, puros, cigarros puros, cigarro puro, pipas, porro, porros, canutos]}
- {means: smoking=pipe topic, terms: [pipa, pipas], needs: [<smoking>, <section=social>], within: 5}
- {means: smoking=pipe, terms: ["tabaco (de|en) pipa"]}
- {means: smoking=waterpipe, terms: [cachimba, cachimbas, narguile, narguila, shisha, hookah, pipa de agua]}
- means: smoking=smokeless
  terms: ["tabaco (de mascar|mascado|masticado|masticable|sin humo|oral)", "(masca|mastica|mascaba|mascar|masticar|mascador de|masticador de) tabaco", snus, chimo,
    "(bolsas|bolsitas) de nicotina", "(aspira|inhala|usa) rape"]
- means: smoking=vape
  terms: [vape, vapea*, vapeo, vaper, vapers, "(cigarrillo|cigarrillos|cigarro|cigarros) (electronico|electronicos)", "e (cig|cigarrillo)", iqos, juul,
    tabaco calentado]
- means: smoking=cannabis
  terms: [cannabis, canabis, marihuana, mariguana, marijuana, hachis, thc, porro, porros, canuto, canutos, "(cigarrillos|cigarros) de (marihuana|cannabis|hachis)"]
- {means: smoking=cannabis, terms: [hierba, yerba, maria, mota, faso, grifa], needs: [<smoking>], look: before, within: 1}
- means: smoking=second_hand
  terms: ["(fumador|fumadora|fumadores|tabaquismo|tabaquista|tbq|tabaco) (pasivo|pasiva|pasivos|involuntario|de segunda mano)", humo de segunda mano,
    "(exposicion|expuesto|expuesta) (pasiva|ambiental|) (al|a) (humo de|humo del|humo ambiental del|) (tabaco|cigarrillo|cigarro)",
    "humo (ambiental|) (de|del) (tabaco|cigarrillo|cigarro)", "(convive|vive|convivencia) con (un|una|) (fumador|fumadora|fumadores)",
    "fumadores en (casa|el hogar|el domicilio)", "ambiente (tabaquico|de fumadores)", exposicion tabaquica pasiva]
- means: smoking=second_hand
  terms: ["(en|dentro de) (la|el|) (casa|hogar|domicilio|vivienda|coche|auto)", dentro del domicilio, en su presencia, "en (el|) interior", en interiores, a su lado]
  needs: ["(marido|esposo|esposa|mujer|pareja|padre|madre|padres|hijo|hija|abuelo|abuela|conviviente) (que|si|es|son|) (fuma|fuman|fumaba|fumador|fumadora|fumadores)"]
  look: before
  within: 9
- means: ignore
  terms: ["(con|sin) nicotina", "(parche|parches|chicle|chicles|sustitutivos|sustitutos) de nicotina",
    "(terapia|tratamiento) (sustitutiva|sustitutivo|de reemplazo) (con|de) nicotina",
    "(bolsa|bolsas) de tabaco", "(quemadura|quemaduras|papel) (de|por|con) (cigarrillo|cigarro|fumar)", "(consejo|consejeria) (antitabaco|antitabaquico)",
    "(fabrica|cultivo|plantacion|plantaciones|industria|hoja|hojas|secadero|color|polvo) (de|del|) tabaco",
    "(unidad|consulta|programa|clinica|taller) (de|del) (tabaquismo|tabaco)", "paquete (globular|vascular|vasculonervioso|adiposo)", "paquetes globulares"]
- {means: ignore, terms: ["no (fumar|beber|tomar alcohol|beber alcohol|consumir alcohol|ingerir alcohol|fume|beba)", "ni (fumar|beber|tomar alcohol|beber alcohol)"],
    unless: [refiere, dice, afirma, asegura, declara, manifiesta, niega, comenta, refirio, referia], look: before, within: 5}

# Alcohol
- {means: alcohol topic, terms: [alcohol, etanol, enol, oh, "bebida alcoholica", "bebidas (alcoholicas|embriagantes|espirituosas)", alcoholicos]}
- means: alcohol
  terms: ["(consumo|ingesta|ingestion|uso) (de|del) (alcohol|etanol|OH|bebidas alcoholicas|licor)", "(habito|consumo) (enolico|alcoholico|etilico)",
    "(ingesta|ingestion) (enolica|alcoholica|etilica)", "habitos (enolicos|alcoholicos)", "(beber|tomar|consumir|ingerir) (alcohol|bebidas alcoholicas)"]
- means: alcohol verb
  terms: ["(bebe|toma|consume|ingiere) (alcohol|bebidas alcoholicas|OH)", "(sigue|continua) bebiendo", "intoxicacion (etilica|enolica|alcoholica|por alcohol)",
    "(fetor|aliento|halitosis) (enolico|etilico|alcoholico|alcoholica)", ebrio, ebria, "estado de (ebriedad|embriaguez)", "bajo los efectos del alcohol",
    alcoholizado, alcoholizada, se emborracha, "(volvio|ha vuelto|vuelve) a beber"]
# "Bebe" is also a baby, and "toma" is said of tablets.
- means: alcohol verb
  terms: [bebe]
  needs: [<alcohol>, <beverage>, <smoking>, <often>, <pattern>, <per>, <sessions>, <section=social>, copas, copa, tragos, veces, "no", apenas, "?", "que el",
    ": si", a escondidas, en exceso, sin control, desde joven, desde los, lo normal, lo justo, alcoholizarse, "(solo|sola) en", hasta (caer|perder|emborracharse)]
  unless: [lactante, lactancia, parto, gestacion, embarazo, biberon, liquidos, pecho, "(un|del|su|al|una) bebe", "el bebe (no|es|esta|presenta|tiene)", come,
    orina, nino, nina, llora, "meses de (edad|vida)"]
  within: 8
- {means: ignore, terms: ["(un|del|su|al|primer|segundo) bebe", "no come ni bebe", "come y bebe", "(comer|come) (y|ni|o) (beber|bebe)"]}
- {means: alcohol verb, terms: [toma], needs: [socialmente, ocasionalmente, "(y|ni|no) fuma", ", (no|) fuma", "(los|en) (fines de semana|fiestas)"],
    look: after, within: 1}
- {means: alcohol verb, terms: ["(fuma y|fuma ni) toma"], needs: [".", ","], look: after, within: 1}
- {means: affirm, terms: [toma, tomando], needs: [<beverage>, copas, copa], look: after, within: 5}
- {means: alcohol status=none, terms: ["(no|ni) toma"], needs: [fuma], unless: [ya no fuma, medica*, farmaco*, tratamiento*, pastilla*, ningun*, <substance>,
    anti*], within: 3}
- means: alcohol
  terms: [beber, bebiendo, la bebida]
  needs: [<alcohol>, <beverage>, <smoking>, <often>, <pattern>, <cue=stopped>, <cue=past>, <per>, <sessions>, niega, <section=social>, dejar, no suele,
    "(sigue|continua|dia) sin",
    "no es de", "(vuelto|volvio) a", caer, recaida, recayo, aparto, alejo, renuncio, gusta]
  unless: [comer, tragar, agua, liquidos, sed, "poco durante", horas]
  within: 5
- {means: alcohol status=former, terms: ["(dejo|dejado) de tomar"], needs: [hace, desde, ".", ",", en], look: after, within: 1}
# Case reports tell a standing habit in the imperfect: "bebía de forma ocasional".
- {means: alcohol status=current, terms: [bebia, "(consumia|tomaba|ingeria) (alcohol|bebidas alcoholicas)"], needs: [<often>], look: after, within: 3}
- {means: smoking=tobacco status=current, terms: [fumaba], needs: [<often>], look: after, within: 2}
- means: alcohol status=past
  terms: [bebia, bebio, bebido]
  needs: [<alcohol>, <beverage>, <smoking>, <often>, <pattern>, <per>, <cue=stopped>, <cue=past>, <cue=never>, <section=social>, copas, antes]
  within: 10
- {means: alcohol status=past, terms: ["(consumia|tomaba|ingeria|consumio|tomo|consumido|tomado|ingerido) (alcohol|bebidas alcoholicas)"]}
- {means: alcohol status=current, terms: [bebedor, bebedora, "(tomador|tomadora) (social|ocasional|de alcohol)",
    "(consumidor|consumidora) de (alcohol|bebidas alcoholicas)"]}
- means: alcohol status=former
  terms: ["(ex|antiguo|antigua) (gran|) (bebedor|bebedora|tomador)", "ex (habito|consumo) (enolico|alcoholico|de alcohol)", "ex (OH|alcohol)", sobriedad,
    "ex (consumidor|consumidora) de alcohol", "(no|tampoco) bebe ya"]
- {means: alcohol status=former, terms: ["(fue|ha sido|habia sido) (un|una|) (gran|) (bebedor|bebedora)"], unless: ["no", ni, nunca, jamas], look: before, within: 1}
- {means: alcohol status=former scope=backward, terms: [sobrio, sobria, sin beber, sin probar el alcohol, sin tomar alcohol], needs: [desde, lleva, años,
    meses], within: 4}
- means: alcohol status=former pattern=disorder
  terms: ["ex (alcoholico|alcoholica|alcoholismo|enolismo|enolico|enolica|etilista|etilismo|etilico|alcoholista)", "(alcoholico|alcoholica) en recuperacion"]
- {means: alcohol status=none, terms: ["no (bebedor|bebedora)", abstemio, abstemia, "(alcohol|OH) cero"]}
- {means: alcohol status=never, terms: ["(no|ni) (ha|habia) (bebido|probado el alcohol|consumido alcohol) (nunca|jamas)", "(no|ni) ha probado el alcohol"],
    unless: [desde, en los ultimos], look: after, within: 1}
# In Latin American histories "alcoholismo" is the label for any drinking.
- {means: alcohol, terms: [alcoholismo, enolismo, etilismo, etilista, enolista, alcoholista]}
- means: pattern=disorder
  terms: [alcoholismo, enolismo, etilismo, etilista, enolista, alcoholista]
  unless: [social, ocasional, esporadico, leve, moderado, positivo, "+", ":", negado, negados, negativo, "(de|) tipo social"]
  look: after
  within: 2
- means: alcohol pattern=disorder
  terms: ["(abuso|dependencia|adiccion) (de|del|al|a) (alcohol|OH|bebidas alcoholicas)", "(dependencia|abuso) (alcoholica|enolica|alcoholico|enolico)",
    "trastorno por (consumo|uso|abuso|dependencia) (de|del|al) alcohol", "(abstinencia|deprivacion|privacion) (alcoholica|enolica)", delirium tremens, dipsomania,
    "problemas con (el alcohol|la bebida)", "(alcoholico|alcoholica|enolico|enolica|etilico) (cronico|cronica|activo|activa|conocido|conocida)"]
  unless: [hepatopatia, pancreatitis, cirrosis, hepatitis]
  look: before
  within: 2
- means: alcohol pattern=disorder
  terms: [alcoholico, alcoholica, enolico, enolica]
  needs: [paciente, varon, mujer, hombre, es, era, fue, sido, siendo, ",", "y", <holder>, años, ":"]
  look: before
  within: 1
- {means: alcohol topic, terms: [enolico, alcoholico, etilico], needs: ["(tabaquico|tabaquicos) (y|ni|e|o)"], look: before, within: 2}
- means: alcohol status=ever
  terms: ["(cirrosis|hepatitis|hepatopatia|pancreatitis|miocardiopatia|polineuropatia) (hepatica|cronica|aguda|dilatada|) (alcoholica|enolica|etilica|por alcohol)",
    "(origen|etiologia|causa) (enolico|enolica|alcoholico|alcoholica|etilico|etilica)"]
- {means: pattern=disorder, terms: [abuso, abusa, dependencia], needs: [<alcohol>], within: 4}
- means: pattern=heavy
  terms: [excesivo, excesiva, en exceso, excesivamente, abusivo, abusiva, importante, severo, severa, intenso, intensa, elevado, elevada, gran, empedernido,
    abundante, de riesgo, perjudicial, nocivo, grandes cantidades, pesado]
  needs: [<alcohol>, <beverage>, <smoking>, bebe, bebia]
  within: 3
- {means: alcohol pattern=binge, terms: [borracheras, "binge drinking", "(atracon|atracones) de alcohol", botellon, botellones,
    "hasta (llegar a|) la (embriaguez|ebriedad)"]}
- {means: pattern=binge, terms: [atracon, atracones, "(intensivo|excesivo) episodico", episodico intensivo, llegando a la embriaguez], needs: [<alcohol>,
    <beverage>], within: 14}
- {means: beverage=beer unit=drink topic, terms: [cerveza, cervezas, cervecita*, birra, birras, chela, chelas, botellin, botellines, cheves, chelitas]}
- {means: beverage=beer unit=drink, terms: [caña, cañas, quintos, tercios, polas, schops, chopps], needs: [<alcohol>, <beverage>, <per>, <sessions>, bebe,
    toma, al dia, "/ dia"],
    within: 5}
- {means: beverage=beer unit=drink, terms: [cañas], needs: [<number>, unas, algunas], look: before, within: 1}
- {means: beverage=beer unit=volume ml=1000, terms: [litrona, litronas]}
- {means: beverage=beer unit=volume ml=940, terms: [caguama, caguamas]}
- {means: beverage=beer unit=drink count=6, terms: [six pack, "six de (cerveza|cervezas)", "pack de (seis|6) (cervezas|latas)"]}
- {means: beverage=cider unit=drink topic, terms: [sidra, sidras]}
- {means: beverage=wine unit=drink topic, terms: [vinos, vinito*, "vino (tinto|blanco|rosado)", champan, champana, espumante, txikitos, chatos]}
- {means: beverage=wine unit=drink topic, terms: [vino], unless: [a consulta, a urgencias, "(a la|al|por|acompanado|acompanada|sin cita|solo|sola)"],
    look: after, within: 1}
- {means: beverage=wine unit=drink topic, terms: [vino], needs: [de, del, <unit>, <number>, bebe, toma, consume, bebia], look: before, within: 1}
- {means: beverage=wine unit=drink, terms: ["(copa|copas) de cava"]}
- {means: beverage=fortified_wine unit=drink topic, terms: [vermut, vermuts, vermu, vermus, "(copa|copas|copita) de (jerez|oporto|fino)"]}
- means: beverage=spirits unit=drink topic
  terms: [whisky, whiskys, whiskies, whiskey, guisqui*, ron, rones, vodka, ginebra, coñac, brandy, tequila, tequilas, mezcal, aguardiente, orujo, pisco, destilados,
    guaro, cazalla, grappa, singani, carajillo, carajillos, "(bebidas|alcohol) de alta graduacion", bebidas blancas, bebidas destiladas]
- {means: beverage=liqueur unit=drink topic, terms: [licores, pacharan, fernet, "(copa|copas|copita|chupito|chupitos) de (anis|licor)"]}
- {means: alcohol topic, terms: [licor, pulque, chicha], unless: [amniotico, cefalorraquideo]}
- means: beverage=cocktail unit=drink topic
  terms: [cubata, cubatas, cubalibre*, "gin (tonic|tonics)", cocteles, mojito*, piscola*, calimocho*, kalimotxo*, tinto de verano]
- {means: beverage=cocktail unit=drink, terms: [combinado, combinados, cubas], needs: [<alcohol>, <beverage>, bebe, toma, fines de semana], within: 6}
- {means: unit=drink, terms: [vasos, vasitos, latas, jarras, tragos, copitas, chupitos, caballitos, consumiciones, bebidas, medidas, shots, pintas]}
- {means: unit=drink count=1, terms: [vaso, vasito, lata, jarra, trago, copita, chupito, chato, caballito, consumicion]}
- {means: unit=drink, terms: [copas]}
- {means: unit=drink count=1, terms: [copa]}
- {means: alcohol unit=drink, terms: [copas, copa, tragos, chupitos], needs: [<number>, alguna, unas, algunas, varias, unos], look: before, within: 1}
- {means: alcohol, terms: [copa, trago], needs: [<often>, <per>, toma, bebe, "al dia", "a la semana"], within: 3}
- {means: alcohol unit=drink grams=10, terms: [ube, ubes, "(unidades|unidad) de bebida (estandar|)", "(unidades|unidad) (de alcohol|estandar)", "bebidas estandar"]}
- {means: unit=drink grams=10, terms: [unidades, unidad, ud, uds, UE, U], needs: [<alcohol>, <beverage>, bebe], look: before, within: 8}
- {means: unit=bottle, terms: [botellas]}
- {means: unit=bottle count=1, terms: [botella]}
- {means: unit=volume ml=1000 count=1, terms: [litro, "(brik|tetrabrik)"]}
- {means: unit=volume ml=1000, terms: [litros, l, lt, lts]}
- {means: unit=volume ml=10, terms: [cl]}
- {means: unit=volume ml=1, terms: [ml, cc, mililitros]}
- {means: unit=volume ml=29.6, terms: [oz, onzas]}
- {means: unit=gram, terms: [g, gr, grs, gramos, "(g|gr|grs|gramos) (de|) (alcohol puro|etanol puro)"]}

# Both at once. Undenied, these words only introduce a list.
- means: smoking=tobacco alcohol topic
  terms: ["(habitos|habito|hab|habs) (toxicos|toxico|tox|nocivos|viciosos|perniciosos|perjudiciales)", malos habitos, toxicos, vicios, "antecedentes toxicos",
    toxicologicos, habitos psicobiologicos]
  needs: [<cue=negated>, <cue=never>, sin, "no", niega, s/, exento, exenta]
  unless: [exposicion, expuesto, expuesta, contacto, orina, productos, agentes, sangre, analisis, determinacion, ingesta, cribado, analitica, toxicologico,
    positivo, negativo]
  look: before
  within: 7
- means: smoking=tobacco alcohol topic
  terms: ["(habitos|habito|hab|habs) (toxicos|toxico|tox|nocivos)", toxicos, vicios, "antecedentes (toxicos|toxicologicos)", toxicologicos, habitos psicobiologicos]
  needs: [": (no|niega|ninguno|negados|negativos|sin|nada)", negados, ninguno, niega, "no"]
  unless: [<smoking>, <alcohol>, bebe, orina]
  look: after
  within: 3
- means: substance
  terms: [droga, drogas, sustancias, estupefacientes, toxicomania, toxicomanias, drogadiccion, psicoactivos, cocaina, crack, heroina, anfetamina*, metanfetamina*,
    opiaceos, opioides, benzodiacepinas, basuco, pasta base, cristal, cafe, cafes, cafeina, infusiones, mate, refresco*, gaseosa*, cola, agua, leche, zumo*, jugo*,
    liquido, liquidos, ejercicio, "bebidas (energeticas|azucaradas|gaseosas|carbonatadas|isotonicas)", "(taza|tazas) de te", opio]
- means: ignore
  terms: ["alcohol (isopropilico|yodado|polivinilico|bencilico|absoluto|metilico|en gel|gel|de quemar|de romero|al 70|al 96|de 70|de 96|acido resistente*|resistente*)",
    "acido alcohol",
    "(limpieza|desinfeccion|asepsia|antisepsia|limpia|limpiar|desinfecta|lavado|curas|friegas|gasa|gasas|algodon|torunda) (_|) (_|) (_|) con alcohol",
    "(inyeccion|inyecciones|esclerosis|ablacion|neurolisis|embolizacion|escleroterapia|fijacion|fijado|instilacion) (_|) (de|con|en) (alcohol|etanol)",
    "(clorhexidina|solucion|yodo) (alcoholica|en alcohol|con alcohol)", "(niveles|nivel|determinacion) de (alcohol|etanol)", "(alcohol|etanol) en sangre",
    "(higado graso|esteatohepatitis|esteatosis|esteatosis hepatica|hepatopatia|cirrosis|bebidas) no (alcoholico|alcoholica|alcoholicas|enolica)",
    "(cerveza|cervezas|bebidas|bebida|vino) (sin alcohol|sin|0,0)", levadura de cerveza, "sindrome (alcoholico fetal|de alcoholismo fetal)", "vino de oporto",
    "(color|rojo|mancha en|manchas en) vino", "25 OH", "17 OH", "OH (vitamina|vit|progesterona|d|d3)",
    caña de azucar]
- {means: smoking=cigarette unit=cigarette, terms: [ducados, marlboro*, winston], needs: [<number>], look: before, within: 1}
- {means: smoking=cigarette cue=stopped reach=list, terms: ["ultimo (cigarrillo|cigarro)"], needs: [hace, "en (19*|20*)"], unless: ["hace _ (h|hora|horas|min|minutos)"], look: after, within: 3}
- {means: alcohol topic, terms: [el trago], needs: [dejo, dejado, <smoking>], within: 4}
- {means: alcohol status=former scope=backward, terms: [sin tomar], needs: [la bebida, <alcohol>], look: before, within: 9}
- {means: alcohol verb, terms: ["toma (solo|unicamente) (en|los)", "(brinda|brindar) con"], needs: [<often>, <beverage>, fiestas, reuniones, fines], look: after, within: 2}
- {means: alcohol unit=drink, terms: ["(consumiciones|consumicion) (alcoholicas|alcoholica)"]}
- {means: alcohol unit=drink, terms: [tragos, copas], needs: ["(por|a la|/) semana"], look: after, within: 1}
- {means: beverage=wine topic, terms: ["de (tinto|blanco|rioja)"], needs: [botella, botellas, copa, copas, vaso, vasos, litro, litros], look: before, within: 1}
- {means: ignore, terms: ["(colutorio|enjuague|enjuagues|clorhexidina) sin alcohol"]}
- {means: alcohol status=past, terms: [bebio alguna vez]}

# More wordings of smoking
- {means: smoking=tobacco verb, terms: ["(suele|acostumbra|acostumbra a) fumar",
    "(echa|enciende|prende|lia|arma) (un|el|su|sus|unos) (primer|propios|) (cigarrillo|cigarrillos|cigarro|cigarros|pitillo|pitillos)"],
    unless: [<per>, dia], look: after, within: 2}
- {means: smoking=tobacco status=current, terms: [fum, fumdor, fumdora, fdor, fdora, fumadr, tabaquico activo], within: 5,
    needs: [<unit=cigarette>, c/d, paq, paquete, activo, activa, pasivo, ocasional], unless: [fur, gesta*, embarazo, menarquia, ciclos]}
- {means: smoking=tobacco status=former, terms: ["ex (fumdor|fumdora|fdor|fdora|fumad|tab|tabaquistas|adicto al tabaco|adicta al tabaco)"]}
- {means: smoking=tobacco status=past, terms: [fume], needs: [yo, nunca, jamas, años], within: 3}
- {means: smoking=tobacco pattern=disorder, terms: ["(adicto|adicta|enganchado|enganchada|dependiente) (a la|al|del|de la) (nicotina|tabaco|cigarrillo|cigarro)"]}
- {means: smoking=tobacco topic, terms: [picadura de tabaco, "(el|del) fumeque"]}
- {means: smoking=cigarette unit=cigarette, terms: [liados, armados, cigarritos, cigarrillitos, cigarrilos, cigarrs, cigarrllos], needs: [<number>],
    look: before, within: 1}
- {means: smoking=cigarette unit=pack count=1, terms: ["(paquete|caja|atado) de (rubio|negro|ducados|marlboro|winston|fortuna|camel)"]}
- {means: ignore, terms: ["(cesacion|deshabituacion) tabaquica"], unless: [logro, consiguio, logrado, conseguido, exitosa, completo, "(hace|desde)",
    "en (19*|20*)"], within: 3}
- {means: smoking=tobacco status=former, terms: ["(cesacion|deshabituacion|abstinencia|cese) (tabaquica|tabaquico)"], needs: [logro, consiguio, logrado,
    conseguido, exitosa, completo, "(hace|desde)", "en (19*|20*)"], within: 3}
- {means: smoking=tobacco status=former scope=backward, terms: [sin fumar], needs: [sigue, continua, mantiene, permanece], look: before, within: 1}
- {means: smoking=tobacco status=former scope=backward,
    terms: ["sin (tocar|probar|encender|fumar|fumarse|prender) (un|ni un|el) (solo|) (cigarro|cigarrillo|pitillo|tabaco)"], needs: [<time>, desde, lleva], within: 4}
# "Fumar, no ha fumado nunca": the infinitive only announces the subject.
- {means: ignore, terms: [fumar], needs: [", (no|nunca|jamas|si) (ha|) (fumado|fuma|fumo)", "no (ha|) (fumado|fuma)"], look: after, within: 1}

# More wordings of drinking
- {means: ignore, terms: [el bebe], unless: [<beverage>, alcohol, "a diario", mucho, bastante, demasiado, "(los|cada) (fines|fin)"], look: after, within: 1}
- means: alcohol verb
  terms: ["empina el codo", "le (da|pega) (al|a la) (trago|botella|bebida|frasco|alcohol|vino)", "se (embriaga|alcoholiza|pone pedo|curda)",
    "(sale|va|salir) de (copas|canas|vinos|potes|cervezas)", chiquitea,
    "(sigue|continua) tomando (alcohol|licor|trago)", "toma (trago|licor|copete)", "(liba|escabia|pistea|chelea)"]
  unless: [agua, liquidos, leche]
  look: after
  within: 4
- means: alcohol verb
  terms: [toma, chupa]
  needs: ["(poco|mucho|bastante|demasiado|seguido) (.|,)", "(los|cada|el|en) (fin|fines) de semana (,|hasta|con|y|unas|unos)",
    "los (viernes|sabados|findes) (.|,)", "pero no fuma", ": (si|no) (.|,)", "(de vez en cuando|a veces|rara vez|a diario) (.|,)",
    "(muy|solo) (poco|ocasionalmente|socialmente) (.|,)", "hasta (embriagarse|emborracharse|perder)", "de (forma|manera) social"]
  look: after
  within: 1
- {means: alcohol verb, terms: [cuando toma, cuando bebe], needs: [fuma], unless: [<substance>], within: 4}
- {means: alcohol status=none, terms: ["no (toma|prueba) ni (una|) gota", "(bebe|toma) (solo|unicamente|) (cerveza|cervezas) sin alcohol"]}
- {means: alcohol status=former, terms: [ya no toma], needs: [", (antes|pero|lo dejo)", desde, ni fuma], look: after, within: 1}
- {means: alcohol status=past, terms: ["se (emborrachaba|embriagaba|alcoholizaba)", "le daba (al|a la) (trago|botella|bebida)", empinaba el codo]}
- {means: alcohol status=past, terms: [tomaba], needs: ["(mucho|bastante|demasiado|a diario) (.|,|pero|hasta|y)", "(los|cada) (fin|fines) de semana"],
    look: after, within: 1}
- {means: alcohol status=current, terms: ["(tomador|tomadora|libador)"], unless: [seguro, poliza, decisiones, muestras], look: after, within: 2}
- {means: alcohol status=former, terms: ["(fue|ex) (tomador|tomadora)", "(acude|asiste|va) a alcoholicos anonimos"], unless: ["no", nunca], look: before, within: 1}
- {means: alcohol pattern=disorder, terms: ["(adicto|adicta|enganchado|enganchada|dependiente) (al|del|a la) (alcohol|bebida)",
    "problemas de (alcohol|bebida)", dipsomano, alcohol dependiente]}
- {means: alcohol topic, terms: [copete, escabio, chupe, "bebidas (fermentadas|etilicas|con alcohol)", "(el|del|al) trago"], unless: [dolor, signo, oido,
    auricular, oreja, presion, agua, bebe, lactante, mano, dedo, dedos]}
- {means: alcohol often, terms: [piscolas, cervecitas,
    "(alguna|alguna que otra|una que otra|unas) (cervecita|cervecitas|copita|copitas|cerveza|cervezas|birra|birras|chela|chelas)",
    "(algun|algun que otro|unos) (vinito|vinitos|vino|vinos|chupito|cubata|cubatas|whisky)"], needs: ["?", "en (carretes|fiestas)"], within: 3}
- {means: beverage=liqueur unit=drink, terms: ["(copas|copitas|chupitos|vasitos|vasito) de (anis|licor|hierbas)", "sol y sombra"]}
- {means: beverage=spirits unit=drink topic, terms: [canazo, cachaza, cocuy, sotol, bacanora, charanda, cleren, chirrinche, "(ron|aguardiente) de caña", gin,
    bourbon, "bebidas fuertes", licores fuertes]}
- {means: beverage=beer unit=drink topic, terms: [michelada*, zurito, zuritos, cañita, cañitas, porron, porrones, cheve]}
- {means: beverage=wine unit=drink topic, terms: [txakoli, lambrusco, tintorro, "(copa|copas|vaso|vasos|jarra) de sangria"]}
- {means: ignore, terms: ["en copa de (champan|champana|vino)", "color (de|) (conac|cerveza|vino tinto|vino de oporto)",
    "(fabrica|distribuidora|repartidor|vendedor|venta) de (cerveza|cervezas|vino|vinos|licores)"]}
- {means: alcohol pattern=disorder, terms: [alcoholico, alcoholica], needs: [rehabilitado, rehabilitada, recuperado, recuperada, abstinente, desde,
    en remision, en abstinencia, en tratamiento, de larga],
    unless: [hepatopatia, pancreatitis, cirrosis, hepatitis, miocardiopatia, origen, etiologia, habito, consumo], within: 2}
- {means: alcohol cue=stopped reach=list, terms: ["(ultima|ultimo) (ingesta|consumo) (de alcohol|alcoholica|alcoholico|enolica|enolico|etilica)",
    "(ultima copa|ultimo trago|ultima cerveza)"],
    needs: ["(años|año|meses)", "en (19*|20*)"], look: after, within: 4}
- {means: alcohol status=never, terms: ["(nunca|jamas) (ha|habia) tomado", "(nunca|jamas) tomo"], needs: [".", ",", ni fumado, ni fumo], look: after, within: 1}
- {means: alcohol status=never, terms: ["ni (tomo|tomado|ha tomado)"], needs: ["(nunca|jamas) (ha|) (fumo|fumado)"], unless: [medica*, farmaco*, anti*,
    <substance>], within: 3}
- {means: alcohol status=former, terms: ["ni (toma|bebe)"], needs: [ya no fuma], unless: [medica*, farmaco*, anti*, <substance>], within: 3}
- {means: alcohol topic, terms: [toma], needs: ["fuma : (si|no)"], unless: [medica*, de], within: 5}
- {means: smoking=tobacco alcohol topic, terms: ["habitos (toxicos|nocivos)"], needs: ["-"], unless: [<smoking>, <alcohol>, <substance>, <number>, bebe],
    look: after, within: 4}
- {means: smoking=tobacco alcohol topic, terms: [adicciones], needs: [sin, niega, "no (tiene|refiere|presenta)"], unless: [otras, <smoking>, <alcohol>], within: 2}
- {means: beverage=beer unit=drink, terms: ["(tercio|quinto|botellin) de cerveza"]}
# The adjective for the patient: "tabáquico crónico", "enólico moderado"
- {means: smoking=tobacco status=current, terms: ["(tabaquico|tabaquica) (cronico|cronica|activo|activa|pesado|pesada)"], unless: [habito, consumo, carga,
    historia, exposicion, indice, ex, epoc], look: before, within: 2}
- {means: alcohol status=current, terms: ["(enolico|etilico) (moderado|leve|ocasional|social|severo|importante|habitual)"], unless: [habito, consumo, fetor,
    aliento, origen, ex, coma, temblor], look: before, within: 3}
- {means: alcohol status=never, terms: ["siempre (ha sido|fue) (abstemio|abstemia)", "(abstemio|abstemia) desde siempre"]}
- {means: smoking=tobacco, terms: [tabakismo, tavaquismo]}
- {means: alcohol topic, terms: [alcol, alcool, alchol, alcohl, alcoho, acohol, alkohol, alcohool, alcojol]}
- {means: alcohol verb, terms: [beve], unless: [el, un, su, del], look: before, within: 1}
- {means: alcohol verb, terms: [toma], needs: [": (si|no)"], unless: [primera, ultima, cada, segunda, por, de, medica*], within: 2}
- {means: beverage=wine topic, terms: [vino], needs: [excepto, salvo, solo, algo de], look: before, within: 1}
- {means: alcohol verb, terms: ["(empezo|comenzo|ha empezado) a beber"], needs: ["a los _ años", de joven, en la adolescencia,
    "tras (quedarse|separarse|enviudar|divorciarse)", <pattern>], look: after, within: 3}
- {means: alcohol verb, terms: [chupa], needs: ["(los|cada) (fin|fines) de semana"], look: after, within: 1}
- {means: alcohol verb, terms: ["toma (poco|mucho|bastante)"], needs: [<end>], unless: [<substance>, agua, leche, liquido*, pecho, biberon, formula, lactante]}
- {means: alcohol topic field=score, terms: [audit c]}
# Survey definitions and the names of diagnosis codes.
- {means: smoking=tobacco status=never, terms: ["(ha fumado|fumó|) (menos de|<) 100 (cigarrillos|cigarros|)"], needs: [vida], within: 5}
- {means: smoking=tobacco status=former, terms: ["historia personal de dependencia (de|a la|de la) nicotina", z 87.891], unless: [<cue=negated>, <cue=never>], within: 3}
- {means: ignore, terms: [fumar, fumando], needs: [<smoking=cannabis>, crack, heroína, cocaína, basuco, pasta base], look: after, within: 1}
- {means: partial, terms: ["desde (el|su) ingreso", "desde que (ingresó|fue ingresado|fue ingresada)"], needs: [<smoking>], unless: [hace, "(19*|20*)"], within: 10}
- {means: cue=hypothetical, terms: ["para dejar de"], needs: [taller, programa, grupo, consejos, línea, llame, folleto], look: before, within: 4}
- {means: alcohol status=none, terms: ["no (tomo|bebo)"], needs: [<end>]}
- {means: partial, terms: ["(dentro de|en) (la|el|) (casa|coche|auto)", entre semana, tanto, a diario, todos los días], needs: ["(no|nunca) (fuma|bebe)"], unless: [<holder=family>, <holder=other>], within: 3}
- {means: ignore, terms: [que lo deje], needs: [<smoking>, <alcohol>], within: 14}
- {means: filler, terms: [", nunca más"], needs: [<beverage>], look: before, within: 10}
- {means: link=occasion filler, terms: [", nunca más de"], needs: [<alcohol>, <beverage>, copas], look: before, within: 14}
- {means: cue=hypothetical, terms: ["no (ingiera|consuma|tome|use)"]}
# A plural names a group, unless the patient is said to be in it.
- {means: smoking=tobacco status=current, terms: ["son (fumadores|fumadoras)", ambos fumadores]}
- {means: ignore, terms: ["(ex|) (fumadores|fumadoras|bebedores|bebedoras)"]}
# A survey's recall period says nothing about earlier use.
- {means: filler, terms: ["en (el último año|los últimos 12 meses|los últimos 30 días|el último mes)"], needs: [niega, sin, no consumo], unless: [<unit>, <cue=stopped>], look: before, within: 6}
- {means: cue=hypothetical reach=list, terms: ["límite (de alcohol|) (recomendado|permitido|de bajo riesgo)", "lo recomendado (es|son)"], needs: [<alcohol>, <beverage>], within: 12}
# A guideline or a definition.
- {means: cue=hypothetical scope=both reach=list, terms: ["(en|para) (los|las|el|la|) (hombres|mujeres|varones)", "se (considera|define como) (un|) consumo"], needs: [<alcohol>, <beverage>, <smoking>, copas], within: 14}
- {means: cue=negated scope=backward reach=list, terms: ["(niega|negó) (ambos|ambas|los dos|las dos)"], needs: [<end>]}
- {means: alcohol status=former, terms: ["la bebida (la|ya la) (dejó|abandonó)"]}
- {means: cue=hypothetical reach=list, terms: ["no (beba|tome|consuma|fume) más de"]}
- {means: smoking=tobacco alcohol status=former, terms: ["ex (hábito|hábitos) (tabáquico|tabáquicos|enólico|enólicos) (y|e) (tabáquico|tabáquicos|enólico|enólicos|alcohólico)"], unless: [<often>, <number>, activo], look: after, within: 2}
- {means: often, terms: ["en (comidas|cenas|reuniones|fiestas|celebraciones|eventos) (familiares|de familia)"], needs: [<alcohol>, <beverage>, bebe]}
- {means: substance, terms: ["(otros|otras) (tóxicos|hábitos tóxicos|adicciones)"], needs: [consumo, consume], look: before, within: 2}
- {means: filler, terms: ["según (los|sus|) familiares"], needs: [<smoking>, <alcohol>]}
- {means: cue=negated scope=both, terms: ["ninguna de las dos cosas", ni lo uno ni lo otro, ni una cosa ni la otra], needs: [<end>], unless: [ya no]}
- {means: often, terms: [leve, ligera, ligero], needs: [<alcohol>], look: before, within: 2}
- {means: alcohol status=past, terms: ["bebía (excesivamente|en exceso|demasiado)"], unless: [<substance>], look: after, within: 2}
- {means: cue=stopped reach=list scope=backward, terms: [ex desde], needs: [<smoking>, <alcohol>], look: before, within: 2}
# An exception to a denial.
- {means: affirm stop, terms: [salvo, excepto, a excepción de, aparte de, al margen de], needs: [<smoking>, <alcohol>, <beverage>], look: after, within: 2}
- {means: cue=stopped reach=list scope=both, terms: ["(hoy|ya|actualmente) (superado|superados|superada|resuelto|resueltos)"], needs: [<smoking>, <alcohol>], look: before, within: 6}
- {means: cue=attempt, terms: ["sabe que (debe|debería|tiene que) dejar (de|)"], needs: [<smoking>, <alcohol>, beber], look: after, within: 2}
- {means: cue=past reach=list, terms: ["problemas (resueltos|inactivos) :"], needs: [<smoking>, <alcohol>], unless: [<factor>], look: after}
# A rule of the premises.
- means: ignore
  terms: ["(hospital|centro|recinto|espacio|espacios|edificio|zona|campus|ambiente) (100 %|) (libre de|libres de|sin) (tabaco|humo de tabaco|alcohol)", "no (está permitido|se permite) (fumar|beber alcohol|el consumo de alcohol)", gracias por no fumar]
# A quit date that is not set, or not yet reached.
- means: cue=attempt
  terms: ["fecha de (abandono|cese|cesación) (:|) (aún|todavía|) (no|sin|por) (fijada|fijar|establecida|establecer|definida|definir|decidida|decidir)", "fecha de (abandono|cese|cesación) (:|) (pendiente|prevista)"]
# Advice as the reason for a cessation.
- means: filler
  terms: ["(por|siguiendo el|siguiendo la|siguiendo los|tras el) (consejo|consejos|recomendación|indicación) (de|del|médico|médica)"]
  needs: [dejó, dejado, abandonó, abandonado, suspendió]
  within: 10
# A lifelong denial.
- {means: alcohol status=never, terms: ["(abstemio|abstemia) (de toda la vida|toda su vida|toda la vida|desde siempre)"]}
- {means: cue=unknown scope=both, terms: ["no se (le|) (ha preguntado|preguntó|pregunta|ha interrogado|interroga) (por|sobre)"], needs: [<alcohol>, <smoking>], look: after, within: 4}
- {means: alcohol topic, terms: [la bebida], needs: [dejó, dejado, dejar, "(problema|problemas) con", "(dado|dada|aficionado|aficionada) a", "¿ y"], unless: [comida, isotónica, energética, vegetal, <substance>], within: 8}
