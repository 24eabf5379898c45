### Model-translated from web/locales/en. No native speaker has reviewed it.
###
### The reader is "du". Roles and named players have no gender: Leitung, Lehrkraft, Person.
### host: Admin. organiser: Leitung. teacher: Lehrkraft. group: Gruppe. lesson: Unterricht.
### homework: Hausaufgaben. exercise: Aufgabe. study: Studie. chapter: Kapitel.
### sign-in code: Anmeldecode. join code: Beitrittscode. card: Karte. a player's record: Konto.
### game: Partie, or Spiel for a kind of game. seat: Platz. board: Brett. round: Runde.
### draw: Remis, or Unentschieden where it need not be chess. pocket: Reserve. drop: einsetzen.
### pin: Fesselung. fork: Gabel. skewer: Spieß. blunder: Patzer. review: Auswertung.
### rating: Wertungszahl. rated: gewertet. ladder of ratings: Rangliste. standings: Tabelle.
### bye: Freilos. tie-break: Feinwertung. Swiss: Schweizer System. forfeit: kampflos.
### snakes and ladders: Leiterspiel. token: Spielfigur. mute: stummschalten. block: sperren.

text-direction = ltr

cancel = Abbrechen
close = Schließen
save = Speichern
delete = Löschen
rename = Umbenennen
copy = Kopieren
print = Drucken
back = Zurück
done = Fertig
name = Name
person-name = Name
try-again = Noch mal versuchen
back-to-start = Zur Startseite
loading = Lädt …
white = Weiß
black = Schwarz

ago-now = gerade eben
ago-minutes = vor { $count } Min.
ago-hours =
    { $count ->
        [one] vor { $count } Stunde
       *[other] vor { $count } Stunden
    }
ago-days =
    { $count ->
        [one] vor { $count } Tag
       *[other] vor { $count } Tagen
    }

accept = Annehmen
decline = Ablehnen
add = Hinzufügen
show-more = Mehr zeigen
looking = Suche läuft …
former-player = Gelöschtes Konto
someone = Jemand
