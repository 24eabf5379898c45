/* A chapter as an exercise, and the judging of moves in it. Nothing here needs the store. */
#ifndef PLB_SERVER_HOMEWORK_EXERCISE_H
#define PLB_SERVER_HOMEWORK_EXERCISE_H

#include <plyboard/game.h>

#include "base/json.h"

typedef struct {
    plb_game *game;
    plb_color side; /* the solver's */
    size_t length;  /* in plies. It is 0 if the solver has no move to find */
    bool mates;     /* the main line ends with the solver's win on the board */
} exercise;

/* `variants` are as for chess_find_rules(). After a success, free `game`. */
plb_status exercise_read(exercise *self, const char *pgn, const plb_rules *const *variants,
                         plb_error *error);

/* A place in an exercise, which is a value. */
typedef struct {
    const exercise *exercise;
    plb_position position;
    size_t ply;
    plb_node node; /* PLB_NO_NODE after a move that the chapter lacks */
    bool on_line;  /* all moves so far are the main line's. Otherwise they begin another mate */
} exercise_place;

exercise_place exercise_start(const exercise *self);
void exercise_play(exercise_place *at, plb_move move);
bool exercise_is_over(const exercise_place *at);
bool exercise_is_solvers_turn(const exercise_place *at);

/* The main line's next move, or PLB_NO_MOVE away from it. */
plb_move exercise_main_move(const exercise_place *at);

/* The next move of a solution, for either side. PLB_NO_MOVE if the search gives up. */
plb_move exercise_next_move(const exercise_place *at);

/* Whether a legal move of the solver's is right. */
bool exercise_accepts(const exercise_place *at, plb_move move);

/* Whether the answers of those two could rest on a search here, as an engine's would. */
bool exercise_may_search(const exercise_place *at);

/* ---- exercise_json.c: each writes members into an open object ---- */

/* "variant", "pieces", "side" and "mate_in". */
void exercise_put_task(plb_json_writer *out, const exercise *self);

/* Writes an object for the position after `move`, which it plays unless that is PLB_NO_MOVE. With
 * `discreet`, it leaves out the marks that would give the solver's next move away. */
void exercise_put_step(plb_json_writer *out, const char *key, exercise_place *at, plb_move move,
                       bool discreet);

#endif
