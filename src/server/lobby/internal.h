/* What the lobby's files share. */
#ifndef PLB_SERVER_LOBBY_INTERNAL_H
#define PLB_SERVER_LOBBY_INTERNAL_H

#include "os/memory.h"
#include "server/lobby/lobby.h"

struct lobby {
    core *core;
    accounts *accounts;
    play *play;
    list listeners;
    subscription to_lists; /* while there are any */
    core_timer *notify;
    bool changed;

    /* See makers.c. */
    core_timer *look;
    bool looking;
    struct missing_maker *missing;
    size_t missing_count;

    /* See closures.c. */
    subscription to_access;
    core_timer *closures;
    bool closures_due;
};

/* ---- closures.c ---- */

void closures_start(lobby *self);
void closures_stop(lobby *self);

/* ---- makers.c ---- */

void makers_start(lobby *self);
void makers_stop(lobby *self);

/* ---- terms.c ---- */

/* Text, to free(), that is the same for plans whose options and rules on absence are, however they
 * are spelt and whatever is then drawn by chance. */
char *terms_of_plan(const play *games, const play_plan *plan);

#endif
