/* The machine: its processors, clocks and randomness. */
#ifndef PLB_OS_SYSTEM_H
#define PLB_OS_SYSTEM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <time.h>

/* The processors that this process may use; at least 1. */
int os_processor_count(void);

/* Milliseconds from some fixed moment, never going back. */
int64_t os_steady_ms(void);

/* The same in microseconds. */
int64_t os_steady_us(void);

/* Milliseconds since 1970, by the wall clock. */
int64_t os_wall_ms(void);

/* The date and time of day at such a moment, or else the start of 1970. */
struct tm os_local_time(int64_t wall_ms);
struct tm os_utc_time(int64_t wall_ms);

/* Words for an error number of the system itself, which on Windows is not an errno value. */
const char *os_error_text(int number);

/* Fills `bytes` from the system's secure source. */
bool os_random_bytes(void *bytes, size_t count);

/* 64 bits from that source. Ends the program if the system gives none. */
uint64_t os_random_number(void);

#endif
