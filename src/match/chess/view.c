/* The view of a chess match. */
#include "match/chess/chess.h"

typedef void put_notation(plb_json_writer *out, const char *key, const plb_position *position,
                          plb_move move);

void plb_match_chess_put_fen(plb_json_writer *out, const char *key, const plb_position *position)
{
    char fen[PLB_FEN_SIZE];
    plb_position_fen(position, fen, sizeof fen);
    plb_json_put_string(out, key, fen);
}

void plb_match_chess_put_uci(plb_json_writer *out, const char *key, const plb_position *position,
                             plb_move move)
{
    char uci[PLB_MOVE_SIZE];
    plb_position_uci(position, move, uci, sizeof uci);
    plb_json_put_string(out, key, uci);
}

void plb_match_chess_put_san(plb_json_writer *out, const char *key, const plb_position *position,
                             plb_move move)
{
    char san[PLB_MOVE_SIZE];
    plb_position_san(position, move, san, sizeof san);
    plb_json_put_string(out, key, san);
}

static void put_square(plb_json_writer *out, const char *key, plb_square square)
{
    plb_json_put_string(out, key, square == PLB_NO_SQUARE ? NULL : plb_square_name(square));
}

static void put_history(plb_json_writer *out, const char *key, const plb_game *game,
                        plb_position position, put_notation *put)
{
    plb_json_open_array(out, key);
    for (plb_node node = plb_game_child(game, PLB_ROOT); node != PLB_NO_NODE;
         node = plb_game_child(game, node)) {
        plb_move move = plb_game_move_at(game, node);
        put(out, NULL, &position, move);
        plb_position_play_unchecked(&position, move);
    }
    plb_json_close(out);
}

static void put_controls(const chess_match *chess, plb_json_writer *out)
{
    if (!chess->timed) {
        plb_json_put_null(out, "clock");
        return;
    }
    plb_json_open_array(out, "clock");
    for (int seat = 0; seat < CHESS_SEATS; seat++) {
        const plb_clock_stage *stage = &chess->first_stage[seat];
        bool increment = stage->mode == PLB_CLOCK_INCREMENT;
        plb_json_open_object(out, NULL);
        plb_json_put_integer(out, "initial", stage->time_ms);
        plb_json_put_integer(out, "increment", increment ? stage->bonus_ms : 0);
        plb_json_put_integer(out, "delay", stage->mode == PLB_CLOCK_DELAY ? stage->bonus_ms : 0);
        plb_json_put_bool(out, "per_move", stage->mode == PLB_CLOCK_PER_MOVE);
        plb_json_close(out);
    }
    plb_json_close(out);
}

static void put_setting_and_history(const chess_match *chess, plb_json_writer *out)
{
    plb_position start;
    plb_game_position_at(chess->game, PLB_ROOT, &start);
    plb_json_put_string(out, "variant", plb_rules_name(plb_position_rules(&start)));
    plb_match_chess_put_rules(out, plb_position_rules(&start));
    plb_match_chess_put_fen(out, "start_fen", &start);
    plb_json_open_array(out, "colors");
    for (int seat = 0; seat < CHESS_SEATS; seat++)
        plb_json_put_string(out, NULL, chess_color(chess, seat) == PLB_WHITE ? "white" : "black");
    plb_json_close(out);
    put_controls(chess, out);
    put_history(out, "moves", chess->game, start, plb_match_chess_put_uci);
    put_history(out, "san", chess->game, start, plb_match_chess_put_san);
}

static void put_last_move(const plb_game *game, plb_json_writer *out)
{
    plb_move_record last;
    if (!plb_game_last_move(game, &last)) {
        plb_json_put_null(out, "last_move");
        return;
    }
    plb_json_open_object(out, "last_move");
    plb_json_put_string(out, "move", last.uci);
    plb_json_put_string(out, "san", last.san);
    put_square(out, "from", last.from);
    put_square(out, "to", last.to);
    plb_json_close(out);
}

static void put_opening(const plb_opening *opening, plb_json_writer *out)
{
    if (!opening) {
        plb_json_put_null(out, "opening");
        return;
    }
    plb_json_open_object(out, "opening");
    plb_json_put_string(out, "eco", opening->eco);
    plb_json_put_string(out, "name", opening->name);
    plb_json_close(out);
}

static void put_choices(const chess_match *chess, bool over, plb_json_writer *out)
{
    const plb_position *position = plb_game_position(chess->game);
    plb_move moves[PLB_MAX_MOVES];
    size_t count = over ? 0 : plb_position_moves(position, moves, PLB_MAX_MOVES);
    plb_json_open_array(out, "legal");
    for (size_t i = 0; i < count; i++)
        plb_match_chess_put_uci(out, NULL, position, moves[i]);
    plb_json_close(out);

    unsigned claims = over ? 0 : plb_game_claimable(chess->game, PLB_NO_MOVE);
    plb_json_open_array(out, "claimable");
    if (claims & PLB_CLAIM_REPETITION)
        plb_json_put_string(out, NULL, plb_reason_name(PLB_REPETITION));
    if (claims & PLB_CLAIM_FIFTY_MOVES)
        plb_json_put_string(out, NULL, plb_reason_name(PLB_FIFTY_MOVES));
    plb_json_close(out);

    plb_match_put_seat(out, "draw_offer", over ? PLB_NO_SEAT : chess->draw_offer);
    plb_match_put_seat(out, "takeback_offer", over ? PLB_NO_SEAT : chess->takeback_offer);
}

void plb_match_chess_view(const void *state, plb_view_detail detail, bool over,
                          plb_json_writer *out)
{
    const chess_match *chess = state;
    const plb_position *position = plb_game_position(chess->game);
    if (detail == PLB_VIEW_FULL)
        put_setting_and_history(chess, out);
    put_opening(chess->opening, out);
    plb_match_chess_put_fen(out, "fen", position);
    plb_match_chess_put_extras(out, position);
    put_last_move(chess->game, out);
    plb_square king = plb_position_king(position, plb_position_turn(position));
    put_square(out, "check", plb_position_checkers(position) ? king : PLB_NO_SQUARE);
    put_choices(chess, over, out);
    plb_json_open_array(out, "captured");
    for (int seat = 0; seat < CHESS_SEATS; seat++)
        plb_json_put_string(out, NULL, plb_buffer_text(&chess->captured[seat]));
    plb_json_close(out);
}
