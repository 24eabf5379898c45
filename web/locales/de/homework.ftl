homework-title = Hausaufgaben
homework-all = Alle Hausaufgaben
homework-new = Neue Aufgaben
homework-none = Es gibt noch keine Hausaufgaben.
homework-practice = Übung
homework-due = Bis { DATETIME($date, weekday: "short", day: "numeric", month: "short") }
homework-progress = { $done } von { $count } erledigt
homework-sign-in = Melde dich an, um deine Hausaufgaben zu sehen.
homework-missing = Diese Hausaufgaben gibt es nicht
homework-missing-advice = Sie wurden gelöscht, oder du bist nicht in ihrer Gruppe.

homework-exercises = Aufgaben
homework-exercise = Aufgabe { $number }
homework-side =
    { $side ->
        [white] Weiß
       *[black] Schwarz
    }
homework-task-mate =
    { $count ->
        [one] { homework-side } setzt in { $count } Zug matt.
       *[other] { homework-side } setzt in { $count } Zügen matt.
    }
homework-task-move = Finde den besten Zug für { homework-side }.
homework-verdict-right = Richtig! Mach weiter.
homework-verdict-wrong = Das war es nicht. Versuch es noch mal.
homework-verdict-wrong-again = Den Zug hattest du schon. Versuch einen anderen.
homework-verdict-solved = Gelöst. Gut gemacht!
homework-verdict-shown = Das ist die Lösung.
homework-hint = Tipp
homework-hint-square = Zieh die Figur auf dem Feld { $square }.
homework-hint-drop = Nimm das aus deiner Reserve: { $piece }
homework-show-solution = Lösung zeigen
homework-next = Nächste Aufgabe
homework-all-done = Du hast alle Aufgaben geschafft!
homework-waiting = Warten auf den Server …

homework-result-solved = Sofort gelöst
homework-result-retried = Nach Fehlversuchen gelöst
homework-result-hinted = Mit Tipp gelöst
homework-result-shown = Lösung gezeigt
homework-result-started = Angefangen
homework-result-new = Noch nicht
homework-wrong-moves =
    { $count ->
        [one] { $result } ({ $count } falscher Zug)
       *[other] { $result } ({ $count } falsche Züge)
    }

homework-results = Ergebnisse
homework-solved = Gelöst
homework-solved-by = Gelöst von
homework-finishers = Fertig: { $done } von { $count }
homework-no-members = Diese Gruppe hat noch keine Mitglieder.
homework-left-out =
    { $count ->
        [one] Dieses Kapitel wurde ausgelassen, weil es darin keinen Zug zu finden gibt: { $names }.
       *[other] Diese Kapitel wurden ausgelassen, weil es darin keinen Zug zu finden gibt: { $names }.
    }
homework-try = Selbst ausprobieren
homework-csv = Ergebnisse als CSV
homework-settings = Ändern oder löschen
homework-due-field = Fällig am
homework-delete-question = { $name } löschen?
homework-delete-warning = Die Aufgaben und alle Ergebnisse sind dann für immer weg. Die Studie bleibt.

homework-print-worksheet = Arbeitsblatt
homework-print-answers = Lösungen
homework-print-sheets = Ein Blatt pro Kind
homework-with-diagrams = Ungelöste Aufgaben mitdrucken
homework-solved-count = Gelöste Aufgaben: { $done } von { $count }

homework-source = Woher kommen die Aufgaben?
homework-source-study = Studie
homework-source-first-set = Startpaket
homework-source-file = Datei
homework-first-set = Erste Matts, Gabeln und Fesselungen
homework-first-set-about = Einfache Matts, Gabeln und Fesselungen, die leichten zuerst. Sie werden zu einer Studie von dir, aus der du dann auswählst.
homework-file-about = Wähle eine CSV-Datei im Format der Aufgabendatenbank von Lichess oder diese Datenbank so, wie sie heruntergeladen wurde. Bei großen Dateien werden die ersten 2 MB durchsucht.
homework-choose-file = Datei wählen
homework-puzzles = Taktikaufgaben
homework-how-many = Anzahl
homework-offset = Davor überspringen
homework-lowest-rating = Wertungszahl ab
homework-highest-rating = Wertungszahl bis
homework-make-study = Studie erstellen
homework-rows-skipped =
    { $count ->
        [one] Eine fehlerhafte Aufgabe in Zeile { $line } wurde ausgelassen.
       *[other] { $count } fehlerhafte Aufgaben wurden ausgelassen, die erste in Zeile { $line }.
    }
homework-all-chapters = Alle Kapitel
homework-no-moves = { $chapter } hat keine Züge und wird ausgelassen.
homework-open-study = Studie öffnen
homework-for = Für
homework-for-myself = Mich, zum Üben
homework-study-shared = Diese Studie ist mit der Gruppe geteilt. Die Mitglieder können die Lösungen also dort lesen.
homework-give =
    { $count ->
        [one] { $count } Aufgabe stellen
       *[other] { $count } Aufgaben stellen
    }
homework-practise = Üben
error-no-exercises = In keinem dieser Kapitel gibt es einen Zug zu finden. Spiel zuerst in jedem Kapitel die Lösung auf dem Brett.
error-too-much-homework = Für weitere Aufgaben ist kein Platz. Lösche zuerst ein paar alte.

homework-theme = Motiv
homework-any-theme = Alle Motive
homework-theme-mate-in-one = Matt in einem Zug
homework-theme-mate-in-two = Matt in zwei Zügen
homework-theme-fork = Gabel
homework-theme-pin = Fesselung
homework-theme-skewer = Spieß
homework-theme-hanging-piece = Ungedeckte Figur
homework-theme-discovered-attack = Abzugsangriff
homework-theme-endgame = Endspiel
