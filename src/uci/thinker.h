/* One "go" at a time, on a thread of its own, from the first "info" to "bestmove". */
#ifndef PLB_UCI_THINKER_H
#define PLB_UCI_THINKER_H

#include <stdatomic.h>
#include <stdio.h>

#include "os/thread.h"
#include "uci/orders.h"

/* Set the fields down to `go` while no search runs. Those after it start from zero. */
typedef struct {
    FILE *out;
    os_lock *lock;
    plb_player *player;
    const plb_game *game;
    bool chess960;
    uci_go go;

    os_thread *thread;
    int64_t start;
    bool found_mate;
    atomic_bool stopping;
    atomic_bool pondering;
    _Atomic int64_t clock_start;
} uci_thinker;

/* Writes one whole line, from any thread. */
void uci_say(FILE *out, const char *format, ...) PLB_PRINTF(2);

void uci_thinker_start(uci_thinker *thinker);
void uci_thinker_ponder_hit(uci_thinker *thinker);

/* Returns once any search has given its move. One that would never end is stopped in any case. */
void uci_thinker_finish(uci_thinker *thinker, bool at_once);

#endif
