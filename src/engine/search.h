/* The engine's state, which the parts of the search share. */
#ifndef PLB_ENGINE_SEARCH_H
#define PLB_ENGINE_SEARCH_H

#include "engine/budget.h"
#include "engine/moves.h"
#include "engine/table.h"

enum {
    MAX_PLY = 100,
    MAX_DEPTH = 80,
    REMEMBERED_PLIES = 128, /* of the game before the root, for repetitions */

    MATE = PLB_MATE_CENTIPAWNS, /* less the plies from the root */
    DECISIVE = MATE - 1000,     /* scores from here on are forced ends */
    LARGEST_EVALUATION = 20000,
    UNBOUNDED = MATE + 1,
    NO_SCORE = -MATE - 2,

    PIECE_SLOTS = 2 * 8, /* by side and kind; a variant's own kinds share one */
    CORRECTIONS = 4096,
    MOVE_STACK_SIZE = 5 * PLB_MAX_MOVES,
    REDUCTION_STEPS = 64
};

/* How well moves have done lately, by piece and target. */
typedef int16_t plb_move_history[PIECE_SLOTS][64];

typedef struct {
    plb_move move;
    int score;
} plb_scored_move;

/* One ply of the line that is being searched. */
typedef struct {
    plb_position position;
    uint64_t key;
    int ply;
    int reversible; /* how many plies back a repetition could lie */
    bool in_check;
    int evaluation;    /* NO_SCORE in check */
    plb_move move;     /* being searched from here */
    plb_move excluded; /* while testing whether that move is the only good one */
    plb_move killers[2];
    int double_extensions;
    plb_move_history *replies; /* to `move` */
    size_t line_length;
    plb_move line[PLB_MAX_LINE_LENGTH];
} plb_frame;

typedef struct {
    plb_move move;
    int score;
    uint32_t nodes; /* in units of 16 */
} plb_root_move;

/* What the engine learns as it searches, apart from the tables that vary in size. */
typedef struct {
    int16_t quiet[2][64][64];
    int16_t noisy[PIECE_SLOTS][64][8];
    int16_t pawn_correction[2][CORRECTIONS];
    int16_t piece_correction[2][2][CORRECTIONS];
} plb_experience;

typedef struct {
    const plb_level *level;
    uint64_t seed;
    uint64_t mood;
    plb_style style;
    plb_table table;
    plb_move_history *replies;
    size_t reply_mask;
    size_t learnt_size; /* the bytes from table.buckets on that hold all three tables */
    bool has_searched;
    plb_experience experience;
    uint8_t reductions[REDUCTION_STEPS][REDUCTION_STEPS];

    plb_budget budget;
    uint64_t nodes;
    uint64_t next_poll;
    bool stopped;
    int root_depth;
    const plb_rules *rules; /* that what has been learnt applies to */

    uint64_t keys[REMEMBERED_PLIES + MAX_PLY + 1]; /* the root's is at REMEMBERED_PLIES */
    plb_frame frames[4 + MAX_PLY + 2];             /* the root's is the fifth */
    plb_root_move root_moves[PLB_MAX_MOVES];
    size_t root_count;
    plb_move listed[PLB_MAX_MOVES];
    plb_scored_move move_stack[MOVE_STACK_SIZE];
    size_t move_stack_used;
} plb_engine;

PLB_INLINE const plb_state *frame_state(const plb_frame *frame)
{
    return state_of(&frame->position);
}

PLB_INLINE bool is_decisive(int score)
{
    return abs(score) >= DECISIVE;
}

/* Deepens the search until its budget is spent. */
void plb_engine_think(plb_engine *engine, const plb_game *game, const plb_search *search,
                      plb_line *best);

/* Searches the frame's position. The result means nothing once engine->stopped is set.
 * `expect_cut` says that a node with a null window is likely to fail high. */
int plb_search_node(plb_engine *engine, plb_frame *frame, int alpha, int beta, int depth,
                    bool expect_cut);

/* The same with captures alone, until the position is quiet. */
int plb_search_captures(plb_engine *engine, plb_frame *frame, int alpha, int beta);

#endif
