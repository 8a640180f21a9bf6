# Headings that open a section. A term must be the whole label, apart from fillers, numbers and parentheses.
- means: section=family
  terms: ["가족 (질환력|질병력|과거력|질환|과거 병력)", 가계도, 가계력, "직계 가족 (병력|)", "(질환력|과거력|병력) 가족", 家族歷]
- means: section=history
  terms: ["(본인|개인|환자|내과적|외과적) (과거력|병력|질환력|과거 병력)", 질환력, 질병력, 수술력, 입원력, "과거 (질환|질병|수술력)", 기왕증, "문제 목록", "(현재|보유|치료 중인|진단 받은) (질환|질병)", "(심혈관|뇌졸중) 위험 (인자|요인)", 동반 상병, 過去歷]
- means: section=social
  terms: [직업력, "사회 (심리|)(적|) (병력|배경|상태)", "생활 (양식|방식)", "음주 및 흡연 습관", 社會歷]
- means: section=assessment
  terms: ["(입원|퇴원|임상|확정|수술 전|수술 후|기타|주|부|임상적|의학적) (시|) (진단|진단명|상병|상병명)", 병명, 상병명, 질병명, "(종합|판독|의사|임상) (소견|의견|결론)", "평가 및 계획", 종합 판정, 診斷]
- means: section=advice
  terms: ["(퇴원|간호|진료|추후|관리) 계획", "(퇴원|퇴원 후|복약|생활) (안내|지도|관리|수칙)", 간호 중재, 교육 자료, 예방 수칙, 권장 사항, 안내 사항]
- means: section=negated
  terms: ["배제(된|) (진단|상병|질환)", "음성 소견", "부인(한|하는) (병력|증상)",
    "없는 (질병|질환)"]
- means: section=possible
  terms: ["(의심|감별할|감별) (질환|상병)", 의심 진단, 감별]
- means: section=skipped
  terms: ["(가능한|발생 가능한|예상되는|발생할 수 있는) (부작용|합병증|후유증|합병증 및 부작용|위험)", "뇌졸중(의|) (경고|조기|전조|의심) (증상|징후)", "(병원에|응급실에|다시) (와야|오셔야|가야) 할 (때|경우)", 참고치, 참고 범위]
- means: section=other
  terms: ["(내원|입원|의뢰|방문|검사) (사유|동기|경위|목적)", 활력 징후, "신경학적 (검사|진찰|검진)", "(영상|혈액|진단|신체) 검사 (결과|소견)", "(현재|퇴원|복용 중인|자가) (약|약물|투약|처방)", 투약력, 약물력, 알레르기, "(치료|임상) 경과", 경과 요약, 임상 정보, 추가 기록, 가정 의학과, "가족 (면담|상담|지지)"]
- {means: filler, terms: [주요, 기타, 환자의]}
# The status of an entry in a problem list or of a whole list, and the labels of such a field.
- {means: cue=negated, terms: ["배제(됨|)", "취소(됨|)", "오기(재|)", 오입력, 입력 오류]}
- {means: cue=possible, terms: [의증, 의심, 추정]}
- {means: cue=negated, terms: [배제된, 음성, 부인한, "(아니오|아니요) (\"|'|) (로|에|라고)"]}
- {means: cue=possible, terms: ["배제 (필요|불가|못)"]}
- {means: field=status, terms: [상태, 확정 여부, 진단 구분]}
# The end of a lower bound in a reference range.
- {means: link=range, terms: [이상]}
# Criteria, scales and titles, which describe no patient.
- means: section=skipped
  terms: ["(절대적|상대적) 금기(증|)", 약어, 용어 설명, 범례, "(제공|배부)(한|된|) (자료|책자|안내문)", "(치료|목표) 범위", "(판정|진단|분류) 기준", "(협착|비만도) (분류|등급 기준)", "(우선|권장) 접종 대상"]
# A quoted record, and the clauses that retract its entry.
- means: field=record
  terms: ["차트(에는|에|상|)", "(의무|)기록(에는|에|상|)", "(의뢰서|소견서|진단서|목록)(에는|에|상|)", "(기재|기록|등록|표기|언급)(되어|돼) (있으나|있지만|있는데)", "(적혀|되어) (있으나|있지만|있는데)"]
- means: echo
  terms: ["(실제로는|실제로|) (진단받은|앓은|그런) 적(은|이|) (없음|없다고 함|없다|없습니다)", "(이를|해당 병력을|해당 진단을) 부인(함|하였음|)", "사실(이|과) (아님|다름)", "(이는|) (오기|오류)(임|입니다)"]
  needs: [<end>]
# The name of a table's column of relatives, and the words of a handout's title.
- {means: field=kinship, terms: [관계, 가족관계, 친족]}
- means: field=handout
  terms: ["*이란$", "*란$", "이해(하기|)", "(대하여|대해|관하여) (알아보기|알아봅시다|)", "바로 알기", 알아보기, 무엇인가요, 무엇인가]
# A denial of one of these, in the comment on a problem, does not deny the problem.
- means: field=symptom
  terms: [협심증, 흉통, 통증, 두근거림, 심계항진, 부종, 호흡곤란, 파행, 후유증, 결손, 저혈당, 신경병증, 망막병증, 근육통, 두통, 합병증, 악화, 재발, 변화, 부작용]
