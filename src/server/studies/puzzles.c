/* Chapters from a file in the format of Lichess's puzzle CSV. A row's FEN is the position before
 * the opponent's move, which is the first of its Moves. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/error.h"
#include "os/memory.h"
#include "server/studies/naming.h"
#include "server/studies/puzzle_sheet.h"
#include "server/studies/source.h"
#include "server/util/chess.h"
#include "server/util/reasons.h"

enum {
    MOST_PLIES = 200,
    MOST_TAG_BYTES = 400
};

static const char BETWEEN_WORDS[] = " ,\u00a0";

/* Moves *text to its next word, and gives that word's length, which is 0 at the end. */
static size_t next_word(const char **text)
{
    *text += strspn(*text, BETWEEN_WORDS);
    return strcspn(*text, BETWEEN_WORDS);
}

/* ---- The filter ---- */

static bool has_word(const char *words, const char *word, size_t word_length)
{
    for (size_t length; (length = next_word(&words)) > 0; words += length) {
        if (length == word_length && strncasecmp(words, word, length) == 0)
            return true;
    }
    return false;
}

static bool has_any_theme(const char *themes, const char *wanted)
{
    for (size_t length; (length = next_word(&wanted)) > 0; wanted += length) {
        if (has_word(themes, wanted, length))
            return true;
    }
    return false;
}

/* A spreadsheet may write 1902 as "1,902" or "1902.00". No rating is under 10, so a mark after the
 * first digit is one of thousands. Gives 0 for anything else. */
static int64_t rating_in(const char *cell)
{
    static const char digits[] = "0123456789";
    size_t length = strspn(cell, digits);
    int64_t thousands = 0;
    if (length == 1) {
        thousands = *cell++ - '0';
        cell += strspn(cell, ",.' \u00a0\u202f");
        length = strspn(cell, digits);
    }
    if (length == 0 || length > 4 || (thousands && length != 3) || !strchr(".,", cell[length]))
        return 0;
    return 1000 * thousands + strtol(cell, NULL, 10);
}

static bool limits_rating(const puzzle_filter *filter)
{
    return filter->min_rating || filter->max_rating;
}

/* A row without a rating passes, so that it is reported. */
static bool passes(const puzzle_sheet *row, const puzzle_filter *filter)
{
    int64_t rating = rating_in(puzzle_cell(row, PUZZLE_RATING));
    return (!filter->themes || has_any_theme(puzzle_cell(row, PUZZLE_THEMES), filter->themes)) &&
           (!rating || (rating >= filter->min_rating &&
                        (!filter->max_rating || rating <= filter->max_rating)));
}

/* ---- A row ---- */

static plb_status play_moves(plb_game *game, const char *moves, size_t *plies, plb_error *error)
{
    for (size_t length; (length = next_word(&moves)) > 0; moves += length) {
        char text[24];
        snprintf(text, sizeof text, "%.*s", (int)(length < sizeof text ? length : sizeof text),
                 moves);
        plb_move move;
        plb_error cause;
        plb_status status = plb_position_parse_move(plb_game_position(game), text, &move, &cause);
        if (++*plies > MOST_PLIES)
            return plb_fail(error, PLB_ERR_LIMIT, "a puzzle has at most %d plies", MOST_PLIES);
        if (status != PLB_OK)
            return plb_fail(error, status, part_ply, (int)*plies, cause.message);
        if (plb_game_add_variation(game, move, NULL) != PLB_OK)
            os_out_of_memory();
    }
    if (*plies == 0 || *plies % 2 != 0)
        return plb_fail(error, PLB_ERR_INVALID, reason_puzzle_odd_moves);
    return PLB_OK;
}

static void copy_to_tag(plb_game *game, const char *name, const char *cell)
{
    if (*cell && strlen(cell) <= MOST_TAG_BYTES)
        chess_set_tag(game, name, cell);
}

static void add_puzzle(study_source *self, const puzzle_sheet *row, plb_game *game, size_t plies)
{
    plb_position start;
    plb_game_position_at(game, PLB_ROOT, &start);
    const char *id = puzzle_cell(row, PUZZLE_ID);
    char tidy_id[STUDY_NAME_SIZE], rating[24];
    naming_tidy(id, strlen(id), tidy_id);
    int64_t number = rating_in(puzzle_cell(row, PUZZLE_RATING));
    snprintf(rating, sizeof rating, "%" PRId64, number);
    chess_set_tag(game, "Orientation", plb_position_turn(&start) == PLB_WHITE ? "black" : "white");
    copy_to_tag(game, "Site", puzzle_cell(row, PUZZLE_URL));
    copy_to_tag(game, "PuzzleId", tidy_id);
    copy_to_tag(game, "PuzzleRating", number ? rating : "");
    copy_to_tag(game, "PuzzleThemes", puzzle_cell(row, PUZZLE_THEMES));
    plb_buffer pgn = { 0 };
    chess_append_pgn(game, &pgn);
    source_add_chapter(self, "", &start, plies, pgn.length, &pgn);
}

static plb_status refuse_rating(const puzzle_sheet *row, plb_error *error)
{
    return plb_fail(error, PLB_ERR_SYNTAX, reason_puzzle_bad_rating,
                    puzzle_cell(row, PUZZLE_RATING));
}

/* Warns of what the puzzle that was just added has lost. */
static void note_losses(study_source *self, const puzzle_sheet *row, size_t number)
{
    const char *rating = puzzle_cell(row, PUZZLE_RATING);
    plb_error loss;
    if (*rating && !rating_in(rating))
        refuse_rating(row, &loss);
    else if (strlen(puzzle_cell(row, PUZZLE_THEMES)) > MOST_TAG_BYTES ||
             strlen(puzzle_cell(row, PUZZLE_URL)) > MOST_TAG_BYTES)
        plb_error_set(&loss, PLB_ERR_LIMIT, 0, 0,
                      "Themes or a GameUrl of over %d bytes is not kept", MOST_TAG_BYTES);
    else
        return;
    loss.line = row->table.line;
    source_note(&self->import.warnings, number, &loss);
}

static plb_status read_puzzle(study_source *self, const puzzle_sheet *row,
                              const puzzle_filter *filter, plb_error *error)
{
    if (limits_rating(filter) && !rating_in(puzzle_cell(row, PUZZLE_RATING)))
        return refuse_rating(row, error);
    plb_game_options options = { .size = sizeof options,
                                 .fen = puzzle_cell(row, PUZZLE_FEN),
                                 .policy = PLB_POLICY_RECORD,
                                 .material_only = true };
    plb_game *game = NULL;
    size_t plies = 0;
    plb_status status = plb_game_new(&game, &options, error);
    if (status == PLB_OK)
        status = play_moves(game, puzzle_cell(row, PUZZLE_MOVES), &plies, error);
    if (status == PLB_OK)
        add_puzzle(self, row, game, plies);
    plb_game_free(game);
    return status;
}

/* ---- The file ---- */

static refusal refuse_row(study_source *self, const plb_error *error)
{
    return source_refuse(self, REFUSED_MALFORMED, "bad_puzzles", part_line, error->line,
                         error->message);
}

static refusal read_rows(study_source *self, puzzle_sheet *rows, const puzzle_filter *filter)
{
    size_t number = 0, passed = 0;
    while (self->chapters.count < filter->count && puzzle_sheet_next(rows)) {
        plb_error error;
        number++;
        if (!passes(rows, filter) || passed++ < filter->offset)
            continue;
        if (read_puzzle(self, rows, filter, &error) == PLB_OK) {
            note_losses(self, rows, number);
            continue;
        }
        error.line = rows->table.line;
        if (source_note(&self->import.skipped, number, &error))
            continue;
        if (self->chapters.count > 0)
            return source_refuse_faults(self, "bad_puzzles", "puzzles");
        break;
    }
    if (self->chapters.count > 0)
        return NO_REFUSAL;
    if (self->import.skipped.count > 0)
        return refuse_row(self, &self->import.skipped.items->error);
    return source_refuse(self, REFUSED_MALFORMED, "no_puzzles",
                         "none of the %zu puzzles that were read fits", number);
}

static refusal check_columns(study_source *self, const puzzle_sheet *rows,
                             const puzzle_filter *filter)
{
    const char *missing = NULL;
    if (filter->themes && !puzzle_sheet_has(rows, PUZZLE_THEMES))
        missing = "Themes";
    else if (limits_rating(filter) && !puzzle_sheet_has(rows, PUZZLE_RATING))
        missing = "Rating";
    return missing ? source_refuse(self, REFUSED_MALFORMED, "bad_puzzles", reason_puzzle_no_column,
                                   missing)
                   : NO_REFUSAL;
}

refusal source_read_puzzles(study_source *self, const char *text, const puzzle_filter *filter)
{
    puzzle_sheet rows;
    refusal refused = puzzle_sheet_open(&rows, text)
                          ? check_columns(self, &rows, filter)
                          : refusal_of(REFUSED_MALFORMED, "bad_puzzles", reason_puzzle_columns);
    if (!refused.kind)
        refused = read_rows(self, &rows, filter);
    sheet_close(&rows.table);
    return refused;
}
