# The words that deny a job title, or give its holder. Only `filler` may stand between a cue and the title.
- means: cue=negated scope=backward
  terms: ["(일한|근무한|종사한|해 본|일해 본|근무해 본|한) (적|경험)(은|이|도|) (전혀|한 번도|) 없", "*(였던|이었던) 적(은|이|도|) (전혀|한 번도|) 없", "(경력|경험|근무력|종사력)(은|이|도|) (전혀|) (없|부인|전무)",
    "(아님|아니다|아니라고|아니며|아닙니다|아니고)", "*(이|가) 아니라", "해 보지 않", "되지 못"]
- {means: cue=negated scope=backward, terms: [": (아니오|없음|부인)"], needs: [<end>]}
- means: cue=hypothetical scope=backward
  terms: ["(되고|일하고|취직하고|취업하고|해 보고) 싶", "(되려|되기 위|되기를|되길|되는 것이|될 생각|될 계획|될 수 있|된다면)", "(일할|취업할|취직할) (계획|예정|생각)", "(취업|취직|시험|채용 시험|임용)(을|를|) (준비|희망|원)",
    "(지망|지원 중|지원함|지원하|지원했|면접|구직|꿈꾸|꿈꿈|목표로)", "*(이|가) (꿈|목표)", "*(이라면|라면)", "(일하게 되면|일한다면)"]
- {means: cue=hypothetical, terms: [예비, "(장래 희망|희망 직업|희망 직종|지원 직종|꿈) :", "(장래 희망|꿈)(은|이)"]}
- {means: cue=past scope=backward, terms: [그만, 복귀, 계속, "(일하지|하지) (않|못)", "못 (함|하)"]}
- {means: join=or, terms: [또는, 혹은, "-(이나|나)$"]}
- {means: filler, terms: ["-(으로|로|이|가|은|는|을|를|에|도)", "일$", "일(은|을|도)$", 자리, 일자리, 업무]}
- {means: work, terms: ["(직업|직종) :"]}
- {means: cue=negated, terms: ["(미상|불명|모름|미기재|기타)"], needs: [<end>]}
- {means: holder=other scope=backward, terms: ["*(에게|께) (의뢰|연계|협진)", "(협진|회진|입회)"]}
- {means: holder=family scope=backward, terms: ["*(인|였던|이던|이었던) (딸|아들|며느리|사위|남편|아내|부인|배우자|어머니|아버지|모친|부친|손녀|손자|조카|동생|언니|누나|오빠)"]}
