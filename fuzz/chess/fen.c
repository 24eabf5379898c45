/* Whatever FEN is accepted, its position writes itself again and can be played from. */
#include "chess/text.h"

static void check_fen(const plb_position *position)
{
    char fen[PLB_FEN_SIZE];
    REQUIRE(plb_position_fen(position, fen, sizeof fen) < sizeof fen);
    plb_position again;
    plb_status status = plb_position_from_fen(&again, plb_position_rules(position), fen, NULL);
    /* A counter at its limit passes it with the next move. */
    REQUIRE(status == PLB_OK ? plb_position_same(position, &again)
                             : strstr(fen, "1000000000") != 0);
}

static void check_moves(const plb_position *position)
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

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const plb_rules *rules = NULL;
    char *fen = rules_and_text(data, size, &rules);
    plb_setup setup;
    if (plb_setup_from_fen(&setup, rules, fen, NULL) == PLB_OK) {
        REQUIRE(plb_setup_fen(&setup, NULL, 0) < PLB_FEN_SIZE);
        for (plb_square square = 0; square < 64; square++)
            plb_setup_targets(&setup, square);
    }
    plb_position position;
    plb_error error;
    if (plb_position_from_fen(&position, rules, fen, &error) == PLB_OK) {
        check_fen(&position);
        check_moves(&position);
    } else {
        REQUIRE(error.message[0] != '\0');
    }
    free(fen);
    return 0;
}
