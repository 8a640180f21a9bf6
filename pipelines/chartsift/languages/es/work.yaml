- means: work
  terms: [trabaj*, labora, laboraba, laboro, laborando, laboral*, sociolaboral, labores, ocupacion*, profesion*, oficio, empleo*, empleador*, empresa*, negocio,
    "(se dedica|se dedicaba|se dedico|se ha dedicado|dedicado|dedicada|dedicandose)", "(se desempeña|se desempeñaba|se desempeño|desempeña|desempeñaba)",
    ejerce, ejercia, ejercio, regenta, regentaba, "se gana la vida", puesto de, contrato, contratado, contratada, plantilla, "turno de", turnos, fabrica, taller,
    obrero*, operario*, operaria*, funcionari*, jefe, jefa, personal de, sector, ejercito, militar*, fuerzas armadas, veterano, voluntari*, chamba, laburo, changas,
    oposicion*, becari*, aprendiz, en practicas, mutua]
# Schooling and courses
- means: work
  terms: [escolaridad, escolar, escolares, colegio, escuela, instituto, universidad, facultad, academia, academic*,
    "estudios (primarios|secundarios|superiores|basicos|medios|universitarios|de)",
    "(sus|sin) estudios", "(dejo|abandono|termino|finalizo|retomo|completo|acabo) (los|) estudios", estudiar, "estudio (hasta|la carrera|un|una carrera)",
    "nivel (educativo|de estudios|de instruccion)",
    "(educacion|ensenanza) (primaria|secundaria|superior|basica|media|especial)", "(primaria|secundaria|preparatoria) (completa|incompleta|terminada|trunca)",
    ESO, EGB, BUP, COU, FP,
    ciclo formativo, "(modulo|grado) (medio|superior)", "(la|una|su) carrera", licenciatura,
    "(licenciado|licenciada|graduado|graduada|diplomado|diplomada|titulado|titulada) en", "se (graduo|licencio)",
    master, maestria, doctorado, posgrado, postgrado, selectividad, matriculad*, "se (matriculo|matricula)",
    "(repitio|repite|repetir|repetido) (curso|un curso|de curso)", cursaba estudios,
    "(curso|cursado) (estudios|hasta)", "(un|varios|algun|algunos) (curso|cursos) de", cursillo*,
    "(primer|segundo|tercer|cuarto|quinto|ultimo) (curso|semestre)", "(clases|asignaturas)", "(ir|va|iba|asistir) a clase", beca]
# Going back to a workplace
- means: work
  terms: [reincorpor*, reinsercion, readaptacion, "(a|en|de) su puesto",
    "(vuelta|regreso|retorno|volvio|vuelve|volver|regresa|regresar|acude|acudir) a (la|su) (oficina|obra|tienda|actividad|faena)",
    "(retomo|retoma|retomar|reanudo|reanuda|reanudar) (su|sus|la) (actividad|actividades|funciones|tareas)", oficina, teletrabaj*, cambio de puesto]
# Sport and pastimes
- means: work
  terms: [aficion*, hobby, hobbies, pasatiempo*, tiempo libre, ocio, deport*, "(practica|practicaba|practicante de|practicando)", juega, jugaba, jugando, jugador*,
    entrena, entrenaba, entrenamiento, gimnasio, atleta, atletismo, futbol*, baloncesto, basquet*, balonmano, tenis, tenista, padel, natacion, nadador*, ciclis*,
    corredor*, maraton*, senderis*, montañis*, escalad*, buce*, submarinis*, surf*, esqui, esquiador*, boxe*, rugby, beisbol*, voleibol, golf, yoga, pilates,
    culturis*,
    caza, cazador*, pesca, jardineria, bricolaje, huerto, "toca (el|la)", amateur, federado, federada]
- means: employment=employed
  terms: [empleado, empleada, asalariado, asalariada, por cuenta ajena, en activo, "(laboralmente|) (activo|activa) laboralmente", "laboralmente (activo|activa)",
    "(jornada|tiempo) (completa|completo|parcial)", media jornada, en relacion de dependencia]
- means: employment=self_employed
  terms: ["(trabajador|trabajadora|como) (autonomo|autonoma|independiente)", autonomo, por cuenta propia, cuentapropista, freelance, negocio propio,
    su propio negocio,
    monotributista]
- means: employment=unemployed
  terms: [desemplead*, desempleo, en paro, en el paro, cobra el paro, parado de larga duracion, "(esta|actualmente) (parado|parada)", cesante, desocupad*,
    "sin (trabajo|empleo|ocupacion|actividad laboral)", "no (trabaja|labora)", despedid*, despido, "(perdio|ha perdido) (el|su) (trabajo|empleo)",
    "(busca|buscando|busqueda de|demandante de) (trabajo|empleo)", ERTE]
- {means: employment=retired, terms: [jubil*, prejubil*, pensionista*, pensionad*, "(esta|actualmente|ya|militar|trabajador) (retirado|retirada)", pension]}
- {means: work, terms: [retirado, retirada de su]}
- means: employment=student
  terms: [estudiante*, estudia, estudiaba, estudiando, alumno, alumna, universitari*, escolarizad*, bachillerato, doctorando,
    "cursa (estudios|el|primero|segundo|tercero|cuarto)",
    cursando, "(va|asiste|acude) (al|a la) (colegio|instituto|escuela|universidad|liceo|secundaria|preparatoria)"]
- means: employment=sick_leave
  terms: ["baja (laboral|medica|por enfermedad|por maternidad|maternal)", de baja, "incapacidad (laboral|) (temporal|transitoria)",
    "licencia (medica|por enfermedad)",
    "(reposo|descanso) (laboral|medico)", "incapacidad (laboral|medica)", ILT, excedencia, incapacitado, incapacitada]
- means: employment=disabled
  terms: ["incapacidad (laboral|) (permanente|absoluta|total)", invalidez, minusvalia, "pension (de|por) (invalidez|incapacidad|discapacidad)",
    pension no contributiva,
    "(grado|certificado) de discapacidad", discapacidad reconocida, discapacitad*]
- means: employment=homemaker
  terms: ["(ama|amo|dueña) de casa", "(labores|tareas|oficios|quehaceres) (del hogar|domesticas|domesticos|de casa|de la casa)", sus labores,
    "(dedicada|dedicado|se dedica) al hogar", "ocupacion : hogar"]
- {means: employment=carer, terms: ["(cuidador|cuidadora) (principal|informal|de su|a tiempo completo)", "(cuida|al cuidado) (a|de) su"]}
- means: employment=homeless
  terms: ["sin (hogar|techo|domicilio fijo)", indigente, indigencia, situacion de calle, "habitante de (la|) calle", vive en la calle, vagabundo]
- means: employment=institutionalized
  terms: [preso, recluso, reclusa, encarcelad*, en prision, en la carcel, centro penitenciario, "(privado|privada) de (la|) libertad", institucionalizad*]
- means: ignore
  terms: ["trabajo (de parto|respiratorio|ventilatorio)", "diagnostico de trabajo", "(este|el presente|nuestro) trabajo", "se practica", "sistema nervioso autonomo",
    "hospital (clinico|general|) universitario", "de baja (intensidad|densidad|dosis|frecuencia|señal|estatura)",
    "en paro (cardiaco|cardiorrespiratorio|respiratorio)",
    "ocupacion (de|del) (seno|senos|espacio|celdillas|oido)", "(interrupcion|ingesta|baja) voluntaria", "alta voluntaria", practica clinica, "empleo de"]
