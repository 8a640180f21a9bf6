- {means: number=0.25, terms: [quarter, a quarter, one quarter, one fourth]}
- {means: number=0.33, terms: [a third, one third]}
- {means: number=0.5, terms: [half, a half, one half]}
- {means: number=0.5, terms: ["(a|one|) half (a|an|of a)"], unless: [day, night, week], look: after, within: 1}
- {means: number=0.75, terms: [three quarters, three fourths]}
- {means: number=1, terms: [one, a single]}
- {means: number=2, terms: [two, a couple, couple, a couple of]}
- {means: number=3, terms: [three]}
- {means: number=4, terms: [four]}
- {means: number=5, terms: [five]}
- {means: number=6, terms: [six, half a dozen]}
- {means: number=7, terms: [seven]}
- {means: number=8, terms: [eight]}
- {means: number=9, terms: [nine]}
- {means: number=10, terms: [ten]}
- {means: number=11, terms: [eleven]}
- {means: number=12, terms: [twelve, a dozen]}
- {means: number=13, terms: [thirteen]}
- {means: number=14, terms: [fourteen]}
- {means: number=15, terms: [fifteen]}
- {means: number=16, terms: [sixteen]}
- {means: number=17, terms: [seventeen]}
- {means: number=18, terms: [eighteen]}
- {means: number=19, terms: [nineteen]}
- {means: number=20, terms: [twenty]}
- {means: number=30, terms: [thirty]}
- {means: number=40, terms: [forty]}
- {means: number=50, terms: [fifty]}
- {means: number=60, terms: [sixty]}
- {means: number=70, terms: [seventy]}
- {means: number=80, terms: [eighty]}
- {means: number=90, terms: [ninety]}
- {means: number=100, terms: [a hundred, one hundred]}
- {means: time=1, terms: [day, days, d, night, nights, evening, evenings, nite]}
- {means: time=7, terms: [week, weeks, wk, wks, weekend]}
- {means: time=30.4, terms: [month, months, mo, mos, mth, mths]}
- {means: time=365, terms: [year, years, yr, yrs, "y"]}
- {means: time=365 link=ago, terms: [ya]}
- {means: time=3650, terms: [decade, decades]}
- {means: time=365 count=1 link=ago, terms: [last year, a year ago]}
- {means: time=30.4 count=1 link=ago, terms: [last month, a month ago]}
- {means: time=3650 count=1 link=ago, terms: [a decade ago]}
- {means: time=365 count=1, terms: [for a year]}
- {means: per=1, terms: [daily, nightly, everyday, qd, qhs, pd, /24h, "with (dinner|supper)", "(before|at) (bed|bedtime)"]}
- {means: per=7, terms: [weekly, pw, p/w, "(at|on|over) (the|) (weekend|weekends)", weekends]}
- {means: per=14, terms: [every other week, fortnightly, "(a|per) fortnight"]}
- {means: link=equals, terms: [ie, that is, equivalent to, equating to, totalling, totaling]}
- {means: per=30.4, terms: [monthly]}
- {means: sessions=1, terms: ["(on|every|) (fridays|saturdays|sundays)", "every (friday|saturday|sunday)"]}
- {means: sessions=3.5, terms: [every other (day|night)]}
- {means: sessions=5, terms: [on weekdays, weeknights, "(monday|mon) (to|through|-) (friday|fri)"]}
- {means: sessions=6, terms: ["most (days|nights|evenings)"]}
- {means: unit=session, terms: [times, occasions, sessions]}
- {means: unit=session count=1, terms: [once]}
- {means: unit=session count=2, terms: [twice]}
- {means: unit=session count=1.5, terms: [once or twice]}
- means: unit=session
  terms: [x, time]
  needs: ["/", per, "a (week|month|wk)", weekly, monthly]
  look: after
  within: 1
- means: link=every
  terms: [per, a, an, each, every, q]
  needs: [<time>]
  look: after
  within: 2
- {means: filler, terms: [a]}
- {means: link=range, terms: [to]}
- {means: link=ago, terms: [ago, back, earlier]}
- means: link=ago
  terms: [prior, previously, earlier]
  needs: [<time>]
  look: before
  within: 1
- {means: link=since, terms: [since]}
- {means: link=until, terms: [until, till, up until]}
- {means: link=age, terms: ["(at|since|from|) (the|) (age|aged) (of|)", yo, y/o, "(year|years) of age", "since (he|she) was"]}
- means: often
  terms: [occasional, occasionally, occ, occas, social, socially, rare, rarely, seldom, infrequent, infrequently, sometimes, frequent, frequently, often, regularly, moderately, in moderation, minimal, light, lightly, now and then, on occasion, special occasions, at parties, a little, a few, several, intermittent, intermittently, on and off, off and on, a lot, within limits]
- {means: unit=other, terms: [mg, mcg, tabs, tablets, tablet, pills, puffs, kg, lbs, miles, km, hours, hrs, minutes, pillows, episodes, "%"]}
- {means: marker=stage, terms: [stage, stg]}
- {means: marker=grade, terms: [grade, degree, class]}
- {means: marker=risk, terms: [cv risk, cardiovascular risk]}
- {means: marker=type, terms: [type]}
- {means: grade=1, terms: ["(first|1st) degree"]}
- {means: grade=2, terms: ["(second|2nd) degree"]}
- {means: grade=3, terms: ["(third|3rd) degree"]}
- {means: link=since filler, terms: ["(for|over) the (past|last)"]}
- {means: link=range, terms: [and], needs: [between], look: before, within: 5}
- {means: link=every, terms: [over the course of a, in a typical, in an average]}
- {means: per=7, terms: ["(at|on|) wknds"]}
- {means: often, terms: [a rarity, "(on|at) (birthdays|holidays|weddings|celebrations)", "(with|w/) meals", "(only|) when (drinking|out)", once in a while, from time to time]}
- {means: time=365 count=1, terms: ["for (over|about|nearly|almost|more than) a year", "in (over|) a year"]}
- {means: time=3650 count=1, terms: ["(for|in) (over|about|nearly|almost|more than|) a decade"]}
- {means: time=30.4 count=3, terms: ["(for|in) (several|some|many|a few|) months"], needs: [<cue=negated>, <status=none>], look: before}
- {means: per=1, terms: [od, q day, q d, p/d, p/day, per diem, "with (his|her|the|an|) (evening meal|dinner|supper)", "(on a|) (daily|nightly) basis", /24 hours, "(in|per|every) 24 (h|hours|hrs)"], needs: [<smoking>, <alcohol>, <beverage>]}
- {means: per=7, terms: [wkly, qwk, qweek, p/wk, "(at|on|) (the|) (w/e|wkends|wkend)"], needs: [<smoking>, <alcohol>, <beverage>]}
- {means: sessions=1, terms: ["(on|every|) (mondays|tuesdays|wednesdays|thursdays)", "(on a|) (friday|saturday|sunday|fri|sat) (night|nights|evening|evenings)"], needs: [<alcohol>, <beverage>, drinks], within: 10}
- {means: sessions=2, terms: ["(fri|friday) (and|&|/|+) (sat|saturday) (night|nights|)", "(sat|saturday) (and|&|/|+) (sun|sunday)"]}
- {means: unit=session count=3, terms: [thrice]}
- means: often
  terms: ["(hardly|scarcely|barely|almost) (ever|any)", almost never, hardly, barely, "(very|v|only a) little", sparingly, modest, modestly, minimally, sporadic, sporadically, periodically, episodic, episodically, casual, casually, recreationally, irregularly, routinely, constantly, continuously,
    ocassional*, occassional*, ocasional*, occasionaly, occl, occ'l, socialy, "(every|) now and (again|then)", every so often, at times, here and there, once in a (blue moon|great while), "the (odd|occasional)", "(small|modest|moderate|large|copious) (amount|amounts|quantity|quantities)", a (bit|fair bit|great deal|good deal), lots, plenty, too much,
    "(at|on|during|for) (special|social|festive|family|rare|) (events|functions|gatherings|festivals|occasions|holidays|weddings|parties)", "within (recommended|safe|normal|sensible|national|the) (limits|guidelines)", within guidelines, "(with|w/) (friends|mates|lunch)", when stressed, after work, some days]
  needs: [<smoking>, <alcohol>, <beverage>, drinks, drink, drank, drinking]
  within: 7
- {means: often, terms: [soc, moderate, mod, mild, little, regular, low], needs: [alcohol, etoh, alc, drinking, tobacco, smoking], unless: [<cue=negated>, risk], look: before, within: 3}
- {means: often, terms: ["(at|with|before|after) (dinner|supper|lunch|mealtimes)"], needs: [<beverage>], within: 3}
- {means: often, terms: [min, "(above|over|exceeds|below|under) (the|) (recommended|safe|weekly) (limit|limits|guidelines)"], needs: [alcohol, etoh, alc], within: 3}
- {means: link=age, terms: ["(started|began|starting) at"], needs: ["(1*|2*|3*) (,|.|;)"], unless: [<unit>, <time>, <per>], look: after, within: 1}
- {means: often, terms: ["(at|on|during|for) (christmas|xmas|new year)"], unless: [<cue=stopped>, "(it|them) (in|up)"], look: before, within: 2}
# The age in "60M"
- {means: ignore, terms: ["M", "F"], needs: [<number>], unless: [temp*, fever, febrile, t, tmax, walk*], look: before, within: 1}
# Bounds, and amounts for one occasion.
- {means: bound filler, terms: [more than, over, at least, greater than, less than, or more, "<", ">"], needs: [<time>, <number>], within: 3}
- {means: filler, terms: ["or (more|less|fewer)", fewer than, maximum, max, a maximum of, as many as, in total], needs: [<alcohol>, <beverage>, <smoking>, <unit=session>], unless: [<cue=hypothetical>], within: 12}
- {means: filler, terms: ["(never|no|not) more than (that|)"], needs: [<alcohol>, <beverage>, <smoking>, <unit=session>, drink, drinks], within: 12}
- means: link=occasion
  terms: ["at (a|any one) (time|sitting)", at one sitting, each time, "(in|on) (one|a single|the same|any one) (sitting|session|occasion|go|night|evening)", "(per|/|a|each) (occasion|session|sitting)", in a row, "on (any|a) (one|given|single) day"]
  needs: [<alcohol>, <beverage>, drinks]
  within: 16
- {means: sessions=1, terms: ["on (friday|saturday|sunday)"], needs: [<alcohol>, <beverage>, drinks], unless: [last, this, drank, had], within: 10}
- {means: filler, terms: ["(nothing|none) (on weekdays|on sunday|on sundays|during the week|during the working week|in the week|on other days)"]}
# The event that dates a cessation.
- {means: link=after filler, terms: [after, following, upon, at the time of], unless: [<cue=hypothetical>, <cue=negated>], needs: [<smoking>, <alcohol>, <cue=stopped>], look: before, within: 6}
- {means: link=every, terms: ["lasts (him|her|me|)"], needs: [pack, packet, pouch, bottle], look: before, within: 3}
- {means: often, terms: ["(low|lower|moderate|increasing|higher) risk"], needs: ["(alcohol|etoh|drinking) (use|intake|consumption|) (:|-)"], look: before, within: 4}
- {means: link=until, terms: [before], needs: [quitting, stopping, "(he|she) (quit|stopped)"], look: after, within: 1}
# A maximum, which is an amount for one occasion unless it has a longer period.
- {means: link=occasion filler, terms: ["(never|no|not) more than", at most, "(a|) (maximum|max) (of|)", "(with|) (peaks|highs) of", with up to, "(sometimes|occasionally) up to"], needs: [<alcohol>, <beverage>, drinks], look: before, within: 14}
- {means: link=occasion, terms: ["in (a|an|one) (night|evening)", "on (a single|one) (friday|saturday|sunday|day)", "in one (day|weekend)"], needs: [<alcohol>, <beverage>, drinks], within: 16}
- {means: per=1, terms: [qpm, q pm, qam, q night, qnight, q evening, qhs], needs: [<smoking>, <alcohol>, <beverage>]}
