analysis-title = Analysebrett
analysis-setting-up = Das Brett wird aufgebaut …
analysis-cannot-open = Das Brett lässt sich nicht öffnen
analysis-waiting-title = Warten auf den Server
analysis-waiting = Warten auf den Server …
analysis-fresh-board = Neues Brett
analysis-begin = Zieh eine Figur. Du kannst auch PGN oder FEN öffnen, einfügen oder hier ablegen.
analysis-start = Der Anfang

analysis-pane-moves = Züge
analysis-pane-notes = Notizen
analysis-pane-lines = Engine
analysis-pane-review = Bilanz
analysis-open = Öffnen
analysis-export = Export

analysis-to-move =
    { $color ->
        [w] Weiß am Zug
       *[b] Schwarz am Zug
    }
analysis-ended =
    { $winner ->
        [w] { $reason }: Weiß gewinnt
        [b] { $reason }: Schwarz gewinnt
       *[none] { $reason }: Remis
    }
analysis-side =
    { $color ->
        [w] Weiß
       *[b] Schwarz
    }
analysis-checks-needed =
    { $count ->
        [one] { analysis-side } braucht noch { $count } Schachgebot
       *[other] { analysis-side } braucht noch { $count } Schachgebote
    }
analysis-versus = { $white } gegen { $black }
analysis-unnamed-game = Partie ohne Namen
analysis-game-choice = Partie in dieser Datei
analysis-game-faulty = { $name } (fehlerhaft)
analysis-game-edited = { $name } (bearbeitet)

analysis-promote = Diese Variante aufwerten
analysis-prune = Ab diesem Zug löschen
analysis-undo = Rückgängig
analysis-comment = Kommentar
analysis-comment-on = Kommentar zu { $move }
analysis-comment-on-game = Kommentar zur Partie
analysis-intro = Kommentar vor dem Zug
analysis-intro-to = Kommentar vor { $move }
analysis-intro-to-game = Kommentar vor der Partie
analysis-remove-glyph = Entfernen: { $meaning }
analysis-signed-out = Du bist nicht angemeldet. Die Notizen bleiben nur, solange dieser Tab offen ist.
analysis-full-tab = Der Speicher ist voll. Deine neuen Notizen bleiben nur, solange dieser Tab offen ist. Exportiere sie.
analysis-full-memory = Der Speicher ist voll. Deine neuen Notizen sind nicht gespeichert. Exportiere sie.
analysis-off-tournament = Der Computer ist aus, bis diese Turnierpartie vorbei ist.
analysis-off-own-game = Der Computer ist aus, bis { $game } vorbei ist.
analysis-your-game = deine Partie

analysis-pgn-or-fen = PGN oder FEN
analysis-leave-empty = Für ein neues Brett leer lassen
analysis-choose-file = Datei wählen
analysis-not-pgn = Das ist weder PGN noch FEN.
analysis-too-long = Die erste Partie ist zu lang, um sie hier zu öffnen.
analysis-only-chess = Nur Schachpartien lassen sich analysieren.
analysis-long-file =
    { $count ->
        [one] Die Datei ist lang: Nur die erste Partie lässt sich öffnen.
       *[other] Die Datei ist lang: Nur die ersten { $count } Partien lassen sich öffnen.
    }
analysis-notes-kept = Deine Notizen findest du unter „Öffnen“.
analysis-notes-deleted = Diese Notizen wurden gelöscht.
analysis-notes-device = Deine Notizen auf diesem Gerät
analysis-notes-tab = Notizen in diesem Tab
analysis-notes-games =
    { $count ->
        [one] { $count } Partie: { $first }
       *[other] { $count } Partien: { $first }
    }
analysis-notes-position = Eine Stellung
analysis-delete-notes = Diese Notizen löschen?
analysis-delete-named = { $name } löschen
analysis-delete-warning = { $name }. Das lässt sich nicht rückgängig machen.

analysis-games = Partien
analysis-all-games =
    { $count ->
        [one] { $count } Partie
       *[other] Alle { $count } Partien
    }
analysis-this-game = Diese Partie
analysis-this-position = Diese Stellung
analysis-omits-faulty =
    { $count ->
        [one] Dabei fehlt { $count } fehlerhafte Partie.
       *[other] Dabei fehlen { $count } fehlerhafte Partien.
    }
analysis-omits-rest =
    { $count ->
        [one] Dabei fehlt alles nach der ersten Partie.
       *[other] Dabei fehlt alles nach den ersten { $count } Partien.
    }
analysis-keep-original = Heb die Originaldatei auf.
analysis-pgn = PGN mit Varianten und Kommentaren
analysis-fen = FEN
analysis-copy-pgn = PGN kopieren
analysis-download = Herunterladen

analyst-evaluation = Bewertung
analyst-evaluate = Stellungen bewerten
analyst-best-lines = Beste Varianten
analyst-no-line = Keine Variante
analyst-play = { $move } spielen
analyst-thinking = Rechnet …
analyst-off = Ausgeschaltet
analyst-unknown = Noch nicht bekannt
analyst-depth = { $engine } · Tiefe { $depth }
analyst-level = Die Stellung ist ausgeglichen
analyst-won = { analysis-side } hat gewonnen
analyst-wins-in = { analysis-side } gewinnt in { $moves }
analyst-edge = { analysis-side } steht etwas besser
analyst-better = { analysis-side } steht besser
analyst-winning = { analysis-side } steht auf Gewinn

review-start = Partie auswerten
review-again = Neu auswerten
review-no-moves = Es gibt noch keine Züge zum Auswerten.
review-progress = Ausgewertete Stellungen
review-graph = Verlauf der Partie
review-accuracy = Genauigkeit
review-rest = Die Züge nach { $move } sind nicht ausgewertet.
review-cut-off = Die Auswertung wurde unterbrochen.
review-too-long = Diese Partie ist zu lang für eine Auswertung.
review-done = Die Auswertung ist fertig. Sie hat { $count } Patzer gefunden.
review-finding =
    { $finding ->
        [inaccuracy] eine Ungenauigkeit
        [mistake] ein Fehler
        [blunder] ein Patzer
       *[missed-mate] ein verpasstes Matt in einem Zug
    }
review-findings =
    { $finding ->
        [inaccuracy] Ungenauigkeiten
        [mistake] Fehler
        [blunder] Patzer
       *[missed-mate] Verpasste Matts
    }
review-move-was = { $move } war { review-finding }.
review-count = { $findings } von { analysis-side }: { $count }. Zur nächsten Stelle
review-show-next = Zur nächsten Stelle
review-show = { $move } zeigen
review-show-instead = Stattdessen { $move } zeigen
review-hint = Geh zu einem markierten Zug, um zu sehen, was besser war.

glyph-1 = Guter Zug
glyph-2 = Fehler
glyph-3 = Glänzender Zug
glyph-4 = Patzer
glyph-5 = Interessanter Zug
glyph-6 = Zweifelhafter Zug
glyph-7 = Erzwungener Zug
glyph-8 = Einziger Zug
glyph-9 = Schlechtester Zug
glyph-10 = Ausgeglichene Stellung
glyph-11 = Gleiche Chancen, ruhige Stellung
glyph-12 = Gleiche Chancen, lebhafte Stellung
glyph-13 = Unklare Stellung
glyph-14 = Weiß steht etwas besser
glyph-15 = Schwarz steht etwas besser
glyph-16 = Weiß steht besser
glyph-17 = Schwarz steht besser
glyph-18 = Weiß steht auf Gewinn
glyph-19 = Schwarz steht auf Gewinn
glyph-20 = Weiß hat erdrückenden Vorteil
glyph-21 = Schwarz hat erdrückenden Vorteil
glyph-140 = Mit der Idee
glyph-141 = Gerichtet gegen
glyph-142 = Besser ist
glyph-143 = Schlechter ist
glyph-144 = Gleich gut ist
glyph-145 = Anmerkung der Redaktion
glyph-146 = Neuerung
glyph-22 = { analysis-side } ist im Zugzwang
glyph-26 = { analysis-side } hat Raumvorteil
glyph-32 = { analysis-side } hat Entwicklungsvorsprung
glyph-36 = { analysis-side } hat die Initiative
glyph-40 = { analysis-side } hat Angriff
glyph-44 = { analysis-side } hat Kompensation
glyph-132 = { analysis-side } hat Gegenspiel
glyph-136 = { analysis-side } ist in Zeitnot
glyph-138 = { analysis-side } ist in großer Zeitnot
glyph-other = Anmerkung { $number }, für die es kein übliches Zeichen gibt
