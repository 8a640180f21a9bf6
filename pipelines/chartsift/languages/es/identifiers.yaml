regions: ES, MX, AR, CO, CL, PE
months: [enero ene, febrero feb, marzo mar, abril abr, mayo may, junio jun, julio jul, agosto ago, septiembre setiembre sep sept, octubre oct, noviembre nov, diciembre dic]
titles: dr, dra, dres, sr, sra, srta, dña, don, doña, doctor, doctora, prof, lic, fdo
name_labels: nombre, apellido, apellidos, paciente, médico, médica, firmado, firmado por, validado por, fdo., remitido por, responsable clínico, acompañante, enfermera, tutor
name_particles: de, del, la, las, los, y, i, san, da, van, von, der, den
id_labels: >
  nhc, nass, nuss, nss, cip, cipa, tis, dni, nie, nif, curp, rfc, rut, cuil, cédula, c.c., pasaporte, historia clínica,
  hc, episodio, expediente, ncol, nºcol, n.º col, col., colegiado, colegiada, matrícula, póliza, afiliación, afiliado,
  tarjeta sanitaria, seguridad social, folio, serie, cuenta, placa, placas, patente, turismo, vehículo, run, cuit, dui,
  ine, imss, sip, nuhsa, ficha, carné, carnet, legajo, siniestro, petición, muestra n, céd, m.p., m.n., documento, iban
contact_labels: >
  tel, tfno, tlf, tlfno, telf, teléfono, móvil, celular, cel, fax, ext, extensión, busca, whatsapp, wasap, fono, anexo
postcode_labels: cp, c.p., código postal, apartado, apartado de correos
address_labels: domicilio, dirección postal, localidad, provincia, municipio, población, ciudad
streets: >
  c/, calle, avda, avenida, av, paseo, plaza, pza, carretera, ctra, carrer, camino, rambla, ronda, travesía,
  urbanización, pasaje, glorieta, bulevar, colonia, jr., jirón, calzada, callejón, cra, vereda, caserío, reparto, urb,
  fraccionamiento, prolongación, polígono industrial, rúa
organizations: hospital, clínica, complejo hospitalario, centro de salud, centro médico, sanatorio, fundación, instituto, universidad, residencia, mutua, policlínica
years_old: años, anos, a.
age_labels: >
  edad, murió a los, falleció a los, fallecido a los, fallecida a los, vivió hasta los, cumple, cumplió, cumplirá
date_links: de, del, del año, de los
eponyms: >
  parkinson, alzheimer, crohn, hodgkin, graves, basedow, addison, cushing, wilson, barrett, raynaud, sjogren, murphy,
  blumberg, romberg, babinski, glasgow, gleason, barthel, rankin, douglas, willis, bowman, down, paget, kaposi, whipple,
  wernicke, fagerstrom, child, pugh, killip, bruce, hamilton, beck, norton, karnofsky, lasègue, hartmann, colles,
  philadelphia, guedel, hashimoto, huntington, marfan, virchow
eponym_heads: >
  enfermedad, síndrome, signo, test, prueba, escala, índice, criterios, sonda, catéter, maniobra, técnica, linfoma,
  saco, polígono, cápsula, tipo, protocolo, collarín, cánula, fractura, tiroiditis, fenómeno
numerals: >
  cero=0, uno=1, una=1, un=1, dos=2, tres=3, cuatro=4, cinco=5, seis=6, siete=7, ocho=8, nueve=9, diez=10, once=11,
  doce=12, trece=13, catorce=14, quince=15, dieciséis=16, diecisiete=17, dieciocho=18, diecinueve=19, veinte=20,
  veinti=20, treinta=30, cuarenta=40, cincuenta=50, sesenta=60, setenta=70, ochenta=80, noventa=90, cien=100,
  ciento=100, doscientos=200, trescientos=300, cuatrocientos=400, quinientos=500, seiscientos=600, setecientos=700,
  ochocientos=800, novecientos=900, y
birth_labels: nacido, nacida, nació, nacimiento, nac., f.n., n.
weekdays: lunes, martes, miércoles, jueves, viernes, sábado, domingo, lun, mié, jue, vie
month_parts: principios de, primeros de, mediados de, finales de, fines de
date_prepositions: el, del, día, fecha, desde, hasta
dwellings: >
  piso, puerta, portal, escalera, esc, bloque, apto, apartamento, dpto, depto, departamento, int, interior, casa, torre,
  lote, manzana, mz, núm, a la altura del
company_suffixes: s.a. de c.v., s.l.u., s.l., s.a.s., s.a.c., s.a., s.r.l., ltda, salud
employers: >
  mercadona, carrefour, lidl, alcampo, eroski, el corte inglés, zara, inditex, ikea, amazon, glovo, uber, cabify, rappi,
  didi, seur, mrw, dhl, correos, renfe, adif, iberia, avianca, aeroméxico, latam, alsa, emt, seat, ford, renault,
  nissan, volkswagen, telefónica, movistar, telmex, iberdrola, endesa, repsol, pemex, ypf, ecopetrol, codelco, cfe,
  hunosa, navantia, arcelor, bbva, caixabank, bimbo, oxxo, walmart, coppel, falabella, mcdonald's, burger king,
  telepizza, prosegur, coca-cola
job_words: de, del, y, en, jefe, jefa, auxiliar, ayudante, encargado, encargada, oficial, nocturno, nocturna, general
kept: >
  foley, holter, doppler, apgar, valsalva, servicio, unidad, departamento, sección, varón, mujer, hombre, paciente,
  masculino, femenino, urgencias, correo, email, calle, avenida, teléfono, méxico, argentina, colombia, chile, perú,
  ecuador, bolivia, venezuela, marruecos, rumanía, francia, portugal, alemania, china, senegal, sexo, edad, fecha,
  número, historia, informe, resumen, diagnóstico, diagnósticos, firma, firmado, nombre, apellido, apellidos, domicilio,
  dirección, nacimiento, ingreso, antecedentes, alergias, tratamiento, evolución, exploración, anamnesis, motivo,
  consulta, medicación, resultados, conclusión, conclusiones, observaciones, recomendaciones, episodio, expediente,
  habitación, datos, pruebas, complementarias, pronóstico, procedimiento, hallazgos, analítica, lunes, martes,
  miércoles, jueves, viernes, madre, padre, hermana, hermano, hija, hijo, esposa, esposo, cónyuge, abuela, abuelo,
  suegra, suegro, hermanos, hijos, madrastra, padrastro, cardiología, neurología, oncología, radiología, dermatología,
  urología, nefrología, gastroenterología, endocrinología, hematología, reumatología, neumología, psiquiatría,
  pediatría, obstetricia, ginecología, oftalmología, otorrinolaringología, traumatología, neurocirugía, cirugía,
  anestesiología, geriatría, fisioterapia, rehabilitación, microbiología, neonatología, alergología, radiodiagnóstico,
  enfermería, hospitalización, quirófano, triaje, médico, enfermera, enfermero, residente, adjunto, adjunta,
  facultativo, cirujano, cirujana, matrona, fisioterapeuta, anestesista, cardiólogo, radiólogo, pediatra, especialista,
  auxiliar, epoc, hta, dlp, icc, erc, irc, acv, tvp, tep, itu, ecg, eeg, rmn, tac, pcr, vsg, inr, tsh, fevi, imc, vih,
  vhc, vhb, uci, nhc, dni, aines, scacest, scasest, rcp, hba1c, ldl, hdl, hola, saludos, gracias, yo, atentamente,
  estimado, estimada, pte, redón
ordinary_words: >
  dolor, cabeza, cuello, espalda, pecho, mano, manos, pie, pies, pierna, piernas, brazo, brazos, rodilla, cadera,
  hombro, codo, muñeca, tobillo, dedo, dedos, muslo, talón, ingle, costilla, columna, corazón, pulmón, hígado, riñón,
  vejiga, piel, hueso, ojo, ojos, oído, nariz, garganta, boca, diente, lengua, cara, cerebro, nervio, vena, sangre,
  orina, heces, fiebre, tos, picor, herida, úlcera, quemadura, golpe, caída, mareo, mareos, desmayo, vómitos, náuseas,
  diarrea, estreñimiento, sudor, cansancio, debilidad, hormigueo, calambre, bulto, hinchado, hinchada, hinchazón,
  sangrado, ahogo, flemas, sueño, ánimo, apetito, peso, ileso, ilesa, tranquilo, tranquila, inquieto, inquieta, alta,
  baja, cura, curas, grapas, puntos, sonda, pañal, vendaje, yeso, muletas, andador, quitar, poner, llama, llamar, avisa,
  acude, sufre, refiere, turno, turnos, cita, citas, receta, desayuno, comida, merienda, cena, mañana, tarde, noche,
  hoy, ayer, moto, coche, camión, ambulancia, atropello, atrapamiento, barrio, distrito, comuna, idioma, óptimo,
  forense, paliativos, colitis, ulcerosa, sintrom, acenocumarol, warfarina, apixabán, rivaroxabán, dabigatrán, edoxabán,
  heparina, clexane, adiro, clopidogrel, enalapril, ramipril, losartán, valsartán, amlodipino, bisoprolol, atenolol,
  carvedilol, amiodarona, digoxina, furosemida, seguril, atorvastatina, simvastatina, metformina, insulina, vareniclina,
  bupropión, disulfiram, antabus, nolotil, omeprazol, raynaud, dupuytren, sjögren, takotsubo, mallampati, eliquis,
  xarelto, pradaxa, plavix, chantix, champix, ozempic
areas: >
  afganistán, albania, alemania, angola, arabia saudí, arabia saudita, argelia, australia, austria, azerbaiyán,
  bangladés, bélgica, bielorrusia, bolivia, bosnia, brasil, bulgaria, burkina faso, cabo verde, camboya, camerún,
  canadá, chile, china, chipre, colombia, congo, corea del norte, corea del sur, costa de marfil, costa rica, croacia,
  cuba, dinamarca, ecuador, egipto, el salvador, emiratos árabes unidos, eritrea, escocia, eslovaquia, eslovenia,
  españa, estados unidos, estonia, etiopía, filipinas, finlandia, francia, gabón, gambia, ghana, guatemala, guinea,
  guinea-bisáu, guinea ecuatorial, haití, honduras, hungría, india, indonesia, inglaterra, irak, irán, irlanda,
  islandia, italia, japón, kazajistán, letonia, liberia, libia, lituania, madagascar, malasia, marruecos, mauritania,
  méxico, moldavia, mongolia, mozambique, namibia, nepal, nicaragua, níger, nigeria, noruega, nueva zelanda,
  países bajos, pakistán, paraguay, perú, polonia, portugal, reino unido, república checa, república dominicana,
  ruanda, rumanía, rusia, senegal, serbia, sierra leona, siria, somalia, sri lanka, sudáfrica, sudán, suecia, suiza,
  tailandia, taiwán, tanzania, turquía, ucrania, uganda, uruguay, uzbekistán, venezuela, vietnam, yemen, zambia,
  zimbabue, argentina
note_types: >
  nota, notas, informe, interconsulta, teleconsulta, evolucion, evolutivo, epicrisis, anamnesis, historia, clinica,
  clinico, medica, medico, medicina, interna, externa, alta, ingreso, egreso, traslado, resumen, hoja, parte, protocolo,
  registro, carta, solicitud, certificado, consentimiento, receta, valoracion, revision, seguimiento, visita, control,
  derivacion, referencia, contrarreferencia, triaje, urgencias, hospital de dia, hospitalizacion, pase de guardia,
  enfermeria, trabajo social, salud mental, atencion primaria, cuidados, quirurgic*, cirugia, operatori*, preoperatori*,
  postoperatori*, anestes*, preanestes*, anatomia, patolog*, ecocardio*, ecografia, digestivo, farmacia, fisioterap*,
  geriatr*, ginecolog*, neumolog*, nefrolog*, nutricion, oftalmolog*, otorrino*, paliativ*, pediatr*, psicolog*,
  psiquiatr*, reumatolog*, traumatolog*, llamada, telefonic*, unidad, parto, puerperio, biopsia, dialisis, hemodialisis,
  vacunacion, alergolog*, *ología, *ológico, *ológica, *ografía, *ograma, *scopia, *ectomía, *otomía, *plastia,
  *terapia, *ometría, *iatría, *cción, *ativo, *ativa, *atorio, *atoria, pase de visita, pase, curso,
  consentimiento informado, informado, primera, sucesiva, prenatal, comité, tumores, exitus, cura, curas, voluntaria,
  cuidado, intensivos, plan de cuidados, continuidad, domiciliaria, laboral, lesiones, baja, adenda, prueba, pruebas,
  laboratorio, imagen, resonancia, ictus, dolor, cardio*, vascular, general, inicial, diaria, turno, reporte, orden,
  ordenes, resultado, sesion, familia, matrona, neonatal, anticoag*, diabetes, banco de sangre, hospitalari*, quirofano,
  puncion, lumbar, constantes, balance, heridas, esfuerzo, cribado, sueño, memoria, obesidad, rodilla, cadera, columna,
  retina, cateter*, transfusion*, trasplante, guardia medica, ambulatori*, urgente, preferente, programad*,
  telemedicina, adultos, infantil, *ización, *itación, *imación, *uación, *ulación, *atación, *ltación, tratamiento,
  procedimiento, fallecimiento, reconocimiento, sala de, de mama, de planta, observación, exploración, medicación
