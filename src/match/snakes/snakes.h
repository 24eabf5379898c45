/* Snakes and ladders as a match. */
#ifndef PLB_MATCH_SNAKES_SNAKES_H
#define PLB_MATCH_SNAKES_SNAKES_H

#include <plyboard/snakes.h>

#include "match/match.h"

typedef struct {
    plb_snakes_rules *rules;
    char *board, *dice; /* as they are stored */
    plb_snakes_finish finish;
    int64_t again_on, enter_on;
    int64_t turn_limit; /* in seconds; 0 for none */

    plb_snakes_position position;
    int64_t turn_began;
    int64_t granted[PLB_SNAKES_MAX_PLAYERS]; /* milliseconds more for a seat's next roll */
    int last_seat, last_roll;
} snakes_match;

/* The parts of the descriptor. */
plb_status plb_match_snakes_create(void *user, void **state, plb_json options, plb_random *random,
                                   plb_error *error);
void plb_match_snakes_destroy(void *state);
void plb_match_snakes_options(const void *state, plb_json_writer *out);
void plb_match_snakes_view(const void *state, plb_view_detail detail, bool over,
                           plb_json_writer *out);

/* Writes the options that the view repeats. */
void plb_match_snakes_put_house_rules(const snakes_match *snakes, plb_json_writer *out);

/* Writes "squares" and "misses". */
void plb_match_snakes_put_tokens(const plb_snakes_position *position, plb_json_writer *out);

#endif
