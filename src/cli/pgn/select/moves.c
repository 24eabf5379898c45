#include "cli/pgn/select/moves.h"
#include "cli/pgn/select/pieces.h"

#include <limits.h>

#include "base/utf8.h"

enum {
    FIFTY_MOVES = 100 /* in plies */
};

static bool read_endings(const cli_args *args, uint32_t *endings)
{
    static const plb_reason known[] = { PLB_CHECKMATE,  PLB_STALEMATE,   PLB_INSUFFICIENT_MATERIAL,
                                        PLB_REPETITION, PLB_FIFTY_MOVES, PLB_VARIANT_END };
    for (const char *rest = cli_value(args, "ending"); rest;) {
        size_t length = strcspn(rest, ",");
        size_t i = 0;
        while (i < PLB_COUNT(known) && !plb_is_word(rest, length, plb_reason_name(known[i])))
            i++;
        if (i == PLB_COUNT(known)) {
            cli_usage(args,
                      "--ending takes any of checkmate, stalemate, insufficient_material, "
                      "repetition, fifty_moves and variant_end, not \"%.*s\"",
                      (int)length, rest);
            return false;
        }
        *endings |= 1U << known[i];
        rest = rest[length] ? rest + length + 1 + strspn(rest + length + 1, " ") : NULL;
    }
    return true;
}

int cli_move_tests_read(cli_move_tests *tests, const cli_args *args, const plb_rules *rules)
{
    *tests = (cli_move_tests){ .most_plies = LLONG_MAX };
    if (!cli_number(args, "min-plies", 0, INT_MAX, &tests->least_plies) ||
        !cli_number(args, "max-plies", 0, INT_MAX, &tests->most_plies) ||
        !read_endings(args, &tests->endings))
        return CLI_USAGE;
    const char *material = cli_value(args, "material");
    if (material && !cli_material_read(&tests->material, material))
        return cli_usage(args,
                         "--material takes each side's pieces, such as KRPvKR, or KRP*vKRP* for "
                         "any number of pawns; not \"%s\"",
                         material);
    const char *fen = cli_value(args, "position");
    return fen ? cli_position_read(&tests->position, fen, rules) : CLI_DONE;
}

bool cli_move_tests_need_moves(const cli_move_tests *tests)
{
    return tests->position.wanted || tests->material.wanted ||
           (tests->endings & 1U << PLB_REPETITION);
}

static bool ends_in_repetition(const plb_pgn_summary *game)
{
    plb_position position = *game->start;
    int count = plb_position_same(&position, game->position);
    for (size_t i = 0; i < game->plies; i++) {
        plb_position_play_unchecked(&position, game->moves[i]);
        count += plb_position_same(&position, game->position);
    }
    return count >= 3;
}

static bool has_ending(uint32_t endings, const plb_pgn_summary *game)
{
    const plb_position *last = game->position;
    plb_reason reason = plb_position_outcome(last).reason;
    uint32_t found = 1U << reason;
    bool can_move = plb_position_count_moves(last) > 0;
    if (reason == PLB_INSUFFICIENT_MATERIAL && !can_move)
        found |= 1U << PLB_STALEMATE;
    if (can_move && plb_position_halfmove_clock(last) >= FIFTY_MOVES && !cli_has_pockets(last))
        found |= 1U << PLB_FIFTY_MOVES;
    return (endings & found) || ((endings & 1U << PLB_REPETITION) && ends_in_repetition(game));
}

bool cli_move_tests_pass(const cli_move_tests *tests, const plb_pgn_summary *game)
{
    return (long long)game->plies >= tests->least_plies &&
           (long long)game->plies <= tests->most_plies &&
           (!tests->endings || has_ending(tests->endings, game)) &&
           (!tests->material.wanted || cli_material_is_reached(&tests->material, game)) &&
           (!tests->position.wanted || cli_position_is_reached(&tests->position, game));
}
