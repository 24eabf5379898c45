analysis-title = Échiquier d’analyse
analysis-setting-up = Mise en place de l’échiquier…
analysis-cannot-open = Impossible d’ouvrir l’échiquier
analysis-waiting-title = En attente du serveur
analysis-waiting = En attente du serveur…
analysis-fresh-board = Nouvel échiquier
analysis-begin = Joue un coup pour commencer, ou bien ouvre, colle ou dépose un PGN ou un FEN.
analysis-start = Le début
analysis-pane-moves = Coups
analysis-pane-notes = Notes
analysis-pane-lines = Lignes
analysis-pane-review = Bilan
analysis-open = Ouvrir
analysis-export = Exporter
analysis-side =
    { $color ->
        [w] Blancs
       *[b] Noirs
    }
analysis-to-move = Trait aux { analysis-side }
analysis-ended =
    { $winner ->
        [w] { $reason } : les Blancs gagnent
        [b] { $reason } : les Noirs gagnent
       *[none] { $reason } : partie nulle
    }
analysis-checks-needed =
    { $count ->
        [one] Encore { $count } échec pour les { analysis-side }
       *[other] Encore { $count } échecs pour les { analysis-side }
    }
analysis-versus = { $white } contre { $black }
analysis-unnamed-game = Partie sans nom
analysis-game-choice = Partie de ce fichier
analysis-game-faulty = { $name } (erronée)
analysis-game-edited = { $name } (modifiée)
analysis-promote = Remonter cette variante
analysis-prune = Supprimer à partir de ce coup
analysis-undo = Annuler
analysis-comment = Commentaire
analysis-comment-on = Commentaire sur { $move }
analysis-comment-on-game = Commentaire sur la partie
analysis-intro = Commentaire avant le coup
analysis-intro-to = Commentaire avant { $move }
analysis-intro-to-game = Commentaire avant la partie
analysis-remove-glyph = Retirer : { $meaning }
analysis-signed-out = Sans connexion à ton compte, ces notes disparaîtront à la fermeture de l’onglet.
analysis-full-tab = Le stockage est plein. Tes dernières notes disparaîtront à la fermeture de l’onglet : exporte-les.
analysis-full-memory = Le stockage est plein. Tes dernières notes ne sont pas enregistrées : exporte-les.
analysis-off-tournament = L’ordinateur est coupé jusqu’à la fin de cette partie de tournoi.
analysis-off-own-game = L’ordinateur est coupé jusqu’à la fin de { $game }.
analysis-your-game = ta partie
analysis-pgn-or-fen = PGN ou FEN
analysis-leave-empty = Laisse vide pour un nouvel échiquier
analysis-choose-file = Choisir un fichier
analysis-not-pgn = Ce n’est ni un PGN ni un FEN.
analysis-too-long = La première partie est trop longue pour s’ouvrir ici.
analysis-only-chess = Seules les parties d’échecs peuvent être analysées.
analysis-long-file =
    { $count ->
        [one] Le fichier est long : on ne peut en ouvrir que { $count } partie, la première.
       *[other] Le fichier est long : on ne peut ouvrir que ses { $count } premières parties.
    }
analysis-notes-kept = Tes notes sont gardées dans « Ouvrir ».
analysis-notes-deleted = Ces notes ont été supprimées.
analysis-notes-device = Tes notes sur cet appareil
analysis-notes-tab = Les notes de cet onglet
analysis-notes-games =
    { $count ->
        [one] { $count } partie : { $first }
       *[other] { $count } parties : { $first }
    }
analysis-notes-position = Une position
analysis-delete-notes = Supprimer ces notes ?
analysis-delete-named = Supprimer { $name }
analysis-delete-warning = { $name }. C’est définitif.
analysis-games = Parties
analysis-all-games =
    { $count ->
        [one] { $count } partie
       *[other] Les { $count } parties
    }
analysis-this-game = Cette partie
analysis-this-position = Cette position
analysis-omits-faulty =
    { $count ->
        [one] { $count } partie erronée est laissée de côté.
       *[other] { $count } parties erronées sont laissées de côté.
    }
analysis-omits-rest =
    { $count ->
        [one] Tout ce qui suit la première partie est laissé de côté.
       *[other] Tout ce qui suit les { $count } premières parties est laissé de côté.
    }
analysis-keep-original = Garde le fichier d’origine.
analysis-pgn = PGN, avec variantes et commentaires
analysis-fen = FEN
analysis-copy-pgn = Copier le PGN
analysis-download = Télécharger

analyst-evaluation = Évaluation
analyst-evaluate = Évaluer les positions
analyst-best-lines = Meilleures lignes
analyst-no-line = Aucune ligne
analyst-play = Jouer { $move }
analyst-thinking = Réflexion…
analyst-off = Désactivée
analyst-unknown = Pas encore connue
analyst-depth = { $engine } · profondeur { $depth }
analyst-level = La partie est égale
analyst-won = Les { analysis-side } ont gagné
analyst-wins-in = Les { analysis-side } gagnent en { $moves }
analyst-edge = Les { analysis-side } sont un peu mieux
analyst-better = Les { analysis-side } sont mieux
analyst-winning = Les { analysis-side } sont gagnants

review-start = Faire le bilan
review-again = Refaire le bilan
review-no-moves = Il n’y a pas encore de coup à examiner.
review-progress = Positions examinées
review-graph = Le déroulement de la partie
review-accuracy = Précision
review-rest = Les coups après { $move } ne sont pas examinés.
review-cut-off = Le bilan a été interrompu.
review-too-long = Cette partie est trop longue pour un bilan.
review-done =
    { $count ->
        [one] Le bilan est terminé. Il a trouvé { $count } gaffe.
       *[other] Le bilan est terminé. Il a trouvé { $count } gaffes.
    }
review-finding =
    { $finding ->
        [inaccuracy] une imprécision
        [mistake] une erreur
        [blunder] une gaffe
       *[missed-mate] un mat en un coup manqué
    }
review-findings =
    { $finding ->
        [inaccuracy] Imprécisions
        [mistake] Erreurs
        [blunder] Gaffes
       *[missed-mate] Mats manqués
    }
review-move-was =
    { $finding ->
        [inaccuracy] { $move } était une imprécision.
        [mistake] { $move } était une erreur.
        [blunder] { $move } était une gaffe.
       *[missed-mate] { $move } a manqué un mat en un coup.
    }
review-count = { $findings } des { analysis-side } : { $count }. Voir le coup suivant
review-show-next = Voir le suivant
review-show = Voir { $move }
review-show-instead = Voir plutôt { $move }
review-hint = Va sur un coup marqué pour voir ce qui était meilleur.

glyph-1 = Bon coup
glyph-2 = Erreur
glyph-3 = Coup brillant
glyph-4 = Gaffe
glyph-5 = Coup intéressant
glyph-6 = Coup douteux
glyph-7 = Coup forcé
glyph-8 = Seul coup
glyph-9 = Pire coup
glyph-10 = Position égale
glyph-11 = Chances égales, position calme
glyph-12 = Chances égales, position active
glyph-13 = Position peu claire
glyph-14 = Les Blancs sont un peu mieux
glyph-15 = Les Noirs sont un peu mieux
glyph-16 = Les Blancs sont mieux
glyph-17 = Les Noirs sont mieux
glyph-18 = Les Blancs sont gagnants
glyph-19 = Les Noirs sont gagnants
glyph-20 = Les Blancs ont un avantage écrasant
glyph-21 = Les Noirs ont un avantage écrasant
glyph-140 = Avec l’idée
glyph-141 = Dirigé contre
glyph-142 = Meilleur est
glyph-143 = Moins bon est
glyph-144 = Équivalent est
glyph-145 = Note de la rédaction
glyph-146 = Nouveauté
glyph-22 = Les { analysis-side } sont en zugzwang
glyph-26 = Les { analysis-side } ont plus d’espace
glyph-32 = Les { analysis-side } ont une avance de développement
glyph-36 = Les { analysis-side } ont l’initiative
glyph-40 = Les { analysis-side } ont l’attaque
glyph-44 = Les { analysis-side } ont des compensations
glyph-132 = Les { analysis-side } ont du contre-jeu
glyph-136 = Les { analysis-side } manquent de temps
glyph-138 = Les { analysis-side } sont en grave zeitnot
glyph-other = Annotation { $number }, sans signe habituel
