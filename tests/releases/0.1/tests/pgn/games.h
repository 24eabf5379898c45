/* What the PGN tests share. */
#ifndef PLB_TESTS_PGN_GAMES_H
#define PLB_TESTS_PGN_GAMES_H

#include "base/buffer.h"
#include "support/test.h"

static inline plb_pgn_reader *reader_of(const char *text, const plb_pgn_options *options)
{
    plb_pgn_reader *reader = NULL;
    assert_ok(plb_pgn_reader_from_memory(&reader, text, strlen(text), options, NULL));
    return reader;
}

/* Notes the next game as its plies, or as CODE@LINE:COLUMN. False at the end. */
static inline bool note_game(plb_pgn_reader *reader, bool building, plb_buffer *log)
{
    plb_game *game = NULL;
    const plb_pgn_summary *summary = NULL;
    plb_error error;
    plb_status status =
        building ? plb_pgn_read(reader, &game, &error) : plb_pgn_check(reader, &summary, &error);
    if (status == PLB_OK && !game && !summary)
        return false;
    plb_buffer_puts(log, log->length > 0 ? " " : "");
    if (status != PLB_OK)
        plb_buffer_printf(log, "%s@%d:%d", plb_status_name(status), (int)error.line,
                          (int)error.column);
    else
        plb_buffer_printf(log, "%zu",
                          summary ? summary->plies : plb_game_ply(game, plb_game_main_end(game)));
    plb_game_free(game);
    return true;
}

/* Whether checking and reading both find `want`. Says so if they do not. */
static inline bool finds(const char *text, const plb_pgn_options *options, const char *want)
{
    bool right = true;
    for (int building = 0; building < 2; building++) {
        plb_pgn_reader *reader = reader_of(text, options);
        plb_buffer log = { 0 };
        while (note_game(reader, building, &log))
            continue;
        if (strcmp(plb_buffer_text(&log), want) != 0) {
            print_error("%.200s\n  gave \"%.200s\", not \"%.200s\"\n", text, plb_buffer_text(&log),
                        want);
            right = false;
        }
        plb_buffer_free(&log);
        plb_pgn_reader_free(reader);
    }
    return right;
}

static inline plb_game *game_of(const char *text)
{
    plb_game *game = NULL;
    plb_error error;
    if (plb_game_from_pgn(&game, text, strlen(text), NULL, &error) != PLB_OK)
        fail_msg("%s: %s", text, error.message);
    return game;
}

static inline void repeat(plb_buffer *out, const char *text, size_t times)
{
    for (size_t i = 0; i < times; i++)
        plb_buffer_puts(out, text);
}

#endif
