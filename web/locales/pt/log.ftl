log-empty = Nada foi feito ainda.
log-list = O que foi feito, a começar pelo mais recente
log-erased-actor = Um jogador eliminado
log-command-line = A linha de comando
log-erased-player = um jogador eliminado
log-deleted-group = um grupo apagado
log-deleted-tournament = um torneio apagado
log-a-game = uma partida
log-host-claimed = { $player } passou a administrar o servidor.
log-setting-on-chat = { $actor } ativou o chat.
log-setting-off-chat = { $actor } desativou o chat.
log-setting-on-analysis = { $actor } ativou o motor de análise.
log-setting-off-analysis = { $actor } desativou o motor de análise.
log-setting-on-sign-ups = { $actor } ativou as novas contas.
log-setting-off-sign-ups = { $actor } desativou as novas contas.
log-setting-on-ratings = { $actor } tornou os ratings visíveis.
log-setting-off-ratings = { $actor } ocultou os ratings.
log-backup-made = { $actor } baixou uma cópia de segurança.
log-players-enrolled =
    { $count ->
        [0] { $actor } criou { $count } novos jogadores.
        [one] { $actor } criou um novo jogador.
        [many] { $actor } criou { $count } novos jogadores.
       *[other] { $actor } criou { $count } novos jogadores.
    }
log-codes-renewed =
    { $count ->
        [0] { $actor } criou { $count } cartões novos.
        [one] { $actor } criou um cartão novo.
        [many] { $actor } criou { $count } cartões novos.
       *[other] { $actor } criou { $count } cartões novos.
    }
log-player-renamed = { $actor } mudou o nome de { $player }.
log-role-set-host = { $actor } deu a { $player } a função de administrador.
log-role-set-organiser = { $actor } deu a { $player } a função de organizador.
log-role-set-player = { $actor } deu a { $player } a função de jogador.
log-role-set = { $actor } mudou a função de { $player }.
log-player-muted = { $actor } silenciou { $player }.
log-player-unmuted = { $actor } deixou { $player } usar o chat de novo.
log-player-blocked = { $actor } bloqueou { $player }.
log-player-unblocked = { $actor } desbloqueou { $player }.
log-player-erased = { $actor } eliminou um jogador.
log-code-renewed = { $actor } criou um cartão novo para { $player }.
log-player-signed-out = { $actor } criou um cartão novo para { $player } e desconectou os aparelhos dessa pessoa.
log-group-made = { $actor } criou o grupo { $detail }.
log-group-renamed = { $actor } mudou o nome de um grupo para { $detail }.
log-group-deleted = { $actor } apagou o grupo { $detail }.
log-group-closed = { $actor } fechou { $group }.
log-group-opened = { $actor } abriu { $group }.
log-member-added-organiser = { $actor } pôs { $player } na organização de { $group }.
log-member-added = { $actor } adicionou { $player } a { $group }.
log-member-removed = { $actor } tirou { $player } de { $group }.
log-game-ended = { $actor } encerrou { $game } sem resultado.
log-game-adjudicated-draw = { $actor } declarou empate em { $game }.
log-game-adjudicated = { $actor } deu a vitória a { $player } em { $game }.
log-time-added =
    { $count ->
        [0] { $actor } acrescentou { $count } segundos em { $game }.
        [one] { $actor } acrescentou { $count } segundo em { $game }.
        [many] { $actor } acrescentou { $count } segundos em { $game }.
       *[other] { $actor } acrescentou { $count } segundos em { $game }.
    }
log-line-removed = { $actor } removeu uma mensagem de { $player } do chat de { $game }.
log-report-dismissed = { $actor } descartou a denúncia de uma mensagem de { $player } em { $game }.
log-tournament-made = { $actor } criou o torneio { $detail }.
log-tournament-imported = { $actor } importou { $tournament }.
log-tournament-changed = { $actor } mudou os ajustes de { $tournament }.
log-tournament-ended = { $actor } encerrou { $tournament }.
log-tournament-deleted = { $actor } apagou o torneio { $detail }.
log-entrants-added =
    { $count ->
        [0] { $actor } inscreveu { $count } jogadores em { $tournament }.
        [one] { $actor } inscreveu um jogador em { $tournament }.
        [many] { $actor } inscreveu { $count } jogadores em { $tournament }.
       *[other] { $actor } inscreveu { $count } jogadores em { $tournament }.
    }
log-entrant-changed = { $actor } alterou uma inscrição em { $tournament }.
log-entrant-withdrawn = { $actor } retirou um jogador de { $tournament }.
log-entrant-returned = { $actor } trouxe um jogador de volta a { $tournament }.
log-entrant-removed = { $actor } removeu um jogador de { $tournament }.
log-bye-granted = { $actor } deu folga a um jogador na rodada { $round } de { $tournament }.
log-bye-revoked = { $actor } cancelou uma folga na rodada { $round } de { $tournament }.
log-round-started = { $actor } começou a rodada { $round } de { $tournament }.
log-round-discarded = { $actor } descartou os emparceiramentos da rodada { $round } de { $tournament }.
log-pairing-changed = { $actor } alterou os emparceiramentos da rodada { $round } de { $tournament }.
log-result-entered = { $actor } anotou { $result } no tabuleiro { $board } da rodada { $round } de { $tournament }.
log-result-corrected = { $actor } corrigiu para { $result } o tabuleiro { $board } da rodada { $round } de { $tournament }.
log-other = { $actor }: { $action }
