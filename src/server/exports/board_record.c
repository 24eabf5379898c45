/* The PGN of one board of a tournament, with the result that counts. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/exports/internal.h"
#include "server/util/chess.h"
#include "server/util/json.h"
#include "server/util/link.h"

/* PGN has four results, so a forfeit is told in a comment. */
static const struct {
    const char *result, *forfeit;
} results[] = {
    [PLB_RESULT_NONE] = { "*", NULL },
    [PLB_RESULT_WHITE_WINS] = { "1-0", NULL },
    [PLB_RESULT_DRAW] = { "1/2-1/2", NULL },
    [PLB_RESULT_BLACK_WINS] = { "0-1", NULL },
    [PLB_RESULT_WHITE_WINS_BY_FORFEIT] = { "1-0", "White wins by forfeit." },
    [PLB_RESULT_BLACK_WINS_BY_FORFEIT] = { "0-1", "Black wins by forfeit." },
    [PLB_RESULT_DOUBLE_FORFEIT] = { "*", "Both players lose by forfeit." },
};

static plb_result own_result(const plb_game *record)
{
    plb_outcome outcome = plb_game_result(record);
    return outcome.reason == PLB_ACTIVE  ? PLB_RESULT_NONE
           : outcome.winner == PLB_WHITE ? PLB_RESULT_WHITE_WINS
           : outcome.winner == PLB_BLACK ? PLB_RESULT_BLACK_WINS
                                         : PLB_RESULT_DRAW;
}

static void explain(plb_game *record, const char *termination, const char *words)
{
    chess_set_tag(record, "Termination", termination);
    if (plb_game_set_comment(record, plb_game_main_end(record), PLB_COMMENT_AFTER, words, NULL) ==
        PLB_ERR_NO_MEMORY)
        os_out_of_memory();
}

/* The library writes the result that the moves give, and an organiser can overrule even a mate. So
 * the result is replaced in the text, where it is a tag's value and the last word. */
static void append_with_result(const plb_game *record, const char *result, plb_buffer *out)
{
    static const char tag[] = "\n[Result \"";
    plb_buffer pgn = { 0 };
    chess_append_pgn(record, &pgn);
    const char *value = strstr(pgn.data, tag) + sizeof tag - 1, *end = pgn.data + pgn.length;
    size_t length = strcspn(value, "\"");
    while (end[-1] == '\n')
        end--;
    plb_buffer_append(out, pgn.data, (size_t)(value - pgn.data));
    plb_buffer_puts(out, result);
    plb_buffer_append(out, value + length, (size_t)(end - value) - 2 * length);
    plb_buffer_printf(out, "%s%s", result, end);
    plb_buffer_free(&pgn);
}

/* Frees the record. */
static void append_board(plb_game *record, const tournament *event, const tournament_board *board,
                         plb_result result, plb_buffer *out)
{
    record_set_board(record, event->settings.name, (int)board->round, (int)board->board);
    if (results[result].forfeit)
        explain(record, "abandoned", results[result].forfeit);
    append_with_result(record, results[result].result, out);
    plb_game_free(record);
}

void board_append_played(const exports *self, const tournament *event,
                         const tournament_board *board, const store_game *info,
                         const plb_match *match, plb_buffer *out)
{
    plb_game *record = os_need(exports_chess_record(self, info, match));
    plb_result own = own_result(record);
    /* A game may have ended since the tournament was read. */
    plb_result result = board->result == PLB_RESULT_NONE && !board->ruled ? own : board->result;
    if (result != own && board->ruled && result != PLB_RESULT_NONE)
        explain(record, "adjudication", "The organiser entered the result.");
    append_board(record, event, board, result, out);
}

static void set_entrant(plb_game *record, const char *tag, const tournament *event, uint32_t number)
{
    const char *name = tournament_entrant_numbered(event, number)->name;
    chess_set_tag(record, tag, *name ? name : "?");
}

void board_append_unplayed(const exports *self, const tournament *event,
                           const tournament_board *board, const plb_game *blank, plb_buffer *out)
{
    plb_game *record;
    if (plb_game_snapshot(blank, &record, NULL) != PLB_OK)
        os_out_of_memory();
    char url[GAME_LINK_SIZE];
    snprintf(url, sizeof url, "%s/t/%s", self->site, event->id);
    chess_set_tag(record, "Site", url);
    set_entrant(record, "White", event, board->white);
    set_entrant(record, "Black", event, board->black);
    /* An imported round was played on a day that we do not know. */
    if (board->round > event->imported_rounds)
        record_set_time(record, "Date", false, event->rounds[board->round - 1].started_at);
    append_board(record, event, board, board->result, out);
}

plb_game *board_blank_record(const tournament *event, const plb_rules *const *variants)
{
    const char *text = event->settings.options;
    plb_json given = { 0 };
    if (text)
        plb_json_parse(&given, text, strlen(text), NULL);
    char *fen = json_copy_string(plb_json_get(given, "fen"));
    plb_game_options options = { .size = sizeof options,
                                 .rules = chess_find_rules(variants, event->settings.variant),
                                 .fen = fen };
    plb_game *blank = NULL;
    /* The host may no longer offer the variant that the position is of. */
    if (plb_game_new(&blank, &options, NULL) != PLB_OK)
        plb_game_new(&blank, NULL, NULL);
    free(fen);
    return os_need(blank);
}
