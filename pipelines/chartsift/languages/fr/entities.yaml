- {means: region=face_and_neck, terms: [tête, "(cuir chevelu|scalp)", "(crâne|céphalique)", "(visage|face|hémiface)",
    "facial(e|es|)", front, "région (frontale|temporale)", "(pariétal|occipital)(e|)", vertex, "tempe(s|)",
    "(sourcil|sourcils|glabelle)", "(œil|oeil|yeux)", "paupière(s|)", "palpébral(e|es|)",
    "(canthus|périorbitaire|périoculaire)", "(nez|narine|narines)", "nasal(e|)", "dos (du nez|de la langue)",
    "nasogénien(s|)", "joue(s|)", "(pommette|pommettes|malaire|jugal|jugale)", "(oreille|oreilles|hélix)",
    "(pré|rétro) auriculaire(s|)", "(lèvre|lèvres|labial|labiale)", "(bouche|buccal|buccale|péribuccal|péribuccale)",
    "(langue|palais|gencive|gencives)", "(menton|barbe)", "(mâchoire|mandibule|mandibulaire)", cou, nuque,
    "cervical(e|es|)"]}
- {means: region=torso, terms: ["(tronc|torse)", "(thorax|thoracique|hémithorax)",
    "(poitrine|décolleté|pectoral|pectorale)", "(sternum|sternal|sternale|présternal|présternale)", "clavicul*",
    "sein(s|)", "mammaire(s|)", "(mamelon|mamelons|aréole)", dos, région dorsale,
    "(omoplate|omoplates|scapulaire|interscapulaire)", "(lombaire|lombaires|lombes|sacrum)",
    "(abdomen|abdominal|abdominale|ventre)", "(nombril|ombilic|ombilical|ombilicale)", "flanc(s|)", "aine(s|)",
    "(inguinal|inguinale|inguinales|inguinaux)", "(pubis|pubien|pubienne)", "fesse(s|)",
    "(inter|)fessi(er|ère|ers|ères)", "(anus|anal|anale|périanal|périanale|périnée)",
    "(génital|génitale|génitales|génitaux)", "(pénis|verge|gland|prépuce)", "(scrotum|scrotal|scrotale)",
    "(vulve|vulvaire)", "(grande|grandes|petite|petites) lèvre(s|)", "aisselle(s|)", "axillaire(s|)"]}
- {means: region=upper_limb, terms: ["membre(s|) supérieur(s|)", "(MSD|MSG)", "épaule(s|)", "deltoïd*", bras,
    "brachial(e|)", biceps, "coude(s|)", "olécrân*", "avant-bras", "poignet(s|)", "main(s|)",
    "dos (de la|des) main(s|)", "dos (du|des) (doigt|doigts|poignet|pouce)", "paume(s|)", "palmaire(s|)",
    "(hypo|)thénar", "doigt(s|)", "pouce(s|)", index, "majeur (droit|gauche)", "annulaire (droit|gauche)",
    "auriculaire (droit|gauche)", "métacarp*", "(tête|col) (de l'humérus|du radius|humérale|huméral|radiale)"]}
- {means: region=lower_limb, terms: ["membre(s|) inférieur(s|)", "(MID|MIG)", "hanche(s|)", "cuisse(s|)",
    "(fémur|fémoral|fémorale)", "genou(x|)", "rotule(s|)", "poplité(e|s|es|)", "jambe(s|)", "(pré|)tibia*",
    "mollet(s|)", "cheville(s|)", "malléol*", "pied(s|)", "avant-pied", "dos (du|des) pied(s|)", "cou-de-pied",
    cou de pied, "talon(s|)", "plante(s|)", "plantaire(s|)", "métatars*", "orteil(s|)", "gros orteil(s|)",
    "doigt(s|) (de|du|des) pied(s|)", hallux, "(col|tête) (du fémur|fémoral|fémorale)"]}
- {means: ignore, terms: ["col (de l'utérus|utérin)", tête du pancréas,
    "tronc (cérébral|cœliaque|coeliaque|brachiocéphalique)",
    "face(s|) (antérieure|postérieure|latérale|médiale|interne|externe|dorsale|ventrale|supérieure|inférieure)(s|)",
    "face(s|) (antéro|postéro)*", "face d'extension", "au sein (de|du|des|d)", en face]}
- {means: evolution=no_improvement, terms: ["(sans|aucune) (amélioration|réponse|guérison|cicatrisation)",
    "(pas|absence|peu) d'amélioration", "(pas|absence) de (cicatrisation|guérison|réponse)",
    "ne (guérit|guérissant|cicatrise|cicatrisant|répond|régresse|cède) pas", "ne s'améliore pas",
    "non (amélioré*|cicatris*)", "réfractaire(s|)", "rebelle(s|)", "récalcitrant*",
    "résistant* (au|aux) traitement(s|)", "persist*", "aggrav*", "empir(e|ent|é|ant)",
    "(grossit|grossi|grossissant|grandit|grandi)", croissance, "augment* (de|en) (taille|volume)", "s'étend*",
    "progressi(f|ve|on)"]}
- {means: evolution=bleeding, terms: ["saign*", "hémorrag*", "sanguinolent*", "sanglant*"]}
- {means: length=1, terms: [mm, "millimètre(s|)"]}
- {means: length=10, terms: [cm, "centimètre(s|)"]}
- {means: lasting, terms: [depuis, il y a, pendant, durant, "d'évolution", évoluant, "(datant|histoire) de", durée,
    auparavant, "(ça|cela) fait", "(dernier|dernière)(s|)"]}
- {means: link=age, terms: ["âgé(e|s|es|)", "d'âge", "à l'âge de"]}
