# The wording of handouts, guidelines and policies about smoking and alcohol. `cue=hypothetical` drops a clause,
# `cue=possible` lets any other statement overrule it, `bound` marks a limit, and `affirm` cancels them all.
- means: affirm
  terms: [he, she, his, her, i, my, patient, patient's, pt, participant, mr, mrs, ms, reports, reported, admits, denies, states, says, ago, currently, exceeds, exceeding, which, thank you, congratulations, well done]
- means: affirm
  terms: ["you (still|currently|now|also|recently|) (smoke|smoked|drink|drank|stopped|gave up|told|tell|said|report|mentioned)", "you (have|had) (now|never|not|successfully|) (smoked|stopped|quit|given up|been|cut)", "you are (still|now|) (a|an|smoking|drinking)", you quit, you do not]
  unless: [if, when, once, after, as soon as, sooner, before, day, time, whether, unless]
  look: before
  within: 1
- {means: cue=possible, terms: [you, your, yourself]}
# A limit for a group of people.
- means: cue=hypothetical
  terms: ["(men|women|males|females|adults|everyone) (_|_ _|) (:|-)", "for (most|healthy|) (men|women|adults)"]
  needs: [no more than, not more than, up to, at most, max, maximum, limit, or less, or fewer, less than, fewer than, under, "<", "≤"]
  within: 12
- means: cue=hypothetical
  terms: ["(low risk|lower risk|moderate|safe|sensible|heavy|binge|hazardous|harmful|at risk) (drinking|alcohol use|consumption) (is|means|=)"]
  needs: [<number>, one, two, three, four, five, up to, no more than]
  look: after
  within: 4
- {means: cue=hypothetical, terms: ["(low risk|lower risk|safe|sensible|recommended|weekly|daily) (drinking|alcohol|) (limit|limits|guideline|guidelines) (is|are|:)", "keep (your|) (drinking|alcohol|alcohol intake) (to|under|below|within)", "(have|include|plan|take) (several|some|a few|two|2|at least _) (alcohol|drink) free days"]}
- {means: cue=hypothetical scope=both, terms: ["(for|to protect) your (health|heart|liver)", "(costs|saves) you"]}
# The benefits of cessation.
- means: cue=hypothetical
  terms: ["(of|after|from) (your|the) last (cigarette|drink|puff)", "(after|of|by|from) (quitting|stopping|giving up)", "(after|once|when|as soon as|sooner) you (quit|stop|give up|cut down)"]
  needs: [you, your, risk, chance, chances, a person's]
  within: 14
# An upper limit on an amount.
- {means: bound, terms: [no more than, not more than, "(a|) maximum of", at most]}
- {means: cue=hypothetical, terms: ["(guideline|guidelines|experts) (suggest|suggests|say|advise|allow)", "(alcohol|drinking) (guidance|guideline|guidelines) :", "if you (choose to|) (drink|smoke)", "for both men and women"]}
# The harm of an amount.
- {means: cue=hypothetical, terms: ["(harms|damages|raises|increases|doubles|shortens) (your|the risk|the chance|blood pressure|blood vessels)", did you know, "(day|week) costs"]}
# The contents of a drink.
- {means: cue=hypothetical, terms: [contains, counts as], needs: [unit, units, grams, g, standard drink*], unless: [day, daily, week, weekly, night], within: 8}
