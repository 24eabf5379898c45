/* The engine in games without kings. */
#include "engine/style.h"
#include "support/fairy.h"
#include "support/game.h"

static plb_move choose(const plb_game *game, uint32_t level, uint64_t seed)
{
    plb_engine_options options = { sizeof options, .level = level, .memory = 1, .seed = seed };
    plb_search search = { sizeof search, .nodes = 5000 };
    plb_player *player;
    plb_line best;
    assert_ok(plb_engine_new(&player, &options, NULL));
    assert_ok(plb_player_choose(player, game, &search, &best, NULL));
    plb_player_free(player);
    return best.moves[0];
}

static void test_best_moves(void **state)
{
    (void)state;
    static const char *const cases[][4] = {
        { "the breakthrough", "pawnRace", "8/ppp5/8/PPP4p/8/8/8/8 w", "b6" },
        { "only a double step is in time", "pawnRace", "8/7p/8/8/8/8/P7/8 w", "a4" },
        { "the runner first", "queenAgainstPawns", "8/8/P7/8/8/8/q6P/8 b", "Qxa6" },
    };
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        const plb_rules *rules = test_sample_rules(cases[i][1]);
        plb_game *game = TEST_GAME(.rules = rules, .fen = cases[i][2]);
        if (choose(game, PLB_TOP_LEVEL, 1) != test_move(game, cases[i][3]))
            fail_msg("%s: another move", cases[i][0]);
        plb_game_free(game);
        plb_rules_release(rules);
    }
}

static bool beats_random_moves(const plb_rules *rules, plb_color side, uint32_t level,
                               uint64_t seed)
{
    plb_random random = plb_random_seeded(seed);
    plb_game *game = TEST_GAME(.rules = rules);
    while (plb_game_outcome(game).reason == PLB_ACTIVE) {
        plb_move moves[PLB_MAX_MOVES];
        size_t count = plb_position_moves(plb_game_position(game), moves, PLB_MAX_MOVES);
        plb_color turn = plb_game_turn(game);
        plb_move move = turn == side ? choose(game, level, seed)
                                     : moves[plb_random_below(&random, (uint32_t)count)];
        assert_ok(plb_game_play(game, turn, move, NULL));
    }
    bool won = plb_game_outcome(game).winner == side;
    plb_game_free(game);
    return won;
}

static void test_a_middle_level_beats_random_moves(void **state)
{
    (void)state;
    static const char *const variants[] = { "pawnRace", "queenAgainstPawns", "breakers" };
    for (size_t i = 0; i < PLB_COUNT(variants); i++) {
        const plb_rules *rules = test_sample_rules(variants[i]);
        for (uint64_t seed = 1; seed <= 4; seed++) {
            if (!beats_random_moves(rules, (plb_color)(seed % 2), 5, seed))
                fail_msg("%s: lost game %d", variants[i], (int)seed);
        }
        plb_rules_release(rules);
    }
}

/* The trial boards have no rook, so the game counts as over on each of them. */
static void test_extinction_leaves_values_alone(void **state)
{
    (void)state;
    const plb_rules *rules = test_rules_of(
        "[x:chess]\ncustomPiece1 = y:R\nextinctionValue = loss\nextinctionPieceTypes = r", NULL);
    plb_style style;
    plb_move scratch[PLB_MAX_MOVES];
    plb_style_choose(&style, rules, scratch);
    assert_in_range(style.value[rules_kind(rules, 'y')], 450, 650);
    plb_rules_release(rules);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_best_moves),
        cmocka_unit_test(test_a_middle_level_beats_random_moves),
        cmocka_unit_test(test_extinction_leaves_values_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
