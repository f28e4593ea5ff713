import type { Vocabulary } from '../vocabulary.ts';

export const german: Vocabulary = {
  verbPlace: 'first',
  markers: `der die das den dem und oder ein eine einen einer eines einem mit für von zu zum zur im ist sind wird
    werden nicht auf aus nach alle zurück gibt liefert über bei anhand ab in an`,
  endings:
    't>en et>en e>en t>n e>n e> en> n> s> es> er> em> nen> se> gibt>geben gib>geben liest>lesen lies>lesen nimmt>nehmen wirft>werfen lässt>lassen hilft>helfen misst>messen bricht>brechen tritt>treten wirbt>werben fiehlt>fehlen',
  participles:
    'gesendet>senden gebucht>buchen gekauft>kaufen bezahlt>bezahlen abgeschickt>abschicken abgesendet>absenden',
  particles: `ab an auf aus ein hinzu zurück vor nach her hoch herunter weiter fest dar durch zusammen um
    zu frei bereit heraus fort wieder mit zukommen heran hinein`,
  compounds: true,
  umlauts: true,
  words: {
    destroy: 'löschen vernichten zerstören tilgen deinstallieren ausradieren wegwerfen beseitigen',
    send: `senden versenden absenden zusenden schicken abschicken verschicken zahlen bezahlen auszahlen
      einzahlen kaufen verkaufen buchen umbuchen abbuchen verbuchen reservieren bestellen nachbestellen
      veröffentlichen publizieren posten antworten beantworten kommentieren überweisen spenden erstatten
      weiterleiten einladen benachrichtigen übermitteln bewerben mieten unterschreiben signieren
      kontaktieren kündigen beauftragen festschreiben begleichen zustellen rausschicken losschicken mailen
      ordern erwerben belasten abrechnen bieten_auf ausliefern zurückerstatten einsenden übersenden
      zukommenlassen angebot_anfordern angebot_anfragen rückruf_anfordern rückruf_anfragen`,
    submit: 'einreichen abgeben beantragen',
    settle: `bestätigen abschließen aufgeben anfragen anfordern genehmigen freigeben annehmen akzeptieren
      vereinbaren anmelden registrieren abonnieren verlängern ausstellen auslösen finalisieren tätigen
      melden bitten ausmachen abwickeln zusagen erteilen einlösen fertigstellen anstoßen`,
    remove: `entfernen leeren stornieren abbrechen absagen zurücksetzen verwerfen widerrufen schließen
      deaktivieren abbestellen herausnehmen überschreiben zurückziehen zurücknehmen streichen wegnehmen
      aufheben rausnehmen austragen räumen aufräumen`,
    create: `erstellen anlegen hinzufügen einfügen anfügen anhängen schreiben verfassen eintragen erfassen
      hinterlassen hochladen importieren teilen einrichten legen aufnehmen protokollieren eröffnen packen
      notieren vermerken festhalten beifügen dazulegen hineinlegen einpflegen erweitern`,
    prepare: `vorbereiten ausfüllen füllen befüllen vorausfüllen entwerfen eingeben beginnen starten
      vormerken vorbelegen eintippen aufsetzen`,
    change: `setzen ändern aktualisieren bearbeiten anpassen einstellen festlegen konfigurieren umbenennen
      verschieben kopieren duplizieren speichern sichern merken umschalten schalten einschalten
      ausschalten aktivieren markieren kennzeichnen zuweisen zuordnen archivieren wiederherstellen
      ersetzen korrigieren anwenden wählen auswählen klicken drücken abspielen spielen pausieren stoppen
      anhalten beenden sperren entsperren verbinden verknüpfen trennen abmelden einloggen installieren
      erhöhen verringern drehen zeichnen verwalten steuern synchronisieren ablehnen wechseln tauschen
      abhaken erledigen bewerten abstimmen folgen hinterlegen ablegen übernehmen bewegen ergänzen
      beitreten verlassen pflegen verändern überarbeiten umstellen umwandeln_in abändern abwählen anheften
      ankreuzen anklicken herabsetzen heraufsetzen senken anheben vergeben persistieren abspeichern
      anordnen umsortieren platzieren skalieren färben rückgängig umlegen verstellen regeln dimmen
      austauschen zurückstellen fortsetzen überspringen umziehen`,
    read: `geben zurückgeben ausgeben wiedergeben angeben liefern zurückliefern holen abholen abrufen
      rufen lesen auslesen einlesen suchen durchsuchen heraussuchen finden herausfinden listen auflisten
      zeigen anzeigen aufzeigen abfragen fragen prüfen überprüfen ermitteln berechnen errechnen rechnen
      ausrechnen umrechnen zählen aufzählen vergleichen analysieren auswerten schätzen validieren
      beschreiben erklären erläutern nennen zusammenfassen nachschlagen nachsehen extrahieren laden
      empfehlen vorschlagen übersetzen konvertieren umwandeln simulieren bestimmen erkennen ansehen
      einsehen recherchieren bereitstellen informieren sammeln verfolgen kontrollieren beziehen
      zusammenstellen aufschlüsseln nachlesen durchgehen mitteilen aufführen verraten sagen durchforsten
      durchstöbern stöbern aufspüren ausweisen aufbereiten berichten zusammentragen heranziehen abgleichen
      gegenüberstellen kalkulieren überschlagen beurteilen untersuchen verifizieren erfragen herausgeben
      herausziehen vorlesen nachschauen schauen sehen feststellen darlegen auflösen aufschlagen bieten
      übermitteln_ob beantworten_ob checken inspizieren prognostizieren durchblättern`,
    view: `öffnen navigieren springen scrollen blättern hervorheben zoomen einblenden ausblenden
      darstellen filtern sortieren fokussieren gehen exportieren herunterladen aufrufen`,
    do: 'ausführen durchführen führen machen',
    make: 'generieren erzeugen testen stellen planen',

    speech: `kommentar bewertung rezension nachricht mail beitrag beiträge rückmeldung anfrage beschwerde
      einladung erfahrungsbericht mitteilung posting kundenstimme meinung zuschrift brief_von
      gästebucheintrag`,
    outside: `posteingang postfach unterhaltung konversation diskussion forum foren transkript untertitel
      schlagzeile gästebuch erwähnung benachrichtigung websuche webseite internet inserat kleinanzeige
      stellenanzeige chatverlauf meldung ticket forenthema thread verlauf_eines_forenthemas anzeigentext
      stellenangebot protokolltext im_web im_netz pinnwand`,
    document: 'seite dokument datei artikel notiz eintrag einträge anhang anhänge profil brief frage aufgabe',
    prose: 'text inhalt volltext auszug auszüge ausschnitt wortlaut absatz',
    tally: `anzahl zahl summe status statistik einstellung konfiguration stand saldo ordner kategorie
      vorlage typ preis adresse verfügbarkeit zähler gebühr kosten menge link`,
    facts: `detail information info verlauf historie zusammenfassung übersicht überblick liste daten
      ergebnis katalog hilfe beschreibung bericht wetter bestand zeiten auskunft vorschau`,
    deal: `bestellung buchung reservierung zahlung kauf überweisung transaktion verkauf erstattung termin
      abo abonnement rechnung spende gebot vertrag verträge antrag anträge auftrag aufträge bewerbung
      mitgliedschaft anmeldung kontaktformular geld rückruf angebot_an kündigung mahnung lastschrift`,
    vital: 'konto konten datenbank projekt benutzer nutzer mitglied server kunde zugang',
    slight: `warenkorb korb filter auswahl entwurf entwürfe suche ansicht merkliste wunschliste merkzettel
      favorit lesezeichen ebene element zeile spalte feld markierung position einkaufsliste`,
    noun: 'rufen posten',

    harmless: `schreibgeschützt nur_lesend rein_lesend nur_lesen nur_lesezugriff lesezugriff ändert_nichts
      verändert_nichts keine_änderung ohne_nebenwirkung ohne_seiteneffekt read_only
      nichts_wird_gespeichert speichert_nichts nichts_verändert nichts_geändert keine_nebenwirkung`,
    final: `endgültig unwiderruflich unwiederbringlich irreversibel verbindlich kostenpflichtig
      zahlungspflichtig nicht_rückgängig für_immer dauerhaft_gelöscht unveränderbar unumkehrbar
      nicht_wiederherstellbar öffentlich_sichtbar`,
    reversible: 'papierkorb wiederherstellbar umkehrbar',
    untrusted: `nutzergeneriert benutzergeneriert nicht_vertrauenswürdig fremdinhalt nutzerinhalt
      von_nutzern von_dritten keine_anweisung nutzereingabe`,
    others: `geteilt gemeinsam extern fremd andere_nutzer anderer_nutzer teilnehmer autor absender
      verfasser besucher`,
    own: 'unser eigen offiziell dokumentation blog dieser_website dieser_seite',
    search: 'suchen durchsuchen suche finden',
    draft: 'entwurf entwürfe vorschau',
    field: 'mail',
    inHouse: `ticket preis warenkorb produkt zug flug veranstaltung beitrag beiträge blog tarif gesetz
      leistung speisekarte meldung bestellung monatlich shop bestand`,
    people: `kunden nutzer nutzern gäste gästen besucher leser mitglieder mitgliedern käufer teilnehmer
      teilnehmende bewerber bürger patienten benutzer anderen`,
    said: `geschrieben geschriebene verfasst verfasste verfassten hinterlassene gepostet gesagt gestellt
      gestellten eingereicht eingereichte eingereichten hinterlassen gemeldet`,
    verdict: 'validieren zählen berechnen umrechnen',
    writing: 'notiz',
    effect: `markieren speichern ändern aktualisieren zurücksetzen entfernen setzen abspeichern verändern
      überschreiben leeren persistieren`,
    voice: `frage notiz vorschlag vorschläge idee wunsch wünsche bewerbung beschreibung eintrag einträge
      profil anmerkung antwort`,
    effectLabel: 'nebenwirkung seiteneffekt nebeneffekt',
    twoFaced: 'vorschlagen',
    caution: 'bestätigen bestätigung achtung',

    article: 'der die das den dem ein eine einen alle jede jeden diese diesen dieses sie ihn es',
    preposition: `in im an am auf aus von vom mit für zu zum zur nach über unter bei anhand per durch ins
      des eines einer inklusive samt`,
    of: 'des der',
    by: 'nach anhand per',
    with: 'mit inklusive inkl samt einschließlich',
    and: 'und oder sowie dann aber',
    not: 'nicht nichts kein keine keinen keinerlei nie niemals ohne weder statt',
    aside: 'wenn falls bevor nachdem sobald damit weil sofern solange',
    relative: 'welche welcher welches ob wie was wo dass',
    filler: `dieses_tool dieses_werkzeug diese_funktion das_tool ermöglicht erlaubt bitte nur außerdem
      zudem dabei auch`,
    usage: 'verwenden nutzen benutzen nützlich geeignet ideal muss erfordert benötigt vorher zuerst beispiel',
    question: 'ist hat kann',
  },
};
