log-empty = Ще нічого не зроблено.
log-list = Що зроблено, від найновішого
log-erased-actor = Стертий гравець
log-command-line = Командний рядок
log-erased-player = (ім’я стерто)
log-deleted-group = (уже видалено)
log-deleted-tournament = (уже видалено)
log-a-game = партії
log-host-claimed = { $player } тепер адміністратор.
log-setting-on-chat = { $actor }: увімкнено чат.
log-setting-off-chat = { $actor }: вимкнено чат.
log-setting-on-analysis = { $actor }: увімкнено рушій для аналізу.
log-setting-off-analysis = { $actor }: вимкнено рушій для аналізу.
log-setting-on-sign-ups = { $actor }: увімкнено реєстрацію.
log-setting-off-sign-ups = { $actor }: вимкнено реєстрацію.
log-setting-on-ratings = { $actor }: рейтинги зроблено видимими.
log-setting-off-ratings = { $actor }: рейтинги приховано.
log-backup-made = { $actor }: завантажено резервну копію.
log-players-enrolled =
    { $count ->
        [one] { $actor }: створено { $count } нового гравця.
        [few] { $actor }: створено { $count } нових гравців.
        [many] { $actor }: створено { $count } нових гравців.
       *[other] { $actor }: створено { $count } нових гравців.
    }
log-codes-renewed =
    { $count ->
        [one] { $actor }: створено { $count } нову картку.
        [few] { $actor }: створено { $count } нові картки.
        [many] { $actor }: створено { $count } нових карток.
       *[other] { $actor }: створено { $count } нових карток.
    }
log-player-renamed = { $actor }: перейменовано гравця { $player }.
log-role-set-host = { $actor }: гравця { $player } призначено адміністратором.
log-role-set-organiser = { $actor }: гравця { $player } призначено організатором.
log-role-set-player = { $actor }: { $player } тепер звичайний гравець.
log-role-set = { $actor }: змінено роль гравця { $player }.
log-player-muted = { $actor }: вимкнено чат гравцеві { $player }.
log-player-unmuted = { $actor }: знову ввімкнено чат гравцеві { $player }.
log-player-blocked = { $actor }: заблоковано гравця { $player }.
log-player-unblocked = { $actor }: розблоковано гравця { $player }.
log-player-erased = { $actor }: стерто гравця.
log-code-renewed = { $actor }: створено нову картку для гравця { $player }.
log-player-signed-out = { $actor }: створено нову картку для гравця { $player } і завершено вхід на всіх пристроях.
log-group-made = { $actor }: створено групу «{ $detail }».
log-group-renamed = { $actor }: групу перейменовано на «{ $detail }».
log-group-deleted = { $actor }: видалено групу «{ $detail }».
log-group-closed = { $actor }: групу { $group } зроблено закритою.
log-group-opened = { $actor }: групу { $group } зроблено відкритою.
log-member-added-organiser = { $actor }: гравця { $player } призначено організатором групи { $group }.
log-member-added = { $actor }: гравця { $player } додано до групи { $group }.
log-member-removed = { $actor }: гравця { $player } вилучено з групи { $group }.
log-game-ended = { $actor }: гру в { $game } завершено без результату.
log-game-adjudicated-draw = { $actor }: у { $game } присуджено нічию.
log-game-adjudicated = { $actor }: перемогу в { $game } присуджено гравцеві { $player }.
log-time-added =
    { $count ->
        [one] { $actor }: у { $game } додано { $count } секунду.
        [few] { $actor }: у { $game } додано { $count } секунди.
        [many] { $actor }: у { $game } додано { $count } секунд.
       *[other] { $actor }: у { $game } додано { $count } секунд.
    }
log-line-removed = { $actor }: з чату { $game } видалено повідомлення гравця { $player }.
log-report-dismissed = { $actor }: відхилено скаргу на повідомлення гравця { $player } у { $game }.
log-tournament-made = { $actor }: створено турнір «{ $detail }».
log-tournament-imported = { $actor }: імпортовано турнір { $tournament }.
log-tournament-changed = { $actor }: змінено налаштування турніру { $tournament }.
log-tournament-ended = { $actor }: завершено турнір { $tournament }.
log-tournament-deleted = { $actor }: видалено турнір «{ $detail }».
log-entrants-added =
    { $count ->
        [one] { $actor }: на турнір { $tournament } записано { $count } гравця.
        [few] { $actor }: на турнір { $tournament } записано { $count } гравців.
        [many] { $actor }: на турнір { $tournament } записано { $count } гравців.
       *[other] { $actor }: на турнір { $tournament } записано { $count } гравців.
    }
log-entrant-changed = { $actor }: змінено дані учасника турніру { $tournament }.
log-entrant-withdrawn = { $actor }: гравця знято з турніру { $tournament }.
log-entrant-returned = { $actor }: гравця повернуто до турніру { $tournament }.
log-entrant-removed = { $actor }: гравця вилучено з турніру { $tournament }.
log-bye-granted = { $actor }: гравцеві надано пропуск туру { $round } у турнірі { $tournament }.
log-bye-revoked = { $actor }: скасовано пропуск туру { $round } у турнірі { $tournament }.
log-round-started = { $actor }: розпочато тур { $round } турніру { $tournament }.
log-round-discarded = { $actor }: скасовано пари туру { $round } у турнірі { $tournament }.
log-pairing-changed = { $actor }: змінено пари туру { $round } у турнірі { $tournament }.
log-result-entered = { $actor }: внесено результат { $result } на дошці { $board } у турі { $round } турніру { $tournament }.
log-result-corrected = { $actor }: результат на дошці { $board } у турі { $round } турніру { $tournament } виправлено на { $result }.
log-other = { $actor }: { $action }
