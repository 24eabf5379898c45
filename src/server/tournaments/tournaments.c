/* The module, and its tasks' way into the queues. */
#include <stdlib.h>
#include <string.h>

#include "server/tournaments/internal.h"

void tournaments_find(tournaments *self, const store_player *actor, const char *id,
                      tournament_done *done, void *context)
{
    queue_submit(self, id, task_new(actor, done, context));
}

static refusal decide_request(change *draft, task *self)
{
    static refusal (*const deciders[])(change *, task *) = {
        [TOURNAMENT_CONFIGURE] = decide_configure,
        [TOURNAMENT_END] = decide_end,
        [TOURNAMENT_DELETE] = decide_delete,
        [TOURNAMENT_ENTER] = decide_enter,
        [TOURNAMENT_CHANGE_ENTRANT] = decide_change_entrant,
        [TOURNAMENT_REMOVE_ENTRANT] = decide_remove_entrant,
        [TOURNAMENT_GRANT_BYE] = decide_grant_bye,
        [TOURNAMENT_JOIN] = decide_join,
        [TOURNAMENT_LEAVE] = decide_leave,
        [TOURNAMENT_PAIR] = decide_pair,
        [TOURNAMENT_CHANGE_DRAFT] = decide_change_draft,
        [TOURNAMENT_DISCARD] = decide_discard,
        [TOURNAMENT_RULE] = decide_rule,
    };
    tournament_act act = self->request->act;
    bool own = act == TOURNAMENT_JOIN || act == TOURNAMENT_LEAVE;
    self->request->created = false;
    refusal refused = access_check(draft->module, self->actor,
                                   own ? MAY_SEE_EVENT : MAY_MANAGE_EVENT, draft->next);
    return refused.kind ? refused : deciders[act](draft, self);
}

void tournaments_change(tournaments *self, const store_player *actor, const char *id,
                        tournament_request *request, tournament_done *done, void *context)
{
    task *next = task_new(actor, done, context);
    refusal refused = accounts_authorize(self->accounts, actor, MAY_TAKE_PART, (resource){ 0 });
    if (refused.kind) {
        task_end(next, refused, NULL);
        return;
    }
    next->decide = decide_request;
    next->request = request;
    if (request->act == TOURNAMENT_JOIN) {
        task_want_players(next, 1);
        next->wanted[0] = next->actor->id;
    } else if (request->act == TOURNAMENT_ENTER) {
        /* Only an organiser may make the store look for many. */
        bool may = !accounts_authorize(self->accounts, actor, MAY_ORGANISE, (resource){ 0 }).kind;
        task_want_players(next, request->entry_count);
        for (size_t i = 0; may && i < request->entry_count; i++)
            next->wanted[i] = request->entries[i].player;
    }
    queue_submit(self, id, next);
}

/* ---- What puts the tournaments in memory out of date ---- */

static void on_player_changed(accounts_observer *to_players, const store_player *player)
{
    tournaments *self = ITEM_OF(to_players, tournaments, to_players);
    FOR_EACH_LINK (link, &self->queues.all) {
        queue *each = (queue *)link;
        const tournament *known = each->known;
        const tournament_entrant *entrant = known ? tournament_entrant_of(known, player->id) : NULL;
        bool owns = known && strcmp(known->owner.id, player->id) == 0;
        each->names_changed = each->names_changed || owns || entrant || each->passing;
        store_message message = listeners_message(each->id);
        if (owns || (entrant && strcmp(entrant->name, player->name) != 0))
            topics_deliver(self->core, &message);
    }
}

static void on_core_message(subscription *to_core, const store_message *message)
{
    if (message->kind != TOPIC_GAP)
        return;
    FOR_EACH_LINK (link, &ITEM_OF(to_core, tournaments, to_core)->queues.all)
        ((queue *)link)->doubted = true;
}

/* ---- Opening and closing ---- */

tournaments *tournaments_open(core *owner, accounts *players, play *games, ratings *strengths)
{
    tournaments *self = os_alloc(sizeof *self);
    *self = (tournaments){ .core = owner,
                           .accounts = players,
                           .play = games,
                           .ratings = strengths,
                           .to_players.changed = on_player_changed,
                           .to_core.receive = on_core_message };
    accounts_observe(players, &self->to_players);
    topics_subscribe_here(owner, &self->to_core, CORE_TOPIC);
    duties_start(self);
    return self;
}

void tournaments_close(tournaments *self)
{
    if (!self)
        return;
    duties_stop(self);
    topics_unsubscribe(&self->to_core);
    accounts_stop_observing(self->accounts, &self->to_players);
    FOR_EACH_LINK (link, &self->queues.all)
        queue_free((queue *)link);
    table_free(&self->queues);
    table_free(&self->audiences);
    free(self);
}
