snakes-title = Leiterspiel
snakes-blurb = Für zwei bis vier. Wer einen Würfel antippen kann, kann mitspielen.
snakes-terms = { $players } Personen auf { $size } Feldern, dazu { $ladders } und { $snakes }.
snakes-count-ladders =
    { $count ->
        [one] { $count } Leiter
       *[other] { $count } Leitern
    }
snakes-count-snakes =
    { $count ->
        [one] { $count } Schlange
       *[other] { $count } Schlangen
    }
snakes-count-effects =
    { $count ->
        [one] { $count } Sonderfeld
       *[other] { $count } Sonderfelder
    }
snakes-color-red = Rot
snakes-color-blue = Blau
snakes-color-yellow = Gelb
snakes-color-green = Grün
snakes-token-red = roter Kreis
snakes-token-blue = blaues Quadrat
snakes-token-yellow = gelber Stern
snakes-token-green = grünes Dreieck
snakes-misses = setzt { $count }-mal aus
snakes-out = raus
snakes-at-start = Start
snakes-roll-for = Für { $name } würfeln
snakes-roll-named = { $name }, würfle!
snakes-your-roll = Du würfelst!
snakes-aim = Wer zuerst auf { $square } ist, gewinnt.

snakes-story = { $clauses }.
snakes-rolls = { $name } würfelt eine { $roll }
snakes-step-walk = zieht auf { $square }
snakes-step-bounce =
    { $square ->
        [0] prallt zurück zum Start
       *[other] prallt zurück auf { $square }
    }
snakes-step-move =
    { $square ->
        [0] muss zum Start
       *[other] muss auf { $square }
    }
snakes-step-ladder = klettert die Leiter hoch auf { $square }
snakes-step-snake = rutscht die Schlange hinunter auf { $square }
snakes-step-stay = kann nicht ziehen
snakes-step-miss = muss aussetzen
snakes-step-again = würfelt noch mal
snakes-step-stranded = kommt nicht mehr ins Ziel

snakes-board-of = Ein Brett mit { $size } Feldern.
snakes-ladder = Leiter von { $from } nach { $to }.
snakes-snake = Schlange von { $from } nach { $to }.
snakes-effect-forward = Auf { $square }: { $count } vor.
snakes-effect-back = Auf { $square }: { $count } zurück.
snakes-effect-miss = Auf { $square }: { $count }-mal aussetzen.
snakes-effect-again = Auf { $square }: noch mal würfeln.
snakes-effect-other = Auf { $square }: { $name }.

snakes-leave = Aussteigen
snakes-leaves = { $name } steigt aus
snakes-computer-for-me = Computer für mich spielen lassen
snakes-call-off = Partie absagen
snakes-put-aside = Partie vertagen
snakes-leave-title = Aus der Partie aussteigen?
snakes-who-leaves = Wer steigt aus?
snakes-leaver-loses = Wer aussteigt, verliert diese Partie.
snakes-leaver-out = Wer aussteigt, ist raus. Die anderen spielen weiter.
snakes-keep-playing = Weiterspielen
snakes-away = { $name } ist weg. In { $seconds } s kannst du trotzdem weiterspielen.
snakes-keep-waiting = Weiter warten
snakes-drop-title = { $name } herausnehmen?
snakes-drop-text = { $name } ist dann endgültig raus aus dieser Partie.
snakes-drop-yes = Herausnehmen
snakes-replace-title = { $name } ersetzen?
snakes-replace-text = Der Computer spielt den Rest dieser Partie für { $name }.
snakes-replace-yes = Ersetzen
snakes-has-not-rolled = { $name } hat nicht gewürfelt
snakes-computer-plays = Computer spielt
snakes-drop-them = Herausnehmen

snakes-house-rules = Hausregeln
snakes-house-rules-changed = Hausregeln: { $rules }
snakes-finish = Bei einem Wurf über das Ziel hinaus
snakes-finish-exact = Stehen bleiben
snakes-finish-bounce = Abprallen
snakes-finish-overshoot = Trotzdem gewinnen
snakes-dice = Würfel
snakes-one-die = Ein Würfel
snakes-two-dice = Zwei Würfel
snakes-six-again = Bei einer Sechs noch mal würfeln
snakes-six-starts = Start nur mit einer Sechs
snakes-rule-two-dice = Zwei Würfel.
snakes-rule-special-dice = Besondere Würfel.
snakes-rule-exact = Ins Ziel geht es nur mit dem passenden Wurf.
snakes-rule-bounce = Wer zu hoch würfelt, prallt zurück.
snakes-rule-overshoot = Auch ein zu hoher Wurf führt ins Ziel.
snakes-rule-again = Bei einer { $roll } noch mal würfeln.
snakes-rule-enter = Start nur mit einer { $roll }.
snakes-rule-absence = Würfelst du { $duration } lang nicht, dürfen die anderen ohne dich weiterspielen.

snakes-player-name = Name von Person { $number }
snakes-joins-by-link = Per Link
snakes-computer = Computer
snakes-player-place = Wo Person { $number } ist
snakes-here = Hier
snakes-far-away = Woanders
snakes-remove-player = Person { $number } entfernen
snakes-add-player = Person hinzufügen
snakes-lobby = Alle aus der Lobby dürfen mitspielen
snakes-board = Brett
snakes-draw-own = Oder zeichne dein eigenes im { $link }.
snakes-draw-own-link = Brett-Editor
snakes-trap =
    { $count ->
        [one] Mit diesen Regeln kann man auf Feld { $squares } für immer festsitzen.
       *[other] Mit diesen Regeln kann man auf den Feldern { $squares } für immer festsitzen.
    }
snakes-trap-advice = Wähle unter „Hausregeln“ „Abprallen“ oder „Trotzdem gewinnen“, damit das nicht passiert.
snakes-create = Partie erstellen
snakes-start = Partie starten
snakes-board-classic = Klassisch, 100
snakes-board-small = Kurz, 30
snakes-board-own = Deins, { $size }

snakes-editor = Brett-Editor
snakes-editor-help = Zieh nach oben für eine Leiter und nach unten für eine Schlange.
snakes-tool = Werkzeug
snakes-tool-jump = Schlange oder Leiter
snakes-tool-erase = Radieren
snakes-tool-again = Noch mal würfeln
snakes-tool-miss = Aussetzen
snakes-play-on-board = Auf diesem Brett spielen
snakes-continue = Weiter
snakes-file-too-long = Die Datei ist zu lang für ein Brett.
snakes-shrink-title = Brett auf { $size } Felder verkleinern?
snakes-shrink-text = Was nicht mehr passt, wird entfernt: { $lost }.
snakes-shrink-yes = Verkleinern
snakes-squares = Felder
snakes-not-saved = Das Brett wurde nicht gespeichert. { $reason }
snakes-storage-full = Der Speicher ist voll. Drück auf „Speichern“, um dieses Brett zu behalten.
snakes-waiting = Warten auf den Server …
snakes-undo = Zurück
snakes-redo = Vor
snakes-random = Zufall
snakes-clear = Leeren
snakes-open = Öffnen
snakes-editor-failed = Der Editor lässt sich nicht öffnen
snakes-setting-up = Das Brett wird aufgebaut …
snakes-odds = Chancen
snakes-canvas = Das Brett. Die Pfeiltasten wählen ein Feld, und Enter wendet dort das Werkzeug an
snakes-jump-from = Von { $square }. Wähle, wohin es führt.
snakes-ladder-added = Leiter von { $from } nach { $to }.
snakes-snake-added = Schlange von { $from } nach { $to }.
snakes-square = Feld { $square }
snakes-odds-half = Die Hälfte ist spätestens in Runde { $turns } im Ziel
snakes-odds-mean = Mittel
snakes-odds-chart = Die Chance, dass eine Person in der jeweiligen Runde ins Ziel kommt
snakes-odds-average = Runden im Mittel
snakes-odds-median = Median
snakes-odds-fewest = mindestens
snakes-odds-seats = Gewinnchance je Platz
