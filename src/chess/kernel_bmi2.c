/* The generator for x86-64 with BMI2 and AVX2. Only this file is compiled for them. */
#ifdef PLB_WITH_BMI2
#define PLB_USE_BMI2
#include "chess/kernel.h"

const plb_movegen plb_bmi2_movegen = { KERNEL_FUNCTIONS };
#else
#include "chess/rules.h" /* ISO C has no empty files */
#endif
