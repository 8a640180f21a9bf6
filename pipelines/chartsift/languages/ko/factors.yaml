# Hypertension
- means: factor=hypertension
  terms: ["*고혈압", "고 혈압$", 고혈앞, "혈압 약", 항고혈압제, 혈압 강하제, hibp, HT, HPT]
  unless: [cm, wt, bw]
  within: 2
- means: ignore
  terms: ["*(폐|폐동맥|폐성|문맥|문맥압|간문맥|안구|두개내|두개강내|뇌압|임신성|임신 중|백의|백의성|정맥|정맥성) 고혈압", "고혈압 (전 단계|전기)",
    "(뇌졸중|당뇨|당뇨병|고혈압|심부전|부정맥|비만|어지럼증) (센터|클리닉|집중 치료실|병동|교실|학회|척도|전문의|팀)"]
- {means: factor=hypertension, terms: ["혈압이 높"], needs: [약, 복용, 투약, 치료, 진단], look: after, within: 3}
- {means: factor=hypertension, terms: [高血壓, 고햘압, 고혈얍, "혈압 (조절|강하)(제|약)", 강압제, 항고혈압 치료, 혈압약제, htn]}
- {means: factor=hypertension, terms: [혈압$], needs: [당뇨, 고지혈], unless: [<number>, 측정, 조절, 정상, 검사, 관리], look: after, within: 1}

# Diabetes
- {means: factor=diabetes, terms: ["*당뇨", "*당뇨병", 당뇨약, 당뇨발, 당뇨족, dmf, dmr, "dm (foot|cmp)"]}
- {means: factor=diabetes type=1, terms: [소아 당뇨, "인슐린 의존(성|형) 당뇨(병|)"]}
- {means: factor=diabetes type=2, terms: [성인 당뇨, "(인슐린 비의존|비 인슐린 의존)(성|형) 당뇨(병|)"]}
- {means: ignore, terms: ["(임신성|임신|임신 중|경계성|경계형|신성) 당뇨(병|)", "당뇨(병|) (전 단계|전기)", "당뇨(병|) (식이|식단)", 당뇨식, 요붕증, predm]}
- {means: ignore, terms: [전고혈압, "전당뇨(병|)"], unless: [<time>], look: before, within: 1}
- {means: ignore, terms: [DM], needs: [dermatomyositis, 피부근염], within: 2}
- {means: factor=diabetes, terms: [糖尿, 糖尿病, 소갈, 소갈증, dm, "(경구|) 혈당 강하제", "고삼투(압|)(성|) 고혈당 (상태|증후군|혼수)"], unless: [dermatomyositis, 피부근염], within: 2}
- {means: marker=type, terms: [유형], needs: [<factor=diabetes>], look: before, within: 2}

# Atrial fibrillation
- {means: factor=atrial_fibrillation, terms: ["*심방 (세동|조동|잔떨림)", af, paf, peaf, "a (fibrillation|fib|flutter)"]}
- {means: ignore, terms: [af], needs: [양수, afi, clear, 대천문], within: 3}
- {means: factor=atrial_fibrillation, terms: ["심방 (된떨림|세동증)", 心房細動, paroxysmal af, "a fib"]}

# Arrhythmia
- {means: factor=arrhythmia, terms: [VF], needs: [심정지, 제세동, 리듬, 심전도, rosc, cpr, icd], within: 8}
- means: factor=arrhythmia
  terms: ["*부정맥", "(상심실|심실상|심실|심방|접합부|회귀)(성|) 빈맥", "심실 (세동|조동)", "*기외 수축", "(심실|심방|상심실)(성|) 조기 (수축|박동)", "조기 (심실|심방) (수축|박동)", "조기 (수축|박동)",
    "동 (기능|결절 기능) (부전|장애)", 동부전, 동정지, 빈맥 서맥 증후군, 조기 흥분 증후군, 브루가다, "qt 연장 증후군", VPC, APC, vpcs, apcs, VPB, PAT]
- {means: factor=arrhythmia icd10=I44, terms: ["방실 (차단|블록|블럭|전도 장애|전도 차단)", "동방 (차단|블록)"]}
- {means: factor=arrhythmia icd10=I44 grade=3, terms: ["완전 방실 (차단|블록|블럭)", CAVB]}
- {means: ignore, terms: ["(동성|호흡성) 부정맥", "APC (지혈|소작|시행)"]}
- {means: factor=arrhythmia, terms: [不整脈, "(심장|심) (리듬|율동|박동) (이상|장애)", "(불규칙한|불규칙) (심장 박동|심박동)", "발작(성|) 빈맥", "(심실|심방)(성|) (기외|이소성) 박동", "이단 맥", 삼단맥, 서맥 빈맥 증후군, 동기능 저하, 굴기능 부전, "병적 동 증후군", "(접합부|방실 접합부) (리듬|율동)", "긴 qt 증후군", "(심실|심방) 빠른맥", 심실 잔떨림, "(울프|월프) 파킨슨", SVPC, SVPB, APB]}
- {means: factor=arrhythmia icd10=I44, terms: ["심장 (차단|블록)", 삼섬유속 차단]}
# A general word before the name of fibrillation only announces it.
- {means: ignore, terms: [부정맥], needs: [<factor=atrial_fibrillation>], unless: [",", "/", "-", "+", <cue=negated>, <affirm>, 및, 과, 이나, 또는], look: after, within: 2}

# Stenosis
- means: factor=stenosis
  terms: ["*협착", 폐색, 폐쇄, "막(힘|혀|혔|힌)", "좁아(짐|져|졌|진)"]
  needs: [<vessel>, "*동맥", 스텐트, mra, cta, cag, tfca]
  unless: [정맥, 판막]
  within: 9
- {means: factor=stenosis, terms: [stenosis, occlusion], needs: [mra, cta, cag, tfca], within: 9}
- means: ignore
  terms: ["*(대동맥판|대동맥판막|대동맥 판막|대동맥|승모판|승모판막|삼첨판|폐동맥판|판막|척추|척추관|요추|요추관|경추|추간공|신경공|식도|유문|기관|기도|기관지|요도|요관|담도|담관|항문|문합부|정맥|장) (협착|폐색|폐쇄)",
    폐쇄성, 폐쇄 부전]
- means: factor=stenosis needs_vessel
  terms: ["*협착", 폐색]
  needs: ["%", ":", psv, 속도, <end>, <side>, <cue=negated>, 유의한, 심한, 중증, 중등도, 경도, 기시부, 근위부, 원위부, 소견]
  unless: [<vessel>, 스텐트, mra, cta, cag, tfca,
    정맥, 판막, 척추관, 요추, 경추, 디스크, 추간*, 신경공, 식도, 기도, 기관지, 담관, 요관, 요도, 문합]
  within: 9
- {means: factor=stenosis needs_vessel, terms: [병변, "좁아(짐|져|졌|진)"], needs: ["%"], within: 3}
- {means: factor=stenosis vessel=cerebral, terms: ["두개 내 협착", 대혈관 폐색]}
- {means: ignore, terms: [박출률, 구혈률, 포화도, 당화혈색소], needs: ["%"], within: 4}

# Vessels, sides and percentages
- {means: vessel=internal_carotid, terms: [내경동맥, 속목동맥]}
- {means: vessel=common_carotid, terms: [총경동맥, 온목동맥]}
- {means: vessel=external_carotid, terms: [외경동맥, 바깥목동맥]}
- {means: vessel=carotid, terms: [경동맥, 목동맥]}
- {means: vessel=vertebral, terms: [척추 동맥, 추골 동맥, VA]}
- {means: vessel=basilar, terms: ["(기저|뇌기저|뇌바닥|척추 기저|추골 기저) 동맥", BA]}
- {means: vessel=cerebral, terms: ["(중|전|후|중간|앞|뒤|)(대뇌|뇌) 동맥", "*소뇌 동맥", 뇌혈관, "두개 내 (동맥|혈관)"]}
- {means: vessel=brachiocephalic, terms: ["(완두|무명|팔머리) 동맥"]}
- {means: vessel=subclavian, terms: ["(쇄골하|쇄골 하|빗장밑) 동맥"]}
- {means: vessel=coronary, terms: ["(우|좌|)(관상 동맥|관동맥)", 심장 혈관, "(좌|)(전하행|회선)(지|동맥)", 좌주간부, 좌주간지, plad, mlad, dlad, prca, mrca, drca, plcx, dlcx]}
- {means: vessel=aorta, terms: [대동맥]}
- {means: vessel=renal, terms: ["(신|신장|콩팥) 동맥"]}
- {means: vessel=mesenteric, terms: ["*장간막 동맥", 복강 동맥]}
- {means: vessel=iliac, terms: ["*장골 동맥"]}
- {means: vessel=femoral, terms: ["*대퇴 동맥", 넙다리 동맥]}
- {means: vessel=leg, terms: ["(슬와|오금|하지|다리|경골|전경골|후경골|비골) (동맥|혈관)"]}
- {means: vessel=other, terms: ["*동맥", 혈관]}
- {means: side=left, terms: [좌측, 왼쪽, 왼편, 좌$]}
- {means: side=right, terms: [우측, 오른쪽, 오른편, 우$]}
- {means: side=bilateral, terms: [양측, 양쪽, 좌우, both]}
- {means: vessel=coronary, terms: [LM]}
- {means: vessel=carotid, terms: [목 혈관, 경부 혈관]}
- {means: marker=percent, terms: [퍼센트]}
- {means: vessel=internal_carotid, terms: [pica, dica], needs: [stenosis, "%", 협착], unless: [infarct*, 경색], within: 3}

# Encephalopathy
- means: factor=encephalopathy
  terms: ["(혈관성|허혈성|동맥경화성) (뇌병증|뇌증|백질 뇌병증|백질 뇌증)", "만성 (뇌|대뇌) 허혈", "(뇌|대뇌|) 소혈관 (질환|병|병증|질병|허혈)", "(뇌|대뇌) 미세 혈관 (질환|병증)",
    "허혈성 (뇌|) 백질 (변화|병변|변성)", "백질(의|) (만성|) 허혈(성|)", 백질 변성, 빈스방거, small vessel disease]
- {means: ignore, terms: ["저산소(성|) 허혈(성|) (뇌병증|뇌증)"]}
- {means: factor=encephalopathy, terms: ["뇌혈관(성|) (뇌병증|뇌증)", "(순환 장애성|순환 부전성|피질하 동맥경화성) (뇌병증|뇌증)", "만성 (뇌|) (허혈성|) 소혈관", "만성 뇌 (순환|혈류|혈관) (부전|장애)", "뇌 (미세|소) 혈관 병증", "뇌 백질 (변성|희소화|병증)", 백질 희소증, 카다실, 만성 허혈성 뇌질환]}
- {means: factor=encephalopathy, terms: ["만성 허혈(성|) 변화", 미세 혈관 병증, "미세 혈관(성|) (허혈|변화)", microangiopathy], needs: [mri, ct, 뇌, 백질, 열공, 위축, fazekas, <factor=stroke>], unless: [혈전성, 당뇨병성], within: 15}

# Dizziness
- means: factor=dizziness
  terms: ["*(어지럼|어지러움|어지럼증|어지러움증|어지름|어질어질|현기증|현훈)", "어지(러|럽|런)", 어찔, 아찔, "빙빙 (도|돌|돈)", "빙글빙글", "핑 (도|돌|돈)", 이석증, 전정 신경염, 메니에르, "전정 (기능 장애|증후군|장애)",
    dizz, dizzness]
- {means: factor=dizziness, terms: [어질, 어지럼감, 어찔어찔]}
- {means: ignore, terms: ["af (양|량)"]}
- {means: factor=dizziness, terms: [眩暈, 어지롬, 어지런, 어지럼, 어리럼, "천장이 (도|돌|돈)", "(세상|주변|주위)(이|가) (도|돌|돈)", "전정 (편두통|병증|질환|기능 저하|신경병증)", 미로염, 내림프 수종]}

# Stroke
- {means: factor=stroke, terms: ["*뇌졸(중|증)", 중풍, 뇌혈관 사고, "풍(을|) 맞"]}
- means: factor=stroke type=ischemic
  terms: ["*뇌 경색", "(뇌간|뇌교|교뇌|연수|시상|기저핵|열공|열공성|동맥 영역|피질|피질하|전두엽|두정엽|측두엽|후두엽|방사관|내포|분수계) 경색", "(cb|cbr|cbll|cerebral) (inf|infarct*)"]
- means: factor=stroke type=ischemic
  terms: [경색, infarct*]
  needs: [<vessel=cerebral>, 뇌, 소뇌, 대뇌, 기저핵, 시상, 뇌교, mri, dwi, bg, 열공]
  unless: [심근, myocardial, 비장, 신장]
  within: 9
- means: factor=stroke type=hemorrhagic
  terms: ["*뇌 (내|실질|실질 내|) 출혈", 뇌일혈, "(지주막하|지주막 하|거미막하|거미막밑|기저핵|시상|뇌간|뇌교|교뇌|피각) 출혈"]
  unless: [외상, 교통사고, 낙상, 추락, 골절, 수상, trauma*]
  within: 12
- {means: ignore, terms: ["(t|traumatic) (sah|ich)", "(열|일)사병", "심근 경색 표지자", "출혈성 (변환|전환|변화)"]}
- {means: type=ischemic, terms: [허혈성, 색전성, 심인성, 혈전성, 열공성]}
- {means: type=hemorrhagic, terms: [출혈성]}
- {means: course=acute, terms: [급성, 급성기, 아급성, 초급성]}
- {means: course=past stop, terms: [후유증]}
- {means: factor=stroke, terms: [中風, 腦卒中, "풍(이|) (왔|와서|온)", 뇌혈관 발작]}
- {means: factor=stroke, terms: [풍$], needs: [<factor>], within: 2}
- {means: factor=stroke type=ischemic, terms: [腦梗塞, 뇌경섹, "뇌 (혈전|색전)(증|)", "(중뇌|선조체|섬엽|후순환|전순환|경계 영역|다발성|진구성 뇌) 경색", "외측 연수 증후군", 발렌베르그]}
- {means: factor=stroke type=hemorrhagic, terms: [腦出血, "(자발성|비외상성|고혈압성) (뇌|뇌내|뇌실질|두개내|지주막하|거미막하) 출혈", "(뇌내|뇌실질|뇌실질내|기저핵|시상) 혈종"], unless: [낙상, 교통사고], within: 3}

# TIA
- {means: factor=tia, terms: ["(일과성|일시적) (뇌|대뇌|) 허혈(성|) (발작|증|)", "미니 뇌졸중", 일과성 흑암시]}
- {means: factor=tia, terms: ["일과성 (대뇌|뇌) 허혈", "(일과성|일시적) (뇌졸중|뇌 순환 장애)", 꼬마 뇌졸중, 소중풍, "일과성 흑내장"]}

# Dyslipidemia
- means: factor=dyslipidemia
  terms: ["*고지혈", "*고지질", "*이상 지질", "이상 지혈", "고 콜레스테롤 혈증", 고콜레스테롤, "고 중성 지방 혈증", 고중성지방, "콜레스테롤(이|) 높", 콜레스테롤 약, HL, DL, DLD, dyslip, hypertg]
- {means: ignore, terms: ["고 (콜레스테롤|지질) (식|음식|식이)", "/ dl"]}
- {means: factor=dyslipidemia, terms: [高脂血症, "*고콜레스테롤", "*고중성지방", 고지단백, "지질 (대사|) (이상|장애)", "지(질|)단백(질|) 대사 장애", "중성 지방(이|) 높", 지질 강하제, 고지혈약, 고지열증]}

# Heart failure
- {means: factor=heart_failure, terms: ["*심부전", "심장 (기능|) 부전", "심 기능 부전", "(좌|우)심실 부전"]}
- {means: factor=heart_failure, terms: [心不全, "심장 기능 상실", 울혈성 심장, "(좌|우|)심실 기능 상실"]}

# Vascular disease
- means: factor=vascular_disease
  terms: ["(관상 동맥|관동맥)(성|) (심장|심|) (질환|병|경화|죽상 경화)", "허혈(성|) (심장|심) (질환|병)", 허혈성 심근병증, "(관상 동맥|관동맥|심장|심혈관)(에|) (우회|스텐트|중재|성형)", CAOD, ICMP,
    "(1|2|3) vd"]
- {means: factor=vascular_disease, terms: [스텐트], needs: [<vessel=coronary>], within: 12}
- {means: factor=vascular_disease icd10=I20, terms: ["*협심증", UAP]}
- {means: factor=vascular_disease icd10=I21, terms: ["*심근 경색", "급성 (관상 동맥|관동맥) 증후군", OMI]}
- means: factor=vascular_disease icd10=I73
  terms: ["(말초|하지) (동맥|혈관) (폐쇄|폐색|폐쇄성|폐색성|) (질환|병)", "폐쇄성 동맥 경화", "간헐(적|성) 파행", 중증 하지 허혈]
- {means: factor=vascular_disease icd10=I70, terms: ["대동맥(궁|)(의|에|) (죽상반|죽종|죽상 경화|플라크|동맥 경화반)"]}
- means: factor=vascular_disease
  terms: ["(관상 동맥|관동맥) (석회화|) (죽상 경화|경화증|연축|재관류|재개통|풍선)", "죽상 경화(성|) (심장|심혈관) (병|질환)", "심근 허혈", "(다|단일|삼) 혈관 (질환|병변)", "심장 (혈관|) (스텐트|우회술)", "경피적 관상 동맥", 관상 심장병, 狹心症, 心筋梗塞]
- {means: factor=vascular_disease, terms: [혈관 질환], unless: [뇌, 심뇌, 심, 폐, 망막, 소], look: before, within: 1}
- {means: factor=vascular_disease, terms: [우회술, 스텐트], needs: [<factor=vascular_disease>, <vessel=femoral>, <vessel=iliac>, <vessel=leg>], within: 3}
- {means: factor=vascular_disease icd10=I20, terms: [UA], needs: [vs, cag, nstemi, pci], within: 3}
- {means: factor=vascular_disease icd10=I73, terms: ["(사지|하지) 동맥(의|) (죽상 경화|경화)", "(동맥 경화성|죽상 경화성) (폐쇄|폐색)(증|)", "폐색성 동맥 경화", "(르리시|레리쉬) 증후군"]}
- {means: factor=vascular_disease icd10=I70, terms: [죽상반, 죽종, 죽상 경화, atherosclerotic plaque], needs: [대동맥, 대동맥궁, aorta, aortic arch], within: 4}

# Obesity
- {means: factor=obesity, terms: ["비만", "(고도|초고도|복부|병적|중증|내장|소아)비만"]}
- {means: ignore, terms: ["비만 (세포|전 단계)", 비만도]}
- {means: factor=obesity, terms: [肥滿, "(단순|중심성|중등도|경도)비만", 비만증]}
- {means: ignore, terms: ["심부 정맥 (혈전|초음파|압박)"]}
- {means: factor=diabetes type=2, terms: ["인슐린 비의존(성|형|) 당뇨(병|)"]}
