/* A board that is being set up, for editors and for questions about partial boards. Unlike a
 * position it need not be valid: it may lack kings, or have both in check. */
#ifndef PLYBOARD_SETUP_H
#define PLYBOARD_SETUP_H

#include <plyboard/position.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Assignment copies a setup; there is nothing to free. The contents are private. */
typedef struct {
    uint64_t opaque[24];
} plb_setup;

/* An empty board, with White to make move 1. */
PLB_API void plb_setup_clear(plb_setup *setup, const plb_rules *rules);

PLB_API void plb_setup_from_position(plb_setup *setup, const plb_position *position);

/* Validates a setup. It refuses, drops rights and warns as plb_position_from_fen() does. */
PLB_API plb_status plb_setup_to_position(const plb_setup *setup, plb_position *position,
                                         plb_error *error);

/* Reads any FEN that is well written, and drops a castling letter that names no rook.
 * PLB_ERR_SYNTAX or PLB_ERR_LIMIT, as for a position. */
PLB_API plb_status plb_setup_from_fen(plb_setup *setup, const plb_rules *rules, const char *fen,
                                      plb_error *error);

/* Writes FEN, without the rights that the pieces contradict. */
PLB_API size_t plb_setup_fen(const plb_setup *setup, char *text, size_t size);

/* ---- Editing. Whatever is out of range, or is not in these rules, is PLB_ERR_ARGUMENT ---- */

/* Puts a piece on a square, and first removes whatever stood there. */
PLB_API plb_status plb_setup_put(plb_setup *setup, plb_square square, plb_piece piece,
                                 plb_error *error);

/* Empties a square, and returns what stood there. A rook loses its right to castle. */
PLB_API plb_piece plb_setup_remove(plb_setup *setup, plb_square square);

PLB_API plb_status plb_setup_set_turn(plb_setup *setup, plb_color color, plb_error *error);

/* The rooks that may castle. Squares off the back ranks are ignored. */
PLB_API void plb_setup_set_castling_rooks(plb_setup *setup, plb_squares rooks);

/* The square that a pawn has just passed over, or PLB_NO_SQUARE. */
PLB_API plb_status plb_setup_set_en_passant(plb_setup *setup, plb_square square, plb_error *error);

/* The move number is 1 to 999,999,999, and the halfmove clock 0 to the same. */
PLB_API plb_status plb_setup_set_counters(plb_setup *setup, uint32_t halfmove_clock,
                                          uint32_t move_number, plb_error *error);

/* For rules that have pockets, and for rules that count checks. The pockets hold 128 pieces in all,
 * and in a position those on the board count too. */
PLB_API plb_status plb_setup_set_pocket(plb_setup *setup, plb_color color, plb_kind kind, int count,
                                        plb_error *error);
PLB_API plb_status plb_setup_set_checks_left(plb_setup *setup, plb_color color, int count,
                                             plb_error *error);

/* ---- Asking ---- */

/* As their counterparts in position.h. */
PLB_API const plb_rules *plb_setup_rules(const plb_setup *setup);
PLB_API plb_piece plb_setup_piece_at(const plb_setup *setup, plb_square square);
PLB_API plb_color plb_setup_turn(const plb_setup *setup);
PLB_API uint32_t plb_setup_move_number(const plb_setup *setup);
PLB_API uint32_t plb_setup_halfmove_clock(const plb_setup *setup);
PLB_API int plb_setup_pocket(const plb_setup *setup, plb_color color, plb_kind kind);
PLB_API int plb_setup_checks_left(const plb_setup *setup, plb_color color);

/* The rights as they were set, even those that the pieces contradict or cannot use. */
PLB_API plb_squares plb_setup_castling_rooks(const plb_setup *setup);
PLB_API plb_square plb_setup_en_passant(const plb_setup *setup);

/* Where the piece on a square could move if it were its turn: a lone king has 8 squares from e4.
 * Checks and pins count if its side has exactly one king. */
PLB_API plb_squares plb_setup_targets(const plb_setup *setup, plb_square from);

/* The pieces of `color` that attack a square, pinned or not. */
PLB_API plb_squares plb_setup_attackers(const plb_setup *setup, plb_color color, plb_square square);

/* The pieces that give check to a king of `color`: 0 if none is in check. */
PLB_API plb_squares plb_setup_checkers(const plb_setup *setup, plb_color color);

#ifdef __cplusplus
}
#endif

#endif
