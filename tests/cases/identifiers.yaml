# What must go is marked ⟦so⟧; every other word must stay.
en:
  - "BACK PAIN\nNECK PAIN\nLEG SWELLING"
  - Tolerates Warfarin and Chantix well.
  - Dr. ⟦Quorrin⟧'s advice was followed.
  - Results checked by ⟦K⟧. ⟦Brzezinski⟧.
  - SEEN WITH ⟦ORLA VENNICK⟧
  - LA dilated. A. carotis patent. Foley removed.
  - "Social: welder in ⟦Dunmarrow⟧, 1 ppd."
  - Mrs ⟦Ana Belcourt Rusk⟧ is 64. ⟦Rusk⟧ has Parkinson's disease and takes Lasix 40 mg.
  - "MRN: ⟦A4471902⟧. Call ⟦(617) 555-0172⟧ or write to ⟦o.vennick@example.org⟧."
  - Admitted ⟦03/14/2021⟧ and discharged on ⟦March 20, 2021⟧. Diagnosed in 2009. Platelets 250,000, BP 120/80.
  - A ⟦94⟧-year-old woman, whose son is 67 years old.
  - I saw Ms. ⟦A⟧ in our clinic today.
  - Born in ⟦1929⟧, has hypertension.
  - Born in 1961, smoker since 1979.
  - smokes half a pack a day call back number ⟦five five five two one two nine eight seven six⟧
  - A forty-five-year-old man who smokes.
  - A ⟦ninety-three⟧-year-old man who smokes.
  - "Counselled on smoking by Dr.\n⟦Ashgrove⟧ today."
  - ⟦Uber⟧ driver, smokes daily.
  - She is a ⟦Target⟧ cashier and drinks wine.
  - Works as a Senior Software Engineer.
  - CHEST PAIN
  - Seen ⟦Tues 14th May⟧ in the clinic.
  - Lives at ⟦1180 N. Halsted St., Apt 3F⟧.
  - Her grandmother is alive at ⟦96⟧.
es:
  - Afiliado n.º ⟦7730418826⟧. 58 años, fumador.
  - Revisada por la doctora ⟦van der Veen⟧.
  - "Nombre: ⟦Inés Valdecasas Orué⟧. NHC: ⟦8026511⟧. Ingresa el ⟦3 de mayo de 2021⟧ con signo de Murphy positivo."
  - "Vive en ⟦Calle Olmedilla 14⟧. Teléfono ⟦612 345 678⟧. DNI ⟦12345678Z⟧."
  - Nacida en ⟦1930⟧, hipertensa.
  - Varón de cuarenta y cinco años, fumador.
  - fuma poco, su teléfono es ⟦seis uno dos cuarenta y tres veinte once⟧
  - Conduce una moto de placas ⟦BTR 21E⟧.
pt:
  - "DOR LOMBAR\nPERNA INCHADA"
  - Caiu na ⟦Rua das Acácias, altura do nº 310⟧.
  - "Dra. ⟦Dalva Queiroga⟧ observou o doente em ⟦12/03/2022⟧. CPF ⟦529.982.247-25⟧. Doença de Chagas."
  - Senhora de ⟦noventa e dois⟧ anos com FA.
  - Mora na ⟦Rua das Flores, 210, ap. 42, bloco B⟧.
fr:
  - Marin pêcheur, fume un paquet par jour.
  - Carte ⟦04 7 1 9 2 6 3 8⟧ présentée.
  - "Mme ⟦Maëlle Dutertrais⟧, née le ⟦2 février 1961⟧, tél ⟦06 12 34 56 78⟧. Maladie de Crohn."
  - Patient de quatre-vingt-cinq ans, fumeur.
  - Dame de ⟦quatre-vingt-treize⟧ ans en FA.
  - Marin pêcheur, il fume.
ru:
  - "⟦Зырянцева Нина Олеговна⟧ поступила ⟦14.02.2023⟧. СНИЛС ⟦112-233-445 95⟧. В позе Ромберга устойчива."
  - Врач ⟦Полуяхтов Г.И.⟧ осмотрел больную.
  - ⟦1930⟧ г.р., гипертоник.
  - Женщина ⟦девяноста двух⟧ лет, курит.
  - Свидетельство ⟦III-ВГ № 604418⟧.
ko:
  - ⟦6월 말⟧에 금연함.
  - Wilson 징후 음성, Cushing 증후군 의심.
  - "성명: ⟦탁윤재⟧, 주민번호 ⟦580823-1647210⟧, 연락처 ⟦010-2345-6789⟧. ⟦2024년 3월 5일⟧ 입원."
  - ⟦1930⟧년생 여자, 고혈압.
  - 마흔다섯 살 남자, 흡연.
  - 소화기내과 외래 후 대학병원으로 의뢰.
