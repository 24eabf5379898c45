/* Lists of homework, one piece of it, its results and its worksheet. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "server/homework/exercise.h"
#include "server/homework/task.h"

static const char *result_of(store_standing standing)
{
    if (!standing.finished)
        return standing.version ? "started" : "new";
    if (standing.help != STORE_UNAIDED)
        return standing.help == STORE_SHOWN ? "shown" : "hinted";
    return standing.wrong ? "retried" : "solved";
}

void homework_put_standing(plb_json_writer *out, store_standing standing)
{
    plb_json_put_string(out, "result", result_of(standing));
    plb_json_put_integer(out, "wrong", standing.wrong);
}

static bool manages(const task *self, const store_homework *which)
{
    return !homework_task_authorize(self, which, true).kind;
}

static void put_summary(plb_json_writer *out, const task *self, const store_homework *which)
{
    plb_json_put_string(out, "id", which->id);
    plb_json_put_string(out, "name", which->name);
    json_put_text_or_null(out, "group", which->group);
    json_put_text_or_null(out, "due", which->due);
    plb_json_put_integer(out, "created_at", which->created_at);
    plb_json_put_bool(out, "can_manage", manages(self, which));
    plb_json_put_integer(out, "size", which->size);
    plb_json_put_integer(out, "finished", which->finished);
}

static store_standing *standings_for(const store_homework *which)
{
    return os_alloc((size_t)which->size * sizeof(store_standing));
}

/* ---- One ---- */

void homework_answer(task *self, store *db)
{
    const store_homework *found = &self->found;
    plb_json_writer *out = homework_task_answer(self);
    put_summary(out, self, found);

    plb_buffer texts = { 0 };
    store_standing *standings = standings_for(found);
    store_load_standings(db, found, self->actor.id, standings);
    store_load_exercise_names(db, found->number, &texts);
    plb_json_open_array(out, "exercises");
    const char *name = NULL;
    for (int64_t i = 0; i < found->size && store_next_text(&texts, &name); i++) {
        plb_json_open_object(out, NULL);
        plb_json_put_string(out, "name", name);
        homework_put_standing(out, standings[i]);
        plb_json_close(out);
    }
    plb_json_close(out);
    free(standings);

    plb_buffer_clear(&texts);
    if (manages(self, found))
        store_load_left_out(db, found->number, &texts);
    const char *left_out = texts.length ? texts.data : "[]";
    plb_json_put_raw(out, "left_out", left_out, strlen(left_out));
    plb_buffer_free(&texts);
}

static refusal read_one(task *self, store *db)
{
    refusal refused = homework_task_find(self, db, false);
    if (!refused.kind)
        homework_answer(self, db);
    return refused;
}

void homework_show(homework *self, homework_caller caller, const char *id)
{
    static const task_steps steps = { .read = read_one };
    homework_task_start(homework_task_new(sizeof(task), &steps, self, caller, id), NO_REFUSAL);
}

/* ---- Lists ---- */

typedef struct {
    task task;
    char group[STORE_ID_SIZE];
    int64_t below;
    size_t limit;
    store_homework page[]; /* one more than the limit */
} list_task;

static refusal read_list(task *base, store *db)
{
    list_task *self = (list_task *)base;
    size_t count = store_list_homework(db, base->actor.id, self->group, self->below, self->page,
                                       self->limit + 1);
    plb_json_writer *out = homework_task_answer(base);
    plb_json_open_array(out, "homework");
    for (size_t i = 0; i < count && i < self->limit; i++) {
        plb_json_open_object(out, NULL);
        put_summary(out, base, &self->page[i]);
        plb_json_close(out);
    }
    plb_json_close(out);
    char next[24] = "";
    if (count > self->limit)
        snprintf(next, sizeof next, "%" PRId64, self->page[self->limit - 1].number);
    json_put_text_or_null(out, "next", next);
    return NO_REFUSAL;
}

void homework_list(homework *self, homework_caller caller, const char *group, int64_t cursor,
                   size_t limit)
{
    static const task_steps steps = { .read = read_list };
    list_task *job = homework_task_new(sizeof *job + (limit + 1) * sizeof *job->page, &steps, self,
                                       caller, NULL);
    SET_TEXT(job->group, group);
    job->below = cursor ? cursor : INT64_MAX;
    job->limit = limit;
    homework_task_start(&job->task,
                        group ? accounts_authorize(self->accounts, caller.actor, MAY_SEE_GROUP,
                                                   (resource){ .group = group })
                              : NO_REFUSAL);
}

/* ---- Results ---- */

static void put_results(plb_json_writer *out, const store_player *player,
                        const store_standing *standings, int64_t count)
{
    plb_json_open_object(out, NULL);
    plb_json_put_string(out, "id", player->id);
    plb_json_put_string(out, "name", player->name);
    json_put_text_or_null(out, "language", player->language);
    plb_json_open_array(out, "results");
    for (int64_t i = 0; i < count; i++)
        plb_json_put_string(out, NULL, result_of(standings[i]));
    plb_json_close(out);
    plb_json_open_array(out, "wrong");
    for (int64_t i = 0; i < count; i++)
        plb_json_put_integer(out, NULL, standings[i].wrong);
    plb_json_close(out);
    plb_json_close(out);
}

static refusal read_results(task *self, store *db)
{
    refusal refused = homework_task_find(self, db, true);
    if (refused.kind)
        return refused;
    store_members members = { 0 };
    store_list_members(db, self->found.group, &members);
    store_standing *standings = standings_for(&self->found);
    plb_json_writer *out = homework_task_answer(self);
    plb_json_open_array(out, "players");
    for (size_t i = 0; i < members.count; i++) {
        const store_player *player = &members.items[i].player;
        if (members.items[i].organiser || player->bot ||
            !accounts_sees_player(self->module->accounts, &self->actor, player->id))
            continue;
        store_load_standings(db, &self->found, player->id, standings);
        put_results(out, player, standings, self->found.size);
    }
    free(standings);
    free(members.items);
    return NO_REFUSAL;
}

void homework_show_results(homework *self, homework_caller caller, const char *id)
{
    static const task_steps steps = { .read = read_results, .in_bulk = true };
    homework_task_start(homework_task_new(sizeof(task), &steps, self, caller, id), NO_REFUSAL);
}

/* ---- The worksheet ---- */

static refusal read_exercises(task *self, store *db)
{
    refusal refused = homework_task_find(self, db, true);
    if (!refused.kind)
        store_load_exercises(db, self->found.number, 1, self->found.size, &self->texts);
    return refused;
}

static void put_problem(plb_json_writer *out, const exercise *problem)
{
    exercise_put_task(out, problem);
    exercise_place at = exercise_start(problem);
    plb_json_open_array(out, "steps");
    exercise_put_step(out, NULL, &at, PLB_NO_MOVE, true);
    if (!exercise_is_solvers_turn(&at))
        exercise_put_step(out, NULL, &at, exercise_main_move(&at), true);
    plb_json_close(out);
    plb_json_open_array(out, "solution");
    for (; !exercise_is_over(&at); exercise_play(&at, exercise_main_move(&at))) {
        char san[PLB_MOVE_SIZE];
        plb_position_san(&at.position, exercise_main_move(&at), san, sizeof san);
        plb_json_put_string(out, NULL, san);
    }
    plb_json_close(out);
}

static refusal write_worksheet(task *self)
{
    plb_json_writer *out = homework_task_answer(self);
    plb_json_open_array(out, "exercises");
    for (const char *text = NULL; store_next_text(&self->texts, &text);) {
        plb_json_open_object(out, NULL);
        plb_json_put_string(out, "name", text);
        store_next_text(&self->texts, &text);
        exercise problem;
        if (exercise_read(&problem, text, self->module->variants, &self->error) != PLB_OK)
            return homework_task_unreadable(self);
        put_problem(out, &problem);
        plb_game_free(problem.game);
        plb_json_close(out);
    }
    return NO_REFUSAL;
}

void homework_show_worksheet(homework *self, homework_caller caller, const char *id)
{
    static const task_steps steps = { read_exercises, write_worksheet, .in_bulk = true };
    homework_task_start(homework_task_new(sizeof(task), &steps, self, caller, id), NO_REFUSAL);
}
