game-declined-title = Défi refusé
game-declined = { $name } a refusé.
game-declined-later = Redemande plus tard.
game-declined-tooFast = Essaie une cadence plus lente.
game-declined-tooSlow = Essaie une cadence plus rapide.
game-declined-timeControl = Essaie une autre cadence.
game-declined-rated = Il ne joue que des parties classées.
game-declined-casual = Il ne joue que des parties non classées.
game-declined-standard = Essaie les échecs classiques.
game-declined-variant = Essaie une autre variante.
game-declined-noBot = Il ne joue pas contre les robots.
game-declined-onlyBot = Il ne joue que contre les robots.
game-cause-expired = Personne ne l’a acceptée à temps.
game-cause-maker_gone = La personne qui la proposait est partie.
game-cause-group_closed = Ses joueurs ne sont plus dans le même groupe.
game-cause-referee = Un organisateur l’a arrêtée.
game-called-off = Partie annulée
game-cancelled = Elle a été annulée avant de commencer.

chat-sign-in = Connecte-toi pour discuter
chat-silenced = Un organisateur t’a retiré le chat
chat = Chat
chat-watchers = Chat des spectateurs
chat-show-muted = Joueurs masqués
chat-messages = Messages
chat-watching = (regarde)
chat-message = Message
chat-placeholder = Écris un mot gentil
chat-send = Envoyer
chat-overheard = Les organisateurs peuvent lire les messages signalés et le chat de leurs groupes.

game-clock-days = { $days }j { $hours }h
game-hurry = Il reste moins de dix secondes.
game-waiting = En attente de joueurs
game-started = La partie a commencé.
game-unknown = Jeu inconnu
game-unknown-text = Cette page ne peut pas afficher { $game }.
game-missing = Partie introuvable
game-missing-advice = Vérifie le lien, ou redemande-le.
game-unopened = Impossible d’ouvrir la partie
game-opening = Ouverture de la partie…
game-away-tag = hors ligne
game-unsaved = Pas encore enregistré. Nouvel essai…
game-unanswered = Pas encore de réponse. Nouvel essai…
game-unsent = Pas encore envoyé. Il partira au retour de la connexion.
game-away = { $name } n’est plus là.
game-aside = Cette partie est mise de côté, et personne n’a perdu. Elle reprendra au prochain coup.
game-rated = Classée
game-seats = Places
game-invited = (invitation envoyée)
game-add-here = Ajouter un joueur sur cet appareil
game-their-name = Son nom
game-rematch-offered = Revanche proposée
game-wants-to-play = { $name } veut jouer
game-starts-on-accept = La partie commence dès que ton adversaire accepte.
game-share = Envoie le lien, ou fais-le scanner.
game-share-lobby = La partie est dans le salon. Tu peux aussi envoyer le lien, ou le faire scanner.
game-link = Lien vers cette partie
game-join = Rejoindre la partie
game-seats-kept = Les places sont réservées à d’autres. Reste ici pour regarder.
game-substitute = Faire jouer l’ordinateur pour { $name }
game-cancel = Annuler la partie
game-leave = Quitter
game-offers-rematch = { $name } propose une revanche
game-challenges-you = { $name } te défie
game-news-tournament = Ta partie de tournoi a commencé : { $players }
game-news-started = Ta partie a commencé : { $players }
game-news-turn = C’est à toi de jouer : { $players }
game-news-challenge = Défi
game-news-yours = Ta partie
game-news-later = Plus tard
game-go = Aller à la partie

referee-add-time = Ajouter du temps
referee-for-whom = Pour qui
referee-everyone = Tout le monde
referee-minutes = Minutes
referee-add-time-yes = Ajouter ce temps
referee-adjudicate-title = Décider du résultat ?
referee-adjudicate-text = La partie se termine maintenant sur le résultat que tu choisis. Elle compte comme les autres.
game-drawn = Nulle
referee-end-text = Elle s’arrête maintenant sans résultat et ne pourra pas reprendre.
referee-end-title = Arrêter cette partie ?
referee-end-yes = Arrêter la partie
referee = Arbitre
referee-adjudicate = Trancher
referee-end = Arrêter
referee-gave-everyone = Un organisateur a donné { $time } de plus à tout le monde.
referee-gave = Un organisateur a donné { $time } de plus à { $name }.

rematch-gone =
    { $count ->
        [one] { $names } n’est plus là
       *[other] { $names } ne sont plus là
    }
rematch-nobody = Il n’y a personne pour une revanche : { rematch-gone }.
rematch-can-wait = La proposition peut attendre son retour.
rematch-anyway = Proposer quand même
rematch-announced = On te propose une revanche.
rematch-go = Aller à la revanche
rematch = Revanche

game-first-move-yours = Joue ton premier coup d’ici { $time }, sinon tu perds.
game-first-move = { $name } a { $time } pour jouer son premier coup.
game-round-board = Ronde { $round }, table { $board }
game-stay-label = Rester ici
game-stay = Rester ({ $seconds })
game-to-standings = Retour au classement
game-open-seat = Place libre
game-computer-level = Ordinateur niveau { $level }
game-computer-number = Ordinateur { $number }
game-versus = { $first } contre { $second }
game-comma = {", "}
game-open = Une partie ouverte
game-end-checkmate = Échec et mat
game-end-stalemate = Pat
game-end-insufficient_material = Trop peu de pièces pour mater
game-end-dead_position = Aucun camp ne peut plus mater
game-end-fivefold_repetition = Cinq fois la même position
game-end-seventy_five_moves = 75 coups sans prise ni coup de pion
game-end-repetition = Trois fois la même position
game-end-fifty_moves = 50 coups sans prise ni coup de pion
game-end-variant_end = Selon la règle de la variante
game-end-agreement = Par accord mutuel
game-end-resignation = Par abandon
game-end-timeout = Au temps
game-end-finished = En tête sur la dernière case
game-end-stranded = Personne ne peut atteindre la dernière case
game-end-adjudication = Sur décision d’un organisateur
game-end-aborted = Elle s’est arrêtée avant de commencer
game-wins = { $name } gagne
game-ended-by-organiser = Un organisateur l’a arrêtée
game-see-standings = Le classement montre ce qui compte
game-left =
    { $how ->
        [timeout] { $name } a dépassé son temps
        [absent] L’absence de { $name } a trop duré
        [no_show] { $name } n’a pas joué son premier coup à temps
       *[resigned] { $name } a abandonné
    }
game-left-drawn = { game-left }, mais l’autre camp ne peut pas mater
