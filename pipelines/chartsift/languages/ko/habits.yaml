- {means: smoking=tobacco topic, terms: ["*담배", 담베, 연초, 궐련, 니코틴, 일반 담배]}
- {means: smoking=tobacco, terms: ["*흡연", 끽연, 흡연량]}
- {means: smoking=tobacco topic, terms: ["흡연 (여부|유무|상태|기간)", smo, smok, smkg]}
- {means: smoking=tobacco cue=historical, terms: [흡연력, 흡연사, "흡연 (과거력|기왕력|경력|경험|이력|병력)"]}
- {means: smoking=tobacco verb, terms: ["흡연 중$", "흡연 중(임|이|인|으로|입)", "흡연(을|) (지속|계속)"]}
- {means: smoking=tobacco status=past, terms: ["흡연(하였|했|하셨)"]}
- {means: smoking=tobacco status=current, terms: [흡연자, 애연가, 골초, 줄담배, 헤비 스모커, 스모커]}
- {means: smoking=tobacco cue=current scope=backward reach=list, terms: [재흡연]}
- {means: smoking=tobacco pattern=disorder, terms: ["(니코틴|담배) (의존|중독|사용 장애)"]}
- {means: smoking=tobacco status=former, terms: [금연자, "(과거|이전|전) 흡연자", exsmk]}
- {means: smoking=tobacco status=none, terms: ["비 흡연", 비흡연자, 무흡연, 미흡연]}
- {means: smoking=tobacco cue=stopped scope=backward reach=list, terms: [금연]}
- {means: smoking=tobacco cue=attempt, terms: ["금연 (상담|치료|클리닉|약 처방|처방)(을|를|) (위해|위하여|목적|원함|희망)"]}
- {means: smoking=tobacco cue=attempt, terms: ["(입원|내원) (후|이후|하면서|하며|당일|중)(부터|에는|) 금연"]}
- {means: unit=pack, terms: [갑]}
- {means: smoking=cigarette, terms: [갑], needs: [<number>, 한, 두, 세, 반, 몇, 하루, "/"], unless: &heated [전자 담배, 아이코스, 전담], within: 3}
- {means: unit=pack, terms: [팩, 곽, p], needs: [<smoking>], within: 5}
- {means: smoking=cigarette unit=pack count=10, terms: [보루], needs: [<number>, 한, 두], look: before, within: 1}
- {means: unit=cigarette, terms: [개비, 개피]}
- {means: smoking=cigarette topic, terms: [개비, 개피], unless: *heated, look: before, within: 7}
- {means: unit=cigarette, terms: [대, 개, 가치, 까치, 가피, ea], needs: [<smoking>], unless: ["대(부터|에|때| 때| 초반| 중반| 후반)"]}
- {means: smoking=cigarette unit=pack_year, terms: [갑년, "갑 년", "갑(/|·|x|-)년", 갑연, 팩년, 팩이어]}
- {means: smoking=cigarette unit=pack_year, terms: [pys, p-y, pkyr], needs: [<number>], within: 1}
- {means: smoking=cigar topic, terms: [엽궐련, 여송연]}
- {means: smoking=cigar topic, terms: [시가], needs: [<smoking>, 피우, 피움, 피운, 태우], within: 3}
- {means: smoking=pipe, terms: [파이프 담배, 곰방대]}
- {means: smoking=waterpipe, terms: [물 담배, 시샤]}
- {means: smoking=smokeless, terms: ["(씹는|무연|머금는) 담배", 코담배, 스누스, 니코틴 파우치]}
- means: smoking=vape
  terms: ["(액상형|액상|궐련형|가열식|) 전자 담배 (흡연|)", "(액상형|액상|가열식|가열|찌는) 담배", 궐련형, 액상형, 아이코스, 베이핑]
- {means: smoking=vape, terms: [전담], needs: [<smoking>, 피우, 피움, 액상], within: 4}
- {means: smoking=cannabis, terms: ["(대마초|대마|마리화나) (흡연|)", 해시시]}
- {means: smoking=second_hand, terms: ["(간접|수동|2차|이차) 흡연", "담배 연기(에|) 노출", "(가정|집|직장|가족) (내|안|중|에) 흡연자", 흡연에 노출]}
- means: smoking=second_hand
  terms: ["(집|집 안|실내|방|차 안|거실|옆)에서", "실내 흡연"]
  needs: ["(남편|아내|배우자|아버지|아빠|엄마|어머니|부모|아들|동거인)(이|가|은|는|께서) (집|실내|방|차|거실|옆)", "(남편|아내|배우자|아버지|아빠|엄마|어머니|부모|아들|동거인)(이|가|은|는|께서|)"]
  unless: [쓰러, 발견, 넘어]
  look: before
  within: 2
- means: ignore
  terms: ["금연 (구역|패치|껌|보조제|약|치료제|캠페인|침)", "흡연 (구역|실|부스)", 흡연실, "니코틴 (패치|껌|대체|산)", "담배 (가게|공장|농사|꽁초|판매|회사|인삼)", "반갑(습|게|다|네|고|지)", "갑(은|이|과|을) 을",
    회갑, 환갑,
    평생 총 5 갑, "100 개비"]
- {means: alcohol topic, terms: [술, 알코올, 알콜, 알코홀, 에탄올, 주류, 약주, 주량, "음주 (여부|유무|상태|빈도|기간)", alco, alch]}
- {means: alcohol, terms: [음주, "(상습|습관성|습관적|장기|과량)음주", 음주량, 술자리, 혼술, 낮술, 술잔, "(알코올|알콜) 섭취"]}
- {means: alcohol cue=historical, terms: [음주력, 음주사, "음주 (과거력|기왕력|경력|경험|이력|병력)"]}
- {means: alcohol status=ever, terms: [ever drinker]}
- {means: alcohol often, terms: [반주]}
- {means: alcohol verb, terms: ["음주 중$", "음주 중(임|이|인|으로|입)", "음주 (후|상태로|상태에서|상태임)", 만취, 주취, "술(에|이|) 취", "(술|알코올|알콜) 냄새", 숙취, 취중, drunken]}
- {means: alcohol status=current, terms: [음주자, 애주가, 음주가$]}
- {means: alcohol status=former, terms: [금주자, 단주자, "(과거|이전) 음주자"]}
- {means: alcohol status=none, terms: ["비 음주", 비음주자, 무음주]}
- means: alcohol cue=stopped scope=backward reach=list
  terms: [금주, 단주]
  unless: ["(월|화|수|목|금|토|일)요일"]
- {means: ignore, terms: ["금주 (내|내로|내에|말|초|중으로 예정)$", "금주(에|부터|까지|중|) (외래|수술|검사|퇴원|입원|시행)", 절주]}
- {means: alcohol cue=attempt, terms: ["절주 (중|함|하고)", "(입원|내원) (후|이후|하면서|하며|당일|중)(부터|에는|) 금주"]}
- {means: alcohol cue=current scope=backward reach=list, terms: [재음주]}
- means: alcohol pattern=disorder
  terms: ["(알코올|알콜|술) (중독|의존|남용|사용 장애|금단|문제)", "(알코올|알콜) 중독자", "문제 음주", "음주 문제", 진전 섬망, chronic alcoholics, alcoholics]
- {means: alcohol status=ever, terms: ["(알코올|알콜)성 (간|간경변|간경화|간염|간질환|지방간|췌장염|심근병증|치매|신경병증)", "alcoholic (lc|liver cirrhosis)"]}
- {means: alcohol pattern=heavy, terms: [과음, 말술, 술고래, "(고위험|위험|과다|과도한) 음주"]}
- {means: pattern=heavy, terms: [많이, 과도, 과다, 과량, 다량], needs: [<alcohol>, <beverage>], within: 2}
- {means: alcohol pattern=binge, terms: [폭음, 폭주$]}
- {means: beverage=soju topic, terms: [소주, 쏘주, 참이슬]}
- {means: beverage=beer topic, terms: [맥주, 생맥주, 캔맥주, 병맥주, 흑맥주, 생맥]}
- {means: beverage=rice_wine topic, terms: [막걸리, 탁주, 동동주]}
- {means: beverage=wine topic, terms: [와인, 포도주, 적포도주, 백포도주, 레드 와인, 화이트 와인, 샴페인, 정종, 사케, 과실주, 매실주, 복분자주]}
- {means: beverage=wine topic, terms: [청주], needs: [병, 잔], look: after, within: 2}
- {means: beverage=spirits topic, terms: [위스키, 보드카, 고량주, 빼갈, 배갈, 브랜디, 데킬라, 꼬냑, 코냑, 독주, 담금주, 인삼주]}
- {means: beverage=spirits topic, terms: [양주], needs: [병, 잔, <alcohol>, <beverage>], within: 3}
- {means: beverage=cocktail topic, terms: [소맥, 폭탄주, 칵테일, 하이볼]}
- {means: unit=drink ml=200, terms: [잔, 컵], needs: [<beverage=beer>], unless: [cc, ml], look: before, within: 2}
- {means: unit=drink, terms: [잔, 캔, 컵, 사발, 대접, 샷, 표준 잔]}
- {means: unit=bottle, terms: [병, 통, b, bt, bot], needs: [<alcohol>, <beverage>, 양주], within: 14}
- {means: unit=volume ml=1800, terms: [되$], needs: [<beverage>], look: before, within: 2}
- {means: unit=volume ml=180, terms: [홉]}
- {means: unit=volume ml=1000, terms: [리터]}
- {means: unit=volume ml=1, terms: [씨씨, 시시, 밀리리터]}
- {means: unit=gram, terms: [그램]}
- {means: smoking=tobacco alcohol topic, terms: [주초, 유해 습관]}
- {means: ignore, terms: [알코올, 알콜, 에탄올, alcohol], needs: [소독, 닦, 세척, 멸균], look: after, within: 3}
- {means: substance, terms: [커피, 카페인, 녹차, 홍차, 콜라, 음료, 탄산, 우유, 주스, "물$", "물(을|은|도)", 마약, 필로폰, 약물, 운동, 한약]}
- means: ignore
  terms: ["(알코올|알콜|에탄올)(로|으로|을|) (솜|소독|스왑|스펀지|거즈|젤|손 소독|주입|경화|절제|닦|세척|마사지|알레르기|성분|함유)", "(소독용|의료용|무수|메틸|%) (알코올|알콜|에탄올)", "혈중 (알코올|알콜|에탄올)",
    "비 (알코올|알콜)", "(무|논)(알코올|알콜) (맥주|)", "태아 (알코올|알콜)", "술 (전|후|중)$", "술(전|후|중|기|식|자$)", "(전|시|수|기|상|후|서|진|구|약)술", "음주 (단속|측정)", 맥주 효모, 와인색, 포도주색,
    칵테일 요법, 피아노 반주]
- {means: smoking=tobacco cue=stopped scope=backward reach=list, terms: ["마지막 (흡연|담배)"], needs: [년], look: after, within: 3}
- {means: smoking=tobacco status=past, terms: ["흡연한 적(이|은|) 있"]}
- {means: smoking=tobacco alcohol often, terms: ["술(을|) (마실|먹을) 때만", "음주 시에만"], needs: [<smoking>]}
- {means: smoking=tobacco cue=attempt, terms: ["금연 치료 (중|_ 회차)"]}
# A verb with its object left out names the habit.
- means: smoking=tobacco verb
  terms: ["(여전히|아직|아직도|계속|지금도|현재도|요즘도) (피움|핌|핀다|피운다|피웁|피워요|피우고|피우는|피우심|피우신|피우십|태움|태운다|태우고|태우심|태우신)", "대씩 (피움|핌|피운|피웁|피워|피우|태움|태운|태우)"]
  unless: [<smoking=vape>, <smoking=cannabis>, 향, 모기향, 불, 난로, 바람, 소란, 고집]
  within: 8
- means: alcohol verb
  terms: ["(여전히|아직|아직도|계속|지금도|현재도|요즘도) (마심|마신다|마십|마셔요|마시고|마시는|드심|드신다|드십|드시고)"]
  needs: [<alcohol>, <beverage>]
  unless: [<substance>, 약$, 약은, 약을]
  within: 8
- {means: alcohol unit=drink, terms: [잔], needs: [회식, 명절, 제사, 모임, 잔치, 경조사, 건배, 접대, audit], unless: [<substance>, <alcohol>, <beverage>, 차$], within: 8}
- {means: smoking=cigarette unit=cigarette, terms: [개비, 개피], needs: [금연 클리닉, 금연 치료, 금연 상담, 금연 교육, 금연 권고], look: before}
- {means: smoking=cigarette topic, terms: [에쎄, 말보로, 던힐, 디스 플러스, 레종, 마일드 세븐, 메비우스, 보헴, 팔리아멘트, 잎담배, 마라초]}
- {means: smoking=tobacco status=current, terms: [흡연가, 흡연인, 끽연가, 체인 스모커, 꼴초, 흡연 환자]}
- {means: smoking=tobacco status=former, terms: ["(과거|전) 흡연가", 엑스 스모커, 금연 성공자, 기흡연자]}
- {means: smoking=tobacco status=none, terms: ["비흡연(가|인)", 논 스모커]}
- {means: smoking=tobacco status=never, terms: ["평생 비흡연(자|)", "흡연 (무|미)경험자", 네버 스모커]}
- {means: smoking=tobacco status=ever, terms: ["흡연 (유|)경험자"]}
- {means: smoking=tobacco status=past, terms: ["흡연자(였|이었)"], needs: [<unit=pack_year>], unless: [현재, 현$]}
- {means: smoking=second_hand, terms: ["담배 (연기|냄새)(를|에|만|가|) (맡|많|싫|노출)"], unless: [<cue=negated>, 몸, 옷, 입]}
- {means: alcohol status=current, terms: [술꾼, 주당임, 주당이다, 주정뱅이, 술주정, 헤비 드링커, 소셜 드링커, 음주인]}
- {means: alcohol status=never, terms: ["평생 비음주(자|)", "음주 (무|미)경험자"]}
- {means: alcohol status=none, terms: [미음주, "비음주(가|인)"]}
- {means: alcohol, terms: [해장술, 깡소주, 강소주, 홈술, 술 약속, 치맥, 술판, 음복]}
- {means: alcohol verb, terms: ["last (drink|drinking|alcohol)", "마지막 (음주|술)"], needs: [<time=1>, 시간, 어제, 전날, 금일, 오늘], look: after, within: 4}
- {means: beverage=soju topic, terms: [처음처럼, 진로 이즈백, 쐬주, 소주류]}
- {means: beverage=beer topic, terms: [수제 맥주, 맥쥬, 라거]}
- {means: beverage=rice_wine topic, terms: [생막걸리, 막걸이, 농주, 탁배기]}
- {means: beverage=wine topic, terms: [백세주, 산사춘, 머루주, 오디주, 전통주, 곡주]}
- {means: beverage=spirits topic, terms: [증류주, 약술, 뱀술, 연태 고량주, 바이주, 럼주]}
- means: ignore
  terms: ["음주 (운전|) (차량|차에|가해)", 음주 운전자, "(소주|맥주|술|와인)(병|잔)(에|으로) (머리|맞|찔|베|가격|얼굴)", "술(집|안주)", "주류 (회사|도매|판매|배달|업)", "(맥주|소주|와인|막걸리) (공장|회사|양조|판매|배달)",
    "금주 (중|안)(에|으로|) (외래|수술|검사|퇴원|입원|시행|재검|전원|내원|방문)", "금주 (퇴원|전원|재검|스케줄|일정)", "담배(를|) (삼킴|삼켰|삼킨|주워)", 담배 심부름]
- {means: smoking=cigarette unit=pack per=1, terms: [p/d, p/day], needs: [<smoking>]}
- {means: ignore, terms: ["(흡연|음주) 시$", "(흡연|음주) 시(에는|엔)"], needs: [설명, 교육, 위험, 가능성, 주의, 경고, 수 있], look: after, within: 7, unless: [<unit>]}
- means: ignore
  terms: ["(담배 피우는|담배를 피우는|흡연하는|술 마시는|술을 마시는|음주하는) 사람(들|) (옆|곁|근처|에서|에게|과|을)", "흡연자(들|)(에서|에게서|보다|에 비해)", "(금연|금주|절주) (스티커|포스터|표지|표어|서약서|아파트|건물)",
    "(알코올|알콜|술) 냄새(에|를|만) (민감|예민|맡|싫)", 술 깨는 약, 숙취 해소제]
- {means: smoking=tobacco status=never, terms: ["(피운|피워 본|펴 본|핀) 적(은|이|도|) (전혀|한 번도|) 없"], needs: ["(환자|본인)(은|는)"], look: before, within: 2, unless: [담배, 연초, 대마, 대마초, 궐련]}
- {means: alcohol often, terms: ["술(만|을) (마시면|먹으면|드시면)"], needs: [필름, 주사, 폭력, 난폭, 기억], look: after, within: 3}
- {means: smoking=tobacco status=former, terms: ["과거 흡연 (여부|유무) : (예|유|네|있음)"]}
- {means: alcohol status=former, terms: ["과거 음주 (여부|유무) : (예|유|네|있음)"]}
# Survey definitions, and terms in Chinese characters.
- {means: smoking=tobacco status=never, terms: ["평생 (총|) (100 개비|5 갑) 미만"]}
- {means: partial, terms: ["입원(한|) (후|뒤|이후)(로는|로|부터|에는|)"], needs: [<smoking>], unless: [년], within: 6}
- {means: smoking=tobacco, terms: [吸煙, 喫煙]}
- {means: alcohol, terms: [飮酒, 飲酒]}
- {means: ignore, terms: ["(금연|금주|절주) (교실|규정|상담실)"]}
- {means: partial, terms: ["(집|집 안|실내|차 안)에서는", 평일에는, 주중에는, 예전만큼], needs: [담배, 술, 흡연, 음주], unless: [<holder=family>, <holder=other>], within: 2}
- {means: cue=hypothetical scope=backward reach=list, terms: ["금(합니다|한다|함|하세요|하십시오|해야|할 것)"], needs: [<smoking>, <alcohol>], look: before, within: 3}
# Before a question mark, the polite ending is no imperative.
- {means: affirm, terms: ["(피우|태우|피|하|드|드시|마시|어떠|있으)세요"], needs: ["?"], look: after, within: 1}
- {means: cue=attempt scope=backward reach=list, terms: ["끊고 싶", "끊으려", "끊어 보려"], needs: [<smoking>, <alcohol>], look: before}
- {means: smoking=tobacco verb, terms: ["(입원|내원) (전|직전|당일)까지 흡연"]}
- {means: smoking=tobacco status=past, terms: ["흡연 (하다가|하다)$"]}
# A guideline or a definition.
- {means: cue=hypothetical scope=both reach=list, terms: ["(적정|권장|권고|저위험) 음주(량|)(은|는|이란|란)"]}
- {means: smoking=tobacco cue=stopped scope=both reach=list, terms: ["마지막(으로|) 담배"], needs: [년], look: before, within: 2}
- {means: cue=never scope=backward reach=list, terms: ["(피운|마신|해 본) 적도"], needs: ["적도 (전혀|) 없"], look: after, within: 8}
- {means: filler, terms: ["(태어나서|평생) 지금까지", 지금까지], needs: [적이 없, 적은 없, 적 없], look: after, within: 12}
- {means: cue=hypothetical scope=both reach=list, terms: ["(해서는|하시면|하면|드시면|마시면|피우시면|피우면) 안 (됩|됨|된|돼)"]}
- {means: cue=hypothetical scope=backward reach=list, terms: ["(이하|이내)로 (줄입|줄이세요|줄이십|줄여|제한|마십시오|드세요)"], needs: [<smoking>, <alcohol>], look: before}
- {means: often, terms: ["늘었", "늘어남", "줄었"], needs: ["(술|담배|음주량|흡연량)(이|가)"], look: before, within: 1}
- {means: smoking=tobacco status=former, terms: ["(연초|담배|궐련|일반 담배)에서"], needs: ["전자 담배로 (바꾸|바꿈|바꿨|바꾼|전환|변경)"], look: after, within: 1}
# A rule of the premises.
- {means: ignore, terms: ["(흡연|음주) (할|하실) 수 없", "담배를 (피울|피우실) 수 없"], needs: [원내, 병원, 건물, 구역, 병실, 병동], look: before, within: 8}
