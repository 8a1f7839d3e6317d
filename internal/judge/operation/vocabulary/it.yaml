# Italian.
style: {head_first: true}
endings:
  verb: are>a ere>i ere>e ire>i ire>e
  noun: o>i a>e e>i io>i
grammar:
  filler: il, lo, la, i, gli, le, l, un, uno, una, nuovo, nuova, tutti, tutte, questo, questa, permette di, consente di, strumento, esistente
  and: e, ed, o
  to: al, alla, allo, nel, nella, con, dal, dalla, su
  of: di, del, della, dello, dell, dei, degli, delle, da
  stop: se, che
  not: non, mai
verbs:
  read: ottenere, ottieni, ottiene, elencare, mostrare, visualizzare, verificare, controllare, recuperare, restituisce, scaricare, leggere, lista
  search: cercare, trovare, ricercare
  track: tracciare, seguire
  create: creare, avviare, aprire
  add: aggiungere, inserire, inserisci
  place: effettuare, fai, lasciare, presentare, prendere
  send: inviare, mandare
  ask: richiedere, chiedere
  complete: completare, concludere
  change: modificare, cambiare, aggiornare
  reschedule: spostare, riprogrammare, rinviare
  cancel: annullare, cancellare, disdire, disdici
  remove: eliminare, rimuovere, svuotare
  pause: sospendere, riprendere, rinnovare, riattivare
  book: prenotare, noleggiare
  schedule: fissare, programmare
  buy: ordinare, acquistare, comprare
  pay: pagare
  refund: rimborsare
  signup: iscrivere, iscriviti, iscriversi, registrati, registrarsi
  subscribe: abbonati, abbonarsi
  login: accedere
  contact: contattare
  report: segnalare
  rate: recensire, recensisci
  answer: accettare, rifiutare
  redeem: riscattare, applicare, usare
  operate: approvare, importare, esportare
  other: calcolare, validare
facets:
  detail: dettaglio, dati, storico, conferma
  about: informazione
  status: stato
  available: disponibile, libero, libera
  own: mio, mia, miei, mie
  request: richiesta, modulo
  plain: elenco
objects:
  business: azienda, negozio, ristorante, salone
  place: sede, punto vendita
  address: indirizzo
  hours: orario
  opening: orario di apertura, orari apertura, contatti
  product: prodotto, catalogo, articolo
  menu: piatto
  service: servizio, trattamento
  price: prezzo, tariffa, listino
  availability: disponibilità
  slot: fascia oraria
  stock: giacenza
  booking: prenotazione, appuntamento
  visit: visita, sopralluogo, ritiro
  table: tavolo
  seat: posto, ombrellone
  stay: camera, stanza, soggiorno, alloggio
  trip: volo, treno, viaggio, traghetto
  rental: veicolo, bicicletta, noleggio
  class: corso, lezione
  event: evento
  ticket: biglietto
  order: ordine, acquisto
  cart: carrello
  delivery: spedizione, consegna, pacco
  payment: pagamento
  invoice: fattura
  receipt: ricevuta, scontrino
  refund: reso, rimborso
  cancellation: cancellazione, disdetta
  person: cliente, utente, paziente, ospite
  signup: iscrizione, registrazione
  subscription: abbonamento
  contract: contratto
  waitlist: lista d attesa, lista di attesa, lista attesa
  voucher: buono, codice sconto, carta regalo, punti
  quote: preventivo
  offer: offerta
  message: messaggio, domanda
  support: assistenza, supporto
  complaint: reclamo
  issue: problema, guasto
  review: recensione
  policy: politica, politiche
  terms: termini, condizioni, politica di reso, politica di cancellazione
  staff: dipendente
  internal: fornitore, statistica, fatturato
  other: libro, modello, impostazione, categoria, nota, metodo di pagamento
cues:
  date: giorno, arrivo, partenza
  customer: cliente, paziente
  identity: nome, cognome, telefono
  recipient: destinatario
  supply: fornitore
