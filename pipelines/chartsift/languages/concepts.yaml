# Built-in concepts. A site's own go in <rules>/concepts.yaml, which has the same format.

# For CHA2DS2-VASc. Arterial embolism outside the brain; pulmonary and venous events do not count.
systemic_thromboembolism:
  icd10: I74
  terms:
    en:
      - (systemic|arterial|peripheral|aortic) (embolism|embolus|emboli|embolic event*|thromboembol*)
      - (femoral|popliteal|brachial|iliac|tibial|mesenteric|renal|splenic|limb|leg) (artery|) (embolism|embolus|emboli|thromboembol*|embolectomy|thromboembolectomy)
      - (embolism|embolus|emboli|thromboembolism) (of|to|in) (_ _ _|_ _|_|) (femoral|popliteal|brachial|iliac|mesenteric|renal|splenic) arter*
      - (embolic|cardioembolic|thromboembolic) (acute|) (limb|leg|mesenteric|renal|splenic) (ischemia|ischaemia|infarct*)
      - terms: [thromboembolism, thromboembolic event*]
        unless: [venous, vein*, pulmonary, lung*, DVT, PE, VTE, prophyla*, prevent*, risk*, cerebral]
        within: 8
    es:
      - (embolia*|embolismo*|tromboembolia*|tromboembolismo*) (sistémic*|arterial*|periféric*|femoral|poplíte*|humeral|mesentéric*|renal|esplénic*)
      - (embolia*|embolismo*|tromboembolia*|tromboembolismo*) (de|en) (la|) arteria (femoral|poplítea|humeral|ilíaca|mesentérica|renal|esplénica)
      - (embolectomía|tromboembolectomía) (arterial|femoral|poplítea|humeral|mesentérica)
    pt:
      - (embolia*|embolismo*|tromboembolia*|tromboembolismo*) (sistêmic*|sistémic*|arterial|arteriais|periféric*|femoral|poplíte*|braquial|mesentéric*|renal|esplênic*)
      - (embolia*|embolismo*|tromboembolia*|tromboembolismo*) (de|da|na|em) artéria (femoral|poplítea|braquial|ilíaca|mesentérica|renal|esplênica)
      - (embolectomia|tromboembolectomia) (arterial|femoral|poplítea|braquial|mesentérica)
    fr:
      - (embolie*|embole*|thromboembolie*|thrombo embolie*) (systémique*|artériel*|périphérique*|fémoral*|poplité*|huméral*|mésentérique*|rénal*|splénique*)
      - (embolie*|embole*) de l'artère (fémorale|poplitée|humérale|iliaque|mésentérique|rénale|splénique)
      - (accident*|événement*) (embolique*|thromboembolique*|thrombo embolique*) (systémique*|artériel*|périphérique*)
      - embolectomie (artérielle|fémorale|poplitée|humérale)
    ru:
      - (системн*|артериальн*|периферическ*|мезентериальн*) (эмболи*|тромбоэмболи*)
      - (эмболи*|тромбоэмболи*) (лев*|прав*|) (бедренн*|подколенн*|плечев*|подвздошн*|брыжеечн*|почечн*|селезеночн*|периферическ*) артери*
      - (эмболи*|тромбоэмболи*) артери* (лев*|прав*|) (нижн*|верхн*) конечност*
    ko:
      - (전신|전신성|말초|동맥) (색전증|혈전 색전증)
      - (말초|대퇴|슬와|상완|장간막|상장간막|신|하지) 동맥 (색전증|혈전 색전증)
  ignore:
    en: ["(pulmonary|cerebral) arterial (embolism|embolus|emboli|thromboembol*)", "peripheral (embolism|embolus|emboli) (in|of) the (lung*|pulmonary)"]
    es: ["(embolia*|embolismo*|tromboembolia*|tromboembolismo*) arterial* (pulmonar*|cerebral*)"]
    pt: ["(embolia*|embolismo*|tromboembolia*|tromboembolismo*) arterial (pulmonar|cerebral)"]
    fr: ["embolie* artériel* (pulmonaire*|cérébral*)"]
    ko: ["(폐|뇌) 동맥 (색전증|혈전 색전증)"]
