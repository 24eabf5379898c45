/* The evaluation for x86-64 with BMI2 and AVX2. */
#ifdef PLB_WITH_X86_KERNELS
#define PLB_USE_BMI2
#include "engine/eval_kernel.h"

int plb_evaluate_bmi2(const plb_board *board, int turn, const plb_pawn_cache *cache,
                      plb_evaluation_mode mode)
{
    return evaluate_board(board, turn, cache, mode);
}
#else
#include "engine/evaluate.h" /* ISO C has no empty files */
#endif
