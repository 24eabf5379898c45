/* No engine for a player whose tournament game is running, nor for anyone on that game's board. */
#include <stdlib.h>
#include <string.h>

#include "server/analysis/internal.h"
#include "server/util/chess.h"
#include "server/util/reasons.h"
#include "store/tables/fair_play.h"

enum {
    LEAST_PLY = 8, /* before it, a game shares its positions with too many others */
    POSITIONS = 10 /* the last ones of a line, so that trying a few moves does not get round it */
};

/* FENs, cut after the side to move. */
typedef struct {
    char boards[POSITIONS][PLB_FEN_SIZE];
    size_t count;
} recent_boards;

static void cut_fen(char *fen)
{
    char *space = strchr(fen, ' ');
    if (space && space[1])
        space[2] = '\0';
}

static void add_board(recent_boards *recent, const plb_position *position)
{
    char *board = recent->boards[recent->count++];
    plb_position_fen(position, board, PLB_FEN_SIZE);
    cut_fen(board);
}

/* `object` is the text of an event or of options. */
static void read_member(const char *object, const char *name, char text[PLB_FEN_SIZE])
{
    plb_json parsed = { 0 };
    plb_json_parse(&parsed, object, strlen(object), NULL);
    plb_json_string(plb_json_get(parsed, name), text, PLB_FEN_SIZE);
}

static bool is_being_played(store *db, const recent_boards *recent)
{
    plb_buffer events = { 0 };
    store_load_tournament_positions(db, LEAST_PLY, &events);
    bool found = false;
    for (const char *event = NULL; !found && store_next_text(&events, &event);) {
        char board[PLB_FEN_SIZE];
        read_member(event, "fen", board);
        cut_fen(board);
        for (size_t i = 0; i < recent->count; i++)
            found = found || strcmp(board, recent->boards[i]) == 0;
    }
    plb_buffer_free(&events);
    return found;
}

static refusal judge(store *db, const char *player, const recent_boards *recent)
{
    if (*player && store_is_in_tournament_game(db, player))
        return refusal_of(REFUSED_FORBIDDEN, "fair_play",
                          "the computer cannot help you until your tournament game is over");
    if (is_being_played(db, recent))
        return refusal_of(REFUSED_FORBIDDEN, "fair_play", reason_position_in_play);
    return NO_REFUSAL;
}

refusal analysis_check_position(store *db, const char *player, const char *fen)
{
    recent_boards one = { .count = 1 };
    SET_TEXT(one.boards[0], fen);
    cut_fen(one.boards[0]);
    return judge(db, player, &one);
}

/* ---- Evaluations and reviews ---- */

typedef struct {
    store_job job;
    core *core;
    char player[STORE_ID_SIZE];
    recent_boards recent;
    refusal refused;
    core_done *done;
    void *context;
} check_job;

static void check(store_job *job, store *db)
{
    check_job *self = (check_job *)job;
    self->refused = judge(db, self->player, &self->recent);
}

/* Analysis needs no storage, and without storage no game can go on. So a failure refuses nothing.
 */
static void checked(store_job *job, bool stored)
{
    check_job *self = (check_job *)job;
    self->done(self->context, core_is_stopping(self->core) ? core_failure(self->core, NULL)
                              : stored                     ? self->refused
                                                           : NO_REFUSAL);
    free(self);
}

void fair_play_check(analysis *self, const store_player *asker, const plb_game *line,
                     core_done *done, void *context)
{
    check_job *job = os_alloc(sizeof *job);
    job->job = (store_job){ .run = check, .done = checked };
    job->core = self->core;
    job->done = done;
    job->context = context;
    SET_TEXT(job->player, asker ? asker->id : "");
    plb_node node = plb_game_current(line);
    for (plb_position position;
         job->recent.count < POSITIONS && plb_game_position_at(line, node, &position);
         node = plb_game_parent(line, node))
        add_board(&job->recent, &position);
    if (core_storage_is_up(self->core))
        core_read(self->core, &job->job);
    else
        checked(&job->job, false);
}

/* ---- Games against the computer ---- */

static bool is_usual_start(const analysis *self, const char *variant, const char *board)
{
    const plb_rules *rules = chess_find_rules(self->variants, variant);
    if (!rules)
        return false;
    plb_position start;
    recent_boards usual = { 0 };
    plb_position_start(&start, rules);
    add_board(&usual, &start);
    bool chess960 = strstr(board, "/pppppppp/8/8/8/8/PPPPPPPP/");
    return chess960 || strcmp(board, usual.boards[0]) == 0;
}

refusal analysis_check_computer_game(void *context, store *db, const store_game *game)
{
    recent_boards start = { .count = 1 };
    char *board = start.boards[0], variant[PLB_FEN_SIZE];
    read_member(game->options, "fen", board);
    read_member(game->options, "variant", variant);
    cut_fen(board);
    return !*board || is_usual_start(context, variant, board) ? NO_REFUSAL
                                                              : judge(db, game->creator.id, &start);
}
