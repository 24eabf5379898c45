/* A host for one match at a time. It holds every action to the promises of match.h.
 * JSON in these tests is written with ' for ". */
#ifndef PLB_TESTS_SUPPORT_MATCH_HOST_H
#define PLB_TESTS_SUPPORT_MATCH_HOST_H

#include "base/buffer.h"
#include "support/test.h"

#define START_TIME INT64_C(1700000000000)

typedef struct {
    plb_match *match;
    plb_match_events *events;
    int64_t now;
    uint64_t seed;
    plb_buffer log; /* every event, a line each */
    uint64_t count; /* of events */
    size_t latest;  /* where the last action's events begin in the log */
    plb_error error;
} host;

/* Makes a match that has not started, and one that has. Both end the host's earlier match. */
plb_status host_create(host *h, const plb_match_game *game, const char *options);
void host_start(host *h, const char *game, const char *options);

/* The teardown of a test whose state is a host, and its setup. */
int host_teardown(void **state);
int host_setup(void **state);
#define host_test(test) cmocka_unit_test_setup_teardown(test, host_setup, host_teardown)

/* Decides an action, and applies its events. A bare word is an action of that name. */
plb_status host_act(host *h, int seat, const char *action);

/* Applies one event. */
plb_status host_apply(host *h, const char *event);

/* Plays chess moves, with spaces between them, each `pause` after the one before. */
void host_play(host *h, const char *moves, int64_t pause);

/* Decides the host's refund of the time from `from` to `to`, counted from START_TIME. */
void host_refund(host *h, int64_t from, int64_t to);

/* All that a match tells of itself at `now`, to free(). */
char *match_portrait(const plb_match *match, int64_t now);
void expect_portrait(const plb_match *match, int64_t now, const char *expected);

/* A new match from the stored options and the first `length` bytes of the log. */
plb_match *host_rebuild(const host *h, size_t length);

/* These look for text in the full view, in the stored options, and in the last action's events. */
void expect_view(const host *h, const char *part);
void expect_options(const host *h, const char *part);
void expect_events(const host *h, const char *part);

void expect_times(const host *h, int64_t first, int64_t second);
void expect_end(const host *h, const char *reason, int winner);

#endif
