home-lobby = Lobby
home-lobby-empty = Nobody is waiting for a game.
home-finished = Finished games
home-finished-empty = Your games will be kept here.
home-all-games = All your games
home-watch = Games to watch
home-watch-empty = Nobody else is playing just now.
home-with-friend = With a friend
home-on-device = On this device
home-with-anyone = With anyone
home-with-computer = With the computer
home-hello = Hello, { $name }
# A friendly heading for someone who has not signed in.
home-welcome = Pull up a chair
home-ask = What shall we play?
home-type-name = Type a name, or your sign-in code if you have one, and pick a game.
home-type-code = Type the sign-in code from your card, and pick a game.
home-continue = Continue
home-more = More
home-analysis = Analysis board
bots-connect = Connect a bot

## How a game stands, in a list

home-aside = Put aside
home-carry-on = Carry on
home-invitation = Invitation
game-your-turn = Your turn
home-waiting = Waiting
home-their-turn = Their turn
home-watch-game = Watch
home-called-off = Called off
home-won = You won
home-lost = You lost
# A game in which its maker, $name, has no seat.
home-game-from = { $players } from { $name }
home-join-game = Join { $players }
home-join = Join

## A player's page

# Any result.
player-any = Any
player-won = Won
player-lost = Lost
player-drawn = Drawn
player-no-chess = There are no games of chess to download.
player-download = Download all chess games
player-running = Running games
player-opponent = Opponent
game-result = Result
# The first and the last date of a search.
player-from = From
player-to = To
player-no-match = No game fits this search.
player-no-games = No game is finished yet.
player-missing = No such player

## Bots

bots-online = Bots online
bots-challenge-named = Challenge { $name }
# A button: to challenge.
bots-challenge = Challenge
bots-token-warning = This is the API token of { $name }. It is shown only now, and whoever has it can play as that bot.
bots-token = API token
bots-config = For lichess-bot, put these lines in { $file }:
bots-listed = Once it runs, it is listed on the home page, for anyone to challenge.
bots-note-code = Note down its sign-in code too, which gets it another token.
bots-summary = A chess bot that is written for Lichess plays here unchanged. It needs only this server's address, and a name and a token of its own.
bots-name = The bot's name
bots-make = Make its token
bots-another = Another token for a bot that you have
bots-code = The bot's sign-in code
bots-make-another = Make it
