/* plyboard pgn rows */
#include <stdlib.h>

#include "cli/pgn/harmless.h"
#include "cli/pgn/run.h"
#include "cli/pgn/select/tags.h"
#include "os/memory.h"

enum {
    MOST_COLUMNS = 100,
    CELL_SIZE = PLB_FEN_SIZE + 2 /* room for what any move puts in a cell */
};

/* The last two are the same in all of a game's rows. */
typedef enum {
    PLY,
    FEN,
    MOVE,
    SAN,
    CLOCK,
    EVAL,
    RESULT,
    TAG
} column_kind;

static const char *const COLUMN_NAMES[] = {
    "ply", "fen", "move", "san", "clock", "eval", "result"
};

typedef struct {
    column_kind kind;
    cli_tag_name tag;
    plb_buffer lead; /* what stands before its cell: a comma, or the key */
} column;

typedef struct {
    bool json;
    atomic_bool has_games; /* any were selected */
    size_t count;
    column columns[MOST_COLUMNS];
} table;

/* ---- A move's cells. Each function gives the place after what it writes. ---- */

/* A number of hundredths or thousandths, with no more decimals than it needs. */
static char *put_decimal(char *at, int64_t number, uint64_t unit)
{
    uint64_t size = (uint64_t)(number < 0 ? -number : number);
    if (number < 0)
        *at++ = '-';
    at = plb_write_digits(at, size / unit);
    if (size % unit > 0)
        *at++ = '.';
    for (uint64_t rest = size % unit; rest > 0; rest %= unit) {
        unit /= 10;
        *at++ = (char)('0' + rest / unit);
    }
    return at;
}

static char *put_missing(char *at, bool json)
{
    memcpy(at, "null", sizeof "null");
    return json ? at + strlen("null") : at;
}

static char *put_quote(char *at, bool json)
{
    *at = '"';
    return at + json;
}

static char *put_evaluation(char *at, const plb_evaluation *evaluation, bool json)
{
    if (!evaluation)
        return put_missing(at, json);
    if (!evaluation->is_mate)
        return put_decimal(at, evaluation->value, 100);
    at = put_quote(at, json);
    *at++ = '#';
    return put_quote(put_decimal(at, evaluation->value, 1), json);
}

/* FEN and moves have nothing to escape. */
static char *put_cell(char *at, column_kind kind, const plb_pgn_move *move, bool json)
{
    if (kind == PLY)
        return plb_write_digits(at, move->ply);
    if (kind == CLOCK)
        return move->reading < 0 ? put_missing(at, json) : put_decimal(at, move->reading, 1000);
    if (kind == EVAL)
        return put_evaluation(at, move->evaluation, json);
    at = put_quote(at, json);
    at += kind == FEN    ? plb_position_fen(move->before, at, PLB_FEN_SIZE)
          : kind == MOVE ? plb_position_uci(move->before, move->move, at, PLB_MOVE_SIZE)
                         : plb_position_san(move->before, move->move, at, PLB_MOVE_SIZE);
    return put_quote(at, json);
}

/* ---- A game's rows ---- */

/* `text` may be NULL. */
static void put_text(plb_buffer *out, const char *text, bool json)
{
    if (!json) {
        cli_put_csv_cell(out, text ? text : "");
        return;
    }
    plb_json_writer writer = { .buffer = *out };
    plb_json_put_string(&writer, NULL, text);
    *out = writer.buffer;
}

/* Writes what all the game's rows share. ends[n] is where the text before the move's cell n ends,
 * and the text after the last ends the buffer. Gives the number of those cells. */
static size_t put_shared(table *all, const cli_pgn_game *game, plb_buffer *shared, size_t *ends,
                         column_kind *kinds)
{
    size_t count = 0;
    for (column *each = all->columns; each < all->columns + all->count; each++) {
        plb_buffer_add(shared, plb_buffer_text(&each->lead), each->lead.length);
        if (each->kind == TAG) {
            put_text(shared, cli_tag_value(&each->tag, game->header), all->json);
        } else if (each->kind == RESULT) {
            put_text(shared, game->summary->result, all->json);
        } else {
            kinds[count] = each->kind;
            ends[count++] = shared->length;
        }
    }
    plb_buffer_puts(shared, all->json ? "}\n" : "\n");
    return count;
}

static char *put_span(char *at, const char *text, size_t start, size_t end)
{
    if (end - start == 1)
        *at = text[start];
    else
        memcpy(at, text + start, end - start);
    return at + (end - start);
}

static void describe(const cli_pgn_game *game, plb_buffer *out, void *user)
{
    table *all = user;
    atomic_store_explicit(&all->has_games, true, memory_order_relaxed);
    plb_buffer shared = { 0 };
    size_t ends[MOST_COLUMNS];
    column_kind kinds[MOST_COLUMNS];
    size_t count = put_shared(all, game, &shared, ends, kinds);
    size_t longest = shared.length + count * CELL_SIZE + 2;
    out->failed |= shared.failed;
    for (const plb_pgn_move *move; !out->failed && (move = plb_pgn_next_move(game->reader));) {
        if (out->capacity - out->length <= longest && !plb_buffer_reserve(out, longest))
            break;
        char *start = out->data + out->length;
        char *at = start;
        size_t done = 0;
        for (size_t i = 0; i < count; done = ends[i++])
            at = put_cell(put_span(at, shared.data, done, ends[i]), kinds[i], move, all->json);
        /* Readers of CSV pass over an empty line. */
        if (at == start && shared.length == 1)
            at = put_span(at, "\"\"", 0, 2);
        out->length = (size_t)(put_span(at, shared.data, done, shared.length) - out->data);
    }
    plb_buffer_free(&shared);
}

/* ---- The command ---- */

static void print_heading(void *user)
{
    const table *all = user;
    plb_buffer line = { 0 };
    for (size_t i = 0; i < all->count && !all->json; i++) {
        cli_put_csv_cell(&line, all->columns[i].tag.name);
        plb_buffer_put(&line, i + 1 < all->count ? ',' : '\n');
    }
    fputs(plb_buffer_text(&line), stdout);
    plb_buffer_free(&line);
}

static void warn(void *user)
{
    table *all = user;
    for (size_t i = 0; i < all->count && atomic_load(&all->has_games); i++) {
        if (all->columns[i].kind == TAG)
            cli_tag_warn_if_unseen(&all->columns[i].tag);
    }
}

static void add_column(table *all, const char *name, size_t length)
{
    column *added = &all->columns[all->count++];
    added->tag.name = os_need(plb_text_copy(name, length));
    while (added->kind < TAG && strcmp(COLUMN_NAMES[added->kind], added->tag.name) != 0)
        added->kind++;
    if (all->json) {
        plb_buffer_puts(&added->lead, all->count > 1 ? ", " : "{");
        put_text(&added->lead, added->tag.name, true);
        plb_buffer_puts(&added->lead, ": ");
    } else if (all->count > 1) {
        plb_buffer_put(&added->lead, ',');
    }
    if (added->lead.failed)
        os_out_of_memory();
}

/* A JSON object cannot have two members of one name. */
static bool repeats_a_member(const table *all)
{
    const char *last = all->columns[all->count - 1].tag.name;
    for (size_t i = 0; all->json && i + 1 < all->count; i++) {
        if (strcmp(all->columns[i].tag.name, last) == 0)
            return true;
    }
    return false;
}

static bool read_columns(table *all, const char *list)
{
    do {
        list += strspn(list, " ");
        size_t length = strcspn(list, " ,");
        if (length == 0 || all->count == MOST_COLUMNS)
            return false;
        add_column(all, list, length);
        if (repeats_a_member(all))
            return false;
        list += length + strspn(list + length, " ");
    } while (*list++ == ',');
    return list[-1] == '\0';
}

static int run(const cli_args *args)
{
    table all = { .json = cli_flag(args, "json") };
    const char *list = cli_value(args, "columns");
    cli_pgn_job job = { .needs_moves = true,
                        .has_long_output = true,
                        .begin = print_heading,
                        .describe = describe,
                        .warn = warn,
                        .user = &all };
    int status = list && read_columns(&all, list)
                     ? cli_pgn_run(args, &job)
                     : cli_usage(args, "--columns takes 1 to %d %snames, such as fen,move,WhiteElo",
                                 MOST_COLUMNS, all.json ? "different " : "");
    for (size_t i = 0; i < all.count; i++) {
        free(all.columns[i].tag.name);
        plb_buffer_free(&all.columns[i].lead);
    }
    return status;
}

const cli_command cli_pgn_rows = {
    .name = "pgn rows",
    .operands = "FILE...",
    .summary = "Write a row of CSV for each main-line move of the selected games",
    .details = "The columns are ply (from 1), fen (before the move), move (in UCI), san, clock\n"
               "(seconds), eval (pawns for White, or #N), result, and any tag by its "
               "name.\n\n" CLI_PGN_DETAILS,
    .options =
        (const cli_option[]){
            { "columns", "LIST", "such as fen,move,clock,WhiteElo" },
            { "json", NULL, "print one JSON object for each move" },
            CLI_PGN_SELECT_OPTIONS,
            CLI_PGN_READING_OPTIONS,
            { 0 },
        },
    .run = run,
};
