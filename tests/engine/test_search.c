/* What the engine finds, in every variant. The answers follow from the rules. */
#include <stdio.h>

#include "engine/moves.h"
#include "support/chess.h"
#include "support/game.h"

static plb_player *engine_at(uint32_t level)
{
    plb_engine_options options = { sizeof options, .level = level, .memory = 1, .seed = level };
    plb_player *player;
    assert_ok(plb_engine_new(&player, &options, NULL));
    return player;
}

static plb_line think(plb_player *player, const plb_game *game, uint64_t nodes)
{
    plb_search search = { sizeof search, .nodes = nodes };
    plb_line best;
    assert_ok(plb_player_choose(player, game, &search, &best, NULL));
    return best;
}

static void test_best_moves(void **state)
{
    (void)state;
    static const struct {
        const char *idea, *variant, *fen, *move;
        int mate;
    } cases[] = {
        { "back rank", "chess", "6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra8#", 1 },
        { "smothered mate", "chess", "r6k/6pp/7N/8/8/1Q6/8/6K1 w", "Qg8+", 2 },
        { "mated in one", "chess", "7k/R7/6K1/8/8/8/8/8 b", "Kg8", -1 },
        { "a queen would stalemate", "chess", "8/5P1k/5K2/8/8/8/8/8 w", "f8=R", 2 },
        { "fork", "chess", "q3k3/7p/8/3N4/8/8/6PP/6K1 w", "Nc7+", 0 },
        { "mate outranks fifty moves", "chess", "7k/8/6K1/8/8/8/8/R7 w - - 99 90", "Ra8#", 1 },
        { "drop", "crazyhouse", "6rk/6pp/8/8/8/8/8/K7[N] w", "N@f7#", 1 },
        { "explosion", "atomic", "4k3/5p2/8/6N1/8/8/8/K7 w", "Nxf7#", 1 },
        { "last piece", "antichess", "8/8/8/3p4/8/8/4P3/8 w", "e4", 1 },
        { "last pawn", "horde", "r3k3/8/8/8/8/8/P7/8 b", "Rxa2#", 1 },
        { "hill", "kingOfTheHill", "k7/7q/8/8/8/2K5/8/8 w", "Kd4#", 1 },
        { "goal", "racingKings", "8/K7/8/8/8/8/8/1r5k w", "Ka8#", 1 },
        { "third check", "threeCheck", "3qk3/3ppp2/8/8/4N3/8/8/K7 w - - 1+3 0 1", NULL, 1 },
    };
    plb_player *engine = engine_at(PLB_TOP_LEVEL);
    int failures = 0;
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        plb_game *game = TEST_GAME(.rules = plb_rules_find(cases[i].variant), .fen = cases[i].fen);
        plb_line best = think(engine, game, 20000);
        if ((cases[i].move && best.moves[0] != test_move(game, cases[i].move)) ||
            best.mate != cases[i].mate) {
            fprintf(stderr, "%s: wrong move, or mate in %d\n", cases[i].idea, best.mate);
            failures++;
        }
        plb_game_free(game);
    }
    plb_player_free(engine);
    assert_int_equal(failures, 0);
}

static void test_draws_are_seen(void **state)
{
    (void)state;
    static const char *const drawn[] = {
        "7k/8/8/8/8/8/8/KQ6 w - - 99 90",       /* fifty moves */
        "7k/8/8/8/8/8/8/KNN5 w",                /* two knights */
        "7k/8/8/7P/8/8/8/KB6 w",                /* the wrong bishop */
        "6k1/6p1/8/7Q/8/rq6/1r4PP/7K w - - 0 1" /* Qe8+ and Qh5+ for ever */
    };
    plb_player *engine = engine_at(PLB_TOP_LEVEL);
    for (size_t i = 0; i < PLB_COUNT(drawn); i++) {
        plb_game *game = TEST_GAME(.fen = drawn[i]);
        assert_in_range(think(engine, game, 20000).centipawns + 50, 0, 100);
        plb_game_free(game);
    }
    /* A queen down, Black is glad to bring a position about for the third time. */
    plb_game *game = TEST_GAME(.fen = "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w");
    test_play(game, KNIGHTS_OUT_AND_BACK "Nf3 Nf6 Ng1");
    plb_line best = think(engine, game, 5000);
    assert_int_equal(best.moves[0], test_move(game, "Ng8"));
    assert_int_equal(best.centipawns, 0);
    plb_game_free(game);
    plb_player_free(engine);
}

/* Plays a game out. A NULL player moves at random. */
static plb_outcome play_out(const plb_rules *rules, const char *fen, plb_player *white,
                            plb_player *black, uint64_t nodes)
{
    plb_game *game = TEST_GAME(.rules = rules, .fen = fen, .policy = PLB_POLICY_ONLINE);
    plb_random random = plb_random_seeded(nodes);
    while (plb_game_is_active(game)) {
        plb_player *player = plb_game_turn(game) == PLB_WHITE ? white : black;
        plb_move moves[PLB_MAX_MOVES];
        size_t count = plb_position_moves(plb_game_position(game), moves, PLB_MAX_MOVES);
        plb_move move = moves[plb_random_below(&random, count)];
        assert_ok(plb_game_play(game, PLB_NO_COLOR,
                                player ? think(player, game, nodes).moves[0] : move, NULL));
    }
    plb_outcome outcome = plb_game_outcome(game);
    plb_game_free(game);
    return outcome;
}

static void test_a_bare_king_is_mated(void **state)
{
    (void)state;
    static const char *const won[] = { "8/8/8/4k3/8/8/8/KQ6 w", "8/8/8/4k3/8/8/8/KR6 w",
                                       "8/8/8/4k3/8/8/8/KBB5 w", "4k3/8/4K3/4P3/8/8/8/8 w" };
    plb_player *engine = engine_at(PLB_TOP_LEVEL);
    for (size_t i = 0; i < PLB_COUNT(won); i++)
        assert_outcome(play_out(NULL, won[i], engine, engine, 4000), PLB_CHECKMATE, PLB_WHITE);
    plb_player_free(engine);
}

static void assert_beats_chance(const plb_rules *rules, plb_player *engine)
{
    assert_int_equal(play_out(rules, NULL, engine, NULL, 1500).winner, PLB_WHITE);
    assert_int_equal(play_out(rules, NULL, NULL, engine, 1500).winner, PLB_BLACK);
}

static void test_it_beats_chance_in_every_variant(void **state)
{
    (void)state;
    plb_player *engine = engine_at(PLB_TOP_LEVEL);
    for (size_t i = 0; plb_rules_at(i); i++)
        assert_beats_chance(plb_rules_at(i), engine);

    size_t size;
    char *text = test_read_file("examples/variants.ini", &size);
    plb_variant_file *file;
    assert_ok(plb_variant_file_parse(&file, text, size, NULL));
    for (size_t i = 0; plb_variant_file_name(file, i); i++) {
        const plb_rules *rules;
        assert_ok(plb_variant_file_rules(file, plb_variant_file_name(file, i), &rules, NULL));
        assert_beats_chance(rules, engine);
        plb_rules_release(rules);
    }
    plb_variant_file_free(file);
    free(text);
    plb_player_free(engine);
}

/* Fairy pieces that move as the usual ones do must come out near the usual values. */
static void test_fairy_values(void **state)
{
    (void)state;
    static const char text[] = "[twins:chess]\ncustomPiece1 = x:N\ncustomPiece2 = y:R\n"
                               "customPiece3 = z:Q\n";
    plb_variant_file *file;
    const plb_rules *rules;
    assert_ok(plb_variant_file_parse(&file, text, sizeof text - 1, NULL));
    assert_ok(plb_variant_file_rules(file, NULL, &rules, NULL));
    plb_style style;
    plb_move scratch[PLB_MAX_MOVES];
    plb_style_choose(&style, rules, scratch);
    assert_in_range(style.value[rules_kind(rules, 'x')], 260, 400);
    assert_in_range(style.value[rules_kind(rules, 'y')], 450, 650);
    assert_in_range(style.value[rules_kind(rules, 'z')], 850, 1150);
    plb_rules_release(rules);
    plb_variant_file_free(file);
}

static void test_crowded_positions(void **state)
{
    (void)state;
    static const char *const crowded[][2] = {
        { "chess", "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w" },
        { "chess", "knqqqqqq/ppqqqqqq/qqqqqqqq/qqqqqqqq/QQQQQQQQ/QQQQQQQQ/QQQQQQPP/QQQQQQNK w" },
        { "chess", "kb6/pp6/8/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ/QQQQQQQK b" },
        { "crazyhouse", "4k3/8/8/8/8/8/8/4K3[QQRRBBNNPPPPqqrrbbnnpppp] w" },
    };
    plb_player *engine = engine_at(PLB_TOP_LEVEL);
    for (size_t i = 0; i < PLB_COUNT(crowded); i++) {
        plb_game *game = TEST_GAME(.rules = plb_rules_find(crowded[i][0]), .fen = crowded[i][1]);
        assert_ok(plb_game_play(game, PLB_NO_COLOR, think(engine, game, 20000).moves[0], NULL));
        plb_game_free(game);
    }
    plb_player_free(engine);
}

static void test_exchanges(void **state)
{
    (void)state;
    static const struct {
        const char *fen, *move;
        int gain; /* with a pawn 100, a knight 330 and a rook 520 */
    } cases[] = {
        { "k7/8/8/3p4/8/8/8/K2R4 w", "Rxd5", 100 },
        { "k7/8/2p5/3p4/8/8/8/K2R4 w", "Rxd5", -420 },
        { "k2r4/8/8/3p4/8/8/3R4/K2R4 w", "Rxd5", 100 },
        { "k2r4/3r4/8/3p4/8/8/3R4/K2R4 w", "Rxd5", -420 },
        { "8/8/2k5/3n4/8/8/3R4/K2R4 w", "Rxd5", 330 },
        { "k7/2p5/8/3pP3/8/8/8/K7 w - d6", "exd6", 0 },
        { "k7/8/2p5/8/8/2N5/8/K7 w", "Nd5", -330 },
    };
    plb_style style;
    plb_style_choose(&style, plb_rules_at(0), NULL);
    for (size_t i = 0; i < PLB_COUNT(cases); i++) {
        plb_position position = test_position(NULL, cases[i].fen, NULL);
        plb_move move;
        assert_ok(plb_position_parse_move(&position, cases[i].move, &move, NULL));
        assert_true(plb_exchange_gains(&style, state_of(&position), move, cases[i].gain));
        assert_false(plb_exchange_gains(&style, state_of(&position), move, cases[i].gain + 1));
    }
}

static plb_board colours_swapped(const plb_board *board)
{
    return (plb_board){
        .side = { __builtin_bswap64(board->side[1]), __builtin_bswap64(board->side[0]) },
        .pawns = __builtin_bswap64(board->pawns),
        .knights = __builtin_bswap64(board->knights),
        .diagonal = __builtin_bswap64(board->diagonal),
        .straight = __builtin_bswap64(board->straight),
        .kings = __builtin_bswap64(board->kings),
    };
}

/* The value is the same for either colour, on every processor, and with or without the cache. */
static void test_evaluation_is_symmetric(void **state)
{
    (void)state;
    plb_pawn_entry entries[64] = { 0 };
    plb_pawn_cache shared = { entries, PLB_COUNT(entries) - 1 };
    plb_random random = plb_random_seeded(7);
    plb_position position;
    for (int ply = 0; ply < 20000; ply++) {
        if (ply == 0 || plb_position_outcome(&position).reason != PLB_ACTIVE)
            plb_position_start(&position, NULL);
        const plb_state *now = state_of(&position);
        plb_board swapped = colours_swapped(&now->board);
        plb_pawn_cache fresh = { &(plb_pawn_entry){ 0 }, 0 };
        assert_int_equal(
            plb_fastest_evaluator()(&now->board, now->turn, &shared, EVALUATE_ORTHODOX),
            plb_evaluate_portable(&swapped, !now->turn, &fresh, EVALUATE_ORTHODOX));
        plb_move moves[PLB_MAX_MOVES];
        size_t count = plb_position_moves(&position, moves, PLB_MAX_MOVES);
        plb_position_play_unchecked(&position, moves[plb_random_below(&random, count)]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_best_moves),
        cmocka_unit_test(test_draws_are_seen),
        cmocka_unit_test(test_a_bare_king_is_mated),
        cmocka_unit_test(test_it_beats_chance_in_every_variant),
        cmocka_unit_test(test_fairy_values),
        cmocka_unit_test(test_crowded_positions),
        cmocka_unit_test(test_exchanges),
        cmocka_unit_test(test_evaluation_is_symmetric),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
