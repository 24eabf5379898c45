## Snakes and ladders: the game

snakes-title = Snakes and ladders
snakes-blurb = For two to four. If you can tap a die, you can play.
# $ladders and $snakes are the next two messages.
snakes-terms = { $players } players on { $size } squares, with { $ladders } and { $snakes }.
snakes-count-ladders =
    { $count ->
        [one] { $count } ladder
       *[other] { $count } ladders
    }
snakes-count-snakes =
    { $count ->
        [one] { $count } snake
       *[other] { $count } snakes
    }
# A square with an effect, such as "roll again".
snakes-count-effects =
    { $count ->
        [one] { $count } special square
       *[other] { $count } special squares
    }
# This and the next three are the names of players who gave none.
snakes-color-red = Red
snakes-color-blue = Blue
snakes-color-yellow = Yellow
snakes-color-green = Green
# This and the next three describe the players' tokens.
snakes-token-red = red circle
snakes-token-blue = blue square
snakes-token-yellow = yellow star
snakes-token-green = green triangle
# This and the next two stand beside a player's name.
snakes-misses =
    { $count ->
        [one] misses { $count } turn
       *[other] misses { $count } turns
    }
# The player has left the game.
snakes-out = out
# The player is not on the board yet.
snakes-at-start = start
snakes-roll-for = Roll the die for { $name }
snakes-roll-named = { $name }, roll!
snakes-your-roll = Your roll!
snakes-aim = First to { $square } wins.

## The story of a roll, such as "Ann rolls 2, goes to 2 and climbs a ladder to 7."

# $clauses is a list: snakes-rolls, and then the steps that followed, which have the same subject.
snakes-story = { $clauses }.
snakes-rolls = { $name } rolls { $roll }
snakes-step-walk = goes to { $square }
snakes-step-bounce =
    { $square ->
        [0] bounces back to the start
       *[other] bounces back to { $square }
    }
snakes-step-move =
    { $square ->
        [0] is sent to the start
       *[other] is sent to { $square }
    }
snakes-step-ladder = climbs a ladder to { $square }
snakes-step-snake = slides down a snake to { $square }
snakes-step-stay = cannot move
snakes-step-miss = must miss a turn
snakes-step-again = rolls again
snakes-step-stranded = can no longer finish

## The board, for a screen reader

snakes-board-of = A board of { $size } squares.
snakes-ladder = Ladder { $from } to { $to }.
snakes-snake = Snake { $from } to { $to }.
snakes-effect-forward = On { $square }, go forward { $count }.
snakes-effect-back = On { $square }, go back { $count }.
snakes-effect-miss =
    { $count ->
        [one] On { $square }, miss { $count } turn.
       *[other] On { $square }, miss { $count } turns.
    }
snakes-effect-again = On { $square }, roll again.
# $name is that of an effect which the page does not know.
snakes-effect-other = On { $square }, { $name }.

## Leaving a game, and going on without someone

snakes-leave = Leave
snakes-leaves = { $name } leaves
snakes-computer-for-me = Let the computer play for me
snakes-call-off = Call the game off
# To go on with it later.
snakes-put-aside = Put the game aside
snakes-leave-title = Leave the game?
snakes-who-leaves = Who leaves?
snakes-leaver-loses = Whoever leaves loses this game.
snakes-leaver-out = Whoever leaves is out, and the others play on.
snakes-keep-playing = Keep playing
snakes-away = { $name } is away. You can go on without them in { $seconds } s.
snakes-keep-waiting = Keep waiting
# To drop a player is to take them out of the game.
snakes-drop-title = Drop { $name }?
snakes-drop-text = { $name } is out of this game for good.
snakes-drop-yes = Drop
snakes-replace-title = Replace { $name }?
snakes-replace-text = The computer plays the rest of this game for { $name }.
snakes-replace-yes = Replace
snakes-has-not-rolled = { $name } has not rolled
snakes-computer-plays = Computer plays
snakes-drop-them = Drop them

## House rules

snakes-house-rules = House rules
# $rules is some of the sentences snakes-rule-….
snakes-house-rules-changed = House rules: { $rules }
snakes-finish = On a roll past the last square
snakes-finish-exact = Stay put
snakes-finish-bounce = Bounce back
snakes-finish-overshoot = Win anyway
snakes-dice = Dice
snakes-one-die = One die
snakes-two-dice = Two dice
snakes-six-again = A six rolls again
snakes-six-starts = You need a six to start
snakes-rule-two-dice = Two dice.
snakes-rule-special-dice = Special dice.
snakes-rule-exact = Finish with an exact roll.
snakes-rule-bounce = Too high a roll bounces back.
snakes-rule-overshoot = Any roll can finish.
snakes-rule-again = Roll { $roll } to go again.
snakes-rule-enter = Roll { $roll } to start.
# $duration is such as "2 minutes".
snakes-rule-absence = After { $duration } without a roll, the others may go on without you.

## Setting up a game

snakes-player-name = Player { $number }'s name
snakes-joins-by-link = Joins by link
snakes-computer = Computer
snakes-player-place = Where player { $number } is
# The player is at this device.
snakes-here = Here
snakes-far-away = Far away
snakes-remove-player = Remove player { $number }
snakes-add-player = Add a player
snakes-lobby = Let anyone join from the lobby
snakes-board = Board
# $link has the words of the next message.
snakes-draw-own = Or draw your own in the { $link }.
snakes-draw-own-link = board editor
# $squares is the numbers of one or more squares.
snakes-trap =
    { $count ->
        [one] With these rules a player can be stuck on square { $squares } for good.
       *[other] With these rules a player can be stuck on squares { $squares } for good.
    }
# This quotes snakes-house-rules, snakes-finish-bounce and snakes-finish-overshoot.
snakes-trap-advice = Under House rules, choose Bounce back or Win anyway to avoid that.
snakes-create = Create the game
snakes-start = Start the game
# This and the next two name a board, and give its number of squares.
snakes-board-classic = Classic, 100
snakes-board-small = Short, 30
snakes-board-own = Yours, { $size }

## The board editor

snakes-editor = Board editor
snakes-editor-help = Drag up the board for a ladder, and down for a snake.
snakes-tool = Tool
snakes-tool-jump = Snake or ladder
snakes-tool-erase = Rub out
snakes-tool-again = Roll again
snakes-tool-miss = Miss a turn
snakes-play-on-board = Play on this board
snakes-continue = Continue
snakes-file-too-long = The file is too long for a board.
snakes-shrink-title = Shrink the board to { $size } squares?
# $lost is such as "1 snake, 2 ladders".
snakes-shrink-text = This removes what no longer fits: { $lost }.
snakes-shrink-yes = Shrink
snakes-squares = Squares
# $reason is a sentence.
snakes-not-saved = The board was not saved. { $reason }
snakes-storage-full = Storage is full. Press Save to keep this board.
snakes-waiting = Waiting for the server…
snakes-undo = Undo
snakes-redo = Redo
# Makes a random board.
snakes-random = Random
# Takes everything off the board.
snakes-clear = Clear
# Opens a file.
snakes-open = Open
snakes-editor-failed = The editor cannot be opened
snakes-setting-up = Setting up the board…
# The chances in a game on this board.
snakes-odds = Odds
snakes-canvas = The board. Arrow keys choose a square, and Enter uses the tool on it
snakes-jump-from = From { $square }. Choose where it leads.
snakes-ladder-added = Ladder from { $from } to { $to }.
snakes-snake-added = Snake from { $from } to { $to }.
snakes-square = Square { $square }
snakes-odds-half = Half of all players finish within { $turns } turns
# The average, marked on a chart.
snakes-odds-mean = mean
snakes-odds-chart = The chance that one player finishes on each turn
# This and the next two each stand under a number of turns.
snakes-odds-average = turns on average
snakes-odds-median = median
snakes-odds-fewest = at the fewest
snakes-odds-seats = Each seat's chance to win
