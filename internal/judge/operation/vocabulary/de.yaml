# German.
style: {verb_last: true, compounds: true}
endings:
  verb: en>e en>t en>et en> ern>ere ern>ert eln>elt
  noun: e en n s er
grammar:
  filler: der, die, das, den, dem, ein, eine, einen, einem, neu, neue, neuen, neues, neuer, alle, aktuelle, aktuellen, bestehende, bestehenden, unsere, dieses, diese, dieser, verbindlich, verbindliche, ab, zurück, sich
  and: und, oder
  to: für, fuer, zum, zur, zu, im, ins, auf, aus, mit, beim, bei
  of: von, vom, des, einer, eines, nach, über, anhand
  stop: wenn, falls, ob, dass, inklusive
  not: nicht, kein, keine, keinen
verbs:
  read: abrufen, rufen, anzeigen, zeigen, holen, lesen, auflisten, listen, prüfen, pruefen, abfragen, liefern, laden, herunterladen, gibt, einsehen
  search: suchen, finden, durchsuchen
  track: verfolgen, nachverfolgen
  create: erstellen, anlegen, legt, starten, eröffnen, eroeffnen
  add: hinzufügen, hinzufuegen, fügt, legen, eintragen
  place: aufgeben, abgeben, einreichen, stellen, schreiben, hinterlassen
  send: senden, schicken, absenden
  ask: anfordern, fordert, anfragen, beantragen, einholen
  complete: abschließen
  change: ändern, aendern, bearbeiten, aktualisieren, anpassen
  reschedule: verschieben, umbuchen, verlegen
  cancel: stornieren, absagen, kündigen, kuendigen, widerrufen
  end: beenden
  remove: löschen, loeschen, entfernen, leeren
  pause: pausieren, fortsetzen, verlängern, verlaengern, aussetzen
  book: buchen, reservieren, mieten
  schedule: vereinbaren
  buy: bestellen, kaufen
  pay: bezahlen, zahlen
  refund: erstatten, zurücksenden, zuruecksenden, retournieren, umtauschen
  signup: registrieren, einschreiben
  join: beitreten
  # "Anmelden" is also to log in, so it counts only with what is joined.
  subscribe: abonnieren, anmelden
  login: einloggen, ausloggen
  contact: kontaktieren
  report: melden
  rate: bewerten
  answer: annehmen, ablehnen
  redeem: einlösen, einloesen
  operate: freigeben, genehmigen, importieren, exportieren
  other: berechnen, validieren
facets:
  detail: daten, verlauf, bestätigung, bestaetigung, nummer
  about: informationen, übersicht
  status: stand
  available: frei, verfügbar, verfuegbar
  own: mein
  plain: liste
objects:
  business: unternehmen, firma, geschäft, geschaeft, betrieb, praxis
  place: standort, filiale, anfahrt
  address: adresse
  opening: öffnungszeit, oeffnungszeit, sprechzeit, kontaktdaten, impressum
  product: produkt, artikel, katalog, sortiment
  menu: speisekarte, gericht, speise, getränk, mittagskarte
  service: leistung, dienstleistung, behandlung
  plan: tarif
  price: preis
  availability: verfügbarkeit, verfuegbarkeit
  slot: zeitfenster, uhrzeit
  stock: bestand, lagerbestand
  booking: buchung, reservierung, termin, terminanfrage, buchungsanfrage, reservierungsanfrage
  visit: beratung, probefahrt, besichtigung, probetraining, erstgespräch, abholung
  table: tisch
  seat: platz, plätze, sitzplatz
  stay: zimmer, ferienwohnung, unterkunft
  trip: flug, flüge, fluege, zug, züge, verbindung, reise
  ride: fahrt
  rental: fahrzeug, mietwagen, fahrrad
  class: kurs, unterricht, seminar
  event: veranstaltung
  ticket: fahrkarte, eintrittskarte
  order: bestellung, auftrag, bestell
  cart: warenkorb
  checkout: kasse
  delivery: lieferung, sendung, paket
  tracking: sendungsverfolgung
  payment: zahlung, bezahlung
  invoice: rechnung
  receipt: quittung, beleg
  refund: rückgabe, rueckgabe, retoure, erstattung, rückerstattung, rueckerstattung, rücksendung, ruecksendung, umtausch
  cancellation: stornierung, storno, kündigung, kuendigung
  person: kunde, benutzer, nutzer, gast, mitglied, teilnehmer
  account: konto
  signup: registrierung
  subscription: abo, abonnement, mitgliedschaft
  contract: vertrag
  waitlist: warteliste
  voucher: gutschein, rabattcode, gutscheincode, geschenkkarte, treuepunkte
  quote: kostenvoranschlag, offerte, angebotsanfrage, angebot
  message: nachricht, frage
  enquiry: anfrage, kontaktanfrage, kontaktformular, rückruf, rueckruf
  support: kundendienst, kundenservice, supportanfrage
  complaint: beschwerde, reklamation
  issue: schaden, störung
  review: bewertung, rezension
  terms: agb, bedingung, widerrufsbelehrung, widerrufsrecht, rückgaberecht, rueckgaberecht
  staff: mitarbeiter
  internal: lieferant, umsatz, statistik, dienstplan
  other: buch, bücher, datei, vorlage, passwort, einstellung, kategorie, notiz, bericht, zahlungsart
cues:
  date: datum, anreise, abreise, abfahrt
  customer: kunde
  identity: vorname, nachname, telefon
  cancellation: stornieren, storniert
  recipient: empfänger, empfaenger
  trading: aktie, wertpapier, depot, börse
  workplace: buchhaltung, buchungssatz, kontenrahmen, sachkonto
  supply: buchungssatz, sachkonto, lieferant, fertigungsauftrag
