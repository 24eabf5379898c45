beginners-heading = Jeux pour débuter
variant-title-pawnRace = Course de pions
variant-rules-pawnRace = Amène un pion tout au bout avant l’autre camp. Tu gagnes aussi s’il n’a plus de pion ou plus de coup.
variant-title-queenAgainstPawns = Dame contre pions
variant-rules-queenAgainstPawns = La dame gagne si elle arrête tous les pions. Les pions gagnent si l’un d’eux arrive au bout ou prend la dame.
beginners-rook-title = Roi et tour contre roi
beginners-rook-aim = Le roi et la tour doivent mater en 50 coups au plus. Si le roi seul tient bon, la partie est nulle.
beginners-side-first = En premier
beginners-side-second = En second
beginners-side-pawns = Pions
beginners-side-queen = Dame
beginners-side-rook = Roi et tour
beginners-side-king = Roi seul
beginners-end-arrived = Un pion est arrivé au bout
beginners-end-pawns-taken = Tous les pions ont été pris
beginners-end-queen-taken = La dame a été prise
beginners-end-blocked = L’autre camp ne peut plus jouer
beginners-end-rook-taken = La tour a été prise
beginners-end-stalemate = Pat : le roi ne peut pas bouger, mais n’est pas en échec

snakes-counting = Compter les cases moi-même
snakes-count-from =
    { $square ->
        [0] { $name } fait { $roll }. Compte depuis le départ et touche la case où tu arrives.
       *[other] { $name } fait { $roll }. Compte à partir de la case { $square } et touche la case où tu arrives.
    }
snakes-count-again = Ce n’est pas la case { $square }. Recompte jusqu’à { $roll }.
snakes-count-back = À la dernière case, fais demi-tour et compte en reculant.
snakes-count-show = Montre-moi
snakes-count-keys = Le plateau. Va sur une case avec les flèches, puis appuie sur Entrée.
snakes-past-rolls = Lancers précédents
snakes-print = Imprimer le plateau
snakes-print-rules = Lance le dé et avance d’autant de cases. Grimpe aux échelles et glisse sur les serpents.
snakes-key-again = Rejoue
snakes-key-miss = Passe ton tour
snakes-key-move = Avance ou recule d’autant de cases
