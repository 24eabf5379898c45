## Three small games of chess for beginners

beginners-heading = Games for beginners
variant-title-pawnRace = Pawn race
variant-rules-pawnRace = Be first to get a pawn to the far side. You also win if the other side has no pawn or no move left.
variant-title-queenAgainstPawns = Queen against pawns
variant-rules-queenAgainstPawns = The queen wins by stopping every pawn. The pawns win if one reaches the far side or captures the queen.
beginners-rook-title = King and rook against king
beginners-rook-aim = The king and rook must give checkmate within 50 moves. The lone king draws by holding out.

## The side that a player chooses, under "You play"

beginners-side-first = Go first
beginners-side-second = Go second
beginners-side-pawns = Pawns
beginners-side-queen = Queen
beginners-side-rook = King and rook
beginners-side-king = Lone king

## How such a game ended, under "Ann wins" or "Draw"

beginners-end-arrived = A pawn reached the far side
beginners-end-pawns-taken = Every pawn was captured
beginners-end-queen-taken = The queen was captured
beginners-end-blocked = The other side has no move left
beginners-end-rook-taken = The rook was captured
beginners-end-stalemate = Stalemate: the king has no move, but is not in check

## Snakes and ladders: counting the squares. The child rolls, and then taps the square that the roll leads to.

snakes-counting = Count the squares myself
# $square is where the token stands. 0 is the start, beside the board.
snakes-count-from =
    { $square ->
        [0] { $name } rolls { $roll }. Count from the start, and tap the square where you land.
       *[other] { $name } rolls { $roll }. Count on from { $square }, and tap the square where you land.
    }
# $square is the wrong square that was tapped.
snakes-count-again = Not { $square }. Count { $roll } again.
# Added when the roll goes past the last square, and the token must come back.
snakes-count-back = At the last square, turn round and count back.
# A button that moves the token for a child who cannot find the square.
snakes-count-show = Show me
# Names the board for a screen reader.
snakes-count-keys = The board. Go to a square with the arrow keys, and press Enter.

## Snakes and ladders: past rolls, and the board on paper

snakes-past-rolls = Past rolls
snakes-print = Print the board
snakes-print-rules = Roll the die, and move that many squares. Climb up the ladders, and slide down the snakes.
# This and the next two stand beside the signs of special squares.
snakes-key-again = Roll again
snakes-key-miss = Miss a turn
snakes-key-move = Move forward or back that many squares
