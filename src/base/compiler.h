/* The compiler extensions that the library uses. */
#ifndef PLB_BASE_COMPILER_H
#define PLB_BASE_COMPILER_H

/* For code that is specialised by constant arguments, and so must be inlined unless size is what
 * the build optimises. With a sanitizer's checks, forcing it takes minutes to compile. */
#if defined(__OPTIMIZE_SIZE__) || defined(PLB_SANITIZED)
#define PLB_INLINE static inline
#else
#define PLB_INLINE static inline __attribute__((always_inline))
#endif
#define PLB_NOINLINE __attribute__((noinline))

/* For a table that other files read, which then reach it directly even in a shared library. */
#ifdef _WIN32
#define PLB_HIDDEN
#else
#define PLB_HIDDEN __attribute__((visibility("hidden")))
#endif

/* To MinGW's gcc, "printf" means Microsoft's formats, although its C11 programs get ISO's. */
#if defined(__MINGW32__) && !defined(__clang__)
#define PLB_FORMAT(format_index, first) __attribute__((format(gnu_printf, format_index, first)))
#else
#define PLB_FORMAT(format_index, first) __attribute__((format(printf, format_index, first)))
#endif
#define PLB_PRINTF(format_index) PLB_FORMAT(format_index, (format_index) + 1)

#define PLB_LIKELY(condition) __builtin_expect(!!(condition), 1)
#define PLB_UNLIKELY(condition) __builtin_expect(!!(condition), 0)

#define PLB_COUNT(array) (sizeof(array) / sizeof(array)[0])

#endif
