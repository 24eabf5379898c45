/* Runs an operation: it reads the store, computes on a worker, and writes. */
#ifndef PLB_SERVER_HOMEWORK_TASK_H
#define PLB_SERVER_HOMEWORK_TASK_H

#include "os/memory.h"
#include "server/homework/homework.h"
#include "server/util/json.h"
#include "store/tables/homework.h"

struct homework {
    core *core;
    accounts *accounts;
    const plb_rules *const *variants;
};

typedef struct task task;

/* Any step may be NULL, and any may run again. A refusal ends the task. */
typedef struct {
    refusal (*read)(task *self, store *db);
    refusal (*compute)(task *self);
    refusal (*write)(task *self, store *db);
    void (*release)(task *self);
    bool in_bulk; /* its read may be long */
} task_steps;

/* Put this first in a struct that holds the operation's own arguments. */
struct task {
    store_job job;
    pool_job work;
    const task_steps *steps;
    homework *module;
    store_player actor;
    homework_done *done;
    void *context;

    char id[STORE_ID_SIZE + 1]; /* one too long must not be cut to fit */
    store_homework found;
    plb_buffer texts; /* for the steps' use */
    plb_json_writer answer;
    plb_error error;
    refusal refused;

    bool settled;  /* a step sets it to skip the rest */
    bool outdated; /* the write sets it to start again */
};

/* `size` is that of the operation's struct. `id` may be NULL. */
void *homework_task_new(size_t size, const task_steps *steps, homework *module,
                        homework_caller caller, const char *id);

/* Ends the task at once if there is a refusal. */
void homework_task_start(task *self, refusal refused);

/* Opens the answer, in place of any before. */
plb_json_writer *homework_task_answer(task *self);

/* Sets `found`, if the actor may see it or, with `to_manage`, manage it. */
refusal homework_task_find(task *self, store *db, bool to_manage);
refusal homework_task_authorize(const task *self, const store_homework *which, bool to_manage);

#define NO_SUCH_HOMEWORK refusal_of(REFUSED_NOT_FOUND, "not_found", "there is no such homework")

/* For an exercise whose PGN has just failed to read, with the cause in `error`. */
refusal homework_task_unreadable(task *self);

/* ---- reading.c ---- */

/* Answers with `found`, as homework_show() does. */
void homework_answer(task *self, store *db);

/* "result" and "wrong". */
void homework_put_standing(plb_json_writer *out, store_standing standing);

#endif
