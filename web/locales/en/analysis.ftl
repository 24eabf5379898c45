## The analysis board

analysis-title = Analysis board
analysis-setting-up = Setting up the board…
analysis-cannot-open = The board cannot be opened
analysis-waiting-title = Waiting for the server
analysis-waiting = Waiting for the server…
analysis-fresh-board = Fresh board
analysis-begin = Move a piece to begin, or open, paste or drop a PGN or FEN.
# The position before the first move.
analysis-start = The start

## Tabs and buttons that share one row on a phone. Keep them very short.

analysis-pane-moves = Moves
analysis-pane-notes = Notes
# The computer's best sequences of moves.
analysis-pane-lines = Lines
# The computer's review of a game.
analysis-pane-review = Review
# A verb.
analysis-open = Open
analysis-export = Export

## The heading. $color and $winner are "w" or "b".

analysis-to-move =
    { $color ->
        [w] White to move
       *[b] Black to move
    }
# $reason is a phrase such as "Checkmate".
analysis-ended =
    { $winner ->
        [w] { $reason }: White wins
        [b] { $reason }: Black wins
       *[none] { $reason }: a draw
    }
analysis-checks-needed =
    { $color ->
        [w]
            { $count ->
                [one] White needs { $count } check
               *[other] White needs { $count } checks
            }
       *[b]
            { $count ->
                [one] Black needs { $count } check
               *[other] Black needs { $count } checks
            }
    }
analysis-versus = { $white } vs { $black }
analysis-unnamed-game = Unnamed game
analysis-game-choice = Game in this file
analysis-game-faulty = { $name } (faulty)
analysis-game-edited = { $name } (edited)

## Notes on moves. $move is such as "12. Nf3".

analysis-promote = Promote this variation
analysis-prune = Delete from this move on
analysis-undo = Undo
# A noun.
analysis-comment = Comment
analysis-comment-on = Comment on { $move }
analysis-comment-on-game = Comment on the game
analysis-intro = Comment before the move
analysis-intro-to = Comment before { $move }
analysis-intro-to-game = Comment before the game
# $meaning is one of the glyph- messages.
analysis-remove-glyph = Remove: { $meaning }
analysis-signed-out = You are not signed in, so these notes last until this tab closes.
analysis-full-tab = Storage is full. Your latest notes last until this tab closes: export them.
analysis-full-memory = Storage is full. Your latest notes are not saved: export them.
analysis-off-tournament = The computer is off until this tournament game is over.
# $game is a link with the words of analysis-your-game.
analysis-off-own-game = The computer is off until { $game } is over.
analysis-your-game = your game

## Opening

analysis-pgn-or-fen = PGN or FEN
analysis-leave-empty = Leave this empty for a fresh board
analysis-choose-file = Choose a file
analysis-not-pgn = This is not PGN or FEN.
analysis-too-long = The first game is too long to open here.
analysis-only-chess = Only games of chess can be analysed.
analysis-long-file =
    { $count ->
        [one] The file is long: only its first { $count } game can be opened.
       *[other] The file is long: only its first { $count } games can be opened.
    }
# "Open" is the button analysis-open.
analysis-notes-kept = Your notes are kept under Open.
analysis-notes-deleted = These notes have been deleted.
analysis-notes-device = Your notes on this device
analysis-notes-tab = This tab's notes
# $first is the name of the first game.
analysis-notes-games =
    { $count ->
        [one] { $count } game: { $first }
       *[other] { $count } games: { $first }
    }
analysis-notes-position = A position
analysis-delete-notes = Delete these notes?
analysis-delete-named = Delete { $name }
analysis-delete-warning = { $name }. This cannot be undone.

## Exporting

analysis-games = Games
analysis-all-games =
    { $count ->
        [one] { $count } game
       *[other] All { $count } games
    }
analysis-this-game = This game
analysis-this-position = This position
analysis-omits-faulty =
    { $count ->
        [one] This leaves out { $count } faulty game.
       *[other] This leaves out { $count } faulty games.
    }
analysis-omits-rest =
    { $count ->
        [one] This leaves out everything after the first { $count } game.
       *[other] This leaves out everything after the first { $count } games.
    }
analysis-keep-original = Keep the original file.
analysis-pgn = PGN, with variations and comments
analysis-fen = FEN
analysis-copy-pgn = Copy PGN
analysis-download = Download

## The computer's evaluation. $color is "w" or "b", and $move is such as "Nf3".

analyst-evaluation = Evaluation
analyst-evaluate = Evaluate positions
analyst-best-lines = Best lines
analyst-no-line = No line
analyst-play = Play { $move }
analyst-thinking = Thinking…
analyst-off = Turned off
analyst-unknown = Not known yet
# How many half-moves the engine has looked ahead.
analyst-depth = { $engine } · depth { $depth }
analyst-level = The game is level
analyst-won =
    { $color ->
        [w] White has won
       *[b] Black has won
    }
analyst-wins-in =
    { $color ->
        [w] White wins in { $moves }
       *[b] Black wins in { $moves }
    }
analyst-edge =
    { $color ->
        [w] White has an edge
       *[b] Black has an edge
    }
analyst-better =
    { $color ->
        [w] White is better
       *[b] Black is better
    }
analyst-winning =
    { $color ->
        [w] White is winning
       *[b] Black is winning
    }

## The computer's review of a game

review-start = Review the game
review-again = Review again
review-no-moves = There are no moves to review yet.
review-progress = Positions reviewed
review-graph = The game's course
review-accuracy = Accuracy
review-rest = The moves after { $move } are not reviewed.
review-cut-off = The review was cut off.
review-too-long = This game is too long to review.
review-done =
    { $count ->
        [one] The review is done. It found { $count } blunder.
       *[other] The review is done. It found { $count } blunders.
    }
# It follows a move, after a comma.
review-finding =
    { $finding ->
        [inaccuracy] an inaccuracy
        [mistake] a mistake
        [blunder] a blunder
       *[missed-mate] a missed mate in one
    }
review-findings =
    { $finding ->
        [inaccuracy] Inaccuracies
        [mistake] Mistakes
        [blunder] Blunders
       *[missed-mate] Missed mates
    }
review-move-was =
    { $finding ->
        [inaccuracy] { $move } was an inaccuracy.
        [mistake] { $move } was a mistake.
        [blunder] { $move } was a blunder.
       *[missed-mate] { $move } was a missed mate in one.
    }
# $findings is one of review-findings.
review-count =
    { $color ->
        [w] { $findings } by White: { $count }. Show the next
       *[b] { $findings } by Black: { $count }. Show the next
    }
review-show-next = Show the next
review-show = Show { $move }
review-show-instead = Show { $move } instead
review-hint = Go to a marked move to see what was better.

## The meanings of the signs in chess books, by their numbers in PGN. $color is "w" or "b".

glyph-1 = Good move
glyph-2 = Mistake
glyph-3 = Brilliant move
glyph-4 = Blunder
glyph-5 = Interesting move
glyph-6 = Dubious move
glyph-7 = Forced move
glyph-8 = Only move
glyph-9 = Worst move
glyph-10 = Level position
glyph-11 = Equal chances, quiet position
glyph-12 = Equal chances, active position
glyph-13 = Unclear position
glyph-14 = White is slightly better
glyph-15 = Black is slightly better
glyph-16 = White is better
glyph-17 = Black is better
glyph-18 = White is winning
glyph-19 = Black is winning
glyph-20 = White has a crushing advantage
glyph-21 = Black has a crushing advantage
glyph-140 = With the idea
glyph-141 = Aimed against
glyph-142 = Better is
glyph-143 = Worse is
glyph-144 = Equivalent is
glyph-145 = Editor's comment
glyph-146 = Novelty
glyph-22 =
    { $color ->
        [w] White is in zugzwang
       *[b] Black is in zugzwang
    }
glyph-26 =
    { $color ->
        [w] White has more space
       *[b] Black has more space
    }
glyph-32 =
    { $color ->
        [w] White leads in development
       *[b] Black leads in development
    }
glyph-36 =
    { $color ->
        [w] White has the initiative
       *[b] Black has the initiative
    }
glyph-40 =
    { $color ->
        [w] White has the attack
       *[b] Black has the attack
    }
glyph-44 =
    { $color ->
        [w] White has compensation
       *[b] Black has compensation
    }
glyph-132 =
    { $color ->
        [w] White has counterplay
       *[b] Black has counterplay
    }
glyph-136 =
    { $color ->
        [w] White is short of time
       *[b] Black is short of time
    }
glyph-138 =
    { $color ->
        [w] White is very short of time
       *[b] Black is very short of time
    }
glyph-other = Annotation { $number }, which has no usual sign
