referee-color =
    { $color ->
        [white] Blancs
       *[black] Noirs
    }
referee-the-piece =
    { $piece ->
        [pawn] le pion
        [knight] le cavalier
        [bishop] le fou
        [rook] la tour
        [queen] la dame
        [king] le roi
       *[other] la pièce « { $piece } »
    }
referee-subject =
    { $piece ->
        [pawn] Le pion
        [knight] Le cavalier
        [bishop] Le fou
        [rook] La tour
        [queen] La dame
        [king] Le roi
       *[other] La pièce « { $piece } »
    }
referee-no-piece =
    { $piece ->
        [pawn] Aucun pion
        [knight] Aucun cavalier
        [bishop] Aucun fou
        [rook] Aucune tour
        [queen] Aucune dame
        [king] Aucun roi
       *[other] Aucune pièce « { $piece } »
    }
referee-of-piece =
    { $piece ->
        [pawn] de pion
        [knight] de cavalier
        [bishop] de fou
        [rook] de tour
        [queen] de dame
        [king] de roi
       *[other] de pièce « { $piece } »
    }
referee-the-other =
    { $other_piece ->
        [pawn] le pion
        [knight] le cavalier
        [bishop] le fou
        [rook] la tour
        [queen] la dame
        [king] le roi
       *[other] la pièce « { $other_piece } »
    }
referee-your-other =
    { $other_piece ->
        [pawn] ton pion
        [knight] ton cavalier
        [bishop] ton fou
        [rook] ta tour
        [queen] ta dame
        [king] ton roi
       *[other] ta pièce « { $other_piece } »
    }

place-game = Partie { $game } : { $reason }
place-line = Ligne { $line } : { $reason }
place-move = Coup { $move_number }, { $move } : { $reason }
place-item = Numéro { $item } de la liste : { $reason }

reason-no-piece = Il n’y a pas de pièce en { $square }.
reason-opponents-piece = Cette pièce est à ton adversaire.
reason-wrong-side = { referee-subject } en { $square } est à l’autre camp, et c’est aux { referee-color } de jouer.
reason-wrong-movement = { referee-subject } en { $square } ne se déplace pas ainsi.
reason-does-not-capture = { referee-subject } en { $square } ne prend pas ainsi.
reason-only-captures = { referee-subject } en { $square } ne se déplace ainsi que pour prendre.
reason-none-can-reach = { referee-no-piece } ne peut aller en { $square } : cette pièce ne se déplace pas ainsi.
reason-blocked-by-own = En { $other_square }, { referee-your-other } bloque { referee-the-piece } en { $square }.
reason-blocked-by-enemy = En { $other_square }, { referee-the-other } adverse bloque { referee-the-piece } en { $square }.
reason-target-is-own = Ta propre pièce en { $other_square } bloque { referee-the-piece } en { $square }.
reason-blocked-on-way = { referee-subject } en { $square } n’a pas le chemin libre jusqu’en { $other_square }.
reason-pinned = En { $other_square }, { referee-the-other } cloue { referee-the-piece } en { $square }, qui protège son roi.
reason-stays-in-check = Le roi reste en échec : { referee-the-other } en { $other_square } l’attaque.
reason-into-check = En { $square }, le roi serait mis en échec par { referee-the-other } en { $other_square }.
reason-cannot-pass = Un camp en échec ne peut pas passer son tour.
reason-nothing-to-capture = Un pion ne se déplace pas ainsi : il n’y a rien à prendre en { $square }.
reason-en-passant-lapsed = La prise en passant n’est plus possible : le pion en { $square } n’a pas avancé de deux cases au dernier coup.
reason-no-double-step = Dans cette variante, un pion n’avance pas de deux cases.
reason-cannot-promote = Seul un pion qui atteint la dernière rangée est promu.
reason-choose-promotion = Choisis la pièce que devient le pion.
reason-no-promotion = Dans cette variante, un pion ne peut être promu en rien.
reason-against-rules = Ces règles ne permettent pas ce coup.
reason-not-legal = Ce coup n’est pas permis dans cette position.
reason-castling-king-moved = Pas de roque : le roi a bougé.
reason-castling-rook-moved = Pas de roque : cette tour a bougé.
reason-castling-rook-gone = Pas de roque : cette tour a bougé ou a été prise.
reason-castling-right-lost = Pas de roque : le roi ou cette tour a bougé.
reason-castling-blocked = Le roque est bloqué en { $square }.
reason-castling-out-of-check = Pas de roque quand le roi est en échec.
reason-castling-through-check = Pas de roque : le roi passerait par un échec en { $square }.
reason-castling-into-check = Pas de roque : le roi serait en échec en { $square }.
reason-no-castling = Il n’y a pas de roque dans cette variante.
reason-no-pockets = Ces règles n’ont pas de réserve d’où parachuter une pièce.
reason-not-in-pocket = Les { referee-color } n’ont pas { referee-of-piece } en réserve.
reason-drop-occupied = Il faut une case vide pour parachuter, et { referee-the-piece } occupe { $square }.
reason-drop-pawn-rank = On ne peut pas parachuter un pion sur la première ou la dernière rangée.
reason-must-capture = Tu dois prendre : { referee-the-piece } en { $square } peut prendre en { $other_square }.
reason-king-would-explode = Le roi ne peut pas prendre : il exploserait.
reason-explosion-hits-king = L’explosion en { $square } détruirait ton propre roi.
reason-explosion-check = Après l’explosion, le roi serait mis en échec par { referee-the-other } en { $other_square }.
reason-check-forbidden = Dans la Course des rois, aucun coup ne peut faire échec.
reason-no-king = Les { referee-color } n’ont pas de roi.
reason-extra-king = Les { referee-color } ont plus d’un roi.
reason-pawn-on-back-rank = Un pion ne peut pas être en { $square }.
reason-opposite-check = Les { referee-color } sont en échec, mais c’est à l’autre camp de jouer.
reason-empty-board = L’échiquier est vide.
reason-too-many-pieces = Il y a trop de pièces sur l’échiquier et en réserve. Le maximum est { $most }.
reason-horde-king = Dans la Horde, les Blancs ne peuvent pas avoir de roi.
reason-racing-pawns = Il n’y a pas de pions dans la Course des rois.
reason-racing-check = Les { referee-color } sont en échec, ce que la Course des rois ne permet jamais.
reason-starts-over = La partie est déjà terminée dans cette position.
reason-not-a-move = « { $text } » n’est pas un coup ; écris par exemple e4, Nf3, O-O ou g1f3.
reason-ambiguous = C’est ambigu : { referee-the-piece } en { $square } et { referee-the-piece } en { $other_square } peuvent aller en { $to_square }.
reason-no-such-piece = Les { referee-color } n’ont pas { referee-of-piece }.
reason-none-on-square = Les { referee-color } n’ont pas { referee-of-piece } en { $square }.
reason-none-on-rank = Les { referee-color } n’ont pas { referee-of-piece } sur la rangée { $rank }.
reason-none-on-file = Les { referee-color } n’ont pas { referee-of-piece } sur la colonne { $file }.
reason-fen-empty = Le FEN est vide.
reason-fen-too-long = Le FEN est trop long.
reason-fen-ranks = Le FEN doit avoir 8 rangées, et il en a { $count }.
reason-fen-letter = Dans le FEN, « { $text } » sur la rangée { $rank } n’est ni une pièce ni un nombre de cases vides.
reason-fen-long-rank = Dans le FEN, la rangée { $rank } a plus de 8 cases.
reason-fen-short-rank = Dans le FEN, la rangée { $rank } doit avoir 8 cases, et elle en a { $count }.
reason-fen-turn = Dans le FEN, le trait doit être w ou b, et non « { $text } ».
reason-fen-castling = Dans le FEN, « { $text } » n’est pas un droit de roque.
reason-fen-en-passant = Dans le FEN, « { $text } » n’est pas une case de prise en passant.
reason-fen-counter = Dans le FEN, « { $text } » doit être un nombre de 0 à { $most }.
reason-fen-trailing = Dans le FEN, « { $text } » suit le numéro du coup.
reason-fen-no-pockets = Le FEN a des réserves. Est-ce du Crazyhouse ?
reason-fen-open-pockets = Dans le FEN, les réserves doivent finir par « ] ».
reason-fen-pocket-letter = Dans le FEN, « { $text } » ne peut pas être en réserve.
reason-fen-full-pockets = Dans le FEN, les réserves contiennent trop de pièces.
reason-fen-no-checks = Le FEN compte les échecs. Est-ce la variante Trois échecs ?
reason-fen-checks = Dans le FEN, « { $text } » n’est pas un compte d’échecs.
reason-pgn-not-a-move = « { $text } » n’est pas un coup.
reason-pgn-stray-variation = Une variante doit suivre le coup qu’elle remplace.
reason-pgn-unopened-variation = Cette parenthèse ne ferme aucune variante.
reason-pgn-unclosed-variation = Cette variante n’a pas de parenthèse fermante.
reason-pgn-deep-variations = Les variantes sont trop imbriquées.
reason-pgn-unclosed-comment = Ce commentaire n’a pas d’accolade fermante.
reason-pgn-bad-tag = Cette balise n’est pas de la forme [Nom "valeur"].
reason-pgn-cut-in-tag = Le texte s’arrête au milieu de cette balise.
reason-pgn-cut-at-number = Le texte s’arrête après ce numéro de coup.
reason-pgn-stray-moves = Ces coups ne sont d’aucune partie : ils n’ont pas de balises et ne commencent pas à 1.
reason-pgn-repeated-tag = La partie a deux balises { $tag } différentes.
reason-pgn-needs-fen = La variante « { $variant } » demande une balise FEN, car sa position de départ change.
reason-unknown-variant = Variante inconnue : « { $variant } ».
reason-pgn-cannot-win = Le résultat est { $result }, mais les { referee-color } ne peuvent plus gagner.
reason-pgn-other-winner = Le résultat est { $result }, mais les { referee-color } ont gagné sur l’échiquier.
reason-pgn-stalemate = Le résultat est { $result }, mais il y a pat.
reason-not-started = La partie n’a pas commencé.
reason-already-started = La partie a déjà commencé.
reason-game-over = La partie est terminée.
reason-game-drawn = La partie est terminée : elle est nulle.
reason-checkmated = La partie est terminée : les { referee-color } sont mat.
reason-stalemated = La partie est terminée : les { referee-color } sont pat.
reason-game-won = La partie est terminée : les { referee-color } ont gagné.
reason-variant-won = La partie est terminée : les { referee-color } ont gagné selon les règles de cette variante.
reason-variant-drawn = La partie est terminée : elle est nulle selon les règles de cette variante.
reason-not-your-turn = Ce n’est pas ton tour.
reason-other-to-move = Ce n’est pas ton tour : c’est aux { referee-color } de jouer.
reason-time-is-up = Le temps est écoulé.
reason-clock-paused = La pendule est en pause.
reason-no-clocks = Cette partie se joue sans pendule.
reason-no-time-limit = Cette partie n’a pas de limite de temps.
reason-cannot-add-time = On ne peut pas ajouter de temps dans cette partie.
reason-too-late-to-abort = Il est trop tard pour annuler ; tu peux abandonner.
reason-no-draw-offer = Ton adversaire n’a pas proposé la nulle.
reason-side-has-not-offered = Les { referee-color } n’ont pas proposé la nulle.
reason-draw-offered = Tu as déjà proposé la nulle.
reason-side-has-offered = Les { referee-color } ont déjà proposé la nulle.
reason-draw-too-early = On ne peut pas convenir de la nulle avant que chaque camp ait joué.
reason-claim-on-turn = Tu ne peux réclamer la nulle qu’à ton tour.
reason-no-draw-to-claim = Il n’y a pas de nulle à réclamer : il faut trois fois la même position, ou cinquante coups sans prise ni coup de pion.
reason-claim-fails = Il n’y a pas de nulle à réclamer.
reason-no-takeback-offer = Ton adversaire n’a pas demandé à reprendre un coup.
reason-takeback-offered = Tu as déjà demandé à reprendre ton coup.
reason-no-own-move = Tu n’as aucun coup à reprendre.
reason-nothing-to-undo = Il n’y a aucun coup à reprendre.
reason-nothing-to-redo = Il n’y a aucun coup à rejouer.
reason-player-is-out = Ce joueur n’est plus dans la partie.
reason-already-resigned = Ce joueur a déjà abandonné.
reason-impossible-roll = Les dés ne peuvent pas faire { $roll }.
reason-snakes-players = Il faut de { $least } à { $most } joueurs.
reason-dice-unreadable = « { $text } » ne désigne pas des dés. Écris par exemple d6 ou 2d6.
reason-dice-never-again = Les dés ne font jamais le { $roll } qui permet de rejouer.
reason-dice-never-enter = Les dés ne font jamais le { $roll } qu’il faut pour partir.
reason-board-size = Il faut de { $least } à { $most } cases.
reason-off-board = La case { $square } est hors du plateau, qui va de 1 à { $most }.
reason-square-taken = Il y a deux choses sur la case { $square }.
reason-on-last-square = Rien ne peut partir de la dernière case, où l’on gagne la partie.
reason-leads-to-itself = La case { $square } mène à elle-même.
reason-ladder-goes-down = L’échelle de la case { $square } descend, mais une échelle doit monter.
reason-snake-goes-up = Le serpent de la case { $square } monte, mais un serpent doit descendre.
reason-too-many-misses = La case { $square } doit faire passer de 1 à 10 tours.
reason-board-loop = Ces cases forment une boucle : { $squares }.
reason-no-way-to-finish = Impossible de finir : aucun pion ne dépasse la case { $square }.
reason-stranded = On peut rester coincé, sans pouvoir finir, sur ces cases : { $squares }. Change le plateau, les dés ou la règle d’arrivée.
reason-board-stray-word = Impossible de lire « { $text } » ici. Une ligne contient des nombres entiers et l’un des mots anglais ladder, snake, move, miss, again ou size.
reason-not-a-board = Ce n’est pas un fichier de plateau : aucune ligne ne donne de taille, de serpent ou d’échelle.
reason-odds-too-long = Les parties sur ce plateau sont trop longues à analyser.
reason-odds-too-large = Le plateau et les dés sont trop grands à analyser.
reason-all-had-byes = Impossible d’apparier la ronde { $round } : le nombre de joueurs est impair, et chacun a déjà eu une exemption ou une victoire sans jouer.
reason-no-opponent = Impossible d’apparier la ronde { $round } : tous les autres ont déjà affronté le joueur { $player }, ont besoin de la même couleur ou ne doivent pas le rencontrer.
reason-scarce-opponents = { reason-few-opponents }
reason-few-opponents = Impossible d’apparier la ronde { $round } : les règles laissent trop peu d’adversaires à ces joueurs : { $players }.
reason-nobody-to-pair = Il n’y a personne à apparier à la ronde { $round }.
reason-too-few-players = Il faut au moins deux joueurs pour un tournoi.
reason-unknown-tiebreak = « { $text } » n’est pas un départage.
reason-empty-name = Un nom ne peut pas être vide.
reason-reserved-name = Le nom « { $name } » est réservé.
reason-text-too-long = C’est trop long. Le maximum est de { $most } caractères.
reason-control-characters = Ce texte ne peut pas contenir de caractères de contrôle.
reason-no-such-player = Ce joueur n’existe pas.
reason-no-player-called = Aucun joueur ne s’appelle « { $name } ».
reason-own-name-taken = Ce nom est déjà pris ; si c’est le tien, connecte-toi avec ton code.
reason-join-code-needed = Ce serveur exige un code d’accès ; demande-le à l’admin.
reason-too-many-tokens = Ton compte est ouvert sur trop d’appareils. Déconnectes-en un d’abord.
reason-player-gone = Ce joueur ne peut plus jouer ici.
reason-no-such-group = Ce groupe n’existe pas.
reason-empty-group-name = { reason-empty-name }
reason-too-many-groups = Le serveur a atteint son maximum de groupes ({ $most }). Supprimes-en un d’abord.
reason-group-full = Le groupe a atteint son maximum de membres ({ $most }).
reason-in-too-many-groups = { $name } a atteint le maximum de groupes par joueur ({ $most }).
reason-not-yet-organiser = Donne d’abord à { $name } le rôle d’organisateur.
reason-kept-apart = Les membres d’un groupe fermé ne jouent qu’entre eux et avec ses organisateurs.
reason-list-is-document = C’est un classeur ou un document : enregistre-le en CSV ou en texte brut.
reason-list-not-text = Ce n’est pas du texte : enregistre-le en CSV ou en texte brut.
reason-list-empty = La liste ne contient aucun nom.
reason-list-too-long = La liste contient trop de noms. Le maximum est { $most }.
reason-list-open-quote = Un guillemet n’est pas refermé.
reason-list-lost-letter = Une lettre s’est perdue à l’enregistrement du fichier : « { $name } ».
reason-list-wrong-encoding = Le fichier n’est pas dans cet encodage.
reason-list-guessed-encoding = Le fichier n’est pas en UTF-8 : il a été lu en Windows-1252. Si des lettres s’affichent mal, choisis un autre encodage.
reason-list-rival-columns = { reason-list-no-columns }
reason-list-no-columns = Quelles colonnes contiennent les noms ? Choisis les colonnes à réunir.
reason-list-left-totals = Une ligne de totaux, ou du même genre, a été laissée de côté : « { $text } ».
reason-list-left-nameless = Une ligne sans nom a été laissée de côté.
reason-list-left-title = Le texte « { $text } », au-dessus des en-têtes, a été laissé de côté.
reason-no-such-game = Cette partie n’existe pas.
reason-private-game = Cette partie est privée.
reason-game-started = { reason-already-started }
reason-seats-taken = Toutes les places sont prises.
reason-both-seats-rated = Tu ne peux pas prendre les deux places dans une partie classée.
reason-too-many-games = Tu as trop de parties en cours ; termines-en ou annules-en une d’abord.
reason-same-seek = Tu as déjà proposé la même partie.
reason-rated-needs-people = Une partie classée se joue entre deux joueurs, sans l’ordinateur.
reason-rated-from-position = Une partie qui commence sur une position de ton choix ne peut pas être classée.
reason-engine-lacks-variant = { $name } ne joue pas à cette variante.
reason-no-aborts = Cette partie ne peut pas être annulée ; tu peux abandonner.
reason-no-takebacks = On ne peut pas reprendre ses coups dans cette partie.
reason-no-time-gifts = { reason-cannot-add-time }
reason-no-rematch = Une partie de tournoi n’a pas de revanche.
reason-game-too-long = Cette partie est trop longue pour continuer ; abandonne-la.
reason-own-line = Ce message est le tien.
reason-no-such-line = Ce message n’existe pas.
reason-too-many-reports = 50 de tes signalements sont en attente ; demande à un organisateur de les lire.
reason-too-many-mutes = Tu as masqué 200 joueurs ; réaffiches-en un d’abord.
reason-position-in-play = Cette position est sur l’échiquier d’une partie de tournoi ; réessaie plus tard.
reason-review-too-early = Le bilan d’une partie se fait quand elle est terminée.
reason-pgn-no-game = Le PGN ne contient aucune partie.
reason-no-such-tournament = Ce tournoi n’existe pas.
reason-entry-by-organiser = Demande à l’organisateur de t’inscrire.
reason-entry-for-members = Seuls les membres de son groupe peuvent rejoindre ce tournoi.
reason-entry-closed-group = Tu es dans un groupe fermé : demande à l’organisateur de t’inscrire.
reason-entry-too-late = On ne peut plus rejoindre un tournoi toutes rondes ou à élimination une fois commencé.
reason-tournament-over = Le tournoi est terminé.
reason-entrant-name-taken = Une autre personne inscrite porte ce nom.
reason-entrant-paired = Cette personne est appariée à la ronde { $round }.
reason-only-withdraw = Une personne déjà appariée ou importée peut seulement se retirer.
reason-rated-takebacks = Un tournoi classé ne peut pas autoriser les reprises de coup.
reason-setting-fixed = Ce réglage ne peut plus changer une fois la ronde 1 lancée.
reason-rounds-started = Il ne peut pas y avoir moins de rondes que celles déjà lancées ({ $count }).
reason-too-few-entrants = Il faut au moins deux participants pour une ronde.
reason-nobody-free = Il n’y a pas deux joueurs libres qui puissent se rencontrer.
reason-no-more-rounds = Le tournoi n’a plus de rondes.
reason-round-started = La ronde { $round } a commencé.
reason-round-not-started = La ronde { $round } n’a pas commencé.
reason-round-not-paired = La ronde { $round } n’est pas appariée, ou son brouillon a été annulé.
reason-result-missing = La table { $board } de la ronde { $round } n’a pas encore de résultat.
reason-result-changed = Le résultat de cette table est maintenant { $result }.
reason-cannot-discard = On ne peut défaire qu’un brouillon, ou la dernière ronde tant qu’elle n’a ni partie ni résultat.
reason-file-without-players = Le fichier ne contient aucun joueur.
reason-file-without-rounds = Le fichier ne donne pas le nombre de rondes : indique-le.
reason-puzzle-columns = Le fichier doit avoir les colonnes FEN et Moves, comme le fichier de problèmes de Lichess.
reason-puzzle-no-column = Le fichier n’a pas de colonne { $name } pour faire ce choix.
reason-puzzle-bad-rating = Le classement Elo « { $text } » n’est pas un nombre.
reason-puzzle-odd-moves = Les coups doivent commencer par celui de l’adversaire et finir par celui du camp qui résout.
