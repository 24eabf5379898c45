/* What must hold of every valid position, under any rules. */
#ifndef PLB_FUZZ_CHESS_PROMISES_H
#define PLB_FUZZ_CHESS_PROMISES_H

#include <plyboard/plyboard.h>
#include <string.h>

#include "fuzz.h"

static inline void check_fen(const plb_position *position)
{
    char fen[PLB_FEN_SIZE];
    REQUIRE(plb_position_fen(position, fen, sizeof fen) < sizeof fen);
    plb_position again;
    plb_status status = plb_position_from_fen(&again, plb_position_rules(position), fen, NULL);
    /* A counter at its limit passes it with the next move. */
    REQUIRE(status == PLB_OK ? plb_position_same(position, &again)
                             : strstr(fen, "1000000000") != 0);
}

static inline void check_moves(const plb_position *position)
{
    plb_move moves[PLB_MAX_MOVES];
    size_t count = plb_position_moves(position, moves, PLB_MAX_MOVES);
    REQUIRE(count == plb_position_count_moves(position));
    for (size_t i = 0; i < count; i++) {
        char san[PLB_MOVE_SIZE];
        plb_move read = PLB_NO_MOVE;
        REQUIRE(plb_position_san(position, moves[i], san, sizeof san) < sizeof san);
        REQUIRE(plb_position_parse_move(position, san, &read, NULL) == PLB_OK && read == moves[i]);
        plb_position after = *position;
        REQUIRE(plb_position_play(&after, moves[i], NULL) == PLB_OK);
        check_fen(&after);
    }
}

#endif
