# The words that deny a job title, or give its holder. Only `filler` may stand between a cue and the title.
- means: cue=negated
  terms: ["never (worked|been|was|became|employed|a|an|as)", "(not|isn't|wasn't|neither|nor) (a|an)", "(not|hasn't) ever (worked|been)", "(denies|denied) (ever|being|having|working|work|employment)",
    "no (prior|previous|past|history of|) (work|employment|experience) as", "at no (time|point)", "(turned down|rejected) for", "(did not|didn't) get"]
  unless: [anymore, any more, any longer, since, until, before]
  look: after
  within: 7
- {means: cue=negated scope=backward, terms: [": (no|never|denied|denies)"], needs: [<end>]}
- means: cue=hypothetical
  terms: ["(want*|wish*|hope|hopes|hoped|hoping|plan|plans|planned|planning|intend*|aspir*|would like|would love|would have liked|studying|training|preparing|dreamed) to (be|become|have been|work|train|retrain|qualify|get|find)",
    "(dream*|thinking|thought) (of|about) (being|becoming|working|training|retraining)", "(considering|consider) (becoming|working|work|a|training|retraining)", "(apply|applies|applying|applied) (for|to)",
    "(looking for|seeking|searching for) (work|a job|employment|a position)", "interview* for", "(job|position|post|role) applied for :", "(desired|intended|future) (job|occupation|career) :", "career goal :",
    "(dream|ambition|goal|aim|plan) (is|was) to", "(advised|encouraged) to (retrain|train|become|seek|find)", "retrain* as", aspiring, would be a, "(if|should) (you|he|she) (are|were|ever|becomes|became|works|work|worked)", "(were|had) (he|she) (to|been)", "(could|might|may) become"]
  unless: [again, still, "(until|till)"]
  look: after
- means: cue=past
  terms: [no longer, "(not|hasn't) worked", "(unable to|cannot|can't) (work|continue|return|go back)", "(return|returning|go back|going back) to", "(keep|continue) (on|)", "(gave up|stopped|quit|lost)"]
- {means: join=or, terms: [or, nor]}
- {means: filler, terms: [a, an, the, as, to, he, she, was, be, been, being, become, ever, have, has, work, works, worked, working, employed, job, post, position, role, career, professional, "(his|her) job"]}
- {means: work, terms: ["(occupation|profession|job|job title|trade) :"]}
- {means: cue=negated, terms: ["(unknown|unspecified|undisclosed|withheld|other|various)"], needs: [<end>]}
- {means: holder=other, terms: ["(referred|refer|referral) to", "(seen|reviewed|assessed|examined|followed|visited) by", "(discussed|liaised) with", "d/w"]}
- {means: holder=patient, terms: ["(i am|i'm|i was|i work as|i worked as) (a|an)", "patient (is|was|works as|worked as) (a|an)", "patient's (occupation|job) :"]}
