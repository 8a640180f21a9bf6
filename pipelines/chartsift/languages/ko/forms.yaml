# The labels and closed answers of forms. These terms apply only there, and never in prose.
- means: affirm
  terms: ["예$", "네$", "유$", "있(음|다|습니다|어요)$", "함$", "한다$", "합니다$", 그렇다, 有, "O"]
- means: cue=negated
  terms: ["아니(오|요|다)$", "아뇨$", "아님$", "무$", "(해당|전혀|) 없(음|다|습니다|어요)$", "(전혀|) 안 (함|한다|해요|합니다|피움|피운다|마심|마신다)$", "(전혀|) (하지|피우지|마시지) 않(음|는다|습니다)$", 無, "X"]
- means: cue=never
  terms: ["(피운|마신|해 본|사용한) 적 없(음|다)$", "경험 없(음|다)$"]
- means: cue=past
  terms: ["과거$", "과거(에는|에) (피웠으나|마셨으나|하였으나|했으나) (현재|현재는|지금은) (피우지|마시지|하지) 않(음|는다)"]
- {means: cue=past, terms: [끊음, 중단], needs: [<end>]}
- means: cue=current
  terms: ["현재$", "현재 (피움|마심|함|피운다|마신다)$"]
- means: cue=unknown
  terms: [모름, 모른다, 모르겠음, 미상, 미확인, 미응답, 무응답, 미기재, 미시행, 미실시, "(정보|기록|응답) 없음", "(확인|평가) (안 됨|불가)", "(응답|답변) 거부", 건너뜀, "유 / 무", "예 / 아니(오|요)"]

- means: field=status
  terms: [상태, 여부, 유무, 구분, 사용]
- means: field=lifetime
  terms: ["(지금까지|) 평생 (동안|)", 지금까지, "적(이|은|) 있", 경험, "(총|) 5 갑", "100 개비"]
- means: field=recent
  terms: ["(지난|최근) (_|한) (년|개월|달|일|주) (간|동안|이내|내|)", "(지난|최근) _ (년|개월|달|일) (간|동안|이내|내|) _ _ _ _ _ 적(이|은|) 있"]
- means: field=amount
  terms: [흡연량, "(피울|흡연) 당시", 음주량, 주량, "양$", 몇, 얼마]
- means: field=occasion
  terms: ["(1|일) 회 (당|평균|) (음주량|주량|섭취량|)", "한 번(에| 마실 때) (마시는|) (양|)", 회당, "(보통|평소|평균) (음주량|주량)", "마시는 날", "마신 날"]
- means: field=maximum
  terms: ["가장 많이 (마셨던|마신)", 최대]
- means: field=frequency
  terms: [빈도, 횟수, 얼마나 자주, "몇 (번|회)", 며칠]
- means: field=binge
  terms: [폭음, "(5|6|7|다섯|여섯|일곱) 잔 (이상|)", "(소주|) 1 병 (또는|이상)"]
- means: field=duration
  terms: [기간, "(흡연|음주) 기간", "몇 년", 연수]
- means: field=quit
  terms: ["(금연|금주|단주|중단|끊은) (한|) (시기|시점|연도|년도|날짜|일자|시작일|기간)", "(금연|금주|단주|끊은) (한|) (일|해)$"]
- means: field=quit time=365
  terms: ["(금연|금주|단주) (후|) (경과|) 연수", "(끊은|금연한) 지 몇 년"]
- means: field=quit link=age
  terms: ["(금연|금주|끊은) (나이|연령)"]
- means: field=comment
  terms: [종류, 주종, 비고, 메모, 상세, 특이 사항]
- {means: cue=negated, terms: ["(발견|관찰|진단)(되지|받지) 않(음|았음)", 미발견, 미진단]}
# Column headers in a table of conditions.
- {means: holder=family, terms: [가족], needs: [<end>]}
- {means: holder=patient, terms: [본인, 나$, 수혜자], needs: [<end>]}
- {means: field=other, terms: [만성, 조절 여부, 입원 시 상병], needs: [<end>, "?"], within: 1}
- means: field=answer
  terms: ["답$", 답변, 응답, 결과, 환자, 보호자, 수검자, 참여자, 통역, 화자]
- means: field=score
  terms: [점수, 총점, 판정]
- {means: field=item number=1, terms: [문항 1, 1 번 문항]}
- {means: field=item number=2, terms: [문항 2, 2 번 문항]}
- {means: field=item number=3, terms: [문항 3, 3 번 문항]}
- means: field=other
  terms: ["(금연|금주|절주) (의지|의향|계획|시도|교육|상담|권고|구역)", "시작 (나이|연령)", 첫 담배, "(가정|집|직장) (내|안|에서)", 동거인, 줄여야, 혈중, 목표, 의존도]
- means: filler
  terms: ["-(은|는|이|가|을|를|의|도|에|에서|으로|로|나|요|은요|는요)", 귀하, "(하|피우|태우|마시|드시|드|있으|있|마|되|이|입)(십니까|습니까|니까|나요|시나요|세요|셨습니까|셨나요)", 마십니까, 합니까, 하셨습니까, 됩니까, 피운, 태우신, 마신, 마시는, 피우는, 사용한, 한, "적$", 정도, 보통, 평균, 총, 이상, 질문, 의사, 간호사, 상담원]
- {means: alcohol, terms: [주종]}
- means: field=correction
  terms: [정정, 수정, 추가 기록, 오기, 오입력, 잘못]
- {means: field=start, terms: ["시작 (시기|연도|년도)"]}
# Whether a criterion is met
- {means: affirm, terms: [충족, "해당(됨|함)", 양성], needs: [<end>]}
- {means: cue=negated, terms: [미충족, 불충족, 비해당, 음성], needs: [<end>]}
# A sentence that retracts the one before it.
- {means: field=correction echo, terms: ["(이는|) (오기|오류)(임|입니다)", "잘못된 (기록|정보)(임|입니다)"], needs: [<end>]}
