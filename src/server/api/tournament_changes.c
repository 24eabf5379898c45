/* The routes that change a tournament. */
#include <plyboard/rating.h>
#include <stdlib.h>

#include "server/api/tournaments.h"
#include "server/util/reasons.h"

typedef struct {
    tournament_request request;
    call *call;
    tournament_entry entry, *list; /* the request has the second, or else the first */
} asking;

static asking *ask(call *from, tournament_act act)
{
    asking *self = os_alloc(sizeof *self);
    *self = (asking){ .call = from, .entry.rating = -1 };
    self->request = (tournament_request){ .act = act, .entries = &self->entry, .entry_count = 1 };
    return self;
}

static void forget(asking *self)
{
    free(self->list);
    free(self->request.pairings);
    free(self);
}

/* ---- Answers. Another request of the same moment may have undone what is to be shown ---- */

static void reply_entrants(const asking *self, const tournament *now)
{
    const tournament_request *request = &self->request;
    call *from = self->call;
    plb_json_writer *out = call_json(from);
    plb_json_put_integer(out, "seq", now->seq);
    if (self->list)
        plb_json_open_array(out, "entrants");
    for (size_t i = 0; i < request->entry_count; i++) {
        const tournament_entrant *entrant =
            tournament_entrant_numbered(now, request->entries[i].number);
        if (!entrant) {
            call_refuse(from, 409, "stale", "an entrant was removed meanwhile");
            return;
        }
        if (self->list)
            plb_json_open_object(out, NULL);
        tournaments_put_entrant(from->app->tournaments, out, now, entrant, from->player);
        if (self->list)
            plb_json_close(out);
    }
    call_reply_json(from, request->created ? 201 : 200);
}

static void reply_pairing(const asking *self, const tournament *now)
{
    const tournament_board *board =
        tournament_board_at(now, self->request.round, self->request.board);
    if (!board) {
        call_refuse(self->call, 409, "stale", "the round was discarded meanwhile");
        return;
    }
    plb_json_writer *out = call_json(self->call);
    plb_json_put_integer(out, "seq", now->seq);
    tournament_put_pairing(out, now, board);
    call_reply_json(self->call, 200);
}

static void reply_ok(call *from, const tournament *now)
{
    plb_json_writer *out = call_json(from);
    plb_json_put_bool(out, "ok", true);
    if (now)
        plb_json_put_integer(out, "seq", now->seq);
    call_reply_json(from, 200);
}

static void reply(const asking *self, const tournament *now)
{
    const tournament_request *request = &self->request;
    if (!now && request->act != TOURNAMENT_DELETE) {
        call_refuse(self->call, 404, "not_found", reason_no_such_tournament);
        return;
    }
    switch (request->act) {
    case TOURNAMENT_CONFIGURE:
    case TOURNAMENT_END:
        api_reply_tournament(self->call, 200, now);
        break;
    case TOURNAMENT_ENTER:
    case TOURNAMENT_CHANGE_ENTRANT:
    case TOURNAMENT_GRANT_BYE:
    case TOURNAMENT_JOIN:
        reply_entrants(self, now);
        break;
    case TOURNAMENT_PAIR:
    case TOURNAMENT_CHANGE_DRAFT:
        api_reply_round(self->call, request->created ? 201 : 200, now, request->round);
        break;
    case TOURNAMENT_RULE:
        reply_pairing(self, now);
        break;
    default:
        reply_ok(self->call, now);
    }
}

static void changed(void *context, refusal refused, const tournament *now)
{
    asking *self = context;
    if (!call_refused(self->call, refused))
        reply(self, now);
    forget(self);
}

/* If the request was not read, the call has ended already. */
static void submit(asking *self, bool was_read)
{
    const call *from = self->call;
    if (was_read)
        tournaments_change(from->app->tournaments, from->player, from->params[0], &self->request,
                           changed, self);
    else
        forget(self);
}

/* ---- Reading members. Each ends the call if it gives false ---- */

/* Reads a number that counts from 1. */
static bool read_ordinal(call *from, plb_json object, const char *key, bool required,
                         uint32_t *ordinal)
{
    int64_t number = 0;
    if (!call_integer_in(from, object, key, 1, INT32_MAX, &number))
        return false;
    if (required && !number)
        call_refuse(from, 400, "malformed", "\"%s\" must be given", key);
    *ordinal = (uint32_t)number;
    return !required || number;
}

static bool read_choice(call *from, plb_json object, const char *key, tournament_choice *choice)
{
    bool truth = false;
    if (!call_bool(from, object, key, &truth))
        return false;
    if (plb_json_get(object, key).text)
        *choice = truth ? TOURNAMENT_YES : TOURNAMENT_NO;
    return true;
}

/* Gives how many objects a list has, or 0. */
static size_t count_objects(call *from, const char *key)
{
    plb_json items = plb_json_get(from->json, key);
    size_t count = 0;
    bool sound = plb_json_type_of(items) == PLB_JSON_ARRAY;
    for (plb_json item = { 0 }; sound && plb_json_next(items, NULL, &item); count++)
        sound = plb_json_type_of(item) == PLB_JSON_OBJECT;
    if (sound && count >= 1 && count <= TOURNAMENT_MAX_ENTRANTS)
        return count;
    call_refuse(from, 400, "malformed", "\"%s\" must be a list of 1 to %d objects", key,
                TOURNAMENT_MAX_ENTRANTS);
    return 0;
}

/* ---- The tournament ---- */

static void configure(call *from)
{
    asking *self = ask(from, TOURNAMENT_CONFIGURE);
    self->request.settings = from->json;
    submit(self, true);
}

static void end(call *from)
{
    submit(ask(from, TOURNAMENT_END), true);
}

static void delete_tournament(call *from)
{
    submit(ask(from, TOURNAMENT_DELETE), true);
}

/* ---- Entrants ---- */

static bool read_details(call *from, plb_json object, tournament_entry *entry)
{
    entry->rating = -1;
    return call_text(from, object, "name", &entry->name) &&
           call_integer_in(from, object, "rating", 0, PLB_MAX_RATING, &entry->rating) &&
           read_choice(from, object, "real", &entry->real);
}

static bool read_entry(call *from, plb_json object, tournament_entry *entry)
{
    static const char *const members[] = { "player", "name", "rating", "real", NULL };
    return call_only_members_in(from, object, members) &&
           call_text(from, object, "player", &entry->player) && read_details(from, object, entry) &&
           (!entry->player != !entry->name ||
            call_malformed(from, "an entrant needs either \"player\" or \"name\""));
}

static bool read_entries(asking *self)
{
    call *from = self->call;
    tournament_request *request = &self->request;
    plb_json items = plb_json_get(from->json, "entrants"), item = { 0 };
    if (!items.text)
        return read_entry(from, from->json, &self->entry);
    if (!call_only_members(from, (const char *const[]){ "entrants", NULL }))
        return false;
    request->entry_count = count_objects(from, "entrants");
    request->entries = os_alloc((request->entry_count + 1) * sizeof *request->entries);
    self->list = request->entries;
    bool read = request->entry_count > 0;
    for (size_t i = 0; read && plb_json_next(items, NULL, &item); i++)
        read = read_entry(from, item, &request->entries[i]);
    return read;
}

static void enter(call *from)
{
    asking *self = ask(from, TOURNAMENT_ENTER);
    submit(self, read_entries(self));
}

static void change_entrant(call *from)
{
    static const char *const members[] = { "withdrawn", "real", "name", "rating", NULL };
    asking *self = ask(from, TOURNAMENT_CHANGE_ENTRANT);
    submit(self, api_path_number(from, "entrant", &self->entry.number) &&
                     call_only_members(from, members) &&
                     read_details(from, from->json, &self->entry) &&
                     read_choice(from, from->json, "withdrawn", &self->entry.withdrawn));
}

static void remove_entrant(call *from)
{
    asking *self = ask(from, TOURNAMENT_REMOVE_ENTRANT);
    submit(self, api_path_number(from, "entrant", &self->entry.number));
}

static bool read_bye(call *from, plb_requested_bye *bye)
{
    for (*bye = PLB_NO_BYE; *bye <= PLB_FULL_POINT_BYE; ++*bye) {
        if (plb_json_is(plb_json_get(from->json, "bye"), tournament_bye_name(*bye)))
            return true;
    }
    return call_malformed(from, "\"bye\" must be zero, half, full or none");
}

static void grant_bye(call *from)
{
    static const char *const members[] = { "entrant", "round", "bye", NULL };
    asking *self = ask(from, TOURNAMENT_GRANT_BYE);
    submit(self, call_only_members(from, members) &&
                     read_ordinal(from, from->json, "entrant", true, &self->entry.number) &&
                     read_ordinal(from, from->json, "round", true, &self->request.round) &&
                     read_bye(from, &self->request.bye));
}

static void join(call *from)
{
    submit(ask(from, TOURNAMENT_JOIN), true);
}

static void leave(call *from)
{
    submit(ask(from, TOURNAMENT_LEAVE), true);
}

/* ---- Rounds and results ---- */

static bool read_pairings(call *from, tournament_request *request)
{
    static const char *const members[] = { "white", "black", "real", NULL };
    plb_json items = plb_json_get(from->json, "pairings"), item = { 0 };
    if (!items.text)
        return true;
    request->pairing_count = count_objects(from, "pairings");
    request->pairings = os_alloc((request->pairing_count + 1) * sizeof *request->pairings);
    bool read = request->pairing_count > 0;
    for (size_t i = 0; read && plb_json_next(items, NULL, &item); i++) {
        tournament_pairing *pairing = &request->pairings[i];
        read = call_only_members_in(from, item, members) &&
               read_ordinal(from, item, "white", true, &pairing->white) &&
               read_ordinal(from, item, "black", false, &pairing->black) &&
               call_bool(from, item, "real", &pairing->real);
    }
    return read;
}

static void pair(call *from)
{
    static const char *const members[] = { "round", "start", "pairings", NULL };
    asking *self = ask(from, TOURNAMENT_PAIR);
    tournament_request *request = &self->request;
    request->start = true;
    submit(self, call_only_members(from, members) &&
                     read_ordinal(from, from->json, "round", true, &request->round) &&
                     call_bool(from, from->json, "start", &request->start) &&
                     read_pairings(from, request));
}

static void change_draft(call *from)
{
    static const char *const members[] = { "start", "pairings", NULL };
    asking *self = ask(from, TOURNAMENT_CHANGE_DRAFT);
    tournament_request *request = &self->request;
    submit(self, api_path_number(from, "round", &request->round) &&
                     call_only_members(from, members) &&
                     call_bool(from, from->json, "start", &request->start) &&
                     read_pairings(from, request));
}

static void discard(call *from)
{
    asking *self = ask(from, TOURNAMENT_DISCARD);
    submit(self, api_path_number(from, "round", &self->request.round));
}

static bool read_result(call *from, const char *key, plb_result *result)
{
    for (*result = PLB_RESULT_NONE; plb_result_name(*result); ++*result) {
        if (plb_json_is(plb_json_get(from->json, key), plb_result_name(*result)))
            return true;
    }
    call_refuse(from, 400, "malformed", "\"%s\" must be 1-0, 0-1, 1/2-1/2, +/-, -/+, -/- or *",
                key);
    return false;
}

static void rule(call *from)
{
    static const char *const members[] = { "round", "board", "result", "was", NULL };
    asking *self = ask(from, TOURNAMENT_RULE);
    tournament_request *request = &self->request;
    request->guarded = plb_json_get(from->json, "was").text != NULL;
    submit(self, call_only_members(from, members) &&
                     read_ordinal(from, from->json, "round", true, &request->round) &&
                     read_ordinal(from, from->json, "board", true, &request->board) &&
                     read_result(from, "result", &request->result) &&
                     (!request->guarded || read_result(from, "was", &request->was)));
}

#define MANAGING (ROUTE_PLAYER | ROUTE_JSON | ROUTE_ROLES)

const route api_tournament_change_routes[] = {
    { "POST", "/v1/tournaments/{id}", MANAGING, configure, RATE_NONE },
    { "DELETE", "/v1/tournaments/{id}", MANAGING, delete_tournament, RATE_NONE },
    { "POST", "/v1/tournaments/{id}/end", MANAGING | ROUTE_EMPTY, end, RATE_NONE },
    { "POST", "/v1/tournaments/{id}/entrants", MANAGING, enter, RATE_NONE },
    { "POST", "/v1/tournaments/{id}/entrants/{number}", MANAGING, change_entrant, RATE_NONE },
    { "DELETE", "/v1/tournaments/{id}/entrants/{number}", MANAGING, remove_entrant, RATE_NONE },
    { "POST", "/v1/tournaments/{id}/byes", MANAGING, grant_bye, RATE_NONE },
    { "POST", "/v1/tournaments/{id}/join", MANAGING | ROUTE_EMPTY, join, RATE_CREATE },
    { "POST", "/v1/tournaments/{id}/leave", ROUTE_PLAYER | ROUTE_EMPTY, leave, RATE_NONE },
    { "POST", "/v1/tournaments/{id}/rounds", MANAGING, pair, RATE_NONE },
    { "POST", "/v1/tournaments/{id}/rounds/{round}", MANAGING, change_draft, RATE_NONE },
    { "DELETE", "/v1/tournaments/{id}/rounds/{round}", MANAGING, discard, RATE_NONE },
    { "POST", "/v1/tournaments/{id}/results", MANAGING, rule, RATE_NONE },
    { 0 },
};
