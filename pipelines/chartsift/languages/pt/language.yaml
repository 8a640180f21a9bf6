name: Portuguese
standard_drink_grams: 10
day_first: true
head_first: true
verb_last: false
common_words: >
  não sim nega com sem em um uma ao aos da das do dos na nas num numa pelo pela pelos pelas ou nem é são foi foram era tem têm tinha teve há após até
  seu sua seus suas ele ela eles mas muito muita também já ainda então quando onde depois hoje ontem atualmente actualmente pois isso essa esse
  dois duas três quatro oito dez vinte meio vezes anos idade mês feminino homem mulher doente utente senhor senhora criança mãe pai filho filha irmão irmã
  refere relata apresenta apresentou faz fez mora trabalha trabalho vem veio deu recorreu mantém evoluiu parou deixou fumou nenhum nenhuma
  dor febre queixa queixas doença doenças exame exames quadro história pessoais prévio pregressa tratamento medicação internação internamento
  evolução avaliação alterações orientações conduta retorno seguimento acompanhamento esquerdo esquerda direito direita membro membros cabeça saúde
  tabagismo tabagista fumante fumadora etilismo etilista alcoolismo álcool alcoólicos tabágicos maço maços cerveja vinho cachaça copo copos
  hipertensão pressão cardíaca aposentado aposentada reformado reformada comorbidades tontura tonturas socialmente bom boa bem
  fumava cigarros negou negava possui fazia ficou sofre sente conhecido conhecida
  alcoolista etl tbg pinga taça taças garrafa uísque carteira noite manhã mais qualquer outro outra outros outras
  maior melhora piora sangue peito braço perna coração fraqueza tosse vômitos cirurgia remédio enfarte avc drc dpoc hpp
titles: dr dra drs dras sr sra srs sras srta prof profa enf enfa exmo exma sto sta av vs aprox p.ex
abbreviations: >
  mat pat pcte pct pac dte hx dx tto tx cig cigs mç mçs comp cp cps cx amp mg ml cc gr kg lt lts un unid min seg sem hr hrs etc ex fig tab obs ref neg pos
  ant antec fam pess hosp serv dept art esq dir dto dta bilat insuf sd sind dça hist cerc máx mín núm tel apto jan fev mar abr mai jun jul ago set out nov dez
unfinished: >
  a o as os um uma de do da dos das em no na nos nas ao aos à às por pelo pela para com sem e ou nem que mas como há desde até após entre durante
  seu sua é foi era tem refere relata apresenta negou negava nega não nunca ex cerca qualquer
page_labels: página pág folha
drops_subject: true
