regions: US, GB, IE, AU, IN, CA
months: [january jan, february feb, march mar, april apr, may, june jun, july jul, august aug, september sep sept, october oct, november nov, december dec]
titles: dr, drs, mr, mrs, ms, mx, miss, prof
name_labels: >
  name, patient, pt, surname, forename, attending, surgeon, assistant, physician, consultant, author, provider, pcp, gp, next of kin, nok,
  signed by, dictated by, transcribed by, seen by, reviewed by, referred by, cosigned by, emergency contact
name_particles: van, von, der, den, de, del, la, le, di, da, du, bin, al, el, st, mc, mac
id_labels: >
  mrn, mr#, medical record, record, chart, account, acct, ssn, social security, nhs, chi, hospital no, hosp no,
  hospital number, unit no, id, policy, member, insurance, medicare, medicaid, licence, license, npi, dea, gmc,
  passport, serial, s/n, plate, accession, claim, case, ref, reference, encounter, fin, csn, vin, mbi, pps, ppsn, nino,
  ni number, aadhaar, ohip, health card, h&c, urn, subscriber, group no, registration, reg no, tag, badge, employee no,
  barcode, specimen no, lab no, sn, iban
contact_labels: >
  tel, telephone, phone, ph, mobile, mob, cell, fax, pager, bleep, ext, extension, call back, callback, whatsapp,
  landline
postcode_labels: zip, zip code, postcode, post code, eircode, po box, p.o. box, pin code
address_labels: address, home address, addr, city, town
years_old: year old, years old, year-old, years-old, yr old, yr-old, yrs old, yo, y/o, y.o., yom, yof, years of age, th birthday
age_labels: >
  age, aged, age of, turned, turns, turning, died at, passed at, passed away at, lived to, lived until, alive at,
  alive and well at, is well at
date_links: of, the
eponyms: >
  parkinson, alzheimer, crohn, hodgkin, graves, addison, cushing, bell, down, wilson, barrett, raynaud, sjogren,
  meniere, hashimoto, huntington, paget, marfan, kaposi, wernicke, korsakoff, guillain, barre, lyme, murphy, romberg,
  babinski, homan, homans, glasgow, wells, gleason, mallampati, epley, dix, hallpike, whipple, nissen, hartmann,
  hickman, jackson, pratt, swan, ganz, bruce, baker, colles, barthel, rankin, fagerstrom, framingham, mcburney, lachman,
  phalen, tinel, willis, douglas, bartholin, stevens, johnson, ottawa, child, pugh, killip, morse, braden, bishop,
  allen, kelly, mayo, la, ra, harvey, bradshaw, hamilton, beck, epworth, karnofsky, bristol, waterlow, sylvian, virchow,
  mcmurray, mcroberts, mcgill, hinchey, cheyne, stokes, weber, spurling, hawkins, kernig, brudzinski, wolff, ehlers,
  danlos, brugada, fisher
eponym_heads: >
  disease, syndrome, sign, test, score, scale, criteria, rules, palsy, catheter, line, drain, maneuver, manoeuvre,
  procedure, protocol, lymphoma, cyst, fracture, reflex, index, class, circle, pouch, clamp, scissors, risk, negative,
  positive, encephalopathy, sarcoma, thyroiditis, coma, dilated, enlarged, appendage, thrombus, fissure*, phenomenon,
  stool
numerals: >
  zero=0, oh=0, one=1, two=2, three=3, four=4, five=5, six=6, seven=7, eight=8, nine=9, ten=10, eleven=11, twelve=12,
  thirteen=13, fourteen=14, fifteen=15, sixteen=16, seventeen=17, eighteen=18, nineteen=19, twenty=20, thirty=30,
  forty=40, fifty=50, sixty=60, seventy=70, eighty=80, ninety=90, ninetieth=90, nineties=90, hundred=100, and
birth_labels: born, birth, birthdate, dob, d.o.b, yob, b.
weekdays: monday, tuesday, wednesday, thursday, friday, saturday, sunday, mon, tue, tues, wed, thu, thur, thurs, fri
month_parts: early, mid, late
date_prepositions: >
  dated, since, until, seen on, admitted on, discharged on, done on, clinic on, appointment on, appt, due, mdt, lmp, dos
street_suffixes: >
  street, road, rd, avenue, ave, boulevard, blvd, lane, ln, drive, close, crescent, terrace, court, way, place, gardens,
  parkway, highway, hwy
place_suffixes: county, township, parish
dwellings: apt, apartment, flat, suite, ste, lot, building, bldg
company_suffixes: ltd, limited, llc, llp, inc, plc, corp, corporation, gmbh, pty, healthcare, associates, center, centre
employers: >
  ups, fedex, dhl, usps, royal mail, amazon, uber, lyft, doordash, grubhub, instacart, deliveroo, just eat, walmart,
  wal-mart, target, costco, kroger, safeway, publix, walgreens, cvs, home depot, lowe's, lowes, macy's, sears, kmart,
  dollar general, best buy, ikea, tesco, asda, sainsbury's, sainsburys, morrisons, waitrose, aldi, lidl, boots,
  woolworths, coles, mcdonald's, mcdonalds, burger king, kfc, wendy's, subway, starbucks, domino's, pizza hut,
  taco bell, tim hortons, ford, gm, general motors, general electric, ge, chrysler, toyota, honda, nissan, tesla,
  boeing, lockheed, caterpillar, john deere, rolls-royce, delta, united airlines, american airlines, southwest,
  british airways, ryanair, qantas, amtrak, greyhound, union pacific, bnsf, csx, network rail, british rail, mta, tfl,
  at&t, verizon, comcast, bt, google, apple, microsoft, ibm, intel, facebook, exxon, chevron, shell, dupont, tyson,
  pepsi, coca-cola, nestle, disney, hilton, marriott, wells fargo, barclays, hsbc, nypd, lapd, fdny, nasa
job_words: >
  senior, junior, chief, head, lead, deputy, assistant, associate, general, regional, executive, night, shift, trainee,
  apprentice, retired, former, of, and
kept: >
  foley, holter, doppler, apgar, valsalva, trendelenburg, coumadin, lasix, tylenol, md, rn, np, do, phd, icu, er, ed,
  left, right, discharge, course, admission, male, female, unknown, none, self, patient, doctor, nurse, street, road,
  avenue, usa, us, uk, america, united states, canada, mexico, england, scotland, wales, ireland, india, china,
  pakistan, nigeria, australia, poland, vietnam, philippines, germany, italy, spain, brazil, russia, korea, japan,
  alabama, alaska, arizona, arkansas, california, colorado, connecticut, delaware, florida, hawaii, idaho, illinois,
  indiana, iowa, kansas, kentucky, louisiana, maine, maryland, massachusetts, michigan, minnesota, mississippi,
  missouri, nebraska, nevada, new hampshire, new jersey, new mexico, north carolina, north dakota, ohio, oklahoma,
  oregon, pennsylvania, rhode island, south carolina, south dakota, tennessee, texas, utah, vermont, west virginia,
  wisconsin, wyoming, sex, gender, age, date, number, record, summary, diagnosis, diagnoses, signature, signed, name,
  surname, address, telephone, birthdate, history, allergies, medications, assessment, impression, findings,
  examination, procedure, referral, consultation, complaint, results, prognosis, treatment, admitted, discharged,
  dictated, transcribed, occupation, disposition, instructions, vitals, specimen, indication, monday, tuesday,
  wednesday, thursday, saturday, mother, father, sister, brother, daughter, wife, spouse, grandmother, grandfather,
  granddaughter, grandchild, aunt, uncle, niece, nephew, sibling, siblings, stepmother, stepfather, cardiology,
  neurology, oncology, radiology, pathology, dermatology, urology, nephrology, gastroenterology, endocrinology,
  hematology, haematology, rheumatology, pulmonology, psychiatry, pediatrics, paediatrics, obstetrics, gynecology,
  gynaecology, ophthalmology, otolaryngology, orthopedics, orthopaedics, neurosurgery, anesthesiology, anaesthetics,
  geriatrics, physiotherapy, microbiology, neonatology, triage, inpatient, outpatient, attending, resident, intern,
  registrar, consultant, physician, surgeon, pharmacist, physiotherapist, dietitian, midwife, paramedic, radiologist,
  pathologist, cardiologist, hospitalist, copd, chf, ckd, esrd, gerd, cabg, nstemi, stemi, dvt, uti, htn, ecg, ekg, eeg,
  mri, cxr, cbc, bmp, wbc, rbc, inr, crp, tsh, egfr, lvef, bmi, hiv, nicu, picu, pacu, nkda, heent, hpi, pmh, prn, npo,
  dnr, cpr, mrn, mrsa, hi, hello, dear, thanks, regards, pt, dob, dos, pa-c, crna, fnp, lpn, bsn, mbbs, frcp, mrcp, fy1,
  fy2, sho, hospice, pastor, chaplain, trooper
ordinary_words: >
  pain, ache, back, neck, head, hand, foot, feet, leg, arm, knee, hip, chest, heart, lung, liver, kidney, bladder,
  bowel, skin, bone, joint, eye, ear, nose, throat, mouth, tooth, teeth, tongue, jaw, finger, thumb, toe, ankle, wrist,
  elbow, shoulder, spine, rib, groin, thigh, calf, heel, brain, nerve, vein, artery, blood, urine, stool, fever, cough,
  rash, itch, wound, ulcer, burn, bruise, swelling, bleeding, vomiting, nausea, diarrhoea, constipation, dizziness,
  fall, falls, faint, fit, sweats, chills, fatigue, weakness, numbness, tingling, cramp, spasm, stiffness, lump, mass,
  sore, cold, flu, sleep, mood, appetite, weight, breath, wheeze, sputum, unsettled, settled, drowsy, agitated,
  confused, comfortable, mobile, hrly, obs, mgmt, mngmt, tx, rx, dx, hx, sx, fx, abx, meds, appt, rehab, stoma,
  catheter, dressing, sutures, staples, tetanus, vaccine, booster, sterile, supply, depot, warehouse, factory,
  breakfast, lunch, dinner, supper, morning, evening, night, overnight, today, tomorrow, yesterday, warfarin, apixaban,
  rivaroxaban, dabigatran, edoxaban, heparin, enoxaparin, aspirin, clopidogrel, ticagrelor, lisinopril, ramipril,
  enalapril, losartan, valsartan, candesartan, amlodipine, nifedipine, diltiazem, metoprolol, bisoprolol, atenolol,
  carvedilol, amiodarone, digoxin, furosemide, spironolactone, atorvastatin, rosuvastatin, simvastatin, ezetimibe,
  metformin, gliclazide, glipizide, insulin, empagliflozin, dapagliflozin, semaglutide, varenicline, bupropion,
  naltrexone, acamprosate, disulfiram, sertraline, gabapentin, omeprazole, prednisone, raynaud, dupuytren, meniere,
  sjogren, crohn, alzheimer, hashimoto, guillain, wernicke, korsakoff, takotsubo, sylvian, mallampati, eliquis, xarelto,
  pradaxa, plavix, chantix, champix, ozempic
areas: >
  afghanistan, albania, algeria, argentina, armenia, australia, austria, azerbaijan, bahamas, bahrain, bangladesh,
  barbados, belarus, belgium, bolivia, bosnia, botswana, brazil, bulgaria, burkina faso, burundi, cambodia, cameroon,
  canada, chile, china, colombia, costa rica, croatia, cuba, cyprus, czech republic, dominican republic, ecuador,
  egypt, el salvador, eritrea, estonia, ethiopia, fiji, finland, france, gambia, germany, ghana, greece, guatemala,
  guyana, haiti, honduras, hungary, iceland, india, indonesia, iran, iraq, ireland, italy, ivory coast, japan,
  kazakhstan, kosovo, laos, latvia, liberia, libya, lithuania, madagascar, malawi, malaysia, mexico, moldova,
  mongolia, morocco, mozambique, myanmar, namibia, nepal, netherlands, new zealand, nicaragua, nigeria, north korea,
  northern ireland, norway, pakistan, papua new guinea, paraguay, philippines, poland, portugal, romania, russia,
  rwanda, saudi arabia, scotland, senegal, serbia, sierra leone, slovakia, slovenia, somalia, south africa,
  south korea, spain, sri lanka, sudan, sweden, switzerland, syria, taiwan, tanzania, thailand, tunisia, turkey,
  uganda, ukraine, united arab emirates, united kingdom, united states, uruguay, uzbekistan, venezuela, vietnam,
  yemen, zambia, zimbabwe, usa, uk, england, wales, alberta, british columbia, manitoba, newfoundland,
  newfoundland and labrador, nova scotia, prince edward island, saskatchewan, nunavut, northwest territories,
  new south wales, queensland, south australia, western australia, tasmania, northern territory
note_types: >
  note, notes, consult*, progress, summary, report, letter, evaluation, eval, assessment, exam, examination, history,
  physical, admission, admit, discharge, transfer, handoff, handover, sign out, signout, addendum, attestation,
  encounter, visit, televisit, follow up, follow-up, followup, review, referral, intake, screening, checklist, form,
  flowsheet, record, documentation, certificate, consent, order, orders, result, results, message, telephone,
  phone call, instructions, education, plan, care, management, procedure*, operative, operation, op, preop*, postop*,
  intraop*, periop*, preprocedure, postprocedure, pre-op, post-op, ward round*, rounding, clerking, triage, emergency,
  urgent, inpatient, outpatient, ambulatory, clinic, clinical, hospital, medical, medicine, medication*, surgery,
  surgical, nursing, provider, daily, initial, interval, brief, general, internal, critical, intensive, social work,
  therapy, rehab*, pt, ot, slp, soap, refill, prescription, reconciliation, imaging, ultrasound, echocardio*, cath,
  biopsy, autopsy, endoscop*, colonoscop*, bronchoscop*, mammogra*, cytolog*, dialysis, infusion, transfusion,
  transplant, trauma, wound, anesthes*, anaesthe*, audiolog*, bariatric*, cardiolog*, cardio, cardiac, derm,
  dermatolog*, dental, dietetic*, endocrin*, gastro*, geriatric*, gyn, gynecolog*, gynaecolog*, hematolog*, haematolog*,
  hepatolog*, hospice, immunolog*, lactation, neonat*, nephrolog*, neuro*, nutrition*, obstetric*, oncolog*, ophthalm*,
  optometr*, ortho, orthop*, otolaryng*, palliative, patholog*, pediatric*, paediatric*, peds, pharmacy, physio*,
  podiatr*, prenatal, antenatal, postnatal, postpartum, psych*, pulm*, radiolog*, respiratory, rheum*, urolog*,
  vascular, telehealth, telemedicine, h&p, huddle, meeting, conference, query, coding, teach*, chemo*, sepsis,
  falls clinic, falls risk, pain, labor, labour, delivery, newborn, allerg*, vaccin*, immunization, immunisation,
  *ology, *ologic, *ological, *ologist, *ography, *ographic, *ogram, *scopy, *ectomy, *otomy, *ostomy, *plasty,
  *therapy, *ometry, *centesis, *iatry, *iatric, *ation, *ction, *ssion, *ntion, *agement, *ssment, *atment, *ative,
  *ical, *ility, *ional, *ular, echo, stress test, test, testing, holter, pap smear, smear, well child, sick, office,
  course, post take, death, code blue, code, rapid response, chaplain*, tumor board, tumour board, mychart, portal,
  sleep, study, fall risk, risk, group, home health, home visit, health, significant event, event, scale, annual,
  wellness, new patient, patient, family medicine, family meeting, primary, acute, chronic, stroke, spine, spinal,
  breast, chest, heart, liver, renal, kidney, eye, ent, foot clinic, hand clinic, hand surgery, sports, plastic*,
  thoracic, colorectal, maxillofacial, infectious, disease, diabetes, diabetic, anticoag*, coumadin, warfarin, memory,
  mental, behavioral, behavioural, crisis, counsel*, speech, swallow*, occupational, dietitian, midwife*, maternity,
  fetal, genetic*, lab, labs, laboratory, x-ray, xray, scan, mri, ct, ekg, ecg, eeg, emg, doppler, nuclear,
  interventional, unit, icu, nicu, pacu, resident, attending, student, physician, nurse, shift, overnight, weekly,
  interim, final, preliminary, amended, scanned, external, outside, misc*, other, correspondence, questionnaire, survey,
  request, reply, update, status, safety, incident, restraint, device, pacemaker, virtual, video, e-visit, e-consult,
  email, fax, checkup, check-up, check, recheck, preadmission, pre-admission, readmission, multidisciplinary,
  interdisciplinary, hospitalist, directive, disability, letters, reports, forms, records, services, service, team,
  department, dept, hx, appt, preventive, smoking, cessation, substance, detox, ostomy, stoma, resus*, narrative, log,
  chart, *edema, *oedema, *pheresis, *rtion, *pathy, *plegia, *opsy, *scopic, *genic, *vascular, lumbar, puncture,
  central line, hand therapy, mohs, bone density, bone marrow, auth, navigator, coordinator, survivorship, sickle cell,
  cancer, oncall, on call, on-call, epidural, nerve, joint, knee, hip, shoulder, ankle, wrist, fracture, pelvic,
  prostate, thyroid, skin, retina*, glaucoma, cataract, hearing, voice, airway, oxygen, ventilator, asthma, epilepsy,
  seizure, headache, movement, dementia, frailty, continence, fertility, menopause, lipid*, hypertension, obesity,
  weight, tobacco, alcohol, addiction, methadone, travel, dressing, injection, catheter, picc, implant, donor, trial,
  research, billing, insurance, financial, legal, ethics, spiritual, bereavement, interpreter, outreach, community,
  liaison, transition*, goals, advance, baseline, routine, monthly, quarterly, bedside, walk-in, same day, day case,
  day surgery, after hours, out of hours, adult, adolescent, infant, women's, men's, vitals, vital signs, fluid,
  balance, urine, culture, specimen, cytogenetic*, molecular, toxicolog*, angio*, perfusion, ambulance, paramedic,
  transport, absence, leave, cancel*, no show, reminder, recall, registry, worksheet, template, draft, copy,
  case management, case note, nerve block, epidural block, prior auth*, minor injur*, minor procedure, blood bank,
  blood gas, lung function, lung cancer, anemia, anaemia, leukemia, arthritis, hepatitis, diagnosis, sclerosis,
  thrombosis, fibrosis, osteoporosis
