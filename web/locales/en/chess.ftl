## Pieces. $piece is "pawn", "knight", "bishop", "rook", "queen" or "king", or else the name that a
## host's variant gives a piece of its own, which is shown as it is. $color is "white" or "black".

# Within a sentence.
chess-piece =
    { $piece ->
        [pawn] pawn
        [knight] knight
        [bishop] bishop
        [rook] rook
        [queen] queen
        [king] king
       *[other] { $piece }
    }
# Alone, on a button.
chess-piece-label =
    { $piece ->
        [pawn] Pawn
        [knight] Knight
        [bishop] Bishop
        [rook] Rook
        [queen] Queen
        [king] King
       *[other] { $piece }
    }
chess-colored-piece =
    { $color ->
        [white] white { chess-piece }
       *[black] black { chess-piece }
    }
# A piece that has no name. $letter is a capital letter.
chess-unnamed-piece = piece { $letter }
# Only screen readers say this, so a form such as "knight: 2" will do.
chess-piece-count =
    { $count ->
        [one] { $count } { chess-piece }
       *[other] { $count } { chess-piece }s
    }
# Where a player of Crazyhouse keeps captured pieces.
chess-pocket =
    { $color ->
        [white] White's pocket
       *[black] Black's pocket
    }
# $pieces is a list of chess-piece-count.
chess-has-taken = Has taken { $pieces }
chess-checks-to-win =
    { $count ->
        [one] { $count } check to win
       *[other] { $count } checks to win
    }

## A screen reader says a move sign by sign: Nxf3+ is "knight takes f3, check".

chess-say-takes = takes
chess-say-drop = dropped on
chess-say-promotes = promotes to
chess-say-short-castling = castles kingside
chess-say-long-castling = castles queenside
chess-say-check = { $move }, check
chess-say-checkmate = { $move }, checkmate
chess-say-move =
    { $color ->
        [white] White: { $move }.
       *[black] Black: { $move }.
    }
# The position before the first move.
chess-say-start = The start

## The board

chess-board = Chessboard
# A screen reader says these two after a square and its piece.
chess-in-check = in check
chess-legal-move = legal move
chess-promote-to = Promote to
chess-flip = Flip the board
chess-first-position = First position
chess-previous-move = Previous move
chess-next-move = Next move
chess-last-position = Last position
chess-moves = Moves
chess-no-moves = No moves yet
chess-type-move = Type a move
# Moves are typed with the English letters in every language, so keep "Nf3".
chess-type-move-example = Type a move, such as Nf3

## Arrows and circles. $color is "green", "red", "blue" or "yellow".

chess-draw-shapes = Draw arrows and circles
chess-draw-hint = Drag for an arrow. Tap for a circle.
chess-clear-shapes = Clear the arrows and circles
chess-pen-green = Green
chess-pen-red = Red
chess-pen-blue = Blue
chess-pen-yellow = Yellow
chess-arrow =
    { $color ->
        [red] Red arrow from { $from } to { $to }
        [blue] Blue arrow from { $from } to { $to }
        [yellow] Yellow arrow from { $from } to { $to }
       *[green] Green arrow from { $from } to { $to }
    }
chess-circle =
    { $color ->
        [red] Red circle on { $square }
        [blue] Blue circle on { $square }
        [yellow] Yellow circle on { $square }
       *[green] Green circle on { $square }
    }
chess-shape-begun = Choose where the arrow ends, or { $square } again for a circle.
# An arrow or a circle has been rubbed out.
chess-shape-removed = Removed

## A game. $name is a player's.

chess-title = Chess
chess-blurb = With a clock or without, and in its variants.
chess-your-turn = Your turn
chess-your-turn-in-check = Check! Your turn
chess-to-move = { $name } to move
chess-to-move-in-check = Check! { $name } to move
# A move that is chosen before one's turn.
chess-premove = Premove: { $move }
chess-cancel-premove = Cancel the premove
chess-analyse = Analyse
chess-this-game = This game
# The button that downloads the game.
chess-pgn = PGN
# How many people are watching the game.
chess-watchers = { $count } watching
chess-put-aside = Put the game aside
# $name is an engine that the host has added.
chess-engine-silent = { $name } did not answer, so Plyboard's own engine moved for it.
chess-taken-back = The move was taken back.
chess-clocks-started = The clocks have started.
chess-take-back = Take back
chess-takeback-asked = { $name } asks to take back a move
chess-takeback-brief = Takeback?
chess-takeback-sent = Takeback requested
chess-takeback-declined = { $name } declined the takeback.
chess-offer-draw = Offer draw
chess-draw-asked = { $name } offers a draw
chess-draw-brief = Draw?
chess-draw-sent = Draw offered
chess-draw-declined = { $name } declined the draw.
chess-claim-draw = Claim a draw
chess-away = { $name } is away
chess-away-brief = They are away
# To win because the opponent has left.
chess-claim-game = Claim the game
chess-claim-game-soon = { $name } is away. You can claim the game in { $seconds } s.
chess-call-off = Call the game off
chess-call-off-soon = { $name } is away. You can call the game off in { $seconds } s.
chess-abort = Abort
chess-abort-question = Abort?
chess-abort-effect = The game ends with no result.
chess-resign = Resign
chess-resign-question = Resign?
chess-resign-effect = Whoever resigns gives up this game.
chess-who-resigns = Who resigns?
chess-resigns = { $name } resigns
chess-keep-playing = Keep playing
chess-provisional = This rating has not settled yet
chess-provisional-note = A question mark means that a rating has not settled yet.

## The terms of a game that is offered

chess-you-play-color =
    { $color ->
        [white] You play White.
       *[black] You play Black.
    }
chess-random-colors = Colours are drawn at random.
chess-own-start = It starts from a set-up position.
chess-rated-terms = It counts for ratings, and moves cannot be taken back.
# $duration is such as "1 minute".
chess-absence-terms = If a player is away for { $duration }, the other may claim the game.
chess-no-clock = No clock
chess-timed = Timed
chess-days-a-move =
    { $count ->
        [one] { $count } day a move
       *[other] { $count } days a move
    }
chess-clock-seconds = { $seconds } s + { $increment } s
chess-clock-delay = { $minutes } min, { $seconds } s delay

## Setting up a game

chess-opponent = Opponent
chess-opponent-friend = A friend
chess-opponent-device = This device
chess-opponent-lobby = Anyone
chess-opponent-computer = Computer
chess-other-name = The other player's name (optional)
chess-friend-name = Their name, or leave it out to send a link
chess-own-name = That is your own name. Type your friend's, or leave it out.
# Above the choice of White, Random or Black.
chess-you-play = You play
chess-random = Random
chess-rated = Rated
chess-start-game = Start the game
chess-send-challenge = Send the challenge
chess-create-game = Create the game
chess-bots-own-variant = Bots do not know this server's own variants.
chess-bots-own-start = Bots play this variant only from its usual start.
chess-clock = Clock: minutes + seconds a move
# These three are choices of clock, on narrow buttons.
chess-clock-none = None
chess-clock-days = Days
chess-clock-other = Other
chess-days-each-move = Days for each move
chess-minutes = Minutes
chess-increment = Seconds a move
chess-engine = Engine
chess-level = Level
chess-level-1 = For a first game. It leaves pieces hanging.
chess-level-2 = A beginner. It misses simple threats.
chess-level-3 = A casual player. It falls for tactics.
chess-level-4 = Takes what you leave, but can be outwitted.
chess-level-5 = A steady player who seldom blunders.
chess-level-6 = A strong player who punishes mistakes.
chess-level-7 = Very strong, with only small lapses.
chess-level-8 = Full strength. It shows no mercy.
chess-variant = Variant
