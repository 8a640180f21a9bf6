# Native numerals are also common syllables, so each needs a counter after it.
- {means: number=0.5, terms: [반], needs: &counters [갑, 병, 잔, 캔, 컵, 대, 개, 개비, 개피, 가치, 번, 차례, 달, 해, 년, 주, 보루, 모금, 통, 되, 사발, 살, 팩, 까치, 가피, 샷, 곽, 홉, 대접, 주일], within: 1}
- {means: number=1, terms: [한], needs: *counters, look: after, within: 1}
- {means: number=1.5, terms: [한두, 한 두]}
- {means: number=2, terms: [두], needs: *counters, look: after, within: 1}
- {means: number=2.5, terms: [두세, 두어, 두 세]}
- {means: number=3, terms: [세, 석], needs: *counters, look: after, within: 1, unless: [<number>]}
- {means: number=3.5, terms: [서너]}
- {means: number=4, terms: [네, 넉], needs: *counters, look: after, within: 1}
- {means: number=4.5, terms: [네다섯, 너댓, 네댓]}
- {means: number=5, terms: [다섯]}
- {means: number=5.5, terms: [대여섯]}
- {means: number=6, terms: [여섯]}
- {means: number=6.5, terms: [예닐곱]}
- {means: number=7, terms: [일곱]}
- {means: number=8, terms: [여덟]}
- {means: number=9, terms: [아홉]}
- {means: number=10, terms: [열, 십], needs: *counters, look: after, within: 1}
- {means: number=12, terms: [열두]}
- {means: number=15, terms: [열다섯, 열댓, 십오]}
- {means: number=20, terms: [스무, 스물, 이십]}
- {means: number=30, terms: [서른, 삼십]}
- {means: number=40, terms: [마흔, 사십]}
- {means: number=50, terms: [쉰, 오십], needs: *counters, look: after, within: 1}
- {means: number=60, terms: [예순, 육십]}
- {means: time=1, terms: [일, 일간]}
- {means: time=7, terms: [주, 주일, 주간]}
- {means: time=30.4, terms: [개월, 달]}
- {means: time=365, terms: [년, 년간, 년도, 해$]}
- {means: time=365 number=1 link=ago, terms: [작년, 지난해]}
- {means: time=365 number=2 link=ago, terms: [재작년]}
- {means: time=30.4 number=1 link=ago, terms: [지난달]}
- {means: per=1, terms: [하루, 매일, 날마다, 일일, 일당, 하루도 빠짐없이, "매일 (밤|저녁)", "(저녁|밤)마다"]}
- {means: per=2, terms: [이틀에]}
- {means: per=3, terms: [사흘에]}
- {means: per=7, terms: [매주, 주당, 일주일, "일주$", "일주에", 주말, 주말마다]}
- {means: per=14, terms: [격주, 보름에]}
- {means: per=30.4, terms: [월, 매월, 매달, 월간, 한달에]}
- {means: per=365, terms: [연, 연간, 매년, 일년에]}
- {means: sessions=1, terms: ["(금|토|일)요일마다", "매주 (금|토|일)요일"]}
- {means: sessions=3.5, terms: [격일, "하루 걸러"]}
- {means: unit=session, terms: [회, 번, 차례]}
# "In" after a unit of time makes it a period.
- {means: link=every filler, terms: ["-(에|당|마다)"]}
- {means: link=range, terms: [내지]}
- {means: link=range, terms: [-에서], needs: [<number>, 반, 한, 두], look: after, within: 1}
- {means: link=ago, terms: [전], needs: [<time>, 여, 쯤, 정도], look: before, within: 1}
- {means: link=since, terms: [부터, "전부터", "전 부터", 이래]}
- {means: link=until, terms: ["전까지", "년까지"], unless: [입원, 내원, 수술, "(일|주|시간) 전까지"], within: 2}
- {means: link=age, terms: [세, 살, "(세|살) (때|경|무렵|)(부터|에|)"], needs: [<number>, 스무], look: before, within: 1}
- {means: link=age cue=past scope=both, terms: ["(세|살) (때|경|무렵|)까지"]}
- {means: ignore, terms: ["세 (남자|여자|남성|여성|남환|여환|남|여)", "대 (남자|여자|남성|여성)"]}
- means: often
  terms: [가끔, 가끔씩, 간혹, 때때로, 종종, 자주, 이따금, 어쩌다, 드물게, 간헐적, 사회적, 사교적, 사교상, 기회, 소량, 조금, 약간, 가볍게, 적당히, 회식, 모임, 명절, 수시로, 규칙적, "몇 (잔|개비|번)",
    "거의 (안 함|안 하|안 마심|안 마시|하지 않|마시지 않)", "잘 (안 마심|안 마시|마시지 않)"]
- {means: unit=other, terms: [정$, 알$, 시간, 킬로]}
- {means: marker=stage, terms: [기, 단계], needs: [<number>, i, ii, iii], look: before, within: 1}
- {means: marker=grade, terms: [도, 등급], needs: [<number>, i, ii, iii], look: before, within: 1}
- {means: marker=type, terms: [형], needs: [<number>, i, ii], look: before, within: 1}
- {means: marker=stage, terms: [병기]}
- {means: often, terms: ["(모임|회식|약속)(이|) 있을 때", "매일은 (아님|아니)"]}
- {means: time=1 number=2, terms: [이틀은]}
- {means: time=1 number=3, terms: [사흘은]}
- {means: time=1 number=4, terms: [나흘]}
- {means: time=1 number=5, terms: [닷새]}
- means: often
  terms: [쪼금, 쬐금, 조금씩, 약간씩, 소량씩, 살짝, 간간이, 간간히, 때로, 틈틈이, 이따금씩, 가끔가다, 드문드문, 드묾, 드물, 잦, 빈번, 늘$, 항상, 상습적, 습관적, 주기적, 정기적, 불규칙, 비정기, 소셜, 제사, 경조사, 잔치, 접대, 건배, 특별한 날,
    기념일, "몇 (모금|대|병|캔|차례)", "잘 (안 함|안 하|안 해|안 합|안 먹|안 드|하지 않|먹지 않)", "(거의|별로|잘) 안 (마셔|마신|마십|먹|드|해|합|한다|피)", "별로 (안 함|안 하|안 마심|안 마시|하지 않|마시지 않)",
    "(많이|자주|매일)(는|은|) (안 (함|하|해|합|마심|마시|마셔|마신|마십|먹|드|피|핌|피움|피우)|(하지|마시지|먹지|피우지|피지|드시지)(는|) 않)", "(마실|할|피울)까 말까", "입(만|술만) (대|댐|축이|축임|적시)"]
  needs: [<smoking>, <alcohol>, <beverage>]
  within: 4
- {means: per=1, terms: ["하루도 (거르지 않고|안 거르고|안 빼고|쉬지 않고|빠지지 않고)", 매일같이, 매일매일, 연일, 허구한 날, 일평균, 하루 평균, "(끼니|식사 때|아침)마다"]}
- {means: per=4, terms: [나흘에]}
- {means: per=5, terms: [닷새에]}
- {means: per=10, terms: [열흘에]}
- {means: per=7, terms: [주평균, 한 주에]}
- {means: per=30.4, terms: [월평균, 다달이]}
- {means: per=91, terms: [분기에, 분기마다]}
- {means: number=7.5, terms: [일고여덟]}
- {means: number=10, terms: [여남은]}
- {means: number=11, terms: [열한]}
- {means: number=13, terms: [열세]}
- {means: number=14, terms: [열네]}
- {means: number=25, terms: [스물다섯, 이십오]}
- {means: number=35, terms: [삼십오]}
- {means: per=2, terms: ["(이틀|2 일)(을|) (피|핌|감|간다)"], needs: [갑], look: before, within: 2}
- {means: per=3, terms: ["(사흘|3 일)(을|) (피|핌|감|간다)"], needs: [갑], look: before, within: 2}
- {means: often, terms: ["거의 (입에 대지 않|입에 안 대|입에 안 댐|먹지 않|드시지 않|피우지 않)", "(기회|자리|일|행사|약속)(이|가|) (있을|될|생길) 때"], needs: [<smoking>, <alcohol>, <beverage>], look: before, within: 3}
- {means: bound filler, terms: [이상, 넘게, 미만], needs: [<time>], look: before, within: 1}
# The event that dates a cessation.
- {means: link=after filler, terms: [이후, "(진단|발병|발생) (후|이후|뒤)", 계기로], needs: [끊, 금연, 금주, 담배, 술], look: after, within: 3}
- {means: link=occasion, terms: ["(하루|) 최대", "많을 때는 (하룻밤에|하루|한 번에|)", 하룻밤에, 한자리에서, "한 번에"], needs: [<beverage>, <alcohol>], unless: [<smoking>], within: 8}
- {means: sessions=1, terms: ["(매주|) (금|토|일)요일(에만|만| 밤마다| 저녁마다| 밤에만)"], needs: [<beverage>, <alcohol>], within: 8}
- {means: link=occasion, terms: [한꺼번에], needs: [<beverage>, <alcohol>], within: 8}
- {means: sessions=2, terms: ["(매주|) (금요일|토요일)(과|,|·|) (토|일)요일(마다|에만|에|)"], needs: [<beverage>, <alcohol>], within: 8}
- {means: sessions=3, terms: ["(매주|) 금 , 토 , 일(요일|)(마다|)"], needs: [<beverage>, <alcohol>], within: 8}
- {means: bound filler, terms: [이상, 넘게], needs: [잔, 병, 갑], look: before, within: 1}
