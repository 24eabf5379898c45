log-empty = Aún no se ha hecho nada.
log-list = Lo que se hizo, empezando por lo más reciente
log-erased-actor = Un jugador eliminado
log-command-line = La línea de comandos
log-erased-player = un jugador eliminado
log-deleted-group = un grupo borrado
log-deleted-tournament = un torneo borrado
log-a-game = una partida
log-host-claimed = { $player } pasó a administrar el servidor.
log-setting-on-chat = { $actor } activó el chat.
log-setting-off-chat = { $actor } desactivó el chat.
log-setting-on-analysis = { $actor } activó el motor de análisis.
log-setting-off-analysis = { $actor } desactivó el motor de análisis.
log-setting-on-sign-ups = { $actor } activó las altas.
log-setting-off-sign-ups = { $actor } desactivó las altas.
log-setting-on-ratings = { $actor } hizo visibles los ratings.
log-setting-off-ratings = { $actor } ocultó los ratings.
log-backup-made = { $actor } descargó una copia de seguridad.
log-players-enrolled =
    { $count ->
        [one] { $actor } creó un jugador nuevo.
        [many] { $actor } creó { $count } jugadores nuevos.
       *[other] { $actor } creó { $count } jugadores nuevos.
    }
log-codes-renewed =
    { $count ->
        [one] { $actor } creó una tarjeta nueva.
        [many] { $actor } creó { $count } tarjetas nuevas.
       *[other] { $actor } creó { $count } tarjetas nuevas.
    }
log-player-renamed = { $actor } cambió el nombre de { $player }.
log-role-set-host = { $actor } dio a { $player } el rol de administrador.
log-role-set-organiser = { $actor } dio a { $player } el rol de organizador.
log-role-set-player = { $actor } dio a { $player } el rol de jugador.
log-role-set = { $actor } cambió el rol de { $player }.
log-player-muted = { $actor } silenció a { $player }.
log-player-unmuted = { $actor } dejó de silenciar a { $player }.
log-player-blocked = { $actor } bloqueó a { $player }.
log-player-unblocked = { $actor } desbloqueó a { $player }.
log-player-erased = { $actor } eliminó a un jugador.
log-code-renewed = { $actor } creó una tarjeta nueva para { $player }.
log-player-signed-out = { $actor } creó una tarjeta nueva para { $player } y cerró sus sesiones.
log-group-made = { $actor } creó el grupo { $detail }.
log-group-renamed = { $actor } cambió el nombre de un grupo a { $detail }.
log-group-deleted = { $actor } borró el grupo { $detail }.
log-group-closed = { $actor } cerró { $group }.
log-group-opened = { $actor } abrió { $group }.
log-member-added-organiser = { $actor } puso a { $player } a cargo de { $group }.
log-member-added = { $actor } añadió a { $player } a { $group }.
log-member-removed = { $actor } sacó a { $player } de { $group }.
log-game-ended = { $actor } terminó { $game } sin resultado.
log-game-adjudicated-draw = { $actor } declaró empate en { $game }.
log-game-adjudicated = { $actor } dio la victoria a { $player } en { $game }.
log-time-added =
    { $count ->
        [one] { $actor } añadió { $count } segundo en { $game }.
        [many] { $actor } añadió { $count } segundos en { $game }.
       *[other] { $actor } añadió { $count } segundos en { $game }.
    }
log-line-removed = { $actor } quitó un mensaje de { $player } del chat de { $game }.
log-report-dismissed = { $actor } descartó la denuncia de un mensaje de { $player } en { $game }.
log-tournament-made = { $actor } creó el torneo { $detail }.
log-tournament-imported = { $actor } importó { $tournament }.
log-tournament-changed = { $actor } cambió los ajustes de { $tournament }.
log-tournament-ended = { $actor } terminó { $tournament }.
log-tournament-deleted = { $actor } borró el torneo { $detail }.
log-entrants-added =
    { $count ->
        [one] { $actor } inscribió a un jugador en { $tournament }.
        [many] { $actor } inscribió a { $count } jugadores en { $tournament }.
       *[other] { $actor } inscribió a { $count } jugadores en { $tournament }.
    }
log-entrant-changed = { $actor } cambió una inscripción en { $tournament }.
log-entrant-withdrawn = { $actor } retiró a un jugador de { $tournament }.
log-entrant-returned = { $actor } reincorporó a un jugador a { $tournament }.
log-entrant-removed = { $actor } quitó a un jugador de { $tournament }.
log-bye-granted = { $actor } dio descanso a un jugador en la ronda { $round } de { $tournament }.
log-bye-revoked = { $actor } quitó un descanso en la ronda { $round } de { $tournament }.
log-round-started = { $actor } empezó la ronda { $round } de { $tournament }.
log-round-discarded = { $actor } descartó los emparejamientos de la ronda { $round } de { $tournament }.
log-pairing-changed = { $actor } cambió los emparejamientos de la ronda { $round } de { $tournament }.
log-result-entered = { $actor } anotó { $result } en el tablero { $board } de la ronda { $round } de { $tournament }.
log-result-corrected = { $actor } corrigió a { $result } el tablero { $board } de la ronda { $round } de { $tournament }.
log-other = { $actor }: { $action }
