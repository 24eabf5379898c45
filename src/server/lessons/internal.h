/* What the files of lessons share. */
#ifndef PLB_SERVER_LESSONS_INTERNAL_H
#define PLB_SERVER_LESSONS_INTERNAL_H

#include "os/memory.h"
#include "server/lessons/lessons.h"

struct lessons {
    core *core;
    accounts *accounts;
    play *play;
};

/* ---- lesson.c ---- */

bool lessons_is_teacher(const lessons *self, const store_player *actor, const char *group);

/* Takes out of a loaded lesson what has ended by itself. */
void lesson_expire(store_lesson *lesson, int64_t now);

/* Loads and expires it: whole for an organiser, and with only their own part for a member. */
void lesson_load_for(const lessons *self, store *db, const store_player *reader, const char *group,
                     int64_t now, store_lesson *lesson);

/* Takes out what the reader may not see, and returns whether that leaves a lesson. */
bool lesson_narrow(const lessons *self, const store_player *reader, store_lesson *lesson);

void lesson_end_presentation(store_lesson *lesson);
void lesson_forget_round(store_lesson *lesson);

/* Whether a game belongs to the round that is being played. */
bool lesson_wants_game(const store_lesson *lesson, const store_lesson_game *game);

/* The player's game in that round, or NULL. */
const store_lesson_game *lesson_game_of(const store_lesson *lesson, const char *player);

/* ---- listeners.c ---- */

/* With a `player`, it is for them alone. */
store_message lesson_message(const char *group, const char *player);

/* ---- job.c ----
 *
 * A job changes the stored lesson, and then makes and ends games until they agree with it.
 * What a crash leaves undone is done by a teacher's next job, even one that only reads. */

typedef struct lesson_job lesson_job;

/* On a storage thread, with the lesson locked and loaded. It sets `changed` to have it saved. */
typedef refusal lesson_job_change(lesson_job *self, store *db);

struct lesson_job {
    store_job job;
    lessons *module;
    store_player actor;
    char group[STORE_ID_SIZE];
    lessons_done *done;
    void *context;

    lesson_job_change *change; /* NULL to read */
    int64_t now;
    store_lesson lesson;
    bool changed;
    char concerns[STORE_ID_SIZE]; /* the one player who need hear of it, or "" */
    refusal refused;

    /* The change's arguments. What they point to is freed with the job. */
    store_presentation presentation;
    store_lesson_round round;
    store_hint hint;
    store_players present;
    char key[STORE_LESSON_KEY_SIZE];
    bool start;

    /* For games.c. */
    void (*reconciled)(lesson_job *self);
    int passes;
    size_t pending;
    bool progressed, interrupted;
    store_lesson_game *unmade;
    size_t unmade_count;
    refusal failure;
    plb_error reason; /* holds the failure's message */
};

/* NULL if the actor may not, who has then been answered. */
lesson_job *lesson_job_new(lessons *module, lesson_request asked, lesson_job_change *change);
void lesson_job_submit(lesson_job *self);
void lesson_job_end(lesson_job *self, refusal refused);

/* ---- games.c ---- */

/* Makes the games that the loaded lesson lacks and ends those that it no longer wants. If `done`
 * finds `progressed` set, the lesson is out of date. */
void lesson_reconcile_games(lesson_job *self, void (*done)(lesson_job *self));

#endif
