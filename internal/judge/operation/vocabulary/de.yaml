# German.
style: {verb_last: true, compounds: true, particles: ab an auf aus ein um vor nach hinzu frei}
endings:
  verb: en>e en>t en>et en> ern>ere ern>ert eln>elt eln>le
  noun: e en n s er
grammar:
  filler: >-
    der, die, das, den, dem, ein, eine, einen, einem, neu, neue, neuen, neues, neuer, alle, aktuelle, aktuellen, bestehende,
    bestehenden, unsere, dieses, diese, dieser, verbindlich, verbindliche, ab, zurück, zurueck, sich, ihre, ihren, ihr, seine,
    seinen, unser, unseren, unserer, aller, allen, aktueller, aktuelles, bestimmte, bestimmten, bestimmtes, vorhandene,
    vorhandenen, gewünschte, gewuenschte, gewünschten, gewuenschten, gewählten, gewaehlten, angegebenen, einzelne, einzelnen,
    nächste, naechste, nächsten, naechsten, kommende, kommenden, heutige, heutigen, komplette, vollständige, vollstaendige,
    kostenlos, kostenlose, kostenlosen, unverbindlich, unverbindliche, unverbindliches, unverbindlichen, direkt, jetzt, bitte,
    bereits, ermöglicht, ermoeglicht, erlaubt, es, hiermit, werkzeug, hinzu, herunter, vor, lassen, kann, können, koennen, wird,
    werden, sie, du, offene, offenen
  and: und, oder, sowie, bzw
  to: für, fuer, zum, zur, zu, im, ins, auf, aus, mit, beim, bei, ans, am
  of: von, vom, des, einer, eines, nach, über, ueber, anhand, zwischen, durch, pro, mittels, zu einer, zu einem
  stop: wenn, falls, ob, dass, inklusive, inkl, samt, ohne, welche, welcher, damit, sofern, nur, wann, wo
  not: nicht, kein, keine, keinen, nie, niemals, keinerlei
verbs:
  read: >-
    abrufen, rufen, anzeigen, zeigen, holen, lesen, auflisten, listen, prüfen, pruefen, abfragen, liefern, laden, herunterladen,
    gibt, einsehen, ansehen, anschauen, ausgeben, auslesen, ermitteln, überprüfen, ueberpruefen, checken, nachschlagen,
    nachsehen, erhalten, bekommen, gib, lies, liest, lädt, laedt, nennt, abruf, abfrage, anzeige, prüfung, pruefung, liste,
    übersicht, uebersicht, zeigt an
  search: suchen, finden, durchsuchen, filtern, stöbern, stoebern, empfehlen, vorschlagen, vergleichen, suche
  explain: erklären, erklaeren, erläutern, erlaeutern, beantworten, informieren
  track: verfolgen, nachverfolgen, tracken, wo ist
  create: erstellen, anlegen, legt, starten, eröffnen, eroeffnen, erfassen, einrichten, beginnen, einleiten, erstellung
  process: >-
    erzeugen, generieren, ausstellen, durchführen, durchfuehren, ausführen, ausfuehren, auslösen, ausloesen, abwickeln,
    veranlassen
  add: >-
    hinzufügen, hinzufuegen, fügt, fuegt, legen, eintragen, füge, fuege, setzen, trägt, traegt, trage, aufnehmen, packen,
    hinterlegen, speichern, dazubuchen
  place: >-
    aufgeben, aufgib, abgeben, abgib, einreichen, stellen, schreiben, hinterlassen, machen, tätigen, taetigen, vornehmen, erteilen, platzieren,
    verfassen, reicht, hinterlässt, hinterlaesst, unterbreiten, leisten
  send: senden, schicken, absenden, abschicken, versenden, übermitteln, uebermitteln, zusenden, zuschicken
  ask: anfordern, fordert, anfragen, beantragen, einholen, erbitten, anfordere, fordere
  confirm: bestätigen, bestaetigen
  hold: vormerken, blocken
  complete: abschließen, schließt, finalisieren
  change: >-
    ändern, aendern, bearbeiten, aktualisieren, anpassen, wechseln, korrigieren, ergänzen, ergaenzen, änderung, aenderung,
    upgraden, umstellen, aufenthalt verlängern, aufenthalt verlaengern, buchung verlängern, buchung verlaengern,
    reservierung verlängern, reservierung verlaengern
  reschedule: verschieben, umbuchen, verlegen, umplanen, umlegen, vorverlegen, umbuchung, verschiebung, verschiebe
  cancel: >-
    stornieren, absagen, kündigen, kuendigen, widerrufen, sagt, sage, annullieren, canceln, zurückziehen, zurueckziehen,
    zurücktreten, zuruecktreten, abbrechen, stornierung, storno, absage, kündigung, kuendigung, storniere
  end: beenden
  manage: verwalten
  remove: löschen, loeschen, entfernen, leeren, verwerfen, streichen, austragen
  pause: >-
    pausieren, fortsetzen, verlängern, verlaengern, aussetzen, ruhen, ruhen lassen, stilllegen, einfrieren, unterbrechen,
    reaktivieren, erneuern, wiederaufnehmen, überspringen, ueberspringen
  book: buchen, reservieren, mieten, anmieten, ausleihen, leihen
  schedule: vereinbaren, ausmachen, planen, einplanen, terminieren
  buy: bestellen, kaufen, ordern, erwerben, nachbestellen, vorbestellen
  checkout: zur kasse, zur kasse gehen, auschecken
  pay: bezahlen, begleichen, anzahlen
  refund: >-
    erstatten, zurücksenden, zuruecksenden, retournieren, umtauschen, zurückschicken, zurueckschicken, rückerstatten,
    rueckerstatten, zurückerstatten, zurueckerstatten, retoure anmelden, rücksendung anmelden, ruecksendung anmelden,
    rückgabe anmelden, rueckgabe anmelden, retoure melden
  return: zurückgeben, zurueckgeben
  signup: >-
    registrieren, einschreiben, mitglied werden, kunde werden, mitgliedschaft abschließen, abo abschließen,
    abonnement abschließen, vertrag abschließen, newsletter anmeldung, newsletteranmeldung, anmeldung newsletter,
    anmeldung zum newsletter
  join: beitreten
  # "Anmelden" is also to log in, so it counts only with what is joined.
  subscribe: abonnieren, anmelden
  unsubscribe: abbestellen, abmelden
  login: einloggen, ausloggen, authentifizieren
  contact: kontaktieren, kontakt aufnehmen, sprechen, frage stellen
  report: melden, reklamieren, beschweren, beanstanden
  negotiate: verhandeln, aushandeln, feilschen
  answer: annehmen, ablehnen, akzeptieren
  rate: bewerten
  redeem: einlösen, einloesen, löst, loest, löse, loese, anwenden, verwenden
  operate: >-
    freigeben, freigib, genehmigen, importieren, exportieren, zuweisen, veröffentlichen, veroeffentlichen, archivieren, hochladen,
    synchronisieren, markieren, sperren, verbuchen, kontieren, kommissionieren, nachfüllen, nachfuellen, pflegen, mahnen,
    disponieren
  other: >-
    berechnen, validieren, analysieren, auswerten, zusammenfassen, übersetzen, uebersetzen, konvertieren, testen, simulieren,
    sortieren, zählen, zaehlen, kopieren, zurücksetzen, zuruecksetzen, konfigurieren, benachrichtigen, erinnern, einchecken,
    einladen, aktivieren, deaktivieren, installieren, optimieren, drucken, verifizieren
facets:
  detail: daten, verlauf, bestätigung, bestaetigung, nummer, einzelheiten, historie, zusammenfassung, profil
  about: informationen, übersicht, uebersicht, infos, auskunft, beschreibung, optionen, hinweis, arten, ablauf
  status: stand, fortschritt, zustand
  stage: aktiv, gebucht, bestätigte, bestaetigte, abgeschlossene, vergangene, bezahlte
  available: frei, verfügbar, verfuegbar, buchbar, lieferbar, vorrätig, vorraetig
  own: mein, eigen, meinem
  request: antrag, formular, wunsch, anmeldung
  plain: liste
objects:
  business: >-
    unternehmen, firma, geschäft, geschaeft, betrieb, praxis, gasthaus, gaststätte, gaststaette, wirtshaus, bäckerei, baeckerei,
    metzgerei, apotheke, werkstatt, kanzlei, klinik, händler, haendler, autohaus, fahrschule, über uns, ueber uns, hofladen
  place: >-
    standort, filiale, anfahrt, niederlassung, geschäftsstelle, geschaeftsstelle, zweigstelle, wegbeschreibung, einsatzgebiet,
    liefergebiet
  address: adresse, anschrift
  hours: zeiten
  opening: >-
    öffnungszeit, oeffnungszeit, sprechzeit, kontaktdaten, impressum, geschäftszeit, geschaeftszeit, sprechstunde, bürozeit,
    buerozeit, servicezeit, kontaktinformationen, kontaktinfo, erreichbarkeit, ruhetag
  contact: kontakt
  callback: rückruf, rueckruf
  product: >-
    produkt, artikel, katalog, sortiment, ware, ersatzteil, wein, blumen, blumenstrauß, zubehör, zubehoer, angebote,
    sonderangebot, kollektion
  menu: >-
    speisekarte, gericht, speise, getränk, getraenk, mittagskarte, tageskarte, wochenkarte, weinkarte, getränkekarte,
    getraenkekarte, speiseplan, mittagstisch, essen, pizzen, kuchen
  service: leistung, dienstleistung, behandlung, haarschnitt, reparatur, reinigung, wartung, terminart, anwendung
  plan: tarif, mitgliedschaftsmodell, abomodell
  price: preis, preisliste, kosten, gebühr, gebuehr, honorar
  availability: verfügbarkeit, verfuegbarkeit, belegung, belegungsplan, vakanz, freie zeiten
  slot: zeitfenster, uhrzeit, terminvorschlag, terminvorschläge, terminvorschlaege, zeitslot, lieferfenster, vorstellung, spielzeit
  stock: bestand, lagerbestand, vorrat, bestände, bestaende
  date: datum
  booking: >-
    buchung, reservierung, termin, terminanfrage, buchungsanfrage, reservierungsanfrage, terminbuchung, terminwunsch,
    terminvereinbarung
  meeting: gespräch, gespraech
  extra: gepäck, gepaeck, zusatzleistung, frühstück, fruehstueck
  visit: >-
    beratung, probefahrt, besichtigung, probetraining, erstgespräch, erstgespraech, abholung, probestunde, schnupperstunde,
    untersuchung, impfung, hausbesuch, inspektion, aufmaß, beratungsgespräch, beratungsgespraech, montage, verkostung, führung,
    fuehrung
  table: tisch
  seat: platz, plätze, plaetze, sitzplatz, stellplatz, parkplatz
  stay: >-
    zimmer, ferienwohnung, unterkunft, übernachtung, uebernachtung, aufenthalt, ferienhaus, unterkünfte, unterkuenfte, wohnung,
    raum, räume, raeume
  trip: >-
    flug, flüge, fluege, zug, züge, zuege, verbindung, reise, bahn, fähre, faehre, abfahrten, ausflug, ausflüge, ausfluege,
    touren
  ride: fahrt
  rental: fahrzeug, mietwagen, fahrrad, auto, fahrräder, fahrraeder, wohnmobil, anhänger, anhaenger, boot, transporter
  class: kurs, unterricht, seminar, kursplan, fahrstunde, schulung, lehrgang
  event: veranstaltung, konzert, aufführung, auffuehrung
  ticket: fahrkarte, eintrittskarte, fahrschein
  order: bestellung, auftrag, bestell, aufträge, auftraege, kauf, einkauf
  cart: warenkorb, einkaufswagen, korb
  checkout: kasse
  delivery: lieferung, sendung, paket, zustellung, versand, liefer
  tracking: sendungsverfolgung, verfolgung
  rota: fahrplan, stundenplan
  payment: zahlung, bezahlung, anzahlung
  invoice: rechnung
  receipt: quittung, beleg, kassenbon, kassenzettel, zahlungsnachweis
  refund: >-
    rückgabe, rueckgabe, retoure, erstattung, rückerstattung, rueckerstattung, rücksendung, ruecksendung, umtausch,
    retourenschein, retourenlabel, rücksendeetikett, ruecksendeetikett, rücksendeschein, ruecksendeschein
  cancellation: stornierung, storno, kündigung, kuendigung, absage, widerruf
  person: kunde, benutzer, nutzer, gast, mitglied, teilnehmer, gäste, gaeste, kundin, patientin, schüler, schueler, fahrgast, personen
  account: konto, benutzerkonto, kundenkonto
  signup: registrierung, kursanmeldung, einschreibung, neukunde, mitgliedsantrag
  subscription: abo, abonnement, mitgliedschaft, treueprogramm, bonusprogramm, verein
  contract: vertrag, verträge, vertraege
  newsletter: rundbrief
  waitlist: warteliste, nachrückliste, nachrueckliste
  voucher: >-
    gutschein, rabattcode, gutscheincode, geschenkkarte, treuepunkte, rabatt, aktionscode, bonuspunkte, punkte, prämie, praemie,
    guthaben
  quote: kostenvoranschlag, offerte, angebotsanfrage, angebot, kostenschätzung, kostenschaetzung, preisanfrage, gegenangebot
  message: nachricht, frage, mitteilung
  enquiry: anfrage, kontaktanfrage, kontaktformular, anliegen, rückrufbitte, rueckrufbitte, rückrufwunsch, rueckrufwunsch
  support: kundendienst, kundenservice, supportanfrage, hilfe, kundenbetreuung, serviceanfrage, supportfall, garantiefall
  complaint: beschwerde, reklamation
  issue: schaden, störung, stoerung, mangel, maengel, schaeden, defekt, probleme
  review: bewertung, rezension, erfahrungsbericht, rückmeldung, rueckmeldung
  policy: richtlinie
  terms: >-
    agb, bedingung, widerrufsbelehrung, widerrufsrecht, rückgaberecht, rueckgaberecht, hausordnung, stornoregeln,
    stornierungsrichtlinie, rückgaberichtlinie, rueckgaberichtlinie, stornogebühr, stornogebuehr, garantie, gewährleistung,
    gewaehrleistung, rückgabefrist, rueckgabefrist
  staff: >-
    mitarbeiter, mitarbeiterin, arzt, ärzte, aerzte, ärztin, aerztin, trainer, friseur, techniker, monteur, fahrer, therapeut,
    dozent
  internal: >-
    lieferant, umsatz, statistik, dienstplan, wareneingang, inventur, schicht, lohn, gehalt, mahnung, kampagne, auswertung,
    tagesabschluss, kassenbuch, umsätze, umsaetze, arbeitszeit, zeiterfassung, eingangsrechnung, buchungssatz, arbeitsauftrag,
    fertigungsauftrag, dauerauftrag, druckauftrag, sperrzeit, auslastung, urlaub
  other: >-
    buch, bücher, buecher, datei, vorlage, passwort, einstellung, kategorie, notiz, bericht, zahlungsart, datenschutz,
    datenschutzerklärung, datenschutzerklaerung, dokument, ordner, aufgabe, projekt, kommentar, bild, foto, rezept, wetter,
    benachrichtigung, erinnerung, rolle, berechtigung, schlüssel, schluessel, zahlungsmethode, merkliste, wunschliste, bankkonto,
    sachkonto, kontostand, grund, gründe, gruende, protokoll, gesetz, urteil, arbeitsplatz, spielplatz, speicherplatz,
    berechnung, abrechnung, anleitung, stellenangebot, amtsgericht, landgericht
cues:
  date: datum, anreise, abreise, abfahrt, termin, uhrzeit, zeitraum, wunschtermin
  id: nummer, kennung
  selling: sortiment, angebot, verkauf
  insurance: versicherung
  customer: kunde, kundin, gast
  identity: vorname, nachname, telefon
  cancellation: stornieren, storniert
  fulfilment: versendet, geliefert, erledigt, versandt
  stocked: verfügbarkeit, verfuegbarkeit, lagerbestand, auf lager
  paying: zahlungsdaten, kartennummer, kreditkarte, zahlungstoken
  handoff: zahlungslink, buchungslink, bezahllink, link zur kasse, link zur buchung, link zum bezahlen
  recipient: empfänger, empfaenger
  outbound: an den kunden, an kunden, an einen kunden, an alle
  admin: verwaltung
  adminonly: >-
    nur für mitarbeiter, nur fuer mitarbeiter, nur für administratoren, nur fuer administratoren, nur für admins,
    nur fuer admins, nur intern, nur personal
  supply: buchungssatz, sachkonto, lieferant, fertigungsauftrag
  trading: aktie, wertpapier, depot, börse, boerse
  technical: datenbank, quellcode
  workplace: buchhaltung, buchungssatz, kontenrahmen, sachkonto
  calendar: kalender
  media: wetter, gesetz, urteil, bundestag
