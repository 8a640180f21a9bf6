# With no subject, "do not" is an instruction. The first rule for the same words wins.
- {means: cue=hypothetical reach=list, terms: ["do not (use|take|consume|)"], unless: [i, we, they, both, neither, <holder>], needs: [<smoking>, <alcohol>, smoke, drink], within: 8}
- means: cue=negated
  terms: ["no", nor any, without, w/o, free of, absence of, nil, zero, "(no|without) (evidence|sign|signs|suggestion|findings|symptoms|complaints|complaint|reports|episodes|indication) (of|for|to suggest|suggestive of)",
    "(does|did|do|has|have|had|is|was) not (have|had|show|reveal|demonstrate|experience|experienced|report|endorse|complain of|use|used|take|consume|touch|partake in|known to have|felt|feel)",
    "(doesn't|didn't|don't|hasn't|haven't) (have|had|use|used|take|touch|feel|)", "(does|did|do|has|have) not", doesnt, didnt, dont, "not (associated with|accompanied by|consistent with|suggestive of|indicative of|known to have|due to|diagnosed with|complaining of)",
    "(fails|failed) to (show|reveal|demonstrate)", neither, rather than]
- means: cue=negated reach=word
  terms: [not, isn't, wasn't, "not (a|) known"]
- means: cue=negated reach=word
  terms: [non]
  needs: [<factor>, <smoking>, <alcohol>, alcoholic]
  look: after
  within: 1
- means: cue=negated reach=list
  terms: [denying, deny, "(negative|neg|unremarkable|-ve) for", "(denies|denied) (any|having|using|)", "no (known|) (personal|) (complaints|c/o) of", "no associated", "no known", "ruled out for"]
- means: cue=negated scope=both reach=list
  terms: [denies, denied, ruled out, excluded]
- means: cue=negated scope=backward
  terms: [none, negative, absent, -ve, free, false, "(is|are|was|were|) not (seen|present|noted|identified|detected|found|evident|demonstrated|appreciated|observed|reported|confirmed|used|an issue|a factor)", not at all]
- means: cue=negated scope=backward reach=word
  terms: ["N"]
  needs: [":", "="]
  look: before
  within: 1
- means: cue=never reach=list
  terms: ["(no|without|denies|denied|negative for|does not have|doesn't have|never had) (a|any|) (known|prior|past|previous|personal|significant|) (history|hx|h/o|pmh)", nil hx]
- means: cue=never
  terms: [never, "(denies|denied) ever", at no time, nvr]
- means: cue=never scope=both reach=word
  terms: [lifelong, life long, lifetime, in (his|her) life, ever, always been]
  needs: [<cue=negated>, <status=none>]
  within: 4
- means: cue=possible
  terms: [possible, possibly, poss, suspected, suspect, "suspicion (of|for)", "suspicious (for|of)", "(concern|concerning|concerned|worrisome) (for|about)", rule out, r/o, to exclude, query, questionable, question of, question,
    could have, "(may|might|could) (be|represent|reflect|indicate)", suggestive of, "(cannot|can't|can not|unable to) (exclude|rule out)", "(evaluate|evaluation|eval|assess|workup|work up|worked up|look|looking|test|testing|check) for", whether, probable, probably, presumed, borderline]
- means: cue=possible reach=list
  terms: ["differential (diagnosis|diagnoses|) (includes|include|is|of|)", ddx]
- means: cue=possible scope=both reach=word
  terms: [versus, vs, suspected, unlikely, less likely, doubt, doubtful]
- means: cue=possible scope=backward
  terms: ["(cannot|can't|can not|could not|should|must|to|needs to) be (excluded|ruled out)", "not (yet|been|) (excluded|ruled out)", "is (possible|a possibility|suspected)", "(was|is) considered"]
- means: cue=hypothetical reach=list
  terms: [if, unless, in case of, in the event of, "should (he|she|they|you|the patient)", "(return|call|watch|monitor|monitored|monitoring|observe) (for|with)", "(risk|risks|chance|chances|possibility|danger|dangers|hazards|harms) (of|for|include|includes|including|such as)",
    "risks _ (include|including|included)", not limited to, "(screen|screened|screening) for", "(prevent|preventing|prevention of|prophylaxis for|prophylaxis against)", "(can|may|might|could) (cause|lead to|result in)", side effects (of|include|including|such as), warning signs of,
    "(worried|worries|afraid|fear|fearful|anxious) (about|of)", "(avoid|avoiding|avoidance of|refrain from|abstain from|limit|limiting|minimise|minimize|restrict)"]
- means: cue=hypothetical
  terms: ["(advised|advise|advice|recommend|recommended|recommends|encouraged|encourage|urged|instructed|told|warned|cautioned|reminded) (to|not to|against|on|about|re|no|him to|her to|patient to|)", "(counseled|counselled|counseling|counselling|educated|education|leaflet|information) (on|about|regarding|re|to|against)",
    should, "should not", must, must not, do not, needs to, need to, importance of, benefits of, "discussed", "risk (factor|factors) for", would, "(asks|asked|asking) re", exclusion criteria]
- means: cue=hypothetical scope=backward reach=word
  terms: [risk, prevention, prophylaxis, screening, screen, precautions, education, leaflet, advice, "(is|was|) (advised|recommended|discouraged|prohibited|contraindicated)", to be avoided, should be avoided, would help]
- means: cue=unknown scope=both
  terms: [unknown, unk, unclear, "not (known|asked|assessed|recorded|documented|obtained|discussed|available|stated|specified|answered|taken)", "(unable to|could not|cannot) (be|) (assess|assessed|obtain|obtained|determine)", unobtainable, uto, n/a, yes/no, y/n, yes or no, "(declined|declines|refused) to (answer|say)", never assessed, never asked,
    "(current|never|former)/(current|never|former|ex)/(current|never|former|ex)", tbd, tbc]
- means: cue=historical reach=list
  terms: [history, hx, h/o, pmh, pmhx, s/p, status post, background of, b/g]
- means: cue=past reach=word
  terms: [former, ex, prior, previous, prev, past, remote, old, distant, reformed, recovered, recovering, "(remote|past|prior|previous|distant) (history|hx|h/o)"]
- means: cue=past scope=both
  terms: [formerly, previously, in the (distant|remote|) past, used to, "in (his|her|their) (youth|teens|twenties|thirties|20s|30s|younger years)", as a (teen|teenager|student|young man|young woman), when (he was|she was|) younger, in college, at one time, resolved, before (that|then), prior to that, was on]
- means: cue=stopped
  terms: [stopped, stop, stopping, discontinued, ceased, gave up, give up, given up, giving up, "gave (it|them) up", no longer, no more, off, d/c'd, cut out, cessation]
- means: cue=stopped reach=list scope=both
  terms: [quit, quits, quitted, quitting, abstinent, abstinence, abstained, "(not|none) (anymore|any more|any longer|since)", "in (early|full|sustained|) (sustained|) remission", in recovery, kicked the habit]
- means: cue=attempt
  terms: ["(trying|tried|tries|try|attempting|attempted|attempts|attempt|wants|wanting|wishes|would like|plans|planning|plan|hopes|intends|keen|ready|willing|unwilling|unable|motivated|failed|struggling|refuses|going|agreed|agrees|desire|desires|aims|aiming|hoping|looking) to",
    "(thinking|thought) (about|of)", interested in, interest in, intention of, considering, contemplating, working on, help with, difficulty]
  needs: [<cue=stopped>, cut down, cut back]
  look: after
  within: 3
- means: cue=attempt
  terms: ["(cutting|cut) (down|back)", "quit (attempt|attempts|date set)", "(stopped|quit|none|nil) (on|since|at|for|for this) (admission|this admission)", "(up|) (until|till) (this|) admission", "up to (this|) admission", "help (him|her|them|) (to|) (quit|stop)", "no intention of (stopping|quitting)", precontemplative, pre contemplative]
- means: cue=current scope=both reach=word
  terms: [current, currently, now, nowadays, presently, at present, at this time, active, actively, still, ongoing, "(continues|continued|continuing) to", continued, these days, new onset, newly diagnosed, today, tonight, last night, yesterday, this morning]
- means: cue=current reach=list
  terms: [relapsed, restarted, resumed, started (back|again), "took it up again", "(now|) down to", "(increased|reduced|decreased) (this|it|) to"]
- means: affirm
  terms: ["yes", positive, pos, "+ve", "true", admits, admits to, endorses, positive for, significant for, notable for, remarkable for, complains of, c/o, presents with, presented with, diagnosed with, known, has, consumes, uses, enjoys, confirmed, controlled, uncontrolled, treated]
- means: affirm
  terms: ["Y"]
  needs: [":", "="]
  look: before
  within: 1
- means: stop
  terms: [but, however, although, though, except, except for, apart from, aside from, other than, besides, whereas, yet, despite, because, because of, secondary to, in the setting of, given, due to, therefore, so, which, presenting, admitted]
- means: stop
  terms: ["(in|for) a _ with", "(man|woman|male|female|gentleman|lady|patient) with"]
- means: join=and
  terms: [and, "&", as well as, plus]
- means: join=or
  terms: [or, nor, and/or]
- means: filler
  terms: [the, an, any, of, his, her, their, he, she, they, it, is, are, was, were, been, be, have, had, being, having, does, did, also, very, quite, about, approx, approximately, around, roughly, nearly, almost, up to, over, more than, less than, at least, at most, only, just, maybe, some, usually, typically, generally,
    on average, average, total, use, usage, using, used, intake, consumption, habit, habits, status, products, product, significant, reported, reportedly, other, "for", x, all, both, completely, altogether, then, there, that, this, as, apparently, per se, whatsoever, at, "on", from, last, "~", "<", ">", kind, form, standard, large, small, double, long, time, long time, longstanding, long standing, chronic, regular, mild, moderate, severe, essential, well, poorly, how many, how much, how often, how long, number of, amount, quantity, duration, sustained]
- means: ignore
  terms: ["no (change|changes|increase|improvement|interval change)", not only, not necessarily, gram negative, "not (well|adequately|) (controlled|treated|anticoagulated)", "(no|without) (known|) (drug|) allergies", nkda, without difficulty, "(with|without) contrast", with or without, with and without, "history and physical",
    "(quit|stopped|gave up) (his|her|the|) (job|work|working|school|driving)", "(year|years|yr|yrs|month|months|day|days) old", "sugar free", "(was|were|is|are) used (to|for)", "(pain|symptom) free", "pro time"]
- means: holder=family
  terms: [mother*, father*, FOB, ex husband, ex wife, mom, mum, dad, parent, parents, brother*, sister*, sibling*, son, sons, daughter*, wife, husband*, spouse, partner, boyfriend, girlfriend, fiance*, aunt, aunts, uncle, uncles, cousin*, niece, nephew, grandm*, grandfa*, grandpa*, granddad, grandad, granny, nan, grandson, granddaughter, stepfather, stepmother,
    relative, relatives, family member*, family, maternal, paternal, children, twin, "family (history|hx|h/o)", fhx, fam hx, FH, MGM, MGF, PGM, PGF, runs in the family]
- means: holder=other
  terms: [friend, friends, roommate*, flatmate*, housemate*, neighbo*, coworker*, co worker*, colleague*, donor, household, caregiver, visitors, nobody, no one, anyone]
- means: holder=patient
  terms: [patient, pt, himself, herself, personal, personally, "(and|but|,) (he|she) (himself|herself)"]
- means: bystander=after
  terms: [with, w, per, by, according to, visiting, "(cares|caring|carer) for", "looks after"]
- means: bystander=before
  terms: [reports, says, states, notes, noticed, noted, confirms, found, brought, called, present, at bedside, thinks, believes, feels, "(doctor|physician|practice|medicine)"]
- means: owner filler
  terms: [who]
- means: owner filler bystander=after
  terms: [in]
  needs: [<holder>]
  look: before
  within: 1
- means: owner filler
  terms: [in]
- means: section=family
  terms: [family, "family (history|hx|h/o|medical history)", fhx, fam hx, FH, F/H, FMH]
- means: section=history
  terms: ["past (medical|surgical|) (history|hx)", medical history, pmh, pmhx, PSH, background, comorbidities, co morbidities, problem list, risk factors, cardiac risk factors, RF, CVRF]
- means: section=social
  terms: [social, "social (history|hx)", shx, SH, soc hx, soc, habits, lifestyle, personal history, substance use, "occupational history"]
- means: section=advice
  terms: [plan, recommendations, recommendation, instructions, discharge instructions, advice, counseling, counselling, patient education, anticipatory guidance, diet, goals]
- means: section=negated
  terms: [pertinent negatives, negatives]
- means: section=possible
  terms: [differential, "differential (diagnosis|diagnoses)", differentials, ddx]
- means: section=skipped
  terms: [side effects, adverse effects, return precautions, warnings]
- {means: cue=negated scope=backward reach=list, terms: ["(was|were|is|) (entered|recorded|listed|documented|added|charted|coded|noted) (in error|by mistake|incorrectly|erroneously)", refuted, "(was|is) (an error|incorrect|erroneous)"], needs: [<factor>], look: before, within: 12}
- {means: ignore, terms: ["(of|) (unknown|unclear|uncertain) (duration|onset|etiology|aetiology|cause|origin|type|age|chronicity|source)", previously unknown, "(duration|onset|etiology|aetiology|cause|type|date) (is|) (unknown|unclear)"], needs: [<factor>], within: 4}
- {means: holder=patient, terms: [proband]}
- {means: holder=patient, terms: [self], needs: [<end>], look: after}
# A condition that is not treated, or does not recur, exists.
- {means: stop, terms: ["(does not|doesn't|did not) (treat|manage|control|monitor)", "(has|have) not (recurred|improved|resolved|returned)"], needs: [<factor>], unless: [<smoking>, <alcohol>], within: 4}
- {means: cue=negated reach=list, terms: ["(pertinent|) negatives include", "not present -"]}
- {means: cue=negated reach=list, terms: ["(does|did|do) not have", "(doesn't|didn't) have"], needs: [<factor>], look: after, within: 12}
# General statements, and the names of institutions.
- {means: cue=hypothetical reach=list, terms: ["(return|go|come back|report) to (the|your|) (nearest|) (ed|er|emergency department|emergency room|hospital|clinic) for", "seek (immediate|) (medical|) (care|attention|help) for", "call (911|999|your doctor|us|the office) for"]}
- {means: cue=hypothetical reach=list, terms: ["risk factors (that|which|you) (can|cannot|can't|you)", "(can|may|might) make you", "know your (risk|risks)"]}
- {means: cue=hypothetical reach=list, terms: ["(conditions|diseases|illnesses|factors) (such as|like)"], unless: [<affirm>, <cue=historical>, <cue=negated>, with, had, his, her], look: before}
- {means: cue=hypothetical scope=backward reach=list, terms: ["(all|) (make|makes) (a|) _ more likely", "(all|) (put|puts) you at"]}
- {means: cue=hypothetical scope=backward reach=list, terms: ["(increase|increases|raise|raises|double|doubles) (the|a person's)"], needs: [risk, chance, chances, likelihood], unless: [his, her], within: 6}
- {means: cue=hypothetical reach=list, terms: ["(patients|people|persons|adults|those|anyone|women|men|individuals) (with|who have|living with)", BE FAST, "risks (including|such as|are|were)", "(may|might|can) (experience|develop)", "in rare (cases|instances)", rarely], needs: [<factor>], look: after, within: 12}
- {means: cue=hypothetical scope=backward reach=list, terms: ["(happens|occurs) when", "(affects|affect) (about|over|millions|one in)", "(is|are) (a|the) (leading|main|major|most common) (cause|causes)"], needs: [<factor>], look: before}
- {means: cue=unknown reach=list, terms: ["(center|centre|institute) for"], needs: [<factor>], look: after, within: 1}
- {means: cue=unknown scope=backward reach=list, terms: [center, centre, institute], needs: [<factor>], look: before, within: 1}
- {means: section=history, terms: ["(his|her|patient's) (cardiac|vascular|stroke) risk factors", "(his|her|patient's) risk factors (include|are)", "(his|her|patient's) risk factors for (stroke|cva|cad|coronary disease|coronary artery disease|heart disease)"]}
- {means: cue=negated, terms: ["(does not|doesn't|did not) (look|seem|appear) (like|to be|to have)", "(does not|doesn't|did not) (look|seem|appear) (like|that|as if) (he|she|you|the patient) (has|had|have)"]}
- {means: stop, terms: [it is possible], needs: [<factor>], look: before, within: 1}
- {means: cue=hypothetical reach=list, terms: ["called (a|an)", "reference (range|ranges|values|) :"], needs: [<factor>], unless: [<holder>], look: after, within: 20}
- {means: cue=hypothetical scope=backward, terms: ["(is|are) (also|sometimes|often|commonly)"], needs: [called, known as], look: after, within: 1}
- {means: cue=hypothetical reach=list, terms: ["but (is|are|) not limited to"], unless: [history, pmh, problems, comorbidities], look: before}
- means: section=assessment
  terms: [assessment, impression, imp, diagnosis, diagnoses, "assessment and plan", a/p]
- means: section=other
  terms: [hpi, history of present illness, cc, chief complaint, ros, review of systems, exam, examination, physical exam*,
    o/e, medications, meds, allergies, labs, findings, hospital course, subjective, objective]
- {means: cue=never, terms: ["never (been|) (diagnosed with|treated for|known to have|told of)"]}
- {means: cue=never scope=backward, terms: [ever, at any time], needs: [": (no|none|n)"], look: after, within: 1}
- {means: cue=negated, terms: [avoids, abstains from, refrains from, steers clear of, stays away from], needs: [<alcohol>, <smoking>], look: after, within: 2}
- {means: cue=possible reach=list, terms: ["(tests|testing|investigations|serology|studies) for"]}
- means: cue=hypothetical reach=list
  terms: ["(was|been|were) (told|warned|informed|advised) that", advises, "(patients|people|those|anyone) who"]
  unless: [<factor>]
  look: after
- {means: cue=hypothetical scope=backward reach=list, terms: ["(is|are|remain|remains) (a|the|) (main|major|leading|known|important|established|) (modifiable|) (risk factors|risk factor) (for|of)"]}
- means: cue=unknown scope=both
  terms: ["(could|can) (not|) (say|tell|establish|confirm) (whether|if)", "(cannot|unable to) (say|tell|establish|confirm) (whether|if)",
    "no (information|record|data|details) (on|about|of|regarding)"]
- {means: cue=past scope=both, terms: ["in (his|her) (earlier life|younger days|student days)", in high school]}
- {means: cue=past scope=both, terms: ["(many|several|) (years|decades) ago", long ago], unless: [<number>, few, started, began, <cue=stopped>], look: before}
- means: cue=stopped reach=list scope=both
  terms: ["(gave|given) (that|it|this|them|both) up", "(packed|jacked) (it|them|that) in", "(stopped|quit) (both|altogether|completely)", finally stopping,
    "(not|never) (lit|touched|had|smoked) (one|any|a drop|a drink) since", on the wagon]
- {means: cue=stopped, terms: [kicked, ditched, swapped, switched from, weaned off, swore off, sworn off, packed in], needs: [<smoking>, <alcohol>, <beverage>], look: after, within: 3}
- {means: cue=current reach=list, terms: ["back (up to|on them|on it)", and counting, continues to do so, fell off the wagon, picked it back up]}
- {means: cue=attempt, terms: ["(up|) (until|till) the (day|morning|night|time) (of admission|he came in|she came in|he was admitted|she was admitted)",
    "not (managed|been able) to (give up|quit|stop)"]}
- {means: stop, terms: ["referred (for|with)"]}
- {means: ignore, terms: ["(mother|father) of (two|three|four|five|six|2|3|4|5|6)", "single (mother|father|mom|mum|dad|parent)", "stay at home (mother|father|mom|mum|dad)"]}
- {means: filler, terms: ["(when|) asked (about|whether|if)", "as (he|she) has", somewhere, abt], needs: [says, said, replies, replied, answers, admits, denies, reports, <number>], within: 8}
- {means: cue=hypothetical, terms: [asked about], unless: [says, said, replies, replied, answers, admits, denies, reports], within: 8}
- {means: filler, terms: ["(might|may) have"], needs: [<beverage>], look: after, within: 4}
- {means: cue=possible, terms: ["(might|may) have"], unless: [<beverage>], look: after, within: 4}
- {means: cue=stopped scope=backward, terms: [ended, "(is|are) a thing of the past"], needs: [<smoking>, <alcohol>], look: before, within: 2}
- {means: cue=attempt scope=backward reach=list, terms: ["(which|but) (he|she) has not (done|managed)"]}
- {means: cue=hypothetical, terms: ["(is|was) (advised|recommended) (to|not to|against|on|about)"]}
- {means: cue=past reach=list, terms: ["(experimented|dabbled) (with|in)"]}
# The neutral words of social histories. Only beside a habit, so that no cue reaches further to a factor.
- means: filler
  terms: [stated, said, report, claims, claimed, described, mentioned, recalls, relates, indicates, indicated, estimates, estimated, "(tells|told|informs|assures) (me|us)", self reported, documented, recorded, listed,
    actually, really, basically, essentially, virtually, practically, absolutely, entirely, totally, definitely, certainly, fortunately, unfortunately, sadly, thankfully, evidently, supposedly, admittedly, otherwise, additionally, moreover, furthermore, overall,
    finally, eventually, successfully, subsequently, recently, lately, permanently, for good, cold turkey, mostly, mainly, primarily, predominantly, normally, perhaps, fairly, rather, pretty, relatively, somewhat, extremely, considerably, significantly, substantially,
    either, such, including, namely, like, even, too, again, v, close to, upwards of, as (many|much) as, in the region of, circa, avg, "(no|not) more than", max, maximum, or so, or more, ish, worth,
    amounts, quantities, forms, kinds, sort, "(any|every) (type|types)", basis, pattern, behavior, behaviour, behaviors, behaviours, lifestyle, practice, extensive, considerable, substantial, strong, notable, relevant, long term, longterm, lengthy, prolonged, cumulative, typical, usual,
    remains, remained, stayed, become, became, regarding, concerning, "(as for|as to|as regards|with regard to|with respect to|in terms of)", wise, user, consumer, consuming, consumed, consume, taking, i, my, we, him, them, big, wee, tall, cold, full, filtered, unfiltered, menthol, hand rolled, loose, manufactured]
  needs: [<smoking>, <alcohol>, <beverage>, <cue=stopped>]
  within: 14
- means: affirm
  terms: [acknowledges, acknowledged, endorsed, admitted to, "(confesses|confessed) to", concedes, "(partakes|indulges) (in|of|)", imbibes, takes, likes, loves, fond of, prefers, shares, "(gets|goes|going|getting) through", "(addicted to|dependent on|hooked on)", habitual, habitually, avid, inveterate, yep, yeah]
  needs: [<smoking>, <alcohol>, <beverage>]
  unless: [<cue=negated>, <cue=never>]
  within: 5
- means: cue=negated
  terms: ["(does|did|do|has|have|had) not (indulge in|partake of|imbibe|engage in|abuse|admit to|give|mention|describe)", "(not|never been) (addicted to|habituated to|dependent on|into|fond of)", "(disclaims|disavows|negates|denys|denie|deneis)", "(will not|won't) touch", "(abstained|refrained) from", nope, nill]
  needs: [<smoking>, <alcohol>, <beverage>]
  unless: [<time>, since]
- {means: cue=negated, terms: ["never (been|) much of a"]}
- {means: cue=negated scope=backward reach=list, terms: ["(are|were) (all|both|) (negative|absent|denied)"]}
- {means: cue=never scope=backward, terms: ["(lifelong|life long|lifetime) (non|none|nil)", "(no|not|none|nil) (now or|past or) (ever|present|in the past|previously)", "(nor|neither) has (he|she) ever"], needs: [",", "."], look: after, within: 1}
- {means: cue=never scope=backward, terms: [lifelong non], needs: [":", "-"], look: before, within: 1}
- means: cue=stopped reach=list scope=both
  terms: ["(not|no) (anymore|any more|any longer)", "(gave|given) (it|them) away", "(knocked|chucked) (it|them) (on the head|in)", "(broke|dropped|beat) the habit", clean and sober, "(been|remained|stayed) (dry|clean|off them|off it)", "(cessation|abstinence) (was|) (achieved|maintained)", quited, qiut, went cold turkey,
    "used to (,|) (but|) not now", "(none|nothing|not one) (for|in) (years|decades|months)"]
- means: cue=stopped
  terms: [left off, abandoned, dropped, renounced, relinquished, forsook, chucked, jacked in, gave away, put down, laid off, came off, come off, got off, swore off, "(switched|changed|transitioned|moved) from", replaced, eliminated, halted, terminated, suspended, d/c, d/ced, dc'd, stoped, stopd, stp, ceasing, discontinuing, discontinuation of, done with, finished with]
  needs: [smoking, drinking, alcohol, tobacco, cigarettes, cigs, fags, smokes, booze, etoh, "the (cigarettes|cigs|fags|smokes|booze|drink|bottle|grog)"]
  look: after
  within: 1
- {means: cue=past scope=both, terms: ["(as a|when a) (youth|youngster|lad|kid|young adult|adolescent)", "in (his|her) (forties|fifties|40s|50s|adolescence|early twenties|college days|college years)", "(during|at|in) (university|the army|the navy|the military|the service|the war)", "during (college|high school|adolescence)", back in the day, years back, once upon a time, at one point, when young, remotely, historically, erstwhile, one time],
  needs: [<smoking>, <alcohol>], unless: [started, began, since, took up, <number>], within: 8}
- means: cue=attempt
  terms: ["(cuts|cutting|cut) (down|back) on", "(reducing|tapering|weaning|decreasing) (his|her|down|)", "(cannot|can't|won't|will not|could not|couldn't) (quit|stop|give up)", "(not|never) (ready|keen|willing|prepared|motivated|managed|able) to (quit|stop|give up)", "(unsuccessful|failed) (attempt|attempts|quit attempts)",
    "(declines|declined|refuses|refused) (to quit|to stop|cessation|nrt|quitline)", "(wants|requests|requesting|seeking) help"]
  needs: [<smoking>, <alcohol>, <beverage>]
  unless: [<cue=hypothetical>]
  within: 10
- means: cue=current reach=list
  terms: ["(started|began|begun|took up|taken up|picked up|picked) (it|them|) (up|) again", "(has|) (recommenced|lapsed|slipped back)", "(went|gone) back to it", off the wagon, never (stopped|quit|gave up)]
  needs: [<smoking>, <alcohol>, <beverage>, <cue=stopped>]
  within: 20
- {means: cue=current reach=list, terms: ["back (on|to) (the|)"], needs: [smoking, drinking, cigarettes, cigs, fags, smokes, booze, drink, grog, bottle, alcohol], look: after, within: 1}
- {means: cue=current scope=both reach=word, terms: [continues, persistent, persists, curr, to this day, to date, at the moment, of late], needs: [<smoking>, <alcohol>, <beverage>], within: 4}
- means: cue=hypothetical
  terms: ["(ask|enquire|inquire|check|clarify) (about|re)", "(discuss|review|address|reinforce|emphasise|emphasize|explain|explained)", "(ill|harmful|adverse|health|negative) effects of", "(effect|effects|impact|role|consequences) of", "(must|should|may|shall) not", "(triggered|aggravated|worsened|exacerbated|precipitated|provoked) by"]
  needs: [smoking, alcohol, tobacco, drinking, etoh]
  look: after
  within: 3
- means: cue=hypothetical scope=backward reach=list
  terms: ["(has|have) been (associated with|linked to|linked with|implicated|shown to)", "(is|are) (known|thought|believed) to (cause|increase|raise|worsen)", "(is|are) (strongly|) (associated with|linked to)", "(increases|raises|doubles|increase|raise) (your|) risk", "(can|may) (worsen|trigger|increase|interact|delay|impair)",
    "(is|are) (not|) (allowed|permitted|forbidden|banned)", "(near|around) (the|) (oxygen|o2)", "(while|whilst|when) (taking|on) (this|these|antibiotics|metronidazole|opioids|narcotics)", "or (drive|operate)"]
  needs: [smoking, alcohol, tobacco, drinking, cigarettes]
  look: before
- {means: cue=unknown scope=both, terms: ["not (on file|elicited|mentioned|addressed|reviewed|provided|disclosed|entered|completed|clear)", undocumented, unspecified status, unrecorded, undetermined, "(prefers|prefer|preferred) not to (say|answer)", "(declined|declines|refused) to (discuss|disclose)", deferred, unavailable], needs: [<smoking>, <alcohol>], within: 6}
- {means: holder=family, terms: [hubby, missus, mummy, mommy, daddy, stepdad, stepmom, stepmum, stepson, stepdaughter, auntie, nana, grandparents, spouses, significant other, bf, gf, in laws], unless: [<factor>]}
# After a denial, these say that there was a time before, as "since" does.
- {means: link=since, terms: [anymore, any more, any longer], needs: [<cue=negated>, <status=none>], look: before, within: 8}
- {means: cue=stopped reach=list scope=both, terms: [anymore], unless: [<cue=negated>, <status=none>], look: before, within: 8}
- {means: link=since, terms: ["(in|for) (many|several|some|) (years|ages|decades)", "(in|for) a (long time|long while|while)"], needs: ["(hasn't|haven't|has not|have not|had not|not) (smoked|drunk|touched|had|used|consumed)"], look: before}
- means: link=since
  terms: ["(although|though|but) (he|she|) (did|has|once did) (in the past|before|previously|years ago|when younger)", "(although|though|but) (he|she|) did in (his|her) (youth|teens|twenties|thirties|20s|30s)"]
  needs: [<cue=negated>, <status=none>]
  look: before
  within: 10
- {means: cue=stopped reach=list scope=both, terms: ["(formerly|previously|prev|used to be) (heavy|daily|heavily)", "heavy (use|) in the past"], needs: [".", ","], look: after, within: 1}
- {means: cue=never scope=backward, terms: ["(and|,) (he|she|) never (has|did|have)"], needs: [<cue=negated>, <status=none>], unless: [<factor>], look: before}
- {means: cue=negated scope=backward, terms: [neg], needs: [tob, tobacco, etoh, alcohol, smoking, cigs], look: before, within: 1}
- {means: cue=negated scope=backward, terms: [neg], unless: [tob, tobacco, etoh, alcohol, smoking, cigs], look: after, within: 1}
- {means: cue=negated, terms: [neg], needs: [tob, tobacco, etoh, alcohol, smoking, cigs], look: after, within: 1}
- {means: ignore, terms: ["previously (well|healthy|fit|independent)"]}
- {means: affirm, terms: ["does (have|enjoy|use|take|consume|like)"], needs: [<smoking>, <alcohol>, <beverage>], look: after, within: 3}
- {means: holder=patient, terms: ["(he|she) and (his|her) (wife|husband|partner|spouse)"]}
- {means: cue=hypothetical scope=backward reach=list, terms: [increases, raises, doubles], needs: [the risk], look: after, within: 1}
- {means: filler, terms: [states, reports, reporting, describes, mentions], needs: [<smoking>, <alcohol>, <beverage>, <cue=stopped>], unless: [<factor>], within: 14}
- {means: cue=stopped, terms: [left], needs: ["(smoking|drinking|alcohol) (since|for|in)", "(smoking|drinking|alcohol) _ (year|years|yrs|month|months)"], look: after, within: 1}
- {means: cue=attempt, terms: ["(has|have|) not yet (given up|quit|stopped)", "yet to (give up|quit|stop)"]}
- {means: cue=negated join=or, terms: ["(nor|neither) (did|does) (he|she)"]}
- {means: cue=stopped reach=list scope=both, terms: ["not (for|in) (years|ages|decades|months)"], needs: [":", "-", ","], look: before, within: 1}
- {means: cue=stopped reach=list scope=both, terms: [ending in, ended in], needs: [<unit=pack_year>], look: before}
- {means: ignore, terms: ["(no|without) (relevant|significant|other|notable) (past|) (medical|surgical) history"], needs: [and], look: after, within: 1}
- {means: affirm, terms: ["never (drinks|has|smokes) more than"], needs: [<beverage>, <smoking>, <alcohol>], look: after}
- {means: cue=hypothetical scope=backward, terms: ["(before|prior to) (surgery|your operation|your surgery)"], needs: ["(stop|avoid) (smoking|alcohol|drinking)"], look: before, within: 2}
- {means: affirm, terms: [reports, describes, mentions], needs: [",", and], look: before, within: 1}

# Ellipsis, and a stop that is only a day old
- {means: echo filler, terms: [ditto, likewise, "same (for|with|goes for)"]}
- {means: echo holder=patient cue=negated, terms: ["(he|she|patient|pt) (does not|doesn't)"], needs: [<end>]}
- {means: echo holder=patient cue=never, terms: ["(he|she|patient|pt) (never has|never did|has never done so)"], needs: [<end>]}
- {means: echo holder=patient affirm, terms: ["(he|she|patient|pt) does too", "(so|as) does (he|she|the patient)"], needs: [<end>]}
- {means: time=1 count=1 link=ago, terms: [yesterday], needs: [<cue=stopped>], within: 3}
- {means: cue=possible scope=backward reach=list, terms: ["(should|must|needs to|need to) be (excluded|ruled out)"]}

# A letter as a form's answer
- {means: affirm, terms: ["Y"], needs: ["?", smoker, smoking, tobacco, alcohol, etoh], look: before, within: 1}
- {means: cue=negated scope=backward reach=word, terms: ["N"], needs: ["?", smoker, smoking, tobacco, alcohol, etoh], unless: ["/", "&"], within: 1}
# A habit that only the hospital stay interrupted
- means: cue=attempt
  terms: ["(up|) (until|till) (he|she|pt|patient) (came in|came into hospital|came to hospital|was admitted|got admitted|was brought in|was hospitalized|was hospitalised|presented|arrived)",
    "up (to|until|till) (this|the current) (hospitalization|hospitalisation|presentation|stay)", "(until|till) (this|the current) (hospitalization|hospitalisation|presentation|stay)", "(up|) (until|till) (being admitted|coming in|arrival)"]
  unless: [<link=ago>, "(19*|201*)", last year, months, years]
  look: after
  within: 4
# The present was not asked about
- {means: cue=unknown scope=both, terms: ["(omitted|forgot|failed|neglected) to (ask|check|clarify|establish) (whether|if)", "(did not|didn't|have not|haven't) (ask|asked|check|clarify|establish) (whether|if)", "(not sure|unsure|uncertain) (whether|if)"], needs: [still]}
# A stop dated by a holiday is no occasional use
- {means: filler, terms: ["at (christmas|xmas|new year|easter)"], needs: [<cue=stopped>, "(it|them) (in|up)"], look: before, within: 2}
- {means: cue=stopped reach=list scope=backward, terms: ["(switched|changed|moved|swapped) (over|) to"], needs: [<smoking=vape>], look: after, within: 2}
# Printed advice, targets and orders
- means: cue=hypothetical reach=list
  terms: ["(advice|leaflet|handout|information) (given|printed|provided|reads|says|re|) :", "(lifestyle|health|general|standard|brief|written|verbal) advice (-|:)", "(aim|aiming) for (less than|under|below|no more than)", "(imperative|essential|vital|crucial) that",
    "(benefit|value|merits) of"]
  needs: [<smoking>, <alcohol>, units]
  unless: [smoker, smokes, drinker, drinks]
  look: after
  within: 5
- {means: cue=hypothetical reach=list, terms: ["keep (to|under|below|within)"], needs: [<alcohol>, units], unless: [tried, tries, trying, manages, does, i, he, she], within: 5}
- {means: cue=hypothetical, terms: [keep, reduce], needs: ["(alcohol|etoh) (intake|) (under|below|to|within)"], look: after, within: 1}
- {means: cue=hypothetical, terms: ["get (checked|tested|screened) for", "(know|recognise|recognize|spot) the (signs|symptoms) of", "thought (he|she) was having"]}
- {means: cue=possible reach=list, terms: ["(determine|see|establish) (if|whether) _ _ (is|are) due to"]}
- {means: cue=negated, terms: [ruling out], needs: [thereby, thus, effectively], look: before, within: 1}
- {means: cue=negated scope=backward reach=list, terms: ["were not (observed|seen|noted|reported|detected|found)"], unless: [but, has, had, with, known], look: before, within: 20}
# What does not recur has happened, and a patient's own disease has real risk factors and causes
- {means: cue=historical reach=word, terms: ["no (further|recurrent|recurrence of|further episodes of|further runs of)"], needs: [<factor>], unless: [or, ",", "/", and, workup, work up, investigation*, test*, screen*, risk], look: after, within: 2}
- {means: stop, terms: ["risk (factor|factors) for (his|her|this patient's)", "(cause|causes|source|explanation|etiology|aetiology) (for|of) (the|his|her)"], needs: [<factor>], look: after, within: 3}
- {means: ignore, terms: ["(never|not) (been|) (referred|followed up)"], needs: [his, her], look: after, within: 12}
# A relative who only gives the history or the lift
- means: ignore
  terms: ["(hx|history|collateral) (from|via) (his|her|) (son|daughter|wife|husband|partner|spouse|sister|brother|mother|father|family|friend)",
    "per _ and (son|daughter|wife|husband|partner|spouse|sister|brother|mother|father|family)"]
  needs: [":"]
  look: after
  within: 1
- {means: bystander=before, terms: ["(took|drove) (him|her)"]}
# A possessive, a recurrence or a point in time presupposes the condition, so no earlier cue reaches it.
- {means: stop filler, terms: [his, her, my], needs: [<factor>], unless: [risk, of, or, ",", <holder>, <cue=hypothetical>], look: after, within: 3}
- {means: stop filler, terms: [another, "a (second|further|repeat)", "(since|after|following) the"], needs: [<factor>], look: after, within: 1}
- {means: stop, terms: ["(anticoagulation|anticoagulated|medication|medications|meds|treatment|therapy|tablets|anything) for", "(deficit|deficits|weakness|complications|sequelae) from", "(help|helped|relieve|relieved|improve|improved) the", "(did not|didn't) know (that|) (he|she) had"],
    needs: [<factor>], unless: [<cue=never>, ever, if], within: 2}
- {means: stop, terms: ["(no|without) (recurrent|further|)"], needs: ["(af|afib|svt|vertigo|dizziness|angina|atrial fibrillation) since (the|his|her|) (ablation|cardioversion|stent|pci|cabg)"], look: after, within: 1}
- {means: cue=possible reach=list, terms: ["(i|we) considered", "(also|) considered (were|included|:)", "nothing to suggest", "(monitoring|telemetry|holter) to (detect|look for)", "differential (diagnosis|) (includes|include) (,|) but (is|are|) not limited to (,|)"]}
- {means: cue=never reach=list, terms: ["never been (told|diagnosed) (that|) (he|she|) (has|had|with)"]}
- {means: cue=hypothetical, terms: [prn, "as needed for", "notify (provider|md|physician|doctor) (for|of)"], needs: [<factor>], look: after, within: 4}
- {means: holder=other, terms: [workmate*, classmate*, teammate*, boss, supervisor, recipient]}
- {means: holder=family, terms: ["(on|in) (the|his|her) (maternal|paternal|mother's|father's) side"]}
- {means: cue=negated scope=backward reach=word, terms: ["burden (of|:|) 0 %"]}
- {means: stop, terms: ["(evaluation|evaluated|assessment) (for|of)"], needs: [dizziness, vertigo, lightheadedness], look: after, within: 1}
# Retractions, and phrases that only resemble a cue.
- {means: cue=negated scope=backward reach=list, terms: ["(belongs|belonged|refers|relates|pertains) to (another|a different|the wrong) (patient|chart)", "(was|were|is) (dictated|copied|carried forward) in error", "should be (removed|deleted|disregarded)"], needs: [<factor>], look: before, within: 12}
- {means: cue=negated, terms: [disregard, retract], needs: [<factor>], look: after, within: 6}
- {means: cue=hypothetical scope=backward reach=word, terms: [ppx, prophy]}
- {means: filler, terms: [question], needs: [":"], look: after, within: 1}
- {means: holder=family owner, terms: ["in (the|your|his|her) family"], needs: [<factor>], look: before, within: 2}
- {means: section=history, terms: ["(stroke|cad|chd|ascvd) risk factors"]}
- {means: stop, terms: ["(fall|falls) risk", "risk (of|for) (falls|falling)"], needs: [<factor=dizziness>], unless: [<cue=hypothetical>], look: after, within: 6}
# Dictated punctuation that was transcribed as words.
- {means: stop, terms: ["(new|next) (paragraph|line)", full stop]}
- {means: stop, terms: [period], needs: [comma, period, new paragraph, new line], within: 30}
# A heading with the name of a trial or a treatment beside it.
- {means: section=skipped, terms: [exclusion criteria], unless: [reviewed, checked, assessed], within: 1}
- {means: cue=negated reach=list, terms: ["no (known|) (past|prior|) medical history of"]}
- {means: cue=hypothetical reach=list, terms: ["(monitor|monitored|monitoring|observed|watch|watched) (closely|carefully|continuously|overnight|telemetry|patient) for"]}
# A condition as a topic, as a warning, or as an entry that was withdrawn.
- means: cue=hypothetical reach=list
  terms: ["(program|programme|article|video|documentary|lecture|talk|story|book|pamphlet|brochure|handout|booklet|read|heard|learned|learn) (about|on)",
    "(taught|teach|teaching|reviewed|explained|recognize|recognise|know) (the|) (signs|symptoms|signs and symptoms|s/s) of",
    "(return|come back|call|call us|call back) (immediately|promptly|sooner|right away|at once|urgently) (for|with)", "(go|proceed|come) to (the|an|) (nearest|) (er|ed|emergency room|emergency department) with",
    "(worries|worried|concerned|afraid|scared) (about|of) (getting|developing)", "(has|have) avoided"]
  needs: [<factor>]
  unless: [his, her]
  look: after
  within: 8
- {means: cue=possible, terms: ["(concern|suspicion|question) (was|is) raised (for|of|about)"]}
- {means: cue=negated, terms: ["nothing (in the record|in the chart|in the history|) (about|suggests|to suggest|to indicate|points to|in the way of)"]}
- {means: cue=negated scope=backward, terms: [by mistake, in error, "(was|is) never (confirmed|diagnosed)", "(was|has been|) removed from (the|his|her) problem list"], needs: [<factor>], look: before}
- {means: holder=other, terms: ["(his|her|my|their) (dog|cat|pet)"], needs: [has, had, is, was], unless: [bit, bitten, walking, walks], within: 2}
- {means: cue=hypothetical reach=list, terms: ["(more|less) sensitive (for|to|in detecting)"]}
# The conditions that bar anyone from a job or a programme.
- {means: cue=hypothetical reach=list, terms: ["disqualifying conditions (are|include|:)", "(requires|require) (one|any) of the following"]}
# In text with no punctuation, this heading ends the scope of a cue.
- {means: stop, terms: [impression], unless: ["no", any, an, the], look: before, within: 1}
# Abbreviations of relatives. The short ones have other senses, so they count only as a label or after a side.
- {means: holder=family, terms: [MGGM, MGGF, PGGM, PGGF, "(mat|pat) (gm|gf|gma|gpa|aunt|uncle|cousin|grandmother|grandfather)"]}
- {means: holder=family, terms: [bro, sis, gma, dtr], needs: [":"], look: after, within: 1}
