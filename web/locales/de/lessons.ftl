lesson-title = Unterricht
lesson-showing = Deine Lehrkraft zeigt ein Brett.
lesson-look = Ansehen
lesson-wait = Warte auf deine Lehrkraft.
lesson-leave = Unterricht verlassen
lesson-none = Gerade ist kein Unterricht
lesson-none-text = Das Brett deiner Lehrkraft öffnet sich von selbst, wenn es wieder losgeht.
lesson-game-started = Deine Partie im Unterricht hat begonnen.
lesson-game-waits = Du hast eine Partie im Unterricht.
lesson-go-to-game = Zur Partie
lesson-hint = Deine Lehrkraft sagt: { $text }
lesson-hint-drawn = Deine Lehrkraft hat einen Tipp aufs Brett gezeichnet.

lesson-follow-me = Folgt mir
lesson-who-follows = Welche Gruppe folgt dir?
lesson-followed = { $name } sieht dein Brett.
lesson-stop = Stopp
lesson-board-unsent = Die Gruppe hat diese Stellung noch nicht. Neuer Versuch …
error-presentation-over = Die Gruppe folgt diesem Brett nicht mehr.

lesson-everyone-play = Alle spielen das
lesson-new-games = Neue Partien
lesson-group = Gruppe
lesson-game = Spiel
lesson-each-other = Einander
lesson-odd-one = Wer übrig bleibt, spielt gegen den Computer.
lesson-side = Ihre Farbe gegen den Computer
lesson-clock = Uhr
lesson-present =
    { $count ->
        [one] { $count } Mitglied ist online.
       *[other] { $count } Mitglieder sind online.
    }
lesson-replaces-games = Partien aus dem Unterricht, die noch laufen, enden ohne Ergebnis.
lesson-start-games = Partien starten
lesson-end-and-start = Beenden und neue Partien starten
error-nobody-present = Kein Mitglied der Gruppe ist online und frei zum Spielen.
error-round-over = Diese Partien wurden beendet.

lesson-not-yours = Diese Seite ist für die Leitung der Gruppe.
lesson-how = „Folgt mir“ zeigt allen Mitgliedern dein Brett. „Neue Partien“ gibt allen, die online sind, eine Partie. Beides geht auch aus jeder Studie.
lesson-playing = { $name } spielt.
lesson-see-boards = Bretter ansehen
lesson-boards = Bretter
lesson-tap-board = Tippe auf ein Brett, um einen Tipp zu senden.
lesson-latecomers = Ohne Partie: { $names }
lesson-add-latecomers = Nachzügler aufnehmen
lesson-call-back = Alle zurückrufen
lesson-call-back-question = Alle zurückrufen?
lesson-end = Unterricht beenden
lesson-end-question = Unterricht beenden?
lesson-ending-text = Partien, die noch laufen, enden ohne Ergebnis.
lesson-end-games = Partien beenden

lesson-open-game = Partie öffnen
lesson-hint-for = Tipp für
lesson-hint-words = Text (freiwillig)
lesson-hint-send = Tipp an { $name } senden
lesson-hint-sent = Nur { $name } sieht den Tipp, bis zum nächsten Zug.
lesson-hint-remove = Tipp entfernen
error-no-lesson-game = Diese Partie ist vorbei.
