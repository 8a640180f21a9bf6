# The words that resolve a pronoun at the start of a sentence. `echo` marks a demonstrative.
- {means: sex=male, terms: [he]}
- {means: sex=female, terms: [she]}
- {means: holder=family sex=male, terms: [father, dad, husband, brother, son, uncle, grandfather, grandson, nephew, boyfriend, stepfather]}
- {means: holder=family sex=female, terms: [mother, mom, mum, wife, sister, daughter, aunt, grandmother, granddaughter, niece, girlfriend, stepmother]}
- {means: holder=patient, terms: [patient, pt, himself, herself, mr, mrs, ms]}
