# Dutch.
style: {verb_last: true, compounds: true}
endings:
  verb: en> en>t eren>eer eren>eert
  noun: en s e n
grammar:
  filler: de, het, een, nieuw, nieuwe, alle, bestaande, huidige, onze, deze, dit, op, toe, je, uw
  and: en
  to: voor, naar, aan, uit, met, bij
  of: van, over
  stop: als, indien, inclusief
  not: niet, geen
verbs:
  read: ophalen, haal, haalt, tonen, toon, toont, bekijken, controleren, opvragen, geef, geeft, lijst
  search: zoeken, vinden
  track: volgen
  create: aanmaken, starten
  add: toevoegen, voeg, voegt
  place: maken, maak, maakt, plaatsen, indienen, dien, schrijven, achterlaten
  send: sturen, stuur, stuurt, versturen, verstuur, verstuurt, verzenden
  ask: aanvragen, vraag, vraagt
  complete: afronden
  change: wijzigen, aanpassen, bijwerken, veranderen
  reschedule: verzetten, verzet, verplaatsen, omboeken
  cancel: annuleren, opzeggen, afzeggen
  remove: verwijderen, legen
  pause: pauzeren, hervatten, hervat, verlengen
  book: boeken, reserveren, huren, huur
  schedule: inplannen, plannen
  buy: bestellen, bestel, bestelt, kopen, koop, koopt
  checkout: afrekenen
  pay: betalen, betaal, betaalt
  refund: retourneren, terugbetalen, ruilen
  signup: registreren, inschrijven, lid worden
  subscribe: abonneren, aanmelden
  login: inloggen, uitloggen
  contact: contact opnemen
  report: melden
  rate: beoordelen, beoordeel
  redeem: inwisselen, verzilveren, toepassen
  operate: goedkeuren, importeren, exporteren
  other: berekenen, valideren
facets:
  detail: gegevens, bevestiging, nummer
  about: informatie, overzicht
  available: beschikbaar, beschikbare, vrij
  own: mijn
objects:
  business: bedrijf, winkel, praktijk
  place: locatie, vestiging
  address: adres
  opening: openingstijd, openingsuren, contactgegevens
  product: product, artikel, assortiment, catalogus
  menu: menukaart, gerecht
  service: dienst, behandeling
  price: prijs, prijzen, tarief, tarieven
  availability: beschikbaarheid
  slot: tijdslot, tijdsloten, tijdvak
  date: tijd
  stock: voorraad
  booking: boeking, reservering, reservatie, afspraak, afspraken
  visit: proefles, proefrit, bezichtiging
  table: tafel
  seat: stoel, baan
  stay: kamer, accommodatie, verblijf
  trip: vlucht, trein, reis, reizen
  ride: rit
  rental: fiets, voertuig
  class: les, lessen, cursus
  ticket: kaartje
  order: bestelling
  cart: winkelwagen, winkelmand, winkelmandje, mandje
  delivery: levering, bezorging, zending, pakket
  payment: betaling
  invoice: factuur, facturen
  receipt: kassabon, betaalbewijs
  refund: retour, terugbetaling, retourzending
  cancellation: annulering, opzegging
  person: klant, gebruiker, gast, deelnemer
  signup: registratie, inschrijving
  subscription: abonnement, lidmaatschap
  newsletter: nieuwsbrief
  waitlist: wachtlijst
  voucher: cadeaubon, cadeaukaart, kortingscode, tegoedbon, waardebon
  quote: offerte, prijsopgave, offerteaanvraag
  message: bericht
  enquiry: contactformulier, terugbelverzoek
  support: klantenservice
  complaint: klacht
  issue: probleem, storing, schade
  review: beoordeling, recensie
  terms: voorwaarden, retourbeleid, annuleringsbeleid
  staff: medewerker, personeel
  internal: leverancier, omzet, inkooporder
  other: boek, bestand, sjabloon, wachtwoord, instelling, categorie, notitie
cues:
  date: datum, aankomst, vertrek
  customer: klant
  identity: voornaam, achternaam, telefoon
  recipient: ontvanger
  workplace: boekhouding, grootboek
  supply: grootboek, inkooporder, leverancier
