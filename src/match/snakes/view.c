/* The view of a match of snakes and ladders. */
#include "match/snakes/snakes.h"

static void put_by_seat(plb_json_writer *out, const char *key, const int32_t *numbers, int seats)
{
    plb_json_open_array(out, key);
    for (int seat = 0; seat < seats; seat++)
        plb_json_put_integer(out, NULL, numbers[seat]);
    plb_json_close(out);
}

void plb_match_snakes_put_tokens(const plb_snakes_position *position, plb_json_writer *out)
{
    put_by_seat(out, "squares", position->squares, position->players);
    put_by_seat(out, "misses", position->misses, position->players);
}

static void put_jumps(plb_json_writer *out, const char *key, const plb_snakes_board *board,
                      plb_snakes_kind kind)
{
    plb_json_open_array(out, key);
    for (int32_t square = 1; square < plb_snakes_board_squares(board); square++) {
        plb_snakes_cell cell = plb_snakes_board_cell(board, square);
        if (cell.kind == kind)
            plb_json_put_integers(out, NULL, (int64_t[]){ square, cell.value }, 2);
    }
    plb_json_close(out);
}

static void put_effects(plb_json_writer *out, const plb_snakes_board *board)
{
    plb_json_open_array(out, "effects");
    for (int32_t square = 1; square < plb_snakes_board_squares(board); square++) {
        plb_snakes_cell cell = plb_snakes_board_cell(board, square);
        if (cell.kind < PLB_SNAKES_MOVE)
            continue;
        plb_json_open_object(out, NULL);
        plb_json_put_integer(out, "square", square);
        plb_json_put_string(out, "name", cell.name);
        plb_json_put_integer(out, "amount", cell.value);
        plb_json_close(out);
    }
    plb_json_close(out);
}

static void put_board(plb_json_writer *out, const plb_snakes_board *board)
{
    plb_json_open_object(out, "board");
    plb_json_put_integer(out, "size", plb_snakes_board_squares(board));
    put_jumps(out, "ladders", board, PLB_SNAKES_LADDER);
    put_jumps(out, "snakes", board, PLB_SNAKES_SNAKE);
    put_effects(out, board);
    plb_json_close(out);
}

void plb_match_snakes_view(const void *state, plb_view_detail detail, bool over,
                           plb_json_writer *out)
{
    (void)over;
    const snakes_match *snakes = state;
    const plb_snakes_position *position = &snakes->position;
    if (detail == PLB_VIEW_FULL) {
        put_board(out, plb_snakes_rules_board(snakes->rules));
        plb_match_snakes_put_house_rules(snakes, out);
    }
    plb_match_snakes_put_tokens(position, out);
    plb_json_open_array(out, "out");
    for (int seat = 0; seat < position->players; seat++)
        plb_json_put_bool(out, NULL, position->resigned[seat]);
    plb_json_close(out);

    if (position->rolls == 0) {
        plb_json_put_null(out, "last_roll");
        return;
    }
    plb_json_open_object(out, "last_roll");
    plb_json_put_integer(out, "seat", snakes->last_seat);
    plb_json_put_integer(out, "roll", snakes->last_roll);
    plb_json_close(out);
}
