# The wording of handouts, guidelines and policies about smoking and alcohol. `cue=hypothetical` drops a clause,
# `cue=possible` lets any other statement overrule it, `bound` marks a limit, and `affirm` cancels them all.
- means: affirm
  terms: [пациент, пациентка, больной, больная, он, она, со слов, отрицает, признает, назад, в настоящее время, превышает, ", что", поздравля*]
- {means: affirm, terms: ["вы (не|) (курите|пьете|курили|бросили|употребляете)"], unless: [если, когда, как], look: before, within: 1}
- {means: cue=possible, terms: [вы, вас, вам, ваш, ваша, ваше, ваши, вашей, вашего]}
# A limit for a group of people.
- means: cue=hypothetical
  terms: ["(мужчины|женщины|взрослые) (:|-)", мужчинам, женщинам, взрослым, "для (мужчин|женщин|взрослых)"]
  needs: [не более, не больше, до, максимум, менее, "<", "≤"]
  within: 12
- {means: cue=hypothetical, terms: ["(с низким риском|низкого риска) (-|это|составляет)", "безопасн* (доза|норма|предел)"]}
- {means: cue=hypothetical scope=both, terms: ["(для|ради) вашего здоровья"]}
# The benefits of cessation.
- {means: cue=hypothetical, terms: ["вы (бросите|откажетесь|перестанете)"]}
- means: cue=hypothetical
  terms: ["после (вашей|) последней сигареты", после отказа]
  needs: [ваш*, вы, риск]
  within: 14
# An upper limit on an amount.
- {means: bound, terms: [не более, не больше, максимум]}
# The harm of an amount.
- {means: cue=hypothetical, terms: [вредит, "(повышает|увеличивает|удваивает) (риск|давление|ваш)", знаете ли вы]}
# The contents of a drink.
- {means: cue=hypothetical, terms: [содержит], needs: [г, грамм*, порци*], unless: [день, ежедневно, неделю], within: 8}
