# Italian.
style: {head_first: true}
endings:
  verb: are>a are>arsi ere>i ere>e ire>i ire>e ire>isce ire>isci
  noun: o>i a>e e>i io>i co>chi go>ghi ca>che
grammar:
  filler: >-
    il, lo, la, i, gli, le, l, un, uno, una, nuovo, nuova, tutti, tutte, questo, questa, permette di, consente di, strumento,
    esistente, nuovi, nuove, tutto, suo, sua, suoi, tuo, tua, nostro, nostra, nostri, nostre, attuale, corrente, specifico,
    specifica, prossimo, prossima, prossimi, gratuito, già, permette, consente, si, può, esistenti
  and: e, ed, o
  to: al, alla, allo, nel, nella, con, dal, dalla, su, all, ai, agli, alle, nell, nei, nello, sul, sulla, sull, dall, presso
  of: di, del, della, dello, dell, dei, degli, delle, da, d, tra, fra, tramite
  stop: se, che, senza, quando, dove, solo, inclusi, come
  not: non, mai
verbs:
  read: >-
    ottenere, ottieni, ottiene, elencare, mostrare, visualizzare, verificare, controllare, recuperare, restituisce, scaricare,
    leggere, lista, vedere, consultare, fornire, ritorna, dammi, elenco, indicare
  search: cercare, trovare, ricercare, filtrare, confrontare, consigliare, suggerire, sfogliare, esplorare, cerca
  explain: spiegare
  track: tracciare, seguire, dov è, rintracciare, monitorare
  create: creare, avviare, aprire, creazione, iniziare, apertura, registrare
  process: generare, elaborare, emettere, eseguire
  add: aggiungere, inserire, inserisci, mettere, aggiunta, inserimento, salvare
  place: effettuare, fai, lasciare, presentare, prendere, fare, fa, scrivere, sporgere, inoltrare, piazzare, porre, poni
  send: inviare, mandare, invio, trasmettere
  ask: richiedere, chiedere, richiesta
  confirm: confermare
  hold: opzionare
  complete: completare, concludere, finalizzare
  change: >-
    modificare, cambiare, aggiornare, aggiornamento, cambio, variare, correggere, prolungare, estendere, modifica, cambia,
    aggiorna
  reschedule: spostare, riprogrammare, rinviare, rimandare, posticipare, anticipare, ripianificare, spostamento, sposta, riprogramma
  cancel: >-
    annullare, cancellare, disdire, disdici, disdice, annullamento, cancellazione, disdetta, recedere, revocare, annulla,
    cancella
  end: terminare, interrompere
  manage: gestire, gestione
  remove: eliminare, rimuovere, svuotare, togliere, togli, rimozione, eliminazione
  pause: >-
    sospendere, riprendere, rinnovare, riattivare, congelare, mettere in pausa, metti in pausa, mette in pausa, sospensione,
    rinnovo, saltare, sospendi, rinnova
  book: prenotare, noleggiare, riservare, affittare, prenota
  schedule: fissare, programmare, pianificare, concordare
  buy: ordinare, acquistare, comprare, riordinare, preordinare, invia ordine, inviare ordine, invia l ordine
  pay: pagare, saldare, paga, salda
  refund: >-
    rimborsare, restituisci prodotto, restituisci articolo, restituisci ordine, restituire prodotto, restituire un prodotto,
    restituire un articolo, rendi, rimborsa
  signup: >-
    iscrivere, iscriviti, iscriversi, registrati, registrarsi, registra utente, registra un utente, registra account,
    diventa socio, tesserare
  join: aderire, unisciti, entrare
  subscribe: abbonati, abbonarsi, sottoscrivere
  unsubscribe: disiscrivere, disiscriviti
  login: accedere, autenticare, accesso
  contact: contattare, contattaci, scrivici, parlare, fai una domanda, fai domanda
  report: segnalare, reclamare, denunciare
  negotiate: negoziare, contrattare, trattare
  answer: accettare, rifiutare
  rate: recensire, recensisci, valutare, votare
  redeem: riscattare, applicare, usare, utilizzare
  operate: >-
    approvare, importare, esportare, pubblicare, archiviare, assegnare, sincronizzare, segnare, contrassegnare, bloccare,
    rifornire, evadere, spedire, caricare, moderare, fatturare, approva, evadi, spedisci
  other: >-
    calcolare, validare, analizzare, riassumere, tradurre, convertire, testare, simulare, contare, copiare, duplicare,
    reimpostare, configurare, notificare, invitare, disattivare, installare, ottimizzare, chiudere, estrarre, valida, calcola
facets:
  detail: dettaglio, dati, storico, conferma, riepilogo, numero, profilo, scheda, cronologia
  about: informazione, opzione, descrizione, tipo, tipologia
  status: stato, avanzamento, situazione
  stage: attivo, confermata, in corso
  available: disponibile, libero, libera, prenotabile
  own: mio, mia, miei, mie, proprio, propria
  request: richiesta, modulo
  plain: elenco, lista
objects:
  business: >-
    azienda, negozio, ristorante, salone, attività, struttura, locale, pizzeria, trattoria, palestra, farmacia, officina,
    ambulatorio, chi siamo
  place: sede, punto vendita, filiale, dove siamo, come arrivare, come raggiungerci, posizione
  address: indirizzo
  hours: orario
  opening: orario di apertura, orari apertura, contatti, orari d apertura, recapiti, orario apertura
  contact: contatto
  callback: richiamata, ricontatto
  queue: coda, fila
  product: prodotto, catalogo, articolo, merce, ricambio, vino, fiore, assortimento
  menu: piatto, pietanza, bevanda, pizze, dolce, cibo, carta dei vini, asporto
  service: servizio, trattamento, prestazione, taglio, massaggio, riparazione, pulizia, manutenzione, tagliando
  plan: piano, pacchetto
  price: prezzo, tariffa, listino, costo, tariffario
  availability: disponibilità
  slot: fascia oraria, fasce orarie, fascia, turno
  stock: giacenza, scorte
  date: giorno, ora
  booking: prenotazione, appuntamento
  meeting: incontro, chiamata, riunione, colloquio
  extra: bagaglio, colazione, supplemento
  visit: visita, sopralluogo, ritiro, consulenza, lezione di prova, intervento, degustazione, installazione, esame, seduta, revisione
  table: tavolo
  seat: posto, ombrellone, campo da tennis, campo da padel, lettino, piazzola
  stay: camera, stanza, soggiorno, alloggio, albergo, appartamento, pernottamento, sala
  trip: volo, treno, viaggio, traghetto, autobus, pullman, escursione, crociera, tratta
  ride: corsa, navetta
  rental: veicolo, bicicletta, noleggio, auto, bici, barca, furgone
  class: corso, lezione
  event: evento, spettacolo, concerto
  ticket: biglietto
  order: ordine, acquisto, ordinazione
  cart: carrello
  checkout: cassa
  delivery: spedizione, consegna, pacco
  tracking: tracciamento
  payment: pagamento, acconto, caparra
  invoice: fattura
  bill: conto, bolletta
  receipt: ricevuta, scontrino
  refund: reso, rimborso, restituzione, recesso
  cancellation: cancellazione, disdetta, annullamento
  person: cliente, utente, paziente, ospite, socio, iscritto, studente, passeggero, partecipante, persona
  signup: iscrizione, registrazione, tesseramento, adesione
  subscription: abbonamento, tessera, programma fedeltà
  contract: contratto
  waitlist: lista d attesa, lista di attesa, lista attesa
  voucher: buono, codice sconto, carta regalo, punti, sconto, codice promozionale, promozione, premio
  quote: preventivo, quotazione, controfferta, stima
  offer: offerta
  message: messaggio, domanda
  enquiry: richiesta di informazioni, richiesta informazioni, richiesta di contatto, modulo di contatto, modulo contatto
  support: assistenza, supporto, servizio clienti, operatore, aiuto, segnalazione
  complaint: reclamo, lamentela
  issue: problema, guasto, danno, difetto, disservizio
  review: recensione, valutazione, opinione, giudizio
  policy: politica, politiche
  terms: >-
    termini, condizioni, politica di reso, politica di cancellazione, regolamento, garanzia, diritto di recesso,
    politica di rimborso, politica reso, politica resi, politica cancellazione, regole
  staff: dipendente, medico, personale, collaboratore, tecnico, parrucchiere, istruttore, autista, cameriere, fattorino, insegnante
  internal: >-
    fornitore, statistica, fatturato, magazzino, inventario, incasso, busta paga, campagna, prima nota, ordine fornitore,
    ordine di acquisto, fattura passiva, chiusura cassa, vendite, ddt
  other: >-
    libro, modello, impostazione, categoria, nota, metodo di pagamento, documento, cartella, progetto, commento, immagine, foto,
    ricetta, meteo, promemoria, ruolo, permesso, chiave, informativa privacy, lista dei desideri, preferiti, motivo, legge,
    sentenza, offerta di lavoro, codice fiscale, partita iva, ordine del giorno, rapporto
cues:
  date: giorno, arrivo, partenza
  id: numero, codice
  sorting: alfabetico, crescente, decrescente
  selling: vendita, negozio, offerti
  insurance: assicurazione, polizza
  customer: cliente, paziente, ospite
  identity: nome, cognome, telefono
  cancellation: annullare, annullato, annullata
  fulfilment: spedito, consegnato, evaso
  stocked: disponibilità, giacenza
  paying: numero carta, carta di credito, dati di pagamento, token pagamento
  handoff: link di pagamento, link di prenotazione, link per pagare, link per completare
  recipient: destinatario
  outbound: al cliente, ai clienti, a un cliente, al paziente
  adminonly: solo amministratori, solo admin, uso interno, riservato al personale
  supply: fornitore
  trading: borsa, criptovaluta
  calendar: calendario
  media: meteo, istat, normativa, sentenza
