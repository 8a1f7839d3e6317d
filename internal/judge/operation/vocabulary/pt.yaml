# Portuguese.
style: {head_first: true}
endings:
  verb: ar>a ar>e er>e ir>e
  noun: s es ao>oes el>eis m>ns
grammar:
  filler: o, os, um, uma, novo, nova, todos, todas, este, esta, seu, sua, permite, ferramenta, existente, determinado, se
  and: e, ou
  to: ao, para, em, no, na, com
  of: de, do, da, dos, das, por, pelo, pela, sobre
  stop: que, incluindo, caso
  not: não, nunca
verbs:
  read: obter, obtém, listar, ver, mostrar, exibir, consultar, verificar, retorna, baixar, ler
  search: buscar, pesquisar, procurar, encontrar
  track: rastrear, acompanhar
  create: criar, cadastrar, iniciar, abrir
  process: processar, gerar, emitir
  add: adicionar, incluir
  place: fazer, faz, realizar, efetuar, deixar
  send: enviar, mandar
  ask: solicitar, pedir
  complete: finalizar, concluir
  change: alterar, modificar, atualizar, editar, mudar
  reschedule: remarcar, reagendar, adiar
  cancel: cancelar, desmarcar
  remove: remover, excluir, apagar, deletar, limpar
  pause: pausar, retomar, renovar, suspender, trancar
  book: reservar, alugar
  schedule: agendar, marcar
  buy: comprar, encomendar
  pay: pagar
  refund: reembolsar, estornar
  return: devolver
  exchange: trocar
  signup: inscrever, matricular, cadastrar se
  join: entrar, aderir
  subscribe: assinar, subscrever
  contact: contatar, contactar
  report: reportar, relatar
  rate: avaliar
  answer: aceitar, recusar
  redeem: resgatar, aplicar, usar
  operate: aprovar, importar, exportar, atribuir
  other: calcular, validar
facets:
  detail: detalhe, dados, histórico, confirmação, resumo
  about: informação
  status: estado, situação
  available: disponível, livre, vago
  own: meu, minha
  request: solicitação, formulário
objects:
  business: empresa, loja, restaurante, barbearia, salão, clínica, estabelecimento
  place: unidade, localização, filial
  address: endereço, morada
  hours: horário
  opening: horário de funcionamento, horário funcionamento, horário de atendimento
  contact: contato
  product: produto, catálogo
  menu: cardápio, ementa, prato
  service: serviço, tratamento
  plan: plano
  price: preço, tarifa
  availability: disponibilidade, vaga
  date: dia, hora
  stock: estoque
  booking: reserva, agendamento, marcação, consulta
  visit: visita, coleta
  table: mesa
  seat: assento, quadra
  stay: quarto, hospedagem, alojamento
  trip: voo, viagem, ônibus
  ride: corrida
  rental: carro, veículo, bicicleta
  class: aula, curso
  event: evento
  ticket: ingresso, bilhete, passagem
  order: pedido, encomenda, compra
  cart: carrinho, sacola
  delivery: entrega, envio
  tracking: rastreio, rastreamento
  payment: pagamento
  invoice: fatura, nota fiscal
  receipt: recibo, comprovante
  refund: devolução, reembolso, estorno
  cancellation: cancelamento
  person: cliente, usuário, utilizador, paciente, aluno
  account: conta
  signup: inscrição, matrícula
  subscription: assinatura, subscrição
  contract: contrato
  waitlist: lista de espera, lista espera, fila de espera
  voucher: cupom, cupão, vale presente, cartão presente, pontos
  quote: orçamento, cotação
  offer: oferta, proposta
  message: mensagem, pergunta
  support: suporte, chamado
  complaint: reclamação
  issue: problema
  review: avaliação
  policy: política
  terms: termos, política de troca, política de devolução, política de cancelamento
  staff: funcionário, profissional, profissionais
  internal: fornecedor, estatística, ordem de serviço, vendas
  other: livro, arquivo, modelo, senha, configuração, categoria, relatório, tarefa, forma de pagamento
cues:
  date: dia, chegada, partida
  customer: cliente, paciente
  identity: nome, telefone, cpf
  cancellation: cancelar, cancelado
  recipient: destinatário
  trading: bovespa, criptomoeda, corretora, dólar, câmbio
  technical: servidor, banco de dados, repositório
  supply: fornecedor
