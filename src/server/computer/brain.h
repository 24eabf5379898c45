/* How the computer plays one kind of game. Each brain is in src/server/games/, and is listed in
 * brains.c there. All of these are called on the event loop. */
#ifndef PLB_SERVER_COMPUTER_BRAIN_H
#define PLB_SERVER_COMPUTER_BRAIN_H

#include "server/server.h"

/* The making of one action for one seat. It is dropped if the ply changes meanwhile. */
typedef struct {
    server *host;
    svc_game *game;
    int seat;

    /* For the brain to set. */
    int64_t pause;      /* the least milliseconds that the turn takes */
    void *thought;      /* NULL if there is nothing to work out */
    const char *reason; /* a word for the action's event, or NULL */
} computer_turn;

typedef struct {
    const char *game;
    int levels, usual_level; /* both 1 if there is no skill in the game */

    /* Whether a seat has something to do, such as to answer an offer. If NULL: on its turn. */
    bool (*is_called)(const plb_match *match, int seat);

    /* A brain that sets `thought` calls computer_has_thought() later, unless told to forget it. */
    void (*begin)(computer_turn *turn);

    /* Writes the members of the action, for the game as it is now. False begins the turn anew. */
    bool (*conclude)(computer_turn *turn, plb_json_writer *action);

    /* Ends a thought, finished or not. May be NULL if the brain has none. */
    void (*forget)(void *thought);

    /* The name, as it is to be stored, of a host's engine that can play with these options.
     * May be NULL. */
    const char *(*find_engine)(const server *host, plb_json name, plb_json options,
                               plb_error *error);
} computer_brain;

/* NULL if the computer does not play that game. */
const computer_brain *computer_brain_for(const char *game);

void computer_has_thought(computer_turn *turn);

#endif
