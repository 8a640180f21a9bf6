# The words that resolve a pronoun at the start of a sentence. `echo` marks a demonstrative.
- {means: sex=male, terms: [ele]}
- {means: sex=female, terms: [ela]}
- {means: echo sex=male, terms: [este último]}
- {means: echo sex=female, terms: [esta última]}
- {means: holder=family sex=male, terms: [pai, marido, esposo, companheiro, irmão, filho, tio, neto, sobrinho, sogro, genro, cunhado, namorado]}
- {means: holder=family sex=female, terms: [mãe, esposa, "(a|da|sua|pela) mulher", companheira, irmã, filha, tia, neta, sobrinha, sogra, nora, cunhada, namorada]}
- {means: holder=patient, terms: [paciente, doente, utente, pcte, próprio, própria]}
- {means: echo sex=male, terms: [este], needs: [era, tem, tinha, teve, fuma, sofre, sofria, sofreu, foi, fez, é], look: after, within: 1}
- {means: echo sex=female, terms: [esta], needs: [era, tem, tinha, teve, fuma, sofre, sofria, sofreu, foi, fez, é], look: after, within: 1}
