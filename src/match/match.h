/* The insides of a match, and what the built-in games share with it. */
#ifndef PLB_MATCH_MATCH_H
#define PLB_MATCH_MATCH_H

#include <plyboard/match.h>

#include "base/json.h"

#define PLB_LATEST_TIME (INT64_C(1) << 53)

enum {
    PLB_NAME_SIZE = 32 /* room for an action's name, an event's type or a reason */
};

/* Who made the move at one ply, and the host's number for its event. */
typedef struct {
    uint64_t number;
    int seat;
} plb_ply_record;

struct plb_match {
    const plb_match_game *given;
    plb_match_game game; /* a copy of `given`, with every field of this release */
    void *state;
    plb_match_progress progress;

    plb_ply_record *plies;
    size_t ply_capacity;
    bool under_way; /* there have been as many moves as seats, or a seat has left */

    /* The host's time, less `origin`, is the game's. A refund moves the origin. */
    int64_t origin;
    int64_t last_event_at;
    int64_t refundable_from; /* when this turn's clock started, or the end of its last refund */

    bool started;
    int winner;
    char reason[PLB_NAME_SIZE]; /* empty until the end */
};

struct plb_match_events {
    plb_json_writer out; /* the events, with a NUL between each two */
    size_t count;
    int64_t at;
    int seats;
    const char *unfit; /* a member that plb_match_apply() would refuse, or NULL */
};

extern const plb_match_game plb_match_chess, plb_match_snakes;

static inline bool plb_match_is_over(const plb_match *match)
{
    return match->reason[0] != '\0';
}

static inline bool plb_match_has_seat(const plb_match *match, int seat)
{
    return seat >= 0 && seat < match->progress.seats;
}

/* A host's time, brought within the last event's and the latest possible. */
int64_t plb_match_clamp_time(const plb_match *match, int64_t now);

/* Asks the game where play stands. */
plb_match_progress plb_match_ask_progress(const plb_match *match);

/* Reads text that must be a JSON object. `what` names it in an error: "an action". */
plb_status plb_match_read_object(plb_json *object, const char *text, const char *what,
                                 plb_error *error);

/* Empties the list, for a decision made at the host's time `at`. */
void plb_match_events_reset(plb_match_events *events, int64_t at, int seats);

/* Writes a seat, or null for PLB_NO_SEAT. */
void plb_match_put_seat(plb_json_writer *out, const char *key, int seat);

/* Writes "time_left" as of the game's time `now`. */
void plb_match_put_time_left(const plb_match *match, int64_t now, plb_json_writer *out);

/* Writes { "action": name }. */
void plb_match_put_action(plb_json_writer *out, const char *name);

/* Reads a whole number from `least` to `most` that an option or action may have. `number` holds
 * the default. */
plb_status plb_match_read_number(plb_json object, const char *name, int64_t least, int64_t most,
                                 int64_t *number, plb_error *error);

/* Reads true or false; false is the default. */
plb_status plb_match_read_flag(plb_json object, const char *name, bool *truth, plb_error *error);

/* Reads an option that is one of `words`, which end with NULL. The first is the default. */
plb_status plb_match_read_choice(plb_json options, const char *name, const char *const *words,
                                 int *choice, plb_error *error);

/* Reads a string that an option or action may have. `text` holds the default. */
plb_status plb_match_read_text(plb_json object, const char *name, char *text, size_t size,
                               plb_error *error);

/* Refusals that every game words alike. To blame an option is to put its name before the message
 * that `error` holds, unless `status` is PLB_OK. */
plb_status plb_match_unknown_action(const char *name, plb_error *error);
plb_status plb_match_unknown_event(const char *type, plb_error *error);
plb_status plb_match_blame_option(const char *name, plb_status status, plb_error *error);
plb_status plb_match_damaged_event(const char *member, plb_error *error);

#endif
