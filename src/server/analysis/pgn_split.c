/* From the PGN of several games to the text of each. */
#include <stdlib.h>

#include "base/error.h"
#include "server/analysis/question.h"
#include "server/util/chess.h"
#include "server/util/reasons.h"

static plb_status put_text(plb_json_writer *out, const plb_pgn_summary *game, plb_error *error)
{
    plb_buffer text = { 0 };
    chess_append_text(game, &text);
    plb_status status = text.failed ? plb_fail_memory(error) : PLB_OK;
    if (status == PLB_OK)
        plb_json_put_string(out, "pgn", text.data);
    plb_buffer_free(&text);
    return status;
}

static void put_tag(plb_json_writer *out, const char *key, const plb_pgn_header *header,
                    const char *name)
{
    plb_json_put_string(out, key, header ? plb_pgn_header_tag(header, name) : NULL);
}

static plb_status put_games(plb_pgn_reader *reader, plb_json_writer *out, plb_error *error)
{
    bool more = false;
    plb_json_open_array(out, "games");
    for (int count = 0;; count++) {
        const plb_pgn_header *header;
        const plb_pgn_summary *game = NULL;
        plb_error fault;
        plb_status status = plb_pgn_read_header(reader, &header, &fault);
        if (status == PLB_OK && !header)
            break;
        if (status == PLB_OK)
            status = plb_pgn_read_moves(reader, &game, &fault);
        if (status == PLB_ERR_NO_MEMORY)
            return plb_fail_memory(error);
        more = count == TOOL_GAMES;
        if (more)
            break;
        plb_json_open_object(out, NULL);
        put_tag(out, "white", header, "White");
        put_tag(out, "black", header, "Black");
        put_tag(out, "event", header, "Event");
        if (game) {
            plb_json_put_string(out, "result", game->result);
            if (put_text(out, game, error) != PLB_OK)
                return PLB_ERR_NO_MEMORY;
        } else {
            answer_locate(&fault);
            plb_json_put_string(out, "error", fault.message);
            json_put_reason(out, "reason", fault.message);
        }
        plb_json_close(out);
    }
    plb_json_close(out);
    plb_json_put_bool(out, "more", more);
    return PLB_OK;
}

plb_status tool_chess_split_pgn(const tool_question *question, plb_json_writer *out,
                                plb_error *error)
{
    static const char *const members[] = { "pgn", NULL };
    char *pgn = NULL;
    plb_pgn_reader *reader = NULL;
    plb_status status = question_check(question->body, members, error);
    if (status == PLB_OK)
        status = question_pgn(question, &reader, &pgn, error);
    if (status == PLB_OK)
        status = put_games(reader, out, error);
    plb_pgn_reader_free(reader);
    free(pgn);
    return status;
}
