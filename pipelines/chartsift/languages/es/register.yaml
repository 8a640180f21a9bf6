# Words that suggest a general statement (`cue=hypothetical`) or one about the patient (`affirm`). They decide nothing:
# they only change how far the model is trusted when it reads a condition as general or as a risk.
- means: cue=hypothetical
  terms: [usted, ud, tu, tus, nuestr*, puede, pueden, podria*, pueda, si, debe, deben, personas, pacientes, adultos, quienes, todos, mujeres, hombres, diabeticos, hipertensos, fumadores, poblacion,
    riesgo, riesgos, probabilidad*, tasa, raro, raros, rara, raras, raramente, excepcional*, infrecuente*, frecuente, frecuentes, suele, suelen, mayoria, muchos, muchas, de cada, posibles,
    complicacion*, "efecto* (adverso*|secundario*)", reacciones, muerte, exitus, contraindica*, precaucion*, advert*, advierte, alarma, alerta, consentimiento, entiendo, comprendo, explica*, informad*,
    causa, causas, causan, provoca, provocan, "se (asocia|asocian|relaciona|relacionan)", aumenta, aumentan, favorece*, reduce, reducen, previen*, preven*, proteg*, evit*, cribado, daña, dañan, significa, se llama, se define, definicion, ejemplo*, ej, incluye, incluyen,
    criterio*, referencia, rango*, umbral, categorias, clasificacion, leyenda, glosario, escala, puntos, punto, guia, guias, protocolo, exclusion, inclusion, ensayo*, plantilla, opciones, marque, seleccione,
    educa*, folleto*, material*, informacion, consejos, sabia, conozca, "(que|por que) es", acuda, llame, consulte, avis*, controle, vigile, mantenga, tome, si precisa, a demanda,
    centro, instituto, programa, seccion, asociacion, fundacion, taller*, mundial, www, internet,
    abreviatura*, siglas, estandar, instrucciones, recordatorio, derecho a, finalidad,
    "factores de riesgo (de|del|para|modificables)", "o (mas|superior)", "se (calcula|calculan|mide|han descrito)"]
- means: affirm
  terms: [paciente, varon, conocid*, diagnosticad*, ingres*, presenta, presento, acude, remitid*, sufrio, desde, hace, estable, antecedente*,
    "(este|esta) paciente", "factores de riesgo (cardiovascular|cardiovasculares|vascular)"]
# Neutral phrases that contain one of those words.
- {means: filler, terms: [factores de riesgo, centro de salud]}
# Words that presuppose the condition after them.
- means: owner
  terms: [debido a, por, r/c, "secundari(o|a) a", "(un|) nuevo", recurrencia de, "(ictus|acv) en", refiere, secuelas de, "(paciente|varon|mujer) con", riesgos personalizados]
# A letter may state the diagnosis to the patient.
- {means: owner affirm, terms: ["(ha|usted ha) (estado ingresad*|sido diagnosticad*|ingresado|sufrido|tenido)", "(le|se le) (hemos|ha) (diagnosticado|detectado)", su diagnostico], unless: [si, alguna vez], within: 3}
# A risk of falls is assessed for one patient.
- {means: affirm, terms: ["riesgo de (caida|caidas)"]}
- {means: cue=hypothetical, terms: [principales]}
# A copula with an indefinite article suggests a definition, unless its subject is the patient.
- {means: cue=hypothetical, terms: ["es (un|una)"]}
- {means: filler, terms: ["paciente es (un|una)"]}
# The bound of a reference range.
- {means: link=range, needs: [<number>], within: 2, terms: ["o (mas|superior|mayor)", "(menor|mayor|menos|mas) de", "(inferior|superior) a"]}
- {means: cue=hypothetical, terms: [fax, vigilar, p ej, por cada, por mil]}
- {means: cue=hypothetical, terms: [charla, reportaje, articulo, voluntari*, ensena*, "(signos|sintomas) de alarma"]}
- {means: affirm, terms: [hoy, "(este|esta) (semana|mes|ano|invierno|ingreso)", "(bien|mal) controlad*", "(buen|mal) control", sin cambios, ha empeorado, ha mejorado, "con objetivo"]}
# Several grades in one passage are a scale.
- {means: link=range, terms: ["(asa|cad rads|killip) (i|ii|iii|iv|1|2|3|4)"]}
- {means: affirm, terms: [riesgos personalizados]}
