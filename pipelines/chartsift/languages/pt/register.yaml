# Words that suggest a general statement (`cue=hypothetical`) or one about the patient (`affirm`). They decide nothing:
# they only change how far the model is trusted when it reads a condition as general or as a risk.
- means: cue=hypothetical
  terms: [você, vocês, nosso*, nossa*, pode, podem, poderia*, possa, posso, caso, "se (tiver|for|houver|sentir|fosse)", deve, devem, pessoas, pacientes, doentes, adultos, quem, todos, mulheres, homens, diabéticos, hipertensos, fumantes, população,
    risco, riscos, chance*, probabilidade, taxa, raro, raros, rara, raras, raramente, excecional*, excepcional*, comum, comuns, frequentes, costuma, costumam, maioria, muitos, muitas, em cada, possíveis,
    complicaç*, "efeito* (colatera*|adverso*|secundário*)", reações, morte, óbito, contraindica*, cautela, precauç*, alerta, alarme, consentimento, entendo, compreendo, explica*, ciente,
    causa, causas, causam, provoca, provocam, leva a, ligado, aumenta, aumentam, favorece*, reduz, reduzem, previn*, preven*, proteg*, evit*, rastre*, danifica*, significa, chama se, define, definição, exemplo*, ex, inclui, incluem,
    critério*, referência, faixa*, limiar, categorias, classificação, legenda, glossário, escala, escore, pontos, ponto, diretriz*, protocolo, exclusão, inclusão, ensaio*, modelo, opções, assinale, marque,
    educa*, ensino*, folheto*, cartilha*, bula, material, informaç*, dicas, sabia, conheça, "o que (é|são)", por que, procure, ligue, avise, comunicar, mantenha, tome, se necessário, sos,
    centro, instituto, programa, setor, liga, associação, fundação, mundial, www, internet,
    abreviatura*, siglas, padrão, instruções, lembrete, direito a, finalidade,
    "fatores de risco (de|do|para|modificáveis)", ou mais, "(é|são) (calculad*|medid*)", descritos]
- means: affirm
  terms: [paciente, doente, utente, meu, minha, conhecid*, diagnosticad*, internad*, admitid*, apresenta, apresentou, encaminhad*, teve, desde, há, estável, portador, portadora, antecedente*,
    "(este|esta) (paciente|doente)", "(fatores|factores) de risco (cardiovascular*|vascular*)"]
# Neutral phrases that contain one of those words.
- {means: filler, terms: ["(fatores|factores) de risco", centro de saúde, em causa]}
# Words that presuppose the condition after them.
- means: owner
  terms: ["devido (a|à|ao)", por, r/c, "secundári(o|a) a", "(um|) novo", "(recorrência|recidiva) de", "avc (na|em)", refere, sequela* de, "(paciente|doente|utente) com", "(portador|portadora) de"]
# A letter may state the diagnosis to the patient.
- {means: owner affirm, terms: ["(você|o senhor|a senhora) (foi internad*|foi diagnosticad*|esteve internad*|teve)", "seu diagnóstico"], unless: [se, caso, já], within: 3}
# A risk of falls is assessed for one patient.
- {means: affirm, terms: ["risco de (queda|quedas)"]}
- {means: cue=hypothetical, terms: [principais]}
# A copula with an indefinite article suggests a definition, unless its subject is the patient.
- {means: cue=hypothetical, terms: ["é (um|uma)"]}
- {means: filler, terms: ["paciente é (um|uma)"]}
# The bound of a reference range.
- {means: link=range, needs: [<number>], within: 2, terms: [ou mais, "(menor|maior) que", "(acima|abaixo) de", "(inferior|superior) a"]}
- {means: cue=hypothetical, terms: [metas, fax, monitorar, vigiar, p ex, a cada, por mil]}
- {means: cue=hypothetical, terms: [palestra, reportagem, artigo, voluntári*, "sinais de (alerta|alarme)"]}
- {means: affirm, terms: [hoje, "(esta|este|nesta|neste) (semana|mês|ano|inverno|internação)", "(bem|mal) controlad*", "(bom|mau) controle", inalterad*, piorou, melhorou, "(na|fora da) meta"]}
# Several grades in one passage are a scale.
- {means: link=range, terms: ["(asa|cad rads|killip) (i|ii|iii|iv|1|2|3|4)"]}
