study-title = Étude
study-list = Études
study-all = Toutes les études
study-yours = Tes études
study-of-groups = Partagées avec tes groupes
study-explained = Une étude garde des parties et des positions avec tes notes. Tu peux l’ouvrir sur n’importe quel appareil et la partager.
study-choose = Choisir une étude
study-size =
    { $count ->
        [one] { $count } chapitre
       *[other] { $count } chapitres
    }
study-by = Une étude créée par { $name }
study-not-found = Étude introuvable
study-not-found-why = Elle est peut-être privée, ou elle a été supprimée.
study-new = Nouvelle étude
study-make = Créer l’étude
study-from-file = Depuis un fichier PGN
study-save-as = Enregistrer comme étude
study-sign-in = Connecte-toi pour garder une étude. Tes notes de l’échiquier d’analyse restent dans « Ouvrir ».
study-skip-faulty = Laisser de côté les parties erronées
study-skipped =
    { $count ->
        [one] { $count } partie erronée a été laissée de côté.
       *[other] { $count } parties erronées ont été laissées de côté.
    }
study-guessed-encoding = Le fichier n’était pas en UTF-8. Si ses lettres s’affichent mal, enregistre-le en UTF-8 et ajoute-le à nouveau.
study-blunders-own = Faire des exercices avec mes gaffes
study-blunders = Faire des exercices avec les gaffes
study-blunders-name = Gaffes
study-blunders-count =
    { $count ->
        [one] Cela fait { $count } exercice.
       *[other] Cela fait { $count } exercices.
    }
study-blunder-move = Coup { $number }
study-blunder-played = C’est le coup joué dans la partie.
study-share = Qui peut la voir
study-share-private = Toi seulement
study-share-link = Toute personne qui a le lien
study-share-group = Le groupe { $name }
study-sharing-private = Privée
study-sharing-link = Partagée par lien
study-sharing-group = Partagée avec un groupe
study-withdraw = La rendre privée
study-withdraw-warning = Seule la personne qui l’a créée verra « { $name } », jusqu’à ce qu’elle la partage à nouveau.
study-link = Lien vers l’étude
study-homework = Donner en devoir
study-practise = S’entraîner
study-copy = Enregistrer une copie
study-copy-name = { $name } (copie)
study-copied = Voici ta copie.
study-delete = Supprimer l’étude
study-delete-question = Supprimer cette étude ?
study-whole = Toute l’étude
study-this-chapter = Ce chapitre
study-chapters = Chapitres
study-chapter = Chapitre
study-chapter-number = Chapitre { $number }
study-no-chapters = Cette étude n’a pas encore de chapitre.
study-add-chapter = Ajouter un chapitre
study-source = Point de départ
study-from-board = Utiliser la position de l’échiquier
study-move-up = Monter
study-move-down = Descendre
study-previous = Chapitre précédent
study-next = Chapitre suivant
study-delete-chapter = Supprimer le chapitre
study-delete-chapter-question = Supprimer ce chapitre ?
study-saved = Enregistré
study-saving = Envoi…
study-unsaved = Non enregistré
study-read-only = Lecture seule
study-waiting = Le serveur ne répond pas. Tes modifications sont gardées sur cet appareil et seront enregistrées quand il répondra.
study-waiting-no-room = Le serveur ne répond pas, et le stockage de cet appareil est plein. Garde cet onglet ouvert jusqu’à l’enregistrement de tes modifications.
study-refused = Impossible d’enregistrer le chapitre « { $name } ». { $reason } Annule ta dernière modification, ou exporte le chapitre.
study-has-drafts = L’étude « { $name } » a des modifications non enregistrées sur cet appareil. Ouvre-la pour les enregistrer.
study-merged = Le chapitre « { $name } » a aussi été modifié ailleurs. Les modifications des deux côtés sont gardées.
study-rescued = Un chapitre a été supprimé ou remplacé avant l’enregistrement de tes modifications. Ta version est sur l’échiquier d’analyse, dans « Ouvrir ».
study-exploring = Tes modifications ne sont pas gardées dans cette étude. Appuie sur « Enregistrer » pour les garder dans une des tiennes.
