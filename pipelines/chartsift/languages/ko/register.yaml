# Words that suggest a general statement (`cue=hypothetical`) or one about the patient (`affirm`). They decide nothing:
# they only change how far the model is trusted when it reads a condition as general or as a risk.
- means: cue=hypothetical
  terms: [귀하, 여러분, 사람, 성인, "분(은|들)", 환자들, 환자에서, "수 있", "*(세요|십시오)$", "*(입니다|습니다|됩니다|합니다)$", "*(으면|라면)$", 경우,
    위험, 확률, 발생률, 드물, 흔하, 흔한, 흔히, 간혹, 대개, 대부분, 가능한,
    합병증, 부작용, 이상 반응, 사망, 금기, 신중, 주의, 경고, 동의, 설명, 이해,
    원인, 유발, 일으, 높입, 높이, 증가, 예방, 선별, 의미, 정의, "-(이란|란)$", 예시, 포함,
    기준, 참고, 범위, 분류, 등급, 용어, 척도, 배점, 지침, 제외, 서식, 표시,
    교육, 안내, 책자, 자료, 상식, 수칙, 연락, 보고, 필요시,
    센터, 연구소, 학회, 협회, 프로그램, 교실, 캠페인, 인터넷,
    약어, 공통, 자동, 알림, 목적, 고시]
- means: affirm
  terms: [환자, 본인, 내원, 입원, 호소, 진단 받, 복용 중, 의뢰, 과거력, 기왕력, 전부터,
    부탁드립니다, 의뢰드립니다]
# Neutral phrases that contain one of those words.
- {means: filler, terms: ["위험 (인자|요인) :"]}
# Words that presuppose the condition before them.
- {means: owner scope=backward, terms: ["-(으로|로)", 때문, 재발, 후유증]}
# A risk of falls is assessed for one patient.
- {means: affirm, terms: [낙상 위험]}
# The bound of a reference range.
- {means: link=range, needs: [<number>], within: 2, terms: [이상, 미만, 이하, 초과]}
- {means: cue=hypothetical, terms: [팩스, "*(울|을|할) 때", 발생 시, 대상]}
- {means: cue=hypothetical, terms: [강좌, 방송, 기사, 자원 봉사]}
- {means: affirm, terms: [금일, 오늘, 악화됨, 호전됨, 호전 중, 조절 중, 투약 중, 환자분은]}
