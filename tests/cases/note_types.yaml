# Note types, separated by "|". Model-written. ⟦ ⟧ marks what must be masked; everything else must stay.
en: >
  Consult | Consults | CONSULT | Consult Note | Progress Note | Progress Notes | H&P | Interval H&P Note | Discharge Summary |
  ED Provider Notes | ED Triage Notes | Op Note | Brief Op Note | Operative Report | Anesthesia Preprocedure Evaluation |
  Telephone Encounter | Patient Instructions | Nursing Note | Plan of Care | Care Plan | Addendum Note | Procedures | Echo |
  Stress Test | Cath Report | Holter Report | Pap Smear | Well Child Visit | Sick Visit | Office Visit | Televisit | Handoff |
  Hospital Course | Hospital Discharge Summary | Clinic Letter | Ward Round | Post Take Ward Round | Clerking | SOAP Note |
  Transfer Summary | Death Summary | Code Blue | Rapid Response | Case Management | Social Work | Chaplain | Wound Care |
  Lactation Note | Rehab | PT Eval | OT Daily Note | Palliative Care Consult | Tumor Board | Derm Consult | Neuro | Ortho Follow-up |
  PREOP Checklist | Pharmacy | Nutrition | Refill | MyChart Message | Attestation | Sleep Study | Fall Risk | Letter | Intake |
  Bariatrics | Podiatry | Autopsy | Colonoscopy | Group Therapy | Home Health | Significant Event | Braden Scale | Consult - Cardiology |
  Central Line Insertion | Cystoscopy | Apheresis | Consult ⟦Adeyemi⟧ |
  Letter to Dr. ⟦Quorrin⟧ | Consult Dr ⟦Ward⟧ | Consult - ⟦Smith⟧ | ⟦Okafor⟧ Progress Note | Progress Note ⟦Maria Gonzalez⟧ |
  Referral letter ⟦John Baker⟧ | ⟦Patel⟧ clinic letter | Discharge Summary ⟦BRENNAN, Aoife⟧ | Letter to ⟦Rose Hill⟧ | ⟦Nguyen⟧ Consult |
  Op Note (⟦J. Whitlock⟧) | Phone call with Mrs ⟦Page⟧ | consult ⟦kowalski⟧ | ⟦Brown⟧ Op Note | CONSULT ⟦HARGREAVES⟧ | Visit ⟦March 2021⟧
es: >
  Consulta | Interconsulta | INTERCONSULTA | Evolutivo | Nota de evolución | Informe de alta | Epicrisis | Anamnesis | Historia clínica |
  Nota de ingreso | Informe de Urgencias | Triaje | Protocolo quirúrgico | Parte Operatorio | Hoja de Enfermería | Curso Clínico |
  Preanestesia | Valoración Preanestésica | Consentimiento informado | Receta | Ecocardiograma | Anatomía Patológica | Radiología |
  Trabajo Social | Pase de Guardia | Pase de Visita | Hospital de Día | Consulta Externa | Primera Visita | Revisión | Teleconsulta |
  Derivación | Contrarreferencia | Nota de Egreso | Nota Postoperatoria | Partograma | Control Prenatal | Comité de Tumores | Digestivo |
  Medicina Interna | Salud Mental | Cuidados Paliativos | Rehabilitación | Neumología | Traslado | Exitus | Cura | Alta Voluntaria |
  Consulta ⟦Encarnación Sarmiento⟧ |
  Interconsulta Dra. ⟦Belmonte⟧ | Informe de alta ⟦Carmen Ruiz Soler⟧ | Consulta ⟦García⟧ | Carta a ⟦Iñaki Etxeberria⟧ |
  ⟦Martínez⟧ - Evolutivo | Revisión Dr. ⟦Guardia⟧ | INFORME ⟦PILAR NAVARRO⟧ | Nota de ⟦Rosa Blanco⟧
pt: >
  Consulta | Evolução | Evolução Médica | Evolução de Enfermagem | Anamnese | Parecer | PARECER | Interconsulta | Sumário de Alta |
  Nota de Alta | Resumo de Alta | Admissão | Triagem | Diário Clínico | Relato Cirúrgico | Descrição Cirúrgica | Laudo | Laudo de Ecocardiograma |
  Atestado | Receituário | Prescrição | Encaminhamento | Boletim de Atendimento | Ficha Anestésica | Pré-natal | Puericultura | Retorno |
  Pronto Socorro | Passagem de Plantão | Visita Domiciliar | Serviço Social | Fisioterapia | Nutrição | Teleconsulta | Intercorrência |
  Óbito | Hospital de Dia | Consulta Externa | Carta de Transferência | Anatomia Patológica | Curativo | Acolhimento | Clínica Médica |
  Parecer Dr. ⟦Tavares⟧ | Evolução ⟦Ana Beatriz Lopes⟧ | Consulta ⟦Oliveira⟧ | Carta para ⟦João Figueiredo⟧ | ⟦Nakamura⟧ - Laudo |
  Retorno Dra. ⟦Socorro⟧ | LAUDO ⟦MARCOS PEREIRA⟧
fr: >
  Consultation | Compte rendu | Compte Rendu Opératoire | CRO | CRH | CR Consultation | Lettre de liaison | Lettre de Sortie | Courrier |
  Observation | Observation Médicale | Transmissions | Transmissions Ciblées | Ordonnance | Avis | Avis Cardio | AVIS SPÉCIALISÉ | Synthèse |
  Note d'évolution | Mot d'entrée | Passage aux Urgences | Consultation Pré-anesthésique | Fiche RCP | Staff | Certificat | Bilan |
  Échographie | Scanner | Imagerie | Anapath | Hôpital de Jour | Soins Palliatifs | Suivi | Téléconsultation | Kinésithérapie |
  Diététique | Accouchement | Visite | Relève | Pansement | Dossier Infirmier | Macrocible | Gériatrie | Réanimation |
  Courrier Dr ⟦Lemaire⟧ | Consultation ⟦Dupont⟧ | Lettre à ⟦Claire Fontaine⟧ | CRH ⟦KERVADEC Soizic⟧ | Compte rendu - ⟦Samir Benali⟧ |
  Avis Pr ⟦Petit⟧ | Suivi ⟦Martin⟧
ru: >
  Консультация | КОНСУЛЬТАЦИЯ | Осмотр | Первичный осмотр | Повторный прием | Дневник | Дневниковая запись | Выписной эпикриз | Эпикриз |
  Этапный Эпикриз | Переводной эпикриз | Посмертный эпикриз | Протокол операции | Протокол УЗИ | Заключение | Выписка | Справка |
  Направление | Консилиум | Обход | Осмотр терапевта | Осмотр Невролога | Кардиолог | Анестезиолог | Предоперационный эпикриз |
  Лист назначений | Анамнез | ЭхоКГ | Рентгенография | Гистология | Диспансеризация | Патронаж | Вызов | Приемное отделение |
  Врачебная комиссия | Реанимация | Перевязка | Согласие | Рецепт | Карта вызова | Роды | Телемедицина |
  Консультация ⟦Иванова И.П⟧. | Осмотр ⟦Петрова⟧ | Выписка ⟦Сидорова Анна Павловна⟧ | Обход проф. ⟦Грача⟧ | ⟦Кузнецов⟧ - дневник |
  Письмо ⟦Ольге Мороз⟧ | ЭПИКРИЗ ⟦СМИРНОВ⟧
ko: >
  협진 | 협진 의뢰서 | 협진회신 | 경과기록 | 경과기록지 | 입원기록 | 입원초진기록 | 퇴원요약 | 퇴원요약지 | 외래초진 | 외래재진 | 수술기록 |
  마취기록 | 간호기록 | 간호정보조사지 | 응급실 기록 | 진단서 | 소견서 | 진료의뢰서 | 판독문 | 영상판독 | 병리보고서 | 전과기록 | 전원 소견서 |
  시술기록 | 동의서 | 처방전 | 회진 | 인계 | 상담일지 | 영양상담 | 재활평가 | 사망진단서 | 분만기록 | 건강검진 | 문진표 | 심초음파 |
  신경과 초진 | 정형외과 | 안과 | Consult | Progress Note | Admission Note |
  협진 의뢰서 ⟦김민수⟧ | ⟦박지영⟧ 경과기록 | 소견서 (⟦이정훈⟧) | ⟦최은희⟧ 교수 외래 | 퇴원요약 ⟦남궁솔⟧ | Consult Dr. ⟦Kang⟧
