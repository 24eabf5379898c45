#include "cli/chess/text.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "os/system.h"

const char *cli_side_name(plb_color color)
{
    return color == PLB_WHITE ? "White" : "Black";
}

const char *cli_result(plb_color winner)
{
    if (winner == PLB_NO_COLOR)
        return "1/2-1/2";
    return winner == PLB_WHITE ? "1-0" : "0-1";
}

static int by_name(const void *a, const void *b)
{
    return strcmp(a, b);
}

void cli_name_moves(const plb_position *position, plb_square from, cli_notation *notation,
                    cli_move_names *legal)
{
    plb_move moves[PLB_MAX_MOVES];
    legal->count = from == PLB_NO_SQUARE
                       ? plb_position_moves(position, moves, PLB_MAX_MOVES)
                       : plb_position_moves_from(position, from, moves, PLB_MAX_MOVES);
    for (size_t i = 0; i < legal->count; i++)
        notation(position, moves[i], legal->names[i], PLB_MOVE_SIZE);
    qsort(legal->names, legal->count, PLB_MOVE_SIZE, by_name);
}

char *cli_game_text(const plb_game *game, cli_game_writer *write)
{
    size_t size = write(game, NULL, 0) + 1;
    char *text = malloc(size);
    if (text)
        write(game, text, size);
    return text;
}

plb_status cli_date_game(plb_game *game, plb_error *error)
{
    struct tm today = os_local_time(os_wall_ms());
    char date[16];
    bool known = strftime(date, sizeof date, "%Y.%m.%d", &today) > 0;
    return plb_game_set_tag(game, "Date", known ? date : NULL, error);
}
