# The labels and closed answers of forms. These terms apply only there, and never in prose.
- means: affirm
  terms: [sí, s, verdadero, "true", positivo, positiva, presente, afirmativo, claro]
- means: cue=negated
  terms: ["no", "n", falso, "false", ninguno, ninguna, nada, niega, negado, negada, negados, negativo, negativa, ausente, "no (consume|usa|toma|refiere)", para nada]
- means: cue=never
  terms: [nunca, jamás, "no (,|) (nunca|jamás)", "(nunca|jamás) (lo|) (ha|he) (probado|consumido|usado|tomado)"]
- means: cue=past
  terms: [ex, anterior, anteriormente, antiguo, antigua, previo, pasado, en el pasado, antes, ya no, "no actualmente", "antes sí (,|) ya no", "lo (fue|fui)", "uso (pasado|previo|anterior)", resuelto, inactivo]
- {means: cue=past, terms: [dejó, lo dejó, abandonado, suspendido], needs: [<end>]}
- means: cue=current
  terms: [actual, actualmente, activo, activa, vigente]
- means: cue=unknown
  terms: ["null", desconocido, desconocida, se desconoce, n/a, n/c, n/d, ns/nc, nc, ns, nd, "no (aplica|aplicable|procede|consta|sabe|sé|contesta|responde|registrado|registrada|evaluado|evaluada|valorado|preguntado|interrogado|realizado|disponible|informado|especificado|documentado)",
    "nunca (evaluado|evaluada|valorado|preguntado)", "sin (datos|dato|información|registro|registrar|especificar|respuesta|evaluar|valorar)", "prefiere no (contestar|responder)", rehúsa, pendiente, "(pregunta|) (aplazada|diferida|omitida)", diferido, "(sí|s) (/|o|) (no|n)"]

- means: field=status
  terms: [estado, estatus, situación, condición, consumo, uso, usó, usuario, usuaria, consumidor, consumidora, hábito, ingesta, nivel, patrón]
- means: field=lifetime
  terms: [alguna vez, "en (toda|) (su|la|tu) vida", "a lo largo de (su|la) vida", "(al menos|más de|por lo menos|) 100", "o (ha|has) (sido|fumado|bebido|consumido)"]
- means: field=recent
  terms: ["(en|durante|) (el|los|las|la) (último|últimos|últimas|última) (_|) (año|años|mes|meses|días|semana|semanas|horas)", "(en|durante) el año pasado"]
- means: field=amount
  terms: [cuánto, cuánta, cuántos, cuántas, cantidad, "(número|núm|n º|nº|n °|n . º) (de|)", promedio]
- means: field=occasion
  terms: ["(en un|un|) día (de consumo|) (típico|normal|habitual|cualquiera|corriente)", día de consumo, "(por|/|en una|en cada|cada|en una sola|en una misma) (ocasión|vez|sesión)", "cuando (bebe|toma)", "(en|) esos días", "cantidad (habitual|típica|usual)", "(número|cantidad) (medio|media|promedio) de (bebidas|tragos|copas|consumiciones)"]
- means: field=maximum
  terms: [máximo, máxima]
- means: field=frequency
  terms: [frecuencia, días de consumo, periodicidad, cada cuánto, "qué tan (seguido|a menudo|frecuentemente)", "(cuántos|cuántas|) (días|veces) (por|a la|al|/) (semana|mes)"]
- means: field=binge
  terms: ["(4|5|6|cuatro|cinco|seis) (bebidas|copas|tragos|consumiciones|unidades|vasos|ube|) (o más|+)", "(más de|≥|>) (4|5|6|cinco|seis) (bebidas|copas|tragos|consumiciones|ube)", atracón, atracones, binge, "consumo (intensivo|excesivo episódico|episódico excesivo)"]
- means: field=duration
  terms: [años, "(cuántos|número de) años", cuánto tiempo, duración, tiempo, "tiempo de (consumo|evolución|exposición|uso)", anios, "años (de fumador|de fumadora|fumando|fumados|de consumo|de uso)"]
- means: field=quit
  terms: ["(fecha|año) (de|del|en que|en que lo) (abandono|cese|cesación|suspensión|fin|término|dejó)", cese, cesación, fin, "cuándo (lo|) dejó", "tiempo (sin fumar|sin beber|de abstinencia|de abandono|desde el abandono)"]
- means: field=quit time=365
  terms: ["años (sin fumar|sin beber|de abstinencia|de abandono|desde el abandono|desde el cese|desde que dejó|desde que lo dejó)", "hace cuántos años (lo|) dejó"]
- means: field=quit link=age
  terms: ["edad (de|del|al) (abandono|cese|dejarlo|dejar)"]
- means: field=last_use
  terms: ["último (consumo|uso|intento)"]
- means: field=comment
  terms: [tipo, tipos, producto, tipo de bebida, comentario, comentarios, observación, observaciones, nota, notas, detalle, detalles, cuál, cuáles, especifique, en caso afirmativo]
- {means: affirm, terms: [tengo, tuve], needs: [<end>]}
- {means: cue=negated, terms: ["no (detectad*|diagnosticad*|presenta|presente|cumple|tiene)", sin antecedentes, descartad*]}
# Column headers in a table of conditions.
- {means: holder=family, terms: [familiar, familia, familiares], needs: [<end>]}
- {means: holder=patient, terms: [yo, usted, propio, propia, personal, receptor], needs: [<end>]}
- {means: field=other, terms: [crónico, crónica, controlado, controlada, tratado, POA, principal], needs: [<end>, "?"], within: 1}
- means: field=answer
  terms: [respuesta, resp, R, valor, resultado, paciente, pac, pte, participante, intérprete, hablante]
- means: field=score alcohol
  terms: [audit c, AUDIT]
- means: field=score
  terms: [puntuación, puntaje, puntos, interpretación]
- {means: field=item number=1, terms: ["(p|q|pregunta|ítem) 1"]}
- {means: field=item number=2, terms: ["(p|q|pregunta|ítem) 2"]}
- {means: field=item number=3, terms: ["(p|q|pregunta|ítem) 3"]}
- means: field=other
  terms: ["(listo|lista|preparado|preparada|dispuesto|dispuesta|motivado|motivada) (para|a) dejar*", "(quiere|desea|gustaría) dejar*", "(fase|etapa) de cambio", intentos, motivación, consejo, consejería, educación, intervención, derivación,
    "edad de (inicio|comienzo)", "en (su|la|el|) (casa|hogar|domicilio)", alguien, convivientes, acompañante, "primer (cigarrillo|cigarro)", fagerström, cage, "en (sangre|orina)", riesgo, objetivo, límite]
- means: filler
  terms: [usted, ud, tú, es, ha, has, sido, está, tiene, el, la, los, las, lo, un, una, de, del, al, a, en, con, por, "y", o, qué, que, su, sus, algún, alguna, suele, consume, consumió, toma, tomó, tomado, ingiere, usa, usado, utiliza, realiza, realizar,
    contiene, contienen, contengan, normalmente, habitualmente, estándar, total, cribado, tamizaje, pregunta, médico, médica, dr, dra, enfermera, cómo va, solo]
- {means: alcohol, terms: [bebe, beber, bebido, bebida, bebidas, copas, tragos, consumiciones]}
- means: field=correction
  terms: [adenda, addendum, adendum, corrección, corrijo, rectificación, rectifico, fe de erratas, por error, erróne*, aclaración, nota aclaratoria]
# A degree of use.
- {means: affirm, terms: [leve, ligero, bajo, alto, moderado], needs: [<end>]}
- {means: field=start, terms: ["(fecha de|año de|) (inicio|comienzo)"]}
# Whether a criterion is met
- {means: affirm, terms: [cumple], needs: [<end>]}
# A sentence that retracts the one before it.
- {means: field=correction echo, terms: ["(esto|eso|) (es|era|fue) (incorrecto|un error)", registrado por error], needs: [<end>]}
- {means: field=other, terms: ["(otras|otros) (formas|tipos|productos) de"]}
- {means: cue=unknown, terms: ["no (valorable|evaluable|explorado|recogido|investigado|indagado)", "(imposible|no se puede|no fue posible) (valorar|evaluar|interrogar)", se ignora]}
- {means: field=other, terms: [meta, recomendación]}
- {means: field=last_use, terms: ["(último|última) (cigarrillo|cigarro|copa|bebida)"]}
