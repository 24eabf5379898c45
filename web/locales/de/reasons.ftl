## Pieces in each case. A piece of a host's variant is "die Figur" with its name, as its gender is unknown.

referee-the-piece =
    { $piece ->
        [pawn] Der Bauer
        [knight] Der Springer
        [bishop] Der Läufer
        [rook] Der Turm
        [queen] Die Dame
        [king] Der König
       *[other] Die Figur „{ $piece }“
    }
referee-no-piece =
    { $piece ->
        [pawn] Kein Bauer
        [knight] Kein Springer
        [bishop] Kein Läufer
        [rook] Kein Turm
        [queen] Keine Dame
        [king] Kein König
       *[other] Keine Figur „{ $piece }“
    }
referee-no-piece-accusative =
    { $piece ->
        [pawn] keinen Bauern
        [knight] keinen Springer
        [bishop] keinen Läufer
        [rook] keinen Turm
        [queen] keine Dame
        [king] keinen König
       *[other] keine Figur „{ $piece }“
    }
referee-a-piece =
    { $piece ->
        [pawn] ein Bauer
        [knight] ein Springer
        [bishop] ein Läufer
        [rook] ein Turm
        [queen] eine Dame
        [king] ein König
       *[other] eine Figur „{ $piece }“
    }
referee-other-accusative =
    { $other_piece ->
        [pawn] den Bauern
        [knight] den Springer
        [bishop] den Läufer
        [rook] den Turm
        [queen] die Dame
        [king] den König
       *[other] die Figur „{ $other_piece }“
    }
referee-other-own =
    { $other_piece ->
        [pawn] dein eigener Bauer
        [knight] dein eigener Springer
        [bishop] dein eigener Läufer
        [rook] dein eigener Turm
        [queen] deine eigene Dame
        [king] dein eigener König
       *[other] deine eigene Figur „{ $other_piece }“
    }
referee-other-enemy =
    { $other_piece ->
        [pawn] ein gegnerischer Bauer
        [knight] ein gegnerischer Springer
        [bishop] ein gegnerischer Läufer
        [rook] ein gegnerischer Turm
        [queen] die gegnerische Dame
        [king] der gegnerische König
       *[other] die gegnerische Figur „{ $other_piece }“
    }
referee-color =
    { $color ->
        [white] Weiß
       *[black] Schwarz
    }

place-game = Partie { $game }: { $reason }
place-line = Zeile { $line }: { $reason }
place-move = Zug { $move_number }, { $move }: { $reason }
place-item = Nummer { $item } der Liste: { $reason }

reason-no-piece = Auf { $square } steht keine Figur.
reason-opponents-piece = Diese Figur gehört der anderen Seite.
reason-wrong-side = { referee-the-piece } auf { $square } gehört der anderen Seite, und { referee-color } ist am Zug.
reason-wrong-movement = { referee-the-piece } auf { $square } kann so nicht ziehen.
reason-does-not-capture = { referee-the-piece } auf { $square } kann so nicht schlagen.
reason-only-captures = { referee-the-piece } auf { $square } kann so nur schlagen.
reason-none-can-reach = { referee-no-piece } kommt nach { $square }: So zieht diese Figur nicht.
reason-blocked-by-own = { referee-the-piece } auf { $square } ist blockiert: Auf { $other_square } steht { referee-other-own }.
reason-blocked-by-enemy = { referee-the-piece } auf { $square } ist blockiert: Auf { $other_square } steht { referee-other-enemy }.
reason-target-is-own = { referee-the-piece } auf { $square } ist blockiert: Auf { $other_square } steht deine eigene Figur.
reason-blocked-on-way = { referee-the-piece } auf { $square } ist auf dem Weg nach { $other_square } blockiert.
reason-pinned = { referee-the-piece } auf { $square } ist durch { referee-other-accusative } auf { $other_square } an den König gefesselt.
reason-stays-in-check = Der König bleibt im Schach durch { referee-other-accusative } auf { $other_square }.
reason-into-check = Auf { $square } wäre der König im Schach durch { referee-other-accusative } auf { $other_square }.
reason-cannot-pass = Wer im Schach steht, darf nicht aussetzen.
reason-nothing-to-capture = So zieht ein Bauer nicht: Auf { $square } gibt es nichts zu schlagen.
reason-en-passant-lapsed = En passant geht nicht: Der Bauer auf { $square } hat im letzten Zug keinen Doppelschritt gemacht.
reason-no-double-step = In dieser Variante hat der Bauer keinen Doppelschritt.
reason-cannot-promote = Nur ein Bauer, der die letzte Reihe erreicht, wird umgewandelt.
reason-choose-promotion = Wähle die Figur, zu der der Bauer wird.
reason-no-promotion = In dieser Variante gibt es keine Figur, zu der ein Bauer werden kann.
reason-against-rules = Diese Regeln erlauben den Zug nicht.
reason-not-legal = Dieser Zug ist in dieser Stellung nicht erlaubt.

reason-castling-king-moved = Keine Rochade: Der König hat schon gezogen.
reason-castling-rook-moved = Keine Rochade: Dieser Turm hat schon gezogen.
reason-castling-rook-gone = Keine Rochade: Dieser Turm hat schon gezogen oder wurde geschlagen.
reason-castling-right-lost = Keine Rochade: Der König oder dieser Turm hat schon gezogen.
reason-castling-blocked = Keine Rochade: Auf { $square } steht eine Figur im Weg.
reason-castling-out-of-check = Keine Rochade: Der König steht im Schach.
reason-castling-through-check = Keine Rochade: Der König müsste auf { $square } durchs Schach ziehen.
reason-castling-into-check = Keine Rochade: Auf { $square } wäre der König im Schach.
reason-no-castling = In dieser Variante gibt es keine Rochade.

reason-no-pockets = Bei diesen Regeln gibt es keine Reserve, aus der du Figuren einsetzen kannst.
reason-not-in-pocket = { referee-color } hat { referee-no-piece-accusative } in der Reserve.
reason-drop-occupied = Einsetzen geht nur auf einem leeren Feld, und auf { $square } steht { referee-a-piece }.
reason-drop-pawn-rank = Ein Bauer darf nicht auf der ersten oder letzten Reihe eingesetzt werden.
reason-must-capture = Du musst schlagen: { referee-the-piece } auf { $square } kann auf { $other_square } schlagen.
reason-king-would-explode = Der König darf nicht schlagen: Er würde explodieren.
reason-explosion-hits-king = Die Explosion auf { $square } würde deinen eigenen König treffen.
reason-explosion-check = Nach der Explosion wäre der König im Schach durch { referee-other-accusative } auf { $other_square }.
reason-check-forbidden = Beim Königsrennen darf kein Zug Schach bieten.

reason-no-king = { referee-color } hat keinen König.
reason-extra-king = { referee-color } hat mehr als einen König.
reason-pawn-on-back-rank = Auf { $square } darf kein Bauer stehen.
reason-opposite-check = { referee-color } steht im Schach, aber die andere Seite ist am Zug.
reason-empty-board = Das Brett ist leer.
reason-too-many-pieces = Auf dem Brett und in der Reserve sind zu viele Figuren. Erlaubt sind höchstens { $most }.
reason-horde-king = Bei Horde darf Weiß keinen König haben.
reason-racing-pawns = Beim Königsrennen gibt es keine Bauern.
reason-racing-check = { referee-color } steht im Schach. Das ist beim Königsrennen nie erlaubt.
reason-starts-over = In dieser Stellung ist die Partie schon vorbei.

reason-not-a-move = „{ $text }“ ist kein Zug. Schreib zum Beispiel e4, Nf3, O-O oder g1f3, mit den englischen Buchstaben: K König, Q Dame, R Turm, B Läufer, N Springer.
reason-ambiguous = Das ist nicht eindeutig: { referee-the-piece } kann von { $square } oder von { $other_square } nach { $to_square } ziehen.
reason-no-such-piece = { referee-color } hat { referee-no-piece-accusative }.
reason-none-on-square = { referee-color } hat { referee-no-piece-accusative } auf { $square }.
reason-none-on-rank = { referee-color } hat { referee-no-piece-accusative } auf der { $rank }. Reihe.
reason-none-on-file = { referee-color } hat { referee-no-piece-accusative } auf der { $file }-Linie.

reason-fen-empty = Die FEN ist leer.
reason-fen-too-long = Die FEN ist zu lang.
reason-fen-ranks = Die FEN muss 8 Reihen haben, hat aber { $count }.
reason-fen-letter = In der FEN ist „{ $text }“ in Reihe { $rank } weder eine Figur noch eine Zahl leerer Felder.
reason-fen-long-rank = In der FEN hat Reihe { $rank } mehr als 8 Felder.
reason-fen-short-rank = In der FEN muss Reihe { $rank } genau 8 Felder haben, hat aber { $count }.
reason-fen-turn = In der FEN muss die Seite am Zug w oder b sein, nicht „{ $text }“.
reason-fen-castling = In der FEN ist „{ $text }“ kein Rochaderecht.
reason-fen-en-passant = In der FEN ist „{ $text }“ kein En-passant-Feld.
reason-fen-counter = In der FEN muss „{ $text }“ eine Zahl von 0 bis { $most } sein.
reason-fen-trailing = In der FEN steht nach der Zugnummer noch „{ $text }“.
reason-fen-no-pockets = Die FEN enthält eine Reserve. Ist das Crazyhouse?
reason-fen-open-pockets = In der FEN muss die Reserve mit „]“ enden.
reason-fen-pocket-letter = In der FEN darf „{ $text }“ nicht in der Reserve sein.
reason-fen-full-pockets = In der FEN sind zu viele Figuren in der Reserve.
reason-fen-no-checks = Die FEN zählt Schachgebote. Ist das Dreimal Schach?
reason-fen-checks = In der FEN ist „{ $text }“ keine Anzahl von Schachgeboten.

reason-pgn-not-a-move = „{ $text }“ ist kein Zug.
reason-pgn-stray-variation = Eine Variante muss nach dem Zug stehen, den sie ersetzt.
reason-pgn-unopened-variation = Diese Klammer schließt keine Variante.
reason-pgn-unclosed-variation = Dieser Variante fehlt die schließende Klammer.
reason-pgn-deep-variations = Die Varianten sind zu tief verschachtelt.
reason-pgn-unclosed-comment = Diesem Kommentar fehlt die schließende geschweifte Klammer.
reason-pgn-bad-tag = Diese Kopfzeile hat nicht die Form [Name "Wert"].
reason-pgn-cut-in-tag = Der Text endet mitten in dieser Kopfzeile.
reason-pgn-cut-at-number = Der Text endet nach dieser Zugnummer.
reason-pgn-stray-moves = Diese Züge gehören zu keiner Partie: Sie haben keine Kopfzeilen und beginnen nicht bei 1.
reason-pgn-repeated-tag = Die Partie hat zwei verschiedene Kopfzeilen { $tag }.
reason-pgn-needs-fen = Die Variante „{ $variant }“ braucht eine FEN-Kopfzeile, weil ihre Anfangsstellung wechselt.
reason-unknown-variant = Unbekannte Variante „{ $variant }“.
reason-pgn-cannot-win = Das Ergebnis ist { $result }, aber { referee-color } kann nicht mehr gewinnen.
reason-pgn-other-winner = Das Ergebnis ist { $result }, aber auf dem Brett hat { referee-color } gewonnen.
reason-pgn-stalemate = Das Ergebnis ist { $result }, aber es ist patt.

reason-not-started = Die Partie hat noch nicht begonnen.
reason-already-started = Die Partie hat schon begonnen.
reason-game-over = Die Partie ist vorbei.
reason-game-drawn = Die Partie ist vorbei: Sie ist remis.
reason-checkmated = Die Partie ist vorbei: { referee-color } ist schachmatt.
reason-stalemated = Die Partie ist vorbei: { referee-color } ist patt.
reason-game-won = Die Partie ist vorbei: { referee-color } hat gewonnen.
reason-variant-won = Die Partie ist vorbei: { referee-color } hat nach den Regeln dieser Variante gewonnen.
reason-variant-drawn = Die Partie ist vorbei: Nach den Regeln dieser Variante ist sie remis.
reason-not-your-turn = Du bist nicht dran.
reason-other-to-move = Du bist nicht dran: { referee-color } ist am Zug.
reason-time-is-up = Die Zeit ist abgelaufen.
reason-clock-paused = Die Uhr ist angehalten.
reason-no-clocks = Diese Partie läuft ohne Uhr.
reason-no-time-limit = Diese Partie hat keine Zeitgrenze.
reason-cannot-add-time = In dieser Partie lässt sich keine Zeit dazugeben.
reason-too-late-to-abort = Zum Absagen ist es zu spät. Du kannst aufgeben.

reason-no-draw-offer = Die andere Seite hat kein Remis angeboten.
reason-side-has-not-offered = { referee-color } hat kein Remis angeboten.
reason-draw-offered = Du hast schon Remis angeboten.
reason-side-has-offered = { referee-color } hat schon Remis angeboten.
reason-draw-too-early = Ein Remis lässt sich erst vereinbaren, wenn beide Seiten gezogen haben.
reason-claim-on-turn = Du kannst Remis nur beanspruchen, wenn du dran bist.
reason-no-draw-to-claim = Du kannst kein Remis beanspruchen. Dafür braucht es dreimal dieselbe Stellung oder fünfzig Züge ohne Schlagen oder Bauernzug.
reason-claim-fails = Du kannst kein Remis beanspruchen.
reason-no-takeback-offer = Die andere Seite hat um keine Rücknahme gebeten.
reason-takeback-offered = Du hast schon darum gebeten, deinen Zug zurückzunehmen.
reason-no-own-move = Du hast keinen Zug, den du zurücknehmen kannst.
reason-nothing-to-undo = Es gibt keinen Zug zum Zurücknehmen.
reason-nothing-to-redo = Es gibt keinen Zug zum Wiederholen.

reason-player-is-out = Diese Person spielt nicht mehr mit.
reason-already-resigned = Diese Person hat schon aufgegeben.
reason-impossible-roll = Die Würfel können keine { $roll } zeigen.
reason-snakes-players = Es müssen { $least } bis { $most } Personen mitspielen.
reason-dice-unreadable = „{ $text }“ bezeichnet keine Würfel. Schreib zum Beispiel d6 oder 2d6.
reason-dice-never-again = Die Würfel zeigen nie die { $roll }, bei der man noch mal würfelt.
reason-dice-never-enter = Die Würfel zeigen nie die { $roll }, die man zum Starten braucht.

reason-board-size = Das Brett muss { $least } bis { $most } Felder haben.
reason-off-board = Feld { $square } liegt nicht auf dem Brett von 1 bis { $most }.
reason-square-taken = Feld { $square } ist doppelt belegt.
reason-on-last-square = Auf dem letzten Feld darf nichts beginnen, denn dort gewinnt man.
reason-leads-to-itself = Feld { $square } führt zu sich selbst.
reason-ladder-goes-down = Die Leiter von { $square } führt nach unten, muss aber nach oben führen.
reason-snake-goes-up = Die Schlange von { $square } führt nach oben, muss aber nach unten führen.
reason-too-many-misses = Auf Feld { $square } muss man 1- bis 10-mal aussetzen.
reason-board-loop = Diese Felder führen im Kreis: { $squares }.
reason-no-way-to-finish = Das Ziel ist nicht erreichbar: Keine Spielfigur kommt weiter als Feld { $square }.
reason-stranded = Auf diesen Feldern kann man festsitzen und nie ins Ziel kommen: { $squares }. Ändere das Brett, die Würfel oder die Regel fürs Ziel.
reason-board-stray-word = „{ $text }“ ist hier nicht lesbar. Eine Zeile enthält ganze Zahlen und eines der englischen Wörter ladder, snake, move, miss, again oder size.
reason-not-a-board = Das ist keine Brettdatei: Keine Zeile nennt eine Größe, eine Schlange oder eine Leiter.
reason-odds-too-long = Partien auf diesem Brett dauern zu lange für eine Analyse.
reason-odds-too-large = Brett und Würfel sind zu groß für eine Analyse.

reason-all-had-byes = Runde { $round } lässt sich nicht auslosen: Die Teilnehmerzahl ist ungerade, und alle hatten schon ein Freilos oder einen kampflosen Sieg.
reason-no-opponent = Runde { $round } lässt sich nicht auslosen: Für Nr. { $player } passt niemand. Mit allen anderen gab es schon eine Partie, sie brauchen dieselbe Farbe, oder die Paarung ist ausgeschlossen.
reason-scarce-opponents = { reason-few-opponents }
reason-few-opponents = Runde { $round } lässt sich nicht auslosen: Die Regeln lassen zu wenige Gegner für diese Nummern: { $players }.
reason-nobody-to-pair = In Runde { $round } gibt es niemanden auszulosen.
reason-too-few-players = Ein Turnier braucht mindestens zwei Personen.
reason-unknown-tiebreak = „{ $text }“ ist keine Feinwertung.

reason-empty-name = Ein Name darf nicht leer sein.
reason-reserved-name = Der Name „{ $name }“ ist reserviert.
reason-text-too-long = Das ist zu lang. Erlaubt sind höchstens { $most } Zeichen.
reason-control-characters = Dieser Text darf keine Steuerzeichen enthalten.

reason-no-such-player = Dieses Konto gibt es nicht.
reason-no-player-called = Hier heißt niemand „{ $name }“.
reason-own-name-taken = Der Name ist schon vergeben. Wenn es deiner ist, melde dich mit deinem Code an.
reason-join-code-needed = Für diesen Server brauchst du einen Beitrittscode. Frag den Admin.
reason-too-many-tokens = Du bist auf zu vielen Geräten angemeldet. Melde zuerst eins ab.
reason-player-gone = Diese Person kann hier nicht mehr spielen.
reason-no-such-group = Diese Gruppe gibt es nicht.
reason-empty-group-name = { reason-empty-name }
reason-too-many-groups = Der Server hat schon so viele Gruppen wie möglich ({ $most }). Lösche zuerst eine.
reason-group-full = Die Gruppe hat schon so viele Mitglieder wie möglich ({ $most }).
reason-in-too-many-groups = { $name } ist schon in so vielen Gruppen wie möglich ({ $most }).
reason-not-yet-organiser = Gib { $name } zuerst die Rolle „Leitung“.
reason-kept-apart = Mitglieder einer geschlossenen Gruppe spielen nur miteinander und mit ihrer Leitung.

reason-list-is-document = Das ist eine Arbeitsmappe oder ein Dokument. Speichere es als CSV oder reinen Text.
reason-list-not-text = Das ist kein Text. Speichere es als CSV oder reinen Text.
reason-list-empty = Die Liste enthält keine Namen.
reason-list-too-long = Die Liste enthält zu viele Namen. Erlaubt sind höchstens { $most }.
reason-list-open-quote = Ein Anführungszeichen wird nicht geschlossen.
reason-list-lost-letter = Beim Speichern der Datei ging ein Buchstabe verloren: „{ $name }“.
reason-list-wrong-encoding = Die Datei hat eine andere Kodierung.
reason-list-guessed-encoding = Die Datei ist nicht in UTF-8 und wurde als Windows-1252 gelesen. Sehen Buchstaben falsch aus, wähle einen anderen Zeichensatz.
reason-list-rival-columns = { reason-list-no-columns }
reason-list-no-columns = In welchen Spalten stehen die Namen? Wähle die Spalten, die zusammengehören.
reason-list-left-totals = Eine Zeile mit Summen oder Ähnlichem wurde ausgelassen: „{ $text }“.
reason-list-left-nameless = Eine Zeile ohne Namen wurde ausgelassen.
reason-list-left-title = „{ $text }“ über den Überschriften wurde ausgelassen.

reason-no-such-game = Diese Partie gibt es nicht.
reason-private-game = Diese Partie ist privat.
reason-game-started = { reason-already-started }
reason-seats-taken = Alle Plätze sind besetzt.
reason-both-seats-rated = In einer gewerteten Partie kannst du nicht beide Plätze nehmen.
reason-too-many-games = Du hast zu viele offene Partien. Beende zuerst eine oder sag sie ab.
reason-same-seek = Du hast dieselbe Partie schon angeboten.
reason-rated-needs-people = Eine gewertete Partie spielen zwei Personen, ohne den Computer.
reason-rated-from-position = Eine Partie aus einer selbst gewählten Stellung kann nicht gewertet werden.
reason-engine-lacks-variant = { $name } spielt diese Variante nicht.
reason-no-aborts = Diese Partie lässt sich nicht absagen. Du kannst aufgeben.
reason-no-takebacks = In dieser Partie lassen sich keine Züge zurücknehmen.
reason-no-time-gifts = { reason-cannot-add-time }
reason-no-rematch = Bei einer Turnierpartie gibt es keine Revanche.
reason-game-too-long = Diese Partie ist zu lang zum Weiterspielen. Gib sie auf.

reason-own-line = Diese Nachricht ist von dir.
reason-no-such-line = Diese Nachricht gibt es nicht.
reason-too-many-reports = 50 deiner Meldungen warten noch. Bitte die Leitung, sie zu lesen.
reason-too-many-mutes = Du hast 200 Personen stummgeschaltet. Lass zuerst eine wieder anzeigen.

reason-position-in-play = Diese Stellung steht gerade in einer Turnierpartie auf dem Brett. Versuch es später noch mal.
reason-review-too-early = Eine Partie wird erst ausgewertet, wenn sie vorbei ist.
reason-pgn-no-game = Das PGN enthält keine Partie.

reason-no-such-tournament = Dieses Turnier gibt es nicht.
reason-entry-by-organiser = Bitte die Leitung, dich einzutragen.
reason-entry-for-members = Bei diesem Turnier dürfen nur Mitglieder seiner Gruppe mitspielen.
reason-entry-closed-group = Du bist in einer geschlossenen Gruppe. Bitte darum die Leitung, dich einzutragen.
reason-entry-too-late = { manage-no-entries }
reason-tournament-over = Das Turnier ist vorbei.
reason-entrant-name-taken = Im Turnier heißt schon jemand so.
reason-entrant-paired = Diese Person ist in Runde { $round } ausgelost.
reason-only-withdraw = Wer schon ausgelost oder importiert wurde, lässt sich nur zurückziehen.
reason-rated-takebacks = Ein gewertetes Turnier darf keine Rücknahmen erlauben.
reason-setting-fixed = Diese Einstellung lässt sich nach dem Start von Runde 1 nicht mehr ändern.
reason-rounds-started = Es können nicht weniger Runden sein, als schon begonnen haben ({ $count }).
reason-too-few-entrants = Eine Runde braucht mindestens zwei Personen.
reason-nobody-free = Es sind keine zwei Personen frei, die gegeneinander spielen dürfen.
reason-no-more-rounds = Das Turnier hat keine weiteren Runden.
reason-round-started = Runde { $round } hat begonnen.
reason-round-not-started = Runde { $round } hat noch nicht begonnen.
reason-round-not-paired = Runde { $round } ist nicht ausgelost, oder ihr Entwurf wurde verworfen.
reason-result-missing = Brett { $board } in Runde { $round } hat noch kein Ergebnis.
reason-result-changed = Das Ergebnis an diesem Brett ist jetzt { $result }.
reason-cannot-discard = Verwerfen lässt sich nur ein Entwurf oder die letzte Runde, solange sie keine Partie und kein Ergebnis hat.
reason-file-without-players = Die Datei enthält keine Spieler.
reason-file-without-rounds = In der Datei steht nicht, wie viele Runden es gibt. Gib die Zahl also an.

reason-puzzle-columns = Die Datei braucht die Spalten FEN und Moves, wie in der Aufgabendatei von Lichess.
reason-puzzle-no-column = Die Datei hat keine Spalte { $name }, nach der sich auswählen lässt.
reason-puzzle-bad-rating = Die Wertungszahl „{ $text }“ ist keine Zahl.
reason-puzzle-odd-moves = Die Züge müssen mit dem der Gegenseite beginnen und mit dem der lösenden Seite enden.
