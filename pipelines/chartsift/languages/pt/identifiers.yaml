regions: PT, BR
months: [janeiro jan, fevereiro fev, março mar, abril abr, maio mai, junho jun, julho jul, agosto ago, setembro set, outubro out, novembro nov, dezembro dez]
titles: dr, dra, dr.ª, drª, sr, sra, sr.ª, srª, dona, doutor, doutora, prof, profa, enf, enfª, enfa
name_labels: nome, nome da mãe, paciente, utente, doente, médico, médica, assinado por, validado por, acompanhante, responsável, apelido, sobrenome
name_particles: de, da, do, das, dos, e, van, von, der, den
id_labels: >
  cpf, rg, cns, cartão sus, sus, prontuário, registro, matrícula, crm, coren, nif, niss, sns, utente, processo,
  episódio, cartão de cidadão, cc, cédula, om, apólice, beneficiário, carteirinha, passaporte, placa, série,
  atendimento, guia, cnh, aih, pis, nis, rne, pront, ficha, protocolo n, benefício, sinistro, cro, crf, crefito, adse,
  inscrição, requisição, iban
contact_labels: >
  tel, telef, telefone, tlm, telemóvel, celular, cel, fone, fax, ramal, whatsapp, contacto, contato, zap, whats, recado
postcode_labels: cep, código postal, cp
address_labels: morada, endereço, residência, bairro, cidade, município, localidade, naturalidade
streets: >
  rua, avenida, av, travessa, praça, largo, alameda, estrada, rodovia, praceta, beco, quadra, sítio, chácara, fazenda,
  povoado, assentamento, loteamento, calçada, urbanização, viela, tv
organizations: >
  hospital, clínica, centro hospitalar, centro de saúde, usf, ubs, upa, uls, instituto, universidade, santa casa, lar,
  fundação, maternidade, esf, ucsp, caps, unidade local de saúde, escola estadual, escola municipal, colégio
years_old: anos, a.
age_labels: idade, morreu aos, faleceu aos, falecido aos, falecida aos, viveu até os, viveu até aos
date_links: de, do
eponyms: >
  parkinson, alzheimer, crohn, hodgkin, chagas, graves, addison, cushing, wilson, barrett, raynaud, murphy, blumberg,
  romberg, babinski, glasgow, gleason, barthel, rankin, willis, sylvius, down, killip, braden, morse, house, brackmann,
  moore, virchow, robin, evans, hamilton, beck, karnofsky, lasègue, hartmann, colles, hashimoto, bell, whipple
eponym_heads: >
  doença, síndrome, sinal, teste, prova, escala, índice, critérios, sonda, cateter, manobra, técnica, linfoma, polígono,
  vale, tipo, protocolo, prótese, espaços, paralisia, fratura, tireoidite, fenômeno
numerals: >
  zero=0, um=1, uma=1, dois=2, duas=2, três=3, quatro=4, cinco=5, seis=6, meia=6, sete=7, oito=8, nove=9, dez=10,
  onze=11, doze=12, treze=13, catorze=14, quatorze=14, quinze=15, dezesseis=16, dezasseis=16, dezessete=17,
  dezassete=17, dezoito=18, dezenove=19, dezanove=19, vinte=20, trinta=30, quarenta=40, cinquenta=50, sessenta=60,
  setenta=70, oitenta=80, noventa=90, cem=100, cento=100, duzentos=200, trezentos=300, quatrocentos=400, quinhentos=500,
  seiscentos=600, setecentos=700, oitocentos=800, novecentos=900, e
birth_labels: nascido, nascida, nasceu, nascimento, nasc., dn, n.
weekdays: >
  segunda-feira, terça-feira, quarta-feira, quinta-feira, sexta-feira, sábado, domingo, segunda, terça, quarta, quinta,
  sexta
month_parts: início de, começo de, meados de, fim de, final de, finais de
date_prepositions: em, dia, data, desde, até
place_suffixes: fundos
dwellings: ap, apto, apartamento, bloco, bl, casa, lote, lt, quadra, qd, andar, sala, torre, altura do
company_suffixes: lda, ltda, s.a., s/a, eireli, unipessoal, saúde
employers: >
  petrobras, vale, correios, ctt, embraer, itaú, bradesco, banco do brasil, ambev, jbs, sadia, brf, gerdau, usiminas,
  csn, volkswagen, fiat, ford, gm, uber, bolt, ifood, rappi, glovo, amazon, mercado livre, carrefour, assaí, atacadão,
  casas bahia, pão de açúcar, sabesp, cemig, odebrecht, latam, tap, carris, edp, galp, sonae, continente, pingo doce,
  lidl, auchan, autoeuropa, lisnave, mcdonald's, coca-cola
job_words: de, da, do, e, em, chefe, auxiliar, ajudante, encarregado, encarregada, noturno, noturna, geral, gerais
kept: >
  foley, holter, doppler, apgar, valsalva, serviço, unidade, homem, mulher, paciente, utente, doente, masculino,
  feminino, urgência, rua, avenida, portugal, brasil, angola, moçambique, cabo verde, frança, suíça, espanha,
  minas gerais, bahia, paraná, ceará, pernambuco, goiás, sexo, idade, data, número, registro, registo, prontuário,
  processo, relatório, resumo, diagnóstico, diagnósticos, assinatura, assinado, nome, sobrenome, endereço, morada,
  telefone, admissão, internação, internamento, antecedentes, alergias, tratamento, evolução, exame, exames, anamnese,
  motivo, consulta, medicação, resultados, conclusão, observações, recomendações, episódio, queixa, conduta, hipótese,
  prescrição, prognóstico, procedimento, achados, identificação, segunda-feira, terça-feira, quarta-feira, quinta-feira,
  sexta-feira, sábado, esposa, esposo, marido, cônjuge, irmão, avó, sogra, sogro, madrasta, padrasto, genitora, genitor,
  enteado, enteada, cardiologia, neurologia, oncologia, radiologia, dermatologia, urologia, nefrologia,
  gastroenterologia, endocrinologia, hematologia, reumatologia, pneumologia, psiquiatria, pediatria, obstetrícia,
  ginecologia, oftalmologia, otorrinolaringologia, ortopedia, traumatologia, neurocirurgia, cirurgia, anestesiologia,
  geriatria, fisioterapia, microbiologia, neonatologia, infectologia, imagiologia, enfermagem, enfermaria, ambulatório,
  triagem, médico, enfermeira, enfermeiro, residente, interno, plantonista, cirurgião, fisioterapeuta, anestesista,
  cardiologista, radiologista, pediatra, nutricionista, especialista, assistente, dpoc, hta, icc, drc, irc, avc, tvp,
  tep, itu, iam, ecg, eeg, rnm, tac, pcr, vhs, inr, tsh, feve, imc, hiv, vih, uti, uci, cti, cpf, crm, aines, rcp,
  hba1c, ldl, hdl, hda, dm2, olá, oi, obrigado, obrigada, atenciosamente, prezado, prezada, usuário, usuária, pct, pcte,
  encaminho, solicito
ordinary_words: >
  dor, dores, cabeça, pescoço, costas, peito, barriga, mão, mãos, pé, pés, perna, pernas, braço, braços, joelho,
  quadril, anca, ombro, cotovelo, punho, tornozelo, dedo, dedos, coxa, calcanhar, virilha, costela, coluna, coração,
  pulmão, fígado, rim, bexiga, pele, osso, olho, olhos, ouvido, nariz, garganta, boca, dente, língua, rosto, cérebro,
  nervo, veia, sangue, urina, fezes, febre, tosse, coceira, ferida, úlcera, queimadura, pancada, queda, tontura,
  tonturas, desmaio, vômitos, vómitos, enjoo, náuseas, diarreia, suor, cansaço, fraqueza, formigamento, cãibra, caroço,
  inchado, inchada, inchaço, sangramento, catarro, sono, humor, apetite, peso, calmo, calma, agitado, agitada, alta,
  baixa, curativo, penso, pontos, sonda, fralda, tala, gesso, gessada, muletas, andador, polígono, câmara, avisado,
  avisada, ligou, mudou, assegura, refere, receita, apólice, almoço, jantar, lanche, ceia, sopa, arroz, feijão, frango,
  carne, peixe, cozido, assado, estufado, manhã, tarde, noite, hoje, ontem, amanhã, moto, carro, caminhão, ambulância,
  placa, atropelamento, creche, bairro, zona, abraço, abraços, obrigado, obrigada, prezado, prezada, marevan, varfarina,
  varfine, apixabana, rivaroxabana, heparina, clexane, clopidogrel, enalapril, captopril, losartana, valsartana,
  anlodipino, atenolol, carvedilol, amiodarona, digoxina, furosemida, hidroclorotiazida, atorvastatina, sinvastatina,
  metformina, glifage, insulina, vareniclina, bupropiona, dissulfiram, dipirona, omeprazol, raynaud, dupuytren, sjögren,
  takotsubo, mallampati, eliquis, xarelto, pradaxa, plavix, chantix, champix, ozempic
areas: >
  afeganistão, áfrica do sul, albânia, alemanha, angola, arábia saudita, argélia, argentina, austrália, áustria,
  azerbaijão, bangladesh, bélgica, bielorrússia, bolívia, bósnia, brasil, bulgária, cabo verde, camarões, camboja,
  canadá, cazaquistão, chile, china, chipre, colômbia, coreia do norte, coreia do sul, costa do marfim, croácia,
  dinamarca, egito, el salvador, emirados árabes unidos, equador, eritreia, escócia, eslováquia, eslovênia, espanha,
  estados unidos, estônia, etiópia, filipinas, finlândia, gabão, gâmbia, gana, grécia, guatemala, guiana, guiné,
  guiné-bissau, guiné equatorial, haiti, honduras, hungria, iêmen, índia, indonésia, inglaterra, iraque, irlanda,
  islândia, itália, japão, letônia, líbano, libéria, lituânia, madagascar, malásia, marrocos, mauritânia, méxico,
  moçambique, moldávia, mongólia, namíbia, nepal, nicarágua, nigéria, noruega, nova zelândia, países baixos,
  paquistão, paraguai, peru, polônia, portugal, quênia, reino unido, república checa, república dominicana, romênia,
  ruanda, rússia, são tomé e príncipe, senegal, serra leoa, sérvia, síria, somália, sudão, suécia, suíça, suriname,
  tailândia, tanzânia, timor-leste, tunísia, turquia, ucrânia, uganda, uruguai, venezuela, vietnã, vietname, zâmbia,
  acre, alagoas, amazonas, bahia, ceará, maranhão, mato grosso do sul, minas gerais, pará, paraíba, pernambuco, piauí,
  rio grande do norte, rio grande do sul, rondônia, roraima, santa catarina, sergipe, açores, algarve, alentejo
note_types: >
  evolucao, parecer, laudo, relatorio, relato, sumario, resumo, boletim, ficha, prontuario, diario, descricao, atestado,
  declaracao, receituario, prescricao, encaminhamento, admissao, internacao, internamento, transferencia, triagem,
  acolhimento, atendimento, avaliacao, anamnese, retorno, intercorrencia, obito, plantao, pronto socorro,
  pronto-socorro, ambulatori*, enfermagem, servico, cirurgi*, exame, curativo, pre-natal, puericultura, nutricao,
  fonoaudiolog*, ortoped*, pneumolog*, reabilitacao, contato, anotacao, termo, balanco hidrico, hemodialise, *ização,
  *tação, *ações, *cção, *hamento, *dimento, *tamento, *ativo, *atório, *atória, *ografia, passagem, visita domiciliar,
  domiciliar, domiciliaria, social, anestesica, cirurgico, eletiva, urgencia, emergencia, consulta, enfermaria, plano,
  cuidados, saude, geral, exames, pedido, guia, receita, ultrassom, ultrassonografia, imagem, cateterismo, reuniao,
  multidisciplinar, multiprofissional, adenda, vacina, pre-operatorio, pos-operatorio, dor, banco de sangue, sangue,
  hospitalar, pre, pos, bloco, centro cirurgico, puncao, lombar, sinais vitais, teste, feridas, sono, memoria,
  obesidade, joelho, quadril, coluna, transfus*, transplante, eletivo, adulto, infantil, familia, gestante, ocorrência,
  assistência, conferência, sala de, de risco, classificação
