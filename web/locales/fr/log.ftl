log-empty = Rien n’a encore été fait.
log-list = Ce qui a été fait, du plus récent au plus ancien
log-erased-actor = Un joueur effacé
log-command-line = La ligne de commande
log-erased-player = un joueur effacé
log-deleted-group = un groupe supprimé
log-deleted-tournament = un tournoi supprimé
log-a-game = une partie
log-host-claimed = { $player } a pris le rôle d’admin.
log-setting-on-chat = { $actor } a activé le chat.
log-setting-off-chat = { $actor } a désactivé le chat.
log-setting-on-analysis = { $actor } a activé le moteur d’analyse.
log-setting-off-analysis = { $actor } a désactivé le moteur d’analyse.
log-setting-on-sign-ups = { $actor } a ouvert les inscriptions.
log-setting-off-sign-ups = { $actor } a fermé les inscriptions.
log-setting-on-ratings = { $actor } a rendu les Elo visibles.
log-setting-off-ratings = { $actor } a masqué les Elo.
log-backup-made = { $actor } a téléchargé une sauvegarde.
log-players-enrolled =
    { $count ->
        [one] { $actor } a créé un nouveau joueur.
       *[other] { $actor } a créé { $count } nouveaux joueurs.
    }
log-codes-renewed =
    { $count ->
        [one] { $actor } a créé une nouvelle carte.
       *[other] { $actor } a créé { $count } nouvelles cartes.
    }
log-player-renamed = { $actor } a renommé { $player }.
log-role-set-host = { $actor } a donné à { $player } le rôle d’admin.
log-role-set-organiser = { $actor } a donné à { $player } le rôle d’organisateur.
log-role-set-player = { $actor } a donné à { $player } le rôle de simple joueur.
log-role-set = { $actor } a donné un autre rôle à { $player }.
log-player-muted = { $actor } a retiré le chat à { $player }.
log-player-unmuted = { $actor } a rendu le chat à { $player }.
log-player-blocked = { $actor } a bloqué { $player }.
log-player-unblocked = { $actor } a débloqué { $player }.
log-player-erased = { $actor } a effacé un joueur.
log-code-renewed = { $actor } a refait une carte pour { $player }.
log-player-signed-out = { $actor } a refait une carte pour { $player } et déconnecté ses appareils.
log-group-made = { $actor } a créé le groupe { $detail }.
log-group-renamed = { $actor } a renommé un groupe en { $detail }.
log-group-deleted = { $actor } a supprimé le groupe { $detail }.
log-group-closed = { $actor } a fermé { $group }.
log-group-opened = { $actor } a ouvert { $group }.
log-member-added-organiser = { $actor } a ajouté { $player } aux organisateurs dans { $group }.
log-member-added = { $actor } a ajouté { $player } dans { $group }.
log-member-removed = { $actor } a retiré { $player } des membres dans { $group }.
log-game-ended = { $actor } a arrêté { $game } sans résultat.
log-game-adjudicated-draw = { $actor } a déclaré { $game } nulle.
log-game-adjudicated = { $actor } a donné la victoire à { $player } dans { $game }.
log-time-added =
    { $count ->
        [one] { $actor } a ajouté { $count } seconde dans { $game }.
       *[other] { $actor } a ajouté { $count } secondes dans { $game }.
    }
log-line-removed = { $actor } a supprimé un message écrit par { $player } dans { $game }.
log-report-dismissed = { $actor } a classé le signalement d’un message écrit par { $player } dans { $game }.
log-tournament-made = { $actor } a créé le tournoi { $detail }.
log-tournament-imported = { $actor } a importé { $tournament }.
log-tournament-changed = { $actor } a modifié les réglages pour { $tournament }.
log-tournament-ended = { $actor } a terminé { $tournament }.
log-tournament-deleted = { $actor } a supprimé le tournoi { $detail }.
log-entrants-added =
    { $count ->
        [one] { $actor } a inscrit un joueur dans { $tournament }.
       *[other] { $actor } a inscrit { $count } joueurs dans { $tournament }.
    }
log-entrant-changed = { $actor } a modifié une inscription dans { $tournament }.
log-entrant-withdrawn = { $actor } a retiré un joueur dans { $tournament }.
log-entrant-returned = { $actor } a réintégré un joueur dans { $tournament }.
log-entrant-removed = { $actor } a désinscrit un joueur dans { $tournament }.
log-bye-granted = { $actor } a exempté un joueur de la ronde { $round } dans { $tournament }.
log-bye-revoked = { $actor } a annulé une exemption de la ronde { $round } dans { $tournament }.
log-round-started = { $actor } a lancé la ronde { $round } dans { $tournament }.
log-round-discarded = { $actor } a annulé les appariements de la ronde { $round } dans { $tournament }.
log-pairing-changed = { $actor } a modifié les appariements de la ronde { $round } dans { $tournament }.
log-result-entered = { $actor } a saisi { $result } pour la table { $board } de la ronde { $round } dans { $tournament }.
log-result-corrected = { $actor } a corrigé en { $result } la table { $board } de la ronde { $round } dans { $tournament }.
log-other = { $actor } : { $action }
