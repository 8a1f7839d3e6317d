# Dutch.
style: {verb_last: true, compounds: true, particles: af aan op in om toe door bij goed}
endings:
  verb: en> en>t eren>eer eren>eert
  noun: en s e n je
grammar:
  filler: >-
    de, het, een, nieuw, nieuwe, alle, bestaande, huidige, onze, deze, dit, op, toe, je, uw, af, achter, terug, door, bestaand,
    specifieke, bepaalde, gekozen, opgegeven, actuele, komende, eerstvolgende, gratis, vrijblijvend, vrijblijvende, jouw, ons,
    zijn, haar, hiermee, kun, kan, wordt, direct, openstaande, die, dat
  and: en
  to: voor, naar, aan, uit, met, bij, bij een, tot
  of: van, over, tussen, op basis van, volgens
  stop: als, indien, inclusief, zonder, wanneer, waar, welke, zodat, alleen
  not: niet, geen
verbs:
  read: >-
    ophalen, opvraag, haal, haalt, tonen, toon, toont, bekijken, controleren, opvragen, geef, geeft, lijst, weergeven, inzien, raadplegen,
    raadpleeg, raadpleegt, checken, lezen, lees, leest, downloaden, opzoeken, laat zien, laten zien, overzicht, krijgen,
    verkrijgen
  search: zoeken, vinden, doorzoeken, filteren, vergelijken, aanbevelen, zoek
  explain: uitleggen, beantwoorden
  track: volgen, traceren, waar is
  create: aanmaken, starten, openen, creëren, beginnen, vastleggen, leg, legt
  process: genereren, verwerken, uitvoeren, opstellen
  add: toevoegen, voeg, voegt, zetten, zet, opslaan, bijboeken
  place: >-
    maken, maak, maakt, plaatsen, indienen, dien, schrijven, achterlaten, doen, doe, doet, stellen, stel, stelt, schrijf,
    schrijft, laat, geven, uitbrengen, inleveren
  send: sturen, stuur, stuurt, versturen, verstuur, verstuurt, verzenden, opsturen, insturen
  ask: aanvraagt, aanvragen, vraag, vraagt, verzoeken
  confirm: bevestigen, bevestig
  hold: vasthouden
  complete: afronden, rond, rondt, voltooien
  change: >-
    wijzigen, aanpassen, bijwerken, veranderen, pas, past, bewerken, werk, werkt, updaten, wijziging, verander, verandert,
    corrigeren, wijzig
  reschedule: verzetten, verzet, verplaatsen, omboeken, verschuiven, verschuif, verschuift, herplannen, uitstellen, verplaats
  cancel: afzeg, opzeg, annuleren, opzeggen, afzeggen, zeg, zegt, cancelen, afbellen, herroepen, intrekken, annuleer
  end: beëindigen, stopzetten, stoppen
  manage: beheren, beheer
  remove: verwijderen, legen, verwijder, verwijdert, leegmaken, wissen
  pause: >-
    pauzeren, hervatten, hervat, verlengen, bevriezen, bevries, bevriest, opschorten, onderbreken, heractiveren, vernieuwen,
    overslaan, pauzeer, verleng
  book: boeken, reserveren, huren, huur, huurt, reserveer
  schedule: inplannen, plannen, plant, afspreken, inboeken
  buy: bestellen, bestel, bestelt, kopen, koop, koopt, aanschaffen, nabestellen
  checkout: afrekenen, reken af, rekent af
  pay: betalen, betaal, betaalt, voldoen, voldoet, voldoe, aanbetalen
  refund: >-
    retourneren, terugbetalen, ruilen, terugsturen, terugzenden, terugstorten, omruilen, ruil, retour aanmelden, retour melden,
    meld retour, meldt een retour, meld retour aan, retourneer
  signup: >-
    registreren, inschrijven, inschrijf, lid worden, schrijf in, schrijft in, word lid, klant worden, abonnement afsluiten,
    lidmaatschap afsluiten
  join: deelnemen, aansluiten
  subscribe: abonneren, aanmelden
  unsubscribe: uitschrijven, afmelden
  login: inloggen, uitloggen
  contact: >-
    contact opnemen, neem contact op, neemt contact op, contacteren, spreken, vraag stellen, stel vraag, stel een vraag,
    stelt een vraag, bel mij terug
  report: doorgeef, melden, rapporteren, doorgeven
  negotiate: onderhandelen, offerte opvragen, prijsopgave opvragen
  answer: accepteren, afwijzen, weigeren
  rate: beoordelen, beoordeel, beoordeelt, waarderen
  redeem: inwisselen, verzilveren, toepassen, wissel, wisselt, verzilver, verzilvert, gebruiken
  operate: >-
    goedkeuren, goedkeur, importeren, exporteren, toewijzen, publiceren, archiveren, uploaden, synchroniseren, markeren, blokkeren,
    aanvullen, factureren, afletteren
  other: >-
    berekenen, valideren, analyseren, samenvatten, vertalen, converteren, testen, simuleren, sorteren, tellen, kopiëren,
    resetten, configureren, herinneren, uitnodigen, inchecken, activeren, installeren, optimaliseren, sluiten, verifiëren
facets:
  detail: gegevens, bevestiging, nummer, geschiedenis, historie, samenvatting, profiel
  about: informatie, overzicht, optie, beschrijving, soorten, uitleg
  status: voortgang
  stage: actieve, lopende, bevestigde, afgeronde
  available: beschikbaar, beschikbare, vrij, boekbaar, boekbare, leverbaar
  own: mijn, eigen
  request: aanvraag, verzoek, formulier
  plain: lijst
objects:
  business: bedrijf, winkel, praktijk, zaak, kapsalon, sportschool, kliniek, apotheek, bakkerij, garage, over ons
  place: locatie, vestiging, filiaal, filialen, routebeschrijving, werkgebied, bezorggebied
  address: adres
  hours: tijden, uren
  opening: openingstijd, openingsuren, contactgegevens, spreekuur, spreekuren, contactinformatie, bedrijfsgegevens
  queue: wachtrij
  product: product, artikel, assortiment, catalogus, aanbod, onderdeel, onderdelen, wijn, bloemen, boeket, collectie, aanbieding
  menu: menukaart, gerecht, dagschotel, wijnkaart, lunchkaart, dinerkaart, drank, maaltijd, eten
  service: dienst, behandeling, knipbeurt, reparatie, onderhoud, schoonmaak
  plan: abonnementsvorm
  price: prijs, prijzen, tarief, tarieven, prijslijst, kosten
  availability: beschikbaarheid
  slot: tijdslot, tijdsloten, tijdvak, tijdstip, tijdstippen, tijdvakken, tijdblok, moment, voorstelling
  stock: voorraad
  date: tijd, datum, dag
  booking: boeking, reservering, reservatie, afspraak, afspraken
  meeting: gesprek
  extra: bagage, ontbijt
  visit: >-
    proefles, proefrit, bezichtiging, consult, intake, kennismaking, adviesgesprek, inspectie, huisbezoek, proeverij,
    rondleiding, apk, keuring, proeftraining
  table: tafel
  seat: stoel, baan, plek, plekken, zitplaats, banen, parkeerplaats, kampeerplaats
  stay: kamer, accommodatie, verblijf, overnachting, vakantiehuis, appartement, zaal, huisje
  trip: vlucht, trein, reis, reizen, overtocht, veerboot, excursie, reisadvies
  ride: rit, ritten
  rental: fiets, voertuig, auto, boot, sloep, bakfiets, aanhanger
  class: les, lessen, cursus, cursussen, opleiding, groepsles, rijles, groepslessen
  event: evenement
  ticket: kaartje
  order: bestelling, aankoop, aankopen, bestel
  cart: winkelwagen, winkelmand, winkelmandje, mandje, mand
  checkout: kassa
  delivery: levering, bezorging, zending, pakket, pakketten, pakketje, bezorg
  tracking: track en trace
  rota: rooster, dienstregeling
  payment: betaling, aanbetaling
  invoice: factuur, facturen
  bill: rekening
  receipt: kassabon, betaalbewijs, kwitantie, bonnetje, aankoopbewijs
  refund: retour, terugbetaling, retourzending, retourlabel, restitutie, retouren
  cancellation: annulering, opzegging
  person: klant, gebruiker, gast, deelnemer, lid, leden, leerling, cursist, reiziger, passagier, persoon
  signup: registratie, inschrijving
  subscription: abonnement, lidmaatschap, lidmaatschappen, spaarprogramma
  newsletter: nieuwsbrief
  waitlist: wachtlijst
  voucher: >-
    cadeaubon, cadeaukaart, kortingscode, tegoedbon, waardebon, korting, actiecode, kortingsbon, spaarpunten, punten, tegoed,
    cadeaubonnen
  quote: offerte, prijsopgave, offerteaanvraag, prijsindicatie, tegenbod, kostenraming
  offer: bod
  message: bericht
  enquiry: contactformulier, terugbelverzoek, contactverzoek, informatieaanvraag
  support: klantenservice, ondersteuning, hulp, supportverzoek, klantendienst
  complaint: klacht
  issue: probleem, storing, schade, problemen, defect, lekkage, gebrek
  review: beoordeling, recensie, waardering, ervaring
  policy: beleid
  terms: voorwaarden, retourbeleid, annuleringsbeleid, huisregels, reglement, garantie, herroepingsrecht, verzendbeleid
  staff: medewerker, personeel, werknemer, kapper, arts, monteur, trainer, docent, bezorger, chauffeur, behandelaar
  internal: >-
    leverancier, omzet, inkooporder, inkoopfactuur, werkbon, salaris, magazijn, campagne, statistiek, dienstrooster,
    urenregistratie, journaalpost, dagafsluiting, aanmaning, verlof
  other: >-
    boek, bestand, sjabloon, wachtwoord, instelling, categorie, notitie, map, taak, taken, opmerking, afbeelding, foto, recept,
    weerbericht, nieuwsbericht, herinnering, rol, sleutel, betaalmethode, privacybeleid, verlanglijst, bankrekening, saldo,
    reden, wet, vacature, rapport, rapportage, kenteken, berekening
cues:
  date: datum, aankomst, vertrek
  id: nummer, kenmerk
  selling: assortiment, winkel, te koop
  insurance: verzekering, polis
  customer: klant, gast
  identity: voornaam, achternaam, telefoon, naam, telefoonnummer
  cancellation: annuleren, geannuleerd
  fulfilment: verzonden, bezorgd, geleverd
  stocked: beschikbaarheid, voorraad
  paying: betaalgegevens, kaartnummer, creditcard, betaaltoken
  handoff: betaallink, boekingslink, link om te betalen
  recipient: ontvanger
  outbound: naar de klant, aan de klant, naar een klant, naar klanten
  admin: beheerder
  adminonly: alleen voor beheerders, alleen beheerders, alleen voor medewerkers, intern gebruik
  supply: grootboek, inkooporder, leverancier
  trading: aandeel, aandelen, beurs
  workplace: boekhouding, grootboek
  calendar: kalender
  media: weerbericht, kvk, rechtspraak
