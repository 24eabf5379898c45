chess-piece =
    { $piece ->
        [pawn] pion
        [knight] cavalier
        [bishop] fou
        [rook] tour
        [queen] dame
        [king] roi
       *[other] { $piece }
    }
chess-piece-label =
    { $piece ->
        [pawn] Pion
        [knight] Cavalier
        [bishop] Fou
        [rook] Tour
        [queen] Dame
        [king] Roi
       *[other] { $piece }
    }
chess-white-piece =
    { $piece ->
        [pawn] pion blanc
        [knight] cavalier blanc
        [bishop] fou blanc
        [rook] tour blanche
        [queen] dame blanche
        [king] roi blanc
       *[other] { $piece } des Blancs
    }
chess-black-piece =
    { $piece ->
        [pawn] pion noir
        [knight] cavalier noir
        [bishop] fou noir
        [rook] tour noire
        [queen] dame noire
        [king] roi noir
       *[other] { $piece } des Noirs
    }
chess-colored-piece =
    { $color ->
        [white] { chess-white-piece }
       *[black] { chess-black-piece }
    }
chess-unnamed-piece = pièce { $letter }
chess-piece-count =
    { $count ->
        [one] { $count } { chess-piece }
       *[other] { $count } { chess-piece }s
    }
chess-pocket = Réserve des { referee-color }
chess-has-taken = A pris { $pieces }
chess-checks-to-win =
    { $count ->
        [one] { $count } échec pour gagner
       *[other] { $count } échecs pour gagner
    }
chess-say-takes = prend
chess-say-drop = en parachute sur
chess-say-promotes = promu en
chess-say-short-castling = petit roque
chess-say-long-castling = grand roque
chess-say-check = { $move }, échec
chess-say-checkmate = { $move }, échec et mat
chess-say-move = { referee-color } : { $move }.
chess-say-start = Le début
chess-board = Échiquier
chess-in-check = en échec
chess-legal-move = coup permis
chess-promote-to = Promouvoir en
chess-flip = Tourner l’échiquier
chess-first-position = Première position
chess-previous-move = Coup précédent
chess-next-move = Coup suivant
chess-last-position = Dernière position
chess-moves = Coups
chess-no-moves = Pas encore de coup
chess-type-move = Tape un coup
chess-type-move-example = Tape un coup, comme Nf3
chess-draw-shapes = Dessiner des flèches et des cercles
chess-draw-hint = Glisse pour une flèche. Touche pour un cercle.
chess-clear-shapes = Effacer les flèches et les cercles
chess-pen-green = Vert
chess-pen-red = Rouge
chess-pen-blue = Bleu
chess-pen-yellow = Jaune
chess-arrow =
    { $color ->
        [red] Flèche rouge de { $from } à { $to }
        [blue] Flèche bleue de { $from } à { $to }
        [yellow] Flèche jaune de { $from } à { $to }
       *[green] Flèche verte de { $from } à { $to }
    }
chess-circle =
    { $color ->
        [red] Cercle rouge en { $square }
        [blue] Cercle bleu en { $square }
        [yellow] Cercle jaune en { $square }
       *[green] Cercle vert en { $square }
    }
chess-shape-begun = Choisis où finit la flèche, ou encore { $square } pour un cercle.
chess-shape-removed = Effacé
chess-title = Échecs
chess-blurb = Avec ou sans pendule, et avec leurs variantes.
chess-your-turn = À toi de jouer
chess-your-turn-in-check = Échec ! À toi de jouer
chess-to-move = À { $name } de jouer
chess-to-move-in-check = Échec ! À { $name } de jouer
chess-premove = Coup anticipé : { $move }
chess-cancel-premove = Annuler le coup anticipé
chess-analyse = Analyser
chess-this-game = Cette partie
chess-pgn = PGN
chess-watchers =
    { $count ->
        [one] { $count } spectateur
       *[other] { $count } spectateurs
    }
chess-put-aside = Mettre la partie de côté
chess-engine-silent = { $name } n’a pas répondu : le moteur de Plyboard a joué à sa place.
chess-taken-back = Le coup a été repris.
chess-clocks-started = La pendule est lancée.
chess-take-back = Reprendre
chess-takeback-asked = { $name } demande à reprendre un coup
chess-takeback-brief = Reprise ?
chess-takeback-sent = Reprise demandée
chess-takeback-declined = { $name } a refusé la reprise.
chess-offer-draw = Offrir nulle
chess-draw-asked = { $name } propose la nulle
chess-draw-brief = Nulle ?
chess-draw-sent = Nulle proposée
chess-draw-declined = { $name } a refusé la nulle.
chess-claim-draw = Réclamer la nulle
chess-away = { $name } n’est plus là
chess-away-brief = Adversaire hors ligne
chess-claim-game = Réclamer la victoire
chess-claim-game-soon = { $name } n’est plus là. Tu pourras réclamer la victoire dans { $seconds } s.
chess-call-off = Annuler la partie
chess-call-off-soon = { $name } n’est plus là. Tu pourras annuler la partie dans { $seconds } s.
chess-abort = Annuler
chess-abort-question = Annuler la partie ?
chess-abort-effect = La partie s’arrête sans résultat.
chess-resign = Abandonner
chess-resign-question = Abandonner ?
chess-resign-effect = Abandonner, c’est renoncer à cette partie.
chess-who-resigns = Qui abandonne ?
chess-resigns = { $name } abandonne
chess-keep-playing = Continuer
chess-provisional = Cet Elo est encore provisoire
chess-provisional-note = Un point d’interrogation signale un Elo encore provisoire.
chess-you-play-color = Tu as les { referee-color }.
chess-random-colors = Les couleurs sont tirées au sort.
chess-own-start = La partie commence sur une position choisie.
chess-rated-terms = Elle compte pour l’Elo, et on ne peut pas reprendre ses coups.
chess-absence-terms = Si quelqu’un s’absente { $duration }, l’autre peut réclamer la victoire.
chess-no-clock = Sans pendule
chess-timed = Avec pendule
chess-days-a-move =
    { $count ->
        [one] { $count } jour par coup
       *[other] { $count } jours par coup
    }
chess-clock-seconds = { $seconds } s + { $increment } s
chess-clock-delay = { $minutes } min, délai de { $seconds } s
chess-opponent = Adversaire
chess-opponent-friend = Un ami
chess-opponent-device = Cet appareil
chess-opponent-lobby = N’importe qui
chess-opponent-computer = Ordinateur
chess-other-name = Nom de l’autre joueur (facultatif)
chess-friend-name = Son nom, ou rien pour envoyer un lien
chess-own-name = C’est ton propre nom. Tape celui de ton adversaire, ou laisse vide.
chess-you-play = Tu joues
chess-random = Au hasard
chess-rated = Partie classée
chess-start-game = Commencer la partie
chess-send-challenge = Envoyer le défi
chess-create-game = Créer la partie
chess-bots-own-variant = Les robots ne connaissent pas les variantes propres à ce serveur.
chess-bots-own-start = Les robots ne jouent cette variante que depuis sa position de départ habituelle.
chess-clock = Cadence : minutes + secondes par coup
chess-clock-none = Sans
chess-clock-days = Jours
chess-clock-other = Autre
chess-days-each-move = Jours par coup
chess-minutes = Minutes
chess-increment = Secondes par coup
chess-engine = Moteur
chess-level = Niveau
chess-level-1 = Pour une première partie. Il laisse des pièces en prise.
chess-level-2 = Un débutant. Il rate des menaces simples.
chess-level-3 = Un amateur. Il tombe dans les pièges tactiques.
chess-level-4 = Il prend ce que tu laisses, mais on peut le piéger.
chess-level-5 = Un joueur solide, qui gaffe rarement.
chess-level-6 = Un joueur fort, qui punit les erreurs.
chess-level-7 = Très fort, avec seulement de petits oublis.
chess-level-8 = Pleine puissance. Il est sans pitié.
chess-variant = Variante
