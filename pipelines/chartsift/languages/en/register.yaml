# Words that suggest a general statement (`cue=hypothetical`) or one about the patient (`affirm`). They decide nothing:
# they only change how far the model is trusted when it reads a condition as general or as a risk.
- means: cue=hypothetical
  terms: [you, your, yourself, our, can, may, might, could, would, if, unless, should, must, please, people, persons, patients, adults, those, anyone, everyone, someone, women, men, diabetics, smokers, americans,
    risk, risks, chance, chances, odds, likelihood, rate, rates, rare, rarely, uncommon, common, commonly, often, usually, sometimes, typically, most, many, "(1|one) in", likely,
    complication*, side effect*, adverse, hazard*, death, contraindicat*, caution*, precaution*, warning*, "signs (of|and symptoms)", consent*, understand*, explained, r/b/a,
    cause, causes, "(lead|leads) to", linked, raise, raises, increase, increases, lowers, reduces, prevent*, protect*, avoid*, screen*, damages, means, called, defined, definition*, known as, such as, example*, eg, include, includes, including,
    criteria, criterion, reference, range, threshold, cutoff, categories, classification, legend, glossary, scale, scoring, points, guideline*, recommends, protocol, eligib*, exclusion, inclusion, trial*, studies, template, default, options, select, choose,
    educat*, teaching, handout*, leaflet*, brochure*, booklet*, pamphlet*, material*, information, tips, facts, learn*, "know (the|your)", what, why, how, call, notify, seek, prn, as needed, alarm*, alert*,
    center, centre, institute, program*, division, department, association, foundation, awareness, class, classes, website, www, online,
    abbreviation*, key, standard, instruction*, tip, purpose, tick, circle, check all,
    risk factors for, "(modifiable|controllable|changeable) risk factors", "(and|or) (above|higher|more|greater)", "(is|are) (calculated|measured|based|graded)", incl, quoted, "note (that|:)", diagnostic of, therapeutic range, insensitive]
- means: affirm
  terms: [he, she, participant, pmh, pmhx, dx, ms, mr, mrs, known, diagnosed, admitted, presented, presents, underwent, complains, s/p, h/o, "year old", yo, since, ago, stable, takes, starting, continue, started,
    "this (patient|man|woman|gentleman|lady)", thank you, grateful, referring, veteran, "(cardiac|cardiovascular|vascular|coronary) risk factors (include|includes|)"]
# Neutral phrases that contain one of those words.
- {means: filler, terms: ["risk factors (include|are|)", "(heart|ventricular|pulse|respiratory) rate", rate control*, medical center, emergency department]}
# Words that presuppose the condition after them.
- {means: owner affirm, terms: [his, her, my]}
- means: owner
  terms: [given, because of, due to, "in (view|light|the setting|the context) of", secondary to, r/t, another, recurrent, "prevention in", reports, late effects of, sequelae of,
    "(ablation|cardioversion|surgery|referred|followed|anticoagulated|admitted|hospitalized) for", "(admitted|presented|presents) with"]
# A letter may state the diagnosis to the patient.
- {means: owner affirm, terms: ["(you|he|she) (were|was|have been|has been) (admitted|hospitalized|hospitalised|diagnosed|treated|seen|found)", you had, "(show|shows|showed|confirm|confirms|confirmed) (that|) you have", "we (found|think|believe)", "your (diagnosis|diagnoses|problem list|risk factors are)", why you were], unless: [if, unless, whether, ever], within: 3}
# A risk of falls is assessed for one patient.
- {means: affirm, terms: ["(fall|falls) risk", "risk (of|for) (falls|falling)"]}
- {means: cue=hypothetical, terms: ["(main|leading|major) (factors|causes)"]}
# A copula with an indefinite article suggests a definition, unless its subject is the patient.
- {means: cue=hypothetical, terms: ["is (a|an)"]}
- {means: filler, terms: ["(patient|pt|this|who|there) is (a|an)"]}
# The bound of a reference range.
- {means: link=range, needs: [<number>], within: 2, terms: ["(or|and) (greater|higher|above|more|over|less|lower|below)", "(less|greater|more) than", under, below, above]}
- {means: cue=hypothetical, terms: [ranges, targets, codes, core measures, policy, coverage, fax, support group, "(monitor*|assess|watch|observe*) (_|) for", required for, "(indicated|recommended) (in|for)"]}
- {means: filler, terms: ["class (i|ii|iii|iv|1|2|3|4)", "personal risk factors"]}
- {means: affirm, terms: ["(at|above|below|near|to) (goal|target)", ", goal", "(well|poorly) controlled", uncontrolled]}
- {means: cue=hypothetical, terms: [understanding, taught, charity, volunteer*, fellow, coordinator, educator, researcher, television, things that]}
- {means: affirm, terms: [him, today, "this (morning|week|month|year|winter|summer|spring|admission)", "(is|was|has been) (a little|much|slightly|) (worse|better)", improved, improving, unchanged, contributing, "(management|treatment|control) was"]}
# Several grades in one passage are a scale.
- {means: link=range, terms: ["(asa|cad rads|killip) (i|ii|iii|iv|1|2|3|4)"]}
