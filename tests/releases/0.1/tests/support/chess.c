#include "support/chess.h"

#include <stdio.h>

plb_position test_position(const char *variant, const char *fen, const char *moves)
{
    const plb_rules *rules = plb_rules_find(variant ? variant : "standard");
    assert_non_null(rules);
    plb_position position;
    plb_error error;
    plb_position_start(&position, rules);
    if (fen && plb_position_from_fen(&position, rules, fen, &error) != PLB_OK)
        fail_msg("%s: %s", fen, error.message);

    char word[32];
    for (int used = 0; moves && sscanf(moves, "%31s%n", word, &used) == 1; moves += used) {
        plb_move move = PLB_NO_MOVE;
        if (plb_position_parse_move(&position, word, &move, &error) != PLB_OK)
            fail_msg("%s: %s", word, error.message);
        plb_position_play_unchecked(&position, move);
    }
    return position;
}

plb_squares test_squares(const char *names)
{
    plb_squares squares = 0;
    char name[3];
    for (int used = 0; sscanf(names, "%2s%n", name, &used) == 1; names += used) {
        plb_square square = plb_square_parse(name);
        assert_true(square >= 0 && square < 64);
        squares |= UINT64_C(1) << square;
    }
    return squares;
}

void assert_fen(const plb_position *position, const char *want)
{
    char fen[PLB_FEN_SIZE];
    plb_position_fen(position, fen, sizeof fen);
    assert_string_equal(fen, want);
}
