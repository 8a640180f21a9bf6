# Denial
- means: cue=negated
  terms: ["no", sin, tampoco, ningun, ausencia de, libre de, carece de, en lugar de, en vez de,
    "(no|sin) (evidencia|evidencias|signos|datos|indicios|imagenes|hallazgos|criterios|sintomas|clinica|episodios) (de|sugestivos de|sugestivas de)",
    "(no|sin) (evidencia|evidencias|signos|datos|indicios|imagenes|hallazgos) (compatibles|compatible) con", no compatible con, "no se (sospecha|sospecho)",
    sin sospecha de,
    "no (se|) (acompana|acompano|acompanaba|acompanado|acompanada) de", "no (se|) (asocia|asocio|asociado|asociada) (a|con)",
    "no (cuenta|cursa|curso) con", "no (ha sido|fue|esta|) (diagnosticado|diagnosticada) (de|con)"]
- {means: cue=negated reach=word, terms: ["no"], needs: [diabetic*, hipertenso, hipertensa, dislipemic*, dislipidemic*, obeso, obesa], look: after, within: 1}
- {means: cue=negated, terms: [ni, ni tampoco]}
# "Ni" carries a denial over commas only where it closes a list: "sin disnea, mareo ni síncope".
- {means: join=or, terms: [ni], needs: [","], unless: [", (no|sin|niega)"], look: before, within: 7}
- means: cue=negated reach=list
  terms: [negando, "(negativo|negativa|negativos|negativas) para", descartando, descartandose, sin referir, sin presentar,
    "no (refiere|referia|refirio|refieren|presenta|presentaba|presento|padece|padecia|reporta|relata|manifiesta|reconoce)"]
- means: cue=negated scope=both reach=list
  terms: [niega, niegan, negaba, nego, "(se|) (descarta|descartan|descarto|descartaron|excluye|excluyo)", "se (niega|niegan)"]
- means: cue=negated scope=backward reach=list
  terms: [negados, negadas, "(interrogados|interrogadas|preguntados|preguntadas) y (negados|negadas)", descartados, descartadas]
- means: cue=negated scope=backward
  terms: [negado, negada, "(interrogado|preguntado) y negado", negativo, negativa, negativos, negativas, neg, ausente, ausentes, ninguno, nulo, nula, en absoluto]
- {means: cue=negated scope=both, terms: [descartado, descartada, ninguna, nada]}
# "FA no conocida" is newly found, not denied.
- {means: cue=negated scope=both reach=word, terms: ["no (conocidos|conocidas)"]}
- {means: cue=negated, terms: ["no (conocido|conocida)"], needs: [":", <factor>], unless: ["."], look: after, within: 2}
- {means: cue=negated, terms: ["no (conocido|conocida)"], needs: [":"], look: before, within: 1}
- {means: filler, terms: ["no (conocido|conocida)"], needs: [<factor>, fa], look: before, within: 3}
- {means: cue=negated scope=backward reach=word, terms: ["N"], needs: [":", "="], look: before, within: 1}
# "No" before an adjective denies that adjective alone: "FA no valvular e HTA".
- means: ignore
  terms: ["no"]
  needs: ["*ada", "*ado", "*adas", "*ados", "*ivo", "*iva", "*ivas", "*ivos", "*iente", "*ante", "*ico", "*ica", "*ular", "*able", "*oso", "*osa", insulin*, Q]
  unless: [<factor>, <smoking>, <alcohol>, <beverage>, <cue>, nada, indica, identifica, practica, especifica, verifica, cosa]
  look: after
  within: 1
- means: cue=never reach=list
  terms: ["(no|sin|niega|negaba|nego) (otros|) (antecedente|antecedentes|historia|historial) (personales|personal|previos|previa|conocidos|)",
    "no (tiene|tenia|presenta|presentaba|refiere|referia|hay|habia|existen|constan|cuenta con) (antecedente|antecedentes|historia) (personales|previos|previa|)"]
- {means: cue=never, terms: [nunca, jamas, en ningun momento, "(no|niega) haber (sido|) nunca"]}
- means: cue=never scope=both reach=word
  terms: [nunca, jamas, "en (su|la) vida", alguna vez, "de (toda la vida|siempre)"]
  needs: ["no", niega, sin, <status=none>]
  look: before
  within: 4

# Doubt, advice and what is not known
- means: cue=possible
  terms: [posible, posibles, posiblemente, probable, probables, probablemente, pb, prob, "sospecha (clinica|diagnostica|) (de|)", se sospecho, se sospecha,
    sospechando, sospechandose, "(sospechoso|sospechosa|sugestivo|sugestiva|sugestivos|sugestivas) de", "(sugerente|sugerentes) (de|)", sugiere, presunto, presunta,
    "(para|a fin de|) descartar", "(no|sin) (se|) (puede|pudo|podemos|poder|pudiendo|) (descartar|descartarse|excluir)", "no se (descarta|descarto|excluye)",
    "(podria|puede|pudiera) (tratarse de|ser|corresponder a|tener)", impresiona de, "(obs|observacion) de", d/c, quiza, quizas]
- {means: cue=possible reach=list, terms: ["(diagnostico|diagnosticos|dx) (diferencial|diferenciales) (con|entre|de|incluye)"]}
- {means: cue=possible scope=both reach=word, terms: [vs, versus, dudoso, dudosa, poco probable, improbable, obs]}
- means: cue=possible scope=backward reach=word
  terms: ["(a|por) (descartar|confirmar)", en estudio, "no (descartado|descartada|descartable|confirmado|confirmada)", interrogado, interrogada,
    "pendiente de (confirmar|confirmacion|descartar)"]
- means: cue=hypothetical reach=list
  terms: ["en caso de", "ante la aparicion de", "(riesgo|riesgos|peligro|peligros|probabilidad) (elevado|alto|aumentado|) (de|para)", vigilar,
    "(prevenir|prevencion de|prevencion del|prevencion primaria de|profilaxis de)", "(cribado|tamizaje|despistaje|screening|pesquisa) (de|para)",
    "(puede|pueden|podria|podrian) (causar|producir|provocar|ocasionar|aparecer|dar)", "(signos|sintomas) de alarma",
    "efectos (secundarios|adversos) (como|posibles)", evitar, evite, evitara, "evitacion (de|del)", abstenerse, abstengase, limitar, limite el,
    "abstinencia (absoluta|total|estricta) (de|del)", "abstencion (absoluta|total|) (de|del)", restringir,
    "restriccion (de|del)", moderar, modere, "(prohibido|prohibida|prohibicion de|se prohibe)"]
# The conditional "si" and the affirmative "sí" are one word once accents are gone.
- means: cue=hypothetical reach=list
  terms: ["si (presenta|presentara|presentase|aparece|aparecen|apareciera|nota|notara|tiene|tuviera|hay|hubiera|siente|persiste|persisten|reaparece|empeora)",
    "si (vuelve|vuelven|existe|nuevo|nuevos|usted|se)"]
  unless: ["no", niega, sin, pero, aunque]
  look: before
  within: 10
- means: cue=hypothetical reach=list
  terms: [si]
  needs: [acudir*, acuda, volver*, vuelva, consultar*, consulte, reconsultar, regresar, avisar, llamar, urgencias, mg, comprimido, comp, horas, h]
  look: before
  within: 4
- means: cue=hypothetical reach=list
  terms: ["(se|) (le|) (recomienda|recomiendan|recomendo|recomendamos|recomiendo|aconseja|aconsejo|aconsejamos|desaconseja)", recomendando, aconsejando,
    "se (le|) (insiste|insistio|indica|sugiere|orienta|educa|instruye|advierte|propone) (en|sobre|no|la|el|)", "(insisto|insistimos|insistir) en",
    "(consejo|consejos|consejeria|educacion|orientacion|informacion|recomendacion|recomendaciones|folleto) (breve|) (sobre|para|de|acerca de|contra)"]
- means: cue=hypothetical
  terms: ["(no|) (debe|debera|deberia)", "(importancia|necesidad|beneficios|conveniencia) (de|del)", "se (informa|informo|explica|explican|pregunta) (de|sobre)",
    "(factor|factores) de riesgo para", "(miedo|temor) (a|de)", criterios de exclusion, suspender, suprimir, eliminar, reducir, disminuir]
- means: cue=hypothetical scope=backward reach=word
  terms: [recomendado, recomendada, aconsejado, aconsejada, desaconsejado, contraindicado]
- means: cue=unknown scope=both
  terms: [desconocido, desconocida, desconocidos, "(se|) (desconoce|desconocen|ignora)", "no (consta|sabe|precisa|recuerda|contesta|aplica)", ns/nc, n/a, n/c,
    "no (interrogado|interrogados|preguntado|registrado|registrados|recogido|documentado|valorado|valorable|evaluado|disponible|consignado|investigado)",
    "no se (interroga|interrogo|pregunta|pregunto|recoge|registra|sabe|pudo interrogar|puede valorar)", si/no, s/n, "si o no", sin informacion]
- {means: cue=unknown scope=backward, terms: [sin datos], needs: [":"], look: before, within: 1}

# Time
- means: cue=historical reach=list
  terms: ["(antecedente|antecedentes) (personales|personal|medicos|patologicos|) (de|del)", antecedente, "(historia|historial|hx) (previa|personal|) de"]
- {means: cue=past reach=word, terms: [ex]}
- {means: cue=past scope=both reach=word, terms: [antiguo, antigua, viejo]}
- {means: cue=past scope=backward reach=word, terms: [antiguos, antiguas, previo, previa, previos, previas, pasado, remoto, pregreso]}
- means: cue=past scope=both
  terms: [anteriormente, antiguamente, en el pasado, "en (su|la) (juventud|adolescencia)", de joven, cuando era joven, solia, en otra epoca, en su dia,
    resuelto, resuelta, superado, superada]
- {means: cue=past scope=both reach=word, terms: [antes, previamente], unless: [de, del, sano, sana], look: after, within: 1}
- {means: cue=past scope=both reach=word, terms: [anterior], needs: [<smoking>, <alcohol>], within: 1}
- means: cue=stopped
  terms: ["(dejo|deja|dejado|dejando|dejaron|deje) (de|)", abandono, abandona, suspendio, suspende, suspension, cese, ceso, cesacion, interrumpio, retirada]
- {means: cue=stopped reach=list, terms: [ya no], needs: [<smoking>, <alcohol>, bebe, toma, consume, lo hace, ".", ","], look: after, within: 1}
- means: cue=stopped
  terms: ["(dejar|abandonar|suspender) (de|)"]
  needs: [tras, al, despues de, luego de, desde, logro, logrado, consiguio, conseguido, pudo, <cue=attempt>, quiere, desea, intenta, intento, para, de,
    pendiente, cuesta, gustaria, "(niega|resiste|reacio|reacia|va) a", quiso, queria, decidio]
  look: before
  within: 2
- {means: cue=hypothetical, terms: ["(dejar|abandonar) (de|)"], unless: [tras, al, despues de, luego de, desde, logro, logrado, consiguio, conseguido, pudo,
    <cue=attempt>, quiere, desea, intenta, intento, para, de, pendiente, cuesta, gustaria, "(niega|resiste|reacio|reacia|va) a", quiso, queria, decidio],
    look: before, within: 2}
- means: cue=stopped reach=list scope=both
  terms: ["lo (dejo|ha dejado|habia dejado|abandono|suspendio|deja)",

    abstinente, en abstinencia, "(mantiene|mantiene la) abstinencia", "abstinencia (desde|de|mantenida|completa desde)", deshabituado, deshabituada,
    rehabilitado, rehabilitada, "en remision (total|completa|parcial|) (sostenida|)", "(actualmente|ahora) (no|nada) (.|,)"]
- means: cue=stopped reach=list scope=both
  terms: ["(dejo|abandono|suspendio|ha dejado|ha abandonado) (el|este|dicho|del|de) (habito|consumo|vicio)"]
  unless: [tabaquico, enolico, alcoholico, etilico, de]
  look: after
  within: 1
- {means: cue=stopped scope=backward, terms: [suspendido, suspendida, suspendidos, abandonado, abandonada, cesado, detenido, inactivo, "no activo", extinto]}
- {means: cue=stopped reach=list scope=backward link=ago, terms: [hasta hace, hasta hacia], needs: [<smoking>, <alcohol>, <beverage>, bebia, tomaba], within: 20}
- {means: cue=stopped reach=list scope=backward link=age, terms: ["hasta (los|la edad de)"], needs: [<smoking>, <alcohol>, <beverage>, bebia], within: 20,
    unless: [cigarrillos diarios]}
- means: cue=attempt
  terms: ["(intenta|intentando|intento|intentado|intentos|quiere|quisiera|desea|deseo|deseos|planea|piensa|pretende|tratando|trata|ganas|intencion) (de|)",
    "(motivado|motivada|dispuesto|dispuesta|decidido|decidida|interesado|interesada|preparado|preparada|motivacion|dificultad|ayuda) (a|para|en|por)",
    "se plantea", en proceso de, "no (puede|consigue|logra|ha podido|ha conseguido|ha logrado)", rechaza]
  needs: [dejar, dejarlo, abandonar, abandonarlo, abandono, cese, cesacion, reducir]
  look: after
  within: 2
- {means: cue=stopped reach=list, terms: [dejarlo, abandonarlo]}
- means: cue=attempt
  terms: ["hasta (el|su|este|el momento del|el dia del) (ingreso|internamiento)", "hasta (la|su) (hospitalizacion|internacion)",
    "(en|fase) (precontemplativa|contemplativa)",
    precontemplacion, "en (deshabituacion|reduccion)", "(suspendido|dejo|lo dejo|abstinente|sin fumar) (al|desde el|durante el) ingreso"]
- means: cue=current scope=both reach=word
  terms: [actual, actualmente, en la actualidad, "hasta (la actualidad|la fecha|hoy|ahora)", ahora, activo, activa, vigente, todavia, aun, sigue, continua,
    persiste, mantiene, "en (este|el) momento (actual|)", hoy, hoy en dia, a dia de hoy, ayer, anoche, de novo, de reciente diagnostico]
- means: cue=current scope=both reach=list
  terms: [recayo, recae, ha recaido, recaida, retomo, retoma, ha retomado, reinicio, reinicia, ha reiniciado, reanudo, "(volvio|ha vuelto|vuelve) a",
    "(ha reducido|redujo|ha bajado|bajo|disminuyo|ha disminuido|aumento|ha aumentado) (el consumo|) a"]
  unless: [<factor>, tumor*, trabajar, trabajo, tratamiento, dosis, mg, consulta*, urgencias, acudir, ingresar]
  look: after
  within: 3

# Assertion, and where a cue's reach ends
- means: affirm
  terms: [positivo, positiva, positivos, positivas, afirmativo, presente, confirmado, confirmada, controlado, controlada, "en tratamiento (con|)", "en tto (con|)",
    "(diagnosticado|diagnosticada) (de|con)", "(acude|consulta|ingresa) por"]
  unless: ["no", ni, sin, nunca]
  look: before
  within: 2
- {means: affirm, terms: [si], unless: [acudir*, acuda, volver*, vuelva, consultar*, consulte, reconsultar, regresar, avisar, llamar, urgencias, mg, horas],
    look: before, within: 4}
- {means: affirm, terms: ["S"], needs: [":", "="], look: before, within: 1}
- means: affirm
  terms: [refiere, referia, presenta, presentaba, presento, padece, padecia, admite, reconoce, aqueja, consume, ingiere, destaca, destacan, destacaba]
  unless: ["no", ni, sin, nunca, tampoco, jamas, momento]
  within: 1
- means: filler
  terms: [refiere, referia, presenta, presentaba, presento, padece, padecia, admite, reconoce, consume, ingiere]
  needs: ["no", ni, sin, nunca, tampoco, jamas, momento]
  within: 1
- {means: affirm, terms: [con], needs: [<factor>, antecedente*, historia, diagnostico*], look: after, within: 1}
- means: stop
  terms: [pero, aunque, sin embargo, no obstante, si bien, salvo, excepto, a excepcion de, exceptuando, aparte de, al margen de, sino, mientras que, a pesar de,
    pese a, porque, ya que, puesto que, dado que, debido a, a causa de, "(secundario|secundaria) a", "en (el|) contexto de", por lo que, por lo cual,
    "(que|quien) (acude|acudio|consulta|consulto|ingresa|ingreso|presenta|presento|sufre|sufrio)", "(es|fue) (remitido|remitida|derivado|derivada|traido|traida)"]
- {means: join=and, terms: ["y", e, "&", asi como, ademas de]}
- {means: join=or, terms: [o, u, y/o, ó]}
- means: filler
  terms: [el, la, los, las, lo, le, les, se, de, del, al, su, sus, unos, unas, es, era, eran, fue, fueron, son, ha, han, habia, haber, sido, ser, esta, estaba,
    hay, tenido, muy,
    tambien, ademas, aproximadamente, aprox, alrededor de, cerca de, en torno a, casi, mas de, menos de, al menos, por lo menos, como maximo, como minimo, solo,
    solamente, unicamente, apenas, generalmente, normalmente, "(en|de|un|) promedio", de media, una media de, total, a razon de, a expensas de, a base de,
    consumo, consumos, consumir, consumido, uso, ingesta, ingestion, habito, otro, otra, otros, otras, algun, alguno, cualquier, tipo de, durante, a lo largo de,
    por espacio de, de evolucion, de larga evolucion, de larga data, cronico, cronica, leve, severo, severa, grave, esencial, sistemica, conocido, conocida,
    conocidos, conocidas, significativa, significativas, significativo, bien, mal, completamente, totalmente, definitivamente, acumulado, acumulada,
    estimado, calculado, cantidad, frecuencia, duracion, numero de, cuantos, cuantas, este, como, "~", "<", ">", "≈", "º", "°", "ª", "¿", er, estandar, ambos]
- {means: filler, terms: [un, una, alguna, a, por, x, hasta], unless: [<time>, <number>], within: 1}
- means: ignore
  terms: ["no (solo|obstante)",
    "sin (cambios|mejoria|exito|incidencias|complicaciones|secuelas|contraste|tratamiento|tto|medicacion|control|seguimiento|anticoagular)",
    "sin (anticoagulacion|repercusion|sal|azucar|filtro|dificultad|especificar|cuantificar|precisar|filiar)", "con (y|o) sin", gram negativo,
    "(no|sin|niega|no refiere|no presenta) (alergias|alergia|RAM|ram|AMC) (medicamentosas|a medicamentos|a farmacos|farmacologicas|) (conocidas|)", NAMC,
    "(dejo|ha dejado|abandono|suspendio) (de|el|la|los|su) (trabajar|trabajo|estudiar|estudios|tratamiento|medicacion|conducir|seguimiento)",
    "(origen|causa|etiologia) (desconocido|desconocida)", "historia (clinica|actual|previa)", "(enfermedad|padecimiento) actual"]
# "No history of note" denies nothing else, unless a list goes on from it.
- means: ignore
  terms: &nothing_of_note
    - (sin|no|niega) (otros|) (antecedentes|ap) (personales|medicos|patologicos|familiares|quirurgicos|) (de interes|relevantes|de importancia|de relevancia)
    - (sin|no|niega) (otros|) (antecedentes|ap) (personales|medicos|patologicos|familiares|) (destacables|significativos|resenables|importantes|a destacar)
    - no (presenta|presentaba|tiene|tenia|refiere|referia) (otros|) antecedentes (personales|medicos|patologicos|familiares|) (de interes|relevantes|de importancia)
    - sin antecedentes (personales|medicos) (ni|o|y) (familiares|quirurgicos) (de interes|relevantes|de importancia)
  unless: [o, u, de]
  look: after
  within: 1
- {means: cue=negated, terms: *nothing_of_note, needs: [o, u, de], look: after, within: 1}

# Whose it is
- means: holder=family
  terms: [madre, padre, padres, mama materna, papa, "(su|la) mama (es|era|fuma|tiene|tuvo)", progenitor*, hermano, hermana, hermanos, hermanas, hijo, hija,
    hijos, hijas,
    esposo, esposa, marido, su mujer, conyuge, pareja, novio, novia, exmarido, exmujer, expareja, abuelo, abuela, abuelos, abuelas, bisabuel*, tio, tios, tias,
    prima hermana, primo, primos, una prima, sobrino, sobrina, nieto, nieta, nietos, suegro, suegra, cunado, cunada, yerno, nuera, padrastro, madrastra,
    gemelo, gemela,
    materno, materna, paterno, paterna, familiares, "(un|algun|ningun) familiar", familia, parientes,
    "(antecedente|antecedentes|historia|carga) (familiar|familiares|heredofamiliares|heredo familiares)", heredofamiliares, AF, AHF, APF]
- {means: holder=family, terms: ["(su|una|la) tia", "tia (materna|paterna|abuela|mat|pat)"]}
- means: holder=other
  terms: [amigo, amiga, amigos, amigas, vecino, vecina, companero, companera, companeros, conviviente, convivientes, donante, cuidador, cuidadora, nadie]
- {means: holder=patient, terms: [paciente, pte, pcte, el mismo, ella misma, ella, personales, "(varon|mujer|hombre) de", usuario, usuaria]}
- means: ignore
  terms: ["(madre|padre) de (un|una|dos|tres|cuatro|cinco|seis|1|2|3|4|5|6) (hijo|hija|hijos|hijas|ninos|ninas|nino|nina)", "(madre|padre) de familia",
    madre soltera,
    "(estimado|estimada|querido|querida|apreciado|apreciada) (companero|companera|amigo|amiga)", "(el|al|del) companero de",
    "(medico|medica|medicina) de familia", celulas madre, lactancia materna, "(sin|no tiene) (hijos|pareja)", pareja estable,
    "(hijos|hijas|hermanos|hermanas|hijo|hija) (sanos|sanas|sano|sana)"]
- {means: bystander=after filler, terms: [con, junto a, segun]}
- means: bystander=after
  terms: ["(acompanado|acompanada|traido|traida|encontrado|encontrada|cuidado|cuidada) (de|por)", "(cuida|cuidando|atiende|visita) (a|de)", tiene, tenia,
    "(muerte|fallecimiento|separacion|perdida) de"]
- means: bystander=before
  terms: [refiere, refieren, comenta, comentan, cuenta que, dice, dicen, informa, informan, relata, explica, afirma, confirma, nota, observa, niega, niegan,
    "(lo|la) trae"]
- {means: owner filler, terms: [quien, que, en]}
- {means: owner filler, terms: [por parte de, "por (via|rama|linea)"]}

# Headers
- means: section=family
  terms: [familiares, "(antecedente|antecedentes|historia|ant|antec) (patologicos|medicos|) (familiar|familiares|heredofamiliares|heredo familiares)",
    heredofamiliares, AF, AHF, APF]
- means: section=history
  terms: [antecedentes, "antecedentes (personales|medicos|patologicos|morbidos|clinicos|quirurgicos) (patologicos|)", AP, APP, ant, antec, comorbilidades,
    "(enfermedades|patologias) (previas|cronicas|de base)", patologicos, morbidos, factores de riesgo, "factores de riesgo (cardiovascular|vascular|cv)", FRCV, FRV,
    lista de problemas, cronico degenerativos]
- means: section=social
  terms: [habitos, "habitos (toxicos|de vida|psicobiologicos|nocivos)", toxicos, toxicologicos, toxico alergicos,
    "(historia|situacion) (social|sociolaboral|laboral)",
    "antecedentes (personales|) (no patologicos|toxicos|sociales|toxicologicos|laborales)", APNP, "(estilo|estilos) de vida", sociales, adicciones]
- means: section=advice
  terms: [plan, "plan (terapeutico|de cuidados|de manejo)", recomendaciones, "recomendaciones al alta", indicaciones, instrucciones, consejos, conducta, dieta,
    educacion sanitaria, objetivos, metas, pautas, medidas generales]
- {means: section=possible, terms: ["(diagnostico|diagnosticos|dx) (diferencial|diferenciales)", sospecha diagnostica]}
- {means: section=skipped, terms: ["efectos (secundarios|adversos) posibles", "(signos|datos|pautas) de alarma", advertencias]}
- {means: cue=negated scope=backward reach=list, terms: ["(registrad*|anotad*|consignad*|incluid*|codificad*|ingresad*|cargad*|consta|figura|se registro|se anoto) (por error|erroneamente|por equivocacion)", "(es|era|fue) (un error|erroneo|erronea)"], needs: [<factor>], look: before, within: 12}
- {means: ignore, terms: ["(hasta ahora|hasta entonces|hasta la fecha|previamente|completamente) desconocid*", "desconocid* (hasta|previamente|por)", "(tiempo de evolucion|evolucion|antiguedad|inicio|duracion|causa|origen|etiologia|cronologia|tipo) (desconocid*|inciert*|indeterminad*)", "que no era conocid*", "no conocid* (previamente|hasta)",
    "no (concluyente|valorable|es valorable) (por|en|debido a)", "de dudos* (control|cumplimiento|evolucion)", "(no sabe|imposibles de|imposible de) precisar"], needs: [<factor>], within: 8}
- {means: cue=possible, terms: ["(compatible|compatibles) con", "parece (que|en relacion|corresponder|tratarse)", "(probable|posible) relacion (con|a)", "(sugiere|sugieren) (el diagnostico de|)", "(cabe|cabia) la posibilidad de", "posibilidad es que", "(pudo|podria) (presentar|tener|haber presentado)"], needs: [<factor>], look: after, within: 9}
- {means: stop, terms: [consistente en, "(se|) (le ha|ha) detectado", se observa, detectando, se postula, "sin otros antecedentes (que|salvo)", "(dada|dado) (la|el|su)"], needs: [<factor>], unless: ["no (se|) (le|)"], within: 3}
# A condition that is not treated, or does not recur, exists.
- {means: stop, terms: ["sin (tratarse|tratar|controlarse|controlar)", "no (se trata|controla|se controla|mejora|ha mejorado)"], needs: [<factor>], unless: [<smoking>, <alcohol>], within: 4}
# General statements, and the names of institutions.
- {means: section=history, terms: ["(factor|factores) de riesgo (de|del|para|para el) (ictus|acv|infarto)"]}
- {means: cue=hypothetical reach=list, terms: ["factores de riesgo (de ictus|del ictus|de acv|) (son|incluyen)"], unless: [<holder=patient>, sus], look: before}
- {means: cue=hypothetical reach=list, terms: ["factores de riesgo que (se|usted|) (puede|pueden)", "conozca (sus|su) (riesgos|riesgo|factores de riesgo)"]}
- {means: cue=hypothetical scope=backward reach=list, terms: [aumenta, aumentan, incrementa, incrementan, multiplica, multiplican, duplica, duplican], needs: [el riesgo], look: after, within: 1}
- {means: cue=hypothetical reach=list, terms: ["(los|las) (pacientes|personas) (con|que tienen|que padecen)", personas con, "(los|las) pacientes", "si (es|tiene|padece|usted es|usted tiene|ha tenido|sufre)"], needs: [<factor>], look: after, within: 12}
- {means: cue=hypothetical scope=backward reach=list, terms: ["(es|son) (la|las|los|el) (principal|principales|primera) (causa|causas|factores|factor)", "(ocurre|se produce) cuando"], needs: [<factor>], look: before}
- {means: cue=unknown reach=list, terms: ["(centro|instituto|unidad) de"], needs: [<factor>], look: after, within: 1}
- {means: holder=patient, terms: [probando, caso indice], needs: [":"], look: after, within: 1}
- means: section=assessment
  terms: [diagnostico, diagnosticos, "juicio (clinico|diagnostico)", JC, dx, idx, "impresion (diagnostica|)"]
- means: section=other
  terms: ["(enfermedad|padecimiento|historia|proceso) actual", EA, MC, "motivo de (consulta|ingreso)", anamnesis, exploracion, "(exploracion|examen) (fisica|fisico)", EF, pruebas complementarias, analitica, laboratorio,
    evolucion, tratamiento, "(tratamiento|medicacion) (habitual|actual)", medicacion, alergias, hallazgos, conclusion, conclusiones, comentario, resumen, subjetivo]
- {means: cue=negated, terms: [carecia de, cero], unless: [grado, estadio], look: before, within: 1}
- {means: cue=negated scope=both, terms: ["ni (una|) gota"]}
- {means: cue=never, terms: ["(nunca|jamas) (ha sido|fue|habia sido) (diagnosticado|diagnosticada|tratado|tratada) (de|con|por)"]}
- means: cue=never scope=both
  terms: ["(actual|presente) (ni|o) (pasado|previo|anterior)", "(pasado|previo) (ni|o) (actual|presente)", "(actuales|presentes) (ni|o) (pasados|previos|anteriores)",
    "(pasados|previos) (ni|o) actuales", "(actualmente|ahora) (ni|o) (en el pasado|previamente|anteriormente)", en ningun momento de su vida]
  needs: [<cue=negated>]
  within: 8
- {means: cue=never scope=backward, terms: ["no (lo|la|los) (ha|habia) probado (nunca|jamas|)", "(nunca|jamas) (lo|la|los) (ha|habia) probado"]}
- {means: cue=hypothetical reach=list, terms: ["se le (informo|informa|explico|explica|advirtio|advierte) (de|) que", "le (explico|advierto) que"],
    unless: [<factor>], look: after}
- {means: cue=hypothetical scope=backward reach=list, terms: ["(debera|debe|deberia) (acudir|consultar)"], needs: [ante], look: before, within: 12}
- {means: cue=hypothetical scope=backward reach=list, terms: ["(son|es) (un|el|los) (principal|principales|) (factor|factores) de riesgo (modificables|) (de|del|para)"]}
- {means: cue=unknown scope=both, terms: ["se (desconocia|ignoraba)", "sin (datos|constancia) (sobre|acerca de)"]}
- {means: cue=past, terms: [probo, "experimento con"], needs: [<smoking>, <alcohol>], look: after, within: 2}
- {means: cue=stopped, terms: [largo, cambio, sustituyo, "(habia|ha) (abandonado|suspendido)"], needs: [<smoking>, <alcohol>, <beverage>, "el trago"],
    look: after, within: 3}
- {means: cue=stopped reach=list scope=both, terms: ["(dejo|dejado|suspendio|suspendido|abandono|abandonado) ambos", "no ha vuelto a (encender|probar|probarlo|hacerlo)"]}
- {means: cue=attempt, terms: ["hasta el (momento|dia) de (la|su) (internacion|hospitalizacion)"]}
- {means: ignore, terms: ["(ha|habia) (abandonado|dejado) (la|el) (planta|hospital|unidad|sala|habitacion|tratamiento|medicacion|trabajo)", "no perdona",
    "hipertension materna"]}
- {means: filler, terms: [tanto], needs: [como], look: after}
- {means: join=and, terms: [como], needs: [tanto], look: before, within: 4}
- {means: stop, terms: ["(remitido|remitida|derivado|derivada) por"]}
- {means: stop, terms: [alergias, alergia], needs: [negadas, negada, negados], look: after, within: 2}
- {means: cue=stopped reach=list scope=both, terms: ["(actualmente|ahora) se abstiene"]}
- {means: cue=stopped, terms: ["se (quito|ha quitado)"], needs: [<smoking>, <alcohol>], look: after, within: 2}
- {means: cue=stopped link=until reach=list scope=backward, terms: [hasta], needs: ["el (año|mes) pasado"], look: after, within: 1}
- {means: cue=never scope=backward, terms: [alguna vez], needs: ["(niega|negaba|nego) haber", "(?|:) (:|) no"], within: 6}

# The neutral words of a social history, which must not end a clause
- means: filler
  terms: [me, nos, mi, te, usted, eso, esto, ello, ese, esa, dicho, dicha, ya, pues, asi, entonces, luego, despues, posteriormente, finalmente, siempre,
    estuvo, estado, estar, siendo, sea, tuvo, tener, haya, hubiera, habria, lleva, llevaba, suele, suelen, acostumbra, acostumbraba,
    "se (encuentra|encontraba|declara|considera)",
    "se (define|describe|reconoce|identifica) como", permanece, permanecia, "(anda|andaba) por", ronda, rondaba, "(llega|llegaba|llego|llegando|llegado) a",
    "(respecto|en cuanto|con respecto|en relacion|referente|en lo referente|en lo que respecta) (a|al|de|del|con)", acerca de,
    asegura, aseguraba, aseguro, declara, declaraba, declaro, confiesa, confesaba, confeso, manifestaba, manifesto, senala, senalaba, menciona, menciono, comento,
    comentaba, afirmaba, afirmo, refirio, refiriendo, relataba, relato, reportaba, reporto, admitia, admitio, reconocia, reconocio, dijo, decia, calcula, estima,
    consumia, consumio, consumiendo, ingerir, ingeria, ingerido, probar, probado, tocar, tocado, costumbre, vicio, patron, nivel, cantidades, equivalente,
    rotundamente, categoricamente, tajantemente, expresamente, absolutamente, practicamente, realmente, exclusivamente, principalmente, sobre todo, especialmente,
    preferentemente, fundamentalmente, basicamente, usualmente, por lo general, mas o menos, por completo, del todo, de golpe, para siempre, con exito, voluntariamente,
    "por (su cuenta|voluntad propia|decision propia|iniciativa propia|indicacion medica|consejo medico)", "de (forma|manera|modo|tipo|caracter)", definitivo, definitiva,
    aproximado, aproximada, estimada, calculada, referido, referida, declarado, reconocido, documentado, resenable, resenables, relevante, relevantes, destacable,
    destacables, aparente, aparentes, unico, unicos, unica, propio, propios, "de (interes|importancia)", "de (ningun tipo|ninguna clase)", prolongado, prolongada,
    logro, logrado, consiguio, conseguido, decidio, decidido, muchos, muchas, pocos, pocas, largos, tiempo, mucho tiempo, rubio, rubios, industriales, convencionales,
    manufacturados, "(con|sin) filtro", artesanal, casero, casera, entero, entera]
- {means: bystander=before, terms: [asegura, declara, confiesa, manifiesta, senala, menciona, refirio, comento, indica, reconoce que, cuentan que]}
- {means: filler, terms: [comenta, dice, afirma, manifiesta, relata, informa, reporta, cuenta que], needs: [<smoking>, <alcohol>, <beverage>], within: 8}
- {means: holder=patient, terms: [el], needs: [fuma, bebe, fumaba, bebia, "(no|nunca|si|tambien|jamas)"], unless: ["bebe (no|es|esta|presenta|tiene)"],
    look: after, within: 1}
- means: affirm
  terms: ["(le|se) (gusta|encanta)", "se (echa|mete|pega)", caen, "(aficionado|aficionada) (a|al)", figura, figuraba, destacaban, admitia, reconocia, confiesa,
    "(persistencia|mantenimiento) (de|del)", "(sigue|continua) con"]
  needs: [<smoking>, <alcohol>, <beverage>, beber, tomar]
  unless: ["no", ni, sin, nunca, tampoco, jamas]
  within: 4
- {means: affirm, terms: [consumidor, consumidora, adicto, adicta, enganchado, enganchada], unless: ["no", ni, nunca, tampoco, jamas, ex, fue], look: before, within: 3}

# More ways to deny a habit
- means: cue=negated
  terms: [s/, exento de, exenta de, ajeno a, ajena a, desmiente, "no es (de|amigo de|amiga de)"]
  needs: [<smoking>, <alcohol>, habitos, hab, beber]
  look: after
  within: 2
- {means: cue=negated scope=both, terms: [para nada, "que va (,|.)", "ni (lo|la|los) (prueba|toca|huele|cata)", "ni (probarlo|tocarlo|verlo|olerlo|catarlo|en pintura)"]}
- {means: cue=negated scope=backward, terms: ["no (lo|la|los) (prueba|cata|huele|toca|consume|tolera|soporta)", "no le (gusta|agrada)"], needs: [<smoking>,
    <alcohol>], look: before, within: 6}
- {means: cue=never, terms: ["en (la|su|mi) vida (ha|he|habia)", "no (ha|habia) (llegado a|) (probado|tocado) (nunca|jamas)"], unless: ["no", nunca],
    look: before, within: 4}
- {means: cue=never scope=both, terms: ["en toda (su|la) vida", "a lo largo de su vida"], needs: ["no", niega, sin], look: before, within: 5}
- {means: cue=never scope=backward reach=list, terms: ["(nunca|jamas) (lo|le) (ha hecho|hizo|ha gustado|gusto|ha llamado|llamo)",
    "ni (lo ha hecho|lo hizo|lo ha sido|lo fue) (nunca|jamas|)",
    "ni (ahora|antes) ni (antes|ahora|nunca)"]}
- {means: often, terms: ["casi (no|nunca|nada)", "(no|nunca) (mas de|pasa de|supera|excede)", "no (mucho|demasiado|a diario|todos los dias)"],
    needs: [<smoking>, <alcohol>, <beverage>, bebe, toma], within: 4}

# More ways to stop, and to fail to
- means: cue=stopped scope=backward
  terms: [interrumpido, interrumpida, cesada, cesante, abandonados, detenida, inactiva, finalizado, discontinuado, descontinuado, erradicado, remitido hace, dejado hace,
    susp, suspenso, en suspenso, retirado, eliminado, "no (actual|vigente)", en cese, en abandono]
  needs: [<smoking>, <alcohol>, <beverage>]
  look: before
  within: 12
- means: cue=stopped
  terms: ["(renuncio|renunciado) (a|al)", "se (aparto|alejo|retiro|desengancho|libro|deshabituo|despidio) (de|del)",
    "(apartado|apartada|alejado|alejada|desenganchado|desenganchada) (de|del)",
    "(paro|parado) de", "(corto|rompio|termino|acabo) con", supero, elimino, suprimio, descontinuo, discontinuo, abandonando, abandone, reemplazo,
    "dijo adios (a|al)", "(limpio|limpia) de",
    "(puso|poner) fin (a|al)", "no (ha vuelto|volvio|habia vuelto) a", "nunca (mas|) (ha vuelto|volvio) a", "(sigue|continua|se mantiene|permanece) sin"]
  needs: [<smoking>, <alcohol>, <beverage>, beber, bebida, trago]
  look: after
  within: 3
- means: cue=stopped reach=list scope=both
  terms: ["(lo|la|los) (deje|he dejado|dejo|abandone|interrumpio|corto|supero)", "(habiendolo|haberlo) (dejado|abandonado|suspendido)",
    "(dejandolo|abandonandolo|suspendiendolo)",
    "ya (no|lo) (lo|) hace", "ya (nada|no mas)", nunca mas, "(ahora|hoy|actualmente) (ya no|ya nada|solo agua)", "sin recaidas", "(abstinencia|cese) (tabaquica|tabaquico)",
    "se (quito|retiro|desengancho) hace", en sobriedad, "(ya es historia|se acabo)"]
  needs: [<smoking>, <alcohol>, <beverage>, beber, bebia, tomaba, tomar, hace]
  within: 25
- {means: cue=stopped reach=list scope=backward, terms: [ya no, "(ahora|actualmente|hoy|en la actualidad) (no|nada)"], needs: ["antes (si|)", ":",
    <status=past>, <cue=past>],
    unless: ["(no|nada) (presenta|refiere|tiene|trabaja|puede|toma medicacion)"], within: 4}
- means: cue=stopped reach=list scope=backward
  terms: ["hasta (el|la|su) (diagnostico|jubilacion|infarto|ictus|cirugia|operacion|intervencion|trasplante|embarazo|gestacion|pandemia|accidente)",
    "hasta que (le|lo|la|se|tuvo|sufrio|nacio|enfermo|quedo)"]
  needs: [<smoking>, <alcohol>, <beverage>, bebia, tomaba]
  look: before
  within: 14
- {means: cue=past, terms: ["(antecedente|antecedentes|historia) (remoto|remotos|remota|lejano|lejana|pasada|antiguo|antigua) de",
    "(fue|estuvo) (adicto|adicta|enganchado|enganchada)"]}
- means: cue=past scope=both
  terms: ["de (adolescente|estudiante|soltero|soltera|chaval|jovencito|jovencita|muchacho|muchacha)", "durante (su|la) (juventud|adolescencia|mili|carrera)",
    "en (otros|sus) tiempos",
    "en (la|su) (mili|epoca de estudiante|etapa universitaria)", tiempo atras, antano, otrora, "en (una|alguna) (epoca|temporada|etapa)", preterito, preterita]
  needs: [<smoking>, <alcohol>, <beverage>, bebia, tomaba]
  unless: [desde, empezo, comenzo, inicio]
  within: 6
- means: cue=attempt
  terms: [tiene pendiente, "le (cuesta|gustaria)", "(incapaz|incapacidad|imposibilidad) (de|para)", "se (niega|resiste) a", "(reacio|reacia|renuente) a",
    "(va|iba) a", "(pensando|interes) en",
    "(ha|habia) (tratado|querido|pensado) (de|en|)", "(trato|procura|quiso|queria|deseaba|intentaba) (de|)", "no (pudo|logro|consiguio|quiere)",
    "se (ha|) (propone|propuesto|compromete|comprometido) (a|)"]
  needs: [dejar, dejarlo, abandonar, abandonarlo]
  look: after
  within: 1
- {means: cue=attempt, terms: ["sin (conseguirlo|lograrlo)", "lo (esta|va) dejando", "(esta|va) dejando (de|)",
    "no (puede|pasa) (pasar|estar|vivir|) (un dia|) sin"], needs: [<smoking>, <alcohol>, beber], within: 12}
- {means: cue=current scope=both reach=list, terms: ["(ha vuelto|volvio) a caer", reincidente, reincidio, reincide, "(ha|habia) (reanudado|reincidido)",
    reanuda, "(volvio|ha vuelto) a (empezar|engancharse|las andadas)"],
    needs: [<smoking>, <alcohol>, bebida, beber], within: 20}

# Talk that is not of the patient's habits
- means: cue=unknown
  terms: ["se (desconoce|desconocia|ignora|ignoraba) si",
    "no (es posible saber|se puede saber|se pudo saber|se sabe|sabemos|consta|constaba|queda claro|se especifica|se precisa|especifica|aclara|se indica) si",
    "pendiente (de|) (completar|interrogar|preguntar|registrar|recoger|indagar)", "(preguntar|indagar|interrogar|investigar) (por|sobre|acerca de)"]
- means: cue=hypothetical reach=list
  terms: ["no (mezclar|mezcle|combinar|combine|asociar)", "(conviene|convendria|es importante|es fundamental|es necesario|es imprescindible|procure|se ruega|se le pide)",
    "(efectos|danos|perjuicios|consecuencias) (nocivos|perjudiciales|) (de|del)", "(charla|taller|campana|platica) (sobre|contra)", "dieta (_|) sin",
    "dieta sin (sal|azucar)", "% de (los|las) (pacientes|casos|sujetos|participantes)"]
  needs: [<smoking>, <alcohol>, beba, fume]
  look: after
  within: 9
- {means: cue=hypothetical, terms: [si], needs: ["(bebe|fuma|toma alcohol|consume alcohol) , (no|evite|debe|deje|hagalo|procure)"], look: after, within: 1}
- {means: cue=hypothetical scope=backward, terms: ["se (asocia|relaciona) (a|con|al)", "(aumenta|incrementa|eleva|multiplica) el riesgo",
    "es (perjudicial|danino|nocivo|una causa)",
    "puede (interaccionar|interferir|empeorar|agravar|potenciar)"], needs: ["el (consumo|tabaco|alcohol|tabaquismo|alcoholismo)"], look: before, within: 5}
- {means: cue=hypothetical, terms: ["(objetivo|meta) :"]}
- {means: cue=stopped reach=list scope=backward, terms: [en recuperacion, recuperado, recuperada, desintoxicado, desintoxicada, reformado], needs: [<alcohol>,
    alcoholico, alcoholica], look: before, within: 3}
- {means: cue=stopped reach=list scope=backward, terms: ["(años|meses) (limpio|limpia|sin consumo|sin consumir)",
    "desde entonces no (consume|lo prueba|ha vuelto)"], needs: [<smoking>, <alcohol>], look: before, within: 14}
- {means: cue=attempt, terms: ["(ayer|anteayer|esta manana) (por|con|tras) el ingreso", hace unas horas], needs: ["(dejo|dejado) de (fumar|beber)"],
    look: before, within: 3}
- {means: cue=past, terms: ["ex (consumidor|consumidora|adicto|adicta|usuario|usuaria)"]}
- {means: filler, terms: ["(incluia|incluian|incluye|incluyen)"], needs: [habitos], look: before, within: 2}
- {means: cue=stopped reach=list scope=backward, terms: ["(actualmente|ahora|en la actualidad|hoy) (negado|negada|negativo|lo niega|sin consumo|no consume|no lo consume)"],
    needs: [<smoking>, <alcohol>], unless: ["(consumo|consume) (de|) (alcohol|tabaco|drogas|sustancias|toxicos|otros|otras)"], within: 10}
- {means: filler, terms: [de un dia para otro, de la noche a la manana, de una vez, "de (raiz|cuajo)", "un solo", "una sola"]}
- {means: cue=never scope=both, terms: ["en (su|la) vida"], needs: ["no (ha|habia) (fumado|bebido|probado|tocado|tomado)"], look: before, within: 8}
- {means: cue=hypothetical, terms: ["(quien|quienes|el que|la que|los que)"], needs: ["(fuma|bebe) es", "(fuman|beben) son"], look: after, within: 1}

# Ellipsis, and a stop that is only a day old
- {means: echo filler, terms: [idem, "lo mismo (con|para)"]}
- {means: echo holder=patient cue=negated, terms: ["(el|ella|paciente) no"], needs: [<end>]}
- {means: echo holder=patient cue=never, terms: ["(el|ella|paciente) (nunca|jamas)"], needs: [<end>]}
- {means: echo holder=patient affirm, terms: ["(el|ella|paciente) tambien"], needs: [<end>]}
- {means: time=1 count=1 link=ago, terms: [ayer], needs: [<cue=stopped>], within: 3}
# A possessive, a recurrence or a point in time presupposes the condition, so no earlier cue reaches it.
- {means: stop filler, terms: [su, mi, otro, un nuevo, "(desde|tras|después de) (el|la|un|su)", después del, "(tratamiento|medicación|anticoagulación|nada) (para|de|por) (el|la|su)"], needs: [<factor>], look: after, within: 1}
- {means: cue=historical reach=word, terms: ["sin (recurrencia|recurrencias|recidiva|recidivas) (de|del)"], needs: [<factor>], look: after, within: 2}
- {means: cue=possible, terms: ["para (buscar|detectar)", "(búsqueda|detección) de"], needs: [<factor>], look: after, within: 2}
- {means: cue=negated reach=list, terms: ["(ha|han) descartado"]}
- {means: holder=other, terms: [jefe, jefa, receptor, receptora], needs: [mi, su, el, la], look: before, within: 1}
# Retractions, and phrases that only resemble a cue.
- {means: cue=negated scope=backward reach=list, terms: ["(corresponde|correspondia|pertenece|pertenecia) a (otro|otra) (paciente|historia)", "debe (eliminarse|suprimirse|ignorarse)"], needs: [<factor>], look: before, within: 12}
- {means: cue=negated, terms: ["(elimino|se elimina|se anula|se retira) (el|la) (diagnostico|antecedente) de"]}
- {means: ignore, terms: ["de (tiempo de evolucion|duracion|inicio|cronologia|etiologia) (desconocid*|inciert*)"], needs: [<factor>], look: before, within: 4}
- {means: ignore, terms: ["(comenta|comentan|refieren|cuentan|explican) (los|sus) familiares"]}
- {means: cue=hypothetical reach=list, terms: [si], needs: ["(nauseas|vomitos|dolor|fiebre) (o|y|,)", "(mareo|mareos|vertigo) (intenso|intensos|persistente|o)"], look: after, within: 1}
- {means: stop holder=patient, terms: ["en (un|una|) paciente"], needs: [<factor>], unless: [<cue=negated>], look: after, within: 2}
- {means: holder=family owner, terms: ["en (la|su|tu) familia"], needs: [<factor>], look: before, within: 2}
- {means: stop, terms: ["riesgo de (caida|caidas)"], needs: [<factor=dizziness>], unless: [<cue=hypothetical>], look: after, within: 6}
# Dictated punctuation that was transcribed as words.
- {means: stop, terms: ["punto y (aparte|seguido)", nueva linea, nuevo parrafo]}
- {means: stop, terms: [punto], needs: [coma, punto, dos puntos], within: 30}
# A heading with the name of a trial or a treatment beside it.
- {means: section=skipped, terms: [criterios de exclusion], unless: [revisados, comprobados], within: 1}
# The name of a unit ends before the reason for a visit to it.
- {means: stop, terms: [por, con, tras], needs: ["(centro|instituto|unidad) de"], look: before, within: 4}
# A condition as a topic, as a warning, or as an entry that was withdrawn.
- {means: cue=hypothetical reach=list, terms: ["(programa|reportaje|articulo|charla|video|informativa|informativo|leyo|leido) sobre", "(protege|protegen) (frente a|contra)", "preocupa (llegar a|) (tener|desarrollar|padecer)", "(educador|educadora) en"], needs: [<factor>], unless: [su, sus], look: after, within: 3}
- {means: cue=negated scope=backward, terms: [por error, por equivocacion], needs: [<factor>], look: before, within: 1}
# The conditions that bar anyone from a job or a programme.
- {means: cue=hypothetical reach=list, terms: ["(causas|criterios) de (no aptitud|inaptitud)", son incompatibles con]}
# In text with no punctuation, this heading ends the scope of a cue.
- {means: stop, terms: [impresion], unless: ["no", sin, la], look: before, within: 1}
