/* --material: the main line reaches a position with just these pieces, on either side. */
#include "cli/pgn/select/material.h"
#include "base/utf8.h"
#include "cli/pgn/select/pieces.h"

enum {
    ANY_NUMBER = 64
};

bool cli_material_read(cli_material_test *test, const char *text)
{
    static const char letters[] = "PNBRQK";
    *test = (cli_material_test){ .wanted = true };
    int side = 0;
    for (const char *at = text; *at; at++) {
        const char *letter = strchr(letters, plb_upper(*at));
        if (letter) {
            size_t kind = PLB_PAWN + (size_t)(letter - letters);
            bool any = at[1] == '*';
            test->least[side][kind] += !any;
            test->most[side][kind] += any ? ANY_NUMBER : 1;
            test->least_in_all += !any;
            test->most_in_all += any ? ANY_NUMBER : 1;
            at += any;
        } else if (plb_lower(*at) == 'v' && side == 0) {
            side = 1;
        } else if (*at != ' ') {
            return false;
        }
    }
    /* A king goes without saying. */
    for (int each = 0; each < 2; each++) {
        if (test->most[each][PLB_KING] == 0) {
            test->most[each][PLB_KING] = 1;
            test->most_in_all++;
        }
    }
    return side == 1;
}

static bool has_army(const cli_material_test *test, int side, const plb_position *position,
                     plb_color color)
{
    int others = cli_count_pieces(position, color, PLB_NO_KIND);
    for (plb_kind kind = PLB_KING; kind >= PLB_PAWN; kind--) {
        int count = cli_count_pieces(position, color, kind);
        if (count < test->least[side][kind] || count > test->most[side][kind])
            return false;
        others -= count;
    }
    return others == 0;
}

static bool has_material(const cli_material_test *test, const plb_position *position)
{
    return (has_army(test, 0, position, PLB_WHITE) && has_army(test, 1, position, PLB_BLACK)) ||
           (has_army(test, 0, position, PLB_BLACK) && has_army(test, 1, position, PLB_WHITE));
}

bool cli_material_is_reached(const cli_material_test *test, const plb_pgn_summary *game)
{
    bool drops = cli_has_pockets(game->start);
    if (!drops && cli_count_pieces(game->position, PLB_NO_COLOR, PLB_NO_KIND) > test->most_in_all)
        return false;
    plb_position position = *game->start;
    int before = -1;
    for (size_t i = 0;; i++) {
        int count = cli_count_pieces(&position, PLB_NO_COLOR, PLB_NO_KIND);
        bool changed = count != before || plb_move_promotion(game->moves[i - 1]) != PLB_NO_KIND;
        if (changed && count <= test->most_in_all && has_material(test, &position))
            return true;
        if (i == game->plies || (!drops && count < test->least_in_all))
            return false;
        before = count;
        plb_position_play_unchecked(&position, game->moves[i]);
    }
}
