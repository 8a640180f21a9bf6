# Headings that open a section. A term must be the whole label, apart from fillers, numbers and parentheses.
- means: section=family
  terms: ["(antecedentes|antec|ant|historia|historial|anamnesis) (clinica|medico|medica|medicos|patologicos|morbidos|) (familiar|familiares|fam|hereditarios|heredo familiares|de la familia)",
    "arbol (familiar|genealogico)", genograma, familiograma, familia, "(familiares|parientes) (de primer grado|directos|)", "enfermedades (familiares|hereditarias|en la familia)", "rama (materna|paterna)"]
- means: section=history
  terms: ["(antecedentes|antec|ant|historia|historial) (personal|personales|medico|medica|medicos|clinico|patologicos|morbidos|quirurgicos|medico quirurgicos|cardiologicos|cardiovasculares|neurologicos|del paciente) (patologicos|previa|previos|pasada|)",
    "(antecedentes|otros antecedentes) (de interes|relevantes|de importancia)", otros antecedentes, anamnesis remota, personales, "(lista|listado) de (problemas|episodios) (activos|)", "(problemas|episodios|enfermedades|patologias|condiciones) (activos|activas|cronicos|cronicas|de salud|del paciente|resueltos|concomitantes|asociadas|medicas|conocidas)",
    problemas, comorbilidad, "(intervenciones|cirugias) (quirurgicas|previas)", AM]
- means: section=social
  terms: ["(historia|historial|anamnesis|valoracion|situacion|datos) (social|sociales|sociofamiliar|psicosocial|ocupacional|laboral|basal)", "(antecedentes|habitos) (psicosociales|ocupacionales|sociolaborales|personales no patologicos|no patologicos)", "habitos (y estilo de vida|y costumbres|de salud)", consumo de sustancias, toxicomanias]
- means: section=assessment
  terms: ["(diagnostico|diagnosticos|dx|dg) (principal|principales|secundario|secundarios|final|finales|definitivo|clinico|medico|activos|asociados|de ingreso|de egreso|de alta|al alta|al ingreso|preoperatorio|postoperatorio|de hoy)", "(otros|sus) diagnosticos (de hoy|)",
    "(impresion|orientacion|valoracion|conclusion) (clinica|diagnostica)", conclusion, conclusiones, "(analisis|evaluacion|valoracion|impresion) y plan", en suma, apreciacion, "resumen diagnostico"]
- means: section=advice
  terms: ["plan (de|) (tratamiento|actuacion|alta|trabajo|seguimiento|accion)", "(recomendaciones|indicaciones|instrucciones|consejos|cuidados) (generales|al alta|de alta|de egreso|en casa|en el domicilio|para el paciente|de enfermeria)", "educacion (al paciente|para la salud)", "que (puede|debe) hacer", "(informacion|hoja informativa) para (el paciente|pacientes)"]
- means: section=negated
  terms: ["(antecedentes|sintomas|diagnosticos|datos) (negados|negativos|descartados)", negados, descartados, "negativos (pertinentes|relevantes)",
    ausentes, no presentes, "(comorbilidades|factores|factores de riesgo) ausentes"]
- means: section=possible
  terms: ["(diagnostico|diagnosticos) (de sospecha|a descartar|posibles|presuntivos)", "hipotesis (diagnostica|diagnosticas)", a descartar, en estudio]
- means: section=skipped
  terms: ["posibles (efectos secundarios|efectos adversos|complicaciones|reacciones adversas)", "(complicaciones|reacciones adversas) posibles", "riesgos (tipicos|frecuentes|generales|poco frecuentes|del procedimiento|de la intervencion)", "(sintomas|senales|signos) de (alarma|alerta) (del ictus|de ictus|de acv|)",
    "cuando (acudir a urgencias|consultar|llamar al medico)", "(valores|rangos) de referencia"]
- means: section=other
  terms: ["historia de la enfermedad actual", anamnesis proxima, "motivo de (derivacion|interconsulta|remision|hospitalizacion|la consulta|la visita|solicitud)", "(revision|interrogatorio|anamnesis) por (sistemas|aparatos|aparatos y sistemas)", "(exploracion|examen) (neurologica|neurologico|general|clinico)", "(signos|constantes) vitales",
    "(examenes|estudios|exploraciones) (complementarios|complementarias|auxiliares)", "evolucion (clinica|y comentarios|y curso clinico)", curso clinico, "(tratamiento|medicacion) (habitual|actual|al alta|previo|domiciliario|cronica)", hallazgos, "(datos|informacion) (clinicos|clinica)", adenda,
    "(medicina|medico) (familiar|de familia)", "(planificacion|apoyo|reunion) familiar"]
- {means: filler, terms: [de interes, relevantes, de importancia, otros, principales, continuacion, del paciente]}
# The status of an entry in a problem list or of a whole list, and the labels of such a field.
- {means: cue=negated, terms: [descartad*, excluid*, anulad*, refutad*, "(registrado|registrada|codificado|) por error", erróne*, "no confirmad*"]}
- {means: cue=possible, terms: [sospecha, provisional, presuntivo, a descartar, en estudio, probable, posible]}
- {means: cue=negated, terms: ["no (hallad*|encontrad*|presente*)", negad*, "(todos|todas) negativ*", "(responde|respondio|contesta|marca) (\"|'|«|) no"]}
- {means: cue=possible, terms: ["(no|sin) descarta*"]}
- {means: field=status, terms: [estado, situación, confirmación, verificación, certeza]}
# The end of a lower bound in a reference range.
- {means: link=range, terms: ["(o|y) (mas|superior|mayor)"]}
- {means: section=possible, terms: [dd, ddx, d/d]}
# Criteria, scales and titles, which describe no patient.
- means: section=skipped
  terms: ["contraindicaciones (absolutas|relativas)", abreviaturas, glosario, leyenda, "(folletos|material|materiales|documentacion|hojas) (entregad*|facilitad*)", "(rango|rangos) (terapeutic*|objetivo)",
    "criterios (diagnosticos|de gradacion|de clasificacion|ada|nascet) (empleados|utilizados|)", "(clasificacion|gradacion|categorias) (de la estenosis|del imc|de imc)", "grupos (de riesgo|prioritarios)"]
# A quoted record, and the clauses that retract its entry.
- means: field=record
  terms: ["(historia|historial) (clinica|clinico|)", informe*, registro*, expediente, ficha, derivacion, "(lista|listado) de problemas", consta, constan, figura, figuran, menciona*, recoge*, aparece*]
- means: echo
  terms: ["(nunca|jamas|no) (la|lo|las|los) (ha|habia|) (tenido|padecido|sufrido|presentado|tuvo|padecio|sufrio|tiene|padece) (nunca|)", "(la|lo) niega", "niega (haberla|haberlo) (tenido|padecido|sufrido) (nunca|)", "niega (este|ese|dicho|tal) (diagnostico|antecedente)",
    "(lo que|lo cual|que|esto|dato que) (es|era) (incorrecto|erroneo|falso|un error)", "(lo que|lo cual|que|esto) no es (correcto|cierto)"]
  needs: [<end>]
# The name of a table's column of relatives, and the words of a handout's title.
- {means: field=kinship, terms: [parentesco, relacion, vinculo, familiar, quien]}
- means: field=handout
  terms: ["(todo|informacion|datos|) (sobre|acerca de) (su|)", "(entendiendo|entender|entienda|comprender|comprendiendo|conozca|conocer) (su|)", "que (es|son)", "lo que (debe|necesita) saber (sobre|de)", "guia (de|sobre)"]
# A denial of one of these, in the comment on a problem, does not deny the problem.
- means: field=symptom
  terms: [angina, angor, dolor, palpitaciones, edema, edemas, disnea, ortopnea, congestion, claudicacion, deficit, secuelas, hipoglucemia*, neuropatia, retinopatia, sangrado*, mialgias, cefalea, complicaciones, descompensacion*, recurrencia*, recidiva*, cambios]
