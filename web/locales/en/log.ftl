## The log of what organisers did. $actor is who did it. $player, $group and $tournament are names, and $game is a link with the words of log-a-game.

log-empty = Nothing has been done yet.
log-list = What was done, the latest first
# This and the next stand for $actor, which starts an English sentence.
log-erased-actor = An erased player
log-command-line = The command line
# This and the next three stand for a name in the sentences below.
log-erased-player = an erased player
log-deleted-group = a deleted group
log-deleted-tournament = a deleted tournament
log-a-game = a game
log-host-claimed = { $player } became the host.
log-setting-on-chat = { $actor } turned chat on.
log-setting-off-chat = { $actor } turned chat off.
log-setting-on-analysis = { $actor } turned the analysis engine on.
log-setting-off-analysis = { $actor } turned the analysis engine off.
log-setting-on-sign-ups = { $actor } turned sign-ups on.
log-setting-off-sign-ups = { $actor } turned sign-ups off.
log-setting-on-ratings = { $actor } made ratings visible.
log-setting-off-ratings = { $actor } hid ratings.
log-backup-made = { $actor } downloaded a backup.
log-players-enrolled =
    { $count ->
        [one] { $actor } made a new player.
       *[other] { $actor } made { $count } new players.
    }
# A card is a slip of paper with a player's sign-in code.
log-codes-renewed =
    { $count ->
        [one] { $actor } made a new card.
       *[other] { $actor } made { $count } new cards.
    }
log-player-renamed = { $actor } renamed { $player }.
log-role-set-host = { $actor } made { $player } a host.
log-role-set-organiser = { $actor } made { $player } an organiser.
log-role-set-player = { $actor } made { $player } an ordinary player.
log-role-set = { $actor } changed the role of { $player }.
log-player-muted = { $actor } muted { $player }.
log-player-unmuted = { $actor } let { $player } chat again.
log-player-blocked = { $actor } blocked { $player }.
log-player-unblocked = { $actor } unblocked { $player }.
log-player-erased = { $actor } erased a player.
log-code-renewed = { $actor } made a new card for { $player }.
log-player-signed-out = { $actor } made a new card for { $player }, and signed out their devices.
# Here and in the next two, $detail is the group's name.
log-group-made = { $actor } made the group { $detail }.
log-group-renamed = { $actor } renamed a group to { $detail }.
log-group-deleted = { $actor } deleted the group { $detail }.
# The members of a closed group see and play only each other.
log-group-closed = { $actor } closed { $group }.
log-group-opened = { $actor } opened { $group }.
log-member-added-organiser = { $actor } made { $player } an organiser of { $group }.
log-member-added = { $actor } added { $player } to { $group }.
log-member-removed = { $actor } took { $player } out of { $group }.
log-game-ended = { $actor } ended { $game } with no result.
log-game-adjudicated-draw = { $actor } declared { $game } drawn.
log-game-adjudicated = { $actor } declared { $player } the winner of { $game }.
log-time-added =
    { $count ->
        [one] { $actor } added { $count } second in { $game }.
       *[other] { $actor } added { $count } seconds in { $game }.
    }
# A line is one message of a chat.
log-line-removed = { $actor } removed a line by { $player } from the chat of { $game }.
log-report-dismissed = { $actor } dismissed a report of a line by { $player } in { $game }.
# Here and in log-tournament-deleted, $detail is the tournament's name.
log-tournament-made = { $actor } made the tournament { $detail }.
log-tournament-imported = { $actor } imported { $tournament }.
log-tournament-changed = { $actor } changed the settings of { $tournament }.
log-tournament-ended = { $actor } ended { $tournament }.
log-tournament-deleted = { $actor } deleted the tournament { $detail }.
log-entrants-added =
    { $count ->
        [one] { $actor } entered a player in { $tournament }.
       *[other] { $actor } entered { $count } players in { $tournament }.
    }
log-entrant-changed = { $actor } changed an entry in { $tournament }.
log-entrant-withdrawn = { $actor } withdrew a player from { $tournament }.
log-entrant-returned = { $actor } brought a player back into { $tournament }.
log-entrant-removed = { $actor } took a player out of { $tournament }.
# A bye is a round without a game.
log-bye-granted = { $actor } gave a player a bye in round { $round } of { $tournament }.
log-bye-revoked = { $actor } took back a bye in round { $round } of { $tournament }.
log-round-started = { $actor } started round { $round } of { $tournament }.
log-round-discarded = { $actor } discarded the pairings for round { $round } of { $tournament }.
log-pairing-changed = { $actor } changed the pairings for round { $round } of { $tournament }.
# $result is such as 1-0.
log-result-entered = { $actor } entered { $result } for board { $board } in round { $round } of { $tournament }.
log-result-corrected = { $actor } corrected board { $board } in round { $round } of { $tournament } to { $result }.
# For an action of a newer server. $action is its name in English.
log-other = { $actor }: { $action }
