/* Homework: a copy of a study's chapters, which a group's members solve as exercises. Without a
 * group, it is one player's practice. docs/api/homework.md has the JSON that the operations give.
 *
 * `actor` is the player who asks, and `id` names homework. */
#ifndef PLB_SERVER_HOMEWORK_HOMEWORK_H
#define PLB_SERVER_HOMEWORK_HOMEWORK_H

#include <plyboard/position.h>

#include "server/accounts/accounts.h"

enum {
    HOMEWORK_MOST_EXERCISES = 500,
    HOMEWORK_MOST_OF_GROUP = 500,
    HOMEWORK_MOST_PRACTICE = 50, /* of one player */
    HOMEWORK_MOST_LISTED = 100
};

typedef struct homework homework;

/* `variants` are as for chess_find_rules(), and must outlast the module. */
homework *homework_open(core *owner, accounts *players, const plb_rules *const *variants);
void homework_close(homework *self);

typedef void homework_done(void *context, refusal refused, const plb_buffer *json);

/* Who asks, and who gets the answer. */
typedef struct {
    const store_player *actor;
    homework_done *done;
    void *context;
} homework_caller;

/* ---- Giving ---- */

/* What is NULL stays as it is. `due` is a date, as 2027-01-31, or "" for none. */
typedef struct {
    const char *name, *due;
} homework_changes;

/* All but `study` may be NULL. */
typedef struct {
    const char *study, *group, *key;
    const char *const *chapters;
    size_t chapter_count;
    homework_changes details;
} homework_order;

/* Practice takes the place of the actor's earlier practice of that study. */
void homework_give(homework *self, homework_caller caller, const homework_order *order);

void homework_change(homework *self, homework_caller caller, const char *id,
                     homework_changes wanted);
void homework_delete(homework *self, homework_caller caller, const char *id);

/* ---- Reading ---- */

/* `group` may be NULL, and `cursor` 0. */
void homework_list(homework *self, homework_caller caller, const char *group, int64_t cursor,
                   size_t limit);
void homework_show(homework *self, homework_caller caller, const char *id);

/* These are for those who manage it. The second has the solutions. */
void homework_show_results(homework *self, homework_caller caller, const char *id);
void homework_show_worksheet(homework *self, homework_caller caller, const char *id);

/* ---- Solving ---- */

typedef struct {
    enum {
        HOMEWORK_LOOK,
        HOMEWORK_MOVE,
        HOMEWORK_HINT,
        HOMEWORK_SOLUTION,
        HOMEWORK_RESTART /* of a finished exercise, whose result then stays as it is */
    } kind;
    int64_t exercise;
    int64_t ply; /* of the position that the actor has before them; not for a look or a restart */
    const char *move; /* in SAN or UCI */
} homework_action;

/* Doing the same again changes nothing. */
void homework_act(homework *self, homework_caller caller, const char *id, homework_action action);

#endif
