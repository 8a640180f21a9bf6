- means: work
  terms: [trabalh*, emprego, empregos, empregador, profissão, profissões, profissional, profissionalmente, ocupação, ocupacional, laboral, laborais,
    laborativa*, ofício, carreira, cargo, "(atua|atuava|atuou|actua) (como|na área|em)", "(exerce|exercia|exerceu) (a|) (função|funções|atividade|actividade)",
    função de, funcionári*, "(dono|dona|proprietário|proprietária) de", empresa, fábrica, firma, patrão, expediente, turnos, plantões, lavoura, roça, garimpo,
    construção civil, militar, exército, marinha, tropa, ex combatente, veterano, voluntári*, hobby, hobbies, passatempo*, lazer, tempos livres, pratica,
    praticava, praticante, joga, jogava, treina, atleta, desportista, esportista, "toca (piano|violão|guitarra|violino|bateria)", futebol, natação, ciclismo,
    musculação, academia, ginásio, jardinagem, pesca, caça, estagiári*]
- {means: employment=employed, terms: [empregado, carteira assinada, CLT, assalariad*, "(no|na) (ativo|activo|ativa)",
    "profissionalmente (ativo|ativa|activo|activa)", "trabalha (a|em) tempo (inteiro|integral|parcial)", por conta de outrem, concursado, concursada]}
- {means: employment=self_employed, terms: [conta própria, freelanc*, "(trabalhador|trabalhadora|profissional) (independente|autônomo|autônoma|liberal)",
    recibos verdes, MEI, microempreendedor*, negócio próprio, "(faz|vive de) (bicos|biscates)"]}
# In Portugal "autónomo" mostly describes a patient who needs no help.
- {means: employment=self_employed, terms: [autônomo, autônoma], unless: [avd, avds, atividades, actividades, marcha, sistema, previamente, cognitivamente,
    parcialmente]}
- means: employment=unemployed
  terms: [desempreg*, "sem (emprego|trabalho|ocupação|atividade laboral|atividade profissional)", não trabalha, não está trabalhando, não está a trabalhar,
    demitido, demitida, despedido, despedida, "perdeu o (emprego|trabalho)", "(à procura de|procurando) (emprego|trabalho)"]
- {means: employment=retired, terms: [aposentad*, aposentou, reformado, reformada, reformou se, "(na|pré|pensão de) reforma", pensionista, jubilado, jubilada,
    da reserva]}
- means: employment=student
  terms: [estudante, estudantes, aluno, aluna, universitário, universitária, estuda, cursa, cursando, "(acadêmico|acadêmica) de", mestrand*, doutorand*,
    graduand*, vestibuland*, "frequenta (a|o) (escola|faculdade|universidade|ensino|curso|liceu)", "frequenta o _ _ ano"]
- means: employment=sick_leave
  terms: ["(baixa|licença) (médica|por doença|saúde|prolongada)", "(está|encontra se|estava) de baixa", "de baixa (há|desde)",
    "(afastado|afastada|afastamento) (do trabalho|pelo inss|laboral)", "(afastado|afastada) das (atividades|funções)", auxílio doença,
    "(encostado|encostada) (pelo|no) inss", incapacidade temporária, atestado médico]
- means: employment=disabled
  terms: ["(aposentado|aposentada|aposentadoria|reformado|reformada|reforma|pensão) (por|de) (invalidez|incapacidade)", incapacidade permanente, inválido,
    inválida, BPC, LOAS, "(incapacitado|incapacitada|incapaz) para o trabalho"]
- {means: employment=homemaker, terms: [do lar, "(dona|dono) de casa", "prendas (domésticas|do lar)", "cuida da casa"]}
- {means: employment=carer, terms: ["(cuidador|cuidadora) (informal|principal|familiar)"]}
- {means: employment=homeless, terms: [sem abrigo, sem teto, situação de rua, "(morador|moradora) de rua", "(vive|mora) na rua", sem residência fixa]}
- means: employment=institutionalized
  terms: [presidiári*, detento, detenta, recluso, reclusa, encarcerado em, "(privado|privada) de liberdade", estabelecimento prisional, institucionalizado,
    institucionalizada]
- {means: ignore, terms: ["trabalho (de parto|respiratório|ventilatório)", "(este|deste|neste|presente) trabalho", "(na|da) prática", prática clínica,
    hospital universitário]}
