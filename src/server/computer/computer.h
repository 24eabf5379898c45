/* The computer as a player: it takes its turns in every game where it has a seat.
 *
 * It acts through the service as anyone does, and keeps nothing that a restart could lose. What it
 * does in each kind of game is a brain's business; see brain.h. */
#ifndef PLB_SERVER_COMPUTER_COMPUTER_H
#define PLB_SERVER_COMPUTER_COMPUTER_H

#include "server/server.h"

typedef struct computer computer;

enum {
    COMPUTER_NAME_SIZE = STORE_NAME_SIZE
};

computer *computer_open(server *host);

/* Call once the service has stopped. Accepts NULL. */
void computer_close(computer *self);

/* Plans a seat from what a client asked for: true, a level, or the name of a host's engine.
 * `options` are the game's. What `seat` then points to lasts as long as the server. */
plb_status computer_plan_seat(const server *host, const char *kind, plb_json options,
                              plb_json wanted, svc_seat_plan *seat, plb_error *error);

/* What to call the computer in a seat, such as "Computer level 3". No person can take these names;
 * see svc_reserve_name(). */
void computer_name(const store_game *info, int seat, char name[COMPUTER_NAME_SIZE]);

/* Writes the member "computer": what a client would ask for to get the same again. */
void computer_put_choice(plb_json_writer *out, const store_game *info, int seat);

#endif
