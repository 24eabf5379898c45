game-declined-title = Herausforderung abgelehnt
game-declined = { $name } hat abgelehnt.
game-declined-later = Frag später noch mal.
game-declined-tooFast = Versuch es mit mehr Bedenkzeit.
game-declined-tooSlow = Versuch es mit weniger Bedenkzeit.
game-declined-timeControl = Versuch es mit einer anderen Bedenkzeit.
game-declined-rated = Der Bot spielt nur gewertete Partien.
game-declined-casual = Der Bot spielt nur ungewertete Partien.
game-declined-standard = Versuch es mit normalem Schach.
game-declined-variant = Versuch es mit einer anderen Variante.
game-declined-noBot = Der Bot spielt nicht gegen Bots.
game-declined-onlyBot = Der Bot spielt nur gegen Bots.
game-cause-expired = Niemand hat sie rechtzeitig angenommen.
game-cause-maker_gone = Wer sie angeboten hat, ist nicht mehr da.
game-cause-group_closed = Die Spieler sind nicht mehr zusammen in einer Gruppe.
game-cause-referee = Die Leitung hat sie beendet.
game-called-off = Partie abgesagt
game-cancelled = Sie wurde vor dem Beginn abgesagt.

chat-sign-in = Zum Chatten anmelden
chat-silenced = Die Leitung hat dich stummgeschaltet
chat = Chat
chat-watchers = Zuschauer-Chat
chat-show-muted = Stummgeschaltete
chat-messages = Nachrichten
chat-watching = (schaut zu)
chat-message = Nachricht
chat-placeholder = Schreib etwas Nettes
chat-send = Senden
chat-overheard = Die Leitung kann gemeldete Nachrichten und den Chat ihrer Gruppen lesen.

game-clock-days = { $days }T { $hours }h
game-hurry = Weniger als zehn Sekunden übrig.
game-waiting = Warten auf Mitspieler
game-started = Die Partie hat begonnen.
game-unknown = Unbekanntes Spiel
game-unknown-text = Diese Seite kann { $game } nicht anzeigen.
game-missing = Diese Partie gibt es nicht
game-missing-advice = Prüfe den Link oder lass ihn dir noch mal geben.
game-unopened = Die Partie lässt sich nicht öffnen
game-opening = Die Partie wird geöffnet …
game-away-tag = weg
game-unsaved = Noch nicht gespeichert. Neuer Versuch …
game-unanswered = Noch keine Antwort. Neuer Versuch …
game-unsent = Wird gesendet, sobald du wieder verbunden bist.
game-away = { $name } ist weg.
game-aside = Diese Partie ist vertagt, niemand hat verloren. Mit dem nächsten Zug geht sie weiter.
game-rated = Gewertet

game-seats = Plätze
game-invited = (eingeladen)
game-add-here = Jemanden an diesem Gerät hinzufügen
game-their-name = Name
game-rematch-offered = Revanche angeboten
game-wants-to-play = { $name } möchte spielen
game-starts-on-accept = Die Partie beginnt, sobald sie angenommen wird.
game-share = Schick den Link oder lass ihn scannen.
game-share-lobby = Die Partie steht in der Lobby. Du kannst den Link auch schicken oder scannen lassen.
game-link = Link zu dieser Partie
game-join = Mitspielen
game-seats-kept = Die Plätze sind für andere reserviert. Bleib hier, um zuzuschauen.
game-substitute = Computer für { $name } spielen lassen
game-cancel = Partie absagen
game-leave = Verlassen

game-offers-rematch = { $name } bietet eine Revanche an
game-challenges-you = { $name } fordert dich heraus
game-news-tournament = Deine Turnierpartie hat begonnen: { $players }
game-news-started = Deine Partie hat begonnen: { $players }
game-news-turn = Du bist dran: { $players }
game-news-challenge = Einladung
game-news-yours = Deine Partie
game-news-later = Später
game-go = Zur Partie

referee-add-time = Zeit geben
referee-for-whom = Für wen
referee-everyone = Alle
referee-minutes = Minuten
referee-add-time-yes = Zeit geben
referee-adjudicate-title = Ergebnis festlegen?
referee-adjudicate-text = Die Partie endet jetzt mit dem Ergebnis, das du wählst. Es zählt wie jedes andere.
game-drawn = Remis
referee-end-text = Sie endet jetzt ohne Ergebnis und lässt sich nicht fortsetzen.
referee-end-title = Diese Partie beenden?
referee-end-yes = Partie beenden
referee = Spielleitung
referee-adjudicate = Entscheiden
referee-end = Beenden
referee-gave-everyone = Die Leitung hat allen { $time } mehr gegeben.
referee-gave = Die Leitung hat { $name } { $time } mehr gegeben.

rematch-gone =
    { $count ->
        [one] { $names } ist gegangen
       *[other] { $names } sind gegangen
    }
rematch-nobody = Für eine Revanche ist niemand da: { rematch-gone }.
rematch-can-wait = Das Angebot kann bis zur Rückkehr warten.
rematch-anyway = Trotzdem anbieten
rematch-announced = Dir wird eine Revanche angeboten.
rematch-go = Zur Revanche
rematch = Revanche

game-first-move-yours = Mach deinen ersten Zug in { $time }, sonst verlierst du.
game-first-move = { $name } hat noch { $time } für den ersten Zug.
game-round-board = Runde { $round }, Brett { $board }
game-stay-label = Hierbleiben
game-stay = Bleiben ({ $seconds })
game-to-standings = Zurück zur Tabelle

game-computer-level = Computer Stufe { $level }
game-computer-number = Computer { $number }
game-open-seat = Freier Platz
game-versus = { $first } gegen { $second }
game-comma = {", "}
game-open = Eine offene Partie
game-end-checkmate = Schachmatt
game-end-stalemate = Patt
game-end-insufficient_material = Zu wenige Figuren zum Mattsetzen
game-end-dead_position = Keine Seite kann mehr mattsetzen
game-end-fivefold_repetition = Fünfmal dieselbe Stellung
game-end-seventy_five_moves = 75 Züge ohne Schlagen oder Bauernzug
game-end-repetition = Dreimal dieselbe Stellung
game-end-fifty_moves = 50 Züge ohne Schlagen oder Bauernzug
game-end-variant_end = Nach der Regel dieser Variante
game-end-agreement = Durch Einigung
game-end-resignation = Durch Aufgeben
game-end-timeout = Die Zeit ist abgelaufen
game-end-finished = Zuerst auf dem letzten Feld
game-end-stranded = Niemand kann das letzte Feld erreichen
game-end-adjudication = Von der Leitung entschieden
game-end-aborted = Sie endete, bevor sie begann
game-wins = { $name } gewinnt
game-ended-by-organiser = Die Leitung hat sie beendet
game-see-standings = Die Tabelle zeigt, was zählt
game-left =
    { $how ->
        [timeout] { $name } hat die Zeit überschritten
        [absent] { $name } war zu lange weg
        [no_show] { $name } hat den ersten Zug nicht rechtzeitig gemacht
       *[resigned] { $name } hat aufgegeben
    }
game-left-drawn = { game-left }, aber die andere Seite kann nicht mattsetzen
