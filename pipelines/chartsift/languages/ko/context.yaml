# Korean's cues end their clause, so most point backward. A term that starts with "-" is a particle or an ending.
# Where rules match the same words, the first one's values win, so the narrower readings come first.
- means: cue=stopped scope=backward
  terms: ["-지(는|도|) 않", "*하지 않", "안 (함|하|해|합|한다|했|피|핌|피움|피우|피운|피웁|피웠|피워|마셔|마셨|먹어|먹음|먹는|마심|마시|마신|마십|먹|드심|드시|드신|드십)", "입에(도|) (대지 않|안 댐|안 대)"]
  needs: ["더 이상", 더는, "(이후|후|뒤)(로는|로|부터|부터는)", "(은퇴|퇴직|결혼|출산|제대|진단) (후|이후|뒤)(에는|엔)", "나서(부터|는)", "(다음|때|그때)부터", 이제는, 이젠]
  look: before
  within: 4
  unless: [<factor>, 약은, 약을, 운동, 식사, "시 이후", 원래, 처음, 어릴, 젊을]
- {means: cue=negated scope=backward reach=list, terms: ["*적(은|이|도|) (전혀|한 번도|) 없"], needs: ["(최근|지난) _ (개월|년|달)", "(이후|후|뒤)(로는|로)"], look: before, within: 7, unless: [<factor>]}
- {means: cue=negated scope=backward reach=list, terms: ["확인되지 않"], needs: ["(의미 있는|유의한|특별한|뚜렷한|특이) (음주|흡연)"], look: before, within: 4}
- means: cue=stopped scope=backward reach=list
  terms: [끊, "끊(음|었|은|으|어|고)"]
  needs: [<smoking>, <alcohol>, <beverage>]
  look: before
  within: 8
  unless: [<factor>, <substance>, "*약(은|을|도|)$", 복용, 연락, 곡기, 식사, 밀가루, 고기, 야식, 간식, "*제(를|는)$", 아스피린, 와파린, 인슐린, 필름]
- {means: cue=unknown scope=backward, terms: ["확인되지 않"], needs: [<smoking>, <alcohol>], look: before, within: 2, unless: [의미 있는, 유의한, 특별한, 뚜렷한, 특이]}
- means: cue=negated scope=backward reach=list
  terms: ["*없", "*없(음|다|었|습|어|는|이|대|네)", "무$", 음성, 전무, "부인(함|하|했|한|됨)", "해당 (사항|) 없", "*있지 않", "가지고 있지 않",
    "(관찰|확인|발견|동반|검출|기록|유발|진단|시사|의심)(되지|하지)(는|도|) (않|아니)", "(보이|나타나|호소하|느끼|앓|앓고 있)지(는|도|) 않", "안 (보임|보이|보여|보인)",
    "(관찰|확인|동반|호소) 안 (됨|되|함|하)", 배제$, "배제(됨|되었|하였|했|함)", "r/o 됨"]
- {means: cue=negated scope=backward reach=list, terms: [부인$], unless: [진술상, 진술, 말, 동행, 함께, 동반], within: 1, look: after}
- means: cue=negated scope=backward
  terms: ["*않", "*않(음|다|았|습|아|는|은)", "-지(는|도|) 않", "*하지(는|도|) (않|못)", 아니오, 아니요, 아뇨, 아님, 아니, 아닌, 아닙, 비해당,
    "(안|못)$", "(안|못) (함|하|해|한다|합|했)", "(안|못) (피|핌|핀|펴|폈|태우|태움|마시|마심|마셔|마신|마셨|먹|드시|드심|드신)",
    "(안|못) (피우|피움|피운|피워|피웁|피웠|마십|먹음|먹는|먹어)", "입에(도|) (대지 않|안 댐|안 대|못 댐|못 대)"]
- means: cue=never scope=backward reach=list
  terms: ["*적(은|이|도|) (전혀|한 번도|) 없", "(경험|이력|기왕력)(은|이|도|) (전혀|) 없", 무경험, "(배우|배워 보|해 보|피워 보|마셔 보)지(도|) 않", "안 (배움|배웠)"]
- means: cue=never
  terms: [평생, 일평생, "한 번도", 태어나서, 원래, 원래부터, 여태, 여태껏]
  needs: [<cue=negated>, <cue=never>, <status=none>]
  look: after
- means: cue=possible scope=backward
  terms: [의심, 의증, 추정, 가능성, 감별, 시사, "배제(할 수|가|는|하기|) (없|어려|어렵|불가|필요|위해|위한|위하)", "배제(하지|되지) (못|않)", "여부 (확인|평가|감별|검사)",
    "가능성(은|이|도|을|) (낮|적|높|배제할 수 없|배제하지 못)", "-(인지|일 수)"]
- {means: cue=possible reach=word, terms: [의심되는, 의증 진단], unless: [<factor>], look: before, within: 2}
- {means: cue=possible scope=backward reach=word, terms: [평가 위해, 확인 위해]}
- means: cue=hypothetical scope=backward
  terms: [예방, 선별, 스크리닝, "위험(성|도|군|인자|요인|)", 고위험, 우려, 걱정, 염려, "(발생|재발|생길|나타날|있을|심할|지속될|악화될|악화|지속) (시|시에|시에는|경우|때)$", 발생 여부]
- means: cue=hypothetical scope=backward reach=list
  terms: ["등(의|이|) (증상|부작용|합병증|) (발생|있을|생길|나타날) (시|경우|수)", "등(의|) (위험|가능성|부작용|합병증)", "(생기|나타나|발생하|있으|심해지|지속되|재발하)면",
    "(발생할|생길|나타날|올|있을|유발할|일으킬) 수", "(가능성|위험|위험성)(에 대해|에 대하여|을|) 설명", 부작용 설명, "-(의|) (주요|) 위험 (인자|요인)(입니다|이다)"]
- {means: cue=hypothetical scope=backward reach=word, terms: [시$, 시에], needs: [<factor>], look: before, within: 1}
- {means: cue=hypothetical scope=both, terms: ["*(세요|십시오|시오)$", "*(바랍니다|권합니다|권장합니다|좋습니다|야 합니다)"]}
- means: cue=hypothetical scope=backward
  terms: [권고, 권유, 권장, 권함, "권(하|했|합|해|유받)", 교육, 상담, 안내, 설명, 지도, 당부, 강조, 격려, 독려, 요망, 필요, 필수, 금지, 금기, 금물, 자제, 제한, 주의, 삼가, 삼갈, "금(할|하|함)",
    "피(할|하|해야)", "*(도록|어야|아야|해야|여야)", "*(할|을|일|말) 것", "*지 (말|마)", "(끊으|줄이|하)라(고|는)", 하시기 바, 중요, 설문, 클리닉, 프로그램, 처방]
  needs: [<smoking>, <alcohol>, <beverage>, 금연, 금주, 절주]
  look: before
  within: 7
- means: cue=unknown scope=backward
  terms: [모름, 모른다, 미상, 불명, 불명확, 미확인, 미기재, 미응답, 무응답, "알 수 없", "(확인|파악|조사|문진|청취|평가)(이|가|은|는|) (불가|안 됨|안 되|어려|못|되지 못|하지 못|할 수 없)",
    "(정보|기록|기재|언급)(이|가|은|는|) 없", "(묻지|조사하지|확인하지|기록되어 있지|기재되어 있지|적혀 있지) 않", 유/무, 무/유, "예/(아니오|아니요)", 있음/없음, "(답변|응답) 거부"]
- {means: cue=historical scope=both reach=list, terms: [과거력, 병력, 과거 병력, 기왕력, 기왕증, 이력, 경험, phx, p/hx]}
- {means: cue=past scope=both, terms: [과거, 예전, 이전, 옛날, 한때, 왕년, "(젊었을|젊을|어릴|학생) (때|적|시절)", 젊어서, 젊은 시절, "군 (복무|) (시절|때)", "그 전에는",
    "(발병|수술|진단|임신) 전에는"]}
- {means: cue=past reach=word, terms: [진구성, 오래된, 만성기]}
- {means: cue=past scope=backward, terms: ["(피웠|폈|마셨|하였|했)(었|던)", "(피우|피|태우)(다가|다)$", "(피우|마시)던", "흡연 (하다가|하다)$"]}
- means: cue=stopped scope=backward
  terms: [끊, "끊(음|었|은|으|어|고)", 중단, 중지, "그만 (둠|두|뒀|둔)", quit함, stop함,
    "(현재는|지금은|이제는|이제|요즘은|더 이상|이후|이후로|이후로는|후로는|뒤로는) (하지|피우지|피지|마시지|먹지) 않",
    "(현재는|지금은|이제는|이제|요즘은|더 이상|이후|이후로|이후로는|후로는|뒤로는) 안 (함|하|해|했|피|핌|피움|피우|피웠|마심|마시|마셨|먹)"]
- means: cue=attempt scope=backward
  terms: [시도, 노력, 실패, 계획, 예정, 희망, 결심, 고려, "원(함|하|해|한)", "(의지|의사|의향|생각|계획|동기)(은|는|이|가|도|) (전혀|) (없|있|부족|낮|강|약)", 거부, 준비,
    싶, "*(려고|으려|고 싶|고자|기로)", "-지 (못|않)", "(못|안) (함|하)", "하지 (못|않)", "*기(가|) (어렵|어려|힘들)"]
  needs: [<cue=stopped>, 금연, 금주]
  look: before
  within: 2
- means: cue=attempt scope=backward
  terms: ["못 끊", "줄(임|이는|이고|였|여서)", 감량 중, "입원 (후|이후|하면서|하며|당일|중)(부터|에는|) (중단|끊)"]
  needs: [<smoking>, <alcohol>, <beverage>, <unit=pack>, <unit=cigarette>]
  within: 14
- {means: cue=current scope=both reach=word, terms: [현재, 현$, 지금, 요즘, 요새, 최근, 아직, 여전히, 계속, 지속, 오늘, 금일, 어제, 어젯밤, 전날, 전일, 간밤, 새로, "(현재|지금|최근)까지"]}
- means: cue=current scope=backward reach=list
  terms: ["다시 (피|핌|피우|피움|피워|마시|마심|마셔|시작)", 재개, 재시작]
  needs: [<smoking>, <alcohol>, <beverage>, <cue=stopped>]
  within: 14
- {means: cue=current reach=list, terms: [다시], needs: [흡연, 음주, 담배, 술, 하루, 소주], look: after, within: 1}
- means: affirm
  terms: ["*있", "*있(음|다|었|습|어|는)", "유$", "예$", "네$", 양성, "함$", 합니다, 한다, 호소, 진단, 확진, 앓, "앓(고|았|는|음)", "-(으로|로)$", 관찰됨, 확인됨, 동반, 보임, 보여,
    "(피우|피움|피운|피워|피웁|핌|핀다|피울|피는|피고|피며|태우|태움|태운)", "(마시|마심|마신|마실|마셔|마셨|마십|드심|드시|드신|드셨|즐김|즐기|즐겨|즐긴)", "먹(음|는|고|었|어|은)", 섭취, 사용,
    "(피워|해|하여|마셔) (옴|왔|온|오)"]
- {means: affirm owner, terms: [있는, 있던, 있으신, 앓는, 앓던, 걸린, 쓰러진, 사망한, 돌아가신, 투병 중인, 피우는, 마시는]}
- {means: affirm status=past, terms: [피웠, 폈, 태웠, 피우셨]}
- means: stop
  terms: ["-(고|며|으며|으나|지만|는데|음|서|므로|으므로|면서|나요)$", "*(으며|하며|이며|되며|으나|지만|는데|은데|인데|면서|므로|하여|해서|되어|어서|아서|져서|워서)$", "*(하|되|이|았|었|였|했)고$", "-(하나|되나)$",
    그러나, 하지만, 다만, 반면, 그런데, "그 (외|밖)", "외$", "외(에|엔)", 이외, 제외, 말고, 기타, 때문, "-(으로|로) (인해|인한|인하여)", "후$", "후(에|로)", 이후, "뒤$", "뒤(에|로)"]
# What is denied after one of these is that thing, and not the condition before it: "diabetes complications none".
- means: stop
  terms: [합병증, 재발, 악화, 변화, 호전, 진행, 조절, 복용, 투약, 치료, 내원, 입원, 추적, 경과, f/u, medication, med, 특이, 알레르기, 알러지, 수술력, 부작용]
  needs: [<factor>]
  look: before
  unless: ["적(은|이|도|) 없", "특이 (병력|과거력|소견|질환)"]
- {means: stop, terms: ["-(으로|로)$"], needs: [<status>], look: before, within: 1}
- {means: join=and, terms: [및, 그리고, "-(이랑|랑)$"]}
- {means: join=and bystander=before, terms: ["-(과|와)$"]}
- {means: join=or, terms: [또는, 혹은, "-(이나|나)$", "*거나$"]}
- means: filler
  terms: ["-(은|는|이|가|을|를|의|도|만|에서|에는|에도|에선|엔|씩|째|차|경|쯤|여|간|상|들|께서|님|분|성|증|력|량|임|인|이다|입니다|였|었|았|다|다고|라고|한|할|된|됨|되|기|적|적인|적으로)",
    "-(요|예요|이요|까지|만큼|보다|이라|이었|이고|짜리|꼴|정도|라도|밖에|조차|이든|든)", "그$",
    "-(하|했|하였|하는|하신|하심|하시|으심|으시|으셨)", "하(는|였|였음|심|신|시)", 했, "했(음|다)", "중$", "중(임|이|인|에)", "등$", "등(은|의|을|이|도)", "약$", 대략, 평균, 보통, 평소, 대개, 주로, 총,
    정도, 가량, 내외,
    이상, 이하, 미만, 남짓, 동안, 넘게, 가까이, 최소, 최대, 기준, 모두, "둘 다", 전혀, 일체, 일절, 완전히, 아예, 특별한, 특별히, 뚜렷한, 명확한, 명백한, 분명한, 유의한, 유의미한, "의미 있는", 저명한, 별다른, 다른,
    소견, 증상, 증세, 징후, 증거, 근거, 병변, 질환, 여부, 유무, 상태, 습관, 기간, 빈도, 횟수, 종류, "받(은|음|았|고|지)", "본$", "것(으로|은|이|을)", "대(해|한|하여)", 관련, 만성, 경증, 경도, 중등도, 중증, 심한,
    "한 (대|개비|개피|잔|모금|방울)도", "(1|2|3|4|5|6|7|8|9|10|11|12) 월", "(1|2|3|4|5|6|7|8|9|10|11|12) 월 _ 일", "제$", 마시면, "(회|번) 당", "한 번(에| 마시면| 마실 때)",
    "1 회 (당|에|음주 시)"]
- means: ignore
  terms: [tbc, "(문제|이상|상관|관계|차도|효과|차이|무리|의식|힘|기운|기력|입맛|식욕)(이|가|은|는|도|) 없", 끊임없, "부인과", "안(에|에서|쪽)", "필름(이|) 끊", "(일|직장|회사)(을|를|) 그만", 무릎, 유지, 가족성,
    이모티콘]
- means: holder=family
  terms: ["*(아버지|어머니)", 아버님, 어머님, 아빠, 엄마, 부친, 모친, 부모, 양친, 형제, 자매, 남매, 형님, 누나, 누님, 언니, 오빠, 동생, 남동생, 여동생, 큰형, 작은형, 친형, 아들, 딸, 따님, 아드님, 자녀,
    큰딸, 큰아들, 장남, 장녀, 차남, 차녀, 남편, 아내, 배우자, 와이프, "부인(이|은|도|의)", "(외|친|)(할머니|할아버지|조부|조모|조부모|삼촌)", 숙부, 백부, 숙모, 고모, 이모, 사촌, 조카, 손자, 손녀,
    시부모, 시모$, 장인, 장모, 며느리, 사위, 친척, 가족, 집안, 부계, 모계, 친가, 외가, 가족력, 가족 병력, f/hx]
- {means: holder=family, terms: ["(부|모|처)$", "(부|모)(는|가)$"], unless: [<number>, <section=assessment>], look: before, within: 1}
- {means: holder=family, terms: [형], unless: [<number>, b, c, a, i, ii], look: before, within: 1}
- {means: holder=other, terms: [친구, 동료, 지인, 이웃, 동거인, 룸메이트, 간병인, 공여자, "(남자|여자) 친구"]}
- {means: holder=patient, terms: [환자, 본인, 환아, 자신, 남환, 여환, 수검자]}
- means: bystander=before
  terms: ["-(과|와|이랑|랑|하고) (함께|같이|동거|거주|살|생활)", "-(에게|한테)", "-들(과|와|이랑)", "-에 (의하면|따르면|의해)", "-(의|) (말|진술|권유|신고|부축)", 진술, 권유로, 동행, 동반하에, 대동, 동거,
    "(발견|신고|목격)(하|함|했)", 보기에, 모시고, 데리고, 간병, 사별]
- {means: owner filler, terms: ["-(은|는)$"], needs: [<holder=family>, <holder=other>], look: before, within: 1}
- {means: section=family, terms: [가족력, "가족 (병력|사항|관계)", f/hx]}
- {means: section=history, terms: [과거력, 과거 병력, 병력, 기왕력, 기저 질환, 동반 질환, 만성 질환, "위험 (인자|요인)", phx, p/hx, PH, P/H, underlying,
    "underlying (disease|dz)", u/d]}
- {means: section=social, terms: [사회력, 개인력, 사회 경제력, 생활 습관, 생활력, 기호, 기호품, 기호 식품, 습관, 건강 행태, s/hx, S/H]}
- {means: section=advice, terms: [계획, 치료 계획, 향후 계획, "(권고|지시|당부) (사항|)", "(퇴원|환자|) 교육", 교육 내용, 생활 지도, 식이, 목표]}
- {means: section=possible, terms: [감별 진단, 의증]}
- {means: section=skipped, terms: [부작용, "(주의|유의) 사항", "(발생 가능한|예상되는) 합병증"]}
- {means: cue=negated scope=backward reach=list, terms: ["(입력|기재|기록) 오류", "잘못 (입력|기재|기록)", 오입력, 오기재], needs: [<factor>], look: before, within: 8}
- {means: holder=patient, terms: [발단자], needs: [":"], look: after, within: 1}
- {means: cue=hypothetical reach=list, terms: ["위험 (인자|요인)(에는|로는|으로는)"], unless: [<holder=patient>], look: before}
- means: section=assessment
  terms: [진단, 진단명, 주진단, 부진단, 최종 진단, 추정 진단, 상병, 평가, 결론]
- means: section=other
  terms: [주소, 주 호소, 주 증상, 현병력, 현 병력, 소견, 판독, "신체 (검진|검사|진찰)", 이학적 검사,
    "계통 (문진|검토)", 검사 결과, 경과, 입원 경과, 투약, 복용 약, PI, P/I, P/E]
- {means: cue=negated scope=backward reach=list, terms: ["-(과|와)는 거리가 (먼|멀)"]}
- {means: cue=never scope=backward reach=list, terms: ["본 일(이|은|도|) 없"]}
- {means: cue=stopped scope=backward, terms: ["손을 (뗐|떼)", "(제대|결혼|출산|수술|퇴원) (후|이후)(로|로는|에는|) (안 (피|핌|피움|마심|함)|(피우지|마시지|하지) 않)"]}
- {means: cue=current scope=backward reach=list, terms: ["이어 (오|왔|옴)"], needs: [<smoking>, <alcohol>], look: before}
- {means: ignore, terms: [군 복무 때 시작, "(사고|수상) 당시 음주"]}
- {means: bystander=before, terms: ["진술(상|에)"]}
- {means: ignore, terms: ["임신 _ 주"]}
- {means: filler, terms: ["(10|20|30|40|50|60) 대(에|때|부터| 때| 초반| 중반| 후반)"]}
# Denials: other verbs, honorifics, and the answer to a reported question.
- means: cue=negated scope=backward reach=list
  terms: ["노$", 패스, "-(과|와)(는|) (거리가 (먼|멀)|담을 쌓|인연이 없)", "해당 무$", "해당(되지|하지) 않"]
  needs: &habit [<smoking>, <alcohol>, <beverage>]
  look: before
- means: cue=negated scope=backward
  terms: ["(안|못) (하|드|피우|피|태우|마시|잡수)(세요|셔요|십니다|신다|심|시|셨|셔)", "*않으(세요|셔요|십니다|신다|심|시|셨)", "없으(세요|십니다)", "안 (태웁|태운|태워|핍니|펴요|땜|댐|댄|즐김|즐기|즐긴|잡숨|묵)",
    "(입|손)(에도|에|도|을) (안|못) (대|댐|댄|댑|댔)", "(근처|곁)(에도|에) (안|못) (가|감|간)", ㄴㄴ, 노노]
- {means: cue=negated scope=backward, terms: ["(전혀|일절|일체)$"], needs: [":"], look: before, within: 1, unless: [<cue>, <affirm>]}
- {means: cue=negated scope=backward, terms: ["0 (회|번|잔|병)"], needs: [<alcohol>], look: before, within: 2}
- means: filler
  terms: ["(피우|피|태우|마시|드시|하|하시|피우시)(냐|느냐)(는|고)", "(피우|태우|마시|드시|하)(는지|시는지) (묻자|물으니|물었더니|물어보니)", "(질문|물음)(에|에는)", 묻자, 물으니, 물었더니, 물어보니, "문진(상|에서| 결과| 시)",
    "(답|대답|답변|응답|말)(하였|함|했|한다|하심)"]
- means: cue=never scope=backward reach=list
  terms: ["(경험|이력|적|과거력)(은|이|도|) (전무|일절 없|아예 없|단 한 번도 없)", "*(경험|이력)(은|이|도|) (무$|x$)", "(피워|펴|마셔|먹어|해|배워) (본|보신) (일|경험)(이|은|도|) (전혀|한 번도|) 없",
    "안 (피워|펴|마셔|먹어|해) (봄|봤|보았|보셨)", "(피워|펴|마셔|먹어|대) 보지(도|) (않|못)", "시작(하지도|조차 하지) 않"]
- {means: cue=never, terms: [생전, 살면서, 일생, 한평생, 애초에, 애초부터, 처음부터, 본래, 본디, 이제껏, 지금껏], needs: [<cue=negated>, <cue=never>], look: after}
# A denial with a word for "since" or "any more" is a stop.
- means: cue=stopped scope=backward reach=list
  terms: ["안 (한|하신|피운|핀|피우신|태운|태우신|마신|먹은|드신) 지", "(하지|피우지|피지|마시지|먹지|대지) 않은 지", "(멀리한|손 뗀|손을 뗀|끊은|끊으신|그만둔|정리한|접은) 지", "(피우|피|마시|하)다(가|) (말았|말음|맒|관뒀|관둠|그만)",
    "(현재|지금|이제|요즘|요새)(은|는|엔|) 안 (함|하|해|합|한다|피|핌|핀|피움|피우|피운|피워|피웁|태|마심|마시|마신|마셔|마십|먹|드심|드시|드신|드십|드세요|하세요)",
    "(현재는|현재|지금은|이제는|요즘은) (전혀|일절|아예|) (하지|하고 있지|피우지|피우고 있지|피지|태우지|마시지|마시고 있지|드시지|입에 대지) 않"]
  needs: [<cue=past>, <status=past>, <time>, 오래, 한참, 꽤, 마셨, 했으나, 하였으나, 했지만, 했었, 즐겼]
  within: 14
  unless: [<factor>, 운동, 복용]
- means: cue=stopped scope=backward
  terms: ["(정리|청산|졸업)(함|했|하였|하셨)", 종료, "관(둠|뒀|두었)", "접(음|었)", 스톱, 스탑, "손(을|) (뗌|뗐|뗀|떼|놓았|놨)", "멈(춤|췄|추었)", "(끈었|끈음|끉|끊엇)"]
  needs: *habit
  look: before
  within: 3
  unless: [<factor>, 교육, 상담, 수술, 치료, 검사, 출혈]
- {means: cue=negated scope=backward, terms: ["멀리(함|하|한|해)"], needs: *habit, look: before, within: 3}
# Failing to stop, and going on.
- means: cue=attempt scope=backward
  terms: ["끊(지|지는|지를|질|지도) (못|않)", "끊을 수(가|는|) 없", "안 끊", "(손에서|손을|) 놓지(를|) (못|않)", "줄(이기는|이긴|이려|이겠|였으나|였지만|인 상태)", "(늘림|늘렸)", "포기(하지|를) 못"]
  needs: [<smoking>, <alcohol>, <beverage>, <unit=pack>, <unit=cigarette>]
  look: before
  within: 7
  unless: [<factor>, 체중, 통증]
- means: cue=current scope=backward reach=list
  terms: ["다시 (손을 댔|손댐|손대|입에 댔|입에 대|태우|태움|피웠|폈|마셨|먹|드시|드심|함|하고|한다)", "도로 (피우|피움|핌|마시|마심)", 진행형]
  needs: *habit
  look: before
  within: 4
  unless: [<factor>, <cue=negated>]
- {means: filler, terms: ["하루도 (안 빼고|안 거르고|안 빠지고|쉬지 않고|빼놓지 않고)", "(거르지|쉬지|빼놓지|가리지) 않고", "쉴 새 없이", "(어쩔 수|관계|상관|구분) 없이"]}
- {means: cue=past scope=both, terms: ["소싯적", "(총각|처녀|대학|대학생|학창|청년|군대|현역|직장 다닐) (때|적|시절)", "(결혼|은퇴|퇴직|출산) 전(에는|까지|까지는|엔)", "오래 전(에|에는|엔)"], needs: *habit,
  unless: [부터, 시작, 배웠, 배워, <factor>]}
- {means: cue=current scope=backward reach=list, terms: ["(여전|그대로)(함|하다|합니다|하심|임|이다|입니다|)$", "진행 중$"], needs: *habit, look: before, within: 1}
- {means: ignore, terms: ["끊어(질|지|져|짐|진|졌)", "끊(긴|김|겨|겼)", "안 피곤"], unless: [<smoking>, <alcohol>], look: before, within: 1}
# Advice, questions and general statements.
- means: cue=hypothetical scope=backward reach=list
  terms: ["(마시|드시|피우|피우시|태우|먹으|하|하시)면 (절대|) 안 (됨|되|된|됩|돼)", "(마셔|먹어|피워|펴|해|드셔)도 (되|될|괜찮|돼|됩)", "가능(한지|하냐|한가)", "문의(함|하|했)", "(끊|줄이|줄여|삼가|피하)(자고|시라고|시길|기를|길|라 함)",
    "(해로움|해롭|유해성|폐해|위해성|해악|악영향)", "(피우|피우시|태우)면$", "(계속|다시) (하|마시|드시|피우)(면|시면)$", "(할|마실|피울) 경우", "-(과|와)의 (관련|연관|관계|상관|상호)", 경고, 티칭, "(책자|리플릿|팜플렛|안내문)"]
  needs: *habit
  look: before
  within: 5
  unless: [<unit>, <factor>]
- means: cue=hypothetical scope=both
  terms: ["(알려져|보고되어|보고되고|밝혀져) 있(다|습니다|음)", "(보고|권고|권장)(된다|됩니다|된 바 있다)", "-고 보고되었다", "수 있(다|습니다)$", "(높인다|높입니다|증가시킨다|증가시킵니다|낮춘다|해롭다|해롭습니다)",
    "(위험|유발|악화) (인자|요인)(이다|입니다|중 하나이다)"]
  needs: *habit
  look: before
  within: 14
  unless: [환자, 증례, <unit>, "(흡연자|음주자|남자|여자)(로|이며|이고)"]
- means: cue=unknown scope=backward reach=list
  terms: ["(물어보|여쭤보|여쭙|묻|듣|파악하|문진하|청취하|조사하|알)지(는|) (못|않)", "(파악|조사|문진|청취|기재|언급|평가)되지 않", "(대답|답변|답|응답|말)(을|를|) (하지 않|안 함|피함|회피|거부)", "밝히지 않", "(기재|기록|작성|언급) 안 (됨|되|함)", 미파악, 미조사, 미작성, 누락, 공란, 불분명,
    "(추후|재) 확인", "확인 (예정|요망|요함)"]
  needs: *habit
  look: before
  within: 3
  unless: [<factor>, <unit>, 양은, 양$, 흡연량, 음주량, <affirm>]
- means: affirm
  terms: ["(드십|잡수|잡숩|즐겼|즐깁|태웁|핍니다|펴요|폅니다|피신|피심|피셔|들이켜|들이키|걸치|걸침|곁들|홀짝|달고 (살|삶|산|사))", "(하십니다|하신다|해요|하셔요|찾는다|찾음|찾습|찾으)", "(인정|시인)(함|하|했|)", ㅇㅇ, "의존(함|하|한|해)"]
  needs: *habit
  look: before
- {means: affirm status=past, terms: [태우셨, 피셨, 피우신 적]}
# Neutral words of social histories.
- {means: filler, terms: [내원], needs: [<number>], look: after, within: 1, unless: [<factor>]}
- means: filler
  terms: [거의, 그냥, 그저, 단지, 다$, 또한, 역시, 따로, 딱히, 특히, 별로, 워낙, 매우, 아주, 꽤, 상당히, 상당한, 제법, 무척, 너무, 정말, 절대, 절대로, 결코, 도통, 일단, 우선, 결국, 이미, 벌써, 겨우, 고작, 딱$, 단$, 오직, 대체로,
    대부분, 보통은, 일반적, 통상, 대충, 안팎, 전후, 최소한, 적어도, 많게는, 적게는, 많으면, 길게, 오래, 오랜, 오랫동안, 장기간, 수년, 수십 년, 한동안, 한참, 잠깐, 잠시, 줄곧, 내내, 꾸준히, 스스로, 자의로, 혼자, 몰래, 직접, 단번에, 깨끗이,
    체질, 체질상, 종교, 신앙, 건강, 이유, 개인, 업무, 직업상, 사업상, 영업, 편$, "편(이|임|입)", 수준, 경향, 버릇, 취미, 기호, 사실, 소비, 소비량, 섭취량, 일평균, 누적, 합계, 도합, 분량, 양$, 경우, 관해, 관하여, 관한, 부분, 항목, 사항,
    식후, 식사, 아침, 점심, 저녁, 밤$, 야간, 새벽, 취침 전, 자기 전, 잠들기 전, 퇴근, 집에서, 밖에서, 자리, 분위기, 기분, 스트레스, 계기, 기점, 무렵, 당시, 때$, 올해, 금년, 연초에, 성공, 모든, 어떠한, 어떤, 아무, 일절의, 일체의, 기타의]
  needs: *habit
  within: 8
  unless: [<factor>]
- {means: filler, terms: [이제, 이젠, 진작, 정확히, 정확한, 구체적, 자세한, 나중에, 마침내, 드디어, 하다$, 하다가], needs: *habit, within: 8, unless: [<factor>]}
- {means: cue=negated scope=backward reach=list, terms: [부정$, "부정(함|하|했|한)", "(deny|denied)(함|하|했)", "*없(슴|읍|더|던|구|엇|으심|으셨|으시)", 無]}
- {means: cue=negated scope=backward, terms: ["(즐기는|좋아하는|마시는|피우는|하는) 편(은|이) (아니|아님|아닙)"]}
- {means: affirm, terms: [有, "*있(슴|읍|으심|으셨)"]}
- {means: stop, terms: ["*(셨|겼|웠|왔|됐)고$", "*(았|었|였|했|셨)(구요|고요|다가)$"]}
- {means: filler, terms: ["안 (되게|되는|될 정도)", "채 안 (되게|되는|됨)"], needs: [<unit>], look: before, within: 2}
- {means: cue=attempt scope=backward, terms: ["끊었다(가|) (피웠다|폈다|마셨다|먹었다)", "(피웠다|폈다|마셨다)(가|) 끊었다(를|) (반복|함|하)", "없이(는|) (하루도|잠을|) 못"], needs: *habit, look: before, within: 3}
- {means: bystander=before, terms: ["-(의|) (잔소리|성화|만류|설득|부탁|반대|걱정에|도움|보고에|설명에|전언)", "-(을|를|) (위해|생각해)", "(만나면|만날 때|만나서|어울려|어울릴|몰래|때문에 끊|낳고|태어나고|태어난)"],
  needs: [<holder=family>, <holder=other>], look: before, within: 1}
- {means: holder=other, terms: [가해자, 상대방, 상대 운전자, 직장 상사, 주변 사람, 옆 사람, 손님, 동승자]}
- means: cue=hypothetical scope=both
  terms: ["(유발|초래|야기|호발)(한다|합니다)", "(악화|증가|감소|저하|지연)(시킨다|시킵니다)", "(방해|촉진|억제|기여|작용)(한다|합니다)", "(흔하다|흔합니다|일으킨다|일으킵니다|원인이다|원인입니다|미친다|미칩니다)"]
  needs: *habit
  look: before
  within: 14
  unless: [환자, 증례, <unit>, "(흡연자|음주자|남자|여자)(로|이며|이고)"]
- {means: cue=attempt scope=backward, terms: ["줄(었|어듦|어들)", "늘(었|어남|어났)"], needs: ["(흡연량|음주량|주량|담배|술)(이|가|은|는)"], look: before, within: 3, unless: [<cue=stopped>]}
- {means: cue=attempt scope=backward, terms: ["끊(는|어 가는|으려는) 중", "끊(으려|을까|어 보려|어 볼까)"], needs: *habit, look: before}
- means: cue=stopped scope=backward reach=list
  terms: ["(참고|쉬고) 있", "(참는|쉬는) 중"]
  needs: ["(담배|흡연|술|음주)(은|는|을|를|도|)$", 담배 생각, 술 생각]
  look: before
  within: 4
  unless: [일을, 일은, 직장, 집에서, 통증, <unit>]
- {means: cue=negated scope=backward, terms: ["금하(고|며|는)", "싫어(함|하|한|해)", 질색, 기피, "안 좋아(함|하|한|해)"], needs: ["(담배|술|음주|흡연)(은|는|을|를|도|)$"], look: before, within: 2}
- {means: affirm, terms: ["좋아(함|하|한|해|합)"], needs: *habit, look: before, within: 3}
- {means: cue=past scope=both, terms: ["(군대|군|대학)(에서만|때만)", "(군대|대학) (있을|다닐) 때(만|)"], needs: *habit, unless: [부터, 시작, 배웠, 배워]}
# How little it takes is a reason for abstaining, and no amount.
- {means: filler, terms: ["(한|반) (잔|모금)(만|에도) (마셔도|먹어도|해도|)"], needs: [<cue=negated>], look: after, within: 7}
- {means: cue=never scope=backward reach=list, terms: ["호기심(에|으로) (한두|한|몇) (번|모금|대) (피워|펴) 본 (것이|게) (전부|다)"]}
# The slash between two answered fields ends the first.
- {means: stop, terms: [/], needs: ["- (과거|현재|중단|끊음)$"], look: before, within: 2}

# Ellipsis, and a stop that is only a day old
- {means: echo filler, terms: [마찬가지]}
- {means: time=1 count=1 link=ago, terms: [어제], needs: [<cue=stopped>], within: 3}
- {means: holder=other, terms: [팀장님, 사장님, 부장님, 수혜자]}
- {means: cue=possible scope=backward, terms: ["(확인|감시|감별) 목적"], needs: [<factor>], look: before, within: 2}
- {means: filler, terms: ["부$"], needs: [<section=assessment>]}
# Retractions, and phrases that only resemble a cue.
- {means: cue=negated scope=backward reach=list, terms: ["다른 환자(의|) (기록|것|정보)"], needs: [<factor>], look: before, within: 8}
- {means: ignore, terms: ["(고진|) (선처|진료|협진|평가) (부탁드립니다|바랍니다|하여 주시기 바랍니다)"]}
- {means: stop, terms: [낙상 위험], needs: [<factor=dizziness>], unless: [<cue=hypothetical>], look: after, within: 6}
# Dictated punctuation that was transcribed as words.
- {means: stop, terms: [마침표, 줄 바꿈]}
# A heading with the name of a trial or a treatment beside it.
- {means: section=skipped, terms: [제외 기준], unless: [확인, 검토], within: 1}
# A condition as a topic.
- {means: cue=hypothetical scope=backward, terms: ["(관한|대한|관련) (방송|기사|강좌|영상)", "검사를 받아야 (하는지|할지)"], needs: [<factor>], look: before, within: 3}
