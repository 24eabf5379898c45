/* A request's way: it waits its turn, is judged, is committed, and only then is applied and told.
 * Each game has at most one decision on its way to the store. */
#include <event2/event.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/log.h"
#include "server/service/internal.h"
#include "store/names.h"

enum {
    MOST_REQUESTS = 256, /* that wait their turn in one game */
    LONGEST_SLEEP_MS = 60 * 1000,
    RETRY_MS = 1000,

    /* Among several nodes. A flag falls this late, as a move may be on its way from another. */
    FLAG_GRACE_MS = 250,

    /* The opponent's clock starts at a move's time. So a move that this node has held for longer
     * than this is judged again, at the present time and after any refund. */
    LONGEST_DELAY_MS = 2000
};

typedef struct commit {
    store_job job;
    svc_game *game;
    request *wish; /* NULL if the server acts */
    store_seat *seats;
    store_append append;
    store_status status;

    /* Among several nodes. */
    int64_t overdue_at; /* or 0 */
    store_outages outages;
    svc_news news;
} commit;

request *svc_request_new(const store_player *player, const char *text, size_t length,
                         const char *id, caller from)
{
    size_t id_size = id ? strlen(id) + 1 : 0;
    request *wish = os_alloc(sizeof *wish + length + 1 + id_size);
    if (player)
        wish->player = *player;
    wish->caller = from;
    memcpy(wish->text, text, length);
    if (id)
        wish->id = memcpy(wish->text + length + 1, id, id_size);
    return wish;
}

static void settle(svc_game *game, request *wish, svc_result result)
{
    if (!wish)
        return;
    if (result.status == SVC_OK)
        result.game = game;
    else if (wish->told_pending)
        svc_tell_game(game, (svc_notice){ .kind = SVC_DROPPED,
                                          .player = wish->player.id,
                                          .text = wish->id ? wish->id : "",
                                          .refusal = &result });
    svc_answer(&wish->caller, result);
    free(wish);
}

void svc_refuse_requests(svc_game *game, svc_result refusal)
{
    list refused = game->requests;
    game->requests = (list){ 0 };
    for (request *wish; (wish = (request *)list_take(&refused));)
        settle(game, wish, refusal);
}

/* ---- Committing ---- */

static void free_commit(commit *self)
{
    plb_buffer_free(&self->append.events);
    plb_buffer_free(&self->news.players);
    free(self->outages.items);
    free(self->seats);
    free(self);
}

static bool send_commit(store_job *job, store *db)
{
    commit *self = (commit *)job;
    self->append.overdue = self->overdue_at && svc_clock(self->game->service) > self->overdue_at;
    return store_send_append(db, &self->append);
}

static void write_commit(store_job *job, store *db)
{
    commit *self = (commit *)job;
    self->status = store_append_events(db, &self->append);
    if (self->status == STORE_OK)
        svc_send_news(&self->news, db);
    else if (self->append.outages_known)
        store_load_outages(db, self->append.outages_known, &self->outages);
}

static void apply_commit(svc_game *game, const commit *self)
{
    store_progress before = game->info.progress;
    if (self->seats)
        memcpy(game->info.seats, self->seats, (size_t)game->info.seat_count * sizeof *self->seats);
    /* The twin has taken these very events, so only memory can fail. */
    if (!svc_game_take_events(game, &self->append.events, before.seq, NULL))
        os_out_of_memory();
    game->info.progress = self->append.progress;
    game->used_at = game->service->awake_at;
    game->service->figures.events += game->info.progress.seq - before.seq;
    if (game->info.progress.phase == STORE_OVER) {
        game->service->figures.games_finished++;
        plb_match_free(game->ahead);
        game->ahead = NULL;
    }
    svc_announce(game, &before);
}

static void put_first(list *requests, request *wish)
{
    list rest = *requests;
    *requests = (list){ 0 };
    for (list_link *link = &wish->link; link; link = list_take(&rest))
        list_append(requests, link);
}

static void commit_done(store_job *job, bool stored)
{
    commit *self = (commit *)job;
    svc_game *game = self->game;
    game->service->figures.waiting_actions--;
    if (stored && self->status == STORE_OK) {
        apply_commit(game, self);
        settle(game, self->wish, (svc_result){ .seq = self->append.expected + 1 });
    } else {
        plb_match_free(game->ahead);
        game->ahead = NULL;
        game->stale = true;
        if (stored)
            svc_add_outages(game->service, &self->outages);
        if (self->wish && self->append.overdue)
            self->wish->arrived = svc_now(game->service);
        if (!stored)
            settle(game, self->wish, svc_unavailable(game->service));
        else if (self->wish)
            put_first(&game->requests, self->wish); /* to be judged after the other writer's */
    }
    game->commit = NULL;
    free_commit(self);
    svc_pump(game);
}

static decision begin_commit(svc_game *game, commit *self, int64_t now)
{
    const store_game *info = &game->info;
    *self = (commit){ .game = game,
                      .append = { .game = info->number, .expected = info->progress.seq } };
    if (info->progress.phase == STORE_WAITING)
        self->seats = os_copy(info->seats, (size_t)info->seat_count * sizeof *info->seats);
    return (decision){ .service = game->service,
                       .info = info,
                       .match = game->ahead ? game->ahead : game->match,
                       .now = now,
                       .seq = info->progress.seq,
                       .events = &self->append.events };
}

static void prepare_for_cluster(commit *self, const decision *made)
{
    const store_game *info = &self->game->info;
    store_game seated = *info;
    if (self->seats)
        seated.seats = self->seats;
    svc_write_news(&self->news, &seated, &info->progress, &self->append.progress);
    bool is_refund = !self->wish && svc_outage_owed(self->game);
    if (is_refund || !(info->progress.clock_runs || self->append.progress.clock_runs))
        return;
    self->append.outages_known = svc_outages_known(self->game->service);
    self->overdue_at = made->now + LONGEST_DELAY_MS;
}

/* Sends a decision to the store if it has any events, and otherwise frees it. */
static bool end_commit(commit *self, const decision *made, request *wish)
{
    svc_game *game = self->game;
    svc *service = game->service;
    if (made->seq == self->append.expected) {
        free_commit(self);
        return false;
    }
    self->wish = wish;
    self->job = (store_job){ .send_ahead = send_commit,
                             .run = write_commit,
                             .done = commit_done,
                             .persistent = !wish || wish->is_action,
                             .game = game->info.number };
    SET_TEXT(self->append.id, game->id);
    self->append.attempt = (int64_t)(store_random_number() >> 1);
    self->append.progress = svc_progress_after(made);
    self->append.seats = self->seats;
    self->append.seat_count = game->info.seat_count;
    if (service->cluster)
        prepare_for_cluster(self, made);
    game->commit = self;
    service->figures.waiting_actions++;
    if (self->append.progress.clock_runs)
        svc_note_running_clock(service);
    svc_write(service, &self->job);
    return true;
}

/* Another node may have made the request right, so a node catches up before it says no. */
static void refuse(svc_game *game, request *wish, svc_result result)
{
    if (!game->service->cluster || wish->caught_up || game->info.progress.phase == STORE_OVER) {
        settle(game, wish, result);
        return;
    }
    put_first(&game->requests, wish);
    FOR_EACH_LINK (link, &game->requests)
        ((request *)link)->caught_up = true;
    game->stale = true;
}

static void judge(svc_game *game, request *wish)
{
    svc *service = game->service;
    svc_result result;
    if (svc_is_repeat(game, wish, &result)) {
        settle(game, wish, result);
    } else if (service->storage_down && !wish->is_action) {
        settle(game, wish, svc_unavailable(service));
    } else if (service->storage_down &&
               service->figures.waiting_actions >= service->options.max_waiting) {
        settle(game, wish,
               svc_refusal(SVC_UNAVAILABLE, "busy", "too many actions are waiting for storage"));
    } else {
        plb_error error;
        commit *self = os_alloc(sizeof *self);
        /* Another node's event, or a refund, may have come since. */
        if (service->cluster && wish->arrived < game->info.progress.updated_at)
            wish->arrived = game->info.progress.updated_at;
        decision made = begin_commit(game, self, wish->arrived);
        result = wish->judge(wish, game, &made, self->seats, &error);
        if (!end_commit(self, &made, wish))
            refuse(game, wish, result);
    }
}

/* ---- What the server does unasked ---- */

static bool act_as_host(svc_game *game, const char *action, const char *reason, int64_t now)
{
    plb_error error;
    commit *self = os_alloc(sizeof *self);
    decision made = begin_commit(game, self, now);
    made.reason = reason;
    if (svc_decide(&made, PLB_NO_SEAT, action, &error) != PLB_OK)
        server_log("game %s refused %s: %s", game->id, action, error.message);
    return end_commit(self, &made, NULL);
}

static bool give_time_back(svc_game *game)
{
    for (const store_outage *owed; (owed = svc_outage_owed(game)); game->refunded_to = owed->to) {
        char action[96];
        snprintf(action, sizeof action,
                 "{\"action\":\"refund\",\"from\":%" PRId64 ",\"to\":%" PRId64 "}", owed->from,
                 owed->to);
        if (act_as_host(game, action, NULL, owed->to))
            return true;
    }
    return false;
}

static int64_t grace(const svc_game *game)
{
    return game->service->cluster ? FLAG_GRACE_MS : 0;
}

/* A request that came in time goes first, so no flag falls past a waiting move. */
static bool enforce_deadline(svc_game *game)
{
    const store_progress *progress = &game->info.progress;
    const request *next = (request *)game->requests.first;
    int64_t now = svc_now(game->service);
    if (progress->deadline < 0 || (next ? next->arrived : now - grace(game)) < progress->deadline ||
        game->service->stopped_at)
        return false;
    return progress->clock_runs ? act_as_host(game, "{\"action\":\"tick\"}", NULL, now)
                                : act_as_host(game, "{\"action\":\"abort\"}", "expired", now);
}

static void on_timer(evutil_socket_t unused, short what, void *context)
{
    (void)unused, (void)what;
    svc_game *game = context;
    game->timer_at = 0;
    svc_pump(game);
}

/* A timer that would go off early is left alone, which spares most moves the work. */
static void set_timer(svc_game *game)
{
    svc *service = game->service;
    int64_t deadline = game->info.progress.deadline;
    if (deadline < 0 || service->stopped_at)
        return;
    deadline += grace(game);
    if (game->timer_at && game->timer_at <= deadline)
        return;
    int64_t now = svc_now(service);
    int64_t wait = deadline > now ? deadline - now : RETRY_MS;
    if (wait > LONGEST_SLEEP_MS)
        wait = LONGEST_SLEEP_MS;
    if (!game->timer)
        game->timer = os_need(evtimer_new(service->loop, on_timer, game));
    game->timer_at = now + wait;
    evtimer_add(game->timer, (&(struct timeval){ wait / 1000, wait % 1000 * 1000 }));
}

/* ---- While storage is down ---- */

static bool is_same_action(const request *a, const request *b)
{
    return a->is_action && b->is_action && strcmp(a->player.id, b->player.id) == 0 &&
           a->id_hash == b->id_hash && (a->id_hash || strcmp(a->text, b->text) == 0);
}

/* Answers everyone at once, as nobody knows how long the commit will take. */
static void answer_while_down(svc_game *game)
{
    static const svc_result pending = { .status = SVC_PENDING };
    svc_refuse_finders(&game->later_finders, svc_unavailable(game->service));
    request *waiting = game->commit->wish;
    if (waiting && waiting->is_action) {
        waiting->told_pending = true;
        svc_answer(&waiting->caller, pending);
    }
    for (request *wish; (wish = (request *)list_take(&game->requests));) {
        svc_result result;
        if (!svc_is_repeat(game, wish, &result))
            result =
                waiting && is_same_action(wish, waiting) ? pending : svc_unavailable(game->service);
        settle(game, wish, result);
    }
}

/* ---- The pump ---- */

/* While the store cannot be read, an action can still be judged and wait. If the game has moved
 * on, it is judged again. */
static bool may_judge_stale(const svc_game *game)
{
    const request *next = (request *)game->requests.first;
    return game->service->cluster && game->service->storage_down && game->ahead && next &&
           !next->caught_up;
}

/* Returns false when there is nothing more to do for now. */
static bool step(svc_game *game)
{
    if (game->commit && game->service->storage_down)
        answer_while_down(game);
    if (game->commit || game->loading)
        return false;
    if (game->service->stopping) {
        svc_refuse_requests(game, svc_unavailable(game->service));
        svc_refuse_finders(&game->later_finders, svc_unavailable(game->service));
        return false;
    }
    if (game->stale && !may_judge_stale(game)) {
        svc_game_load(game);
        return false;
    }
    if (give_time_back(game) || enforce_deadline(game))
        return true;
    request *wish = (request *)list_take(&game->requests);
    if (wish)
        judge(game, wish);
    else
        set_timer(game);
    return wish != NULL;
}

void svc_watch_computer_games(svc *service, void (*watch)(void *context, svc_game *game),
                              void *context)
{
    service->watch = watch;
    service->watch_context = context;
}

static bool seats_computer(const store_game *info)
{
    for (int i = 0; i < info->seat_count; i++) {
        if (info->seats[i].computer)
            return true;
    }
    return false;
}

void svc_pump(svc_game *game)
{
    if (game->pumping)
        return;
    game->pumping = true;
    while (step(game)) {
    }
    game->pumping = false;
    svc *service = game->service;
    if (service->watch && !service->stopping && seats_computer(&game->info))
        service->watch(service->watch_context, game);
}

void svc_pump_all(svc *service)
{
    FOR_EACH_LINK (link, &service->games.all)
        svc_pump((svc_game *)link);
}

void svc_submit(svc_game *game, request *wish)
{
    if (game->requests.count >= MOST_REQUESTS) {
        settle(game, wish, svc_refusal(SVC_UNAVAILABLE, "busy", "this game has too many requests"));
        return;
    }
    wish->arrived = svc_now(game->service);
    list_append(&game->requests, &wish->link);
    svc_pump(game);
}
