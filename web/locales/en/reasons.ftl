### Why the referee or the server refuses something. Each reason-ID is a row of a reasons.def under
### src/. In English the page shows the server's own sentence, so these are for translators.
###
### $square, $other_square and $to_square are squares, such as e4. $color is "white" or "black".
### $piece and $other_piece are as in chess-piece. Write parts of your own for genders and cases.
### $text and $name are what someone typed. $most, $least and $count are numbers.

referee-other-piece =
    { $other_piece ->
        [pawn] pawn
        [knight] knight
        [bishop] bishop
        [rook] rook
        [queen] queen
        [king] king
       *[other] { $other_piece }
    }
referee-color =
    { $color ->
        [white] White
       *[black] Black
    }

## The place of a fault. $reason is a whole sentence.

# $game counts the games of a file.
place-game = Game { $game }: { $reason }
place-line = Line { $line }: { $reason }
# $move is as it was written, such as Nf3.
place-move = Move { $move_number }, { $move }: { $reason }
place-item = Number { $item } of the list: { $reason }

## A chess move

reason-no-piece = There is no piece on { $square }.
reason-opponents-piece = That piece is your opponent's.
reason-wrong-side = The { chess-piece } on { $square } is the other side's, and { referee-color } is to move.
reason-wrong-movement = The { chess-piece } on { $square } does not move that way.
reason-does-not-capture = The { chess-piece } on { $square } does not capture that way.
reason-only-captures = The { chess-piece } on { $square } only captures that way.
reason-none-can-reach = No { chess-piece } can get to { $square }: it does not move that way.
reason-blocked-by-own = The { chess-piece } on { $square } is blocked on { $other_square } by your own { referee-other-piece }.
reason-blocked-by-enemy = The { chess-piece } on { $square } is blocked on { $other_square } by the enemy's { referee-other-piece }.
reason-target-is-own = The { chess-piece } on { $square } is blocked by your own piece on { $other_square }.
reason-blocked-on-way = The { chess-piece } on { $square } is blocked on its way to { $other_square }.
# The piece shields its king, and so may not move.
reason-pinned = The { chess-piece } on { $square } is pinned to the king by the { referee-other-piece } on { $other_square }.
reason-stays-in-check = The king stays in check from the { referee-other-piece } on { $other_square }.
reason-into-check = The king would be in check on { $square } from the { referee-other-piece } on { $other_square }.
reason-cannot-pass = A side that is in check cannot pass.
reason-nothing-to-capture = A pawn does not move that way: there is nothing to capture on { $square }.
reason-en-passant-lapsed = En passant has lapsed: the pawn on { $square } did not make a double step on the last move.
reason-no-double-step = A pawn has no double step in this variant.
reason-cannot-promote = Only a pawn that reaches the last rank promotes.
reason-choose-promotion = Choose the piece that the pawn becomes.
reason-no-promotion = A pawn has nothing to promote to in this variant.
reason-against-rules = These rules do not allow that move.
reason-not-legal = That is not one of this position's legal moves.

## Castling

reason-castling-king-moved = No castling: the king has moved.
reason-castling-rook-moved = No castling: that rook has moved.
reason-castling-rook-gone = No castling: that rook has moved or been taken.
reason-castling-right-lost = No castling: the king or that rook has moved.
reason-castling-blocked = Castling is blocked on { $square }.
reason-castling-out-of-check = No castling out of check.
reason-castling-through-check = No castling through check on { $square }.
reason-castling-into-check = No castling into check on { $square }.
reason-no-castling = There is no castling in this variant.

## Moves in variants

reason-no-pockets = These rules have no pockets to drop a piece from.
# In Crazyhouse, captured pieces wait in a pocket, and are dropped on the board.
reason-not-in-pocket = { referee-color } has no { chess-piece } in the pocket.
reason-drop-occupied = A drop needs an empty square, and a { chess-piece } is on { $square }.
reason-drop-pawn-rank = A pawn cannot be dropped on the first or last rank.
reason-must-capture = You must capture: the { chess-piece } on { $square } can take on { $other_square }.
# In Atomic chess, a capture explodes.
reason-king-would-explode = The king cannot capture: it would explode.
reason-explosion-hits-king = The explosion on { $square } would destroy your own king.
reason-explosion-check = The explosion would leave the king in check from the { referee-other-piece } on { $other_square }.
reason-check-forbidden = No move may give check in Racing Kings.

## A position that is not playable

reason-no-king = { referee-color } has no king.
reason-extra-king = { referee-color } has more than one king.
reason-pawn-on-back-rank = A pawn cannot stand on { $square }.
reason-opposite-check = { referee-color } is in check, but it is the other side's turn.
reason-empty-board = The board is empty.
reason-too-many-pieces = The board and the pockets hold too many pieces. The most is { $most }.
reason-horde-king = White can have no king in Horde.
reason-racing-pawns = There are no pawns in Racing Kings.
reason-racing-check = { referee-color } is in check, which Racing Kings never allows.
reason-starts-over = The game is already over in that position.

## A move that is written

reason-not-a-move = “{ $text }” is not a move; write one like e4, Nf3, O-O or g1f3.
reason-ambiguous = That is ambiguous: the { chess-piece } on { $square } and the one on { $other_square } can both go to { $to_square }.
reason-no-such-piece = { referee-color } has no { chess-piece }.
reason-none-on-square = { referee-color } has no { chess-piece } on { $square }.
reason-none-on-rank = { referee-color } has no { chess-piece } on rank { $rank }.
# $file is a letter from a to h.
reason-none-on-file = { referee-color } has no { chess-piece } on the { $file }-file.

## FEN

reason-fen-empty = The FEN is empty.
reason-fen-too-long = The FEN is too long.
reason-fen-ranks = The FEN must have 8 ranks, and has { $count }.
reason-fen-letter = In the FEN, “{ $text }” on rank { $rank } is not a piece or a number of empty squares.
reason-fen-long-rank = In the FEN, rank { $rank } has more than 8 squares.
reason-fen-short-rank = In the FEN, rank { $rank } must have 8 squares, and has { $count }.
reason-fen-turn = In the FEN, the side to move must be w or b, not “{ $text }”.
reason-fen-castling = In the FEN, “{ $text }” is not a castling right.
reason-fen-en-passant = In the FEN, “{ $text }” is not an en passant square.
reason-fen-counter = In the FEN, “{ $text }” must be a number from 0 to { $most }.
reason-fen-trailing = In the FEN, “{ $text }” follows the move number.
reason-fen-no-pockets = The FEN has pockets. Is this Crazyhouse?
reason-fen-open-pockets = In the FEN, the pockets must end with “]”.
reason-fen-pocket-letter = In the FEN, “{ $text }” cannot be in a pocket.
reason-fen-full-pockets = In the FEN, the pockets hold too many pieces.
reason-fen-no-checks = The FEN counts checks. Is this Three-check?
reason-fen-checks = In the FEN, “{ $text }” is not a count of checks.

## PGN

reason-pgn-not-a-move = “{ $text }” is not a move.
reason-pgn-stray-variation = A variation must follow the move it replaces.
reason-pgn-unopened-variation = This bracket closes no variation.
reason-pgn-unclosed-variation = This variation has no closing bracket.
reason-pgn-deep-variations = Variations are nested too deeply.
reason-pgn-unclosed-comment = This comment has no closing brace.
reason-pgn-bad-tag = This tag is not of the form [Name "value"].
reason-pgn-cut-in-tag = The text ends inside this tag.
reason-pgn-cut-at-number = The text ends after this move number.
reason-pgn-stray-moves = These moves belong to no game: they have no tags and do not start at 1.
reason-pgn-repeated-tag = The game has two different { $tag } tags.
reason-pgn-needs-fen = The variant “{ $variant }” needs a FEN tag, as its start varies.
reason-unknown-variant = Unknown variant “{ $variant }”.
# $result is 1-0, 0-1 or 1/2-1/2.
reason-pgn-cannot-win = The result is { $result }, but { referee-color } can no longer win.
reason-pgn-other-winner = The result is { $result }, but { referee-color } has won on the board.
reason-pgn-stalemate = The result is { $result }, but it is stalemate.

## The course of a game

reason-not-started = The game has not started.
reason-already-started = The game has already started.
reason-game-over = The game is over.
reason-game-drawn = The game is over: it is a draw.
reason-checkmated = The game is over: { referee-color } is checkmated.
reason-stalemated = The game is over: { referee-color } is stalemated.
reason-game-won = The game is over: { referee-color } has won.
reason-variant-won = The game is over: { referee-color } has won by the rules of this variant.
reason-variant-drawn = The game is over: it is a draw by the rules of this variant.
reason-not-your-turn = It is not your turn.
reason-other-to-move = It is not your turn: { referee-color } is to move.
reason-time-is-up = Time has run out.
reason-clock-paused = The clock is paused.
reason-no-clocks = This game has no clocks.
reason-no-time-limit = This game has no time limit.
reason-cannot-add-time = Time cannot be added in this game.
reason-too-late-to-abort = It is too late to abort; you can resign.

## Draws and takebacks

reason-no-draw-offer = Your opponent has not offered a draw.
reason-side-has-not-offered = { referee-color } has not offered a draw.
reason-draw-offered = You have already offered a draw.
reason-side-has-offered = { referee-color } has offered a draw already.
reason-draw-too-early = A draw cannot be agreed before each side has moved.
reason-claim-on-turn = You can claim a draw only on your turn.
reason-no-draw-to-claim = There is no draw to claim: that takes the same position three times, or fifty moves without a capture or a pawn move.
reason-claim-fails = There is no draw to claim.
reason-no-takeback-offer = Your opponent has not asked to take a move back.
reason-takeback-offered = You have already asked to take your move back.
reason-no-own-move = You have no move to take back.
reason-nothing-to-undo = There is no move to take back.
reason-nothing-to-redo = There is no move to play again.

## Snakes and ladders

reason-player-is-out = That player is out of the game.
reason-already-resigned = That player has already resigned.
reason-impossible-roll = The dice cannot show { $roll }.
reason-snakes-players = The number of players must be from { $least } to { $most }.
reason-dice-unreadable = “{ $text }” does not name dice. Write them like d6 or 2d6.
reason-dice-never-again = The dice never show the { $roll } that rolls again.
reason-dice-never-enter = The dice never show the { $roll } needed to enter.

## A board of snakes and ladders

reason-board-size = The number of squares must be from { $least } to { $most }.
reason-off-board = Square { $square } is off the board of 1 to { $most }.
reason-square-taken = Square { $square } has two things on it.
reason-on-last-square = Nothing can start on the last square, where the game is won.
reason-leads-to-itself = Square { $square } leads to itself.
reason-ladder-goes-down = The ladder from { $square } goes down, but a ladder must go up.
reason-snake-goes-up = The snake from { $square } goes up, but a snake must go down.
reason-too-many-misses = Square { $square } must cost from 1 to 10 turns.
# $squares is a list of numbers.
reason-board-loop = These squares form a loop: { $squares }.
reason-no-way-to-finish = There is no way to finish: no token gets beyond square { $square }.
reason-stranded = A player can be stranded, with no way to finish, on these squares: { $squares }. Change the board, the dice or the rule for finishing.
reason-board-stray-word = “{ $text }” cannot be read here. A line has whole numbers and one of the English words ladder, snake, move, miss, again or size.
reason-not-a-board = This is not a board file: no line gives a size, a snake or a ladder.
reason-odds-too-long = Games on this board are too long to analyse.
reason-odds-too-large = The board and dice are too large to analyse.

## Pairing a round

reason-all-had-byes = Round { $round } cannot be paired: the number of players is odd, and each has already had a bye or a win without playing.
# $player is a number, and $players a list of numbers.
reason-no-opponent = Round { $round } cannot be paired: player { $player } has already played, needs the same colour as, or is kept apart from every other player.
reason-scarce-opponents = { reason-few-opponents }
reason-few-opponents = Round { $round } cannot be paired: the rules leave too few opponents for these players: { $players }.
reason-nobody-to-pair = There is nobody to pair in round { $round }.
reason-too-few-players = A tournament needs at least two players.
reason-unknown-tiebreak = “{ $text }” is not a tie-break.

## Names, and other short text

reason-empty-name = A name cannot be empty.
reason-reserved-name = The name “{ $name }” is reserved.
reason-text-too-long = That is too long. The most characters allowed is { $most }.
reason-control-characters = That text cannot hold control characters.

## Players and groups

reason-no-such-player = There is no such player.
reason-no-player-called = There is no player called “{ $name }”.
reason-own-name-taken = That name is taken; if it is yours, sign in with your code.
reason-join-code-needed = This server needs a join code; ask its host.
reason-too-many-tokens = You are signed in on too many devices. Sign one out first.
reason-player-gone = That player can no longer play here.
reason-no-such-group = There is no such group.
reason-empty-group-name = { reason-empty-name }
reason-too-many-groups = The server has as many groups as it can hold ({ $most }). Delete one first.
reason-group-full = The group has as many members as it can hold ({ $most }).
reason-in-too-many-groups = { $name } is in as many groups as a player can be ({ $most }).
reason-not-yet-organiser = Give { $name } the role of organiser first.
reason-kept-apart = A closed group's members play only each other and its organisers.

## Class lists

reason-list-is-document = This is a workbook or a document: save it as CSV or plain text.
reason-list-not-text = This is not text: save it as CSV or plain text.
reason-list-empty = The list has no names in it.
reason-list-too-long = The list has too many names. The most is { $most }.
reason-list-open-quote = A quote is not closed.
reason-list-lost-letter = A letter was lost when the file was saved: “{ $name }”.
reason-list-wrong-encoding = The file is not in that encoding.
reason-list-guessed-encoding = The file is not UTF-8, so it was read as Windows-1252. If letters come out wrong, choose another encoding.
reason-list-rival-columns = { reason-list-no-columns }
reason-list-no-columns = Which columns hold the names? Choose the columns to join.
reason-list-left-totals = A row of totals or the like was left out: “{ $text }”.
reason-list-left-nameless = A row without a name was left out.
reason-list-left-title = “{ $text }”, above the headings, was left out.

## Games and seats

reason-no-such-game = There is no such game.
reason-private-game = That game is private.
reason-game-started = { reason-already-started }
reason-seats-taken = Every seat is taken.
reason-both-seats-rated = You cannot take both seats in a rated game.
reason-too-many-games = You have too many unfinished games; end or cancel one first.
reason-same-seek = You have already offered the same game.
reason-rated-needs-people = A rated game is between two players, without the computer.
reason-rated-from-position = A game from a position that you choose cannot be rated.
# $name is a chess engine.
reason-engine-lacks-variant = { $name } does not play that variant.
reason-no-aborts = This game cannot be aborted; you can resign.
reason-no-takebacks = Moves cannot be taken back in this game.
reason-no-time-gifts = { reason-cannot-add-time }
reason-no-rematch = A tournament's game has no rematch.
reason-game-too-long = This game is too long to go on; resign it.

## Chat

# A line of chat, which its writer tried to report.
reason-own-line = That line is your own.
reason-no-such-line = There is no such line of chat.
reason-too-many-reports = 50 of your reports are waiting; ask an organiser to read them.
reason-too-many-mutes = You have muted 200 players; unmute one first.

## Analysis

reason-position-in-play = This position is on the board of a tournament game; try again later.
reason-review-too-early = A game is reviewed once it is over.
reason-pgn-no-game = The PGN has no game.

## Tournaments

reason-no-such-tournament = There is no such tournament.
reason-entry-by-organiser = Ask the organiser to enter you.
reason-entry-for-members = Only the members of its group may join this tournament.
reason-entry-closed-group = You are in a closed group, so ask the organiser to enter you.
reason-entry-too-late = Nobody can join a round robin or a knockout that has begun.
reason-tournament-over = The tournament is over.
reason-entrant-name-taken = Another entrant has that name.
reason-entrant-paired = That entrant is paired in round { $round }.
reason-only-withdraw = An entrant who was paired or imported can only withdraw.
reason-rated-takebacks = A rated tournament cannot allow takebacks.
reason-setting-fixed = That setting cannot change once round 1 has started.
reason-rounds-started = The number of rounds cannot be less than those that have started ({ $count }).
reason-too-few-entrants = A round needs at least two entrants.
reason-nobody-free = No two players who may meet are free.
reason-no-more-rounds = The tournament has no more rounds.
reason-round-started = Round { $round } has started.
reason-round-not-started = Round { $round } has not started.
reason-round-not-paired = Round { $round } is not paired, or its draft was discarded.
reason-result-missing = Board { $board } of round { $round } has no result yet.
# $result is such as 1-0.
reason-result-changed = That board's result is now { $result }.
reason-cannot-discard = Only a draft can be discarded, or the latest round while it has no game and no result.
reason-file-without-players = The file has no players.
reason-file-without-rounds = The file does not say how many rounds there are, so give that number.

## Files of puzzles. FEN, Moves, Themes and Rating are the file's headings, and stay in English.

reason-puzzle-columns = The file needs the columns FEN and Moves, as Lichess’s puzzle file has them.
reason-puzzle-no-column = The file has no column { $name } to choose by.
reason-puzzle-bad-rating = The rating “{ $text }” is not a number.
reason-puzzle-odd-moves = The moves must begin with the opponent’s and end with the solver’s.
