# Cases for the rules that read conditions. Each is a language, a text and what is expected of the patient.

# The factors that are present.
answers:
  - [en, "CV: (+) hypertension, CAD (-) CHF, dysrhythmias", "hypertension vascular_disease"]
  - [en, "Diabetes Y / N   Hypertension Y / N   Stroke Y / N", ""]
  - [en, "HTN/DM/HLD (-/-/+)", "dyslipidemia"]
  - [en, "Atrial fibrillation\nNot detected\nHTN: yes, DM no", "hypertension"]
  - [en, "Diabetes\nNo\nHypertension\nYes\nStroke or TIA\nUnknown", "hypertension"]
  - [en, "Diabetes\nNo allergies\nObesity\nNo known cause of falls", "diabetes obesity"]
  - [en, "Have you been told you have high cholesterol?\nYes, on tablets\nDo you have diabetes?\nNo", "dyslipidemia"]
  - [en, "Has a parent had a stroke?\nYes", ""]
  - [en, "Any diabetes?\nYes, my father", ""]
  - [en, "Stroke or TIA?\nYes, a TIA in 2020", "tia"]
  - [en, "Q: Do you get dizzy?\nA: Yes\nQ: Any angina?\nA: No", "dizziness"]
  - [en, "{\"heart_failure\": false, \"atrial_fibrillation\": true}", "atrial_fibrillation"]
  - [en, "Diabetes controlled: No\nStroke prevention: yes", "diabetes"]
  - [en, "OBX|6|CWE|^History of hypertension||No\nAngina ........ N\nVertigo ...... never\nObesity -> yes", "obesity"]
  - [en, "Arrhythmia: atrial fibrillation", "atrial_fibrillation"]
  - [pt, "Diabetes\nNão\nAVC\nSim", "stroke"]
  - [en, "CHRONIC CARE: HTN YES / DIABETES NO / ASTHMA YES", "hypertension"]
  - [en, "Atrial fibrillation or other dysrhythmias: 0. No\nStroke or TIA: 0\nAngina: 1. Yes", "vascular_disease"]
  - [en, "Does the member have ASCVD?  ● Yes ○ No", "vascular_disease"]
  - [en, "Tobacco\tQuit\tstay quit\nDiabetes\tNo\tn/a\nObesity\tYes\tdiet", "obesity"]
  - [fr, "Fibrillation atriale : 0 épisode\nPrésents : HTA\nAbsents : diabète, dyslipidémie\nObésité", "hypertension obesity"]
  - [es, "¿Tiene diabetes?\n> Sí, tipo 2\n¿Hipertensión?\n> No", "diabetes"]
  - [fr, "Diabète\n\nNon\n\nAVC antérieur\n\nOui", "stroke"]
  - [pt, "Fibrilação atrial (s/n): s\nDislipidemia (s/n): n", "atrial_fibrillation"]
  - [ru, "Вопрос: Был ли у Вас инфаркт миокарда?\nОтвет: да\nВопрос: Есть ли диабет?\nОтвет: нет", "vascular_disease"]
  - [ko, "고혈압\n있음\n당뇨병\n없음", "hypertension"]

tables:
  - [en, "Glucose 104 (diabetes: 126+). Cholesterol 182 (high cholesterol >240). HTN >10 years.", "hypertension"]
  - [en, "Yes  No\n[x]  [ ]  Hypertension\n[ ]  [x]  Diabetes", "hypertension"]
  - [en, "Condition | Self | Mother | Father\nDiabetes | | X |\nHypertension | X | X |\nStroke | | | 70", "hypertension"]
  - [en, "Condition      Patient   Donor\nDiabetes       Type 1    No\nHypertension   No        Yes", "diabetes"]
  - [en, "               Mother   Father   You\nDiabetes       X\nObesity                          X", "obesity"]
  - [en, "Condition\tYes\tNo\nDiabetes\t\tX\nAngina\tX\t", "vascular_disease"]
  - [en, "Problem\tOnset\tChronic\nVertigo\t2020\tN\nDiabetes\t2011\tY", "dizziness diabetes"]
  - [en, "Criterion | Points | Patient\nHeart failure | 1 | 0\nHypertension | 1 | 1\nDiabetes | 1 | 0", "hypertension"]
  - [en, "RCRI: history of heart failure (0), diabetes on insulin (0), ischemic heart disease (1)", "vascular_disease"]
  - [en, "Stroke, NIHSS: 0", "stroke"]
  - [en, "She had a TIA in 2019.\nStroke/TIA: 2\nDiabetes: 0", "tia"]
  - [es, "Condición      Yo     Familiar\nPresión alta   Sí     No\nDiabetes       No     Sí", "hypertension"]
  - [ru, "Фактор | Баллы\nХСН | 0\nАртериальная гипертензия | 1", "hypertension"]

sections:
  - [ru, "Факторы риска инсульта: гипертония", "hypertension"]
  - [es, "Los factores de riesgo son la diabetes y la obesidad.", ""]
  - [en, "Risk factors that can be changed:\n• Hypertension\n• Diabetes", ""]
  - [en, "Her risk factors for stroke include:\n• Hypertension", "hypertension"]
  - [en, "Has a parent had any of these?\nStroke: yes\nDiabetes: yes\nWhat do you have?\nObesity: yes", "obesity"]
  - [en, "Pertinent Negatives:\nDiagnosis Date Noted\n• Stroke 03/04/2021\n• Type 2 diabetes 03/04/2021", ""]
  - [en, "Family History\nMother  Stroke\nProblems\nHypertensive disorder", "hypertension"]
  - [en, "Family history\nMother:\n- Stroke\nPatient:\n- Obesity", "obesity"]
  - [en, "Family Medicine\nHypertension", "hypertension"]
  - [en, "CHIEF COMPLAINT knee pain for two years PAST MEDICAL HISTORY hypertension GERD FAMILY HISTORY diabetes stroke", "hypertension"]
  - [es, "Antecedentes familiares\n- Ictus\nProblemas activos\n- Dislipemia\nNegados\n- Diabetes", "dyslipidemia"]
  - [fr, "Enquête familiale\n- AVC\nPathologies en cours\n- HTA", "hypertension"]
  - [pt, "Heredograma\n- AVC\nProblemas ativos\n- Obesidade", "obesity"]
  - [ru, "Родословная\n- инсульт\nСобственные заболевания\n- ожирение", "obesity"]
  - [ko, "가족 질환력\n- 뇌졸중\n문제 목록\n- 비만", "obesity"]

wrapped:
  - [en, "He is a plumber, who had a transient ischaemic\nattack last week. There is no heart\nfailure.", "tia"]
  - [en, "Hello,\n> He is a solicitor with new atrial\n> fibrillation. He is not\n> diabetic or hypertensive.", "atrial_fibrillation"]
  - [pt, "É ACOMPANHADO POR INSUFICIÊNCIA\nCARDÍACA E POR DISLIPI-\nDEMIA. NÃO TEM DOENÇA\nCORONARIANA. BEBE POUCO.", "heart_failure dyslipidemia"]
  - [ko, "3주 전 일과성 허혈\n발작이 있었습니다. 고혈\n압으로 치료 중입니다. 심부\n전은 없습니다.", "tia hypertension"]

corrections:
  - [en, "PMH: AF, hypertension.\n\nADDENDUM: AF was entered in error.", "hypertension"]
  - [en, "Has diabetes.\nCorrection: the diabetes is her mother's; she does not have diabetes.", ""]
  - [en, "Presents with dizziness.\nAddendum: no dizziness now.", "dizziness"]
  - [en, "Had a stroke in 2010. MRI today shows no stroke.", "stroke"]
  - [es, "AP: HTA, DM2.\nAdenda: la DM2 figura por error.", "hypertension"]
  - [fr, "ATCD : HTA, diabète.\nRectificatif : pas de diabète.", "hypertension"]
  - [pt, "AP: HAS, AVC.\nAdendo: AVC registrado por engano.", "hypertension"]
  - [ru, "Диагноз: ГБ, ХСН.\nДополнение: ХСН указана ошибочно.", "hypertension"]
  - [ko, "과거력: 고혈압, 당뇨\n정정: 당뇨는 잘못 입력됨", "hypertension"]

# The percentage, side and vessel of each stenosis.
stenosis_sites:
  - [en, "Angiogram revealed 90%RICA and 50%LICA stenosis.", "90 right internal_carotid, 50 left internal_carotid"]
  - [en, "20% to 30% stenosis of the right ICA and 50% to 70% stenosis of the left ICA.", "25 right internal_carotid, 60 left internal_carotid"]
  - [en, "ICA stenosis: right 70%, left 40%.", "70 right internal_carotid, 40 left internal_carotid"]
  - [en, "Stenosis of both internal carotids, 70% on the right and 50% on the left.", "bilateral internal_carotid, 70 right internal_carotid, 50 left internal_carotid"]
  - [en, "Right ICA stenosis 70%, left ICA: soft plaque, 40% stenosis.", "70 right internal_carotid, 40 left internal_carotid"]
  - [en, "Left MCA stroke on a background of right ICA stenosis of 80 percent.", "80 right internal_carotid"]
  - [en, "Left hemiparesis with carotid stenosis, EF 35%.", "carotid"]
  - [en, "Right internal carotid artery\n  PSV: 260 cm/s\n  EDV: 90 cm/s\n  Stenosis: 70-79%", "74.5 right internal_carotid"]
  - [en, "LEFT\nCCA: patent\nICA: 60% stenosis", "60 left internal_carotid"]
  - [en, "There is plaque in the left vertebral artery. It causes a narrowing of about 50%.", "50 left vertebral"]
  - [en, "Stenosis of the right renal artery.\nDegree: 75%", "75 right renal"]
  - [en, "Vessel | PSV | Stenosis\nRight ICA | 160 | 55%\nLeft CCA | 80 | none\nLeft ICA | 340 | 80%", "55 right internal_carotid, 80 left internal_carotid"]
  - [en, "Right ICA: calcified plaque, PSV 250.\nLeft ICA: normal.\nImpression: 70% stenosis on the right.", "70 right internal_carotid"]
  - [en, "The carotid bulbs are normal, with 0% stenosis.", ""]
  - [en, "The carotids are patent. Moderate stenosis at C5-6.", ""]
  - [en, "The stenosis was dilated to 15 mm.", ""]
  - [es, "Estenosis de entre el 50 y el 69% en carótida interna derecha.", "59.5 right internal_carotid"]
  - [es, "Eje izquierdo: placa en el origen de la ACI que condiciona estenosis del 70%.", "70 left internal_carotid"]
  - [es, "DA: lesión del 90% proximal.", "90 coronary"]
  - [fr, "Carotide interne\nÀ droite : sténose bulbaire évaluée à 60 % NASCET.", "60 right internal_carotid"]
  - [fr, "Sténose de la carotide interne gauche estimée de 70 à 80 %, et de la droite à 40 %.", "75 left internal_carotid, 40 right internal_carotid"]
  - [pt, "Carótida interna esquerda: placa mista, determinando estenose de 50 a 69%.", "59.5 left internal_carotid"]
  - [pt, "Estenose de 80% da artéria subclávia direita.", "80 right subclavian"]
  - [ru, "Справа: в устье ВСА бляшка, стеноз 55% по NASCET.\nСлева: стенозов не выявлено.", "55 right internal_carotid"]
  - [ru, "Стеноз ВСА справа до 70%, слева до 45%.", "70 right internal_carotid, 45 left internal_carotid"]
  - [ru, "ОНМК в ЛСМА на фоне стеноза правой ВСА 60-70%.", "65 right internal_carotid"]
  - [ko, "Rt. proximal ICA: echolucent plaque, 60-70% stenosis", "65 right internal_carotid"]
  - [ko, "우측 내경동맥 70%, 좌측 내경동맥 40% 협착.", "40 left internal_carotid, 70 right internal_carotid"]
  - [ko, "초음파에서 좌측 내경\n동맥의 75% 협착이 확인되었습니다. 수술을 권하였습니다.", "75 left internal_carotid"]

# Columns of the last finding.
attributes:
  - [en, "Type of stroke\nHaemorrhagic", {"type": "hemorrhagic"}]
  - [en, "Stroke: yes\nSubtype: ischemic", {"type": "ischemic"}]
  - [en, "History of diabetes?\nYes - type 2, on insulin", {"type": "2"}]
  - [en, "Diabetes\n  Onset: 2004\n  Type: 1", {"type": "1"}]
  - [en, "Hypertension\nStage 3 kidney disease", {"stage": null}]
  - [en, "Hypertension\nCKD: stage 3", {"stage": null}]
  - [en, "HTN, CKD stage 3", {"stage": null}]
  - [en, "HTN and stage 3 CKD", {"stage": null}]
  - [en, "Diabetes | yes | type 2", {"type": "2"}]
  - [en, "Obesity, class III", {"grade": 3}]
  - [en, "MCA occlusion impression acute ischemic stroke", {"type": "ischemic"}]
  - [es, "Obesidad tipo II", {"grade": 2}]
  - [es, "HTA estadio 2", {"stage": 2}]
  - [fr, "BAV du deuxième degré", {"grade": 2}]
  - [pt, "Obesidade\nGrau II", {"grade": 2}]
  - [ru, "Гипертоническая болезнь\nСтадия: 2\nСтепень: 3\nРиск: 4", {"stage": 2, "grade": 3, "risk": 4}]
  - [ru, "ГБ II стадии. Степень АГ 2. Риск 3 (высокий).", {"grade": 2, "risk": 3}]
  - [ko, "2기 고혈압", {"stage": 2}]

# By language: three conditions, and sentences that affirm and deny a list of them.
lists:
  en: [["hypertension", "type 2 diabetes", "atrial fibrillation"], "History of {}, {} and {}.", "Denies {}, {} or {}."]
  es: [["hipertensión", "diabetes tipo 2", "fibrilación auricular"], "Padece {}, {} y {}.", "Niega {}, {} ni {}."]
  fr: [["hypertension", "diabète de type 2", "fibrillation atriale"], "ATCD : {}, {} et {}.", "Absence de {}, de {} ou de {}."]
  pt: [["hipertensão", "diabetes tipo 2", "fibrilação atrial"], "Tem {}, {} e {}.", "Nega {}, {} ou {}."]
  ru: [["гипертонию", "диабет 2 типа", "фибрилляцию предсердий"], "Лечит {}, {} и {}.", "Отрицает {}, {} и {}."]
  ko: [["고혈압", "당뇨병", "심방세동"], "{}, {}, {} 있음.", "{}, {}, {} 없음."]

# By language: a note whose patient has hypertension and obesity, and nothing else.
notes:
  en: "Family history:\n- Stroke\n- Angina\n\nPast medical history:\n- Hypertension\n- No diabetes\n- Obesity\n\nDizziness: no"
  es: "Antecedentes familiares:\n- Ictus\n- Angina\n\nAntecedentes personales:\n- Hipertensión\n- No diabetes\n- Obesidad\n\nMareo: no"
  fr: "Antécédents familiaux :\n- AVC\n- Angor\n\nAntécédents personnels :\n- Hypertension\n- Pas de diabète\n- Obésité\n\nVertiges : non"
  pt: "História familiar:\n- AVC\n- Angina\n\nAntecedentes pessoais:\n- Hipertensão\n- Nega diabetes\n- Obesidade\n\nTontura: não"
  ru: "Семейный анамнез:\n- Инсульт\n- Стенокардия\n\nСопутствующие заболевания:\n- Гипертония\n- Диабета нет\n- Ожирение\n\nГоловокружение: нет"
  ko: "가족력:\n- 뇌졸중\n- 협심증\n\n과거력:\n- 고혈압\n- 당뇨 없음\n- 비만\n\n어지럼증: 없음"

# The factors that are present in a male patient.
pronouns:
  - [en, "He has HTN and cares for his mother. She had a stroke. He is obese.", "hypertension obesity"]
  - [en, "Seen with his wife. He has diabetes.", "diabetes"]
  - [es, "Acude con su esposa. Ella es diabética. Tuvo un ictus. El paciente es hipertenso.", "hypertension"]
  - [fr, "Vient avec son frère. Celui-ci a fait un AVC. Le patient est obèse.", "obesity"]
  - [pt, "Veio com a mãe. Ela trata colesterol alto. Ele é obeso.", "obesity"]
  - [ru, "Похоронил сестру. Та страдала гипертонией. Умерла от инсульта. У пациента диабет.", "diabetes"]
