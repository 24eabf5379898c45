homework-title = Devoirs
homework-all = Tous les devoirs
homework-new = Nouveaux exercices
homework-none = Il n’y a pas encore de devoirs.
homework-practice = Entraînement
homework-due = Pour le { DATETIME($date, weekday: "short", day: "numeric", month: "short") }
homework-progress =
    { $done ->
        [one] { $done } fait sur { $count }
       *[other] { $done } faits sur { $count }
    }
homework-sign-in = Connecte-toi pour voir tes devoirs.
homework-missing = Devoir introuvable
homework-missing-advice = Il a été supprimé, ou tu n’es pas dans son groupe.
homework-exercises = Exercices
homework-exercise = Exercice { $number }
homework-side =
    { $side ->
        [white] Blancs
       *[black] Noirs
    }
homework-task-mate =
    { $count ->
        [one] Les { homework-side } font mat en { $count } coup.
       *[other] Les { homework-side } font mat en { $count } coups.
    }
homework-task-move = Trouve le meilleur coup des { homework-side }.
homework-verdict-right = C’est juste ! Continue.
homework-verdict-wrong = Ce n’est pas ça. Essaie encore.
homework-verdict-wrong-again = Tu as déjà essayé ce coup. Cherches-en un autre.
homework-verdict-solved = Réussi. Bravo !
homework-verdict-shown = Voici la solution.
homework-hint = Indice
homework-hint-square = Joue la pièce en { $square }.
homework-hint-drop = Prends ceci dans ta réserve : { $piece }
homework-show-solution = Voir la solution
homework-next = Exercice suivant
homework-all-done = Tu as fini tous les exercices !
homework-waiting = En attente du serveur…
homework-result-solved = Réussi du premier coup
homework-result-retried = Réussi après des essais
homework-result-hinted = Réussi avec un indice
homework-result-shown = Solution vue
homework-result-started = Commencé
homework-result-new = Pas encore
homework-wrong-moves =
    { $count ->
        [one] { $result } ({ $count } mauvais coup)
       *[other] { $result } ({ $count } mauvais coups)
    }
homework-results = Résultats
homework-solved = Réussis
homework-solved-by = Réussi par
homework-finishers = Ont fini : { $done } sur { $count }
homework-no-members = Ce groupe n’a pas encore de membres.
homework-left-out =
    { $count ->
        [one] Ce chapitre a été laissé de côté, car il n’a aucun coup à trouver : { $names }.
       *[other] Ces chapitres ont été laissés de côté, car ils n’ont aucun coup à trouver : { $names }.
    }
homework-try = Essayer moi-même
homework-csv = Résultats en CSV
homework-settings = Modifier ou supprimer
homework-due-field = Date limite
homework-delete-question = Supprimer { $name } ?
homework-delete-warning = Ses exercices et tous leurs résultats disparaissent pour de bon. L’étude reste.
homework-print-worksheet = Fiche d’exercices
homework-print-answers = Corrigé
homework-print-sheets = Une fiche par enfant
homework-with-diagrams = Ajouter les exercices non réussis
homework-solved-count = Exercices réussis : { $done } sur { $count }
homework-source = Prendre les exercices dans
homework-source-study = Une étude
homework-source-first-set = La première série
homework-source-file = Un fichier de problèmes
homework-first-set = Premiers mats, fourchettes et clouages
homework-first-set-about = Les mats, fourchettes et clouages de base, en commençant par les plus faciles. Ils deviennent une de tes études, où tu fais ensuite ton choix.
homework-file-about = Choisis un fichier CSV au format de la base de problèmes de Lichess, ou cette base telle que tu l’as téléchargée. Dans un gros fichier, la recherche porte sur les 2 premiers Mo.
homework-choose-file = Choisir un fichier
homework-puzzles = Problèmes
homework-how-many = Combien
homework-offset = Premiers à sauter
homework-lowest-rating = Elo minimum
homework-highest-rating = Elo maximum
homework-make-study = Créer l’étude
homework-rows-skipped =
    { $count ->
        [one] Un problème erroné, à la ligne { $line }, a été laissé de côté.
       *[other] { $count } problèmes erronés ont été laissés de côté, le premier à la ligne { $line }.
    }
homework-all-chapters = Tous les chapitres
homework-no-moves = Le chapitre « { $chapter } » n’a aucun coup : il est laissé de côté.
homework-open-study = Ouvrir l’étude
homework-for = Pour
homework-for-myself = Moi, pour m’entraîner
homework-study-shared = Cette étude est partagée avec le groupe : ses membres peuvent y lire les solutions.
homework-give =
    { $count ->
        [one] Donner { $count } exercice
       *[other] Donner { $count } exercices
    }
homework-practise = S’entraîner
error-no-exercises = Aucun de ces chapitres n’a de coup à trouver. Joue d’abord la solution sur l’échiquier de chaque chapitre.
error-too-much-homework = Il n’y a plus de place pour d’autres exercices. Supprimes-en d’abord d’anciens.
homework-theme = Thème
homework-any-theme = Tous
homework-theme-mate-in-one = Mat en un coup
homework-theme-mate-in-two = Mat en deux coups
homework-theme-fork = Fourchette
homework-theme-pin = Clouage
homework-theme-skewer = Enfilade
homework-theme-hanging-piece = Pièce en prise
homework-theme-discovered-attack = Attaque à la découverte
homework-theme-endgame = Finale
