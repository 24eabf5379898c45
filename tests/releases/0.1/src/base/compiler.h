/* The compiler extensions that the library uses. */
#ifndef PLB_BASE_COMPILER_H
#define PLB_BASE_COMPILER_H

/* For code that is specialised by constant arguments, and so must be inlined. */
#define PLB_INLINE static inline __attribute__((always_inline))
#define PLB_NOINLINE __attribute__((noinline))
#define PLB_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#define PLB_LIKELY(condition) __builtin_expect(!!(condition), 1)
#define PLB_UNLIKELY(condition) __builtin_expect(!!(condition), 0)

#define PLB_COUNT(array) (sizeof(array) / sizeof(array)[0])

#endif
