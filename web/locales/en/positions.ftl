## Setting up a position of chess. $color is "white" or "black".

position-editor = Position editor
position-set-up = Set up a position
position-edit = Edit the position
position-use = Use this position
# Gives up a set-up position for the usual starting position.
position-usual = Use the usual start
position-to-move =
    { $color ->
        [white] White to move
       *[black] Black to move
    }
position-palette = Pieces to put on the board
position-move-tool = Move pieces
position-eraser = Eraser
position-hint = Drag a piece on or off the board, or tap it and then a square.
# These five are on narrow buttons: empty the board, the starting position, undo, turn the board
# round, and draw arrows.
position-clear = Clear
position-start = Start
position-undo = Undo
position-flip = Flip
position-arrows = Arrows
position-turn = Side to move
position-details = Castling, en passant and FEN
position-castling = Castling
position-castle-kingside =
    { $color ->
        [white] White, kingside
       *[black] Black, kingside
    }
position-castle-queenside =
    { $color ->
        [white] White, queenside
       *[black] Black, queenside
    }
position-en-passant = En passant square
position-no-square = None
position-no-en-passant = No pawn can capture there.
position-fen = FEN
# $reason is such as "Checkmate".
position-over = The game is already over here: { $reason }.
position-unchecked = The server has not checked this position yet.
position-no-variant = This server does not offer the variant “{ $variant }”.

## What can be done with a position

position-play-computer = Play the computer
position-play-friend = Play a friend
position-link = Link to this position
