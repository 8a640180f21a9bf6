- {means: smoking=tobacco topic, terms: [tabaco, nicotina, tbg, fumar, pitar]}
- {means: smoking=tobacco topic, terms: [fumo], unless: [incêndio, inalação, lenha, lareira, cheiro, fogueira, soldadura], within: 4}
- means: smoking=tobacco
  terms: [tabagismo, tabaquismo, "(hábito|hábitos|consumo|consumos) (tabágico|tabágicos|tabagístico|tabagísticos|tabáquicos|tabagista|tabagistas)",
    "(uso|consumo|hábito) (de|do) (tabaco|fumo|fumar)", tabágicos, tabágico]
- {means: smoking=tobacco pattern=disorder, terms: ["(dependência|abuso) (de|do|da|à|ao) (tabaco|nicotina|cigarro)", "dependência (tabágica|nicotínica)",
    "dependente de (tabaco|nicotina)"]}
- {means: smoking=tobacco cue=historical, terms: ["(história|histórico|antecedentes) (tabágica|tabágico|tabágicos|tabagística)"]}
- {means: smoking=tobacco verb, terms: [fuma, fumam, pita, fumando, "(continua|voltou|passou) a fumar"]}
- {means: smoking=tobacco status=past, terms: [fumava, pitava, "(era|tinha sido) (fumante|fumador|fumadora|tabagista)", "(ter|tinha|tendo|havia) fumado"]}
- {means: smoking=tobacco status=past cue=past, terms: [fumou, fumei]}
- {means: smoking=tobacco status=past, terms: [fumado], needs: [tenha, ter, tem], look: before, within: 2}
# Among the "antecedentes" of a note from Portugal, "hábitos" are those that the patient has now.
- means: status=current
  terms: ["hábitos (tabágicos|alcoólicos|etílicos|etanólicos)", tabágicos, alcoólicos, etílicos, etanólicos]
  needs: [antecedentes]
  unless: [sem, nega, negava, não, nem]
  look: before
  within: 30
- {means: smoking=tobacco status=current, terms: [tabagista, fumante, fumador, fumadora, tabaquista, sempre fumou,
    "(usuário|usuária|consumidor|consumidora) de tabaco"]}
- means: smoking=tobacco status=former
  terms: ["ex (-|) (tabagista|fumante|fumador|fumadora|tabagismo|tbg|tabaquista|fum|tab|tabag)",
    "ex (grande|hábitos) (fumador|fumadora|fumante|tabagista|tabágicos)", "não fuma mais", "já não fuma", "não (fumou|voltou a fumar) mais", nunca mais fumou,
    não voltou a fumar, "sem fumar (há|desde|faz)", passado tabágico]
- {means: smoking=tobacco status=past cue=past, terms: ["(foi|fora) (fumante|fumador|fumadora|tabagista)"]}
- {means: smoking=tobacco status=past cue=past, terms: ["ex (tabagista|fumante|fumador|fumadora) (por|durante)"]}
- {means: smoking=tobacco status=former, terms: [de fumar], needs: ["(parou|deixou) de beber"], unless: [não], look: before, within: 9}
- {means: alcohol status=former, terms: [de beber], needs: ["(parou|deixou) de fumar"], unless: [não], look: before, within: 9}
- means: smoking=tobacco alcohol status=former
  terms: ["(parou|cessou|largou|abandonou|deixou) (ambos|os dois)", "(ambos|) (cessados|abandonados|suspensos|interrompidos|prévios|pregressos)"]
  needs: ["(tabagismo|tabagista|tabágicos|fumante) e (etilismo|etilista|alcoólicos|etílicos)",
    "(etilismo|etilista|alcoólicos|etílicos) e (tabagismo|tabagista|tabágicos|fumante)"]
  unless: [nega, negou, sem]
  look: before
- {means: ignore, terms: ["(anos|ano|meses|mês|período) de (abstinência|cessação)"], needs: [após, depois], look: before, within: 3}
- means: smoking=tobacco status=former
  terms: ["(cessação|abstinência|evicção|suspensão) (tabágica|do tabagismo|de tabagismo|do tabaco)"]
  needs: [há, desde, "em (19*|20*)", aos, ocorreu, concluída, conseguida, completa, mantida, "de _ (anos|meses)"]
  look: after
  within: 1
- means: ignore
  terms: ["(cessação|abstinência|evicção|suspensão|desabituação) (tabágica|do tabagismo|de tabagismo|do tabaco)"]
  unless: [há, desde, "em (19*|20*)", aos, ocorreu, concluída, conseguida, completa, mantida, "de _ (anos|meses)"]
  look: after
  within: 1
- {means: smoking=tobacco status=current cue=attempt, terms: ["(tentativa|tentativas|processo) de cessação (tabágica|do tabagismo)"]}
- {means: smoking=tobacco status=none, terms: ["não (-|) (fumante|fumador|fumadora|tabagista)"]}
- {means: smoking=tobacco status=never, terms: ["(nunca|jamais|nunk) (fumou|fumei|fumante|fumador|fumadora|tabagista)", "nunca (ter|tinha|havia|tendo) fumado"]}
- {means: smoking=tobacco status=ever, terms: ["(tosse|bronquite|pulmão) (de|do) (fumante|fumador)", exposição tabágica]}
- {means: smoking=cigarette unit=cigarette, terms: [cigarros, cig, cigs, palheiros, paieiros, "cigarros de (palha|enrolar)"]}
- {means: topic, terms: [cigarros, cig, cigs, palheiros, paieiros, "cigarros de (palha|enrolar)"], unless: [<number>], look: before, within: 1}
- {means: smoking=cigarette unit=cigarette count=1 topic, terms: [cigarro, palheiro, paieiro, cigarro de palha]}
- {means: smoking=cigarette topic, terms: ["fumo de (corda|rolo)", tabaco de enrolar]}
- {means: smoking=cigarette unit=cigarette per=1, terms: [cpd], needs: [<number>], look: before, within: 1}
- {means: unit=cigarette, terms: [unidades, un], needs: [<smoking>], unless: [<alcohol>, <beverage>, bebe], within: 5}
- {means: smoking=cigarette unit=pack, terms: [maços, mçs, "(maços|carteiras) de (cigarro|cigarros|tabaco)"]}
- {means: smoking=cigarette unit=pack count=1, terms: [maço, mç, "(maço|carteira) de (cigarro|cigarros|tabaco)"]}
- {means: unit=pack, terms: [carteiras, pacotes, caixas, cx], needs: [<smoking>], unless: [<beverage>], within: 14}
- {means: unit=pack count=1, terms: [carteira, pacote, caixa], needs: [<smoking>], unless: [<beverage>, assinada], within: 14}
- means: smoking=cigarette unit=pack_year
  terms: ["(maço|maços|mç|mçs|carteiras) (/|x|por|-|) (ano|anos)", "(ano|anos) (/|x|-|) (maço|maços|mç|carteira)", "unidades (de|) (maço|maços) (/|por|) ano",
    "(pack|packs) (year|years)", "carga (tabágica|tabagística|tabáquica)", índice tabágico]
  unless: ["maço (/|por|ao) dia"]
  within: 1
- {means: smoking=cigarette unit=pack_year, terms: [UMA, UMAS, "(maços|maço) (/|por) ano"], needs: [<number>], look: before, within: 1}
- {means: unit=pack_year, terms: [uma, umas], needs: ["(fumador|fumadora|tabagismo|tabágicos) (de|) (1*|2*|3*|4*|5*|6*|7*|8*|9*)"], look: before, within: 3}
- {means: unit=pack_year, terms: [a/m, m/a, AM, MA, CT], needs: [<smoking>], within: 5}
- {means: smoking=cigar topic, terms: [charuto, charutos, cigarrilha, cigarrilhas]}
- {means: unit=other, terms: [charuto, charutos, cigarrilha, cigarrilhas, cachimbos, cachimbadas, baseados, charros]}
- {means: smoking=pipe topic, terms: [cachimbo, cachimbos]}
- {means: smoking=waterpipe, terms: [narguilé, arguile, shisha, cachimbo de água, cachimbo d'água]}
- means: smoking=smokeless
  terms: ["(masca|mascar|mascava|mascou|mascador de|mascadora de|mastiga) (fumo|tabaco)", "(fumo|tabaco) (de mascar|mascado|mastigado|sem fumaça|sem fumo)",
    rapé, snus, "(bolsas|sachês|saquetas) de nicotina"]
- means: smoking=vape
  terms: [vape, vapes, vaper, vaping, vapeia, vapear, juul, iqos, "(cigarro|cigarros) (eletrônico|eletrônicos|electrónico|electrónicos)", "e (cig|cigarette)",
    tabaco aquecido, "(pod|pods) (descartável|descartáveis)"]
- {means: smoking=vape, terms: [pod, pods, vaporizador], needs: [<smoking>, usa, uso de], within: 3}
- {means: smoking=cannabis, terms: [maconha, cannabis, canábis, canabinoides, marijuana, haxixe, thc, liamba, charro, charros, ganza, ganzas, skunk,
    "(cigarro|cigarros) de maconha"]}
- {means: smoking=cannabis, terms: [baseado, baseados, erva, beck], needs: [<smoking>], unless: [em, na, "no"], within: 2}
- means: smoking=second_hand
  terms: ["(tabagismo|tabagista|fumante|fumador|fumadora|fumo) (passivo|passiva)",
    "exposição (passiva|ambiental|domiciliar) (ao|a|à) (tabaco|cigarro|fumo|fumaça)",
    "(exposição|exposto|exposta) (passiva|) (ao|a|à) (fumo|fumaça) (de|do) (tabaco|cigarro|cigarros)",
    "(exposição|exposto|exposta) (ao|a) (fumo|tabagismo) (passivo|ambiental)", exposição tabágica passiva, fumo de segunda mão,
    "(fumantes|fumadores|tabagistas|fumante) (em casa|na casa|no domicílio)", tabagismo domiciliar,
    "(convive|mora|vive|reside|convívio|contato|contacto) com (fumante|fumantes|fumador|fumadores|tabagista|tabagistas)"]
- means: smoking=second_hand
  terms: [em casa, dentro de casa, no domicílio, no carro, no interior, "(perto|ao lado|junto) (dele|dela|da criança|do bebê)"]
  needs: ["(marido|esposa|esposo|mulher|companheiro|companheira|pai|mãe|pais|filho|filha|avô) (que|é|são|ainda|também|) (fuma|fumam|fumava|fumante|fumador|fumadora|tabagista)"]
  look: before
  within: 9
- means: ignore
  terms: ["(adesivo|adesivos|goma|gomas|pastilhas|reposição|substituição) de nicotina", "(papel|queimadura|queimaduras|ponta) (de|por) cigarro",
    "bolsa de (tabaco|fumo)", "(lavoura|plantação|cultivo|cultura|fábrica|indústria|folha|colheita) (de|do) (fumo|tabaco|cigarros)",
    "(grupo|programa|ambulatório|consulta) de tabagismo", "em cachimbo"]
- {means: alcohol topic, terms: [álcool, etanol, etoh, ETL, ETIL, "(bebida|bebidas) (alcoólica|alcoólicas|de álcool|etílica|etílicas|com álcool)", alcoólicos]}
- {means: alcohol topic, terms: [bebida, bebidas], needs: [<smoking>, <cue=stopped>, <pattern>, parou, largou, <section=social>, drogas,
    ": (não|nega|sim|nunca|parou|só)", ": (fim|final|socialmente)", diminuiu, reduziu, aumentou, vício, problema, entregou, exagera, abusa, voltou],
    unless: [açucarada*, quente*, fria*, gelada*, gaseificada*, gasosa*, energétic*, isotônic*, láctea*, vegeta*, cafeinada*, doce*, ácida*, comida, soja]}
- {means: alcohol topic, terms: [OH], needs: [<smoking>, <section=social>], unless: [vitamina, vit, "25", "17"]}
- means: alcohol
  terms: [etilismo, etílicos, etanólicos,
    "(hábito|hábitos|consumo|consumos|ingestão|ingesta|carga) (alcoólico|alcoólicos|alcoólica|etílico|etílicos|etílica|etanólicos|etanólico)",
    "(uso|consumo|ingestão|ingesta) de (álcool|etanol|bebida alcoólica|bebidas alcoólicas)"]
- means: alcohol verb
  terms: ["(bebe|consome|ingere|usa|toma|faz uso de) (álcool|bebida alcoólica|bebidas alcoólicas)", "intoxicação (alcoólica|etílica|por álcool)",
    "hálito (etílico|alcoólico)", alcoolizado, alcoolizada, embriagado, embriagada, etilizado, etilizada, embriaguez, bêbado, bêbada, bêbedo, ébrio,
    "(continua|voltou) a beber",
    "(continua|segue|vem) bebendo"]
# Without its accent, "bebê" (baby) is "bebe" (drinks).
- means: alcohol verb
  terms: [bebe, bebendo]
  needs: [<alcohol>, <beverage>, <smoking>, <often>, <pattern>, <per>, <sessions>, <section=social>, doses, unidades, latas, muito, "(por|/) (dia|semana|mês)",
    "(sim|não) .", escondido, demais, "há _ anos", até cair, bar,
    boteco, tasca, taberna, amigos, <unit=drink>, <unit=bottle>]
  unless: ["(o|do|ao|um|seu|no|pelo|meu|sua|da) bebe", chor*, amament*, berço, colo, prematur*, lactente, cólica*, mama, mamando, parto, nasceu, leite, fralda*]
  within: 10
- {means: ignore, terms: ["(o|do|ao|um|seu|no|pelo|meu|da) bebê"]}
- means: alcohol
  terms: [beber]
  needs: [<alcohol>, <beverage>, <smoking>, <often>, <pattern>, <cue=stopped>, parou, cessou, nega, negava, negou, negasse, <section=social>, <per>, <sessions>, <unit=drink>, demais, costuma,
    costumava, hábito, costume, gosta, cair, caiu, briga, dirigiu, vício, <cue=attempt>, parar, deixar, "não consegue"]
  unless: [comer, engolir, deglutir, água, líquidos]
  within: 6
- {means: alcohol status=none, terms: ["não (bebe|bebia)"], unless: [<substance>, come, muita, suficiente], look: after, within: 2}
- means: alcohol status=past
  terms: [bebia, bebeu, bebido]
  needs: [fumado, <alcohol>, <beverage>, <smoking>, <often>, <pattern>, <cue=stopped>, <cue=past>, parou, muito, doses, <per>, <section=social>, <sessions>,
    <unit=drink>, <unit=bottle>, demais, cair, escondido, anos]
  within: 10
- {means: alcohol status=past, terms: [era etilista]}
- {means: alcohol status=past cue=past, terms: ["foi (etilista|alcoólatra|alcoólico|alcoolista)"]}
- {means: alcohol status=current, terms: [etilista, bebedor, bebedora, "(consumidor|consumidora|usuário|usuária) de (álcool|bebidas alcoólicas)"]}
- means: alcohol status=former
  terms: ["ex (-|) (etilista|etilismo|bebedor|bebedora|etl|etil)", "ex (consumidor|consumidora|usuário|usuária) de álcool", "ex hábitos (alcoólicos|etílicos)",
    não bebe mais, já não bebe, "(deixou|largou|abandonou) (o copo|os copos|a garrafa)", nunca mais bebeu, não voltou a beber, "sem beber (há|desde|faz)", "(sóbrio|sóbria) (há|desde)",
    "frequenta (o|os|) (aa|alcoólicos anônimos)", em abstinência alcoólica]
- {means: alcohol status=former pattern=disorder, terms: ["ex (-|) (alcoólatra|alcoolista|alcoólico|alcoólica|alcoolismo)"]}
- {means: alcohol status=former, terms: ["abstinência (alcoólica|etílica|de álcool)"], needs: [há, desde], look: after, within: 1}
- {means: alcohol status=none, terms: [abstêmio, abstêmia, "não (-|) (etilista|alcoolista|bebedor|bebedora)"]}
- {means: alcohol status=none, terms: ["ou (etilista|alcoolista|bebedor)"], needs: ["não (tabagista|fumante|fumador|fumadora)"], look: before, within: 3}
- {means: smoking=tobacco status=none, terms: ["ou (tabagista|fumante|fumador|fumadora)"], needs: ["não (etilista|alcoolista)"], look: before, within: 3}
- {means: alcohol status=never, terms: ["(nunca|jamais) (bebeu|bebi|etilista)", "nunca (ter|tinha|havia) bebido"]}
- {means: alcohol status=never, terms: ["(nem|ou) (bebeu|bebido)"], needs: [nunca], look: before}
- means: alcohol pattern=disorder
  terms: [alcoolismo, etilismo crônico,
    "(abuso|dependência|dependente|uso nocivo|uso problemático|consumo problemático|uso abusivo|consumo nocivo|consumo abusivo) (de|do|ao) (álcool|bebida alcoólica|bebidas alcoólicas)",
    "(dependência|abuso|privação) (alcoólica|alcoólico|etílica|etílico)", "(síndrome|crise|sd) (de|da) abstinência (alcoólica|do álcool|de álcool)",
    delirium tremens, "(transtorno|perturbação) (por|de|do|pelo) uso (de|do) álcool", "(problema|problemas) (com|com o|com a|ligados ao) (álcool|bebida)"]
- {means: alcohol status=current pattern=disorder, terms: [alcoólatra, alcoolista, "(etilista|alcoólico|alcoólica) (crônico|crônica)"], unless: [<status=ever>],
    within: 1}
- {means: alcohol status=current pattern=disorder, terms: [alcoólico, alcoólica], needs: [",", é, doente, paciente, homem, ":", <holder>], look: before,
    within: 1}
- means: alcohol status=ever
  terms: ["(cirrose|hepatite|hepatopatia|pancreatite|miocardiopatia|cardiomiopatia|neuropatia|polineuropatia|etiologia|dhc) (hepática|crônica|aguda|) (alcoólica|etílica|etanólica)",
    "doença hepática (crônica|) (alcoólica|etílica)", "cirrose (hepática|) por álcool"]
- {means: pattern=disorder, terms: [abuso, abusa, abusava, dependência], needs: [<alcohol>], within: 3}
- means: pattern=heavy
  terms: [pesado, pesada, pesados, excessivo, excessiva, excessivos, excessivamente, em excesso, abusivo, abusiva, marcados, marcado, acentuados, inveterado,
    exagerado, nocivo]
- {means: pattern=heavy, terms: [importante, intenso, muito, grande quantidade, grandes quantidades], needs: [<alcohol>, bebe, bebia], look: before, within: 1}
- {means: alcohol pattern=binge, terms: [binge drinking, bebedeira, bebedeiras, porres, "libação (alcoólica|etílica)"]}
- {means: pattern=binge, terms: [binge, em binge, pesado episódico, episódico excessivo, compulsivo, compulsivamente], unless: [alimentar, eating]}
- {means: beverage=beer unit=drink topic, terms: [cerveja, cervejas, cervejinha, cervejinhas, chope, chopes, chopp, chopps]}
- {means: beverage=beer unit=drink, terms: [imperiais, finos, minis, imperial, fino, mini], needs: [bebe, bebia, <alcohol>, <beverage>], within: 6}
- {means: beverage=beer unit=drink topic, terms: ["long (neck|necks)"]}
- {means: beverage=beer unit=drink count=12, terms: ["(fardo|fardos|caixa|caixas) de cerveja"]}
- {means: beverage=beer unit=drink count=24, terms: ["(engradado|engradados|grade|grades) de cerveja"]}
- {means: beverage=cider unit=drink topic, terms: [sidra, sidras]}
- {means: beverage=wine unit=drink topic, terms: [vinho, vinhos, "vinho (tinto|branco|verde)", espumante, champanhe]}
- {means: beverage=wine unit=drink topic, terms: [tinto, branco], needs: ["(copo|copos|taça|taças|garrafa|garrafas|litro|litros|l) de"], look: before,
    within: 2}
- {means: beverage=fortified_wine unit=drink topic, terms: ["vinho (do porto|da madeira)", moscatel, vermute, jeropiga, catuaba, "(cálice|cálices) de porto"]}
- means: beverage=spirits unit=drink topic
  terms: [cachaça, cachaças, cachacinha, aguardente, aguardentes, bagaço, bagaços, bagaceira, uísque, uísques, whisky, whiskys, whiskey, vodka, vodca, gin, gim,
    rum, conhaque, brandy, tequila, destilados, "(bebida|bebidas) (destilada|destiladas|branca|brancas|espirituosas)", corote, corotes]
- {means: beverage=spirits unit=drink topic, terms: [pinga, pingas, destilado, cana, medronho], needs: [<alcohol>, <unit=drink>, <unit=bottle>, <unit=volume>, bebe, bebia, dose, doses],
    unless: [água], within: 4}
- {means: beverage=cocktail unit=drink topic, terms: [caipirinha, caipirinhas, caipiroska, coquetéis, cocktails, gin tônica, gin tónico, poncha]}
- {means: beverage=liqueur unit=drink topic, terms: [licores, ginjinha, amarguinha]}
# "Licor" is also a spelling of cerebrospinal fluid.
- {means: beverage=liqueur unit=drink topic, terms: [licor], needs: [<alcohol>, <beverage>, bebe, bebia, cálice, cálices, copo, copos]}
- {means: beverage=rice_wine topic, terms: [saquê]}
- {means: alcohol unit=drink topic, terms: [drinques, drinks, drinque, drink, "(bebidas|bebida|doses|dose|unidades) padrão", fermentados]}
- {means: alcohol unit=drink, terms: ["(bebidas|bebida) (alcoólicas|alcoólica|)"], needs: [<number>], look: before, within: 1}
- {means: unit=drink, terms: [copos, taças, latas, latinhas, cálices, canecas, shots, tulipas, copinhos, tragos, latões]}
- {means: unit=drink count=1, terms: [copo, taça, lata, latinha, cálice, caneca, shot, copinho, latão]}
- {means: unit=drink, terms: [doses, dose, unidades, unidade, U, UBP], needs: [<alcohol>, <beverage>, bebe, bebia, beber], unless: [insulina, vacina, mg],
    within: 12}
- {means: unit=bottle, terms: [garrafas, garrafinhas]}
- {means: unit=bottle count=1, terms: [garrafa]}
- {means: unit=volume ml=5000 count=1, terms: [garrafão, garrafões]}
- {means: unit=volume ml=1000 count=1, terms: [litro, litrão]}
- {means: unit=volume ml=1000, terms: [litros, l, lt, lts]}
- {means: unit=volume ml=100, terms: [dl]}
- {means: unit=volume ml=10, terms: [cl]}
- {means: unit=volume ml=1, terms: [ml, cc]}
- {means: unit=gram, terms: [g, gr, grs, gramas]}
- means: smoking=tobacco alcohol topic
  terms: ["hábitos (tóxicos|toxicológicos|nocivos|viciosos|aditivos)", vícios, adições, consumos nocivos]
# In Portugal these are usually drugs, listed beside tobacco and alcohol; alone, they stand for all three.
- {means: smoking=tobacco alcohol topic, terms: [hábitos toxifílicos], unless: [<smoking>, <alcohol>], within: 12}
- means: substance
  terms: [droga, drogas, ilícitas, ilícitos, entorpecentes, estupefacientes, substâncias, toxifílicos, toxicodependência, toxicofilia, drogadição, cocaína,
    crack, heroína, anfetaminas, opioides, cafeína, café, cafés, chá, chás, chimarrão, mate, refrigerante, refrigerantes, água, líquido, sopa, iogurte, laranjada, coca cola, leite, suco, sucos, sumo, sumos,
    líquidos, energéticos, exercício, atividade física, sedentarismo, sedentário, sedentária]
- means: ignore
  terms: ["álcool (em gel|gel|isopropílico|iodado|absoluto|polivinílico|benzílico|a 70|70|etílico a)",
    "(solução|clorexidina|clorohexidina|clorexidine|base|preparação) alcoólica",
    "(assepsia|antissepsia|limpeza|desinfecção|desinfeção|higienização|higiene|fixado|fixação|embebido|embebida|ablação|queimadura|injeção) (_|_ _|) (com|em|por|de) (álcool|etanol)",
    "álcool (-|- -|) ácido", "bacilo álcool", "bacilos álcool", ácido álcool, "não (alcoólica|alcoólico|alcoólicas)",
    "(bebe|toma|) (cerveja|cervejas|bebida|bebidas) (sem álcool|zero)", "síndrome (alcoólica|alcoólico) fetal",
    "(mancha|manchas|cor) (em|de|) vinho (do porto|)", "(levedura|levedo) de cerveja", vinagre de sidra, "(dosagem|nível|níveis) de (álcool|etanol)"]
- {means: smoking=tobacco status=past cue=past, terms: [fumara, antes fumava]}
- {means: smoking=tobacco topic, terms: [tab], needs: ["+", <alcohol>, OH, <section=social>], within: 3}
- {means: smoking=cigarette unit=cigarette, terms: [cigarritos, cigarrinhos]}
- {means: smoking=cigarette unit=pack_year, terms: [a/m], needs: [CT], look: before, within: 2}
- {means: smoking=cigarette cue=stopped reach=list, terms: [último cigarro], needs: [há, "em (19*|20*)"], unless: ["há _ (h|hora|horas|min|minutos)"], look: after, within: 3}
- {means: alcohol, terms: ["(libação|libações) (alcoólica|alcoólicas|etílicas)"]}
- {means: alcohol topic, terms: [bebida, OH], needs: [nunca, <often>, <per>], look: after, within: 3}
- {means: alcohol verb, terms: [toma umas], needs: [<per>, <often>, <sessions>, "no", nos, quando], look: after, within: 1}
- {means: alcohol unit=drink, terms: [shots], needs: [<number>], look: before, within: 1}
- {means: beverage=beer unit=drink, terms: [finos, imperiais, minis], needs: ["(por|/) (dia|semana)", <per>], look: after, within: 2}
- {means: ignore, terms: [fumo espontâneo, "(planta|cultiva|colhe) (fumo|tabaco)", "folha verde do tabaco"]}
- {means: smoking=tobacco status=former scope=backward, terms: [sem fumar], needs: [anos, ano, meses], look: before, within: 1}
- {means: alcohol status=former scope=backward, terms: [sem beber], needs: [anos, ano, meses], look: before, within: 1}
- {means: alcohol status=past, terms: [alguma vez bebeu]}
- {means: alcohol topic, terms: [etl], needs: [<number>, <smoking>, <often>], within: 4}
- {means: alcohol status=current, terms: ["(passou|começou) a beber"], unless: [<substance>], look: after, within: 3}
- {means: ignore, terms: ["(clorexidina|enxaguante|colutório|elixir) sem álcool"]}
- {means: alcohol status=past cue=past, terms: [já bebeu], unless: [<substance>, <beverage>], look: after, within: 2}
# Ward shorthand, which is a habit only beside its fellow or an answer.
- {means: smoking=tobacco topic, terms: [tab, tabag, tabg, tabac], needs: [etil, etl, OH, álcool, etilismo, "+", ": (sim|não|nega)"], within: 5}
- {means: smoking=tobacco, terms: [tabag, TBG, tabagism, nicotinismo, tabajismo]}
- {means: alcohol topic, terms: [etil, alc, etilis], needs: [tab, tabag, tbg, <smoking>, "+", ": (sim|não|nega)", <often>, nega], within: 5}
- {means: alcohol, terms: [HE, HA], needs: [moderados, ligeiros, marcados, acentuados, pesados, pregressos, sociais, ocasionais, excessivos], look: after, within: 1}
- {means: smoking=tobacco status=current, terms: [tabajista, fumista, tabagico ativo, "(viciado|viciada) (em|no) (cigarro|tabaco|nicotina|fumo)"]}
- {means: smoking=tobacco verb, terms: ["(tem|vem) fumado", "(anda|está|segue|persiste) a fumar", "(sai|saiu|desce|desceu|levanta se|acorda) (_|_ _|) para fumar", "(costuma|gosta de|admite|confessa) fumar",
    "(eu|ainda|só) fumo", cachimba], unless: [não, nunca, nega], look: before, within: 2}
- {means: smoking=tobacco status=none, terms: [não fumo], unless: [mais], look: after, within: 1}
- {means: smoking=tobacco status=former, terms: [não fumo mais, "(deixou|parou) de (pitar|ser fumante|ser fumador|ser fumadora)", ex fumad]}
- {means: smoking=tobacco status=past cue=past, terms: [pitou, chegou a fumar]}
- {means: smoking=cigarette unit=pack, terms: [cart, carteiras, cartelas], needs: ["(/|por|ao) (dia|d)"], unless: [<beverage>, comprimidos, ovos], look: after, within: 2}
- {means: smoking=cigarette unit=pack count=1, terms: [carteira], needs: ["(/|por|ao) (dia|d)"], look: after, within: 2}
- {means: smoking=cigarette unit=cigarette count=1 topic, terms: [cigarrinho, cigarrito, pito, porronca]}
- {means: smoking=cigarette unit=pack_year, terms: [uma], needs: ["(exfumador|exfumadora|fumador|fumadora) (1*|2*|3*|4*|5*|6*|7*|8*|9*)"], look: before, within: 3}
- {means: alcohol status=former, terms: [e etilista, e etilismo, / etilista], needs: ["ex (-|) (tabagista|fumante|tabagismo)"], unless: [<often>, atual, ativo, <per>, <number>], within: 3}
- {means: smoking=tobacco status=former, terms: [e tabagista, e tabagismo, / tabagista], needs: ["ex (-|) (etilista|etilismo)"], unless: [<often>, atual, ativo, <per>, <number>], within: 3}
- means: alcohol verb
  terms: ["(enche|enchendo) a cara", "(toma|bebe) (todas|uns copos|uns goles|uns tragos|umas e outras|uns gorós)", "(embriaga|embebeda|alcooliza) se", "se (embriaga|embebeda)",
    "(mete se|anda) nos copos", "(gosta|amigo) (da|de) (pinga|copos)", gosta dos copos, bom de copo, beberica, "(tem|vem) bebido", "(anda|está) a beber (muito|demais|mais)"]
  unless: [não, nunca, nega, as, medicações, remédios, <substance>]
  within: 2
- {means: alcohol verb, terms: [bebo], unless: [<substance>], look: after, within: 4}
- {means: alcohol status=none, terms: [não bebo], unless: [<substance>, mais], look: after, within: 2}
- {means: alcohol status=former, terms: [não bebo mais, "(parei|deixei) de beber", "(membro|participa|participante) (de|do|dos) (aa|alcoólicos anônimos)", "(mantém se|está|permanece) (sóbrio|sóbria)",
    "(alcoólico|alcoólica|alcoólatra|etilista|alcoolista) (em recuperação|recuperado|recuperada|reabilitado|reabilitada|abstinente)"]}
- {means: alcohol status=former, terms: ["(evicção|desabituação|cessação|abstenção|suspensão) (alcoólica|etílica|etanólica)"], needs: [há, desde, "em (19*|20*)"], look: after, within: 1}
- {means: alcohol status=never, terms: ["sempre (foi|) (abstêmio|abstêmia)", "(abstêmio|abstêmia) (desde sempre|a vida toda|toda a vida|convicto|convicta)"]}
- {means: alcohol status=current pattern=heavy, terms: [cachaceiro, cachaceira, pinguço, pinguça, beberrão, beberrona, bebum, papudinho]}
- {means: alcohol status=current pattern=disorder, terms: ["(viciado|viciada) (em|no|na) (álcool|bebida)", etilodependente, "álcool dependente", dependente alcoólico]}
- {means: pattern=heavy, terms: [exagera, exagerava, demais, demasiado, em demasia, até cair, abusa, abusava, "(em|com) (exagero|abundância)", abundante, abundantes, elevado, acentuado],
    needs: [<alcohol>, <beverage>, bebe, bebia, beber, bebida], within: 4}
- {means: beverage=beer unit=drink topic, terms: [breja, brejas, cerva, cervas, bejeca, bejecas, chopinho, chopinhos, skol, brahma, heineken, super bock, itaipava, kimbombo, quimbombo]}
- {means: beverage=beer unit=drink, terms: [cuca, cucas, nocal, laurentina, sagres, geladas, loiras, médias, latinhas, latinha, latões, latão, litrões],
    needs: [bebe, bebia, toma, tomava, consome], unless: [<substance>, coca, guaraná, <beverage>], within: 3}
- {means: beverage=beer unit=drink count=1, terms: ["(uma|1) (mini|imperial)", "(um|1) fino"], needs: [ao, por, à, "no", com, depois], look: after, within: 1}
- {means: beverage=wine unit=drink topic, terms: [vinhinho, vinhito, tintol, sangria de vinho, água pé, maruvo, marufo, vinho de palma, prosecco]}
- {means: beverage=spirits unit=drink topic, terms: [caporroto, kaporroto, capuca, tontonto, nipa, cacharamba, caninha, pinguinha, branquinha, birita, biritas, goró, steinhaeger, dreher, velho barreiro, pitú,
    ypióca, scotch, absinto, "(garrafa|dose|doses|litro) de 51", "(bebida|bebidas) (tradicional|tradicionais|fermentada|fermentadas|de fabrico caseiro)"]}
- {means: beverage=spirits unit=drink topic, terms: [pinga, pingas, grogue], needs: [bebe, bebia, toma, tomava, consome, uma, de, da, na, a, <smoking>, ","],
    unless: [nariz, urina, fica, ficou], look: before, within: 2}
- {means: ignore, terms: ["(vende|vendia|vendedor de|vendedora de|produz|produtor de|serve|entrega|entregador de|fábrica de|distribuidora de) (cerveja|cervejas|vinho|vinhos|cachaça|bebidas|cigarros|tabaco)",
    "(urina|cor) (cor|) de (cerveja|vinho|conhaque)", "(dreno|lesão|aspecto|forma) (em|de) (cigarro|charuto)"]}
- {means: alcohol verb, terms: ["(ele|ela|ainda|também|sempre|só|quando|porque|que|quase nunca|raramente|se) bebe", "bebe (para|pra) (dormir|relaxar|esquecer|acalmar|se)",
    "bebe (desde os|desde jovem|quando|sempre|logo)", "(depois de ter|após ter|havia|tinha|tinham) bebido", "precisa (de|) beber"],
    unless: [<substance>, sem álcool, zero, come, comer, engasg*, tosse, muita, pouca, chor*, mama, nasc*, dorme, está, teve, tem], look: after, within: 3}
- {means: alcohol status=none, terms: ["não (é|era) de beber", "(quase|praticamente) abstêmio"]}
- {means: ignore, terms: ["não (come|comia) nem (bebe|bebia)"]}
- {means: alcohol verb, terms: ["não bebe (todos os dias|diariamente|todo dia|sempre|muito|tanto)"], needs: [apenas, só, somente, mas], look: after, within: 2}
- {means: ignore, terms: ["não (bebe|toma|consome) (destilados|cachaça|bebidas brancas|bebida destilada|cerveja|vinho)"], needs: ["(só|apenas|somente|mas) (cerveja|vinho|cachaça|uísque|bebe|toma)"], look: after, within: 3}
- {means: affirm, terms: [só, apenas, somente], needs: [cerveja, vinho, cachaça, uísque, cachimbo, charuto], look: after, within: 1}
- {means: smoking=tobacco status=former, terms: ["há (muito|anos|tempos) (tempo|) que não fuma", "desmame tabágico (concluído|completo)"]}
- {means: alcohol status=former, terms: ["há (muito|anos|tempos) (tempo|) que não bebe"]}
- {means: smoking=tobacco alcohol topic, terms: ["(droga|drogas|substância|substâncias) (lícita|lícitas)"], unless: [<smoking>, <alcohol>], within: 12}
- {means: smoking=cigarette unit=pack per=1, terms: [m/d, m/dia], needs: [<smoking>], look: before, within: 4}
# A span with both ends is over.
- {means: cue=past scope=backward, terms: [dos, entre os], needs: ["(1*|2*|3*|4*) (aos|até aos|até os|e os) (2*|3*|4*|5*|6*|7*)"], unless: [<unit>, hoje, atual*, mantém], look: after, within: 5}
- {means: cue=past scope=backward, terms: [de, entre], needs: ["(19*|200*) (a|até|e) (19*|200*|201*)"], unless: [<unit>], look: after, within: 4}
# The plurals are said of a group, which may not hold the patient.
- {means: smoking=tobacco status=current, terms: [tabagistas], needs: [ambos, são, eram, <holder>]}
- {means: alcohol status=current, terms: [etilistas], needs: [ambos, são, eram, <holder>]}
- {means: alcohol status=past, terms: ["(alcoolizava|embriagava|embebedava) se", "se (alcoolizava|embriagava|embebedava)", enchia a cara]}
- {means: unit=pack_year, terms: [a.m], needs: [<smoking>], unless: [h, horas, às], look: before, within: 12}
- {means: smoking=tobacco alcohol topic, terms: ["(hábitos|hábito) (deletérios|prejudiciais|nocivo|tóxico)", maus hábitos, "(qualquer|nenhum|algum|tipo de) vício"],
    unless: [alimentares, postural, posturais, orais, bucais, refração, sono], look: after, within: 2}
- {means: alcohol verb, terms: [bebe], needs: ["de (forma|modo|maneira)", apenas, só, somente, "?", "de vez em quando", "(no|nos|aos|em) (festas|casamentos|bares)"],
    unless: [<substance>, mama, chor*], look: after, within: 2}
- {means: smoking=tobacco status=former, terms: ["(continua|segue|mantém se|permanece|está|ficou) sem fumar"], unless: [voltou, retomou, recaiu, recomeçou], look: after, within: 10}
- {means: alcohol status=former, terms: ["(continua|segue|mantém se|permanece) sem beber"], unless: [<substance>, comer], within: 4}
- {means: alcohol status=former, terms: ["sem beber (atualmente|actualmente|no momento)", "(atualmente|actualmente) sem beber"], unless: [<substance>, comer], within: 4}
- {means: alcohol status=former, terms: ["e (alcoólicos|etílicos|etanólicos)"], needs: [ex hábitos tabágicos], look: before, within: 4}
- {means: alcohol topic field=score, terms: [audit c]}
# Survey definitions, and more shorthand.
- {means: smoking=tobacco status=never, terms: ["(fumou|) (menos de|<) 100 (cigarros|)"], needs: [vida], within: 6}
- {means: ignore, terms: [fumar, fumando], needs: [<smoking=cannabis>, crack, heroína, cocaína], look: after, within: 1}
- {means: partial, terms: ["desde (a|o) (internação|internamento|admissão)", "desde que (internou|foi internado|foi internada|se internou)"], needs: [<smoking>], unless: [há, "(19*|20*)"], within: 10}
- {means: cue=hypothetical, terms: ["para (parar|deixar) de"], needs: [grupo, programa, dicas, linha, ligue, folheto], look: before, within: 4}
- {means: smoking=tobacco status=current, terms: [fum], needs: [UMA, <unit=cigarette>, <unit=pack>], look: after, within: 3}
- {means: alcohol topic, terms: [OH], needs: ["g / (d|dia)"], look: after, within: 2}
- {means: alcohol status=past cue=past, terms: [já bebi, já foi de beber, antes bebia]}
- {means: alcohol status=former, terms: ["(etilista|alcoolista) (abstêmio|abstêmia)"]}
- {means: partial, terms: ["(dentro de|em) casa", no carro, durante a semana, tanto], needs: ["(não|nunca) (fuma|bebe)"], unless: [<holder=family>, <holder=other>], within: 3}
- {means: smoking=tobacco alcohol status=former, terms: ["não (fuma nem bebe|bebe nem fuma) mais"]}
- {means: smoking=tobacco status=former, terms: ["(tabagista|fumante) (abstêmio|abstêmia) (há|desde)"]}
- {means: cue=hypothetical, terms: ["não (ingira|consuma|beba|tome|use|fume)"]}
# A plural names a group.
- {means: ignore, terms: ["(ex|) (fumadores|fumadoras|fumantes)"]}
# A survey's recall period says nothing about earlier use.
- {means: filler, terms: ["(no último ano|nos últimos 12 meses|nos últimos 30 dias|no último mês)"], needs: [nega, sem], unless: [<unit>, <cue=stopped>], look: before, within: 6}
- {means: cue=hypothetical reach=list, terms: ["limite (de álcool|) (recomendado|permitido)", "o recomendado (é|são)"], needs: [<alcohol>, <beverage>], within: 12}
# A guideline or a definition.
- {means: cue=hypothetical scope=both reach=list, terms: ["(em|para|nos|nas) (os|as|) (homens|mulheres)", considera se consumo], needs: [<alcohol>, <beverage>, <smoking>, doses], within: 14}
- {means: alcohol unit=drink, terms: [doses], needs: ["(numa|na) (só|mesma|única) (noite|festa|ocasião)"], unless: [insulina, mg, vacina, medica*, comprimido*], within: 10}
- {means: alcohol status=never, terms: [nunca foi de beber]}
- {means: filler, terms: ["(segundo|conforme) (os|relato de|) familiares"], needs: [<smoking>, <alcohol>]}
- {means: often, terms: ["em (festas|reuniões|almoços|eventos) (familiares|de família)"], needs: [<alcohol>, <beverage>, bebe]}
# An exception to a denial.
- {means: affirm stop, terms: [exceto, excepto, salvo, "além (de|do|da)", "(à|com) (exceção|excepção)"], needs: [<smoking>, <alcohol>, <beverage>], look: after, within: 2}
- {means: cue=stopped reach=list scope=both, terms: ["(hoje|já|atualmente) (superado|superados|superada|resolvido|resolvidos)"], needs: [<smoking>, <alcohol>], look: before, within: 6}
- {means: cue=attempt, terms: ["sabe que (deve|deveria|precisa|tem de|tem que) (parar|deixar) de"], needs: [<smoking>, <alcohol>, beber], look: after, within: 2}
- {means: cue=past reach=list, terms: ["problemas (resolvidos|inativos|passivos) :"], needs: [<smoking>, <alcohol>], unless: [<factor>], look: after}
# A rule of the premises.
- means: ignore
  terms: ["(hospital|ambiente|ambientes|espaço|edifício|área|unidade|campus) (100 %|) (livre de|livres de|livre do|sem) (tabaco|fumo|cigarro|álcool)", "não (é permitido|se permite) (fumar|consumir álcool)", "(obrigado|obrigada) por não fumar"]
# A quit date that is not set, or not yet reached.
- means: cue=attempt
  terms: ["data (de|da) (cessação|parada|abandono) (:|) (ainda|) (não|a|por) (definida|definir|marcada|marcar|estabelecida|combinar)", "data (de|da) (cessação|parada|abandono) (:|) (pendente|prevista)"]
