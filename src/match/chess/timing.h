/* The clock of a chess match. It runs once each side has moved, or the host has started it. */
#ifndef PLB_MATCH_CHESS_TIMING_H
#define PLB_MATCH_CHESS_TIMING_H

#include "match/chess/chess.h"

/* Sets up the clock from the option, which may be absent. */
plb_status plb_timing_read_option(chess_match *chess, plb_json option, plb_error *error);

bool plb_timing_runs_at(const chess_match *chess, uint32_t ply);

/* Each seat's time if the side to move moved at `now`, and if `plies` were taken back. */
void plb_timing_after_move(const chess_match *chess, int64_t now, int64_t left[CHESS_SEATS]);
void plb_timing_after_takeback(const chess_match *chess, uint32_t plies, int64_t now,
                               int64_t left[CHESS_SEATS]);

/* Begins the turn at the match's ply, with these times. */
void plb_timing_begin_turn(chess_match *chess, const int64_t left[CHESS_SEATS], int64_t now);

void plb_timing_grant(plb_clock *clock, plb_grant grant);

#endif
