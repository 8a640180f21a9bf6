# Phrases for the demo's notes. Every person and place is invented.
# `smoking` and `alcohol` list current use, former use and a denial, in that order.
en:
  patients: [[Orla Vennick, F], [Desmond Achterberg, M], [Priya Halloran, F], [Tobias Marrowby, M]]
  opening: "{name} was seen by Dr. Quillfeather on {day:%m/%d/%Y}."
  template: "Patient: {name}\nCHIEF COMPLAINT\n{complaint}\nPAST MEDICAL HISTORY\n{history}\nFAMILY HISTORY\nFather: stroke\nSister: diabetes\nSOCIAL HISTORY\n{social}\nREVIEW OF SYSTEMS\nDizziness: no\nChest pain: no"
  handout: "PATIENT EDUCATION\nKnow your numbers\nThese raise a person's risk of stroke:\n- High blood pressure\n- Diabetes\n- Atrial fibrillation\n- Smoking\nIf you smoke, ask us about help to quit."
  work: [Works as a welder., Retired teacher., Wife is a nurse; the patient is a bus driver., Works as an accountant., Works as a cashier., Currently unemployed.]
  smoking: ["Smokes {rate} cigarettes a day for {years} years.", "Ex-smoker, {years} pack-years, quit {few} years ago.", Never smoked.]
  alcohol: ["Drinks {few} beers a week.", Stopped drinking alcohol years ago., Denies alcohol.]
  hypertension: Known hypertension.
  diabetes: Type 2 diabetes on metformin.
  atrial_fibrillation: Atrial fibrillation on apixaban.
  dyslipidemia: Hyperlipidaemia.
  heart_failure: Chronic heart failure.
  vascular_disease: Coronary artery disease.
  obesity: Obesity.
  copd: Moderate COPD.
  stroke: Acute ischaemic stroke, with 70% stenosis of the left internal carotid artery.
  other: [Knee pain after a fall., Cough for two weeks., Gout of the left foot., Low back pain.]
es:
  patients: [[Inés Valdecasas Orué, F], [Ramiro Olmedilla Sanz, M]]
  opening: "Paciente {name}, valorado en consulta el {day:%d/%m/%Y}."
  template: "Paciente: {name}\nMOTIVO DE CONSULTA\n{complaint}\nANTECEDENTES PERSONALES\n{history}\nANTECEDENTES FAMILIARES\nPadre: ictus\nHÁBITOS TÓXICOS\n{social}"
  handout: "INFORMACIÓN PARA EL PACIENTE\nAumentan el riesgo de ictus:\n- Hipertensión\n- Diabetes\n- Tabaquismo\nSi usted fuma, pida ayuda para dejarlo."
  work: [Trabaja como albañil., Maestra jubilada., Trabaja de camarero.]
  smoking: ["Fuma {rate} cigarrillos al día desde hace {years} años.", "Exfumador de {years} paquetes-año.", No fuma.]
  alcohol: ["Bebe {few} cervezas al día.", Exbebedor., No bebe alcohol.]
  hypertension: HTA en tratamiento.
  diabetes: Diabetes tipo 2.
  atrial_fibrillation: Fibrilación auricular anticoagulada.
  dyslipidemia: Dislipemia.
  heart_failure: Insuficiencia cardíaca crónica.
  vascular_disease: Cardiopatía isquémica.
  obesity: Obesidad.
  copd: EPOC moderada.
  stroke: Ingresa por un ictus isquémico agudo.
  other: [Dolor lumbar desde hace una semana., Tos desde hace unos días.]
pt:
  patients: [[Dalva Queiroga Pimentel, F], [Abílio Trancoso Reis, M]]
  opening: "Doente {name}, observado na consulta em {day:%d/%m/%Y}."
  template: "Doente: {name}\nMOTIVO DA CONSULTA\n{complaint}\nANTECEDENTES PESSOAIS\n{history}\nANTECEDENTES FAMILIARES\nPai: AVC\nHÁBITOS\n{social}"
  handout: "ORIENTAÇÕES AO PACIENTE\nAumentam o risco de AVC:\n- Hipertensão\n- Diabetes\n- Tabagismo\nSe você fuma, peça ajuda para parar."
  work: [Trabalha como pedreiro., Professora aposentada., Trabalha como motorista.]
  smoking: ["Fuma {rate} cigarros por dia há {years} anos.", Ex-tabagista., Nega tabagismo.]
  alcohol: ["Bebe {few} cervejas por dia.", Ex-etilista., Nega etilismo.]
  hypertension: Tem hipertensão arterial.
  diabetes: Diabetes tipo 2.
  atrial_fibrillation: Fibrilação atrial em uso de varfarina.
  dyslipidemia: Dislipidemia.
  heart_failure: Insuficiência cardíaca crônica.
  vascular_disease: Doença arterial coronariana.
  obesity: Obesidade.
  copd: DPOC moderada.
  stroke: Internado por AVC isquêmico agudo.
  other: [Dor no joelho há uma semana., Tosse há alguns dias.]
fr:
  patients: [[Maëlle Dutertrais, F], [Firmin Lacombelle, M]]
  opening: "Consultation du {day:%d/%m/%Y} pour {name}."
  template: "Patient : {name}\nMOTIF DE CONSULTATION\n{complaint}\nANTÉCÉDENTS MÉDICAUX\n{history}\nANTÉCÉDENTS FAMILIAUX\nPère : AVC\nMODE DE VIE\n{social}"
  handout: "CONSEILS AU PATIENT\nAugmentent le risque d'AVC :\n- Hypertension\n- Diabète\n- Tabagisme\nSi vous fumez, demandez de l'aide pour arrêter."
  work: [Travaille comme boulanger., Ancienne secrétaire., Il est plombier.]
  smoking: ["Fume {rate} cigarettes par jour depuis {years} ans.", "Tabagisme sevré, {years} PA.", Pas de tabac.]
  alcohol: ["Boit {few} verres de vin par jour.", Alcool sevré., Pas d'alcool.]
  hypertension: HTA traitée.
  diabetes: Diabète de type 2.
  atrial_fibrillation: Fibrillation atriale sous apixaban.
  dyslipidemia: Dyslipidémie.
  heart_failure: Insuffisance cardiaque chronique.
  vascular_disease: Cardiopathie ischémique.
  obesity: Obésité.
  copd: BPCO modérée.
  stroke: Hospitalisation pour un AVC ischémique aigu.
  other: [Douleur du genou depuis une semaine., Toux depuis quelques jours.]
ru:
  patients: [[Зырянцева Нина Олеговна, F], [Полуяхтов Глеб Ильич, M]]
  opening: "{name}, осмотр от {day:%d.%m.%Y}."
  template: "Пациент: {name}\nЖалобы:\n{complaint}\nПеренесенные заболевания:\n{history}\nНаследственность: у отца инсульт.\nВредные привычки:\n{social}"
  handout: "ПАМЯТКА ПАЦИЕНТУ\nРиск инсульта повышают:\n- Гипертония\n- Сахарный диабет\n- Курение\nЕсли вы курите, обратитесь за помощью."
  work: [Работает сварщиком., Работает бухгалтером., На пенсии.]
  smoking: ["Курит {rate} сигарет в день {years} лет.", "Бросил курить {few} года назад.", Не курит.]
  alcohol: [Алкоголь употребляет умеренно., Бросил пить алкоголь., Алкоголь отрицает.]
  hypertension: "Гипертоническая болезнь II стадии, риск 3."
  diabetes: Сахарный диабет 2 типа.
  atrial_fibrillation: "Фибрилляция предсердий, принимает варфарин."
  dyslipidemia: Дислипидемия.
  heart_failure: Хроническая сердечная недостаточность.
  vascular_disease: Ишемическая болезнь сердца.
  obesity: Ожирение.
  copd: ХОБЛ средней тяжести.
  stroke: "Острый ишемический инсульт, стеноз правой ВСА 60%."
  other: [Боль в колене., Кашель в течение недели.]
ko:
  patients: [[남궁서린, F], [탁윤재, M]]
  opening: "{name} 님, {day:%Y-%m-%d} 외래 내원함."
  template: "환자명: {name}\n[주호소]\n{complaint}\n[과거력]\n{history}\n[가족력]\n부: 뇌졸중\n[사회력]\n{social}"
  handout: "[환자 교육 자료]\n뇌졸중의 위험을 높이는 요인:\n- 고혈압\n- 당뇨병\n- 흡연\n담배를 피우신다면 금연 상담을 받으세요."
  work: [직업은 택시 기사., 전직 교사., 용접공으로 일함.]
  smoking: ["담배 하루 {rate}개비, {years}년 흡연.", "{few}년 전 금연.", 비흡연.]
  alcohol: ["소주 주 {few}회 1병.", "{few}년 전 금주.", 음주 안 함.]
  hypertension: HTN(+).
  diabetes: 당뇨병으로 약 복용 중.
  atrial_fibrillation: 심방세동으로 와파린 복용 중.
  dyslipidemia: 고지혈증 있음.
  heart_failure: 심부전 있음.
  vascular_disease: 협심증 있음.
  obesity: 비만 있음.
  copd: COPD 있음.
  stroke: 급성 뇌경색으로 입원함.
  other: [무릎 통증 호소함., 일주일 전부터 기침 있음.]
