/* Chess positions and moves: plain values, with no allocation and no history.
 * For players, repetition, undo and clocks, see game.h. */
#ifndef PLYBOARD_POSITION_H
#define PLYBOARD_POSITION_H

#include <plyboard/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Squares and pieces ---- */

/* file + 8 * rank, both from 0: a1 is 0, h1 is 7, h8 is 63. */
typedef int plb_square;
enum {
    PLB_NO_SQUARE = -1
};

/* A set of squares: bit n stands for square n. */
typedef uint64_t plb_squares;

/* "e4" or "E4" gives 28. Anything that is not a square's name gives PLB_NO_SQUARE. */
PLB_API plb_square plb_square_parse(const char *name);

/* 28 gives "e4". Anything that is not a square gives "-". */
PLB_API const char *plb_square_name(plb_square square);

typedef enum {
    PLB_NO_COLOR = -1,
    PLB_WHITE = 0,
    PLB_BLACK = 1
} plb_color;

/* The fairy pieces of a variant file have the kinds above PLB_KING, numbered afresh for each set
 * of rules. plb_rules_kind_name() tells which exist. */
typedef enum {
    PLB_NO_KIND = 0,
    PLB_PAWN = 1,
    PLB_KNIGHT = 2,
    PLB_BISHOP = 3,
    PLB_ROOK = 4,
    PLB_QUEEN = 5,
    PLB_KING = 6,
    PLB_LAST_KIND = 31
} plb_kind;

/* An empty square holds { PLB_NO_COLOR, PLB_NO_KIND }. */
typedef struct {
    plb_color color;
    plb_kind kind;
} plb_piece;

/* ---- Rules ---- */

/* Which chess is played. Rules never change, and must outlive whatever uses them. Built-in rules
 * last for ever, and variant.h makes others. Wherever a function takes rules, NULL means standard
 * chess. */
typedef struct plb_rules plb_rules;

/* Built-in rules by name, or NULL. Letter case, spaces and dashes do not matter, and the
 * spellings in PGN's Variant tag are known: "Fischer Random", "From Position". */
PLB_API const plb_rules *plb_rules_find(const char *name);

/* The built-in rules in turn, from 0, which is standard chess. NULL after the last. */
PLB_API const plb_rules *plb_rules_at(size_t index);

/* The name for programs ("chess960"), and for people and PGN ("Chess960"). */
PLB_API const char *plb_rules_name(const plb_rules *rules);
PLB_API const char *plb_rules_title(const plb_rules *rules);

/* How the game is won and what else is special, in a sentence or two of English. */
PLB_API const char *plb_rules_summary(const plb_rules *rules);

/* A piece's letter in FEN ('N', 'n') and a kind's English name ("knight").
 * They are 0 and NULL for a kind that these rules lack. */
PLB_API char plb_rules_piece_letter(const plb_rules *rules, plb_piece piece);
PLB_API const char *plb_rules_kind_name(const plb_rules *rules, plb_kind kind);

/* ---- Moves ---- */

/* A move in one position. Compare moves with ==. The bits are private: store a move as text. */
typedef uint32_t plb_move;
enum {
    PLB_NO_MOVE = 0
};

typedef enum {
    PLB_MOVE_NORMAL = 0, /* also captures and promotions */
    PLB_MOVE_DOUBLE_STEP = 1,
    PLB_MOVE_EN_PASSANT = 2,
    PLB_MOVE_CASTLING = 3,
    PLB_MOVE_DROP = 4, /* from a pocket, in variants that have one */
    PLB_MOVE_NULL = 5  /* a pass, as analysis uses; never a legal move */
} plb_move_type;

PLB_API plb_move_type plb_move_type_of(plb_move move);

/* In castling these are the king's squares. A drop has no `from`, and a null move has neither. */
PLB_API plb_square plb_move_from(plb_move move);
PLB_API plb_square plb_move_to(plb_move move);

/* What moves or is dropped, and what it becomes. PLB_NO_KIND if nothing does. */
PLB_API plb_kind plb_move_kind(plb_move move);
PLB_API plb_kind plb_move_promotion(plb_move move);

/* ---- Positions ---- */

/* A valid position with its rules. Assignment copies it; there is nothing to free. Get one from
 * plb_position_start() or its neighbours. The contents are private: store a position as FEN. */
typedef struct {
    uint64_t opaque[24];
} plb_position;

enum {
    PLB_MAX_MOVES = 2048, /* no position under any rules has more legal moves */
    PLB_FEN_SIZE = 320,   /* room for any FEN and its NUL */
    PLB_MOVE_SIZE = 16    /* room for any move in SAN or UCI and its NUL */
};

/* The usual start. For Chess960 that is number 518, the standard array. */
PLB_API void plb_position_start(plb_position *position, const plb_rules *rules);

/* Chess960 start `number`, in Scharnagl's numbering. PLB_ERR_ARGUMENT unless it is 0 to 959. */
PLB_API plb_status plb_position_chess960(plb_position *position, int number, plb_error *error);

/* Reads FEN. Fields after the board may be left out, and move number 0 reads as 1. Castling may
 * be in X-FEN or Shredder form, but standard chess keeps only rights of a king on the e-file with
 * a rook in its corner. Pockets follow the board as "[Qn]" or "/Qn", and "~" marks a promoted
 * piece. Check counts are "3+3" (left) before the counters, or "+0+0" (given) after them.
 *
 * Castling rights or an en passant square that the board contradicts are dropped, and the call
 * succeeds. `error` then holds a warning: its code is PLB_OK and its message is not empty.
 *
 *   PLB_ERR_SYNTAX   not FEN
 *   PLB_ERR_INVALID  what the rules cannot play from: in standard chess, a missing or extra king,
 *                    a pawn on a back rank, or a king that can be taken
 *   PLB_ERR_LIMIT    over 1,024 characters
 */
PLB_API plb_status plb_position_from_fen(plb_position *position, const plb_rules *rules,
                                         const char *fen, plb_error *error);

/* Writes FEN, with castling in X-FEN form and an en passant square only if the capture is legal. */
PLB_API size_t plb_position_fen(const plb_position *position, char *text, size_t size);

PLB_API const plb_rules *plb_position_rules(const plb_position *position);
PLB_API plb_color plb_position_turn(const plb_position *position);

/* The move number, from 1, and the plies since the last capture or pawn move. */
PLB_API uint32_t plb_position_move_number(const plb_position *position);
PLB_API uint32_t plb_position_halfmove_clock(const plb_position *position);

/* Here and below, nothing stands on or belongs to a square, colour or kind that does not exist. */
PLB_API plb_piece plb_position_piece_at(const plb_position *position, plb_square square);

/* Where such pieces stand. PLB_NO_COLOR and PLB_NO_KIND match any. */
PLB_API plb_squares plb_position_pieces(const plb_position *position, plb_color color,
                                        plb_kind kind);

/* PLB_NO_SQUARE if that side has no king, and the lowest square if it has several. */
PLB_API plb_square plb_position_king(const plb_position *position, plb_color color);

/* How many pieces of a kind that side may drop. -1 under rules without pockets. */
PLB_API int plb_position_pocket(const plb_position *position, plb_color color, plb_kind kind);

/* How many more checks that side must give to win. -1 under rules that do not count them. */
PLB_API int plb_position_checks_left(const plb_position *position, plb_color color);

/* The rooks that still have the right to castle. */
PLB_API plb_squares plb_position_castling_rooks(const plb_position *position);

/* Where a pawn can legally capture en passant, or PLB_NO_SQUARE. */
PLB_API plb_square plb_position_en_passant(const plb_position *position);

/* The pieces that give check to the side to move: 0 if it is not in check. */
PLB_API plb_squares plb_position_checkers(const plb_position *position);

/* The pieces of `color` that attack a square, pinned or not. */
PLB_API plb_squares plb_position_attackers(const plb_position *position, plb_color color,
                                           plb_square square);

/* Whether two positions are the same for the repetition rule: the same pieces, side to move and
 * possible moves. Such positions have the same hash. Hashes may change between releases. */
PLB_API bool plb_position_same(const plb_position *a, const plb_position *b);
PLB_API uint64_t plb_position_hash(const plb_position *position);

/* ---- Listing and playing moves ---- */

/* Lists the legal moves, in no promised order, and returns how many there are. Automatic draws
 * are ignored, but no move is legal after a variant's own end. Fastest with a capacity of
 * PLB_MAX_MOVES. Any of the `capacity` entries may be written, even past the count. */
PLB_API size_t plb_position_moves(const plb_position *position, plb_move *moves, size_t capacity);

/* The same for the piece on one square. */
PLB_API size_t plb_position_moves_from(const plb_position *position, plb_square from,
                                       plb_move *moves, size_t capacity);

/* The number of legal moves, faster than by listing them. */
PLB_API size_t plb_position_count_moves(const plb_position *position);

/* The pieces that have a legal move. */
PLB_API plb_squares plb_position_movable(const plb_position *position);

/* The legal move between two squares. Castling is the king onto its rook, or onto its final
 * square unless that is one step away. `promotion` is PLB_NO_KIND unless a pawn promotes.
 * For a drop, `from` is PLB_NO_SQUARE and `promotion` is the kind that is dropped.
 *
 * A refusal says why in a player's words. Its code is PLB_ERR_NOT_YOUR_TURN, PLB_ERR_GAME_OVER,
 * one of those from PLB_ERR_ILLEGAL on, or PLB_ERR_ARGUMENT for what is not a square. */
PLB_API plb_status plb_position_find_move(const plb_position *position, plb_square from,
                                          plb_square to, plb_kind promotion, plb_move *move,
                                          plb_error *error);

/* The legal move that `text` names in SAN ("Nf3"), UCI ("g1f3") or long algebraic ("Ng1-f3").
 * Drops ("N@f3"), figurines, "0-0", "e8Q", "e.p." and marks such as + # ! ? are understood, and a
 * small piece letter is too, except b where it can be the file. Refuses as plb_position_find_move()
 * does, or with PLB_ERR_SYNTAX or PLB_ERR_AMBIGUOUS. */
PLB_API plb_status plb_position_parse_move(const plb_position *position, const char *text,
                                           plb_move *move, plb_error *error);

/* A null move, which passes the turn when played unchecked. PLB_NO_MOVE in check. */
PLB_API plb_move plb_position_null_move(const plb_position *position);

/* Plays a move if it is legal here, and otherwise refuses as plb_position_find_move() does. */
PLB_API plb_status plb_position_play(plb_position *position, plb_move move, plb_error *error);

/* Plays a move that one of the functions above gave for this very position.
 * Any other move is undefined behaviour. */
PLB_API void plb_position_play_unchecked(plb_position *position, plb_move move);

/* What a legal move captures, or PLB_NO_KIND. */
PLB_API plb_kind plb_position_captured(const plb_position *position, plb_move move);

/* Write a legal or null move of this position, before it is played; any other gives "". UCI
 * castling is king-to-rook ("e1h1") in Chess960 and from its starts, and "e1g1" otherwise. */
PLB_API size_t plb_position_san(const plb_position *position, plb_move move, char *text,
                                size_t size);
PLB_API size_t plb_position_uci(const plb_position *position, plb_move move, char *text,
                                size_t size);

/* Counts the sequences of exactly `depth` legal moves. PLB_ERR_LIMIT above depth 64. */
PLB_API plb_status plb_position_perft(const plb_position *position, unsigned depth, uint64_t *count,
                                      plb_error *error);

/* ---- Outcomes ---- */

/* Why a game is over, or that it is not. */
typedef enum {
    PLB_ACTIVE = 0,
    PLB_CHECKMATE = 1,
    PLB_STALEMATE = 2,
    PLB_INSUFFICIENT_MATERIAL = 3,
    PLB_DEAD_POSITION = 4, /* no series of legal moves ends in mate */
    PLB_FIVEFOLD_REPETITION = 5,
    PLB_SEVENTY_FIVE_MOVES = 6,
    PLB_VARIANT_END = 7, /* by a variant's own rule */
    PLB_RESIGNATION = 8,
    PLB_TIMEOUT = 9,
    PLB_AGREEMENT = 10,
    PLB_REPETITION = 11, /* threefold */
    PLB_FIFTY_MOVES = 12,
    PLB_UNKNOWN_REASON = 13 /* a recorded result that does not say how it came about */
} plb_reason;

/* A stable name for programs: "insufficient_material". Never NULL. */
PLB_API const char *plb_reason_name(plb_reason reason);

typedef struct {
    plb_reason reason;
    plb_color winner; /* PLB_NO_COLOR in a draw and while play goes on */
} plb_outcome;

/* What the position alone decides, in this order: a variant's end, checkmate, insufficient
 * material, stalemate, 75 moves. Repetition needs a game's history. */
PLB_API plb_outcome plb_position_outcome(const plb_position *position);

/* Whether `color` could never win with the material on the board, whatever either side plays. */
PLB_API bool plb_position_insufficient_material(const plb_position *position, plb_color color);

#ifdef __cplusplus
}
#endif

#endif
