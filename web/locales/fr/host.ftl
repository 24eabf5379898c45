host-renew-all-title = Refaire les cartes de tout le groupe { $name } ?
host-renew-all-text = Les anciennes cartes ne marcheront plus. Les appareils connectés le restent. Pour une seule carte perdue, appuie plutôt sur le nom du joueur.
host-renew-all-yes = Refaire les cartes
host-add-players = Ajouter des joueurs
host-new-tournament = Nouveau tournoi
host-new-cards = Nouvelles cartes
host-players = Joueurs
host-role-organiser = Organisateur
host-member-added = Cette personne est maintenant dans le groupe.
host-add-existing = Ajouter quelqu’un qui joue déjà ici
host-members-online =
    { $count ->
        [one] { $count } membre, { $online } en ligne
       *[other] { $count } membres, { $online } en ligne
    }
host-closed-group = Groupe fermé
host-sign-in-first = Connecte-toi d’abord
host-group-for-members = Un groupe est réservé à ses membres.
host-no-group = Groupe introuvable
host-no-group-text = Il a été supprimé, ou tu n’en fais pas partie.
host-this-group = Ce groupe
host-ladder = Palmarès
host-settings = Réglages
host-on = Oui
host-off = Non
host-groups = Groupes
host-reports = Signalements
host-log = Journal
host-server = Serveur
host-first-host = Un serveur qui n’a pas encore d’admin affiche un lien au démarrage. La personne qui ouvre ce lien devient admin.
host-can-make-organiser = Un admin peut te donner le rôle d’organisateur.
host-reports-waiting = Des messages signalés t’attendent.
host-sign-in-to-organise = Connecte-toi pour organiser
host-for-organisers = Pour les organisateurs
host-closed-means = Ses membres ne voient et n’affrontent que les autres membres et ses organisateurs.
host-new-group = Nouveau groupe
host-group-example = CM1 B
host-make-group = Créer le groupe
host-members =
    { $count ->
        [one] { $count } membre
       *[other] { $count } membres
    }
host-no-groups = Crée un groupe pour ta classe ou ton club. Colle ensuite sa liste de noms, puis imprime une carte de connexion pour chaque joueur.
host-your-groups = Tes groupes
host-become = Devenir admin
host-become-text = L’admin s’occupe de ce serveur : groupes, joueurs, tournois et réglages. Ce lien ne sert qu’une fois.
host-will-be = L’admin sera { $name }. Pour choisir quelqu’un d’autre, appuie sur le nom, en haut.
host-not-now = Pas maintenant
host-chat-hint = Les joueurs peuvent s’écrire pendant les parties.
host-engine = Moteur d’analyse
host-engine-hint = Les joueurs peuvent demander les meilleurs coups et le bilan de leurs parties.
host-sign-ups = Inscriptions
host-sign-ups-hint = Les nouveaux peuvent créer leur compte eux-mêmes. Les cartes marchent dans tous les cas.
host-ratings = Elo visibles
host-ratings-hint = Les joueurs voient les Elo et les palmarès. Les parties comptent dans tous les cas.
host-backup-broke-off = Le téléchargement s’est interrompu. Réessaie.
host-backup-salvaged = La base de données du serveur est abîmée. Cette sauvegarde contient ce qui a pu être récupéré.
host-backup = Sauvegarde
host-backup-text = Un seul fichier avec tous les joueurs, parties et tournois. Il contient des noms et le chat : garde-le en lieu sûr. Les parties continuent pendant sa création.
host-backup-making = Sauvegarde en cours…
host-backup-download = Télécharger une sauvegarde
host-online = En ligne
host-offline = Hors ligne
host-role-host = Admin
host-bot = Robot
host-muted = Sans chat
host-blocked = Compte bloqué
host-find-player = Chercher un joueur
host-online-only = En ligne seulement
host-nobody-fits = Personne ne correspond.
host-no-players = Il n’y a pas encore de joueurs.
host-role = Rôle
host-role-player = Joueur
host-role-player-means = Un joueur ne s’occupe de personne.
host-role-organiser-means = Un organisateur crée des groupes et des tournois, et s’occupe des joueurs de ses groupes.
host-role-host-means = Un admin peut tout faire sur ce serveur et changer le rôle de chacun.
host-role-title = Changer le rôle de { $name } ?
host-role-yes = Changer le rôle
host-take-out-title = Retirer { $name } du groupe { $group } ?
host-take-out-text = Cette personne garde ses parties et sa carte.
host-take-out-last-text = Cette personne garde ses parties et sa carte. Un joueur sans groupe peut voir et affronter tout le monde hors des groupes fermés, et seul un admin peut s’en occuper.
host-take-out-yes = Retirer
host-block-title = Bloquer { $name } ?
host-block-text = Cette personne ne pourra ni jouer ni se connecter avant que tu la débloques. Ses pendules continuent de tourner.
host-block-yes = Bloquer
host-renew-title = Refaire la carte de { $name } ?
host-renew-text = L’ancienne carte ne marchera plus. Si quelqu’un d’autre s’en est servi, déconnecte aussi tous les appareils.
host-renew-yes = Refaire la carte
host-renew-and-sign-out = La refaire et déconnecter tous les appareils
host-erase-title = Effacer { $name } ?
host-erase-text = Son nom, sa carte et ses messages disparaissent pour de bon. Ses parties restent, sans nom.
host-erase-yes = Effacer pour de bon
host-erased = Le compte de { $name } est effacé.
host-their-games = Ses parties
host-new-card = Nouvelle carte
host-muted-hint = Cette personne ne peut pas écrire dans le chat.
host-blocked-hint = Cette personne ne peut ni jouer ni se connecter.
host-erase = Effacer ce joueur
host-dismiss-text = Cette personne ne s’occupera plus du groupe.
host-organisers = Organisateurs
host-take-out-named = Retirer { $name }
host-take-out = Retirer
host-another-organiser = Autre organisateur
host-role-first = Donne-lui d’abord le rôle d’organisateur, dans « Joueurs ».
host-adds-organisers = Un admin peut ajouter d’autres organisateurs.
host-open-title = Ouvrir le groupe { $name } ?
host-open-text = Les autres joueurs du serveur verront ses membres et leurs parties, et pourront les affronter.
host-open-yes = Ouvrir le groupe
host-delete-title = Supprimer { $name } ?
host-delete-text = Ses joueurs restent, avec leurs cartes et leurs parties. Ceux qui ne sont dans aucun autre groupe fermé pourront voir et affronter les autres joueurs du serveur. Pour supprimer aussi les joueurs, efface-les d’abord.
host-delete-group = Supprimer le groupe
host-list = Ta liste
host-list-type = Tape un nom par ligne, ou colle depuis un tableur
host-list-choose-file = Choisir ou déposer un fichier CSV
host-list-remove-file = Retirer le fichier
host-list-encoding = Si des lettres s’affichent mal, choisis l’alphabet du fichier
host-encoding-automatic = Automatique
host-encoding-western = Europe de l’Ouest
host-encoding-mac = Europe de l’Ouest, sur Mac
host-encoding-central = Europe centrale
host-encoding-baltic = Balte
host-encoding-cyrillic = Cyrillique
host-encoding-greek = Grec
host-encoding-turkish = Turc
host-encoding-hebrew = Hébreu
host-encoding-arabic = Arabe
host-encoding-simplified = Chinois simplifié
host-encoding-traditional = Chinois traditionnel
host-encoding-japanese = Japonais
host-encoding-korean = Coréen
host-list-columns = Coche, dans l’ordre, les colonnes qui forment un nom
host-list-column = Colonne { $number }
host-list-headings = La première ligne contient les en-têtes
host-list-new-players = Nouveaux joueurs
host-list-empty = Les noms s’afficheront ici, pour que tu les vérifies.
host-list-too-large = Ce fichier est trop gros pour une liste de classe.
host-list-reading = Lecture de la liste…
host-list-undecided = Coche les colonnes qui contiennent les noms.
host-list-taken-text = Un nom déjà pris est laissé de côté. Si c’est une autre personne du même nom, coche-le : un numéro y sera ajouté.
host-list-partly = Tu peux ajouter ces noms maintenant, et les autres ensuite.
host-list-names = Noms
host-list-taken = Déjà pris
host-list-add =
    { $count ->
        [one] Ajouter { $count } joueur
       *[other] Ajouter { $count } joueurs
    }
host-cards-nobody = Il n’y a personne à qui faire une carte.
host-cards-waiting = Cartes de connexion à imprimer : { $count }
host-cards-none = Aucune carte n’attend d’être imprimée. Pour en créer, { $link }.
host-cards-none-link = ouvre un groupe
host-cards-done-title = Les cartes sont-elles imprimées ?
host-cards-done-text = Ces codes ne pourront plus être affichés. Si une carte est perdue, tu pourras en refaire une.
host-cards-done-yes = Les ranger
host-cards-not-yet = Pas encore
host-cards-count =
    { $count ->
        [one] { $count } carte de connexion
       *[other] { $count } cartes de connexion
    }
host-cards-help = Imprime-les, découpe-les et donne à chaque joueur la sienne.
host-cards = Cartes de connexion
host-cards-local = Seul cet ordinateur peut joindre le serveur : les autres appareils ne pourront pas utiliser ces cartes. Relance le serveur avec { $option }, puis recharge cette page avant d’imprimer.
host-card-scan = Scanne ceci, ou va sur { $address } et tape :
host-card-keep = Garde cette carte pour toi.
