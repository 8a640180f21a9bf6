# The wording of handouts, guidelines and policies about smoking and alcohol. `cue=hypothetical` drops a clause,
# `cue=possible` lets any other statement overrule it, `bound` marks a limit, and `affirm` cancels them all.
- {means: affirm, terms: [환자, 본인, 현재, "(년|개월) 전", "-(다고|라고) (함|한다|하였)"]}
- {means: cue=possible, terms: [귀하, 여러분, 당신]}
# A limit for a group of people.
- {means: cue=hypothetical, terms: ["(남성|여성|남자|여자|성인) (:|은|는)"], needs: [이하, 이내, 미만, 까지, 최대], look: after, within: 14}
- {means: cue=hypothetical scope=both, terms: [건강을 위해]}
# The benefits of cessation.
- {means: cue=hypothetical scope=both, terms: [지나면, 끊으면, 끊으시면, "(금연|금주|절주) (하면|하시면)"], needs: [위험, 회복, 기능, 좋아, 줄어, 감소, 정상], look: after, within: 14}
# The harm of an amount.
- {means: cue=hypothetical, terms: ["손상 시킵니다", 높입니다, 해롭습니다, "증가 시킵니다"]}
# The contents of a drink.
- {means: cue=hypothetical, terms: ["(들어|함유되어) 있(습니다|다)"], unless: [하루, 매일, 일주일], within: 10}
