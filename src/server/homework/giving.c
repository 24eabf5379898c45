/* Giving, changing and deleting homework. */
#include <stdlib.h>

#include "base/error.h"
#include "server/homework/exercise.h"
#include "server/homework/task.h"
#include "server/studies/studies.h"
#include "server/util/reasons.h"
#include "store/tables/names.h"
#include "store/tables/reasons.h"

/* ---- The name and the due date ---- */

typedef struct {
    char name[STORE_HOMEWORK_NAME_SIZE], due[STORE_DATE_SIZE];
    bool has_due;
} details;

static bool is_date(const char *text)
{
    static const int days[] = { 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31 };
    static const char form[] = "0000-00-00";
    for (size_t i = 0; i < sizeof form; i++)
        if (form[i] == '0' ? text[i] < '0' || text[i] > '9' : text[i] != form[i])
            return false;
    long year = strtol(text, NULL, 10), month = strtol(text + 5, NULL, 10);
    long day = strtol(text + 8, NULL, 10);
    bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return month >= 1 && month <= 12 && day >= 1 && day <= days[month - 1] + (leap && month == 2);
}

static refusal take_details(details *self, homework_changes wanted, plb_error *error)
{
    if (wanted.due && *wanted.due && !is_date(wanted.due))
        return refusal_malformed("\"due\" must be a date, such as 2027-01-31");
    self->has_due = wanted.due != NULL;
    SET_TEXT(self->due, wanted.due);
    if (!wanted.name)
        return NO_REFUSAL;
    if (!store_clean_text(wanted.name, STORE_HOMEWORK_NAME_LENGTH, "a name", self->name, error))
        return refusal_of(REFUSED_MALFORMED, "bad_name", error->message);
    return *self->name ? NO_REFUSAL : refusal_of(REFUSED_MALFORMED, "bad_name", reason_empty_name);
}

static void apply_details(const details *self, store_homework *to)
{
    if (*self->name)
        SET_TEXT(to->name, self->name);
    if (self->has_due)
        SET_TEXT(to->due, self->due);
}

/* ---- Giving ---- */

typedef struct {
    task task;
    char *study, *group, *key;
    details details;
    bool all_chapters;
    plb_buffer chosen; /* chapters' ids */

    store_homework made;
    store_chapters chapters;
    bool *taken; /* for each chapter */
    plb_json_writer left_out;
} giving;

static bool answer_repeat(giving *self, store *db)
{
    task *base = &self->task;
    base->settled = store_find_homework_by_key(db, base->actor.id, self->key, &base->found);
    if (base->settled)
        homework_answer(base, db);
    return base->settled;
}

static refusal read_study(task *base, store *db)
{
    giving *self = (giving *)base;
    if (answer_repeat(self, db))
        return homework_task_authorize(base, &base->found, true);
    store_study study;
    refusal refused =
        store_find_study(db, self->study, &study)
            ? studies_authorize(base->module->accounts, &base->actor, MAY_SEE_STUDY, &study)
            : refusal_of(REFUSED_NOT_FOUND, "not_found", ACCOUNTS_NO_SUCH_STUDY);
    if (refused.kind)
        return refused;
    SET_TEXT(self->made.owner, base->actor.id);
    SET_TEXT(self->made.study, self->study);
    SET_TEXT(self->made.group, self->group);
    SET_TEXT(self->made.name, study.name);
    apply_details(&self->details, &self->made);
    store_free_chapters(&self->chapters);
    store_list_chapters(db, self->study, true, &self->chapters);
    return NO_REFUSAL;
}

static refusal mark_chosen(giving *self)
{
    size_t count = self->chapters.count;
    self->taken = os_alloc(count + 1);
    for (size_t i = 0; i < count; i++)
        self->taken[i] = self->all_chapters;
    for (const char *id = NULL; store_next_text(&self->chosen, &id);) {
        size_t i = 0;
        while (i < count && strcmp(self->chapters.items[i].id, id) != 0)
            i++;
        if (i == count) {
            plb_error_set(&self->task.error, PLB_ERR_ARGUMENT, 0, 0,
                          "the study has no chapter \"%.20s\"", id);
            return refusal_of(REFUSED_NOT_FOUND, "not_found", self->task.error.message);
        }
        self->taken[i] = true;
    }
    return NO_REFUSAL;
}

static refusal choose_exercises(task *base)
{
    giving *self = (giving *)base;
    refusal refused = mark_chosen(self);
    if (refused.kind)
        return refused;
    plb_json_writer *left_out = &self->left_out;
    plb_json_open_array(left_out, NULL);
    for (size_t i = 0; i < self->chapters.count; i++) {
        if (!self->taken[i])
            continue;
        exercise problem;
        const store_chapter *chapter = &self->chapters.items[i];
        if (exercise_read(&problem, chapter->pgn, base->module->variants, &base->error) != PLB_OK)
            return homework_task_unreadable(base);
        plb_game_free(problem.game);
        self->taken[i] = problem.length > 0;
        self->made.size += self->taken[i];
        if (self->taken[i])
            continue;
        plb_json_open_object(left_out, NULL);
        plb_json_put_integer(left_out, "number", (int64_t)i + 1);
        plb_json_put_string(left_out, "name", chapter->name);
        plb_json_close(left_out);
    }
    json_end(left_out);
    return self->made.size ? NO_REFUSAL
                           : refusal_of(REFUSED_MALFORMED, "no_exercises",
                                        "none of these chapters has a move to find; play the "
                                        "solution on each chapter's board first");
}

static refusal make_room(giving *self, store *db)
{
    bool practice = !*self->group;
    if (practice)
        store_delete_practice(db, self->made.owner, self->study);
    int most = practice ? HOMEWORK_MOST_PRACTICE : HOMEWORK_MOST_OF_GROUP;
    if (store_count_homework_beside(db, &self->made) < most)
        return NO_REFUSAL;
    plb_error_set(&self->task.error, PLB_ERR_LIMIT, 0, 0,
                  "a %s has at most %d sets of exercises; delete an old one first",
                  practice ? "player" : "group", most);
    return refusal_of(REFUSED_TOO_MANY, "too_much_homework", self->task.error.message);
}

static refusal add_homework(task *base, store *db)
{
    giving *self = (giving *)base;
    if (*self->group && !store_find_group(db, self->group, &(store_group){ 0 }))
        return refusal_of(REFUSED_NOT_FOUND, "not_found", reason_no_such_group);
    if (answer_repeat(self, db))
        return NO_REFUSAL;
    refusal refused = make_room(self, db);
    if (refused.kind)
        return refused;
    base->found = self->made;
    store_add_homework(db, &base->found, self->key, self->left_out.buffer.data);
    int64_t number = 0;
    for (size_t i = 0; i < self->chapters.count; i++)
        if (self->taken[i])
            store_add_exercise(db, base->found.number, ++number, self->chapters.items[i].name,
                               self->chapters.items[i].pgn);
    homework_answer(base, db);
    return NO_REFUSAL;
}

static void release_giving(task *base)
{
    giving *self = (giving *)base;
    free(self->study);
    free(self->group);
    free(self->key);
    free(self->taken);
    plb_buffer_free(&self->chosen);
    plb_buffer_free(&self->left_out.buffer);
    store_free_chapters(&self->chapters);
}

void homework_give(homework *self, homework_caller caller, const homework_order *order)
{
    static const task_steps steps = { read_study, choose_exercises, add_homework, release_giving,
                                      .in_bulk = true };
    giving *job = homework_task_new(sizeof *job, &steps, self, caller, NULL);
    job->study = os_copy_text(order->study);
    job->group = os_copy_text(order->group ? order->group : "");
    job->key = os_copy_text(order->key ? order->key : "");
    job->all_chapters = !order->chapters;
    for (size_t i = 0; order->chapters && i < order->chapter_count; i++)
        plb_buffer_append(&job->chosen, order->chapters[i], strlen(order->chapters[i]) + 1);
    refusal refused = order->group
                          ? accounts_authorize(self->accounts, caller.actor, MAY_MANAGE_GROUP,
                                               (resource){ .group = order->group })
                          : NO_REFUSAL;
    if (!refused.kind)
        refused = take_details(&job->details, order->details, &job->task.error);
    homework_task_start(&job->task, refused);
}

/* ---- Changing and deleting ---- */

typedef struct {
    task task;
    details details;
} changing;

static refusal change(task *self, store *db)
{
    refusal refused = homework_task_find(self, db, true);
    if (refused.kind)
        return refused;
    const details *wanted = &((changing *)self)->details;
    apply_details(wanted, &self->found);
    store_update_homework(db, self->found.number, *wanted->name ? wanted->name : NULL,
                          wanted->has_due ? wanted->due : NULL);
    homework_answer(self, db);
    return NO_REFUSAL;
}

void homework_change(homework *self, homework_caller caller, const char *id,
                     homework_changes wanted)
{
    static const task_steps steps = { .write = change };
    changing *job = homework_task_new(sizeof *job, &steps, self, caller, id);
    homework_task_start(&job->task, take_details(&job->details, wanted, &job->task.error));
}

static refusal delete_homework(task *self, store *db)
{
    refusal refused = homework_task_find(self, db, true);
    if (!refused.kind)
        store_delete_homework(db, self->found.number);
    plb_json_put_bool(homework_task_answer(self), "ok", true);
    return refused;
}

void homework_delete(homework *self, homework_caller caller, const char *id)
{
    static const task_steps steps = { .write = delete_homework };
    homework_task_start(homework_task_new(sizeof(task), &steps, self, caller, id), NO_REFUSAL);
}
