/* Making a reader, and reading whole games with it. */
#include "pgn/reader/reader.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/options.h"

enum {
    DEFAULT_GAME_SIZE = 4 << 20,
    DEFAULT_DEPTH = 256
};

plb_pgn_reader *plb_pgn_reader_make(const plb_pgn_options *options, const pgn_letters *letters)
{
    plb_pgn_reader *reader = calloc(1, sizeof *reader);
    if (reader && !plb_pgn_parser_init(&reader->parser, options, letters)) {
        plb_pgn_reader_free(reader);
        return NULL;
    }
    if (reader)
        reader->stop = UINT64_MAX;
    return reader;
}

static plb_status make(plb_pgn_reader **reader, const plb_pgn_options *given, plb_error *error)
{
    *reader = NULL;
    plb_pgn_options options;
    plb_status status = plb_options_read(&options, sizeof options, given, error);
    pgn_letters letters;
    if (status == PLB_OK)
        status = plb_pgn_read_letters(&letters, options.piece_letters, error);
    if (status != PLB_OK)
        return status;
    options.piece_letters = NULL;
    if (options.max_game_size == 0)
        options.max_game_size = DEFAULT_GAME_SIZE;
    if (options.max_game_size > SIZE_MAX / 4)
        options.max_game_size = SIZE_MAX / 4;
    if (options.max_depth == 0)
        options.max_depth = DEFAULT_DEPTH;
    *reader = plb_pgn_reader_make(&options, &letters);
    return *reader ? PLB_OK : plb_fail_memory(error);
}

static plb_status give_up(plb_pgn_reader **reader, plb_error *error)
{
    plb_pgn_reader_free(*reader);
    *reader = NULL;
    return plb_fail_memory(error);
}

plb_status plb_pgn_reader_new(plb_pgn_reader **reader, plb_pgn_source source, void *user,
                              const plb_pgn_options *options, plb_error *error)
{
    plb_status status = make(reader, options, error);
    if (status == PLB_OK && !plb_pgn_input_from_source(&(*reader)->input, source, user))
        return give_up(reader, error);
    return status;
}

plb_status plb_pgn_reader_from_memory(plb_pgn_reader **reader, const void *bytes, size_t count,
                                      const plb_pgn_options *options, plb_error *error)
{
    plb_status status = make(reader, options, error);
    if (status == PLB_OK && !plb_pgn_input_from_memory(&(*reader)->input, bytes, count))
        return give_up(reader, error);
    return status;
}

void plb_pgn_reader_free(plb_pgn_reader *reader)
{
    if (!reader)
        return;
    plb_pgn_input_free(&reader->input);
    plb_pgn_parser_free(&reader->parser);
    plb_buffer_free(&reader->stream.tag_text);
    free(reader->stream.tags);
    free(reader);
}

uint64_t plb_pgn_fallback_line(const plb_pgn_reader *reader)
{
    return reader->input.fallback_line;
}

/* A half alone is a result only with a space after it, so the text keeps that space. */
static pgn_span text_of_game(const pgn_parser *parser)
{
    pgn_span text = plb_pgn_trim(span_between(parser->begin, parser->at));
    const char *result = parser->result_at;
    if (!result || parser->at - result > 3)
        return text;
    pgn_scan scan = parser->scan;
    bool ends_with_half = plb_pgn_literal(&scan, result, "1/2") == parser->at ||
                          plb_pgn_literal(&scan, result, "\u00bd") == parser->at;
    const char *end = ends_with_half ? plb_pgn_space(&scan, parser->at) : NULL;
    return end ? span_between(text.text, end) : text;
}

const plb_pgn_summary *plb_pgn_summarise(plb_pgn_reader *reader)
{
    const pgn_parser *parser = &reader->parser;
    pgn_span text = text_of_game(parser);
    reader->summary = (plb_pgn_summary){ .plies = parser->lines->plies,
                                         .position = &parser->lines->position,
                                         .result = plb_pgn_result_text(parser->result),
                                         .start = &parser->start,
                                         .text = text.text,
                                         .length = text.length,
                                         .has_result = parser->result_at != NULL };
    return &reader->summary;
}

/* Finishes the game whose header was read, or else the next. *found is false at the end. */
static plb_status take_game(plb_pgn_reader *reader, pgn_keeping keeping, bool *found,
                            plb_error *error)
{
    plb_status status =
        reader->stage == PGN_NO_GAME ? plb_pgn_open_game(reader, keeping, error) : PLB_OK;
    if (status == PLB_OK && reader->stage == PGN_AFTER_TAGS)
        status = plb_pgn_finish_game(reader, keeping, error);
    *found = status == PLB_OK && reader->stage == PGN_AFTER_MOVES;
    return status;
}

plb_status plb_pgn_read(plb_pgn_reader *reader, plb_game **game, plb_error *error)
{
    *game = NULL;
    bool found = false;
    plb_status status = take_game(reader, PGN_KEEP_GAME, &found, error);
    if (found && reader->parser.game) {
        *game = reader->parser.game;
        reader->parser.game = NULL;
    } else if (found) {
        status = plb_pgn_rebuild_game(reader, game, error);
    }
    if (*game)
        plb_pgn_leave_game(reader, NULL);
    return plb_pgn_conclude(reader, status, error);
}

plb_status plb_pgn_check(plb_pgn_reader *reader, const plb_pgn_summary **summary, plb_error *error)
{
    bool found = false;
    plb_status status = take_game(reader, PGN_KEEP_NOTHING, &found, error);
    *summary = found ? plb_pgn_summarise(reader) : NULL;
    if (found)
        plb_pgn_leave_game(reader, NULL);
    return plb_pgn_conclude(reader, status, error);
}

static plb_status read_only_game(plb_pgn_reader *reader, plb_game **game, plb_error *error)
{
    plb_status status = plb_pgn_read(reader, game, error);
    if (status != PLB_OK)
        return status;
    if (!*game)
        return plb_fail(error, PLB_ERR_INVALID, "the text holds no game");
    const plb_pgn_summary *second = NULL;
    status = plb_pgn_check(reader, &second, NULL);
    if (status == PLB_OK && !second)
        return PLB_OK;
    plb_game_free(*game);
    *game = NULL;
    return status == PLB_ERR_NO_MEMORY
               ? plb_fail_memory(error)
               : plb_fail(error, PLB_ERR_INVALID, "the text holds more than one game");
}

plb_status plb_game_from_pgn(plb_game **game, const void *bytes, size_t count,
                             const plb_pgn_options *options, plb_error *error)
{
    *game = NULL;
    plb_pgn_reader *reader = NULL;
    plb_status status = plb_pgn_reader_from_memory(&reader, bytes, count, options, error);
    if (status == PLB_OK)
        status = read_only_game(reader, game, error);
    plb_pgn_reader_free(reader);
    return status;
}
