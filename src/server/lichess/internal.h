/* What the files of the Lichess API share. */
#ifndef PLB_SERVER_LICHESS_INTERNAL_H
#define PLB_SERVER_LICHESS_INTERNAL_H

#include <plyboard/game.h>

#include "os/memory.h"
#include "server/lichess/fields.h"
#include "server/lichess/lichess.h"

struct lichess {
    list event_streams;

    /* The last game state that was written, and the serial of the notice that it was for. */
    plb_json_writer state;
    uint64_t state_serial;
};

/* A game's `source`. The second marks a challenger who left the colour to chance. */
#define LICHESS_SOURCE "lichess"
#define LICHESS_SOURCE_RANDOM "lichess-random"

/* Bots and people have the same routes for a game, under two names. */
#define LICHESS_GAME_ROUTE(method, path, handler)                   \
    {                                                               \
        method, path, ROUTE_PLAYER | ROUTE_GAME, handler, RATE_NONE \
    }
#define LICHESS_GAME_ROUTES(method, path, handler)              \
    LICHESS_GAME_ROUTE(method, "/api/bot/game/" path, handler), \
        LICHESS_GAME_ROUTE(method, "/api/board/game/" path, handler)

/* ---- terms.c: a game's options, in Lichess's words ---- */

typedef struct {
    const char *key, *name;
} lichess_label;

typedef struct {
    lichess_label variant;
    lichess_label speed;
    lichess_label perf; /* the speed of orthodox chess, and otherwise the variant */
    char fen[PLB_FEN_SIZE];
    bool usual_start; /* never in Chess960 */
    int white;        /* a seat */

    /* At most one of `clocked` and `days`. */
    bool clocked;
    int64_t initial, increment; /* in milliseconds */
    int64_t days;
} lichess_terms;

/* Reads the stored options of a chess game. False for one that these clients would misread: of a
 * variant from a file, or of a variant other than Chess960 from a position of its own. */
bool lichess_read_terms(const char *options, lichess_terms *terms);

/* The keys of the speeds, from 0, and then NULL. */
const char *lichess_speed_at(size_t index);

/* The time that a side has for a game of ordinary length. */
int64_t lichess_expected_seconds(const lichess_terms *terms);

typedef struct {
    const app *host;
    const store_game *info;
    const plb_match *match;
    int64_t now;
    lichess_terms terms;
} lichess_game;

/* False, as above, and for what is not chess. */
bool lichess_view(const app *host, const play_game *game, lichess_game *view);

/* The same for a stored game, as of its last event. `match` may be NULL. Any thread may ask. */
bool lichess_view_stored(const app *host, const store_game *info, const plb_match *match,
                         lichess_game *view);

typedef struct {
    int id;
    const char *name;
} lichess_status;

lichess_status lichess_status_of(const store_game *info);

/* "white" or "black". */
const char *lichess_color(const lichess_game *game, int seat);

/* ---- render.c ---- */

/* Clients put a username into addresses unescaped, so a player whose name would not survive that
 * goes by their id. */
const char *lichess_username(const store_player *player);

/* Lichess's id of a user is the name in small letters. */
void lichess_put_id(plb_json_writer *out, const char *key, const store_player *player);

/* These write members of an open object. */
void lichess_put_user(plb_json_writer *out, const store_player *player);
void lichess_put_winner(plb_json_writer *out, const lichess_game *game);
void lichess_put_full(plb_json_writer *out, const lichess_game *game);
void lichess_put_state(plb_json_writer *out, const lichess_game *game);

/* The game as the player in `seat` sees it in a list or on the event stream. */
void lichess_put_summary(plb_json_writer *out, const lichess_game *game, int seat);

void lichess_put_variant(plb_json_writer *out, const lichess_game *game);

/* The seat of a player who has exactly one, or PLB_NO_SEAT. */
int lichess_seat_of(const store_game *info, const char *player);

/* ---- ratings.c ---- */

typedef struct {
    ratings_basis basis;
    ratings_change change;
} lichess_rating;

/* What a player of a game has at its start. Only on the loop. */
lichess_rating lichess_rating_of(const lichess_game *game, const store_player *player);

/* These write members of an open object. No perf is given fewer games than `least_games`. */
void lichess_put_rating(plb_json_writer *out, lichess_rating rating);
void lichess_put_perfs(plb_json_writer *out, const ratings *all, const char *player,
                       const store_tallies *tallies, int64_t least_games);

/* ---- invitation.c: a game that has not started, as a challenge ---- */

/* The seat that is kept for `reader`, or else for anyone, or PLB_NO_SEAT. */
int lichess_guest_seat(const store_game *info, const char *reader);

/* Whether the challenge waits for this player's answer, and whether it is theirs. */
bool lichess_is_incoming(const store_game *info, const char *player);
bool lichess_is_outgoing(const store_game *info, const char *player);

/* `ending` is the event that ended it, or absent. */
bool lichess_is_declined(const store_game *info, plb_json ending);
void lichess_put_challenge(plb_json_writer *out, const lichess_game *game, const char *reader,
                           plb_json ending);

/* A reason to decline that Lichess knows; "generic" for any other, and for NULL. */
const char *lichess_decline_reason(const char *given);

/* ---- answers.c ---- */

/* As call_refused(), but with the statuses of Lichess, which has 400 for any refused action. */
bool lichess_refused(call *self, refusal refused);

/* Answers with {"ok": true}, or the refusal. */
void lichess_acknowledge(call *self, refusal refused);

/* Views the call's game if it has started, or ends the call and gives false. */
bool lichess_started_game(call *self, lichess_game *game);

/* As call_json(), for an answer that is an array. */
plb_json_writer *lichess_json_array(call *self);

/* Closes a writer's object and sends it as a line. */
void lichess_send(stream *to, plb_json_writer *out);

/* ---- reader.c ---- */

/* Set the first two, and keep it until `ended`. */
typedef struct lichess_reader {
    bool (*visit)(struct lichess_reader *self, const lichess_game *game); /* false to stop */
    void (*ended)(struct lichess_reader *self, refusal refused);
    app *app;
    exports_archive *archive;
} lichess_reader;

/* Visits the player's games that this API can show. `query` has the phases and the order. */
void lichess_read_games(lichess_reader *self, app *host, const store_player *player,
                        store_query query);

/* ---- feed.c ---- */

/* A stream of lines, with keep-alives, that ends if its token is revoked. While it lasts its player
 * is online. Put this first in a struct from os_alloc(). */
typedef struct lichess_feed {
    play_listener listener; /* for the owner to start */
    accounts_session session;
    app *app;
    accounts_token *token;
    stream *stream; /* NULL once it has closed */
    size_t holders;
    void (*closed)(struct lichess_feed *self);   /* may be NULL */
    void (*clear)(struct lichess_feed *self);    /* may be NULL; just before it is freed */
    void (*stopping)(struct lichess_feed *self); /* may be NULL; the server is about to stop */
} lichess_feed;

/* Ends the call. On false the client has gone, and the feed is freed. */
bool lichess_feed_open(lichess_feed *self, call *from,
                       void (*notify)(play_listener *listener, const play_notice *notice));

/* The stream is one holder. Add to `holders` while an operation is under way. */
void lichess_feed_release(lichess_feed *self);

/* Whether a token has its event stream on this node. */
bool lichess_has_event_stream(const lichess *self, const accounts_token *token);

/* ---- plan.c ---- */

typedef struct {
    play_plan plan;
    play_seat_plan seats[2];
    char options[2 * PLB_FEN_SIZE + 160];
    bool clocked;
} lichess_plan;

/* Plans a game, with the caller in the first of `seats`, from the fields of a challenge or a seek.
 * On false the call is ended. */
bool lichess_read_plan(call *self, bool seek, lichess_plan *plan);

/* Reads "color" as a seat, or PLB_NO_SEAT for either. On false the call is ended. */
bool lichess_read_color(call *self, int white, int *seat);

/* ---- actions.c ---- */

void lichess_abort(call *self);

extern const route lichess_action_routes[];
extern const route lichess_game_routes[];
extern const route lichess_event_routes[];
extern const route lichess_challenge_routes[];
extern const route lichess_clock_routes[];
extern const route lichess_seek_routes[];
extern const route lichess_account_routes[];
extern const route lichess_export_routes[];

#endif
