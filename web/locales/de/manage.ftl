manage-usual-name = Turnier, { $date }
manage-make = Turnier erstellen
manage-only-organisers = Nur die Leitung kann ein Turnier erstellen.
manage-group = Gruppe
manage-no-group = Keine
manage-system = Modus
manage-about-swiss = Alle spielen jede Runde, gegen jemanden mit ähnlich vielen Punkten. Nachzügler können einsteigen.
manage-about-round-robin = Alle spielen einmal gegen alle. Gut für bis zu etwa acht Personen.
manage-about-double-round-robin = Alle spielen zweimal gegen alle, einmal von jeder Seite.
manage-about-knockout = Wer verliert, scheidet aus, bis nur eine Person übrig ist.
manage-about-arena = Wer eine Partie beendet, bekommt bald die nächste, bis die Zeit um ist.
manage-scoring = { $win } für einen Sieg, { $draw } für ein Remis
manage-after-draw = Nach einem Remis
manage-draw-replay = Es wird noch mal gespielt
manage-draw-higher-seed = Wer höher gesetzt ist, kommt weiter
manage-draw-black = Schwarz kommt weiter
manage-allow-takeback = Züge zurücknehmen ist erlaubt
manage-allow-abort = Partien absagen ist erlaubt
manage-allow-time = Zeit schenken ist erlaubt
manage-game = Spiel
manage-more-options = Mehr Optionen
manage-tiebreaks = Feinwertungen
manage-usual-tiebreaks = Die üblichen
manage-no-tiebreaks = Keine
manage-rounds = Runden
manage-minutes = Dauer in Minuten
manage-played-on = Gespielt wird an
manage-screens = Bildschirmen
manage-real-boards = Echten Brettern
manage-real-boards-hint = Du trägst die Ergebnisse ein. Sonst braucht niemand ein Gerät.
manage-screens-hint = Du kannst trotzdem jedes Brett zu einem echten machen.
manage-no-show = Wer keinen ersten Zug macht, verliert nach
manage-no-limit = Unbegrenzt
manage-open = Teilnahme per Link erlauben
manage-auto = Runden nach der ersten starten von selbst
manage-pause = Pause zwischen Partien
manage-no-pause = Keine
manage-this-tournament = Dieses Turnier
manage-change-settings = Einstellungen ändern
manage-take-back = Runde { $round } zurücknehmen
manage-take-back-title = Runde { $round } zurücknehmen?
manage-take-back-text = Die Paarungen werden verworfen. Du kannst dann neu auslosen, etwa für Nachzügler.
manage-take-back-yes = Zurücknehmen
manage-end = Turnier beenden
manage-end-title = { $name } jetzt beenden?
manage-end-text = Es wird keine Runde mehr ausgelost. Laufende Partien zählen noch.
manage-end-yes = Beenden
manage-delete = Turnier löschen
manage-delete-text = Paarungen und Ergebnisse sind dann für immer weg.
manage-delete-rated-text = Paarungen und Ergebnisse sind dann für immer weg und zählen nicht mehr für die Wertungszahlen.

manage-import-file = TRF-Datei importieren
manage-import-title = Turnier importieren
manage-import-text = Die Datei enthält die Spieler und die Ergebnisse. Wähle, wie es weitergeht.
manage-import-rounds = Runden insgesamt
manage-import-as-file = Wie in der Datei
manage-import-real = Alle Partien laufen an echten Brettern
manage-import-rated = Die kommenden Runden werden gewertet
manage-import = Importieren
manage-imported = Importiert
manage-imported-rounds = Bisherige Runden: { $count }
manage-imported-matched = Spieler mit gleichnamigem Konto: { $count }
manage-imported-unmatched = Spieler ohne Konto, die an echten Brettern spielen: { $count }
manage-imported-open = Turnier öffnen

manage-withdrawn = Zurückgezogen
manage-bye-in-round = Freilos in Runde { $round }
manage-withdraw-title = { $name } zurückziehen?
manage-withdraw-text = Die Punkte und die laufende Partie bleiben. Kommt die Person zurück, hake sie wieder an.
manage-withdraw-forfeit-text = Die restlichen Partien gehen kampflos verloren.
manage-withdraw-yes = Zurückziehen
manage-change-entrant = { $name } bearbeiten
manage-tick-online = Alle, die online sind
manage-tick-shown = Angezeigte anhaken
manage-tick-all = Alle anhaken
manage-source = Anwesende anhaken aus
manage-someone-else = Jemand anderen hinzufügen
manage-no-entries = In ein begonnenes Runden- oder K.-o.-Turnier kann niemand einsteigen.
manage-all-players = Alle deine Spieler
manage-players-of = Spieler von { $tournament }
manage-bare-names = Namen ohne Konto, einer pro Zeile
manage-bare-names-hint = Sie spielen an echten Brettern und brauchen kein Gerät.
manage-bare-names-unrated = Ihre Partien werden nicht gewertet.
manage-add-names = Namen hinzufügen
manage-names-twice = Schon auf der Liste: { $names }. Ergänze für eine zweite Person einen Anfangsbuchstaben.
manage-names-added =
    { $count ->
        [one] { $count } Name wurde hinzugefügt.
       *[other] { $count } Namen wurden hinzugefügt.
    }
manage-account = Name eines anderen Kontos oder Bots
manage-enter = Eintragen
manage-entered = { $name } wurde eingetragen.
manage-joining = Teilnahme per Link
manage-joining-hint = Die Spieler tragen sich selbst ein, über einen Link oder ihre Startseite.
manage-link = Link zu diesem Turnier
manage-byes = Freilose
manage-byes-text = Ein Freilos gilt für eine Runde, in der die Person fehlen wird oder gefehlt hat.
manage-bye-given = Runde { $round }: { $bye }
manage-bye-take-back = Freilos in Runde { $round } zurücknehmen
manage-bye-in = Freilos in
manage-bye-worth = Wert
manage-bye-half = Halber Punkt
manage-bye-zero = Kein Punkt
manage-bye-full = Ganzer Punkt
manage-bye-give = Freilos geben
manage-rating = Wertungszahl für die Setzliste
manage-real-board-hint = Ab der nächsten Runde spielt die Person an einem echten Brett.
manage-remove = Aus dem Turnier entfernen
manage-remove-title = { $name } entfernen?
manage-remove-text = Entfernen lässt sich nur, wer noch nie ausgelost wurde.

manage-next-step = Nächster Schritt
manage-paired = Runde { $round } ist ausgelost. Prüfe die Bretter und starte sie dann.
manage-too-few = Trag mindestens zwei Personen ein.
manage-here = { $count } Spieler sind da.
manage-stalled = Die nächste Runde kann nicht von selbst starten. Versuch sie auszulosen, dann siehst du den Grund.
manage-round-done = Runde { $round } hat alle Ergebnisse.
manage-replays = Wer remis gespielt hat, spielt noch mal.
manage-unfinished =
    { $count ->
        [one] { $count } Brett hat kein Ergebnis.
       *[other] { $count } Bretter haben kein Ergebnis.
    }
manage-look-earlier = Schau auch in den früheren Runden nach.
manage-playing =
    { $count ->
        [one] { $count } Partie läuft.
       *[other] { $count } Partien laufen.
    }
manage-tap-real-winner = Bei einem echten Brett tippst du an, wer gewonnen hat.
manage-tap-winner = Tippe an, wer gewonnen hat.
manage-discard = Verwerfen
manage-discard-title = Paarungen von Runde { $round } verwerfen?
manage-discard-text = Was du getauscht hast, geht verloren. Du kannst die Runde dann neu auslosen.
manage-print-standings = Tabelle drucken
manage-start-arena = Arena starten
manage-start-round = Runde { $round } starten
manage-pair = Runde auslosen
manage-draft-lost = Die Paarungen wurden nach einer Änderung verworfen. Lose die Runde neu aus.
manage-pair-anyway = Trotzdem auslosen, auch mit Wiederholungen
manage-real-for-board = Echtes Brett für Brett { $board }
manage-screen-for-board = Bildschirm für Brett { $board }
manage-swap-sides = Tippe auf beide Namen eines Bretts, um die Seiten zu tauschen.
manage-swap = Tippe auf zwei Namen, um sie zu tauschen.
manage-make-real = Tippe auf „Bildschirm“, um ein Brett zu einem echten zu machen.
manage-some-offline = Einige sind offline und werden ihre Partien nicht sehen. Lass sie sich anmelden, gib ihnen ein echtes Brett oder entferne ihren Haken unter „Spieler“.

manage-won = { $name } hat gewonnen
manage-absent = { $name } ist nicht gekommen
manage-both-absent = Beide sind nicht gekommen
manage-result-entered = { $result }. Korrigieren kannst du das in Runde { $round }.
manage-draw-on-board = Remis an Brett { $board }
manage-change-board = Brett { $board } ändern
manage-dismiss = Ausblenden
manage-still-playing = Die Partie läuft noch. Jede Auswahl hier beendet sie.
manage-standings-change = Die Tabelle ändert sich. Spätere Runden bleiben, wie sie ausgelost wurden.
manage-move-to-real = An ein echtes Brett verlegen
manage-clear-result = Ergebnis löschen
manage-result-stale = Dieses Brett hat inzwischen ein anderes Ergebnis. Deins wurde darum nicht gespeichert.
manage-result-not-saved = Das Ergebnis von Brett { $board } in Runde { $round } wurde nicht gespeichert.
