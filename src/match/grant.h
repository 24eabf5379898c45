/* The host's "grant_time" and its event "time_granted", which the built-in games share. */
#ifndef PLB_MATCH_GRANT_H
#define PLB_MATCH_GRANT_H

#include "match/match.h"

enum {
    PLB_MOST_SECONDS_ADDED = 24 * 60 * 60
};

typedef struct {
    int seat; /* PLB_NO_SEAT for every seat */
    int64_t ms;
} plb_grant;

static inline bool plb_grant_is_for(plb_grant grant, int seat)
{
    return grant.seat == PLB_NO_SEAT || grant.seat == seat;
}

/* Reads the action, and refuses it unless the game is `timed`. */
plb_status plb_grant_read_action(plb_json action, int seats, bool timed, plb_grant *grant,
                                 plb_error *error);

/* Adds the event. The caller writes its "time_left". */
plb_json_writer *plb_grant_add_event(plb_match_events *events, plb_grant grant);

plb_status plb_grant_read_event(plb_json event, int seat, bool timed, plb_grant *grant,
                                plb_error *error);

#endif
