# The words that resolve a pronoun at the start of a sentence. `echo` marks a demonstrative.
- {means: sex=male, terms: [он, у него]}
- {means: sex=female, terms: [она, у нее]}
- {means: echo sex=male, terms: [тот, у того]}
- {means: echo sex=female, terms: [та, у той]}
- {means: holder=family sex=male, terms: [отец, отц(а|у|ом|е), папа, муж(а|у|ем|е|), супруг(а|у|ом|), брат(а|у|ом|е|), сын(а|у|ом|е|), дяд(я|и|ю|ей), дед(а|ом|), дедушк*, внук(а|ом|)]}
- {means: holder=family sex=female, terms: [мать, матер(и|ью), мам(а|ы|у|ой|е), жен(а|ы|у|ой|е), супруг(и|ой|е), сестр(а|ы|у|ой|е), доч(ь|ери|ерью|ка|ки), тет(я|и|ю|ей), бабушк*, внучк*]}
- {means: holder=patient, terms: [пациент*, больн(ой|ая|ого), сам, сама]}
