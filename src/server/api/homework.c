/* The routes of homework and its exercises. */
#include "server/api/internal.h"

enum {
    USUAL_PAGE = 30
};

static void reply(call *self, int status, refusal refused, const plb_buffer *json)
{
    if (!call_refused(self, refused))
        call_reply(self, status, "application/json", json->data, json->length);
}

static void answered(void *context, refusal refused, const plb_buffer *json)
{
    reply(context, 200, refused, json);
}

static void given(void *context, refusal refused, const plb_buffer *json)
{
    reply(context, 201, refused, json);
}

static homework_caller caller_of(call *self)
{
    return (homework_caller){ self->player, answered, self };
}

/* ---- Homework ---- */

static bool read_changes(call *self, homework_changes *wanted)
{
    return call_text(self, self->json, "name", &wanted->name) &&
           call_text(self, self->json, "due", &wanted->due);
}

static void give(call *self)
{
    static const char *const members[] = {
        "study", "chapters", "group", "name", "due", "key", NULL
    };
    homework_order order = { 0 };
    if (call_only_members(self, members) && call_required_text(self, "study", &order.study) &&
        call_texts(self, "chapters", HOMEWORK_MOST_EXERCISES, &order.chapters,
                   &order.chapter_count) &&
        call_text(self, self->json, "group", &order.group) && call_key(self, &order.key) &&
        read_changes(self, &order.details))
        homework_give(self->app->homework, (homework_caller){ self->player, given, self }, &order);
}

static void change(call *self)
{
    homework_changes wanted = { 0 };
    if (call_only_members(self, (const char *const[]){ "name", "due", NULL }) &&
        read_changes(self, &wanted))
        homework_change(self->app->homework, caller_of(self), self->params[0], wanted);
}

static void delete_homework(call *self)
{
    homework_delete(self->app->homework, caller_of(self), self->params[0]);
}

static void list_homework(call *self)
{
    int64_t cursor = 0, limit = USUAL_PAGE;
    if (call_query_integer(self, "cursor", 1, INT64_MAX, &cursor) &&
        call_query_integer(self, "limit", 1, HOMEWORK_MOST_LISTED, &limit))
        homework_list(self->app->homework, caller_of(self), call_query(self, "group"), cursor,
                      (size_t)limit);
}

static void show(call *self)
{
    homework_show(self->app->homework, caller_of(self), self->params[0]);
}

static void show_results(call *self)
{
    homework_show_results(self->app->homework, caller_of(self), self->params[0]);
}

static void show_worksheet(call *self)
{
    homework_show_worksheet(self->app->homework, caller_of(self), self->params[0]);
}

/* ---- Exercises ---- */

static void act(call *self, homework_action action)
{
    action.exercise = call_param_number(self, 1);
    homework_act(self->app->homework, caller_of(self), self->params[0], action);
}

static bool read_ply(call *self, int64_t *ply)
{
    return call_required_integer(self, "ply", 0, INT32_MAX, ply);
}

static void look(call *self)
{
    act(self, (homework_action){ .kind = HOMEWORK_LOOK });
}

static void move(call *self)
{
    homework_action action = { .kind = HOMEWORK_MOVE };
    if (call_only_members(self, (const char *const[]){ "ply", "move", NULL }) &&
        read_ply(self, &action.ply) && call_required_text(self, "move", &action.move))
        act(self, action);
}

static void ask_for_help(call *self, homework_action action)
{
    if (call_only_members(self, (const char *const[]){ "ply", NULL }) &&
        read_ply(self, &action.ply))
        act(self, action);
}

static void hint(call *self)
{
    ask_for_help(self, (homework_action){ .kind = HOMEWORK_HINT });
}

static void solution(call *self)
{
    ask_for_help(self, (homework_action){ .kind = HOMEWORK_SOLUTION });
}

static void restart(call *self)
{
    act(self, (homework_action){ .kind = HOMEWORK_RESTART });
}

const route api_homework_routes[] = {
    { "GET", "/v1/homework", BY_ROLE, list_homework, RATE_NONE },
    { "POST", "/v1/homework", WITH_BODY, give, RATE_CREATE },
    { "GET", "/v1/homework/{id}", BY_ROLE, show, RATE_NONE },
    { "POST", "/v1/homework/{id}", WITH_BODY, change, RATE_NONE },
    { "DELETE", "/v1/homework/{id}", BY_ROLE, delete_homework, RATE_NONE },
    { "GET", "/v1/homework/{id}/results", BY_ROLE, show_results, RATE_NONE },
    { "GET", "/v1/homework/{id}/worksheet", BY_ROLE, show_worksheet, RATE_EXPORT },
    { "GET", "/v1/homework/{id}/exercises/{number}", BY_ROLE, look, RATE_NONE },
    { "POST", "/v1/homework/{id}/exercises/{number}/moves", WITH_BODY, move, RATE_ANALYSIS },
    { "POST", "/v1/homework/{id}/exercises/{number}/hint", WITH_BODY, hint, RATE_ANALYSIS },
    { "POST", "/v1/homework/{id}/exercises/{number}/solution", WITH_BODY, solution, RATE_ANALYSIS },
    { "POST", "/v1/homework/{id}/exercises/{number}/restart", BY_ROLE | ROUTE_EMPTY, restart,
      RATE_ANALYSIS },
    { 0 },
};
