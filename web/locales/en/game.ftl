## A game that never began

game-declined-title = Challenge declined
game-declined = { $name } declined.
# The reasons that bots give.
game-declined-later = Ask again later.
game-declined-tooFast = Try a slower clock.
game-declined-tooSlow = Try a faster clock.
game-declined-timeControl = Try another clock.
game-declined-rated = It plays only rated games.
game-declined-casual = It plays only games that are not rated.
game-declined-standard = Try standard chess.
game-declined-variant = Try another variant.
game-declined-noBot = It does not play bots.
game-declined-onlyBot = It plays only bots.
game-cause-expired = Nobody took it up in time.
game-cause-maker_gone = The player who offered it has gone.
game-cause-group_closed = Its players are no longer in a group together.
game-cause-referee = An organiser ended it.
game-called-off = Game called off
game-cancelled = It was cancelled before it began.

## Chat

chat-sign-in = Sign in to chat
chat-silenced = An organiser has muted you
chat = Chat
chat-watchers = Watchers' chat
chat-show-muted = Muted players
chat-messages = Messages
# Follows the name of someone who is not playing.
chat-watching = (watching)
chat-message = Message
chat-placeholder = Say something kind
chat-send = Send
chat-overheard = Organisers can read reported messages and their groups' chat.

## A game's screen

# On a clock, so as short as can be.
game-clock-days = { $days }d { $hours }h
game-hurry = Under ten seconds left.
game-waiting = Waiting for players
game-started = The game has started.
game-unknown = Unknown game
game-unknown-text = This page cannot show { $game }.
game-missing = No such game
game-missing-advice = Check the link, or ask for it again.
game-unopened = The game cannot be opened
game-opening = Opening the game…
# Beside the name of a player who is not connected.
game-away-tag = away
game-unsaved = Not saved yet. Still trying…
game-unanswered = No answer yet. Still trying…
game-unsent = Not sent yet. It goes when you reconnect.
game-away = { $name } is away.
game-aside = This game is put aside, and nobody has lost. The next move takes it up again.
game-rated = Rated

## A game that waits for players

game-seats = Seats
# Follows a name.
game-invited = (invited)
game-add-here = Add a player on this device
game-their-name = Their name
game-rematch-offered = Rematch offered
game-wants-to-play = { $name } wants to play
game-starts-on-accept = The game starts when they accept.
game-share = Send the link, or let them scan it.
game-share-lobby = It is in the lobby. You can also send the link, or let them scan it.
game-link = Link to this game
game-join = Join the game
game-seats-kept = The seats are kept for others. Stay here to watch.
game-substitute = Let the computer play for { $name }
game-cancel = Cancel the game
game-leave = Leave

## News of other games. $players is as in game-versus.

game-offers-rematch = { $name } offers a rematch
game-challenges-you = { $name } challenges you
game-news-tournament = Your tournament game has started: { $players }
game-news-started = Your game has started: { $players }
game-news-turn = It is your turn: { $players }
# A noun.
game-news-challenge = Challenge
game-news-yours = Your game
game-news-later = Later
game-go = Go to the game

## An organiser's controls

referee-add-time = Add time
referee-for-whom = For whom
referee-everyone = Everyone
referee-minutes = Minutes
referee-add-time-yes = Add the time
referee-adjudicate-title = Decide the result?
referee-adjudicate-text = The game ends now with the result that you choose. It counts like any other.
# The result: nobody wins.
game-drawn = Draw
referee-end-text = It stops now with no result, and cannot be carried on.
referee-end-title = End this game?
referee-end-yes = End the game
referee = Referee
referee-adjudicate = Adjudicate
referee-end = End game
# $time is such as "2 minutes".
referee-gave-everyone = An organiser gave everyone { $time } more.
referee-gave = An organiser gave { $name } { $time } more.

## Rematches

rematch-gone =
    { $count ->
        [one] { $names } left
       *[other] { $names } left
    }
rematch-nobody = There is nobody for a rematch: { rematch-gone }.
rematch-can-wait = The offer can wait until they come back.
rematch-anyway = Offer it anyway
rematch-announced = You are offered a rematch.
rematch-go = Go to the rematch
rematch = Rematch

## A game of a tournament. $time is such as 0:25.

game-first-move-yours = Make your first move within { $time }, or you lose.
game-first-move = { $name } has { $time } to make a first move.
game-round-board = Round { $round }, board { $board }
game-stay-label = Stay here
game-stay = Stay ({ $seconds })
game-to-standings = Back to the standings

## Who plays, and how a game ended

game-open-seat = Open seat
# This and the next are the computer's name as a player. $number tells several apart.
game-computer-level = Computer level { $level }
game-computer-number = Computer { $number }
game-versus = { $first } vs { $second }
# What stands between the names of three or more players.
game-comma = {", "}
game-open = An open game
game-end-checkmate = Checkmate
game-end-stalemate = Stalemate
game-end-insufficient_material = Too few pieces are left to mate
game-end-dead_position = Neither side can ever mate
game-end-fivefold_repetition = The same position five times
game-end-seventy_five_moves = 75 moves without a capture or pawn move
game-end-repetition = The same position three times
game-end-fifty_moves = 50 moves without a capture or pawn move
game-end-variant_end = By the variant's own rule
game-end-agreement = By agreement
game-end-resignation = By resignation
game-end-timeout = On time
game-end-finished = First to the last square
game-end-stranded = Nobody can reach the last square
game-end-adjudication = Decided by an organiser
game-end-aborted = It ended before it began
game-wins = { $name } wins
game-ended-by-organiser = An organiser ended it
game-see-standings = The standings show what counts
game-left =
    { $how ->
        [timeout] { $name } ran out of time
        [absent] { $name } was away too long
        [no_show] { $name } made no first move in time
       *[resigned] { $name } resigned
    }
game-left-drawn = { game-left }, but the other side cannot mate
