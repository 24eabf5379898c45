### Model-translated from web/locales/en. No native speaker has reviewed it.
###
### On tutoie le lecteur, sans accord qui suppose son genre ni celui d’une personne nommée.
### Espace insécable avant les signes doubles et à l’intérieur des guillemets.
### host admin · organiser organisateur · group groupe · player joueur · bot robot
### lesson cours · homework devoir · exercise exercice · puzzle problème · study étude · chapter chapitre
### sign-in code code de connexion · join code code d’accès · card carte · seat place
### mute priver de chat (pour soi seul, masquer) · block bloquer · erase effacer
### game partie · board échiquier (plateau pour les serpents, table en tournoi) · round ronde
### pairing appariement · bye exemption · rating Elo · rated classée · standings classement
### tie-break départage · Swiss système suisse · round robin toutes rondes · takeback reprise de coup
### draw nulle · stalemate pat · pin clouage · fork fourchette · skewer enfilade · blunder gaffe
### variation, variant variante · pocket réserve · drop parachuter · review bilan · clock pendule, cadence

text-direction = ltr
cancel = Annuler
close = Fermer
save = Enregistrer
delete = Supprimer
rename = Renommer
copy = Copier
print = Imprimer
back = Retour
done = Terminé
name = Nom
person-name = Nom
try-again = Réessayer
back-to-start = Retour à l’accueil
loading = Chargement…
white = Blancs
black = Noirs
ago-now = à l’instant
ago-minutes = il y a { $count } min
ago-hours = il y a { $count } h
ago-days =
    { $count ->
        [one] il y a { $count } jour
       *[other] il y a { $count } jours
    }
accept = Accepter
decline = Refuser
add = Ajouter
show-more = Voir plus
looking = Recherche…
former-player = Un ancien joueur
someone = Quelqu’un
