name: Spanish
standard_drink_grams: 10
day_first: true
head_first: true
verb_last: false
common_words: >
  el la los las de del en con por para que y se un una unos unas al sin no ni es su sus lo le les como mas desde hace hasta hacia tras
  pero muy ya hay fue fueron ha han habia estaba tiene tenia presenta presento refiere niega acude ingresa ingreso realiza realizo
  cuando donde aunque tambien ademas despues luego segun ahora hoy ayer anoche siempre nunca ningun ninguna ninguno otro otra otros otras
  anos dia dias semana semanas meses veces noche manana edad varon mujer hombre nino nina madre padre hijo hija hijos hermano hermana
  dolor fiebre cabeza pecho izquierdo izquierda derecho derecha bajo buen buena bien leve mayor mejoria cuadro enfermedad salud sangre
  antecedentes personales actual actualmente tratamiento tto exploracion evolucion analitica juicio seguimiento ambulatorio urgencias
  alergias conocidas conocido conocida negado negados niega fuma fumador fumadora exfumador exfumadora tabaquismo tabaquico cigarrillos
  paquete paquetes cajetilla bebedor enolismo enolico alcoholismo cerveza cervezas vino copas hipertension dislipemia ictus mareo mareos
  trabaja trabajo trabajador jubilado jubilada vive solo presion disnea
titles: dr dra dres dras sr sra sres srta dña dna prof profa lic lcdo lcda ing mtro mtra avda av sta sto vs aprox ej p.ej
abbreviations: >
  mat pat pte pac pcte cig cigs cigarr paq paqs pq cajet dx tto tt trat ap af app apnp ahf ant antec hab fig etc num nro tel tfno col dpto
  izq izda izdo izqda der dcho dcha bilat mg ml gr grs cc lt lts comp sem sems min seg hs hrs ud uds unid enf insuf cardiop art sd sdr sind
  cr cron neg pos ocas hosp serv expl ev dg diag ene feb mar abr jun jul ago sep sept oct nov dic ex fum tab
unfinished: >
  de del la el los las en con sin por para y e o u ni que un una unos unas al a su sus se niega refiere presenta desde hace hasta durante
  como entre sobre tras pero es fue era ha muy cada nunca
page_labels: página pág hoja
drops_subject: true
