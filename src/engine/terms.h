/* The terms of the evaluation, which is a sum of counts times weights. */
#ifndef PLB_ENGINE_TERMS_H
#define PLB_ENGINE_TERMS_H

#include <stdint.h>

#include "base/compiler.h"

/* TERM(name, how many weights). Ranks count from the owner's side, and kinds from the pawn. */
#define EVALUATION_TERMS(TERM)                                                                  \
    TERM(MATERIAL, 5)                                                                           \
    TERM(PLACEMENT, 6 * 64) /* by kind and square, mirrored to put the own king on files e-h */ \
    TERM(TEMPO, 1)                                                                              \
    TERM(KNIGHT_MOBILITY, 9)                                                                    \
    TERM(BISHOP_MOBILITY, 14)                                                                   \
    TERM(ROOK_MOBILITY, 15)                                                                     \
    TERM(QUEEN_MOBILITY, 28)                                                                    \
    TERM(ISOLATED, 2) /* on a closed file, on a half-open one */                                \
    TERM(BACKWARD, 2)                                                                           \
    TERM(DOUBLED, 4) /* by distance from the edge */                                            \
    TERM(PHALANX, 8) /* these by rank */                                                        \
    TERM(SUPPORTED, 8)                                                                          \
    TERM(CANDIDATE, 8)                                                                          \
    TERM(PASSED, 8)                                                                             \
    TERM(PASSED_SUPPORTED, 8)                                                                   \
    TERM(PASSED_OWN_KING, 8) /* times the king's distance */                                    \
    TERM(PASSED_ENEMY_KING, 8)                                                                  \
    TERM(PASSED_BLOCKED, 8)                                                                     \
    TERM(PASSED_SAFE_STEP, 8)                                                                   \
    TERM(PASSED_SAFE_PATH, 8)                                                                   \
    TERM(PASSED_ESCORTED, 8)                                                                    \
    TERM(PASSED_ROOK_BEHIND, 1)                                                                 \
    TERM(PASSED_UNSTOPPABLE, 1)                                                                 \
    TERM(SHELTER, 3 * 8) /* by file (outer, the king's, inner) and the nearest pawn's rank */   \
    TERM(STORM, 3 * 8)                                                                          \
    TERM(BLOCKED_STORM, 8)                                                                      \
    TERM(KING_TO_PAWNS, 8) /* by distance to the nearest */                                     \
    TERM(BISHOP_PAIR, 1)                                                                        \
    TERM(PIECE_WITH_PAWNS, 4) /* knight to queen, times the own pawns over four */              \
    TERM(OUTPOST, 2 * 2)      /* knight or bishop; alone or supported */                        \
    TERM(BEHIND_PAWN, 2)                                                                        \
    TERM(NEAR_OWN_KING, 4) /* knight to queen, times the distance less three */                 \
    TERM(NEAR_ENEMY_KING, 4)                                                                    \
    TERM(BISHOP_PAWNS, 2) /* on its colour: all, and the blocked ones */                        \
    TERM(LONG_DIAGONAL, 1)                                                                      \
    TERM(ROOK_FILE, 2) /* half open, open */                                                    \
    TERM(SPACE, 1)                                                                              \
    TERM(RESTRICTED, 1)                                                                         \
    TERM(PAWN_THREAT, 5)       /* these by victim */                                            \
    TERM(KNIGHT_THREAT, 2 * 5) /* guarded, then weak */                                         \
    TERM(BISHOP_THREAT, 2 * 5)                                                                  \
    TERM(ROOK_THREAT, 2 * 5)                                                                    \
    TERM(KING_THREAT, 1)                                                                        \
    TERM(HANGING, 2) /* pawns, pieces */                                                        \
    TERM(PUSH_THREAT, 1)                                                                        \
    TERM(QUEEN_HARASSED, 2)   /* safe squares from which a knight, or a slider, would hit it */ \
    TERM(PINNED, 2)           /* pawns, pieces */                                               \
    TERM(RING_ATTACKS, 2 * 4) /* from here on, without and with a queen; knight to queen */     \
    TERM(RING_ATTACKERS, 2 * 6)                                                                 \
    TERM(RING_PRESSURE, 2) /* attackers times weak squares */                                   \
    TERM(RING_WEAKNESS, 2 * 6)                                                                  \
    TERM(SAFE_CHECKS, 2 * 4)                                                                    \
    TERM(BACKED_CHECKS, 2) /* safe checks times attackers */                                    \
    TERM(UNSAFE_CHECKS, 2)                                                                      \
    TERM(FLANK_ATTACKS, 2)                                                                      \
    TERM(FLANK_DEFENCE, 2)                                                                      \
    TERM(KING_EXPOSURE, 2) /* the squares on open lines from the king */

/* Each term's first weight. */
enum {
#define TERM_RANGE(name, count) W_##name, W_##name##_LAST = W_##name - 1 + (count),
    EVALUATION_TERMS(TERM_RANGE)
#undef TERM_RANGE
    WEIGHT_COUNT
};

/* A middlegame and an endgame value in centipawns, packed so that one addition adds both. */
typedef int64_t plb_pair;
#define S(middle, end) ((end)*INT64_C(0x100000000) + (middle))

PLB_INLINE int middle_value(plb_pair pair)
{
    return (int32_t)(uint32_t)pair;
}

PLB_INLINE int end_value(plb_pair pair)
{
    return (int32_t)(uint32_t)(((uint64_t)pair + 0x80000000U) >> 32);
}

/* tools/tune.c writes these. */
extern PLB_HIDDEN const plb_pair plb_weights[WEIGHT_COUNT];

#endif
