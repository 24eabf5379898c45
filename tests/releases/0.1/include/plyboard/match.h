/* One interface over every game, for hosts such as a server.
 *
 * A match is its options and its log of events. plb_match_decide() judges an action and gives
 * events, but changes nothing. The host stores them, all or none, and then hands each to
 * plb_match_apply(), which changes the match and never judges. The same options and events give
 * the same match in every later release.
 *
 * Options, actions, events and views are JSON text; docs/events.md describes them. Seats count
 * from 0, and seat 0 moves first. Times are milliseconds from 0 to 2^53, on any one clock that
 * outlasts the match, such as Unix time.
 */
#ifndef PLYBOARD_MATCH_H
#define PLYBOARD_MATCH_H

#include <plyboard/game.h>
#include <plyboard/json.h>
#include <plyboard/snakes.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    PLB_NO_SEAT = -1, /* nobody; as the one who acts, the host */
    PLB_MAX_SEATS = 16,
    PLB_NO_TIME = -1
};

/* ---- Games ---- */

/* A game's descriptor. It is defined below, for those who add a game. */
typedef struct plb_match_game plb_match_game;

/* The built-in games, "chess" and "snakes": by exact name, or in turn from 0. Otherwise NULL.
 * To offer variants from a file by name, copy the descriptor of chess, set its `size` to your
 * sizeof, and set its `user` to an array of `const plb_rules *` that ends with NULL. */
PLB_API const plb_match_game *plb_match_game_find(const char *name);
PLB_API const plb_match_game *plb_match_game_at(size_t index);

/* ---- Matches ---- */

typedef struct plb_match plb_match;

/* Makes a match that waits for the host's "start" action. You own it; `game` must outlive it.
 * `options` is a JSON object, or NULL for the defaults. `seed` draws whatever the options leave to
 * chance, such as a Chess960 start.
 *
 *   PLB_ERR_SYNTAX    not JSON, or an option is not in its notation
 *   PLB_ERR_ARGUMENT  `game` is NULL or lacks a required field, or an option is unknown or out of
 *                     range; the message names it
 *   PLB_ERR_INVALID   an unusable position or board
 *   PLB_ERR_LIMIT     too large, or in a later release's format
 */
PLB_API plb_status plb_match_new(plb_match **match, const plb_match_game *game, const char *options,
                                 uint64_t seed, plb_error *error);
PLB_API void plb_match_free(plb_match *match);

/* Writes the options to store: with the format's version, the defaults and all that was drawn by
 * chance. From them plb_match_new() makes the same match, whatever the seed. */
PLB_API size_t plb_match_options(const plb_match *match, char *text, size_t size);

PLB_API const plb_match_game *plb_match_game_of(const plb_match *match);
PLB_API int plb_match_seats(const plb_match *match);
PLB_API bool plb_match_has_started(const plb_match *match);

/* Who is to move. PLB_NO_SEAT before the start and after the end. */
PLB_API int plb_match_turn(const plb_match *match);

/* The moves or rolls that now stand. */
PLB_API uint32_t plb_match_ply(const plb_match *match);

/* Why the match is over, such as "checkmate", or NULL while it is not. */
PLB_API const char *plb_match_reason(const plb_match *match);

/* PLB_NO_SEAT while play goes on, and if nobody won. */
PLB_API int plb_match_winner(const plb_match *match);

/* A seat's time, never below 0. PLB_NO_TIME in an untimed match, and for what is not a seat. */
PLB_API int64_t plb_match_time_left(const plb_match *match, int seat, int64_t now);

/* When the seat to move runs out of time: decide the host's "tick" then.
 * PLB_NO_TIME while no clock runs. */
PLB_API int64_t plb_match_deadline(const plb_match *match);

/* Writes a JSON array of the actions that `seat` may take, each ready for plb_match_decide(). */
PLB_API size_t plb_match_legal(const plb_match *match, int seat, char *text, size_t size);

typedef enum {
    PLB_VIEW_FULL = 0,
    PLB_VIEW_BRIEF = 1 /* without the history, and without what never changes */
} plb_view_detail;

/* Writes a JSON object with all that is needed to show the match, to a player or anyone else. */
PLB_API size_t plb_match_view(const plb_match *match, plb_view_detail detail, int64_t now,
                              char *text, size_t size);

/* ---- Deciding and applying ---- */

/* The events of one decision. Reuse one list, and deciding does not allocate. */
typedef struct plb_match_events plb_match_events;

PLB_API plb_status plb_match_events_new(plb_match_events **events, plb_error *error);
PLB_API void plb_match_events_free(plb_match_events *events);
PLB_API size_t plb_match_events_count(const plb_match_events *events);

/* A JSON object on one line, which lasts until the list is next used. NULL after the last. */
PLB_API const char *plb_match_events_at(const plb_match_events *events, size_t index);

/* Judges an action of `seat`, or of the host if that is PLB_NO_SEAT, and replaces the contents of
 * `events`. The first event is the action's own; a host's action may give none. Unknown members of
 * `action` are ignored. Dice come from `seed`, which should be fresh and secret each time.
 * A `now` before the last event's time counts as that time.
 *
 * A refusal leaves `events` empty, and its code tells the kind:
 *
 *   below PLB_ERR_STATE     malformed, or out of memory
 *   from PLB_ERR_STATE      not now; so is every seat's action from the deadline until the tick
 *   from PLB_ERR_ILLEGAL    against the rules
 */
PLB_API plb_status plb_match_decide(const plb_match *match, int seat, const char *action,
                                    int64_t now, uint64_t seed, plb_match_events *events,
                                    plb_error *error);

/* Applies the next event. `number` is your name for it, which plb_match_repeats() gives back.
 * Unknown members are ignored, so you may store your own in an event.
 *
 * An event that was decided for this state fails only for lack of memory. A damaged one gives
 * PLB_ERR_SYNTAX or PLB_ERR_INVALID, and one of an unknown type PLB_ERR_ARGUMENT. */
PLB_API plb_status plb_match_apply(plb_match *match, const char *event, uint64_t number,
                                   plb_error *error);

/* For a client that sends an action again: whether the move or roll that was made when the ply was
 * `ply` still stands, was made by `seat`, and is the one that `action` names, in any spelling.
 * If so, sets `number` to that of its event. */
PLB_API bool plb_match_repeats(const plb_match *match, int seat, const char *action, uint32_t ply,
                               uint64_t *number);

/* Whether an action is one that raises the ply: a move or a roll, but not an offer. */
PLB_API bool plb_match_is_move(const plb_match *match, const char *action);

/* ---- Chess matches, for PGN and computer players ---- */

/* The position now, until the next event is applied. NULL unless the match is of chess.
 * For a copy that may outlive the match, call plb_rules_keep() on its rules. */
PLB_API const plb_position *plb_match_chess_position(const plb_match *match);

/* Makes a record-only game, as in game.h, of the moves that stand. You own it, and it may
 * outlive the match. PLB_ERR_ARGUMENT unless the match is chess. */
PLB_API plb_status plb_match_chess_game(const plb_match *match, plb_game **game, plb_error *error);

/* ---- Snakes matches, for their odds ---- */

/* The rules, as in snakes.h, which last as long as the match. NULL unless it is of snakes. */
PLB_API const plb_snakes_rules *plb_match_snakes_rules(const plb_match *match);

/* ---- Adding a game: see docs/adding-a-game.md ---- */

/* Where play stands. It arrives with no deadline and zero in the other fields.
 * Later releases add fields last. */
typedef struct {
    int seats; /* 1 to PLB_MAX_SEATS, and never changes */
    int turn;
    uint32_t ply;     /* one event raises it by one at most, and may lower it by any number */
    int64_t deadline; /* when `turn` runs out of time; PLB_NO_TIME or INT64_MAX for never */
} plb_match_progress;

/* What a game is asked to decide. Later releases add fields last. */
typedef struct {
    int seat;         /* PLB_NO_SEAT for "tick", once the deadline has passed, and `host_actions` */
    const char *name; /* the action's "action" */
    plb_json action;
    int64_t now;
    plb_random *random;
} plb_match_request;

/* The match sees to starting, aborting, ending, downtime and the order of time. A game is asked to
 * decide, apply and list only between the start and the end. Its times count from the start and
 * stand still during downtime, so it needs to know nothing of either.
 *
 * `error` is never NULL here, and a function that fails may say why in error->message. */
struct plb_match_game {
    size_t size; /* sizeof(plb_match_game) */
    const char *name;
    void *user; /* for `create` */

    /* The names of the options, ending with NULL; NULL for none. The match refuses any other. */
    const char *const *option_names;

    /* The action that raises the ply, such as "move". Its event must name its "seat". */
    const char *move_action;

    plb_status (*create)(void *user, void **state, plb_json options, plb_random *random,
                         plb_error *error);
    void (*destroy)(void *state);
    void (*progress)(const void *state, plb_match_progress *progress);

    /* Writes a seat's actions, as objects in an open array. */
    void (*legal)(const void *state, int seat, plb_json_writer *out);

    /* Adds events, or refuses. The match has checked the turn only for `move_action`. */
    plb_status (*decide)(const void *state, const plb_match_request *request,
                         plb_match_events *events, plb_error *error);

    /* Takes an event's word for what happened, but refuses one that is damaged, changing nothing.
     * `seat` is a valid seat or PLB_NO_SEAT. */
    plb_status (*apply)(void *state, const char *type, int seat, plb_json event, int64_t now,
                        plb_error *error);

    /* Writes the members of the view. */
    void (*view)(const void *state, plb_view_detail detail, bool over, plb_json_writer *out);

    /* The rest may be NULL. */

    /* Writes the members of the options, so that `create` needs no chance to repeat itself.
     * A game with `option_names` needs it. */
    void (*options)(const void *state, plb_json_writer *out);

    /* A seat's time or PLB_NO_TIME. Without it the game is untimed. */
    int64_t (*time_left)(const void *state, int seat, int64_t now);

    /* Whether a `move_action` names the move that was made at `ply`. Without it, any does. */
    bool (*same_move)(const void *state, uint32_t ply, plb_json action);

    /* The names of the game's own actions for the host, which no seat may make. Ends with NULL. */
    const char *const *host_actions;
};

/* For `decide`: adds an event with its "type", "seat" (unless PLB_NO_SEAT) and time. Write its
 * other members to the result before you add another. `type` has 1 to 31 bytes.
 * A name or seat out of range, here or below, makes the decision fail with PLB_ERR_INVALID. */
PLB_API plb_json_writer *plb_match_events_add(plb_match_events *events, const char *type, int seat);

/* For `decide`: adds the last event. `reason` has 1 to 31 bytes; `winner` may be PLB_NO_SEAT. */
PLB_API void plb_match_events_end(plb_match_events *events, const char *reason, int winner);

#ifdef __cplusplus
}
#endif

#endif
