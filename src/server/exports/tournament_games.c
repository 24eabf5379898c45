/* Going through a tournament's boards: a game from the store, or a run of boards without one. */
#include <stdlib.h>

#include "server/exports/internal.h"

enum {
    BOARDS_IN_A_PART = 50
};

struct exports_boards {
    export_job job;
    store_job load;
    const tournament *event;
    plb_game *blank;
    exports_part_done *done;
    void *context;
    size_t next, end; /* among the event's boards */
    store_game info;
    store_status loaded;
};

static const tournament_board *next_board(const exports_boards *self)
{
    return &self->event->boards[self->next];
}

static bool has_moves(const tournament_board *board)
{
    return *board->game && !board->real;
}

static void append_unplayed(exports_boards *self)
{
    if (next_board(self)->black != 0)
        board_append_unplayed(self->job.exports, self->event, next_board(self), self->blank,
                              &self->job.text);
}

static void hand_over(exports_boards *self, refusal refused)
{
    plb_buffer text = self->job.text;
    if (text.failed)
        os_out_of_memory();
    self->job.text = (plb_buffer){ 0 };
    self->done(self->context, refused, &text, self->next < self->end);
    plb_buffer_free(&text);
}

static void write_game(void *context, const store_game *info, const plb_match *match,
                       plb_buffer *out)
{
    const exports_boards *self = context;
    board_append_played(self->job.exports, self->event, next_board(self), info, match, out);
}

/* The result of a game whose record is damaged still counts. */
static void game_written(export_job *job, refusal refused, const plb_match *match)
{
    (void)match;
    exports_boards *self = (exports_boards *)job;
    if (refused.kind == REFUSED_DAMAGED) {
        append_unplayed(self);
        refused = NO_REFUSAL;
    }
    self->next++;
    hand_over(self, refused);
}

static void load_game(store_job *job, store *db)
{
    exports_boards *self = ITEM_OF(job, exports_boards, load);
    self->loaded = store_load_game(db, next_board(self)->game, &self->info);
}

static void game_loaded(store_job *job, bool stored)
{
    exports_boards *self = ITEM_OF(job, exports_boards, load);
    if (!stored)
        game_written(&self->job, core_failure(self->job.exports->core, job), NULL);
    else if (self->loaded != STORE_OK)
        game_written(&self->job, refusal_of(REFUSED_DAMAGED, "damaged", "a game is missing"), NULL);
    else
        export_start(&self->job);
}

void exports_next_boards(exports_boards *self)
{
    if (self->next < self->end && has_moves(next_board(self))) {
        self->load = (store_job){ .run = load_game, .done = game_loaded, .lane = STORE_BULK };
        core_read(self->job.exports->core, &self->load);
        return;
    }
    size_t last = self->next + BOARDS_IN_A_PART;
    for (; self->next < self->end && self->next < last && !has_moves(next_board(self));
         self->next++)
        append_unplayed(self);
    hand_over(self, NO_REFUSAL);
}

exports_boards *exports_open_boards(exports *owner, const tournament *event,
                                    const plb_rules *const *variants, exports_part_done *done,
                                    void *context)
{
    exports_boards *self = os_alloc(sizeof *self);
    self->job = (export_job){ .exports = owner,
                              .info = &self->info,
                              .write = write_game,
                              .context = self,
                              .done = game_written };
    self->event = tournament_hold(event);
    self->blank = board_blank_record(event, variants);
    self->done = done;
    self->context = context;
    self->end = event->started < event->round_count ? event->rounds[event->started].first
                                                    : event->board_count;
    return self;
}

void exports_close_boards(exports_boards *self)
{
    store_game_clear(&self->info);
    plb_game_free(self->blank);
    tournament_release(self->event);
    free(self);
}
