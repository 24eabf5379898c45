snakes-title = Serpents et échelles
snakes-blurb = De deux à quatre. Si tu sais toucher un dé, tu sais jouer.
snakes-terms = { $players } joueurs sur { $size } cases, avec { $ladders } et { $snakes }.
snakes-count-ladders =
    { $count ->
        [one] { $count } échelle
       *[other] { $count } échelles
    }
snakes-count-snakes =
    { $count ->
        [one] { $count } serpent
       *[other] { $count } serpents
    }
snakes-count-effects =
    { $count ->
        [one] { $count } case spéciale
       *[other] { $count } cases spéciales
    }
snakes-color-red = Rouge
snakes-color-blue = Bleu
snakes-color-yellow = Jaune
snakes-color-green = Vert
snakes-token-red = rond rouge
snakes-token-blue = carré bleu
snakes-token-yellow = étoile jaune
snakes-token-green = triangle vert
snakes-misses =
    { $count ->
        [one] passe { $count } tour
       *[other] passe { $count } tours
    }
snakes-out = hors jeu
snakes-at-start = départ
snakes-roll-for = Lancer le dé pour { $name }
snakes-roll-named = { $name }, lance le dé !
snakes-your-roll = À toi de lancer !
snakes-aim = Arrive avant les autres à { $square }.
snakes-story = { $clauses }.
snakes-rolls = { $name } fait { $roll }
snakes-step-walk = avance en { $square }
snakes-step-bounce =
    { $square ->
        [0] recule jusqu’au départ
       *[other] recule en { $square }
    }
snakes-step-move =
    { $square ->
        [0] retourne au départ
       *[other] file en { $square }
    }
snakes-step-ladder = grimpe à l’échelle jusqu’en { $square }
snakes-step-snake = glisse sur un serpent jusqu’en { $square }
snakes-step-stay = ne peut pas bouger
snakes-step-miss = doit passer son tour
snakes-step-again = rejoue
snakes-step-stranded = ne peut plus finir
snakes-board-of = Un plateau de { $size } cases.
snakes-ladder = Échelle de { $from } à { $to }.
snakes-snake = Serpent de { $from } à { $to }.
snakes-effect-forward = En { $square }, avance de { $count }.
snakes-effect-back = En { $square }, recule de { $count }.
snakes-effect-miss =
    { $count ->
        [one] En { $square }, passe { $count } tour.
       *[other] En { $square }, passe { $count } tours.
    }
snakes-effect-again = En { $square }, rejoue.
snakes-effect-other = En { $square }, { $name }.
snakes-leave = Quitter
snakes-leaves = { $name } quitte la partie
snakes-computer-for-me = Faire jouer l’ordinateur pour moi
snakes-call-off = Annuler la partie
snakes-put-aside = Mettre la partie de côté
snakes-leave-title = Quitter la partie ?
snakes-who-leaves = Qui s’en va ?
snakes-leaver-loses = Qui s’en va perd cette partie.
snakes-leaver-out = Qui s’en va est hors jeu, et les autres continuent.
snakes-keep-playing = Continuer
snakes-away = { $name } n’est plus là. Tu pourras continuer sans l’attendre dans { $seconds } s.
snakes-keep-waiting = Attendre encore
snakes-drop-title = Exclure { $name } ?
snakes-drop-text = { $name } quitte cette partie pour de bon.
snakes-drop-yes = Exclure
snakes-replace-title = Remplacer { $name } ?
snakes-replace-text = L’ordinateur joue le reste de la partie pour { $name }.
snakes-replace-yes = Remplacer
snakes-has-not-rolled = { $name } n’a pas lancé le dé
snakes-computer-plays = L’ordinateur joue
snakes-drop-them = L’exclure
snakes-house-rules = Règles maison
snakes-house-rules-changed = Règles maison : { $rules }
snakes-finish = Si le dé dépasse la dernière case
snakes-finish-exact = On reste
snakes-finish-bounce = On recule
snakes-finish-overshoot = On gagne
snakes-dice = Dés
snakes-one-die = Un dé
snakes-two-dice = Deux dés
snakes-six-again = Un six fait rejouer
snakes-six-starts = Il faut un six pour partir
snakes-rule-two-dice = Deux dés.
snakes-rule-special-dice = Dés spéciaux.
snakes-rule-exact = Il faut tomber pile pour finir.
snakes-rule-bounce = Un lancer trop grand fait reculer.
snakes-rule-overshoot = Pas besoin de tomber pile pour finir.
snakes-rule-again = Fais { $roll } pour rejouer.
snakes-rule-enter = Fais { $roll } pour partir.
snakes-rule-absence = Après { $duration } sans lancer, les autres peuvent continuer sans toi.
snakes-player-name = Nom du joueur { $number }
snakes-joins-by-link = Vient par un lien
snakes-computer = Ordinateur
snakes-player-place = Où est le joueur { $number }
snakes-here = Ici
snakes-far-away = À distance
snakes-remove-player = Retirer le joueur { $number }
snakes-add-player = Ajouter un joueur
snakes-lobby = Ouvrir à tous dans le salon
snakes-board = Plateau
snakes-draw-own = Ou dessine le tien dans l’{ $link }.
snakes-draw-own-link = éditeur de plateau
snakes-trap =
    { $count ->
        [one] Avec ces règles, on peut rester coincé pour toujours sur la case { $squares }.
       *[other] Avec ces règles, on peut rester coincé pour toujours sur les cases { $squares }.
    }
snakes-trap-advice = Pour l’éviter, choisis « On recule » ou « On gagne » dans « Règles maison ».
snakes-create = Créer la partie
snakes-start = Commencer la partie
snakes-board-classic = Classique, 100
snakes-board-small = Court, 30
snakes-board-own = Le tien, { $size }
snakes-editor = Éditeur de plateau
snakes-editor-help = Glisse vers le haut pour une échelle, vers le bas pour un serpent.
snakes-tool = Outil
snakes-tool-jump = Serpent ou échelle
snakes-tool-erase = Gommer
snakes-tool-again = Rejouer
snakes-tool-miss = Passer un tour
snakes-play-on-board = Jouer sur ce plateau
snakes-continue = Continuer
snakes-file-too-long = Le fichier est trop long pour un plateau.
snakes-shrink-title = Réduire le plateau à { $size } cases ?
snakes-shrink-text = Cela enlève ce qui ne tient plus : { $lost }.
snakes-shrink-yes = Réduire
snakes-squares = Cases
snakes-not-saved = Le plateau n’a pas été enregistré. { $reason }
snakes-storage-full = Le stockage est plein. Appuie sur « Enregistrer » pour garder ce plateau.
snakes-waiting = En attente du serveur…
snakes-undo = Annuler
snakes-redo = Refaire
snakes-random = Hasard
snakes-clear = Vider
snakes-open = Ouvrir
snakes-editor-failed = Impossible d’ouvrir l’éditeur
snakes-setting-up = Mise en place du plateau…
snakes-odds = Chances
snakes-canvas = Le plateau. Les flèches choisissent une case, et Entrée y applique l’outil
snakes-jump-from = Depuis la case { $square }. Choisis où cela mène.
snakes-ladder-added = Échelle de { $from } à { $to }.
snakes-snake-added = Serpent de { $from } à { $to }.
snakes-square = Case { $square }
snakes-odds-half =
    { $turns ->
        [one] La moitié des joueurs finissent en { $turns } tour
       *[other] La moitié des joueurs finissent en { $turns } tours au plus
    }
snakes-odds-mean = moyenne
snakes-odds-chart = Les chances qu’un joueur finisse à chaque tour
snakes-odds-average = tours en moyenne
snakes-odds-median = médiane
snakes-odds-fewest = au minimum
snakes-odds-seats = Les chances de gagner de chaque place
