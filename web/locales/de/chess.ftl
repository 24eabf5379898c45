chess-piece =
    { $piece ->
        [pawn] Bauer
        [knight] Springer
        [bishop] Läufer
        [rook] Turm
        [queen] Dame
        [king] König
       *[other] { $piece }
    }
chess-piece-label = { chess-piece }
chess-color-stem =
    { $color ->
        [white] weiß
       *[black] schwarz
    }
chess-colored-piece =
    { $piece ->
        [pawn] { chess-color-stem }er Bauer
        [knight] { chess-color-stem }er Springer
        [bishop] { chess-color-stem }er Läufer
        [rook] { chess-color-stem }er Turm
        [queen] { chess-color-stem }e Dame
        [king] { chess-color-stem }er König
       *[other] { $piece } von { referee-color }
    }
chess-unnamed-piece = Figur { $letter }
chess-piece-count = { $count }-mal { chess-piece }
chess-pocket = Reserve von { referee-color }
chess-has-taken = Hat geschlagen: { $pieces }
chess-checks-to-win =
    { $count ->
        [one] { $count } Schachgebot bis zum Sieg
       *[other] { $count } Schachgebote bis zum Sieg
    }

chess-say-takes = schlägt
chess-say-drop = eingesetzt auf
chess-say-promotes = wird umgewandelt:
chess-say-short-castling = kurze Rochade
chess-say-long-castling = lange Rochade
chess-say-check = { $move }, Schach
chess-say-checkmate = { $move }, schachmatt
chess-say-move = { referee-color }: { $move }.
chess-say-start = Der Anfang

chess-board = Schachbrett
chess-in-check = im Schach
chess-legal-move = erlaubter Zug
chess-promote-to = Umwandeln in
chess-flip = Brett drehen
chess-first-position = Erste Stellung
chess-previous-move = Voriger Zug
chess-next-move = Nächster Zug
chess-last-position = Letzte Stellung
chess-moves = Züge
chess-no-moves = Noch keine Züge
chess-type-move = Zug eingeben
chess-type-move-example = Zug eingeben, z. B. Nf3

chess-draw-shapes = Pfeile und Kreise zeichnen
chess-draw-hint = Ziehen gibt einen Pfeil, Tippen einen Kreis.
chess-clear-shapes = Pfeile und Kreise löschen
chess-pen-green = Grün
chess-pen-red = Rot
chess-pen-blue = Blau
chess-pen-yellow = Gelb
chess-shape-color =
    { $color ->
        [red] Roter
        [blue] Blauer
        [yellow] Gelber
       *[green] Grüner
    }
chess-arrow = { chess-shape-color } Pfeil von { $from } nach { $to }
chess-circle = { chess-shape-color } Kreis auf { $square }
chess-shape-begun = Wähle, wo der Pfeil endet, oder noch mal { $square } für einen Kreis.
chess-shape-removed = Entfernt

chess-title = Schach
chess-blurb = Mit oder ohne Uhr, auch in Varianten.
chess-your-turn = Du bist dran
chess-your-turn-in-check = Schach! Du bist dran
chess-to-move = { $name } ist dran
chess-to-move-in-check = Schach! { $name } ist dran
chess-premove = Vorauszug: { $move }
chess-cancel-premove = Vorauszug löschen
chess-analyse = Analysieren
chess-this-game = Diese Partie
chess-pgn = PGN
chess-watchers =
    { $count ->
        [one] { $count } schaut zu
       *[other] { $count } schauen zu
    }
chess-put-aside = Partie vertagen
chess-engine-silent = { $name } hat nicht geantwortet. Darum hat die Engine von Plyboard gezogen.
chess-taken-back = Der Zug wurde zurückgenommen.
chess-clocks-started = Die Uhren laufen.
chess-take-back = Zug zurück
chess-takeback-asked = { $name } möchte einen Zug zurücknehmen
chess-takeback-brief = Zug zurück?
chess-takeback-sent = Rücknahme angefragt
chess-takeback-declined = { $name } hat die Rücknahme abgelehnt.
chess-offer-draw = Remis bieten
chess-draw-asked = { $name } bietet Remis an
chess-draw-brief = Remis?
chess-draw-sent = Remis angeboten
chess-draw-declined = { $name } hat das Remis abgelehnt.
chess-claim-draw = Remis beanspruchen
chess-away = { $name } ist weg
chess-away-brief = Nicht da
chess-claim-game = Sieg beanspruchen
chess-claim-game-soon = { $name } ist weg. In { $seconds } s kannst du den Sieg beanspruchen.
chess-call-off = Partie absagen
chess-call-off-soon = { $name } ist weg. In { $seconds } s kannst du die Partie absagen.
chess-abort = Absagen
chess-abort-question = Absagen?
chess-abort-effect = Die Partie endet ohne Ergebnis.
chess-resign = Aufgeben
chess-resign-question = Aufgeben?
chess-resign-effect = Wer aufgibt, gibt diese Partie verloren.
chess-who-resigns = Wer gibt auf?
chess-resigns = { $name } gibt auf
chess-keep-playing = Weiterspielen
chess-provisional = Diese Wertungszahl ist noch vorläufig
chess-provisional-note = Ein Fragezeichen heißt: Die Wertungszahl ist noch vorläufig.

chess-you-play-color = Du spielst mit { referee-color }.
chess-random-colors = Die Farben werden ausgelost.
chess-own-start = Die Partie beginnt mit einer aufgebauten Stellung.
chess-rated-terms = Die Partie wird gewertet. Züge lassen sich nicht zurücknehmen.
chess-absence-terms = Ist jemand { $duration } lang weg, darf die andere Seite den Sieg beanspruchen.
chess-no-clock = Ohne Uhr
chess-timed = Mit Uhr
chess-days-a-move =
    { $count ->
        [one] { $count } Tag pro Zug
       *[other] { $count } Tage pro Zug
    }
chess-clock-seconds = { $seconds } s + { $increment } s
chess-clock-delay = { $minutes } Min., { $seconds } s Verzögerung

chess-opponent = Gegen
chess-opponent-friend = Freunde
chess-opponent-device = Dieses Gerät
chess-opponent-lobby = Egal wen
chess-opponent-computer = Computer
chess-other-name = Name der anderen Person (freiwillig)
chess-friend-name = Name, oder leer lassen und einen Link schicken
chess-own-name = Das ist dein eigener Name. Gib den der anderen Person ein oder lass das Feld leer.
chess-you-play = Du spielst
chess-random = Zufall
chess-rated = Gewertet
chess-start-game = Partie starten
chess-send-challenge = Herausfordern
chess-create-game = Partie erstellen
chess-bots-own-variant = Bots kennen die eigenen Varianten dieses Servers nicht.
chess-bots-own-start = Bots spielen diese Variante nur aus der Grundstellung.
chess-clock = Uhr: Minuten + Sekunden pro Zug
chess-clock-none = Ohne
chess-clock-days = Tage
chess-clock-other = Andere
chess-days-each-move = Tage pro Zug
chess-minutes = Minuten
chess-increment = Sekunden pro Zug
chess-engine = Engine
chess-level = Stufe
chess-level-1 = Für die erste Partie. Lässt Figuren einfach stehen.
chess-level-2 = Fängt gerade an. Übersieht einfache Drohungen.
chess-level-3 = Spielt nur zum Spaß. Fällt auf Taktik herein.
chess-level-4 = Schlägt, was du stehen lässt, lässt sich aber austricksen.
chess-level-5 = Spielt solide und patzt selten.
chess-level-6 = Spielt stark und bestraft Fehler.
chess-level-7 = Sehr stark, mit nur kleinen Schwächen.
chess-level-8 = Volle Stärke. Kennt keine Gnade.
chess-variant = Variante
