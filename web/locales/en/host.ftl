## A group's screen. A group is a class or a club. An organiser looks after groups, and a host after the whole server.

# A card is a slip of paper with a player's sign-in code. $name is the group's.
host-renew-all-title = Make new cards for all of { $name }?
host-renew-all-text = Every old card stops working. Devices that are signed in stay so. For one lost card, press that player's name instead.
host-renew-all-yes = Make new cards
host-add-players = Add players
host-new-tournament = New tournament
host-new-cards = New cards
host-players = Players
host-role-organiser = Organiser
# Said of one player who was just added.
host-member-added = They are in the group now.
host-add-existing = Add someone who is a player here already
# $online is the number of members who are online.
host-members-online =
    { $count ->
        [one] { $count } member, { $online } online
       *[other] { $count } members, { $online } online
    }
host-closed-group = Closed group
host-sign-in-first = Sign in first
host-group-for-members = A group is for its members.
host-no-group = No such group
host-no-group-text = It was deleted, or you are not in it.
host-this-group = This group
# The list of a group's players by rating.
host-ladder = Ladder
host-settings = Settings
# The two states of a switch.
host-on = On
host-off = Off

## The organisers' screen

host-groups = Groups
# Chat messages that players have reported.
host-reports = Reports
# The record of what organisers did.
host-log = Log
host-server = Server
host-first-host = A server that has no host yet prints a link when it starts. Whoever opens that link becomes the host.
host-can-make-organiser = A host can make you an organiser.
host-reports-waiting = Reported messages are waiting for you.
host-sign-in-to-organise = Sign in to organise
host-for-organisers = For organisers
# What a closed group is.
host-closed-means = Its members see and play only each other and its organisers.
host-new-group = New group
# An example of a group's name.
host-group-example = Class 4B
host-make-group = Make the group
host-members =
    { $count ->
        [one] { $count } member
       *[other] { $count } members
    }
host-no-groups = Make a group for your class or club. Then paste its list of names, and print a sign-in card for each player.
host-your-groups = Your groups

## Becoming the host

host-become = Become the host
host-become-text = The host looks after this server: its groups, players, tournaments and settings. This link works once.
host-will-be = The host will be { $name }. To choose someone else, press the name at the top.
host-not-now = Not now

## The server's settings and backup

host-chat-hint = Players can write to each other during games.
host-engine = Analysis engine
host-engine-hint = Players can ask for best moves, and for reviews of their games.
host-sign-ups = Sign-ups
host-sign-ups-hint = Newcomers can make a player themselves. Cards work either way.
host-ratings = Visible ratings
host-ratings-hint = Players see ratings and ladders. Games count either way.
host-backup-broke-off = The download broke off. Try again.
host-backup-salvaged = The server's database is damaged. This backup has what could be saved.
host-backup = Backup
host-backup-text = One file with every player, game and tournament. It has names and chat in it, so keep it somewhere private. Play goes on while it is made.
host-backup-making = Making the backup…
host-backup-download = Download a backup

## The list of players, and one player's dialog

host-online = Online
host-offline = Offline
host-role-host = Host
host-bot = Bot
# The player cannot write in chat.
host-muted = Muted
host-blocked = Blocked
host-find-player = Find a player
host-online-only = Online only
# A search found no player.
host-nobody-fits = Nobody fits.
host-no-players = There are no players yet.
host-role = Role
host-role-player = Player
host-role-player-means = A player looks after nobody.
host-role-organiser-means = An organiser makes groups and tournaments, and looks after their own groups' players.
host-role-host-means = A host can do everything on this server, and change anyone's role.
host-role-title = Change the role of { $name }?
host-role-yes = Change the role
host-take-out-title = Take { $name } out of { $group }?
# "They" is one player, here and below.
host-take-out-text = They keep their games and their card.
host-take-out-last-text = They keep their games and their card. A player who is in no group can see and play everyone outside closed groups, and only a host can look after them.
host-take-out-yes = Take them out
host-block-title = Block { $name }?
host-block-text = They cannot play or sign in until you unblock them. Their clocks run on.
host-block-yes = Block
host-renew-title = Make a new card for { $name }?
host-renew-text = The old card stops working. If someone else has used it, sign out every device too.
host-renew-yes = Make a new card
host-renew-and-sign-out = Make it, and sign out every device
host-erase-title = Erase { $name }?
host-erase-text = Their name, card and chat are removed for good. Their games stay, without a name.
host-erase-yes = Erase for good
host-erased = { $name } is erased.
host-their-games = Their games
host-new-card = New card
host-muted-hint = They cannot write in chat.
host-blocked-hint = They cannot play or sign in.
host-erase = Erase this player

## A group's settings

host-dismiss-text = They will no longer organise it.
host-organisers = Organisers
host-take-out-named = Take out { $name }
host-take-out = Take out
host-another-organiser = Another organiser
host-role-first = First give them the role of organiser, under Players.
host-adds-organisers = A host can add other organisers.
# To open a group is to make it no longer a closed one.
host-open-title = Open { $name }?
host-open-text = Others on this server will see its members and their games, and can play them.
host-open-yes = Open the group
host-delete-title = Delete { $name }?
host-delete-text = Its players stay, with their cards and games. Those who are in no other closed group can then see and play others on this server. To remove the players too, erase them first.
host-delete-group = Delete the group

## Making players from a list of names

host-list = Your list
host-list-type = Type a name on each line, or paste from a spreadsheet
host-list-choose-file = Choose or drop a CSV file
host-list-remove-file = Remove the file
host-list-encoding = If letters look wrong, choose the file's alphabet
host-encoding-automatic = Automatic
host-encoding-western = Western European
host-encoding-mac = Western European, from a Mac
host-encoding-central = Central European
host-encoding-baltic = Baltic
host-encoding-cyrillic = Cyrillic
host-encoding-greek = Greek
host-encoding-turkish = Turkish
host-encoding-hebrew = Hebrew
host-encoding-arabic = Arabic
host-encoding-simplified = Chinese, simplified
host-encoding-traditional = Chinese, traditional
host-encoding-japanese = Japanese
host-encoding-korean = Korean
host-list-columns = Tick the columns that make up a name, in their order
host-list-column = Column { $number }
host-list-headings = The first row has headings
host-list-new-players = New players
host-list-empty = The names appear here, for you to check.
host-list-too-large = That file is too large for a class list.
host-list-reading = Reading the list…
host-list-undecided = Tick the columns that have the names.
host-list-taken-text = A name that is taken is left out. If it is another person with the same name, tick it, and they get a number after it.
host-list-partly = You can add these names now, and the others afterwards.
host-list-names = Names
# Another player has this name.
host-list-taken = Taken
host-list-add =
    { $count ->
        [one] Add { $count } player
       *[other] Add { $count } players
    }

## Sign-in cards, which are printed and given to children

host-cards-nobody = There is nobody to make a card for.
host-cards-waiting = Sign-in cards that are waiting to be printed: { $count }
# $link has the words of the next message.
host-cards-none = No cards are waiting to be printed. To make new ones, { $link }.
host-cards-none-link = open a group
host-cards-done-title = Are the cards printed?
host-cards-done-text = These codes cannot be shown again. For a card that is lost, you can make a new one.
host-cards-done-yes = Put them away
host-cards-not-yet = Not yet
host-cards-count =
    { $count ->
        [one] { $count } sign-in card
       *[other] { $count } sign-in cards
    }
host-cards-help = Print them, cut them out, and give each player their own.
host-cards = Sign-in cards
# $option is an option for the command line.
host-cards-local = Only this computer can reach the server, so other devices cannot use these cards. Start the server again with { $option }, and reload this page before you print.
# Beside a QR code. The sign-in code follows.
host-card-scan = Scan this, or go to { $address } and type:
host-card-keep = Keep this card to yourself.
