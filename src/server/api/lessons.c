/* The routes of a group's lesson. */
#include <stdlib.h>
#include <string.h>

#include "server/api/internal.h"
#include "server/api/lesson_position.h"

/* ---- Answers ---- */

static void put_stored(plb_json_writer *out, const char *key, const char *json)
{
    plb_json_put_raw(out, key, json, strlen(json));
}

static void put_presentation(plb_json_writer *out, const store_presentation *shown)
{
    if (!shown->position) {
        plb_json_put_null(out, "presentation");
        return;
    }
    plb_json_open_object(out, "presentation");
    plb_json_put_string(out, "key", shown->key);
    plb_json_put_integer(out, "seq", shown->seq);
    plb_json_put_integer(out, "ends_at", shown->ends_at);
    put_stored(out, "position", shown->position);
    plb_json_close(out);
}

static void put_game(plb_json_writer *out, const store_lesson *lesson,
                     const store_lesson_game *game)
{
    plb_json_open_object(out, NULL);
    plb_json_put_string(out, "id", game->id);
    plb_json_put_string(out, "status", store_phase_name(game->running ? STORE_ACTIVE : STORE_OVER));
    plb_json_open_array(out, "players");
    for (int seat = 0; seat < 2; seat++)
        json_put_text_or_null(out, NULL, game->players[seat]);
    plb_json_close(out);
    plb_json_open_array(out, "hints");
    for (size_t i = 0; game->running && i < lesson->hint_count; i++) {
        const store_hint *hint = &lesson->hints[i];
        if (strcmp(hint->player, game->players[0]) != 0 &&
            strcmp(hint->player, game->players[1]) != 0)
            continue;
        plb_json_open_object(out, NULL);
        plb_json_put_string(out, "player", hint->player);
        plb_json_put_string(out, "fen", hint->fen);
        plb_json_put_string(out, "text", hint->text);
        put_stored(out, "shapes", hint->shapes);
        plb_json_close(out);
    }
    plb_json_close(out);
    plb_json_close(out);
}

static void put_round(plb_json_writer *out, const store_lesson *lesson)
{
    const store_lesson_round *round = &lesson->round;
    if (!round->options) {
        plb_json_put_null(out, "round");
        return;
    }
    plb_json_open_object(out, "round");
    plb_json_put_integer(out, "number", round->number);
    plb_json_put_bool(out, "playing", round->playing);
    put_stored(out, "options", round->options);
    plb_json_open_array(out, "games");
    for (size_t i = 0; i < lesson->game_count; i++)
        put_game(out, lesson, &lesson->games[i]);
    plb_json_close(out);
    plb_json_close(out);
}

static void put_lesson(plb_json_writer *out, const char *key, const store_lesson *lesson)
{
    plb_json_open_object(out, key);
    plb_json_open_object(out, "group");
    plb_json_put_string(out, "id", lesson->group);
    plb_json_put_string(out, "name", lesson->group_name);
    plb_json_close(out);
    plb_json_put_integer(out, "ends_at", lesson->ends_at);
    put_presentation(out, &lesson->presentation);
    put_round(out, lesson);
    plb_json_close(out);
}

static void reply(void *context, refusal refused, const store_lesson *lesson)
{
    if (call_refused(context, refused))
        return;
    plb_json_writer *out = call_json(context);
    if (lesson)
        put_lesson(out, "lesson", lesson);
    else
        plb_json_put_null(out, "lesson");
    call_reply_json(context, 200);
}

static void listed(void *context, refusal refused, const store_lesson *items, size_t count)
{
    if (call_refused(context, refused))
        return;
    plb_json_writer *out = call_json(context);
    plb_json_open_array(out, "lessons");
    for (size_t i = 0; i < count; i++)
        put_lesson(out, NULL, &items[i]);
    call_reply_json(context, 200);
}

/* ---- The lesson ---- */

static lesson_request request_of(call *self)
{
    return (lesson_request){ self->player, self->params[0], reply, self };
}

static void list_own(call *self)
{
    lessons_list(self->app->lessons, self->player, listed, self);
}

static void show(call *self)
{
    lessons_show(self->app->lessons, request_of(self));
}

static void end(call *self)
{
    lessons_end(self->app->lessons, request_of(self));
}

static void present(call *self)
{
    store_presentation shown = { 0 };
    plb_json_writer position = { 0 };
    const char *key = NULL;
    bool start = false;
    if (call_only_members(self, (const char *const[]){ "key", "seq", "start", "position", NULL }) &&
        call_required_text(self, "key", &key) && call_key(self, &key) &&
        call_integer(self, "seq", 0, INT64_MAX, &shown.seq) &&
        call_bool(self, self->json, "start", &start) && api_read_shown_position(self, &position)) {
        SET_TEXT(shown.key, key);
        json_end(&position);
        shown.position = position.buffer.data;
        lessons_present(self->app->lessons, request_of(self), shown, start);
    }
    plb_buffer_free(&position.buffer);
}

static void stop_presenting(call *self)
{
    lessons_stop_presenting(self->app->lessons, request_of(self));
}

/* ---- Rounds and hints ---- */

static bool read_computer(call *self, store_lesson_round *round)
{
    plb_json wanted = plb_json_get(self->json, "computer");
    play_seat_plan plan = { 0 };
    plb_error error;
    if (computer_plan_seat(self->app->computer, "chess", plb_json_get(self->json, "options"),
                           wanted.text ? wanted : (plb_json){ "true", 4 }, &plan, &error) != PLB_OK)
        return call_malformed(self, error.message);
    round->level = plan.computer;
    SET_TEXT(round->engine, plan.label);
    return true;
}

static void start_round(call *self)
{
    static const char *const known[] = { "options", "pairs", "computer", "seat", "key", NULL };
    store_lesson_round round = { .pairs = true };
    const char *key = NULL;
    int64_t seat = 0;
    if (!call_only_members(self, known) || !call_bool(self, self->json, "pairs", &round.pairs) ||
        !call_integer(self, "seat", 0, 1, &seat) || !call_key(self, &key) ||
        !read_computer(self, &round))
        return;
    round.seat = (int)seat;
    round.options = json_copy_raw(plb_json_get(self->json, "options"));
    lessons_start_round(self->app->lessons, request_of(self), round, key);
    free(round.options);
}

static void add_latecomers(call *self)
{
    lessons_add_latecomers(self->app->lessons, request_of(self), call_param_number(self, 1));
}

static void end_round(call *self)
{
    lessons_end_round(self->app->lessons, request_of(self), call_param_number(self, 1));
}

static void give_hint(call *self)
{
    const char *player = NULL, *fen = NULL, *text = "";
    plb_json_writer shapes = { 0 };
    if (call_only_members(self, (const char *const[]){ "player", "fen", "text", "shapes", NULL }) &&
        call_required_text(self, "player", &player) &&
        (strlen(player) == STORE_ID_SIZE - 1 ||
         call_malformed(self, "\"player\" must be a player's id")) &&
        call_required_text(self, "fen", &fen) &&
        (strlen(fen) < PLB_FEN_SIZE || call_malformed(self, "\"fen\" is too long")) &&
        call_text(self, self->json, "text", &text) &&
        api_read_shapes(self, self->json, &shapes, NULL)) {
        const char *drawn = json_end(&shapes);
        lessons_give_hint(self->app->lessons, request_of(self), player, fen, text,
                          strcmp(drawn, "[]") == 0 ? NULL : drawn);
    }
    plb_buffer_free(&shapes.buffer);
}

#define LESSON "/v1/groups/{id}/lesson"

const route api_lesson_routes[] = {
    { "GET", "/v1/me/lessons", ROUTE_PLAYER, list_own, RATE_NONE },
    { "GET", LESSON, BY_ROLE, show, RATE_NONE },
    { "DELETE", LESSON, BY_ROLE, end, RATE_NONE },
    { "POST", LESSON "/presentation", WITH_BODY, present, RATE_NONE },
    { "DELETE", LESSON "/presentation", BY_ROLE, stop_presenting, RATE_NONE },
    { "POST", LESSON "/rounds", WITH_BODY, start_round, RATE_CREATE },
    { "POST", LESSON "/rounds/{round}/latecomers", BY_ROLE | ROUTE_EMPTY, add_latecomers,
      RATE_CREATE },
    { "POST", LESSON "/rounds/{round}/end", BY_ROLE | ROUTE_EMPTY, end_round, RATE_NONE },
    { "POST", LESSON "/hints", WITH_BODY, give_hint, RATE_NONE },
    { 0 },
};
