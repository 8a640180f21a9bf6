- means: work
  terms: [직업, 직장, 직종, 직무, 업무, "*근무", "*종사", 재직, 근속, 근로, 노동, 취업, 취직, 입사, 이직, 전직, 현직, 복직, 출근, 퇴근, 야근, 교대, 생업, 부업, 본업, "*운영", 경영, 장사, 농사, 회사, 공장, 현장, 작업,
    "일(을|은|도|) (하|함|한|해|했|합|그만)", "일용직", "*(사무|생산|영업|기술|관리|전문|서비스|판매|노무|계약|정규)직", "*(농|어|축산|건설|운수|제조|요식|임대|서비스)업", 알바, 아르바이트, 파트타임,
    복무, 입대, 제대, 전역, 참전, 봉사, 취미, 동호회, 선수, 여가, 등산, 골프, 축구, 수영, 테니스, 배드민턴, 마라톤, 낚시, 헬스, 요가, 자전거, 텃밭, 연주]
- {means: employment=employed, terms: [직장인, "(재직|근무) 중", "(직장|회사)(에|을|를|) (다니|다님|다닌|다녀)", 정규직, 계약직]}
- {means: employment=self_employed, terms: [자영업, 개인 사업, 프리랜서, 사업가, 소상공인]}
- {means: employment=unemployed, terms: [무직, 실직, 실업, 백수, 미취업, 구직, 취업 준비, 취준생, 해고, 권고 사직, 퇴사, 폐업, "(직업|직장|하는 일)(은|이|) 없", "일(을|은|) (하지 않|안 함|안 하)"]}
- {means: employment=retired, terms: [은퇴, "*퇴직", 정년, 퇴임, 명퇴, 퇴역, "연금 (생활|수급|수령)"]}
- {means: employment=student, terms: ["*학생", 대학원생, 재학, 휴학, 수험생, 재수생, 고교생, 학년, "(학교|대학|대학원)(에|를|을|) (다니|다님|다닌)"]}
- {means: employment=sick_leave, terms: [병가, 휴직, 병휴직, "산재 (요양|휴업)", 요양 휴가]}
- {means: employment=disabled, terms: ["장애 (연금|수당|등급|등록)", "장애인 (연금|등록)", 근로 능력 없]}
- {means: employment=homemaker, terms: [주부, 전업 주부, 가정 주부, 가사, 살림, 집안일]}
- {means: employment=carer, terms: [간병, 돌봄, 돌보], needs: [<holder=family>, 노모], look: before, within: 2}
- {means: employment=homeless, terms: [노숙, 노숙인, 노숙자, 홈리스, 행려, 주거 부정]}
- {means: employment=institutionalized, terms: [수감, 복역, 재소자, 교도소, 구치소]}
- {means: ignore, terms: [작업 치료, 제대혈, 제대로, 제대 탈장, 가사 상태, 교대맥]}
