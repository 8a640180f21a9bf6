# The labels and closed answers of forms. These terms apply only there, and never in prose.
- means: affirm
  terms: ["yes", "y", "true", yeah, yep, positive, pos, present, admits, confirmed, "(i|he|she) (do|does|am|is)"]
- means: cue=negated
  terms: ["no", "n", "false", none, nil, nope, denies, denied, negative, neg, absent, not at all, non user, non, "(i|he|she) (do not|does not|don't|doesn't)"]
- means: cue=never
  terms: [never, "no (,|) never (have|has|did|)", "never (have|has|did|tried|started)", "none (,|) ever", "(lifelong|lifetime) non"]
- means: cue=past
  terms: [former, formerly, ex, past, previous, previously, prior, in the past, "(i|he|she|) used to", "not (anymore|any more|any longer)", no longer, not currently, resolved]
- {means: cue=past, terms: [quit, stopped, ceased], needs: [<end>]}
- means: cue=current
  terms: [current, currently, active, ongoing]
- means: cue=unknown
  terms: [unknown, "unknown if ever (smoked|used)", unk, n/a, na, "not (started|applicable|on file|asked|assessed|screened|known|recorded|documented|done|performed|administered|answered|stated|specified|available|obtained|completed|reviewed|entered|collected|sure)",
    "never (assessed|asked|screened)", "no (answer|response|data|information|qualifying data|entry) (recorded|given|available|on file|)", "none (recorded|documented|on file|entered)", "(patient|pt|) (declined|refused|declines|unable) (to answer|)", "unable to (assess|obtain)", "prefer not to (say|answer)",
    "(don't|do not) know", defer, deferred, skipped, pending, unanswered, unspecified, blank, missing, "null", "(yes|y) (/|or|) (no|n)"]

- means: field=status
  terms: [status, use, usage, user, used, consumption, intake, habit, habits, level, category, pattern, "(are|is) (you|he|she|the patient) a"]
- means: field=lifetime
  terms: [ever, "(in|during|over) (your|his|her|their|) (entire|whole|) (life|lifetime)", lifetime, "(at least|more than|over|>|≥|) 100"]
- means: field=recent
  terms: ["(in|within|during|over|) (the|) (past|last|previous|preceding) (_|) (year|years|month|months|mo|days|week|weeks|hours)"]
- means: field=amount
  terms: [how many, how much, amount, quantity, qty, "(number|no|#) of", units, average, avg]
- means: field=occasion
  terms: ["(typical|usual|normal|average|drinking) (drinking|) (day|occasion|session)", "(per|/|each|on one|on an|on a single|in one) (drinking|) (occasion|sitting|session|episode)", at a time, at one time, "(in|on) (one|a single|any one) day", each time, "on (those|these|such|drinking) days",
    "(average|typical|usual) (number of|) (drinks|amount|quantity|number)", "when you (drink|are drinking|were drinking|do drink)"]
- means: field=maximum
  terms: [maximum, max, "(most|largest number of|greatest number of|highest number of) drinks", heaviest]
- means: field=frequency
  terms: [how often, how frequently, frequency, freq, drinking days, "(how many|number of|) (drinking|) (days|times|occasions) (per|a|/|each) (week|wk|month)"]
- means: field=binge
  terms: [binge, binges, bingeing, heavy episodic, "(4|5|6|8|four|five|six|eight) (drinks|units|) (or more|+|plus)", "(more than|over|>|≥|> =) (4|5|6|four|five|six) (drinks|units|standard drinks)", heavy drinking days]
- means: field=duration
  terms: [years, yrs, "(how many|number of|total) years", how long, duration]
- means: field=quit
  terms: ["(quit|stop|cessation|end) (date|year)", "(date|year) (of|) (quit|quitting|stopped|stopping|cessation|ceased|last cigarette)", "when did (you|he|she|the patient) (quit|stop|give up)", "time since (quit*|stopping|cessation)", "how long ago did you (quit|stop)"]
- means: field=quit time=365
  terms: ["(how many|number of|) (years|yrs) since (you|) (quit*|stopp*|cessation|last cigarette)", "years (quit|abstinent|sober|smoke free|stopped)", "how many years ago did you (quit|stop)"]
- means: field=quit time=30.4
  terms: ["months since (you|) (quit*|stopp*|cessation)"]
- means: field=quit link=age
  terms: ["(quit|stop|stopped) (at|) age", "age (at|when|) (you|) (quit*|stopp*|cessation)"]
- means: field=last_use
  terms: ["last (attempt to quit|quit attempt|used|use|smoked)", "how long (has it been|) since you last (smoked|used|drank)"]
- means: field=comment
  terms: [type, types, kind, product, products, beverage, beverages, preferred drink, comment, comments, note, notes, detail, details, remarks, specify, additional findings, "if (yes|so)"]
- {means: cue=negated, terms: ["not (detected|diagnosed|present|found|seen|identified|reported|met|observed)", "no (known|) history", none known, ruled out, excluded]}
# Column headers in a table of conditions.
- {means: holder=family, terms: [family], needs: [<end>]}
- {means: holder=patient, terms: [self, you, yourself, me, myself, recipient, proband], needs: [<end>]}
- {means: field=other, terms: [chronic, controlled, POA, present on admission, principal, "continue", treated], needs: [<end>, "?"], within: 1}
- means: field=answer
  terms: [answer, response, reply, value, result, A, R, patient, pt, client, participant, caller, interpreter, speaker]
- means: field=score alcohol
  terms: ["audit (c|pc|k)", AUDIT]
- means: field=score
  terms: [score, points, total score, interpretation]
- {means: field=item number=1, terms: ["(q|question|item) 1"]}
- {means: field=item number=2, terms: ["(q|question|item) 2"]}
- {means: field=item number=3, terms: ["(q|question|item) 3"]}
- means: field=other
  terms: ["(ready|readiness|willing|want|wants|like|plan|planning|tried|trying) to (quit|stop|change|cut down)", "interested in (quitting|stopping)", "(target|planned|goal|set) quit date", quit attempts, cut down,
    counsel*, advice, advised, education, intervention, referral, "cessation (information|offered|materials|program*|support)", "(start|started|starting) (age|at age)", "age (at|of|) (started|start|onset|initiation|first use)",
    household, "(in|at) (the|your|) (home|house)", anyone, anybody, someone, others, policy, patient history, "first (cigarette|smoke|drink)", waking, fagerstrom, cage, allerg*, "(blood|serum|breath|urine)", risk, goal, limit, limits]
- means: filler
  terms: [do, does, did, you, your, have, has, had, are, is, was, were, been, the, a, an, of, or, and, any, what, which, "on", in, per, at, to, "for", if, it, containing, that, contain, with, usually, typically, normally, generally, regularly,
    standard, total, please, describe, consume, consumed, take, he, she, his, her, reported, self reported, screen, screening, assessment, question, ask, doctor, dr, nurse, q, how about, what about, about, only, topics, main, used to be]
- {means: filler, terms: [patient, pt], needs: [the, is, does, has], look: before, within: 1}
- {means: alcohol, terms: [drink, drinks, drinking, drinker]}
- {means: smoking=tobacco, terms: [smoke]}
- means: field=correction
  terms: [addendum, addenda, correction, corrected, erratum, amendment, amended, in error, erroneous*, incorrect, incorrectly, by mistake, mistakenly, disregard, "wrong (patient|chart)", clarification]
# A degree of use.
- {means: affirm, terms: [light, mild, moderate, low, high, regular, "(holidays|weekends) only"], needs: [<end>]}
- {means: field=start, terms: [started, "(start|starting) (date|year)", "(date|year) (of|) (started|start|onset|initiation|first use)"]}
# Whether a criterion is met
- {means: affirm, terms: [MET, criterion met, criteria met, applies]}
- {means: affirm, terms: [met], needs: [<end>]}
- {means: cue=negated, terms: [unmet, does not apply], needs: [<end>]}
# A sentence that retracts the one before it.
- {means: field=correction echo, terms: ["(this|that) (is|was) (incorrect|wrong|an error|a mistake|not correct|entered in error)", entered in error], needs: [<end>]}
- {means: field=status, terms: ["(current|never) / (former|past|ex) / (never|current)"]}
- {means: field=other, terms: ["other (forms|types|kinds) of", "other (tobacco|nicotine) products"]}
- {means: field=last_use, terms: ["last (drink|cigarette)"]}
- {means: field=quit, terms: ["(year|date) (the|) (patient|pt|you) (quit|stopped)"]}
- {means: field=answer, terms: [date], needs: [":"], look: after, within: 1}
- {means: field=other, terms: [target, targets, goals, recommendation, recommended]}
- {means: field=start, terms: [start], needs: [<end>]}
