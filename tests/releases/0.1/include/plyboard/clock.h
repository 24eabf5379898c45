/* A two-sided game clock, as a plain value. It never reads the time: you pass `now`, in
 * milliseconds on any scale that you keep to. A `now` earlier than the last change counts as the
 * moment of that change. The sides are 0 and 1, which in chess are White and Black. Any other
 * number counts as PLB_NO_SIDE, which has no time and no moves, and cannot be given any. */
#ifndef PLYBOARD_CLOCK_H
#define PLYBOARD_CLOCK_H

#include <plyboard/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Assignment copies a clock; there is nothing to free. The contents are private: store a clock
 * as its control, and each side's time and moves. */
typedef struct {
    uint64_t opaque[32];
} plb_clock;

enum {
    PLB_NO_SIDE = -1,
    PLB_CLOCK_STAGES = 4,  /* the most for one side */
    PLB_CONTROL_SIZE = 320 /* room for any control and its NUL */
};

/* Makes a clock that is not running from a control: PGN's TimeControl, with additions. Times are
 * seconds, to three decimals, and at most 366 days.
 *
 *   300                  for the whole game
 *   300+3                and 3 more after each move; 0+3 starts with 3
 *   300d5                each turn's first 5 are free (simple delay)
 *   300b5                up to 5 of those used come back after the move (Bronstein delay)
 *   40/5400+30:1800+30   in stages: 40 moves, then the rest; a last stage with a count repeats
 *   259200/move          for each move; what is left over is not kept
 *   *180                 an hourglass: what one side uses, the other gains
 *   -                    no limit
 *   300+3|60             side 0's control, then side 1's
 *
 * PLB_ERR_SYNTAX, with the column, or PLB_ERR_LIMIT. */
PLB_API plb_status plb_clock_parse(plb_clock *clock, const char *control, plb_error *error);

/* Writes one side's control or, for PLB_NO_SIDE, the whole clock's. */
PLB_API size_t plb_clock_control(const plb_clock *clock, int side, char *text, size_t size);

typedef enum {
    PLB_CLOCK_INCREMENT = 0, /* also sudden death, where the bonus is 0 */
    PLB_CLOCK_DELAY = 1,
    PLB_CLOCK_BRONSTEIN = 2,
    PLB_CLOCK_PER_MOVE = 3,
    PLB_CLOCK_HOURGLASS = 4,
    PLB_CLOCK_UNLIMITED = 5
} plb_clock_mode;

typedef struct {
    plb_clock_mode mode;
    uint32_t moves_to_go; /* 0: the rest of the game */
    int64_t time_ms;      /* what the stage began with */
    int64_t bonus_ms;     /* the increment or delay */
} plb_clock_stage;

/* The stage in which a side makes its next move. */
PLB_API void plb_clock_stage_of(const plb_clock *clock, int side, plb_clock_stage *stage);

/* ---- Running ---- */

/* Begins a turn of `side`, or stops the clock for PLB_NO_SIDE. Time used so far stays used. */
PLB_API void plb_clock_start(plb_clock *clock, int side, int64_t now);

/* The side whose turn it is has moved: it gains its bonus and any new stage's time, and the
 * other's turn begins. Gives false, and changes nothing, if the clock is stopped or the flag has
 * fallen. */
PLB_API bool plb_clock_press(plb_clock *clock, int64_t now);

/* No time passes while a clock is paused. The turn then goes on, with what is left of a delay.
 * To refund an outage, pause at its start and go on at its end. */
PLB_API void plb_clock_pause(plb_clock *clock, bool paused, int64_t now);

/* Adds to a side's time or, if `ms` is negative, takes from it. Given to the side whose turn it
 * is, this puts off the deadline by `ms`, even if that has passed. */
PLB_API void plb_clock_give(plb_clock *clock, int side, int64_t ms);

/* Sets a recorded reading: the time that a side has left after making `moves` moves. If it is
 * that side's turn, the turn begins again at `now`. */
PLB_API void plb_clock_set(plb_clock *clock, int side, int64_t ms, uint32_t moves, int64_t now);

/* ---- Reading ---- */

/* Whose turn it is, paused or not. PLB_NO_SIDE if the clock is stopped. */
PLB_API int plb_clock_turn(const plb_clock *clock);
PLB_API bool plb_clock_is_paused(const plb_clock *clock);
PLB_API uint32_t plb_clock_moves(const plb_clock *clock, int side);

/* A side's time in milliseconds: never below 0, and INT64_MAX if it has no limit. */
PLB_API int64_t plb_clock_remaining(const plb_clock *clock, int side, int64_t now);

/* The first `now` at which the flag is down if nobody moves. INT64_MAX if that never comes. */
PLB_API int64_t plb_clock_deadline(const plb_clock *clock);

/* The side whose turn it is, if its time has run out. Otherwise PLB_NO_SIDE. */
PLB_API int plb_clock_flagged(const plb_clock *clock, int64_t now);

#ifdef __cplusplus
}
#endif

#endif
