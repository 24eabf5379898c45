/* A tournament as a value: made by applying events, and then completed with all that follows from
 * them. Nothing here touches the loop or the store. */
#ifndef PLB_SERVER_TOURNAMENTS_RECORD_H
#define PLB_SERVER_TOURNAMENTS_RECORD_H

#include "os/memory.h"
#include "server/tournaments/tournaments.h"
#include "server/util/json.h"

/* ---- record.c ---- */

/* These give one that is held once and not yet complete: without events, and with those of `from`.
 */
tournament *record_new(const store_tournament *stored);
tournament *record_copy(const tournament *from);

/* The entrants' `player`, in their order. Free the array alone. */
const char **record_list_players(const tournament *self);

/* Gives the entrants their players' present names. */
void record_name_players(tournament *self, const store_entrants *players);

/* tournament_entrant_numbered() and tournament_board_at(), to change. */
tournament_entrant *record_entrant(const tournament *self, uint32_t number);
tournament_board *record_board(const tournament *self, uint32_t round, uint32_t board);

/* The entrant's board in a round, or NULL. */
const tournament_board *record_board_of(const tournament *self, uint32_t round, uint32_t number);

/* Whether the board is, or in a draft will be, played without a game. */
bool record_is_real(const tournament *self, const tournament_board *board);

static inline bool record_has_draft(const tournament *self)
{
    return self->round_count > self->started;
}

static inline bool record_is_arena(const tournament *self)
{
    return self->settings.system == PLB_ARENA;
}

static inline bool record_is_round_robin(const tournament *self)
{
    return self->settings.system == PLB_ROUND_ROBIN ||
           self->settings.system == PLB_DOUBLE_ROUND_ROBIN;
}

/* Whether round 1 settles who takes part. */
static inline bool record_has_fixed_field(const tournament *self)
{
    return record_is_round_robin(self) || self->settings.system == PLB_KNOCKOUT;
}

static inline bool board_lacks_result(const tournament_board *board)
{
    return board->black && !board->result;
}

/* ---- events.c ---- */

enum {
    RECORD_FORMAT = 1
};

/* False if the event is damaged or of a later format. The tournament is then fit only to release.
 */
bool record_apply(tournament *self, const char *event);

/* Opens an event in `out`. */
void record_begin_event(plb_json_writer *out, const char *type, int64_t at);

/* ---- setup.c ---- */

/* Takes the members of a request or an event. Unless `setup` has a name yet, the others get
 * their defaults. */
bool setup_read(tournament_settings *setup, plb_json given, plb_error *error);

/* Judges new settings, and sets their variant. */
refusal setup_check(tournament_settings *setup, const play *games, plb_error *error);

/* The first writes the members that an answer shows as they are, and the second all. */
void setup_put_plain(plb_json_writer *out, const tournament_settings *setup);
void setup_put(plb_json_writer *out, const tournament_settings *setup);
void setup_put_scoring(plb_json_writer *out, const plb_scoring *scoring);

/* Whether two differ in what is fixed from round 1 on; if so, that member's name. */
const char *setup_fixed_difference(const tournament_settings *a, const tournament_settings *b);

plb_tournament_options setup_for_library(const tournament_settings *setup);
void setup_copy(tournament_settings *copy, const tournament_settings *setup);
void setup_clear(tournament_settings *setup);

/* ---- derive.c ---- */

typedef struct tournament_index {
    uint32_t *by_seed; /* an entrant's number, or 0 */
    uint32_t last_seed;

    /* In the order of `entrants`. */
    const char **players;
    const plb_standing **rows;
    const tournament_board **latest; /* their last board in a started round, or NULL */
} tournament_index;

/* Sets the seeds, and gives the started rounds as the library holds them, to free; or NULL. */
plb_tournament *record_build_library(tournament *self, plb_error *error);

/* By seed, to free(): the entrants' numbers. Call it once the seeds are set. */
uint32_t *record_numbers_by_seed(const tournament *self, uint32_t *last_seed);

bool record_is_over(tournament *self);

/* Adds the library's tournament, the standings, the phase, the index and the texts. */
bool record_complete(tournament *self, plb_error *error);

/* ---- schedule.c: these times are 0 for never ---- */

int64_t record_next_round_at(const tournament *self);
int64_t record_ends_at(const tournament *self);

/* The first round whose games are yet to be made, or 0; and when any node should see to that. */
uint32_t record_round_without_games(const tournament *self);
int64_t record_games_due_at(const tournament *self, bool shared);

/* Whether a manager has ruled on a board whose game goes on. */
bool board_must_stop(const tournament_board *board);

/* Of a complete tournament. `shared` says whether several nodes serve it. */
store_tournament_summary record_summary(const tournament *self, bool shared);

/* ---- json.c ---- */

typedef struct tournament_texts {
    plb_json_writer entrants, entrants_without_ratings, standings, leaders, pairings;
} tournament_texts;

tournament_texts *texts_write(const tournament *self);

#endif
