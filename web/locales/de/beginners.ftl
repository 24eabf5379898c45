beginners-heading = Spiele für den Anfang
variant-title-pawnRace = Bauernrennen
variant-rules-pawnRace = Bring zuerst einen Bauern ans andere Ende. Du gewinnst auch, wenn die andere Seite keinen Bauern oder keinen Zug mehr hat.
variant-title-queenAgainstPawns = Dame gegen Bauern
variant-rules-queenAgainstPawns = Die Dame gewinnt, wenn sie alle Bauern aufhält. Die Bauern gewinnen, wenn einer ans andere Ende kommt oder die Dame schlägt.
beginners-rook-title = König und Turm gegen König
beginners-rook-aim = König und Turm müssen in 50 Zügen mattsetzen. Hält der einzelne König durch, ist es remis.

beginners-side-first = Zuerst
beginners-side-second = Danach
beginners-side-pawns = Bauern
beginners-side-queen = Dame
beginners-side-rook = König und Turm
beginners-side-king = König allein

beginners-end-arrived = Ein Bauer hat das andere Ende erreicht
beginners-end-pawns-taken = Alle Bauern wurden geschlagen
beginners-end-queen-taken = Die Dame wurde geschlagen
beginners-end-blocked = Die andere Seite hat keinen Zug mehr
beginners-end-rook-taken = Der Turm wurde geschlagen
beginners-end-stalemate = Patt: Der König hat keinen Zug, steht aber nicht im Schach

snakes-counting = Felder selbst zählen
snakes-count-from =
    { $square ->
        [0] { $name } würfelt eine { $roll }. Zähl vom Start aus und tippe auf das Feld, auf dem du landest.
       *[other] { $name } würfelt eine { $roll }. Zähl von { $square } aus weiter und tippe auf das Feld, auf dem du landest.
    }
snakes-count-again = Nicht { $square }. Zähl noch mal bis { $roll }.
snakes-count-back = Dreh am letzten Feld um und zähl zurück.
snakes-count-show = Zeig es mir
snakes-count-keys = Das Brett. Geh mit den Pfeiltasten zu einem Feld und drück Enter.

snakes-past-rolls = Bisherige Würfe
snakes-print = Brett drucken
snakes-print-rules = Würfle und zieh so viele Felder vor. Klettere die Leitern hoch und rutsch die Schlangen hinunter.
snakes-key-again = Noch mal würfeln
snakes-key-miss = Aussetzen
snakes-key-move = So viele Felder vor oder zurück
