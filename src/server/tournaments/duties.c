/* What tournaments do unasked. Each says in its row when it is due, and every node looks for those.
 */
#include "os/system.h"
#include "server/tournaments/internal.h"

enum {
    POLL_EVERY_MS = 500,
    FORGET_AFTER_MS = 60 * 1000
};

/* ---- One tournament ---- */

static refusal decide_duties(change *draft, task *self)
{
    tournament *now = draft->next;
    int64_t next_round_at = record_next_round_at(now), ends_at = record_ends_at(now);
    if (ends_at && draft->now >= ends_at && !now->ended && !now->unfinished) {
        change_add(draft, "ended");
    } else if (next_round_at && draft->now >= next_round_at && !record_is_over(now)) {
        if ((ends_at && draft->now >= ends_at) || rounds_pair(draft, self).kind)
            change_add(draft, "stalled");
        else
            rounds_start(draft, self);
    }
    return NO_REFUSAL;
}

static void settled(void *context, refusal refused, const tournament *now)
{
    (void)refused, (void)now;
    ((queue *)context)->settling = false;
}

static void settle(tournaments *module, const char *id)
{
    queue *owner = queue_of(module, id);
    if (!owner || owner->settling)
        return;
    task *duty = task_new(NULL, settled, owner);
    duty->decide = decide_duties;
    owner->settling = true;
    queue_submit(module, id, duty);
}

/* ---- Looking for them ---- */

static void forget_unused(tournaments *module)
{
    FOR_EACH_LINK (link, &module->queues.all) {
        queue *each = (queue *)link;
        if (!each->passing && !each->making_games && !table_find(&module->audiences, each->id) &&
            os_steady_ms() - each->used_at > FORGET_AFTER_MS)
            queue_free(each);
    }
}

static void look(void *context);

static void read_due(store_job *job, store *db)
{
    tournaments *module = ITEM_OF(job, tournaments, poll_job);
    store_list_due_tournaments(db, core_wall_time(module->core), &module->due);
}

static void due_read(store_job *job, bool stored)
{
    tournaments *module = ITEM_OF(job, tournaments, poll_job);
    for (const char *id = NULL; stored && store_next_text(&module->due, &id);)
        settle(module, id);
    module->polling = false;
    if (module->poll_again && stored)
        look(module);
}

static void look(void *context)
{
    tournaments *module = context;
    module->poll_again = module->polling;
    if (module->polling)
        return;
    module->polling = true;
    module->poll_job = (store_job){ .run = read_due, .done = due_read };
    core_read(module->core, &module->poll_job);
}

static void on_timer(void *context)
{
    forget_unused(context);
    look(context);
}

static void on_game_taken(void *context, int64_t game)
{
    (void)game;
    look(context);
}

void duties_start(tournaments *module)
{
    module->poll = core_timer_new(module->core, on_timer, module);
    core_timer_repeat(module->poll, POLL_EVERY_MS);
    outbox_add_consumer(module->core, (outbox_consumer){ STORE_TOURNAMENT_CONSUMER, results_take,
                                                         on_game_taken, module });
}

void duties_stop(tournaments *module)
{
    core_timer_free(module->poll);
    plb_buffer_free(&module->due);
}
