/* A group's lesson: the position that its teacher presents, rounds of games, and hints.
 *
 * All of it is in the store, so any node serves it. `group` is a group's id. Only its organisers
 * may change its lesson, which begins with a presentation or a round. */
#ifndef PLB_SERVER_LESSONS_LESSONS_H
#define PLB_SERVER_LESSONS_LESSONS_H

#include "server/play/play.h"
#include "store/tables/lessons.h"

typedef struct lessons lessons;

enum {
    LESSONS_MOST_PLAYERS = 200, /* in a round */
    LESSONS_HINT_LENGTH = 200,
    LESSONS_MOST_SHAPES = 128,

    /* How long each lasts after its last change. */
    LESSONS_PRESENTATION_MS = 30 * 60 * 1000,
    LESSONS_LESSON_MS = 2 * 60 * 60 * 1000
};

lessons *lessons_open(core *owner, accounts *players, play *games);

/* Call it after core_stop(), once nobody listens. Accepts NULL. */
void lessons_close(lessons *self);

/* ---- Reading ----
 *
 * A lesson is given as the actor may see it, with the games of its present round. A member gets
 * only their own game and hint. */

/* `lesson` is NULL if none is going on. */
typedef void lessons_done(void *context, refusal refused, const store_lesson *lesson);

/* Who asks, about which group, and who gets the answer. */
typedef struct {
    const store_player *actor;
    const char *group;
    lessons_done *done;
    void *context;
} lesson_request;

void lessons_show(lessons *self, lesson_request asked);

typedef void lessons_list_done(void *context, refusal refused, const store_lesson *items,
                               size_t count);

/* Gives the lessons of a player's groups, the one that changed last first. */
void lessons_list(lessons *self, const store_player *actor, lessons_list_done *done, void *context);

/* ---- Changing ---- */

/* Shows a position, unless that presentation has had a later `seq`. With `start`, a new `key`
 * replaces any other presentation. `shown.ends_at` is ignored. */
void lessons_present(lessons *self, lesson_request asked, store_presentation shown, bool start);
void lessons_stop_presenting(lessons *self, lesson_request asked);

/* Gives a game of chess to each member who is online, and ends the presentation and the round
 * before. `key` may be NULL. `round.number` and `round.playing` are ignored. */
void lessons_start_round(lessons *self, lesson_request asked, store_lesson_round round,
                         const char *key);

/* These refuse any round but the present one. */
void lessons_add_latecomers(lessons *self, lesson_request asked, int64_t round);
void lessons_end_round(lessons *self, lesson_request asked, int64_t round);

/* For a player whose game in the round is running. With no text and NULL shapes, it takes their
 * hint away. */
void lessons_give_hint(lessons *self, lesson_request asked, const char *player, const char *fen,
                       const char *text, const char *shapes);

/* Ends its games too. */
void lessons_end(lessons *self, lesson_request asked);

/* ---- Listening ---- */

/* Zero it, and set `changed`, which must not stop the listener. */
typedef struct lesson_listener {
    void (*changed)(struct lesson_listener *self);

    char player[STORE_ID_SIZE]; /* "" unless it listens */
    struct group_subscription *groups;
    size_t count;
} lesson_listener;

/* Hears of the lessons of the groups that a player is in now. Call it again when those change. */
void lessons_listen(lessons *self, const store_player *player, lesson_listener *listener);

/* Accepts one that is not listening. */
void lessons_stop_listening(lesson_listener *listener);

#endif
