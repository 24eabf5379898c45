/* Chapters from PGN. Each keeps its game's text as it was written. */
#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "os/memory.h"
#include "server/studies/export.h"
#include "server/studies/naming.h"
#include "server/studies/source.h"
#include "server/util/chess.h"
#include "server/util/reasons.h"

/* Stops counting past the limit. */
static size_t count_positions(const plb_game *game)
{
    size_t count = 1;
    plb_node node = plb_game_child(game, PLB_ROOT);
    for (; node != PLB_NO_NODE && count <= CHESS_MOST_POSITIONS; count++) {
        plb_node next = plb_game_child(game, node);
        for (; next == PLB_NO_NODE && node != PLB_ROOT; node = plb_game_parent(game, node))
            next = plb_game_sibling(game, node);
        node = next;
    }
    return count;
}

static plb_status refuse_length(plb_error *error)
{
    return plb_fail(error, PLB_ERR_LIMIT, "a chapter has at most %d KiB", CHAPTER_MOST_BYTES >> 10);
}

/* A chapter must be one that the analysis board can open. */
static plb_status measure(const study_source *self, const plb_pgn_header *header,
                          const plb_pgn_summary *game, const plb_buffer *pgn, size_t *bytes,
                          plb_error *error)
{
    if (game->length > CHAPTER_MOST_BYTES + CHAPTER_NAMING_BYTES)
        return refuse_length(error);
    if (header->tag_count > CHESS_MOST_TAGS)
        return plb_fail(error, PLB_ERR_LIMIT, "a chapter has at most %d tags", CHESS_MOST_TAGS);
    plb_pgn_options options = chess_pgn_options(self->variants);
    plb_game *tree;
    plb_status status = plb_game_from_pgn(&tree, pgn->data, pgn->length, &options, error);
    if (status == PLB_OK && count_positions(tree) > CHESS_MOST_POSITIONS)
        status = plb_fail(error, PLB_ERR_LIMIT, "a chapter has at most %d positions",
                          CHESS_MOST_POSITIONS);
    if (status == PLB_OK && (*bytes = export_measure(tree, game->length)) > CHAPTER_MOST_BYTES)
        status = refuse_length(error);
    plb_game_free(tree);
    return status;
}

static void add_game(study_source *self, const plb_pgn_header *header, const plb_pgn_summary *game,
                     size_t bytes, plb_buffer *pgn)
{
    char name[STUDY_NAME_SIZE];
    naming_read_chapter(header, name);
    source_add_chapter(self, name, game->start, game->plies, bytes, pgn);
    if (!*self->study_name)
        naming_read_study(header, self->study_name);
}

static uint64_t line_at(const plb_buffer *text, uint64_t offset)
{
    uint64_t line = 1;
    for (const char *c = text->data; c < text->data + offset; c++)
        line += *c == '\n' || (*c == '\r' && c[1] != '\n');
    return line;
}

static void note_warning(study_source *self, size_t number, const plb_error *error)
{
    if (error->code == PLB_OK && *error->message)
        source_note(&self->import.warnings, number, error);
}

/* Takes the next game, or says why not. At the end it succeeds, and sets *ended. */
static plb_status read_game(study_source *self, plb_pgn_reader *reader, const plb_buffer *text,
                            size_t number, bool *ended, plb_error *error)
{
    const plb_pgn_header *header;
    const plb_pgn_summary *game = NULL;
    plb_status status = plb_pgn_read_header(reader, &header, error);
    *ended = status == PLB_OK && !header;
    if (status == PLB_OK && header) {
        note_warning(self, number, error);
        status = plb_pgn_read_moves(reader, &game, error);
    }
    note_warning(self, number, error);
    size_t bytes = 0;
    plb_buffer pgn = { 0 };
    if (game)
        chess_append_text(game, &pgn);
    if (pgn.failed)
        os_out_of_memory();
    if (game && (status = measure(self, header, game, &pgn, &bytes, error)) != PLB_OK)
        error->line = line_at(text, header->offset);
    else if (game && memchr(game->text, '\0', game->length))
        status = plb_fail_at(error, PLB_ERR_SYNTAX, line_at(text, header->offset), 0,
                             "the game has a NUL byte");
    else if (game)
        add_game(self, header, game, bytes, &pgn);
    plb_buffer_free(&pgn);
    if (status == PLB_ERR_NO_MEMORY)
        os_out_of_memory();
    return status;
}

static refusal refuse_game(study_source *self, size_t number, const plb_error *error)
{
    bool large = error->code == PLB_ERR_LIMIT;
    char located[sizeof self->message];
    snprintf(located, sizeof located, part_line, error->line, error->message);
    return source_refuse(self, large ? REFUSED_TOO_LARGE : REFUSED_MALFORMED,
                         large ? "chapter_too_large" : "bad_pgn", part_game, number, located);
}

static refusal read_games(study_source *self, plb_pgn_reader *reader, const plb_buffer *text,
                          bool skip_faulty)
{
    bool ended = false;
    /* One chapter too many is enough for the study to refuse them. */
    for (size_t number = 1; !ended && self->chapters.count <= STUDY_MOST_CHAPTERS; number++) {
        plb_error error;
        if (read_game(self, reader, text, number, &ended, &error) == PLB_OK)
            continue;
        if (!skip_faulty)
            return refuse_game(self, number, &error);
        if (source_note(&self->import.skipped, number, &error))
            continue;
        if (self->chapters.count > 0)
            return source_refuse_faults(self, "bad_pgn", "games");
        break;
    }
    if (self->chapters.count > 0)
        return NO_REFUSAL;
    const study_fault *first = self->import.skipped.items;
    return first ? refuse_game(self, first->number, &first->error)
                 : refusal_of(REFUSED_MALFORMED, "bad_pgn", reason_pgn_no_game);
}

refusal source_read_pgn(study_source *self, const plb_buffer *text, bool skip_faulty)
{
    plb_pgn_options options = chess_pgn_options(self->variants);
    plb_pgn_reader *reader;
    plb_pgn_reader_from_memory(&reader, plb_buffer_text(text), text->length, &options, NULL);
    refusal refused = read_games(self, os_need(reader), text, skip_faulty);
    plb_pgn_reader_free(reader);
    return refused;
}
