#include "support/game.h"

#include <stdio.h>

plb_game *test_game(const plb_game_options *options)
{
    plb_game *game;
    assert_ok(plb_game_new(&game, options, NULL));
    assert_ok(plb_game_start(game, 0, NULL));
    return game;
}

plb_node test_play(plb_game *game, const char *moves)
{
    char word[PLB_MOVE_SIZE];
    plb_error error;
    for (int length; sscanf(moves, "%15s%n", word, &length) == 1; moves += length) {
        if (plb_game_play_text(game, PLB_NO_COLOR, word, &error) != PLB_OK)
            fail_msg("%s: %s", word, error.message);
    }
    return plb_game_current(game);
}

plb_move test_move(const plb_game *game, const char *text)
{
    plb_move move;
    assert_ok(plb_position_parse_move(plb_game_position(game), text, &move, NULL));
    return move;
}

void assert_history(const plb_game *game, const char *want)
{
    char text[1024];
    size_t length = plb_game_history_san(game, text, sizeof text);
    assert_string_equal(text, want);
    assert_int_equal(length, strlen(want));
}

void assert_outcome(plb_outcome outcome, plb_reason reason, plb_color winner)
{
    assert_string_equal(plb_reason_name(outcome.reason), plb_reason_name(reason));
    assert_int_equal(outcome.winner, winner);
}
