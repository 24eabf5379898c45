## The stand-ins for names fit the nominative and the accusative, so no sentence puts one in another case.

log-empty = Bisher ist nichts geschehen.
log-list = Was geschehen ist, das Neueste zuerst
log-erased-actor = Ein gelöschtes Konto
log-command-line = Die Kommandozeile
log-erased-player = ein gelöschtes Konto
log-deleted-group = eine gelöschte Gruppe
log-deleted-tournament = ein gelöschtes Turnier
log-a-game = eine Partie
log-host-claimed = Admin wurde { $player }.
log-setting-on-chat = { $actor } hat den Chat eingeschaltet.
log-setting-off-chat = { $actor } hat den Chat ausgeschaltet.
log-setting-on-analysis = { $actor } hat die Analyse-Engine eingeschaltet.
log-setting-off-analysis = { $actor } hat die Analyse-Engine ausgeschaltet.
log-setting-on-sign-ups = { $actor } hat die Registrierung eingeschaltet.
log-setting-off-sign-ups = { $actor } hat die Registrierung ausgeschaltet.
log-setting-on-ratings = { $actor } hat die Wertungszahlen eingeblendet.
log-setting-off-ratings = { $actor } hat die Wertungszahlen ausgeblendet.
log-backup-made = { $actor } hat eine Sicherung heruntergeladen.
log-players-enrolled =
    { $count ->
        [one] { $actor } hat ein neues Konto angelegt.
       *[other] { $actor } hat { $count } neue Konten angelegt.
    }
log-codes-renewed =
    { $count ->
        [one] { $actor } hat eine neue Karte erstellt.
       *[other] { $actor } hat { $count } neue Karten erstellt.
    }
log-player-renamed = { $actor } hat { $player } umbenannt.
log-role-set-host = { $actor } hat { $player } zum Admin gemacht.
log-role-set-organiser = { $actor } hat für { $player } die Rolle „Leitung“ gewählt.
log-role-set-player = { $actor } hat für { $player } die Rolle „Spieler“ gewählt.
log-role-set = { $actor } hat die Rolle für { $player } geändert.
log-player-muted = { $actor } hat { $player } stummgeschaltet.
log-player-unmuted = { $actor } hat den Chat für { $player } wieder freigegeben.
log-player-blocked = { $actor } hat { $player } gesperrt.
log-player-unblocked = { $actor } hat { $player } entsperrt.
log-player-erased = { $actor } hat ein Konto gelöscht.
log-code-renewed = { $actor } hat eine neue Karte für { $player } erstellt.
log-player-signed-out = { $actor } hat für { $player } eine neue Karte erstellt und alle Geräte abgemeldet.
log-group-made = { $actor } hat die Gruppe { $detail } erstellt.
log-group-renamed = { $actor } hat eine Gruppe in { $detail } umbenannt.
log-group-deleted = { $actor } hat die Gruppe { $detail } gelöscht.
log-group-closed = { $actor } hat { $group } geschlossen.
log-group-opened = { $actor } hat { $group } geöffnet.
log-member-added-organiser = { $actor } hat { $player } als Leitung für { $group } eingesetzt.
log-member-added = { $actor } hat { $player } in { $group } aufgenommen.
log-member-removed = { $actor } hat { $player } als Mitglied entfernt ({ $group }).
log-game-ended = { $actor } hat { $game } ohne Ergebnis beendet.
log-game-adjudicated-draw = { $actor } hat { $game } für remis erklärt.
log-game-adjudicated = { $actor } hat { $game } als Sieg für { $player } gewertet.
log-time-added =
    { $count ->
        [one] { $actor } hat für { $game } { $count } Sekunde mehr gegeben.
       *[other] { $actor } hat für { $game } { $count } Sekunden mehr gegeben.
    }
log-line-removed = { $actor } hat eine Nachricht entfernt, die { $player } geschrieben hat ({ $game }).
log-report-dismissed = { $actor } hat die Meldung einer Nachricht verworfen, die { $player } geschrieben hat ({ $game }).
log-tournament-made = { $actor } hat das Turnier { $detail } erstellt.
log-tournament-imported = { $actor } hat { $tournament } importiert.
log-tournament-changed = { $actor } hat die Einstellungen für { $tournament } geändert.
log-tournament-ended = { $actor } hat { $tournament } beendet.
log-tournament-deleted = { $actor } hat das Turnier { $detail } gelöscht.
log-entrants-added =
    { $count ->
        [one] { $actor } hat eine Person für { $tournament } eingetragen.
       *[other] { $actor } hat { $count } Personen für { $tournament } eingetragen.
    }
log-entrant-changed = { $actor } hat einen Eintrag für { $tournament } geändert.
log-entrant-withdrawn = { $actor } hat eine Person zurückgezogen ({ $tournament }).
log-entrant-returned = { $actor } hat eine Person wieder aufgenommen ({ $tournament }).
log-entrant-removed = { $actor } hat eine Person entfernt ({ $tournament }).
log-bye-granted = { $actor } hat in Runde { $round } ein Freilos vergeben ({ $tournament }).
log-bye-revoked = { $actor } hat in Runde { $round } ein Freilos zurückgenommen ({ $tournament }).
log-round-started = { $actor } hat Runde { $round } gestartet ({ $tournament }).
log-round-discarded = { $actor } hat die Paarungen für Runde { $round } verworfen ({ $tournament }).
log-pairing-changed = { $actor } hat die Paarungen für Runde { $round } geändert ({ $tournament }).
log-result-entered = { $actor } hat für Brett { $board } in Runde { $round } das Ergebnis { $result } eingetragen ({ $tournament }).
log-result-corrected = { $actor } hat Brett { $board } in Runde { $round } auf { $result } korrigiert ({ $tournament }).
log-other = { $actor }: { $action }
