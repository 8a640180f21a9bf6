- {means: region=face_and_neck, terms: [head, scalp, face, "(hemi|)facial", forehead, "temple(s|)",
    "(frontal|parietal|occipital|temporal) (region|area)", occiput, vertex, hairline, "glabella*", "(eye|)brow(s|)",
    "eye(s|)", "eyelid(s|)", "(canthus|canthal)", "(peri|infra|supra)(orbital|ocular)", "(nose|nostril|nostrils)",
    "(nasal|nasolabial|ala|alar)", "cheek(s|)", "(malar|zygoma|zygomatic)", "ear(s|)",
    "(earlobe|earlobes|pinna|helix|antihelix|tragus)", "(pre|post|retro|)auricular", "lip(s|)",
    "(mouth|oral|perioral|buccal)", "(tongue|palate|gum|gums|gingiva|gingival)", chin,
    "(jaw|jawline|mandible|mandibular|submandibular)", beard, neck, nape, cervical,
    "back of (the|his|her|) (head|neck|scalp|ear)"]}
- {means: region=torso, terms: ["(trunk|truncal|torso)", chest, "(thorax|thoracic)", "(sternum|sternal|presternal)",
    pectoral, "(clavicle|clavicular|collarbone)", "breast(s|)", "(infra|sub|)mammary", "(nipple|nipples|areola)", back,
    "(inter|sub|)scapula*", "shoulder blade(s|)", "(lumbar|lumbosacral|sacral|sacrum|coccyx)",
    "(abdomen|abdominal|belly|tummy)", "(navel|umbilicus|umbilical|periumbilical)", "(flank|flanks|waist)", "rib(s|)",
    "(groin|groins|inguinal)", "(pubis|pubic|suprapubic)", "(buttock|buttocks|gluteal|natal cleft)",
    "(anus|anal|perianal)", "(perineum|perineal)", "genital*", "(penis|penile|glans|foreskin)", "(scrotum|scrotal)",
    "vulva*", "labi(a|um) (majora|minora|majus|minus)", "armpit(s|)", "underarm(s|)", "axilla*"]}
- {means: region=upper_limb, terms: ["upper (limb|limbs|extremity|extremities)", "(RUE|LUE|BUE)", "shoulder(s|)",
    deltoid, "arm(s|)", "(bicep|biceps|triceps)", "elbow(s|)", "(ante|)cubital", olecranon, "forearm(s|)", "wrist(s|)",
    "hand(s|)", "palm(s|)", palmar, "(hypo|)thenar", "finger(s|)", "fingertip(s|)", "fingernail(s|)", "thumb(s|)",
    "thumbnail(s|)", "knuckle(s|)", "(pinky|pinkie)", "metacarp*", "(radial|ulnar|humeral) (head|neck)",
    "(head|neck) of (the|) (humerus|radius)",
    "back(s|) of (the|his|her|both|) (left|right|) (hand|arm|forearm|wrist|elbow|shoulder|finger|thumb)(s|)"]}
- {means: region=lower_limb, terms: ["lower (limb|limbs|extremity|extremities)", "(RLE|LLE|BLE)", "hip(s|)",
    "trochanter*", "thigh(s|)", "(femur|femoral)", "knee(s|)", "kneecap(s|)", "(pre|)patella*", popliteal, "leg(s|)",
    "shin(s|)", "(pre|)tibia*", "(calf|calves)", "ankle(s|)", "malleol*", achilles, "(foot|feet)",
    "(fore|mid|hind)foot", "heel(s|)", "sole(s|)", plantar, instep, "metatars*", "toe(s|)",
    "(big|great|little) toe(s|)", "toenail(s|)", hallux, "(neck|head) of (the|) (left|right|) femur",
    "femoral (neck|head)", "back(s|) of (the|his|her|both|) (left|right|) (legs|leg|thigh|thighs|knee|knees)",
    "back(s|) of (the|his|her|both|) (left|right|) (calf|calves|ankle|foot|feet|heel)"]}
- {means: ignore, terms: ["(head|neck) of (the|) (pancreas|bladder|gallbladder|uterus|womb)", "pancreatic (head|neck)",
    bladder neck, "(brachiocephalic|celiac|coeliac|pulmonary) trunk", "cervical (smear|os|canal)",
    "(left|right) hand side"]}
- {means: evolution=no_improvement, terms: [
    "(no|without|little|minimal|poor) (significant|clinical|) (improvement|response|relief)",
    "(not|never) (improv*|heal*|resolv*|respond*|clearing|better)", "(not getting|no) better",
    "(hasn't|doesn't|didn't|isn't|won't) (improv*|heal*|resolv*|respond*)",
    "(fails|failed|failure|failing) to (improve|heal|resolve|respond)", "non (healing|resolving)",
    "(unhealed|unresolved|unimproved|unresponsive)", refractory, recalcitrant, "persist*", "worse*", "deteriorat*",
    "(grow|grows|growing|grew|grown)", "(rapid|slow|recent|progressive) growth", "enlarg*", "increas* in size",
    "(getting|got) (bigger|larger)", spreading, "progress(ing|ive|ively|ed)"]}
- {means: evolution=bleeding, terms: ["bleed*", bled, bloody, "(hemorrhag|haemorrhag)*", "ooz* blood"]}
- {means: length=1, terms: [mm, mms, "millimet(er|re)(s|)"]}
- {means: length=10, terms: [cm, cms, "centimet(er|re)(s|)"]}
- {means: length=25.4, terms: [inch, inches]}
- {means: lasting, terms: [for, since, ago, history of, "(hx|h/o)", duration, "(lasting|lasted)",
    "over the (past|last)", "(past|last)", ongoing, "(onset|started|began)", of evolution]}
- {means: link=age, terms: ["(year|years|yr|yrs) old", "(year|yr)-old", years of age, aged, age, yo, "y/o", "y.o."]}
