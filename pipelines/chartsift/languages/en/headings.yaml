# Headings that open a section. A term must be the whole label, apart from fillers, numbers and parentheses.
- means: section=family
  terms: ["(past|) (family|fam|familial) (medical|med|health|cardiac|cardiovascular|psychiatric|) (history|hx|hist|h/o) (of|)", "family (status|members|tree|illnesses|conditions|background|health|problems)",
    "(first degree|blood|close|other|) relatives", "(family|) pedigree", three generation (history|pedigree), "hereditary (history|conditions|diseases)", heredity, "(conditions|illnesses|diseases) in (close|blood|the|) (relatives|family)", "(maternal|paternal) (side|family history|relatives)", famhx, fmhx, genogram]
- means: section=history
  terms: ["(past|previous|prior|personal|own|general) (medical|med|surgical|health|cardiac|cardiovascular|medical and surgical|medical / surgical|neurological|psychiatric) (history|hx|problems|conditions)",
    "(medical|surgical|cardiac|cardiovascular|health|clinical|procedure|patient|personal) (history|hx)", "(active|current|chronic|ongoing|resolved|inactive|past|historical|) (medical|health|hospital|) (problems|problem list|conditions|issues)",
    "(chronic|past|previous|major|other|known) (illness|illnesses|diseases|diagnoses)", "(comorbid|co morbid|pre existing|underlying|coexisting) (conditions|illnesses|diseases)", comorbidity, "(stroke|vascular|cardiovascular|cv|coronary|cad) risk factors",
    "(past|previous|prior) (surgeries|operations|procedures|hospitalizations)", surgeries, pshx, pmsh, phx, medhx, "significant (active|past)", problem list items addressed this visit, b/g]
- means: section=social
  terms: ["(psychosocial|personal and social|personal / social|social and occupational|socioeconomic|substance use|substance abuse|drug and alcohol|work|employment|lifestyle) (history|hx)", "social (history main topics|situation|circumstances|habits|background|determinants of health|documentation|history narrative)",
    "(personal|health|his|her|lifestyle|toxic) habits", "health (behaviors|behaviours)", "lifestyle (factors|and habits)", substance use topics, "substance and sexual activity", "(living|home) situation", sochx, sdoh]
- means: section=assessment
  terms: ["(final|working|primary|principal|main|secondary|additional|other|admission|admitting|discharge|clinical|provisional|encounter|visit|billing|ed|associated|active|current|preoperative|postoperative|pre op|post op|preprocedure|postprocedure|your|today's|referring) (diagnosis|diagnoses|dx)",
    "(diagnosis|diagnoses) (on|at) (admission|discharge)", "(clinical|final|diagnostic|overall|initial|ed) (impression|impressions|assessment)", "(assessment|impression|impressions|summary|diagnosis) (and|&|/|) (plan|recommendation|recommendations)", "a (&|/) p",
    impressions, conclusion, conclusions, interpretation, opinion, formulation, dx, "principal problem", medical decision making, mdm, "conditions (assessed|addressed) (today|)", present on admission]
- means: section=advice
  terms: ["(treatment|care|management|discharge|follow up|action|nursing care|patient|prevention) plan", plan of care, "(patient|home care|follow up|aftercare|general|post procedure|postoperative|activity|medication) instructions", "(health|discharge|stroke|lifestyle) (education|teaching|advice)", education, "education (provided|materials)",
    "what (you can|can you|can i|to) do", "how can you care for yourself at home", "(home|self) care", "(healthy living|lifestyle) (tips|changes)", next steps, "(patient|health) information (sheet|leaflet)", interventions]
- means: section=negated
  terms: ["(past medical history|pmh|medical history|) (pertinent|relevant|significant|important) negatives", negative history, "(denied|negative|excluded|ruled out|refuted) (conditions|diagnoses|symptoms|problems)", "(conditions|diagnoses|symptoms) (denied|excluded|ruled out)", "no (known|past|past medical|personal|) history of",
    "absent (conditions|comorbidities)", "(he|she|patient) does not have"]
- means: section=possible
  terms: ["(differential|differentials|diagnoses) (considered|includes|include)", "differential (diagnosis|diagnoses) (considered|includes|include)", "(suspected|possible|unconfirmed|rule out) (diagnosis|diagnoses|conditions)", diagnostic considerations, d/d, diff dx]
- means: section=skipped
  terms: ["(possible|potential|common|serious|rare) (side effects|adverse effects|adverse reactions|complications)", "(risks|risks and benefits|risks and complications) of (the|this|) (procedure|surgery|operation|treatment|anesthesia|anaesthesia)",
    "(stroke|heart attack|) warning signs", "(warning signs|signs and symptoms|signs) of (a|) (stroke|heart attack)", "when (to|should you|should i) (call|seek|get) (911|999|help|for help|medical care|medical attention|your doctor)", "(reference|normal) (range|ranges|values)"]
- means: section=other
  terms: ["history of (the|) (present|presenting) (illness|complaint)", "(presenting|main|chief|primary) (complaint|complaints|problem|concern)", "reason for (visit|admission|referral|consultation|consult|exam|examination|study|encounter)", hpc, "interval (history|events)",
    "(brief|) hospital course", "(ed|clinical|operative) course", "(systems|system) (review|enquiry)", "(physical|neurological|neurologic|general|clinical|mental status|discharge) (exam|examination)", on examination, vital signs, vitals,
    "(current|home|discharge|outpatient|active|admission|regular) (medications|meds|medicines)", medication list, drug history, allergies and adverse reactions, immunizations, "(lab|laboratory|test|diagnostic|pertinent|imaging) (results|data|studies|findings)",
    investigations, imaging, technique, indication, indications, "clinical (information|indication|details)", "description of (the|) procedure", disposition, addendum, health maintenance,
    "family (medicine|practice|meeting|conference|update|communication|contact|support|planning|doctor|physician)"]
- {means: filler, terms: [pertinent, relevant, significant, known, detailed, brief, all, other, your, my, the, patient, "patient's", reviewed, includes, summary, continued, cont]}
# The status of an entry in a problem list or of a whole list, and the labels of such a field.
- {means: cue=negated, terms: [ruled out, excluded, refuted, disproven, "(entered|coded|recorded|added|documented|) in error", erroneous, "not (confirmed|supported|validated)", rejected, retracted]}
- {means: cue=possible, terms: [suspected, provisional, unconfirmed, differential, rule out, r/o, possible, probable]}
- {means: cue=negated, terms: ["not (found|present|seen|detected)", denied, "(all|) negative", "(answered|marked|checked|ticked|circled) (\"|'|) no"]}
- {means: cue=possible, terms: ["(not|not yet|to be) (ruled out|excluded)", "under (investigation|consideration)"]}
- {means: field=status, terms: [status, confirmation, verification, certainty, outcome]}
# The end of a lower bound in a reference range.
- {means: link=range, terms: ["(or|and) (greater|higher|above|more|over)"]}
- {means: section=other, terms: ["(self|patient|you) (/|) (family|relative|relatives)"]}
- {means: section=other, terms: ["positives (and|&|/|or) negatives"]}
# Criteria, scales and titles, which describe no patient.
- means: section=skipped
  terms: ["(absolute|relative) contraindications", abbreviations, abbreviations used, glossary, legend,
    "(handouts|leaflets|brochures|booklets|pamphlets|materials) (given|provided|)", "(therapeutic|target|recommended) (range|ranges)", "(reference|normal) (interval|intervals)", "interpretive (data|information|guidelines|criteria|comment)",
    "(diagnostic|grading|velocity|duplex|nascet|lab|laboratory|ada) criteria", "(stenosis|bmi|blood pressure|bp) (grading|categories|classification)", "(priority|high risk|eligible) groups"]
- {means: cue=negated, terms: [canceled, cancelled, deleted]}
# A quoted record, and the clauses that retract its entry.
- means: field=record
  terms: [chart*, record*, "problem list", emr, ehr, referral, letter, paperwork, documentation, "(discharge|transfer) summary", "(prior|previous|old|outside|last|triage) (note|notes)", lists, listed, documented, coded, says, mention, mentions, mentioned]
- means: echo
  terms: ["(has|have|had|) never (actually|) (had|been diagnosed with) (this|that|it|these|them|one|either) (diagnosis|condition|)", "(does|did|do) not (actually|) have (this|that|it|these|one|either) (diagnosis|condition|)", "(doesn't|didn't) have (this|that|it|one)",
    "(denies|denied|disputes|refutes) (this|that|it|these) (diagnosis|history|)", "(denies|denied) (ever|) having (had|) (this|that|it|one|these)", "(denies|denied) any such (history|diagnosis)", "(has|) no such (history|diagnosis)",
    "(which|this|that|it) (is|was|appears to be|seems to be) (incorrect|wrong|inaccurate|erroneous|an error|a mistake|not correct|not accurate|not true|not the case)"]
  needs: [<end>]
# The name of a table's column of relatives, and the words of a handout's title.
- {means: field=kinship, terms: [relation, relationship, kinship, relative, family member, who]}
- means: field=handout
  terms: ["(all|more|facts|information|learning|learn|) about (your|)", "understanding (your|)", "what (is|are|causes)", "what (you|to) (need to|should|) know (about|)", "(a|your|) guide to", fact sheet, explained, the basics]
# A denial of one of these, in the comment on a problem, does not deny the problem.
- means: field=symptom
  terms: [angina, pain, palpitations, edema, oedema, swelling, dyspnea, dyspnoea, sob, shortness of breath, orthopnea, overload, claudication, deficit, deficits, sequelae, hypoglyc*, hypos, neuropathy, retinopathy, bleeding, bleeds, myalgia*, headache*, complications, exacerbation*, decompensation, recurrence, change, changes, side effects, new symptoms]
