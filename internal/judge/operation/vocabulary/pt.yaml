# Portuguese.
style: {head_first: true}
endings:
  verb: ar>a ar>e er>e ir>e
  noun: s es ao>oes el>eis al>ais m>ns
grammar:
  filler: >-
    o, os, um, uma, novo, nova, todos, todas, este, esta, seu, sua, permite, ferramenta, existente, determinado, se, novos,
    novas, todo, toda, seus, suas, nosso, nossa, nossos, nossas, atual, atuais, específico, específica, determinada, próximo,
    próxima, próximos, próximas, grátis, gratuito, já, pode, segunda via, esse, essa, segunda
  and: e, ou
  to: ao, para, em, no, na, com, à loja, aos, nos, nas, num, numa, pra, até
  of: de, do, da, dos, das, por, pelo, pela, sobre, entre, pelos, pelas, através
  stop: que, incluindo, caso, sem, quando, onde, apenas, somente, como, inclui
  not: não, nunca
verbs:
  read: >-
    obter, obtém, listar, ver, mostrar, exibir, consultar, verificar, retorna, baixar, ler, obtenha, trazer, traz, recuperar,
    checar, conferir, confere, visualizar, retornar, fornecer, apresentar, descarregar, pegar, listagem, detalhar
  search: buscar, pesquisar, procurar, encontrar, busque, filtrar, comparar, recomendar, sugerir, localizar, explorar
  explain: explicar, informar, responder
  track: rastrear, acompanhar, seguir, segue, onde está
  create: criar, cadastrar, iniciar, abrir, criação, registrar, registar, começar
  process: processar, gerar, emitir, executar
  add: adicionar, incluir, colocar, inserir, insere, acrescentar, inclui, salvar, guardar, juntar
  place: fazer, faz, realizar, efetuar, deixar, faça, efectuar, submeter, escrever
  send: enviar, mandar, reenviar
  ask: solicitar, pedir, pede, requisitar, requerer
  confirm: confirmar, confirma
  complete: finalizar, concluir, conclui, terminar
  change: >-
    alterar, modificar, atualizar, editar, mudar, alteração, atualização, actualizar, ajustar, corrigir, prolongar, estender,
    altera
  reschedule: remarcar, reagendar, adiar, remarcação, reagendamento, mover, antecipar, reprogramar, transferir, remarca, reagenda
  cancel: cancelar, desmarcar, anular, cancelamento, anulação, desmarcação, rescindir, desistir, cancela, desmarca
  end: encerrar
  manage: gerenciar, gerir
  remove: remover, excluir, apagar, deletar, limpar, eliminar, exclui, exclusão, remoção, esvaziar, retirar
  pause: pausar, retomar, renovar, suspender, trancar, congelar, reativar, destrancar, renovação, trancamento, pular
  book: reservar, alugar
  schedule: agendar, marcar
  buy: >-
    comprar, encomendar, adquirir, fechar pedido, fechar o pedido, fecha o pedido, fechar compra, fechar carrinho,
    finalizar compra, finalizar a compra, finaliza a compra
  pay: pagar, quitar, liquidar, paga
  refund: reembolsar, estornar
  return: devolver
  exchange: trocar
  signup: >-
    inscrever, matricular, cadastrar se, registar se, registrar se, cadastre se, inscrever se, registrar usuário,
    registar utilizador, associar se, tornar se sócio
  join: entrar, aderir
  subscribe: assinar, subscrever, contratar
  unsubscribe: descadastrar, desinscrever
  login: autenticar, logar, iniciar sessão, terminar sessão
  contact: contatar, contactar, falar, entrar em contato, entrar em contacto, entra em contato, fale conosco, tirar dúvida
  report: reportar, relatar, reclamar, comunicar, denunciar
  negotiate: negociar, cotar, orçar, pechinchar
  answer: aceitar, recusar
  rate: avaliar
  redeem: resgatar, aplicar, usar, utilizar, resgate
  operate: >-
    aprovar, importar, exportar, atribuir, publicar, arquivar, sincronizar, bloquear, repor, despachar, expedir, moderar,
    conciliar, faturar, lançar, dar baixa, marcar como
  other: >-
    calcular, validar, analisar, resumir, traduzir, converter, testar, simular, ordenar, contar, copiar, duplicar, redefinir,
    configurar, notificar, lembrar, convidar, ativar, desativar, instalar, otimizar, extrair, fechar
facets:
  detail: detalhe, dados, histórico, confirmação, resumo, número, perfil, ficha, cópia
  about: informação, opção, descrição, tipo
  status: estado, situação, andamento, progresso
  stage: ativo, ativa, pendente, confirmado
  available: disponível, livre, vago
  own: meu, minha, próprio, própria
  request: solicitação, formulário
  plain: lista
objects:
  business: >-
    empresa, loja, restaurante, barbearia, salão, clínica, estabelecimento, negócio, academia, ginásio, farmácia, consultório,
    padaria, pizzaria, lanchonete, oficina, pousada, quem somos
  place: unidade, localização, filial, sede, como chegar, área de entrega, área de atendimento
  address: endereço, morada
  hours: horário
  opening: >-
    horário de funcionamento, horário funcionamento, horário de atendimento, horário de abertura, horário atendimento, contactos,
    dados de contato, informações de contato
  contact: contato, contacto
  queue: fila
  product: produto, catálogo, artigo, mercadoria, peça, vinho, flor, medicamento, remédio
  menu: cardápio, ementa, prato, comida, bebida, lanche, sabor, sobremesa, refeição, marmita
  service: serviço, tratamento, procedimento, corte de cabelo, massagem, reparo, reparação, conserto, limpeza, manutenção, especialidade
  plan: plano, pacote
  price: preço, tarifa, valores, preçário, custo, taxa
  availability: disponibilidade, vaga
  slot: encaixe, sessões, faixa de horário
  stock: estoque
  date: dia, hora
  booking: reserva, agendamento, marcação, consulta, horário marcado
  meeting: reunião, ligação, chamada
  extra: bagagem, mala, café da manhã
  visit: visita, coleta, aula experimental, vistoria, instalação, recolha, retirada, exame, vacina, degustação, revisão, inspeção
  table: mesa
  seat: assento, quadra, lugar, poltrona
  stay: quarto, hospedagem, alojamento, estadia, acomodação, diária, apartamento, chalé, hotéis, sala
  trip: voo, viagem, ônibus, comboio, trem, autocarro, passeio, excursão
  ride: corrida, traslado
  rental: carro, veículo, bicicleta, viatura, moto, barco
  class: aula, curso, turma, treino
  event: evento, espetáculo, filme
  ticket: ingresso, bilhete, passagem
  order: pedido, encomenda, compra
  cart: carrinho, sacola, cesto, cesta, carrinho de compras
  delivery: entrega, envio, remessa
  tracking: rastreio, rastreamento
  payment: pagamento, sinal
  invoice: fatura, nota fiscal, factura, nfe, nfse, nf, danfe
  bill: boleto, mensalidade
  receipt: recibo, comprovante, comprovativo, cupom fiscal, talão
  refund: devolução, reembolso, estorno, troca, ressarcimento
  cancellation: cancelamento, anulação, desmarcação, desistência
  person: cliente, usuário, utilizador, paciente, aluno, utente, hóspede, membro, sócio, passageiro, participante, pessoa
  account: conta
  signup: inscrição, matrícula, cadastro, registo, registro, adesão
  subscription: assinatura, subscrição, programa de fidelidade, clube
  contract: contrato
  newsletter: boletim informativo
  waitlist: lista de espera, lista espera, fila de espera
  voucher: >-
    cupom, cupão, vale presente, cartão presente, pontos, desconto, código promocional, código de desconto, cartão oferta, vale,
    promoção, recompensa, milhas, cashback
  quote: orçamento, cotação, contraproposta
  offer: oferta, proposta
  message: mensagem, pergunta, dúvida, recado
  enquiry: formulário de contato, pedido de contacto, pedido de informação
  support: suporte, chamado, atendente, humano, atendimento humano, apoio ao cliente, sac, ajuda, assistência, ouvidoria
  complaint: reclamação, queixa
  issue: problema, avaria, defeito, ocorrência, falha, dano
  review: avaliação, opinião, depoimento, resenha
  policy: política
  terms: >-
    termos, política de troca, política de devolução, política de cancelamento, condições, regulamento, garantia, regras,
    política de reembolso, política de entrega, política de trocas, política troca, política cancelamento
  staff: >-
    funcionário, profissional, profissionais, médico, barbeiro, colaborador, técnico, entregador, motorista, professor,
    instrutor, garçom, vendedor, estafeta
  internal: >-
    fornecedor, estatística, ordem de serviço, vendas, faturamento, faturação, folha de pagamento, comissão, despesa, campanha,
    inadimplente, fluxo de caixa, fechamento de caixa, lançamento, contas a pagar, contas a receber, pedido de compra,
    ordem de compra, armazém, cobrança
  other: >-
    livro, arquivo, modelo, senha, configuração, categoria, relatório, tarefa, forma de pagamento, ficheiro, documento, pasta,
    projeto, comentário, imagem, foto, receita, clima, notificação, lembrete, permissão, chave, método de pagamento,
    meio de pagamento, política de privacidade, lista de desejos, favorito, conta bancária, saldo, motivo, lei, vaga de emprego,
    banco de dados, consulta sql, assinatura digital, assinatura eletrônica, cep, cnpj, processo, prontuário
cues:
  date: dia, chegada, partida
  id: número, código, protocolo, localizador
  selling: venda, loja, oferecido
  insurance: seguro, apólice
  customer: cliente, paciente
  identity: nome, telefone, cpf, apelido, sobrenome, celular, telemóvel, nif
  cancellation: cancelar, cancelado
  fulfilment: enviado, entregue, preparo
  stocked: disponibilidade, em estoque
  paying: número do cartão, número cartão, dados de pagamento, token de pagamento, token cartão, cartão de crédito
  handoff: link de pagamento, link de agendamento, link para pagar, link para finalizar, link de reserva
  recipient: destinatário
  outbound: ao cliente, para o cliente, para um cliente, aos clientes, ao paciente
  adminonly: apenas administradores, somente administradores, apenas admin, somente admin, uso interno
  supply: fornecedor
  trading: bovespa, criptomoeda, corretora, dólar, câmbio
  technical: servidor, banco de dados, repositório
  calendar: calendário
  media: clima, ibge, legislação, jurisprudência, deputado
