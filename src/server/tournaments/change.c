/* The events that a pass decides, and the transaction that stores them with their effects. */
#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "server/tournaments/internal.h"
#include "store/tables/log.h"

typedef struct effect {
    enum {
        EFFECT_LOG,
        EFFECT_ENTRY,
        EFFECT_REMOVAL,
        EFFECT_RULING,
        EFFECT_RATING,
        EFFECT_DISCARDING
    } kind;
    uint32_t number, round; /* an entrant's or a board's, and its round */
    plb_result result;
    char players[2][STORE_ID_SIZE]; /* for the log, the actor and the player whom it concerns */
    char game[STORE_GAME_ID_SIZE];
    const char *action;
    char *detail;
} effect;

/* ---- Events ---- */

plb_json_writer *change_begin(change *self, const char *type)
{
    record_begin_event(&self->event, type, self->now);
    return &self->event;
}

void change_end(change *self)
{
    const char *event = json_end(&self->event);
    bool applied = record_apply(self->next, event);
    assert(applied);
    (void)applied;
    plb_buffer_append(&self->events, event, strlen(event) + 1);
    if (self->events.failed)
        os_out_of_memory();
}

void change_add(change *self, const char *type)
{
    change_begin(self, type);
    change_end(self);
}

void change_discard_draft(change *self)
{
    if (record_has_draft(self->next))
        change_add(self, "discarded");
}

/* ---- Effects ---- */

static effect *add_effect(change *self, effect added)
{
    self->effects = os_need(plb_array_reserve(self->effects, &self->effect_capacity,
                                              self->effect_count + 1, sizeof added));
    self->effects[self->effect_count] = added;
    return &self->effects[self->effect_count++];
}

void change_log(change *self, const task *by, const char *action, const char *player,
                const char *detail)
{
    if (!by->actor)
        return;
    effect *added = add_effect(self, (effect){ .kind = EFFECT_LOG, .action = action });
    added->detail = detail ? os_copy_text(detail) : NULL;
    SET_TEXT(added->players[0], by->actor->id);
    SET_TEXT(added->players[1], player);
}

void change_store_entry(change *self, const tournament_entrant *entrant, bool entered)
{
    self->changes_entrants = true;
    if (!*entrant->player)
        return;
    effect *added = add_effect(self, (effect){ .kind = entered ? EFFECT_ENTRY : EFFECT_REMOVAL,
                                               .number = entrant->number });
    SET_TEXT(added->players[0], entrant->player);
}

static void add_rating(change *self, const tournament_board *board, plb_result result)
{
    const tournament *next = self->next;
    if (!next->settings.rated || !board->black || board->round <= next->imported_rounds)
        return;
    const char *white = record_entrant(next, board->white)->player;
    const char *black = record_entrant(next, board->black)->player;
    if (!*white || !*black)
        return;
    effect *added = add_effect(
        self, (effect){ EFFECT_RATING, .number = board->board, .round = board->round, result });
    SET_TEXT(added->players[0], white);
    SET_TEXT(added->players[1], black);
    SET_TEXT(added->game, board->game);
}

void change_store_ruling(change *self, const tournament_board *board)
{
    add_effect(self, (effect){ EFFECT_RULING, .number = board->board, .round = board->round });
    add_rating(self, board, board->result);
}

void change_store_unrating(change *self, const tournament_board *board)
{
    add_rating(self, board, PLB_RESULT_NONE);
}

void change_store_discarding(change *self, uint32_t round)
{
    add_effect(self, (effect){ EFFECT_DISCARDING, .round = round });
}

void change_clear(change *self)
{
    for (size_t i = 0; i < self->effect_count; i++)
        free(self->effects[i].detail);
    free(self->effects);
    plb_buffer_free(&self->event.buffer);
    plb_buffer_free(&self->events);
    tournament_release(self->next);
}

/* ---- On the storage thread ---- */

static void store_effect(const change *self, const effect *each, store *db)
{
    const tournament *next = self->next;
    switch (each->kind) {
    case EFFECT_LOG:
        store_log(db, &(store_log_entry){ .actor = each->players[0],
                                          .action = each->action,
                                          .player = each->players[1],
                                          .group = next->group,
                                          .tournament = next->id,
                                          .detail = each->detail });
        break;
    case EFFECT_ENTRY:
        store_add_entrant(db, next->id, each->number, each->players[0]);
        break;
    case EFFECT_REMOVAL:
        store_remove_entrant(db, next->id, each->number);
        break;
    case EFFECT_RULING:
        store_add_ruling(db, next->id, each->round, each->number);
        break;
    case EFFECT_RATING:
        board_rate(db, &(rated_board){ next->id, next->settings.variant, each->players[0],
                                       each->players[1], each->game, each->round, each->number,
                                       each->result, self->now });
        break;
    case EFFECT_DISCARDING:
        store_forget_rulings(db, next->id, each->round);
        break;
    }
}

static void store_places(const tournament *shown, store *db)
{
    for (size_t i = 0; i < shown->entrant_count; i++) {
        const plb_standing *row = shown->index->rows[i];
        if (row && *shown->entrants[i].player)
            store_set_place(db, shown->id, shown->entrants[i].number,
                            (store_place){ row->rank, llround(10 * row->points) });
    }
}

/* A game's end never makes a decision wrong: it frees players, and yields to a manager's word. So
 * only another decision is a conflict, and a stream of results cannot starve a manager. */
change_outcome change_store(const change *self, store *db, int64_t seq, const tournament *complete,
                            const store_tournament_summary *summary)
{
    const char *id = self->next->id;
    store_tournament_head head;
    if (!store_lock_tournament(db, id, &head) || head.decided > seq)
        return CHANGE_CONFLICT;
    bool is_later = head.seq != seq;
    for (const char *event = NULL; store_next_text(&self->events, &event);) {
        store_add_tournament_event(db, id, &head, event);
        head.decided = head.seq;
    }
    for (size_t i = 0; i < self->effect_count; i++)
        store_effect(self, &self->effects[i], db);
    if (self->deletes) {
        store_delete_tournament(db, id);
        return CHANGE_STORED;
    }
    if (is_later) {
        store_mark_tournament_due(db, id, head);
        return CHANGE_STORED_LATER;
    }
    store_summarize_tournament(db, id, head, summary);
    if (summary->phase == STORE_OVER)
        store_places(complete, db);
    return CHANGE_STORED;
}
