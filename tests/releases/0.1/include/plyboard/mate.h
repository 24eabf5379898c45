/* Can this side still mate? FIDE's laws ask it to end a dead game (article 5.2.2), and when a
 * player resigns or runs out of time (5.1.2, 6.9). A game asks by itself: see game.h. */
#ifndef PLYBOARD_MATE_H
#define PLYBOARD_MATE_H

#include <plyboard/position.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum {
    PLB_MATE_UNKNOWN = 0, /* the budget ran out; a referee takes this as yes */
    PLB_MATE_YES = 1,
    PLB_MATE_NO = 2
} plb_mate_verdict;

/* A stable name for programs: "yes", "no" or "unknown". */
PLB_API const char *plb_mate_verdict_name(plb_mate_verdict verdict);

typedef struct {
    size_t size;
    size_t max_nodes; /* positions to keep, at about 80 bytes each; 0: a million; at most 2^30 */
} plb_mate_options;

enum {
    PLB_MAX_MATE_LINE = 1024
};

typedef struct {
    plb_mate_verdict verdict;
    size_t nodes; /* how much of the budget was used */

    /* With PLB_MATE_YES, legal moves that end in the mate, and seldom the fewest that do. There
     * are none if the mate is on the board. */
    size_t length;
    plb_move line[PLB_MAX_MATE_LINE];
} plb_mate_answer;

/* Whether any series of legal moves ends with `color` giving checkmate, if both sides help. The
 * rules of 75 moves and of repetition do not count. Yes and no are proved, and the same call
 * always gives the same answer; a later release may find another line, or decide more.
 *
 * Only standard chess and Chess960 are searched. Under other rules the question is whether `color`
 * can still win, and the verdict is unknown unless the game is over or the material is too little.
 *
 * Fails with PLB_ERR_ARGUMENT or PLB_ERR_NO_MEMORY. */
PLB_API plb_status plb_position_can_mate(const plb_position *position, plb_color color,
                                         const plb_mate_options *options, plb_mate_answer *answer,
                                         plb_error *error);

#ifdef __cplusplus
}
#endif

#endif
