#include "server/util/answers.h"

#include <plyboard/variant.h>

#include "base/json.h"

static void put_square(plb_json_writer *out, const char *key, plb_square square)
{
    plb_json_put_string(out, key, square == PLB_NO_SQUARE ? NULL : plb_square_name(square));
}

void answer_position(plb_json_writer *out, const plb_position *position)
{
    char fen[PLB_FEN_SIZE];
    plb_position_fen(position, fen, sizeof fen);
    plb_json_put_string(out, "fen", fen);
    plb_square king = plb_position_king(position, plb_position_turn(position));
    put_square(out, "check", plb_position_checkers(position) ? king : PLB_NO_SQUARE);
}

void answer_move(plb_json_writer *out, const plb_position *position, plb_move move)
{
    char text[PLB_MOVE_SIZE];
    plb_position_uci(position, move, text, sizeof text);
    plb_json_put_string(out, "move", text);
    plb_position_san(position, move, text, sizeof text);
    plb_json_put_string(out, "san", text);
    put_square(out, "from", plb_move_from(move));
    put_square(out, "to", plb_move_to(move));
}

void answer_legal(plb_json_writer *out, const plb_position *position)
{
    plb_move moves[PLB_MAX_MOVES];
    size_t count = plb_position_moves(position, moves, PLB_MAX_MOVES);
    plb_json_open_array(out, "legal");
    for (size_t i = 0; i < count; i++) {
        char uci[PLB_MOVE_SIZE];
        plb_position_uci(position, moves[i], uci, sizeof uci);
        plb_json_put_string(out, NULL, uci);
    }
    plb_json_close(out);
}

void answer_opening(plb_json_writer *out, const plb_opening *opening)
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

void answer_pieces(plb_json_writer *out, const plb_rules *rules)
{
    plb_json_open_object(out, "pieces");
    for (plb_piece piece = { PLB_BLACK, PLB_PAWN }; piece.kind <= PLB_LAST_KIND; piece.kind++) {
        char letter[] = { plb_rules_piece_letter(rules, piece), '\0' };
        if (!letter[0] || letter[0] == plb_rules_piece_letter(NULL, piece))
            continue;
        plb_json_open_object(out, letter);
        plb_json_put_string(out, "name", plb_rules_kind_name(rules, piece.kind));
        plb_json_put_string(out, "betza", plb_rules_kind_betza(rules, piece.kind));
        plb_json_close(out);
    }
    plb_json_close(out);
}
