/* Snakes and ladders.
 *
 * A board says where each square leads, and dice give rolls. Rules join the two with house rules.
 * All three never change once made. A position is a plain value, and plb_snakes_play() gives the
 * next one. A game holds a position, rolls the dice and sends events. Odds are the exact chances
 * under some rules.
 *
 * Squares count from 1, and players start on 0, off the board. Seats count from 0.
 */
#ifndef PLYBOARD_SNAKES_H
#define PLYBOARD_SNAKES_H

#include <plyboard/base.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    PLB_SNAKES_MAX_SQUARES = 10000,
    PLB_SNAKES_MAX_PLAYERS = 4,
    PLB_SNAKES_SEAT_ROOM = 8, /* in a position, so that a later release can seat more */
    PLB_SNAKES_MAX_DICE = 10,
    PLB_SNAKES_MAX_ROLL = 200,
    PLB_SNAKES_MAX_MISSES = 10,
    PLB_SNAKES_MAX_TEXT = 1 << 20 /* bytes in a board file */
};

/* ---- Positions ---- */

typedef enum {
    PLB_SNAKES_ACTIVE = 0,
    PLB_SNAKES_FINISHED = 1,   /* the winner reached the last square */
    PLB_SNAKES_STRANDED = 2,   /* no player can ever reach it; there is no winner */
    PLB_SNAKES_RESIGNATION = 3 /* all but the winner resigned */
} plb_snakes_state;

/* Everything that changes in a game. Assignment copies it. To restore recorded facts, set the
 * fields; plb_snakes_position_check() says whether they can be played on. Only the first `players`
 * entries of each array count. */
typedef struct {
    int32_t players;
    int32_t turn;   /* the seat that rolls next; -1 once the game is over */
    int32_t winner; /* a seat, or -1 */
    plb_snakes_state state;
    int32_t squares[PLB_SNAKES_SEAT_ROOM];
    int32_t misses[PLB_SNAKES_SEAT_ROOM]; /* turns that each seat has yet to miss */
    bool resigned[PLB_SNAKES_SEAT_ROOM];
    uint32_t rolls; /* made so far, by everyone */
} plb_snakes_position;

/* ---- Effects of your own ---- */

/* What an effect sees and may change. Later releases add fields last. */
typedef struct {
    int32_t last_square;
    int32_t value; /* the number written after the effect's square; 0 if there is none */
    int32_t roll;
    /* `turn` is the seat that has landed. Change any seat's `squares` and `misses`; they are then
     * brought into range. Only the mover follows what is on its new square, or can win. */
    plb_snakes_position position;
    bool again; /* set it to give the mover another roll */
} plb_snakes_landing;

/* On one square, an effect of your own acts at most once a roll, so it cannot loop. */
typedef struct {
    const char *name; /* for board files: 1 to 31 lower-case letters or '_' */
    /* Must depend on nothing but `landing` and what `user` holds unchanged. */
    void (*apply)(plb_snakes_landing *landing, void *user);
    void *user; /* must outlive the board, and rules made from it */
    /* A promise to read and change only the mover's square and misses, and not `rolls`.
     * Without it the board has no exact odds, and whoever can reach the effect is not stranded. */
    bool solitary;
} plb_snakes_effect;

/* ---- Boards ---- */

typedef struct plb_snakes_board plb_snakes_board;

typedef enum {
    PLB_SNAKES_PLAIN = 0,
    PLB_SNAKES_LADDER = 1, /* value: the square at its top */
    PLB_SNAKES_SNAKE = 2,  /* value: the square at its tail */
    PLB_SNAKES_MOVE = 3,   /* value: squares forward, or back if negative */
    PLB_SNAKES_MISS = 4,   /* value: turns to miss, from 1 */
    PLB_SNAKES_AGAIN = 5,  /* value: 0 */
    PLB_SNAKES_CUSTOM = 6  /* value: whatever the effect makes of it, in up to nine digits */
} plb_snakes_kind;

/* What is on a square. */
typedef struct {
    int32_t square;
    plb_snakes_kind kind;
    int32_t value;
    /* "plain", "ladder", "snake", "move", "miss", "again", or the name of your effect.
     * plb_snakes_board_new() reads it only for PLB_SNAKES_CUSTOM. */
    const char *name;
} plb_snakes_cell;

typedef struct {
    size_t size;
    const plb_snakes_effect *effects; /* that the board may name; copied */
    size_t effect_count;
} plb_snakes_board_options;

/* These make a board of 2 to PLB_SNAKES_MAX_SQUARES squares (else PLB_ERR_INVALID).
 * PLB_ERR_ARGUMENT is for an unknown kind or effect, and an effect without a free name.
 * PLB_ERR_INVALID names the squares of a loop, two things on one square, a snake that goes up or a
 * ladder that goes down, a square off the board, or anything on the last square. Whether the end
 * can be reached depends on the dice, so plb_snakes_rules_new() judges that. */
PLB_API plb_status plb_snakes_board_new(plb_snakes_board **board, int32_t squares,
                                        const plb_snakes_cell *cells, size_t count,
                                        const plb_snakes_board_options *options, plb_error *error);

/* Reads a board file, in UTF-8, UTF-16 or Windows-1252; docs/commands/snakes.md explains it. Errors
 * give the line, and may also be PLB_ERR_SYNTAX, or PLB_ERR_LIMIT above PLB_SNAKES_MAX_TEXT. */
PLB_API plb_status plb_snakes_board_parse(plb_snakes_board **board, const void *bytes, size_t count,
                                          const plb_snakes_board_options *options,
                                          plb_error *error);

/* "classic", of 100 squares, or "small", of 30. PLB_ERR_ARGUMENT for another name. */
PLB_API plb_status plb_snakes_board_named(plb_snakes_board **board, const char *name,
                                          plb_error *error);

/* Snakes and ladders that strand nobody who rolls one six-sided die. The same arguments give the
 * same board on every platform. */
PLB_API plb_status plb_snakes_board_random(plb_snakes_board **board, int32_t squares, uint64_t seed,
                                           plb_error *error);

PLB_API void plb_snakes_board_free(plb_snakes_board *board);

/* The number of the last square. */
PLB_API int32_t plb_snakes_board_squares(const plb_snakes_board *board);

/* Plain for a square off the board. The name lasts as long as the board. */
PLB_API plb_snakes_cell plb_snakes_board_cell(const plb_snakes_board *board, int32_t square);

/* The board as a board file. */
PLB_API size_t plb_snakes_board_write(const plb_snakes_board *board, char *text, size_t size);

/* ---- Dice ---- */

typedef struct plb_snakes_dice plb_snakes_dice;

/* Makes dice from their description, else PLB_ERR_SYNTAX, PLB_ERR_ARGUMENT or PLB_ERR_LIMIT.
 *   "d6", "2d6"            fair dice, added up
 *   "weights:1,1,1,1,1,3"  one loaded die: the weights of 1, 2, 3 and so on
 *   "script:3,5,1"         these rolls, over and over */
PLB_API plb_status plb_snakes_dice_parse(plb_snakes_dice **dice, const char *text,
                                         plb_error *error);

/* Gives a roll from 1 to the highest. `index` is the number of rolls before this one. */
typedef int32_t (*plb_snakes_roller)(plb_random *random, uint32_t index, void *user);

/* Dice of your own. `weights`, which is copied, has an entry for each roll from 1 to `highest`.
 * If it is NULL, every roll is taken to be possible and there are no exact odds. `user` must
 * outlive the dice, and rules made from them. PLB_ERR_ARGUMENT unless `highest` is 1 to
 * PLB_SNAKES_MAX_ROLL, no weight is negative and one is positive. */
PLB_API plb_status plb_snakes_dice_custom(plb_snakes_dice **dice, plb_snakes_roller roller,
                                          void *user, int32_t highest, const double *weights,
                                          plb_error *error);

PLB_API void plb_snakes_dice_free(plb_snakes_dice *dice);

typedef struct {
    int32_t total;
    int32_t count; /* of dice */
    int32_t faces[PLB_SNAKES_MAX_DICE];
} plb_snakes_roll;

/* `index` is the position's `rolls`; it tells a script where it is. */
PLB_API plb_snakes_roll plb_snakes_dice_roll(const plb_snakes_dice *dice, plb_random *random,
                                             uint32_t index);

/* ---- Rules ---- */

typedef struct plb_snakes_rules plb_snakes_rules;

/* What a roll past the last square does. */
typedef enum {
    PLB_SNAKES_EXACT = 0,    /* the token stays put */
    PLB_SNAKES_BOUNCE = 1,   /* it counts the rest backwards */
    PLB_SNAKES_OVERSHOOT = 2 /* it wins */
} plb_snakes_finish;

typedef struct {
    size_t size;
    const plb_snakes_board *board; /* copied; NULL: the classic board */
    const plb_snakes_dice *dice;   /* copied; NULL: one six-sided die */
    plb_snakes_finish finish;
    int32_t again_on; /* this roll earns another, unless it ends on a missed turn; 0: none does */
    int32_t enter_on; /* only this roll moves a token from square 0; 0: any does */
} plb_snakes_rules_options;

/* Joins a board, dice and house rules.
 *   PLB_ERR_ARGUMENT  a house rule names a roll that the dice cannot show
 *   PLB_ERR_INVALID   there is no way to finish; gives the squares, and a line of the board file */
PLB_API plb_status plb_snakes_rules_new(plb_snakes_rules **rules,
                                        const plb_snakes_rules_options *options, plb_error *error);
PLB_API void plb_snakes_rules_free(plb_snakes_rules *rules);

/* These last as long as the rules. */
PLB_API const plb_snakes_board *plb_snakes_rules_board(const plb_snakes_rules *rules);
PLB_API const plb_snakes_dice *plb_snakes_rules_dice(const plb_snakes_rules *rules);

/* Whether a token that rests on this square can never finish. */
PLB_API bool plb_snakes_rules_strands(const plb_snakes_rules *rules, int32_t square);

/* A sentence that names the squares where play can strand a token, and a rule that avoids it.
 * Empty if there are none. */
PLB_API size_t plb_snakes_rules_warning(const plb_snakes_rules *rules, char *text, size_t size);

/* ---- Turns ---- */

/* A token goes from `from` to `to`, which are equal in a step that does not move it. */
typedef enum {
    PLB_SNAKES_STEP_ROLL = 0,     /* first of every roll; walks as far as it may; value: it */
    PLB_SNAKES_STEP_STAY = 1,     /* that roll was past the end or did not enter; value: it */
    PLB_SNAKES_STEP_BOUNCE = 2,   /* walks back from the last square */
    PLB_SNAKES_STEP_LADDER = 3,   /* climbs */
    PLB_SNAKES_STEP_SNAKE = 4,    /* slides */
    PLB_SNAKES_STEP_MOVE = 5,     /* value: the squares moved */
    PLB_SNAKES_STEP_MISS = 6,     /* value: the turns that it will miss */
    PLB_SNAKES_STEP_AGAIN = 7,    /* the seat rolls again, by an effect or a house rule */
    PLB_SNAKES_STEP_CUSTOM = 8,   /* one for each seat changed; value: the effect's square */
    PLB_SNAKES_STEP_SKIP = 9,     /* the seat misses its turn now */
    PLB_SNAKES_STEP_RESIGN = 10,  /* the seat leaves the game */
    PLB_SNAKES_STEP_WIN = 11,     /* the game is over */
    PLB_SNAKES_STEP_STRANDED = 12 /* the seat can no longer finish; it still takes its turns */
} plb_snakes_step_kind;

typedef struct {
    plb_snakes_step_kind kind;
    int32_t seat;
    int32_t from;
    int32_t to;
    int32_t value;
} plb_snakes_step;

/* A stable name for programs: "ladder" for PLB_SNAKES_STEP_LADDER. Never NULL. */
PLB_API const char *plb_snakes_step_name(plb_snakes_step_kind kind);

/* The record of one roll or resignation. */
typedef struct {
    plb_snakes_position after;
    size_t step_count; /* the whole count, even if the array was shorter */
} plb_snakes_turn;

/* The position before the first roll. PLB_ERR_ARGUMENT unless there are two to four players. */
PLB_API plb_status plb_snakes_start(plb_snakes_position *position, int32_t players,
                                    plb_error *error);

/* PLB_ERR_INVALID if a field is out of range or at odds with another. It does not ask whether play
 * could have led here. */
PLB_API plb_status plb_snakes_position_check(const plb_snakes_rules *rules,
                                             const plb_snakes_position *position, plb_error *error);

/* Plays one roll for the seat whose turn it is, and passes over those who miss theirs. It changes
 * only *turn and `steps`, and allocates nothing: if `step_count` exceeds `capacity`, call it again
 * with more room. A chain of jumps can be as long as the board.
 *   PLB_ERR_GAME_OVER  the game is over
 *   PLB_ERR_ILLEGAL    the dice cannot show this roll
 *   PLB_ERR_INVALID    as plb_snakes_position_check() */
PLB_API plb_status plb_snakes_play(const plb_snakes_rules *rules, const plb_snakes_position *before,
                                   int32_t roll, plb_snakes_turn *turn, plb_snakes_step *steps,
                                   size_t capacity, plb_error *error);

/* Likewise takes a seat out, in or out of turn. The rest go on, and the last one left wins.
 * PLB_ERR_ARGUMENT if there is no such seat, and PLB_ERR_STATE if it has resigned already. */
PLB_API plb_status plb_snakes_resign(const plb_snakes_rules *rules,
                                     const plb_snakes_position *before, int32_t seat,
                                     plb_snakes_turn *turn, plb_snakes_step *steps, size_t capacity,
                                     plb_error *error);

/* ---- Games ---- */

typedef struct plb_snakes_game plb_snakes_game;

typedef struct {
    size_t size;
    int32_t players; /* 0: two */
    uint64_t seed;   /* for the dice */
} plb_snakes_game_options;

/* `rules` must outlive the game. Refuses as plb_snakes_start() does. */
PLB_API plb_status plb_snakes_game_new(plb_snakes_game **game, const plb_snakes_rules *rules,
                                       const plb_snakes_game_options *options, plb_error *error);
PLB_API void plb_snakes_game_free(plb_snakes_game *game);

PLB_API plb_snakes_position plb_snakes_game_position(const plb_snakes_game *game);

/* Takes recorded facts as they are, if plb_snakes_position_check() passes. Sends no event. */
PLB_API plb_status plb_snakes_game_set_position(plb_snakes_game *game,
                                                const plb_snakes_position *position,
                                                plb_error *error);

/* Plays the roll of the game's dice, plays a roll that you give, or resigns a seat. They refuse
 * as plb_snakes_play() and plb_snakes_resign() do. */
PLB_API plb_status plb_snakes_game_roll(plb_snakes_game *game, plb_error *error);
PLB_API plb_status plb_snakes_game_play(plb_snakes_game *game, int32_t roll, plb_error *error);
PLB_API plb_status plb_snakes_game_resign(plb_snakes_game *game, int32_t seat, plb_error *error);

/* The record of the last of those three. Setting the position empties it. */
PLB_API size_t plb_snakes_game_steps(const plb_snakes_game *game, plb_snakes_step *steps,
                                     size_t capacity);

typedef enum {
    PLB_SNAKES_EVENT_STEP = 0, /* one for each step, in order */
    PLB_SNAKES_EVENT_TURN = 1, /* then this: `position.turn` is to roll */
    PLB_SNAKES_EVENT_OVER = 2  /* or this */
} plb_snakes_event_type;

/* Later releases add fields last. */
typedef struct {
    plb_snakes_event_type type;
    plb_snakes_step step;         /* with PLB_SNAKES_EVENT_STEP */
    plb_snakes_position position; /* after the whole turn */
} plb_snakes_event;

/* A listener may read the game and, through a pointer of its own, subscribe and unsubscribe. It
 * must not free the game, and gets PLB_ERR_STATE if it tries to change it. */
typedef void (*plb_snakes_listener)(const plb_snakes_game *game, const plb_snakes_event *event,
                                    void *user);

/* `subscription`, which may be NULL, gets a number that is never 0 and never used again. */
PLB_API plb_status plb_snakes_game_subscribe(plb_snakes_game *game, plb_snakes_listener listener,
                                             void *user, uint64_t *subscription, plb_error *error);

/* False if there is no such subscription. */
PLB_API bool plb_snakes_game_unsubscribe(plb_snakes_game *game, uint64_t subscription);

/* ---- Exact odds ---- */

typedef struct plb_snakes_odds plb_snakes_odds;

typedef struct {
    size_t size;
    /* The most work to do, in units of about a nanosecond, counted alike on every machine.
     * The classic board takes under a million. 0: five thousand million. */
    uint64_t work_limit;

    /* Asked many times a second; true ends the work with PLB_ERR_CANCELLED. May be NULL. */
    bool (*stop)(void *user);
    void *user;
} plb_snakes_odds_options;

/* The turns that one player takes to finish. Extra rolls belong to their turn, and a missed turn
 * counts. All but `stranded` describe the games that do finish. Later releases add fields last. */
typedef struct {
    double mean;
    double deviation;
    double stranded; /* the chance that one player never finishes */
    uint32_t median;
    uint32_t mode;
    uint32_t fewest;
} plb_snakes_summary;

/* Works out the Markov chain. The odds may outlive the rules.
 *   PLB_ERR_ARGUMENT  the dice have no weights, or an effect is not solitary
 *   PLB_ERR_LIMIT     the work limit was reached, games last over a million turns on average,
 *                     or fewer than one player in a thousand million finishes */
PLB_API plb_status plb_snakes_analyze(plb_snakes_odds **odds, const plb_snakes_rules *rules,
                                      const plb_snakes_odds_options *options, plb_error *error);
PLB_API void plb_snakes_odds_free(plb_snakes_odds *odds);

/* Lasts as long as the odds. */
PLB_API const plb_snakes_summary *plb_snakes_odds_summary(const plb_snakes_odds *odds);

/* The chance that one player finishes on exactly this turn, and on it or before it. */
PLB_API double plb_snakes_odds_on(const plb_snakes_odds *odds, uint32_t turn);
PLB_API double plb_snakes_odds_by(const plb_snakes_odds *odds, uint32_t turn);

/* The first turn by which this share, from 0 to 1, of the players who finish have done so. */
PLB_API uint32_t plb_snakes_odds_quantile(const plb_snakes_odds *odds, double share);

/* A seat's chance to win among one to four players. Seat -1 gives the chance that all are
 * stranded. 0 if there is no such seat. */
PLB_API double plb_snakes_odds_win(const plb_snakes_odds *odds, int32_t players, int32_t seat);

#ifdef __cplusplus
}
#endif

#endif
