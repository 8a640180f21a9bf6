# The model-written text of `simulated_study.py`. `<a|b>` is a random choice, and `{name}` is a random item of
# `fragments`, or else a value of the patient. No fragment affirms anything of the patient.

factors:
  hypertension:
    prevalence: [0.35, 0.65]
    label: [High blood pressure, Hypertension, HTN]
    name: [HTN, hypertension, essential hypertension, high blood pressure, benign essential HTN]
    sentence:
      - "{His} hypertension <is at goal|remains above goal|has been hard to control> on <amlodipine|losartan|two agents>."
      - "# HTN - <continue lisinopril|home log reviewed, no change|hold HCTZ today>"
      - "{He} has been treated for high blood pressure since {his} forties."
      - "Known hypertensive, <adherent|often misses the evening dose>."
  diabetes:
    prevalence: [0.15, 0.3]
    label: [Diabetes, Diabetes mellitus, Sugar diabetes]
    name: [T2DM, type 2 diabetes, DM2, diabetes mellitus type II, NIDDM, diabetes with neuropathy]
    sentence:
      - "# DM2 - A1c <7.1|8.4|6.8>, <continue metformin|add empagliflozin>"
      - "{He} manages {his} diabetes with <diet and metformin|basal insulin>."
      - "Diabetic foot exam done today; {his} type 2 diabetes is <stable|not at target>."
  atrial_fibrillation:
    prevalence: [0.08, 0.27]
    label: [Atrial fibrillation, A-fib, AFib]
    name: [AF, paroxysmal atrial fibrillation, afib on apixaban, persistent AF s/p DCCV, A-fib, atrial flutter]
    sentence:
      - "# Afib - rate controlled, <on Eliquis|INR therapeutic>"
      - "{He} takes <rivaroxaban|warfarin> for stroke prevention because of atrial fibrillation."
      - "Today's tracing again shows atrial fibrillation at <72|88|96> bpm."
  arrhythmia:
    prevalence: [0.06, 0.08]
    label: [Other arrhythmia]
    name: [SVT, sick sinus syndrome s/p PPM, frequent PVCs, Mobitz I AV block]
    sentence: ["Holter captured <runs of SVT|frequent PVCs>, for which {he} takes metoprolol."]
  stenosis:
    prevalence: [0.04, 0.2]
    label: [Carotid stenosis]
    name: [carotid stenosis, left ICA stenosis, R carotid artery stenosis s/p CEA]
    sentence: ["Duplex: <60|70|80>% stenosis of the <left|right> internal carotid artery."]
  encephalopathy:
    prevalence: [0.03, 0.1]
    label: [Cerebral small vessel disease]
    name: [cerebral small vessel disease, chronic cerebral ischemia]
    sentence: ["{His} MRI showed moderate cerebral small vessel disease."]
  dizziness:
    prevalence: [0.1, 0.15]
    label: [Vertigo]
    name: [BPPV, chronic dizziness, recurrent vertigo]
    sentence: ["{He} gets <dizzy|lightheaded> on standing, <most mornings|about twice a week>."]
  stroke:
    prevalence: [0, 1]
    label: [Stroke, Stroke (CVA), CVA]
    name: [CVA, ischemic stroke, L MCA infarct, prior stroke with residual R weakness, lacunar stroke, s/p CVA]
    sentence:
      - "{He} <had|suffered> a stroke <two winters ago|some years back> and <walks with a cane|recovered well>."
      - "# Hx CVA - <aspirin and statin|no new deficits>"
      - "Mild expressive aphasia persists from {his} stroke."
  tia:
    prevalence: [0.04, 0.12]
    label: [TIA, Mini-stroke (TIA)]
    name: [TIA, transient ischemic attack, remote TIA]
    sentence: ["{He} was observed overnight for a TIA <last spring|several years ago>."]
  dyslipidemia:
    prevalence: [0.35, 0.5]
    label: [High cholesterol, Hyperlipidemia]
    name: [HLD, hyperlipidemia, high cholesterol, mixed dyslipidemia, hypercholesterolemia]
    sentence: ["# HLD - <atorvastatin 40|LDL 88 on statin>", "{His} hyperlipidemia is treated with rosuvastatin."]
  heart_failure:
    prevalence: [0.07, 0.14]
    label: [Heart failure, Congestive heart failure]
    name: [CHF, HFrEF, HFpEF, chronic diastolic heart failure]
    sentence: ["# HFrEF - euvolemic, continue furosemide", "{His} heart failure is compensated at today's weight."]
  vascular_disease:
    prevalence: [0.12, 0.25]
    label: [Coronary artery disease]
    name: [CAD, CAD s/p CABG, old MI, PAD, coronary artery disease with two stents]
    sentence: ["# CAD - no angina, on aspirin", "{He} had a heart attack at <54|58> and received a stent."]
  obesity:
    prevalence: [0.2, 0.25]
    label: [Obesity]
    name: [obesity, morbid obesity, class II obesity]
    sentence: ["Gen: obese, in no distress.", "# Obesity - <dietitian referral|down 4 lb>"]

# By status: `sentence` stands alone, and `answer` follows a field's label.
smoking:
  none:
    sentence:
      - "{He} has never <smoked|used tobacco|been a smoker>."
      - "<Lifelong nonsmoker|Never-smoker|Nonsmoker>."
      - "{His} <partner|son> smokes on the porch, but {he} <does not|never has>."
      - "Denies <tobacco|cigarettes, vaping and drugs>."
      - "No tobacco, ever."
    answer: [Never, Never smoked, "No", Denies, Non-smoker, "[x] Never  [ ] Former  [ ] Current", None]
  former:
    sentence:
      - "{He} <gave up cigarettes|quit smoking|put down cigarettes for good> <after a bad pneumonia|and has stayed quit>."
      - "Ex-smoker, <15|22|30> pack-years."
      - "Used to smoke a pack a day, <not anymore|none now>."
      - "Remains <smoke-free|off cigarettes> since quitting; congratulated."
      - "Former tobacco use."
      - "Does not smoke."
    answer: [Former, Quit, Ex-smoker, "Former, 1 ppd x 20 yrs", "[ ] Never  [x] Former  [ ] Current", In the past]
  current:
    sentence:
      - "Still smoking <half a pack|about 10 cigarettes|a pack> a day, <not ready to quit|wants to try the patch>."
      - "{He} smokes <1 ppd|5-6 cigs daily>."
      - "Has tried to quit twice, and is back to <a pack|15 cigarettes> a day."
      - "Active smoker."
      - "Down to 4 cigarettes a day; <quit date not set|hopes to stop by summer>."
    answer: [Current, Every day, "Yes, 1/2 ppd", 10 cigs/day, "[ ] Never  [ ] Former  [x] Current", "Yes"]
alcohol:
  none:
    sentence: ["{He} does not drink.", "No EtOH.", "Teetotal all {his} life.", "Denies alcohol.", "Has never been a drinker."]
    answer: [Never, "No", None, Denies, "[x] Never  [ ] Former  [ ] Current"]
  former:
    sentence:
      - "<Sober|In recovery and abstinent> for <three|eight> years after heavy drinking."
      - "{He} <stopped drinking|gave up alcohol> on {his} doctor's advice."
      - "Used to drink a six-pack nightly, none now."
      - "No EtOH."
    answer: [Former, Quit, "Not anymore, quit", "[ ] Never  [x] Former  [ ] Current"]
  current:
    sentence:
      - "{He} <has|enjoys> <a glass of wine with dinner|a couple of beers on weekends|a whisky most nights>."
      - "<Social|Occasional> EtOH."
      - "Drinks <2|4|10> beers a week."
      - "Alcohol only at <holidays|family parties>."
    answer: [Socially, "Yes", 3 drinks/wk, Occasional wine, "[ ] Never  [ ] Former  [x] Current", 2-4 times a month]

plain_denials: [Does not smoke., No EtOH.]

# For a factor that the patient does not have.
denials:
  - "No history of {name}."
  - "{He} has never been diagnosed with {name}."
  - "Denies any prior {name}."
  - "Negative for {name}."
  - "No known {name}."
corrections:
  - "The entry of {name} in an earlier note was made in error; {he} has no history of {name}."
  - "Chart lists {name}, but {he} has never had this. Removed from the problem list."

fragments:
  relative: [mother, father, sister, brother, maternal aunt, paternal grandfather, son, older sister]
  Relative: [Mother, Father, Sister, Brother, Mat. aunt, PGF, MGM, Daughter]
  disease: [stroke, diabetes, hypertension, atrial fibrillation, heart failure, CAD, high cholesterol, CVA, MI, TIA, colon cancer]
  other: [GERD, osteoarthritis, hypothyroidism, gout, asthma, migraine, BPH, anxiety, cataracts, osteopenia]
  complaint: [knee pain, a cough, a rash, low back pain, fatigue, a sprained wrist, constipation, poor sleep]
  family:
    - "Family Hx:\n  {Relative} - {disease}\n  {Relative} - {disease}, {disease}"
    - "FHx: {disease} ({relative}), {disease} ({relative})"
    - "{His} {relative} died of <a stroke|a heart attack|heart failure> at <61|78>, and {his} {relative} has <diabetes|hypertension|AF>."
    - "Runs in the family: {disease}, {disease}."
    - "Condition | Relation | Age at onset\n{disease} | {Relative} | 60\n{disease} | {Relative} | 55"
    - "Blood relatives with\n- {disease}: yes, {relative}\n- {disease}: no"
    - "{Relative}: deceased. Had {disease} and {disease}. <Heavy smoker|Drank heavily>.\n{Relative}: alive and well."
    - "Strong family history of {disease} on {his} <mother's|father's> side, also {disease}."
  handout:
    - "BE FAST\nA stroke is an emergency. Sudden dizziness, a drooping face or slurred speech means call 911. Every minute of a stroke costs brain cells."
    - "Living well: your heart\nThings that make heart disease more likely:\n* High blood pressure\n* Diabetes\n* Smoking\n* Obesity\n* High cholesterol"
    - "About atrial fibrillation\nIn AFib the top chambers of the heart quiver. People with AFib are five times as likely to have a stroke. Many feel nothing at all."
    - "Who should get the pneumonia vaccine? Adults over 50, smokers, and anyone with diabetes, heart failure or lung disease."
    - "Before you take ibuprofen, tell your pharmacist if you have high blood pressure, heart failure, or have had a stroke, or if you have 3 or more drinks a day."
    - "Thinking about quitting? Within a year of your last cigarette, your risk of a heart attack drops by half. Call 1-800-QUIT-NOW."
    - "Rethink your drink\nMen: no more than 2 drinks a day. Women: no more than 1 drink a day. Heavy drinking raises blood pressure and can trigger atrial fibrillation."
    - "Come back right away for: chest pain, fainting, dizziness, signs of stroke, or a fever above 101."
    - "Free classes this month: Diabetes Basics (Tuesdays), Stroke Survivors Circle (Thursdays), Freedom From Smoking (Saturdays)."
    - "Common side effects of this medicine are nausea, dizziness and headache. Do not drink alcohol while taking it."
    - "What is a TIA?\nA TIA is a warning stroke. The symptoms pass, but one in three people goes on to have a stroke."
    - "This is a tobacco-free campus. Smoking is not allowed anywhere on the grounds."
    - "Know your numbers. Hypertension is called the silent killer. Type 2 diabetes can be delayed with exercise."
  distractor:
    - "<Echo|Prior echo> with mild <aortic stenosis|pulmonary hypertension>."
    - "Prediabetes, A1c 5.9; counseled on diet to prevent diabetes."
    - "Screening for <diabetes|hyperlipidemia|atrial fibrillation> <ordered|is due next year>."
    - "{He} is worried about <stroke|diabetes|heart failure> because a <neighbor|coworker> was just diagnosed."
    - "{He} is the main caregiver for {his} <spouse|mother>, who had a stroke and has <diabetes|CHF>."
    - "Differential includes <TIA|arrhythmia|CHF>, though this is unlikely."
    - "BP was up once in the office; would not call this hypertension yet."
    - "Will get a monitor to look for <atrial fibrillation|arrhythmia>."
    - "10-year risk of heart attack or stroke is <6|9|14>%."
    - "Lumbar MRI: <foraminal|central canal> stenosis at L4-5."
    - "Ocular hypertension, followed by optometry."
    - "Volunteers on the stroke unit on Fridays."
    - "ROS: no <dizziness|lightheadedness>, chest pain or palpitations."
    - "Asked whether <fish oil|aspirin> prevents strokes; evidence reviewed."
    - "At risk for <diabetes|hypertension> while on prednisone."
    - "Swims three times a week, mostly <breast stroke|back stroke>."
    - "Spouse, at the bedside, is a smoker and was asked to smoke outside."
    - "Skin prepped with alcohol."

# `{history}`, `{problems}` and `{grid}` list the patient's factors, and `{copied}` is the same text in every note.
layouts:
  progress:
    - "S: Seen for {complaint}. {distractor}\n{copied}\nO: Afebrile, lungs clear.\nA/P:\n{assessment}\nRTC 3 months."
    - "Interval events: none. {denial}\n{copied}\n{family}\nPlan\n{assessment}\n{distractor}"
    - "Reason for visit >> {complaint}\nBackground >> {history}\nLifestyle >> {smoking} {alcohol}\nImpression >> {distractor}"
  emergency:
    - "ED PROVIDER NOTE\n{age} y/o with h/o {history} p/w {complaint}. {denial}\nSoc: {smoking} {alcohol}\nMDM: {distractor}\nDispo: home.\n{handout}"
    - "TRIAGE  ESI 3  CC: {complaint}\nHx: {history}\nTob: {smoking_answer}   ETOH: {alcohol_answer}\nStroke screen: negative   Sepsis screen: negative"
  nursing:
    - "ADMISSION DATABASE\nHave you ever been told you have:\n{grid}\nTobacco use ..... {smoking_answer}\nAlcohol use ..... {alcohol_answer}\nEducation given: falls, stroke warning signs, smoking cessation (all patients)."
    - "Pre-anesthesia questionnaire\n{grid}\nSmoking: {smoking_answer}\nAlcohol: {alcohol_answer}\n{family}"
  discharge:
    - "Principal diagnosis: {other}\nSecondary diagnoses:\n{problems}\nCourse: Uneventful. {distractor}\n{assessment}\nINFORMATION FOR YOU\n{handout}"
  letter:
    - "Dear colleague,\nThank you for seeing this {age}-year-old about {complaint}. {His} background includes {history}. {denial} {smoking} {alcohol}\n{family}\nYours sincerely"
  wellness:
    - "Annual wellness visit\nActive problems\n{problems}\n{family}\nHabits\n{smoking}\n{alcohol}\nCare gaps: diabetes screening - due; lipid panel - done; AAA screen (men who ever smoked) - not addressed\n{handout}"
  therapy:
    - "PT EVAL\nReferred for {complaint}. Pertinent PMH: {history}. {distractor}\nPrecautions: stop exercise if chest pain or dizziness occurs.\nGoals: independent with home program."
  summary:
    - "Your visit today\nWe talked about {complaint}.\n\n{handout}\n\n{handout}"
  imaging:
    - "CT HEAD W/O\nIndication: <headache, r/o stroke|fall, eval for bleed or CVA|?TIA>\nFindings: No acute infarct or hemorrhage.\nImpression: No acute process."
    - "CAROTID ULTRASOUND\nCriteria: under 50% stenosis, PSV below 125; 50-69% stenosis, PSV 125-230; 70% stenosis or more, PSV above 230.\nThe study was cancelled at the patient's request."
  consent:
    - "I understand that the risks of this procedure include bleeding, infection, irregular heartbeat, heart attack, stroke and death. Risks are higher in smokers and in people with diabetes or obesity."
  message:
    - "Portal message: Hi, my {relative} was just told they have {disease}. Should I be tested? Reply: We can discuss it at your next visit."
    - "Phone note: asks for a refill. {distractor}"
  research:
    - "Trial pre-screening\nExclusion criteria: prior stroke or TIA; atrial fibrillation; NYHA III-IV heart failure; current smoker.\nThe patient declined before eligibility was assessed."
