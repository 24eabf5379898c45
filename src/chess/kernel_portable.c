/* The generator in plain C, for any processor. */
#include "chess/kernel.h"

const plb_movegen plb_portable_movegen = { KERNEL_FUNCTIONS };

const plb_movegen *plb_fastest_movegen(void)
{
#ifdef PLB_WITH_BMI2
    /* AMD's families 15h and 17h have PEXT, but in slow microcode. */
    if (__builtin_cpu_supports("bmi2") && __builtin_cpu_supports("avx2") &&
        !__builtin_cpu_is("amdfam15h") && !__builtin_cpu_is("amdfam17h"))
        return &plb_bmi2_movegen;
#endif
    return &plb_portable_movegen;
}
