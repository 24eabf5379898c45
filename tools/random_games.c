/* Prints seeded random games with all that the library says of each position, for
 * tests/chess/test_oracle.py to hold against python-chess.
 *
 *   random_games VARIANT SEED GAMES
 *
 * A line is a position, with tabs between its fields, and an empty line ends a game. */
#include <plyboard/plyboard.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_PLIES = 300
};

static void print_move(const plb_position *position, plb_move move)
{
    char uci[PLB_MOVE_SIZE];
    char san[PLB_MOVE_SIZE];
    plb_position_uci(position, move, uci, sizeof uci);
    plb_position_san(position, move, san, sizeof san);
    printf("%s:%s ", uci, san);
}

static void print_position(const plb_game *game, const plb_move *moves, size_t count)
{
    const plb_position *position = plb_game_position(game);
    char fen[PLB_FEN_SIZE];
    plb_position_fen(position, fen, sizeof fen);
    plb_outcome outcome = plb_game_outcome(game);
    printf("%s\t%s\t%d\t%d\t%u\t%d%d\t", fen, plb_reason_name(outcome.reason), outcome.winner,
           plb_position_checkers(position) != 0, plb_game_claimable(game, PLB_NO_MOVE),
           plb_position_insufficient_material(position, PLB_WHITE),
           plb_position_insufficient_material(position, PLB_BLACK));
    for (size_t i = 0; i < count; i++)
        print_move(position, moves[i]);
    putchar('\t');
}

/* A game that `shuffles` often takes its last move back, and so meets the repetition rules. */
static plb_move choose(const plb_game *game, const plb_move *moves, size_t count, bool shuffles,
                       plb_random *random)
{
    plb_move last = plb_game_move_at(game, plb_game_parent(game, plb_game_current(game)));
    if (shuffles && last != PLB_NO_MOVE && plb_random_below(random, 5) > 0) {
        for (size_t i = 0; i < count; i++) {
            if (plb_move_from(moves[i]) == plb_move_to(last) &&
                plb_move_to(moves[i]) == plb_move_from(last))
                return moves[i];
        }
    }
    return moves[plb_random_below(random, count)];
}

static bool play(const plb_position *start, bool shuffles, plb_random *random)
{
    /* python-chess knows no dead position but by material. */
    plb_game_options options = { sizeof options, .position = start, .material_only = true };
    plb_game *game = NULL;
    bool ok =
        plb_game_new(&game, &options, NULL) == PLB_OK && plb_game_start(game, 0, NULL) == PLB_OK;
    for (int ply = 0; ok; ply++) {
        plb_move moves[PLB_MAX_MOVES];
        size_t count = plb_position_moves(plb_game_position(game), moves, PLB_MAX_MOVES);
        print_position(game, moves, count);
        if (!plb_game_is_active(game) || ply == MOST_PLIES)
            break;
        plb_move move = choose(game, moves, count, shuffles, random);
        print_move(plb_game_position(game), move);
        putchar('\n');
        ok = plb_game_play(game, PLB_NO_COLOR, move, NULL) == PLB_OK;
    }
    puts("\n");
    plb_game_free(game);
    return ok;
}

int main(int argc, char **argv)
{
    const plb_rules *rules = argc == 4 ? plb_rules_find(argv[1]) : NULL;
    if (!rules) {
        fputs("usage: random_games VARIANT SEED GAMES\n", stderr);
        return 2;
    }
    plb_random random = plb_random_seeded(strtoull(argv[2], NULL, 10));
    for (long left = strtol(argv[3], NULL, 10); left > 0; left--) {
        plb_position start;
        plb_position_start(&start, rules);
        if (strcmp(plb_rules_name(rules), "chess960") == 0)
            plb_position_chess960(&start, (int)plb_random_below(&random, 960), NULL);
        if (!play(&start, left % 3 == 0, &random))
            return 1;
    }
    return 0;
}
